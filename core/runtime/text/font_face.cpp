#include "runtime/text/font_face.h"

#include <cmath>
#include <cstring>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <hb-ft.h>

namespace easel {
namespace {

FT_Pos toFixed(float pixels) { return std::lround(pixels * 64); }
float fromFixed(FT_Pos fixed) { return static_cast<float>(fixed) / 64; }

void dilateGlyph(FT_Library library, FT_Glyph& glyph, float distance) {
    const FT_Pos fixedDistance = toFixed(distance);
    if (fixedDistance > 0) {
        // A stroker produces round corners, as a distance field does; emboldening would produce sharp miters.
        FT_Stroker stroker = nullptr;
        if (FT_Stroker_New(library, &stroker) == 0) {
            FT_Stroker_Set(stroker, fixedDistance, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
            FT_Glyph_StrokeBorder(&glyph, stroker, 0, 1);
            FT_Stroker_Done(stroker);
        }
    } else if (fixedDistance < 0) {
        FT_Outline& outline = reinterpret_cast<FT_OutlineGlyph>(glyph)->outline;
        FT_Outline_Embolden(&outline, 2 * fixedDistance);
        FT_Outline_Translate(&outline, -fixedDistance, -fixedDistance);
    }
}

/// Applies a box blur to each row and transposes the result, so two calls blur both axes.
void blurAndTranspose(GlyphBitmap& bitmap, int radius) {
    const int width = bitmap.width + 2 * radius;
    std::vector<std::uint8_t> result(static_cast<std::size_t>(width) * static_cast<std::size_t>(bitmap.height));
    for (std::ptrdiff_t y = 0; y < bitmap.height; ++y) {
        const std::uint8_t* row = bitmap.coverage.data() + y * bitmap.width;
        int sum = 0;
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            const std::ptrdiff_t outgoingIndex = x - 2 * std::ptrdiff_t{radius} - 1;
            sum += (x < bitmap.width ? row[x] : 0) - (outgoingIndex >= 0 ? row[outgoingIndex] : 0);
            result[static_cast<std::size_t>(x * bitmap.height + y)] = static_cast<std::uint8_t>(sum / (2 * radius + 1));
        }
    }
    bitmap.coverage = std::move(result);
    bitmap.width = std::exchange(bitmap.height, width);
}

} // namespace

FontFace::FontFace(FT_Face face, FontData data) : face_(face), data_(std::move(data)) {}

FontFace::~FontFace() {
    hb_font_destroy(harfBuzzFont_);
    FT_Done_Face(face_);
}

std::unique_ptr<FontFace> FontFace::adoptFace(FT_Face face, FontData data) {
    std::unique_ptr<FontFace> fontFace{new FontFace{face, std::move(data)}};
    return FT_IS_SCALABLE(face) && face->units_per_EM > 0 ? std::move(fontFace) : nullptr;
}

std::unique_ptr<FontFace> FontFace::fromData(FT_Library library, FontData data) {
    FT_Face face = nullptr;
    const auto* bytes = reinterpret_cast<const FT_Byte*>(data->data());
    if (FT_New_Memory_Face(library, bytes, static_cast<FT_Long>(data->size()), 0, &face) != 0) {
        return nullptr;
    }
    return adoptFace(face, std::move(data));
}

std::unique_ptr<FontFace> FontFace::fromFile(FT_Library library, const std::string& path, int index) {
    FT_Face face = nullptr;
    return FT_New_Face(library, path.c_str(), index, &face) == 0 ? adoptFace(face, nullptr) : nullptr;
}

bool FontFace::isBold() const { return (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0; }
bool FontFace::isItalic() const { return (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0; }
float FontFace::getUnitsPerEm() const { return face_->units_per_EM; }
float FontFace::getAscent() const { return static_cast<float>(face_->ascender) / getUnitsPerEm(); }
float FontFace::getDescent() const { return static_cast<float>(-face_->descender) / getUnitsPerEm(); }
float FontFace::getLineHeight() const { return static_cast<float>(face_->height) / getUnitsPerEm(); }

void FontFace::setPixelSize(float size) {
    if (std::exchange(pixelSize_, size) != size) {
        FT_Set_Char_Size(face_, 0, toFixed(size), 72, 72);
    }
}

std::uint32_t FontFace::getGlyphIndex(char32_t character) {
    const auto [entry, isNew] = glyphIndexCache_.try_emplace(character);
    if (isNew) {
        entry->second = FT_Get_Char_Index(face_, character);
    }
    return entry->second;
}

float FontFace::getAdvance(std::uint32_t glyph) {
    const auto [entry, isNew] = advanceCache_.try_emplace(glyph);
    if (isNew && FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) == 0) {
        entry->second = static_cast<float>(face_->glyph->advance.x) / getUnitsPerEm();
    }
    return entry->second;
}

float FontFace::getHintedAdvance(std::uint32_t glyph, int pixelSize) {
    const auto [entry, isNew] =
        advanceCache_.try_emplace(FontTable::makePairKey(static_cast<std::uint32_t>(pixelSize), glyph));
    if (isNew) {
        setPixelSize(static_cast<float>(pixelSize));
        if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_BITMAP) == 0) {
            entry->second = std::round(fromFixed(face_->glyph->advance.x));
        }
    }
    return entry->second;
}

