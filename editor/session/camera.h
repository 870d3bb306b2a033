#pragma once

#include <QPointF>
#include <QSizeF>

#include "runtime/base/geometry.h"

namespace easel::editor {

/// Maps the game's screen (pixels, y up) into the viewport (points, y down).
class Camera {
public:
    static constexpr float kMinZoom = 0.01F;
    static constexpr float kMaxZoom = 64;

    /// Viewport points per screen pixel.
    float zoom() const { return zoom_; }

    QPointF toWidget(Vec2 screenPoint) const { return origin_ + QPointF{screenPoint.x, -screenPoint.y} * zoom_; }
    Vec2 toScreen(QPointF widgetPoint) const {
        return Vec2{widgetPoint.x() - origin_.x(), origin_.y() - widgetPoint.y()} / zoom_;
    }

    void pan(QPointF offset) { origin_ += offset; }
    /// Sets the zoom so that the screen point at the widget position `fixedPoint` does not move.
    void zoomTo(float zoom, QPointF fixedPoint);
    /// Centers `box` and zooms to fit it in `viewportSize` with a margin, up to `maxZoom`.
    void fitToBox(const Box& box, QSizeF viewportSize, float maxZoom);

private:
    float zoom_ = 1;
    QPointF origin_;
};

} // namespace easel::editor
