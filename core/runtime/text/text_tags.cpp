#include "runtime/text/text_tags.h"

#include <charconv>

namespace easel {
namespace {

bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, name);
}

TagResult toTagResult(bool isValid) { return isValid ? TagResult::Applied : TagResult::Invalid; }

/// A name that does not resolve is an error only if the project's settings say where to search for it.
TagResult toLookupResult(bool isFound, const TextContext& context) {
    return isFound || context.getSettings().isPresent ? toTagResult(isFound) : TagResult::Ignored;
}

/// Parses a length such as `12`, `12px`, `1.5em` or `150%`. Ems and percentages refer to the component's font size.
std::optional<TextLength> parseLength(std::string_view value) {
    value.remove_prefix(value.starts_with('+') ? 1 : 0);
    float number = 0;
    const auto [end, error] = std::from_chars(value.begin(), value.end(), number, std::chars_format::fixed);
    const std::string_view unit{end, value.end()};
    if (error != std::errc{} || !std::isfinite(number) || !isAnyOf(unit, {"", "px", "em", "%"})) {
        return std::nullopt;
    }
    return unit == "%" || unit == "em" ? TextLength{number / (unit == "%" ? 100.0F : 1.0F), 0} : TextLength{0, number};
}

/// Like `parseLength`, but ems refer to the size of `style`, and percentages to the width of the text.
std::optional<TextLength> parseHorizontalLength(std::string_view value, const TextStyle& style) {
    return parseLength(value).transform([&](const TextLength& length) {
        return value.ends_with('%') ? TextLength{0, 0, length.ems}
                                    : (value.ends_with("em") ? style.size * length.ems : length);
    });
}

bool applySize(TextStyle& style, std::string_view value, TextDialect dialect) {
    const bool isRelative = value.starts_with('+') || value.starts_with('-');
    const std::optional<TextLength> size = parseLength(value);
    if (!size || (dialect == TextDialect::Legacy && (isRelative || size->ems != 0))) {
        return false;
    }
    style.size = {size->ems + (isRelative ? 1.0F : 0.0F), size->units};
    return true;
}

// Each of the following functions returns `std::nullopt` for a tag that it does not implement.

std::optional<TagResult> applyLineTag(TextStyle& style, const TextTag& tag) {
    if (tag.name == "margin" && (tag.findAttribute("left") || tag.findAttribute("right"))) {
        style.leftMargin =
            parseHorizontalLength(tag.findAttribute("left").value_or(""), style).value_or(style.leftMargin);
        style.rightMargin =
            parseHorizontalLength(tag.findAttribute("right").value_or(""), style).value_or(style.rightMargin);
        return TagResult::Applied;
    }
    const std::optional<TextLength> parsedLength = parseHorizontalLength(tag.value, style);
    const TextLength length = parsedLength.value_or(TextLength{});
    if (isAnyOf(tag.name, {"margin", "margin-left", "margin-right"})) {
        style.leftMargin = tag.name != "margin-right" ? length : style.leftMargin;
        style.rightMargin = tag.name != "margin-left" ? length : style.rightMargin;
    } else if (tag.name == "indent" || tag.name == "line-indent") {
        (tag.name == "indent" ? style.indent : style.lineIndent) = length;
    } else if (tag.name == "width" && !tag.value.ends_with("em")) {
        style.maxLineWidth = length;
    } else {
        return std::nullopt;
    }
    return toTagResult(parsedLength.has_value());
}

std::optional<TagResult> applyValueTag(TextStyle& style, const TextTag& tag) {
    static constexpr std::array<std::pair<std::string_view, TextLength TextStyle::*>, 3> lengthTags{
        {{"cspace", &TextStyle::spacing},
         {"mspace", &TextStyle::monospaceWidth},
         {"voffset", &TextStyle::baselineOffset}}};
    const std::optional<TextLength> length = parseLength(tag.value);
    for (const auto& [name, member] : lengthTags) {
        if (tag.name == name) {
            style.*member = length.value_or(TextLength{});
            return toTagResult(length.has_value());
        }
    }
    if (tag.name == "line-height") {
        style.lineHeight = tag.value.ends_with('%') && length ? LineHeight{length->ems, {}}
                                                              : LineHeight{0, length.value_or(TextLength{})};
    } else if (tag.name == "rotate") {
        style.rotation = length.value_or(TextLength{}).units;
    } else if (tag.name == "font-weight") {
        style.weight = static_cast<int>(clampUnordered(length.value_or(TextLength{}).units, 100, 900));
    } else if (tag.name == "align") {
        style.alignment = tag.value == "center" ? 0.5F : static_cast<float>(tag.value == "right");
        return toTagResult(isAnyOf(tag.value, {"left", "center", "right", "justified", "flush"}));
    } else if (tag.name == "mark") {
        style.highlight = parseColor(tag.value).value_or(Vec4{1, 1, 0, 0.25F});
        return TagResult::Applied;
    } else if (tag.name == "alpha") {
        const std::optional<Vec4> alphaAsColor = parseColor(tag.value + "0000");
        style.alpha = alphaAsColor.value_or(Vec4{1}).r;
        return toTagResult(alphaAsColor.has_value());
    } else {
        return std::nullopt;
    }
    return toTagResult(length.has_value());
}

