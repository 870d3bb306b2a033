#pragma once

#include "runtime/canvas/batcher.h"

namespace easel {

/// Fills `order` with the indices of `items`, stably sorted by depth, then material, then texture. `bucketOffsets` is a
/// scratch buffer.
void sortDrawItems(std::span<const DrawItem> items, std::vector<std::uint32_t>& order,
                   std::vector<std::uint32_t>& bucketOffsets);

} // namespace easel
