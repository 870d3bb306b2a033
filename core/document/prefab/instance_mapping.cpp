#include "document/prefab/instance_mapping.h"

#include "document/inheritance.h"

namespace easel {

std::map<std::filesystem::path, std::vector<NodesBySourceId>> mapPrefabInstances(const Document& document) {
    // An instance is identified by a hash of the ids of its enclosing instances and its own id.
    std::map<std::pair<const Document*, ObjectId>, NodesBySourceId> instances;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        ObjectId instanceKey = 0;
        const Document* owner = &document;
        ObjectRef object{node, kTransformSlot};
        while (const SourceObject sourceObject = findSourceObject(*owner, object)) {
            instanceKey = mixIds(static_cast<std::uint64_t>(instanceKey),
                                 static_cast<std::uint64_t>(owner->getIdentity(object).instanceId));
            owner = sourceObject.instance->sourcePrefab.get();
            object = sourceObject.object;
            instances[{owner, instanceKey}][sourceObject.getNode().id()] = node;
        }
    });
    std::map<std::filesystem::path, std::vector<NodesBySourceId>> instancesByPath;
    for (auto& [key, nodes] : instances) {
        instancesByPath[key.first->path].push_back(std::move(nodes));
    }
    return instancesByPath;
}

} // namespace easel
