#pragma once

#include <unordered_map>

#include "runtime/base/affine.h"
#include "runtime/base/hierarchy.h"

namespace easel {

class Scene;

/// Aggregated data for a node and its descendants, or for a chunk of consecutive siblings.
struct SubtreeSummary {
    /// The bounding box of all live Graphics in the parent's space, with a margin for rounding error. It is infinite if
    /// the subtree contains another root canvas or a non-coplanar node, which perspective can project anywhere.
    Box bounds = Box::empty();
    /// True if the subtree contains a Graphic that is not culled, a canvas or a RectMask2D.
    bool hasVisibleContent = false;
    /// True if the subtree contains a node that must be notified when it is translated.
    bool needsTranslationEvents = false;
    bool isStale = true;
    /// True if `chunks_` has summaries that match the node's current child list.
    bool hasChunks = false;
};

/// Caches a SubtreeSummary per node so that traversals can skip irrelevant subtrees. Summaries are computed lazily and
/// in the parent's space, so they stay valid when an ancestor moves.
class SubtreeIndex {
public:
    enum class Order : std::uint8_t { BackToFront, FrontToBack };

    explicit SubtreeIndex(const Scene& scene);

    void initNode(NodeId node) { summaries_.insertOrAssign(node, {}); }
    void reserve(std::size_t nodeCount) { summaries_.reserve(nodeCount); }

    void markStale(NodeId node) {
        if (!summaries_[node].isStale) {
            markStaleWithAncestors(node);
        }
    }
    void onChildrenChanged(NodeId node) {
        summaries_[node].hasChunks = false;
        markStale(node);
    }
    /// Recomputes the stale summaries of `node` and its descendants.
    void updateIfStale(NodeId node) const {
        if (summaries_[node].isStale) {
            updateSummary(node);
        }
    }

    /// Calls `visit` for each child of `node` whose summary is stale or satisfies `predicate`. Concurrent calls are
    /// safe.
    template <Order Direction = Order::BackToFront, class Predicate, class Visitor>
    void visitChildren(NodeId node, const Predicate& predicate, const Visitor& visit) const {
        const auto getOrderedIndex = [](std::size_t index, std::size_t count) {
            return Direction == Order::BackToFront ? index : count - 1 - index;
        };
        const auto visitSiblings = [&](std::span<const NodeId> siblings) {
            for (std::size_t index = 0; index < siblings.size(); ++index) {
                if (const NodeId child = siblings[getOrderedIndex(index, siblings.size())];
                    summaries_[child].isStale || predicate(summaries_[child])) {
                    visit(child);
                }
            }
        };
        if (!summaries_[node].hasChunks) {
            visitSiblings(tree_.children(node));
            return;
        }
        const std::span<const SubtreeSummary> chunks = chunks_.at(node);
        for (std::size_t index = 0; index < chunks.size(); ++index) {
            if (const std::size_t chunkIndex = getOrderedIndex(index, chunks.size());
                chunks[chunkIndex].isStale || predicate(chunks[chunkIndex])) {
                visitSiblings(getChunkNodes(node, chunkIndex));
            }
        }
    }

private:
    /// A child list longer than this is also summarized in chunks of this many siblings.
    static constexpr std::size_t kChunkSize = 32;

    std::span<const NodeId> getChunkNodes(NodeId node, std::size_t chunkIndex) const {
        const std::span<const NodeId> remainingChildren = tree_.children(node).subspan(chunkIndex * kChunkSize);
        return remainingChildren.first(std::min(kChunkSize, remainingChildren.size()));
    }
    void markStaleWithAncestors(NodeId node);
    void updateSummary(NodeId node) const;
    SubtreeSummary summarizeSiblings(std::span<const NodeId> siblings) const;
    SubtreeSummary summarizeChildren(NodeId node) const;
    Box mapBoundsToParent(NodeId node, const Box& localBounds) const;

    const Scene& scene_;
    const Hierarchy& tree_;
    // Both are caches, which a raycast updates on demand.
    mutable NodeArray<SubtreeSummary> summaries_;
    mutable std::unordered_map<NodeId, std::vector<SubtreeSummary>> chunks_;
};

/// Returns `rootSpaceBox` enlarged by a rounding margin, for comparison with the `bounds` of a node's children.
Box addRoundingMargin(const Box& rootSpaceBox, const Affine& nodeToRoot);

/// Returns a box in the node's local space that overlaps the `bounds` of every child that may intersect `rootSpaceBox`.
Box computeLocalQueryBox(const Box& rootSpaceBox, const Affine& nodeToRoot);

} // namespace easel
