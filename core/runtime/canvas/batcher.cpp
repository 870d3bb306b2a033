#include "runtime/canvas/batcher.h"

#include <cstring>
#include <map>
#include <set>

#include "runtime/base/index_table.h"
#include "runtime/canvas/batch_order.h"
#include "runtime/canvas/batch_patches.h"
#include "runtime/canvas/batch_scratch.h"
#include "runtime/canvas/canvas_meshes.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/prefetch.h"
#include "runtime/graphics/texture.h"

// AddressSanitizer pads every local variable, so inlining into the recursion would overflow the stack on the deepest
// allowed tree.
#ifdef __SANITIZE_ADDRESS__
#define EASEL_INLINE_IN_RECURSION gnu::noinline
#else
#define EASEL_INLINE_IN_RECURSION gnu::always_inline
#endif

namespace easel {
namespace {

class Batcher {
public:
    Batcher(const Scene& scene, NodeId canvas, std::span<std::uint32_t> itemIndexByNode, BatchScratch& scratch,
            CanvasBatches& output)
        : scene_(scene), contexts_(scene.contexts()), meshes_(scene, canvas), canvas_(canvas),
          itemIndexByNode_(itemIndexByNode), scratch_(scratch), output_(output), items_(&output.items),
          vertices_(&output.geometry->vertices), seenKeys_(&scratch.pool), materialIds_(scratch.pool),
          textureIds_(scratch.pool), clipIds_(scratch.pool) {}

    void rebuild(bool reorder) {
        reorder_ = reorder;
        output_.items.clear();
        output_.batches.clear();
        output_.drawRanges.clear();
        output_.dependsOnClipBoxes = output_.dependsOnOverlaps = false;
        output_.geometry->patches.clear();
        if (meshes_.drawsNode(canvas_)) {
            collectSubtree(canvas_, {});
            flushPendingItems();
        }
        vertices_->resize(vertexCount_);
    }

private:
    /// The state that determines a draw item's BatchKey and DrawRange. Consecutive items usually have the same state.
    struct RenderState {
        Material material;
        const Asset* batchTexture = nullptr;
        const Texture* texture = nullptr;
        NodeId clipper = NodeId::None;

        bool operator==(const RenderState&) const = default;
    };

    [[gnu::always_inline]] void collectSubtree(NodeId node, const CanvasTransform& transform) {
        prefetchLookaheadRenderer(scene_, node);
        const bool isDrawn = addDrawItem(node, transform, false);
        const bool isMask = isDrawn && scene_.graphic(node)->canvasRenderer().material.stencil == Stencil::Write;
        if (isMask || !scene_.tree().children(node).empty()) {
            collectChildren(node, transform, isMask);
        }
    }

    [[gnu::noinline]] void collectChildren(NodeId node, const CanvasTransform& transform, bool isMask) {
        meshes_.visitChildren(
            node, transform,
            [this](NodeId child, const CanvasTransform& childTransform)
                __attribute__((always_inline)) { collectSubtree(child, childTransform); },
            [this](NodeId nestedCanvas) { addNestedCanvas(nestedCanvas); });
        if (isMask) {
            addDrawItem(node, transform, true);
        }
    }

    void addNestedCanvas(NodeId nestedCanvas) {
        flushPendingItems();
        output_.batches.push_back({.nestedCanvas = nestedCanvas});
        output_.drawRanges.push_back({.nestedCanvas = nestedCanvas});
    }

    NodeId findClipper(NodeId node) const {
        const NodeId clipper = contexts_[node].clipper;
        return clipper != NodeId::None && scene_.graphic(node)->isMaskable() ? clipper : NodeId::None;
    }

    std::uint32_t getClipId(NodeId clipper) {
        if (clipper == NodeId::None) {
            return 0;
        }
        if (const NodeId previousClipper = std::exchange(lastClipper_, clipper); previousClipper != clipper) {
            const RectMask2D& mask = *scene_.findLive<RectMask2D>(clipper);
            const Box& box = mask.clipBox();
            lastClipId_ =
                1 + clipIds_[{box.low.x, box.low.y, box.high.x, box.high.y, mask.softness.x, mask.softness.y}];
            output_.dependsOnClipBoxes = output_.dependsOnClipBoxes || previousClipper != NodeId::None;
        }
        return lastClipId_;
    }

