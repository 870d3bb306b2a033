#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/text/font.h"
#include "runtime/text/glyph_source.h"

// NOLINTBEGIN(readability-identifier-naming): the libraries' own names
struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;
// NOLINTEND(readability-identifier-naming)

namespace easel {

/// A loaded font file. Lengths are in ems unless documented as pixels.
class FontFace final : public GlyphSource {
public:
    /// Returns `nullptr` if FreeType cannot load `data` as a scalable font.
    static std::unique_ptr<FontFace> fromData(FT_LibraryRec_* library, FontData data);
    static std::unique_ptr<FontFace> fromFile(FT_LibraryRec_* library, const std::string& path, int index);
    ~FontFace() override;
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;

    bool isBold() const;
    bool isItalic() const;
    float getAscent() const;
    float getDescent() const;
    float getLineHeight() const;
    float getUnitsPerEm() const;

    /// Returns 0 if the font has no glyph for `character`.
    std::uint32_t getGlyphIndex(char32_t character);
    float getAdvance(std::uint32_t glyph);
    float getKerning(std::uint32_t left, std::uint32_t right) const;
    /// Returns the grid-fitted advance as an integer number of pixels.
    float getHintedAdvance(std::uint32_t glyph, int pixelSize);
    float getHintedKerning(std::uint32_t left, std::uint32_t right, int pixelSize);

    GlyphBitmap rasterize(const GlyphRasterParameters& rasterParameters) override;
    /// Returns the HarfBuzz font, which is scaled to font units.
    hb_font_t* getHarfBuzzFont();

private:
    FontFace(FT_FaceRec_* face, FontData data);
    static std::unique_ptr<FontFace> adoptFace(FT_FaceRec_* face, FontData data);
    void setPixelSize(float size);

    FT_FaceRec_* face_;
    FontData data_;
    hb_font_t* harfBuzzFont_ = nullptr;
    float pixelSize_ = 0;
    std::unordered_map<char32_t, std::uint32_t> glyphIndexCache_;
    /// Keyed by pixel size and glyph index. Pixel size 0 stores the unhinted advance.
    std::unordered_map<std::uint64_t, float> advanceCache_;
};

/// Returns true if FreeType can load `data` as a scalable font.
bool isReadableFont(const FontData& data);

} // namespace easel
