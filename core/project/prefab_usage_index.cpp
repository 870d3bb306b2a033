#include "project/prefab_usage_index.h"

#include <deque>

#include <nlohmann/json.hpp>
#include <tbb/parallel_for_each.h>
#include <tbb/task_arena.h>

#include "base/errors.h"
#include "base/file_io.h"
#include "document/document.h"
#include "formats/format_registry.h"
#include "formats/project_paths.h"
#include "formats/unity/project/project.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

/// Limits the search for a file outside any project, which may be located in a large home directory.
constexpr std::size_t kMaxEntriesOutsideProject = 20'000;

bool isNativeFile(const fs::path& path) {
    const FileFormat* format = findFileFormat(path);
    return format != nullptr && !format->isProjectBased;
}

bool isSearchedDirectory(const fs::path& directory) {
    std::error_code ignoredError;
    const fs::path name = directory.filename();
    return !unity::isHiddenName(name) && name != "node_modules" &&
           !((name == "Library" || name == "Temp") &&
             fs::is_directory(directory.parent_path() / "Assets", ignoredError));
}

/// Adds the documents under `roots` to `files`, breadth first. `isNative` selects `.easel` files instead of Unity
/// files.
void collectDocuments(std::deque<fs::path> roots, bool isNative, std::size_t maxEntryCount,
                      PrefabUsageIndex::PathSet& files) {
    PrefabUsageIndex::PathSet visitedDirectories;
    for (std::size_t entryCount = 0; !roots.empty() && entryCount < maxEntryCount; roots.pop_front()) {
        const fs::path directory = resolveRealPath(roots.front());
        if (!visitedDirectories.insert(directory).second) {
            continue;
        }
        std::error_code error;
        for (fs::directory_iterator entry{directory, error}; !error && entry != end(entry);
             entry.increment(error), ++entryCount) {
            std::error_code ignoredError;
            if (entry->is_directory(ignoredError)) {
                if (isSearchedDirectory(entry->path())) {
                    roots.push_back(entry->path());
                }
            } else if (const FileFormat* format = findFileFormat(entry->path());
                       format != nullptr && format->isEditable && format->isProjectBased != isNative) {
                files.insert(resolveRealPath(entry->path()));
            }
        }
    }
}

void collectProjectDocuments(const fs::path& root, bool isNative, const PrefabUsageIndex::PathSet& prefabDirectories,
                             PrefabUsageIndex::PathSet& files) {
    std::deque<fs::path> roots{std::from_range, prefabDirectories};
    for (const std::string& name : isNative ? std::vector<std::string>{""} : unity::findAssetRoots(root)) {
        if (!name.starts_with("Library/")) {
            roots.push_back(root / name);
        }
    }
    std::error_code ignoredError;
    const bool isProject = std::ranges::any_of(std::array{"Assets", "package.json", ".git"}, [&](const char* marker) {
        return fs::exists(root / marker, ignoredError);
    });
    collectDocuments(std::move(roots), isNative,
                     isProject ? std::numeric_limits<std::size_t>::max() : kMaxEntriesOutsideProject, files);
}

std::set<std::string> findUnitySources(std::string_view text) {
    constexpr std::string_view kGuidLabel = "guid: ";
    constexpr std::size_t kGuidLength = 32;
    std::set<std::string> guids;
    // Both m_SourcePrefab and the older m_ParentPrefab reference this id.
    constexpr std::string_view kSourceReference = "Prefab: {fileID: 100100000,";
    for (std::size_t offset = text.find(kSourceReference); offset != std::string_view::npos;
         offset = text.find(kSourceReference, offset + 1)) {
        if (const std::size_t labelOffset = text.find(kGuidLabel, offset); labelOffset != std::string_view::npos) {
            const std::string_view guid = text.substr(labelOffset + kGuidLabel.size(), kGuidLength);
            guids.emplace(guid.substr(0, guid.find(',')));
        }
    }
    return guids;
}

