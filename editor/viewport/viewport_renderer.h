#pragma once

#include <array>
#include <functional>
#include <memory>

#include <QSize>

class QOpenGLFramebufferObject;

namespace easel {
struct DrawList;
namespace gl {
class Renderer;
}
} // namespace easel

namespace easel::editor {

class DocumentTab;

/// Modifies the draw list of the active screen. Returns false if the draw calls no longer correspond to the scene's
/// meshes.
using DrawListFilter = std::function<bool(DrawList&)>;

/// Renders a tab's screens and caches the result, so that overlays can change without rendering again. When zoomed out
/// it supersamples, so that thin lines fade instead of disappearing. The viewport's OpenGL context must be current
/// during construction, use and destruction.
class ViewportRenderer {
public:
    /// Throws `std::runtime_error` if the OpenGL context does not support the shaders.
    ViewportRenderer();
    ~ViewportRenderer();
    ViewportRenderer(const ViewportRenderer&) = delete;
    ViewportRenderer& operator=(const ViewportRenderer&) = delete;

    struct DrawResult {
        /// True if drawing again with `supersample` would improve the quality.
        bool needsSupersampling = false;
        /// The number of images that are still being decoded.
        std::size_t pendingImageCount = 0;
    };

    DrawResult draw(DocumentTab& tab, QSize pixelSize, float pixelRatio, bool supersample,
                    const DrawListFilter& filter);
    void copyToFramebuffer(unsigned framebuffer);

private:
    QOpenGLFramebufferObject& getFramebuffer(std::size_t level, QSize pixelSize);

    std::unique_ptr<gl::Renderer> renderer_;
    bool wasLastFrameComplete_ = true;
    /// Framebuffers at 1, 2 and 4 times the viewport's size.
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 3> framebuffers_;
};

} // namespace easel::editor
