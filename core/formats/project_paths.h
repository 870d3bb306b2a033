// The conventions of a project directory that every format observes.
#pragma once

#include <filesystem>
#include <string>

namespace easel {

/// Returns the nearest ancestor directory of `file` that contains `Assets`, otherwise the nearest that contains
/// `package.json` or `.git`, otherwise the parent directory of `file`.
std::filesystem::path findProjectRoot(const std::filesystem::path& file);

/// Returns the path of the .meta file, which contains the asset's GUID and import settings.
inline std::filesystem::path getMetaPath(std::filesystem::path assetPath) { return assetPath += ".meta"; }

/// Returns the GUID in the .meta file of the asset, or an empty string if it has none.
std::string readAssetGuid(const std::filesystem::path& assetPath);

} // namespace easel
