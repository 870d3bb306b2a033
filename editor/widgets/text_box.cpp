#include "widgets/text_box.h"

namespace easel::editor {

TextBox::TextBox(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, &TextBox::handleTextChanged);
}

bool TextBox::setValue(const QString& value) {
    if (value == value_) {
        return false;
    }
    constexpr char16_t zeroWidthSpace = 0x200B;
    value_ = displayedText_ = value;
    displayedText_.replace("\r\n", QString{zeroWidthSpace} + '\n');
    for (const char16_t lineBreak : {u'\r', u'\u2028', u'\u2029'}) {
        displayedText_.replace(lineBreak, '\n');
    }
    const QSignalBlocker signalBlocker{this};
    setPlainText(displayedText_);
    return true;
}

void TextBox::handleTextChanged() {
    // `toRawText` is used because `toPlainText` converts no-break spaces to regular spaces.
    const QString newText =
        document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    const QString oldText = std::exchange(displayedText_, newText);
    if (oldText == newText) {
        return;
    }
    const auto prefixLength = std::ranges::mismatch(oldText, newText).in1 - oldText.begin();
    const auto suffixLength =
        std::mismatch(oldText.rbegin(), oldText.rend() - prefixLength, newText.rbegin(), newText.rend() - prefixLength)
            .first -
        oldText.rbegin();
    value_.replace(prefixLength, oldText.size() - prefixLength - suffixLength,
                   newText.mid(prefixLength, newText.size() - prefixLength - suffixLength));
    Q_EMIT edited();
}

} // namespace easel::editor
