#pragma once

#include <optional>
#include <unordered_map>

#include "runtime/scene/component.h"

namespace easel {

/// Identifies one property of one object in a scene. `component` is null for properties of the Node and the
/// RectTransform.
struct PropertyHandle {
    NodeId node = NodeId::None;
    Component* component = nullptr;
    const Property* property = nullptr;

    bool operator==(const PropertyHandle&) const = default;
};

/// The kind of change to a watched node.
enum class NodeChange : std::uint8_t {
    Moved,   ///< Only the node's position changed.
    Modified ///< The node's size, contents, components or position in the hierarchy changed.
};

/// A component that computes other objects' properties. For example, a Slider drives its handle's anchors.
class Driver : public Component {
public:
    void onDisable() override;

protected:
    /// Must call `driveProperty` and `watchNode` for every current override and dependency. Properties that only an
    /// earlier call drove revert to their authored values.
    virtual void updateDriven() = 0;
    virtual bool drivesWhileDisabled() const { return false; }
    virtual void onWatchedNodeChanged(NodeChange /*change*/) {}
    void markDirty(Dirty flags) override;

    /// Overrides `parts` of the property `handle` with `value`. Pass `isLocked` = false if the authored value still
    /// applies and the override only adjusts it.
    void driveProperty(const PropertyHandle& handle, const Value& value, PartMask parts = kAllParts,
                       bool isLocked = true);
    void watchNode(NodeId target);

    template <auto Member>
    void driveNode(NodeId target, const MemberType<Member>& value, PartMask parts = kAllParts) {
        driveProperty({target, nullptr, &getMemberProperty<Member>()}, detail::toValue(value), parts);
    }

    template <auto Member>
    void driveComponent(Component& target, const MemberType<Member>& value, PartMask parts = kAllParts) {
        driveProperty({target.node(), &target, &getMemberProperty<Member>()}, detail::toValue(value), parts);
    }

private:
    friend class Drivers;

    std::vector<NodeId> targets_;
    bool queued_ = false;
};

/// A driven property: the component that drives it, the mask of driven parts, and the resulting value.
struct DrivenValue {
    const Component* driver = nullptr;
    PartMask parts = 0;
    Value value;
};

/// Runs a scene's Drivers and stores the authored values that they override.
class Drivers {
public:
    explicit Drivers(Scene& scene) : scene_(scene) {}

    void enqueue(Driver& driver);
    bool isIdle() const { return queue_.empty(); }
    /// Runs each queued driver once, in order of increasing node depth.
    void runQueuedDrivers();
    /// Clears the queue and returns the nodes of the drivers that were queued.
    std::vector<NodeId> discardQueue();
    void notifyWatchers(NodeId node, NodeChange change);
    /// Removes all state for nodes that match `isDestroyed`. The queue must be empty.
    void forgetNodes(const std::function<bool(NodeId)>& isDestroyed);

    /// If `handle` is driven, stores `value` as its authored value and returns true. Otherwise returns false.
    bool interceptWrite(const PropertyHandle& handle, const Value& value);
    /// Returns the authored value of `handle`, or `std::nullopt` if the property is not driven.
    std::optional<Value> findAuthoredValue(const PropertyHandle& handle) const;
    std::optional<DrivenValue> findLockedValue(const PropertyHandle& handle) const;

private:
    friend class Driver;

    struct PropertyOverride {
        Driver* driver;
        PropertyHandle handle;
        Value value;
        Value authoredValue;
        PartMask parts;
        bool isLocked;
        bool isCurrent;
    };
    struct TargetState {
        std::vector<PropertyOverride> overrides;
        std::vector<Driver*> watchers;
    };

    void runDriver(Driver& driver);
    void addWatcher(Driver& driver, NodeId node);
    void addOverride(PropertyOverride newOverride);
    void releaseStaleOverrides(Driver& driver, NodeId node);
    void applyOverrides(const PropertyHandle& handle, Value authoredValue);
    std::span<const PropertyOverride> getOverrides(NodeId node) const;

    Scene& scene_;
    std::unordered_map<NodeId, TargetState> targets_;
    std::vector<Driver*> queue_;
    std::vector<Driver*> batch_;
    std::vector<NodeId> previousTargets_;
    Driver* runningDriver_ = nullptr;
};

} // namespace easel
