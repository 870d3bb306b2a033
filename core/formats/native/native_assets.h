#pragma once

#include <map>
#include <set>

#include "base/errors.h"
#include "document/storage/asset_provider.h"
#include "formats/native/json_text.h"
#include "runtime/graphics/texture.h"

namespace easel::native {

/// State that an open document shares with the prefabs that it uses.
struct SharedAssetContext {
    /// The directory of the open document. All asset names, including those of its prefabs, are relative to it.
    std::filesystem::path baseDirectory;
    std::shared_ptr<Warnings> warnings = std::make_shared<Warnings>();
    std::set<std::filesystem::path> dependencies;
};

/// Resolves `name`, a path as written in a file, against `directory`. Backslashes are accepted as separators on every
/// platform.
std::filesystem::path resolveWrittenPath(const std::filesystem::path& directory, std::string name);
/// Converts `name` from a path relative to `sourceDirectory` to one relative to `targetDirectory`.
std::string rebasePath(const std::string& name, const std::filesystem::path& sourceDirectory,
                       const std::filesystem::path& targetDirectory);

/// Loads and caches the files that a `.easel` document references by relative path.
class NativeAssets final : public AssetProvider {
public:
    /// `images` is the document's table of import settings.
    NativeAssets(std::filesystem::path directory, const Json& images,
                 std::shared_ptr<SharedAssetContext> sharedContext);

    /// Returns the asset at `serializedPath`, the path as written in the file. If it cannot be loaded, adds a warning
    /// and returns a placeholder. Throws `std::invalid_argument` for invalid import settings.
    AssetPtr resolve(ValueKind kind, const std::string& serializedPath);
    /// `name` is an `Asset::name` or an absolute path. Throws `EditError` if the asset cannot be loaded.
    AssetPtr findAsset(ValueKind kind, std::string_view name) override;
    std::filesystem::path getAssetDirectory() const override { return sharedContext_->baseDirectory; }
    bool storesImportSettings() const override { return true; }
    std::set<std::filesystem::path> getDependencies() const override { return sharedContext_->dependencies; }
    /// Copies the import settings of `asset`, unless the document already has settings for it or already uses it
    /// without any.
    AssetPtr importAsset(ValueKind kind, const AssetPtr& asset, const AssetProvider& origin) override;
    std::vector<std::string> listSpriteNames(const std::filesystem::path& image) override;
    void setSpriteBorder(const std::string& name, Vec4 border) override;
    bool reloadImage(const std::filesystem::path& path) override;
    AssetPtr getCurrentVersion(ValueKind kind, const AssetPtr& asset) override;

    const std::filesystem::path& directory() const { return directory_; }
    const std::shared_ptr<SharedAssetContext>& sharedContext() const { return sharedContext_; }
    /// Replaces the shared context with a copy. Only `warnings` remains shared.
    void detachSharedContext() { sharedContext_ = std::make_shared<SharedAssetContext>(*sharedContext_); }
    /// Returns the `images` table for a document saved in `directory`. `usedAssets` may include assets from prefabs.
    Json serializeImageSettings(const std::filesystem::path& directory, const std::vector<AssetPtr>& usedAssets) const;

private:
    struct ImageSettings {
        /// The image path as written in the file.
        std::string serializedPath;
        Json values = Json::object();
        std::size_t order = 0;
    };
    using ImageSettingsMap = std::map<std::filesystem::path, ImageSettings>;

    /// The latest content of an image file that was reloaded.
    struct ReloadedImage {
        std::shared_ptr<const Texture> texture;
        /// Maps each asset that a prefab loaded to its copy with this content, and each copy to itself.
        std::map<AssetPtr, AssetPtr> currentVersions;

        /// Returns a copy of the texture or sprite `asset` that has this content and keeps its import settings.
        AssetPtr getCurrentVersion(const AssetPtr& asset);
    };

    /// Removes `asset` from the cache, and marks it as stale.
    void evictAsset(ValueKind kind, const std::string& name);
    AssetPtr load(ValueKind kind, const std::string& name);
    AssetPtr loadSprite(const std::string& name);
    std::shared_ptr<const Texture> getOrLoadTexture(const std::string& imageFile);
    std::string getImageFile(const std::string& spriteName) const;
    const Json& getImageSettings(const std::string& imageFile) const;
    Json& getOrCreateSettings(ImageSettingsMap& settingsMap, const std::string& imageFile) const;
    void recordImportSettings(ImageSettingsMap& settingsMap, const std::string& name, const Asset& asset) const;

    std::filesystem::path directory_;
    std::shared_ptr<SharedAssetContext> sharedContext_;
    ImageSettingsMap imageSettings_;
    std::map<std::pair<ValueKind, std::string>, AssetPtr> assets_;
    std::map<std::string, std::shared_ptr<const Texture>> textures_;
    /// The names of the assets that the document has referenced, excluding those that were only looked up.
    std::set<std::string> usedAssetNames_;
    /// Assets that this object loaded and has since evicted. Prefabs and undo commands may contain them.
    std::set<AssetPtr> staleAssets_;
    std::map<std::filesystem::path, ReloadedImage> reloadedImages_;
};

} // namespace easel::native
