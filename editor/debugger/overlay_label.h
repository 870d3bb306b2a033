#pragma once

#include <QLabel>

namespace easel::editor {

/// Creates a hidden rich text label with a dark background over `viewport`. It is transparent to mouse events.
QLabel* createOverlayLabel(const QString& objectName, QWidget& viewport);

/// Returns rich text that displays the plain `text` on `backgroundColor`.
QString formatColorBadge(const QString& text, QColor backgroundColor);

} // namespace easel::editor
