#include "session/file_watcher.h"

#include <QGuiApplication>

#include "base/file_io.h"
#include "tasks/progress_dialog.h"

namespace easel::editor {

namespace fs = std::filesystem;

FileWatcher::FileWatcher() {
    constexpr int debounceMs = 150;
    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(debounceMs);
    const auto restartTimer = [this] { debounceTimer_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, restartTimer);
    // Do not restart a running timer, or a directory with frequent changes would defer the check indefinitely.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!debounceTimer_.isActive()) {
            debounceTimer_.start();
        }
    });
    // Network drives send no change notifications, so also check when the application state changes.
    if (const auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        connect(application, &QGuiApplication::applicationStateChanged, this, restartTimer);
    }
    connect(&debounceTimer_, &QTimer::timeout, this, &FileWatcher::checkForChanges);
}

FileWatcher::FileStamp FileWatcher::readFileStamp(const fs::path& path) {
    std::error_code ignoredError;
    return {fs::last_write_time(path, ignoredError), fs::file_size(path, ignoredError)};
}

void FileWatcher::restart(const fs::path& documentPath, const std::set<fs::path>& dependencies) {
    dependencyStamps_.clear();
    addPaths(documentPath, dependencies);
}

void FileWatcher::addPaths(const fs::path& documentPath, const std::set<fs::path>& dependencies) {
    const std::size_t previousCount = dependencyStamps_.size();
    for (const fs::path& path : dependencies) {
        if (!dependencyStamps_.contains(path)) {
            dependencyStamps_[path] = readFileStamp(path);
        }
    }
    const bool isRenamed = std::exchange(documentPath_, documentPath) != documentPath;
    if (isRenamed) {
        // The file may have changed since it was read.
        recheckDocumentFile();
    }
    if (isRenamed || dependencyStamps_.size() != previousCount) {
        updateWatchedPaths();
    }
}

void FileWatcher::recheckDocumentFile() {
    documentStamp_ = {};
    debounceTimer_.start();
}

/// `QFileSystemWatcher` stops watching a replaced file and cannot watch a missing one, so the nearest existing
/// directory is watched too.
void FileWatcher::updateWatchedPaths() {
    QSet<QString> pathsToAdd;
    const auto addPath = [&pathsToAdd](const fs::path& path) {
        std::error_code ignoredError;
        int watchedCount = 0;
        for (fs::path ancestor = resolveRealPath(path); watchedCount < 2 && ancestor.has_relative_path();
             ancestor = ancestor.parent_path()) {
            if (fs::exists(ancestor, ignoredError)) {
                pathsToAdd.insert(QString::fromStdString(ancestor.string()));
                watchedCount += fs::is_directory(ancestor, ignoredError) ? 2 : 1;
            }
        }
    };
    addPath(documentPath_);
    for (const auto& [path, stamp] : dependencyStamps_) {
        addPath(path);
    }
    for (const QString& watchedPath : watcher_.files() + watcher_.directories()) {
        pathsToAdd.remove(watchedPath);
    }
    if (!pathsToAdd.empty()) {
        watcher_.addPaths(pathsToAdd.values());
    }
}

void FileWatcher::checkForChanges() {
    if (isInteractionInProgress()) {
        debounceTimer_.start();
        return;
    }
    updateWatchedPaths();
    const auto updateStamp = [](const fs::path& path, FileStamp& stamp) {
        const FileStamp currentStamp = readFileStamp(path);
        return std::exchange(stamp, currentStamp) != currentStamp;
    };
    const bool documentChanged = updateStamp(documentPath_, documentStamp_);
    std::set<fs::path> changedDependencies;
    for (auto& [path, stamp] : dependencyStamps_) {
        if (updateStamp(path, stamp)) {
            changedDependencies.insert(path);
        }
    }
    if (documentChanged || !changedDependencies.empty()) {
        Q_EMIT changed(documentChanged, changedDependencies);
    }
}

} // namespace easel::editor
