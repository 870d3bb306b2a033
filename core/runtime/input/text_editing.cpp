#include "runtime/input/text_editing.h"

#include <unicode/uchar.h>

#include "runtime/text/segmentation.h"

namespace easel {
namespace {

bool isDigit(char32_t character) { return character >= '0' && character <= '9'; }
bool isAsciiLetter(char32_t character) { return character < 0x80 && u_isalpha(static_cast<UChar32>(character)) != 0; }
bool isOneOf(char32_t character, std::u32string_view characterSet) {
    return characterSet.find(character) != std::u32string_view::npos;
}

char32_t validateNameCharacter(char32_t character, char32_t previousCharacter) {
    const auto codePoint = static_cast<UChar32>(character);
    const bool startsWord = previousCharacter == 0 || previousCharacter == ' ' || previousCharacter == '-';
    if (u_isalpha(codePoint) != 0) {
        return static_cast<char32_t>(
            startsWord ? u_toupper(codePoint) : (previousCharacter == '\'' ? codePoint : u_tolower(codePoint)));
    }
    return isOneOf(character, U" '-") && !startsWord && previousCharacter != '\'' ? character : 0;
}

} // namespace

void TextEditing::setText(std::u32string text) {
    text_ = std::move(text);
    caret_ = std::min(caret_, text_.size());
    anchor_ = std::min(anchor_, text_.size());
}

void TextEditing::setCaret(std::size_t index, bool extendSelection) {
    caret_ = std::min(index, text_.size());
    anchor_ = extendSelection ? anchor_ : caret_;
}

void TextEditing::stepCaret(bool forward, bool extendSelection) {
    if (hasSelection() && !extendSelection) {
        setCaret(forward ? selectionEnd() : selectionBegin(), false);
        return;
    }
    const std::size_t boundaryIndex = forward ? text_.size() : 0;
    std::size_t index = caret_;
    while (index != boundaryIndex && (index == caret_ || isGraphemeExtender(text_[index]))) {
        index = forward ? index + 1 : index - 1;
    }
    setCaret(index, extendSelection);
}

void TextEditing::selectAll() {
    anchor_ = 0;
    caret_ = text_.size();
}

void TextEditing::eraseSelection() {
    text_.erase(selectionBegin(), selectionEnd() - selectionBegin());
    setCaret(selectionBegin(), false);
}

void TextEditing::erase(bool forward) {
    if (!hasSelection()) {
        stepCaret(forward, true);
    }
    eraseSelection();
}

char32_t TextEditing::validateCharacter(char32_t character, Validation validation) const {
    const char32_t previousCharacter = caret_ > 0 ? text_[caret_ - 1] : 0;
    const char32_t nextCharacter = text_[caret_];
    bool isAllowed = true;
    switch (validation) {
    case Validation::Digit: isAllowed = isDigit(character); break;
    case Validation::Integer:
    case Validation::Decimal: {
        const bool isDecimalSeparator =
            validation == Validation::Decimal && isOneOf(character, U".,") && text_.find_first_of(U".,") == text_.npos;
        isAllowed =
            nextCharacter != '-' && (isDigit(character) || isDecimalSeparator || (character == '-' && caret_ == 0));
        break;
    }
    case Validation::Alphanumeric: isAllowed = isDigit(character) || isAsciiLetter(character); break;
    case Validation::Name: return validateNameCharacter(character, previousCharacter);
    case Validation::EmailAddress:
        isAllowed = isDigit(character) || isAsciiLetter(character) || isOneOf(character, U"!#$%&'*+-/=?^_`{|}~") ||
                    (character == '@' && !isOneOf('@', text_)) ||
                    (character == '.' && previousCharacter != '.' && nextCharacter != '.');
        break;
    default: break;
    }
    return isAllowed ? character : 0;
}

void TextEditing::insert(std::u32string_view characters, const Rules& rules) {
    const TextEditing previousState = *this;
    eraseSelection();
    const std::size_t sizeAfterErase = text_.size();
    for (const char32_t inputCharacter : characters) {
        const bool isPrintable =
            inputCharacter >= ' ' ? inputCharacter != 0x7F : rules.multiLine && isOneOf(inputCharacter, U"\n\t");
        const char32_t character = isPrintable ? validateCharacter(inputCharacter, rules.validation) : 0;
        if (character != 0 && (rules.characterLimit == 0 || text_.size() < rules.characterLimit)) {
            text_.insert(caret_, 1, character);
            setCaret(caret_ + 1, false);
        }
    }
    // If every character was rejected, the erased selection is restored.
    if (text_.size() == sizeAfterErase) {
        *this = previousState;
    }
}

} // namespace easel
