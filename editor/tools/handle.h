#pragma once

#include <QCoreApplication>
#include <QCursor>

#include "theme/theme.h"
#include "tools/tool_context.h"

namespace easel::editor {

/// The overlays that are painted during a drag, such as snap lines, value labels and drop indicators.
using DragOverlays = std::vector<std::function<void(OverlayPainter&)>>;

/// The callbacks of a drag in progress. Each update is computed from the initial state, so modifier keys can change at
/// any time. Escape reverts the edits applied through the drag's `ToolContext`.
struct DragHandler {
    std::function<void(const PointerState&, DragOverlays&)> onMove;
    /// `onFinish` and `onCancel` may be empty.
    std::function<void()> onFinish = {};
    std::function<void()> onCancel = {};
};

/// A draggable element in the viewport.
struct Handle {
    /// Unique among the visible handles.
    QString name;
    /// A view point for which `hitTest` returns true.
    QPointF position;
    std::function<bool(QPointF)> hitTest;
    /// May be empty. `isHovered` is true while the pointer is over the handle.
    std::function<void(OverlayPainter&, bool isHovered)> paint;
    std::function<DragHandler(const PointerState&)> beginDrag;
    QCursor cursor = Qt::ArrowCursor;
    /// Status bar text that describes the drag and its modifier keys.
    QString hint = {};
    /// If true, a click without a drag selects the node under the handle, when that is inside the selection.
    bool passesClicks = false;
};

/// If handles overlap, the one with the lowest index has priority.
using Handles = std::vector<Handle>;

/// The translation context of the tools, which are free functions.
struct ToolTranslations {
    Q_DECLARE_TR_FUNCTIONS(ToolTranslations)
};

/// `Combined` leaves space for the gizmos that the Transform tool displays together.
enum class GizmoLayout : std::uint8_t { Single, Combined };

void addGuideHandles(const ToolContext& context, Handles& handles);
void addCornerHandles(const ToolContext& context, Handles& handles);
void addEdgeHandles(const ToolContext& context, Handles& handles);
void addPivotHandle(const ToolContext& context, Handles& handles);
void addAnchorHandles(const ToolContext& context, Handles& handles);
void addGroupHandles(const ToolContext& context, Handles& handles);
void addCornerRotationHandles(const ToolContext& context, Handles& handles);
void addMoveHandles(const ToolContext& context, Handles& handles);
void addRotateHandle(const ToolContext& context, Handles& handles, GizmoLayout layout);
void addScaleHandles(const ToolContext& context, Handles& handles, GizmoLayout layout);

/// Starts moving the selection, constrained to the view `direction` if it is nonzero. A member of a layout group is
/// reordered instead.
DragHandler beginMove(const ToolContext& context, const PointerState& press, QPointF direction = {});
DragHandler beginReorder(const ToolContext& context, const PointerState& press);
DragHandler beginMarquee(const ToolContext& context, const PointerState& press);
/// Moves each selected node by `offset`, in its parent's units.
void nudgeSelection(const ToolContext& context, Vec2 offset);

std::function<bool(QPointF)> createCircleHitTest(QPointF center, double radius);
/// Returns the resize cursor whose orientation is closest to the view `direction`.
Qt::CursorShape getResizeCursor(QPointF direction);
/// Adds a label with `text` next to the pointer.
void addValueLabel(DragOverlays& overlays, const PointerState& pointer, const QString& text, QColor backgroundColor);

} // namespace easel::editor
