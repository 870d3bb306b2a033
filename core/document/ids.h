#pragma once

#include <cstdint>
#include <string_view>

#include <tsl/robin_map.h>

#include "document/serialized_identity.h"

namespace easel {

// Ids and GUIDs in user files are derived from `mixIds` and `mixName`, so their results must never change.

/// Hashes `first` and `second` to a non-negative id. The result is the same on every platform.
constexpr ObjectId mixIds(std::uint64_t first, std::uint64_t second) {
    const auto mixBits = [](std::uint64_t bits) {
        bits = (bits ^ (bits >> 31U)) * 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 29U)) * 0xD6E8FEB86659FD93U;
        return bits ^ (bits >> 32U);
    };
    return static_cast<ObjectId>(mixBits(mixBits(first + 1) + second) >> 1U);
}

/// Hashes each byte of `name` into `id`.
constexpr ObjectId mixName(ObjectId id, std::string_view name) {
    for (const char character : name) {
        id = mixIds(static_cast<std::uint64_t>(id), static_cast<unsigned char>(character));
    }
    return id;
}

/// Ids in old files increase in even steps, which would cluster in a hash table indexed by the low bits.
struct IdHash {
    std::size_t operator()(ObjectId id) const {
        return static_cast<std::size_t>(mixIds(static_cast<std::uint64_t>(id), 0));
    }
};

/// A hash map for tables with one entry per object of a file. Entries are stored in one array, so an insertion
/// invalidates references to them.
template <class T>
using IdMap = tsl::robin_map<ObjectId, T, IdHash>;

} // namespace easel
