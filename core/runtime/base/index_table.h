#pragma once

#include <cstdint>
#include <map>
#include <memory_resource>
#include <vector>

namespace easel {

/// Assigns consecutive indices to keys, in order of first use.
template <class Key>
class IndexTable {
public:
    explicit IndexTable(std::pmr::memory_resource& memory = *std::pmr::get_default_resource()) : indices_(&memory) {}
    IndexTable(const IndexTable&) = delete;
    IndexTable& operator=(const IndexTable&) = delete;
    ~IndexTable() = default;

    /// Returns the zero-based index of `key`, inserting it if necessary.
    std::uint32_t operator[](const Key& key) {
        // Consecutive keys are usually equal, so the last entry is checked first.
        if (indices_.empty() || lastEntry_->first != key) [[unlikely]] {
            lastEntry_ = indices_.try_emplace(key, static_cast<std::uint32_t>(indices_.size())).first;
        }
        return lastEntry_->second;
    }

    /// Returns the keys in index order.
    std::vector<Key> collectKeys() const {
        std::vector<Key> keys(indices_.size());
        for (const auto& [key, index] : indices_) {
            keys[index] = key;
        }
        return keys;
    }

private:
    std::pmr::map<Key, std::uint32_t> indices_;
    std::pmr::map<Key, std::uint32_t>::const_iterator lastEntry_;
};

} // namespace easel
