#include "runtime/graphics/graphic.h"
#include "tools/handle.h"
#include "tools/picking.h"

namespace easel::editor {
namespace {

/// In a document with at most this many nodes, the selection is updated during the marquee drag.
constexpr std::size_t kMaxLiveSelectionNodes = 5000;

/// Appends to `enclosedNodes` the outermost descendants of `parent` that are entirely inside `box`, in screen pixels.
void collectEnclosedNodes(const ToolContext& context, NodeId parent, const Box& box,
                          std::vector<DocumentNodeId>& enclosedNodes) {
    const SceneBinding& preview = context.getPreview();
    const Scene& scene = preview.scene();
    for (const NodeId sceneNode : scene.tree().children(parent)) {
        const DocumentNodeId node = preview.toDocument(sceneNode);
        if (node == DocumentNodeId::None || !scene.isActive(sceneNode) || context.tab.isHidden(node) ||
            context.tab.isLocked(node)) {
            continue;
        }
        const Box bounds = scene.localToScreen(sceneNode).mapBounds(scene.rect(sceneNode));
        const Graphic* graphic = scene.graphic(sceneNode);
        if (!box.contains(bounds.low) || !box.contains(bounds.high) || coversScreen(context, node) ||
            scene.rectTransform(sceneNode).isPlainTransform) {
            collectEnclosedNodes(context, sceneNode, box, enclosedNodes);
        } else if (graphic == nullptr || !graphic->canvasRenderer().culled) {
            enclosedNodes.push_back(node);
        }
    }
}

} // namespace

DragHandler beginMarquee(const ToolContext& context, const PointerState& press) {
    const std::vector<DocumentNodeId> previousSelection = context.tab.selection();
    const auto box = std::make_shared<Box>();
    const auto updateSelection = [=] {
        std::vector<DocumentNodeId> nodes = press.isShiftPressed() ? previousSelection : std::vector<DocumentNodeId>{};
        collectEnclosedNodes(context, NodeId::Top, *box, nodes);
        context.tab.setSelection(std::move(nodes));
    };
    const auto onMove = [=](const PointerState& pointer, DragOverlays& overlays) {
        *box = Box::empty();
        box->encapsulate(context.camera().toScreen(press.position));
        box->encapsulate(context.camera().toScreen(pointer.position));
        if (context.tab.tree().size() <= kMaxLiveSelectionNodes) {
            updateSelection();
        }
        overlays.emplace_back([quad = context.toViewQuad({ScreenMap{}, *box})](OverlayPainter& painter) {
            painter.fillShape(quad, applyAlpha(colors::kAccent, 36));
            painter.drawOutline(quad, colors::kAccent);
        });
    };
    return {onMove, updateSelection, [=] { context.tab.setSelection(previousSelection); }};
}

} // namespace easel::editor
