#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include "i18n/terms.h"
#include "inspector/number_field.h"
#include "inspector/property_editor.h"
#include "theme/icons.h"
#include "widgets/field_button.h"

namespace easel::editor {
namespace {

class BoolEditor final : public PropertyEditor {
public:
    explicit BoolEditor(const Binding& binding) : PropertyEditor(binding) {
        addControl(checkBox_);
        connect(checkBox_, &QCheckBox::clicked, this, [this](bool checked) { commitValue(checked); });
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        checkBox_->setCheckState(mixed ? Qt::PartiallyChecked : (std::get<bool>(value) ? Qt::Checked : Qt::Unchecked));
        checkBox_->setTristate(mixed);
    }

private:
    QCheckBox* checkBox_ = new QCheckBox;
};

/// A combo box for an enum property, with buttons for the values that are alignments.
class EnumEditor final : public PropertyEditor {
public:
    explicit EnumEditor(const Binding& binding) : PropertyEditor(binding) {
        static const std::map<std::string_view, const char*> iconNames{
            {"Left", "text-left"}, {"Center", "text-center"},  {"Right", "text-right"},
            {"Top", "align-top"},  {"Middle", "align-middle"}, {"Bottom", "align-bottom"}};
        for (const Choice& choice : getProperty().choices) {
            comboBox_->addItem(getDisplayName(choice.name), choice.value);
            if (getProperty().editorHint == EditorHint::AlignmentButtons && iconNames.contains(choice.name)) {
                QToolButton* button =
                    addButton(choice.name, getIcon(iconNames.at(choice.name)), getDisplayName(choice.name));
                button->setCheckable(true);
                connect(button, &QToolButton::clicked, this, [this, &choice] { commitValue(choice.value); });
                buttons_[choice.value] = button;
            }
        }
        comboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        comboBox_->setPlaceholderText(kMixedValueText);
        forwardUndoShortcuts(*comboBox_);
        addControl(comboBox_);
        connect(comboBox_, &QComboBox::activated, this, [this] { commitValue(comboBox_->currentData().toInt()); });
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        comboBox_->setCurrentIndex(mixed ? -1 : comboBox_->findData(std::get<int>(value)));
        comboBox_->setToolTip(comboBox_->currentText());
        for (const auto& [choice, button] : buttons_) {
            button->setChecked(!mixed && choice == std::get<int>(value));
        }
    }

private:
    QComboBox* comboBox_ = new QComboBox;
    std::map<int, QToolButton*> buttons_;
};

/// A 3x3 grid of alignments, indexed in row-major order. The arrow keys move the selection.
class AlignmentGrid final : public QWidget {
public:
    static constexpr QSize kCellSize{26, 17};

    explicit AlignmentGrid(std::function<void(int)> onSelected) : onSelected_(std::move(onSelected)) {
        setFixedSize(kCellSize * 3 + QSize{2, 2});
        setFocusPolicy(Qt::StrongFocus);
    }

    /// A `cellIndex` of -1 clears the selection.
    void setSelectedIndex(int cellIndex) {
        selectedIndex_ = cellIndex;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? getTheme().accent : getTheme().field);
        painter.setBrush(getTheme().field);
        painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(Qt::NoPen);
        for (int cellIndex = 0; cellIndex < 9; ++cellIndex) {
            const int row = cellIndex / 3;
            const QPointF center{1 + (cellIndex % 3 + 0.5) * kCellSize.width(), 1 + (row + 0.5) * kCellSize.height()};
            const QPointF halfSize = cellIndex == selectedIndex_ ? QPointF{7, 4} : QPointF{1.5, 1.5};
            painter.setBrush(cellIndex == selectedIndex_ ? getTheme().accent : getTheme().dimText);
            painter.drawRoundedRect(QRectF{center - halfSize, center + halfSize}, 2, 2);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        selectCell(event->pos().x() / kCellSize.width(), event->pos().y() / kCellSize.height());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int columnDelta = (event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0);
        const int rowDelta = (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
        event->setAccepted(columnDelta != 0 || rowDelta != 0);
        if (event->isAccepted()) {
            selectCell(selectedIndex_ % 3 + columnDelta, selectedIndex_ / 3 + rowDelta);
        }
    }

private:
    void selectCell(int column, int row) { onSelected_(3 * std::clamp(row, 0, 2) + std::clamp(column, 0, 2)); }

    std::function<void(int)> onSelected_;
    int selectedIndex_ = -1;
};

class AlignmentEditor final : public PropertyEditor {
public:
    explicit AlignmentEditor(const Binding& binding) : PropertyEditor(binding) {
        addControl(grid_, {}, 0);
        nameLabel_->setProperty("role", "hint");
        rowLayout().addSpacing(4);
        rowLayout().addWidget(nameLabel_, 1);
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        grid_->setSelectedIndex(mixed ? -1 : std::get<int>(value));
        nameLabel_->setText(
            mixed ? kMixedValueText : getDisplayName(getProperty().getChoiceName(std::get<int>(value))));
        grid_->setAccessibleDescription(nameLabel_->text());
    }

private:
    AlignmentGrid* grid_ = new AlignmentGrid{[this](int cellIndex) { commitValue(cellIndex); }};
    QLabel* nameLabel_ = new QLabel;
};

class FlagsEditor final : public PropertyEditor {
public:
    explicit FlagsEditor(const Binding& binding) : PropertyEditor(binding) {
        button_->setPopupMode(QToolButton::InstantPopup);
        button_->setMenu(new QMenu{button_});
        for (const Choice& choice : getProperty().choices) {
            QAction* action =
                button_->menu()->addAction(getDisplayName(choice.name), this, [this, bit = choice.value](bool checked) {
                    commitPerTarget([&](const PropertyRef& target) {
                        return (std::get<int>(tab().document().getValue(target)) & ~bit) | (checked ? bit : 0);
                    });
                });
            action->setCheckable(true);
            action->setData(choice.value);
        }
        addControl(button_);
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        QStringList names;
        for (QAction* action : button_->menu()->actions()) {
            action->setChecked((std::get<int>(value) & action->data().toInt()) != 0);
            names += action->isChecked() ? QStringList{action->text()} : QStringList{};
        }
        button_->setContent(mixed ? kMixedValueText : names.join(", "));
    }

private:
    FieldButton* button_ = new FieldButton;
};

} // namespace

PropertyEditor* createChoiceEditor(const PropertyEditor::Binding& binding) {
    const Property& property = *binding.targets.front().property;
    if (property.kind == ValueKind::Bool) {
        return new BoolEditor{binding};
    }
    if (property.kind == ValueKind::Flags) {
        return new FlagsEditor{binding};
    }
    if (property.editorHint == EditorHint::AlignmentGrid) {
        return new AlignmentEditor{binding};
    }
    return new EnumEditor{binding};
}

} // namespace easel::editor
