#pragma once

#include "tools/handle.h"

namespace easel::editor {

/// Finds the lines that a node's edges can snap to, in its parent's space: its anchors, its parent, its siblings, the
/// guides and the grid.
class Snapper {
public:
    /// An edge or the center of the node. `fraction` is its normalized coordinate in the rect, and `position` is its
    /// unsnapped coordinate during the drag.
    struct Edge {
        float fraction;
        float position;
    };

    /// Snapping is enabled only if exactly one node is selected and it is not rotated relative to its parent (or
    /// blueprint mode is on).
    explicit Snapper(const ToolContext& context);

    /// Returns the smallest offset that moves one of `edges` onto a snap line, or `std::nullopt` if no line is in range
    /// or Ctrl is pressed.
    std::optional<float> findSnapOffset(Axis axis, std::initializer_list<Edge> edges, const PointerState& pointer,
                                        DragOverlays& overlays) const;
    /// The node's bounds in its parent's space at the start of the drag.
    const Box& startBounds() const { return startBounds_; }

private:
    struct SnapLine {
        float position;
        /// The distance that the line moves when the parent's size increases by one unit.
        float anchorFraction;
        /// The line's extent on the other axis.
        Vec2 span;
        enum Target : std::uint8_t { Edges, Center, Any } target;
    };

    void addBoxLines(const Box& box, const RectTransform& rect);
    void addGuideLines();
    std::optional<float> snapToGrid(Axis axis, float position) const;

    ToolContext context_;
    bool isEnabled_ = false;
    TransformedRect parentRect_;
    Box startBounds_;
    RectTransform rect_;
    std::array<std::vector<SnapLine>, 2> lines_;
};

/// The maximum distance, in view points, at which a drag snaps.
inline constexpr float kSnapDistance = 6;

/// Returns the grid spacing in screen pixels for the zoom of `camera`.
float computeGridStep(const Camera& camera);

} // namespace easel::editor
