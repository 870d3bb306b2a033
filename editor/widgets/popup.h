#pragma once

#include <QFrame>

namespace easel::editor {

/// A panel that closes, and deletes itself, when the user clicks elsewhere or presses Escape.
class Popup : public QFrame {
    Q_OBJECT

public:
    /// The popup is destroyed with `owner`.
    explicit Popup(QWidget& owner);

    /// Opens the popup below its owner, or above it if it does not fit below. The position is clamped to the screen.
    void open();
    void openAt(QPoint topLeft);
};

} // namespace easel::editor
