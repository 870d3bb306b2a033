// Manages a Scene's nodes and components, and their active and live flags.
#include <stdexcept>

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"

namespace easel {

void Scene::reserve(std::size_t nodeCount) {
    tree_.reserve(nodeCount);
    rectTransforms_.reserve(nodeCount);
    componentSummaries_.reserve(nodeCount);
    components_.reserve(nodeCount);
    nodes_.reserve(nodeCount);
    layout_->reserve(nodeCount);
    transforms_->reserve(nodeCount);
    subtreeIndex_->reserve(nodeCount);
    contexts_->reserve(nodeCount);
}

NodeId Scene::createNode(NodeId parent, Node nodeSettings, const RectTransform& rect) {
    const NodeId node = tree_.add(parent);
    const bool active = nodeSettings.active && isActive(parent);
    initNode(node, std::move(nodeSettings), rect, active);
    markParentChildrenDirty(node);
    return node;
}

void Scene::initNode(NodeId node, Node&& nodeSettings, const RectTransform& rect, bool active) {
    nodes_.insertOrAssign(node, std::move(nodeSettings));
    rectTransforms_.insertOrAssign(node, rect);
    componentSummaries_.insertOrAssign(node, {.active = active});
    components_.insertOrAssign(node, {});
    layout_->initNode(node);
    transforms_->initNode(node);
    subtreeIndex_->initNode(node);
    clipperRegistry_->initNode(node);
    contexts_->initNode(node);
}

Component& Scene::addComponent(NodeId node, std::unique_ptr<Component> component, std::size_t index) {
    // Three pointers fill malloc's minimum allocation (24 bytes), so reserving three costs no more than one.
    constexpr std::size_t initialComponentCapacity = 3;
    auto& components = components_[node];
    components.reserve(initialComponentCapacity);
    const auto insertPosition = components.begin() + static_cast<std::ptrdiff_t>(std::min(index, components.size()));
    Component& addedComponent = **components.insert(insertPosition, std::move(component));
    addedComponent.scene_ = this;
    addedComponent.node_ = node;
    addedComponent.attached_ = true;
    onComponentsChanged(node);
    updateLiveState(addedComponent);
    return addedComponent;
}

void Scene::removeComponent(Component& component) {
    component.enabled = false;
    updateLiveState(component);
    component.attached_ = false;
    auto& components = components_[component.node_];
    const auto it = std::ranges::find(components, &component, &std::unique_ptr<Component>::get);
    removedComponents_.push_back(std::move(*it));
    components.erase(it);
    onComponentsChanged(component.node_);
    drivers_->notifyWatchers(component.node_, NodeChange::Modified);
}

void Scene::onComponentsChanged(NodeId node) {
    Graphic* firstGraphic = nullptr;
    ObjectType::TypeMask typeMask = 0;
    bool hasResizeHandler = false;
    for (const auto& component : components(node)) {
        const ObjectType& type = component->type();
        typeMask |= type.typeMask();
        if (firstGraphic == nullptr && type.isA(Graphic::staticType())) {
            firstGraphic = static_cast<Graphic*>(component.get());
        } else {
            hasResizeHandler = hasResizeHandler || type.handlesResize();
        }
    }
    constexpr ObjectType::TypeMask allTypeBits = (ObjectType::TypeMask{1} << ObjectType::kTypeMaskBitCount) - 1;
    const Graphic* previousGraphic = graphic(node);
    const ObjectType::TypeMask previousTypeMask = this->getTypeMask(node);
    componentSummaries_[node] = {firstGraphic, typeMask & allTypeBits, isActive(node), hasResizeHandler};
    // Disabled components matter too: a Canvas, or a LayoutElement with `ignoreLayout`, has an effect while disabled.
    markComponentsDirty(node, typeMask | previousTypeMask);
    if (previousGraphic != nullptr && previousGraphic != firstGraphic) {
        markDirty(node, Dirty::Transform | Dirty::Batches);
        if (firstGraphic != nullptr) {
            firstGraphic->setAllDirty();
        }
    }
}

void Scene::markComponentsDirty(NodeId node, ObjectType::TypeMask typeMask) {
    if (contexts_->dependsOnTypes(typeMask)) {
        contexts_->refresh(node, CanvasContexts::Cause::Component);
    }
    layout_->invalidate(node);
}

void Scene::setParent(NodeId node, NodeId parent, std::size_t index) {
    if (!tree_.canMove(node, parent)) {
        throw std::invalid_argument("cannot move a node into its own subtree or deeper than 1,000 levels");
    }
    const EventScope eventScope = reportEvent(EventKind::SetParent, node, parent);
    if (tree_.parent(node) == parent && !tree_.isDetached(node)) {
        tree_.move(node, parent, index);
        markParentChildrenDirty(node);
    } else {
        reparent(node, [&] { tree_.move(node, parent, index); });
    }
}

void Scene::removeNode(NodeId node) {
    // The subtree is deactivated first, so that its components are not notified of the placeholder parent that `detach`
    // sets.
    const bool wasActive = std::exchange(nodes_[node].active, false);
    updateActiveState(node);
    reparent(node, [&] { tree_.detach(node); });
    nodes_[node].active = wasActive;
}

void Scene::reparent(NodeId node, const std::function<void()>& changeParent) {
    tree_.visitSubtree(node, [this](NodeId descendant) {
        notifyComponents(descendant, &UIBehaviour::onBeforeTransformParentChanged);
    });
    markParentChildrenDirty(node);
    changeParent();
    markParentChildrenDirty(node);
    transforms_->markRotatedOrScaled(node);
    contexts_->refresh(node, CanvasContexts::Cause::Reparenting);
    tree_.visitSubtree(node, [this](NodeId descendant) {
        markDirty(descendant, Dirty::Measure | Dirty::Transform);
        notifyComponents(descendant, &UIBehaviour::onTransformParentChanged);
    });
    updateActiveState(node);
}

bool Scene::shouldBeActive(NodeId node) const {
    return nodes_[node].active && isActive(tree_.parent(node)) && !tree_.isDetached(node);
}

void Scene::markParentChildrenDirty(NodeId node) {
    const NodeId parent = tree_.parent(node);
    layout_->onChildrenChanged(parent);
    subtreeIndex_->onChildrenChanged(parent);
    compositor_->markDirty((*contexts_)[parent].canvas);
}

Component* Scene::searchComponents(NodeId node, const ObjectType& type, bool liveOnly) const {
    for (const auto& component : components_[node]) {
        if ((component->live_ || !liveOnly) && component->type().isA(type)) {
            return component.get();
        }
    }
    return nullptr;
}

bool Scene::precedes(const Component& a, const Component& b) const {
    if (a.node_ != b.node_) {
        return tree_.precedes(a.node_, b.node_);
    }
    const auto firstMatch = std::ranges::find_if(components_[a.node_], [&](const auto& candidate) {
        return candidate.get() == &a || candidate.get() == &b;
    });
    return firstMatch->get() != &b;
}

void Scene::updateActiveState(NodeId root) {
    if (isActive(root) == shouldBeActive(root)) {
        return;
    }
    // All flags are updated before any callback runs, so that no callback observes a partially updated subtree.
    std::vector<Component*> changedComponents;
    propagateActiveState(root, changedComponents);
    markParentChildrenDirty(root);
    contexts_->refresh(root, CanvasContexts::Cause::Activation);
    for (Component* component : changedComponents) {
        notifyEnabledChanged(*component);
    }
}

void Scene::propagateActiveState(NodeId node, std::vector<Component*>& changedComponents) {
    ComponentSummary& summary = componentSummaries_[node];
    const bool active = shouldBeActive(node);
    if (summary.active == active) {
        return;
    }
    summary.active = active;
    markDirty(node, Dirty::Measure | Dirty::Transform);
    for (const auto& component : components(node)) {
        if (component->enabled) {
            component->live_ = active;
            changedComponents.push_back(component.get());
        }
    }
    for (const NodeId child : tree_.children(node)) {
        propagateActiveState(child, changedComponents);
    }
}

void Scene::updateLiveState(Component& component) {
    // `attached_` is checked because a driver that releases its override may re-enable a removed component.
    const bool live = component.enabled && component.attached_ && isActive(component.node_);
    if (component.live_ != live) {
        component.live_ = live;
        markComponentsDirty(component.node_, getTypeMask(component.node_));
        notifyEnabledChanged(component);
    }
}

void Scene::notifyEnabledChanged(Component& component) {
    if (component.live_) {
        component.onEnable();
    } else {
        component.onDisable();
    }
}

} // namespace easel
