#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/platform.h"

namespace easel {

inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{1} << 30U;

/// Reads a file sequentially. Throws `FileError` if the file cannot be read or is larger than `kMaxFileBytes`.
class FileReader {
public:
    explicit FileReader(std::filesystem::path path);

    std::size_t remainingBytes() const { return remainingBytes_; }
    /// Replaces `bytes` with the next `count` bytes of the file, or with fewer at the end of the file.
    void read(std::string& bytes, std::size_t count);

private:
    std::filesystem::path path_;
    platform::File file_;
    std::size_t remainingBytes_ = 0;
};

/// Returns the entire content of the file at `path`.
std::string readFile(const std::filesystem::path& path);

/// Replaces the file at `path` atomically, so a failure never leaves partial content. Preserves the permissions, owner
/// and group, and follows symbolic links. Throws `FileError` on failure.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);
/// Writes the concatenation of `chunks` atomically. `beforeReplace` runs immediately before the existing file is
/// replaced, and may throw to abort the write.
void writeFileAtomically(const std::filesystem::path& path, std::span<const std::string_view> chunks,
                         const std::function<void()>& beforeReplace);

/// Returns the absolute form of `path`, with symbolic links resolved where possible.
std::filesystem::path resolveRealPath(const std::filesystem::path& path);

/// Returns true if `path` is `directory` or is inside it. The comparison is lexical.
bool isWithinDirectory(const std::filesystem::path& path, const std::filesystem::path& directory);

/// Returns the extension of `path` in lowercase, including the dot.
std::string getLowercaseExtension(const std::filesystem::path& path);

/// Returns true if `bytes` is a Git LFS pointer, which replaces the content of a file that has not been fetched.
bool isLfsPointer(std::string_view bytes);
bool isUtf16(std::string_view bytes);

/// Throws `FileError` if `text` is a Git LFS pointer or contains merge conflict markers.
void rejectLfsPointerOrConflict(const std::filesystem::path& path, std::string_view text);
/// Calls `rejectLfsPointerOrConflict`, and also throws `FileError` if `text` is encoded as UTF-16.
void requirePlainText(const std::filesystem::path& path, std::string_view text);

/// Returns the 1-based line number of `offset` in `text`.
int computeLineNumber(std::string_view text, std::size_t offset);

} // namespace easel
