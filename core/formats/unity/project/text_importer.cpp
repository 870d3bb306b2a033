#include <fstream>

#include "base/translation.h"
#include "formats/unity/project/glyph_sheet_importer.h"
#include "formats/unity/project/importers.h"
#include "formats/unity/project/material_importer.h"

namespace easel::unity {
namespace {

void readGlyphTables(Yaml asset, float pointSize, FontTable& table) {
    std::unordered_map<std::int64_t, float> advances;
    for (const Yaml glyph : asset["m_GlyphTable"]) {
        advances[glyph["m_Index"].toInteger()] =
            glyph.at("m_Metrics.m_HorizontalAdvance").toFloat() * glyph["m_Scale"].toFloat(1) / pointSize;
    }
    for (const Yaml character : asset["m_CharacterTable"]) {
        if (const auto advance = advances.find(character["m_GlyphIndex"].toInteger()); advance != advances.end()) {
            table.characters[static_cast<char32_t>(character["m_Unicode"].toInteger())] = {
                static_cast<std::uint32_t>(advance->first), advance->second * character["m_Scale"].toFloat(1)};
        }
    }
    for (const Yaml pair : asset.at("m_FontFeatureTable.m_GlyphPairAdjustmentRecords")) {
        const Yaml firstRecord = pair["m_FirstAdjustmentRecord"];
        const Yaml secondRecord = pair["m_SecondAdjustmentRecord"];
        const auto readGlyphIndex = [](Yaml record) {
            return static_cast<std::uint32_t>(record["m_GlyphIndex"].toInteger());
        };
        const auto readAdvance = [](Yaml record) { return record.at("m_GlyphValueRecord.m_XAdvance").toFloat(); };
        table.kerning.try_emplace(FontTable::makePairKey(readGlyphIndex(firstRecord), readGlyphIndex(secondRecord)),
                                  (readAdvance(firstRecord) + readAdvance(secondRecord)) / pointSize);
    }
}

/// Font assets that predate TextMeshPro 1.4 index glyphs by character code.
void readLegacyGlyphTables(Yaml asset, float pointSize, FontTable& table) {
    for (const Yaml glyph : asset["m_glyphInfoList"]) {
        const auto character = static_cast<std::uint32_t>(glyph["id"].toInteger());
        table.characters[character] = {character, glyph["xAdvance"].toFloat() * glyph["scale"].toFloat(1) / pointSize};
    }
    for (const Yaml pair : asset.at("m_kerningInfo.kerningPairs")) {
        const auto left = static_cast<std::uint32_t>(pair.findEither("m_FirstGlyph", "AscII_Left").toInteger());
        const auto right = static_cast<std::uint32_t>(pair.findEither("m_SecondGlyph", "AscII_Right").toInteger());
        const float offset = pair.at("m_FirstGlyphAdjustments.xAdvance").toFloat(pair["XadvanceOffset"].toFloat());
        table.kerning.try_emplace(FontTable::makePairKey(left, right), offset / pointSize);
    }
}

std::vector<std::array<std::string, 2>> readWeightKeys(Yaml asset) {
    std::vector<std::array<std::string, 2>> keys;
    for (const Yaml weight : asset.findEither("m_FontWeightTable", "fontWeights")) {
        keys.push_back({std::string{weight.at("regularTypeface.guid").text()},
                        std::string{weight.at("italicTypeface.guid").text()}});
    }
    const bool hasTypeface =
        std::ranges::any_of(keys, [](const auto& pair) { return !pair[0].empty() || !pair[1].empty(); });
    return hasTypeface ? keys : std::vector<std::array<std::string, 2>>{};
}

} // namespace

bool isFontAssetFile(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    std::string line(8, '\0');
    if (!file.read(line.data(), std::ssize(line)) || !line.contains("%YAML")) {
        return false;
    }
    // The identifying fields are near the start of the font asset's block, which may follow a material and an atlas.
    constexpr int kMaxLineCount = 2000;
    for (int count = 0; count < kMaxLineCount && std::getline(file, line); ++count) {
        if (line.starts_with("  m_AtlasPopulationMode:") || line.starts_with("  m_fontInfo:") ||
            line.starts_with("  m_SourceFontFileGUID:")) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> readGuidList(Yaml list) {
    std::vector<std::string> guids;
    for (const Yaml reference : list) {
        if (const Yaml guid = reference["guid"]) {
            guids.emplace_back(guid.text());
        }
    }
    return guids;
}

ImportedFontAsset importFontAsset(const UnityFile& file, const TextureLoader& loadTexture) {
    const Block* block = file.find(kScriptableObjectId);
    YamlTree tree;
    const Yaml asset = block != nullptr ? file.parseBlock(*block, tree) : Yaml{};
    const bool isLegacyAsset = asset.at("m_FaceInfo.m_PointSize").toFloat() <= 0;
    const Yaml faceInfo = isLegacyAsset ? asset["m_fontInfo"] : asset["m_FaceInfo"];
    const float pointSize = faceInfo.findEither("m_PointSize", "PointSize").toFloat();
    if (pointSize <= 0) {
        throw FileError(file.path(), 0, Core::tr("this is not a TextMeshPro font asset"),
                        Core::tr("Choose a font asset"));
    }

    ImportedFontAsset result{.sourceGuid = std::string{asset["m_SourceFontFileGUID"].text()}, .pointSize = pointSize};
    for (const char* path : {"m_SourceFontFile.guid", "m_CreationSettings.sourceFontFileGUID"}) {
        result.sourceGuid = result.sourceGuid.empty() ? asset.at(path).text() : result.sourceGuid;
    }
    result.materialId = readFileId(asset.findEither("m_Material", "material"));
    if (const Block* material = file.find(result.materialId); material == nullptr) {
        const auto firstMaterial = std::ranges::find(file.blocks(), ClassId::Material, &Block::classId);
        result.materialId = firstMaterial != file.blocks().end() ? firstMaterial->id : 0;
    }
    Font& font = result.font;
    FontTable& table = font.table.emplace(readFaceInfo(faceInfo, pointSize));
    table.normalSpacing = asset["normalSpacingOffset"].toFloat();
    table.boldSpacing = asset["boldSpacing"].toFloat(table.boldSpacing);
    table.boldWeight = asset["boldStyle"].toFloat(table.boldWeight);
    table.italicSlant = asset["italicStyle"].toFloat(100 * table.italicSlant) / 100;
    (isLegacyAsset ? readLegacyGlyphTables : readGlyphTables)(asset, pointSize, table);
    font.isStatic = asset["m_AtlasPopulationMode"].toInteger(table.characters.empty() ? 1 : 0) == 0;
    font.fallbackKeys = readGuidList(asset.findEither("m_FallbackFontAssetTable", "fallbackFontAssets"));
    font.weightKeys = readWeightKeys(asset);

    YamlTree materialTree;
    const Block* materialBlock = file.find(result.materialId);
    const Yaml material = materialBlock != nullptr ? file.parseBlock(*materialBlock, materialTree) : Yaml{};
    font.material = material ? importMaterial(material, pointSize) : nullptr;
    if (const std::shared_ptr<GlyphSheet> sheet = importFontAtlas(file, asset, pointSize, loadTexture)) {
        constexpr std::int64_t bitmapRenderModeBit = 0x10;
        const float gradientScale =
            findMaterialValue(material, "m_Floats", "_GradientScale").toFloat(asset["m_AtlasPadding"].toFloat() + 1);
        const bool isBitmap = (asset["m_AtlasRenderMode"].toInteger() & bitmapRenderModeBit) != 0 ||
                              (isLegacyAsset && asset["fontAssetType"].toInteger() == 2);
        sheet->distanceRange = isBitmap ? 0 : clampUnordered(gradientScale, 1, 256);
        font.sheet = sheet;
    }
    return result;
}

std::shared_ptr<MaterialAsset> importMaterial(Yaml material, float pointSize) {

    const auto readFloat = [&](std::string_view name, float defaultValue = 0) {
        return findMaterialValue(material, "m_Floats", name).toFloat(defaultValue);
    };
    const auto readColor = [&](std::string_view name, Vec4 defaultValue) {
        const Yaml value = findMaterialValue(material, "m_Colors", name);
        return value ? Vec4{value["r"].toFloat(), value["g"].toFloat(), value["b"].toFloat(), value["a"].toFloat()}
                     : defaultValue;
    };
    const std::set<std::string> keywords = readMaterialKeywords(material);
    // A property value of 1 corresponds to the full range of the distance field.
    const float distanceRange = readFloat("_GradientScale", 10) / pointSize;
    const float faceRange = distanceRange * readFloat("_ScaleRatioA", 1);

    auto result = std::make_shared<MaterialAsset>();
    result->faceColor = readColor("_FaceColor", Vec4{1});
    result->dilation = readFloat("_FaceDilate") * faceRange;
    result->dilationPerWeight = faceRange / 4;
    result->outlineColor = readColor("_OutlineColor", result->outlineColor);
    // With the mobile shader, a material keeps its outline values while the outline is disabled.
    constexpr std::string_view kMobileShaderGuid = "fe393ace9b354375a9cb14cdbbc28be4";
    if (material.at("m_Shader.guid").text() != kMobileShaderGuid || keywords.contains("OUTLINE_ON")) {
        result->outlineWidth = readFloat("_OutlineWidth") * faceRange;
    }
    if (keywords.contains("UNDERLAY_ON")) {
        const float underlayRange = distanceRange * readFloat("_ScaleRatioC", 1);
        result->underlayColor = readColor("_UnderlayColor", {0, 0, 0, 0.5F});
        result->underlayOffset = Vec2{readFloat("_UnderlayOffsetX"), readFloat("_UnderlayOffsetY")} * underlayRange;
        result->underlayDilation = readFloat("_UnderlayDilate") * underlayRange;
        result->underlaySoftness = 2 * readFloat("_UnderlaySoftness") * underlayRange;
    }
    return result;
}

} // namespace easel::unity
