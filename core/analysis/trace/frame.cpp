#include "analysis/trace/frame.h"

#include <algorithm>
#include <format>

#include "analysis/text_format.h"
#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"

namespace easel {

double TracedFrame::getTotalDuration() const {
    return std::ranges::fold_left(phases, 0.0, [](double sum, const Timing& timing) { return sum + timing.duration; });
}

std::vector<std::size_t> TracedFrame::getCauseChain(std::size_t eventIndex) const {
    std::vector<std::size_t> chain;
    for (; eventIndex != TracedEvent::kNoCause; eventIndex = events[eventIndex].causeIndex) {
        chain.push_back(eventIndex);
    }
    std::ranges::reverse(chain);
    return chain;
}

std::vector<std::vector<std::size_t>> TracedFrame::groupEventsByCause() const {
    std::vector<std::vector<std::size_t>> lists(events.size() + 1);
    for (std::size_t index = 0; index < events.size(); ++index) {
        lists[std::min(events[index].causeIndex, events.size())].push_back(index);
    }
    return lists;
}

DirtyNodeLists collectDirtyNodes(const Scene& scene) {
    DirtyNodeLists dirtyNodes;
    if (scene.updateRegistry().nextPhase() <= Phase::Layout) {
        dirtyNodes[RebuildFlag::Layout] = scene.updateRegistry().getQueuedLayoutRoots();
    }
    for (const CanvasElement* element : scene.updateRegistry().graphicQueue()) {
        const auto* graphic = dynamic_cast<const Graphic*>(element);
        if (graphic != nullptr && graphic->hasDirtyVertices()) {
            dirtyNodes[RebuildFlag::Vertices].push_back(graphic->node());
        }
        if (graphic != nullptr && graphic->hasDirtyMaterial()) {
            dirtyNodes[RebuildFlag::Material].push_back(graphic->node());
        }
    }
    for (const Canvas* canvas : scene.compositor().dirtyCanvases()) {
        dirtyNodes[RebuildFlag::Rebatch].push_back(canvas->node());
    }
    return dirtyNodes;
}

std::optional<RebuildFlag> getRebuildFlag(EventKind kind) {
    using enum EventKind;
    switch (kind) {
    case SetLayoutDirty:
    case QueueLayoutRoot:
    case RebuildLayout: return RebuildFlag::Layout;
    case SetVerticesDirty:
    case UpdateGeometry: return RebuildFlag::Vertices;
    case SetMaterialDirty:
    case UpdateMaterial: return RebuildFlag::Material;
    case SetBatchesDirty:
    case Rebatch: return RebuildFlag::Rebatch;
    default: return std::nullopt;
    }
}

std::string_view getRebuildFlagName(RebuildFlag flag) {
    constexpr std::array<std::string_view, kRebuildFlags.size()> names{"layout", "vertices", "material", "rebatch"};
    return names[static_cast<std::size_t>(flag)];
}

std::string_view getPhaseName(Phase phase) {
    constexpr std::array<std::string_view, kPhaseCount> names{
        "PreLayout", "Layout", "PostLayout", "Cull", "PreRender", "LatePreRender", "Batching"};
    return names[static_cast<std::size_t>(phase)];
}

std::string_view getEventKindName(EventKind kind) {
    using enum EventKind;
    switch (kind) {
    case SetProperty: return "set";
    case SetParent: return "setParent";
    case SetScreen: return "setScreen";
    case OnEnable: return "onEnable";
    case OnDisable: return "onDisable";
    case OnRectTransformDimensionsChange: return "onRectTransformDimensionsChange";
    case OnBeforeTransformParentChanged: return "onBeforeTransformParentChanged";
    case OnTransformParentChanged: return "onTransformParentChanged";
    case OnCanvasHierarchyChanged: return "onCanvasHierarchyChanged";
    case OnDidApplyAnimationProperties: return "onDidApplyAnimationProperties";
    case OnCullingChanged: return "onCullingChanged";
    case CacheCanvas: return "cacheCanvas";
    case RegisterGraphic: return "register";
    case UnregisterGraphic: return "unregister";
    case SetTint: return "setTint";
    case SetAllDirty: return "setAllDirty";
    case SetLayoutDirty: return "setLayoutDirty";
    case SetVerticesDirty: return "setVerticesDirty";
    case SetMaterialDirty: return "setMaterialDirty";
    case SetBatchesDirty: return "setBatchesDirty";
    case QueueLayoutRoot: return "queueLayoutRoot";
    case RebuildLayout: return "rebuildLayout";
    case UpdateDriven: return "updateDriven";
    case UpdateGeometry: return "updateGeometry";
    case UpdateMaterial: return "updateMaterial";
    case Rebatch: return "rebatch";
    case RerasterizeText: return "resharpen";
    case Measure: return "measure";
    case Place: return "place";
    case PlaceChildren: return "placeChildren";
    }
    return {};
}

std::string formatEventDetail(const Scene& scene, const TracedEvent& event) {
    const auto formatName = [&](NodeId node) {
        return node == NodeId::None ? Core::tr("none") : getNodeName(scene, node);
    };
    const bool hasRelatedNode = event.relatedNode != NodeId::None && event.relatedNode != event.node;
    using enum EventKind;
    switch (event.kind) {
    case SetProperty: return std::format("{}.{}", event.type->name(), event.property->name);
    case UpdateDriven: return std::string{event.type->name()};
    case SetParent:
    case CacheCanvas: return Core::tr("%1 to %2", formatName(event.previousNode), formatName(event.relatedNode));
    case RegisterGraphic: return Core::tr("with %1", formatName(event.relatedNode));
    case UnregisterGraphic: return Core::tr("from %1", formatName(event.relatedNode));
    case QueueLayoutRoot:
    case SetBatchesDirty: return hasRelatedNode ? Core::tr("for %1", formatName(event.relatedNode)) : "";
    default: return {};
    }
}

} // namespace easel
