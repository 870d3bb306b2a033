#pragma once

#include <functional>
#include <ranges>

#include "runtime/base/hierarchy.h"
#include "runtime/base/screen_map.h"
#include "runtime/scene/drivers.h"
#include "runtime/scene/events.h"
#include "runtime/scene/node.h"
#include "runtime/scene/settings.h"

namespace easel {

class BaseRaycaster;
class CanvasContexts;
class CanvasUpdateRegistry;
class ClipperRegistry;
class Compositor;
class EventSystem;
class Graphic;
class GraphicRegistry;
class LayoutRebuilder;
class SubtreeIndex;
class TextResources;
class TextSystem;
class Transforms;
struct DrawList;

/// A node tree and all state derived from it. Edits set dirty flags, and `update` recomputes only the dirty state.
/// Scenes share only assets, so each scene may run on its own thread.
class Scene {
public:
    explicit Scene(Vec2 screenSize = {1920, 1080});
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // Structure

    NodeId createNode(NodeId parent, Node nodeSettings = {}, const RectTransform& rect = {});
    void setParent(NodeId node, NodeId parent, std::size_t index = Hierarchy::kLastIndex);
    /// Deactivates the subtree of `node` and detaches it from the tree. Its handles stay valid, and `setParent`
    /// reattaches it.
    void removeNode(NodeId node);
    /// Removes the subtree of `node` permanently. The next `advance` frees its components and releases its handles for
    /// reuse.
    void destroyNode(NodeId node);
    Component& addComponent(NodeId node, std::unique_ptr<Component> component,
                            std::size_t index = Hierarchy::kLastIndex);
    /// Disables and detaches `component` permanently. It is freed together with its node, so pointers to it stay valid
    /// until then.
    void removeComponent(Component& component);
    /// Copies the subtree of `original` under `parent`, using authored values. References within the subtree are
    /// remapped to the copy.
    NodeId duplicate(NodeId original, NodeId parent);
    void reserve(std::size_t nodeCount);

    template <class T>
    T& add(NodeId node, T component = {}) {
        return static_cast<T&>(addComponent(node, std::make_unique<T>(std::move(component))));
    }

    const Hierarchy& tree() const { return tree_; }
    const Node& node(NodeId node) const { return nodes_[node]; }
    const RectTransform& rectTransform(NodeId node) const { return rectTransforms_[node]; }
    /// Returns true if `node` and all its ancestors are active.
    bool isActive(NodeId node) const { return componentSummaries_[node].active; }
    std::span<const std::unique_ptr<Component>> components(NodeId node) { return components_[node]; }
    /// Returns a random-access range of `const Component*`.
    auto components(NodeId node) const {
        return components_[node] |
               std::views::transform([](const auto& component) -> const Component* { return component.get(); });
    }
    /// Returns the first Graphic of `node`, even if it is not live, or `nullptr`. As in Unity, additional Graphics on a
    /// node are ignored.
    Graphic* graphic(NodeId node) { return componentSummaries_[node].graphic; }
    const Graphic* graphic(NodeId node) const { return componentSummaries_[node].graphic; }
    /// Returns true if `a` precedes `b` in hierarchy order, or in component order if they are on the same node.
    bool precedes(const Component& a, const Component& b) const;

    /// Returns the first component of `node` that is of `type` or a derived type. Returns `nullptr` if there is none or
    /// `node` is `NodeId::None`.
    template <class Self>
    ConstLike<Self, Component>* find(this Self& self, NodeId node, const ObjectType& type, bool liveOnly = false) {
        return node != NodeId::None && type.mayMatchMask(self.componentSummaries_[node].typeMask)
                   ? self.searchComponents(node, type, liveOnly)
                   : nullptr;
    }

    /// Returns the mask of the types and base types of the components of `node`.
    ObjectType::TypeMask getTypeMask(NodeId node) const { return componentSummaries_[node].typeMask; }

    template <class T, class Self>
    ConstLike<Self, T>* find(this Self& self, NodeId node) {
        return static_cast<ConstLike<Self, T>*>(self.find(node, T::staticType()));
    }
    template <class T, class Self>
    ConstLike<Self, T>* findLive(this Self& self, NodeId node) {
        return static_cast<ConstLike<Self, T>*>(self.find(node, T::staticType(), true));
    }

