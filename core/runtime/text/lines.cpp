#include "runtime/text/lines.h"

namespace easel {
namespace {

/// Returns an empty line at glyph index `begin`, with the margins and indents of that glyph.
Line startLine(const ShapedText& text, std::size_t begin, bool startsParagraph, float boxWidth) {
    Line line{.begin = begin, .end = begin};
    if (begin < text.glyphs.size()) {
        const TextStyle& style = text.styles[text.glyphs[begin].style].style;
        const auto toUnits = [&](const TextLength& length) { return length.toUnits(text.fontSize, boxWidth); };
        line.leftInset = std::max(0.0F, toUnits(style.leftMargin));
        line.rightInset = std::max({0.0F, toUnits(style.rightMargin),
                                    style.maxLineWidth ? boxWidth - line.leftInset - toUnits(*style.maxLineWidth) : 0});
        line.indent = line.leftInset + toUnits(style.indent) + (startsParagraph ? toUnits(style.lineIndent) : 0);
    }
    return line;
}

/// Extends `line` as far as it fits in `width`.
void findLineBreak(const ShapedText& text, Line& line, float width, float boxWidth) {
    const std::vector<Glyph>& glyphs = text.glyphs;
    std::size_t lastBreak = line.begin;
    float penX = line.indent;
    for (; line.end < glyphs.size(); ++line.end) {
        const Glyph& glyph = glyphs[line.end];
        if (glyph.isNewline) {
            ++line.end;
            break;
        }
        penX = getGlyphPosition(text, line, glyph, penX, boxWidth);
        if (!glyph.isSpace && !glyph.continuesCluster && line.end > line.begin &&
            !fitsWithinLimit(penX + glyph.advance, width)) {
            line.splitsWord = lastBreak == line.begin;
            line.end = line.splitsWord ? line.end : lastBreak;
            return;
        }
        penX += glyph.advance + glyph.gap;
        lastBreak = glyph.mayBreakAfter ? line.end + 1 : lastBreak;
    }
    line.endsParagraph = true;
}

/// Computes the widths, ascent and descent of `line`, and returns the line gap below it.
float measureLine(const ShapedText& text, Line& line, float boxWidth) {
    const SizedStyle* tallestStyle = line.begin == line.end ? &text.styles.front() : nullptr;
    line.visibleEnd = line.begin;
    float penX = line.indent;
    for (std::size_t i = line.begin; i < line.end; ++i) {
        const Glyph& glyph = text.glyphs[i];
        const SizedStyle& style = text.styles[glyph.style];
        if (tallestStyle == nullptr || (style.ascent > tallestStyle->ascent && !glyph.isNewline)) {
            tallestStyle = &style;
        }
        line.descent = glyph.isNewline ? line.descent : std::max(line.descent, style.descent);
        penX = getGlyphPosition(text, line, glyph, penX, boxWidth);
        line.widthWithSpaces = glyph.isNewline ? line.widthWithSpaces : penX + glyph.advance;
        if (!glyph.isSpace) {
            line.width = penX + glyph.advance;
            line.visibleEnd = i + 1;
        }
        penX += glyph.advance + glyph.gap;
    }
    if (tallestStyle == nullptr) {
        return 0;
    }
    line.ascent = tallestStyle->ascent;
    line.descent = line.descent > 0 ? std::max(line.descent, tallestStyle->descent) : tallestStyle->descent;
    return tallestStyle->lineGap;
}

} // namespace

void breakLines(const ShapedText& text, float width, std::vector<Line>& lines, float boxWidth) {
    const Typeface& typeface = text.typeface;
    const std::size_t glyphCount = text.glyphs.size();
    const bool endsWithEmptyLine = glyphCount == 0 || (text.glyphs.back().isNewline && typeface.keepsLastNewline);
    lines.clear();
    float gapAbove = 0;
    for (std::size_t begin = 0;
         begin < glyphCount || (endsWithEmptyLine && (lines.empty() || lines.back().begin < glyphCount));) {
        Line line = startLine(text, begin, lines.empty() || lines.back().endsParagraph, boxWidth);
        findLineBreak(text, line, width - line.rightInset, boxWidth);
        const float gapBelow = measureLine(text, line, boxWidth);
        line.baseline = line.ascent;
        if (!lines.empty()) {
            const Line& previousLine = lines.back();
            const float spacing = typeface.lineSpacing + (previousLine.endsParagraph ? typeface.paragraphSpacing : 0);
            const float defaultLineHeight =
                (previousLine.descent + gapAbove + line.ascent) * typeface.lineSpacingFactor;
            const std::optional<LineHeight>& lineHeightOverride =
                text.styles[text.glyphs[previousLine.end - 1].style].style.lineHeight;
            line.baseline =
                previousLine.baseline +
                (lineHeightOverride ? lineHeightOverride->multiplier * defaultLineHeight +
                                          lineHeightOverride->length.toUnits(text.fontSize)
                                    : defaultLineHeight) +
                spacing * text.fontSize / 100;
        }
        gapAbove = gapBelow;
        begin = line.end;
        lines.push_back(line);
    }
}

} // namespace easel
