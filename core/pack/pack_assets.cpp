#include <stb/stb_image.h>

#include "pack/format.h"
#include "pack/pack.h"
#include "runtime/text/glyph_sheet.h"

namespace easel::pack {
namespace {

constexpr int kChannelCount = 4;

float requireFinite(float number) {
    checkIntegrity(std::isfinite(number), "a number of an asset");
    return number;
}

Vec4 toVector(const schema::Floats* floats) {
    const auto& parts = *floats->parts();
    return {requireFinite(parts.Get(0)), requireFinite(parts.Get(1)), requireFinite(parts.Get(2)),
            requireFinite(parts.Get(3))};
}

Box toBox(const schema::Floats* floats) {
    const Vec4 edges = toVector(floats);
    return {{edges.x, edges.y}, {edges.z, edges.w}};
}

template <class T, class StoredAsset>
std::shared_ptr<T> createAsset(const StoredAsset& storedAsset) {
    auto asset = std::make_shared<T>();
    asset->name = storedAsset.name()->str();
    asset->missing = storedAsset.missing();
    return asset;
}

std::shared_ptr<const Texture>
loadTexture(const schema::Texture& storedAsset, const std::shared_ptr<const std::string>& bytes) {
    const auto texture = createAsset<Texture>(storedAsset);
    const std::span<const std::uint8_t> image{storedAsset.image()->data(), storedAsset.image()->size()};
    // Only PNG and JPEG are accepted, because a pack uses no other format and stb_image's other decoders are less well
    // tested.
    const bool isPngOrJpeg = !image.empty() && (image.front() == 0x89 || image.front() == 0xFF);
    checkIntegrity(isPngOrJpeg &&
                       stbi_info_from_memory(image.data(), static_cast<int>(image.size()), &texture->width,
                                             &texture->height, nullptr) != 0 &&
                       texture->width == storedAsset.width() && texture->height == storedAsset.height() &&
                       std::min(texture->width, texture->height) > 0 &&
                       std::max(texture->width, texture->height) <= Texture::kMaxDimension,
                   "an image");
    texture->repeats = storedAsset.repeats();
    texture->smooth = storedAsset.smooth();
    texture->pixels = [bytes, image, expectedSize = glm::ivec2{texture->width, texture->height}] {
        glm::ivec2 size{0};
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decodedPixels{
            stbi_load_from_memory(image.data(), static_cast<int>(image.size()), &size.x, &size.y, nullptr,
                                  kChannelCount),
            &stbi_image_free};
        const auto byteCount =
            static_cast<std::size_t>(expectedSize.x) * static_cast<std::size_t>(expectedSize.y) * kChannelCount;
        return decodedPixels && size == expectedSize
                   ? Texture::Pixels(decodedPixels.get(), decodedPixels.get() + byteCount)
                   : Texture::Pixels(byteCount);
    };
    return texture;
}

FontTable loadFontTable(const schema::FontTable& storedAsset) {
    FontTable table{requireFinite(storedAsset.scale()),        requireFinite(storedAsset.ascent()),
                    requireFinite(storedAsset.descent()),      requireFinite(storedAsset.line_height()),
                    requireFinite(storedAsset.cap_height()),   requireFinite(storedAsset.normal_spacing()),
                    requireFinite(storedAsset.bold_spacing()), requireFinite(storedAsset.bold_weight()),
                    requireFinite(storedAsset.italic_slant())};
    for (const schema::Character* character : *storedAsset.characters()) {
        table.characters[character->code()] = {character->glyph(), requireFinite(character->advance())};
    }
    for (const schema::Kerning* kerning : *storedAsset.kerning()) {
        table.kerning[kerning->pair()] = requireFinite(kerning->amount());
    }
    return table;
}

AssetPtr loadMaterial(const schema::Material& storedAsset) {
    const auto material = createAsset<MaterialAsset>(storedAsset);
    material->faceColor = toVector(storedAsset.face_color());
    material->dilation = requireFinite(storedAsset.dilation());
    material->dilationPerWeight = requireFinite(storedAsset.dilation_per_weight());
    material->outlineColor = toVector(storedAsset.outline_color());
    material->outlineWidth = requireFinite(storedAsset.outline_width());
    material->underlayColor = toVector(storedAsset.underlay_color());
    material->underlayOffset = {requireFinite(storedAsset.underlay_x()), requireFinite(storedAsset.underlay_y())};
    material->underlayDilation = requireFinite(storedAsset.underlay_dilation());
    material->underlaySoftness = requireFinite(storedAsset.underlay_softness());
    return material;
}

std::shared_ptr<const GlyphSheet>
loadGlyphSheet(const schema::GlyphSheet& storedSheet, std::span<const std::shared_ptr<const Texture>> textures) {
    const auto sheet = std::make_shared<GlyphSheet>();
    for (const std::uint32_t index : *storedSheet.textures_1()) {
        checkIntegrity(index != 0 && index < textures.size(), "a font");
        sheet->textures.push_back(textures[index]);
    }
    for (const schema::SheetGlyph* glyph : *storedSheet.glyphs()) {
        sheet->entries[glyph->code()] = {
            glyph->texture(), toBox(&glyph->texels()), toBox(&glyph->quad()), glyph->transposed()};
    }
    sheet->distanceRange = requireFinite(storedSheet.distance_range());
    sheet->hasColor = storedSheet.has_color();
    return sheet;
}

/// FlatBuffers verifies the alignment of a vector's length field, but not that of its elements.
template <class List>
bool isAligned(const List* list) {
    return reinterpret_cast<std::uintptr_t>(list->Data()) % alignof(std::int64_t) == 0 || list->size() == 0;
}

} // namespace

void Pack::loadAssets() {
    checkIntegrity(isAligned(root_->nodes()), "its nodes");
    textures_.resize(1);
    for (const schema::Texture* storedAsset : *root_->textures()) {
        textures_.push_back(loadTexture(*storedAsset, bytes_));
    }
    sprites_.resize(1);
    for (const schema::Sprite* storedAsset : *root_->sprites()) {
        checkIntegrity(storedAsset->texture_1() != 0 && storedAsset->texture_1() < textures_.size(), "a sprite");
        const auto sprite = createAsset<Sprite>(*storedAsset);
        sprite->texture = textures_[storedAsset->texture_1()];
        sprite->rect = toBox(storedAsset->rect());
        sprite->border = toVector(storedAsset->border());
        sprite->pixelsPerUnit = requireFinite(storedAsset->pixels_per_unit());
        sourceBoundsBySprite_[sprite.get()] = toBox(storedAsset->source());
        sprites_.push_back(sprite);
    }
    fontFiles_.resize(1);
    std::size_t fontBytes = 0;
    for (const schema::FontFile* storedAsset : *root_->font_files()) {
        checkIntegrity((fontBytes += storedAsset->bytes()->size()) <= bytes_->size(), "its fonts");
        fontFiles_.push_back(std::make_shared<const std::string>(
            reinterpret_cast<const char*>(storedAsset->bytes()->data()), storedAsset->bytes()->size()));
    }
    fonts_.resize(1);
    for (const schema::Font* storedAsset : *root_->fonts()) {
        checkIntegrity(storedAsset->file_1() < fontFiles_.size() &&
                           (storedAsset->metrics() == nullptr || isAligned(storedAsset->metrics()->kerning())),
                       "a font");
        const auto font = createAsset<Font>(*storedAsset);
        font->data = fontFiles_[storedAsset->file_1()];
        font->table =
            storedAsset->metrics() != nullptr ? std::optional{loadFontTable(*storedAsset->metrics())} : std::nullopt;
        font->sheet = storedAsset->sheet() != nullptr ? loadGlyphSheet(*storedAsset->sheet(), textures_) : nullptr;
        font->isStatic = storedAsset->is_static();
        font->bitmapSize = requireFinite(storedAsset->bitmap_size());
        font->isBitmapScalable = storedAsset->bitmap_scalable();
        fonts_.push_back(font);
    }
    materials_.resize(1);
    for (const schema::Material* storedAsset : *root_->materials()) {
        materials_.push_back(loadMaterial(*storedAsset));
    }
    for (const std::uint32_t file : *root_->built_in_faces_1()) {
        checkIntegrity(file < fontFiles_.size(), "the built-in font");
    }
    for (const schema::Options* list : *root_->options()) {
        for (const schema::Option* option : *list->items()) {
            checkIntegrity(option->sprite_1() < sprites_.size(), "an option");
        }
    }
}

} // namespace easel::pack
