#pragma once

#include <unordered_set>

#include "document/storage/asset_provider.h"
#include "formats/unity/project/importers.h"
#include "formats/unity/project/project_settings.h"

namespace easel::unity {

/// Thrown when an image is requested as a sprite but its Texture Type is not Sprite.
class NotASpriteError : public EditError {
public:
    NotASpriteError(std::filesystem::path imagePath, const std::string& message)
        : EditError(message), path(std::move(imagePath)) {}

    std::filesystem::path path;
};

/// Loads and caches the sprites, textures, fonts and materials of a project.
class AssetStore final : public AssetProvider {
public:
    AssetStore(std::shared_ptr<Project> project, std::shared_ptr<Warnings> warnings);

    Project& project() const { return *project_; }
    Warnings& warnings() const { return *warnings_; }
    const std::shared_ptr<Warnings>& sharedWarnings() const { return warnings_; }

    /// Returns the path of the asset with `guid`, if there is one, and records it as a dependency.
    std::optional<std::filesystem::path> locateDependency(const std::string& guid);
    void addDependency(const std::filesystem::path& asset);
    /// Records `file` as a dependency without its .meta file.
    void watchFile(const std::filesystem::path& file) { dependencies_.insert(file); }
    bool isLinearColorSpace();
    /// Like `resolveReference`, for a material that is a block of `file`.
    AssetPtr resolveEmbeddedMaterial(const UnityFile& file, const Reference& reference);
    std::shared_ptr<const TextResources> getTextResources() const override { return textResources_; }

    /// Returns `nullptr` for a null reference. If the asset cannot be loaded, returns a placeholder and adds a warning.
    AssetPtr resolveReference(ValueKind kind, const Reference& reference);
    /// `name` is an `Asset::name` or an absolute path. Throws EditError.
    AssetPtr findAsset(ValueKind kind, std::string_view name) override;
    std::filesystem::path getAssetDirectory() const override { return project_->root(); }
    bool isProjectBased() const override { return true; }
    std::set<std::filesystem::path> getDependencies() const override { return dependencies_; }
    AssetPtr importAsset(ValueKind kind, const AssetPtr& asset, const AssetProvider& origin) override;
    std::vector<std::string> listSpriteNames(const std::filesystem::path& path) override;
    ValidationResult validateAssign(const Property& property, const AssetPtr& asset) const override;
    AssetPtr findFontMaterial(const AssetPtr& font, const AssetPtr& currentMaterial) override;
    void setSpriteBorder(const std::string& name, Vec4 border) override;
    bool reloadImage(const std::filesystem::path& path) override;
    AssetPtr getCurrentVersion(ValueKind kind, const AssetPtr& asset) override;
    /// Lets the writer reference an asset whose file has not been written yet.
    void registerAsset(const AssetPtr& asset, Reference reference) { references_[asset] = std::move(reference); }
    bool containsAsset(const AssetPtr& asset) const { return references_.contains(asset); }
    /// `asset` must be null, or have been returned by or registered with this store.
    Reference getReference(const AssetPtr& asset) const;

private:
    AssetPtr loadAsset(ValueKind kind, const Reference& reference);
    AssetPtr loadFont(const std::filesystem::path& path);
    AssetPtr loadBitmapFont(const std::filesystem::path& path);
    AssetPtr loadMaterial(const UnityFile& file, ObjectId id);
    /// Returns `nullptr` if the texture cannot be loaded.
    std::shared_ptr<const Texture> findTexture(const Reference& reference);
    ImportedImage importImageWithAtlas(const std::filesystem::path& path);
    const ImportedImage& getImportedImage(const std::filesystem::path& path);
    /// Replaces the cached import of the image at `path`, and marks its previous texture and sprites as stale.
    void replaceImage(const std::filesystem::path& path, ImportedImage image);
    const ImportedFontAsset& getImportedFontAsset(const std::filesystem::path& path);
    Reference findReferenceByName(ValueKind kind, const std::string& name);
    ObjectId findSpriteId(const std::filesystem::path& path, const std::string& spriteName);
    FileError createNotASpriteError(const std::filesystem::path& path) const;

    std::shared_ptr<Project> project_;
    std::shared_ptr<Warnings> warnings_;
    std::optional<SpriteAtlasIndex> atlases_;
    std::optional<bool> isLinearColorSpace_;
    std::shared_ptr<const TextResources> textResources_;
    std::map<std::tuple<ValueKind, ObjectId, std::string>, AssetPtr> assets_;
    std::unordered_map<AssetPtr, Reference> references_;
    /// Assets that have been reloaded. They stay in `references_`, because prefabs and undo commands may contain them.
    std::unordered_set<AssetPtr> staleAssets_;
    std::set<std::filesystem::path> dependencies_;
    std::map<std::filesystem::path, ImportedImage> images_;
    std::map<std::filesystem::path, std::shared_ptr<const ImportedFontAsset>> fontAssets_;
    /// Maps each material to the path of the font asset whose atlas it samples.
    std::map<AssetPtr, std::filesystem::path> fontPathsByMaterial_;
};

} // namespace easel::unity
