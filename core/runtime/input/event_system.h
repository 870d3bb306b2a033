#pragma once

#include "runtime/input/graphic_raycaster.h"
#include "runtime/input/input_event.h"

namespace easel {

/// Converts the input of one pointer and a keyboard into events for a scene's components, and tracks the selected node.
class EventSystem {
public:
    /// The distance, in screen pixels, that a pressed pointer must move to start a drag.
    float dragThreshold = 10;

    explicit EventSystem(Scene& scene) : scene_(scene) {}

    // Positions are in screen pixels, with the origin at the bottom left.

    void pointerMove(Vec2 position);
    void pointerDown(Vec2 position, bool shift = false);
    void pointerUp(Vec2 position);
    /// Call this when the pointer leaves the window or a touch ends.
    void pointerLeave();
    void scroll(Vec2 wheelDelta);
    void key(Key key, bool shift = false);
    void text(std::string_view utf8);

    /// Returns the topmost node under the pointer, or `NodeId::None` if no UI element would receive a click.
    NodeId hoveredNode() const { return pointerState_.hitNode; }
    /// Returns the node that has keyboard focus.
    NodeId selectedNode() const { return selectedNode_; }
    void select(NodeId node);
    void forgetNodes(const std::function<bool(NodeId)>& isDestroyed);

private:
    void updatePointerPosition(Vec2 position);
    void setHoveredNode(NodeId hitNode);
    void continueDrag();
    EventHandler* findHandler(NodeId node, InputKind kind) const;
    NodeId findNearestHandlerNode(NodeId node, InputKind kind) const;
    void sendEvent(NodeId node, InputKind kind) const { sendEvent(node, kind, pointerState_); }
    void sendEvent(NodeId node, InputKind kind, InputEvent event) const;

    Scene& scene_;
    InputEvent pointerState_;
    std::vector<RaycastResult> hits_;
    /// The hovered node followed by its ancestors.
    std::vector<NodeId> hoveredPath_;
    NodeId pressTarget_ = NodeId::None;
    NodeId clickTarget_ = NodeId::None;
    NodeId dragTarget_ = NodeId::None;
    bool dragging_ = false;
    NodeId selectedNode_ = NodeId::None;
};

} // namespace easel
