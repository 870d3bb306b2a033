#pragma once

#include "document/edit/placement.h"

namespace easel {

// These functions operate in screen space, so `nodes` need not be siblings. No node may be a descendant of another.

/// Returns the bounding box of `nodes` in screen pixels.
Box computeScreenBounds(const SceneBinding& binding, std::span<const DocumentNodeId> nodes);

/// Aligns `nodes` to their common bounding box, or a single node to its parent. `fraction` is 0 for the left or bottom
/// edges, 0.5 for the centers and 1 for the right or top edges.
Command alignNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, Axis axis, float fraction);

/// Spaces `nodes` evenly along `axis` within their current bounding box.
Command distributeNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, Axis axis);

} // namespace easel
