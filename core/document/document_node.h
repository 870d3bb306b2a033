#pragma once

#include <cassert>
#include <map>
#include <optional>

#include "document/document_node_id.h"
#include "document/serialized_identity.h"
#include "runtime/scene/component.h"
#include "runtime/scene/node.h"

namespace easel {

/// An owning pointer to a component that belongs to no scene. Copying the pointer copies the component.
class ComponentValues {
public:
    ComponentValues() = default;
    ComponentValues(std::unique_ptr<Component> values) : values_(std::move(values)) {}
    ComponentValues(const ComponentValues& other) : values_(other.copyComponent()) {}
    ComponentValues(ComponentValues&&) = default;
    ComponentValues& operator=(const ComponentValues& other) { return *this = ComponentValues{other}; }
    ComponentValues& operator=(ComponentValues&&) = default;
    ~ComponentValues() = default;

    std::unique_ptr<Component> copyComponent() const { return values_ ? values_->type().create(get()) : nullptr; }
    Component* get() const { return values_.get(); }
    Component& operator*() const { return *values_; }
    Component* operator->() const { return get(); }
    explicit operator bool() const { return values_ != nullptr; }

private:
    std::unique_ptr<Component> values_;
};

class ScriptBehavior;

struct DocumentComponent {
    SerializedIdentity identity;
    /// The authored property values. Null if Easel does not interpret this component type.
    ComponentValues values;
    /// The name of an unknown script. A script that extends a known component, such as Image, also has `values`.
    std::optional<std::string> unknownScriptName;
    /// Null unless the component is a script that affects the picture or the layout.
    std::shared_ptr<const ScriptBehavior> behavior;

    std::string getName() const { return unknownScriptName ? *unknownScriptName : std::string{values->type().name()}; }
    bool isA(std::string_view type) const { return values && values->type().isA(type); }
    /// Returns the fields that Easel does not interpret, parsed on demand from the file's text.
    std::vector<RawField> getRawFields() const;
};

/// Selects one object of a node: a component index, `kGameObjectSlot` or `kTransformSlot`.
using Slot = int;
inline constexpr Slot kGameObjectSlot = -2;
inline constexpr Slot kTransformSlot = -1;

struct DocumentNode {
    /// The identities of the GameObject and of its transform. The transform's id is also the id of the node.
    SerializedIdentity gameObjectIdentity;
    SerializedIdentity transformIdentity;
    Node gameObject;
    RectTransform rect;
    std::vector<DocumentComponent> components;
    /// The name of the source prefab if this node is the root of an instance; otherwise empty.
    std::string prefabName;
    /// True if the node is the root of an instance declared directly in this file, not in one of its prefabs.
    bool isInstanceRoot = false;
    /// True if the node is a placeholder for a prefab that could not be loaded.
    bool isPlaceholder = false;

    ObjectId id() const { return transformIdentity.id; }
    /// Returns true for a non-root node of an instance, whose parent and sibling index the source prefab determines.
    bool isInsideInstance() const { return transformIdentity.isInherited() && !isInstanceRoot; }

    /// Valid slots are in the range [`kGameObjectSlot`, `getEndSlot()`).
    Slot getEndSlot() const { return static_cast<Slot>(components.size()); }
    const DocumentComponent& getComponent(Slot slot) const { return components[static_cast<std::size_t>(slot)]; }
    /// Returns the slot of the object with `id`, or `std::nullopt` if this node has no such object.
    std::optional<Slot> findSlot(ObjectId id) const;
    template <class Self>
    ConstLike<Self, SerializedIdentity>& getIdentity(this Self& self, Slot slot) {
        assert(slot >= kGameObjectSlot && slot < self.getEndSlot());
        if (slot >= 0) {
            return self.components[static_cast<std::size_t>(slot)].identity;
        }
        return slot == kTransformSlot ? self.transformIdentity : self.gameObjectIdentity;
    }
    /// `getType` and `getValues` return `nullptr` for a component that Easel does not interpret.
    const ObjectType* getType(Slot slot) const;
    template <class Self>
    ConstLike<Self, Object>* getValues(this Self& self, Slot slot) {
        if (slot >= 0) {
            return self.getComponent(slot).values.get();
        }
        return slot == kTransformSlot ? static_cast<ConstLike<Self, Object>*>(&self.rect) : &self.gameObject;
    }
    /// Returns the name of the object's class in Unity, or of its script.
    std::string getTypeName(Slot slot) const;
    std::span<const Property* const> getProperties(Slot slot) const;

    /// Calls `visitor(slot, property, target)` for each component property that references a node.
    template <class Visitor>
    void visitReferences(const Visitor& visitor) const {
        for (Slot slot = 0; slot < getEndSlot(); ++slot) {
            for (const Property* property : getProperties(slot)) {
                const DocumentNodeId target =
                    property->kind == ValueKind::Node ? getReferencedNode(property->read(*getValues(slot)))
                                                      : DocumentNodeId::None;
                if (target != DocumentNodeId::None) {
                    visitor(slot, *property, target);
                }
            }
        }
    }
};

/// Lazily creates and caches one default-constructed object per type.
class DefaultObjectCache {
public:
    const Object& getDefault(const ObjectType& type);

private:
    Node node_;
    RectTransform rect_;
    std::map<const ObjectType*, std::unique_ptr<Component>> components_;
};

} // namespace easel
