#pragma once

#include <unordered_map>

#include "document/document.h"
#include "formats/native/native_assets.h"

namespace easel::native {

/// The keys of a JSON object that this version of Easel does not recognize.
class StoredJson final : public StoredObject {
public:
    explicit StoredJson(Json keys) : keys_(std::move(keys)) {}

    /// Returns null if `keys` is empty.
    static std::shared_ptr<const StoredObject> create(Json keys);
    /// Returns the stored keys of `identity` with its `changes` applied.
    static Json collectKeys(const SerializedIdentity& identity);
    static RawField toField(const std::string& key, const Json& value);
    static Json toJson(const RawField& field);

    std::vector<RawField> getFields(std::span<const RawField> changes, const ObjectType* known) const override;
    ValidationResult validateMerge(std::span<const RawField> changes) const override;
    ValidationResult validateFieldType(const RawField& field, std::string_view text) const override;

private:
    Json keys_;
};

/// The serialized data of an instance that the Document does not represent, preserved for saving.
struct PreservedInstanceData {
    /// The prefab path as written in the file.
    std::string prefabPath;
    /// The remaining JSON of the instance, if its prefab could not be loaded.
    Json unparsedJson = Json::object();
    /// Overrides whose target is missing from the source prefab: those of missing nodes, and those of missing
    /// components keyed by their node's id.
    Json unusedNodeOverrides = Json::object();
    std::map<ObjectId, Json> unusedComponentOverrides;
    /// The property parts that the file overrides, keyed by source object id and property. They remain overrides until
    /// they are edited.
    std::map<std::pair<ObjectId, const Property*>, PartMask> explicitOverrides;
    /// Maps each node whose parent is missing from the source prefab to the parent reference as written in the file.
    std::map<ObjectId, std::string> danglingParents;
};

/// Implements the `.easel` format, and stores the data that must be written back on save.
class NativeStorage final : public DocumentStorage, private PrefabProvider {
public:
    explicit NativeStorage(NativeAssets assetCache) : nativeAssets(std::move(assetCache)) {}

    std::shared_ptr<DocumentStorage> clone() const override;
    TextRope serializeToRope(const Document& document, const std::filesystem::path& destination) const override;
    AssetProvider& assets() override { return nativeAssets; }
    PrefabProvider& prefabs() override { return *this; }

    void checkPrefabPath(const std::filesystem::path& path) override;
    std::unique_ptr<Document> readPrefab(const std::filesystem::path& path, std::string text) override;
    std::unique_ptr<Document> createEmptyPrefab(const std::filesystem::path& path) override;

    NativeAssets nativeAssets;
    Json unknownTopLevelKeys = Json::object();
    Json unknownSettingsKeys = Json::object();
    bool hasCrLf = false;
    std::unordered_map<ObjectId, PreservedInstanceData> preservedInstances;
};

/// Returns the canonical directory that relative paths in the file at `path` are resolved against.
std::filesystem::path getDocumentDirectory(const std::filesystem::path& path);

/// Parses `text` as the `.easel` file at `path`, using `sharedContext` for its assets. Throws `FileError`.
std::unique_ptr<Document> readDocument(const std::filesystem::path& path, std::string text,
                                       const std::shared_ptr<SharedAssetContext>& sharedContext);

} // namespace easel::native
