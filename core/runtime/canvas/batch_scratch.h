#pragma once

#include <memory_resource>

#include "runtime/canvas/batch_depths.h"

namespace easel {

/// Scratch buffers for batching, one set per thread. They are reused across frames to avoid allocations.
struct BatchScratch {
    /// The texture of each draw item that has not been merged into a batch yet, in hierarchy order.
    std::vector<const Texture*> textures;
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> bucketOffsets;
    std::vector<DrawItem> unsortedItems;
    std::vector<CanvasVertex> unsortedVertices;
    OverlapCells cells;
    std::vector<MovedBounds> movedBounds;
    /// The memory resource for map and set nodes.
    std::pmr::unsynchronized_pool_resource pool;
};

} // namespace easel
