#include "session/document_session.h"

#include <QApplication>
#include <QDir>

#include "base/platform.h"
#include "document/edit/preserve_rects.h"
#include "document/synchronize.h"
#include "i18n/terms.h"
#include "session/undo_budget.h"
#include "tasks/progress_dialog.h"

namespace easel::editor {

/// Wraps a `Command` that is already applied, because `QUndoStack::push` cannot report a rejected command. It keeps its
/// `DocumentVersion` alive, so the undo history remains valid after a reload.
class DocumentSession::EditUndoCommand final : public BudgetedUndoCommand {
public:
    EditUndoCommand(const QString& description, DocumentSession& session, Command command, GestureId gestureId,
                    std::optional<PrefabWrite> prefabWrite = {})
        : BudgetedUndoCommand(description), session_(session), version_(session.currentVersion_),
          command_(std::move(command)), gestureId_(gestureId), prefabWrite_(std::move(prefabWrite)) {}

    void undo() override {
        if (std::exchange(isApplied_, false)) {
            command_.revert(*version_->document);
        }
        finishUndoRedo(&PrefabWrite::undo);
    }
    void redo() override {
        if (isApplied_) {
            return;
        }
        try {
            command_.apply(*version_->document);
            isApplied_ = true;
        } catch (const EditError& error) {
            session_.reportError(error);
        }
        finishUndoRedo(&PrefabWrite::redo);
    }

    std::size_t estimateMemoryUsage() const override {
        return command_.estimateMemoryUsage() +
               (prefabWrite_
                    ? prefabWrite_->newText.size() + (prefabWrite_->oldText ? prefabWrite_->oldText->size() : 0)
                    : 0);
    }
    std::vector<const Document*> getDocuments() const override { return {version_->document.get()}; }
    void releaseMemory() override {
        version_.reset();
        command_ = {};
        prefabWrite_.reset();
    }

    GestureId gestureId() const { return gestureId_; }
    int id() const override { return gestureId_ == kNoGesture ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& nextCommand = *static_cast<const EditUndoCommand*>(other);
        if (nextCommand.gestureId_ != gestureId_ || nextCommand.version_ != version_) {
            return false;
        }
        command_.mergeWith(nextCommand.command_);
        setObsolete(command_.isNoOp(*version_->document));
        return true;
    }

private:
    void finishUndoRedo(void (PrefabWrite::*prefabOperation)() const) {
        session_.pendingHistoryState_.version = version_;
        if (!prefabWrite_) {
            return;
        }
        session_.pendingHistoryState_.wrotePrefab = true;
        try {
            (*prefabWrite_.*prefabOperation)();
        } catch (const FileError& error) {
            session_.reportError(error);
        }
    }

    DocumentSession& session_;
    VersionPtr version_;
    Command command_;
    GestureId gestureId_;
    std::optional<PrefabWrite> prefabWrite_;
    bool isApplied_ = true;
};

class DocumentSession::ReloadUndoCommand final : public BudgetedUndoCommand {
public:
    ReloadUndoCommand(DocumentSession& session, VersionPtr previousVersion)
        : BudgetedUndoCommand(tr("Reload from Disk")), session_(session), previousVersion_(std::move(previousVersion)),
          reloadedVersion_(session.currentVersion_) {}

