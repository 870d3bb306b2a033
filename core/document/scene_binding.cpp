#include "document/scene_binding.h"

#include <cassert>
#include <ranges>

#include "base/translation.h"
#include "document/emulation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/graphics/graphic.h"

namespace easel {
namespace {

int findLowestDisplay(const Scene& scene) {
    std::optional<int> minDisplay;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (const auto* canvas = scene.findLive<Canvas>(node);
            canvas != nullptr && node != NodeId::Top && canvas->isRoot()) {
            minDisplay = std::min(canvas->getDisplayIndex(), minDisplay.value_or(canvas->getDisplayIndex()));
        }
    });
    return minDisplay.value_or(0);
}

} // namespace

SceneBinding::SceneBinding(Document& document, Vec2 screenSize) : document_(&document), scene_(screenSize) {
    scene_.reserve(document.tree().size());
    onStorageChanged();
    sceneNodes_.append(NodeId::Top);
    documentNodes_.append(DocumentNodeId::Top);
    createSubtree(DocumentNodeId::Top);
    document.addListener(*this);

    SceneSettings settings = document.settings;
    settings.fitWorldCanvasesToScreen = true;
    scene_.setSettings(settings);
    settings.display = findLowestDisplay(scene_);
    scene_.setSettings(std::move(settings));
}

SceneBinding::~SceneBinding() { document_->removeListener(*this); }

void SceneBinding::rebind(Document& document) {
    assert(document_->isCurrentSnapshotOf(document));
    std::exchange(document_, &document)->removeListener(*this);
    document.addListener(*this);
}

void SceneBinding::setScreen(const ScreenParameters& screen) {
    SceneSettings settings = scene_.settings();
    settings.dpi = screen.dpi;
    settings.safeAreaInsets = screen.insets;
    if (settings != scene_.settings()) {
        scene_.setSettings(std::move(settings));
    }
    scene_.setScreenSize(screen.size);
}

void SceneBinding::createSubtree(DocumentNodeId root) {
    const DocumentHierarchy& tree = document_->tree();
    while (sceneNodes_.size() < tree.size()) {
        sceneNodes_.append(NodeId::None);
    }
    std::vector<DocumentNodeId> nodes;
    const auto collectNode = [&](DocumentNodeId node) {
        if (node != DocumentNodeId::Top && document_->containsUi(node)) {
            nodes.push_back(node);
        }
    };
    collectNode(root);
    tree.visitSubtree(root, [&](DocumentNodeId parent) { std::ranges::for_each(tree.children(parent), collectNode); });

    // A reference can target a later node, so assign all handles before creating any node.
    for (const auto [node, sceneNode] : std::views::zip(nodes, scene_.tree().peekNextHandles(nodes.size()))) {
        while (documentNodes_.size() <= toNodeIndex(sceneNode)) {
            documentNodes_.append(DocumentNodeId::None);
        }
        sceneNodes_[node] = sceneNode;
        documentNodes_[sceneNode] = node;
    }
    for (const DocumentNodeId node : nodes) {
        scene_.createNode(sceneNodes_[tree.parent(node)], document_->node(node).gameObject, document_->node(node).rect);
        for (std::size_t componentIndex = 0; componentIndex < document_->node(node).components.size();
             ++componentIndex) {
            addSceneComponent(node, componentIndex);
        }
        updateEmulation(node, document_->node(node));
    }
}

void SceneBinding::onStorageChanged() {
    scene_.setTextResources(document_->storage ? document_->storage->assets().getTextResources() : nullptr);
}

bool SceneBinding::isEmulated(const Component& component) const {
    const auto entry = emulatedComponents_.find(component.node());
    return entry != emulatedComponents_.end() && std::ranges::contains(entry->second, &component);
}

std::size_t SceneBinding::findSceneIndex(NodeId sceneNode, const DocumentNode& state, std::size_t index) const {
    auto sceneIndex = static_cast<std::size_t>(
        std::ranges::count_if(std::span{state.components}.first(index), [](const DocumentComponent& component) {
            return static_cast<bool>(component.values);
        }));
    if (!emulatedComponents_.empty()) {
        const auto components = scene_.components(sceneNode);
        for (std::size_t candidate = 0; candidate <= sceneIndex && candidate < components.size(); ++candidate) {
            sceneIndex += isEmulated(*components[static_cast<std::ptrdiff_t>(candidate)]) ? 1 : 0;
        }
    }
    return sceneIndex;
}

void SceneBinding::removeEmulation(NodeId sceneNode) {
    if (const auto entry = emulatedComponents_.extract(sceneNode)) {
        for (Component* component : entry.mapped()) {
            scene_.removeComponent(*component);
        }
    }
}

void SceneBinding::updateEmulation(DocumentNodeId node, const DocumentNode& state) {
    const NodeId sceneNode = toScene(node);
    removeEmulation(sceneNode);
    if (sceneNode == NodeId::None || !needsEmulation(state)) {
        return;
    }
    for (NodeEmulation::Entry& entry : emulateNode(state).entries) {
        const std::size_t index = findSceneIndex(sceneNode, state, entry.scriptIndex);
        Component& component = scene_.addComponent(sceneNode, std::move(entry.component), index);
        emulatedComponents_[sceneNode].push_back(&component);
    }
}

void SceneBinding::setOverride(const PropertyRef& target, const Value& value) {
    overriddenProperties_.emplace(target.node, target.property);
    scene_.set(getPropertyHandle(target),
               std::holds_alternative<NodeId>(value) ? Value{toScene(getReferencedNode(value))} : value);
}

