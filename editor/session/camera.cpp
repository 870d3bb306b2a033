#include "session/camera.h"

namespace easel::editor {

void Camera::zoomTo(float zoom, QPointF fixedPoint) {
    const Vec2 screenPoint = toScreen(fixedPoint);
    zoom_ = clampUnordered(zoom, kMinZoom, kMaxZoom);
    pan(fixedPoint - toWidget(screenPoint));
}

void Camera::fitToBox(const Box& box, QSizeF viewportSize, float maxZoom) {
    constexpr float margin = 28;
    const Vec2 fitZoom = (Vec2{viewportSize.width(), viewportSize.height()} - 2 * margin) / (box.size() + 1e-3F);
    if (!std::isfinite(fitZoom.x + fitZoom.y + box.center().x + box.center().y)) {
        return;
    }
    zoom_ = clampUnordered(std::min(fitZoom.x, fitZoom.y), kMinZoom, maxZoom);
    pan(QPointF{viewportSize.width(), viewportSize.height()} / 2 - toWidget(box.center()));
}

} // namespace easel::editor
