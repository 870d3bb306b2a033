#include "debugger/exploded_view.h"

#include <ranges>

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QPainter>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "debugger/palette.h"
#include "gl/renderer.h"
#include "theme/theme.h"

namespace easel::editor {

ExplodedView::ExplodedView(DebugSession& debugSession, QWidget* parent)
    : QOpenGLWidget(parent), debugSession_(debugSession) {
    setObjectName("explodedView");
    setAccessibleName(tr("Exploded view"));
    setMouseTracking(true);
    setGeometry(parent->rect());
    parent->installEventFilter(this);
    setCursor(Qt::ArrowCursor);
    connect(&debugSession, &DebugSession::changed, this, qOverload<>(&QWidget::update));
    connect(&debugSession, &DebugSession::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] { layers_.clear(); });
}

ExplodedView::~ExplodedView() { releaseGlResources(); }

bool ExplodedView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return QOpenGLWidget::eventFilter(watched, event);
}

void ExplodedView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ExplodedView::releaseGlResources);
    try {
        renderer_ = std::make_unique<gl::Renderer>();
    } catch (const std::runtime_error&) {
        // The viewport has already reported the error. The outlines are drawn without a renderer.
        renderer_.reset();
    }
}

void ExplodedView::releaseGlResources() {
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void ExplodedView::rebuildLayers(const Scene& scene) {
    const std::vector<DrawnMesh> meshes = listDrawnMeshes(scene, createBatchReport(scene, BatchRange::Skip));
    const std::vector<int> levels = computeStackLevels(meshes);
    layers_.clear();
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        if (!meshes[index].undoesMask) {
            layers_.push_back({meshes[index], levels[index]});
        }
    }
    std::ranges::stable_sort(layers_, {}, &Layer::level);
    screenSize_ = scene.screenSize();
}

glm::mat4 ExplodedView::computeProjection(int level) const {
    const auto topLevel = static_cast<float>(layers_.empty() ? 0 : layers_.back().level);
    const float layerGap =
        layerSpacing_ * std::max(screenSize_.x, screenSize_.y) * std::min(0.16F, 0.7F / (topLevel + 1));
    const Vec2 widgetSize{width(), height()};
    const float scale = zoom_ * 0.7F * std::min(widgetSize.x / screenSize_.x, widgetSize.y / screenSize_.y);
    // The z scale is 0 because no depth test is needed: layers are drawn in ascending order.
    glm::mat4 matrix = glm::translate(glm::mat4{1}, Vec3{widgetSize / 2.0F + Vec2{panOffset_.x(), -panOffset_.y()}, 0});
    matrix = glm::scale(matrix, {scale, scale, 0});
    matrix = glm::rotate(glm::rotate(matrix, orbitAngles_.y, {1, 0, 0}), orbitAngles_.x, {0, 1, 0});
    matrix = glm::translate(matrix, Vec3{-screenSize_ / 2.0F, layerGap * (static_cast<float>(level) - topLevel / 2)});
    return glm::scale(matrix, {1, 1, 0});
}

QPolygonF ExplodedView::projectOutline(const Box& box, int level) const {
    QPolygonF polygon;
    for (const Vec2 corner : ScreenMap{computeProjection(level)}.mapCorners(box)) {
        polygon << QPointF{corner.x, height() - corner.y};
    }
    return polygon;
}

std::optional<QPointF> ExplodedView::findMeshCenter(NodeId node) const {
    const auto layer = std::ranges::find(layers_, node, [](const Layer& candidate) { return candidate.mesh.node; });
    return layer != layers_.end()
               ? std::optional{projectOutline(layer->mesh.bounds, layer->level).boundingRect().center()}
               : std::nullopt;
}

const ExplodedView::Layer* ExplodedView::findLayer(QPointF position) const {
    for (const Layer& layer : std::views::reverse(layers_)) {
        if (projectOutline(layer.mesh.bounds, layer.level).containsPoint(position, Qt::OddEvenFill)) {
            return &layer;
        }
    }
    return nullptr;
}

void ExplodedView::drawMeshes(const DrawList& drawList) {
    DrawList layeredDrawList{.linearColorSpace = drawList.linearColorSpace};
    for (const Layer& layer : layers_) {
        // While a paused frame is incomplete, `layers_` can be older than `drawList`.
        if (layer.mesh.callIndex >= drawList.calls.size() ||
            std::size_t{4} * (layer.mesh.firstQuad + layer.mesh.quadCount) >
                drawList.calls[layer.mesh.callIndex].geometry->vertices.size()) {
            continue;
        }
        DrawCall& call = layeredDrawList.calls.emplace_back(drawList.calls[layer.mesh.callIndex]);
        call.firstQuad = layer.mesh.firstQuad;
        call.quadCount = layer.mesh.quadCount;
        // Stenciling is disabled because a mask and its masked content are on different layers.
        call.material = call.material.withStencil(Stencil::Ignore, 0, call.material.writesColor);
        call.viewport = Box::infinite();
        call.rootToScreen = ScreenMap{computeProjection(layer.level) * call.rootToScreen.matrix()};
    }
    const QSize pixelSize = size() * devicePixelRatioF();
    renderer_->draw(layeredDrawList,
                    {Vec2{pixelSize.width(), pixelSize.height()}, static_cast<float>(devicePixelRatioF())});
}

