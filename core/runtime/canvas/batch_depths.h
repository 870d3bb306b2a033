#pragma once

#include "runtime/canvas/batcher.h"

namespace easel {

/// For each grid cell, a linked list of the draw items that intersect it, most recently inserted first.
struct OverlapCells {
    struct Entry {
        std::uint32_t itemIndex;
        std::uint32_t nextEntry;
        /// Aggregates over this entry and the rest of its list: the maximum depth, the index of one item with that
        /// depth, and whether the items with that depth have different keys.
        int maxDepth;
        std::uint32_t maxDepthItem;
        bool hasMixedKeys;
    };

    std::vector<std::uint32_t> listHeads;
    std::vector<Entry> entries;
};

/// Assigns each of `items`, which are in hierarchy order, the minimum depth that draws it after every earlier item that
/// it overlaps: at least that item's depth if their keys are equal, and at least that depth + 1 otherwise.
void assignDepths(std::span<DrawItem> items, OverlapCells& scratch);

/// The index and the previous bounds of a draw item whose bounds have changed.
struct MovedBounds {
    std::uint32_t itemIndex;
    Box previousBounds;
};

/// Returns true if `moves` changed no overlap that affects a depth. Returns false conservatively if the check would be
/// too expensive.
bool areDepthsUnchanged(std::span<const DrawItem> items, std::span<MovedBounds> moves);

} // namespace easel
