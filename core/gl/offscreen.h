#pragma once

#include <string>

#include "gl/renderer.h"

namespace easel::gl {

struct RgbaImage {
    int width = 0;
    int height = 0;
    /// The pixels are stored top row first, with straight (not premultiplied) alpha.
    std::vector<Color32> pixels;

    /// `x` and `y` are relative to the bottom left corner, like screen coordinates.
    Color32 getPixel(int x, int y) const {
        return pixels[static_cast<std::size_t>(height - 1 - y) * static_cast<std::size_t>(width) +
                      static_cast<std::size_t>(x)];
    }
};

/// Renders without a display, using a surfaceless EGL context that is current on the constructing thread.
class OffscreenRenderer {
public:
    /// Throws std::runtime_error if there is no OpenGL 3.3 driver.
    OffscreenRenderer();
    ~OffscreenRenderer();
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;

    RgbaImage render(const DrawList& drawList, int width, int height, Vec4 backgroundColor = Vec4{0});

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace easel::gl
