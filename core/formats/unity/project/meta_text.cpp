#include "formats/unity/project/meta_text.h"

#include <bit>
#include <format>

#include "base/strings.h"
#include "document/property_path.h"
#include "formats/unity/project/importers.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {
namespace {

using ScalarFieldList = std::initializer_list<std::pair<std::string_view, std::string>>;

void setScalarFields(MutableYamlNode& node, ScalarFieldList fields) {
    for (const auto& [path, text] : fields) {
        node[path].setText(text);
    }
}

template <class Vector>
void setVector(MutableYamlNode& field, Vector vector) {
    field.resetToFlowMapping();
    for (int partIndex = 0; partIndex < Vector::length(); ++partIndex) {
        field[getPartNames(ValueKind::Edges)[static_cast<std::size_t>(partIndex)]].setText(
            formatFloat(vector[partIndex]));
    }
}

MutableYamlNode createImporterNode(const char* name) {
    MutableYamlNode importer{name};
    importer["externalObjects"].resetToFlowMapping();
    return importer;
}

std::string formatMetaFile(const std::string& guid, MutableYamlNode& importer) {
    setScalarFields(importer, {{"userData", ""}, {"assetBundleName", ""}, {"assetBundleVariant", ""}});
    return std::format("fileFormatVersion: 2\nguid: {}\n{}\n", guid, importer.serialize(false));
}

MutableYamlNode createSheetEntry(ObjectId id, const Sprite& sprite) {
    MutableYamlNode entry;
    setScalarFields(
        entry, {{"serializedVersion", "2"},
                {"name", getSheetEntryName(sprite)},
                {"rect.serializedVersion", "2"},
                {"rect.x", formatFloat(sprite.rect.low.x)},
                {"rect.y", formatFloat(sprite.rect.low.y)},
                {"rect.width", formatFloat(sprite.rect.size().x)},
                {"rect.height", formatFloat(sprite.rect.size().y)},
                {"alignment", "0"}});
    setVector(entry["pivot"], Vec2{0.5F});
    setVector(entry["border"], sprite.border);
    setScalarFields(entry,
                    {{"spriteID", std::format("{:016x}0800000000000000", id)}, {"internalID", std::to_string(id)}});
    return entry;
}

} // namespace

std::string getSheetEntryName(const Sprite& sprite) {
    return sprite.name.size() > sprite.texture->name.size()
               ? sprite.name.substr(sprite.texture->name.size() + 1)
               : "whole";
}

std::string formatPrefabMeta(const std::string& guid) {
    MutableYamlNode importer = createImporterNode("PrefabImporter");
    return formatMetaFile(guid, importer);
}

std::string formatFontMeta(const std::string& guid) {
    MutableYamlNode importer = createImporterNode("TrueTypeFontImporter");
    setScalarFields(
        importer,
        {{"serializedVersion", "4"},
         {"fontSize", "16"},
         {"forceTextureCase", "-2"},
         {"characterSpacing", "0"},
         {"characterPadding", "1"},
         {"includeFontData", "1"},
         {"fontRenderingMode", "0"},
         {"ascentCalculationMode", "1"},
         {"useLegacyBoundsCalculation", "0"},
         {"shouldRoundAdvanceValue", "1"}});
    return formatMetaFile(guid, importer);
}

std::string formatImageMeta(const std::string& guid, const Texture& texture,
                            const std::map<ObjectId, const Sprite*>& sprites, const ProjectVersion& version) {
    const bool isSheet = !sprites.empty() && !(sprites.size() == 1 && sprites.contains(kSingleSpriteId));
    const Sprite defaultSprite;
    const Sprite& firstSprite = sprites.empty() ? defaultSprite : *sprites.begin()->second;
    // Unity downscales an image that is larger than `maxTextureSize`.
    const std::string maxTextureSize =
        std::to_string(std::bit_ceil(static_cast<unsigned>(std::max({2048, texture.width, texture.height}))));
    const std::string wrapMode = texture.repeats ? "0" : "1";

    MutableYamlNode importer = createImporterNode("TextureImporter");
    setScalarFields(
        importer,
        {{"serializedVersion", "12"},
         {"mipmaps.enableMipMap", "0"},
         {"mipmaps.sRGBTexture", "1"},
         {"isReadable", "0"},
         {"maxTextureSize", maxTextureSize},
         {"textureSettings.serializedVersion", "2"},
         {"textureSettings.filterMode", texture.smooth ? "1" : "0"},
         {"textureSettings.aniso", "1"},
         {"textureSettings.mipBias", "0"},
         {"textureSettings.wrapU", wrapMode},
         {"textureSettings.wrapV", wrapMode},
         {"textureSettings.wrapW", wrapMode},
         {"nPOTScale", "0"},
         {"spriteMode", isSheet ? "2" : "1"},
         {"spriteExtrude", "1"},
         {"spriteMeshType", "0"},
         {"alignment", "0"}});
    setVector(importer["spritePivot"], Vec2{0.5F});
    importer["spritePixelsToUnits"].setText(formatFloat(firstSprite.pixelsPerUnit));
    setVector(importer["spriteBorder"], isSheet ? Vec4{0} : firstSprite.border);
    setScalarFields(importer,
                    {{"alphaUsage", "1"}, {"alphaIsTransparency", "1"}, {"textureType", "8"}, {"textureShape", "1"}});
    std::vector<MutableYamlNode> platformSettings(1);
    setScalarFields(
        platformSettings.front(),
        {{"serializedVersion", "3"},
         {"buildTarget", "DefaultTexturePlatform"},
         {"maxTextureSize", maxTextureSize},
         {"resizeAlgorithm", "0"},
         {"textureFormat", "-1"},
         {"textureCompression", "1"},
         {"compressionQuality", "50"}});
    importer["platformSettings"].setItems(std::move(platformSettings));

    std::vector<MutableYamlNode> entries;
    MutableYamlNode nameTable{"nameFileIdTable"};
    for (const auto& [id, sprite] : isSheet ? sprites : std::map<ObjectId, const Sprite*>{}) {
        entries.push_back(createSheetEntry(id, *sprite));
        MutableYamlNode nameEntry{getSheetEntryName(*sprite)};
        nameEntry.setText(std::to_string(id));
        nameTable.insertChild(nameTable.children().size(), std::move(nameEntry));
    }
    // Before Unity 2019.1 an entry has no `internalID`, and this table assigns its id.
    if (isSheet && version.isBefore({2019, 1})) {
        MutableYamlNode legacyNameTable{"fileIDToRecycleName"};
        for (const auto& [id, sprite] : sprites) {
            legacyNameTable[std::to_string(id)].setText(getSheetEntryName(*sprite));
        }
        importer.insertChild(0, std::move(legacyNameTable));
    }
    importer["spriteSheet.serializedVersion"].setText("2");
    importer["spriteSheet.sprites"].setItems(std::move(entries));
    if (isSheet) {
        importer["spriteSheet.nameFileIdTable"] = std::move(nameTable);
    }
    return formatMetaFile(guid, importer);
}

} // namespace easel::unity
