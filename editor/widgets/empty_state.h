#pragma once

#include <QString>

class QWidget;

namespace easel::editor {

/// Creates the placeholder for an empty panel: an icon, `title` and `hint`. Callers can add buttons to its layout.
QWidget* createEmptyState(const QString& iconName, const QString& title, const QString& hint);

} // namespace easel::editor
