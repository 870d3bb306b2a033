#include "base/disk_cache.h"

#include <array>
#include <format>
#include <utility>

#include "base/errors.h"
#include "base/file_io.h"
#include "base/user_directories.h"

namespace easel {
namespace {

std::filesystem::path getCacheEntryPath(std::string_view category, std::string_view key) {
    return getCacheDirectory() / category / std::format("{:016x}-{:x}", std::hash<std::string_view>{}(key), key.size());
}

} // namespace

std::optional<std::string> readCacheEntry(std::string_view category, std::string_view key) {
    const std::filesystem::path path = getCacheEntryPath(category, key);
    std::error_code ignoredError;
    try {
        return !getCacheDirectory().empty() && std::filesystem::is_regular_file(path, ignoredError)
                   ? std::optional{readFile(path)}
                   : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void writeCacheEntry(std::string_view category, std::string_view key, std::string_view value) {
    try {
        if (!getCacheDirectory().empty() && createPrivateDirectory(getCacheDirectory() / category)) {
            writeFileAtomically(getCacheEntryPath(category, key), value);
        }
    } catch (const FileError&) {
        return;
    }
}

void FileSummaryCache::load() {
    // Each entry is its path, its stamp and its summary, each followed by a null character.
    const std::string text = readCacheEntry("summaries", key_).value_or("");
    std::array<std::string_view, 3> fields;
    std::size_t fieldIndex = 0;
    for (std::size_t start = 0, end = 0; (end = text.find('\0', start)) != std::string::npos; start = end + 1) {
        fields[fieldIndex] = std::string_view{text}.substr(start, end - start);
        fieldIndex = (fieldIndex + 1) % fields.size();
        if (fieldIndex == 0) {
            entries_[std::string{fields[0]}] = {std::string{fields[1]}, std::string{fields[2]}};
        }
    }
}

const std::string& FileSummaryCache::getSummary(const std::filesystem::path& file) {
    if (!std::exchange(isLoaded_, true)) {
        load();
    }
    std::error_code ignoredError;
    const std::uintmax_t size = std::filesystem::file_size(file, ignoredError);
    const std::string stamp =
        std::format("{} {}", size, std::filesystem::last_write_time(file, ignoredError).time_since_epoch().count());
    Entry& entry = entries_[file.string()];
    if (entry.stamp != stamp) {
        entry = {stamp, {}};
        try {
            if (size <= maxFileBytes_) {
                unsavedInputBytes_ += size;
                entry.summary = summarizer_(file, readFile(file));
                std::erase(entry.summary, '\0');
            }
        } catch (const FileError&) {
            entry.summary.clear();
        }
    }
    return entry.summary;
}

void FileSummaryCache::save() {
    constexpr std::uintmax_t minInputBytes = 2000;
    if (unsavedInputBytes_ < minInputBytes) {
        return;
    }
    unsavedInputBytes_ = 0;
    std::string text;
    for (const auto& [path, entry] : entries_) {
        for (const std::string* field : {&path, &entry.stamp, &entry.summary}) {
            text.append(*field).push_back('\0');
        }
    }
    writeCacheEntry("summaries", key_, text);
}

} // namespace easel
