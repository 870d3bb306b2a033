#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace easel {

/// A file that can be used as a prefab.
struct PrefabLocation {
    /// The absolute path, with symbolic links resolved.
    std::filesystem::path path;
    /// The root of the prefab's Unity project. Empty for a `.easel` file, whose project is derived from `path`.
    std::filesystem::path projectRoot;

    /// Returns the project argument with which the files that use this prefab must be opened.
    std::optional<std::filesystem::path> getProjectOption() const {
        return projectRoot.empty() ? std::nullopt : std::optional{projectRoot};
    }
    auto operator<=>(const PrefabLocation&) const = default;
};

class Document;

PrefabLocation getPrefabLocation(const Document& document);

/// Finds the files of a project that contain instances of a prefab. Scan results are cached per file until the file
/// changes. It is thread-safe.
class PrefabUsageIndex {
public:
    using PathSet = std::set<std::filesystem::path>;

    /// Maps the real path of each file that contains any of `prefabs`, at any nesting depth, to the subset that it
    /// contains. Searches the projects of `prefabs`, and `additionalFiles`.
    std::map<std::filesystem::path, std::set<PrefabLocation>>
    findUsers(const std::set<PrefabLocation>& prefabs, std::span<const std::filesystem::path> additionalFiles = {});

private:
    struct Entry {
        std::pair<std::filesystem::file_time_type, std::uintmax_t> version;
        /// The GUIDs, or for a `.easel` file the real paths, of the prefabs that the file instantiates directly.
        std::set<std::string> sourcePrefabs;
    };

    /// Maps the GUID or path of each prefab to the elements of `files` that instantiate it directly.
    std::multimap<std::string, std::filesystem::path> indexFiles(const PathSet& files);

    std::mutex mutex_;
    std::map<std::filesystem::path, Entry> entries_;
};

} // namespace easel
