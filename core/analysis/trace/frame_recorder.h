#pragma once

#include <chrono>
#include <deque>
#include <unordered_set>

#include "analysis/trace/frame.h"
#include "runtime/base/signal.h"

namespace easel {

/// Observes a scene for the lifetime of this object, and stores its most recent frames with the cause of each event.
class FrameRecorder final : private SceneObserver {
public:
    /// The oldest frames are discarded when `kMaxFrames` or `kMaxEvents` is exceeded.
    static constexpr std::size_t kMaxFrames = 300;
    static constexpr std::size_t kMaxEvents = 200'000;
    static constexpr std::size_t kMaxEventsPerFrame = 50'000;

    explicit FrameRecorder(Scene& scene);
    ~FrameRecorder() override;
    FrameRecorder(const FrameRecorder&) = delete;
    FrameRecorder& operator=(const FrameRecorder&) = delete;

    /// Returns the frames, oldest first. An update with no work adds no frame.
    const std::deque<TracedFrame>& frames() const { return frames_; }
    /// Returns the events recorded since the last frame ended.
    const TracedFrame& currentFrame() const { return currentFrame_; }
    /// Returns, for each node, the number of rebuilds that uGUI would have performed since the last `clear`.
    const std::unordered_map<NodeId, int>& rebuildCounts() const { return rebuildCounts_; }
    void clear();

    /// Emitted from within the scene's update.
    Signal<const TracedFrame&> frameEnded;

private:
    /// The index of a recorded event in the current frame, and whether the event occurs only in Easel.
    struct EventRef {
        std::size_t index = TracedEvent::kNoCause;
        bool isEaselOnly = false;
    };

    void onEvent(const Event& event) override;
    void onEventEnd() override;
    void onPhase(Phase phase) override;
    void onPhaseEnd(Phase phase) override;

    double getElapsedSeconds() const;
    EventRef findCause(const Event& event) const;
    /// Returns the event that moved or resized `node`: the one recorded for the node or its nearest ancestor, otherwise
    /// `singleEdit_`.
    EventRef findGeometryCause(NodeId node) const;
    EventRef recordEvent(const Event& event, EventRef cause);
    void updateRebuildState(const Event& event, EventRef eventRef);
    void addUniqueNode(DirtyNodeLists& lists, RebuildFlag flag, NodeId node);
    void endFrame();

    Scene& scene_;
    std::chrono::steady_clock::time_point startTime_ = std::chrono::steady_clock::now();
    std::deque<TracedFrame> frames_;
    std::size_t storedEventCount_ = 0;
    std::uint64_t frameCount_ = 0;
    std::unordered_map<NodeId, int> rebuildCounts_;

    TracedFrame currentFrame_;
    std::optional<Phase> phase_;
    double phaseStartTime_ = 0;
    std::vector<EventRef> eventStack_;
    /// For each flag and node, the event that set the flag.
    std::array<std::unordered_map<NodeId, EventRef>, kRebuildFlags.size()> dirtyCauses_;
    std::unordered_map<NodeId, EventRef> geometryCauses_;
    /// The frame's edit event, if the frame has exactly one.
    EventRef singleEdit_;
    std::size_t editCount_ = 0;
    std::unordered_map<const std::vector<NodeId>*, std::unordered_set<NodeId>> nodesByList_;
};

} // namespace easel
