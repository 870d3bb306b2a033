#pragma once

#include "runtime/graphics/vertex_helper.h"
#include "runtime/text/text_placement.h"

namespace easel {

class GlyphAtlas;

/// The placement, color and material parameters of a text mesh.
struct TextAppearance : TextPlacement {
    Vec4 color{1};
    /// Per-corner multipliers of each glyph's color, in the order of `Box::corners`.
    std::array<Vec4, 4> gradient{Vec4{1}, Vec4{1}, Vec4{1}, Vec4{1}};
    const MaterialAsset* material = nullptr;
    /// Device pixels per canvas unit.
    float magnification = 1;
    /// If true, the text is aligned by the bounds of its glyphs instead of by their advances and line heights.
    bool alignsByGeometry = false;
};

void addText(VertexHelper& mesh, const ShapedText& text, std::span<const Line> lines, const TextAppearance& appearance,
             GlyphAtlas& atlas);

} // namespace easel
