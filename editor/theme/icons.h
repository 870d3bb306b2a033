#pragma once

#include <QIcon>

#include "theme/theme.h"

namespace easel::editor {

/// Returns the icon `name`, which must be listed in the editor's CMakeLists.txt. It is drawn in the current theme's
/// `color`.
QIcon getIcon(const QString& name, QColor Theme::* color = &Theme::label);
/// Returns the icon of the component type `componentName`.
QIcon getComponentIcon(std::string_view componentName);

} // namespace easel::editor
