#pragma once

#include "runtime/input/graphic_raycaster.h"

namespace easel {

/// A Graphic under a screen point, and the result of the game's raycast against it.
struct RaycastCandidate {
    NodeId node = NodeId::None;
    RaycastRejection rejection = RaycastRejection::None;
    /// Describes why the raycast rejects the Graphic; empty for a hit.
    std::string reason;
    /// The node whose component rejects the raycast, if that component is not the Graphic itself.
    NodeId blockingNode = NodeId::None;
};

/// Returns every Graphic on an active node whose rectangle, with or without raycast padding, contains `screenPoint`,
/// topmost first. `scene` must be up to date.
std::vector<RaycastCandidate> probeRaycast(const Scene& scene, Vec2 screenPoint);

std::string_view getRejectionName(RaycastRejection rejection);

/// Returns the node that handles a press on `hitNode`, or `NodeId::None` if no supported component does.
NodeId findPressReceiver(const Scene& scene, NodeId hitNode);

/// Returns the live raycast targets that a raycaster tests, in hierarchy order.
std::vector<const Graphic*> collectRaycastTargets(const Scene& scene);
/// Returns the rectangle inset by the raycast padding, in the Graphic's local space.
Box computeRaycastArea(const Graphic& graphic);

} // namespace easel
