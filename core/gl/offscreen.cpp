#include "gl/offscreen.h"

#include <stdexcept>

#include <epoxy/egl.h>
#include <glm/gtc/color_space.hpp>

#include "gl/framebuffer.h"

namespace easel::gl {
namespace {

/// Multiplies `color` by `factor`. If `linearColorSpace` is true, converts from sRGB to linear first, and back
/// afterwards.
Vec3 scaleColor(Vec3 color, float factor, bool linearColorSpace) {
    return linearColorSpace ? glm::convertLinearToSRGB(glm::convertSRGBToLinear(color) * factor) : color * factor;
}

} // namespace

OffscreenRenderer::OffscreenRenderer() {
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    }
    if (display_ != nullptr && eglInitialize(display_, nullptr, nullptr) != 0 && eglBindAPI(EGL_OPENGL_API) != 0) {
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    }
    if (context_ == nullptr || eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == 0) {
        throw std::runtime_error("there is no OpenGL 3.3 driver that works without a display. Install Mesa's: on "
                                 "Debian, libegl-mesa0 and libgl1-mesa-dri");
    }
    renderer_ = std::make_unique<Renderer>();
}

OffscreenRenderer::~OffscreenRenderer() {
    renderer_.reset();
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

RgbaImage OffscreenRenderer::render(const DrawList& drawList, int width, int height, Vec4 backgroundColor) {
    const Framebuffer framebuffer{{width, height}, GL_RGBA8};
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the OpenGL driver cannot create a framebuffer this large. Specify a smaller size");
    }
    const Vec3 premultipliedBackground = scaleColor(backgroundColor, backgroundColor.a, drawList.linearColorSpace);
    glClearColor(premultipliedBackground.r, premultipliedBackground.g, premultipliedBackground.b, backgroundColor.a);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer_->draw(drawList, {Vec2{width, height}});

    RgbaImage image{width, height,
                    std::vector<Color32>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto getRowBegin = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * width; };
    for (int y = 0; y < height / 2; ++y) {
        std::swap_ranges(getRowBegin(y), getRowBegin(y + 1), getRowBegin(height - 1 - y));
    }
    for (Color32& pixel : image.pixels) {
        if (const Vec4 color = pixel.a != 0 && pixel.a != 255 ? pixel.toFloats() : Vec4{0}; color.a > 0) {
            pixel = Color32::fromFloats({scaleColor(color, 1 / color.a, drawList.linearColorSpace), color.a});
        }
    }
    return image;
}

} // namespace easel::gl
