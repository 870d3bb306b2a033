#pragma once

#include <functional>

#include "document/document.h"

namespace easel {

/// Loads a file and the prefabs that it uses, each once. It checks the total node count before it builds any document.
class PrefabLibrary {
public:
    /// The result of scanning a file without building its document.
    struct PrefabScanResult {
        std::size_t localNodeCount = 0;
        /// The path of the source prefab of each instance.
        std::vector<std::filesystem::path> sourcePaths;
        std::function<int(std::size_t instanceIndex)> getInstanceLine;
        std::function<std::unique_ptr<Document>(PrefabLibrary&)> createDocument;
    };
    /// Scans the text of a file. Throws `FileError` if it is invalid.
    using ScanFunction = std::function<PrefabScanResult(const std::filesystem::path&, std::string text)>;

    PrefabLibrary(ScanFunction scanFile, std::shared_ptr<Warnings> warnings)
        : scanFile_(std::move(scanFile)), warnings_(std::move(warnings)) {}

    /// Throws `FileError` if the file is invalid, a prefab contains itself, or a limit is exceeded.
    std::unique_ptr<Document> readDocument(const std::filesystem::path& path, std::string text);
    /// `path` is an element of `PrefabScanResult::sourcePaths`. Returns `nullptr` and adds a warning if the prefab
    /// cannot be loaded.
    std::shared_ptr<const Document> findPrefab(const std::filesystem::path& path);
    /// Returns the reason why `findPrefab` returned `nullptr` for `path`, or an empty string if it succeeded.
    std::string getLoadError(const std::filesystem::path& path);

private:
    struct Entry {
        PrefabScanResult scanResult;
        std::size_t fileHash = 0;
        std::size_t transitiveHash = 0;
        /// `totalNodeCount` and `nestingDepth` include all nested prefabs.
        std::size_t totalNodeCount = 1;
        std::size_t nestingDepth = 0;
        bool isBeingMeasured = false;
        std::string loadError;
        std::size_t fileSize = 0;
        std::shared_ptr<const Document> document;
    };

    const std::filesystem::path& getCachedRealPath(const std::filesystem::path& path);
    Entry& loadEntry(const std::filesystem::path& path);
    void measureEntry(const std::filesystem::path& path, Entry& entry, std::size_t depth);
    std::unique_ptr<Document> buildDocument(const std::filesystem::path& path, Entry& entry);
    void recordLoadError(Entry& entry, const FileError& error);

    ScanFunction scanFile_;
    std::shared_ptr<Warnings> warnings_;
    std::map<std::filesystem::path, std::filesystem::path> realPaths_;
    std::map<std::filesystem::path, Entry> entries_;
    std::size_t libraryNodeCount_ = 0;
};

/// Returns false only if every prefab of `document` was loaded and is unchanged on disk.
bool prefabsMayHaveChanged(const Document& document);

} // namespace easel
