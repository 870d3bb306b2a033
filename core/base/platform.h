#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

/// The operating system services beyond standard C++ that documents, formats and the command line use. platform.cpp
/// implements them for Linux.
namespace easel::platform {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Like `std::fopen`, but supports any Unicode `path`.
File openFile(const std::filesystem::path& path, const char* mode);
/// Blocks until the data written to `file` is on disk. Returns false and sets `errno` on failure.
bool syncToDisk(std::FILE& file);
/// Makes the directory's entries durable, so that a rename survives a power loss. Errors are ignored, since some file
/// systems do not support it.
void syncDirectory(const std::filesystem::path& directory);
/// Sets the owner and group of `file` to those of `referencePath`, as far as the process is permitted to.
void copyOwnership(const std::filesystem::path& referencePath, std::FILE& file);
/// Waits for an exclusive advisory lock on a file or a directory, and keeps it until the result is destroyed. It
/// continues without a lock if the path cannot be opened or the file system has no locks.
File lockFile(const std::filesystem::path& path);

enum class UserDirectory : std::uint8_t { Cache, State };
/// Returns the per-user base directory for files of `kind`, or an empty path if there is none.
std::filesystem::path getUserDirectory(UserDirectory kind);

/// Returns freed heap memory to the system. The allocator otherwise keeps it for each thread that has read a file.
void trimHeap();

std::filesystem::path getExecutablePath();
/// Returns true if the environment specifies a display on which a window can be opened.
bool hasDisplay();
struct ProcessLimits {
    unsigned cpuSeconds = 0;
    std::size_t memoryBytes = 0;
    std::size_t fileBytes = 0;
};

/// Runs `command`, whose first element is searched for in `PATH`, and writes its output and errors to `outputPath`.
/// Returns its exit status, -1 if it exceeded `limits` or crashed, or `std::nullopt` if it cannot be started.
std::optional<int> runProcess(std::span<const std::string> command, const std::filesystem::path& outputPath,
                              const ProcessLimits& limits);

/// Creates a directory with a unique name that only the current user can access. Throws `std::system_error`.
std::filesystem::path createTemporaryDirectory();

/// Replaces the current process with `program`. Returns only on failure, with `errno` set.
void execProcess(const std::filesystem::path& program, std::span<const std::string> arguments);

} // namespace easel::platform
