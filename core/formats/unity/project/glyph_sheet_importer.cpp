// Imports pre-rendered glyphs: font atlases, bitmap fonts and sprite assets.

#include "formats/unity/project/glyph_sheet_importer.h"

#include <charconv>

namespace easel::unity {
namespace {

/// Returns an alpha-only texture whose pixels are in the text of `block`, or `nullptr` if it has none. The block is not
/// parsed as YAML, because it is nearly all one large scalar.
std::shared_ptr<const Texture> readEmbeddedTexture(const UnityFile& file, const Block& block) {
    const std::string_view text = std::string_view{file.text()}.substr(block.begin, block.end - block.begin);
    const auto findValue = [&](std::string_view key) {
        const std::size_t offset = text.find(key);
        return offset != std::string_view::npos ? text.substr(offset + key.size()) : std::string_view{};
    };
    const auto readInteger = [&](std::string_view key) {
        const std::string_view digits = findValue(key);
        int number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return std::clamp(number, 0, Texture::kMaxDimension);
    };
    auto texture = std::make_shared<Texture>();
    texture->format = Texture::Format::Alpha;
    texture->width = readInteger(" m_Width: ");
    texture->height = readInteger(" m_Height: ");
    const auto rowLength = static_cast<std::size_t>(texture->width);
    const std::size_t texelCount = rowLength * static_cast<std::size_t>(texture->height);
    const std::string_view digits = findValue(" _typelessdata: ").substr(0, 2 * texelCount);
    if (texelCount == 0 || digits.size() != 2 * texelCount || readInteger(" m_TextureFormat: ") != 1) {
        return nullptr;
    }
    texture->pixels = [digits = std::make_shared<const std::string>(digits), rowLength] {
        Texture::Pixels pixels(digits->size() / 2);
        const auto decodeDigit = [](char digit) {
            return (static_cast<unsigned>(digit) & 15U) + (digit > '9' ? 9 : 0);
        };
        const char* pair = digits->data();
        // The bottom row is stored first.
        for (std::size_t rowEnd = pixels.size(); rowEnd > 0; rowEnd -= rowLength) {
            for (std::size_t index = rowEnd - rowLength; index < rowEnd; ++index, pair += 2) {
                pixels[index] = static_cast<std::uint8_t>(16 * decodeDigit(pair[0]) + decodeDigit(pair[1]));
            }
        }
        return pixels;
    };
    return texture;
}

struct GlyphRecord {
    GlyphSheet::Entry entry;
    float advance = 0;
    /// The unscaled height.
    float height = 0;

