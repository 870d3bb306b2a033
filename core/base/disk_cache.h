#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

// Results that are kept in the user's cache directory. A failure to read or write it only costs time.

namespace easel {

std::optional<std::string> readCacheEntry(std::string_view category, std::string_view key);
void writeCacheEntry(std::string_view category, std::string_view key, std::string_view value);

/// Stores a summary of each of a project's files until the file's size or modification time changes.
class FileSummaryCache {
public:
    using Summarizer = std::function<std::string(const std::filesystem::path& file, std::string text)>;

    /// `key` identifies the project and the version of `summarizer`. A file larger than `maxFileBytes` has an empty
    /// summary.
    FileSummaryCache(std::string key, std::uintmax_t maxFileBytes, Summarizer summarizer)
        : key_(std::move(key)), maxFileBytes_(maxFileBytes), summarizer_(std::move(summarizer)) {}

    /// Returns an empty string if `file` cannot be read or the summarizer throws `FileError`.
    const std::string& getSummary(const std::filesystem::path& file);
    /// Writes the cache, unless the new summaries are quicker to compute again.
    void save();

private:
    struct Entry {
        std::string stamp;
        std::string summary;
    };

    void load();

    std::string key_;
    std::uintmax_t maxFileBytes_;
    Summarizer summarizer_;
    std::unordered_map<std::string, Entry> entries_;
    bool isLoaded_ = false;
    std::uintmax_t unsavedInputBytes_ = 0;
};

} // namespace easel
