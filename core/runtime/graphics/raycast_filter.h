#pragma once

#include <unordered_map>

#include "runtime/base/geometry.h"
#include "runtime/base/node_id.h"

namespace easel {

class Component;
class Graphic;
class Scene;

/// Interface of a component that can reject raycast hits on the Graphics of its node and its descendants.
class CanvasRaycastFilter {
public:
    virtual ~CanvasRaycastFilter() = default;
    virtual bool isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const = 0;
    /// Returns true if the result depends on `target` only through `isMaskable()`, so it can be reused for other
    /// targets.
    virtual bool judgesTargetsAlike() const { return false; }
};

/// Evaluates raycast filters for one screen point. Results are cached for deeply nested nodes and shared by their
/// descendants.
class RaycastFilterCache {
public:
    explicit RaycastFilterCache(Vec2 screenPoint) : point_(screenPoint) {}

    Vec2 point() const { return point_; }
    /// Returns the first filter that rejects the point, searching from the node of `target` up to its sorting canvas,
    /// or `nullptr` if none does.
    const Component* findRejectingFilter(const Graphic& target, bool applyCanvasGroups = true);

private:
    struct FilterResult {
        const Component* filter = nullptr;
        bool isCacheable = true;
    };

    FilterResult evaluateCached(const Graphic& target, NodeId node, bool applyCanvasGroups);
    FilterResult evaluateFilters(const Graphic& target, NodeId node, bool applyCanvasGroups);

    Vec2 point_;
    std::unordered_map<std::size_t, const Component*> cache_;
};

/// Returns true if the rectangle of `node`, inset by `padding` in local units, contains `screenPoint` within the
/// camera's clipping range.
bool containsScreenPoint(const Scene& scene, NodeId node, Vec2 screenPoint, Vec4 padding = Vec4{0});

} // namespace easel
