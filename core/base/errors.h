#pragma once

#include <expected>
#include <filesystem>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace easel {

/// Thrown if a file cannot be read or written. The message has the format `path:line: cause. Hint.`
class FileError : public std::runtime_error {
public:
    /// `line` is 0 if the error has no line number.
    FileError(const std::filesystem::path& path, int line, const std::string& cause, const std::string& hint);
};

/// Thrown if saving would overwrite changes that another program made after the file was opened.
class FileChangedError : public FileError {
public:
    explicit FileChangedError(const std::filesystem::path& path);
};

/// Thrown if an edit, or a name in a request, is rejected. The document is unchanged.
class EditError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Success, or the reason for a rejection in the user's language.
using ValidationResult = std::expected<void, std::string>;

/// Returns success if `condition` is true. Otherwise calls `getReason` for the error.
template <class ReasonGetter>
ValidationResult validateCondition(bool condition, const ReasonGetter& getReason) {
    return condition ? ValidationResult{} : std::unexpected{getReason()};
}

/// Throws `EditError` with the reason if `result` is an error.
inline void requireValid(const ValidationResult& result) {
    if (!result) {
        throw EditError(result.error());
    }
}

/// A thread-safe list of non-fatal problems of a document. Images are decoded on first draw, so warnings can be added
/// after loading.
class Warnings {
public:
    /// Ignores `message` if it is a duplicate.
    void add(std::string message);
    std::vector<std::string> getMessages() const;

private:
    mutable std::mutex mutex_;
    std::vector<std::string> messages_;
    std::set<std::string> uniqueMessages_;
};

} // namespace easel
