#include "document/prefab/prefab_library.h"

#include "base/file_io.h"
#include "base/translation.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxPrefabNesting = 100;
/// Each prefab is expanded separately, so a long chain of variants uses more nodes in total than its last variant has.
constexpr std::size_t kMaxNodesWithSources = 4 * Document::kMaxNodes;

std::size_t hashFileText(const std::string& text) { return std::hash<std::string>{}(text); }

bool hasChangedOnDisk(const Document* prefab) {
    try {
        return hashFileText(readFile(prefab->path)) != prefab->fileHash;
    } catch (const FileError&) {
        return true;
    }
}

bool hasMissingPrefab(const Document* document) {
    return std::ranges::any_of(document->instances(), [](const auto& entry) { return !entry.second->sourcePrefab; });
}

} // namespace

bool prefabsMayHaveChanged(const Document& document) {
    const std::set<const Document*> prefabs = document.collectPrefabs();
    return hasMissingPrefab(&document) || std::ranges::any_of(prefabs, hasMissingPrefab) ||
           std::ranges::any_of(prefabs, hasChangedOnDisk);
}

const fs::path& PrefabLibrary::getCachedRealPath(const fs::path& path) {
    const auto [it, isNew] = realPaths_.try_emplace(path);
    return isNew ? it->second = resolveRealPath(path) : it->second;
}

std::unique_ptr<Document> PrefabLibrary::readDocument(const fs::path& path, std::string text) {
    Entry& entry = entries_[getCachedRealPath(path)];
    entry.transitiveHash = entry.fileHash = hashFileText(text);
    entry.fileSize = text.size();
    entry.scanResult = scanFile_(path, std::move(text));
    measureEntry(path, entry, 0);
    return buildDocument(path, entry);
}

std::string PrefabLibrary::getLoadError(const fs::path& path) { return entries_[getCachedRealPath(path)].loadError; }

void PrefabLibrary::recordLoadError(Entry& entry, const FileError& error) {
    entry.loadError = error.what();
    warnings_->add(Core::tr("%1 Its instances are left empty.", error.what()));
}

PrefabLibrary::Entry& PrefabLibrary::loadEntry(const fs::path& path) {
    Entry& entry = entries_[getCachedRealPath(path)];
    try {
        std::string text = readFile(path);
        entry.transitiveHash = entry.fileHash = hashFileText(text);
        entry.fileSize = text.size();
        entry.scanResult = scanFile_(path, std::move(text));
    } catch (const FileError& error) {
        recordLoadError(entry, error);
    }
    return entry;
}

void PrefabLibrary::measureEntry(const fs::path& path, Entry& entry, std::size_t depth) {
    entry.isBeingMeasured = true;
    entry.totalNodeCount = entry.scanResult.localNodeCount;
    for (std::size_t instanceIndex = 0;
         instanceIndex < entry.scanResult.sourcePaths.size() && entry.totalNodeCount <= Document::kMaxNodes;
         ++instanceIndex) {
        const fs::path& sourcePath = entry.scanResult.sourcePaths[instanceIndex];
        const auto throwInstanceError = [&](const std::string& cause) {
            throw FileError(path, entry.scanResult.getInstanceLine(instanceIndex), cause,
                            Core::tr("Remove that instance"));
        };
        if (!entries_.contains(getCachedRealPath(sourcePath)) && depth < kMaxPrefabNesting) {
            measureEntry(sourcePath, loadEntry(sourcePath), depth + 1);
        }
        const Entry& sourceEntry = entries_[getCachedRealPath(sourcePath)];
        if (sourceEntry.isBeingMeasured) {
            throwInstanceError(Core::tr("the prefab %1 contains itself", sourcePath.filename().string()));
        }
        if (depth + sourceEntry.nestingDepth >= kMaxPrefabNesting) {
            throwInstanceError(Core::tr("prefabs are nested deeper than the limit of 100 levels"));
        }
        entry.nestingDepth = std::max(entry.nestingDepth, sourceEntry.nestingDepth + 1);
        entry.totalNodeCount += std::max<std::size_t>(sourceEntry.totalNodeCount, 1);
        entry.transitiveHash = static_cast<std::size_t>(mixIds(entry.transitiveHash, sourceEntry.transitiveHash));
    }
    libraryNodeCount_ += entry.totalNodeCount;
    if (entry.totalNodeCount > Document::kMaxNodes || libraryNodeCount_ > kMaxNodesWithSources) {
        throw FileError(
            path, 0,
            entry.totalNodeCount > Document::kMaxNodes
                ? Core::tr("with its prefabs expanded, the document has more nodes than the limit of 2,000,000")
                : Core::tr("the document and its prefabs together have more nodes than the limit of 8,000,000"),
            Core::tr("Split it into smaller screens"));
    }
    entry.isBeingMeasured = false;
}

std::unique_ptr<Document> PrefabLibrary::buildDocument(const fs::path& path, Entry& entry) {
    std::unique_ptr<Document> document = std::exchange(entry.scanResult, {}).createDocument(*this);
    document->path = getCachedRealPath(path);
    document->fileHash = entry.fileHash;
    document->transitiveHash = entry.transitiveHash;
    document->fileSize = entry.fileSize;
    document->warnings = warnings_;
    return document;
}

std::shared_ptr<const Document> PrefabLibrary::findPrefab(const fs::path& path) {
    Entry& entry = entries_[getCachedRealPath(path)];
    try {
        if (entry.scanResult.createDocument) {
            std::unique_ptr<Document> document = buildDocument(path, entry);
            if (document->tree().children(DocumentNodeId::Top).size() != 1) {
                throw FileError(path, 0, Core::tr("a prefab needs exactly one root"),
                                Core::tr("Move its nodes under a single root"));
            }
            entry.document = std::move(document);
        }
    } catch (const FileError& error) {
        recordLoadError(entry, error);
    }
    return entry.document;
}

} // namespace easel
