#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/geometry.h"
#include "runtime/text/text_resources.h"

namespace easel {

/// Selects which of Unity's two text components to emulate. They differ in supported tags and in metrics.
enum class TextDialect : std::uint8_t { Legacy, TextMeshPro };

enum class LetterCase : std::uint8_t { Unchanged, Lower, Upper, SmallCaps };

/// A length specified by a tag: the sum of `ems` (relative to the component's font size), `units` (canvas units) and
/// `widthFraction` (relative to the width inside the margins).
struct TextLength {
    float ems = 0;
    float units = 0;
    float widthFraction = 0;

    float toUnits(float fontSize, float width = 0) const { return ems * fontSize + units + widthFraction * width; }
    TextLength operator*(float factor) const { return {ems * factor, units * factor, widthFraction * factor}; }
    bool operator==(const TextLength&) const = default;
};

struct LineHeight {
    /// Multiplies the default distance between baselines.
    float multiplier = 0;
    TextLength length;

    bool operator==(const LineHeight&) const = default;
};

/// The invisible character that represents a `<sprite>`, `<space>` or `<pos>` tag in a StyledText.
inline constexpr char32_t kTagCharacter = 0x2060;

struct TextStyle {
    static constexpr int kRegularWeight = 400;

    TextLength size{1, 0};
    /// Positive values move the text above the baseline.
    TextLength baselineOffset;
    /// Extra spacing between characters.
    TextLength spacing;
    /// If positive, overrides the advance of every character.
    TextLength monospaceWidth;
    TextLength indent;
    std::optional<LineHeight> lineHeight;
    /// Horizontal alignment, from 0 (left) to 1 (right).
    std::optional<float> alignment;
    /// The highlight color, which is drawn over the characters.
    std::optional<Vec4> highlight;
    /// If set, `color` overrides the component's color and `alpha` overrides the color's alpha.
    std::optional<Vec4> color;
    std::optional<float> alpha;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikethrough = false;
    bool noBreak = false;
    LetterCase letterCase = LetterCase::Unchanged;
    int weight = kRegularWeight;
    /// If not null, these override the component's font, material and gradient.
    const Font* font = nullptr;
    const MaterialAsset* material = nullptr;
    const CornerColors* gradient = nullptr;
    /// True if `gradient` multiplies the color instead of replacing it.
    bool tintsGradient = false;
    /// In degrees counterclockwise, around the center of each glyph.
    float rotation = 0;
    TextLength leftMargin;
    TextLength rightMargin;
    /// Applies to the first line of each paragraph.
    TextLength lineIndent;
    std::optional<TextLength> maxLineWidth;

    // These apply to one `kTagCharacter`.
    InlineSprite sprite;
    Vec4 spriteColor{1};
    bool tintsSprite = false;
    TextLength advance;
    /// The pen position, from the start of the line.
    std::optional<TextLength> position;

    bool operator==(const TextStyle&) const = default;
};

/// Text with its tags removed and the letter case applied.
struct StyledText {
    std::u32string characters;
    /// For each character, an index into `styles`, whose first entry is the base style.
    std::vector<std::uint32_t> styleIndices;
    std::vector<TextStyle> styles;
    /// The names of the valid tags that were removed without effect.
    std::vector<std::string> ignoredTags;
};

/// Replaces the escape sequences `
/// `, `\t`, `\r`, `\v`, `\\` and `\uXXXX` with the characters that they denote.
std::string expandEscapes(std::string_view utf8);

/// Parses the rich text tags in `utf8`; invalid tags remain literal text. The result reuses the storage of
/// `reusableBuffer`.
StyledText parseText(std::string_view utf8, const TextStyle& base, TextDialect dialect, bool richText,
                     const TextContext& context = {}, StyledText reusableBuffer = {});

/// Parses `#RGB`, `#RGBA`, `#RRGGBB`, `#RRGGBBAA` or one of Unity's color names.
std::optional<Vec4> parseColor(std::string_view text);

} // namespace easel
