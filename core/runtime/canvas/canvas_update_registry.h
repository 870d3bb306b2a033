#pragma once

#include <memory>
#include <span>
#include <unordered_set>

#include "runtime/canvas/canvas_element.h"
#include "runtime/scene/events.h"

namespace easel {

class Scene;

/// Stores the rebuild queues and runs the phases of a frame in order.
class CanvasUpdateRegistry {
public:
    explicit CanvasUpdateRegistry(Scene& scene) : scene_(scene) {}

    /// Queues `element` for the three layout stages. Elements are rebuilt in order of increasing depth of `node`.
    void registerForLayoutRebuild(CanvasElement& element, NodeId node);
    /// Queues `element` for the `PreRender` and `LatePreRender` stages.
    void registerForGraphicRebuild(CanvasElement& element) {
        queuedSinceStep_ = true;
        if (element.graphicQueueIndex_ == CanvasElement::kNotQueued) {
            element.graphicQueueIndex_ = static_cast<std::uint32_t>(graphicQueue_.size());
            graphicQueue_.push_back(&element);
        }
    }
    void unregister(CanvasElement& element);
    /// Reports, at most once per frame, that uGUI would rebuild `root` because `markedNode` was marked for rebuild.
    void queueLayoutRoot(NodeId root, NodeId markedNode);

    bool isIdle() const;
    bool isRebuildingLayout() const { return rebuildingLayout_; }

    /// Runs a complete frame: layout, clipping, Graphic rebuilds and batching, in that order.
    void performUpdate();
    void performLayout();

    /// While paused, `performUpdate` and `performLayout` do nothing, so dirty flags accumulate and the last draw list
    /// stays valid.
    void setPaused(bool paused);
    bool isPaused() const { return paused_; }
    /// Returns the phase that `step` runs next. Queuing an element between two steps restarts the frame at `PreLayout`.
    Phase nextPhase() const { return queuedSinceStep_ ? Phase::PreLayout : nextPhase_; }
    /// Runs the next phase, even if updates are paused.
    void step();
    /// Returns the roots that uGUI would have in its layout queue, by increasing depth. They are tracked only if the
    /// scene has an observer.
    std::vector<NodeId> getQueuedLayoutRoots() const;
    /// Returns the Graphic rebuild queue. The entry of an unregistered element is null.
    std::span<CanvasElement* const> graphicQueue() const { return graphicQueue_; }

    /// Returns the nodes that had not converged when the last layout reached its iteration limit.
    std::span<const NodeId> unsettled() const { return unconvergedNodes_; }

private:
    struct LayoutEntry {
        CanvasElement* element;
        NodeId node;
    };

    void runPhase(Phase phase, bool isFullUpdate);
    void runLayoutStage(CanvasUpdate stage);
    void iterateLayout();
    void updateTransforms();
    void runGraphicStage(CanvasUpdate stage);
    void composeDrawList();
    void retainDrawListResources();

    Scene& scene_;
    std::vector<LayoutEntry> layoutQueue_;
    std::vector<CanvasElement*> graphicQueue_;
    std::unordered_set<NodeId> reportedRoots_;
    std::vector<NodeId> unconvergedNodes_;
    /// Keeps alive the geometry and textures that the draw list references, which an edit during a pause could
    /// otherwise free.
    std::vector<std::shared_ptr<const void>> retainedResources_;
    Phase nextPhase_ = Phase::PreLayout;
    bool queuedSinceStep_ = false;
    bool paused_ = false;
    bool rebuildingLayout_ = false;
};

} // namespace easel
