#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/text/text_resources.h"

namespace easel {

/// Invalid UTF-8 sequences are replaced with U+FFFD.
std::u32string toUtf32(std::string_view utf8);
std::string toUtf8(std::u32string_view text);

/// Returns, for each character, whether a line may end after it. Between two ASCII characters Unity's rule applies
/// (break only after whitespace, or after a hyphen if `breakAfterHyphens`); elsewhere Unicode's rules apply. The result
/// reuses the storage of `reusableBuffer`.
std::vector<bool>
findLineBreakOpportunities(std::u32string_view text, bool breakAfterHyphens, std::vector<bool> reusableBuffer = {});

/// Like `findLineBreakOpportunities`, by the rules of TextMeshPro, or of Text if `settings` is null.
std::vector<bool> findUnityLineBreaks(std::u32string_view text, const TextSettings* settings,
                                      std::vector<bool> reusableBuffer = {});

/// Returns true for an ideograph, a kana, a Hangul or Bopomofo letter, or CJK punctuation.
bool isCjk(char32_t character);

/// Returns true if `text` has letters that must be joined or reordered to be read, which Unity does not do. Letters
/// that are already in visual order or in presentation forms are not reported.
bool requiresShapingEngine(std::u32string_view text, bool isRightToLeft);

/// Returns each character's embedding level (odd for right-to-left), or an empty vector if all of `text` is
/// left-to-right.
std::vector<std::uint8_t> computeBidiLevels(std::u32string_view text);

/// Returns the visual-to-logical mapping: element i is the index in `levels` of the i-th glyph from the left.
std::vector<std::int32_t> computeVisualOrder(const std::vector<std::uint8_t>& levels);

/// Returns true if `character` can join, reorder or attach to others, so its text requires a shaping engine.
bool needsShaping(char32_t character);

/// Returns true if `character` continues the preceding grapheme cluster, as a combining mark or a joiner does.
bool isGraphemeExtender(char32_t character);

} // namespace easel
