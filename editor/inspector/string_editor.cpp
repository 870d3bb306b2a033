#include <QCoreApplication>

#include "analysis/diff/value_text.h"
#include "inspector/number_field.h"
#include "inspector/property_editor.h"
#include "widgets/elided_label.h"
#include "widgets/text_box.h"

namespace easel::editor {
namespace {

/// Edits a string, or a Dropdown's options with one per line. Each keystroke is committed immediately.
class MultilineTextEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit MultilineTextEditor(const Binding& binding) : PropertyEditor(binding) {
        textBox_->setFixedHeight(62);
        textBox_->setMinimumWidth(60);
        textBox_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        forwardUndoShortcuts(*textBox_);
        addControl(textBox_);
        beginGesture();
        connect(textBox_, &TextBox::edited, this, [this] { commitText(textBox_->value()); });
    }

protected:
    void resetTargetState() override { beginGesture(); }

    void displayValue(const Value& value, bool mixed) override {
        const auto* options = std::get_if<OptionList>(&value);
        QStringList lines;
        if (options == nullptr) {
            lines += toQString(std::get<std::string>(value));
        } else {
            for (const Option& option : *options) {
                lines += toQString(option.text);
            }
        }
        textBox_->setPlaceholderText(
            mixed ? kMixedValueText : (options != nullptr ? tr("One option per line") : QString{}));
        if (textBox_->setValue(mixed ? QString{} : lines.join('\n'))) {
            beginGesture();
        }
    }

private:
    TextBox* textBox_ = new TextBox;
};

/// Displays a list or a struct, which cannot be edited here.
class CompoundValueLabel final : public PropertyEditor {
public:
    explicit CompoundValueLabel(const Binding& binding) : PropertyEditor(binding) { addControl(label_); }

protected:
    void displayValue(const Value& value, bool mixed) override {
        label_->setText(
            mixed ? kMixedValueText : toQString(formatDisplayValue(tab().document(), getProperty(), value)));
    }

private:
    ElidedLabel* label_ = new ElidedLabel;
};

class NameEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit NameEditor(const Binding& binding) : PropertyEditor(binding) {
        lineEdit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        forwardUndoShortcuts(*lineEdit_);
        addControl(lineEdit_);
        connect(lineEdit_, &QLineEdit::editingFinished, this, [this] {
            if (lineEdit_->isModified()) {
                lineEdit_->setModified(false);
                commitValue(lineEdit_->text().toStdString());
            }
        });
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        lineEdit_->setPlaceholderText(mixed ? tr("%1 nodes").arg(targets().size()) : QString{});
        setTextUnlessEditing(*lineEdit_, mixed ? QString{} : toQString(std::get<std::string>(value)));
    }

private:
    QLineEdit* lineEdit_ = new QLineEdit;
};

} // namespace

PropertyEditor* createStringEditor(const PropertyEditor::Binding& binding) {
    if (binding.targets.front().componentIndex == PropertyRef::kNoComponent) {
        return new NameEditor{binding};
    }
    if (isCompound(binding.targets.front().property->kind)) {
        return new CompoundValueLabel{binding};
    }
    return new MultilineTextEditor{binding};
}

} // namespace easel::editor
