#include "analysis/locale/string_table.h"

#include "analysis/locale/column_headings.h"
#include "analysis/locale/text_decoding.h"
#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "runtime/text/segmentation.h"

namespace easel {
namespace {

using Row = std::vector<std::string>;

/// Returns the first comma, semicolon or tab outside quotes, or a comma if there is none.
char detectSeparator(std::string_view text) {
    bool isInQuotes = false;
    for (const char character : text) {
        isInQuotes = isInQuotes != (character == '"');
        if (!isInQuotes && (character == ',' || character == ';' || character == '\t')) {
            return character;
        }
    }
    return ',';
}

std::vector<Row> parseRows(const std::filesystem::path& path, std::string_view text) {
    const char separator = detectSeparator(text);
    std::vector<Row> rows{Row(1)};
    // Excel may write a `sep=` line that specifies the separator.
    for (std::size_t offset = text.starts_with("sep=") ? std::string_view{"sep=;\n"}.size() : 0; offset < text.size();
         ++offset) {
        std::string& cell = rows.back().back();
        if (text[offset] == ' ' && cell.empty()) {
            continue;
        }
        if (text[offset] == '"' && cell.empty()) {
            const std::size_t quoteOffset = offset;
            for (++offset; offset < text.size() && (text[offset] != '"' || text.substr(offset).starts_with("\"\""));
                 ++offset) {
                cell += text[offset];
                offset += text[offset] == '"' ? 1 : 0;
            }
            if (offset >= text.size()) {
                throw FileError(path, computeLineNumber(text, quoteOffset),
                                Core::tr("a quoted cell has no closing quote"), Core::tr("Add the closing quote"));
            }
        } else if (text[offset] == separator) {
            rows.back().emplace_back();
        } else if (text[offset] == '\n') {
            rows.emplace_back(1);
        } else {
            cell += text[offset];
        }
    }
    std::erase_if(rows, [](const Row& row) { return std::ranges::all_of(row, &std::string::empty); });
    return rows;
}

} // namespace

StringTable::StringTable(const std::filesystem::path& path, const std::string& encoding) {
    const std::string text = readTextFile(path, encoding);
    rejectLfsPointerOrConflict(path, text);
    const auto data = std::make_shared<Data>(Data{.path = path, .rows = parseRows(path, text)});
    std::vector<Row>& rows = data->rows;
    // A title row may precede the heading row.
    const auto headingRow = std::ranges::find_if(rows, [](const Row& row) {
        return row.size() - static_cast<std::size_t>(std::ranges::count(row, "")) > 1;
    });
    if (headingRow != rows.end()) {
        data->headings = std::move(*headingRow);
        rows.erase(rows.begin(), headingRow + 1);
    }
    const Row& headings = data->headings;
    const auto keyHeading = std::ranges::find(headings, "key", foldHeading);
    const std::size_t keyColumn =
        keyHeading != headings.end() ? static_cast<std::size_t>(keyHeading - headings.begin()) : 0;
    std::map<ColumnKind, std::vector<std::size_t>> columns;
    ColumnKind kind = ColumnKind::Metadata;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        // After a locale column, the heading `ID` means Indonesian.
        const bool isIndonesian = kind == ColumnKind::Locale && headings[column] == "ID";
        kind = column == keyColumn ? ColumnKind::Metadata : classifyHeading(isIndonesian ? "id" : headings[column]);
        columns[kind].push_back(column);
    }
    data->localeColumns =
        std::exchange(columns[columns.contains(ColumnKind::Locale) ? ColumnKind::Locale : ColumnKind::Unknown], {});
    if (data->localeColumns.empty()) {
        throw FileError(path, 1, Core::tr("the table has no locale column"),
                        Core::tr("Add a heading row, such as Key,en,de"));
    }
    for (const std::size_t column : columns[ColumnKind::Unknown]) {
        data->skippedHeadings.push_back(headings[column]);
    }
    const auto indexColumn = [&](std::size_t column) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (column < rows[row].size() && !rows[row][column].empty()) {
                data->rowsByText.try_emplace(rows[row][column], row);
            }
        }
    };
    indexColumn(keyColumn);
    std::ranges::for_each(data->localeColumns, indexColumn);
    data_ = data;
}

std::size_t StringTable::findColumn(std::string_view name) const {
    const std::string requestedHeading = foldHeading(name);
    const auto matchesHeading = [&](const std::string& heading) {
        return foldHeading(heading) == requestedHeading || foldHeading(heading).ends_with("(" + requestedHeading + ")");
    };
    Row localeHeadings;
    for (const std::size_t column : localeColumns()) {
        if (matchesHeading(localeHeadings.emplace_back(getHeading(column)))) {
            return column;
        }
    }
    const auto it = std::ranges::find_if(data_->headings, matchesHeading);
    if (it == data_->headings.end()) {
        throw FileError(data_->path, 1, Core::tr("the locale %1 was not found", name),
                        Core::tr("Specify one of %1", joinStrings(localeHeadings, ", ")));
    }
    return static_cast<std::size_t>(it - data_->headings.begin());
}

std::string StringTable::describeSkippedColumns() const {
    return data_->skippedHeadings.empty()
               ? ""
               : Core::tr("%1: these columns are skipped, because their headings are not languages: %2.",
                          data_->path.filename().string(), joinStrings(data_->skippedHeadings, ", "));
}

LocalizeFunction StringTable::createTranslator(std::size_t column) const {
    return [data = data_, column](const std::string& text) {
        const auto it = data->rowsByText.find(text);
        if (it == data->rowsByText.end()) {
            return text;
        }
        const Row& row = data->rows[it->second];
        // An empty cell falls back to the source language, as it does in a game.
        for (const std::size_t candidate : {column, data->localeColumns.front()}) {
            if (candidate < row.size() && !row[candidate].empty()) {
                return row[candidate];
            }
        }
        return text;
    };
}

StringTable StringTableCache::getTable(const std::filesystem::path& path, const std::string& encoding) {
    std::error_code ignoredError;
    const Version version{encoding, std::filesystem::last_write_time(path, ignoredError),
                          std::filesystem::file_size(path, ignoredError)};
    const std::scoped_lock lock{mutex_};
    const std::filesystem::path key = resolveRealPath(path);
    if (const auto it = tables_.find(key); it != tables_.end() && it->second.first == version) {
        return it->second.second;
    }
    return tables_.insert_or_assign(key, std::pair{version, StringTable{path, encoding}}).first->second.second;
}

} // namespace easel
