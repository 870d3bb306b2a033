#include <QPolygonF>

#include "document/edit/anchoring.h"
#include "tools/snapping.h"

namespace easel::editor {
namespace {

/// If the selection is smaller than this many view points, the pivot and anchor handles are disabled inside it, so that
/// it can be dragged.
constexpr double kMinSizeForInnerHandles = 56;

/// The anchor that a drag moves on one axis.
enum class DraggedAnchor : std::uint8_t { Min, Max, Both };
using DraggedAnchors = std::array<DraggedAnchor, 2>;

std::function<bool(QPointF)> excludeSmallSelection(const ToolContext& context, std::function<bool(QPointF)> hitTest) {
    const Quad selectionQuad = context.toViewQuad(context.computeSelectionRect());
    if (std::min(QLineF{selectionQuad[0], selectionQuad[1]}.length(),
                 QLineF{selectionQuad[0], selectionQuad[3]}.length()) >= kMinSizeForInnerHandles) {
        return hitTest;
    }
    return [outline = QPolygonF{QList<QPointF>(selectionQuad.begin(), selectionQuad.end())},
            hitTest = std::move(hitTest)](QPointF point) {
        return hitTest(point) && !outline.containsPoint(point, Qt::OddEvenFill);
    };
}

/// Snaps `fraction` to the nearest of `snapTargets` if it is within the snap distance, and otherwise rounds it.
/// `viewLength` is the length of fraction 1 in view points.
float snapFraction(float fraction, std::span<const float> snapTargets, float viewLength, bool isSnapping) {
    const auto computeDistance = [&](float snapTarget) { return std::abs(snapTarget - fraction) * viewLength; };
    const float nearestTarget = std::ranges::min(snapTargets, {}, computeDistance);
    return isSnapping && computeDistance(nearestTarget) < kSnapDistance
               ? nearestTarget
               : roundForZoom(fraction, viewLength, 0.01F);
}

void paintPercentages(const ToolContext& context, OverlayPainter& painter) {
    const DocumentNodeId node = context.tab.activeNode();
    const RectTransform& rect = context.getRectTransform(node);
    const TransformedRect parentRect = context.computeParentRect(node);
    for (const Axis axis : kAxes) {
        const auto toViewPoint = [&](float mainCoordinate, float crossCoordinate) {
            return context.toView(parentRect, axis == AxisX ? Vec2{mainCoordinate, crossCoordinate}
                                                            : Vec2{crossCoordinate, mainCoordinate});
        };
        const std::array<float, 4> boundaries{0, rect.anchorMin[axis], rect.anchorMax[axis], 1};
        for (const float boundary : {boundaries[1], boundaries[2]}) {
            painter.drawDashedLine(toViewPoint(boundary, 0), toViewPoint(boundary, 1), applyAlpha(Qt::white, 200));
        }
        for (std::size_t segmentIndex = 0; segmentIndex < 3; ++segmentIndex) {
            if (const float segmentFraction = boundaries[segmentIndex + 1] - boundaries[segmentIndex];
                segmentFraction != 0) {
                painter.drawBadge(toViewPoint(boundaries[segmentIndex] + segmentFraction / 2, axis == AxisX ? 1 : 0),
                                  ToolTranslations::tr("%1%").arg(formatLabelNumber(100 * segmentFraction)),
                                  QColor{20, 22, 28, 230});
            }
        }
    }
}

class AnchorDrag {
public:
    AnchorDrag(const ToolContext& context, DraggedAnchors draggedAnchors, const PointerState& press)
        : context_(context), node_(context.tab.activeNode()), startTransform_(context.getRectTransform(node_)),
          parentRect_(context.computeParentRect(node_)), draggedAnchors_(draggedAnchors), press_(press) {
        const DocumentHierarchy& tree = context.tab.tree();
        for (const Axis axis : kAxes) {
            std::set<float> snapTargets{0, 0.5F, 1, startTransform_.anchorMin[axis], startTransform_.anchorMax[axis]};
            for (const DocumentNodeId sibling : tree.children(tree.parent(node_))) {
                snapTargets.insert({context.getRectTransform(sibling).anchorMin[axis],
                                    context.getRectTransform(sibling).anchorMax[axis]});
            }
            snapTargets_[axis] = {std::from_range, snapTargets};
        }
    }

