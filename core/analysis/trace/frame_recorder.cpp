#include "analysis/trace/frame_recorder.h"

#include "runtime/graphics/graphic.h"
#include "runtime/layout/layout_rebuilder.h"

namespace easel {
namespace {

using enum EventKind;

const ObjectType* getEventObjectType(const Event& event) {
    if (event.component != nullptr || event.property == nullptr) {
        return event.component != nullptr ? &event.component->type() : nullptr;
    }
    return Node::staticType().hasProperty(*event.property) ? &Node::staticType() : &RectTransform::staticType();
}

} // namespace

FrameRecorder::FrameRecorder(Scene& scene) : scene_(scene) { scene.setObserver(this); }
FrameRecorder::~FrameRecorder() { scene_.setObserver(nullptr); }

void FrameRecorder::clear() {
    frames_.clear();
    storedEventCount_ = 0;
    rebuildCounts_.clear();
}

double FrameRecorder::getElapsedSeconds() const {
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - startTime_}.count();
}

void FrameRecorder::onEvent(const Event& event) {
    const EventRef cause = findCause(event);
    // Layout work can emit several events per node, so these are counted but not stored. Events nested in them are
    // attributed to their cause.
    const bool isLayoutWork = event.kind == Measure || event.kind == Place || event.kind == PlaceChildren;
    const EventRef eventRef = isLayoutWork ? cause : recordEvent(event, cause);
    if (eventStack_.empty() && !phase_) {
        singleEdit_ = ++editCount_ == 1 ? eventRef : EventRef{};
    }
    updateRebuildState(event, eventRef);
    eventStack_.push_back(eventRef);
}

void FrameRecorder::onEventEnd() {
    // Discard an `UpdateDriven` event that changed nothing.
    if (const std::size_t lastIndex = currentFrame_.events.size() - 1;
        !currentFrame_.events.empty() && eventStack_.back().index == lastIndex &&
        currentFrame_.events[lastIndex].kind == UpdateDriven && currentFrame_.droppedEventCount == 0 &&
        (eventStack_.size() == 1 || eventStack_.end()[-2].index != lastIndex)) {
        currentFrame_.events.pop_back();
    }
    eventStack_.pop_back();
}

FrameRecorder::EventRef FrameRecorder::findCause(const Event& event) const {
    if (isRebuild(event.kind)) {
        const auto& causes = dirtyCauses_[static_cast<std::size_t>(*getRebuildFlag(event.kind))];
        const auto it = causes.find(event.node);
        return it != causes.end() ? it->second : EventRef{};
    }
    if (!eventStack_.empty()) {
        return eventStack_.back();
    }
    if (!phase_ || event.kind >= Measure) {
        return {};
    }
    const bool hasRelatedNode =
        (event.kind == SetBatchesDirty || event.kind == QueueLayoutRoot) && event.relatedNode != NodeId::None;
    return findGeometryCause(hasRelatedNode ? event.relatedNode : event.node);
}

FrameRecorder::EventRef FrameRecorder::findGeometryCause(NodeId node) const {
    for (; node != NodeId::None; node = scene_.tree().parent(node)) {
        if (const auto it = geometryCauses_.find(node); it != geometryCauses_.end()) {
            return it->second;
        }
    }
    return singleEdit_;
}

FrameRecorder::EventRef FrameRecorder::recordEvent(const Event& event, EventRef cause) {
    const bool isEaselOnly = cause.isEaselOnly || event.kind == RerasterizeText;
    if (currentFrame_.events.size() >= kMaxEventsPerFrame) {
        ++currentFrame_.droppedEventCount;
        return {cause.index, isEaselOnly};
    }
    NodeId previousNode = NodeId::None;
    if (event.kind == CacheCanvas) {
        previousNode = scene_.graphic(event.node)->canvas();
    } else if (event.kind == SetParent) {
        previousNode = scene_.tree().parent(event.node);
    }
    currentFrame_.events.push_back({event.kind, phase_, isEaselOnly, event.node, event.relatedNode, previousNode,
                                    getEventObjectType(event), event.property, cause.index, getElapsedSeconds()});
    return {currentFrame_.events.size() - 1, isEaselOnly};
}

