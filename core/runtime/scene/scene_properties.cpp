// Reads and writes a Scene's properties, and sets the dirty flags for each change.
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {

const Object& Scene::getPropertyOwner(const PropertyHandle& handle) const {
    if (handle.component != nullptr) {
        return *handle.component;
    }
    if (Node::staticType().hasProperty(*handle.property)) {
        return nodes_[handle.node];
    }
    return rectTransforms_[handle.node];
}

Value Scene::get(const PropertyHandle& handle) const { return handle.property->read(getPropertyOwner(handle)); }

Value Scene::getAuthoredValue(const PropertyHandle& handle) const {
    std::optional<Value> authoredValue = drivers_->findAuthoredValue(handle);
    return authoredValue ? std::move(*authoredValue) : get(handle);
}

std::optional<DrivenValue> Scene::getDrivenValue(const PropertyHandle& handle) const {
    std::optional<DrivenValue> layoutValue =
        handle.component == nullptr ? layout_->getDrivenValue(handle.node, *handle.property) : std::nullopt;
    return layoutValue ? layoutValue : drivers_->findLockedValue(handle);
}

void Scene::set(const PropertyHandle& handle, const Value& value) {
    if (!drivers_->interceptWrite(handle, value)) {
        writeProperty(handle, value);
    }
}

void Scene::writeProperty(const PropertyHandle& handle, const Value& value) {
    const Property& property = *handle.property;
    const Value previousValue = get(handle);
    if (previousValue == value) {
        return;
    }
    const EventScope eventScope =
        reportEvent(EventKind::SetProperty, handle.node, NodeId::None, handle.component, &property);
    if (Component* component = handle.component) {
        property.write(*component, value);
        component->onPropertyWritten(property);
        if (&property == &getMemberProperty<&Component::enabled>()) {
            updateLiveState(*component);
        } else if (component->live_) {
            component->markDirty(component->getDirtyFlags(property, previousValue));
        } else if (hasAny(property.dirtyFlags, Dirty::Layout | Dirty::Measure | Dirty::Control | Dirty::Context)) {
            // Some components affect layout or the canvas context even while they are disabled.
            markComponentsDirty(handle.node, getTypeMask(handle.node));
        }
    } else if (Node::staticType().hasProperty(property)) {
        property.write(nodes_[handle.node], value);
        if (&property == &getMemberProperty<&Node::active>()) {
            updateActiveState(handle.node);
        }
    } else {
        writeRectTransformProperty(handle, value);
    }
}

void Scene::writeRectTransformProperty(const PropertyHandle& handle, const Value& value) {
    const NodeId node = handle.node;
    RectTransform& rect = rectTransforms_[node];
    const auto getSizeAndPivot = [&] {
        const Vec2 parentSize = node == NodeId::Top ? screenSize_ : layout_->size(tree_.parent(node));
        return Vec4{rect.computeSize(parentSize.x, AxisX), rect.computeSize(parentSize.y, AxisY), rect.pivot};
    };
    const auto getRotationScaleAndZ = [&] {
        return std::tuple{rect.localRotation, rect.localScale, rect.localPosition.z};
    };
    const Vec4 previousSizeAndPivot = getSizeAndPivot();
    const auto previousRotationScaleAndZ = getRotationScaleAndZ();
    handle.property->write(rect, value);
    markDirty(node, handle.property->dirtyFlags);
    const CanvasContext& context = (*contexts_)[node];
    if (getRotationScaleAndZ() != previousRotationScaleAndZ && context.root != node) {
        transforms_->markRotatedOrScaled(node);
    }
    // Batches are stored in canvas space, so moving a canvas node does not invalidate its own batches.
    if (context.canvas != node && isActive(node)) {
        compositor_->markMoved(context.canvas, node);
    }
    if (!hasAny(handle.property->dirtyFlags, Dirty::Measure)) {
        layout_->onPositionChanged(node);
        drivers_->notifyWatchers(node, NodeChange::Moved);
    } else if (getSizeAndPivot() != previousSizeAndPivot && !updateRegistry_->isRebuildingLayout()) {
        layout_->markLayoutForRebuild(node);
        notifyResize(node);
    }
}

} // namespace easel
