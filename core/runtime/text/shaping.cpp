#include "runtime/text/shaping.h"

#include <cmath>

#include <hb.h>

#include "runtime/graphics/material_asset.h"
#include "runtime/text/glyph_lookup.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_system.h"

namespace easel {
namespace {

/// Unity's maximum raster size for legacy text, in pixels.
constexpr float kMaxLegacyPixelSize = 500;
constexpr float kSpacesPerTab = 4;

bool isNewline(char32_t character) { return character == '\n' || character == '\v' || character == 0x2028; }
bool isSpace(char32_t character) {
    return character == ' ' || character == '\t' || character == 0x3000 || character == 0x200B;
}
bool isInvisible(char32_t character) {
    return character < ' ' || (character >= 0x200B && character <= 0x200F) || character == 0x2028 ||
           character == 0xAD || character == 0xFEFF || character == kTagCharacter;
}

bool isVariationSelector(char32_t character) { return character >= 0xFE00 && character <= 0xFE0F; }

class Shaper {
public:
    Shaper(const StyledText& text, const Typeface& typeface, const TextFit& fit, TextSystem& system,
           ShapedText reusableBuffer)
        : text_(text), typeface_(typeface), system_(system), lookup_(typeface, system),
          isLegacy_(typeface.dialect == TextDialect::Legacy),
          usesShaping_(!typeface.emulatesUnity && !typeface.isRightToLeft),
          bidiLevels_(usesShaping_ ? computeBidiLevels(text.characters)
                                   : std::vector<std::uint8_t>(typeface.isRightToLeft ? text.characters.size() : 0, 1)),
          result_(std::move(reusableBuffer)) {
        result_.glyphs.clear();
        result_.styles.clear();
        result_.breakOpportunities =
            typeface.emulatesUnity
                ? findUnityLineBreaks(text.characters, isLegacy_ ? nullptr : &typeface.context.getSettings(),
                                      std::move(result_.breakOpportunities))
                : findLineBreakOpportunities(text.characters, !isLegacy_, std::move(result_.breakOpportunities));
        result_.typeface = typeface;
        result_.fontSize = fit.fontSize;
        result_.fit = fit;
        result_.bidirectional = !bidiLevels_.empty();
        result_.hasColorGlyphs = false;
    }

    ShapedText shape() {
        for (const TextStyle& style : text_.styles) {
            GlyphOrigin origin = lookup_.getPrimaryOrigin(0, style);
            origin.sprite = style.sprite;
            result_.styles.push_back(computeSizedStyle(style, origin));
        }
        const std::size_t characterCount = text_.characters.size();
        result_.glyphs.reserve(characterCount);
        for (std::size_t begin = 0; begin < characterCount;) {
            const GlyphOrigin origin = findOrigin(begin);
            runStyleIndex_ = selectSizedStyle(text_.styleIndices[begin], origin);
            bool isComplexRun = needsShaping(text_.characters[begin]);
            std::size_t end = begin + 1;
            for (; end < characterCount && continuesRun(end, origin); ++end) {
                isComplexRun = isComplexRun || needsShaping(text_.characters[end]);
            }
            const std::size_t firstGlyph = result_.glyphs.size();
            // Unity maps characters directly to glyphs. Do the same unless the run needs shaping or is right-to-left.
            if (origin.sprite) {
                addSprite(begin, origin);
            } else if (usesShaping_ && (isComplexRun || getBidiLevel(begin) % 2 == 1)) {
                shapeRun(begin, end, *origin.face);
            } else {
                mapRunToGlyphs(begin, end, origin);
            }
            for (Glyph& glyph : std::span{result_.glyphs}.subspan(firstGlyph)) {
                glyph.isMissing = origin.isMissing;
                glyph.advance *= result_.fit.widthScale;
                glyph.gap *= result_.fit.widthScale;
            }
            begin = end;
        }
        return std::move(result_);
    }

private:
    std::uint8_t getBidiLevel(std::size_t index) const { return bidiLevels_.empty() ? 0 : bidiLevels_[index]; }

