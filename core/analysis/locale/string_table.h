#pragma once

#include <filesystem>
#include <mutex>

#include "analysis/locale/localize.h"

namespace easel {

/// Translations loaded from a spreadsheet with a heading row, a key column and one column per locale. Copies share
/// their data.
class StringTable {
public:
    /// Reads a comma-, semicolon- or tab-separated file. See `readTextFile` for `encoding`. Throws FileError.
    explicit StringTable(const std::filesystem::path& path, const std::string& encoding = {});

    /// Returns the columns whose headings are languages or, if there are none, all columns not classified as metadata.
    const std::vector<std::size_t>& localeColumns() const { return data_->localeColumns; }
    const std::string& getHeading(std::size_t column) const { return data_->headings[column]; }
    /// Returns the column whose heading is `name`, or ends with that code as in `French(fr)`, ignoring case. Non-locale
    /// columns also match. Throws FileError.
    std::size_t findColumn(std::string_view name) const;
    /// Returns a message that lists the skipped columns that might be locales, or an empty string if there are none.
    std::string describeSkippedColumns() const;
    /// The returned function looks up a row by its key or any of its translations, and returns other text unchanged.
    LocalizeFunction createTranslator(std::size_t column) const;

private:
    struct Data {
        std::filesystem::path path;
        std::vector<std::string> headings;
        std::vector<std::vector<std::string>> rows;
        std::vector<std::size_t> localeColumns;
        std::vector<std::string> skippedHeadings;
        /// The keys are views into the strings of `rows`.
        std::unordered_map<std::string_view, std::size_t> rowsByText;
    };

    std::shared_ptr<const Data> data_;
};

/// Caches each table until its file changes. This class is thread-safe.
class StringTableCache {
public:
    /// Throws FileError.
    StringTable getTable(const std::filesystem::path& path, const std::string& encoding);

private:
    using Version = std::tuple<std::string, std::filesystem::file_time_type, std::uintmax_t>;

    std::mutex mutex_;
    std::map<std::filesystem::path, std::pair<Version, StringTable>> tables_;
};

} // namespace easel
