#pragma once

#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include "document/prefab/prefab_files.h"
#include "document/scene_binding.h"
#include "formats/document_file.h"
#include "session/change_recorder.h"
#include "session/file_watcher.h"
#include "session/prepared_document.h"
#include "session/recovery_file.h"
#include "tasks/background_task.h"
#include "tasks/snapshot_pool.h"
#include "tasks/task.h"

namespace easel::editor {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A document that is being edited, with its file, preview and undo history. `NodeId` values are document nodes. The
/// session reloads files that change on disk and autosaves unsaved edits for crash recovery.
class DocumentSession final : public QObject {
    Q_OBJECT

public:
    /// Identifies one user gesture. Consecutive edits with the same id merge into one undo command.
    using GestureId = std::uint64_t;
    static constexpr GestureId kNoGesture = 0;
    static constexpr std::size_t kDefaultUndoBudget = std::size_t{256} << 20U;

    /// Opens the file at `path`. Throws `FileError` if it cannot be read.
    DocumentSession(const std::filesystem::path& path, const std::optional<std::filesystem::path>& project,
                    Vec2 screenSize);
    /// If `recoveryFile` is not null, the document contains unsaved edits read from it, and the session takes ownership
    /// of it.
    explicit DocumentSession(PreparedDocument preparedDocument, std::unique_ptr<RecoveryFile> recoveryFile = nullptr);
    /// Creates an empty `.easel` document that has no file on disk yet.
    static std::unique_ptr<DocumentSession> createUntitled(Vec2 screenSize);
    /// Discards unsaved edits and deletes the recovery file.
    ~DocumentSession() override;

