#pragma once

#include <functional>
#include <map>

#include "formats/unity/unity_file.h"
#include "runtime/graphics/texture.h"
#include "runtime/text/font.h"
#include "runtime/text/text_resources.h"

namespace easel::unity {

inline constexpr ObjectId kTextureId = 2800000;
inline constexpr ObjectId kSingleSpriteId = 21300000;
inline constexpr ObjectId kFontFileId = 12800000;
inline constexpr ObjectId kMaterialFileId = 2100000;
inline constexpr ObjectId kScriptableObjectId = 11400000;

struct ImportedImage {
    std::shared_ptr<const Texture> texture;
    /// The sprites, keyed by every id that the .meta file assigns, including superseded ids. Empty if `isSprite` is
    /// false.
    std::map<ObjectId, std::shared_ptr<Sprite>> sprites;
    /// Maps each sprite name to the id that Unity currently assigns to it.
    std::map<std::string, ObjectId> currentIds;
    /// False if the image's Texture Type is not Sprite.
    bool isSprite = true;
};

// The import functions throw FileError.

/// Imports an image and slices it into sprites as its .meta file specifies. The sprites of a sheet are named
/// `name#entry`.
ImportedImage importImage(const std::filesystem::path& path, const std::string& name,
                          std::shared_ptr<Warnings> warnings);

/// The GUIDs of Unity's built-in resources start with this.
inline constexpr std::string_view kBuiltInGuidPrefix = "0000000000000000";

/// Returns the texture that a reference to another file denotes, or `nullptr` if it cannot be loaded.
using TextureLoader = std::function<std::shared_ptr<const Texture>(const Reference&)>;

struct ImportedFontAsset {
    /// Has all but the name and the font file.
    Font font;
    /// The GUID of the font file that the asset was generated from.
    std::string sourceGuid;
    float pointSize = 0;
    /// The id of the default material, which is stored in the same file; 0 if there is none.
    ObjectId materialId = 0;
};

/// Returns true if the `.asset` file at `path` is a TextMeshPro font asset. Does not throw.
bool isFontAssetFile(const std::filesystem::path& path);

/// Imports a TextMeshPro font asset.
ImportedFontAsset importFontAsset(const UnityFile& file, const TextureLoader& loadTexture = {});

/// Imports the glyphs of a `.fontsettings` file, which are in `texture`.
Font importBitmapFont(Yaml font, const std::shared_ptr<const Texture>& texture);

/// Imports a TextMeshPro sprite asset, whose sprites are in `texture`.
SpriteTable importSpriteTable(Yaml asset, const std::shared_ptr<const Texture>& texture);

/// Returns the GUID of each reference in `list`.
std::vector<std::string> readGuidList(Yaml list);

/// Imports a TextMeshPro material whose font asset is sampled at `pointSize`.
std::shared_ptr<MaterialAsset> importMaterial(Yaml material, float pointSize);

/// Sets the Texture Type in the image's .meta file to Sprite. Throws FileError.
void writeSpriteImportType(const std::filesystem::path& imagePath);

/// Writes `border` to the image's .meta file, for the sprite sheet entry `entryName`, or for the entire image if that
/// is empty. Throws FileError.
void writeSpriteBorder(const std::filesystem::path& imagePath, const std::string& entryName, Vec4 border);

} // namespace easel::unity
