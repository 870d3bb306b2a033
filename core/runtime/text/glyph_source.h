#pragma once

#include <cstdint>
#include <vector>

namespace easel {

/// The parameters for rasterizing one glyph.
struct GlyphRasterParameters {
    std::uint32_t glyph = 0;
    float pixelSize = 0;
    /// `dilation` is the outward offset of the outline and `blur` is the width of the edge falloff, both in pixels.
    float dilation = 0;
    float blur = 0;
    bool hinted = false;

    bool operator==(const GlyphRasterParameters&) const = default;
};

struct GlyphBitmap {
    /// The offset of the top-left corner from the pen position, in pixels; x increases rightward and y upward.
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
    /// Three bytes for each pixel, or empty for a white glyph.
    std::vector<std::uint8_t> colors;
};

class GlyphSource {
public:
    virtual ~GlyphSource() = default;
    virtual GlyphBitmap rasterize(const GlyphRasterParameters& rasterParameters) = 0;
};

} // namespace easel
