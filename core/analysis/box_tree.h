#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "runtime/base/geometry.h"

namespace easel {

/// A bounding volume hierarchy over boxes in back-to-front order, for finding the topmost box in an area. It is
/// efficient for both disjoint and heavily overlapping boxes.
class BoxTree {
public:
    explicit BoxTree(std::span<const Box> boxes);

    /// Returns the highest index below `endIndex` whose box overlaps `area` and that satisfies `predicate`, if one is
    /// provided.
    std::optional<std::size_t> findTopmost(const Box& area, std::size_t endIndex,
                                           const std::function<bool(std::size_t)>& predicate = {}) const;

private:
    /// The left child of an inner node is stored directly after it in `nodes_`.
    struct TreeNode {
        Box bounds = Box::empty();
        std::size_t minIndex = 0;
        std::size_t maxIndex = 0;
        std::size_t rightChild = 0;
    };
    struct Query;

    void buildSubtree(std::span<const Box> boxes, std::span<std::size_t> indices);
    void searchSubtree(std::size_t nodeIndex, Query& query) const;

    std::vector<TreeNode> nodes_;
};

} // namespace easel
