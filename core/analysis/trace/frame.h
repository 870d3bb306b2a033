#pragma once

#include <optional>

#include "runtime/scene/scene.h"

namespace easel {

/// The four kinds of rebuild that a frame can require.
enum class RebuildFlag : std::uint8_t { Layout, Vertices, Material, Rebatch };
inline constexpr std::array kRebuildFlags{
    RebuildFlag::Layout, RebuildFlag::Vertices, RebuildFlag::Material, RebuildFlag::Rebatch};

/// A list of scene nodes for each flag.
struct DirtyNodeLists {
    std::array<std::vector<NodeId>, kRebuildFlags.size()> lists;

    std::vector<NodeId>& operator[](RebuildFlag flag) { return lists[static_cast<std::size_t>(flag)]; }
    const std::vector<NodeId>& operator[](RebuildFlag flag) const { return lists[static_cast<std::size_t>(flag)]; }
};

struct TracedEvent {
    static constexpr std::size_t kNoCause = static_cast<std::size_t>(-1);

    EventKind kind{};
    /// Unset between phases, when edits and input are processed.
    std::optional<Phase> phase;
    /// True if the event results from re-rasterizing text at a new magnification, which Unity does not do.
    bool isEaselOnly = false;
    NodeId node = NodeId::None;
    NodeId relatedNode = NodeId::None;
    /// The canvas or parent that `relatedNode` replaces.
    NodeId previousNode = NodeId::None;
    const ObjectType* type = nullptr;
    const Property* property = nullptr;
    /// The index of the earlier event in this frame that caused this one, or `kNoCause`.
    std::size_t causeIndex = kNoCause;
    /// Seconds since recording began.
    double time = 0;
};

/// The events that preceded one scene update, and the work that the update performed.
struct TracedFrame {
    struct Timing {
        /// `start` is in seconds since recording began, and `duration` is in seconds. Both include the recording
        /// overhead.
        double start = 0;
        double duration = 0;
    };

    /// The frame number, starting at 1.
    std::uint64_t number = 0;
    std::vector<TracedEvent> events;
    /// The number of events discarded because of the per-frame limit. The other members still account for them.
    std::size_t droppedEventCount = 0;
    std::array<Timing, kPhaseCount> phases;

    /// The layout roots, meshes, materials and canvases that uGUI would rebuild.
    DirtyNodeLists rebuiltNodes;
    /// The number of nodes that uGUI's layout traversals visit under those roots.
    std::size_t visitedNodeCount = 0;
    /// The nodes that Easel measured or placed, and the meshes, materials and canvases that it rebuilt.
    DirtyNodeLists recomputedNodes;

    double getTotalDuration() const;
    /// Returns the indices of `eventIndex` and its transitive causes, root cause first.
    std::vector<std::size_t> getCauseChain(std::size_t eventIndex) const;
    /// Returns, for each event, the indices of the events that it caused. An extra last list contains the events with
    /// no cause.
    std::vector<std::vector<std::size_t>> groupEventsByCause() const;
};

/// Returns the nodes that are currently dirty, in queue order. Layout roots are tracked only while `scene` has an
/// observer.
DirtyNodeLists collectDirtyNodes(const Scene& scene);

/// Returns the flag that an event of `kind` sets or rebuilds, if any.
std::optional<RebuildFlag> getRebuildFlag(EventKind kind);
constexpr bool isRebuild(EventKind kind) {
    using enum EventKind;
    return kind == RebuildLayout || kind == UpdateGeometry || kind == UpdateMaterial || kind == Rebatch;
}

std::string_view getRebuildFlagName(RebuildFlag flag);
std::string_view getPhaseName(Phase phase);
/// Returns the name in C++ style, such as `setVerticesDirty`.
std::string_view getEventKindName(EventKind kind);
/// Returns the details of `event` other than its name and node, such as `Text.text` or `Root to Popup`.
std::string formatEventDetail(const Scene& scene, const TracedEvent& event);

} // namespace easel