    /// Appends a draw item for `node`, or returns false if it draws nothing. Writes the vertices immediately, while the
    /// mesh is in the CPU cache.
    [[EASEL_INLINE_IN_RECURSION]] bool addDrawItem(NodeId node, const CanvasTransform& transform, bool clearsStencil) {
        const Box bounds = meshes_.computeBounds(node, transform);
        if (!bounds.hasArea()) {
            return false;
        }
        const CanvasRenderer& renderer = scene_.graphic(node)->canvasRenderer();
        const bool isCoplanar = transform.isCoplanar();
        const RenderState state{clearsStencil ? renderer.material.withStencilUndo() : renderer.material,
                                renderer.batchTexture, renderer.texture.get(), findClipper(node)};
        if (state != lastState_ || !isCoplanar || items_->size() == firstPendingIndex_) {
            setRenderState(state, isCoplanar);
        }
        const auto vertexCount = static_cast<std::uint32_t>(renderer.mesh.size());
        const std::uint32_t firstVertex = std::exchange(vertexCount_, vertexCount_ + vertexCount);
        DrawItem& item = items_->emplace_back();
        item.node = node;
        item.key = lastKey_;
        item.isCoplanar = isCoplanar;
        item.clearsStencil = clearsStencil;
        item.bounds = bounds;
        item.firstVertex = firstVertex;
        item.vertexCount = vertexCount;
        if (!isSingleDraw_) {
            scratch_.textures.push_back(state.texture);
        }
        if (vertices_->size() < vertexCount_) {
            vertices_->resize(vertexCount_);
        }
        meshes_.writeVertices(node, transform, vertices_->data() + firstVertex);
        return true;
    }

    void setRenderState(const RenderState& state, bool isCoplanar) {
        const std::size_t pendingCount = items_->size() - firstPendingIndex_;
        const BatchKey key{materialIds_[state.material], textureIds_[state.batchTexture], getClipId(state.clipper)};
        const bool isCompatible = isCoplanar && (pendingCount == 0 || key == lastKey_);
        if (isSingleDraw_ && (!isCompatible || (pendingCount != 0 && state.texture != lastState_.texture))) {
            isSingleDraw_ = false;
            scratch_.textures.assign(pendingCount, lastState_.texture);
        }
        if (!isCompatible && reorder_ && !isUsingScratch()) {
            movePendingToScratch();
        }
        lastState_ = state;
        lastKey_ = key;
    }

    bool isUsingScratch() const { return items_ != &output_.items; }

    /// Moves the pending items to the scratch buffers because they need sorting. Collection continues there until
    /// `sortScratchIntoOutput`.
    void movePendingToScratch() {
        scratchVertexOffset_ =
            firstPendingIndex_ < output_.items.size() ? output_.items[firstPendingIndex_].firstVertex : vertexCount_;
        scratch_.unsortedItems.clear();
        for (DrawItem item : std::span{output_.items}.subspan(firstPendingIndex_)) {
            item.firstVertex -= scratchVertexOffset_;
            scratch_.unsortedItems.push_back(item);
        }
        output_.items.resize(firstPendingIndex_);
        vertexCount_ -= scratchVertexOffset_;
        scratch_.unsortedVertices.resize(std::max<std::size_t>(scratch_.unsortedVertices.size(), vertexCount_));
        std::copy_n(vertices_->begin() + scratchVertexOffset_, vertexCount_, scratch_.unsortedVertices.begin());
        items_ = &scratch_.unsortedItems;
        vertices_ = &scratch_.unsortedVertices;
        firstPendingIndex_ = 0;
        output_.dependsOnOverlaps = true;
    }

