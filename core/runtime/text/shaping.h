#pragma once

#include "runtime/text/font.h"
#include "runtime/text/rich_text.h"

namespace easel {

class FontFace;
class GlyphSource;
class TextSystem;

/// The parameters that determine a text's glyphs and their spacing, other than its characters and font size.
struct Typeface {
    TextDialect dialect = TextDialect::Legacy;
    const Font* font = nullptr;
    /// Legacy text metrics are rounded to integer pixels at this many pixels per canvas unit.
    float pixelsPerUnit = 1;
    /// Multiplies the distance between baselines.
    float lineSpacingFactor = 1;
    // The four spacing values are in hundredths of the font size.
    float characterSpacing = 0;
    float wordSpacing = 0;
    float lineSpacing = 0;
    float paragraphSpacing = 0;
    bool kerning = true;
    /// If true, a trailing newline adds an empty last line.
    bool keepsLastNewline = true;
    /// If true, characters map directly to glyphs in their stored order, and lines break by Unity's rules.
    bool emulatesUnity = false;
    /// If true, the pen moves leftward, and characters are neither shaped nor reordered.
    bool isRightToLeft = false;
    const MaterialAsset* material = nullptr;
    TextContext context;
};

/// The result of best fit or auto sizing.
struct TextFit {
    float fontSize = 0;
    /// Multiplies the widths of glyphs and their advances.
    float widthScale = 1;
    /// Added to the distance between baselines, in font units.
    float lineGapOffset = 0;

    bool operator==(const TextFit&) const = default;
};

/// A style with its metrics at the final font size. Lengths are in canvas units, as in Glyph and Line.
struct SizedStyle {
    TextStyle style;
    float emSize = 0;
    float baselineOffset = 0;
    float ascent = 0;
    float descent = 0;
    float lineGap = 0;
    float capHeight = 0;
    /// The font and the material that draw the glyphs, which differ from the typeface's for a fallback.
    const Font* font = nullptr;
    const MaterialAsset* material = nullptr;
    bool isStyledTypeface = false;
};

struct Glyph {
    /// Null for whitespace and invisible characters.
    FontFace* face = nullptr;
    /// If not null, it draws the glyph instead of `face`, and `index` is a key of its sheet.
    GlyphSource* sheet = nullptr;
    std::uint32_t index = 0;
    std::uint32_t style = 0;
    /// The index of the first source character of this glyph.
    std::uint32_t characterIndex = 0;
    float advance = 0;
    /// The kerning and spacing between this glyph and the next one on the same line.
    float gap = 0;
    Vec2 offset{0};
    std::uint8_t bidiLevel = 0;
    bool isSpace = false;
    bool isNewline = false;
    bool mayBreakAfter = false;
    /// True if this glyph belongs to the same cluster as the previous glyph.
    bool continuesCluster = false;
    /// True if no font of the project has the character.
    bool isMissing = false;
};

/// Glyphs in logical order, before line breaking.
struct ShapedText {
    std::vector<Glyph> glyphs;
    std::vector<SizedStyle> styles;
    /// For each character, whether a line may end after it.
    std::vector<bool> breakOpportunities;
    Typeface typeface;
    float fontSize = 0;
    TextFit fit;
    bool bidirectional = false;
    /// True if a glyph is a sprite or is from a bitmap font.
    bool hasColorGlyphs = false;
};

/// Converts `text` to glyphs. The result reuses the storage of `reusableBuffer`.
ShapedText shapeText(const StyledText& text, const Typeface& typeface, const TextFit& fit, TextSystem& system,
                     ShapedText reusableBuffer = {});

} // namespace easel
