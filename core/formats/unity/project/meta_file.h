#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace easel::unity {

/// Generates a random GUID and writes `formatMeta(guid)` to the asset's .meta file. Throws FileError.
void writeNewMeta(const std::filesystem::path& assetPath,
                  const std::function<std::string(const std::string&)>& formatMeta);

} // namespace easel::unity
