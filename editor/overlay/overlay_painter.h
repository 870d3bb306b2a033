#pragma once

#include <array>
#include <functional>
#include <span>

#include <QColor>
#include <QLineF>
#include <QRectF>

#include "overlay/overlay_font_atlas.h"

struct ImDrawList;
struct ImGuiContext;

namespace easel::editor {

using Quad = std::array<QPointF, 4>;

/// Draws viewport overlays with Dear ImGui. Coordinates are in viewport points.
class OverlayPainter {
public:
    OverlayPainter(ImDrawList& drawList, OverlayFontAtlas& fontAtlas, double pixelRatio)
        : drawList_(drawList), fontAtlas_(fontAtlas), pixelRatio_(pixelRatio) {}

    void drawLine(QPointF from, QPointF to, QColor color, float width = 1);
    void drawDashedLine(QPointF from, QPointF to, QColor color);
    void drawOutline(std::span<const QPointF> points, QColor color, float width = 1);
    /// Fills a polygon. `points` must be convex.
    void fillShape(std::span<const QPointF> points, QColor color);
    void fillShape(const QRectF& rect, QColor color, float rounding = 0);
    void drawCircle(QPointF center, float radius, QColor color, float width = 1);
    void fillCircle(QPointF center, float radius, QColor color);
    void drawText(QPointF topLeft, const QString& text, QColor color);
    /// Draws `text` rotated 90 degrees counterclockwise, with its bottom left corner at `start`.
    void drawVerticalText(QPointF start, const QString& text, QColor color);
    /// Draws white `text` on a rounded rectangle of `backgroundColor`.
    void drawBadge(QPointF center, const QString& text, QColor backgroundColor);

    /// The underlying ImGui draw list, for shapes that this class has no function for.
    ImDrawList& drawList() const { return drawList_; }

private:
    /// Snaps `point` so that a line of `width` through it aligns with the device pixel grid.
    QPointF snapToPixel(QPointF point, float width) const;

    ImDrawList& drawList_;
    OverlayFontAtlas& fontAtlas_;
    double pixelRatio_;
};

/// Owns the Dear ImGui context. The viewport's OpenGL context must be current during construction, use and destruction.
class OverlayRenderer {
public:
    explicit OverlayRenderer(double pixelRatio);
    ~OverlayRenderer();
    OverlayRenderer(const OverlayRenderer&) = delete;
    OverlayRenderer& operator=(const OverlayRenderer&) = delete;

    /// The device pixel ratio at which the font atlas is rasterized.
    double pixelRatio() const { return pixelRatio_; }
    /// Calls `paint` and renders the result. Calls it a second time if it drew characters that were missing from the
    /// font atlas.
    void draw(QSizeF size, const std::function<void(OverlayPainter&)>& paint);

private:
    ImGuiContext* context_;
    double pixelRatio_;
    OverlayFontAtlas fontAtlas_;
};

} // namespace easel::editor
