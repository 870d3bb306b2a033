#pragma once

#include <span>
#include <string>

namespace easel {

/// Encodes `rgba` as PNG. Its rows are top to bottom and tightly packed, and its alpha is not premultiplied.
std::string encodePng(int width, int height, std::span<const std::byte> rgba);

} // namespace easel
