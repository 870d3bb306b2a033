#include "viewport/viewport_renderer.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>

#include "analysis/drawn_meshes.h"
#include "gl/renderer.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/draw_list.h"
#include "session/document_tab.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr int kMaxFramebufferSize = 6144;
/// Most images are decoded within the first timeout, so their gray placeholder is never displayed.
constexpr std::chrono::milliseconds kFirstDecodeTimeout{120};
constexpr std::chrono::milliseconds kRetryDecodeTimeout{8};

QOpenGLExtraFunctions& getGlFunctions() { return *QOpenGLContext::currentContext()->extraFunctions(); }

void clearColorBuffer(QColor color) {
    getGlFunctions().glClearColor(color.redF(), color.greenF(), color.blueF(), 1);
    getGlFunctions().glClear(GL_COLOR_BUFFER_BIT);
}

void blitFramebuffer(const QOpenGLFramebufferObject& source, GLuint destination, QSize size) {
    QOpenGLExtraFunctions& gl = getGlFunctions();
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source.handle());
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    gl.glBlitFramebuffer(0, 0, source.width(), source.height(), 0, 0, size.width(), size.height(), GL_COLOR_BUFFER_BIT,
                         source.size() == size ? GL_NEAREST : GL_LINEAR);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, destination);
}

void clearScreen(const gl::View& view, Vec2 screenSize) {
    const Box box = Box{view.origin, view.origin + screenSize * view.scale}.intersected({Vec2{0}, view.size});
    if (box.hasArea()) {
        getGlFunctions().glEnable(GL_SCISSOR_TEST);
        getGlFunctions().glScissor(qRound(box.low.x), qRound(box.low.y), qRound(box.size().x), qRound(box.size().y));
        clearColorBuffer(getTheme().screenBackground);
        getGlFunctions().glDisable(GL_SCISSOR_TEST);
    }
}

/// Hidden nodes are removed only from the viewport's draw list, so that the debugger still reports what the game draws.
void omitHiddenNodes(const DocumentTab& tab, const SceneBinding& preview, DrawList& drawList) {
    const Scene& scene = preview.scene();
    if (!tab.hasHiddenNodes()) {
        return;
    }
    omitMeshes(scene, drawList, [&](NodeId node) {
        // A node created at run time, such as a dropdown's list, uses the hidden state of its nearest document
        // ancestor.
        while (node != NodeId::None && preview.toDocument(node) == DocumentNodeId::None) {
            node = scene.tree().parent(node);
        }
        return node != NodeId::None && tab.isInHiddenSubtree(preview.toDocument(node));
    });
}

/// Clips the draw calls to `screenSize`, so that they do not overlap adjacent screens.
void clipToScreen(DrawList& drawList, Vec2 screenSize) {
    for (DrawCall& call : drawList.calls) {
        call.viewport = call.viewport.intersected({Vec2{0}, screenSize});
    }
}

} // namespace

ViewportRenderer::ViewportRenderer() : renderer_(std::make_unique<gl::Renderer>()) {}

ViewportRenderer::~ViewportRenderer() = default;

QOpenGLFramebufferObject& ViewportRenderer::getFramebuffer(std::size_t level, QSize pixelSize) {
    const QSize size = pixelSize * (1 << level);
    if (!framebuffers_[level] || framebuffers_[level]->size() != size) {
        framebuffers_[level] =
            std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    }
    return *framebuffers_[level];
}

ViewportRenderer::DrawResult ViewportRenderer::draw(DocumentTab& tab, QSize pixelSize, float pixelRatio,
                                                    bool supersample, const DrawListFilter& filter) {
    const float scale = tab.camera.zoom() * pixelRatio;
    std::size_t maxLevel = 0;
    while (maxLevel + 1 < framebuffers_.size() && scale * static_cast<float>(1 << maxLevel) < 0.999F &&
           (std::max(pixelSize.width(), pixelSize.height()) << (maxLevel + 1)) <= kMaxFramebufferSize) {
        ++maxLevel;
    }
    const std::size_t level = supersample ? maxLevel : 0;
    const auto supersampleFactor = static_cast<float>(1 << level);

    DrawResult result{level < maxLevel};
    const auto deadline =
        std::chrono::steady_clock::now() + (wasLastFrameComplete_ ? kFirstDecodeTimeout : kRetryDecodeTimeout);
    getFramebuffer(level, pixelSize).bind();
    clearColorBuffer(getTheme().viewportBackground);
    PreviewManager& previewManager = tab.previewManager();
    for (std::size_t index = 0; index < previewManager.screenCount(); ++index) {
        const QPointF origin = tab.camera.toWidget(previewManager.computeScreenBounds(index).low) * pixelRatio;
        // The origin is rounded to integer pixels, so that the image at 100% zoom equals the game's.
        const gl::View view{
            Vec2{pixelSize.width(), pixelSize.height()} * supersampleFactor, scale * supersampleFactor,
            Vec2{std::round(origin.x()), std::round(pixelSize.height() - origin.y())} * supersampleFactor};
        // The fast and supersampled passes share one glyph size. A paused scene is not rescaled, so that it shows only
        // the dirty flags set by edits.
        if (Scene& displayedScene = previewManager.getDisplayedPreview(index).scene();
            !displayedScene.updateRegistry().isPaused()) {
            displayedScene.setViewScale(scale * (maxLevel > 0 ? 1.6F : 1));
        }
        const Scene& scene = previewManager.getDisplayedPreview(index).scene();
        clearScreen(view, scene.screenSize());
        DrawList drawList = scene.drawList();

        if (!filter || index != previewManager.activeIndex() || filter(drawList)) {
            omitHiddenNodes(tab, previewManager.getDisplayedPreview(index), drawList);
            previewManager.insertBackdrop(previewManager.getDisplayedPreview(index), drawList);
        }
        if (previewManager.screenCount() > 1) {
            clipToScreen(drawList, scene.screenSize());
        }
        result.pendingImageCount = std::max(result.pendingImageCount, renderer_->draw(drawList, view, deadline));
    }
    for (std::size_t sourceLevel = level; sourceLevel > 0; --sourceLevel) {
        const QOpenGLFramebufferObject& targetFramebuffer = getFramebuffer(sourceLevel - 1, pixelSize);
        blitFramebuffer(*framebuffers_[sourceLevel], targetFramebuffer.handle(), targetFramebuffer.size());
    }
    wasLastFrameComplete_ = result.pendingImageCount == 0;
    return result;
}

void ViewportRenderer::copyToFramebuffer(unsigned framebuffer) {
    blitFramebuffer(*framebuffers_[0], framebuffer, framebuffers_[0]->size());
}

} // namespace easel::editor