    DocumentFile& file() { return file_; }
    bool isUntitled() const { return !file_.getDiskFingerprint(); }
    Document& document() const { return file_.document(); }
    /// Returns a copy of the document for use on another thread.
    std::shared_ptr<Document> takeSnapshot() { return snapshotPool_.takeSnapshot(document()); }
    /// Updates the preview's scene and returns the preview.
    SceneBinding& getPreview();
    /// Builds an additional preview on a worker thread, with a progress dialog if that is slow.
    Task<std::unique_ptr<SceneBinding>> createPreview(ScreenParameters screen);
    /// Replaces the preview with `replacement`, which must be bound to the same document, and returns the previous one.
    std::unique_ptr<SceneBinding> exchangePreview(std::unique_ptr<SceneBinding> replacement) {
        return std::exchange(preview_, std::move(replacement));
    }
    /// The result of `findHostCanvases` when the document was opened.
    std::span<const HostCanvas> hostCanvases() const { return hostCanvases_; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Sets the memory limit of the undo history, in bytes. Removed nodes have a separate limit of the same size.
    void setUndoBudget(std::size_t bytes) { undoBudget_ = bytes; }
    QString getNodeName(DocumentNodeId node) const { return toQString(document().node(node).gameObject.name); }

    /// These call the `DocumentFile` functions of the same name, with a progress dialog if they are slow, and mark the
    /// undo stack clean.
    Task<> save();
    Task<> saveAs(std::filesystem::path destination);

    GestureId createGestureId() { return ++lastGestureId_; }
    /// Applies `command` and pushes it on the undo stack. A node that stops being driven keeps its rect. If the command
    /// is rejected, changes nothing, emits `errorOccurred` and returns false.
    bool applyEdit(const QString& description, Command command, GestureId gestureId = kNoGesture);
    /// Like `applyEdit`, for an edit that writes a prefab file. Undo also reverts that file. The other instances of the
    /// prefab are then synchronized with it.
    bool applyPrefabEdit(const QString& description, const std::function<PrefabEdit(Document&)>& createEdit);
    /// Reverts the edits of the in-progress `gestureId` and removes its command from the undo stack.
    void cancelGesture(GestureId gestureId);
    void setScreenSize(Vec2 size);

    /// A file system event that the user must resolve (`Conflict`) or be informed of (`Error`).
    struct FileNotification {
        enum class Kind : std::uint8_t { None, Conflict, Error };

        Kind kind = Kind::None;
        QString text;
    };
    const FileNotification& notification() const { return notification_; }
    /// These two resolve a conflict. Neither loses data, because `reloadFromDisk` can be undone.
    Task<> reloadFromDisk();
    void keepLocalVersion();
    void dismissNotification() { setNotification({}); }

    /// Returns a description such as "Vertical Layout Group on Menu".
    QString describeDriver(const Component& driver) const;

Q_SIGNALS:
    /// Emitted after each edit, undo, redo, reload or screen size change.
    void changed(easel::editor::ChangeEvent event);
    void errorOccurred(const QString& message);
    /// Emitted when files have changed on disk. Receivers must commit pending text input, or the reload loses it.
    void aboutToSyncWithDisk();
    /// The document and its preview are replaced between these two signals. Each node keeps its `ObjectId` but not its
    /// `NodeId`.
    void aboutToReload();
    void reloaded();
    void notificationChanged();

private:
    class EditUndoCommand;
    class ReloadUndoCommand;

    /// The document that a range of undo commands applies to. When the open document is synchronized or replaced, the
    /// commands before that keep its previous state here.
    struct DocumentVersion {
        std::shared_ptr<Document> document;
    };
    using VersionPtr = std::shared_ptr<DocumentVersion>;

    /// The result of the undo or redo commands that ran since the last `QUndoStack::indexChanged`.
    struct PendingHistoryState {
        VersionPtr version;
        bool wrotePrefab = false;
    };

    /// Emits `changed` with `types` and the changes since the last call.
    void notifyChanged(ChangeTypes types = {});
    /// After undo or redo, synchronizes with `pendingHistoryState_.version` if it is not the current one or a prefab
    /// was written.
    void applyPendingHistoryState();
    /// Parses the text of `version` with the current prefabs and assets, and edits the open document to match the
    /// result. Node handles, panels and play mode are unaffected.
    Task<> synchronizeWith(VersionPtr version);
    /// Replaces the document with a copy that is parsed from its text, which frees its removed nodes.
    Task<> compactDocument();
    /// Invalidates all node handles.
    void replaceDocument(PreparedDocument preparedDocument);
    /// Frees removed nodes and expires undo commands if they exceed `undoBudget_`.
    void enforceMemoryBudget();
    void setNotification(FileNotification notification);
    void reportError(const std::exception& error);

    // document_session_files.cpp
    /// Returns a copy of `file_` that contains a snapshot of `document`, for use on another thread.
    DocumentFile createFileSnapshot(const Document& document);
    QString getFileName() const { return toQString(file_.path().filename().string()); }
    Task<> saveWithProgress(std::function<void(DocumentFile&)> saveCopy);
    void startFileMonitoring();
    /// Call this before reading the files, so that a change during the read is detected.
    void restartFileWatcher() { fileWatcher_.restart(file_.path(), document().storage->assets().getDependencies()); }
    void watchNewDependencies() { fileWatcher_.addPaths(file_.path(), document().storage->assets().getDependencies()); }
    Task<> handleFileChanges(bool documentChanged, std::set<std::filesystem::path> changedDependencies);
    Task<> handleDocumentFileChange();
    void autosave();
    void writeRecoveryFile();
    void reportAutosaveFailure(const std::string& message);

    DocumentFile file_;
    SnapshotPool snapshotPool_;
    std::unique_ptr<SceneBinding> preview_;
    std::vector<HostCanvas> hostCanvases_;
    std::optional<ChangeRecorder> changeRecorder_;
    VersionPtr currentVersion_;
    QUndoStack undoStack_;
    int notifiedUndoIndex_ = 0;
    PendingHistoryState pendingHistoryState_;
    GestureId lastGestureId_ = kNoGesture;
    std::size_t undoBudget_ = kDefaultUndoBudget;
    QTimer budgetTimer_;
    /// The size of the document's node array when its removed nodes were last counted.
    std::size_t countedNodeCapacity_ = 0;
    FileNotification notification_;
    FileWatcher fileWatcher_;
    std::shared_ptr<RecoveryFile> recoveryFile_;
    QTimer autosaveTimer_;
    BackgroundTask autosaveTask_;
};

} // namespace easel::editor
