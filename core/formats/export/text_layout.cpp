#include "formats/export/text_layout.h"

#include "base/translation.h"
#include "runtime/input/input_field.h"
#include "runtime/text/segmentation.h"

namespace easel {
namespace {

bool isExportableGlyph(const ShapedText& text, const Glyph& glyph) {
    const SizedStyle& sizedStyle = text.styles[glyph.style];
    const TextStyle& style = sizedStyle.style;
    return sizedStyle.font == text.typeface.font && text.fit.widthScale == 1 && !text.hasColorGlyphs &&
           !style.position && style.advance == TextLength{} && style.leftMargin == TextLength{} &&
           style.rightMargin == TextLength{} && style.rotation == 0 && style.gradient == nullptr &&
           !text.typeface.isRightToLeft;
}

bool haveSameLineBreaks(std::span<const Line> lhs, std::span<const Line> rhs) {
    return std::ranges::equal(lhs, rhs, {}, &Line::end, &Line::end);
}

} // namespace

float TextLayout::getVerticalAlignment() const {
    if (appearance.verticalAnchor == VerticalAnchor::Top) {
        return 0;
    }
    return appearance.verticalAnchor == VerticalAnchor::Bottom ? 1 : 0.5F;
}

float TextLayout::computeLineHeight() const {
    if (lines.size() > 1) {
        return lines[1].baseline - lines[0].baseline;
    }
    return (getBaseStyle().ascent + getBaseStyle().descent + getBaseStyle().lineGap) *
               shapedText.typeface.lineSpacingFactor +
           shapedText.typeface.lineSpacing * shapedText.fontSize / 100;
}

std::pair<std::size_t, std::size_t> TextLayout::getCharacterRange(const Line& line) const {
    const auto getCharacterIndex = [this](std::size_t glyphIndex) {
        return glyphIndex < shapedText.glyphs.size()
                   ? std::min<std::size_t>(shapedText.glyphs[glyphIndex].characterIndex, visibleEnd)
                   : visibleEnd;
    };
    return {getCharacterIndex(line.begin), getCharacterIndex(line.end)};
}

Vec4 TextLayout::computeColor(const TextStyle& style) const {
    Vec4 color =
        appearance.color *
        (appearance.gradient[0] + appearance.gradient[1] + appearance.gradient[2] + appearance.gradient[3]) / 4.0F;
    if (style.color) {
        color = {Vec3{*style.color}, isLegacy() ? style.color->a : std::min(style.color->a, color.a)};
    }
    color.a = std::min(color.a, style.alpha.value_or(1));
    return appearance.material != nullptr ? color * appearance.material->faceColor : color;
}

TextLayout layOutText(ExportLayout& layout, TextGraphic& graphic) {
    const NodeId node = graphic.node();
    const TextGraphic::Settings settings = graphic.getComponentSettings();
    const std::string& content = graphic.content();
    const Vec4 margins = settings.margins;
    TextLayout text{.appearance = settings.appearance,
                    .margins = {margins.x, margins.w, margins.z, margins.y},
                    .wraps = settings.wraps};
    text.appearance.box = layout.scene().rect(node).inset(margins);
    text.styledText = parseText(settings.expandsEscapes ? expandEscapes(content) : content, settings.style,
                                settings.typeface.dialect, settings.richText, settings.typeface.context);
    text.shapedText = shapeText(text.styledText, settings.typeface, graphic.computeFit(), layout.scene().textSystem());

    const Vec2 availableSize = text.appearance.box.size();
    breakLines(text.shapedText, text.wraps ? availableSize.x : kUnlimitedWidth, text.lines, availableSize.x);
    // A box that is sized to its text never wraps it differently; its width varies only by glyph rounding to pixels.
    const bool isSizedToText =
        text.lines.size() == 1 && isNear(availableSize.x, graphic.computePreferredWidth() - margins.x - margins.z);
    const Vec2 widthRange = layout.computeLengthRange(node, AxisX) - margins.x - margins.z;
    for (const float width : {widthRange.x, widthRange.y}) {
        std::vector<Line> otherLines;
        breakLines(text.shapedText, text.wraps && !isSizedToText ? width : kUnlimitedWidth, otherLines);
        text.hasVariableLineBreaks = text.hasVariableLineBreaks || !haveSameLineBreaks(text.lines, otherLines);
    }

    const TextGraphic::FitResult fit = graphic.measureFit();
    text.visibleEnd = text.styledText.characters.size() -
                      std::min(text.styledText.characters.size(), toUtf32(fit.truncatedText).size());
    text.isTruncated = !fit.truncatedText.empty();
    text.showsEllipsis = fit.showsEllipsis;
    if (settings.overflow != TextGraphic::Overflow::Show) {
        std::erase_if(text.lines, [&](const Line& line) {
            return !fitsWithinLimit(line.getBottom(), availableSize.y) ||
                   (text.isTruncated && line.begin > 0 && text.getCharacterRange(line).first >= text.visibleEnd);
        });
    }
    if (text.isTruncated) {
        layout.addNote(node, ExportNote::Kind::Omitted,
                       Core::tr("The part of the text that does not fit is not exported."));
    }
    if (std::ranges::any_of(text.shapedText.glyphs, [&](const Glyph& glyph) {
            return !isExportableGlyph(text.shapedText, glyph);
        })) {
        layout.reportApproximated(
            node,
            Core::tr("The text is exported without its sprites, fallback fonts, narrowing and positioning tags."));
    }
    if (settings.fitRange && !layout.hasConstantSize(node)) {
        layout.reportApproximated(node, Core::tr("The font size is the one that fits at the export size."));
    }
    if (std::ranges::count(text.appearance.gradient, text.appearance.gradient[0]) != 4) {
        layout.reportApproximated(node, Core::tr("The gradient is replaced by its average color."));
    }
    return text;
}

bool isPasswordField(const InputField& field) {
    using Content = InputField::Content;
    return field.contentType == Content::Password || field.contentType == Content::Pin ||
           (field.contentType == Content::Custom && field.inputType == InputField::InputType::Password);
}

} // namespace easel
