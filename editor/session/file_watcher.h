#pragma once

#include <filesystem>
#include <map>
#include <set>

#include <QFileSystemWatcher>
#include <QTimer>

namespace easel::editor {

/// Emits `changed` when a document's file or one of its dependencies is written, replaced, deleted or restored. The
/// signal is debounced, and deferred while a drag is in progress.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// Records the current modification time and size of all `dependencies` as the unchanged state.
    void restart(const std::filesystem::path& documentPath, const std::set<std::filesystem::path>& dependencies);
    /// Like `restart`, but only for new dependencies and a changed `documentPath`.
    void addPaths(const std::filesystem::path& documentPath, const std::set<std::filesystem::path>& dependencies);
    /// Reports the document's file as changed after the debounce interval.
    void recheckDocumentFile();

Q_SIGNALS:
    void changed(bool documentChanged, const std::set<std::filesystem::path>& changedDependencies);

private:
    using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static FileStamp readFileStamp(const std::filesystem::path& path);
    void updateWatchedPaths();
    void checkForChanges();

    std::filesystem::path documentPath_;
    FileStamp documentStamp_;
    std::map<std::filesystem::path, FileStamp> dependencyStamps_;
    QFileSystemWatcher watcher_;
    QTimer debounceTimer_;
};

} // namespace easel::editor