    void undo() override { session_.pendingHistoryState_.version = previousVersion_; }
    void redo() override { session_.pendingHistoryState_.version = reloadedVersion_; }
    std::size_t estimateMemoryUsage() const override { return 0; }
    std::vector<const Document*> getDocuments() const override {
        return {reloadedVersion_->document.get(), previousVersion_->document.get()};
    }
    void releaseMemory() override { previousVersion_ = reloadedVersion_ = nullptr; }

private:
    DocumentSession& session_;
    VersionPtr previousVersion_;
    VersionPtr reloadedVersion_;
};

DocumentSession::DocumentSession(const std::filesystem::path& path, const std::optional<std::filesystem::path>& project,
                                 Vec2 screenSize)
    : DocumentSession(PreparedDocument{DocumentFile{path, project}, screenSize}) {}

DocumentSession::DocumentSession(PreparedDocument preparedDocument, std::unique_ptr<RecoveryFile> recoveryFile)
    : file_(std::move(preparedDocument.file)), snapshotPool_(std::move(preparedDocument.snapshotPool)),
      preview_(std::move(preparedDocument.preview)), hostCanvases_(std::move(preparedDocument.hostCanvases)),
      changeRecorder_(document()), currentVersion_(std::make_shared<DocumentVersion>(file_.sharedDocument())),
      recoveryFile_(std::move(recoveryFile)) {
    if (recoveryFile_) {
        undoStack_.resetClean();
    }
    // `indexChanged` is emitted once per jump in the history, regardless of the number of commands.
    connect(&undoStack_, &QUndoStack::indexChanged, this, &DocumentSession::applyPendingHistoryState);
    constexpr int kBudgetCheckDelayMs = 250;
    budgetTimer_.setSingleShot(true);
    budgetTimer_.setInterval(kBudgetCheckDelayMs);
    connect(&budgetTimer_, &QTimer::timeout, this, &DocumentSession::enforceMemoryBudget);
    connect(this, &DocumentSession::changed, this, [this] {
        if (!budgetTimer_.isActive()) {
            budgetTimer_.start();
        }
    });
    countedNodeCapacity_ = document().tree().size();
    startFileMonitoring();
}

std::unique_ptr<DocumentSession> DocumentSession::createUntitled(Vec2 screenSize) {
    return std::make_unique<DocumentSession>(
        PreparedDocument{DocumentFile::createUntitled(QDir::home().filesystemAbsolutePath()), screenSize});
}

DocumentSession::~DocumentSession() {
    undoStack_.disconnect();
    if (recoveryFile_) {
        recoveryFile_->discard();
    }
}

SceneBinding& DocumentSession::getPreview() {
    preview_->scene().update();
    return *preview_;
}

Task<std::unique_ptr<SceneBinding>> DocumentSession::createPreview(ScreenParameters screen) {
    // Opening the progress dialog can commit pending text input, which outdates the snapshot.
    while (true) {
        const std::shared_ptr<Document> snapshot = takeSnapshot();
        std::unique_ptr<SceneBinding> preview = co_await runWithProgress({tr("Building the preview…")}, [&] {
            auto binding = std::make_unique<SceneBinding>(*snapshot, screen.size);
            binding->setScreen(screen);
            binding->scene().update();
            return binding;
        });
        if (snapshot->isCurrentSnapshotOf(document())) {
            preview->rebind(document());
            co_return preview;
        }
    }
}

bool DocumentSession::applyEdit(const QString& description, Command command, GestureId gestureId) {
    try {
        applyPreservingRects(command, document(), *preview_);
    } catch (const EditError& error) {
        Q_EMIT errorOccurred(QString::fromUtf8(error.what()));
        return false;
    }
    if (!command.isNoOp(document())) {
        undoStack_.push(new EditUndoCommand{description, *this, std::move(command), gestureId});
    }
    // The edit may have added a prefab or asset dependency, which must be watched for changes.
    if (gestureId == kNoGesture) {
        watchNewDependencies();
    }
    return true;
}

bool DocumentSession::applyPrefabEdit(const QString& description,
                                      const std::function<PrefabEdit(Document&)>& createEdit) {
    try {
        PrefabEdit prefabEdit = createEdit(document());
        prefabEdit.command.apply(document());
        undoStack_.push(new EditUndoCommand{
            description, *this, std::move(prefabEdit.command), kNoGesture, std::move(prefabEdit.fileWrite)});
    } catch (const std::runtime_error& error) {
        Q_EMIT errorOccurred(QString::fromUtf8(error.what()));
        return false;
    }
    synchronizeWith(currentVersion_);
    return true;
}

void DocumentSession::cancelGesture(GestureId gestureId) {
    auto* lastCommand =
        undoStack_.index() > 0 ? dynamic_cast<EditUndoCommand*>(&getMutableCommand(undoStack_, undoStack_.index() - 1))
                               : nullptr;
    if (lastCommand != nullptr && lastCommand->gestureId() == gestureId && gestureId != kNoGesture) {
        // `QUndoStack::undo` deletes an obsolete command without undoing it, so undo it first.
        lastCommand->undo();
        lastCommand->setObsolete(true);
        undoStack_.undo();
    }
}

void DocumentSession::setScreenSize(Vec2 size) {
    preview_->scene().setScreenSize(size);
    notifyChanged(ChangeType::Previews);
}

void DocumentSession::enforceMemoryBudget() {
    if (isInteractionInProgress()) {
        budgetTimer_.start();
        return;
    }
    const bool hasExpiredCommands = enforceUndoBudget(undoStack_, document(), undoBudget_);
    // Counting traverses the tree, so it runs only if commands expired or the node array grew by a fraction of the
    // budget. A removed node has three copies: in the document, its snapshot and its scene.
    const std::size_t maxRemovedCount = undoBudget_ / (3 * Document::kBytesPerNode);
    if (const DocumentHierarchy& tree = document().tree();
        hasExpiredCommands || tree.size() > countedNodeCapacity_ + maxRemovedCount / 16) {
        countedNodeCapacity_ = tree.size();
        std::size_t removedCount = tree.size();
        tree.visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId /*node*/) { --removedCount; });
        if (removedCount > maxRemovedCount) {
            compactDocument();
        }
    }
    if (hasExpiredCommands) {
        platform::trimHeap();
    }
}

