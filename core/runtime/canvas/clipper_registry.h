#pragma once

#include "runtime/base/affine.h"
#include "runtime/base/level_walk.h"

namespace easel {

class RectMask2D;
class Scene;

/// Updates the clip boxes of RectMask2Ds and the cull flags of the Graphics that they clip.
class ClipperRegistry {
public:
    explicit ClipperRegistry(Scene& scene) : scene_(scene) {}

    void initNode(NodeId node) { queued_.insertOrAssign(node, 0); }

    /// Queues the subtree of `node` for culling. Call it when the subtree moves under a mask, its clipper changes, or
    /// the mask on `node` changes.
    void markClipDirty(NodeId node) {
        if (std::exchange(queued_[node], 1) == 0) {
            queue_.push_back(node);
        }
    }

    bool isIdle() const { return queue_.empty(); }
    void cull();

private:
    /// Skips subtrees that were culled and are still outside the clip box. `boxChanged` is true if the clip box of
    /// `clipper` changed.
    void clipSubtree(NodeId node, const Affine& toRoot, const RectMask2D* clipper, bool boxChanged);
    void updateClipBox(RectMask2D& mask, const Affine& toRoot, const RectMask2D* outerMask) const;
    void cullGraphic(NodeId node, const Affine& toRoot, const RectMask2D* clipper) const;

    Scene& scene_;
    NodeArray<std::uint8_t> queued_;
    std::vector<NodeId> queue_;
    LevelWalk levelWalk_;
};

} // namespace easel
