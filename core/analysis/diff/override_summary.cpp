#include "analysis/diff/override_summary.h"

#include <format>

#include "analysis/diff/value_text.h"
#include "base/translation.h"
#include "document/inheritance.h"
#include "document/prefab/instances.h"

namespace easel {
namespace {

std::string getObjectName(const DocumentNode& node, Slot slot) {
    return slot >= 0 ? node.getComponent(slot).getName() : (slot == kTransformSlot ? "RectTransform" : "Node");
}

void describeObjectOverrides(const Document& document, ObjectRef object, std::vector<std::string>& lines) {
    const DocumentNode& node = document.node(object.node);
    const SourceObject sourceObject = findSourceObject(document, object);
    if (!sourceObject) {
        return;
    }
    const std::string prefix = node.gameObject.name + ": " + getObjectName(node, object.slot);
    for (const Property* property : node.getProperties(object.slot)) {
        if (const PropertyRef target = PropertyRef::fromObject(object, *property);
            isOverridden(document, target) && !isDefaultOverride(document, target)) {
            const auto [oldText, newText] = formatChange(
                *property, document, *findInheritedValue(document, target), document, document.getValue(target));
            lines.push_back(std::format("{}.{}: {} → {}", prefix, property->name, oldText, newText));
        }
    }
    if (object.slot == kTransformSlot && node.isInstanceRoot) {
        return;
    }
    const SerializedIdentity& currentIdentity = node.getIdentity(object.slot);
    const SerializedIdentity inheritedIdentity =
        createInheritedIdentity(sourceObject.getNode().getIdentity(sourceObject.object.slot),
                                currentIdentity.instanceId, *sourceObject.instance);
    for (const RawField& field : currentIdentity.changes) {
        if (!std::ranges::contains(inheritedIdentity.changes, field) &&
            !std::ranges::contains(node.getProperties(object.slot), field.path, &Property::serializedPath)) {
            const ObjectRef target = field.isLocalReference() ? document.findObject(field.target) : ObjectRef{};
            lines.push_back(
                std::format("{}.{} → {}", prefix, field.path, target ? document.getNodePath(target.node) : field.text));
        }
    }
}

} // namespace

std::set<ObjectRef> collectAddedObjects(const Document& document, DocumentNodeId root) {
    const ObjectId instanceId = document.node(root).transformIdentity.instanceId;
    std::set<ObjectRef> objects;
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (node.transformIdentity.instanceId != instanceId) {
            objects.insert({id, kTransformSlot});
            return;
        }
        for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
            if (!node.getIdentity(slot).isInherited()) {
                objects.insert({id, slot});
            }
        }
    });
    return objects;
}

std::vector<std::string> describeOverrides(const Document& document, DocumentNodeId root) {
    const Instance& instance = requireInstance(document, root);
    const ObjectId instanceId = document.node(root).transformIdentity.instanceId;
    std::vector<std::string> lines;
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (node.transformIdentity.instanceId != instanceId) {
            if (document.node(document.tree().parent(id)).transformIdentity.instanceId == instanceId) {
                lines.push_back(Core::tr("%1: added node", node.gameObject.name));
            }
            return;
        }
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            if (node.getIdentity(slot).isInherited()) {
                describeObjectOverrides(document, {id, slot}, lines);
            } else {
                lines.push_back(Core::tr("%1: added %2", node.gameObject.name, getObjectName(node, slot)));
            }
        }
    });
    const RemovedObjects removedObjects = collectRemovedObjects(document, instance);
    for (const ObjectRef& object : removedObjects.nodes) {
        lines.push_back(Core::tr("%1: removed node", instance.sourcePrefab->node(object.node).gameObject.name));
    }
    for (const ObjectRef& object : removedObjects.components) {
        const DocumentNode& node = instance.sourcePrefab->node(object.node);
        lines.push_back(Core::tr("%1: removed %2", node.gameObject.name, getObjectName(node, object.slot)));
    }
    return lines;
}

} // namespace easel
