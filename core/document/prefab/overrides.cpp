#include "base/translation.h"
#include "document/edit/asset_edits.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "document/prefab/instances.h"

namespace easel {
namespace {

/// The nodes and components that the document adds to an instance.
struct AddedObjects {
    std::vector<DocumentNodeId> nodes;
    std::set<ObjectRef> components;
};

/// Calls `visitor` for each inherited object of the instance at `root`, and returns the added objects.
template <class Visitor>
AddedObjects visitInheritedObjects(const Document& document, DocumentNodeId root, const Visitor& visitor) {
    const ObjectId instanceId = document.node(root).transformIdentity.instanceId;
    AddedObjects addedObjects;
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (node.transformIdentity.instanceId != instanceId) {
            if (document.node(document.tree().parent(id)).transformIdentity.instanceId == instanceId) {
                addedObjects.nodes.push_back(id);
            }
            return;
        }
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            if (node.getIdentity(slot).isInherited()) {
                visitor(ObjectRef{id, slot});
            } else {
                addedObjects.components.insert({id, slot});
            }
        }
    });
    return addedObjects;
}

/// Appends the edits that revert `object` to its source object. `findOwnerNode` maps an object id to the node that will
/// own it.
template <class NodeFinder>
void restoreValues(Command& command, const Document& document, ObjectRef object, const NodeFinder& findOwnerNode) {
    const SourceObject sourceObject = findSourceObject(document, object);
    if (!sourceObject) {
        return;
    }
    const Document& prefab = *sourceObject.instance->sourcePrefab;
    for (const Property* property : sourceObject.getNode().getProperties(sourceObject.object.slot)) {
        const PropertyRef target = PropertyRef::fromObject(object, *property);
        const PropertyRef sourceProperty = PropertyRef::fromObject(sourceObject.object, *property);
        const Value value =
            property->kind == ValueKind::Node
                ? Value{toStoredReference(
                      findOwnerNode(sourceObject.instance->mapSourceId(getReferenceTargetId(prefab, sourceProperty))))}
                : prefab.getValue(sourceProperty);
        if (!isDefaultOverride(document, target) &&
            findDifferingParts(*property, value, document.getValue(target)) != 0) {
            command.setValue(target, value);
        }
    }
    const SerializedIdentity& currentIdentity = document.getIdentity(object);
    SerializedIdentity restoredIdentity = currentIdentity;
    restoredIdentity.changes =
        createInheritedIdentity(
            prefab.getIdentity(sourceObject.object), currentIdentity.instanceId, *sourceObject.instance)
            .changes;
    restoredIdentity.remapReferences([&](ObjectId target) {
        return findOwnerNode(target) != DocumentNodeId::None ? target : 0;
    });
    const bool isRootTransform = object.slot == kTransformSlot && document.node(object.node).isInstanceRoot;
    if (!isRootTransform && !std::ranges::is_permutation(restoredIdentity.changes, currentIdentity.changes)) {
        command.setIdentity(object, std::move(restoredIdentity));
    }
}

/// Restores the nodes and components that an instance has removed.
class RemovedObjectRestorer {
public:
    RemovedObjectRestorer(Document& document, ObjectId id, const Instance& instance)
        : document_(document), instanceId_(id), instance_(instance), prefab_(*instance.sourcePrefab),
          removedObjects_(collectRemovedObjects(document, instance)) {
        for (const ObjectRef& removedObject : removedObjects_.nodes) {
            prefab_.tree().visitSubtree(removedObject.node, [&](DocumentNodeId sourceNode) {
                const DocumentNodeId parent =
                    sourceNode == removedObject.node ? DocumentNodeId::None
                                                     : mapSourceNode(prefab_.tree().parent(sourceNode));
                detachedNodes_[sourceNode] =
                    document.createDetachedNode(parent, createInheritedNode(prefab_.node(sourceNode), id, instance));
            });
        }
        for (const auto& [sourceId, localId] : instance.idsBySourceId) {
            nodesByObjectId_[localId] = mapSourceNode(prefab_.findObject(sourceId).node);
        }
    }

    DocumentNodeId findOwner(ObjectId id) const { return id != 0 ? nodesByObjectId_.at(id) : DocumentNodeId::None; }

    /// Must run after the added children have been removed.
    void restoreNodes(Command& command) const {
        for (const ObjectRef& removedObject : removedObjects_.nodes) {
            command.moveNode(mapSourceNode(removedObject.node),
                             mapSourceNode(prefab_.tree().parent(removedObject.node)),
                             prefab_.tree().siblingIndex(removedObject.node));
        }
    }

    /// Must run after the added components have been removed, so that slots match those of the source prefab.
    void restoreComponents(Command& command) const {
        for (const ObjectRef& removedObject : removedObjects_.components) {
            command.insertComponent(mapSourceNode(removedObject.node), static_cast<std::size_t>(removedObject.slot),
                                    createInheritedNode(prefab_.node(removedObject.node), instanceId_, instance_)
                                        .getComponent(removedObject.slot));
        }
        prefab_.tree().visitSubtree(getPrefabRoot(prefab_), [&](DocumentNodeId sourceNode) {
            prefab_.node(sourceNode).visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
                command.setValue({mapSourceNode(sourceNode), slot, &property},
                                 toStoredReference(mapSourceNode(target)));
            });
        });
    }

private:
    DocumentNodeId mapSourceNode(DocumentNodeId sourceNode) const {
        const auto it = detachedNodes_.find(sourceNode);
        return it != detachedNodes_.end()
                   ? it->second
                   : document_.findObject(instance_.mapSourceId(prefab_.node(sourceNode).id())).node;
    }

    const Document& document_;
    ObjectId instanceId_;
    const Instance& instance_;
    const Document& prefab_;
    RemovedObjects removedObjects_;
    std::unordered_map<DocumentNodeId, DocumentNodeId> detachedNodes_;
    std::unordered_map<ObjectId, DocumentNodeId> nodesByObjectId_;
};

} // namespace

Command revertOverride(const Document& document, const PropertyRef& target) {
    const std::optional<Value> sourceValue = findInheritedValue(document, target);
    if (!sourceValue) {
        throw EditError(Core::tr("%1 is not inherited from a prefab", Core::translateTerm(target.property->name)));
    }
    Command command;
    command.setValue(target, *sourceValue);
    if (const std::optional<PropertyRef> dependentProperty = findDependentProperty(target)) {
        command.setValue(*dependentProperty, *findInheritedValue(document, *dependentProperty));
    }
    return command;
}

Command revertOverrides(const Document& document, ObjectRef object) {
    Command command;
    restoreValues(command, document, object, [&](ObjectId id) { return document.findObject(id).node; });
    return command;
}

Command revertInstance(Document& document, DocumentNodeId root) {
    const RemovedObjectRestorer restorer{
        document, document.node(root).transformIdentity.instanceId, requireInstance(document, root)};
    Command valueEdits;
    const AddedObjects addedObjects = visitInheritedObjects(document, root, [&](ObjectRef object) {
        restoreValues(valueEdits, document, object, [&](ObjectId id) { return restorer.findOwner(id); });
    });
    Command command = removeObjects(document, addedObjects.nodes, addedObjects.components);
    restorer.restoreNodes(command);
    command.append(std::move(valueEdits));
    restorer.restoreComponents(command);
    return command;
}

} // namespace easel
