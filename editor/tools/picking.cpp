#include "tools/picking.h"

#include "runtime/graphics/raycast_filter.h"
#include "runtime/input/selectable.h"

namespace easel::editor {
namespace {

/// Returns the nearest node at or above `graphic` that has a Selectable, or `graphic` if there is none.
DocumentNodeId findEnclosingControl(const ToolContext& context, DocumentNodeId graphic) {
    for (DocumentNodeId node = graphic; node != DocumentNodeId::Top; node = context.tab.tree().parent(node)) {
        if (context.getScene().find<Selectable>(context.toSceneNode(node)) != nullptr) {
            return node;
        }
    }
    return graphic;
}

} // namespace

std::vector<DocumentNodeId> pickGraphics(const ToolContext& context, QPointF position) {
    std::vector<RaycastResult> hits;
    raycastAll(context.getScene(), context.camera().toScreen(position), hits,
               context.options.pickRaycastTargetsOnly ? RaycastMode::Game : RaycastMode::Editing);
    std::vector<DocumentNodeId> nodes;
    for (const RaycastResult& hit : hits) {
        if (const DocumentNodeId node = context.getPreview().toDocument(hit.node);
            node != DocumentNodeId::None && context.tab.isPickable(node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::vector<DocumentNodeId> collectPickCandidates(const ToolContext& context, QPointF position) {
    std::vector<DocumentNodeId> nodes;
    std::set<DocumentNodeId> visitedNodes;
    for (const DocumentNodeId graphic : pickGraphics(context, position)) {
        for (const DocumentNodeId node : {findEnclosingControl(context, graphic), graphic}) {
            if (visitedNodes.insert(node).second) {
                nodes.push_back(node);
            }
        }
    }
    return nodes;
}

DocumentNodeId findClickTarget(const ToolContext& context, const PointerState& pointer) {
    const std::vector<DocumentNodeId> graphics = pickGraphics(context, pointer.position);
    if (graphics.empty()) {
        return DocumentNodeId::None;
    }
    const DocumentNodeId control = findEnclosingControl(context, graphics.front());
    const DocumentNodeId activeNode = context.tab.activeNode();
    const bool isInsideControl =
        activeNode != DocumentNodeId::None && context.tab.tree().contains(control, activeNode) &&
        !(pointer.isShiftPressed() && context.tab.isSelected(control));
    return pointer.isControlPressed() || isInsideControl ? graphics.front() : control;
}

bool isOverSelection(const ToolContext& context, QPointF position) {
    const std::vector<DocumentNodeId> graphics = pickGraphics(context, position);
    const DocumentNodeId topmostGraphic = graphics.empty() ? DocumentNodeId::None : graphics.front();
    const DocumentHierarchy& tree = context.tab.tree();
    return std::ranges::any_of(context.tab.selection(), [&](DocumentNodeId node) {
        if (!containsScreenPoint(context.getScene(), context.toSceneNode(node), context.camera().toScreen(position)) ||
            !context.tab.isPickable(node) || (coversScreen(context, node) && topmostGraphic != node) ||
            (context.getUndrivenAxes<&RectTransform::anchoredPosition>(node) == 0 && coversScreen(context, node))) {
            return false;
        }
        return topmostGraphic == DocumentNodeId::None || tree.contains(node, topmostGraphic) ||
               tree.precedes(topmostGraphic, node);
    });
}

bool coversScreen(const ToolContext& context, DocumentNodeId node) {
    const TransformedRect nodeRect = context.computeNodeRect(node);
    const Box bounds = nodeRect.toScreen.mapBounds(nodeRect.rect);
    return bounds.contains(Vec2{1}) && bounds.contains(context.getScene().screenSize() - 1.0F);
}

} // namespace easel::editor
