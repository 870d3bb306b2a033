#include "runtime/canvas/batch_patches.h"

#include "runtime/canvas/batch_scratch.h"
#include "runtime/canvas/canvas_meshes.h"

namespace easel {
namespace {

class VertexPatcher {
public:
    VertexPatcher(const Scene& scene, NodeId canvas, std::span<const std::uint32_t> itemIndexByNode,
                  std::vector<MovedBounds>& movedBounds, CanvasBatches& output)
        : scene_(scene), meshes_(scene, canvas), canvasDepth_(scene.tree().depth(canvas)),
          remainingBudget_(64 + std::ssize(output.items) / 4), itemIndexByNode_(itemIndexByNode),
          movedBounds_(movedBounds), output_(output) {}

    bool applyChange(const CanvasBatches::Change& change) {
        // Computing the transform costs about 1/8 of a mesh patch per ancestor.
        remainingBudget_ -= (scene_.tree().depth(change.node) - canvasDepth_) / 8;
        if (remainingBudget_ < 0 || !meshes_.drawsNode(change.node)) {
            return false;
        }
        const Affine toCanvas = meshes_.computeNodeToCanvas(change.node);
        const CanvasTransform transform{&toCanvas, toCanvas.origin};
        return change.includesSubtree ? patchSubtree(change.node, transform) : patchNode(change.node, transform);
    }

private:
    bool patchSubtree(NodeId node, const CanvasTransform& transform) {
        --remainingBudget_;
        bool patched = remainingBudget_ >= 0 && patchNode(node, transform);
        if (patched) {
            meshes_.visitChildren(
                node, transform,
                [&](NodeId child, const CanvasTransform& childTransform) {
                    patched = patched && patchSubtree(child, childTransform);
                },
                [](NodeId /*nested*/) {});
        }
        return patched;
    }

    bool patchNode(NodeId node, const CanvasTransform& transform) {
        const Box bounds = meshes_.computeBounds(node, transform);
        const std::uint32_t index = itemIndexByNode_[toNodeIndex(node)];
        const bool wasDrawn = index < output_.items.size() && output_.items[index].node == node;
        if (!wasDrawn || !bounds.hasArea()) {
            return !wasDrawn && !bounds.hasArea();
        }
        DrawItem& item = output_.items[index];
        const CanvasRenderer& renderer = scene_.graphic(node)->canvasRenderer();
        if (item.vertexCount != renderer.mesh.size() || item.isCoplanar != transform.isCoplanar() ||
            renderer.material.stencil == Stencil::Write) {
            return false;
        }
        if (const Box previousBounds = std::exchange(item.bounds, bounds);
            previousBounds != bounds && output_.dependsOnOverlaps) {
            movedBounds_.push_back({index, previousBounds});
        }
        meshes_.writeVertices(node, transform, &output_.geometry->vertices[item.firstVertex]);
        output_.geometry->patches.push_back({item.firstVertex, item.vertexCount});
        return true;
    }

    const Scene& scene_;
    CanvasMeshes meshes_;
    int canvasDepth_;
    /// The remaining work budget, in nodes. Once it is exhausted, a full rebuild and a single upload are cheaper.
    std::ptrdiff_t remainingBudget_;
    std::span<const std::uint32_t> itemIndexByNode_;
    std::vector<MovedBounds>& movedBounds_;
    CanvasBatches& output_;
};

} // namespace

bool patchBatches(const Scene& scene, NodeId canvas, std::span<const std::uint32_t> itemIndexByNode,
                  BatchScratch& scratch, CanvasBatches& output) {
    scratch.movedBounds.clear();
    VertexPatcher patcher{scene, canvas, itemIndexByNode, scratch.movedBounds, output};
    return std::ranges::all_of(output.changes, [&](const auto& change) { return patcher.applyChange(change); }) &&
           (scratch.movedBounds.empty() || areDepthsUnchanged(output.items, scratch.movedBounds));
}

} // namespace easel
