#pragma once

#include "runtime/canvas/batcher.h"

namespace easel {

/// Rewrites in place the vertices affected by `output.changes`. Returns false if the changes may affect the batches or
/// are too numerous; the caller must then rebuild the batches.
bool patchBatches(const Scene& scene, NodeId canvas, std::span<const std::uint32_t> itemIndexByNode,
                  BatchScratch& scratch, CanvasBatches& output);

} // namespace easel
