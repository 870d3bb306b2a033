#include "runtime/scene/scene.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/canvas/graphic_registry.h"
#include "runtime/graphics/prefetch.h"
#include "runtime/input/event_system.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/text_graphic.h"
#include "runtime/text/text_system.h"

namespace easel {

Scene::Scene(Vec2 screenSize)
    : screenSize_(screenSize), layout_(std::make_unique<LayoutRebuilder>(*this)),
      transforms_(std::make_unique<Transforms>(*this)), subtreeIndex_(std::make_unique<SubtreeIndex>(*this)),
      contexts_(std::make_unique<CanvasContexts>(*this)), graphicRegistry_(std::make_unique<GraphicRegistry>()),
      updateRegistry_(std::make_unique<CanvasUpdateRegistry>(*this)),
      clipperRegistry_(std::make_unique<ClipperRegistry>(*this)), compositor_(std::make_unique<Compositor>(*this)),
      drivers_(std::make_unique<Drivers>(*this)) {
    initNode(NodeId::Top, {}, {}, true);
    add<Canvas>(NodeId::Top);
    add<GraphicRaycaster>(NodeId::Top);
}

Scene::~Scene() = default;

void Scene::notifyComponents(NodeId node, void (UIBehaviour::*callback)()) {
    // A callback may add a component, which invalidates iterators.
    for (std::size_t index = 0; index < components_[node].size(); ++index) { // NOLINT(modernize-loop-convert)
        if (Component* component = components_[node][index].get(); component->live_) {
            (component->*callback)();
        }
    }
}

void Scene::notifyResize(NodeId node) {
    const ComponentSummary& summary = componentSummaries_[node];
    if (summary.hasResizeHandler) {
        notifyComponents(node, &UIBehaviour::onRectTransformDimensionsChange);
    } else if (summary.graphic != nullptr && summary.graphic->isLive()) {
        summary.graphic->onRectTransformDimensionsChange();
    }
}

void Scene::markDirty(NodeId node, Dirty flags) {
    if (hasAny(flags, Dirty::Context)) {
        contexts_->refresh(node, CanvasContexts::Cause::Component);
    }
    if (hasAny(flags, Dirty::Layout)) {
        layout_->markLayoutForRebuild(node);
    } else if (hasAny(flags, Dirty::Measure)) {
        layout_->invalidate(node);
    } else if (hasAny(flags, Dirty::Control)) {
        drivers_->notifyWatchers(node, NodeChange::Moved);
    }
    for (const Axis axis : kAxes) {
        if (hasAny(flags, axis == AxisX ? Dirty::LayoutSizeX : Dirty::LayoutSizeY)) {
            layout_->onLayoutSizeChanged(node, axis);
        }
    }
    if (hasAny(flags, Dirty::Transform)) {
        transforms_->markMoved(node);
    }
    if (hasAny(flags, Dirty::Batches)) {
        compositor_->markDirty((*contexts_)[node].canvas);
    }
}

void Scene::setScreenSize(Vec2 size) {
    if (size != screenSize_) {
        const EventScope eventScope = reportEvent(EventKind::SetScreen, NodeId::Top);
        screenSize_ = size;
        // Root canvases watch `NodeId::Top`, so this requeues them.
        drivers_->notifyWatchers(NodeId::Top, NodeChange::Modified);
    }
}

void Scene::setSettings(SceneSettings settings) {
    const EventScope eventScope = reportEvent(EventKind::SetScreen, NodeId::Top);
    if (std::exchange(settings_, std::move(settings)).layoutGroupsReportMaxSize !=
        settings_.layoutGroupsReportMaxSize) {
        tree_.visitSubtree(NodeId::Top, [this](NodeId node) { markDirty(node, Dirty::Measure); });
    }
    drivers_->notifyWatchers(NodeId::Top, NodeChange::Modified);
}

void Scene::setTextResources(std::shared_ptr<const TextResources> resources) {
    if (resources == textResources_) {
        return;
    }
    textResources_ = std::move(resources);
    if (textSystem_) {
        textSystem_->releaseSheets();
        tree_.visitSubtree(NodeId::Top, [this](NodeId node) {
            if (auto* text = find<TextGraphic>(node)) {
                text->onResourcesChanged();
            }
        });
    }
}

void Scene::startTicking(Component& component) {
    if (!std::exchange(component.ticking_, true)) {
        tickingComponents_.push_back(&component);
    }
}

void Scene::advance(float seconds) {
    if (!destroyedRoots_.empty()) {
        freeDestroyedNodes();
    }
    if (!(seconds > 0) || tickingComponents_.empty()) {
        return;
    }
    updateLayout();
    for (Component* component : std::exchange(tickingComponents_, {})) {
        component->ticking_ = false;
        if (component->live_ && component->tick(seconds)) {
            startTicking(*component);
        }
    }
}

void Scene::setViewScale(float scale) {
    if (std::exchange(viewScale_, scale) != scale) {
        if (textSystem_) {
            textSystem_->atlas().resetMaxGlyphSize();
        }
        notifyScreenTransformChanged(NodeId::Top);
    }
}

void Scene::notifyScreenTransformChanged(NodeId root) {
    tree_.visitSubtree(root, [this](NodeId node) {
        __builtin_prefetch(getLookaheadGraphic(*this, node));
        if (Graphic* nodeGraphic = graphic(node)) {
            nodeGraphic->onScreenMappingChanged();
        }
    });
}

bool Scene::needsUpdate() const { return !updateRegistry_->isIdle() || !compositor_->isIdle(); }

void Scene::updateLayout() { updateRegistry_->performLayout(); }

void Scene::update() {
    if (needsUpdate()) {
        updateRegistry_->performUpdate();
    }
}

Box Scene::rect(NodeId node) const { return layout_->rect(node); }
Vec2 Scene::localPosition(NodeId node) const { return layout_->position(node); }
ScreenMap Scene::localToScreen(NodeId node) const { return transforms_->localToScreen(node); }
const DrawList& Scene::drawList() const { return compositor_->drawList(); }

EventSystem& Scene::events() {
    if (!events_) {
        events_ = std::make_unique<EventSystem>(*this);
    }
    return *events_;
}

TextSystem& Scene::textSystem() {
    if (!textSystem_) {
        textSystem_ = std::make_unique<TextSystem>();
    }
    return *textSystem_;
}

} // namespace easel
