#pragma once

#include <functional>
#include <span>

#include "runtime/base/node_id.h"
#include "runtime/canvas/batcher.h"
#include "runtime/canvas/sorting_key.h"

namespace easel {

class Canvas;
class Scene;

/// Rebatches dirty canvases and combines the batches of all canvases into one draw list.
class Compositor {
public:
    /// Dirty canvases are batched in parallel if, excluding the largest, they contain at least this many meshes in
    /// total.
    static constexpr std::size_t kDefaultParallelThreshold = 2000;

    explicit Compositor(Scene& scene);
    ~Compositor();

    /// Requests a full rebatch of the Canvas on the node `canvas`. Does nothing if `canvas` is `NodeId::None`.
    void markDirty(NodeId canvas, NodeId movedNode = NodeId::None) {
        if (canvas != lastUnsortedCanvas_ && canvas != NodeId::None) {
            markNeedsSorting(canvas, movedNode);
        }
    }
    /// Records that only the vertices or the tint of the Graphic on `node` changed, so the batches of `canvas` may only
    /// need patching.
    void markMeshChanged(NodeId canvas, NodeId node) {
        if (canvas != lastUnsortedCanvas_ && canvas != NodeId::None) {
            recordChange(canvas, {node, false}, NodeId::None);
        }
    }
    /// Records that the subtree of `node` moved within `canvas`, so the batches of `canvas` may only need patching.
    void markMoved(NodeId canvas, NodeId node, NodeId reportedNode = NodeId::None) {
        if (canvas != lastUnsortedCanvas_ && canvas != NodeId::None) {
            recordChange(canvas, {node, true}, reportedNode);
        }
    }
    std::span<const Canvas* const> dirtyCanvases() const { return dirtyCanvases_; }
    /// Records that a canvas or a clip box moved. The batches stay valid, but the draw list must be rebuilt.
    void markPlacementDirty() { placementDirty_ = true; }
    /// If `reorder` is false, meshes are drawn in hierarchy order. Tests use that as the reference image.
    void setReordering(bool reorder);
    void setParallelThreshold(std::size_t meshCount) { parallelThreshold_ = meshCount; }

    /// Graphics search their ancestors for soft masks only after `enableSoftMasks`.
    void enableSoftMasks() { hasSoftMasks_ = true; }
    bool hasSoftMasks() const { return hasSoftMasks_; }

    bool isIdle() const { return dirtyCanvases_.empty() && !placementDirty_; }
    void compose();
    const DrawList& drawList() const { return drawList_; }
    /// Calls `visit` for each batch, in drawing order.
    void forEachBatch(const std::function<void(const Canvas&, const Batch&)>& visit) const;

private:
    /// An independently sorted canvas, including the nested canvases that are drawn inline in it.
    struct Layer {
        SortingKey key;
        std::size_t hierarchyIndex;
        const Canvas* canvas;
    };

    struct ScratchBuffers;

    CanvasBatches& queueCanvas(NodeId canvas, NodeId movedNode);
    void markNeedsSorting(NodeId canvas, NodeId movedNode);
    void recordChange(NodeId canvas, CanvasBatches::Change change, NodeId reportedNode);
    void rebatchDirtyCanvases();
    void collectLayers(const Canvas& canvas);
    /// Returns the Canvas on `nestedCanvas` if it is drawn inline in its parent canvas, or `nullptr` if it is sorted
    /// independently.
    const Canvas* findInlineCanvas(NodeId nestedCanvas) const;
    void appendDrawCalls(const Canvas& canvas, const SortingKey& sortingKey);

    Scene& scene_;
    std::vector<Canvas*> dirtyCanvases_;
    NodeId lastUnsortedCanvas_ = NodeId::None;
    /// Maps each node index to the node's last index in the draw items of its canvas.
    std::vector<std::uint32_t> itemIndexByNode_;
    std::unique_ptr<ScratchBuffers> scratchBuffers_;
    bool placementDirty_ = false;
    bool reorder_ = true;
    bool hasSoftMasks_ = false;
    std::size_t parallelThreshold_ = kDefaultParallelThreshold;
    std::vector<Layer> layers_;
    DrawList drawList_;
};

} // namespace easel
