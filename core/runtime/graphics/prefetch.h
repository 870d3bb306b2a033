#pragma once

#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

// A large traversal is dominated by cache misses on Graphics, which are scattered on the heap. Nodes created together
// are usually visited together, so the node `kPrefetchDistance` ids ahead (the lookahead node) is prefetched.

namespace easel {

inline constexpr std::size_t kPrefetchDistance = 16;
inline constexpr std::size_t kCacheLineSize = 64;

inline NodeId getLookaheadNode(const Scene& scene, NodeId node) {
    return makeNodeId(std::min(toNodeIndex(node) + kPrefetchDistance, scene.tree().size() - 1));
}

inline const Graphic* getLookaheadGraphic(const Scene& scene, NodeId node) {
    return scene.graphic(getLookaheadNode(scene, node));
}

[[gnu::always_inline]] inline void prefetchBytes(const void* start, std::size_t byteCount) {
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < byteCount; offset += kCacheLineSize) {
        __builtin_prefetch(static_cast<const char*>(start) + offset);
    }
    __builtin_prefetch(static_cast<const char*>(start) + byteCount - 1);
}

[[gnu::always_inline]] inline void prefetchLookaheadChildren(const Scene& scene, NodeId node) {
    if (const std::span<const NodeId> children = scene.tree().children(getLookaheadNode(scene, node));
        !children.empty()) {
        __builtin_prefetch(children.data());
    }
}

/// Prefetches the data read when marking the Graphic dirty and building its mesh, including the first members of the
/// derived class.
[[gnu::always_inline]] inline void prefetchLookaheadGraphic(const Scene& scene, NodeId node) {
    prefetchLookaheadChildren(scene, node);
    if (const Graphic* graphic = getLookaheadGraphic(scene, node)) {
        prefetchBytes(graphic, sizeof(Graphic) + kCacheLineSize);
    }
}

/// Prefetches the data read when batching the Graphic.
[[gnu::always_inline]] inline void prefetchLookaheadRenderer(const Scene& scene, NodeId node) {
    prefetchLookaheadChildren(scene, node);
    if (const Graphic* graphic = getLookaheadGraphic(scene, node)) {
        prefetchBytes(&graphic->canvasRenderer(), sizeof(CanvasRenderer) - sizeof(Mesh));
    }
}

/// Prefetches the data read when querying the layout sizes of the components of `node`.
[[gnu::always_inline]] inline void prefetchLayoutProviders(const Scene& scene, NodeId node) {
    for (const auto& component : scene.components(node)) {
        prefetchBytes(component, kCacheLineSize);
    }
    if (const Graphic* graphic = scene.graphic(node)) {
        prefetchBytes(reinterpret_cast<const char*>(graphic) + sizeof(Graphic), kCacheLineSize);
    }
}

/// Prefetches for a traversal that visits `upcomingNodes` next. Reading a node's component list is also a memory load,
/// so the list is prefetched earlier than the components.
[[gnu::always_inline]] inline void
prefetchUpcomingLayoutProviders(const Scene& scene, std::span<const NodeId> upcomingNodes) {
    if (upcomingNodes.size() > kPrefetchDistance) {
        __builtin_prefetch(scene.components(upcomingNodes[kPrefetchDistance]).base().data());
        prefetchLayoutProviders(scene, upcomingNodes[kPrefetchDistance / 2]);
    }
}

} // namespace easel
