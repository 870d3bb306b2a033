#pragma once

#include <map>

#include "runtime/text/font.h"

namespace easel {

/// A TextMeshPro sprite asset.
struct SpriteTable {
    struct Entry {
        std::string name;
        char32_t character = 0;
        float advance = 0;
    };

    /// `sheet` is keyed by the index into `entries`.
    std::vector<Entry> entries;
    std::shared_ptr<const GlyphSheet> sheet;
    /// If unset, one em of a sprite is the ascent of the surrounding font.
    std::optional<FontTable> face;
    std::vector<std::string> fallbackKeys;
};

struct InlineSprite {
    const SpriteTable* table = nullptr;
    std::uint32_t index = 0;

    explicit operator bool() const { return table != nullptr; }
    bool operator==(const InlineSprite&) const = default;
};

/// A named pair of strings that replace the tags `<style>` and `</style>`.
struct StyleDefinition {
    std::string name;
    int hashCode = 0;
    std::string opening;
    std::string closing;
};

using StyleSheet = std::vector<StyleDefinition>;

/// Colors in the order of `Box::getCorners`.
using CornerColors = std::array<Vec4, 4>;

/// A project's `TMP Settings`.
struct TextSettings {
    /// False if the project has no such asset, so the names in tags cannot be resolved.
    bool isPresent = false;
    std::string defaultFontKey;
    std::string defaultSpritesKey;
    std::string defaultStyleSheetKey;
    std::vector<std::string> fallbackFontKeys;
    std::vector<std::string> emojiFallbackKeys;
    char32_t missingCharacter = 0x25A1;
    char32_t missingSpriteCharacter = 0;
    bool matchesMaterialPreset = true;
    bool breaksHangulAtSpaces = false;
    /// A line does not end after a leading character, or before a following one.
    std::u32string leadingCharacters = U"([{〈《「『【〔〖（［｛‘“＄￥$£¥";
    std::u32string followingCharacters =
        U")]}〉》」』】〕〗）］｝’”、。，．・：；！？!?,.:;%％ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
};

/// The assets of a project that texts reference by key or, in tags, by name. Implementations are thread-safe, and own
/// their results. Each `find` function returns `nullptr` if the key has no asset of that type.
class TextResources {
public:
    enum class Kind : std::uint8_t { Font, Sprites, Gradient };

    virtual ~TextResources() = default;
    virtual const TextSettings& getSettings() const = 0;
    /// Returns the key of the asset that a tag calls `name`, or an empty string. Materials are of `Kind::Font`.
    virtual std::string findKey(Kind kind, const std::string& name) const = 0;
    virtual const Font* findFont(const std::string& key) const = 0;
    virtual const MaterialAsset* findMaterial(const std::string& key) const = 0;
    virtual const SpriteTable* findSprites(const std::string& key) const = 0;
    virtual const StyleSheet* findStyleSheet(const std::string& key) const = 0;
    virtual const CornerColors* findGradient(const std::string& key) const = 0;
};

/// The assets of one TextMeshPro component that are not properties.
struct TextResourceKeys {
    std::string sprites;
    std::string styleSheet;
    std::string gradient;
    int styleHashCode = 0;

    bool operator==(const TextResourceKeys&) const = default;
};

/// The resources that are available to one text. Either pointer may be null.
struct TextContext {
    const TextResources* resources = nullptr;
    const TextResourceKeys* keys = nullptr;

    const TextSettings& getSettings() const;
    /// Returns the component's sprite asset if it has one, and otherwise the default one.
    const SpriteTable* findSprites() const;
    const SpriteTable* findComponentSprites() const;
    const SpriteTable* findDefaultSprites() const;
    /// Searches `table`, which may be null, and then its fallbacks.
    InlineSprite findSprite(const SpriteTable* table,
                            const std::function<bool(const SpriteTable::Entry&)>& predicate) const;
    /// Searches the component's style sheet, and then the default one.
    const StyleDefinition* findStyle(const std::function<bool(const StyleDefinition&)>& predicate) const;
};

} // namespace easel
