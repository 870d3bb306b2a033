#include <QCoreApplication>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include "inspector/number_field.h"
#include "inspector/property_editor.h"
#include "runtime/graphics/vertex.h"
#include "theme/theme.h"
#include "widgets/color_picker.h"

namespace easel::editor {
namespace {

QColor toQColor(const Value& value) {
    const Color32 color = Color32::fromFloats(std::get<Vec4>(value));
    return {color.r, color.g, color.b, color.a};
}

Vec4 toValue(const QColor& color) { return Vec4{color.red(), color.green(), color.blue(), color.alpha()} / 255.0F; }

/// A color swatch whose left half is opaque and whose right half displays the alpha.
class Swatch final : public QToolButton {
public:
    Swatch() { setFixedSize(32, 24); }

    void setColor(const QColor& color) {
        color_ = color;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? getTheme().accent : getTheme().border);
        QLinearGradient gradient{0, 0, static_cast<double>(width()), 0};
        gradient.setStops({{0.499, applyAlpha(color_, 255)}, {0.501, color_}});
        for (const QBrush& brush : {createCheckerboardBrush(), QBrush{gradient}}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
    }

private:
    QColor color_;
};

/// Edits a color with a swatch that opens the picker, a hex field and an alpha field in percent.
class ColorEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit ColorEditor(const Binding& binding) : PropertyEditor(binding) {
        constexpr int alphaIndex = 3;
        addControl(swatch_, "picker", 0);
        connect(swatch_, &QToolButton::clicked, this, [this] { openPicker(); });

        hexField_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        forwardUndoShortcuts(*hexField_);
        addControl(hexField_, {}, 2);
        connect(hexField_, &QLineEdit::editingFinished, this, [this] { commitHexText(); });

        alphaField_ = new NumberField{
            tab(),
            {targets(), [this] { return getUndoDescription(); },
             [this](std::size_t index) {
                 return std::round(100 * getValuePart(getEffectiveValue(tab(), targets()[index]), alphaIndex));
             },
             [this](std::size_t index) { return isDriven(tab(), targets()[index]); },
             [this](std::size_t index, double percent) {
                 Value value = tab().document().getValue(targets()[index]);
                 setValuePart(value, alphaIndex, percent / 100);
                 return Command{}.setValue(targets()[index], value);
             }},
            {.minimum = 0, .maximum = 100}};
        addControl(alphaField_, "a");
        auto* unitLabel = new ScrubLabel{tr("%")};
        unitLabel->setProperty("role", "part");
        unitLabel->setField(alphaField_);
        rowLayout().addWidget(unitLabel);
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        swatch_->setColor(toQColor(value));
        hexField_->setPlaceholderText(kMixedValueText);
        setTextUnlessEditing(*hexField_, mixed ? QString{} : formatHexColor(applyAlpha(toQColor(value), 255)));
        alphaField_->refresh();
    }

private:
    void commitHexText() {
        if (!hexField_->isModified()) {
            return;
        }
        const QString text = hexField_->text();
        hexField_->setModified(false);
        beginGesture();
        commitPerTarget([&](const PropertyRef& target) {
            const Value oldValue = tab().document().getValue(target);
            const QColor color = parseTypedColor(text, toQColor(oldValue).alpha());
            if (!color.isValid()) {
                throw EditError(tr("“%1” is not a valid color. Expected a value such as #FF8800 or #FF880080")
                                    .arg(text)
                                    .toStdString());
            }
            return color.alpha() == toQColor(oldValue).alpha()
                       ? Vec4{Vec3{toValue(color)}, std::get<Vec4>(oldValue).a}
                       : toValue(color);
        });
    }

    void openPicker() {
        beginGesture();
        auto* picker = new ColorPicker{*this, toQColor(getAuthoredValue())};
        connect(picker, &ColorPicker::colorChanged, this, [this](const QColor& color) { commitValue(toValue(color)); });
        connect(picker, &ColorPicker::canceled, this, [this] { cancelGesture(); });
        picker->open();
    }

    Swatch* swatch_ = new Swatch;
    QLineEdit* hexField_ = new QLineEdit;
    NumberField* alphaField_ = nullptr;
};

} // namespace

PropertyEditor* createColorEditor(const PropertyEditor::Binding& binding) { return new ColorEditor{binding}; }

} // namespace easel::editor
