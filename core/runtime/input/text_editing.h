#pragma once

#include <cstdint>
#include <string>

namespace easel {

enum class Validation : std::uint8_t { None, Digit, Integer, Decimal, Alphanumeric, Name, EmailAddress };

/// The editing state of a text field: a string, a caret and a selection.
class TextEditing {
public:
    struct Rules {
        Validation validation = Validation::None;
        bool multiLine = false;
        /// The maximum number of characters, or 0 for no limit.
        std::size_t characterLimit = 0;
    };

    const std::u32string& text() const { return text_; }
    /// Replaces the text, and clamps the caret and the selection to its length.
    void setText(std::u32string text);

    std::size_t caret() const { return caret_; }
    std::size_t selectionBegin() const { return std::min(caret_, anchor_); }
    std::size_t selectionEnd() const { return std::max(caret_, anchor_); }
    bool hasSelection() const { return caret_ != anchor_; }

    void setCaret(std::size_t index, bool extendSelection);
    /// Moves the caret by one user-perceived character, so that a combining mark stays with its base letter.
    void stepCaret(bool forward, bool extendSelection);
    void selectAll();
    /// Replaces the selection with those of `characters` that `rules` accepts. Changes nothing if none is accepted.
    void insert(std::u32string_view characters, const Rules& rules);
    /// Erases the selection or, if there is none, the character after (`forward`) or before the caret.
    void erase(bool forward);

private:
    /// Returns the character to insert at the caret, possibly with its case adjusted, or 0 if `validation` rejects
    /// `character`.
    char32_t validateCharacter(char32_t character, Validation validation) const;
    void eraseSelection();

    std::u32string text_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

} // namespace easel