    void operator()(const PointerState& pointer, DragOverlays& overlays) const {
        const std::optional<Vec2> pressPoint = context_.fromView(parentRect_.toScreen, press_.position);
        const std::optional<Vec2> pointerPoint = context_.fromView(parentRect_.toScreen, pointer.position);
        if (!pressPoint || !pointerPoint || !parentRect_.rect.hasArea()) {
            return;
        }
        // Ctrl at the start of the drag moves all anchors together. Pressed later, it disables snapping.
        const bool isSnapping =
            context_.options.snappingEnabled && (!pointer.isControlPressed() || press_.isControlPressed());
        RectTransform rect = startTransform_;
        for (const Axis axis : kAxes) {
            float& minAnchor = rect.anchorMin[axis];
            float& maxAnchor = rect.anchorMax[axis];
            const float size = parentRect_.rect.size()[axis];
            const float oldFraction = draggedAnchors_[axis] == DraggedAnchor::Max ? maxAnchor : minAnchor;
            const float newFraction =
                snapFraction(oldFraction + (*pointerPoint - *pressPoint)[axis] / size, snapTargets_[axis],
                             size * context_.computeViewScale(parentRect_.toScreen), isSnapping);
            if (press_.isControlPressed() || draggedAnchors_[axis] == DraggedAnchor::Both) {
                const float delta = clampUnordered(newFraction - oldFraction, -minAnchor, 1 - maxAnchor);
                minAnchor += delta;
                maxAnchor += delta;
            } else if (draggedAnchors_[axis] == DraggedAnchor::Min) {
                minAnchor = clampUnordered(newFraction, 0, maxAnchor);
            } else {
                maxAnchor = clampUnordered(newFraction, minAnchor, 1);
            }
        }
        if (!pointer.isShiftPressed()) {
            rect = withAnchors(startTransform_, parentRect_.rect.size(), rect.anchorMin, rect.anchorMax);
        }
        context_.applyEdit(ToolTranslations::tr("Move Anchors of %1").arg(context_.tab.getNodeName(node_)),
                           placeNode(context_.getPreview(), node_, startTransform_, rect));
        overlays.emplace_back([context = context_](OverlayPainter& painter) { paintPercentages(context, painter); });
    }

private:
    ToolContext context_;
    DocumentNodeId node_;
    RectTransform startTransform_;
    TransformedRect parentRect_;
    DraggedAnchors draggedAnchors_;
    PointerState press_;
    std::array<std::vector<float>, 2> snapTargets_;
};

DragHandler beginPivotDrag(const ToolContext& context, const PointerState& press) {
    const DocumentNodeId node = context.tab.activeNode();
    return {[=, startTransform = context.getRectTransform(node),
             nodeRect = context.computeNodeRect(node)](const PointerState& pointer, DragOverlays& overlays) {
        const std::optional<Vec2> pressPoint = context.fromView(nodeRect.toScreen, press.position);
        const std::optional<Vec2> pointerPoint = context.fromView(nodeRect.toScreen, pointer.position);
        if (!pressPoint || !pointerPoint || !nodeRect.rect.hasArea()) {
            return;
        }
        const Vec2 size = nodeRect.rect.size();
        Vec2 pivot = startTransform.pivot + (*pointerPoint - *pressPoint) / size;
        for (const Axis axis : kAxes) {
            pivot[axis] = snapFraction(
                pivot[axis], std::array{0.0F, 0.5F, 1.0F}, size[axis] * context.computeViewScale(nodeRect.toScreen),
                context.options.snappingEnabled && !pointer.isControlPressed());
        }
        context.applyEdit(ToolTranslations::tr("Move Pivot of %1").arg(context.tab.getNodeName(node)),
                          placeNode(context.getPreview(), node, startTransform,
                                    withPivot(startTransform, getParentSize(context.getPreview(), node), size, pivot)));
        addValueLabel(
            overlays, pointer,
            ToolTranslations::tr("%1%, %2%").arg(formatLabelNumber(100 * pivot.x), formatLabelNumber(100 * pivot.y)),
            colors::kAccent);
    }};
}

} // namespace

void addPivotHandle(const ToolContext& context, Handles& handles) {
    const DocumentNodeId node = context.tab.activeNode();
    if (context.tab.selection().size() != 1 || context.options.useSelectionCenter ||
        context.getUndrivenAxes<&RectTransform::pivot>(node) == 0) {
        return;
    }
    const QPointF position = context.toView(context.computeNodeRect(node).toScreen, Vec2{0});
    const auto paint = [position](OverlayPainter& painter, bool isHovered) {
        painter.drawCircle(position, 4, applyAlpha(Qt::white, 230), 3.5F);
        painter.drawCircle(position, 4, colors::kAccent, isHovered ? 3.5F : 1.8F);
    };
    handles.push_back({"pivot", position, excludeSmallSelection(context, createCircleHitTest(position, 5)), paint,
                       [context](const PointerState& press) { return beginPivotDrag(context, press); }, Qt::CrossCursor,
                       ToolTranslations::tr("Drag the pivot; the rectangle does not move.  Ctrl: no snapping."),
                       /*passesClicks=*/true});
}

void addAnchorHandles(const ToolContext& context, Handles& handles) {
    const DocumentNodeId node = context.tab.activeNode();
    if (context.tab.selection().size() != 1 || context.getUndrivenAxes<&RectTransform::anchorMin>(node) == 0) {
        return;
    }
    const TransformedRect parentRect = context.computeParentRect(node);
    const Box anchors{context.getRectTransform(node).anchorMin, context.getRectTransform(node).anchorMax};
    const auto addHandle = [&](const QString& name, QPointF position, double hitRadius, DraggedAnchors draggedAnchors,
                               decltype(Handle::paint) paint) {
        handles.push_back(
            {name, position, excludeSmallSelection(context, createCircleHitTest(position, hitRadius)), std::move(paint),
             [=](const PointerState& press) { return DragHandler{AnchorDrag{context, draggedAnchors, press}}; },
             Qt::PointingHandCursor,
             ToolTranslations::tr("Drag the anchor.  Shift: also move the corner.  Ctrl: move all anchors together."),
             /*passesClicks=*/true});
    };
    if (anchors.low == anchors.high) {
        addHandle("anchors", context.toView(parentRect, anchors.low), 5, {DraggedAnchor::Both, DraggedAnchor::Both},
                  {});
    }
    const QPointF origin = context.toView(parentRect.toScreen, Vec2{0});
    const QPointF right = normalizeVector(context.toView(parentRect.toScreen, Vec2{1, 0}) - origin);
    const QPointF up = normalizeVector(context.toView(parentRect.toScreen, Vec2{0, 1}) - origin);
    for (const Vec2 corner : Box{Vec2{0}, Vec2{1}}.getCorners()) {
        // An arrowhead that points at its corner of the anchor rect, as in Unity.
        const QPointF tip = context.toView(parentRect, anchors.normalizedToPoint(corner));
        const QPointF x = right * (2 * corner.x - 1);
        const QPointF y = up * (2 * corner.y - 1);
        const std::array arrow{tip, tip + x * 13 + y * 6, tip + x * 6 + y * 13};
        addHandle(QString{"anchor %1 %2"}.arg(corner.x).arg(corner.y), tip + (x + y) * 8, 6,
                  {corner.x == 0 ? DraggedAnchor::Min : DraggedAnchor::Max,
                   corner.y == 0 ? DraggedAnchor::Min : DraggedAnchor::Max},
                  [arrow](OverlayPainter& painter, bool isHovered) {
                      painter.fillShape(arrow, isHovered ? colors::kAccent : applyAlpha(Qt::black, 120));
                      painter.drawOutline(arrow, applyAlpha(Qt::white, 235));
                  });
    }
}

} // namespace easel::editor
