#include "base/file_io.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

#include "base/errors.h"
#include "base/translation.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

/// A file that the destructor deletes, unless it has been renamed.
struct TemporaryFile {
    explicit TemporaryFile(fs::path filePath) : path(std::move(filePath)), file(platform::openFile(path, "wbx")) {}
    ~TemporaryFile() {
        file.reset();
        std::error_code ignoredError;
        fs::remove(path, ignoredError);
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    fs::path path;
    platform::File file;
};

std::string getLastErrorMessage() { return std::generic_category().message(errno); }

[[noreturn]] void throwWriteError(const fs::path& path, const std::string& reason) {
    throw FileError(
        path, 0, Core::tr("cannot be written (%1)", reason),
        Core::tr("Check that its directory exists, is writable and has free space; the existing file is unchanged"));
}

} // namespace

FileReader::FileReader(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    remainingBytes_ = fs::file_size(path_, error);
    file_ = error ? nullptr : platform::openFile(path_, "rb");
    if (!file_) {
        throw FileError(path_, 0, Core::tr("cannot be read (%1)", (error ? error.message() : getLastErrorMessage())),
                        Core::tr("Check the path and its permissions"));
    }
    if (remainingBytes_ > kMaxFileBytes) {
        throw FileError(path_, 0, Core::tr("is larger than the limit of 1 GiB"),
                        Core::tr("Split it into smaller files"));
    }
}

void FileReader::read(std::string& bytes, std::size_t count) {
    bytes.resize(std::min(count, remainingBytes_));
    remainingBytes_ -= bytes.size();
    if (std::fread(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        throw FileError(path_, 0, Core::tr("could not be read completely"),
                        Core::tr("Retry when no other program is writing it"));
    }
}

std::string readFile(const fs::path& path) {
    std::string bytes;
    FileReader{path}.read(bytes, kMaxFileBytes);
    return bytes;
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) { writeFileAtomically(path, {&bytes, 1}, {}); }

void writeFileAtomically(const fs::path& path, std::span<const std::string_view> chunks,
                         const std::function<void()>& beforeReplace) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) {
        throwWriteError(path, error.message());
    }
    const fs::file_status existingStatus = fs::status(target, error);
    if (fs::exists(existingStatus) && !fs::is_regular_file(existingStatus)) {
        throwWriteError(path, Core::tr("it is not a regular file"));
    }
    // Version control systems mark files that are not checked out as read-only, and a rename would bypass that
    // protection.
    if (fs::exists(existingStatus) && (existingStatus.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw FileError(path, 0, Core::tr("is read-only"),
                        Core::tr("Check it out or make it writable, or save under another name"));
    }

    // Unity does not import files whose name starts with a dot.
    TemporaryFile temporaryFile{target.parent_path() / (".easel-" + std::to_string(std::random_device{}()) + ".tmp")};
    if (!temporaryFile.file) {
        throwWriteError(path, getLastErrorMessage());
    }
    if (fs::exists(existingStatus)) {
        platform::copyOwnership(target, *temporaryFile.file);
        fs::permissions(temporaryFile.path, existingStatus.permissions(),
                        error); // Some file systems do not support permissions.
    }
    const auto writeChunk = [&](std::string_view chunk) {
        return std::fwrite(chunk.data(), 1, chunk.size(), temporaryFile.file.get()) == chunk.size();
    };
    if (!std::ranges::all_of(chunks, writeChunk) || !platform::syncToDisk(*temporaryFile.file)) {
        throwWriteError(path, getLastErrorMessage());
    }
    // Windows cannot rename an open file.
    temporaryFile.file.reset();
    if (beforeReplace) {
        beforeReplace();
    }
    fs::rename(temporaryFile.path, target, error);
    if (error) {
        throwWriteError(path, error.message());
    }
    platform::syncDirectory(fs::absolute(target).parent_path());
}

fs::path resolveRealPath(const fs::path& path) {
    std::error_code error;
    const fs::path resolvedPath = fs::weakly_canonical(fs::absolute(path), error);
    return error ? fs::absolute(path).lexically_normal() : resolvedPath;
}

bool isWithinDirectory(const fs::path& path, const fs::path& directory) {
    const fs::path relativePath = path.lexically_normal().lexically_relative(directory.lexically_normal());
    return !relativePath.empty() && *relativePath.begin() != "..";
}

std::string getLowercaseExtension(const fs::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char character) {
        return std::tolower(character);
    });
    return extension;
}

bool isLfsPointer(std::string_view bytes) { return bytes.starts_with("version https://git-lfs"); }

bool isUtf16(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"); }

void rejectLfsPointerOrConflict(const fs::path& path, std::string_view text) {
    if (isLfsPointer(text)) {
        throw FileError(path, 1, Core::tr("this is a Git LFS pointer, not the file itself"),
                        Core::tr("Run `git lfs pull`"));
    }
    for (std::size_t offset = text.find("<<<<<<< "); offset != std::string_view::npos;
         offset = text.find("<<<<<<< ", offset + 1)) {
        if (offset == 0 || text[offset - 1] == '\n') {
            throw FileError(path, computeLineNumber(text, offset),
                            Core::tr("the file contains an unresolved merge conflict"),
                            Core::tr("Resolve the conflict, then reopen the file"));
        }
    }
}

void requirePlainText(const fs::path& path, std::string_view text) {
    rejectLfsPointerOrConflict(path, text);
    if (isUtf16(text)) {
        throw FileError(path, 1, Core::tr("the file is in UTF-16"), Core::tr("Save it as UTF-8"));
    }
}

int computeLineNumber(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace easel
