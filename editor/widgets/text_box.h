#pragma once

#include <QPlainTextEdit>

namespace easel::editor {

/// Edits a multiline string. Preserves characters that `QPlainTextEdit` would normalize, such as `\r` and U+2028.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextBox(QWidget* parent = nullptr);

    const QString& value() const { return value_; }
    /// Sets the text. Returns true if `value` differs from the previous value.
    bool setValue(const QString& value);

Q_SIGNALS:
    void edited();

private:
    void handleTextChanged();

    QString value_;
    /// A copy of `value_` of equal length, with a placeholder for each character that `QPlainTextEdit` cannot store.
    QString displayedText_;
};

} // namespace easel::editor