    GlyphOrigin findOrigin(std::size_t index) {
        const char32_t character = text_.characters[index];
        const TextStyle& style = text_.styles[text_.styleIndices[index]];
        if (!usesShaping_ && isVariationSelector(character)) {
            return lookup_.getPrimaryOrigin(kTagCharacter, style);
        }
        if (!isInvisible(character) && character != ' ') {
            return lookup_.findOrigin(character, style);
        }
        GlyphOrigin origin = lookup_.getPrimaryOrigin(character, style);
        origin.sprite = style.sprite;
        return origin;
    }

    bool continuesRun(std::size_t index, GlyphOrigin runOrigin) {
        if (runOrigin.sprite || text_.styleIndices[index] != text_.styleIndices[index - 1] ||
            getBidiLevel(index) != getBidiLevel(index - 1)) {
            return false;
        }
        runOrigin.character = text_.characters[index];
        return (usesShaping_ && isGraphemeExtender(runOrigin.character)) || findOrigin(index) == runOrigin;
    }

    const FontTable* getTable(const Font* font) const {
        return font != nullptr && font->table && (!isLegacy_ || font->bitmapSize > 0) ? &*font->table : nullptr;
    }

    /// Returns the index of the style `styleIndex` as `origin` draws it, and adds that to the result if necessary.
    std::uint32_t selectSizedStyle(std::uint32_t styleIndex, const GlyphOrigin& origin) {
        const SizedStyle& style = result_.styles[styleIndex];
        if (origin.font == style.font && origin.sprite == style.style.sprite && !origin.isStyledTypeface) {
            return styleIndex;
        }
        const auto key = std::tuple{styleIndex, origin.font, origin.sprite.table, origin.isStyledTypeface};
        const auto [entry, isNew] = fallbackStyles_.try_emplace(key, result_.styles.size());
        if (isNew) {
            result_.styles.push_back(computeSizedStyle(text_.styles[styleIndex], origin));
        }
        return entry->second;
    }

    const MaterialAsset* selectMaterial(const TextStyle& style, const Font* font) const {
        const Font* styleFont = style.font != nullptr ? style.font : typeface_.font;
        if (font != styleFont && !isLegacy_ && !typeface_.context.getSettings().matchesMaterialPreset) {
            return font->material.get();
        }
        return style.material != nullptr ? style.material
                                         : (style.font != nullptr ? style.font->material.get() : typeface_.material);
    }

    SizedStyle computeSizedStyle(const TextStyle& style, const GlyphOrigin& origin) const {
        // A fallback of Text has the line metrics of the component's font.
        const FontFace& face = *(isLegacy_ ? lookup_.getPrimaryOrigin(0, text_.styles.front()) : origin).face;
        const bool hasSpriteFace = origin.sprite && origin.sprite.table->face;
        const FontTable* table = hasSpriteFace ? &*origin.sprite.table->face : getTable(origin.font);
        const float size = std::max(0.0F, style.size.toUnits(result_.fontSize));
        SizedStyle result{.style = style,
                          .baselineOffset = style.baselineOffset.toUnits(result_.fontSize),
                          .font = origin.font,
                          .material = selectMaterial(style, origin.font),
                          .isStyledTypeface = origin.isStyledTypeface};
        result.style.sprite = origin.sprite;
        float lineHeight = 0;
        if (isLegacy_ && table == nullptr) {
            const float scale = typeface_.pixelsPerUnit;
            const float pixels = clampUnordered(std::floor(size * scale), 1, kMaxLegacyPixelSize);
            result.emSize = pixels / scale;
            result.ascent = std::round(face.getAscent() * pixels) / scale;
            result.descent = std::round(face.getDescent() * pixels) / scale;
            lineHeight = std::round(face.getLineHeight() * pixels) / scale;
        } else {
            result.emSize = size * (table != nullptr ? table->scale : 1);
            result.ascent = result.emSize * (table != nullptr ? table->ascent : face.getAscent());
            result.descent = result.emSize * (table != nullptr ? table->descent : face.getDescent());
            lineHeight = result.emSize * (table != nullptr ? table->lineHeight : face.getLineHeight());
            lineHeight += result_.fit.lineGapOffset * result.emSize /
                          (table != nullptr ? table->pointSize : FontTable{}.pointSize);
        }
        result.lineGap = lineHeight - result.ascent - result.descent;
        result.capHeight = result.emSize * (table != nullptr && table->capHeight > 0 ? table->capHeight : 0.7F);
        result.emSize = origin.sprite && !hasSpriteFace ? result.ascent : result.emSize;
        return result;
    }