    // Properties

    void set(const PropertyHandle& handle, const Value& value);

    /// Sets `Member` of the Node or the RectTransform of `node` to `value`.
    template <auto Member>
    void set(NodeId node, const MemberType<Member>& value) {
        set({node, nullptr, &getMemberProperty<Member>()}, detail::toValue(value));
    }

    /// Returns the effective value of `handle`, including any override by a Driver.
    Value get(const PropertyHandle& handle) const;
    /// Returns the value last passed to `set` for `handle`, ignoring overrides.
    Value getAuthoredValue(const PropertyHandle& handle) const;
    /// Returns the value that a layout group, a fitter or a Driver computes for `handle`, or `std::nullopt` if none
    /// controls it.
    std::optional<DrivenValue> getDrivenValue(const PropertyHandle& handle) const;

    // Frame update

    Vec2 screenSize() const { return screenSize_; }
    void setScreenSize(Vec2 size);
    /// Returns the number of device pixels per screen pixel in a zoomed view. It affects text rasterization but not
    /// layout.
    float viewScale() const { return viewScale_; }
    void setViewScale(float scale);

    const SceneSettings& settings() const { return settings_; }
    void setSettings(SceneSettings settings);
    /// The fallback fonts, sprites and styles of texts. May be null.
    const TextResources* textResources() const { return textResources_.get(); }
    void setTextResources(std::shared_ptr<const TextResources> resources);

    /// Advances fades, scrolling and caret blinking by `seconds`. The scene never reads a system clock.
    void advance(float seconds);
    /// Returns true if `advance` has pending work: ticking components or destroyed nodes.
    bool isAnimating() const { return !tickingComponents_.empty() || !destroyedRoots_.empty(); }

    bool needsUpdate() const;
    /// Recomputes all dirty layout, clipping, meshes and batches. Does nothing if nothing is dirty.
    void update();
    /// Runs only the layout phases of `update`. Afterwards, `rect` and `localPosition` are up to date.
    void updateLayout();

    // Results

    /// Returns the rectangle of `node` in its local space, whose origin is the pivot.
    Box rect(NodeId node) const;
    /// Returns the position of the pivot of `node` in its parent's space.
    Vec2 localPosition(NodeId node) const;
    ScreenMap localToScreen(NodeId node) const;
    std::array<Vec2, 4> getScreenCorners(NodeId node) const { return localToScreen(node).mapCorners(rect(node)); }
    const DrawList& drawList() const;

    // Interface for components

    void markDirty(NodeId node, Dirty flags);
    void startTicking(Component& component);
    /// Invokes `callback` on each live component of `node`.
    void notifyComponents(NodeId node, void (UIBehaviour::*callback)());
    /// Invokes `onRectTransformDimensionsChange` on the live components of `node`.
    void notifyResize(NodeId node);
    /// Notifies the Graphics in the subtree of `root` that their local-to-screen transform has changed.
    void notifyScreenTransformChanged(NodeId root);
    void setObserver(SceneObserver* observer) { observer_ = observer; }
    bool hasObserver() const { return observer_ != nullptr; }
    SceneObserver* observer() const { return observer_; }
    EventScope reportEvent(EventKind kind, NodeId node, NodeId relatedNode = NodeId::None,
                           const Component* component = nullptr, const Property* property = nullptr) const {
        return observer_ != nullptr ? EventScope{*observer_, {kind, node, relatedNode, component, property}}
                                    : EventScope{};
    }

