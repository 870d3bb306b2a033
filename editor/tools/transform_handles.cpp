#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <QtMath>
#include <glm/common.hpp>

#include "document/edit/placement.h"
#include "tools/handle.h"

namespace easel::editor {
namespace {

constexpr double kAxisLength = 72;
constexpr float kRingRadius = 56;
constexpr float kAngleStep = 15;

/// The origin and axis directions of the move, rotate and scale handles, in view coordinates.
struct GizmoAxes {
    QPointF origin;
    std::array<QPointF, 2> direction;
};

GizmoAxes computeGizmoAxes(const ToolContext& context, bool useGlobalAxes) {
    const ScreenMap localToScreen = context.computeNodeRect(context.tab.activeNode()).toScreen;
    const QPointF pivot = context.toView(localToScreen, Vec2{0});
    GizmoAxes axes{
        context.options.useSelectionCenter ? context.toView(context.computeSelectionRect(), Vec2{0.5F}) : pivot,
        {QPointF{1, 0}, QPointF{0, -1}}};
    for (const Axis axis : kAxes) {
        const QPointF axisDirection =
            normalizeVector(context.toView(localToScreen, Vec2{axis == AxisX, axis == AxisY} * 100.0F) - pivot);
        axes.direction[axis] = useGlobalAxes || axisDirection.isNull() ? axes.direction[axis] : axisDirection;
    }
    return axes;
}

QColor getAxisColor(Axis axis, bool isHovered) {
    return (axis == AxisX ? colors::kAxisX : colors::kAxisY).lighter(isHovered ? 135 : 100);
}

/// The state of a selected node at the start of a drag. `pivotOffset` is the vector from the rotation center to the
/// node's pivot, in its parent's space.
struct TransformedNode {
    DocumentNodeId node;
    RectTransform startTransform;
    ScreenMap parentToScreen;
    Vec2 pivotOffset;
};

std::vector<TransformedNode> collectTransformedNodes(const ToolContext& context, QPointF origin) {
    std::vector<TransformedNode> nodes;
    for (const DocumentNodeId node : context.tab.getPickableRoots()) {
        const ScreenMap parentToScreen = context.computeParentRect(node).toScreen;
        const Vec2 pivot = context.getScene().localPosition(context.toSceneNode(node));
        nodes.push_back({node, context.getRectTransform(node), parentToScreen,
                         context.options.useSelectionCenter
                             ? pivot - context.fromView(parentToScreen, origin).value_or(pivot)
                             : Vec2{0}});
    }
    return nodes;
}

DragHandler beginRotate(const ToolContext& context, const PointerState& press) {
    const QPointF origin = computeGizmoAxes(context, true).origin;
    return {[=, nodes = collectTransformedNodes(context, origin)](const PointerState& pointer, DragOverlays& overlays) {
        Command command;
        float degrees = 0;
        for (const TransformedNode& transformedNode : nodes) {
            const auto computeAngle = [&](QPointF point) {
                const Vec2 ray = context.fromView(transformedNode.parentToScreen, point).value_or(Vec2{0}) -
                                 context.fromView(transformedNode.parentToScreen, origin).value_or(Vec2{0});
                return qRadiansToDegrees(std::atan2(ray.y, ray.x));
            };
            const float step = pointer.isShiftPressed() ? kAngleStep : 1;
            degrees = std::round(std::remainder(computeAngle(pointer.position) - computeAngle(press.position), 360.0F) /
                                 step) *
                      step;
            const Vec4 rotation = rotationFromEuler({0, 0, degrees});
            RectTransform rect = transformedNode.startTransform;
            rect.localRotation = combineRotations(rotation, rect.localRotation);
            rect.anchoredPosition += Affine::compose(Vec3{0}, rotation, Vec3{1}).mapPoint(transformedNode.pivotOffset) -
                                     transformedNode.pivotOffset;
            command.append(placeNode(context.getPreview(), transformedNode.node, transformedNode.startTransform, rect));
        }
        context.applyEdit(ToolTranslations::tr("Rotate %1").arg(context.tab.getNodeName(context.tab.selection())),
                          std::move(command));
        overlays.emplace_back([=](OverlayPainter& painter) {
            painter.drawDashedLine(origin, pointer.position, Qt::white);
        });
        addValueLabel(overlays, pointer, ToolTranslations::tr("%1°").arg(formatLabelNumber(degrees)), colors::kAccent);
    }};
}

/// `weights` is 1 on each scaled axis. Dragging `kAxisLength` along `direction` doubles the scale on those axes.
DragHandler beginScale(const ToolContext& context, const PointerState& press, QPointF direction, Vec2 weights) {
    return {[=, nodes = collectTransformedNodes(context, computeGizmoAxes(context, false).origin)](
                const PointerState& pointer, DragOverlays& overlays) {
        const double step = pointer.isControlPressed() ? 0.1 : 0.01;
        const auto scaleDelta = static_cast<float>(
            std::round(QPointF::dotProduct(pointer.position - press.position, direction) / kAxisLength / step) * step);
        const Vec2 factor = 1.0F + scaleDelta * (pointer.isShiftPressed() ? Vec2{1} : weights);
        Command command;
        for (const TransformedNode& transformedNode : nodes) {
            RectTransform rect = transformedNode.startTransform;
            rect.localScale *= Vec3{factor, 1};
            const Affine rotation = Affine::compose(Vec3{0}, rect.localRotation, Vec3{1});
            rect.anchoredPosition +=
                rotation.mapPoint(
                    rotation.inverse().value_or(Affine{}).mapPoint(transformedNode.pivotOffset) * factor) -
                transformedNode.pivotOffset;
            command.append(placeNode(context.getPreview(), transformedNode.node, transformedNode.startTransform, rect));
        }
        context.applyEdit(ToolTranslations::tr("Scale %1").arg(context.tab.getNodeName(context.tab.selection())),
                          std::move(command));
        addValueLabel(overlays, pointer, ToolTranslations::tr("%1%").arg(formatLabelNumber(100 + 100 * scaleDelta)),
                      colors::kAccent);
    }};
}

const QCursor& getRotateCursor() {
    // The cursor is leaked, because a `QCursor` must not be destroyed after the application object.
    static const QCursor* const cursor = [] {
        QPixmap pixmap{24, 24};
        pixmap.fill(Qt::transparent);
        QPainterPath arrow;
        arrow.arcMoveTo(5, 5, 14, 14, 20);
        arrow.arcTo(5, 5, 14, 14, 20, 280);
        arrow.addPolygon(QPolygonF{{{19.5, 4.5}, {18.6, 9.6}, {13.6, 8.6}}});
        QPainter painter{&pixmap};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(arrow, QPen{Qt::white, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.strokePath(arrow, QPen{Qt::black, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.end();
        return new QCursor{pixmap};
    }();
    return *cursor;
}

Handle createRotationHandle(const ToolContext& context, const QString& name, QPointF position,
                            decltype(Handle::hitTest) hitTest, decltype(Handle::paint) paint) {
    return {name,
            position,
            std::move(hitTest),
            std::move(paint),
            [context](const PointerState& press) { return beginRotate(context, press); },
            getRotateCursor(),
            ToolTranslations::tr("Drag to rotate.  Shift: steps of 15°.")};
}

Quad createSquare(QPointF center, const GizmoAxes& axes, double halfSize) {
    const QPointF x = axes.direction[AxisX] * halfSize;
    const QPointF y = axes.direction[AxisY] * halfSize;
    return {center - x - y, center - x + y, center + x + y, center + x - y};
}

} // namespace

void addCornerRotationHandles(const ToolContext& context, Handles& handles) {
    if (context.getUndrivenAxes<&RectTransform::localScale>(context.tab.activeNode()) == 0 ||
        context.getUndrivenAxes<&RectTransform::anchoredPosition>(context.tab.activeNode()) == 0) {
        return;
    }
    const Quad selectionQuad = context.toViewQuad(context.computeSelectionRect());
    for (std::size_t corner = 0; corner < selectionQuad.size(); ++corner) {
        const QPointF outwardDirection = normalizeVector(selectionQuad[corner] - selectionQuad[(corner + 1) % 4]) +
                                         normalizeVector(selectionQuad[corner] - selectionQuad[(corner + 3) % 4]);
        const QPointF position = selectionQuad[corner] + outwardDirection * 10;
        handles.push_back(createRotationHandle(
            context, QString{"rotate %1"}.arg(corner), position, createCircleHitTest(position, 10), {}));
    }
}

void addRotateHandle(const ToolContext& context, Handles& handles, GizmoLayout layout) {
    const QPointF origin = computeGizmoAxes(context, true).origin;
    const float radius = layout == GizmoLayout::Combined ? 2 * kRingRadius : kRingRadius;
    handles.push_back(createRotationHandle(
        context, "rotate", origin + QPointF{radius, 0},
        [=](QPointF point) { return std::abs(QLineF{point, origin}.length() - radius) <= 7; },
        [=](OverlayPainter& painter, bool isHovered) {
            painter.drawCircle(origin, radius, applyAlpha(Qt::white, 170), 4);
            painter.drawCircle(origin, radius, colors::kAccent, isHovered ? 4 : 2.4F);
            painter.fillCircle(origin, 2.5F, Qt::white);
        }));
}

void addMoveHandles(const ToolContext& context, Handles& handles) {
    const GizmoAxes axes = computeGizmoAxes(context, context.options.useGlobalAxes);
    const auto addHandle =
        [&](const QString& name, QPointF position, QPointF direction, const auto& hitTest, const auto& paint) {
            handles.push_back({name, position, hitTest, paint,
                               [=](const PointerState& press) { return beginMove(context, press, direction); },
                               Qt::SizeAllCursor, ToolTranslations::tr("Drag to move.")});
        };
    const QPointF planeHandleCenter = axes.origin + (axes.direction[AxisX] + axes.direction[AxisY]) * 17;
    addHandle("move", planeHandleCenter, {}, createCircleHitTest(planeHandleCenter, 10),
              [square = createSquare(planeHandleCenter, axes, 7)](OverlayPainter& painter, bool isHovered) {
                  painter.fillShape(square, applyAlpha(colors::kAccent, isHovered ? 220 : 130));
                  painter.drawOutline(square, Qt::white);
              });
    for (const Axis axis : kAxes) {
        const QPointF axisDirection = axes.direction[axis];
        const QPointF arrowHalfWidth = QPointF{-axisDirection.y(), axisDirection.x()} * 6;
        const QPointF arrowBase = axes.origin + axisDirection * (kAxisLength + 8);
        const QPointF arrowTip = arrowBase + axisDirection * 15;
        addHandle(
            axis == AxisX ? "move x" : "move y", arrowBase, axisDirection,
            [=](QPointF point) { return computeDistanceToSegment(point, axes.origin, arrowTip) <= 6; },
            [=](OverlayPainter& painter, bool isHovered) {
                painter.drawLine(axes.origin, arrowBase, getAxisColor(axis, isHovered), 2);
                painter.fillShape(std::array{arrowTip, arrowBase + arrowHalfWidth, arrowBase - arrowHalfWidth},
                                  getAxisColor(axis, isHovered));
            });
    }
}

void addScaleHandles(const ToolContext& context, Handles& handles, GizmoLayout layout) {
    const GizmoAxes axes = computeGizmoAxes(context, false);
    const bool isScaleTool = layout == GizmoLayout::Single;
    const auto addHandle = [&](const QString& name, QPointF position, QPointF direction, Vec2 weights, auto getColor) {
        const auto paint = [=](OverlayPainter& painter, bool isHovered) {
            if (isScaleTool) {
                painter.drawLine(axes.origin, position, getColor(isHovered), 2);
            }
            painter.fillShape(createSquare(position, axes, 5.5), getColor(isHovered));
            painter.drawOutline(createSquare(position, axes, 5.5), applyAlpha(Qt::black, 90));
        };
        handles.push_back({name, position, createCircleHitTest(position, 9), paint,
                           [=](const PointerState& press) { return beginScale(context, press, direction, weights); },
                           getResizeCursor(direction),
                           ToolTranslations::tr("Drag to scale.  Shift: both axes.  Ctrl: steps of 10%.")});
    };
    addHandle("scale", axes.origin, {1, 0}, Vec2{1},
              [](bool isHovered) { return isHovered ? colors::kAccent : QColor{Qt::white}; });
    for (const Axis axis : kAxes) {
        addHandle(axis == AxisX ? "scale x" : "scale y",
                  axes.origin + axes.direction[axis] * (isScaleTool ? kAxisLength : kRingRadius), axes.direction[axis],
                  Vec2{axis == AxisX, axis == AxisY}, [axis](bool isHovered) { return getAxisColor(axis, isHovered); });
    }
}

} // namespace easel::editor
