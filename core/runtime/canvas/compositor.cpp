#include "runtime/canvas/compositor.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for_each.h>

#include "runtime/canvas/batch_scratch.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/graphic_registry.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {

struct Compositor::ScratchBuffers {
    BatchScratch serialScratch;
    tbb::enumerable_thread_specific<BatchScratch> workerScratch;
};

Compositor::Compositor(Scene& scene) : scene_(scene), scratchBuffers_(std::make_unique<ScratchBuffers>()) {}
Compositor::~Compositor() = default;

CanvasBatches& Compositor::queueCanvas(NodeId canvas, NodeId movedNode) {
    auto& component = *scene_.find<Canvas>(canvas);
    if (!std::exchange(component.batches_.dirty, true)) {
        dirtyCanvases_.push_back(&component);
        scene_.reportEvent(EventKind::SetBatchesDirty, canvas, movedNode);
    }
    return component.batches_;
}

void Compositor::markNeedsSorting(NodeId canvas, NodeId movedNode) {
    lastUnsortedCanvas_ = canvas;
    queueCanvas(canvas, movedNode).needsSorting = true;
}

void Compositor::recordChange(NodeId canvas, CanvasBatches::Change change, NodeId reportedNode) {
    CanvasBatches& batches = queueCanvas(canvas, reportedNode);
    // Above this number of changes, a full rebuild and a single upload are cheaper than patching.
    if (batches.needsSorting || batches.changes.size() > 16 + batches.items.size() / 8) {
        markNeedsSorting(canvas, reportedNode);
    } else if (!batches.changes.empty() && batches.changes.back().node == change.node) {
        batches.changes.back().includesSubtree = batches.changes.back().includesSubtree || change.includesSubtree;
    } else {
        batches.changes.push_back(change);
    }
}

void Compositor::setReordering(bool reorder) {
    reorder_ = reorder;
    scene_.tree().visitSubtree(NodeId::Top, [this](NodeId node) { markDirty(scene_.contexts()[node].canvas); });
}

void Compositor::rebatchDirtyCanvases() {
    std::size_t totalMeshCount = 0;
    std::size_t maxMeshCount = 0;
    for (const Canvas* canvas : dirtyCanvases_) {
        const std::size_t meshCount =
            canvas->batches_.needsSorting ? scene_.graphicRegistry().getCanvasGraphics(canvas->node()).size() : 0;
        totalMeshCount += meshCount;
        maxMeshCount = std::max(maxMeshCount, meshCount);
    }
    itemIndexByNode_.resize(scene_.tree().size());
    const auto updateCanvas = [this](Canvas* canvas, BatchScratch& scratch) {
        updateBatches(scene_, canvas->node(), reorder_, itemIndexByNode_, scratch, canvas->batches_);
    };
    if (totalMeshCount - maxMeshCount >= parallelThreshold_) {
        tbb::parallel_for_each(dirtyCanvases_, [&](Canvas* canvas) {
            updateCanvas(canvas, scratchBuffers_->workerScratch.local());
        });
    } else {
        std::ranges::for_each(dirtyCanvases_, [&](Canvas* canvas) {
            updateCanvas(canvas, scratchBuffers_->serialScratch);
        });
    }
    for (Canvas* canvas : dirtyCanvases_) {
        canvas->batches_.dirty = false;
        scene_.reportEvent(EventKind::Rebatch, canvas->node());
    }
    dirtyCanvases_.clear();
    lastUnsortedCanvas_ = NodeId::None;
}

void Compositor::compose() {
    if (isIdle()) {
        return;
    }
    rebatchDirtyCanvases();
    placementDirty_ = false;

    layers_.clear();
    collectLayers(*scene_.find<Canvas>(NodeId::Top));
    std::ranges::sort(layers_, {}, [](const Layer& layer) { return std::pair{layer.key, layer.hierarchyIndex}; });
    drawList_.calls.clear();
    drawList_.linearColorSpace = scene_.settings().linearColorSpace;
    drawList_.screenSize = scene_.screenSize();
    for (const Layer& layer : layers_) {
        appendDrawCalls(*layer.canvas, layer.key);
    }
}

void Compositor::collectLayers(const Canvas& canvas) {
    const CanvasContexts& contexts = scene_.contexts();
    if (findInlineCanvas(canvas.node()) == nullptr &&
        contexts.getRootCanvas(canvas.node()).view().display == scene_.settings().display) {
        layers_.push_back({canvas.computeSortingKey(), layers_.size(), &canvas});
    }
    for (const Batch& batch : canvas.batches_.batches) {
        if (batch.nestedCanvas != NodeId::None) {
            collectLayers(*scene_.find<Canvas>(batch.nestedCanvas));
        }
    }
}

const Canvas* Compositor::findInlineCanvas(NodeId nestedCanvas) const {
    const CanvasContext& context = scene_.contexts()[nestedCanvas];
    const auto* canvas = scene_.find<Canvas>(nestedCanvas);
    if (context.sortingCanvas != nestedCanvas || context.root == nestedCanvas) {
        return context.root != nestedCanvas ? canvas : nullptr;
    }
    // Equal sorting keys fall back to hierarchy order, as for raycasts, except under a Mask, where the canvas needs a
    // clear stencil buffer.
    const CanvasContext& parentContext = scene_.contexts()[scene_.tree().parent(nestedCanvas)];
    const bool hasSameSortingKey =
        canvas->computeSortingKey() == scene_.find<Canvas>(parentContext.sortingCanvas)->computeSortingKey();
    return hasSameSortingKey && parentContext.stencilDepth == 0 && !parentContext.writesStencil ? canvas : nullptr;
}

void Compositor::appendDrawCalls(const Canvas& canvas, const SortingKey& sortingKey) {
    const Canvas::View& view = scene_.contexts().getRootCanvas(canvas.node()).view();
    const Affine toRoot = scene_.transforms().localToRoot(canvas.node());
    for (const CanvasBatches::DrawRange& range : canvas.batches_.drawRanges) {
        if (range.nestedCanvas == NodeId::None) {
            const auto* clipper = scene_.findLive<RectMask2D>(range.clipper);
            drawList_.calls.push_back(
                {canvas.batches_.geometry.get(), range.firstQuad, range.quadCount, range.texture, range.material,
                 toRoot, view.toScreen, clipper != nullptr ? clipper->clipBox() : Box::infinite(),
                 clipper != nullptr ? clipper->softness : Vec2{0}, view.viewport, sortingKey,
                 collectMaterialEffects(scene_, range.material)});
        } else if (const Canvas* nestedCanvas = findInlineCanvas(range.nestedCanvas)) {
            appendDrawCalls(*nestedCanvas, sortingKey);
        }
    }
}

void Compositor::forEachBatch(const std::function<void(const Canvas&, const Batch&)>& visit) const {
    const std::function<void(const Canvas&)> visitCanvas = [&](const Canvas& canvas) {
        for (const Batch& batch : canvas.batches_.batches) {
            if (batch.nestedCanvas == NodeId::None) {
                visit(canvas, batch);
            } else if (const Canvas* nestedCanvas = findInlineCanvas(batch.nestedCanvas)) {
                visitCanvas(*nestedCanvas);
            }
        }
    };
    for (const Layer& layer : layers_) {
        visitCanvas(*layer.canvas);
    }
}

} // namespace easel