void ExplodedView::drawOutlines(QImage& image) const {
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    const SceneBinding& preview = *debugSession_.getPreview();
    const Layer* hoveredLayer = underMouse() ? findLayer(pointerPosition_) : nullptr;
    for (const Layer& layer : layers_) {
        const bool isSelected = debugSession_.tab()->isSelected(preview.toDocument(layer.mesh.node));
        painter.setPen(
            isSelected
                ? QPen{colors::kAccent, 2}
                : QPen{&layer == hoveredLayer ? Qt::white
                                              : applyAlpha(getBatchColor(layer.mesh.batchIndex).lighter(140), 190),
                       1});
        painter.setBrush(isSelected ? QBrush{applyAlpha(colors::kAccent, 50)} : QBrush{});
        painter.drawPolygon(projectOutline(layer.mesh.bounds, layer.level));
    }
    painter.setPen(getTheme().label);
    painter.drawText(
        rect().adjusted(12, 10, -12, -10), Qt::AlignTop,
        hoveredLayer != nullptr
            ? tr("%1 · layer %2 · draw call %3")
                  .arg(debugSession_.getNodeName(hoveredLayer->mesh.node), QString::number(hoveredLayer->level + 1),
                       QString::number(hoveredLayer->mesh.batchIndex + 1))
            : tr("Drag to orbit · wheel to zoom · Shift and wheel to spread · click to select"));
}

void ExplodedView::paintGL() {
    if (const Scene* consistentScene = debugSession_.getConsistentScene()) {
        rebuildLayers(*consistentScene);
    }
    QPainter painter{this};
    painter.fillRect(rect(), getTheme().viewportBackground);
    const Scene* scene = debugSession_.getScene();
    if (scene == nullptr) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(getTheme().screenBackground);
    painter.drawPolygon(projectOutline({Vec2{0}, screenSize_}, 0));
    if (renderer_) {
        painter.beginNativePainting();
        drawMeshes(scene->drawList());
        painter.endNativePainting();
    }
    // The outlines are drawn into a `QImage` because OpenGL would not antialias them.
    QImage outlineImage{size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied};
    outlineImage.setDevicePixelRatio(devicePixelRatioF());
    outlineImage.fill(Qt::transparent);
    drawOutlines(outlineImage);
    painter.drawImage(0, 0, outlineImage);
}

void ExplodedView::mousePressEvent(QMouseEvent* event) {
    pointerPosition_ = event->position();
    pressPosition_ = pointerPosition_;
}

void ExplodedView::mouseMoveEvent(QMouseEvent* event) {
    // The limit is below 90°, so the layers are never viewed from behind.
    constexpr float maxAngle = 1.45F;
    constexpr float radiansPerPoint = 0.006F;
    const QPointF delta = event->position() - std::exchange(pointerPosition_, event->position());
    if (pressPosition_ && (pointerPosition_ - *pressPosition_).manhattanLength() >= QApplication::startDragDistance()) {
        pressPosition_.reset();
    }
    if (event->buttons().testFlag(Qt::LeftButton)) {
        orbitAngles_ = glm::clamp(orbitAngles_ + Vec2{delta.x(), delta.y()} * radiansPerPoint, -maxAngle, maxAngle);
    } else if (event->buttons() != Qt::NoButton) {
        panOffset_ += delta;
    }
    update();
}

void ExplodedView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(pressPosition_, std::nullopt) && event->button() == Qt::LeftButton &&
        debugSession_.getScene() != nullptr) {
        const Layer* layer = findLayer(event->position());
        debugSession_.selectNode(layer != nullptr ? layer->mesh.node : NodeId::Top);
        update();
    }
}

void ExplodedView::wheelEvent(QWheelEvent* event) {
    const float factor = std::pow(1.0015F, static_cast<float>(event->angleDelta().x() + event->angleDelta().y()));
    float& scaledValue = event->modifiers().testFlag(Qt::ShiftModifier) ? layerSpacing_ : zoom_;
    scaledValue = std::clamp(scaledValue * factor, 0.1F, 20.0F);
    update();
}

} // namespace easel::editor
