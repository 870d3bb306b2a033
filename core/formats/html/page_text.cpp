// Converts text to native HTML text that uses the document's fonts and Easel's sizes, spacing and baselines.

#include <format>

#include "base/markup.h"
#include "base/strings.h"
#include "base/translation.h"
#include "formats/export/text_layout.h"
#include "formats/html/page_graphics.h"
#include "runtime/input/input_field.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_system.h"

namespace easel::html {
namespace {

/// Returns `characters` as escaped HTML. Converts line separators to newlines and removes the control characters that a
/// browser would render differently from Easel.
std::string escapeText(std::u32string_view characters) {
    std::u32string sanitizedText;
    for (const char32_t character : characters) {
        if (character == '\v' || character == 0x2028) {
            sanitizedText += U'\n';
        } else if (character >= ' ' || character == '\n' || character == '\t') {
            sanitizedText += character;
        }
    }
    return escapeHtml(toUtf8(sanitizedText));
}

class TextWriter {
public:
    TextWriter(ExportLayout& layout, PageAssets& assets, TextGraphic& graphic)
        : layout_(layout), assets_(assets), node_(graphic.node()), text_(layOutText(layout, graphic)),
          glyphsByStyle_(text_.shapedText.styles.size()) {
        for (const Glyph& glyph : text_.shapedText.glyphs) {
            glyphsByStyle_[glyph.style].push_back(&glyph);
        }
    }

    Style createBoxStyle(Style style) const {
        if (const Vec4 margins = text_.margins; margins != Vec4{0}) {
            style.set("inset", std::format("{} {} {} {}", formatPixels(margins.y), formatPixels(margins.z),
                                           formatPixels(margins.w), formatPixels(margins.x)));
        }
        return style.set("place-content", std::format("{} {}", getAlignmentKeyword(text_.getVerticalAlignment()),
                                                      getAlignmentKeyword(text_.appearance.horizontalAlignment)));
    }

    std::string formatParagraph() {
        if (text_.lines.empty() || text_.styledText.characters.empty()) {
            return {};
        }
        const bool hasUniformLines = hasUniformLineLayout();
        const bool wrapsInBrowser = text_.hasVariableLineBreaks && hasUniformLines && !text_.isTruncated;
        if (text_.hasVariableLineBreaks && !wrapsInBrowser) {
            layout_.reportApproximated(
                node_, Core::tr("The line breaks are fixed at their positions for the export size."));
        }
        Style style = createBlockStyle();
        addBaselineMargins(style);
        std::string content;
        if (wrapsInBrowser || text_.appearance.justification != Justification::None) {
            // The extra half pixel prevents browser rounding from wrapping a line that fits exactly.
            style.set("white-space", "pre-wrap").set("width", "calc(100cqw + .5px)");
            content = formatRuns(0, text_.visibleEnd);
        } else {
            for (const Line& line : text_.lines) {
                content += formatLine(line, hasUniformLines);
            }
        }
        return std::format("<p{}>{}</p>", style.formatAttribute(), content);
    }

    void addSubsetCharacters(std::u32string_view characters) {
        assets_.registerFontFamily(getFontFace(text_.getBaseStyle().style), characters);
    }

    std::string formatInputElement(const InputField& field) {
        std::u32string inputCharacters = toUtf32(field.text) + U"•";
        for (char32_t character = ' '; character <= 0xFF; ++character) {
            inputCharacters += character;
        }
        addSubsetCharacters(inputCharacters);
        const bool isPassword = isPasswordField(field);
        const std::string attributes = std::format(
            R"( placeholder=" " aria-label="{}"{}{}{}{})", escapeHtml(layout_.scene().node(field.node()).name),
            field.characterLimit > 0 ? std::format(R"( maxlength="{}")", field.characterLimit) : "",
            field.readOnly ? " readonly" : "", field.isInteractable() ? "" : " disabled",
            createBlockStyle().formatAttribute());
        if (field.lineType != InputField::LineType::SingleLine && !isPassword) {
            return std::format("<textarea{}>\n{}</textarea>", attributes, escapeHtml(field.text));
        }
        return std::format(R"(<input type="{}" value="{}"{}>)", isPassword ? "password" : "text",
                           escapeHtml(field.text), attributes);
    }

private:
    FontFace& getFontFace(const TextStyle& style) const {
        return layout_.scene().textSystem().getFace(
            text_.shapedText.typeface.font, text_.isLegacy() && style.bold, text_.isLegacy() && style.italic);
    }

    bool hasUniformLineLayout() const {
        const auto hasIrregularSpacing = [this](const Line& upperLine, const Line& lowerLine) {
            return !isNear(lowerLine.baseline - upperLine.baseline, text_.computeLineHeight());
        };
        const auto affectsLineLayout = [](const TextStyle& style) {
            return style.alignment || style.indent != TextLength{};
        };
        return std::ranges::adjacent_find(text_.lines, hasIrregularSpacing) == text_.lines.end() &&
               std::ranges::none_of(text_.styledText.styles, affectsLineLayout);
    }

