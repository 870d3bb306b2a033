#pragma once

#include "formats/export/asset_bytes.h"
#include "formats/export/asset_file_allocator.h"
#include "formats/export/exporter.h"
#include "formats/unity/project/asset_store.h"

namespace easel::unity {

/// Resolves a document's assets in the destination project, and copies those that the project does not contain.
class AssetExporter {
public:
    AssetExporter(const Document& document, const std::filesystem::path& destination, AssetStore& store,
                  ExportResult& result);

    /// Returns the equivalent of `asset` in `store`. If Unity cannot use the asset, adds a note to the report and
    /// returns the fallback for `property`, which may be `nullptr`.
    AssetPtr exportAsset(DocumentNodeId node, const Property& property, ValueKind kind, const AssetPtr& asset);
    /// Adds the .meta files of the copied assets and of the prefab to the export. Call it after the last `exportAsset`.
    void addMetaFiles();

    /// Returns true if the export may overwrite the file at `path`.
    bool canOverwrite(const std::filesystem::path& path) const;

private:
    /// An image or font file that the export writes.
    struct CopiedAsset {
        std::filesystem::path path;
        std::string guid;
        std::shared_ptr<const Texture> texture;
        std::map<ObjectId, const Sprite*> sprites;
    };
    struct AssetResolution {
        AssetPtr asset;
        std::optional<std::pair<ExportNote::Kind, std::string>> note;
    };

    AssetResolution resolveAsset(ValueKind kind, const AssetPtr& asset);
    /// Returns `nullptr` unless the project contains `file` and Unity has imported it as an asset of `kind`.
    AssetPtr findInProject(ValueKind kind, const std::filesystem::path& file, const Asset& asset);
    AssetPtr findIdenticalAsset(ValueKind kind, const std::filesystem::path& file, const Asset& asset);
    CopiedAsset& getOrCreateCopy(const Asset& fileAsset);
    std::string getOrGenerateGuid(const std::filesystem::path& path);

    const Document& document_;
    std::filesystem::path destination_;

    AssetStore& store_;
    ExportResult& result_;
    AssetFileAllocator allocator_;
    std::map<std::pair<ValueKind, AssetPtr>, AssetResolution> resolutions_;
    std::vector<std::unique_ptr<CopiedAsset>> copies_;
    std::map<const Asset*, CopiedAsset*> copiesByFile_;
    std::optional<std::multimap<std::filesystem::path, std::filesystem::path>> projectFilesByName_;
};

} // namespace easel::unity
