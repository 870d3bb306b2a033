#pragma once

#include "tools/tool_context.h"

class QWidget;

namespace easel::editor {

/// Returns the text property of `node`, or of its only child that has one. Returns `std::nullopt` if there is neither.
std::optional<PropertyRef> findTextProperty(const DocumentTab& tab, DocumentNodeId node);

/// Opens an inline editor for `textProperty` in `viewport`. Return commits, Shift+Return inserts a line break and
/// Escape cancels. The editor deletes itself when it closes.
QWidget* openInlineTextEditor(const ToolContext& context, const PropertyRef& textProperty, QWidget& viewport);

} // namespace easel::editor