    Style createBlockStyle() {
        Style style = createRunStyle(0);
        style.set("line-height", formatPixels(std::max(0.0F, text_.computeLineHeight())));
        if (text_.appearance.justification != Justification::None) {
            style.set("text-align", "justify")
                .set("text-align-last", text_.appearance.justification == Justification::AllLines ? "justify" : "auto");
        } else if (text_.appearance.horizontalAlignment > 0) {
            style.set("text-align", getAlignmentKeyword(text_.appearance.horizontalAlignment));
        }
        addShadows(style);
        return style;
    }

    /// Adds margins that make the block's height and first baseline match Easel's layout.
    void addBaselineMargins(Style& style) const {
        const FontFace& face = getFontFace(text_.getBaseStyle().style);
        const float lineHeight = std::max(0.0F, text_.computeLineHeight());
        const float cssAscent = (lineHeight + (face.getAscent() - face.getDescent()) * text_.getBaseStyle().emSize) / 2;
        std::optional<float> baseline;
        placeGlyphs(text_.shapedText, text_.lines, text_.appearance,
                    [&](const PlacedGlyph& placedGlyph) { baseline = baseline.value_or(placedGlyph.pen.y); });
        const float top =
            text_.appearance.box.high.y -
            (text_.appearance.box.size().y - text_.lines.back().getBottom()) * text_.getVerticalAlignment();
        const float firstAscent = top - baseline.value_or(top);
        const float lastDescent = text_.lines.back().descent + text_.lines.front().baseline - firstAscent;
        style.set("margin", std::format("{} 0 {}", formatPixels(firstAscent - cssAscent),
                                        formatPixels(lastDescent - lineHeight + cssAscent)));
    }

    void addShadows(Style& style) const {
        std::vector<std::string> shadows;
        const float alpha = text_.computeColor(text_.getBaseStyle().style).a;
        const auto addShadow = [&](Vec2 offset, float blur, Vec4 color) {
            shadows.push_back(std::format("{} {} {} {}", formatPixels(offset.x), formatPixels(offset.y),
                                          formatPixels(blur), formatCssColor(color * Vec4{1, 1, 1, alpha})));
        };
        for (const Shadow* effect : collectShadowEffects(layout_, node_)) {
            for (const Vec2 offset : computeShadowOffsets(*effect)) {
                addShadow(offset, 0, effect->effectColor);
            }
        }
        if (const MaterialAsset* material = text_.appearance.material;
            material != nullptr && material->underlayColor.a > 0) {
            addShadow(material->underlayOffset * Vec2{1, -1} * text_.getBaseStyle().emSize,
                      material->underlaySoftness * text_.getBaseStyle().emSize, material->underlayColor);
        }
        if (!shadows.empty()) {
            style.set("text-shadow", joinStrings(shadows, ","));
        }
    }

    /// Adds the font for `styleIndex`, with a `letter-spacing` that matches Easel's average advance. Hinting or a font
    /// asset can make that differ from the font file's advance.
    void addFont(std::size_t styleIndex, Style& style) {
        const SizedStyle& sizedStyle = text_.shapedText.styles[styleIndex];
        FontFace& primaryFace = getFontFace(sizedStyle.style);
        std::vector<std::string> families{assets_.registerFontFamily(primaryFace, U" …")};
        float totalExtraAdvance = 0;
        bool requiresShaping = false;
        const std::vector<const Glyph*>& glyphs = glyphsByStyle_[styleIndex];
        for (const Glyph* glyph : glyphs) {
            FontFace& face = glyph->face != nullptr ? *glyph->face : primaryFace;
            const std::size_t end = glyph == &text_.shapedText.glyphs.back() ? text_.styledText.characters.size()
                                                                             : (glyph + 1)->characterIndex;
            const std::u32string_view characters = std::u32string_view{text_.styledText.characters}.substr(
                glyph->characterIndex, end - glyph->characterIndex);
            if (const std::string family = assets_.registerFontFamily(face, characters);
                !std::ranges::contains(families, family)) {
                families.push_back(family);
            }
            const bool usesFaceAdvance = glyph->face != nullptr || characters == U" ";
            totalExtraAdvance +=
                usesFaceAdvance ? glyph->advance + glyph->gap - face.getAdvance(glyph->index) * sizedStyle.emSize : 0;
            requiresShaping = requiresShaping || needsShaping(text_.styledText.characters[glyph->characterIndex]);
        }
        style.set("font-family", std::format("{},sans-serif", joinStrings(families, ",")))
            .set("font-size", formatPixels(sizedStyle.emSize));
        const float spacing =
            glyphs.empty() || requiresShaping ? 0 : totalExtraAdvance / static_cast<float>(glyphs.size());
        if (styleIndex > 0 || !isNear(spacing, 0, 1e-3F)) {
            style.set("letter-spacing", formatPixels(spacing));
        }
    }

