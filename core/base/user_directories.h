#pragma once

#include <filesystem>

namespace easel {

// The per-user directories of Easel, outside any project. Each path is empty if the user has no such directory.

/// Returns the directory for data that can be regenerated.
std::filesystem::path getCacheDirectory();
/// Returns the directory for data that cannot be regenerated.
std::filesystem::path getStateDirectory();

/// Creates `directory` with access for the current user only. Returns false on failure.
bool createPrivateDirectory(const std::filesystem::path& directory);

} // namespace easel
