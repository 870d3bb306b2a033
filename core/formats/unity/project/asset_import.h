#pragma once

#include <filesystem>

namespace easel::unity {

/// Imports an image or font file into a Unity project and returns the asset's path. A `file` outside `projectRoot` is
/// copied into `directory` without overwriting any file. A missing .meta file is created, with sprite settings for an
/// image; Unity adds the other settings. Throws FileError.
std::filesystem::path
importIntoProject(const std::filesystem::path& file, bool isImage, const std::filesystem::path& projectRoot,
                  const std::filesystem::path& directory);

} // namespace easel::unity
