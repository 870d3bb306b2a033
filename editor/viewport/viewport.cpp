// Rendering and camera control for `Viewport`. Pointer and key handling is in viewport_input.cpp.
#include "viewport/viewport.h"

#include <cassert>
#include <ranges>

#include <QEvent>
#include <QOpenGLContext>

#include "document/edit/alignment.h"
#include "theme/theme.h"
#include "tools/rulers.h"
#include "viewport/decorations.h"
#include "viewport/inline_text_editor.h"
#include "viewport/play_mode_controller.h"
#include "viewport/viewport_renderer.h"

namespace easel::editor {

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent) {
    constexpr int supersampleDelayMs = 160;
    constexpr int imagePollMs = 25;
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 120);
    imagePollTimer_.setSingleShot(true);
    imagePollTimer_.setInterval(imagePollMs);
    connect(&imagePollTimer_, &QTimer::timeout, this, &Viewport::refresh);
    supersampleTimer_.setSingleShot(true);
    supersampleTimer_.setInterval(supersampleDelayMs);
    connect(&supersampleTimer_, &QTimer::timeout, this, [this] {
        if (pendingRedraw_ == RedrawMode::None && !drag_) {
            pendingRedraw_ = RedrawMode::Supersampled;
            update();
        }
    });
}

Viewport::~Viewport() { releaseGl(); }

void Viewport::setTab(DocumentTab* tab) {
    delete textEditor_;
    pendingPress_.reset();
    drag_.reset();
    dragOverlays_.clear();
    lastClickPosition_.reset();
    setHover(DocumentNodeId::None, {}, {});
    if (tab_ != nullptr) {
        tab_->disconnect(this);
        tab_->previewManager().disconnect(this);
    }
    tab_ = tab;
    playModeController_ = tab != nullptr ? std::make_unique<PlayModeController>(*tab) : nullptr;
    if (tab == nullptr) {
        return;
    }
    connect(tab, &DocumentTab::changed, this, [this] {
        if (hoveredNode_ != DocumentNodeId::None &&
            (!tab_->containsUiNode(hoveredNode_) || tab_->previewManager().isPlaying())) {
            setHover(DocumentNodeId::None, {}, {});
        }
        refresh();
    });
    connect(tab, &DocumentTab::nodeFlagsChanged, this, &Viewport::refresh);
    connect(tab, &DocumentTab::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&tab->previewManager(), &PreviewManager::screenLayoutChanged, this, &Viewport::fitScreens);
    connect(playModeController_.get(), &PlayModeController::sceneChanged, this, &Viewport::refresh);
    if (tab->isAutoFitEnabled) {
        fitScreens();
    } else {
        onCameraChanged(false);
    }
}

void Viewport::setOptions(const ViewOptions& options) {
    options_ = options;
    updateHover();
    update();
}

void Viewport::setDrawFilter(DrawListFilter filter) {
    drawFilter_ = std::move(filter);
    refresh();
}

ToolContext Viewport::createToolContext() const {
    assert(tab_ != nullptr);
    return {*tab_, options_, size(), pointer_, hoveredNode_, gestureId_};
}

Box Viewport::computeFitBounds() const {
    PreviewManager& previewManager = tab_->previewManager();
    Box allScreensBounds = Box::empty();
    for (std::size_t index = 0; index < previewManager.screenCount(); ++index) {
        allScreensBounds.encapsulate(previewManager.computeScreenBounds(index));
    }
    // A prefab that is normally positioned by a layout group is saved at a screen corner, mostly off screen.
    const Scene& scene = tab_->getPreview().scene();
    const std::span<const NodeId> roots = scene.tree().children(NodeId::Top);
    if (previewManager.screenCount() > 1 || roots.size() != 1) {
        return allScreensBounds;
    }
    const Box rootBounds = scene.localToScreen(roots.front()).mapBounds(scene.rect(roots.front()));
    return allScreensBounds.inset(Vec4{1}).contains(rootBounds.center()) ? allScreensBounds : rootBounds;
}

void Viewport::refresh() {
    pendingRedraw_ = RedrawMode::Fast;
    update();
}

void Viewport::onCameraChanged(bool isUserInitiated) {
    tab_->isAutoFitEnabled = tab_->isAutoFitEnabled && !isUserInitiated;
    if (textEditor_ != nullptr) {
        setFocus();
    }
    Q_EMIT zoomChanged(camera().zoom());
    refresh();
}

void Viewport::fitCameraToBox(const Box& box, float maxZoom) {
    const double inset = options_.showRulers ? kRulerWidth : 0;
    tab_->camera.fitToBox(box, QSizeF{size()} - QSizeF{inset, inset}, maxZoom);
    tab_->camera.pan({inset, inset});
}

