#include <glm/common.hpp>

#include "document/edit/placement.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "tools/snapping.h"

namespace easel::editor {
namespace {

constexpr double kGripHitRadius = 6;

/// Identifies a resize handle. On each axis, -1 is the minimum edge, 1 is the maximum edge and 0 is neither.
using Grip = glm::ivec2;

Vec2 toRectFraction(Grip grip) { return (Vec2{grip} + 1.0F) / 2.0F; }

/// Returns the property from which a layout group takes the size of `node` on `axis`: a grid's cell size or a
/// LayoutElement's preferred size. Returns `std::nullopt` if neither controls the size.
std::optional<PropertyRef> findPreferredSizeProperty(const ToolContext& context, DocumentNodeId node, Axis axis) {
    const Document& document = context.tab.document();
    LayoutRebuilder& layout = context.tab.getPreview().scene().layout();
    const NodeId sceneNode = context.toSceneNode(node);
    const LayoutGroup* group = layout.findControllingGroup(sceneNode);
    if (group != nullptr && group->type().isA(GridLayoutGroup::staticType())) {
        return findEnabledProperty(document, document.tree().parent(node), group->type(), "cellSize");
    }
    if (group == nullptr || !group->readsRequests(axis) ||
        std::abs(layout.getSizeRequest(sceneNode, axis).preferred - layout.size(sceneNode)[axis]) > 0.01F) {
        return std::nullopt;
    }
    return findEnabledProperty(
        document, node, LayoutElement::staticType(), axis == AxisX ? "preferredWidth" : "preferredHeight");
}

class ResizeDrag {
public:
    ResizeDrag(const ToolContext& context, Grip grip, const PointerState& press)
        : context_(context), grip_(grip), pressPosition_(press.position),
          selectionRect_(context.computeSelectionRect()), snapper_(context) {
        for (const DocumentNodeId node : context.tab.getPickableRoots()) {
            nodes_.push_back(
                {node,
                 context.getRectTransform(node),
                 context.computeNodeRect(node),
                 {findPreferredSizeProperty(context, node, AxisX), findPreferredSizeProperty(context, node, AxisY)}});
        }
        if (isSingleSelection() && context.options.blueprintMode) {
            nodes_.front().startTransform.localRotation = kNoRotation;
            nodes_.front().startTransform.localScale = Vec3{1};
        }
    }

    void operator()(const PointerState& pointer, DragOverlays& overlays) const {
        const std::optional<Vec2> startPoint = context_.fromView(selectionRect_.toScreen, pressPosition_);
        const std::optional<Vec2> endPoint = context_.fromView(selectionRect_.toScreen, pointer.position);
        if (!startPoint || !endPoint) {
            return;
        }
        // `fixedFraction` is the normalized point that does not move. The size change depends on the dragged edge's
        // distance from it.
        const Vec2 gripFraction = toRectFraction(grip_);
        const Vec2 pivot = isSingleSelection() ? nodes_.front().startTransform.pivot : Vec2{0.5F};
        const Vec2 fixedFraction = pointer.isAltPressed() ? pivot : 1.0F - gripFraction;
        const Vec2 size = selectionRect_.rect.size();
        Vec2 sizeDelta{0};
        for (const Axis axis : kAxes) {
            if (grip_[axis] != 0 && gripFraction[axis] != fixedFraction[axis]) {
                sizeDelta[axis] = snapOffset(axis, (*endPoint - *startPoint)[axis], pointer, overlays) /
                                  (gripFraction[axis] - fixedFraction[axis]);
            }
        }
        if (pointer.isShiftPressed() && selectionRect_.rect.hasArea()) {
            const Vec2 ratio = sizeDelta / size;
            sizeDelta = size * (std::abs(ratio.x) > std::abs(ratio.y) ? ratio.x : ratio.y);
        }
        // Clamp so that the size does not become negative.
        sizeDelta = glm::max(sizeDelta, glm::min(-size, Vec2{0}));
        context_.applyEdit(ToolTranslations::tr("Resize %1").arg(context_.tab.getNodeName(context_.tab.selection())),
                           createSelectionCommand(-sizeDelta * fixedFraction, sizeDelta * (1.0F - fixedFraction)));
    }

private:
    struct ResizedNode {
        DocumentNodeId node;
        RectTransform startTransform;
        TransformedRect nodeRect;
        std::array<std::optional<PropertyRef>, 2> preferredSizeProperties;
    };

    Command createNodeCommand(const ResizedNode& resizedNode, Vec2 minCornerOffset, Vec2 maxCornerOffset) const {
        Command command = resizeNode(
            context_.getPreview(), resizedNode.node, resizedNode.startTransform, minCornerOffset, maxCornerOffset);
        const Vec2 size = glm::round(resizedNode.nodeRect.rect.size() + maxCornerOffset - minCornerOffset);
        for (const Axis axis : kAxes) {
            if (resizedNode.preferredSizeProperties[axis] && grip_[axis] != 0) {
                command.setValue(*resizedNode.preferredSizeProperties[axis],
                                 resizedNode.preferredSizeProperties[axis]->property->kind == ValueKind::Vector2
                                     ? Value{size}
                                     : Value{size[axis]});
            }
        }
        return command;
    }

    bool isSingleSelection() const { return context_.tab.selection().size() == 1; }

