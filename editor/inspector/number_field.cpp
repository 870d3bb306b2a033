#include "inspector/number_field.h"

#include <ranges>

#include <QKeyEvent>
#include <QStyle>
#include <QTimer>

#include "base/strings.h"
#include "document/property_path.h"
#include "inspector/formula.h"

namespace easel::editor {
namespace {

constexpr int kFrameWidth = 12;

class ShortcutFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        bool shouldForward = event->type() == QEvent::Wheel;
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* keyEvent = static_cast<QKeyEvent*>(event);
            shouldForward = keyEvent->matches(QKeySequence::Undo) || keyEvent->matches(QKeySequence::Redo);
        }
        if (shouldForward) {
            event->ignore();
        }
        return shouldForward;
    }
};

/// Rounds to six significant digits to hide floating-point error. The document keeps full precision.
QString formatFieldNumber(double number) {
    constexpr double epsilon = 5e-5;
    number = std::abs(number) < epsilon ? 0 : number;
    return QString::fromStdString(
        formatFloat(std::abs(number) < 1e5 ? QString::number(number, 'g', 6).toFloat() : static_cast<float>(number)));
}

double getStepMultiplier(Qt::KeyboardModifiers modifiers) {
    return (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1) * (modifiers.testFlag(Qt::AltModifier) ? 0.1 : 1);
}

} // namespace

void forwardUndoShortcuts(QWidget& field) {
    field.setFocusPolicy(Qt::StrongFocus);
    field.installEventFilter(new ShortcutFilter{&field});
}

void setTextUnlessEditing(QLineEdit& field, const QString& text) {
    if (!(field.hasFocus() && field.isModified()) && field.text() != text) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

NumberField::NumberField(DocumentTab& tab, Accessors accessors, Range range)
    : tab_(tab), accessors_(std::move(accessors)), range_(range) {
    forwardUndoShortcuts(*this);
    setMinimumWidth(28);
    connect(this, &QLineEdit::textEdited, this, [this](QString text) {
        if (const std::optional<double> typedValue = parseNumber(text.replace(',', '.').toStdString())) {
            setValue(*typedValue);
        }
    });
    connect(this, &QLineEdit::editingFinished, this, &NumberField::finishEdit);
}

void NumberField::refresh() {
    const double number = accessors_.readValue(0);
    const QString firstText = formatFieldNumber(number);
    const auto indices = std::views::iota(std::size_t{0}, accessors_.targets.size());
    const bool mixed = std::ranges::any_of(indices, [&](std::size_t index) {
        const double otherNumber = accessors_.readValue(index);
        return otherNumber != number && formatFieldNumber(otherNumber) != firstText;
    });
    setEnabled(!std::ranges::all_of(indices, std::ref(accessors_.isLocked)));
    const bool isUnset = range_.isOptional && number < 0;
    setPlaceholderText(mixed ? kMixedValueText : (range_.isOptional ? tr("Auto") : QString{}));
    // Uncommitted input is kept unless the value changed externally, for example by Undo.
    const bool isTyping = isModified() && (applying_ || !parseNumber(text().toStdString()));
    // Without focus, the number is rounded to the decimal places that fit the field's width.
    QString fittedText = firstText;
    for (auto decimals = static_cast<int>(firstText.section('.', 1).size());
         decimals > 1 && !hasFocus() && fontMetrics().horizontalAdvance(fittedText) > width() - kFrameWidth;) {
        fittedText = QString::number(number, 'f', --decimals);
    }
    if (const QString displayText = mixed || isUnset ? QString{} : fittedText; !isTyping && displayText != text()) {
        setText(displayText);
        setCursorPosition(0);
    }
}

bool NumberField::applyValues(const std::function<std::optional<double>(std::size_t)>& getValue) {
    Command command;
    for (std::size_t index = 0; index < accessors_.targets.size(); ++index) {
        const std::optional<double> number = getValue(index);
        if (!number) {
            return false;
        }
        if (!accessors_.isLocked(index)) {
            command.append(accessors_.writeValue(
                index, std::clamp(range_.isInteger ? std::round(*number) : *number, range_.minimum, range_.maximum)));
        }
    }
    applying_ = true;
    tab_.applyEdit(accessors_.getDescription(), std::move(command), gesture_);
    applying_ = false;
    return true;
}

void NumberField::setValue(double number) {
    applyValues([number](std::size_t /*index*/) { return number; });
}

void NumberField::stepBy(double stepCount) {
    setModified(false);
    stepCount = range_.isInteger ? std::copysign(std::ceil(std::abs(stepCount)), stepCount) : stepCount;
    applyValues([&](std::size_t index) {
        return std::round((accessors_.readValue(index) + stepCount * range_.step) * 1e4) / 1e4;
    });
}

void NumberField::cancelEdit() {
    setModified(false);
    tab_.cancelGesture(gesture_);
    beginEdit();
    refresh();
}

void NumberField::finishEdit() {
    if (isModified()) {
        const QString formula = text().trimmed().isEmpty() && range_.isOptional ? "-1" : text();
        setModified(false);
        if (!applyValues([&](std::size_t index) {
                return evaluateFormula(formula, {accessors_.readValue(index), index, accessors_.targets.size()});
            })) {
            // A numeric prefix of the invalid formula may have been applied during typing, so the edit is reverted.
            cancelEdit();
            if (!formula.trimmed().isEmpty()) {
                tab_.reportError(tr("“%1” is not a number or a formula").arg(formula));
            }
        }
    }
    refresh();
    beginEdit();
    if (hasFocus()) {
        selectAll();
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    refresh();
    QLineEdit::focusInEvent(event);
    beginEdit();
    // The selection is deferred until the click that focused the field has positioned the cursor.
    QTimer::singleShot(0, this, [this] {
        if (!isModified() && hasFocus()) {
            selectAll();
        }
    });
}

void NumberField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    if (text().contains('.')) {
        refresh();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        stepBy(getStepMultiplier(event->modifiers()) * (event->key() == Qt::Key_Up ? 1 : -1));
        selectAll();
    } else if (event->key() == Qt::Key_Escape) {
        cancelEdit();
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

ScrubLabel::ScrubLabel(const QString& text) : QLabel(text) {
    setTextFormat(Qt::PlainText);
    setProperty("role", "label");
}

void ScrubLabel::setField(NumberField* field) {
    field_ = field;
    setCursor(Qt::SizeHorCursor);
}

void ScrubLabel::setOverridden(bool overridden) {
    if (property("overridden").toBool() != overridden) {
        setProperty("overridden", overridden);
        style()->unpolish(this);
        style()->polish(this);
    }
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (field_ != nullptr && field_->isEnabled() && event->button() == Qt::LeftButton) {
        lastX_ = event->position().x();
        field_->beginEdit();
        grabKeyboard();
    }
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 2;
    if (const double stepCount = lastX_ ? std::trunc((event->position().x() - *lastX_) / pixelsPerStep) : 0;
        stepCount != 0) {
        *lastX_ += stepCount * pixelsPerStep;
        field_->stepBy(stepCount * getStepMultiplier(event->modifiers()));
    }
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(lastX_, std::nullopt)) {
        releaseKeyboard();
        field_->beginEdit();
    }
}

void ScrubLabel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(lastX_, std::nullopt)) {
        releaseKeyboard();
        field_->cancelEdit();
    }
}

} // namespace easel::editor
