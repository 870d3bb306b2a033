#pragma once

#include <algorithm>

#include "runtime/base/hierarchy.h"

namespace easel {

/// Visits a sparse set of nodes level by level, without accessing their clean siblings or ancestors. Callers must keep
/// their own flags to avoid queuing a node twice.
class LevelWalk {
public:
    enum class Order : std::uint8_t { ShallowestFirst, DeepestFirst };

    /// Queues `node`, which must belong to the level that is visited next. Valid only during `drain`.
    void enqueueInNextLevel(NodeId node) { nextLevel_->push_back(node); }

    /// Returns the unvisited nodes of the current level. Valid only during `drain`.
    std::span<const NodeId> pendingNodes() const { return pendingNodes_; }

    /// Calls `visit` for each of `startNodes` in `order`, and clears the list. Nodes that `visit` adds to `startNodes`
    /// are deferred to the next call.
    template <class Visitor>
    void drain(std::vector<NodeId>& startNodes, const Hierarchy& tree, Order order, const Visitor& visit) {
        if (startNodes.empty()) {
            return;
        }
        // A node's level index is its depth + 1, so that `level - 1` and `level + 1` are always valid indices.
        std::size_t minLevel = Hierarchy::kLastIndex;
        std::size_t maxLevel = 0;
        for (const NodeId node : startNodes) {
            const std::size_t level = static_cast<std::size_t>(tree.depth(node)) + 1;
            minLevel = std::min(minLevel, level);
            maxLevel = std::max(maxLevel, level);
            ensureLevel(level);
            levels_[level].push_back(node);
        }
        startNodes.clear();

        const bool isTopDown = order == Order::ShallowestFirst;
        try {
            std::size_t level = isTopDown ? minLevel : maxLevel;
            while ((level >= minLevel && level <= maxLevel) || !levels_[level].empty()) {
                ensureLevel(level);
                const std::size_t nextLevel = isTopDown ? level + 1 : level - 1;
                nextLevel_ = &levels_[nextLevel];
                for (pendingNodes_ = levels_[level]; !pendingNodes_.empty();) {
                    const NodeId node = pendingNodes_.front();
                    pendingNodes_ = pendingNodes_.subspan(1);
                    visit(node);
                }
                levels_[level].clear();
                level = nextLevel;
            }
        } catch (...) {
            // Text measurement throws if no font is installed. The unfinished levels are requeued for the next call.
            for (std::vector<NodeId>& level : levels_) {
                startNodes.append_range(level);
                level.clear();
            }
            throw;
        }
    }

private:
    void ensureLevel(std::size_t level) {
        if (levels_.size() < level + 2) [[unlikely]] {
            levels_.resize(level + 2);
        }
    }

    std::vector<std::vector<NodeId>> levels_;
    std::vector<NodeId>* nextLevel_ = nullptr;
    std::span<const NodeId> pendingNodes_;
};

} // namespace easel
