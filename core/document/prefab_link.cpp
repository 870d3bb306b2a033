#include "document/prefab_link.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "document/inheritance.h"

namespace easel {

PrefabLink resolvePrefabLink(const Document& document, DocumentNodeId top, ObjectRef object, bool unpackTop) {
    const std::string& name = document.node(object.node).gameObject.name;
    const SerializedIdentity& identity = document.getIdentity(object);
    const int depthBelowTop = document.tree().depth(object.node) - document.tree().depth(top);
    ObjectId instanceId = 0;
    // Follow the chain of source prefabs of `object` to the first instance that is entirely within the subtree of
    // `top`.
    for (const Document* ownerDocument = &document; ownerDocument->getIdentity(object).isInherited();) {
        const SerializedIdentity& ownerIdentity = ownerDocument->getIdentity(object);
        int depthInInstance = 0;
        for (DocumentNodeId ancestor = object.node; !ownerDocument->node(ancestor).isInstanceRoot;
             ancestor = ownerDocument->tree().parent(ancestor)) {
            ++depthInInstance;
        }
        const SourceObject sourceObject = findSourceObject(*ownerDocument, object);
        if (!sourceObject) {
            throw EditError(Core::tr("'%1' is a placeholder for a missing prefab. Restore that prefab first", name));
        }
        const bool isUnpacked = unpackTop && ownerDocument == &document && depthInInstance == depthBelowTop;
        instanceId = instanceId == 0
                         ? ownerIdentity.instanceId
                         : document.storage->ids().computeInheritedId(instanceId, ownerIdentity.instanceId, false);
        if (depthInInstance <= depthBelowTop && !isUnpacked) {
            return {instanceId, ownerIdentity.sourceId, sourceObject.instance->sourcePrefab, depthInInstance == 0};
        }
        ownerDocument = sourceObject.instance->sourcePrefab.get();
        object = sourceObject.object;
    }
    if (const ValidationResult result =
            identity.isInherited() && identity.storedObject ? identity.storedObject->validateMerge(identity.changes)
                                                            : ValidationResult{};
        !result) {
        throw EditError(Core::tr("'%1' cannot be unpacked from its prefab: %2", name, result.error()));
    }
    return {};
}

void requireCapability(const Document& document, Capability capability) {
    requireValid(document.storage->rules().validateCapability(capability));
}

std::shared_ptr<const Document> loadSourcePrefab(Document& document, const std::filesystem::path& path) {
    requireCapability(document, Capability::Instances);
    const std::filesystem::path resolvedPath = resolveRealPath(path);
    for (const auto& [id, instance] : document.instances()) {
        if (instance->sourcePrefab && instance->sourcePrefab->path == resolvedPath) {
            return instance->sourcePrefab;
        }
    }
    std::shared_ptr<const Document> prefab;
    try {
        document.storage->prefabs().checkPrefabPath(path);
        prefab = document.storage->prefabs().readPrefab(path, readFile(path));
    } catch (const FileError& error) {
        throw EditError(error.what());
    }
    const std::string name = "'" + path.filename().string() + "'";
    if (prefab->containsFile(document.path)) {
        throw EditError(Core::tr("%1 cannot be instantiated here, because the prefab would contain itself", name));
    }
    if (prefab->tree().children(DocumentNodeId::Top).size() != 1) {
        throw EditError(Core::tr("%1 cannot be instantiated, because a prefab needs exactly one root", name));
    }
    return prefab;
}

} // namespace easel