    float snapOffset(Axis axis, float offset, const PointerState& pointer, DragOverlays& overlays) const {
        const float scale = nodes_.front().startTransform.localScale[axis];
        if (scale > 0 && !pointer.isShiftPressed()) {
            const float fraction = toRectFraction(grip_)[axis];
            const float position = snapper_.startBounds().normalizedToPoint(Vec2{fraction})[axis] + offset * scale;
            if (const std::optional<float> snapDelta =
                    snapper_.findSnapOffset(axis, {{fraction, position}}, pointer, overlays)) {
                return offset + *snapDelta / scale;
            }
        }
        return roundForZoom(offset, context_.computeViewScale(selectionRect_.toScreen));
    }

    Command createSelectionCommand(Vec2 minCornerOffset, Vec2 maxCornerOffset) const {
        if (isSingleSelection()) {
            return createNodeCommand(nodes_.front(), minCornerOffset, maxCornerOffset);
        }
        // Each node's corners keep their normalized positions within the selection's bounding box.
        Command command;
        for (const ResizedNode& resizedNode : nodes_) {
            const auto computeCornerOffset = [&](Vec2 corner) {
                const Vec2 screenPoint = resizedNode.nodeRect.toScreen.mapPoint(corner);
                const Vec2 fraction =
                    (screenPoint - selectionRect_.rect.low) / glm::max(selectionRect_.rect.size(), 1e-3F);
                return resizedNode.nodeRect.toScreen
                           .unprojectPoint(screenPoint + glm::mix(minCornerOffset, maxCornerOffset, fraction))
                           .value_or(corner) -
                       corner;
            };
            command.append(createNodeCommand(resizedNode, computeCornerOffset(resizedNode.nodeRect.rect.low),
                                             computeCornerOffset(resizedNode.nodeRect.rect.high)));
        }
        return command;
    }

    ToolContext context_;
    Grip grip_;
    QPointF pressPosition_;
    TransformedRect selectionRect_;
    Snapper snapper_;
    std::vector<ResizedNode> nodes_;
};

void addResizeHandles(const ToolContext& context, std::initializer_list<Grip> grips, Handles& handles) {
    PartMask resizableAxes = 0;
    for (const DocumentNodeId node : context.tab.selection()) {
        resizableAxes |= context.getUndrivenAxes<&RectTransform::sizeDelta>(node);
        for (const Axis axis : kAxes) {
            resizableAxes |= findPreferredSizeProperty(context, node, axis) ? toPartMask(axis) : 0;
        }
    }
    const TransformedRect selectionRect = context.computeSelectionRect();
    const auto toViewPoint = [&](Grip grip) { return context.toView(selectionRect, toRectFraction(grip)); };
    const QPointF center = toViewPoint({0, 0});
    for (const Grip grip : grips) {
        if ((grip.x != 0 && (resizableAxes & toPartMask(AxisX)) == 0) ||
            (grip.y != 0 && (resizableAxes & toPartMask(AxisY)) == 0)) {
            continue;
        }
        const QPointF position = toViewPoint(grip);
        const double distanceToCenter = QLineF{position, center}.length();
        const Grip edgeDirection{grip.x == 0 ? 1 : 0, grip.y == 0 ? 1 : 0};
        // The long edges of a thin node would cover its interior, so only their midpoint handles resize.
        const Grip hitExtent = distanceToCenter < kGripHitRadius ? Grip{0} : edgeDirection;
        const auto hitTest =
            [=, startPoint = toViewPoint(grip - hitExtent), endPoint = toViewPoint(grip + hitExtent)](QPointF point) {
                const double distance = computeDistanceToSegment(point, startPoint, endPoint);
                // The hit area shrinks on a small node, so that its interior can still be dragged.
                return distance <= kGripHitRadius &&
                       2 * distance <= std::min(QLineF{point, center}.length(), distanceToCenter + 2);
            };
        const bool isVisible =
            edgeDirection == Grip{0} || QLineF{position, toViewPoint(grip + edgeDirection)}.length() >= 16;
        const auto paint = [=](OverlayPainter& painter, bool isHovered) {
            if (isVisible) {
                const QRectF square{QPointF{position.toPoint()} - QPointF{4, 4}, QSizeF{8, 8}};
                painter.fillShape(square, colors::kAccent, 1.5F);
                painter.fillShape(square.adjusted(1, 1, -1, -1), isHovered ? colors::kAccent : Qt::white, 1);
            }
        };
        handles.push_back(
            {QString{"resize %1 %2"}.arg(grip.x).arg(grip.y), position, hitTest, paint,
             [=](const PointerState& press) { return DragHandler{ResizeDrag{context, grip, press}}; },
             getResizeCursor(normalizeVector(toViewPoint({grip.x, 0}) - center) +
                             normalizeVector(toViewPoint({0, grip.y}) - center)),
             ToolTranslations::tr(
                 "Drag to resize.  Shift: keep proportions.  Alt: about the pivot.  Ctrl: no snapping.")});
    }
}

} // namespace

void addCornerHandles(const ToolContext& context, Handles& handles) {
    addResizeHandles(context, {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}, handles);
}

void addEdgeHandles(const ToolContext& context, Handles& handles) {
    addResizeHandles(context, {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, handles);
}

} // namespace easel::editor
