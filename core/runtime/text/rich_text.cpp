#include "runtime/text/rich_text.h"

#include <array>
#include <charconv>
#include <cmath>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "runtime/text/segmentation.h"
#include "runtime/text/text_tags.h"

namespace easel {
namespace {

constexpr std::size_t kMaxTagLength = 128;
constexpr std::size_t kMaxOpenTags = 64;
constexpr float kSmallCapsScale = 0.8F;

/// A style can contain other styles. This many are expanded for each one in the text, which bounds the cost of a cycle.
constexpr int kMaxStyleExpansions = 16;

class Parser {
public:
    Parser(const TextStyle& base, TextDialect dialect, const TextContext& context, StyledText reusableBuffer)
        : dialect_(dialect), context_(context), result_(std::move(reusableBuffer)) {
        result_.characters.clear();
        result_.styleIndices.clear();
        result_.ignoredTags.clear();
        result_.styles.assign(1, base);
    }

    /// Returns `std::nullopt` if the dialect is Legacy and a tag is misnested or unclosed.
    std::optional<StyledText> parse(std::string_view text, bool richText) {
        const int hashCode = context_.keys != nullptr ? context_.keys->styleHashCode : 0;
        const StyleDefinition* componentStyle =
            hashCode != 0 ? context_.findStyle([&](const StyleDefinition& style) { return style.hashCode == hashCode; })
                          : nullptr;
        if (componentStyle != nullptr) {
            appendText(componentStyle->opening, richText);
        }
        appendText(text, richText);
        if (componentStyle != nullptr) {
            appendText(componentStyle->closing, richText);
        }
        if (dialect_ == TextDialect::Legacy && (hasNestingError_ || !openTags_.empty())) {
            return std::nullopt;
        }
        return std::move(result_);
    }

private:
    void appendText(std::string_view text, bool richText) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
        for (std::size_t offset = 0; offset < text.size();) {
            if (richText && text[offset] == '<') {
                const std::size_t length = text.substr(offset, kMaxTagLength).find('>');
                if (length != std::string_view::npos && consumeTag(text.substr(offset + 1, length - 1))) {
                    offset += length + 1;
                    continue;
                }
            }
            UChar32 character = 0;
            U8_NEXT_OR_FFFD(bytes, offset, text.size(), character); // NOLINT: ICU's macro
            appendCharacter(character);
        }
    }

    bool consumeTag(std::string_view tagContent) {
        const TextTag tag = TextTag::parse(tagContent);
        const bool isLegacy = dialect_ == TextDialect::Legacy;
        if ((isLegacy && tagContent.starts_with('#')) ||
            (!openTags_.empty() && openTags_.back().name == "noparse" && !(tag.isClosing && tag.name == "noparse"))) {
            return false;
        }
        if (!isLegacy && tag.name == "style") {
            return consumeStyleTag(tag);
        }
        if (tag.isClosing) {
            return closeTag(tag.name);
        }
        if (!isLegacy && isCharacterTag(tag)) {
            return consumeCharacterTag(tag);
        }
        if (!isLegacy && tag.name == "br") {
            appendCharacter('\n');
            return true;
        }
        return openTag(tag);
    }

    /// Returns false if `tag` is invalid.
    bool recordResult(const TextTag& tag, TagResult result) {
        if (result == TagResult::Ignored && !std::ranges::contains(result_.ignoredTags, tag.name)) {
            result_.ignoredTags.push_back(tag.name);
        }
        return result != TagResult::Invalid;
    }

    bool consumeStyleTag(const TextTag& tag) {
        const StyleDefinition* definition = nullptr;
        if (!tag.isClosing) {
            definition = context_.findStyle([name = toAsciiLowerCase(tag.value)](const StyleDefinition& style) {
                return toAsciiLowerCase(style.name) == name;
            });
            if (definition == nullptr) {
                return recordResult(tag, context_.getSettings().isPresent ? TagResult::Invalid : TagResult::Ignored);
            }
            openStyles_.push_back(definition);
        } else if (!openStyles_.empty()) {
            definition = openStyles_.back();
            openStyles_.pop_back();
        }
        expansionCount_ = isExpandingStyle_ ? expansionCount_ + 1 : 0;
        if (definition != nullptr && expansionCount_ < kMaxStyleExpansions) {
            const bool wasExpanding = std::exchange(isExpandingStyle_, true);
            appendText(tag.isClosing ? definition->closing : definition->opening, true);
            isExpandingStyle_ = wasExpanding;
        }
        return true;
    }

    bool consumeCharacterTag(const TextTag& tag) {
        TextStyle style = result_.styles[currentStyleIndex_];
        const TagResult result = applyCharacterTag(style, tag, context_);
        if (result == TagResult::Applied) {
            result_.characters.push_back(kTagCharacter);
            result_.styleIndices.push_back(static_cast<std::uint32_t>(result_.styles.size()));
            result_.styles.push_back(style);
        }
        return recordResult(tag, result);
    }

    bool openTag(const TextTag& tag) {
        TextStyle style = result_.styles[currentStyleIndex_];
        if (!recordResult(tag, applyTag(style, tag, dialect_, context_))) {
            return false;
        }
        // Within a line, an indent also moves the pen.
        if (tag.name == "indent" && !result_.characters.empty() && result_.characters.back() != '\n') {
            consumeCharacterTag({"pos", tag.value});
        }
        if (openTags_.size() == kMaxOpenTags) {
            openTags_.erase(openTags_.begin());
        }
        openTags_.push_back(tag);
        setCurrentStyle(style);
        return true;
    }

