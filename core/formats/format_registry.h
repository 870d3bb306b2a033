// The file formats that Easel reads and exports, selected by extension. The registry is shared by the process and is
// thread-safe.
#pragma once

#include <functional>

#include "base/progress.h"
#include "formats/export/exporter.h"

namespace easel {

namespace unity {
class ProjectCache;
}

struct ReadOptions {
    /// Set if `FileFormat::isProjectBased` is true.
    std::optional<std::filesystem::path> projectRoot;
    ScanProgressCallback progress;
    /// May be null. Files that share a cache scan each project only once.
    unity::ProjectCache* projectCache = nullptr;
};

struct FileFormat {
    /// The lowercase file extension, including the dot.
    std::string extension;
    /// Returns the localized name of the format.
    std::function<std::string()> getTitle;
    /// Parses `bytes` as the file at `path`. Throws `FileError`. Empty if the format cannot be read.
    std::function<std::unique_ptr<Document>(const std::filesystem::path& path, std::string bytes, const ReadOptions&)>
        read;
    /// Generates the output deterministically, without writing files or modifying `document`. `destination` is
    /// absolute. Throws `FileError`. Empty if the format cannot be exported.
    std::function<ExportResult(Document& document, const std::filesystem::path& destination, const ExportOptions&)>
        generateExport;
    /// Reports what a copy of a document in this format lacks at its destination. May be empty.
    std::function<void(const Document&, const ExportedFile& copy, ExportReport&)> checkCopy;
    /// The extension of the prefabs that a file can instantiate, or an empty string if it has none.
    std::string prefabExtension;
    /// True if a file that was read can be edited and saved.
    bool isEditable = false;
    /// True if a file references the assets of a Unity project.
    bool isProjectBased = false;
    /// True if an export writes asset files, whose names depend on the manifest.
    bool writesAssets = false;

    bool isPrefab() const { return prefabExtension == extension; }
};

/// Throws `std::invalid_argument` if a format with the same extension is registered.
void registerFileFormat(FileFormat format);

/// Returns the format for the extension of `path`, or `nullptr` if there is none. Formats are never destroyed.
const FileFormat* findFileFormat(const std::filesystem::path& path);

/// Returns the formats that satisfy `predicate`, such as `&FileFormat::isEditable`, in registration order.
std::vector<const FileFormat*> findFileFormats(const std::function<bool(const FileFormat&)>& predicate);

/// Returns the formats that have `generateExport`.
std::vector<const FileFormat*> getExportFormats();

} // namespace easel
