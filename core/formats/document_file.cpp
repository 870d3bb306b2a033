#include "formats/document_file.h"

#include <future>
#include <ranges>

#include "base/file_io.h"
#include "base/fingerprint.h"
#include "base/platform.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/prefab/prefab_library.h"
#include "formats/format_registry.h"
#include "formats/native/native_format.h"
#include "formats/pack/pack_format.h"
#include "formats/project_paths.h"
#include "formats/unity/project/project.h"
#include "formats/unity/reader.h"
#include "formats/unity/unity_storage.h"

namespace easel {

namespace fs = std::filesystem;

DocumentFile::DocumentFile(DeferLoadTag /*unread*/, const fs::path& path, const std::optional<fs::path>& projectRoot)
    : path_(path), format_(findFileFormat(path)), projectRoot_(projectRoot) {
    const std::string extension = getLowercaseExtension(path);
    if (std::error_code ignoredError; extension.empty() && !fs::exists(path, ignoredError)) {
        throw FileError(path, 0, Core::tr("there is no such file or directory"),
                        Core::tr("Check the path and its permissions"));
    }
    if (format_ == nullptr || !format_->read) {
        const auto formats = findFileFormats([](const FileFormat& format) { return format.read != nullptr; });
        throw FileError(path, 0, Core::tr("the file type is not supported"),
                        Core::tr("Specify a file name that ends in %1",
                                 joinStrings(formats | std::views::transform(&FileFormat::extension), ", ")));
    }
    if (projectRoot && !fs::is_directory(*projectRoot)) {
        throw FileError(*projectRoot, 0, Core::tr("the project directory does not exist"),
                        Core::tr("Specify the directory that contains Assets"));
    }
    // The project root is resolved once, here, so that the document keeps its assets when it is saved elsewhere.
    if (!projectRoot && format_->isProjectBased) {
        projectRoot_ = findProjectRoot(path);
    }
}

DocumentFile::DocumentFile(const fs::path& path, const std::optional<fs::path>& projectRoot,
                           const ScanProgressCallback& progress, unity::ProjectCache* projectCache)
    : DocumentFile(DeferLoadTag{}, path, projectRoot) {
    std::string bytes = readFile(path);
    updateDiskFingerprint(bytes);
    document_ = parseDocument(std::move(bytes), progress, projectCache);
}

DocumentFile DocumentFile::fromText(const fs::path& path, std::string text, std::optional<std::size_t> diskFingerprint,
                                    const std::optional<fs::path>& projectRoot) {
    DocumentFile file{DeferLoadTag{}, path, projectRoot};
    file.diskFingerprint_ = diskFingerprint;
    file.document_ = file.parseDocument(std::move(text));
    return file;
}

DocumentFile DocumentFile::createUntitled(const fs::path& directory) {
    return fromText(directory / "Untitled.easel", native::serializeEmptyDocument(), std::nullopt);
}

std::shared_ptr<Document> DocumentFile::parseDocument(std::string text, const ScanProgressCallback& progress,
                                                      unity::ProjectCache* projectCache) const {
    try {
        return format_->read(path_, std::move(text), {projectRoot_, progress, projectCache});
    } catch (const fs::filesystem_error& error) {
        throw FileError(error.path1(), 0, Core::tr("cannot be read (%1)", error.code().message()),
                        Core::tr("Check the path and its permissions"));
    }
}

void DocumentFile::setDocument(std::shared_ptr<Document> document) {
    document_ = std::move(document);
    document_->path = resolveRealPath(path_);
}

std::size_t DocumentFile::computeFingerprint(std::string_view text) { return computeTextFingerprint({&text, 1}); }

bool DocumentFile::hasChangedOnDisk() const {
    std::error_code ignoredError;
    return fs::exists(path_, ignoredError) && computeFileFingerprint(path_) != diskFingerprint_;
}

void DocumentFile::save() {
    // Without the lock, two processes could both find the file unchanged, and the second would overwrite the first
    // one's edit.
    const platform::File lock = platform::lockFile(path_);
    // The existing file is hashed in parallel with writing the new one.
    std::future<bool> changedOnDiskFuture = std::async(std::launch::async, [this] { return hasChangedOnDisk(); });
    writeDocument(path_, [&] {
        if (changedOnDiskFuture.get()) {
            throw FileChangedError(path_);
        }
    });
}

void DocumentFile::saveAs(const fs::path& destination) { writeDocument(destination, {}); }

void DocumentFile::writeDocument(const fs::path& destination, const std::function<void()>& preCommitCheck) {
    if (getLowercaseExtension(destination) != getLowercaseExtension(path_)) {
        throw FileError(destination, 0,
                        Core::tr("a %1 file cannot be saved in another format", getLowercaseExtension(path_)),
                        Core::tr("Specify a file name that ends in %1", getLowercaseExtension(path_)));
    }
    if (resolveRealPath(destination) != document_->path && document_->containsFile(resolveRealPath(destination))) {
        throw FileError(destination, 0, Core::tr("the document uses this prefab, which would then contain itself"),
                        Core::tr("Choose another name"));
    }
    if (prefabsMayHaveChanged(*document_)) {
        // A modified prefab may now contain this document. Parsing the output throws in that case, so a file that
        // cannot be reopened is never written.
        fromText(destination, document_->storage->serialize(*document_, destination), std::nullopt, projectRoot_);
    }
    const TextRope text = document_->storage->serializeToRope(*document_, destination);
    std::future<std::uint64_t> fingerprintFuture = std::async(std::launch::async, computeTextFingerprint, text.parts());
    writeFileAtomically(destination, text.parts(), preCommitCheck);
    path_ = destination;
    document_->path = resolveRealPath(destination);
    diskFingerprint_ = fingerprintFuture.get();
}

} // namespace easel
