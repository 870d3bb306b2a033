#include "runtime/scene/drivers.h"

#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"

namespace easel {

void Driver::onDisable() {
    Component::onDisable();
    scene().drivers().enqueue(*this);
}

void Driver::markDirty(Dirty flags) {
    Component::markDirty(flags);
    if (hasAny(flags, Dirty::Control)) {
        onWatchedNodeChanged(NodeChange::Modified);
        scene().drivers().enqueue(*this);
    }
}

void Driver::driveProperty(const PropertyHandle& handle, const Value& value, PartMask parts, bool isLocked) {
    scene().drivers().addOverride({this, handle, value, {}, parts, isLocked, true});
}

void Driver::watchNode(NodeId target) {
    if (target != NodeId::None) {
        scene().drivers().addWatcher(*this, target);
    }
}

void Drivers::enqueue(Driver& driver) {
    if (!driver.queued_) {
        driver.queued_ = true;
        queue_.push_back(&driver);
    }
}

void Drivers::runQueuedDrivers() {
    batch_.swap(queue_);
    queue_.clear();
    std::ranges::sort(batch_, {}, [this](const Driver* driver) {
        return std::pair{scene_.tree().depth(driver->node()), driver->node()};
    });
    for (Driver* driver : batch_) {
        runDriver(*driver);
    }
}

std::vector<NodeId> Drivers::discardQueue() {
    std::vector<NodeId> nodes;
    for (Driver* driver : queue_) {
        driver->queued_ = false;
        nodes.push_back(driver->node());
    }
    queue_.clear();
    return nodes;
}

void Drivers::forgetNodes(const std::function<bool(NodeId)>& isDestroyed) {
    std::erase_if(targets_, [&](const auto& entry) { return isDestroyed(entry.first); });
    for (auto& [node, target] : targets_) {
        std::erase_if(target.overrides, [&](const PropertyOverride& propertyOverride) {
            return isDestroyed(propertyOverride.driver->node());
        });
        std::erase_if(target.watchers, [&](const Driver* watcher) { return isDestroyed(watcher->node()); });
    }
}

void Drivers::runDriver(Driver& driver) {
    driver.queued_ = false;
    runningDriver_ = &driver;
    const EventScope eventScope = scene_.reportEvent(EventKind::UpdateDriven, driver.node(), NodeId::None, &driver);
    previousTargets_.swap(driver.targets_);
    driver.targets_.clear();
    for (const NodeId node : previousTargets_) {
        for (PropertyOverride& propertyOverride : targets_[node].overrides) {
            propertyOverride.isCurrent = propertyOverride.isCurrent && propertyOverride.driver != &driver;
        }
    }
    if (driver.isLive() || (driver.drivesWhileDisabled() && driver.isAttached())) {
        driver.updateDriven();
    }
    for (const NodeId node : previousTargets_) {
        releaseStaleOverrides(driver, node);
    }
    runningDriver_ = nullptr;
}

void Drivers::releaseStaleOverrides(Driver& driver, NodeId node) {
    TargetState& target = targets_[node];
    const auto isStale = [&](const PropertyOverride& propertyOverride) {
        return propertyOverride.driver == &driver && !propertyOverride.isCurrent;
    };
    for (auto it = std::ranges::find_if(target.overrides, isStale); it != target.overrides.end();
         it = std::ranges::find_if(target.overrides, isStale)) {
        PropertyOverride releasedOverride = std::move(*it);
        target.overrides.erase(it);
        applyOverrides(releasedOverride.handle, std::move(releasedOverride.authoredValue));
    }
    if (!std::ranges::contains(driver.targets_, node)) {
        std::erase(target.watchers, &driver);
        scene_.layout().setWatched(node, !target.watchers.empty());
    }
}

void Drivers::addWatcher(Driver& driver, NodeId node) {
    if (std::ranges::contains(driver.targets_, node)) {
        return;
    }
    driver.targets_.push_back(node);
    std::vector<Driver*>& watchers = targets_[node].watchers;
    if (!std::ranges::contains(watchers, &driver)) {
        watchers.push_back(&driver);
        scene_.layout().setWatched(node, true);
    }
}

void Drivers::notifyWatchers(NodeId node, NodeChange change) {
    if (!scene_.layout().isWatched(node)) {
        return;
    }
    for (Driver* watcher : targets_[node].watchers) {
        watcher->onWatchedNodeChanged(change);
        if (watcher != runningDriver_) {
            enqueue(*watcher);
        }
    }
}

void Drivers::addOverride(PropertyOverride newOverride) {
    const PropertyHandle handle = newOverride.handle;
    addWatcher(*newOverride.driver, handle.node);
    newOverride.authoredValue = scene_.getAuthoredValue(handle);
    Value authoredValue = newOverride.authoredValue;

    std::vector<PropertyOverride>& overrides = targets_[handle.node].overrides;
    std::erase_if(overrides, [&](const PropertyOverride& existingOverride) {
        return existingOverride.driver == newOverride.driver && existingOverride.handle == handle;
    });
    // Overrides of the same property are applied in hierarchy order, so the result does not depend on which driver ran
    // last.
    const auto insertPosition = std::ranges::find_if(overrides, [&](const PropertyOverride& otherOverride) {
        return scene_.precedes(*newOverride.driver, *otherOverride.driver);
    });
    overrides.insert(insertPosition, std::move(newOverride));
    applyOverrides(handle, std::move(authoredValue));
}

void Drivers::applyOverrides(const PropertyHandle& handle, Value authoredValue) {
    Value result = std::move(authoredValue);
    for (const PropertyOverride& propertyOverride : getOverrides(handle.node)) {
        if (propertyOverride.handle == handle) {
            result = mergeValueParts(std::move(result), propertyOverride.value, propertyOverride.parts);
        }
    }
    scene_.writeProperty(handle, result);
}

std::span<const Drivers::PropertyOverride> Drivers::getOverrides(NodeId node) const {
    if (!scene_.layout().isWatched(node)) {
        return {};
    }
    return targets_.at(node).overrides;
}

bool Drivers::interceptWrite(const PropertyHandle& handle, const Value& value) {
    const std::optional<Value> previousValue = findAuthoredValue(handle);
    if (!previousValue) {
        return false;
    }
    if (*previousValue != value) {
        for (PropertyOverride& propertyOverride : targets_[handle.node].overrides) {
            if (propertyOverride.handle == handle) {
                propertyOverride.authoredValue = value;
                enqueue(*propertyOverride.driver);
            }
        }
        applyOverrides(handle, value);
        // Other code reads authored values, so the node is marked dirty even if the effective value is unchanged.
        scene_.markDirty(handle.node, handle.property->dirtyFlags);
    }
    return true;
}

std::optional<Value> Drivers::findAuthoredValue(const PropertyHandle& handle) const {
    const std::span<const PropertyOverride> overrides = getOverrides(handle.node);
    const auto it = std::ranges::find(overrides, handle, &PropertyOverride::handle);
    return it == overrides.end() ? std::nullopt : std::optional{it->authoredValue};
}

std::optional<DrivenValue> Drivers::findLockedValue(const PropertyHandle& handle) const {
    DrivenValue result;
    for (const PropertyOverride& propertyOverride : getOverrides(handle.node)) {
        if (propertyOverride.handle == handle && propertyOverride.isLocked) {
            result.driver = propertyOverride.driver;
            result.parts |= propertyOverride.parts;
        }
    }
    if (result.driver == nullptr) {
        return std::nullopt;
    }
    result.value = scene_.get(handle);
    return result;
}

} // namespace easel
