#pragma once

#include <functional>
#include <span>

#include "runtime/text/lines.h"

namespace easel {

enum class Justification : std::uint8_t { None, AllButLastLine, AllLines };
/// The fraction by which TextMeshPro lets a justified line exceed its width. Its spaces are then narrowed.
inline constexpr float kJustifiedOverrun = 0.05F;

enum class VerticalAnchor : std::uint8_t { Top, Middle, Bottom, Baseline, Midline, Capline };

/// The rectangle and alignment used to position lines of text.
struct TextPlacement {
    Box box;
    /// Ranges from 0 (left) to 1 (right).
    float horizontalAlignment = 0;
    Justification justification = Justification::None;
    VerticalAnchor verticalAnchor = VerticalAnchor::Top;
    /// Added to every position to align it with the screen's pixel grid.
    Vec2 offset{0};
    /// If set, the text is translated by this offset, and glyphs outside `box` are not drawn.
    std::optional<Vec2> scroll;
};

struct PlacedGlyph {
    const Glyph& glyph;
    const Line& line;
    /// The position of the glyph's left edge on the baseline.
    Vec2 pen;
    float width;
    /// False for trailing whitespace and for glyphs that are scrolled outside the box.
    bool isVisible;
};

/// Calls `visit` for every glyph of `lines`, from left to right in each line.
void placeGlyphs(const ShapedText& text, std::span<const Line> lines, const TextPlacement& placement,
                 const std::function<void(const PlacedGlyph&)>& visit);

/// Returns the caret position before each character and after the last one, as zero-width boxes.
std::vector<Box> computeCaretPositions(const ShapedText& text, std::span<const Line> lines,
                                       const TextPlacement& placement, std::size_t characterCount);

} // namespace easel
