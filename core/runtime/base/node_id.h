#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace easel {

/// A stable handle to a node: an index into the flat arrays of the Scene that issued it.
enum class NodeId : std::uint32_t { // NOLINT(readability-enum-initial-value)
    /// The parent of all root nodes. In a Scene it represents the screen and has the implicit canvas.
    Top = 0,
    None = 0xFFFFFFFF
};

constexpr std::size_t toNodeIndex(NodeId node) { return static_cast<std::size_t>(node); }
constexpr NodeId makeNodeId(std::size_t index) { return static_cast<NodeId>(index); }

/// An array with one `T` per node, indexed by `Id`.
template <class T, class Id = NodeId>
class NodeArray {
public:
    T& operator[](Id node) { return values_[static_cast<std::size_t>(node)]; }
    const T& operator[](Id node) const { return values_[static_cast<std::size_t>(node)]; }
    T& append(T value = {}) { return values_.emplace_back(std::move(value)); }
    /// Appends `value` if `node` is one past the last index. Otherwise overwrites the element, for a reused handle.
    void insertOrAssign(Id node, T value) {
        if (static_cast<std::size_t>(node) == values_.size()) {
            values_.push_back(std::move(value));
        } else {
            (*this)[node] = std::move(value);
        }
    }
    void reserve(std::size_t count) { values_.reserve(count); }
    std::size_t size() const { return values_.size(); }
    T* data() { return values_.data(); }
    const T* data() const { return values_.data(); }

private:
    std::vector<T> values_;
};

} // namespace easel
