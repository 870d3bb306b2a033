#include "runtime/canvas/batch_depths.h"

namespace easel {
namespace {

constexpr std::uint32_t kNoEntry = 0xFFFFFFFF;

/// A uniform grid over the bounds of the draw items, with cells of about the average item size.
class OverlapGrid {
public:
    OverlapGrid(std::span<DrawItem> items, OverlapCells& scratch)
        : items_(items), listHeads_(scratch.listHeads), entries_(scratch.entries) {
        Box extent = Box::empty();
        Vec2 totalSize{0};
        for (const DrawItem& item : items) {
            extent.encapsulate(item.bounds);
            totalSize += item.bounds.size();
        }
        const auto count = static_cast<float>(items.size());
        const auto clampCellCount = [&](float cellCount) { return cellCount >= 1 ? std::min(cellCount, count) : 1; };
        Vec2 cellCount{clampCellCount(extent.size().x * count / totalSize.x),
                       clampCellCount(extent.size().y * count / totalSize.y)};
        cellCount /= std::max(1.0F, std::sqrt(cellCount.x * cellCount.y / (2 * count)));
        gridSize_ = {clampCellCount(cellCount.x), clampCellCount(cellCount.y)};
        origin_ = extent.low;
        cellsPerUnit_ = Vec2{gridSize_} / extent.size();
        listHeads_.assign(static_cast<std::size_t>(gridSize_.x) * static_cast<std::size_t>(gridSize_.y), kNoEntry);
        entries_.clear();
    }

    /// Increases the depth of the item at `index` as required by the earlier items that it overlaps, and inserts it
    /// into the grid.
    void addItem(std::uint32_t index) {
        const Box& bounds = items_[index].bounds;
        const CellRange cellRange{toCell(bounds.low), toCell(bounds.high)};
        updateDepth(items_[index], cellRange);
        insertIntoCells(index, cellRange);
    }

private:
    using Entry = OverlapCells::Entry;

    /// An inclusive range of grid cells.
    struct CellRange {
        glm::ivec2 low;
        glm::ivec2 high;
    };

    void updateDepth(DrawItem& item, const CellRange& cellRange) const {
        forEachCell(cellRange, [&](std::size_t cell) {
            for (std::uint32_t entryIndex = listHeads_[cell]; entryIndex != kNoEntry;
                 entryIndex = entries_[entryIndex].nextEntry) {
                const Entry& entry = entries_[entryIndex];
                // No remaining entry can require a greater depth. This early exit keeps the cost linear when many items
                // overlap.
                if (entry.maxDepth + (entry.hasMixedKeys || items_[entry.maxDepthItem].key != item.key ? 1 : 0) <=
                    item.depth) {
                    break;
                }
                const DrawItem& otherItem = items_[entry.itemIndex];
                const int requiredDepth = otherItem.depth + (otherItem.key != item.key ? 1 : 0);
                if (requiredDepth > item.depth && otherItem.bounds.overlaps(item.bounds)) {
                    item.depth = requiredDepth;
                    item.depthCauseNode = otherItem.key != item.key ? otherItem.node : otherItem.depthCauseNode;
                }
            }
        });
    }

    void insertIntoCells(std::uint32_t index, const CellRange& cellRange) {
        // Local copies avoid reloads, because the compiler must assume that the stores below may alias the item.
        const int depth = items_[index].depth;
        const BatchKey key = items_[index].key;
        forEachCell(cellRange, [&](std::size_t cell) {
            // Fields are assigned individually: a temporary Entry would be copied through the stack and cause a
            // store-forwarding stall.
            Entry& entry = entries_.emplace_back();
            entry.itemIndex = entry.maxDepthItem = index;
            entry.nextEntry = std::exchange(listHeads_[cell], static_cast<std::uint32_t>(entries_.size() - 1));
            entry.maxDepth = depth;
            if (const Entry* nextEntry = entry.nextEntry != kNoEntry ? &entries_[entry.nextEntry] : nullptr;
                nextEntry != nullptr && nextEntry->maxDepth >= entry.maxDepth) {
                entry.hasMixedKeys =
                    nextEntry->hasMixedKeys ||
                    (nextEntry->maxDepth == entry.maxDepth && items_[nextEntry->maxDepthItem].key != key);
                entry.maxDepth = nextEntry->maxDepth;
                entry.maxDepthItem = nextEntry->maxDepthItem;
            }
        });
    }

    glm::ivec2 toCell(Vec2 position) const {
        const Vec2 cell = (position - origin_) * cellsPerUnit_;
        const Vec2 lastCell{gridSize_ - 1};
        return {std::min(std::max(0.0F, cell.x), lastCell.x), std::min(std::max(0.0F, cell.y), lastCell.y)};
    }

    template <class Visitor>
    void forEachCell(const CellRange& cellRange, const Visitor& visit) const {
        for (int y = cellRange.low.y; y <= cellRange.high.y; ++y) {
            const std::size_t rowOffset = static_cast<std::size_t>(y) * static_cast<std::size_t>(gridSize_.x);
            for (int x = cellRange.low.x; x <= cellRange.high.x; ++x) {
                visit(rowOffset + static_cast<std::size_t>(x));
            }
        }
    }

    std::span<DrawItem> items_;
    glm::ivec2 gridSize_{1};
    Vec2 origin_{0};
    Vec2 cellsPerUnit_{0};
    std::vector<std::uint32_t>& listHeads_;
    std::vector<Entry>& entries_;
};

} // namespace

void assignDepths(std::span<DrawItem> items, OverlapCells& scratch) {
    OverlapGrid grid{items, scratch};
    int maxDepth = -1;
    int minDepth = 0;
    NodeId barrier = NodeId::None;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        DrawItem& item = items[index];
        if (item.isCoplanar) {
            item.depth = minDepth;
            item.depthCauseNode = barrier;
            grid.addItem(index);
        } else {
            item.depth = maxDepth + 1;
            item.depthCauseNode = barrier = item.node;
            minDepth = item.depth + 1;
        }
        maxDepth = std::max(maxDepth, item.depth);
    }
}

bool areDepthsUnchanged(std::span<const DrawItem> items, std::span<MovedBounds> moves) {
    std::ranges::sort(moves, {}, &MovedBounds::itemIndex);
    Box affectedBounds = Box::empty();
    for (const MovedBounds& move : moves) {
        affectedBounds.encapsulate(move.previousBounds);
        affectedBounds.encapsulate(items[move.itemIndex].bounds);
    }
    std::size_t comparisonCount = 0;
    auto nextMove = moves.begin();
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        const DrawItem& otherItem = items[index];
        if (!otherItem.bounds.overlaps(affectedBounds)) {
            continue;
        }
        const bool isOtherMoved = nextMove != moves.end() && nextMove->itemIndex == index;
        const Box& otherPreviousBounds = isOtherMoved ? (nextMove++)->previousBounds : otherItem.bounds;
        const auto affectsDepth = [&](const MovedBounds& move) {
            const DrawItem& movedItem = items[move.itemIndex];
            return move.previousBounds.overlaps(otherPreviousBounds) != movedItem.bounds.overlaps(otherItem.bounds) &&
                   (movedItem.key != otherItem.key || movedItem.depth != 0 || otherItem.depth != 0);
        };
        comparisonCount += moves.size();
        if (comparisonCount > 256 + 4 * items.size() || std::ranges::any_of(moves, affectsDepth)) {
            return false;
        }
    }
    return true;
}

} // namespace easel
