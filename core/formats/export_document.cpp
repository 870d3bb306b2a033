#include "formats/export_document.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/export/dependency_report.h"
#include "formats/export/export_manifest.h"
#include "formats/format_registry.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

ExportResult exportCopy(Document& document, const fs::path& destination, const ExportOptions& /*options*/) {
    ExportResult result;
    result.files.push_back({destination, document.storage->serialize(document, destination)});
    if (const FileFormat* format = findFileFormat(destination); format != nullptr && format->checkCopy) {
        format->checkCopy(document, result.files.back(), result.report);
    }
    return result;
}

FileFormat selectExportFormat(const Document& document, const fs::path& destination) {
    const std::string documentExtension = getLowercaseExtension(document.path);
    if (getLowercaseExtension(destination) == documentExtension) {
        return {.generateExport = exportCopy};
    }
    std::string otherExtensions;
    for (const FileFormat* format : getExportFormats()) {
        if (format->extension == getLowercaseExtension(destination)) {
            return *format;
        }
        if (format->extension != documentExtension) {
            otherExtensions.append(", ").append(format->extension);
        }
    }
    throw FileError(destination, 0, Core::tr("the file extension is not a supported export format for this document"),
                    Core::tr("Specify a file name that ends in %1", documentExtension + otherExtensions));
}

std::optional<std::string> readFileIfExists(const fs::path& path) {
    std::error_code ignoredError;
    return fs::is_regular_file(path, ignoredError) ? std::optional{readFile(path)} : std::nullopt;
}

/// Writes the files of `result`. Each is first recorded in the manifest, so that an interrupted export can be repeated.
void writeFiles(const ExportResult& result, const fs::path& destination, bool force) {
    ExportManifest manifest{destination.parent_path()};
    std::vector<const ExportedFile*> recordedFiles;
    std::vector<const ExportedFile*> changedFiles;
    std::vector<fs::path> conflicts;
    for (const ExportedFile& file : result.files) {
        const std::optional<std::string> existingBytes = readFileIfExists(file.path);
        const bool isUnchanged = existingBytes == file.bytes;
        const bool isReplaceable =
            isUnchanged || !existingBytes || existingBytes->empty() || manifest.isExported(file.path, *existingBytes);
        if (!isReplaceable && file.overwritePolicy == OverwritePolicy::Keep) {
            continue;
        }
        if (!isReplaceable && !force) {
            conflicts.push_back(file.path);
        }
        recordedFiles.push_back(&file);
        if (!isUnchanged) {
            changedFiles.push_back(&file);
        }
    }
    if (!conflicts.empty()) {
        throw ExportConflictError(std::move(conflicts));
    }

    for (const ExportedFile* file : recordedFiles) {
        ExportManifest::Entry& entry = manifest.registerPendingFile(file->path, file->bytes);
        entry.owner = file->source.empty() ? "" : destination.filename().string();
        entry.source = file->source;
    }
    manifest.save();
    for (const ExportedFile* file : changedFiles) {
        std::error_code ignoredError;
        fs::create_directories(file->path.parent_path(), ignoredError);
        writeFileAtomically(file->path, file->bytes);
    }
    for (const ExportedFile* file : recordedFiles) {
        manifest.commitFile(file->path, file->bytes);
    }
    manifest.save();
}

} // namespace

ExportConflictError::ExportConflictError(std::vector<fs::path> conflictingPaths)
    : FileError(
          conflictingPaths.back(), 0,
          conflictingPaths.size() == 1
              ? Core::tr(
                    "the export would overwrite this file, which was not created by an export or has been modified")
              : Core::tr("the export would overwrite %1 files, including this one, which were not created by an export "
                         "or have been modified",
                         conflictingPaths.size()),
          Core::tr("Export under another name, or use --force")),
      paths(std::move(conflictingPaths)) {}

ExportResult exportDocument(Document& document, const fs::path& destination, const ExportOptions& options) {
    const FileFormat format = selectExportFormat(document, destination);
    const fs::path absolutePath = resolveRealPath(fs::absolute(destination).parent_path()) / destination.filename();
    if (std::error_code ignoredError; !fs::is_directory(absolutePath.parent_path(), ignoredError)) {
        throw FileError(destination, 0, Core::tr("cannot be written (its directory does not exist)"),
                        Core::tr("Create the directory first"));
    }
    if (resolveRealPath(absolutePath) != document.path && document.containsFile(resolveRealPath(absolutePath))) {
        throw FileError(destination, 0, Core::tr("the document uses this prefab, which the export would replace"),
                        Core::tr("Choose another name"));
    }
    platform::File lock = format.writesAssets ? platform::lockFile(absolutePath.parent_path()) : nullptr;
    ExportResult result = format.generateExport(document, absolutePath, options);
    // The document's own file is not recorded in the manifest, because any later export could then overwrite it.
    if (resolveRealPath(absolutePath) == document.path) {
        if (readFileIfExists(absolutePath) != result.files.back().bytes) {
            writeFileAtomically(absolutePath, result.files.back().bytes);
        }
        return result;
    }
    if (!lock) {
        lock = platform::lockFile(absolutePath.parent_path());
    }
    writeFiles(result, absolutePath, options.force);
    return result;
}

} // namespace easel
