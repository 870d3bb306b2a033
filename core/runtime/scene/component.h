#pragma once

#include <concepts>
#include <functional>

#include "runtime/scene/property.h"

namespace easel {

class CanvasRaycastFilter;
class EventHandler;
class LayoutProvider;
class Scene;

/// The life cycle callbacks that a Scene invokes. Only live components receive them.
class UIBehaviour {
public:
    virtual ~UIBehaviour() = default;

    virtual void onEnable() {}
    virtual void onDisable() {}
    virtual void onRectTransformDimensionsChange() {}
    virtual void onBeforeTransformParentChanged() {}
    virtual void onTransformParentChanged() {}
    virtual void onCanvasHierarchyChanged() {}
    /// Called when the root canvas's scale factor or reference pixels per unit has changed.
    virtual void onCanvasScaleChanged() {}
    /// The host calls this after writing members directly, as an animation does.
    virtual void onDidApplyAnimationProperties() {}
};

/// Specifies whether a component controls its own node's rectangle or its children's. uGUI's search for a layout root
/// depends on it.
enum class LayoutControl : std::uint8_t { None, Self, Children };

/// The base class of components attached to a node. Read public members directly; write them with `set`, which sets the
/// dirty flags.
class Component : public Object, public UIBehaviour {
public:
    bool enabled = true;

    static const ObjectType& staticType();
    virtual const ObjectType& type() const = 0;

    Scene& scene() { return *scene_; }
    const Scene& scene() const { return *scene_; }
    NodeId node() const { return node_; }
    /// Returns true if the component is enabled and attached to an active node of a scene.
    bool isLive() const { return live_; }
    /// Returns true if the component was added to a node and has not been removed.
    bool isAttached() const { return attached_; }

    void set(const Property& property, const Value& value);

    template <auto Member>
    void set(const MemberType<Member>& value) {
        set(getMemberProperty<Member>(), detail::toValue(value));
    }

    /// Optional interfaces that a component may implement in addition to its base class.
    virtual LayoutProvider* asLayoutProvider() { return nullptr; }
    virtual LayoutControl layoutControl() const { return LayoutControl::None; }
    virtual const CanvasRaycastFilter* asRaycastFilter() const { return nullptr; }
    virtual EventHandler* asEventHandler() { return nullptr; }
    /// Returns `asEventHandler()` for reading. Subclasses override only the mutable function.
    const EventHandler* findEventHandler() const { return const_cast<Component&>(*this).asEventHandler(); }

    /// After `Scene::startTicking`, `Scene::advance` calls this with the elapsed `seconds` until it returns false.
    virtual bool tick(float /*seconds*/) { return false; }

    void onEnable() override;
    void onDisable() override;
    void onDidApplyAnimationProperties() override;

protected:
    /// Invalidates the state that `flags` specifies.
    virtual void markDirty(Dirty flags);
    /// Returns the dirty flags for a change of `property` from `previousValue`. The default is `property.dirtyFlags`.
    virtual Dirty getDirtyFlags(const Property& property, const Value& previousValue) const;

    /// Called after `property` is written, even if the component is not live.
    virtual void onPropertyWritten(const Property& /*property*/) {}
    /// Called before the handles of destroyed nodes are released, even if the component is not live. The default clears
    /// node properties that match `isDestroyed`; a component that stores other handles must override it to clear those
    /// too.
    virtual void forgetNodes(const std::function<bool(NodeId)>& isDestroyed);

private:
    friend class Scene;

    bool live_ = false;
    bool attached_ = false;
    bool ticking_ = false;
    NodeId node_ = NodeId::None;
    Scene* scene_ = nullptr;
};

/// Creates the ObjectType of the concrete component `T`. Abstract base classes instead construct an ObjectType with a
/// null factory.
template <class T, class Base = Component>
ObjectType describe(std::string_view name, std::vector<Property> properties, TypeTraits traits = {}) {
    const auto factory = [](const Component* prototype) -> std::unique_ptr<Component> {
        return prototype != nullptr ? std::make_unique<T>(static_cast<const T&>(*prototype)) : std::make_unique<T>();
    };
    constexpr bool ignoresResize = std::is_final_v<T> && requires {
        { &T::onRectTransformDimensionsChange } -> std::same_as<void (UIBehaviour::*)()>;
    };
    return {name, &Base::staticType(), factory, std::move(properties), traits, !ignoresResize};
}

} // namespace easel
