#include "document/prefab/instances.h"

#include "base/translation.h"
#include "document/assets/asset_values.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "document/prefab_link.h"

namespace easel {
namespace {

/// Reloads the assets of an unpacked `object` with the import settings of `document`, as saving would.
void importObjectAssets(Command& command, const Document& document, ObjectRef object) {
    for (const Property* property : document.node(object.node).getProperties(object.slot)) {
        if (const PropertyRef target = PropertyRef::fromObject(object, *property); canContainAssets(property->kind)) {
            if (Value importedValue = importValue(
                    document.storage->assets(), *property, document.getValue(target), document.storage->assets());
                importedValue != document.getValue(target)) {
                command.setValue(target, std::move(importedValue));
            }
        }
    }
}

} // namespace

DocumentNodeId findInstanceRoot(const Document& document, DocumentNodeId node) {
    while (document.node(node).isInsideInstance()) {
        node = document.tree().parent(node);
    }
    return document.node(node).isInstanceRoot ? node : DocumentNodeId::None;
}

std::filesystem::path getPrefabPath(const Document& document, DocumentNodeId node) {
    const SourceObject sourceObject = findSourceObject(document, {node, kTransformSlot});
    return sourceObject ? sourceObject.instance->sourcePrefab->path : std::filesystem::path{};
}

const Instance& requireInstance(const Document& document, DocumentNodeId root) {
    const DocumentNode& node = document.node(root);
    if (!document.hasNode(root) || !node.isInstanceRoot) {
        throw EditError(Core::tr("'%1' is not the root of a prefab instance", node.gameObject.name));
    }
    if (node.isPlaceholder) {
        throw EditError(Core::tr("the prefab of '%1' is missing. Restore it first", node.gameObject.name));
    }
    return *document.instances().at(node.transformIdentity.instanceId);
}

Insertion instantiatePrefab(Document& document, const std::filesystem::path& prefabPath, DocumentNodeId parent,
                            std::size_t index) {
    return Fragment::createInstance(loadSourcePrefab(document, prefabPath)).insertInto(document, parent, index);
}

Command reassignIds(const Document& document, std::map<ObjectRef, SerializedIdentity> identities) {
    std::unordered_map<ObjectId, ObjectId> newIdsByOldId;
    std::vector<DocumentNodeId> owners;
    for (const auto& [object, identity] : identities) {
        owners.push_back(object.node);
        newIdsByOldId[document.getIdentity(object).id] = identity.id;
    }
    Command command;
    for (const DocumentNodeId node : document.collectPossibleReferrers(owners)) {
        for (Slot slot = kGameObjectSlot; slot < document.node(node).getEndSlot(); ++slot) {
            const SerializedIdentity& currentIdentity = document.getIdentity({node, slot});
            const auto replacement = identities.find({node, slot});
            SerializedIdentity newIdentity =
                replacement != identities.end() ? std::move(replacement->second) : SerializedIdentity{currentIdentity};
            newIdentity.remapReferences([&](ObjectId target) {
                return newIdsByOldId.contains(target) ? newIdsByOldId[target] : target;
            });
            if (newIdentity != currentIdentity) {
                command.setIdentity({node, slot}, std::move(newIdentity));
            }
        }
    }
    return command;
}

Command unpackInstance(Document& document, DocumentNodeId root) {
    requireInstance(document, root);
    const ObjectId unpackedInstanceId = document.node(root).transformIdentity.instanceId;
    std::map<ObjectId, std::pair<ObjectId, std::shared_ptr<Instance>>> nestedInstances;
    std::map<ObjectRef, SerializedIdentity> identities;
    Command command;
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            if (node.getIdentity(slot).instanceId != unpackedInstanceId) {
                continue;
            }
            const PrefabLink prefabLink = resolvePrefabLink(document, root, {id, slot}, true);
            if (prefabLink.prefab && !nestedInstances.contains(prefabLink.instanceId)) {
                requireCapability(document, Capability::Instances);
                const auto& [newInstanceId, instance] = nestedInstances[prefabLink.instanceId] =
                    allocateInstance(document, prefabLink.prefab);
                command.setInstance(newInstanceId, instance);
            }
            SerializedIdentity& identity = identities[{id, slot}] = node.getIdentity(slot);
            identity.sourceId = prefabLink.sourceId;
            identity.instanceId = prefabLink.prefab ? nestedInstances[prefabLink.instanceId].first : 0;
            identity.id = prefabLink.prefab
                              ? nestedInstances[prefabLink.instanceId].second->mapSourceId(prefabLink.sourceId)
                              : identity.id;
            if (!prefabLink.prefab) {
                importObjectAssets(command, document, {id, slot});
            }
            if (slot == kTransformSlot && (prefabLink.isRoot || id == root)) {
                command.setInstanceInfo(
                    id, prefabLink.isRoot ? document.getPrefabName(prefabLink.prefab->path) : "", prefabLink.isRoot);
            }
        }
    });
    command.append(reassignIds(document, std::move(identities))).setInstance(unpackedInstanceId, nullptr);
    return command;
}

} // namespace easel
