#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "base/errors.h"
#include "runtime/scene/property.h"

namespace easel {

class TextResources;

/// Loads the sprites, textures, fonts and materials that a document can reference.
///
/// An asset is immutable, because snapshots and decoding threads share it. An `AssetPtr` therefore acts as a stable
/// handle: after a reload, `getCurrentVersion` maps it to the asset that replaces it.
class AssetProvider {
public:
    virtual ~AssetProvider() = default;

    /// Returns the asset whose `Asset::name` is `name`. Throws `EditError` if there is none.
    virtual AssetPtr findAsset(ValueKind kind, std::string_view name) = 0;
    /// Returns the base directory of relative asset names.
    virtual std::filesystem::path getAssetDirectory() const = 0;
    /// Returns true if `getAssetDirectory` is the root of a Unity project, which must contain every asset.
    virtual bool isProjectBased() const { return false; }
    /// Returns true if each document stores its own image import settings. The images of an instance then use the
    /// settings of its prefab.
    virtual bool storesImportSettings() const { return false; }
    /// Returns the other files that were read or searched for: prefabs, images, fonts and their import settings.
    virtual std::set<std::filesystem::path> getDependencies() const { return {}; }

    /// Returns this document's equivalent of `asset`, which `origin` loaded. Throws `EditError` if this file cannot
    /// reference it.
    virtual AssetPtr importAsset(ValueKind kind, const AssetPtr& asset, const AssetProvider& /*origin*/) {
        return findAsset(kind, asset->name);
    }
    /// Returns the names that `findAsset` accepts for the sprites in `imagePath`. Throws `EditError` on failure.
    virtual std::vector<std::string> listSpriteNames(const std::filesystem::path& imagePath) {
        return {imagePath.string()};
    }
    /// Checks that `property` can be saved with `asset`.
    virtual ValidationResult validateAssign(const Property& /*property*/, const AssetPtr& /*asset*/) const {
        return {};
    }
    /// Returns the material that a text must use with `font`: `currentMaterial` if it was created for `font`, otherwise
    /// the font's default material.
    virtual AssetPtr findFontMaterial(const AssetPtr& /*font*/, const AssetPtr& currentMaterial) {
        return currentMaterial;
    }

    /// Sets the `border` import setting. In a Unity project, the .meta file is written immediately. Throws `EditError`
    /// on failure. Only `Command::setSpriteBorder` calls it.
    virtual void setSpriteBorder(const std::string& spriteName, Vec4 border) = 0;
    /// Reloads the image at `path`, or the one whose import settings `path` contains. Returns false, and changes
    /// nothing, if it is not a loaded image or if a reference to it could now resolve differently. The document must
    /// then be parsed again.
    virtual bool reloadImage(const std::filesystem::path& /*path*/) { return false; }
    /// Returns the fallback fonts, inline sprites and styles that texts can use, or `nullptr` if there are none.
    virtual std::shared_ptr<const TextResources> getTextResources() const { return nullptr; }

    /// Returns the asset that replaces the non-null `asset`, or `asset` itself if it is current.
    virtual AssetPtr getCurrentVersion(ValueKind /*kind*/, const AssetPtr& asset) { return asset; }
};

} // namespace easel