    bool closeTag(const std::string& name) {
        const auto openingTag = std::find_if(openTags_.rbegin(), openTags_.rend(), [&](const TextTag& tag) {
            return tag.name == name || (name == "margin" && tag.name.starts_with("margin-"));
        });
        if (openingTag == openTags_.rend()) {
            const bool isSupportedTag = isClosableTag(name, dialect_);
            hasNestingError_ = hasNestingError_ || isSupportedTag;
            return isSupportedTag;
        }
        hasNestingError_ = hasNestingError_ || openingTag != openTags_.rbegin();
        openTags_.erase(std::next(openingTag).base());
        TextStyle style = result_.styles.front();
        for (const TextTag& tag : openTags_) {
            applyTag(style, tag, dialect_, context_);
        }
        setCurrentStyle(style);
        return true;
    }

    void setCurrentStyle(const TextStyle& style) {
        if (style == result_.styles.front()) {
            currentStyleIndex_ = 0;
        } else {
            currentStyleIndex_ = static_cast<std::uint32_t>(result_.styles.size());
            result_.styles.push_back(style);
        }
    }

    void appendCharacter(UChar32 character) {
        std::uint32_t style = currentStyleIndex_;
        const LetterCase letterCase = result_.styles[style].letterCase;
        if (letterCase == LetterCase::SmallCaps && u_islower(character) != 0) {
            TextStyle smallCapsStyle = result_.styles[style];
            smallCapsStyle.size = smallCapsStyle.size * kSmallCapsScale;
            if (result_.styles.back() != smallCapsStyle) {
                result_.styles.push_back(smallCapsStyle);
            }
            style = static_cast<std::uint32_t>(result_.styles.size() - 1);
        }
        if (letterCase != LetterCase::Unchanged) {
            character = letterCase == LetterCase::Lower ? u_tolower(character) : u_toupper(character);
        }
        if (character != '\r') {
            result_.characters.push_back(static_cast<char32_t>(character));
            result_.styleIndices.push_back(style);
        }
    }

    TextDialect dialect_;
    const TextContext& context_;
    StyledText result_;
    std::vector<TextTag> openTags_;
    std::vector<const StyleDefinition*> openStyles_;
    bool isExpandingStyle_ = false;
    int expansionCount_ = 0;
    std::uint32_t currentStyleIndex_ = 0;
    bool hasNestingError_ = false;
};

} // namespace

std::string expandEscapes(std::string_view utf8) {
    constexpr std::string_view escapeLetters = "ntrv\\";
    constexpr std::string_view escapedCharacters = "\n\t\r\v\\";
    constexpr std::size_t unicodeEscapeLength = 6;
    std::string result;
    while (!utf8.empty()) {
        const std::size_t escapeIndex =
            utf8.size() > 1 && utf8.front() == '\\' ? escapeLetters.find(utf8[1]) : std::string_view::npos;
        std::uint32_t codePoint = 0;
        if (utf8.starts_with("\\u") && utf8.size() >= unicodeEscapeLength &&
            std::from_chars(utf8.begin() + 2, utf8.begin() + unicodeEscapeLength, codePoint, 16).ptr ==
                utf8.begin() + unicodeEscapeLength) {
            result += toUtf8(std::u32string(1, codePoint));
            utf8.remove_prefix(unicodeEscapeLength);
        } else {
            result += escapeIndex != std::string_view::npos ? escapedCharacters[escapeIndex] : utf8.front();
            utf8.remove_prefix(escapeIndex != std::string_view::npos ? 2 : 1);
        }
    }
    return result;
}

StyledText parseText(std::string_view utf8, const TextStyle& base, TextDialect dialect, bool richText,
                     const TextContext& context, StyledText reusableBuffer) {
    std::optional<StyledText> styledText =
        Parser{base, dialect, context, std::move(reusableBuffer)}.parse(utf8, richText);
    return styledText ? std::move(*styledText) : parseText(utf8, base, dialect, false);
}

std::optional<Vec4> parseColor(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 23> namedColors{
        {{"aqua", "#0ff"},         {"black", "#000"},        {"blue", "#00f"},      {"brown", "#a52a2a"},
         {"cyan", "#0ff"},         {"darkblue", "#0000a0"},  {"fuchsia", "#f0f"},   {"green", "#008000"},
         {"grey", "#808080"},      {"lightblue", "#add8e6"}, {"lime", "#0f0"},      {"magenta", "#f0f"},
         {"maroon", "#800000"},    {"navy", "#000080"},      {"olive", "#808000"},  {"orange", "#ffa500"},
         {"purple", "#800080"},    {"red", "#f00"},          {"silver", "#c0c0c0"}, {"teal", "#008080"},
         {"transparent", "#0000"}, {"white", "#fff"},        {"yellow", "#ff0"}}};
    if (!text.starts_with('#')) {
        const auto* it =
            std::ranges::find(namedColors, toAsciiLowerCase(text), [](const auto& entry) { return entry.first; });
        return it != namedColors.end() ? parseColor(it->second) : std::nullopt;
    }
    text.remove_prefix(1);
    const std::size_t digitsPerChannel = text.size() <= 4 ? 1 : 2;
    if (text.size() != 3 * digitsPerChannel && text.size() != 4 * digitsPerChannel) {
        return std::nullopt;
    }
    Vec4 color{1};
    for (int channel = 0; !text.empty(); ++channel, text.remove_prefix(digitsPerChannel)) {
        unsigned channelValue = 0;
        if (std::from_chars(text.begin(), text.begin() + digitsPerChannel, channelValue, 16).ptr !=
            text.begin() + digitsPerChannel) {
            return std::nullopt;
        }
        color[channel] = static_cast<float>(channelValue) / (digitsPerChannel == 1 ? 15.0F : 255.0F);
    }
    return color;
}

} // namespace easel
