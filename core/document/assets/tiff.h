#pragma once

#include <filesystem>
#include <optional>

#include "runtime/graphics/texture.h"

namespace easel {

/// Returns the size of the first image in the file at `path`, or `std::nullopt` if it is not a TIFF file that can be
/// decoded.
std::optional<glm::ivec2> readTiffSize(const std::filesystem::path& path);

/// Returns `std::nullopt` if the file is corrupt or its size is not `size`.
std::optional<Texture::Pixels> decodeTiff(const std::filesystem::path& path, glm::ivec2 size);

} // namespace easel
