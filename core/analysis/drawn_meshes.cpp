#include "analysis/drawn_meshes.h"

#include "analysis/box_tree.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {

std::vector<DrawnMesh> listDrawnMeshes(const Scene& scene, const BatchReport& report) {
    // Batches and draw calls contain the same meshes in the same order; only their boundaries differ.
    const std::vector<DrawCall>& calls = scene.drawList().calls;
    std::vector<DrawnMesh> meshes;
    std::size_t callIndex = 0;
    std::uint32_t quadOffset = 0;
    for (std::size_t batchIndex = 0; batchIndex < report.batches.size(); ++batchIndex) {
        for (const DrawItem& item : report.batches[batchIndex].items) {
            if (quadOffset == calls[callIndex].quadCount) {
                ++callIndex;
                quadOffset = 0;
            }
            const CanvasRenderer& renderer = scene.graphic(item.node)->canvasRenderer();
            const auto quadCount = static_cast<std::uint32_t>(renderer.mesh.size() / 4);
            meshes.push_back({item.node, batchIndex, callIndex, calls[callIndex].firstQuad + quadOffset, quadCount,
                              scene.localToScreen(item.node).mapBounds(renderer.bounds), item.clearsStencil});
            quadOffset += quadCount;
        }
    }
    return meshes;
}

void omitMeshes(const Scene& scene, DrawList& drawList, const std::function<bool(NodeId)>& isOmitted) {
    const std::vector<DrawCall> calls = std::exchange(drawList.calls, {});
    auto call = calls.begin();
    std::uint32_t quadOffset = 0;
    bool continuesCall = false;
    scene.compositor().forEachBatch([&](const Canvas& canvas, const Batch& batch) {
        for (const DrawItem& item : canvas.batches().getBatchItems(batch)) {
            if (call != calls.end() && quadOffset >= call->quadCount) {
                ++call;
                quadOffset = 0;
                continuesCall = false;
            }
            if (call == calls.end()) {
                return;
            }
            const bool isDrawn = !isOmitted(item.node);
            if (isDrawn && !continuesCall) {
                drawList.calls.push_back(*call);
                drawList.calls.back().firstQuad += quadOffset;
                drawList.calls.back().quadCount = 0;
            }
            if (isDrawn) {
                drawList.calls.back().quadCount += item.vertexCount / 4;
            }
            continuesCall = isDrawn;
            quadOffset += item.vertexCount / 4;
        }
    });
}

std::vector<int> computeStackLevels(std::span<const DrawnMesh> meshes) {
    std::vector<int> levels(meshes.size());
    std::vector<Box> boxes(meshes.size());
    std::ranges::transform(meshes, boxes.begin(), [](const DrawnMesh& mesh) {
        return mesh.undoesMask ? Box::empty() : mesh.bounds;
    });
    const BoxTree tree{boxes};
    // The running maximum of `levels`, which ends the search once no earlier mesh can raise the current level.
    std::vector<int> prefixMaxLevels(meshes.size());
    for (std::size_t index = 1; index < meshes.size(); ++index) {
        for (auto lowerIndex = tree.findTopmost(boxes[index], index);
             lowerIndex && prefixMaxLevels[*lowerIndex] >= levels[index];
             lowerIndex = tree.findTopmost(boxes[index], *lowerIndex)) {
            levels[index] = std::max(levels[index], levels[*lowerIndex] + 1);
        }
        prefixMaxLevels[index] = std::max(prefixMaxLevels[index - 1], levels[index]);
    }
    return levels;
}

} // namespace easel
