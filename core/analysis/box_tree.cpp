#include "analysis/box_tree.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace easel {

struct BoxTree::Query {
    Box area;
    std::size_t endIndex;
    const std::function<bool(std::size_t)>& predicate;
    std::optional<std::size_t> bestIndex;
};

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<std::size_t> indices(boxes.size());
    std::iota(indices.begin(), indices.end(), 0);
    nodes_.reserve(2 * boxes.size());
    if (!boxes.empty()) {
        buildSubtree(boxes, indices);
    }
}

void BoxTree::buildSubtree(std::span<const Box> boxes, std::span<std::size_t> indices) {
    const auto [minIndex, maxIndex] = std::ranges::minmax(indices);
    const std::size_t nodeIndex = nodes_.size();
    nodes_.push_back({.minIndex = minIndex, .maxIndex = maxIndex});
    Box centerBounds = Box::empty();
    for (const std::size_t boxIndex : indices) {
        nodes_[nodeIndex].bounds.encapsulate(boxes[boxIndex]);
        centerBounds.encapsulate(boxes[boxIndex].center());
    }
    if (indices.size() == 1) {
        return;
    }
    // Stacked boxes are split by index instead of position, so a query can skip the half with the lower indices.
    const Vec2 centerExtent = centerBounds.size();
    const Vec2 size = boxes[indices[indices.size() / 2]].size();
    const bool isStacked = centerExtent.x <= size.x / 2 && centerExtent.y <= size.y / 2;
    const Axis axis = centerExtent.x > centerExtent.y ? AxisX : AxisY;
    const std::size_t leftCount = indices.size() / 2;
    std::ranges::nth_element(
        indices, indices.begin() + static_cast<std::ptrdiff_t>(leftCount), {}, [&](std::size_t boxIndex) {
            const float center = boxes[boxIndex].center()[axis];
            return std::pair{isStacked || std::isnan(center) ? 0 : center, boxIndex};
        });
    buildSubtree(boxes, indices.first(leftCount));
    nodes_[nodeIndex].rightChild = nodes_.size();
    buildSubtree(boxes, indices.subspan(leftCount));
}

void BoxTree::searchSubtree(std::size_t nodeIndex, Query& query) const {
    const auto& [bounds, minIndex, maxIndex, rightChild] = nodes_[nodeIndex];
    if (minIndex >= query.endIndex || query.bestIndex >= maxIndex || !bounds.overlaps(query.area)) {
        return;
    }
    if (minIndex == maxIndex) {
        if (!query.predicate || query.predicate(minIndex)) {
            query.bestIndex = minIndex;
        }
        return;
    }
    const bool isRightInFront = nodes_[rightChild].maxIndex == maxIndex;
    searchSubtree(isRightInFront ? rightChild : nodeIndex + 1, query);
    searchSubtree(isRightInFront ? nodeIndex + 1 : rightChild, query);
}

std::optional<std::size_t>
BoxTree::findTopmost(const Box& area, std::size_t endIndex, const std::function<bool(std::size_t)>& predicate) const {
    Query query{area, endIndex, predicate};
    if (!nodes_.empty()) {
        searchSubtree(0, query);
    }
    return query.bestIndex;
}

} // namespace easel