float FontFace::getKerning(std::uint32_t left, std::uint32_t right) const {
    FT_Vector kerningVector{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &kerningVector);
    return static_cast<float>(kerningVector.x) / getUnitsPerEm();
}

float FontFace::getHintedKerning(std::uint32_t left, std::uint32_t right, int pixelSize) {
    if (getKerning(left, right) == 0) {
        return 0;
    }
    setPixelSize(static_cast<float>(pixelSize));
    FT_Vector kerningVector{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_DEFAULT, &kerningVector);
    return fromFixed(kerningVector.x);
}

GlyphBitmap FontFace::rasterize(const GlyphRasterParameters& rasterParameters) {
    setPixelSize(rasterParameters.pixelSize);
    FT_Glyph glyph = nullptr;
    if (FT_Load_Glyph(face_, rasterParameters.glyph,
                      FT_LOAD_NO_BITMAP | (rasterParameters.hinted ? 0 : FT_LOAD_NO_HINTING)) != 0 ||
        face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE || FT_Get_Glyph(face_->glyph, &glyph) != 0) {
        return {};
    }
    dilateGlyph(face_->glyph->library, glyph, rasterParameters.dilation);

    GlyphBitmap result;
    if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
        const auto* bitmapGlyph = reinterpret_cast<FT_BitmapGlyph>(glyph);
        const FT_Bitmap& bitmap = bitmapGlyph->bitmap;
        result = {
            bitmapGlyph->left, bitmapGlyph->top, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), {}};
        for (std::ptrdiff_t row = 0; row < result.height; ++row) {
            const std::uint8_t* rowStart = bitmap.buffer + row * bitmap.pitch;
            result.coverage.insert(result.coverage.end(), rowStart, rowStart + bitmap.width);
        }
    }
    FT_Done_Glyph(glyph);

    if (const int radius = static_cast<int>(std::lround(rasterParameters.blur / 2));
        radius > 0 && !result.coverage.empty()) {
        blurAndTranspose(result, radius);
        blurAndTranspose(result, radius);
        result.left -= radius;
        result.top += radius;
    }
    return result;
}

hb_font_t* FontFace::getHarfBuzzFont() {
    if (harfBuzzFont_ == nullptr) {
        hb_face_t* face = hb_ft_face_create_referenced(face_);
        harfBuzzFont_ = hb_font_create(face);
        hb_face_destroy(face);
    }
    return harfBuzzFont_;
}

bool isReadableFont(const FontData& data) {
    FT_Library library = nullptr;
    const bool isReadable = FT_Init_FreeType(&library) == 0 && FontFace::fromData(library, data) != nullptr;
    FT_Done_FreeType(library);
    return isReadable;
}

} // namespace easel
