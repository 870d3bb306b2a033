// Saving, file monitoring and autosave for `DocumentSession`.

#include <QElapsedTimer>

#include "base/file_io.h"
#include "session/document_session.h"
#include "tasks/progress_dialog.h"

namespace easel::editor {
namespace {

constexpr int kAutosaveIntervalMs = 1000;
/// The autosave interval is at least this multiple of the last autosave's duration, which limits the cost for very
/// large documents.
constexpr int kIdleToWorkRatio = 3;

} // namespace

DocumentFile DocumentSession::createFileSnapshot(const Document& document) {
    DocumentFile fileSnapshot = file_;
    fileSnapshot.setDocument(snapshotPool_.takeSnapshot(document));
    return fileSnapshot;
}

Task<> DocumentSession::save() { return saveWithProgress(&DocumentFile::save); }

Task<> DocumentSession::saveAs(std::filesystem::path destination) {
    return saveWithProgress([destination = std::move(destination)](DocumentFile& fileSnapshot) {
        fileSnapshot.saveAs(destination);
    });
}

Task<> DocumentSession::saveWithProgress(std::function<void(DocumentFile&)> saveCopy) {
    DocumentFile fileSnapshot = createFileSnapshot(document());
    co_await runWithProgress({tr("Saving %1…").arg(getFileName())}, [&] { saveCopy(fileSnapshot); });
    fileSnapshot.setDocument(file_.sharedDocument());
    file_ = std::move(fileSnapshot);
    watchNewDependencies();
    undoStack_.setClean();
    dismissNotification();
}

void DocumentSession::startFileMonitoring() {
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(kAutosaveIntervalMs);
    connect(&autosaveTimer_, &QTimer::timeout, this, &DocumentSession::autosave);
    connect(this, &DocumentSession::changed, this, [this](ChangeEvent event) {
        if (event.types != ChangeType::Previews && !autosaveTimer_.isActive()) {
            autosaveTimer_.start();
        }
    });
    connect(&undoStack_, &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean) {
            autosave();
        }
    });
    connect(&fileWatcher_, &FileWatcher::changed, this, &DocumentSession::handleFileChanges);
    restartFileWatcher();
    if (recoveryFile_) {
        handleFileChanges(/*documentChanged=*/true, {});
    }
}

void DocumentSession::setNotification(FileNotification notification) {
    notification_ = std::move(notification);
    Q_EMIT notificationChanged();
}

void DocumentSession::reportError(const std::exception& error) {
    setNotification({FileNotification::Kind::Error, QString::fromUtf8(error.what())});
}

Task<> DocumentSession::handleFileChanges(bool documentChanged, std::set<std::filesystem::path> changedDependencies) {
    const std::weak_ptr<DocumentVersion> previousVersion = currentVersion_;
    try {
        if (documentChanged && !isUntitled()) {
            co_await handleDocumentFileChange();
        }
    } catch (const std::runtime_error& error) {
        reportError(error);
    }
    if (changedDependencies.empty() || previousVersion.lock() != currentVersion_) {
        co_return;
    }
    if (document().reloadImages(changedDependencies)) {
        notifyChanged(ChangeType::Assets);
    } else {
        Q_EMIT aboutToSyncWithDisk();
        co_await synchronizeWith(currentVersion_);
    }
}

Task<> DocumentSession::handleDocumentFileChange() {
    const QString name = getFileName();
    const ProgressOptions progressOptions{tr("Checking %1 for changes…").arg(name)};
    if (std::error_code ignoredError; !std::filesystem::exists(file_.path(), ignoredError)) {
        undoStack_.resetClean();
        autosave();
        setNotification(
            {FileNotification::Kind::Error, tr("%1 has been deleted or moved. Save to recreate it.").arg(name)});
        co_return;
    }
    if (co_await runWithProgress(progressOptions, [file = file_] { return file.hasChangedOnDisk(); })) {
        Q_EMIT aboutToSyncWithDisk();
        if (undoStack_.isClean()) {
            co_await reloadFromDisk();
        } else {
            setNotification({FileNotification::Kind::Conflict,
                             tr("Another program has changed %1, and you have unsaved edits.").arg(name)});
        }
        co_return;
    }
    if (!undoStack_.isClean()) {
        // Otherwise the progress dialog could commit pending text after the snapshot is taken.
        Q_EMIT aboutToSyncWithDisk();
        const DocumentFile fileSnapshot = createFileSnapshot(document());
        if (co_await runWithProgress(progressOptions, [&] {
                return DocumentFile::computeFingerprint(fileSnapshot.serialize()) == fileSnapshot.getDiskFingerprint();
            })) {
            undoStack_.setClean();
        }
    }
    setNotification({});
}

void DocumentSession::keepLocalVersion() {
    try {
        file_.updateDiskFingerprint(readFile(file_.path()));
        undoStack_.resetClean();
        setNotification({});
        autosave();
    } catch (const FileError& error) {
        reportError(error);
    }
}

void DocumentSession::autosave() {
    watchNewDependencies();
    if (undoStack_.isClean()) {
        if (const std::shared_ptr<RecoveryFile> obsoleteFile = std::move(recoveryFile_)) {
            obsoleteFile->discard();
        }
        if (notification_.kind == FileNotification::Kind::Conflict) {
            fileWatcher_.recheckDocumentFile();
        }
        return;
    }
    if (autosaveTask_.isBusy()) {
        autosaveTimer_.start();
        return;
    }
    try {
        recoveryFile_ = recoveryFile_ ? std::move(recoveryFile_) : std::make_shared<RecoveryFile>();
        writeRecoveryFile();
    } catch (const FileError& error) {
        reportAutosaveFailure(error.what());
    }
}

void DocumentSession::writeRecoveryFile() {
    autosaveTask_.start([this, recoveryFile = recoveryFile_, fileSnapshot = createFileSnapshot(document())] {
        QElapsedTimer elapsedTimer;
        elapsedTimer.start();
        try {
            recoveryFile->write(fileSnapshot);
        } catch (const std::exception& error) {
            return BackgroundTask::CompletionCallback{[this, message = std::string{error.what()}] {
                reportAutosaveFailure(message);
            }};
        }
        return BackgroundTask::CompletionCallback{
            [this, idleMs = kIdleToWorkRatio * static_cast<int>(elapsedTimer.elapsed())] {
                autosaveTimer_.setInterval(std::max(kAutosaveIntervalMs, idleMs));
            }};
    });
}

void DocumentSession::reportAutosaveFailure(const std::string& message) {
    if (notification_.kind != FileNotification::Kind::Conflict) {
        setNotification(
            {FileNotification::Kind::Error,
             tr("Autosave failed, so unsaved edits cannot be recovered after a crash: %1").arg(toQString(message))});
    }
}

} // namespace easel::editor
