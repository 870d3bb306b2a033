#pragma once

#include <optional>

#include "base/progress.h"
#include "document/document.h"
#include "formats/format_registry.h"

namespace easel {

/// A document and the file that stores it.
class DocumentFile {
public:
    /// Opens a `.prefab`, `.unity` or `.easel` file, or a `.easelpack` file read-only. `projectRoot` overrides the
    /// project directory of a Unity file. Files that share a `projectCache` scan each project only once. Throws
    /// FileError, or Cancelled if `progress` returns false.
    explicit DocumentFile(const std::filesystem::path& path,
                          const std::optional<std::filesystem::path>& projectRoot = {},
                          const ScanProgressCallback& progress = {}, unity::ProjectCache* projectCache = nullptr);

    /// Loads the document from `text` instead of from the file at `path`. `diskFingerprint` is the value that
    /// `getDiskFingerprint` returned when editing began.
    static DocumentFile fromText(const std::filesystem::path& path, std::string text,
                                 std::optional<std::size_t> diskFingerprint,
                                 const std::optional<std::filesystem::path>& projectRoot = {});
    /// Creates an empty, unsaved `.easel` document whose asset paths are relative to `directory`.
    static DocumentFile createUntitled(const std::filesystem::path& directory);

    Document& document() const { return *document_; }
    const std::shared_ptr<Document>& sharedDocument() const { return document_; }
    const std::filesystem::path& path() const { return path_; }
    const FileFormat& format() const { return *format_; }
    const std::optional<std::filesystem::path>& projectRoot() const { return projectRoot_; }
    /// Returns the text that `save` would write.
    std::string serialize() const { return document_->storage->serialize(*document_, path_); }

    /// Returns the fingerprint of the file as last read or written, or `std::nullopt` if it has never existed.
    std::optional<std::size_t> getDiskFingerprint() const { return diskFingerprint_; }
    static std::size_t computeFingerprint(std::string_view text);
    /// Returns true if the file exists and another program has modified it since it was last read or written. Throws
    /// FileError.
    bool hasChangedOnDisk() const;

    /// Throws FileChangedError if the file has changed on disk, and FileError if it cannot be written.
    void save();
    /// Writes the document to `destination`, which must have the same format, and makes that the document's path.
    void saveAs(const std::filesystem::path& destination);

    /// Parses `text` as the content of this file, using the current prefabs and assets. Throws FileError.
    std::shared_ptr<Document> parseDocument(std::string text, const ScanProgressCallback& progress = {},
                                            unity::ProjectCache* projectCache = nullptr) const;
    /// Parses the text that `save` would write, using the current prefabs and assets. Throws FileError.
    std::shared_ptr<Document> reparseDocument() const { return parseDocument(serialize()); }
    void setDocument(std::shared_ptr<Document> document);
    /// Records `text` as the content on disk, so that `save` may overwrite it.
    void updateDiskFingerprint(std::string_view text) { diskFingerprint_ = computeFingerprint(text); }

private:
    struct DeferLoadTag {};
    DocumentFile(DeferLoadTag, const std::filesystem::path& path,
                 const std::optional<std::filesystem::path>& projectRoot);
    void writeDocument(const std::filesystem::path& destination, const std::function<void()>& preCommitCheck);

    std::filesystem::path path_;
    const FileFormat* format_;
    std::optional<std::filesystem::path> projectRoot_;
    std::shared_ptr<Document> document_;
    std::optional<std::size_t> diskFingerprint_;
};

} // namespace easel