std::set<std::string> findNativeSources(const fs::path& path, std::string_view text) {
    // Scan instead of parsing, so that a file with a syntax error or a merge conflict still counts as a user of the
    // prefab.
    constexpr std::string_view kKey = R"("prefab")";
    std::set<std::string> paths;
    for (std::size_t offset = text.find(kKey); offset != std::string_view::npos; offset = text.find(kKey, offset + 1)) {
        const std::size_t begin = std::min(text.find_first_not_of(" \t\r\n:", offset + kKey.size()), text.size());
        const std::string_view literal = text.substr(begin, text.find('"', begin + 1) - begin + 1);
        if (const auto name = nlohmann::json::parse(literal, nullptr, /*allow_exceptions=*/false); name.is_string()) {
            std::string relativePath = name;
            std::ranges::replace(relativePath, '\\', '/');
            paths.insert(resolveRealPath(path.parent_path() / relativePath).string());
        }
    }
    return paths;
}

std::set<std::string> readSources(const fs::path& path) {
    try {
        const std::string text = readFile(path);
        return isNativeFile(path) ? findNativeSources(path, text) : findUnitySources(text);
    } catch (const FileError&) {
        return {};
    }
}

/// Adds `prefab` to the entry in `result` of each file that contains it at any nesting depth. `users` maps each prefab
/// to its direct users.
void addTransitiveUsers(const PrefabLocation& prefab, const std::multimap<std::string, fs::path>& users,
                        std::map<fs::path, std::set<PrefabLocation>>& result) {
    for (std::vector pendingPaths{prefab.path}; !pendingPaths.empty();) {
        const fs::path source = std::move(pendingPaths.back());
        pendingPaths.pop_back();
        for (auto [user, end] = users.equal_range(isNativeFile(prefab.path) ? source.string() : readAssetGuid(source));
             user != end; ++user) {
            if (user->second != prefab.path && result[user->second].insert(prefab).second) {
                pendingPaths.push_back(user->second);
            }
        }
    }
}

} // namespace

PrefabLocation getPrefabLocation(const Document& document) {
    return {document.path, isNativeFile(document.path) ? fs::path{} : document.storage->assets().getAssetDirectory()};
}

std::multimap<std::string, fs::path> PrefabUsageIndex::indexFiles(const PathSet& files) {
    const std::scoped_lock lock{mutex_};
    std::vector<std::pair<const fs::path, Entry>*> staleEntries;
    for (const fs::path& path : files) {
        std::error_code ignoredError;
        const std::pair version{fs::last_write_time(path, ignoredError), fs::file_size(path, ignoredError)};
        if (auto& entry = *entries_.try_emplace(path).first; std::exchange(entry.second.version, version) != version) {
            staleEntries.push_back(&entry);
        }
    }
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for_each(staleEntries, [](auto* entry) {
            entry->second.sourcePrefabs = readSources(entry->first);
        });
    });
    std::multimap<std::string, fs::path> users;
    for (const fs::path& path : files) {
        for (const std::string& source : entries_[path].sourcePrefabs) {
            users.emplace(source, path);
        }
    }
    return users;
}

std::map<fs::path, std::set<PrefabLocation>>
PrefabUsageIndex::findUsers(const std::set<PrefabLocation>& prefabs, std::span<const fs::path> additionalFiles) {
    // Group the prefabs by project root and format. A prefab in a hidden directory may be used by files in the same
    // directory.
    std::map<std::pair<fs::path, bool>, std::set<PrefabLocation>> projects;
    for (const PrefabLocation& prefab : prefabs) {
        const FileFormat* format = findFileFormat(prefab.path);
        if (std::error_code ignoredError;
            format != nullptr && format->isPrefab() && fs::exists(prefab.path, ignoredError)) {
            const bool isNative = isNativeFile(prefab.path);
            projects[{isNative ? findProjectRoot(prefab.path) : prefab.projectRoot, isNative}].insert(prefab);
        }
    }
    std::map<fs::path, std::set<PrefabLocation>> result;
    for (const auto& [project, projectPrefabs] : projects) {
        const auto& [root, isNative] = project;
        PathSet directories;
        for (const PrefabLocation& prefab : projectPrefabs) {
            directories.insert(prefab.path.parent_path());
        }
        PathSet files;
        collectProjectDocuments(root, isNative, directories, files);
        for (const fs::path& file : additionalFiles) {
            if (isNative && isNativeFile(file)) {
                files.insert(resolveRealPath(file));
            }
        }
        const std::multimap<std::string, fs::path> users = indexFiles(files);
        for (const PrefabLocation& prefab : projectPrefabs) {
            addTransitiveUsers(prefab, users, result);
        }
    }
    return result;
}

} // namespace easel