    int getPixelSize(const SizedStyle& style) const {
        return static_cast<int>(std::lround(style.emSize * typeface_.pixelsPerUnit));
    }

    const FontTable::Character* findTableEntry(char32_t character, const SizedStyle& style) const {
        const FontTable* table = getTable(style.font);
        if (table == nullptr) {
            return nullptr;
        }
        const auto it = table->characters.find(character);
        return it != table->characters.end() ? &it->second : nullptr;
    }

    float computeAdvance(char32_t character, FontFace& face, const SizedStyle& style) const {
        if (character == '\t') {
            return kSpacesPerTab * computeAdvance(' ', face, style);
        }
        if (isInvisible(character)) {
            return style.style.advance.toUnits(result_.fontSize);
        }
        if (const FontTable::Character* entry = findTableEntry(character, style)) {
            return style.emSize * entry->advance;
        }
        if (!isLegacy_) {
            return style.emSize * face.getAdvance(face.getGlyphIndex(character));
        }
        return getTable(style.font) != nullptr
                   ? 0
                   : face.getHintedAdvance(face.getGlyphIndex(character), getPixelSize(style)) /
                         typeface_.pixelsPerUnit;
    }

    float computeKerning(char32_t left, char32_t right, FontFace& face, const SizedStyle& style) const {
        const FontTable::Character* leftEntry = findTableEntry(left, style);
        const FontTable::Character* rightEntry = findTableEntry(right, style);
        if (leftEntry != nullptr && rightEntry != nullptr) {
            const auto& kerning = style.font->table->kerning;
            const auto pair = kerning.find(FontTable::makePairKey(leftEntry->glyph, rightEntry->glyph));
            return pair != kerning.end() ? style.emSize * pair->second : 0;
        }
        return isLegacy_
                   ? face.getHintedKerning(face.getGlyphIndex(left), face.getGlyphIndex(right), getPixelSize(style)) /
                         typeface_.pixelsPerUnit
                   : style.emSize * face.getKerning(face.getGlyphIndex(left), face.getGlyphIndex(right));
    }

    /// Appends the glyph that draws `character` for the character at `index`. The caller sets its glyph index and
    /// advance.
    Glyph& addGlyph(std::size_t index, char32_t character, FontFace& face) {
        const SizedStyle& sizedStyle = result_.styles[runStyleIndex_];
        const TextStyle& style = sizedStyle.style;
        Glyph& glyph = result_.glyphs.emplace_back();
        glyph.style = runStyleIndex_;
        glyph.characterIndex = static_cast<std::uint32_t>(index);
        glyph.bidiLevel = getBidiLevel(index);
        glyph.isNewline = isNewline(character);
        glyph.isSpace = isSpace(character) || glyph.isNewline;
        glyph.mayBreakAfter = result_.breakOpportunities[index] && !style.noBreak;
        glyph.face = glyph.isSpace || isInvisible(character) ? nullptr : &face;
        if (!isLegacy_ && !isInvisible(character)) {
            static const FontTable defaultTable;
            const FontTable& table = getTable(sizedStyle.font) != nullptr ? *sizedStyle.font->table : defaultTable;
            const float spacing = typeface_.characterSpacing + table.normalSpacing +
                                  (style.bold ? table.boldSpacing : 0) + (glyph.isSpace ? typeface_.wordSpacing : 0);
            glyph.gap = spacing * result_.fontSize / 100 + style.spacing.toUnits(result_.fontSize);
        }
        return glyph;
    }

    void addSprite(std::size_t index, const GlyphOrigin& origin) {
        constexpr char32_t objectReplacementCharacter = 0xFFFC;
        Glyph& glyph = addGlyph(index, objectReplacementCharacter, *origin.face);
        glyph.sheet = &system_.getSheetRasterizer(origin.sprite.table->sheet);
        glyph.index = origin.sprite.index;
        glyph.advance = origin.sprite.table->entries[glyph.index].advance * result_.styles[runStyleIndex_].emSize;
        result_.hasColorGlyphs = true;
    }

