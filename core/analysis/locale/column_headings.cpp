#include "analysis/locale/column_headings.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <vector>

#include <unicode/locid.h>
#include <unicode/unistr.h>

namespace easel {
namespace {

struct Languages {
    std::set<std::string> codes;
    /// Case-folded language names in English, in Chinese and in the language itself.
    std::set<std::string> names;
};

std::string foldText(icu::UnicodeString text) {
    std::string result;
    return text.trim().foldCase().toUTF8String(result);
}

Languages loadLanguages() {
    // Spreadsheets commonly use these codes, mostly country codes, to identify languages.
    Languages languages{
        .codes = {"chs", "cht", "cn", "cz", "dk", "gb", "gr", "hk", "jp", "mx", "sp", "ua", "us", "vn"}};
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        const icu::Locale locale{*code};
        if (std::string_view{*code}.size() != 2 && std::string_view{*code} != "fil") {
            continue;
        }
        languages.codes.insert({*code, locale.getISO3Language()});
        for (const icu::Locale& displayLocale : {icu::Locale::getEnglish(), icu::Locale::getChinese(), locale}) {
            if (icu::UnicodeString name; locale.getDisplayLanguage(displayLocale, name) != icu::UnicodeString{*code}) {
                languages.names.insert(foldText(name));
            }
        }
    }
    return languages;
}

std::vector<std::string> splitWords(std::string text) {
    std::ranges::replace_if(
        text, [](char character) { return std::string_view{"-_()[],./"}.contains(character); }, ' ');
    auto words = std::ranges::to<std::vector<std::string>>(std::views::split(text, ' '));
    std::erase(words, "");
    return words;
}

bool isMetadataWord(const std::string& word) {
    constexpr std::array<std::string_view, 11> kWords{
        "hint", "type", "desc", "description", "note", "context", "comment", "remark", "length", "status", "limit"};
    return word.ends_with("comments") ||
           std::ranges::contains(kWords,
                                 word.ends_with('s') && word != "status" ? word.substr(0, word.size() - 1) : word);
}

/// Returns true if `words` is a language code, optionally followed by script and region subtags.
bool isLocaleCode(const Languages& languages, const std::vector<std::string>& words) {
    return languages.codes.contains(words.front()) &&
           std::ranges::all_of(words | std::views::drop(1), [](const std::string& word) { return word.size() <= 4; });
}

} // namespace

std::string foldHeading(std::string_view heading) {
    return foldText(icu::UnicodeString::fromUTF8({heading.data(), static_cast<int>(heading.size())}));
}

ColumnKind classifyHeading(const std::string& heading) {
    const std::string foldedHeading = foldHeading(heading);
    const std::vector<std::string> words = splitWords(foldedHeading);
    // These headings are case-sensitive: in lowercase, `id` is Indonesian and `no` is Norwegian.
    constexpr std::array<std::string_view, 4> kNumberHeadings{"Id", "ID", "No", "No."};
    if (words.empty() || std::ranges::contains(kNumberHeadings, heading) ||
        std::ranges::any_of(words, isMetadataWord)) {
        return ColumnKind::Metadata;
    }
    static const Languages languages = loadLanguages();
    // A long language name may be a substring of a word, as in `ChineseSimplified`.
    constexpr std::size_t kMinEmbeddedNameLength = 6;
    const bool hasLanguageName = std::ranges::any_of(languages.names, [&](const std::string& name) {
        return name.size() >= kMinEmbeddedNameLength ? foldedHeading.contains(name)
                                                     : std::ranges::contains(words, name);
    });
    const std::vector<std::string> suffix =
        splitWords(foldedHeading.substr(std::min(foldedHeading.rfind('('), foldedHeading.size())));
    // Phrases such as `To do` and `In use` also start with language codes.
    const bool isPhrase = foldedHeading.contains(' ') && !foldedHeading.contains('(');
    const bool hasCode =
        (!isPhrase && isLocaleCode(languages, words)) || (!suffix.empty() && languages.codes.contains(suffix.front()));
    return hasLanguageName || hasCode ? ColumnKind::Locale : ColumnKind::Unknown;
}

} // namespace easel
