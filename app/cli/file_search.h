#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace easel::cli {

/// Returns the files in `paths` and, for each directory in `paths`, the files under it that may contain UI, sorted.
/// Duplicates are removed.
std::vector<std::filesystem::path> collectInputFiles(std::span<const std::string> paths);

} // namespace easel::cli
