#include "formats/pack/asset_tables.h"

#include "formats/export/asset_bytes.h"
#include "formats/pack/atlas.h"
#include "runtime/base/index_table.h"
#include "runtime/text/glyph_sheet.h"

namespace easel::pack {
namespace {

using flatbuffers::FlatBufferBuilder;

schema::Floats toSchemaFloats(Vec4 vector) {
    const std::array<float, 4> parts{vector.x, vector.y, vector.z, vector.w};
    return schema::Floats{flatbuffers::span<const float, 4>{parts.data(), parts.size()}};
}

auto writeBytes(FlatBufferBuilder& builder, std::string_view bytes) {
    return builder.CreateVector(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

/// Writes a vector of `writeAsset(asset)` for each of `assets`, which must all be of type `T`.
template <class T, class WriteFunction>
auto writeAssets(FlatBufferBuilder& builder, const std::vector<AssetPtr>& assets, const WriteFunction& writeAsset) {
    std::vector<std::invoke_result_t<WriteFunction, const T&>> tables;
    tables.reserve(assets.size());
    for (const AssetPtr& asset : assets) {
        tables.push_back(writeAsset(static_cast<const T&>(*asset)));
    }
    return builder.CreateVector(tables);
}

flatbuffers::Offset<schema::FontTable> writeFontTable(FlatBufferBuilder& builder, const FontTable& table) {
    std::vector<schema::Character> characters;
    for (const auto& [codePoint, character] : std::map{table.characters.begin(), table.characters.end()}) {
        characters.emplace_back(codePoint, character.glyph, character.advance);
    }
    std::vector<schema::Kerning> kerning;
    for (const auto& [pair, amount] : std::map{table.kerning.begin(), table.kerning.end()}) {
        kerning.emplace_back(pair, amount);
    }
    return schema::CreateFontTableDirect(
        builder, table.scale, table.ascent, table.descent, table.lineHeight, table.capHeight, table.normalSpacing,
        table.boldSpacing, table.boldWeight, table.italicSlant, &characters, &kerning);
}

flatbuffers::Offset<schema::GlyphSheet>
writeGlyphSheet(FlatBufferBuilder& builder, const GlyphSheet& sheet, const std::vector<std::uint32_t>& textureIndices) {
    std::vector<schema::SheetGlyph> glyphs;
    for (const auto& [codePoint, entry] : std::map{sheet.entries.begin(), sheet.entries.end()}) {
        glyphs.emplace_back(codePoint, static_cast<std::uint32_t>(entry.textureIndex),
                            toSchemaFloats({entry.texels.low, entry.texels.high}),
                            toSchemaFloats({entry.quad.low, entry.quad.high}), entry.isTransposed);
    }
    return schema::CreateGlyphSheetDirect(builder, &textureIndices, &glyphs, sheet.distanceRange, sheet.hasColor);
}

flatbuffers::Offset<schema::Material> writeMaterial(FlatBufferBuilder& builder, const MaterialAsset& material) {
    const schema::Floats faceColor = toSchemaFloats(material.faceColor);
    const schema::Floats outlineColor = toSchemaFloats(material.outlineColor);
    const schema::Floats underlayColor = toSchemaFloats(material.underlayColor);
    return schema::CreateMaterial(
        builder, builder.CreateString(material.name), &faceColor, material.dilation, material.dilationPerWeight,
        &outlineColor, material.outlineWidth, &underlayColor, material.underlayOffset.x, material.underlayOffset.y,
        material.underlayDilation, material.underlaySoftness, material.missing);
}

} // namespace

AssetTables::TableVector<schema::Sprite> AssetTables::writeSprites(FlatBufferBuilder& builder) {
    const std::vector<AssetPtr> sprites = assets_[ValueKind::Sprite].collectKeys();
    std::vector<const Sprite*> packableSprites;
    for (const AssetPtr& sprite : sprites) {
        if (!atlasExclusions_.contains(sprite.get())) {
            packableSprites.push_back(static_cast<const Sprite*>(sprite.get()));
        }
    }
    const std::map<const Sprite*, AtlasPlacement> placements = packIntoAtlases(packableSprites);
    return writeAssets<Sprite>(builder, sprites, [&](const Sprite& sprite) {
        const auto [page, offset] =
            placements.contains(&sprite) ? placements.at(&sprite) : AtlasPlacement{sprite.texture};
        const schema::Floats rect = toSchemaFloats({sprite.rect.low + offset, sprite.rect.high + offset});
        const schema::Floats border = toSchemaFloats(sprite.border);
        const schema::Floats sourceBounds = toSchemaFloats({offset, offset + sprite.texture->size()});
        return schema::CreateSprite(builder, builder.CreateString(sprite.name), internAsset(ValueKind::Texture, page),
                                    &rect, &border, sprite.pixelsPerUnit, &sourceBounds, sprite.missing);
    });
}

AssetTables::TableOffsets AssetTables::write(FlatBufferBuilder& builder, const Document& document) {
    TableOffsets offsets;
    offsets.sprites = writeSprites(builder);
    std::map<const GlyphSheet*, flatbuffers::Offset<schema::GlyphSheet>> sheetOffsets{{nullptr, 0}};
    for (const AssetPtr& asset : assets_[ValueKind::Font].collectKeys()) {
        if (const GlyphSheet* sheet = static_cast<const Font&>(*asset).sheet.get(); !sheetOffsets.contains(sheet)) {
            std::vector<std::uint32_t> textureIndices;
            textureIndices.reserve(sheet->textures.size());
            for (const std::shared_ptr<const Texture>& texture : sheet->textures) {
                textureIndices.push_back(internAsset(ValueKind::Texture, texture));
            }
            sheetOffsets[sheet] = writeGlyphSheet(builder, *sheet, textureIndices);
        }
    }
    offsets.textures =
        writeAssets<Texture>(builder, assets_[ValueKind::Texture].collectKeys(), [&](const Texture& texture) {
            const auto image = writeBytes(builder, loadImageBytes(document, texture, {".png", ".jpg"}).bytes);
            return schema::CreateTexture(builder, builder.CreateString(texture.name), texture.width, texture.height,
                                         texture.repeats, texture.smooth, texture.missing, image);
        });
    IndexTable<FontData> fontFileIndices;
    offsets.fonts = writeAssets<Font>(builder, assets_[ValueKind::Font].collectKeys(), [&](const Font& font) {
        const auto table = font.table ? writeFontTable(builder, *font.table) : 0;
        return schema::CreateFont(
            builder, builder.CreateString(font.name), font.data ? fontFileIndices[font.data] + 1 : 0, table,
            font.missing, sheetOffsets.at(font.sheet.get()), font.isStatic, font.bitmapSize, font.isBitmapScalable);
    });
    std::vector<std::uint32_t> faceFileIndices(builtInFaces_.size());
    for (std::size_t style = 0; style < faceFileIndices.size(); ++style) {
        if (builtInFaces_[style]) {
            faceFileIndices[style] =
                fontFileIndices[std::make_shared<const std::string>(
                    loadFontBytes(nullptr, style % 2 != 0, style >= 2).bytes)] +
                1;
        }
    }
    offsets.builtInFaces = builder.CreateVector(faceFileIndices);
    std::vector<flatbuffers::Offset<schema::FontFile>> fileTables;
    for (const FontData& data : fontFileIndices.collectKeys()) {
        fileTables.push_back(schema::CreateFontFile(builder, writeBytes(builder, *data)));
    }
    offsets.fontFiles = builder.CreateVector(fileTables);
    offsets.materials =
        writeAssets<MaterialAsset>(builder, assets_[ValueKind::Material].collectKeys(),
                                   [&](const MaterialAsset& material) { return writeMaterial(builder, material); });
    return offsets;
}

} // namespace easel::pack