void SceneBinding::clearOverrides() {
    for (const auto& [node, property] : std::exchange(overriddenProperties_, {})) {
        for (Slot slot = kGameObjectSlot; slot < document_->node(node).getEndSlot(); ++slot) {
            if (std::ranges::contains(document_->node(node).getProperties(slot), property)) {
                onValueChanged(PropertyRef::fromObject({node, slot}, *property));
            }
        }
    }
    if (!previewNodes_.empty()) {
        std::ranges::for_each(std::exchange(previewNodes_, {}), std::bind_front(&Scene::destroyNode, &scene_));
        scene_.advance(0);
    }
}

void SceneBinding::onComponentAdded(DocumentNodeId node, std::size_t index) {
    removeEmulation(toScene(node));
    addSceneComponent(node, index);
    updateEmulation(node, document_->node(node));
}

void SceneBinding::addSceneComponent(DocumentNodeId node, std::size_t index) {
    std::unique_ptr<Component> copy = document_->node(node).components[index].values.copyComponent();
    if (!copy || toScene(node) == NodeId::None) {
        return;
    }
    for (const Property* property : copy->type().properties()) {
        if (property->kind == ValueKind::Node) {
            property->write(*copy, toScene(getReferencedNode(property->read(*copy))));
        }
    }
    scene_.addComponent(sceneNodes_[node], std::move(copy),
                        findSceneIndex(sceneNodes_[node], document_->node(node), index));
}

void SceneBinding::onComponentRemoving(DocumentNodeId node, std::size_t index) {
    if (document_->node(node).components[index].values && toScene(node) != NodeId::None) {
        scene_.removeComponent(
            *scene_.components(sceneNodes_[node])[findSceneIndex(sceneNodes_[node], document_->node(node), index)]);
    }
    if (needsEmulation(document_->node(node))) {
        DocumentNode remainingState = document_->node(node);
        remainingState.components.erase(remainingState.components.begin() + static_cast<std::ptrdiff_t>(index));
        updateEmulation(node, remainingState);
    }
}

PropertyHandle SceneBinding::getPropertyHandle(const PropertyRef& target) {
    assert(toScene(target.node) != NodeId::None);
    PropertyHandle handle{sceneNodes_[target.node], nullptr, target.property};
    if (target.componentIndex != PropertyRef::kNoComponent) {
        const std::size_t index =
            findSceneIndex(handle.node, document_->node(target.node), static_cast<std::size_t>(target.componentIndex));
        handle.component = scene_.components(handle.node)[index].get();
    }
    return handle;
}

std::optional<DrivenValue> SceneBinding::findDrivenValue(const PropertyRef& target) const {
    // A `PropertyHandle` has a mutable component pointer, but `getDrivenValue` only reads through it.
    return scene_.getDrivenValue(const_cast<SceneBinding&>(*this).getPropertyHandle(target));
}

void SceneBinding::onValueChanged(const PropertyRef& target) {
    if (toScene(target.node) == NodeId::None) {
        return;
    }
    Value value = document_->getValue(target);
    if (std::holds_alternative<NodeId>(value)) {
        const DocumentNodeId node = getReferencedNode(value);
        value = toScene(node);
    }
    scene_.set(getPropertyHandle(target), value);
    if (isAsset(target.property->kind) || target.property == &getMemberProperty<&Component::enabled>()) {
        updateEmulation(target.node, document_->node(target.node));
    }
}

void SceneBinding::onMoved(DocumentNodeId node) {
    if (toScene(node) == NodeId::None) {
        return;
    }
    const DocumentHierarchy& tree = document_->tree();
    const NodeId sceneNode = sceneNodes_[node];
    const NodeId parent = sceneNodes_[tree.parent(node)];
    const auto precedingSiblings = tree.children(tree.parent(node)).first(tree.siblingIndex(node));
    const auto previousSibling =
        std::find_if(precedingSiblings.rbegin(), precedingSiblings.rend(),
                     [this](DocumentNodeId sibling) { return document_->containsUi(sibling); });
    std::size_t index = 0;
    if (previousSibling != precedingSiblings.rend()) {
        // Insert directly after `previousSibling`, whose index decreases by one if the node currently precedes it.
        const Hierarchy& sceneTree = scene_.tree();
        index = sceneTree.siblingIndex(sceneNodes_[*previousSibling]);
        index += sceneTree.parent(sceneNode) == parent && sceneTree.siblingIndex(sceneNode) < index ? 0 : 1;
    }
    scene_.setParent(sceneNode, parent, index);
}

void SceneBinding::onInserted(DocumentNodeId node) {
    if (toScene(node) == NodeId::None) {
        createSubtree(node);
    }
    onMoved(node);
}

void SceneBinding::onRemoving(DocumentNodeId node) {
    if (toScene(node) != NodeId::None) {
        scene_.removeNode(sceneNodes_[node]);
    }
}

std::string describeVertexLimit(std::string_view name) {
    return Core::tr("The shadows and outlines of '%1' exceed the limit of 65,000 vertices for a mesh", name);
}

ScopedActivation::ScopedActivation(SceneBinding& binding) : scene_(binding.scene()) {
    binding.document().tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (!binding.document().node(node).gameObject.active && binding.toScene(node) != NodeId::None) {
            nodes_.push_back(binding.toScene(node));
        }
    });
    setActive(true);
}

ScopedActivation::~ScopedActivation() { setActive(false); }

void ScopedActivation::setActive(bool active) {
    for (const NodeId node : nodes_) {
        scene_.set<&Node::active>(node, active);
    }
    scene_.update();
}

} // namespace easel
