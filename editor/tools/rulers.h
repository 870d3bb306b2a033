#pragma once

#include "tools/tool_context.h"

namespace easel::editor {

/// The thickness of a ruler in view points.
inline constexpr double kRulerWidth = 18;

/// Paints the rulers, which measure screen pixels from the top left corner.
void paintRulers(const ToolContext& context, OverlayPainter& painter);
void paintGrid(const ToolContext& context, OverlayPainter& painter);

} // namespace easel::editor
