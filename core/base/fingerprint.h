#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace easel {

// A fingerprint is a hash that detects changes to a file. Recovery files store it, so the algorithm must not change.

std::uint64_t computeTextFingerprint(std::span<const std::string_view> parts);
/// Reads the file in chunks. Throws FileError.
std::uint64_t computeFileFingerprint(const std::filesystem::path& path);

} // namespace easel
