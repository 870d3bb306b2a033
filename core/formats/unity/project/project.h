#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/unity/project/class_hierarchy.h"
#include "formats/unity/project/guid_index.h"
#include "formats/unity/project/project_version.h"

namespace easel::unity {

/// Returns true if Unity ignores a file or directory named `name`, that is, if it starts with a dot or ends with `~`.
bool isHiddenName(const std::filesystem::path& name);

/// Returns the directories that Unity imports, relative to `root` and with a trailing slash: `Assets`, and the
/// embedded, cached and `file:` packages. If there is no `Assets` directory, returns one empty string, which denotes
/// `root`.
std::vector<std::string> findAssetRoots(const std::filesystem::path& root);

/// Finds a project's files by the GUIDs in their .meta files. The first lookup scans the directories, and may throw
/// Cancelled. Lookups are thread-safe.
class Project {
public:
    /// The hidden directories that contain `openedFile` are searched too, and take precedence.
    explicit Project(const std::filesystem::path& root, const std::filesystem::path& openedFile = {});

    const std::filesystem::path& root() const { return root_; }
    const ProjectVersion& version() const { return version_; }
    /// Returns the asset's path even if the file does not exist, or `std::nullopt` if no .meta file contains `guid`.
    std::optional<std::filesystem::path> findAssetPath(const std::string& guid);
    /// The result is sorted by path.
    std::vector<std::filesystem::path> findFilesBySuffix(std::initializer_list<std::string_view> suffixes);
    /// Returns `path` relative to the project root, with forward slashes.
    std::string getRelativeName(const std::filesystem::path& path) const;

    /// Converts `Packages/NAME/rest` to a path in the directory of the package `NAME`. Returns an empty path if there
    /// is none.
    std::filesystem::path resolvePackagePath(const std::string& name);
    /// Returns true if Unity would import a file at `path`.
    bool isImportablePath(const std::filesystem::path& path) const;
    /// Returns true if the GUID of `assetPath` resolves to that file. The file may have been added after the scan.
    bool containsAsset(const std::filesystem::path& assetPath);

    void setProgressCallback(ScanProgressCallback progress);
    ClassHierarchy& classes() { return classes_; }

private:
    void scanAssets(GuidIndex::ScanMode scanMode);

    std::filesystem::path root_;
    ProjectVersion version_;
    std::vector<std::string> hiddenRoots_;
    /// The asset roots and `hiddenRoots_`.
    std::vector<std::string> searchRoots_;
    std::recursive_mutex mutex_;
    ScanProgressCallback progress_;
    GuidIndex index_;
    bool isScanned_ = false;
    /// The paths are relative to `root_`.
    std::unordered_map<std::string, std::string> relativePathsByGuid_;
    std::unordered_map<std::string, std::optional<std::filesystem::path>> verifiedPathsByGuid_;
    ClassHierarchy classes_{*this};
};

/// A thread-safe cache that lets files that are opened together scan each project only once.
class ProjectCache {
public:
    std::shared_ptr<Project>
    getOrCreateProject(const std::filesystem::path& root, const std::filesystem::path& openedFile);

private:
    std::mutex mutex_;
    /// Keyed by the project root and the hidden directories that the project includes.
    std::map<std::pair<std::filesystem::path, std::vector<std::string>>, std::shared_ptr<Project>> projects_;
};

} // namespace easel::unity