    /// Sorts the scratch items and appends them to the output. Afterwards, `scratch_.order` contains each item's
    /// unsorted index.
    void sortScratchIntoOutput() {
        assignDepths(scratch_.unsortedItems, scratch_.cells);
        sortDrawItems(scratch_.unsortedItems, scratch_.order, scratch_.bucketOffsets);
        items_ = &output_.items;
        vertices_ = &output_.geometry->vertices;
        firstPendingIndex_ = items_->size();
        vertexCount_ += scratchVertexOffset_;
        vertices_->resize(std::max<std::size_t>(vertices_->size(), vertexCount_));
        std::uint32_t nextVertex = scratchVertexOffset_;
        const std::span<const std::uint32_t> order = scratch_.order;
        for (std::size_t index = 0; index < order.size(); ++index) {
            if (index + 2 * kPrefetchDistance < order.size()) {
                prefetchBytes(&scratch_.unsortedItems[order[index + 2 * kPrefetchDistance]], sizeof(DrawItem));
                const DrawItem& upcomingItem = scratch_.unsortedItems[order[index + kPrefetchDistance]];
                prefetchBytes(&scratch_.unsortedVertices[upcomingItem.firstVertex], 4 * sizeof(CanvasVertex));
            }
            const DrawItem& item = scratch_.unsortedItems[order[index]];
            const CanvasVertex* sourceVertices = &scratch_.unsortedVertices[item.firstVertex];
            // A fixed-size `memcpy` is inlined, which avoids a function call for a single quad.
            if (item.vertexCount == 4) {
                std::memcpy(&(*vertices_)[nextVertex], sourceVertices, 4 * sizeof(CanvasVertex));
            } else {
                std::copy_n(sourceVertices, item.vertexCount, &(*vertices_)[nextVertex]);
            }
            items_->emplace_back(item).firstVertex = std::exchange(nextVertex, nextVertex + item.vertexCount);
        }
    }

    /// Sorts the items collected since the last nested canvas and merges them into batches.
    void flushPendingItems() {
        const bool wasSorted = isUsingScratch();
        if (wasSorted) {
            sortScratchIntoOutput();
        }
        const std::span<const DrawItem> items = output_.items;
        const auto getItemTexture = [&](std::size_t index) {
            index -= firstPendingIndex_;
            return isSingleDraw_ ? lastState_.texture : scratch_.textures[wasSorted ? scratch_.order[index] : index];
        };
        seenKeys_.clear();
        for (std::size_t firstItem = firstPendingIndex_, endItem = firstItem; firstItem < items.size();
             firstItem = endItem) {
            const Texture* texture = getItemTexture(firstItem);
            const BatchKey key = items[firstItem].key;
            for (; endItem < items.size() && items[endItem].key == key && getItemTexture(endItem) == texture;
                 ++endItem) {
                itemIndexByNode_[toNodeIndex(items[endItem].node)] = static_cast<std::uint32_t>(endItem);
            }
            addDrawRange(static_cast<std::uint32_t>(firstItem), static_cast<std::uint32_t>(endItem), texture);
        }
        firstPendingIndex_ = items.size();
        isSingleDraw_ = true;
    }

    void addDrawRange(std::uint32_t firstItem, std::uint32_t endItem, const Texture* texture) {
        const DrawItem& item = output_.items[firstItem];
        const DrawItem& lastItem = output_.items[endItem - 1];
        const bool hasPreviousItem = firstItem > firstPendingIndex_;
        if (!hasPreviousItem || output_.items[firstItem - 1].key != item.key) {
            startBatch(firstItem, hasPreviousItem);
        }
        output_.batches.back().itemCount += endItem - firstItem;
        const Material& material = scene_.graphic(item.node)->canvasRenderer().material;
        output_.drawRanges.push_back(
            {.texture = texture,
             .material = item.clearsStencil ? material.withStencilUndo() : material,
             .clipper = findClipper(item.node),
             .firstQuad = item.firstVertex / 4,
             .quadCount = (lastItem.firstVertex + lastItem.vertexCount - item.firstVertex) / 4});
    }

