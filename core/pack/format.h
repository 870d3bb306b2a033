#pragma once

#include <pack_generated.h>

#include "runtime/scene/value.h"

namespace easel::pack {

// Definitions that the pack writer and loader share, in addition to pack.fbs.

inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::size_t kChecksumBytes = 4;

schema::Kind toSchemaKind(ValueKind kind);

/// Throws an Error that reports the pack as corrupt at `location`.
[[noreturn]] void throwCorruptionError(const char* location);

inline void checkIntegrity(bool condition, const char* location) {
    if (!condition) {
        throwCorruptionError(location);
    }
}

/// Returns the little-endian CRC-32 of `bytes`, which is stored at the end of a pack.
std::string computeChecksum(std::string_view bytes);

} // namespace easel::pack
