#pragma once

#include "formats/export/png.h"
#include "gl/offscreen.h"

namespace easel::cli {

inline std::string encodePng(const gl::RgbaImage& image) {
    return easel::encodePng(image.width, image.height, std::as_bytes(std::span{image.pixels}));
}

} // namespace easel::cli