    LayoutRebuilder& layout() { return *layout_; }
    const LayoutRebuilder& layout() const { return *layout_; }
    Transforms& transforms() { return *transforms_; }
    const Transforms& transforms() const { return *transforms_; }
    SubtreeIndex& subtreeIndex() { return *subtreeIndex_; }
    const SubtreeIndex& subtreeIndex() const { return *subtreeIndex_; }
    CanvasContexts& contexts() { return *contexts_; }
    const CanvasContexts& contexts() const { return *contexts_; }
    GraphicRegistry& graphicRegistry() { return *graphicRegistry_; }
    const GraphicRegistry& graphicRegistry() const { return *graphicRegistry_; }
    CanvasUpdateRegistry& updateRegistry() { return *updateRegistry_; }
    const CanvasUpdateRegistry& updateRegistry() const { return *updateRegistry_; }
    ClipperRegistry& clipperRegistry() { return *clipperRegistry_; }
    const ClipperRegistry& clipperRegistry() const { return *clipperRegistry_; }
    Compositor& compositor() { return *compositor_; }
    const Compositor& compositor() const { return *compositor_; }
    Drivers& drivers() { return *drivers_; }
    const Drivers& drivers() const { return *drivers_; }
    TextSystem& textSystem();
    bool hasTextSystem() const { return textSystem_ != nullptr; }
    /// Returns the EventSystem, to which the host passes pointer and keyboard input.
    EventSystem& events();
    std::vector<const BaseRaycaster*>& raycasters() { return raycasters_; }
    std::span<const BaseRaycaster* const> raycasters() const { return raycasters_; }

private:
    friend class Drivers;

    /// Cached data about a node's components, so that traversals do not have to access the components.
    struct ComponentSummary {
        Graphic* graphic = nullptr;
        ObjectType::TypeMask typeMask : ObjectType::kTypeMaskBitCount = 0;
        bool active : 1 = true;
        /// True if a component other than `graphic` may override `onRectTransformDimensionsChange`.
        bool hasResizeHandler : 1 = false;
    };

    // scene_structure.cpp
    void initNode(NodeId node, Node&& nodeSettings, const RectTransform& rect, bool active);
    Component* searchComponents(NodeId node, const ObjectType& type, bool liveOnly) const;
    /// Updates the active and live flags in the subtree of `root`, and calls `onEnable` or `onDisable` on the changed
    /// components.
    void updateActiveState(NodeId root);
    void propagateActiveState(NodeId node, std::vector<Component*>& changedComponents);
    void updateLiveState(Component& component);
    void notifyEnabledChanged(Component& component);
    void markParentChildrenDirty(NodeId node);
    /// Calls `changeParent` between the `onBeforeTransformParentChanged` and `onTransformParentChanged` notifications.
    void reparent(NodeId node, const std::function<void()>& changeParent);
    void onComponentsChanged(NodeId node);
    /// `typeMask` contains the component types that `node` has, plus any that were just removed.
    void markComponentsDirty(NodeId node, ObjectType::TypeMask typeMask);
    bool shouldBeActive(NodeId node) const;

    // scene_properties.cpp
    const Object& getPropertyOwner(const PropertyHandle& handle) const;
    void writeProperty(const PropertyHandle& handle, const Value& value);
    void writeRectTransformProperty(const PropertyHandle& handle, const Value& value);

    // destruction.cpp
    void freeDestroyedNodes();

    Hierarchy tree_;
    NodeArray<RectTransform> rectTransforms_;
    NodeArray<ComponentSummary> componentSummaries_;
    NodeArray<std::vector<std::unique_ptr<Component>>> components_;
    NodeArray<Node> nodes_;
    Vec2 screenSize_;
    SceneSettings settings_;
    float viewScale_ = 1;
    std::shared_ptr<const TextResources> textResources_;
    std::vector<Component*> tickingComponents_;
    std::vector<std::unique_ptr<Component>> removedComponents_;
    /// The roots of the destroyed subtrees that have not been freed yet.
    std::vector<NodeId> destroyedRoots_;
    SceneObserver* observer_ = nullptr;
    std::vector<const BaseRaycaster*> raycasters_;

    std::unique_ptr<LayoutRebuilder> layout_;
    std::unique_ptr<Transforms> transforms_;
    std::unique_ptr<SubtreeIndex> subtreeIndex_;
    std::unique_ptr<CanvasContexts> contexts_;
    std::unique_ptr<GraphicRegistry> graphicRegistry_;
    std::unique_ptr<CanvasUpdateRegistry> updateRegistry_;
    std::unique_ptr<ClipperRegistry> clipperRegistry_;
    std::unique_ptr<Compositor> compositor_;
    std::unique_ptr<Drivers> drivers_;
    std::unique_ptr<TextSystem> textSystem_;
    std::unique_ptr<EventSystem> events_;
};

} // namespace easel
