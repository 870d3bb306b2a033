#include "runtime/scene/component.h"

#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {

const ObjectType& Component::staticType() {
    static const ObjectType type{"Component", nullptr, nullptr, {declare<&Component::enabled>("enabled")}};
    return type;
}

void Component::set(const Property& property, const Value& value) {
    if (scene_ != nullptr) {
        scene_->set({node_, this, &property}, value);
    } else {
        property.write(*this, value);
    }
}

// Enabling or disabling a component invalidates everything that any of its properties can invalidate.
void Component::onEnable() { markDirty(type().dirtyFlags()); }
void Component::onDisable() { markDirty(type().dirtyFlags()); }
void Component::onDidApplyAnimationProperties() { markDirty(type().dirtyFlags()); }

Dirty Component::getDirtyFlags(const Property& property, const Value& /*previous*/) const {
    return property.dirtyFlags;
}

void Component::forgetNodes(const std::function<bool(NodeId)>& isDestroyed) {
    for (const Property* property : type().referenceProperties()) {
        if (isDestroyed(std::get<NodeId>(property->read(*this)))) {
            set(*property, NodeId::None);
        }
    }
}

void Component::markDirty(Dirty flags) {
    scene_->markDirty(node_, flags);
    if (Graphic* graphic = hasAny(flags, Dirty::Vertices | Dirty::Material) ? scene_->graphic(node_) : nullptr) {
        if (hasAny(flags, Dirty::Vertices)) {
            graphic->setVerticesDirty();
        }
        if (hasAny(flags, Dirty::Material)) {
            graphic->setMaterialDirty();
        }
    }
}

} // namespace easel