void DocumentSession::notifyChanged(ChangeTypes types) {
    types.setFlag(ChangeType::History, std::exchange(notifiedUndoIndex_, undoStack_.index()) != undoStack_.index());
    Q_EMIT changed({types | changeRecorder_->takeTypes()});
}

void DocumentSession::applyPendingHistoryState() {
    const PendingHistoryState historyState = std::exchange(pendingHistoryState_, {});
    if (historyState.wrotePrefab || (historyState.version && historyState.version != currentVersion_)) {
        synchronizeWith(historyState.version);
    } else {
        notifyChanged();
    }
}

Task<> DocumentSession::synchronizeWith(VersionPtr version) {
    // Panels can repaint while this coroutine is suspended, so they must first learn of the preceding edit.
    notifyChanged();
    restartFileWatcher();
    DocumentFile fileSnapshot = createFileSnapshot(*version->document);
    const Vec2 screenSize = preview_->scene().screenSize();
    std::shared_ptr<Document> parsedDocument;
    try {
        parsedDocument = co_await runWithProgress({tr("Reloading %1…").arg(getFileName())}, [&] {
            return fileSnapshot.reparseDocument();
        });
    } catch (const std::runtime_error& error) {
        reportError(error);
    }
    if (!parsedDocument) {
        // Display the version with the prefabs and assets that it last had.
        if (version != currentVersion_) {
            fileSnapshot.setDocument(version->document);
            replaceDocument({std::move(fileSnapshot), screenSize});
            currentVersion_ = std::move(version);
        }
    } else if (parsedDocument->settings != document().settings) {
        fileSnapshot.setDocument(std::move(parsedDocument));
        replaceDocument({std::move(fileSnapshot), screenSize});
    } else {
        version.reset();
        if (currentVersion_.use_count() > 1) {
            currentVersion_->document = document().createSnapshot();
        }
        currentVersion_ = std::make_shared<DocumentVersion>(file_.sharedDocument());
        synchronizeDocument(document(), std::move(*parsedDocument));
        watchNewDependencies();
        notifyChanged(ChangeType::Storage | ChangeType::Assets);
    }
}

Task<> DocumentSession::compactDocument() {
    Q_EMIT aboutToSyncWithDisk();
    restartFileWatcher();
    try {
        replaceDocument(co_await runWithProgress(
            {tr("Reloading %1…").arg(getFileName())},
            [fileSnapshot = createFileSnapshot(document()), screenSize = preview_->scene().screenSize()]() mutable {
                fileSnapshot.setDocument(fileSnapshot.reparseDocument());
                return PreparedDocument{std::move(fileSnapshot), screenSize};
            }));
    } catch (const std::runtime_error& error) {
        reportError(error);
    }
    // The previous document is freed when the undo commands that reference it expire.
    enforceUndoBudget(undoStack_, document(), undoBudget_);
}

void DocumentSession::replaceDocument(PreparedDocument preparedDocument) {
    Q_EMIT aboutToReload();
    preview_ = std::move(preparedDocument.preview);
    changeRecorder_.emplace(preparedDocument.file.document());
    file_ = std::move(preparedDocument.file);
    snapshotPool_ = std::move(preparedDocument.snapshotPool);
    currentVersion_ = std::make_shared<DocumentVersion>(file_.sharedDocument());
    countedNodeCapacity_ = document().tree().size();
    watchNewDependencies();
    Q_EMIT reloaded();
    notifyChanged(ChangeType::Properties | ChangeType::Structure | ChangeType::Storage | ChangeType::Assets);
}

Task<> DocumentSession::reloadFromDisk() {
    restartFileWatcher();
    try {
        PreparedDocument preparedDocument = co_await runWithProgress(
            {tr("Reloading %1…").arg(getFileName())},
            [path = file_.path(), projectRoot = file_.projectRoot(), screenSize = preview_->scene().screenSize()] {
                return PreparedDocument{DocumentFile{path, projectRoot}, screenSize};
            });
        VersionPtr previousVersion = currentVersion_;
        replaceDocument(std::move(preparedDocument));
        undoStack_.push(new ReloadUndoCommand{*this, std::move(previousVersion)});
        undoStack_.setClean();
        setNotification({});
    } catch (const std::runtime_error& error) {
        reportError(error);
    }
}

QString DocumentSession::describeDriver(const Component& driver) const {
    return tr("%1 on %2").arg(getDisplayName(driver.type().name()), getNodeName(preview_->toDocument(driver.node())));
}

} // namespace easel::editor