void Viewport::fitScreens() {
    constexpr float maxFitZoom = 2;
    if (tab_ != nullptr) {
        tab_->isAutoFitEnabled = true;
        fitCameraToBox(computeFitBounds(), maxFitZoom);
        onCameraChanged(false);
    }
}

void Viewport::frameSelection() {
    constexpr float maxFramingZoom = 4;
    if (tab_->selection().empty()) {
        fitScreens();
        return;
    }
    fitCameraToBox(computeScreenBounds(tab_->getPreview(), tab_->selection()), maxFramingZoom);
    onCameraChanged(true);
}

void Viewport::zoomTo(float zoom) {
    tab_->camera.zoomTo(zoom, QRectF{rect()}.center());
    onCameraChanged(true);
}

void Viewport::beginTextEdit() {
    if (tab_->activeNode() == DocumentNodeId::None) {
        return;
    }
    if (const std::optional<PropertyRef> textProperty = findTextProperty(*tab_, tab_->activeNode())) {
        delete textEditor_;
        textEditor_ = openInlineTextEditor(createToolContext(), *textProperty, *this);
    }
}

void Viewport::resizeEvent(QResizeEvent* event) {
    if (tab_ != nullptr && tab_->isAutoFitEnabled) {
        fitScreens();
    }
    pendingRedraw_ = RedrawMode::Fast;
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        refresh();
    }
    QOpenGLWidget::changeEvent(event);
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseGl);
    pendingRedraw_ = RedrawMode::Fast;
    try {
        renderer_ = std::make_unique<ViewportRenderer>();
    } catch (const std::runtime_error& error) {
        Q_EMIT initializationFailed(QString::fromUtf8(error.what()));
    }
}

void Viewport::releaseGl() {
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    makeCurrent();
    overlayRenderer_.reset();
    renderer_.reset();
    doneCurrent();
}

void Viewport::paintOverlays(OverlayPainter& painter) const {
    const ToolContext toolContext = createToolContext();
    paintScreens(toolContext, painter);
    if (pendingImageCount_ > 0) {
        painter.drawBadge({width() / 2.0, height() - 24.0}, tr("Loading images: %1 remaining").arg(pendingImageCount_),
                          colors::kAccent.darker(112));
    }
    const bool isEditing = !tab_->previewManager().isPlaying();
    if (isEditing && options_.showGrid) {
        paintGrid(toolContext, painter);
    }
    for (const Overlay& overlay : overlays_) {
        overlay(toolContext, painter);
    }
    if (!isEditing) {
        return;
    }
    paintOutlines(toolContext, painter);
    for (const auto& dragOverlay : dragOverlays_) {
        dragOverlay(painter);
    }
    const Handles handles = collectHandles(toolContext);
    for (const Handle& handle : std::views::reverse(handles)) {
        if (handle.paint) {
            handle.paint(painter, handle.name == hoveredHandleName_);
        }
    }
    if (pointer_ && pointer_->isAltPressed() && !drag_) {
        paintDistances(toolContext, painter);
    } else {
        paintSizeBadge(toolContext, painter);
    }
    if (options_.showRulers) {
        paintRulers(toolContext, painter);
    }
}

void Viewport::paintGL() {
    if (tab_ == nullptr || !renderer_) {
        return;
    }
    const double pixelRatio = devicePixelRatioF();
    if (!overlayRenderer_ || overlayRenderer_->pixelRatio() != pixelRatio) {
        overlayRenderer_.reset();
        overlayRenderer_ = std::make_unique<OverlayRenderer>(pixelRatio);
        pendingRedraw_ = RedrawMode::Fast;
    }
    const RedrawMode redrawMode = std::exchange(pendingRedraw_, RedrawMode::None);
    if (redrawMode != RedrawMode::None) {
        const ViewportRenderer::DrawResult drawResult =
            renderer_->draw(*tab_, size() * pixelRatio, static_cast<float>(pixelRatio),
                            redrawMode == RedrawMode::Supersampled, drawFilter_);
        pendingImageCount_ = drawResult.pendingImageCount;
        if (pendingImageCount_ > 0) {
            imagePollTimer_.start();
        } else if (drawResult.needsSupersampling) {
            supersampleTimer_.start();
        }
    }
    renderer_->copyToFramebuffer(defaultFramebufferObject());
    overlayRenderer_->draw(size(), [this](OverlayPainter& painter) { paintOverlays(painter); });
    Q_EMIT painted();
}

} // namespace easel::editor
