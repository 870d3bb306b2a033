#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace easel {

class Document;

/// Reads and creates the prefabs that a document can instantiate. Each function throws `FileError` or `EditError` on
/// failure.
class PrefabProvider {
public:
    virtual ~PrefabProvider() = default;

    /// Throws if this file could not reference a prefab at `path`, even after `registerPrefab`.
    virtual void checkPrefabPath(const std::filesystem::path& path) = 0;
    /// Parses `text` as a prefab. The result shares this document's assets.
    virtual std::unique_ptr<Document> readPrefab(const std::filesystem::path& path, std::string text) = 0;
    /// Creates an empty prefab in the same serialization format as this file.
    virtual std::unique_ptr<Document> createEmptyPrefab(const std::filesystem::path& path) = 0;
    /// Creates the metadata that other files need to reference the new prefab at `path`.
    virtual void registerPrefab(const std::filesystem::path& /*path*/) {}
};

} // namespace easel
