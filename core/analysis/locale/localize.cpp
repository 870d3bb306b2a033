#include "analysis/locale/localize.h"

#include <cmath>

#include <unicode/uchar.h>

#include "runtime/input/dropdown.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

/// Uses only Latin-1 characters, which nearly every game font contains.
char32_t addAccent(char32_t letter) {
    constexpr std::u32string_view plainLetters = U"aceinouyACDEINOUY";
    constexpr std::u32string_view accentedLetters = U"åçéîñöüýÅÇÐÉÎÑÖÜÝ";
    const std::size_t index = plainLetters.find(letter);
    return index == std::u32string_view::npos ? letter : accentedLetters[index];
}

/// Returns the length of the tag, placeholder or escape sequence at the start of `text`, or 0 if there is none.
std::size_t getMarkupLength(std::u32string_view text) {
    if (text.size() < 2) {
        return 0;
    }
    if (text[0] == '\\' || (text[0] == '%' && (text[1] == 's' || text[1] == 'd'))) {
        return std::min<std::size_t>(text.size(), text[1] == 'u' ? 6 : 2);
    }
    const bool isOpeningBracket = (text[0] == '<' && text[1] != ' ') || text[0] == '{';
    const std::size_t end = isOpeningBracket ? text.find(text[0] == '<' ? U'>' : U'}') : std::u32string_view::npos;
    return end == std::u32string_view::npos ? 0 : end + 1;
}

template <class OnMarkup, class OnCharacter>
void scanMarkup(std::u32string_view text, const OnMarkup& onMarkup, const OnCharacter& onCharacter) {
    // Precompute these so that each unclosed bracket does not cause a search to the end of `text`.
    const std::size_t lengthAfterLastTag = text.size() - (text.rfind('>') + 1);
    const std::size_t lengthAfterLastPlaceholder = text.size() - (text.rfind('}') + 1);
    while (!text.empty()) {
        const bool isUnclosed = (text[0] == '<' && text.size() <= lengthAfterLastTag) ||
                                (text[0] == '{' && text.size() <= lengthAfterLastPlaceholder);
        const std::size_t markupLength = isUnclosed ? 0 : getMarkupLength(text);
        if (markupLength > 0) {
            onMarkup(text.substr(0, markupLength));
        } else {
            onCharacter(text.front());
        }
        text.remove_prefix(std::max<std::size_t>(markupLength, 1));
    }
}

bool isLetter(char32_t character) { return u_isalpha(static_cast<UChar32>(character)) != 0; }

Value translateValue(Value value, const LocalizeFunction& translator) {
    if (auto* text = std::get_if<std::string>(&value)) {
        *text = translator(*text);
    } else {
        for (Option& option : std::get<OptionList>(value)) {
            option.text = translator(option.text);
        }
    }
    return value;
}

const Property* findLocalizableProperty(const Component* component) {
    if (component != nullptr && component->type().isA(TextGraphic::staticType())) {
        return &static_cast<const TextGraphic*>(component)->getTextProperty();
    }
    return dynamic_cast<const Dropdown*>(component) != nullptr ? component->type().find("options") : nullptr;
}

} // namespace

void localizeScene(SceneBinding& binding, const LocalizeFunction& translator) {
    const Document& document = binding.document();
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        const std::vector<DocumentComponent>& components = document.node(node).components;
        for (std::size_t index = 0; index < components.size() && binding.toScene(node) != NodeId::None; ++index) {
            if (const Property* property = findLocalizableProperty(components[index].values.get())) {
                const PropertyRef target{node, static_cast<int>(index), property};
                const Value authoredValue = document.getValue(target);
                binding.scene().set(binding.getPropertyHandle(target),
                                    translator ? translateValue(authoredValue, translator) : authoredValue);
            }
        }
    });
}

std::string pseudoLocalize(std::string_view text, float expansionRatio) {
    const std::u32string source = toUtf32(text);
    int characterCount = 0;
    int letterCount = 0;
    scanMarkup(
        source, [](std::u32string_view) {},
        [&](char32_t character) {
            ++characterCount;
            letterCount += isLetter(character) ? 1 : 0;
        });
    if (letterCount == 0) {
        return std::string{text};
    }
    constexpr int bracketCount = 2;
    const int extraCount = std::max(
        0, static_cast<int>(std::ceil(static_cast<float>(characterCount) * expansionRatio - 1e-3F)) - bracketCount);
    // Repeated letters are distributed evenly over the words, so that lines wrap as in a real translation.
    std::u32string result = U"[";
    int accumulator = 0;
    scanMarkup(
        source, [&](std::u32string_view markup) { result += markup; },
        [&](char32_t character) {
            accumulator += isLetter(character) ? extraCount : 0;
            result.append(static_cast<std::size_t>(accumulator / letterCount) + 1, addAccent(character));
            accumulator %= letterCount;
        });
    return toUtf8(result + U"]");
}

LocalizeFunction createPseudoTranslator(float expansionRatio) {
    return [expansionRatio](const std::string& text) { return pseudoLocalize(text, expansionRatio); };
}

} // namespace easel
