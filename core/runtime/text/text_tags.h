#pragma once

#include "runtime/text/rich_text.h"

// The syntax and the effect of each rich text tag.

namespace easel {

struct TextTag {
    /// In lowercase.
    std::string name;
    /// All text after the name, without quotes.
    std::string value;
    bool isClosing = false;
    /// The text between the angle brackets.
    std::string content;

    static TextTag parse(std::string_view tagContent);
    /// Returns the value of the attribute `key`. The tag's own name is an attribute too.
    std::optional<std::string> findAttribute(std::string_view key) const;
};

enum class TagResult : std::uint8_t {
    /// The tag is displayed as text.
    Invalid,
    Applied,
    /// The tag is valid in Unity, but is not implemented or names an asset that cannot be resolved.
    Ignored
};

/// Applies an opening tag that styles the following text.
TagResult applyTag(TextStyle& style, const TextTag& tag, TextDialect dialect, const TextContext& context);
/// Returns true for `<sprite>`, `<space>` and `<pos>`, which `applyCharacterTag` applies to one `kTagCharacter`.
bool isCharacterTag(const TextTag& tag);
TagResult applyCharacterTag(TextStyle& style, const TextTag& tag, const TextContext& context);
/// Returns true if `</name>` is valid in `dialect`.
bool isClosableTag(std::string_view name, TextDialect dialect);

std::string toAsciiLowerCase(std::string_view text);

} // namespace easel
