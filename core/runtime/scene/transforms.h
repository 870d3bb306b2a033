#pragma once

#include "runtime/base/level_walk.h"
#include "runtime/base/screen_map.h"

namespace easel {

class Scene;

/// Stores each node's local position and rectangle as of the last update, and sends notifications when they change.
/// Local-to-root matrices are computed on demand, so translating a subtree has no per-node cost.
class Transforms {
public:
    explicit Transforms(Scene& scene) : scene_(scene) {}

    void initNode(NodeId node);
    void reserve(std::size_t nodeCount) { nodeStates_.reserve(nodeCount); }

    void markMoved(NodeId node) { addDirtyFlags(node, kMoved); }
    /// Records that the rotation, the scale or the parent coordinate space of `node` changed.
    void markRotatedOrScaled(NodeId node) { addDirtyFlags(node, kMoved | kRotatedOrScaled); }
    void markChildrenMoved(NodeId node) { addDirtyFlags(node, kChildrenMoved); }

    bool isIdle() const { return queue_.empty(); }
    /// Copies the layout results of the moved nodes, and calls `onRectTransformDimensionsChange` on the resized nodes.
    void update();

    Affine localToParent(NodeId node) const;
    /// Returns `parentTransform * localToParent(node)` as of the last update. Concurrent calls are safe.
    Affine appendLocalTransform(const Affine& parentTransform, NodeId node) const {
        if (hasRotationOrScale(node)) [[unlikely]] {
            return parentTransform * computeLocalTransform(node);
        }
        return {parentTransform.x, parentTransform.y, parentTransform.z,
                parentTransform.mapDirection(position(node)) + parentTransform.origin};
    }
    Affine localToRoot(NodeId node) const;
    ScreenMap localToScreen(NodeId node) const;
    /// `position` and `rect` return values as of the last update. The position is the pivot's, in the parent's space.
    const Vec3& position(NodeId node) const { return nodeStates_[node].position; }
    const Box& rect(NodeId node) const { return nodeStates_[node].rect; }

    /// Returns true if `node` has a local rotation or a non-unit local scale.
    bool hasRotationOrScale(NodeId node) const { return (nodeStates_[node].flags & kHasRotationOrScale) != 0; }
    /// Returns true if `node` has a nonzero local z or is rotated about x or y.
    bool isOutsideParentPlane(NodeId node) const { return (nodeStates_[node].flags & kOutsideParentPlane) != 0; }
    /// Returns true if `isOutsideParentPlane` is true for `node` or for an ancestor below its root canvas.
    bool mayBeOutsideRootPlane(NodeId node) const { return (nodeStates_[node].flags & kOutsideRootPlane) != 0; }

private:
    using Flags = std::uint8_t;
    // Flags for pending work.
    static constexpr Flags kQueued = 1U << 0U;
    static constexpr Flags kMoved = 1U << 1U;
    static constexpr Flags kChildrenMoved = 1U << 2U;
    // Flags for how the local-to-root matrix changed: only by an xy translation, or in any other way.
    static constexpr Flags kTranslated = 1U << 3U;
    static constexpr Flags kRotatedOrScaled = 1U << 4U;
    static constexpr Flags kMotionMask = kTranslated | kRotatedOrScaled;
    // Persistent state flags.
    static constexpr Flags kHasRotationOrScale = 1U << 5U;
    static constexpr Flags kOutsideParentPlane = 1U << 6U;
    static constexpr Flags kOutsideRootPlane = 1U << 7U;
    static constexpr Flags kStateMask = kHasRotationOrScale | kOutsideParentPlane | kOutsideRootPlane;

    struct NodeState {
        /// The rectangle that components were last notified of.
        Box rect;
        Vec3 position{0};
        Flags flags = 0;
    };
    struct CachedMatrix {
        Affine toRoot;
        NodeId node = NodeId::None;
        std::uint32_t epoch = 0;
    };

    void addDirtyFlags(NodeId node, Flags flags) {
        Flags& nodeFlags = nodeStates_[node].flags;
        if ((nodeFlags & kQueued) == 0) {
            queue_.push_back(node);
        }
        nodeFlags |= kQueued | flags;
    }
    Affine computeLocalTransform(NodeId node) const;
    /// Updates `node` and then its descendants depth-first, which matches the memory order of nodes that were created
    /// together.
    void updateSubtree(NodeId node, Flags inheritedMotion);
    /// Propagates `motion` to the children of `node`. If `visitAll` is false, skips subtrees that need no translation
    /// event.
    void propagateMotion(NodeId node, Flags motion, bool visitAll);
    /// Updates the stored state of `node` and returns the motion flags that its children inherit.
    Flags updateNode(NodeId node, Flags pendingFlags);
    /// Recomputes the `kStateMask` flags of `node`. Returns true if its z or its `kHasRotationOrScale` flag changed.
    bool updateStateFlags(NodeId node);
    void notifyTransformChanged(NodeId node, Flags motion, bool resized);
    void invalidateMatrixCache();

    Scene& scene_;
    NodeArray<NodeState> nodeStates_;
    std::vector<NodeId> queue_;
    LevelWalk levelWalk_;
    /// A direct-mapped cache of local-to-root matrices, indexed by the node index modulo the cache size.
    mutable std::vector<CachedMatrix> matrixCache_;
    std::uint32_t epoch_ = 0;
};

} // namespace easel