    void mapRunToGlyphs(std::size_t begin, std::size_t end, const GlyphOrigin& origin) {
        const SizedStyle& style = result_.styles[runStyleIndex_];
        FontFace& face = *origin.face;
        const bool usesSheet = origin.font != nullptr && origin.font->sheet && getTable(origin.font) != nullptr;
        GlyphSource* sheet = usesSheet ? &system_.getSheetRasterizer(origin.font->sheet) : nullptr;
        result_.hasColorGlyphs = result_.hasColorGlyphs || (usesSheet && origin.font->sheet->hasColor);
        for (std::size_t index = begin; index < end; ++index) {
            const char32_t character = index == begin ? origin.character : text_.characters[index];
            Glyph& glyph = addGlyph(index, character, face);
            glyph.sheet = usesSheet && origin.font->sheet->entries.contains(character) ? sheet : nullptr;
            glyph.index = glyph.sheet != nullptr ? character : face.getGlyphIndex(character);
            glyph.advance = computeAdvance(character, face, style);
            if (const float monospaceWidth = style.style.monospaceWidth.toUnits(result_.fontSize);
                monospaceWidth > 0 && !isInvisible(character)) {
                glyph.offset.x = (monospaceWidth - std::exchange(glyph.advance, monospaceWidth)) / 2;
                continue;
            }
            if (typeface_.kerning && !typeface_.isRightToLeft && index + 1 < end) {
                glyph.gap += computeKerning(character, text_.characters[index + 1], face, style);
            }
        }
    }

    void shapeRun(std::size_t begin, std::size_t end, FontFace& face) {
        const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> bufferOwner{
            hb_buffer_create(), &hb_buffer_destroy};
        hb_buffer_t* buffer = bufferOwner.get();
        const bool rightToLeft = getBidiLevel(begin) % 2 == 1;
        hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(text_.characters.data()),
                            static_cast<int>(text_.characters.size()), static_cast<unsigned>(begin),
                            static_cast<int>(end - begin));
        hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer);
        hb_shape(face.getHarfBuzzFont(), buffer, nullptr, 0);
        if (rightToLeft) {
            hb_buffer_reverse(buffer);
        }

        unsigned glyphCount = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &glyphCount);
        const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
        const float scale = result_.styles[runStyleIndex_].emSize / face.getUnitsPerEm();
        for (unsigned i = 0; i < glyphCount; ++i) {
            const std::size_t cluster = infos[i].cluster;
            const std::size_t nextCluster = i + 1 < glyphCount ? infos[i + 1].cluster : end;
            Glyph& glyph = addGlyph(cluster, text_.characters[cluster], face);
            glyph.index = infos[i].codepoint;
            glyph.advance =
                isInvisible(text_.characters[cluster]) ? 0 : static_cast<float>(positions[i].x_advance) * scale;
            glyph.offset = Vec2{positions[i].x_offset, positions[i].y_offset} * scale;
            glyph.continuesCluster = i > 0 && infos[i - 1].cluster == cluster;
            glyph.mayBreakAfter = nextCluster > cluster && result_.breakOpportunities[nextCluster - 1] &&
                                  !result_.styles[runStyleIndex_].style.noBreak;
            // Extra spacing would separate joined letters and detach combining marks.
            glyph.gap = glyph.isSpace ? glyph.gap : 0;
        }
    }

    const StyledText& text_;
    const Typeface& typeface_;
    TextSystem& system_;
    GlyphLookup lookup_;
    bool isLegacy_;
    bool usesShaping_;
    std::vector<std::uint8_t> bidiLevels_;
    ShapedText result_;
    std::uint32_t runStyleIndex_ = 0;
    std::map<std::tuple<std::uint32_t, const Font*, const SpriteTable*, bool>, std::uint32_t> fallbackStyles_;
};

} // namespace

ShapedText shapeText(const StyledText& text, const Typeface& typeface, const TextFit& fit, TextSystem& system,
                     ShapedText reusableBuffer) {
    return Shaper{text, typeface, fit, system, std::move(reusableBuffer)}.shape();
}

} // namespace easel
