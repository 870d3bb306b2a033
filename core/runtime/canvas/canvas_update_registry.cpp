#include "runtime/canvas/canvas_update_registry.h"

#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/texture.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/text_system.h"

namespace easel {

void CanvasUpdateRegistry::registerForLayoutRebuild(CanvasElement& element, NodeId node) {
    queuedSinceStep_ = true;
    if (!std::ranges::contains(layoutQueue_, &element, &LayoutEntry::element)) {
        layoutQueue_.push_back({&element, node});
    }
}

void CanvasUpdateRegistry::unregister(CanvasElement& element) {
    // Entries are set to null instead of erased, so that an element can be unregistered while a stage iterates over the
    // queue.
    if (element.graphicQueueIndex_ != CanvasElement::kNotQueued) {
        graphicQueue_[std::exchange(element.graphicQueueIndex_, CanvasElement::kNotQueued)] = nullptr;
    }
    if (const auto entry = std::ranges::find(layoutQueue_, &element, &LayoutEntry::element);
        entry != layoutQueue_.end()) {
        entry->element = nullptr;
    }
}

void CanvasUpdateRegistry::queueLayoutRoot(NodeId root, NodeId markedNode) {
    if (reportedRoots_.insert(root).second) {
        const EventScope eventScope = scene_.reportEvent(EventKind::QueueLayoutRoot, root, markedNode);
        if (rebuildingLayout_) {
            scene_.reportEvent(EventKind::RebuildLayout, root);
        }
    }
}

std::vector<NodeId> CanvasUpdateRegistry::getQueuedLayoutRoots() const {
    std::vector<NodeId> roots{std::from_range, reportedRoots_};
    std::ranges::sort(roots, {}, [this](NodeId root) { return std::pair{scene_.tree().depth(root), root}; });
    return roots;
}

bool CanvasUpdateRegistry::isIdle() const {
    return nextPhase_ == Phase::PreLayout && layoutQueue_.empty() && graphicQueue_.empty() &&
           scene_.layout().isIdle() && scene_.drivers().isIdle() && scene_.transforms().isIdle() &&
           scene_.clipperRegistry().isIdle();
}

void CanvasUpdateRegistry::performUpdate() {
    if (paused_) {
        return;
    }
    // A partially stepped frame is restarted, because later edits may have invalidated phases that already ran.
    nextPhase_ = Phase::PreLayout;
    do {
        step();
    } while (nextPhase_ != Phase::PreLayout);
}

void CanvasUpdateRegistry::performLayout() {
    if (!paused_) {
        runPhase(Phase::PreLayout, false);
        runPhase(Phase::Layout, false);
        runPhase(Phase::PostLayout, false);
    }
}

void CanvasUpdateRegistry::step() {
    const Phase phase = nextPhase();
    runPhase(phase, true);
    nextPhase_ = static_cast<Phase>((static_cast<std::size_t>(phase) + 1) % kPhaseCount);
    queuedSinceStep_ = false;
}

void CanvasUpdateRegistry::setPaused(bool paused) {
    if (paused && !paused_) {
        scene_.update();
        retainDrawListResources();
    }
    paused_ = paused;
}

void CanvasUpdateRegistry::retainDrawListResources() {
    retainedResources_.clear();
    for (const DrawCall& call : scene_.drawList().calls) {
        retainedResources_.push_back(call.geometry->shared_from_this());
        retainedResources_.push_back(call.texture != nullptr ? call.texture->weak_from_this().lock() : nullptr);
    }
}

void CanvasUpdateRegistry::runPhase(Phase phase, bool isFullUpdate) {
    SceneObserver* observer = scene_.observer();
    if (observer != nullptr) {
        observer->onPhase(phase);
    }
    rebuildingLayout_ = phase <= Phase::PostLayout;
    switch (phase) {
    case Phase::PreLayout:
        std::ranges::stable_sort(layoutQueue_, {}, [this](const LayoutEntry& entry) {
            return scene_.tree().depth(entry.node);
        });
        runLayoutStage(CanvasUpdate::PreLayout);
        break;
    case Phase::Layout:
        if (observer != nullptr) {
            for (const NodeId root : getQueuedLayoutRoots()) {
                scene_.reportEvent(EventKind::RebuildLayout, root);
            }
        }
        runLayoutStage(CanvasUpdate::Layout);
        iterateLayout();
        if (isFullUpdate) {
            updateTransforms();
        }
        break;
    case Phase::PostLayout:
        runLayoutStage(CanvasUpdate::PostLayout);
        layoutQueue_.clear();
        reportedRoots_.clear();
        break;
    case Phase::Cull:
        updateTransforms();
        scene_.clipperRegistry().cull();
        break;
    case Phase::PreRender: runGraphicStage(CanvasUpdate::PreRender); break;
    case Phase::LatePreRender: runGraphicStage(CanvasUpdate::LatePreRender); break;
    case Phase::Batching: composeDrawList(); break;
    }
    rebuildingLayout_ = false;
    if (observer != nullptr) {
        observer->onPhaseEnd(phase);
    }
}

void CanvasUpdateRegistry::updateTransforms() {
    const bool wasRebuildingLayout = std::exchange(rebuildingLayout_, true);
    scene_.transforms().update();
    rebuildingLayout_ = wasRebuildingLayout;
}

void CanvasUpdateRegistry::composeDrawList() {
    // A full glyph atlas relocates its glyphs, so text meshes that were already built must be rebuilt.
    for (int retry = 0;
         retry < GlyphAtlas::kMaxRetries && scene_.hasTextSystem() && scene_.textSystem().consumeAtlasInvalidation();
         ++retry) {
        scene_.notifyScreenTransformChanged(NodeId::Top);
        runGraphicStage(CanvasUpdate::PreRender);
        runGraphicStage(CanvasUpdate::LatePreRender);
    }
    scene_.compositor().compose();
    if (paused_) {
        retainDrawListResources();
    } else {
        retainedResources_.clear();
    }
}

void CanvasUpdateRegistry::runLayoutStage(CanvasUpdate stage) {
    // The loop uses an index because `rebuild` may queue more elements.
    for (std::size_t i = 0; i < layoutQueue_.size(); ++i) { // NOLINT(modernize-loop-convert)
        if (CanvasElement* element = layoutQueue_[i].element) {
            element->rebuild(stage);
        }
    }
}

void CanvasUpdateRegistry::iterateLayout() {
    Drivers& drivers = scene_.drivers();
    LayoutRebuilder& layout = scene_.layout();
    if (drivers.isIdle() && layout.isIdle()) {
        return;
    }
    for (int iteration = 0; iteration < LayoutRebuilder::kMaxIterations && !(drivers.isIdle() && layout.isIdle());
         ++iteration) {
        drivers.runQueuedDrivers();
        layout.rebuildDirtyLayout();
    }
    unconvergedNodes_ = layout.takeUnconvergedNodes();
    unconvergedNodes_.append_range(drivers.discardQueue());
    std::ranges::sort(unconvergedNodes_);
    unconvergedNodes_.erase(std::ranges::unique(unconvergedNodes_).begin(), unconvergedNodes_.end());
}

void CanvasUpdateRegistry::runGraphicStage(CanvasUpdate stage) {
    for (std::size_t i = 0; i < graphicQueue_.size(); ++i) { // NOLINT(modernize-loop-convert)
        if (CanvasElement* element = graphicQueue_[i]) {
            element->rebuild(stage);
        }
    }
    if (stage != CanvasUpdate::LatePreRender) {
        return;
    }
    for (CanvasElement* element : graphicQueue_) {
        if (element != nullptr) {
            element->graphicQueueIndex_ = CanvasElement::kNotQueued;
        }
    }
    graphicQueue_.clear();
}

} // namespace easel
