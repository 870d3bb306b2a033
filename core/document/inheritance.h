#pragma once

#include <functional>

#include "document/document.h"

namespace easel {

// Derives the objects of an instance from those of its source prefab. Both file loading and editing use these
// functions.

DocumentNodeId getPrefabRoot(const Document& prefab);

/// Creates an instance in which each object of `sourcePrefab` has the id `assignId(sourceId, isRootTransform)`.
std::shared_ptr<Instance> createInstanceWithIds(std::shared_ptr<const Document> sourcePrefab,
                                                const std::function<ObjectId(ObjectId, bool)>& assignId);

/// Returns a new instance id and an instance of `sourcePrefab` whose object ids are all unused in `document`.
std::pair<ObjectId, std::shared_ptr<Instance>>
allocateInstance(Document& document, const std::shared_ptr<const Document>& sourcePrefab);

/// Returns the identity that the source object `sourceIdentity` has in `instance`, before overrides.
SerializedIdentity
createInheritedIdentity(const SerializedIdentity& sourceIdentity, ObjectId instanceId, const Instance& instance);
/// Returns the copy of `sourceNode` in `instance`, before overrides. Its Node properties are reset to `NodeId::None`.
DocumentNode createInheritedNode(const DocumentNode& sourceNode, ObjectId instanceId, const Instance& instance);

/// Returns the id of the object that the Node property `reference` references: the exact component if the file
/// specifies one, otherwise the transform.
ObjectId getReferenceTargetId(const Document& document, const PropertyRef& reference);

/// The object in a source prefab that an object of an instance corresponds to.
struct SourceObject {
    const Instance* instance = nullptr;
    ObjectRef object;

    explicit operator bool() const { return static_cast<bool>(object); }
    const DocumentNode& getNode() const { return instance->sourcePrefab->node(object.node); }
};

/// Returns a null `SourceObject` if `object` is not inherited or belongs to a placeholder.
SourceObject findSourceObject(const Document& document, ObjectRef object);

/// Returns the value that `target` would have without an override, or `std::nullopt` if it is not inherited.
std::optional<Value> findInheritedValue(const Document& document, const PropertyRef& target);

/// Returns the mask of the parts in which `lhs` and `rhs` differ, or `kAllParts` if they differ and the type has no
/// parts. Assets are compared by name.
PartMask findDifferingParts(const Property& property, const Value& lhs, const Value& rhs);

/// Returns an empty mask if `target` is not inherited.
PartMask findOverriddenParts(const Document& document, const PropertyRef& target);
inline bool isOverridden(const Document& document, const PropertyRef& target) {
    return findOverriddenParts(document, target) != 0;
}

/// Returns true if `target` is the name or a placement property of an instance root, which every instance overrides.
bool isDefaultOverride(const Document& document, const PropertyRef& target);

/// The nodes and components of the source prefab that an instance removes, in hierarchy order. Descendants of removed
/// nodes are not listed.
struct RemovedObjects {
    std::vector<ObjectRef> nodes;
    std::vector<ObjectRef> components;
};
RemovedObjects collectRemovedObjects(const Document& document, const Instance& instance);

} // namespace easel
