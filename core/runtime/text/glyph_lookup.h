#pragma once

#include "runtime/text/shaping.h"

namespace easel {

/// The asset that draws one character.
struct GlyphOrigin {
    /// Differs from the requested character if that is replaced by the missing-glyph character.
    char32_t character = 0;
    const Font* font = nullptr;
    FontFace* face = nullptr;
    InlineSprite sprite;
    /// True if `font` is a typeface of the requested weight and slant, so neither is synthesized.
    bool isStyledTypeface = false;
    /// True if no font of the project has the character.
    bool isMissing = false;

    bool operator==(const GlyphOrigin&) const = default;
};

/// Searches a text's font and its fallbacks, in the order that Unity does.
class GlyphLookup {
public:
    GlyphLookup(const Typeface& typeface, TextSystem& system) : typeface_(typeface), system_(system) {}

    GlyphOrigin findOrigin(char32_t character, const TextStyle& style);
    /// Returns the style's own font, without searching.
    GlyphOrigin getPrimaryOrigin(char32_t character, const TextStyle& style) const;

private:
    enum class Variant : std::uint8_t { Regular, Styled };

    FontFace& getFace(const Font* font, const TextStyle& style) const;
    bool hasCharacter(const Font* font, char32_t character, const TextStyle& style) const;
    const Font* loadFont(const std::string& key);
    /// Searches `font` and its fallbacks depth first, skipping those in `visitedFonts_`.
    std::optional<GlyphOrigin> searchFont(const Font* font, char32_t character, const TextStyle& style,
                                          Variant variant);
    std::optional<GlyphOrigin> searchOwnFonts(char32_t character, const TextStyle& style, Variant variant);
    std::optional<GlyphOrigin> searchKeys(std::span<const std::string> keys, char32_t character,
                                          const TextStyle& style);
    std::optional<GlyphOrigin> searchSettingsFonts(char32_t character, const TextStyle& style);
    std::optional<GlyphOrigin>
    searchSprites(const SpriteTable* table, char32_t character, const TextStyle& style) const;
    std::optional<GlyphOrigin> searchProject(char32_t character, const TextStyle& style);

    const Typeface& typeface_;
    TextSystem& system_;
    std::vector<const Font*> visitedFonts_;
    /// True if the last search passed a font whose file is absent, which the game may have.
    bool isSearchIncomplete_ = false;
};

} // namespace easel
