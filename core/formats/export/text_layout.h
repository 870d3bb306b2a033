#pragma once

#include "formats/export/export_layout.h"
#include "runtime/text/text_graphic.h"

namespace easel {

class InputField;

/// The layout of a Text or a TextMeshProUGUI at the export size.
struct TextLayout {
    StyledText styledText;
    ShapedText shapedText;
    /// The visible lines.
    std::vector<Line> lines;
    /// `appearance.box` is in the node's local space and excludes the margins.
    TextAppearance appearance;
    /// The margins, in the order left, top, right, bottom.
    Vec4 margins{0};
    /// The index one past the last visible character.
    std::size_t visibleEnd = 0;
    bool isTruncated = false;
    bool showsEllipsis = false;
    bool wraps = false;
    /// True if the line breaks differ at one or more of the other sampled screen sizes.
    bool hasVariableLineBreaks = false;

    const SizedStyle& getBaseStyle() const { return shapedText.styles.front(); }
    bool isLegacy() const { return shapedText.typeface.dialect == TextDialect::Legacy; }
    /// Returns 0 for top, 0.5 for middle and 1 for bottom alignment.
    float getVerticalAlignment() const;
    /// Returns the distance between consecutive baselines.
    float computeLineHeight() const;
    /// Returns the half-open range of the visible characters of `line`, including trailing whitespace.
    std::pair<std::size_t, std::size_t> getCharacterRange(const Line& line) const;
    Vec4 computeColor(const TextStyle& style) const;
};

/// Lays out the text of `graphic`, and adds a note for each feature that other engines cannot reproduce.
TextLayout layOutText(ExportLayout& layout, TextGraphic& graphic);

/// Returns whether `field` masks its text with asterisks.
bool isPasswordField(const InputField& field);

} // namespace easel
