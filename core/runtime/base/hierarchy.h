#pragma once

#include <span>

#include "runtime/base/node_id.h"

namespace easel {

/// The parent-child links of a Scene or a Document, whose handles have the type `Id`. The root, `Id::Top`, always
/// exists.
template <class Id>
class BasicHierarchy {
public:
    /// The maximum tree depth. It bounds stack usage, so traversals may be recursive.
    static constexpr int kMaxDepth = 1000;
    static constexpr std::size_t kLastIndex = static_cast<std::size_t>(-1);

    BasicHierarchy();

    /// Appends a new child to `parent`. Throws `std::length_error` if its depth would exceed `kMaxDepth`.
    Id add(Id parent);
    /// Moves `node` under `parent`; `index` is its sibling index after the move. Throws `std::invalid_argument` if
    /// `canMove` is false.
    void move(Id node, Id parent, std::size_t index);
    /// Removes `node` from its parent's child list. Until `node` is moved again, `parent(node)` returns `Id::Top`.
    void detach(Id node);
    /// Returns false if moving `node` under `parent` would create a cycle or exceed `kMaxDepth`.
    bool canMove(Id node, Id parent) const;
    void reserve(std::size_t count);
    /// Makes the handles in `nodes` reusable by `add`. `nodes` must contain complete detached subtrees, in ascending
    /// order.
    void release(std::span<const Id> nodes);
    /// Returns the handles that the next `count` calls to `add` will return.
    std::vector<Id> peekNextHandles(std::size_t count) const;

    /// Returns the number of handles, including `Id::Top` and released handles.
    std::size_t size() const { return links_.size(); }
    Id parent(Id node) const { return links_[node].parent; }
    int depth(Id node) const { return links_[node].depth; }
    std::size_t siblingIndex(Id node) const { return links_[node].siblingIndex; }
    std::span<const Id> children(Id node) const { return children_[node]; }

    bool isDetached(Id node) const { return links_[node].siblingIndex == kDetached; }
    /// Returns true if `node` is reachable from `Id::Top`.
    bool isAttached(Id node) const;
    /// Returns true if `node` is `ancestor` or a descendant of it.
    bool contains(Id ancestor, Id node) const;
    /// Returns true if `a` precedes `b` in depth-first pre-order.
    bool precedes(Id a, Id b) const;

    /// Calls `visit` for `node` and each of its descendants, in depth-first pre-order.
    template <class Visitor>
    void visitSubtree(Id node, const Visitor& visit) const {
        visit(node);
        for (const Id child : children_[node]) {
            visitSubtree(child, visit);
        }
    }

private:
    static constexpr std::uint32_t kDetached = 0xFFFFFFFF;

    struct Links {
        Id parent = Id::None;
        std::uint32_t siblingIndex = 0;
        int depth = 0;
    };

    void setParentLink(Id node, Id parent);
    void updateSiblingIndices(Id parent, std::size_t firstIndex);

    NodeArray<Links, Id> links_;
    NodeArray<std::vector<Id>, Id> children_;
    /// The stack of released handles. `add` reuses the last element first.
    std::vector<Id> freeHandles_;
};

using Hierarchy = BasicHierarchy<NodeId>;

} // namespace easel
