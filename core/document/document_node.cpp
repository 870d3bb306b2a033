#include "document/document_node.h"

namespace easel {

std::vector<RawField> DocumentComponent::getRawFields() const {
    return identity.storedObject
               ? identity.storedObject->getFields(identity.changes, values ? &values->type() : nullptr)
               : std::vector<RawField>{};
}

std::optional<Slot> DocumentNode::findSlot(ObjectId id) const {
    for (Slot slot = kGameObjectSlot; id != 0 && slot < getEndSlot(); ++slot) {
        if (getIdentity(slot).id == id) {
            return slot;
        }
    }
    return std::nullopt;
}

std::string DocumentNode::getTypeName(Slot slot) const {
    if (slot >= 0) {
        return getComponent(slot).getName();
    }
    return slot == kGameObjectSlot ? "GameObject" : (rect.isPlainTransform ? "Transform" : "RectTransform");
}

const ObjectType* DocumentNode::getType(Slot slot) const {
    if (slot >= 0) {
        return getComponent(slot).values ? &getComponent(slot).values->type() : nullptr;
    }
    return slot == kTransformSlot ? &RectTransform::staticType() : &Node::staticType();
}

std::span<const Property* const> DocumentNode::getProperties(Slot slot) const {
    const ObjectType* objectType = getType(slot);
    return objectType != nullptr ? objectType->properties() : std::span<const Property* const>{};
}

const Object& DefaultObjectCache::getDefault(const ObjectType& type) {
    if (&type == &Node::staticType()) {
        return node_;
    }
    if (&type == &RectTransform::staticType()) {
        return rect_;
    }
    std::unique_ptr<Component>& component = components_[&type];
    if (!component) {
        component = type.create();
    }
    return *component;
}

} // namespace easel
