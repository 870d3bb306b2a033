#pragma once

#include <span>

#include "runtime/base/node_id.h"
#include "runtime/canvas/draw_list.h"

namespace easel {

class Scene;
struct BatchScratch;

/// The reason that a batch could not be merged with the preceding batch. The values match Unity's profiler.
enum class BreakReason : std::uint8_t {
    NoBreaking = 0,
    NotCoplanarWithCanvas = 1,
    CanvasInjectionIndex = 2,
    DifferentMaterialInstance = 4,
    DifferentRectClipping = 8,
    DifferentTexture = 16,
    DifferentA8TextureUsage = 32,
    DifferentClipRect = 64
};

/// The state that must be equal for two meshes to share a draw call. Each field is an id assigned in order of first
/// use.
struct BatchKey {
    std::uint32_t material = 0;
    std::uint32_t texture = 0;
    /// The id of the clip box, or 0 if the mesh is not clipped.
    std::uint32_t clip = 0;

    auto operator<=>(const BatchKey&) const = default;
};

/// One draw of a mesh. The Graphic of a Mask has two: one sets the stencil bit and one clears it.
struct DrawItem {
    NodeId node = NodeId::None;
    BatchKey key;
    int depth = 0;
    /// The node of the earlier draw item that determined `depth`.
    NodeId depthCauseNode = NodeId::None;
    bool isCoplanar = true;
    /// True for the draw that clears a Mask's stencil bit.
    bool clearsStencil = false;
    Box bounds;
    /// The item's vertex range in the canvas's Geometry.
    std::uint32_t firstVertex = 0;
    std::uint32_t vertexCount = 0;
};

/// A draw call as Unity would issue it, or a placeholder for the draw calls of `nestedCanvas`.
struct Batch {
    NodeId nestedCanvas = NodeId::None;
    /// The batch's range in `CanvasBatches::items`.
    std::uint32_t firstItem = 0;
    std::uint32_t itemCount = 0;
    BreakReason reason = BreakReason::NoBreaking;
    /// The node that prevents merging with an earlier compatible batch; otherwise the node of this batch's first item.
    NodeId breakCauseNode = NodeId::None;
};

/// The cached batching result of one canvas, valid until one of its meshes changes.
struct CanvasBatches {
    /// A range of a batch that uses one texture. Sprites that Unity packs into one atlas share a batch but have
    /// separate textures here.
    struct DrawRange {
        NodeId nestedCanvas = NodeId::None;
        const Texture* texture = nullptr;
        Material material;
        NodeId clipper = NodeId::None;
        std::uint32_t firstQuad = 0;
        std::uint32_t quadCount = 0;
    };

    /// A node whose mesh or tint changed or, if `includesSubtree` is true, whose subtree moved.
    struct Change {
        NodeId node;
        bool includesSubtree;
    };

    std::span<const DrawItem> getBatchItems(const Batch& batch) const {
        return std::span{items}.subspan(batch.firstItem, batch.itemCount);
    }

    /// The draw items, in drawing order.
    std::vector<DrawItem> items;
    std::vector<Batch> batches;
    std::vector<DrawRange> drawRanges;
    std::shared_ptr<Geometry> geometry;
    /// True if the batches depend on whether two clip boxes are equal.
    bool dependsOnClipBoxes = false;
    /// True if the drawing order depends on which meshes overlap.
    bool dependsOnOverlaps = false;
    bool dirty = false;
    /// The pending changes while `dirty` is true. The list is incomplete and ignored if `needsSorting` is true.
    std::vector<Change> changes;
    bool needsSorting = false;
};

/// Updates `output` for the canvas on `node`. Patches the vertices of `output.changes` if possible; otherwise collects,
/// sorts and merges all meshes. It does not modify `scene`, so canvases can be batched in parallel. If `reorder` is
/// false, meshes stay in hierarchy order, which renders the same image with more draw calls. `itemIndexByNode` has one
/// entry per node and must be preserved between calls.
void updateBatches(const Scene& scene, NodeId node, bool reorder, std::span<std::uint32_t> itemIndexByNode,
                   BatchScratch& scratch, CanvasBatches& output);

} // namespace easel
