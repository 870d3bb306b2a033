// The member definitions of `BasicHierarchy`. One source file for each id type includes them and instantiates the
// class.
#pragma once

#include "runtime/base/hierarchy.h"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <stdexcept>

namespace easel {

template <class Id>
BasicHierarchy<Id>::BasicHierarchy() {
    links_.append();
    children_.append();
}

template <class Id>
Id BasicHierarchy<Id>::add(Id parent) {
    if (depth(parent) >= kMaxDepth) {
        throw std::length_error("nodes are nested deeper than the limit of 1,000 levels");
    }
    Id node = static_cast<Id>(size());
    if (!freeHandles_.empty()) {
        node = freeHandles_.back();
        freeHandles_.pop_back();
    }
    links_.insertOrAssign(node, {parent, static_cast<std::uint32_t>(children_[parent].size()), depth(parent) + 1});
    children_.insertOrAssign(node, {});
    // Six handles fill malloc's minimum allocation (24 bytes), so reserving six costs no more than one.
    constexpr std::size_t initialChildCapacity = 6;
    children_[parent].reserve(initialChildCapacity);
    children_[parent].push_back(node);
    return node;
}

template <class Id>
void BasicHierarchy<Id>::release(std::span<const Id> nodes) {
    assert(std::ranges::is_sorted(nodes));
    for (const Id node : nodes) {
        links_[node] = {Id::Top, kDetached, 1};
        children_.insertOrAssign(node, {});
    }
    freeHandles_.append_range(nodes | std::views::reverse);
}

template <class Id>
std::vector<Id> BasicHierarchy<Id>::peekNextHandles(std::size_t count) const {
    std::vector<Id> handles(count);
    for (std::size_t index = 0; index < count; ++index) {
        handles[index] = index < freeHandles_.size() ? freeHandles_[freeHandles_.size() - 1 - index]
                                                     : static_cast<Id>(size() + index - freeHandles_.size());
    }
    return handles;
}

template <class Id>
bool BasicHierarchy<Id>::canMove(Id node, Id parent) const {
    if (contains(node, parent)) {
        return false;
    }
    const int depthDelta = depth(parent) + 1 - depth(node);
    int maxDepth = 0;
    if (depthDelta > 0) {
        visitSubtree(node, [&](Id descendant) { maxDepth = std::max(maxDepth, depth(descendant)); });
    }
    return maxDepth + depthDelta <= kMaxDepth;
}

template <class Id>
void BasicHierarchy<Id>::move(Id node, Id parent, std::size_t index) {
    if (!canMove(node, parent)) {
        throw std::invalid_argument("cannot move a node into its own subtree or deeper than 1,000 levels");
    }
    setParentLink(node, parent);
    std::vector<Id>& siblings = children_[parent];
    index = std::min(index, siblings.size());
    siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(index), node);
    updateSiblingIndices(parent, index);
}

template <class Id>
void BasicHierarchy<Id>::detach(Id node) {
    setParentLink(node, Id::Top);
}

/// Removes `node` from its current child list and links it to `parent`, without inserting it into the child list of
/// `parent`.
template <class Id>
void BasicHierarchy<Id>::setParentLink(Id node, Id parent) {
    const Links previousLinks = std::exchange(links_[node], {parent, kDetached, links_[node].depth});
    if (previousLinks.siblingIndex != kDetached) {
        children_[previousLinks.parent].erase(children_[previousLinks.parent].begin() + previousLinks.siblingIndex);
        updateSiblingIndices(previousLinks.parent, previousLinks.siblingIndex);
    }
    if (const int depthDelta = depth(parent) + 1 - previousLinks.depth; depthDelta != 0) {
        visitSubtree(node, [&](Id descendant) { links_[descendant].depth += depthDelta; });
    }
}

template <class Id>
bool BasicHierarchy<Id>::isAttached(Id node) const {
    while (depth(node) > 1) {
        node = parent(node);
    }
    return !isDetached(node);
}

template <class Id>
void BasicHierarchy<Id>::reserve(std::size_t count) {
    links_.reserve(count);
    children_.reserve(count);
}

template <class Id>
bool BasicHierarchy<Id>::contains(Id ancestor, Id node) const {
    while (depth(node) > depth(ancestor)) {
        node = parent(node);
    }
    return node == ancestor;
}

template <class Id>
bool BasicHierarchy<Id>::precedes(Id a, Id b) const {
    const bool isFirstShallower = depth(a) < depth(b);
    while (depth(a) > depth(b)) {
        a = parent(a);
    }
    while (depth(b) > depth(a)) {
        b = parent(b);
    }
    if (a == b) {
        return isFirstShallower;
    }
    while (parent(a) != parent(b)) {
        a = parent(a);
        b = parent(b);
    }
    return siblingIndex(a) < siblingIndex(b);
}

template <class Id>
void BasicHierarchy<Id>::updateSiblingIndices(Id parent, std::size_t firstIndex) {
    const std::vector<Id>& siblings = children_[parent];
    for (std::size_t i = firstIndex; i < siblings.size(); ++i) {
        links_[siblings[i]].siblingIndex = static_cast<std::uint32_t>(i);
    }
}

} // namespace easel
