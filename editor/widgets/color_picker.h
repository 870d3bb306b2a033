#pragma once

#include "widgets/popup.h"

class QLineEdit;

namespace easel::editor {

/// Formats `color` as `#RRGGBB`, or as `#RRGGBBAA` if it is not opaque.
QString formatHexColor(const QColor& color);
/// Parses 3, 4, 6 or 8 hex digits with an optional `#`, or a CSS color name. Uses `defaultAlpha` if `text` has no
/// alpha. Returns an invalid `QColor` on failure.
QColor parseTypedColor(QString text, int defaultAlpha);
/// Returns the checkerboard brush that is drawn behind transparent colors.
QBrush createCheckerboardBrush();

/// A popup with controls for saturation and value, hue, alpha and hex code, and a row of recent colors.
class ColorPicker final : public Popup {
    Q_OBJECT

public:
    ColorPicker(QWidget& owner, const QColor& color);
    ~ColorPicker() override;

Q_SIGNALS:
    void colorChanged(const QColor& color);
    /// Emitted when the user presses Escape.
    void canceled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class GradientArea;

    void setColor(const QColor& color);

    /// Stored as HSV so that a gray color keeps its hue.
    QColor color_;
    bool changed_ = false;
    QLineEdit* hexField_;
};

} // namespace easel::editor