std::optional<TagResult> applyResourceTag(TextStyle& style, const TextTag& tag, const TextContext& context) {
    using Kind = TextResources::Kind;
    if (!isAnyOf(tag.name, {"font", "material", "gradient"})) {
        return std::nullopt;
    }
    const std::string name = tag.findAttribute(tag.name).value_or("");
    if (toAsciiLowerCase(name) == "default" && tag.name != "gradient") {
        style.font = tag.name == "font" ? nullptr : style.font;
        style.material = nullptr;
        return TagResult::Applied;
    }
    const TextResources* resources = context.resources;
    if (resources == nullptr) {
        return TagResult::Ignored;
    }
    if (tag.name == "gradient") {
        style.gradient = resources->findGradient(resources->findKey(Kind::Gradient, name));
        style.tintsGradient = tag.findAttribute("tint").value_or("0") != "0";
        return toLookupResult(style.gradient != nullptr, context);
    }
    const std::optional<std::string> materialName = tag.findAttribute("material");
    style.material = materialName ? resources->findMaterial(resources->findKey(Kind::Font, *materialName)) : nullptr;
    style.font = tag.name == "font" ? resources->findFont(resources->findKey(Kind::Font, name)) : style.font;
    return toLookupResult((tag.name != "font" || style.font != nullptr) && (!materialName || style.material != nullptr),
                          context);
}

TagResult applyTextMeshProTag(TextStyle& style, const TextTag& tag, const TextContext& context) {
    const std::string& name = tag.name;
    if (name == "u") {
        style.underline = true;
    } else if (name == "s") {
        style.strikethrough = true;
    } else if (name == "nobr") {
        style.noBreak = true;
    } else if (name == "lowercase") {
        style.letterCase = LetterCase::Lower;
    } else if (name == "uppercase" || name == "allcaps") {
        style.letterCase = LetterCase::Upper;
    } else if (name == "smallcaps") {
        style.letterCase = LetterCase::SmallCaps;
    } else if (name == "sup" || name == "sub") {
        style.baselineOffset.ems += style.size.ems * (name == "sup" ? 0.45F : -0.1F);
        style.size = style.size * 0.5F;
    } else if (!isAnyOf(name, {"link", "a", "noparse"})) {
        return applyValueTag(style, tag)
            .or_else([&] { return applyLineTag(style, tag); })
            .or_else([&] { return applyResourceTag(style, tag, context); })
            .value_or(isAnyOf(name, {"page", "scale"}) ? TagResult::Ignored : TagResult::Invalid);
    }
    return TagResult::Applied;
}

InlineSprite findTagSprite(const TextTag& tag, const TextContext& context) {
    const std::string value = tag.findAttribute("sprite").value_or("");
    const bool namesAsset = !value.empty() && !parseLength(value);
    const SpriteTable* table =
        !namesAsset ? context.findSprites()
        : context.resources != nullptr
            ? context.resources->findSprites(context.resources->findKey(TextResources::Kind::Sprites, value))
            : nullptr;
    if (const std::optional<std::string> name = tag.findAttribute("name"); name && table != nullptr) {
        const char32_t missingCharacter = context.getSettings().missingSpriteCharacter;
        const auto hasName = [&](const SpriteTable::Entry& entry) { return entry.name == *name; };
        InlineSprite sprite = context.findSprite(table, hasName);
        sprite = sprite ? sprite : context.findSprite(context.findDefaultSprites(), hasName);
        return sprite ? sprite : context.findSprite(table, [&](const SpriteTable::Entry& entry) {
            return entry.character == missingCharacter;
        });
    }
    // An animated sprite is displayed at its first frame.
    const std::string indexText =
        tag.findAttribute("index")
            .or_else([&] { return tag.findAttribute("anim"); })
            .value_or(namesAsset ? "0" : value);
    std::uint32_t index = 0;
    const bool isNumber =
        std::from_chars(indexText.data(), indexText.data() + indexText.size(), index).ec == std::errc{};
    return isNumber && table != nullptr && index < table->entries.size() ? InlineSprite{table, index} : InlineSprite{};
}

} // namespace

