#pragma once

#include <mutex>

#include <QDateTime>
#include <QLockFile>

#include "formats/document_file.h"

namespace easel::editor {

/// An autosaved copy of a document's unsaved text, stored outside its project. It is locked while an editor process
/// uses it, and stays on disk until `discard` is called, so it persists across repeated crashes.
class RecoveryFile {
public:
    /// Creates and locks a new recovery file. Throws `FileError`.
    RecoveryFile();
    /// Returns the recovery files that no running editor has locked, newest first.
    static std::vector<std::unique_ptr<RecoveryFile>> findOrphanedFiles();

    /// `write` and `read` throw `FileError`. `write` may be called from another thread, and does nothing after
    /// `discard`.
    void write(const DocumentFile& file);
    DocumentFile read() const;
    void discard();

    /// Returns an empty path if the header has no `path` key.
    std::filesystem::path readDocumentPath() const;
    QDateTime getModificationTime() const;

private:
    explicit RecoveryFile(std::filesystem::path path);

    std::filesystem::path path_;
    QLockFile lock_;
    std::mutex mutex_;
    bool isDiscarded_ = false;
};

} // namespace easel::editor