    /// Returns `entry` with its quad multiplied by `factor`.
    GlyphSheet::Entry getScaledEntry(float factor) const {
        return {entry.textureIndex, entry.texels, {entry.quad.low * factor, entry.quad.high * factor}};
    }
};

GlyphRecord createGlyphRecord(Vec2 corner, Vec2 texelSize, Vec2 bearing, Vec2 size, float advance, float scale) {
    return {{0,
             {corner, corner + texelSize},
             {Vec2{bearing.x, bearing.y - size.y} * scale, Vec2{bearing.x + size.x, bearing.y} * scale}},
            advance * scale,
            size.y};
}

Vec2 readPair(Yaml node, std::string_view first, std::string_view second) {
    return {node[first].toFloat(), node[second].toFloat()};
}

std::unordered_map<std::int64_t, GlyphRecord> readGlyphRecords(Yaml glyphTable) {
    std::unordered_map<std::int64_t, GlyphRecord> records;
    for (const Yaml glyph : glyphTable) {
        const Yaml rect = glyph["m_GlyphRect"];
        const Yaml metrics = glyph["m_Metrics"];
        GlyphRecord& record = records[glyph["m_Index"].toInteger()] = createGlyphRecord(
            readPair(rect, "m_X", "m_Y"), readPair(rect, "m_Width", "m_Height"),
            readPair(metrics, "m_HorizontalBearingX", "m_HorizontalBearingY"), readPair(metrics, "m_Width", "m_Height"),
            metrics["m_HorizontalAdvance"].toFloat(), glyph["m_Scale"].toFloat(1));
        record.entry.textureIndex = static_cast<std::size_t>(glyph["m_AtlasIndex"].toInteger());
    }
    return records;
}

/// Reads a glyph of an asset that predates TextMeshPro 1.4.
GlyphRecord readLegacyGlyphRecord(Yaml glyph) {
    const Vec2 size = readPair(glyph, "width", "height");
    return createGlyphRecord(readPair(glyph, "x", "y"), size, readPair(glyph, "xOffset", "yOffset"), size,
                             glyph["xAdvance"].toFloat(), glyph["scale"].toFloat(1));
}

} // namespace

FontTable readFaceInfo(Yaml faceInfo, float pointSize) {
    return {.scale = faceInfo.findEither("m_Scale", "Scale").toFloat(1),
            .ascent = faceInfo.findEither("m_AscentLine", "Ascender").toFloat() / pointSize,
            .descent = -faceInfo.findEither("m_DescentLine", "Descender").toFloat() / pointSize,
            .lineHeight = faceInfo.findEither("m_LineHeight", "LineHeight").toFloat() / pointSize,
            .capHeight = faceInfo.findEither("m_CapLine", "CapHeight").toFloat() / pointSize,
            .pointSize = pointSize};
}

std::shared_ptr<GlyphSheet>
importFontAtlas(const UnityFile& file, Yaml asset, float pointSize, const TextureLoader& loadTexture) {
    auto sheet = std::make_shared<GlyphSheet>();
    const auto addTexture = [&](Yaml field) {
        const Reference reference = Reference::fromYaml(field);
        const Block* block = reference.guid.empty() ? file.find(reference.fileId) : nullptr;
        if (reference.fileId != 0) {
            sheet->textures.push_back(
                block != nullptr ? readEmbeddedTexture(file, *block)
                                 : (loadTexture && !reference.guid.empty() ? loadTexture(reference) : nullptr));
        }
    };
    for (const Yaml texture : asset["m_AtlasTextures"]) {
        addTexture(texture);
    }
    if (sheet->textures.empty()) {
        addTexture(asset["atlas"]);
    }
    if (sheet->textures.empty() || std::ranges::contains(sheet->textures, nullptr)) {
        return nullptr;
    }
    const std::unordered_map<std::int64_t, GlyphRecord> records = readGlyphRecords(asset["m_GlyphTable"]);
    for (const Yaml character : asset["m_CharacterTable"]) {
        if (const auto record = records.find(character["m_GlyphIndex"].toInteger()); record != records.end()) {
            sheet->entries[static_cast<std::uint32_t>(character["m_Unicode"].toInteger())] =
                record->second.getScaledEntry(character["m_Scale"].toFloat(1) / pointSize);
        }
    }
    for (const Yaml glyph : records.empty() ? asset["m_glyphInfoList"] : Yaml{}) {
        // These glyphs are measured from the top of the atlas.
        GlyphSheet::Entry entry = readLegacyGlyphRecord(glyph).getScaledEntry(1 / pointSize);
        const float atlasHeight = sheet->textures.front()->size().y;
        entry.texels = {{entry.texels.low.x, atlasHeight - entry.texels.high.y},
                        {entry.texels.high.x, atlasHeight - entry.texels.low.y}};
        sheet->entries[static_cast<std::uint32_t>(glyph["id"].toInteger())] = entry;
    }
    return sheet;
}

SpriteTable importSpriteTable(Yaml asset, const std::shared_ptr<const Texture>& texture) {
    const float pointSize = asset.at("m_FaceInfo.m_PointSize").toFloat();
    const auto sheet = std::make_shared<GlyphSheet>(GlyphSheet{.textures = {texture}, .hasColor = true});
    SpriteTable table{.sheet = sheet, .fallbackKeys = readGuidList(asset["fallbackSpriteAssets"])};
    if (pointSize > 0) {
        table.face = readFaceInfo(asset["m_FaceInfo"], pointSize);
    }
    const auto addSprite = [&](Yaml name, Yaml unicode, GlyphRecord record, float scale) {
        const float unitsPerEm = pointSize > 0 ? pointSize : record.height;
        const float factor = unitsPerEm > 0 ? scale / unitsPerEm : 0;
        record.entry.textureIndex = 0;
        sheet->entries[static_cast<std::uint32_t>(table.entries.size())] = record.getScaledEntry(factor);
        table.entries.push_back(
            {std::string{name.text()}, static_cast<char32_t>(unicode.toInteger()), record.advance * factor});
    };
    std::unordered_map<std::int64_t, GlyphRecord> records =
        readGlyphRecords(asset.findEither("m_GlyphTable", "m_SpriteGlyphTable"));
    for (const Yaml character : asset["m_SpriteCharacterTable"]) {
        addSprite(character["m_Name"], character["m_Unicode"], records[character["m_GlyphIndex"].toInteger()],
                  character["m_Scale"].toFloat(1));
    }
    for (const Yaml sprite : table.entries.empty() ? asset["spriteInfoList"] : Yaml{}) {
        addSprite(sprite["name"], sprite["unicode"], readLegacyGlyphRecord(sprite), 1);
    }
    return table;
}

Font importBitmapFont(Yaml font, const std::shared_ptr<const Texture>& texture) {
    Font result;
    result.isStatic = true;
    result.isBitmapScalable = font["m_FontSize"].toFloat() > 0;
    // An unscaled font has no size of its own, so one em is its largest glyph.
    result.bitmapSize = std::max(1.0F, font["m_FontSize"].toFloat());
    for (const Yaml glyph : result.isBitmapScalable ? Yaml{} : font["m_CharacterRects"]) {
        result.bitmapSize = std::max(result.bitmapSize, std::abs(glyph.at("vert.height").toFloat()));
    }
    const float size = result.bitmapSize;
    const float ascent = font["m_Ascent"].toFloat() / size;
    const float lineHeight = font["m_LineSpacing"].toFloat() / size;
    FontTable& table =
        result.table.emplace(FontTable{.ascent = ascent, .descent = lineHeight - ascent, .lineHeight = lineHeight});
    const auto sheet = std::make_shared<GlyphSheet>(GlyphSheet{.textures = {texture}, .hasColor = true});
    for (const Yaml glyph : font["m_CharacterRects"]) {
        const auto character = static_cast<std::uint32_t>(glyph["index"].toInteger()) +
                               static_cast<std::uint32_t>(font["m_AsciiStartOffset"].toInteger());
        const Vec2 uv = readPair(glyph["uv"], "x", "y");
        const Vec2 corner = readPair(glyph["vert"], "x", "y") / size;
        const Vec2 extent = readPair(glyph["vert"], "width", "height") / size;
        table.characters[character] = {character, glyph.findEither("advance", "width").toFloat() / size};
        sheet->entries[character] = {
            0,
            {uv * texture->size(), (uv + readPair(glyph["uv"], "width", "height")) * texture->size()},
            {glm::min(corner, corner + extent), glm::max(corner, corner + extent)},
            glyph["flipped"].toInteger() != 0};
    }
    result.sheet = sheet;
    return result;
}

} // namespace easel::unity