    void startBatch(std::uint32_t firstItem, bool hasPreviousItem) {
        const DrawItem& item = output_.items[firstItem];
        Batch batch{.firstItem = firstItem, .breakCauseNode = item.node};
        const bool matchesEarlierBatch = !seenKeys_.insert(item.key).second && item.depthCauseNode != NodeId::None;
        if (hasPreviousItem) {
            batch.reason = computeBreakReason(output_.items[firstItem - 1], item, matchesEarlierBatch);
            batch.breakCauseNode = matchesEarlierBatch ? item.depthCauseNode : item.node;
        } else if (!output_.batches.empty()) {
            batch.reason = BreakReason::CanvasInjectionIndex;
            batch.breakCauseNode = output_.batches.back().nestedCanvas;
        }
        output_.batches.push_back(batch);
    }

    BreakReason computeBreakReason(const DrawItem& previousItem, const DrawItem& nextItem,
                                   bool matchesEarlierBatch) const {
        const auto isAlphaOnly = [this](const DrawItem& item) {
            const auto& texture = scene_.graphic(item.node)->canvasRenderer().texture;
            return texture && texture->format == Texture::Format::Alpha;
        };
        if (matchesEarlierBatch && !(previousItem.isCoplanar && nextItem.isCoplanar)) {
            return BreakReason::NotCoplanarWithCanvas;
        }
        if (previousItem.key.material != nextItem.key.material) {
            return BreakReason::DifferentMaterialInstance;
        }
        if ((previousItem.key.clip == 0) != (nextItem.key.clip == 0)) {
            return BreakReason::DifferentRectClipping;
        }
        if (previousItem.key.texture != nextItem.key.texture) {
            return isAlphaOnly(previousItem) != isAlphaOnly(nextItem)
                       ? BreakReason::DifferentA8TextureUsage
                       : BreakReason::DifferentTexture;
        }
        return BreakReason::DifferentClipRect;
    }

    const Scene& scene_;
    const CanvasContexts& contexts_;
    CanvasMeshes meshes_;
    NodeId canvas_;
    bool reorder_ = true;
    std::span<std::uint32_t> itemIndexByNode_;
    BatchScratch& scratch_;
    CanvasBatches& output_;
    /// The buffers that receive collected meshes: those of `output_`, or those of `scratch_` after
    /// `movePendingToScratch`.
    std::vector<DrawItem>* items_;
    std::vector<CanvasVertex>* vertices_;
    std::uint32_t vertexCount_ = 0;
    /// The index of the first unbatched element of `items_`, and the output offset of the vertices in the scratch
    /// buffer.
    std::size_t firstPendingIndex_ = 0;
    std::uint32_t scratchVertexOffset_ = 0;
    /// The state and key of the last item, and whether all pending items form a single DrawRange with it.
    RenderState lastState_;
    BatchKey lastKey_;
    bool isSingleDraw_ = true;
    std::pmr::set<BatchKey> seenKeys_;
    IndexTable<Material> materialIds_;
    IndexTable<const Asset*> textureIds_;
    IndexTable<std::array<float, 6>> clipIds_;
    NodeId lastClipper_ = NodeId::None;
    std::uint32_t lastClipId_ = 0;
};

} // namespace

void updateBatches(const Scene& scene, NodeId node, bool reorder, std::span<std::uint32_t> itemIndexByNode,
                   BatchScratch& scratch, CanvasBatches& output) {
    const bool isFirstBuild = !output.geometry;
    if (isFirstBuild) {
        output.geometry = std::make_shared<Geometry>();
    }
    output.geometry->patches.clear();
    const bool patched =
        !isFirstBuild && !output.needsSorting && patchBatches(scene, node, itemIndexByNode, scratch, output);
    if (!patched) {
        Batcher{scene, node, itemIndexByNode, scratch, output}.rebuild(reorder);
    }
    // Excess capacity is released after the first build, because most canvases stay close to their initial size.
    if (isFirstBuild) {
        output.geometry->vertices.shrink_to_fit();
        output.items.shrink_to_fit();
    }
    // The revision is unchanged if only meshes that are not drawn changed, because no vertex was modified.
    output.geometry->revision += patched && output.geometry->patches.empty() ? 0U : 1U;
    output.changes.clear();
    output.needsSorting = false;
}

} // namespace easel
