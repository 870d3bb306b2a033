#include "runtime/canvas/batch_order.h"

#include <numeric>

namespace easel {

void sortDrawItems(std::span<const DrawItem> items, std::vector<std::uint32_t>& order,
                   std::vector<std::uint32_t>& bucketOffsets) {
    std::size_t depthCount = 1;
    std::size_t materialCount = 1;
    std::size_t textureCount = 1;
    for (const DrawItem& item : items) {
        depthCount = std::max(depthCount, static_cast<std::size_t>(item.depth) + 1);
        materialCount = std::max(materialCount, std::size_t{item.key.material} + 1);
        textureCount = std::max(textureCount, std::size_t{item.key.texture} + 1);
    }
    order.resize(items.size());

    // Counting sort needs one bucket per combination of depth, material and texture. With too many buckets, a
    // comparison sort is used.
    if (depthCount * materialCount > 4 * items.size() / textureCount) {
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::sort(order, {}, [&](std::uint32_t index) {
            const DrawItem& item = items[index];
            return std::tuple{item.depth, item.key.material, item.key.texture, index};
        });
        return;
    }
    const auto getBucketIndex = [&](const DrawItem& item) {
        return (static_cast<std::size_t>(item.depth) * materialCount + item.key.material) * textureCount +
               item.key.texture;
    };
    bucketOffsets.assign(depthCount * materialCount * textureCount, 0);
    for (const DrawItem& item : items) {
        ++bucketOffsets[getBucketIndex(item)];
    }
    std::exclusive_scan(bucketOffsets.begin(), bucketOffsets.end(), bucketOffsets.begin(), 0U);
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        order[bucketOffsets[getBucketIndex(items[index])]++] = index;
    }
}

} // namespace easel
