#include "runtime/graphics/raycast_filter.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {

const Component* RaycastFilterCache::findRejectingFilter(const Graphic& target, bool applyCanvasGroups) {
    return evaluateCached(target, target.node(), applyCanvasGroups).filter;
}

RaycastFilterCache::FilterResult
RaycastFilterCache::evaluateCached(const Graphic& target, NodeId node, bool applyCanvasGroups) {
    // For shallow nodes, traversing the ancestors is cheaper than caching the result.
    constexpr int minCachedDepth = 24;
    if (target.scene().tree().depth(node) < minCachedDepth) {
        return evaluateFilters(target, node, applyCanvasGroups);
    }
    const std::size_t key = 4 * toNodeIndex(node) + (target.isMaskable() ? 2U : 0U) + (applyCanvasGroups ? 1U : 0U);
    if (const auto it = cache_.find(key); it != cache_.end()) {
        return {it->second};
    }
    const FilterResult result = evaluateFilters(target, node, applyCanvasGroups);
    if (result.isCacheable) {
        cache_.emplace(key, result.filter);
    }
    return result;
}

RaycastFilterCache::FilterResult
RaycastFilterCache::evaluateFilters(const Graphic& target, NodeId node, bool applyCanvasGroups) {
    const Scene& scene = target.scene();
    bool isCacheable = true;
    for (const auto& component : scene.components(node)) {
        const CanvasRaycastFilter* filter = component->isLive() ? component->asRaycastFilter() : nullptr;
        const bool isGroup = filter != nullptr && component->type().isA(CanvasGroup::staticType());
        if (filter == nullptr || (isGroup && !applyCanvasGroups)) {
            continue;
        }
        isCacheable = isCacheable && filter->judgesTargetsAlike();
        if (!filter->isRaycastLocationValid(point_, target)) {
            return {component, isCacheable};
        }
        applyCanvasGroups =
            applyCanvasGroups && !(isGroup && static_cast<const CanvasGroup&>(*component).ignoreParentGroups);
    }
    const FilterResult ancestorResult =
        scene.contexts()[node].sortingCanvas == node
            ? FilterResult{}
            : evaluateCached(target, scene.tree().parent(node), applyCanvasGroups);
    return {ancestorResult.filter, isCacheable && ancestorResult.isCacheable};
}

bool containsScreenPoint(const Scene& scene, NodeId node, Vec2 screenPoint, Vec4 padding) {
    const ScreenMap screenTransform = scene.localToScreen(node);
    const std::optional<Vec2> localPoint = screenTransform.unprojectPoint(screenPoint);
    return localPoint && scene.rect(node).inset(padding).contains(*localPoint) &&
           screenTransform.isInDepthRange(*localPoint);
}

} // namespace easel
