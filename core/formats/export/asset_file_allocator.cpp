#include "formats/export/asset_file_allocator.h"

#include <format>

#include "base/file_io.h"
#include "document/assets/file_structure.h"
#include "formats/project_paths.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

/// Returns whether the file at `path` equals `contents`, ignoring image metadata.
bool hasContents(const fs::path& path, const AssetBytes& contents) {
    if (std::error_code ignoredError;
        path.extension() != contents.extension || !fs::is_regular_file(path, ignoredError)) {
        return false;
    }
    const std::string bytes = readFile(path);
    return bytes == contents.bytes || stripImageMetadata(bytes) == contents.bytes;
}

/// Returns whether `text`, the contents of a file in `directory`, references `path` by relative path or by GUID.
bool referencesFile(std::string_view text, const fs::path& directory, const fs::path& path) {
    const std::string guid = readAssetGuid(path);
    return text.contains(path.lexically_relative(directory).generic_string() + '"') ||
           (!guid.empty() && text.contains(guid));
}

} // namespace

AssetFileAllocator::AssetFileAllocator(const Document& document, const fs::path& destination,
                                       const std::string& directoryName)
    : destination_(destination), directory_(destination.parent_path() / directoryName),
      manifest_(destination.parent_path()) {
    for (const AssetUse& use : collectFileAssets(document)) {
        if (sources_.insert(use.asset->name).second) {
            ++stemCounts_[toLowerAscii(computeFileStem(use.asset->name))];
        }
    }
    for (const auto& [key, entry] : manifest_.entries()) {
        const fs::path path = destination.parent_path() / key;
        if (!entry.owner.empty()) {
            reservedNames_.insert(toLowerAscii(path.string()));
        }
        if (entry.owner == destination.filename().string() && path.parent_path() == directory_) {
            ownedPaths_.emplace(entry.source, path);
            if (!sources_.contains(entry.source)) {
                orphanedPaths_.push_back(path);
            }
        }
    }
}

ExportedFile AssetFileAllocator::allocateFile(const std::string& source, AssetBytes contents) {
    std::optional<fs::path> path =
        findOwnedPath(source, contents).or_else([&] { return findUnownedPath(source, contents); });
    for (int suffix = 1; !path; ++suffix) {
        if (fs::path candidate = getCandidatePath(source, contents.extension, suffix); isAvailable(candidate)) {
            path = std::move(candidate);
        }
    }
    allocatedPaths_.insert(*path);
    reservedNames_.insert(toLowerAscii(path->string()));
    return {.path = std::move(*path), .bytes = std::move(contents.bytes), .source = source};
}

std::optional<fs::path> AssetFileAllocator::findOwnedPath(const std::string& source, const AssetBytes& contents) {
    std::optional<fs::path> bestPath;
    int bestRank = 0;
    for (auto [entry, end] = ownedPaths_.equal_range(source); entry != end; ++entry) {
        const fs::path& path = entry->second;
        if (path.extension() != contents.extension || allocatedPaths_.contains(path)) {
            continue;
        }
        // A file that the destination does not reference must not be modified, because a renamed export may reference
        // it.
        const int rank =
            (isUsedByDestination(path) ? 2 : 0) + (hasContents(path, contents) || !fs::exists(path) ? 1 : 0);
        if (rank > bestRank) {
            bestRank = rank;
            bestPath = path;
        }
    }
    if (bestPath) {
        return bestPath;
    }
    // The asset or the document may have been moved or renamed, so look for an orphaned file with equal contents.
    const auto orphan = std::ranges::find_if(orphanedPaths_, [&](const fs::path& path) {
        return !allocatedPaths_.contains(path) && hasContents(path, contents);
    });
    return orphan != orphanedPaths_.end() ? std::optional{*orphan} : std::nullopt;
}

std::optional<fs::path> AssetFileAllocator::findUnownedPath(const std::string& source, const AssetBytes& contents) {
    std::vector<fs::path> candidates;
    for (int suffix = 1; fs::exists(getCandidatePath(source, contents.extension, suffix)); ++suffix) {
        fs::path path = getCandidatePath(source, contents.extension, suffix);
        if (reservedNames_.contains(toLowerAscii(path.string())) || !isUsedByDestination(path) ||
            isUsedBySibling(path)) {
            continue;
        }
        if (hasContents(path, contents)) {
            return path;
        }
        candidates.push_back(path);
    }
    // No file has equal contents, so the asset was edited. A candidate is known to be its copy only if no other asset
    // has the same stem.
    const bool isUnambiguous = candidates.size() == 1 && stemCounts_[toLowerAscii(computeFileStem(source))] <= 1 &&
                               manifest_.findEntry(candidates.front()) != nullptr;
    return isUnambiguous ? std::optional{candidates.front()} : std::nullopt;
}

bool AssetFileAllocator::isUsedByDestination(const fs::path& path) {
    if (!destinationText_) {
        destinationText_ = fs::is_regular_file(destination_) ? readFile(destination_) : "";
    }
    return referencesFile(*destinationText_, destination_.parent_path(), path);
}

bool AssetFileAllocator::isUsedBySibling(const fs::path& path) const {
    return std::ranges::any_of(fs::directory_iterator{directory_.parent_path()}, [&](const fs::directory_entry& entry) {
        const std::string name = entry.path().filename().string();
        return name != destination_.filename() && entry.is_regular_file() && entry.path().extension() != ".meta" &&
               computeFileStem(name) == computeFileStem(destination_.filename().string()) &&
               referencesFile(readFile(entry.path()), directory_.parent_path(), path);
    });
}

fs::path
AssetFileAllocator::getCandidatePath(const std::string& source, const std::string& extension, int suffix) const {
    return directory_ / (computeFileStem(source) + (suffix > 1 ? std::format("_{}", suffix) : "") + extension);
}

bool AssetFileAllocator::isAvailable(const fs::path& path) const {
    // A `.meta` file whose image was deleted has a GUID that other files may still reference.
    return !reservedNames_.contains(toLowerAscii(path.string())) && !fs::exists(path) && !fs::exists(getMetaPath(path));
}

} // namespace easel
