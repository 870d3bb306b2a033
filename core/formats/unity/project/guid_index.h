#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "base/progress.h"

namespace easel::unity {

/// An index of the GUIDs in a project's .meta files. For a large project it is cached outside the project, and only
/// modified files are read again.
class GuidIndex {
public:
    struct Asset {
        std::string name;
        std::string guid;
        /// The modification time of the .meta file.
        std::int64_t timestamp = 0;
    };
    struct DirectoryEntry {
        std::int64_t timestamp = 0;
        std::vector<Asset> assets;
        std::vector<std::string> subdirectories;
    };
    /// Keyed by the path relative to the root. Each key except the root's ends with a slash.
    using DirectoryMap = std::map<std::string, DirectoryEntry>;

    /// Selects the timestamps to compare. A directory's timestamp detects added, removed and replaced files. Only a
    /// .meta file's timestamp detects an in-place edit.
    enum class ScanMode : std::uint8_t { Directories, Files };

    /// `searchRoots` are the directories to scan, formatted like the keys of `DirectoryMap`.
    GuidIndex(std::filesystem::path root, std::vector<std::string> searchRoots, bool skipsHidden)
        : root_(std::move(root)), searchRoots_(std::move(searchRoots)), skipsHidden_(skipsHidden) {}

    /// Throws Cancelled.
    void refresh(ScanMode scanMode, const ScanProgressCallback& progress);
    const DirectoryMap& directories() const { return directories_; }
    /// Returns true if the last `refresh` checked every .meta file.
    bool hasCheckedAllFiles() const { return hasCheckedAllFiles_; }

private:
    class Scanner;

    std::filesystem::path getCachePath() const;
    void loadCache();
    void saveCache() const;

    std::filesystem::path root_;
    std::vector<std::string> searchRoots_;
    /// Whether directories whose names end with `~` are skipped. Directories whose names start with a dot are always
    /// skipped.
    bool skipsHidden_;
    DirectoryMap directories_;
    bool hasCheckedAllFiles_ = false;
};

} // namespace easel::unity
