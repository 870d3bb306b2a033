#include "formats/unity/project/guid_index.h"

#include <format>
#include <fstream>
#include <ranges>

#include <nlohmann/json.hpp>

#include "base/errors.h"
#include "base/file_io.h"
#include "base/user_directories.h"
#include "formats/project_paths.h"
#include "formats/unity/project/meta_file.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// With fewer assets, scanning is as fast as reading the cache.
constexpr std::size_t kMinAssetsToCache = 1000;
constexpr std::size_t kAssetsPerProgressReport = 256;
constexpr std::string_view kMetaExtension = ".meta";
/// A file modified within this interval could be modified again without changing its timestamp.
constexpr std::chrono::seconds kMaxTimestampGranularity{2};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names that nlohmann::json looks for
static void to_json(json& output, const GuidIndex::Asset& asset) {
    output = std::tie(asset.name, asset.guid, asset.timestamp);
}
static void to_json(json& output, const GuidIndex::DirectoryEntry& directory) {
    output = std::tie(directory.timestamp, directory.assets, directory.subdirectories);
}
static void from_json(const json& input, GuidIndex::Asset& asset) { asset = {input.at(0), input.at(1), input.at(2)}; }
static void from_json(const json& input, GuidIndex::DirectoryEntry& directory) {
    directory = {input.at(0), input.at(1), input.at(2)};
}
// NOLINTEND(readability-identifier-naming)

class GuidIndex::Scanner {
public:
    Scanner(const fs::path& root, DirectoryMap cachedDirectories, ScanMode scanMode,
            const ScanProgressCallback& progress)
        : root_(root), cachedDirectories_(std::move(cachedDirectories)), scanMode_(scanMode), progress_(progress) {}

    void scanTree(const std::string& searchRoot, bool skipsHidden) {
        for (std::vector<std::string> pendingDirectories{searchRoot}; !pendingDirectories.empty();) {
            const std::string name = std::move(pendingDirectories.back());
            pendingDirectories.pop_back();
            const fs::path path = root_ / name;
            // Unity follows symbolic links, which teams use to share directories between projects.
            std::error_code error;
            if (scannedDirectories.contains(name) ||
                (fs::is_symlink(path.parent_path(), error) && !visitedSymlinks_.insert(resolveRealPath(path)).second)) {
                continue;
            }
            DirectoryEntry& directory = scannedDirectories[name] = std::move(cachedDirectories_[name]);
            updateDirectory(path, directory);
            for (const std::string& child : std::views::reverse(directory.subdirectories)) {
                if (!skipsHidden || !child.ends_with('~')) {
                    pendingDirectories.push_back(name + child + '/');
                }
            }
        }
    }

    DirectoryMap scannedDirectories;
    std::size_t assetCount = 0;
    bool hasChanges = false;
    bool hasCheckedAllFiles = true;

private:
    /// Returns 0 if the timestamp is unreadable or too recent to be reliable.
    std::int64_t readTimestamp(const fs::path& path) const {
        std::error_code error;
        const fs::file_time_type time = fs::last_write_time(path, error);
        return error || time > startTime_ - kMaxTimestampGranularity ? 0 : time.time_since_epoch().count();
    }

    void updateDirectory(const fs::path& path, DirectoryEntry& directory) {
        const std::int64_t timestamp = readTimestamp(path);
        const bool isStale = timestamp == 0 || timestamp != directory.timestamp;
        if (isStale) {
            hasChanges = hasChanges || timestamp != directory.timestamp;
            directory.timestamp = timestamp;
            listDirectory(path, directory);
        }
        hasCheckedAllFiles = hasCheckedAllFiles && (isStale || scanMode_ == ScanMode::Files);
        for (Asset& asset : directory.assets) {
            if (isStale || scanMode_ == ScanMode::Files) {
                const std::int64_t metaTimestamp = readTimestamp(path / (asset.name + std::string{kMetaExtension}));
                asset.guid = metaTimestamp == 0 || metaTimestamp != asset.timestamp
                                 ? readAssetGuid(path / asset.name)
                                 : asset.guid;
                hasChanges = std::exchange(asset.timestamp, metaTimestamp) != metaTimestamp || hasChanges;
            }
            ++assetCount;
            if (assetCount % kAssetsPerProgressReport == 0 && progress_ && !progress_(assetCount)) {
                throw CanceledError{};
            }
        }
    }

    static void listDirectory(const fs::path& path, DirectoryEntry& directory) {
        std::map<std::string, Asset> previousAssets;
        for (Asset& asset : std::exchange(directory.assets, {})) {
            previousAssets[asset.name] = asset;
        }
        directory.subdirectories.clear();
        std::error_code error;
        for (fs::directory_iterator entry{path, error}; !error && entry != end(entry); entry.increment(error)) {
            std::error_code ignoredError;
            std::string name = entry->path().filename().string();
            if (entry->is_directory(ignoredError)) {
                if (!name.starts_with('.')) {
                    directory.subdirectories.push_back(std::move(name));
                }
            } else if (name.ends_with(kMetaExtension) && entry->is_regular_file(ignoredError)) {
                name.resize(name.size() - kMetaExtension.size());
                directory.assets.push_back(previousAssets.contains(name) ? previousAssets[name] : Asset{name});
            }
        }
        std::ranges::sort(directory.subdirectories);
    }

    const fs::path& root_;
    DirectoryMap cachedDirectories_;
    ScanMode scanMode_;
    const ScanProgressCallback& progress_;
    fs::file_time_type startTime_ = fs::file_time_type::clock::now();
    std::set<fs::path> visitedSymlinks_;
};

void GuidIndex::refresh(ScanMode scanMode, const ScanProgressCallback& progress) {
    if (directories_.empty()) {
        loadCache();
    }
    Scanner scanner{root_, std::exchange(directories_, {}), scanMode, progress};
    for (const std::string& searchRoot : searchRoots_) {
        scanner.scanTree(searchRoot, skipsHidden_);
    }
    directories_ = std::move(scanner.scannedDirectories);
    hasCheckedAllFiles_ = scanner.hasCheckedAllFiles;
    if (scanner.hasChanges && scanner.assetCount >= kMinAssetsToCache) {
        saveCache();
    }
}

fs::path GuidIndex::getCachePath() const {
    return getCacheDirectory() / "projects" / std::format("{:016x}.guids", fs::hash_value(resolveRealPath(root_)));
}

void GuidIndex::loadCache() {
    std::error_code error;
    if (!getCachePath().is_absolute() || !fs::exists(getCachePath(), error)) {
        return;
    }
    try {
        json::from_cbor(readFile(getCachePath())).get_to(directories_);
    } catch (const std::exception&) {
        directories_.clear(); // A corrupt cache is rebuilt.
    }
}

void GuidIndex::saveCache() const {
    std::string bytes;
    json::to_cbor(directories_, bytes);
    try {
        if (createPrivateDirectory(getCachePath().parent_path())) {
            writeFileAtomically(getCachePath(), bytes);
        }
    } catch (const FileError&) {
        return; // A missing cache only makes the next scan slower.
    }
}

} // namespace easel::unity