std::string toAsciiLowerCase(std::string_view text) {
    std::string lower{text};
    for (char& character : lower) {
        character = character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    return lower;
}

TextTag TextTag::parse(std::string_view tagContent) {
    TextTag tag{.isClosing = tagContent.starts_with('/'), .content = std::string{tagContent}};
    tagContent.remove_prefix(tag.isClosing ? 1 : 0);
    if (tagContent.starts_with('#')) {
        return {"color", std::string{tagContent}, tag.isClosing};
    }
    const std::size_t end = tagContent.find_first_of("= ");
    tag.name = toAsciiLowerCase(tagContent.substr(0, end));
    if (end != std::string_view::npos) {
        tag.value = tagContent.substr(end + 1);
        std::erase_if(tag.value, [](char character) { return character == '"' || character == '\''; });
    }
    return tag;
}

std::optional<std::string> TextTag::findAttribute(std::string_view key) const {
    for (std::string_view text = content; !text.empty();) {
        const std::string_view attributeName = text.substr(0, text.find_first_of("= "));
        text.remove_prefix(attributeName.size());
        const bool isQuoted = text.starts_with("=\"");
        const bool hasValue = text.starts_with('=');
        text.remove_prefix(isQuoted ? 2 : (hasValue ? 1 : 0));
        const std::string_view attributeValue = text.substr(0, text.find(isQuoted ? '"' : ' '));
        if (hasValue && toAsciiLowerCase(attributeName) == key) {
            return std::string{attributeValue};
        }
        text.remove_prefix(std::min(text.size(), attributeValue.size() + 1));
    }
    return std::nullopt;
}

TagResult applyTag(TextStyle& style, const TextTag& tag, TextDialect dialect, const TextContext& context) {
    if (tag.name == "b" || tag.name == "i") {
        (tag.name == "b" ? style.bold : style.italic) = true;
        return toTagResult(tag.value.empty());
    }
    if (tag.name == "size") {
        return toTagResult(applySize(style, tag.value, dialect));
    }
    if (tag.name == "color") {
        const std::optional<Vec4> color = parseColor(tag.value);
        style.color = color.value_or(Vec4{1});
        style.alpha.reset();
        return toTagResult(color || dialect == TextDialect::Legacy);
    }
    if (dialect == TextDialect::Legacy) {
        return tag.name == "material" ? TagResult::Ignored : TagResult::Invalid;
    }
    return applyTextMeshProTag(style, tag, context);
}

bool isCharacterTag(const TextTag& tag) { return isAnyOf(tag.name, {"sprite", "space", "pos"}); }

TagResult applyCharacterTag(TextStyle& style, const TextTag& tag, const TextContext& context) {
    if (tag.name == "sprite") {
        style.sprite = findTagSprite(tag, context);
        style.spriteColor = parseColor(tag.findAttribute("color").value_or("")).value_or(Vec4{1});
        style.tintsSprite = tag.findAttribute("tint").value_or(style.tintsSprite ? "1" : "0") != "0";
        // The sprite asset may be one that the project references but does not contain.
        const bool isAssetAbsent = !tag.content.contains("sprite=\"") && context.findSprites() == nullptr;
        return !style.sprite && isAssetAbsent ? TagResult::Ignored
                                              : toLookupResult(static_cast<bool>(style.sprite), context);
    }
    const std::optional<TextLength> length = parseHorizontalLength(tag.value, style);
    if (tag.name == "pos") {
        style.position = length;
    } else {
        style.advance = length.value_or(TextLength{});
    }
    return toTagResult(length && (tag.name == "pos" || !tag.value.ends_with('%')));
}

bool isClosableTag(std::string_view name, TextDialect dialect) {
    TextStyle style;
    return (dialect == TextDialect::TextMeshPro && isAnyOf(name, {"style", "sprite", "space", "pos"})) ||
           std::ranges::any_of(std::array{"", "1", "red", "left"}, [&](const char* value) {
               return applyTag(style, {std::string{name}, value}, dialect, {}) != TagResult::Invalid;
           });
}

} // namespace easel
