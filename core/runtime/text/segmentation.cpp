#include "runtime/text/segmentation.h"

#include <algorithm>
#include <array>
#include <memory>

#include <unicode/brkiter.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

namespace easel {
namespace {

constexpr char32_t kFirstCombiningMark = 0x300;

bool isAscii(char32_t character) { return character < 0x80; }

icu::UnicodeString toUtf16(std::u32string_view text) {
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()), static_cast<int>(text.size()));
}

int getUtf16Length(char32_t character) { return character > 0xFFFF ? 2 : 1; }

bool isRightToLeft(char32_t character) {
    if (character < kFirstCombiningMark) {
        return false;
    }
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(character));
    return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

} // namespace

bool isCjk(char32_t character) {
    static constexpr std::array<std::pair<char32_t, char32_t>, 7> ranges{
        {{0x1100, 0x11FF},
         {0x2E80, 0x9FFF},
         {0xA960, 0xA97F},
         {0xAC00, 0xD7FF},
         {0xF900, 0xFAFF},
         {0xFF00, 0xFFEF},
         {0x20000, 0x3FFFF}}};
    return std::ranges::any_of(ranges, [&](const auto& range) {
        return character >= range.first && character <= range.second;
    });
}

std::vector<bool> findUnityLineBreaks(std::u32string_view text, const TextSettings* settings,
                                      std::vector<bool> reusableBuffer) {
    std::vector<bool> opportunities = std::move(reusableBuffer);
    opportunities.assign(text.size(), false);
    const auto breaksAsCjk = [&](char32_t character) {
        return isCjk(character) && !(settings->breaksHangulAtSpaces &&
                                     uscript_hasScript(static_cast<UChar32>(character), USCRIPT_HANGUL) != 0);
    };
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char32_t character = text[index];
        const char32_t nextCharacter = index + 1 < text.size() ? text[index + 1] : 0;
        if (settings == nullptr) {
            opportunities[index] = character == ' ' || character == '\t';
        } else if (std::u32string_view{U"\u00A0\u2007\u2011\u202F\u2060"}.contains(character)) {
            continue;
        } else if (u_isUWhiteSpace(static_cast<UChar32>(character)) != 0 || character == 0x200B || character == 0xAD ||
                   (character == '-' && (index == 0 || text[index - 1] != ' '))) {
            opportunities[index] = true;
        } else if (breaksAsCjk(character) ? !settings->leadingCharacters.contains(character)
                                          : breaksAsCjk(nextCharacter)) {
            opportunities[index] = !settings->followingCharacters.contains(nextCharacter);
        }
    }
    return opportunities;
}

bool requiresShapingEngine(std::u32string_view text, bool isRightToLeft) {
    const auto isBetween = [](char32_t character, char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    for (std::size_t index = 1; index < text.size(); ++index) {
        const char32_t previous = text[index - 1];
        const bool joinsArabicLetter =
            u_getIntPropertyValue(static_cast<UChar32>(previous), UCHAR_JOINING_TYPE) == U_JT_DUAL_JOINING &&
            isBetween(previous, 0x620, 0x6FF) && isBetween(text[index], 0x621, 0x64A);
        // A Hebrew final form follows a letter only in logical order.
        const bool isLogicalHebrew =
            isBetween(previous, 0x5D0, 0x5EA) && std::u32string_view{U"ךםןףץ"}.contains(text[index]);
        const bool isIndicMark = isBetween(text[index], 0x900, 0xDFF) && isGraphemeExtender(text[index]);
        if (joinsArabicLetter || isIndicMark || (isLogicalHebrew && !isRightToLeft)) {
            return true;
        }
    }
    return false;
}

std::u32string toUtf32(std::string_view utf8) {
    const icu::UnicodeString utf16 = icu::UnicodeString::fromUTF8({utf8.data(), static_cast<int>(utf8.size())});
    std::u32string text(static_cast<std::size_t>(utf16.countChar32()), 0);
    UErrorCode status = U_ZERO_ERROR;
    utf16.toUTF32(reinterpret_cast<UChar32*>(text.data()), static_cast<int>(text.size()), status);
    return text;
}

std::string toUtf8(std::u32string_view text) {
    std::string utf8;
    return toUtf16(text).toUTF8String(utf8);
}

std::vector<bool>
findLineBreakOpportunities(std::u32string_view text, bool breakAfterHyphens, std::vector<bool> reusableBuffer) {
    std::vector<bool> opportunities = std::move(reusableBuffer);
    opportunities.assign(text.size(), false);
    if (!std::ranges::all_of(text, isAscii)) {
        const icu::UnicodeString utf16 = toUtf16(text);
        UErrorCode status = U_ZERO_ERROR;
        if (const std::unique_ptr<icu::BreakIterator> breakIterator{
                icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), status)}) {
            breakIterator->setText(utf16);
            int boundary = breakIterator->next();
            int offset = 0;
            for (std::size_t i = 0; i < text.size(); ++i) {
                offset += getUtf16Length(text[i]);
                opportunities[i] = offset == boundary;
                boundary = offset == boundary ? breakIterator->next() : boundary;
            }
        }
    }
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (isAscii(text[i]) && isAscii(text[i + 1])) {
            opportunities[i] = text[i] == ' ' || text[i] == '\t' || (breakAfterHyphens && text[i] == '-');
        }
    }
    return opportunities;
}

std::vector<std::uint8_t> computeBidiLevels(std::u32string_view text) {
    if (std::ranges::none_of(text, isRightToLeft)) {
        return {};
    }
    const icu::UnicodeString utf16 = toUtf16(text);
    const std::unique_ptr<UBiDi, decltype(&ubidi_close)> bidi{ubidi_open(), &ubidi_close};
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), utf16.getBuffer(), utf16.length(), UBIDI_DEFAULT_LTR, nullptr, &status);
    std::vector<std::uint8_t> levels;
    int offset = 0;
    for (const char32_t character : text) {
        levels.push_back(ubidi_getLevelAt(bidi.get(), offset));
        offset += getUtf16Length(character);
    }
    return levels;
}

std::vector<std::int32_t> computeVisualOrder(const std::vector<std::uint8_t>& levels) {
    std::vector<std::int32_t> order(levels.size());
    ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
    return order;
}

bool isGraphemeExtender(char32_t character) {
    if (character < kFirstCombiningMark) {
        return false;
    }
    const int breakProperty = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_GRAPHEME_CLUSTER_BREAK);
    return breakProperty == U_GCB_EXTEND || breakProperty == U_GCB_ZWJ || breakProperty == U_GCB_SPACING_MARK;
}

bool needsShaping(char32_t character) {
    if (character < kFirstCombiningMark) {
        return false;
    }
    UErrorCode status = U_ZERO_ERROR;
    constexpr std::array simpleScripts{USCRIPT_COMMON, USCRIPT_LATIN,    USCRIPT_GREEK,    USCRIPT_CYRILLIC,
                                       USCRIPT_HAN,    USCRIPT_HIRAGANA, USCRIPT_KATAKANA, USCRIPT_HANGUL};
    return isGraphemeExtender(character) ||
           !std::ranges::contains(simpleScripts, uscript_getScript(static_cast<UChar32>(character), &status));
}

} // namespace easel
