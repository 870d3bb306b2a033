#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace easel {

/// Records the files that exports have written to a directory. It is stored in that directory as `.easel-exports`.
///
/// Each line is a JSON object with `path`, `digests` and, for an asset, `export` and `source`. Lines in the Easel 0.2
/// format, `DIGEST PATH`, are also accepted.
class ExportManifest {
public:
    struct Entry {
        /// The digests of the contents that an export may have written. There is more than one only after an
        /// interrupted export.
        std::set<std::string> digests;
        /// For an asset file, `owner` is the file name of the export that owns it and `source` is the name of the
        /// source asset.
        std::string owner;
        std::string source;
    };

    explicit ExportManifest(std::filesystem::path directory);

    /// Returns the entries, keyed by path relative to the manifest's directory.
    const std::map<std::string, Entry>& entries() const { return entries_; }
    /// Returns the entry for `path`, or `nullptr` if there is none.
    const Entry* findEntry(const std::filesystem::path& path) const;
    /// Returns whether an export wrote `bytes` to `path`.
    bool isExported(const std::filesystem::path& path, std::string_view bytes) const;

    /// Records that `bytes` is about to be written to `path`. The previous digests remain valid until `commitFile`.
    Entry& registerPendingFile(const std::filesystem::path& path, std::string_view bytes);
    void commitFile(const std::filesystem::path& path, std::string_view bytes);
    /// Writes the manifest file if its text has changed. Throws `FileError`.
    void save();

private:
    std::string getKey(const std::filesystem::path& path) const;
    void parseLine(std::string_view line);

    std::filesystem::path directory_;
    std::map<std::string, Entry> entries_;
    std::string savedText_;
};

} // namespace easel
