#pragma once

#include "tools/tool_context.h"

namespace easel::editor {

/// Returns the pickable nodes whose Graphic contains the view point `position`, topmost first.
std::vector<DocumentNodeId> pickGraphics(const ToolContext& context, QPointF position);

/// Returns the nodes that a click at `position` can select, in the order that repeated clicks cycle through. A control
/// precedes its descendants.
std::vector<DocumentNodeId> collectPickCandidates(const ToolContext& context, QPointF position);

/// Returns the node that a first click selects: the control that contains the topmost Graphic. Returns the Graphic
/// itself if Ctrl is pressed or the active node is inside that control.
DocumentNodeId findClickTarget(const ToolContext& context, const PointerState& pointer);

/// Returns true if a drag that starts at `position` moves the current selection.
bool isOverSelection(const ToolContext& context, QPointF position);

/// Returns true if `node` covers the screen. A drag on such a node starts a marquee selection.
bool coversScreen(const ToolContext& context, DocumentNodeId node);

} // namespace easel::editor