    Style createRunStyle(std::size_t styleIndex) {
        const SizedStyle& sizedStyle = text_.shapedText.styles[styleIndex];
        const TextStyle& textStyle = sizedStyle.style;
        const FontFace& face = getFontFace(textStyle);
        const Vec4 color = text_.computeColor(textStyle);
        Style style;
        addFont(styleIndex, style);
        style.set("color", formatCssColor(color));

        const MaterialAsset* material = text_.appearance.material;
        // The dilation is in ems, on each side of the glyph outline.
        constexpr float syntheticBoldDilation = 0.02F;
        const float dilation = (textStyle.bold && !(text_.isLegacy() && face.isBold()) ? syntheticBoldDilation : 0) +
                               (material != nullptr ? material->dilation : 0);
        if (material != nullptr && material->outlineWidth > 0) {
            style.set("-webkit-text-stroke", formatPixels(2 * (dilation + material->outlineWidth) * sizedStyle.emSize) +
                                                 " " + formatCssColor(material->outlineColor * Vec4{1, 1, 1, color.a}));
        } else if (dilation > 0 || styleIndex > 0) {
            style.set("-webkit-text-stroke", formatPixels(2 * std::max(0.0F, dilation) * sizedStyle.emSize));
        }
        if (const bool isSyntheticItalic = textStyle.italic && !(text_.isLegacy() && face.isItalic());
            isSyntheticItalic || styleIndex > 0) {
            style.set("font-style", isSyntheticItalic ? "italic" : "normal");
        }
        if (textStyle.underline || textStyle.strikethrough) {
            style.set("text-decoration", std::format("{} {}", textStyle.underline ? "underline" : "",
                                                     textStyle.strikethrough ? "line-through" : ""));
        }
        if (textStyle.highlight) {
            style.set("background", formatCssColor(*textStyle.highlight));
        }
        if (sizedStyle.baselineOffset != 0) {
            style.set("position", "relative").set("top", formatPixels(-sizedStyle.baselineOffset));
        }
        return style;
    }

    std::string formatRuns(std::size_t begin, std::size_t end) {
        std::string markup;
        const std::vector<std::uint32_t>& styleIndices = text_.styledText.styleIndices;
        for (std::size_t runEnd = begin; begin < end; begin = runEnd) {
            while (runEnd < end && styleIndices[runEnd] == styleIndices[begin]) {
                ++runEnd;
            }
            const std::string runMarkup =
                escapeText(std::u32string_view{text_.styledText.characters}.substr(begin, runEnd - begin));
            const auto [style, isNew] = spanStyles_.try_emplace(styleIndices[begin]);
            if (isNew && styleIndices[begin] != 0) {
                style->second = createRunStyle(styleIndices[begin]).formatAttribute();
            }
            markup += styleIndices[begin] == 0 ? runMarkup : std::format("<span{}>{}</span>", style->second, runMarkup);
        }
        return markup;
    }

    std::string formatLine(const Line& line, bool hasUniformLines) {
        Line visibleLine = line;
        visibleLine.end = line.visibleEnd;
        const auto [begin, end] = text_.getCharacterRange(visibleLine);
        const bool isLast = &line == &text_.lines.back();
        const std::string markup = formatRuns(begin, end) + (isLast && text_.showsEllipsis ? "…" : "");
        if (hasUniformLines) {
            return markup + (isLast && begin < end ? "" : "\n");
        }
        Style style;
        style.set("width", "100cqw")
            .set("height", formatPixels(text_.computeLineHeight()))
            .set("text-indent", formatPixels(line.indent));
        if (&line != &text_.lines.front()) {
            style.set("margin-top", formatPixels(line.baseline - (&line - 1)->baseline - text_.computeLineHeight()));
        }
        if (const auto alignment =
                begin < end ? text_.styledText.styles[text_.styledText.styleIndices[begin]].alignment : std::nullopt) {
            style.set("text-align", getAlignmentKeyword(*alignment));
        }
        return std::format(R"(<span class="l"{}>{}</span>)", style.formatAttribute(), markup);
    }

    ExportLayout& layout_;
    PageAssets& assets_;
    NodeId node_;
    TextLayout text_;
    std::vector<std::vector<const Glyph*>> glyphsByStyle_;
    std::map<std::uint32_t, std::string> spanStyles_;
};

} // namespace

std::string formatTextElement(ExportLayout& layout, PageAssets& assets, TextGraphic& graphic, Vec4 tint,
                              const InputField* field) {
    TextWriter writer{layout, assets, graphic};
    return std::format(R"(<div class="g t"{}>{}</div>)",
                       writer.createBoxStyle(createColorStyle(layout, assets, graphic.node(), tint)).formatAttribute(),
                       field != nullptr ? writer.formatInputElement(*field) : writer.formatParagraph());
}

void addToFontSubset(ExportLayout& layout, PageAssets& assets, TextGraphic& graphic, std::string_view characters) {
    TextWriter{layout, assets, graphic}.addSubsetCharacters(toUtf32(characters));
}

} // namespace easel::html
