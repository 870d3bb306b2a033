#pragma once

#include "tools/tool_context.h"

namespace easel::editor {

// Non-interactive viewport overlays.

/// Paints the border, label and safe area of each screen.
void paintScreens(const ToolContext& context, OverlayPainter& painter);
/// Outlines the hovered node, and the selected nodes on every screen.
void paintOutlines(const ToolContext& context, OverlayPainter& painter);
void paintSizeBadge(const ToolContext& context, OverlayPainter& painter);
/// Paints the distances from the selection to the hovered node, or else to its parent, in the parent's units.
void paintDistances(const ToolContext& context, OverlayPainter& painter);

/// An axis-aligned distance between two points in the coordinate space of the selection's parent.
struct Distance {
    Vec2 from;
    Vec2 to;
    float length;
};
std::vector<Distance> computeDistances(const ToolContext& context);

} // namespace easel::editor
