#pragma once

#include "runtime/text/glyph_sheet.h"
#include "runtime/text/glyph_source.h"

namespace easel {

/// Resamples the glyphs of a GlyphSheet at their displayed size. It decodes each texture on first use.
class SheetRasterizer final : public GlyphSource {
public:
    explicit SheetRasterizer(std::shared_ptr<const GlyphSheet> sheet)
        : sheet_(std::move(sheet)), pixels_(sheet_->textures.size()) {}

    GlyphBitmap rasterize(const GlyphRasterParameters& rasterParameters) override;

private:
    std::shared_ptr<const GlyphSheet> sheet_;
    std::vector<Texture::Pixels> pixels_;
};

} // namespace easel
