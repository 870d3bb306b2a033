#include "formats/unity/project/project.h"

#include <algorithm>
#include <fstream>
#include <ranges>

#include <nlohmann/json.hpp>

#include "base/file_io.h"
#include "formats/project_paths.h"

namespace easel::unity {

namespace fs = std::filesystem;

namespace {

/// Returns the hidden directories under `root` that contain `file`, formatted like the result of `findAssetRoots`.
std::vector<std::string> findHiddenRoots(const fs::path& root, const fs::path& file) {
    std::vector<std::string> roots;
    if (file.empty()) {
        return roots;
    }
    std::string directory;
    for (const fs::path& name : fs::absolute(file).lexically_normal().parent_path().lexically_relative(
             fs::absolute(root).lexically_normal())) {
        directory += name.string() + '/';
        if (isHiddenName(name)) {
            roots.push_back(directory);
        }
    }
    return roots;
}

std::vector<std::string> concatenateRoots(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.append_range(second);
    return first;
}

} // namespace

bool isHiddenName(const fs::path& name) {
    const std::string text = name.string();
    return (text.starts_with('.') && text != "." && text != "..") || text.ends_with('~');
}

std::vector<std::string> findAssetRoots(const fs::path& root) {
    std::error_code ignoredError;
    if (!fs::is_directory(root / "Assets", ignoredError)) {
        return {""};
    }
    std::vector<std::string> roots{"Assets/", "Packages/", "Library/PackageCache/"};
    for (std::string location : readPackageDependencies(root) | std::views::values) {
        constexpr std::string_view kScheme = "file:";
        std::ranges::replace(location, '\\', '/');
        if (!location.starts_with(kScheme)) {
            continue;
        }
        const fs::path packagePath = (root / "Packages" / location.substr(kScheme.size()) / "").lexically_normal();
        if (fs::exists(packagePath / "package.json", ignoredError)) {
            roots.push_back((packagePath.lexically_relative(root) / "").generic_string());
        }
    }
    return roots;
}

Project::Project(const fs::path& root, const fs::path& openedFile)
    : root_(fs::absolute(root).lexically_normal()), version_(root_), hiddenRoots_(findHiddenRoots(root_, openedFile)),
      searchRoots_(concatenateRoots(findAssetRoots(root_), hiddenRoots_)),
      index_(root_, searchRoots_, /*skipsHidden=*/!searchRoots_.front().empty()) {}

void Project::setProgressCallback(ScanProgressCallback progress) {
    const std::scoped_lock lock{mutex_};
    progress_ = std::move(progress);
}

void Project::scanAssets(GuidIndex::ScanMode scanMode) {
    index_.refresh(scanMode, progress_);
    isScanned_ = true;
    relativePathsByGuid_.clear();
    for (const auto& [directory, contents] : index_.directories()) {
        for (const GuidIndex::Asset& asset : contents.assets) {
            // Ranking files that share a GUID makes the choice independent of the directory listing order.
            const auto computeRank = [this](const std::string& name) {
                std::error_code ignoredError;
                const bool sharesHiddenRoot = !hiddenRoots_.empty() && name.starts_with(hiddenRoots_.back());
                return std::tuple{!fs::exists(root_ / name, ignoredError), !sharesHiddenRoot, name.contains("~/"),
                                  fs::path{name}};
            };
            const auto [existingEntry, isNew] = relativePathsByGuid_.try_emplace(asset.guid, directory + asset.name);
            if (!isNew && computeRank(directory + asset.name) < computeRank(existingEntry->second)) {
                existingEntry->second = directory + asset.name;
            }
        }
    }
    relativePathsByGuid_.erase("");
}

std::vector<fs::path> Project::findFilesBySuffix(std::initializer_list<std::string_view> suffixes) {
    const std::scoped_lock lock{mutex_};
    if (!isScanned_) {
        scanAssets(GuidIndex::ScanMode::Directories);
    }
    std::vector<fs::path> files;
    for (const auto& entry : relativePathsByGuid_) {
        if (std::ranges::any_of(suffixes, [&](std::string_view suffix) { return entry.second.ends_with(suffix); })) {
            // Only the path of a package outside the project has `..` segments, and normalizing is slow.
            files.push_back(
                entry.second.contains("..") ? (root_ / entry.second).lexically_normal() : root_ / entry.second);
        }
    }
    std::ranges::sort(files, {}, &fs::path::native);
    return files;
}

std::optional<fs::path> Project::findAssetPath(const std::string& guid) {
    const std::scoped_lock lock{mutex_};
    if (const auto cachedEntry = verifiedPathsByGuid_.find(guid); cachedEntry != verifiedPathsByGuid_.end()) {
        return cachedEntry->second;
    }
    if (!isScanned_) {
        scanAssets(GuidIndex::ScanMode::Directories);
    }
    if (!index_.hasCheckedAllFiles() &&
        !(relativePathsByGuid_.contains(guid) && readAssetGuid(root_ / relativePathsByGuid_[guid]) == guid)) {
        scanAssets(GuidIndex::ScanMode::Files);
    }
    return verifiedPathsByGuid_[guid] =
               relativePathsByGuid_.contains(guid)
                   ? std::optional{(root_ / relativePathsByGuid_[guid]).lexically_normal()}
                   : std::nullopt;
}

fs::path Project::resolvePackagePath(const std::string& name) {
    for (const fs::path& manifestPath :
         name.starts_with("Packages/") ? findFilesBySuffix({"/package.json"}) : std::vector<fs::path>{}) {
        const auto manifest = nlohmann::json::parse(std::ifstream{manifestPath}, nullptr, /*allow_exceptions=*/false);
        if (const auto packageName = manifest.find("name"); packageName != manifest.end() && packageName->is_string()) {
            if (const std::string prefix = "Packages/" + packageName->get<std::string>() + '/';
                name.starts_with(prefix)) {
                return manifestPath.parent_path() / name.substr(prefix.size());
            }
        }
    }
    return {};
}

std::string Project::getRelativeName(const fs::path& path) const {
    return path.lexically_proximate(root_).generic_string();
}

bool Project::isImportablePath(const fs::path& path) const {
    const auto isVisibleDescendant = [](const fs::path& file, const fs::path& directory) {
        const fs::path relativePath = file.lexically_relative(directory);
        return !relativePath.empty() && *relativePath.begin() != ".." &&
               std::ranges::none_of(relativePath, isHiddenName);
    };
    return std::ranges::any_of(searchRoots_, [&](const std::string& searchRoot) {
        return isVisibleDescendant(fs::absolute(path).lexically_normal(), (root_ / searchRoot).lexically_normal()) ||
               isVisibleDescendant(resolveRealPath(path), resolveRealPath(root_ / searchRoot));
    });
}

bool Project::containsAsset(const fs::path& assetPath) {
    const std::scoped_lock lock{mutex_};
    const std::string guid = readAssetGuid(assetPath);
    const std::optional<fs::path> indexedPath = findAssetPath(guid);
    if (indexedPath && resolveRealPath(*indexedPath) == resolveRealPath(assetPath)) {
        return isImportablePath(*indexedPath);
    }
    if (guid.empty() || !isImportablePath(assetPath) || (indexedPath && readAssetGuid(*indexedPath) == guid)) {
        return false;
    }
    verifiedPathsByGuid_[guid] = fs::absolute(assetPath).lexically_normal();
    return true;
}

std::shared_ptr<Project> ProjectCache::getOrCreateProject(const fs::path& root, const fs::path& openedFile) {
    const std::scoped_lock lock{mutex_};
    std::shared_ptr<Project>& project = projects_[{root, findHiddenRoots(root, openedFile)}];
    if (!project) {
        project = std::make_shared<Project>(root, openedFile);
    }
    return project;
}

} // namespace easel::unity
