#include "tools/handle.h"

namespace easel::editor {

std::function<bool(QPointF)> createCircleHitTest(QPointF center, double radius) {
    return [=](QPointF point) { return QLineF{point, center}.length() <= radius; };
}

Qt::CursorShape getResizeCursor(QPointF direction) {
    static constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return cursors[static_cast<std::size_t>(std::lround(QLineF{{}, direction}.angle() / 45)) % cursors.size()];
}

void addValueLabel(DragOverlays& overlays, const PointerState& pointer, const QString& text, QColor backgroundColor) {
    overlays.emplace_back([=](OverlayPainter& painter) {
        painter.drawBadge(pointer.position + QPointF{34, -20}, text, backgroundColor);
    });
}

} // namespace easel::editor
