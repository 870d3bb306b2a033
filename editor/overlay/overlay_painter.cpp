#include "overlay/overlay_painter.h"

#include <cmath>
#include <vector>

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace easel::editor {
namespace {

ImU32 toImGuiColor(QColor color) {
    return ImGui::ColorConvertFloat4ToU32({color.redF(), color.greenF(), color.blueF(), color.alphaF()});
}

/// ImGui receives device pixels, so that its anti-aliasing and text use the display's full resolution.
ImVec2 toPixels(QPointF point, double pixelRatio) {
    return {static_cast<float>(point.x() * pixelRatio), static_cast<float>(point.y() * pixelRatio)};
}

} // namespace

QPointF OverlayPainter::snapToPixel(QPointF point, float width) const {
    const double halfPixelOffset = std::lround(width * pixelRatio_) % 2 == 1 ? 0.5 : 0;
    const QPointF pixels = point * pixelRatio_;
    return QPointF{std::round(pixels.x() - halfPixelOffset) + halfPixelOffset,
                   std::round(pixels.y() - halfPixelOffset) + halfPixelOffset} /
           pixelRatio_;
}

void OverlayPainter::drawLine(QPointF from, QPointF to, QColor color, float width) {
    const std::array points{
        toPixels(snapToPixel(from, width), pixelRatio_), toPixels(snapToPixel(to, width), pixelRatio_)};
    drawList_.AddPolyline(points.data(), 2, toImGuiColor(color), 0, std::round(width * pixelRatio_));
}

void OverlayPainter::drawDashedLine(QPointF from, QPointF to, QColor color) {
    constexpr double maxDashCount = 600;
    const QLineF fullLine{from, to};
    const int dashCount = static_cast<int>(std::min(maxDashCount, std::ceil(fullLine.length() / 7)));
    for (int dashIndex = 0; dashIndex < dashCount; ++dashIndex) {
        drawLine(fullLine.pointAt(1.0 * dashIndex / dashCount), fullLine.pointAt((dashIndex + 0.55) / dashCount),
                 color);
    }
}

void OverlayPainter::drawOutline(std::span<const QPointF> points, QColor color, float width) {
    for (const QPointF point : points) {
        drawList_.PathLineTo(toPixels(snapToPixel(point, width), pixelRatio_));
    }
    drawList_.PathStroke(toImGuiColor(color), ImDrawFlags_Closed, std::round(width * pixelRatio_));
}

void OverlayPainter::fillShape(std::span<const QPointF> points, QColor color) {
    // ImGui's anti-aliasing requires clockwise winding order.
    double signedArea = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const QPointF nextPoint = points[(i + 1) % points.size()];
        signedArea += points[i].x() * nextPoint.y() - nextPoint.x() * points[i].y();
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        drawList_.PathLineTo(toPixels(points[signedArea >= 0 ? i : points.size() - 1 - i], pixelRatio_));
    }
    drawList_.PathFillConvex(toImGuiColor(color));
}

void OverlayPainter::fillShape(const QRectF& rect, QColor color, float rounding) {
    drawList_.AddRectFilled(
        toPixels(snapToPixel(rect.topLeft(), 0), pixelRatio_),
        toPixels(snapToPixel(rect.bottomRight(), 0), pixelRatio_), toImGuiColor(color), rounding * pixelRatio_);
}

void OverlayPainter::drawCircle(QPointF center, float radius, QColor color, float width) {
    drawList_.AddCircle(toPixels(center, pixelRatio_), radius * pixelRatio_, toImGuiColor(color), radius > 12 ? 72 : 20,
                        width * pixelRatio_);
}

void OverlayPainter::fillCircle(QPointF center, float radius, QColor color) {
    drawList_.AddCircleFilled(toPixels(center, pixelRatio_), radius * pixelRatio_, toImGuiColor(color), 20);
}

void OverlayPainter::drawText(QPointF topLeft, const QString& text, QColor color) {
    fontAtlas_.requestGlyphs(text);
    drawList_.AddText(toPixels(snapToPixel(topLeft, 0), pixelRatio_), toImGuiColor(color), text.toUtf8().constData());
}

void OverlayPainter::drawVerticalText(QPointF start, const QString& text, QColor color) {
    const int firstVertex = drawList_.VtxBuffer.Size;
    drawText({}, text, color);
    const ImVec2 origin = toPixels(snapToPixel(start, 0), pixelRatio_);
    for (int index = firstVertex; index < drawList_.VtxBuffer.Size; ++index) {
        ImVec2& position = drawList_.VtxBuffer[index].pos;
        position = {origin.x + position.y, origin.y - position.x};
    }
}

void OverlayPainter::drawBadge(QPointF center, const QString& text, QColor backgroundColor) {
    const ImVec2 textSize = ImGui::CalcTextSize(text.toUtf8().constData());
    const QPointF halfSize = QPointF{textSize.x, textSize.y} / pixelRatio_ / 2;
    fillShape(QRectF{center - halfSize, center + halfSize}.adjusted(-5, -2, 5, 2), backgroundColor, 3);
    drawText(center - halfSize, text, Qt::white);
}

OverlayRenderer::OverlayRenderer(double pixelRatio)
    : context_(ImGui::CreateContext()), pixelRatio_(pixelRatio), fontAtlas_(pixelRatio) {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().IniFilename = nullptr;
    fontAtlas_.build();
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

OverlayRenderer::~OverlayRenderer() {
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

void OverlayRenderer::draw(QSizeF size, const std::function<void(OverlayPainter&)>& paint) {
    ImGui::SetCurrentContext(context_);
    const ImVec2 pixelSize = toPixels({size.width(), size.height()}, pixelRatio_);
    ImGui::GetIO().DisplaySize = {std::round(pixelSize.x), std::round(pixelSize.y)};
    ImGui_ImplOpenGL3_NewFrame();
    const auto buildFrame = [&] {
        ImGui::NewFrame();
        OverlayPainter painter{*ImGui::GetBackgroundDrawList(), fontAtlas_, pixelRatio_};
        paint(painter);
        ImGui::Render();
    };
    buildFrame();
    if (fontAtlas_.hasMissingGlyphs()) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        fontAtlas_.build();
        ImGui_ImplOpenGL3_CreateFontsTexture();
        buildFrame();
    }
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace easel::editor
