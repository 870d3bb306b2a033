#include "analysis/raycast_probe.h"

#include "analysis/text_format.h"
#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/graphic.h"
#include "runtime/input/input_event.h"

namespace easel {
namespace {

NodeId findDisabledAncestorCanvas(const Scene& scene, NodeId node) {
    while (!scene.contexts()[scene.tree().parent(node)].isDrawn) {
        node = scene.tree().parent(node);
    }
    return node;
}

RaycastCandidate evaluateCandidate(const Graphic& graphic, Vec2 point) {
    const Scene& scene = graphic.scene();
    const NodeId node = graphic.node();
    const CanvasContext& context = scene.contexts()[node];
    const auto [rejection, filter] = testRaycast(graphic, point);
    const auto formatName = [&](NodeId blockingNode) { return quoteNodeName(scene, blockingNode); };
    switch (rejection) {
    case RaycastRejection::None: return {node};
    case RaycastRejection::OffScreen: return {node, rejection, Core::tr("the point is off the screen")};
    case RaycastRejection::OtherDisplay:
        return {node, rejection, Core::tr("the canvas %1 is on another display or viewport", formatName(context.root)),
                context.root};
    case RaycastRejection::Disabled:
        return {node, rejection, Core::tr("its %1 is disabled", Core::translateTerm(graphic.type().name()))};
    case RaycastRejection::CanvasDisabled: {
        const NodeId canvas = findDisabledAncestorCanvas(scene, node);
        return {node, rejection, Core::tr("the Canvas on %1 is disabled", formatName(canvas)), canvas};
    }
    case RaycastRejection::NoRaycaster:
        return {node, rejection, Core::tr("its canvas %1 has no enabled GraphicRaycaster", formatName(context.canvas)),
                context.canvas};
    case RaycastRejection::NotRaycastTarget: return {node, rejection, Core::tr("it is not a raycast target")};
    case RaycastRejection::Culled:
        return {node, rejection, Core::tr("it is culled by the RectMask2D on %1", formatName(context.clipper)),
                context.clipper};
    case RaycastRejection::Outside: return {node, rejection, Core::tr("its raycast padding excludes the point")};
    case RaycastRejection::Reversed:
        return {node, rejection, Core::tr("it is back-facing, and the raycaster ignores reversed graphics")};
    default: break;
    }
    if (filter == &graphic) {
        return {node, rejection, Core::tr("the pixel's alpha is below its alpha hit test threshold")};
    }
    const bool isGroup = filter->type().isA(CanvasGroup::staticType());
    return {node, rejection,
            isGroup ? Core::tr("%1 does not block raycasts", describeComponent(*filter))
                    : Core::tr("%1 excludes the point", describeComponent(*filter)),
            filter->node()};
}

} // namespace

std::vector<RaycastCandidate> probeRaycast(const Scene& scene, Vec2 screenPoint) {
    std::vector<RaycastResult> hits;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        const Graphic* graphic = scene.isActive(node) ? scene.graphic(node) : nullptr;
        if (graphic != nullptr && (containsScreenPoint(scene, node, screenPoint) ||
                                   containsScreenPoint(scene, node, screenPoint, graphic->raycastPadding))) {
            hits.push_back({node, scene.find<Canvas>(scene.contexts()[node].sortingCanvas)->computeSortingKey()});
        }
    });
    sortHits(scene, hits);
    std::vector<RaycastCandidate> candidates(hits.size());
    std::ranges::transform(hits, candidates.begin(), [&](const RaycastResult& hit) {
        return evaluateCandidate(*scene.graphic(hit.node), screenPoint);
    });
    return candidates;
}

std::string_view getRejectionName(RaycastRejection rejection) {
    constexpr std::array<std::string_view, 11> names{
        "hit",    "off-screen", "other-display", "disabled", "canvas-disabled", "no-raycaster", "not-raycast-target",
        "culled", "padding",    "reversed",      "filtered"};
    return names[static_cast<std::size_t>(rejection)];
}

NodeId findPressReceiver(const Scene& scene, NodeId hitNode) {
    for (; hitNode != NodeId::None; hitNode = scene.tree().parent(hitNode)) {
        for (const auto& component : scene.components(hitNode)) {
            const EventHandler* handler = component->isLive() ? component->findEventHandler() : nullptr;
            if (handler != nullptr && (handler->handles(InputKind::Press) || handler->handles(InputKind::Drag))) {
                return hitNode;
            }
        }
    }
    return NodeId::None;
}

std::vector<const Graphic*> collectRaycastTargets(const Scene& scene) {
    std::vector<const Graphic*> targets;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        const Graphic* graphic = scene.graphic(node);
        const CanvasContext& context = scene.contexts()[node];
        if (graphic != nullptr && graphic->isLive() && graphic->raycastTarget && context.isDrawn &&
            scene.findLive<GraphicRaycaster>(context.canvas) != nullptr &&
            scene.contexts().getRootCanvas(node).view().display == scene.settings().display) {
            targets.push_back(graphic);
        }
    });
    return targets;
}

Box computeRaycastArea(const Graphic& graphic) {
    return graphic.scene().rect(graphic.node()).inset(graphic.raycastPadding);
}

} // namespace easel
