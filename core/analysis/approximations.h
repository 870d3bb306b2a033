#pragma once

#include "document/emulation.h"
#include "document/scene_binding.h"

namespace easel {

struct NodeApproximation {
    DocumentNodeId node;
    Approximation approximation;
};

/// Returns the scripts, shaders, tags and assets of `node` that Easel does not reproduce exactly.
std::vector<Approximation> listNodeApproximations(SceneBinding& binding, DocumentNodeId node);

/// Returns the approximations of all nodes in hierarchy order. Each type of renderer outside the UI is listed once, at
/// its first active node. If `drawsSprites` is false, that includes SpriteRenderer.
std::vector<NodeApproximation> listApproximations(SceneBinding& binding, bool drawsSprites);

} // namespace easel
