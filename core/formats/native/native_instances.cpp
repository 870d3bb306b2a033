#include "base/translation.h"
#include "document/inheritance.h"
#include "formats/native/json_values.h"
#include "formats/native/native_reader.h"

namespace easel::native {
namespace {

/// Returns the node of `sourcePrefab` that `key`, a key of `overrides`, references, or `NodeId::None` if there is none.
DocumentNodeId findOverriddenNode(const Document& sourcePrefab, const std::string& key) {
    const ObjectRef object = sourcePrefab.findObject(readId("overrides", key));
    return object.slot == kTransformSlot && object.node != getPrefabRoot(sourcePrefab)
               ? object.node
               : DocumentNodeId::None;
}

/// Returns the slot on `node` that `entry`, an element of `writeComponentOverrides`, references, or `nullopt` if there
/// is none.
std::optional<Slot> findOverriddenComponent(const DocumentNode& node, const Json& entry) {
    if (!entry.contains("component") || !entry["component"].is_string()) {
        throwUnexpectedValue("componentOverrides", Core::tr("a list of objects that each specify a component"), entry);
    }
    const ObjectId id = entry.contains("componentId") ? readId("componentId", entry["componentId"]) : 0;
    for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
        if (entry["component"] == node.getComponent(slot).getName() && (id == 0 || node.getIdentity(slot).id == id)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool isRemoval(const Json& entry) {
    if (!entry.is_object() || (entry.contains("removed") && !entry["removed"].is_boolean())) {
        throwUnexpectedValue(Core::tr("an override"), Core::tr("an object, in which `removed` is true or false"),
                             entry);
    }
    return entry.value("removed", false);
}

void collectRemovals(const Json& json, const DocumentNode& node, InstanceRequest& request) {
    if (isRemoval(json)) {
        request.removedSourceIds.insert(node.id());
    }
    for (const Json& entry : json.value("componentOverrides", Json::array())) {
        if (const std::optional<Slot> slot = findOverriddenComponent(node, entry); slot && isRemoval(entry)) {
            request.removedSourceIds.insert(node.getIdentity(*slot).id);
        }
    }
}

} // namespace

void Reader::readInstance(Json& json, const Json& prefab) {
    if (!prefab.is_string()) {
        throwUnexpectedValue("prefab", Core::tr("a path in quotes"), prefab);
    }
    PreservedInstanceData& preservedData = storage_.preservedInstances[currentNodeId_];
    preservedData.prefabPath = prefab;
    const std::filesystem::path& directory = storage_.nativeAssets.directory();
    InstanceRequest request{
        currentNodeId_, library_.findPrefab(resolveWrittenPath(directory, preservedData.prefabPath)),
        rebasePath(preservedData.prefabPath, directory, storage_.nativeAssets.getAssetDirectory())};
    if (builder_.hasObject(currentNodeId_)) {
        throw StructureError(currentNodeId_, Core::tr("two objects have the id %1", currentNodeId_));
    }
    if (!request.sourcePrefab) {
        request.loadError = library_.getLoadError(resolveWrittenPath(directory, preservedData.prefabPath));
        builder_.addPlaceholder(
            request, currentNodeId_, json.contains("name") && json["name"].is_string() ? json["name"] : "");
        instances_[currentNodeId_] = nullptr;
        preservedData.unparsedJson = std::move(json);
        return;
    }
    const Document& sourcePrefab = *request.sourcePrefab;
    Json overrides = extractContainer(json, "overrides", Json::object());
    collectRemovals(json, sourcePrefab.node(getPrefabRoot(sourcePrefab)), request);
    for (const auto& entry : overrides.items()) {
        if (const DocumentNodeId sourceNode = findOverriddenNode(sourcePrefab, entry.key());
            sourceNode != DocumentNodeId::None) {
            collectRemovals(entry.value(), sourcePrefab.node(sourceNode), request);
        }
    }
    request.explicitIds[sourcePrefab.node(getPrefabRoot(sourcePrefab)).id()] = currentNodeId_;
    const Instance& instance = *(instances_[currentNodeId_] = &builder_.instantiate(request));
    readOverrides(json, instance, getPrefabRoot(sourcePrefab), preservedData);
    for (const auto& entry : overrides.items()) {
        if (const DocumentNodeId sourceNode = findOverriddenNode(sourcePrefab, entry.key());
            sourceNode != DocumentNodeId::None) {
            readOverrides(entry.value(), instance, sourceNode, preservedData);
        } else {
            addProblem(Core::tr("its override of %1 targets the object %2, which %3 no longer has",
                                std::string{"overrides"}, entry.key(), preservedData.prefabPath),
                       Core::tr("Set the value again on the current object, and delete the unused override"));
            preservedData.unusedNodeOverrides[entry.key()] = std::move(entry.value());
        }
    }
}

void Reader::readOverrides(Json& json, const Instance& instance, DocumentNodeId sourceNode,
                           PreservedInstanceData& preservedData) {
    const DocumentNode& node = instance.sourcePrefab->node(sourceNode);
    const ObjectId id = instance.mapSourceId(node.id());
    if (!builder_.hasObject(id)) {
        return;
    }
    extractValue(json, "removed");
    for (Json& entry : extractContainer(json, "componentOverrides", Json::array())) {
        const std::optional<Slot> slot = findOverriddenComponent(node, entry);
        if (!slot) {
            addProblem(Core::tr("its override of %1 targets the object %2, which %3 no longer has",
                                std::string{"componentOverrides"}, entry["component"].get<std::string>(),
                                preservedData.prefabPath),
                       Core::tr("Set the value again on the current object, and delete the unused override"));
            preservedData.unusedComponentOverrides[node.id()].push_back(std::move(entry));
        } else if (const ObjectId componentId = instance.mapSourceId(node.getIdentity(*slot).id);
                   builder_.hasObject(componentId)) {
            for (const char* key : {"component", "componentId", "removed"}) {
                entry.erase(key);
            }
            applyObjectOverrides(entry, componentId, builder_.findObject(componentId).slot, preservedData,
                                 node.getIdentity(*slot).id);
        }
    }
    readComponents(id, json);
    Json rectJson = extractContainer(json, "rectTransform", Json::object());
    applyObjectOverrides(rectJson, id, kTransformSlot, preservedData, node.id());
    applyObjectOverrides(json, id, kGameObjectSlot, preservedData, node.id());
}

void Reader::applyObjectOverrides(Json& json, ObjectId id, Slot slot, PreservedInstanceData& preservedData,
                                  ObjectId sourceId) {
    readProperties(json, id, slot, &preservedData, sourceId);
    DocumentNode& node = *builder_.findObject(id).node;
    if (const ObjectType* type = node.getType(slot)) {
        warnAboutUnknownKeys(type->name(), json);
    }
    for (const auto& entry : json.items()) {
        node.getIdentity(slot).setChange(StoredJson::toField(entry.key(), entry.value()));
    }
}

} // namespace easel::native
