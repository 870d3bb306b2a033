#pragma once

#include <optional>
#include <unordered_map>

#include "runtime/graphics/material_asset.h"
#include "runtime/text/glyph_sheet.h"

namespace easel {

/// The bytes of a TrueType or OpenType file.
using FontData = std::shared_ptr<const std::string>;

/// The metrics stored in a TextMeshPro font asset, in ems. They override the metrics of the font file.
struct FontTable {
    struct Character {
        std::uint32_t glyph = 0;
        float advance = 0;
    };

    /// The glyph size per unit of font size.
    float scale = 1;
    float ascent = 0;
    /// The distance below the baseline, as a positive value.
    float descent = 0;
    float lineHeight = 0;
    float capHeight = 0;
    /// Extra spacing between characters, in hundredths of the font size.
    float normalSpacing = 0;
    float boldSpacing = 7;
    float boldWeight = 0.75F;
    float italicSlant = 0.35F;
    std::unordered_map<char32_t, Character> characters;
    std::unordered_map<std::uint64_t, float> kerning;
    /// The number of font units in an em.
    float pointSize = 86;

    static constexpr std::uint64_t makePairKey(std::uint32_t left, std::uint32_t right) {
        return (std::uint64_t{left} << 32U) | right;
    }
};

class MaterialAsset;

/// Other fonts are referenced by the keys of `TextResources`, which loads them on demand.
class Font final : public Asset {
public:
    /// Null for the built-in font, which is substituted with Liberation Sans.
    FontData data;
    std::optional<FontTable> table;
    /// The pre-rendered glyphs, keyed by code point. If it is null, glyphs are rasterized from `data`.
    std::shared_ptr<const GlyphSheet> sheet;
    /// True if the font has only the characters of `table`.
    bool isStatic = false;
    /// For a bitmap font of Text: the font size at which its glyphs are unscaled. Otherwise 0.
    float bitmapSize = 0;
    bool isBitmapScalable = false;
    std::shared_ptr<const MaterialAsset> material;
    std::vector<std::string> fallbackKeys;
    /// The regular and italic typefaces of each weight, indexed by the weight divided by 100.
    std::vector<std::array<std::string, 2>> weightKeys;
};

} // namespace easel
