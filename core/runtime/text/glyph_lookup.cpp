#include "runtime/text/glyph_lookup.h"

#include <unicode/uchar.h>

#include "runtime/text/font_face.h"
#include "runtime/text/text_system.h"

namespace easel {
namespace {

constexpr std::size_t kMaxSearchedFonts = 256;

int getEffectiveWeight(const TextStyle& style) { return style.bold ? 700 : style.weight; }

} // namespace

FontFace& GlyphLookup::getFace(const Font* font, const TextStyle& style) const {
    const bool isLegacy = typeface_.dialect == TextDialect::Legacy;
    return system_.getFace(font, isLegacy && style.bold, isLegacy && style.italic);
}

GlyphOrigin GlyphLookup::getPrimaryOrigin(char32_t character, const TextStyle& style) const {
    const Font* font = style.font != nullptr ? style.font : typeface_.font;
    return {character, font, &getFace(font, style)};
}

bool GlyphLookup::hasCharacter(const Font* font, char32_t character, const TextStyle& style) const {
    return ((font == nullptr || !font->isStatic) && getFace(font, style).getGlyphIndex(character) != 0) ||
           (font != nullptr && font->table && font->table->characters.contains(character));
}

const Font* GlyphLookup::loadFont(const std::string& key) {
    const TextResources* resources = typeface_.context.resources;
    const Font* font = resources != nullptr && !key.empty() ? resources->findFont(key) : nullptr;
    isSearchIncomplete_ = isSearchIncomplete_ || (font == nullptr && !key.empty());
    return font;
}

std::optional<GlyphOrigin>
GlyphLookup::searchFont(const Font* font, char32_t character, const TextStyle& style, Variant variant) {
    // The component's font and its entry in a fallback list are separate objects, so fonts are compared by name.
    if (font == nullptr || visitedFonts_.size() == kMaxSearchedFonts ||
        std::ranges::contains(visitedFonts_, font->name, &Font::name)) {
        return std::nullopt;
    }
    const std::vector<std::string>& fallbackKeys = font->fallbackKeys;
    visitedFonts_.push_back(font);
    isSearchIncomplete_ = isSearchIncomplete_ || (!font->isStatic && !font->data);
    const Font* candidate = font;
    if (variant == Variant::Styled) {
        const auto weightIndex = static_cast<std::size_t>(getEffectiveWeight(style) / 100);
        candidate = weightIndex < font->weightKeys.size()
                        ? loadFont(font->weightKeys[weightIndex][style.italic ? 1 : 0])
                        : nullptr;
    }
    if (candidate != nullptr && hasCharacter(candidate, character, style)) {
        return GlyphOrigin{character, candidate, &getFace(candidate, style), {}, variant == Variant::Styled};
    }
    for (const std::string& key : fallbackKeys) {
        if (const std::optional<GlyphOrigin> origin = searchFont(loadFont(key), character, style, variant)) {
            return origin;
        }
    }
    return std::nullopt;
}

std::optional<GlyphOrigin> GlyphLookup::searchOwnFonts(char32_t character, const TextStyle& style, Variant variant) {
    visitedFonts_.clear();
    return searchFont(style.font, character, style, variant).or_else([&] {
        return searchFont(typeface_.font, character, style, variant);
    });
}

std::optional<GlyphOrigin>
GlyphLookup::searchKeys(std::span<const std::string> keys, char32_t character, const TextStyle& style) {
    for (const std::string& key : keys) {
        if (const std::optional<GlyphOrigin> origin = searchFont(loadFont(key), character, style, Variant::Regular)) {
            return origin;
        }
    }
    return std::nullopt;
}

std::optional<GlyphOrigin> GlyphLookup::searchSettingsFonts(char32_t character, const TextStyle& style) {
    const TextSettings& settings = typeface_.context.getSettings();
    return searchKeys(settings.fallbackFontKeys, character, style).or_else([&] {
        std::optional<GlyphOrigin> origin = searchKeys({&settings.defaultFontKey, 1}, character, style);
        if (origin) {
            // The default font asset is not a configured fallback, so its typeface is unintended in this text.
            origin->isMissing = true;
        }
        return origin;
    });
}

std::optional<GlyphOrigin>
GlyphLookup::searchSprites(const SpriteTable* table, char32_t character, const TextStyle& style) const {
    GlyphOrigin origin = getPrimaryOrigin(character, style);
    origin.sprite = typeface_.context.findSprite(table, [&](const SpriteTable::Entry& entry) {
        return entry.character == character;
    });
    return origin.sprite ? std::optional{origin} : std::nullopt;
}

std::optional<GlyphOrigin> GlyphLookup::searchProject(char32_t character, const TextStyle& style) {
    if (typeface_.dialect == TextDialect::Legacy) {
        return searchOwnFonts(character, style, Variant::Regular);
    }
    const TextContext& context = typeface_.context;
    std::optional<GlyphOrigin> origin;
    if (u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_EMOJI_PRESENTATION) != 0) {
        for (const std::string& key : context.getSettings().emojiFallbackKeys) {
            visitedFonts_.clear();
            origin =
                origin.or_else([&] { return searchSprites(context.resources->findSprites(key), character, style); })
                    .or_else([&] {
                        return searchFont(context.resources->findFont(key), character, style, Variant::Regular);
                    });
        }
    }
    const bool isStyled = style.italic || getEffectiveWeight(style) != TextStyle::kRegularWeight;
    return origin.or_else([&] { return isStyled ? searchOwnFonts(character, style, Variant::Styled) : std::nullopt; })
        .or_else([&] { return searchOwnFonts(character, style, Variant::Regular); })
        .or_else([&] { return isStyled ? searchSettingsFonts(character, style) : std::nullopt; })
        .or_else([&] { return searchSprites(context.findComponentSprites(), character, style); })
        .or_else([&] { return searchSettingsFonts(character, style); })
        .or_else([&] { return searchSprites(context.findDefaultSprites(), character, style); });
}

GlyphOrigin GlyphLookup::findOrigin(char32_t character, const TextStyle& style) {
    constexpr char32_t firstEmoji = 0x231A;
    GlyphOrigin origin = getPrimaryOrigin(character, style);
    const bool usesTypefaces = origin.font != nullptr && !origin.font->weightKeys.empty() &&
                               (style.italic || getEffectiveWeight(style) != TextStyle::kRegularWeight);
    const bool hasOwnGlyph = hasCharacter(origin.font, character, style);
    if (hasOwnGlyph && !usesTypefaces && (character < firstEmoji || typeface_.context.resources == nullptr)) {
        return origin;
    }
    isSearchIncomplete_ = origin.font == nullptr;
    if (const std::optional<GlyphOrigin> projectOrigin = searchProject(character, style);
        projectOrigin || hasOwnGlyph) {
        return projectOrigin.value_or(origin);
    }
    const bool isTextMeshPro = typeface_.dialect == TextDialect::TextMeshPro;
    const bool isBitmapFont = origin.font != nullptr && origin.font->bitmapSize > 0;
    if (isBitmapFont) {
        origin.character = ' ';
    } else if (isTextMeshPro && typeface_.emulatesUnity && !isSearchIncomplete_) {
        const char32_t replacement = typeface_.context.getSettings().missingCharacter;
        origin = searchOwnFonts(replacement, style, Variant::Regular)
                     .or_else([&] { return searchSettingsFonts(replacement, style); })
                     .value_or(getPrimaryOrigin(' ', style));
    } else if (FontFace* installedFace = system_.findFallbackFace(character)) {
        origin.face = installedFace;
    }
    origin.isMissing = true;
    return origin;
}

} // namespace easel
