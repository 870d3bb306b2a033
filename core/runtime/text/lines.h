#pragma once

#include "runtime/text/shaping.h"

namespace easel {

struct Line {
    /// The glyph index range. Glyphs from `visibleEnd` to `end` are trailing whitespace, which may extend past the
    /// edge.
    std::size_t begin = 0;
    std::size_t visibleEnd = 0;
    std::size_t end = 0;
    /// `width` and `widthWithSpaces` include `indent`.
    float indent = 0;
    /// The distance from the left of the text to the left margin, and from the right margin to the right of the text.
    float leftInset = 0;
    float rightInset = 0;
    float width = 0;
    float widthWithSpaces = 0;
    /// The distance from the top of the text down to the baseline.
    float baseline = 0;
    float ascent = 0;
    float descent = 0;
    bool endsParagraph = false;
    /// True if the line ends inside a word that is too long for one line.
    bool splitsWord = false;

    float getBottom() const { return baseline + descent; }
};

inline constexpr float kUnlimitedWidth = std::numeric_limits<float>::infinity();

/// Returns true if `length` is at most `limit`, with a tolerance for rounding error.
inline bool fitsWithinLimit(float length, float limit) { return length <= limit + 0.002F + 1e-6F * limit; }

/// Returns the position of `glyph` in `line` if the pen is at `penX`. They differ after a `<pos>` tag.
inline float getGlyphPosition(const ShapedText& text, const Line& line, const Glyph& glyph, float penX,
                              float boxWidth) {
    const std::optional<TextLength>& position = text.styles[glyph.style].style.position;
    return position ? line.leftInset + position->toUnits(text.fontSize, boxWidth) : penX;
}

/// Wraps `text` to `width` and overwrites `lines` with the result, which has at least one line. Percentages in tags
/// refer to `boxWidth`.
void breakLines(const ShapedText& text, float width, std::vector<Line>& lines, float boxWidth = 0);

} // namespace easel
