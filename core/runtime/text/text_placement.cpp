#include "runtime/text/text_placement.h"

#include <cmath>

#include "runtime/text/segmentation.h"

namespace easel {
namespace {

float computeTextTop(const ShapedText& text, std::span<const Line> lines, const TextPlacement& placement) {
    const Box& box = placement.box;
    const float firstBaseline = lines.front().baseline;
    const float height = lines.back().getBottom();
    const float capHeight = text.styles.front().capHeight;
    switch (placement.verticalAnchor) {
    case VerticalAnchor::Middle: return box.center().y + height / 2;
    case VerticalAnchor::Bottom: return box.low.y + height;
    case VerticalAnchor::Baseline: return box.center().y + firstBaseline;
    case VerticalAnchor::Midline: return box.center().y + (firstBaseline - capHeight + lines.back().baseline) / 2;
    case VerticalAnchor::Capline: return box.center().y + firstBaseline - capHeight / 2;
    default: return box.high.y;
    }
}

Vec2 computeLineStart(const ShapedText& text, const Line& line, float top, const TextPlacement& placement) {
    const std::optional<float> tagAlignment =
        line.begin < line.end ? text.styles[text.glyphs[line.begin].style].style.alignment : std::nullopt;
    const float remainingWidth = placement.box.size().x - line.rightInset - line.width;
    // Scrolling text that is wider than the box is left-aligned, regardless of its alignment setting.
    Vec2 pen{placement.box.low.x + line.indent +
                 (placement.scroll ? std::max(0.0F, remainingWidth) : remainingWidth) *
                     tagAlignment.value_or(placement.horizontalAlignment),
             top - line.baseline};
    if (text.typeface.dialect == TextDialect::Legacy) {
        // Snap to integer pixels, relative to the pivot.
        const float scale = text.typeface.pixelsPerUnit;
        pen = Vec2{std::round(pen.x * scale), std::round(pen.y * scale)} / scale;
    }
    return pen + placement.offset + placement.scroll.value_or(Vec2{0});
}

/// Returns the extra width added to each space to justify `line`.
float computeSpaceStretch(const Line& line, std::span<const Glyph> visibleGlyphs, const TextPlacement& placement) {
    if (placement.justification == Justification::None ||
        (placement.justification == Justification::AllButLastLine && line.endsParagraph)) {
        return 0;
    }
    const auto spaceCount = std::ranges::count_if(visibleGlyphs, &Glyph::isSpace);
    return spaceCount > 0 ? std::max(-kJustifiedOverrun * placement.box.size().x,
                                     placement.box.size().x - line.rightInset - line.width) /
                                static_cast<float>(spaceCount)
                          : 0;
}

Box createCaretBox(Vec2 pen, const Line& line) { return {pen - Vec2{0, line.descent}, pen + Vec2{0, line.ascent}}; }

} // namespace

void placeGlyphs(const ShapedText& text, std::span<const Line> lines, const TextPlacement& placement,
                 const std::function<void(const PlacedGlyph&)>& visit) {
    const Box visibleBounds = placement.scroll ? placement.box.inset(Vec4{-1}) : Box::infinite();
    for (const Line& line : lines) {
        const auto glyphs = std::span{text.glyphs}.subspan(line.begin, line.end - line.begin);
        const auto visibleGlyphs = glyphs.first(line.visibleEnd - line.begin);
        std::vector<std::int32_t> order;
        if (text.bidirectional) {
            std::vector<std::uint8_t> levels(visibleGlyphs.size());
            std::ranges::transform(visibleGlyphs, levels.begin(), &Glyph::bidiLevel);
            order = computeVisualOrder(levels);
        }
        const float stretch = computeSpaceStretch(line, visibleGlyphs, placement);
        Vec2 pen = computeLineStart(text, line, computeTextTop(text, lines, placement), placement);
        const float lineStart = pen.x - line.indent;
        const bool isLineVisible =
            lines.size() == 1 ||
            (pen.y + line.ascent <= visibleBounds.high.y && pen.y - line.descent >= visibleBounds.low.y);
        for (std::size_t i = 0; i < glyphs.size(); ++i) {
            const Glyph& glyph = glyphs[i < order.size() ? static_cast<std::size_t>(order[i]) : i];
            if (text.styles[glyph.style].style.position) {
                pen.x = lineStart + getGlyphPosition(text, line, glyph, 0, placement.box.size().x);
            }
            const float width = glyph.advance + glyph.gap + (glyph.isSpace ? stretch : 0);
            visit({glyph, line, pen, width,
                   isLineVisible && i < visibleGlyphs.size() && pen.x >= visibleBounds.low.x &&
                       pen.x + glyph.advance <= visibleBounds.high.x});
            pen.x += width;
        }
    }
}

std::vector<Box> computeCaretPositions(const ShapedText& text, std::span<const Line> lines,
                                       const TextPlacement& placement, std::size_t characterCount) {
    std::vector<std::optional<Box>> caretsByCharacter(characterCount + 1);
    placeGlyphs(text, lines, placement, [&](const PlacedGlyph& placedGlyph) {
        const bool rightToLeft = placedGlyph.glyph.bidiLevel % 2 == 1;
        const Vec2 right = placedGlyph.pen + Vec2{placedGlyph.width, 0};
        if (!placedGlyph.glyph.continuesCluster) {
            caretsByCharacter[placedGlyph.glyph.characterIndex] =
                createCaretBox(rightToLeft ? right : placedGlyph.pen, placedGlyph.line);
        }
        if (&placedGlyph.glyph == &text.glyphs.back()) {
            caretsByCharacter.back() = createCaretBox(rightToLeft ? placedGlyph.pen : right, placedGlyph.line);
        }
    });
    if (const Line& lastLine = lines.back(); lastLine.begin == lastLine.end) {
        caretsByCharacter.back() = createCaretBox(
            computeLineStart(text, lastLine, computeTextTop(text, lines, placement), placement), lastLine);
    }
    // Characters that share a glyph share its caret position.
    std::vector<Box> carets;
    carets.reserve(caretsByCharacter.size());
    for (const std::optional<Box>& caret : caretsByCharacter) {
        carets.push_back(caret.value_or(carets.empty() ? Box{} : carets.back()));
    }
    return carets;
}

} // namespace easel
