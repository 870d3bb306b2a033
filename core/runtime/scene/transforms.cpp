#include "runtime/scene/transforms.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/prefetch.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"

namespace easel {
namespace {

/// The size must be a power of two, and is large enough for a path of `Hierarchy::kMaxDepth` nodes.
constexpr std::size_t kMaxMatrixCacheSize = 1024;

} // namespace

void Transforms::initNode(NodeId node) {
    nodeStates_.insertOrAssign(node, {});
    markRotatedOrScaled(node);
    if (matrixCache_.size() < std::min(nodeStates_.size(), kMaxMatrixCacheSize)) {
        matrixCache_.assign(std::max<std::size_t>(16, 2 * matrixCache_.size()), {});
    }
}

void Transforms::invalidateMatrixCache() {
    if (++epoch_ == 0) {
        std::ranges::fill(matrixCache_, CachedMatrix{});
    }
}

void Transforms::update() {
    if (isIdle()) {
        return;
    }
    // The cache is also invalidated before the traversal, because notified components query their transforms.
    invalidateMatrixCache();
    levelWalk_.drain(queue_, scene_.tree(), LevelWalk::Order::ShallowestFirst, [this](NodeId node) {
        // The traversal from an ancestor may already have updated this node.
        if ((nodeStates_[node].flags & kQueued) != 0) {
            updateSubtree(node, 0);
        }
    });
    invalidateMatrixCache();
}

[[gnu::always_inline]] inline void Transforms::updateSubtree(NodeId node, Flags inheritedMotion) {
    Flags& flags = nodeStates_[node].flags;
    const Flags pendingFlags = (flags & ~kStateMask) | (scene_.contexts()[node].root == node ? 0 : inheritedMotion);
    flags &= kStateMask;
    const Flags motion = updateNode(node, pendingFlags);
    if ((motion != 0 || (pendingFlags & kChildrenMoved) != 0) && !scene_.tree().children(node).empty()) {
        propagateMotion(node, motion, (pendingFlags & kChildrenMoved) != 0 || (motion & kRotatedOrScaled) != 0);
    }
}

void Transforms::propagateMotion(NodeId node, Flags motion, bool visitAll) {
    if (visitAll) {
        for (const NodeId child : scene_.tree().children(node)) {
            updateSubtree(child, motion);
        }
    } else {
        scene_.subtreeIndex().updateIfStale(node);
        scene_.subtreeIndex().visitChildren(
            node, [](const SubtreeSummary& summary) { return summary.needsTranslationEvents; },
            [&](NodeId child) { updateSubtree(child, motion); });
    }
}

bool Transforms::updateStateFlags(NodeId node) {
    const RectTransform& rect = scene_.rectTransform(node);
    NodeState& state = nodeStates_[node];
    const bool zChanged = std::exchange(state.position.z, rect.localPosition.z) != rect.localPosition.z;
    Flags stateFlags = Vec3{rect.localRotation} != Vec3{0} || rect.localScale != Vec3{1} ? kHasRotationOrScale : 0;
    if (scene_.contexts()[node].root != node) {
        stateFlags |= Vec2{rect.localRotation} != Vec2{0} || rect.localPosition.z != 0
                          ? kOutsideParentPlane | kOutsideRootPlane
                          : 0;
        stateFlags |= nodeStates_[scene_.tree().parent(node)].flags & kOutsideRootPlane;
    }
    const Flags previousFlags =
        std::exchange(state.flags, static_cast<Flags>((state.flags & ~kStateMask) | stateFlags));
    return zChanged || ((previousFlags ^ stateFlags) & kHasRotationOrScale) != 0;
}

[[gnu::always_inline]] inline Transforms::Flags Transforms::updateNode(NodeId node, Flags pendingFlags) {
    const bool stateChanged = (pendingFlags & kRotatedOrScaled) != 0 && updateStateFlags(node);
    NodeState& state = nodeStates_[node];
    const Box rect = scene_.layout().rect(node);
    const Vec2 position = scene_.layout().position(node);
    const bool resized = rect != state.rect;
    const bool moved = stateChanged || position != Vec2{state.position};
    state.rect = rect;
    state.position.x = position.x;
    state.position.y = position.y;
    if (!resized && !moved && pendingFlags == 0) {
        return 0;
    }

    const CanvasContext& context = scene_.contexts()[node];
    if (resized || moved || (pendingFlags & (kMoved | kRotatedOrScaled)) != 0) {
        scene_.subtreeIndex().markStale(node);
    }
    if (moved && context.canvas != node && scene_.isActive(node)) {
        scene_.compositor().markMoved(context.canvas, node, node);
    }
    const Flags motion = (pendingFlags & kMotionMask) | (moved && context.root != node ? kTranslated : 0);
    if (motion != 0 || resized) {
        notifyTransformChanged(node, motion, resized);
    }
    return motion;
}

[[gnu::always_inline]] inline void Transforms::notifyTransformChanged(NodeId node, Flags motion, bool resized) {
    const CanvasContext& context = scene_.contexts()[node];
    if (context.childClipper != NodeId::None) {
        scene_.clipperRegistry().markClipDirty(node);
    }
    if (context.canvas == node) {
        scene_.compositor().markPlacementDirty();
    }
    const bool screenTransformChanged =
        (motion & kRotatedOrScaled) != 0 || (motion != 0 && (context.pixelPerfect || mayBeOutsideRootPlane(node)));
    if (resized) {
        prefetchLookaheadGraphic(scene_, node);
        scene_.notifyResize(node);
        if (scene_.hasObserver()) [[unlikely]] {
            scene_.layout().reportResize(node);
        }
    }
    if (Graphic* graphic = screenTransformChanged ? scene_.graphic(node) : nullptr) {
        graphic->onScreenMappingChanged();
    }
}

Affine Transforms::localToParent(NodeId node) const {
    const RectTransform& rect = scene_.rectTransform(node);
    return Affine::compose({scene_.layout().position(node), rect.localPosition.z}, rect.localRotation, rect.localScale);
}

Affine Transforms::computeLocalTransform(NodeId node) const {
    const RectTransform& rect = scene_.rectTransform(node);
    return Affine::compose(nodeStates_[node].position, rect.localRotation, rect.localScale);
}

Affine Transforms::localToRoot(NodeId node) const {
    if (scene_.contexts()[node].root == node) {
        return {};
    }
    CachedMatrix& cacheEntry = matrixCache_[toNodeIndex(node) & (matrixCache_.size() - 1)];
    if (cacheEntry.node != node || cacheEntry.epoch != epoch_) {
        cacheEntry = {appendLocalTransform(localToRoot(scene_.tree().parent(node)), node), node, epoch_};
    }
    return cacheEntry.toRoot;
}

ScreenMap Transforms::localToScreen(NodeId node) const {
    return scene_.contexts().getRootCanvas(node).view().toScreen * localToRoot(node);
}

} // namespace easel