void FrameRecorder::updateRebuildState(const Event& event, EventRef eventRef) {
    const std::optional<RebuildFlag> flag = getRebuildFlag(event.kind);
    if (isRebuild(event.kind)) {
        if (!eventRef.isEaselOnly) {
            addUniqueNode(currentFrame_.rebuiltNodes, *flag, event.node);
        }
        if (event.kind == RebuildLayout) {
            geometryCauses_[event.node] = eventRef;
        } else {
            addUniqueNode(currentFrame_.recomputedNodes, *flag, event.node);
            dirtyCauses_[static_cast<std::size_t>(*flag)].erase(event.node);
        }
    } else if (flag && event.kind != SetLayoutDirty) {
        // The first event that sets a flag is its cause, unless that event is Easel-only; then a later event replaces
        // it.
        EventRef& dirtyCause =
            dirtyCauses_[static_cast<std::size_t>(*flag)].try_emplace(event.node, eventRef).first->second;
        dirtyCause = dirtyCause.isEaselOnly ? eventRef : dirtyCause;
    } else if (event.kind == OnCullingChanged) {
        // The Graphic may have been dirty since an earlier frame.
        for (const RebuildFlag graphicFlag : {RebuildFlag::Vertices, RebuildFlag::Material}) {
            dirtyCauses_[static_cast<std::size_t>(graphicFlag)].try_emplace(event.node, eventRef);
        }
    } else if (event.kind == Measure || event.kind == Place) {
        addUniqueNode(currentFrame_.recomputedNodes, RebuildFlag::Layout, event.node);
    } else if (event.kind == PlaceChildren) {
        for (const NodeId child : scene_.tree().children(event.node)) {
            addUniqueNode(currentFrame_.recomputedNodes, RebuildFlag::Layout, child);
        }
    } else if (event.kind == SetParent || event.kind == SetScreen ||
               (event.kind == SetProperty &&
                (event.component == nullptr ||
                 hasAny(event.property->dirtyFlags, Dirty::Measure | Dirty::Control | Dirty::Transform)))) {
        geometryCauses_[event.node] = eventRef;
    }
}

void FrameRecorder::addUniqueNode(DirtyNodeLists& lists, RebuildFlag flag, NodeId node) {
    if (nodesByList_[&lists[flag]].insert(node).second) {
        lists[flag].push_back(node);
    }
}

void FrameRecorder::onPhase(Phase phase) {
    phase_ = phase;
    phaseStartTime_ = getElapsedSeconds();
}

void FrameRecorder::onPhaseEnd(Phase phase) {
    phase_.reset();
    if (currentFrame_.events.empty()) {
        return;
    }
    TracedFrame::Timing& timing = currentFrame_.phases[static_cast<std::size_t>(phase)];
    timing = {timing.duration == 0 ? phaseStartTime_ : timing.start,
              timing.duration + getElapsedSeconds() - phaseStartTime_};
    if (phase == Phase::Batching) {
        endFrame();
    }
}

void FrameRecorder::endFrame() {
    for (const NodeId root : currentFrame_.rebuiltNodes[RebuildFlag::Layout]) {
        currentFrame_.visitedNodeCount += scene_.layout().countUguiLayoutNodes(root);
    }
    for (const std::vector<NodeId>& list : currentFrame_.rebuiltNodes.lists) {
        for (const NodeId node : list) {
            ++rebuildCounts_[node];
        }
    }
    currentFrame_.number = ++frameCount_;
    storedEventCount_ += currentFrame_.events.size();
    frames_.push_back(std::exchange(currentFrame_, {}));
    while (frames_.size() > kMaxFrames || storedEventCount_ > kMaxEvents) {
        storedEventCount_ -= frames_.front().events.size();
        frames_.pop_front();
    }
    dirtyCauses_ = {};
    geometryCauses_.clear();
    nodesByList_.clear();
    singleEdit_ = {};
    editCount_ = 0;
    frameEnded(frames_.back());
}

} // namespace easel
