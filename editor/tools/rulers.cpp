#include "tools/rulers.h"

#include "tools/snapping.h"

namespace easel::editor {
namespace {

/// Converts between screen pixels (y up) and ruler values (y down). The conversion is its own inverse.
float convertRulerCoordinate(const ToolContext& context, Axis axis, float value) {
    return axis == AxisX ? value : context.getScene().screenSize().y - value;
}

double getCoordinate(QPointF point, Axis axis) { return axis == AxisX ? point.x() : point.y(); }
QPointF createPoint(Axis axis, double mainCoordinate, double crossCoordinate) {
    return axis == AxisX ? QPointF{mainCoordinate, crossCoordinate} : QPointF{crossCoordinate, mainCoordinate};
}
double toViewCoordinate(const ToolContext& context, Axis axis, float screenCoordinate) {
    return getCoordinate(context.camera().toWidget(Vec2{screenCoordinate}), axis);
}
double getViewLength(const ToolContext& context, Axis axis) {
    return axis == AxisX ? context.viewportSize.width() : context.viewportSize.height();
}

/// Calls `visit` for each visible multiple of `step`, with its index from the ruler's origin and its view coordinate.
void forEachTick(const ToolContext& context, Axis axis, float step, const std::function<void(long, double)>& visit) {
    const double origin = toViewCoordinate(context, axis, convertRulerCoordinate(context, axis, 0));
    const double tickSpacing = step * context.camera().zoom();
    for (auto tickIndex = static_cast<long>(std::floor(-origin / tickSpacing));
         origin + tickSpacing * tickIndex < getViewLength(context, axis); ++tickIndex) {
        visit(tickIndex, origin + tickSpacing * tickIndex);
    }
}

float computeLabelStep(const Camera& camera) {
    constexpr float minLabelSpacing = 70;
    const float decade = std::pow(10.0F, std::floor(std::log10(minLabelSpacing / camera.zoom())));
    for (const float multiple : {1.0F, 2.0F, 5.0F}) {
        if (decade * multiple * camera.zoom() >= minLabelSpacing) {
            return decade * multiple;
        }
    }
    return decade * 10;
}

/// Starts dragging guide `index`, or a new guide if `index` equals the guide count. A guide dropped on its ruler is
/// removed.
DragHandler beginGuideDrag(const ToolContext& context, Axis axis, std::size_t index) {
    std::vector<DocumentTab::Guide>* guides = &context.tab.guides;
    const std::vector<DocumentTab::Guide> previousGuides = *guides;
    const auto onMove = [=](const PointerState& pointer, DragOverlays& overlays) {
        *guides = previousGuides;
        guides->resize(std::max(previousGuides.size(), index + 1));
        const float position = std::round(context.camera().toScreen(pointer.position)[axis]);
        (*guides)[index] = {axis, position};
        if (getCoordinate(pointer.position, axis) < kRulerWidth) {
            guides->erase(guides->begin() + static_cast<std::ptrdiff_t>(index));
        } else {
            addValueLabel(overlays, pointer, formatLabelNumber(convertRulerCoordinate(context, axis, position)),
                          colors::kGuide.darker(140));
        }
    };
    return {onMove, {}, [=] { *guides = previousGuides; }};
}

} // namespace

void addGuideHandles(const ToolContext& context, Handles& handles) {
    if (!context.options.showRulers) {
        return;
    }
    const std::vector<DocumentTab::Guide>& guides = context.tab.guides;
    const auto getSplitCursor = [](Axis axis) { return axis == AxisX ? Qt::SplitHCursor : Qt::SplitVCursor; };
    for (std::size_t index = 0; index < guides.size(); ++index) {
        const Axis axis = guides[index].axis;
        const double position = toViewCoordinate(context, axis, guides[index].position);
        const QPointF end = createPoint(axis, position, getViewLength(context, getOtherAxis(axis)));
        handles.push_back(
            {QString{"guide %1"}.arg(index), createPoint(axis, position, 2 * kRulerWidth),
             [=](QPointF point) { return std::abs(getCoordinate(point, axis) - position) <= 3; },
             [=](OverlayPainter& painter, bool isHovered) {
                 painter.drawLine(createPoint(axis, position, 0), end,
                                  applyAlpha(colors::kGuide, isHovered ? 255 : 170));
             },
             [=](const PointerState& /*press*/) { return beginGuideDrag(context, axis, index); }, getSplitCursor(axis),
             ToolTranslations::tr("Drag the guide; drop it on the ruler to remove it.")});
    }
    // The rulers have priority over all other handles.
    for (const Axis axis : kAxes) {
        handles.insert(
            handles.begin(),
            {axis == AxisX ? "left ruler" : "top ruler",
             createPoint(axis, kRulerWidth / 2, 4 * kRulerWidth),
             [=](QPointF point) { return getCoordinate(point, axis) < kRulerWidth; },
             {},
             [=, newIndex = guides.size()](const PointerState& /*press*/) {
                 return beginGuideDrag(context, axis, newIndex);
             },
             getSplitCursor(axis),
             ToolTranslations::tr("Drag a guide out of the ruler.")});
    }
}

void paintRulers(const ToolContext& context, OverlayPainter& painter) {
    constexpr int ticksPerLabel = 5;
    const float step = computeLabelStep(context.camera());
    for (const Axis axis : kAxes) {
        const double length = getViewLength(context, axis);
        painter.fillShape(QRectF{QPointF{}, createPoint(axis, length, kRulerWidth)}, getTheme().window);
        if (context.tab.activeNode() != DocumentNodeId::None) {
            const TransformedRect selectionRect = context.computeSelectionRect();
            const Box box = selectionRect.toScreen.mapBounds(selectionRect.rect);
            painter.fillShape(QRectF{createPoint(axis, toViewCoordinate(context, axis, box.low[axis]), 0),
                                     createPoint(axis, toViewCoordinate(context, axis, box.high[axis]), kRulerWidth)}
                                  .normalized(),
                              getTheme().selection);
        }
        forEachTick(context, axis, step / ticksPerLabel, [&](long tickIndex, double position) {
            const bool hasLabel = tickIndex % ticksPerLabel == 0;
            painter.drawLine(createPoint(axis, position, hasLabel ? 3 : kRulerWidth - 3),
                             createPoint(axis, position, kRulerWidth), getTheme().border);
            const QString labelText =
                hasLabel ? formatLabelNumber(static_cast<float>(tickIndex) / ticksPerLabel * step) : QString{};
            if (axis == AxisX) {
                painter.drawText({position + 4, 1}, labelText, getTheme().dimText);
            } else {
                painter.drawVerticalText({1, position - 4}, labelText, getTheme().dimText);
            }
        });
        painter.drawLine(createPoint(axis, 0, kRulerWidth), createPoint(axis, length, kRulerWidth), getTheme().divider);
    }
    painter.fillShape(QRectF{0, 0, kRulerWidth, kRulerWidth}, getTheme().window);
}

void paintGrid(const ToolContext& context, OverlayPainter& painter) {
    const QRectF screenRect{context.camera().toWidget({0, context.getScene().screenSize().y}),
                            context.camera().toWidget({context.getScene().screenSize().x, 0})};
    for (const Axis axis : kAxes) {
        forEachTick(context, axis, computeGridStep(context.camera()), [&](long tickIndex, double position) {
            if (tickIndex > 0 && position < getCoordinate(screenRect.bottomRight(), axis)) {
                painter.drawLine(
                    createPoint(axis, position, getCoordinate(screenRect.topLeft(), getOtherAxis(axis))),
                    createPoint(axis, position, getCoordinate(screenRect.bottomRight(), getOtherAxis(axis))),
                    QColor{160, 170, 190, tickIndex % 4 == 0 ? 90 : 36});
            }
        });
    }
}

} // namespace easel::editor
