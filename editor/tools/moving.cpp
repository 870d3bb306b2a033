#include "document/edit/placement.h"
#include "runtime/layout/layout_rebuilder.h"
#include "tools/snapping.h"

namespace easel::editor {
namespace {

struct MovedNode {
    DocumentNodeId node;
    RectTransform startTransform;
    ScreenMap parentToScreen;
};

/// Returns the selected roots whose position is not fully driven. If there are none, reports the active node's driver
/// to the user.
std::vector<MovedNode> collectMovableNodes(const ToolContext& context) {
    DocumentTab& tab = context.tab;
    std::vector<MovedNode> nodes;
    for (const DocumentNodeId node : tab.getPickableRoots()) {
        if (context.getUndrivenAxes<&RectTransform::anchoredPosition>(node) != 0) {
            nodes.push_back({node, context.getRectTransform(node), context.computeParentRect(node).toScreen});
        }
    }
    if (const DocumentNodeId node = tab.activeNode(); nodes.empty() && node != DocumentNodeId::None) {
        if (const auto drivenValue =
                context.getPreview().findDrivenValue(makePropertyRef<&RectTransform::anchoredPosition>(node))) {
            tab.reportError(ToolTranslations::tr("The position of %1 is driven by %2")
                                .arg(tab.getNodeName(node), tab.describeDriver(*drivenValue->driver)));
        }
    }
    return nodes;
}

QString describeMove(const ToolContext& context) {
    return ToolTranslations::tr("Move %1").arg(context.tab.getNodeName(context.tab.selection()));
}

Vec2 snapOffset(const Snapper& snapper, Vec2 offset, float zoom, PartMask axes, const PointerState& pointer,
                DragOverlays& overlays) {
    for (const Axis axis : kAxes) {
        const auto createEdge = [&](float fraction) {
            return Snapper::Edge{fraction,
                                 snapper.startBounds().normalizedToPoint(Vec2{fraction})[axis] + offset[axis]};
        };
        const std::optional<float> snapDelta =
            (axes & toPartMask(axis)) != 0
                ? snapper.findSnapOffset(axis, {createEdge(0), createEdge(0.5F), createEdge(1)}, pointer, overlays)
                : std::nullopt;
        offset[axis] = snapDelta ? offset[axis] + *snapDelta : roundForZoom(offset[axis], zoom);
    }
    return offset;
}

} // namespace

DragHandler beginMove(const ToolContext& context, const PointerState& press, QPointF direction) {
    if (const DocumentNodeId node = context.tab.activeNode();
        node != DocumentNodeId::None &&
        context.getScene().layout().findControllingGroup(context.toSceneNode(node)) != nullptr) {
        return beginReorder(context, press);
    }
    return {[=, nodes = collectMovableNodes(context),
             snapper = Snapper{context}](const PointerState& pointer, DragOverlays& overlays) {
        QPointF displacement = pointer.position - press.position;
        displacement = direction.isNull() ? displacement : direction * QPointF::dotProduct(displacement, direction);
        Command command;
        for (const auto& [node, startTransform, parentToScreen] : nodes) {
            const std::optional<Vec2> pressPoint = context.fromView(parentToScreen, press.position);
            const std::optional<Vec2> pointerPoint = context.fromView(parentToScreen, press.position + displacement);
            if (!pressPoint || !pointerPoint) {
                continue;
            }
            Vec2 offset = *pointerPoint - *pressPoint;
            PartMask axes = direction.isNull() ? kAllParts : 0;
            if (pointer.isShiftPressed() && direction.isNull()) {
                const Axis dominantAxis = std::abs(offset.x) > std::abs(offset.y) ? AxisX : AxisY;
                offset[getOtherAxis(dominantAxis)] = 0;
                axes = toPartMask(dominantAxis);
            }
            command.append(moveNode(
                context.getPreview(), node, startTransform,
                snapOffset(snapper, offset, context.computeViewScale(parentToScreen), axes, pointer, overlays)));
        }
        context.applyEdit(describeMove(context), std::move(command));
    }};
}

void nudgeSelection(const ToolContext& context, Vec2 offset) {
    Command command;
    for (const MovedNode& movedNode : collectMovableNodes(context)) {
        command.append(moveNode(context.getPreview(), movedNode.node, movedNode.startTransform, offset));
    }
    context.applyEdit(describeMove(context), std::move(command));
}

} // namespace easel::editor
