
#include <format>

#include "base/line_endings.h"
#include "document/inheritance.h"
#include "formats/native/json_values.h"
#include "formats/native/native_format.h"
#include "formats/native/native_storage.h"

namespace easel::native {
namespace {

void setUnlessEmpty(Json& json, const std::string& key, Json value) {
    if (!value.empty()) {
        json[key] = std::move(value);
    }
}

/// Returns an empty object with capacity for `keyCount` keys, because reallocation copies all of an object's values.
Json createReservedObject(std::size_t keyCount) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(keyCount);
    return object;
}

/// Returns the override entry that identifies a source component: by type, and also by id if the type is ambiguous.
Json createOverrideEntry(const DocumentNode& node, Slot slot) {
    const std::string name = node.getComponent(slot).getName();
    Json entry{{"component", name}};
    if (std::ranges::count(node.components, name, &DocumentComponent::getName) > 1) {
        entry["componentId"] = std::to_string(node.getIdentity(slot).id);
    }
    return entry;
}

Json writeSettings(const SceneSettings& settings, Json json) {
    if (settings.linearColorSpace) {
        json["linearColorSpace"] = true;
    }
    if (settings.layoutGroupsReportMaxSize) {
        json["groupsOfferMaximums"] = true;
    }
    if (settings.sortingLayers != SceneSettings{}.sortingLayers) {
        json["sortingLayers"] = settings.sortingLayers;
    }
    return json;
}

class Writer {
public:
    Writer(const Document& document, const NativeStorage& storage, std::filesystem::path directory)
        : document_(document), storage_(storage), directory_(std::move(directory)) {}

    std::string write() {
        // Each node is formatted immediately, because a JSON tree of all nodes would use ten times the memory of the
        // text.
        std::string nodesText;
        document_.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
            if (node != DocumentNodeId::Top && !document_.node(node).isInsideInstance()) {
                appendArrayItem(nodesText, writeNode(node));
            }
        });
        Json file{{"format", "easel"}, {"version", kFormatVersion}};
        setUnlessEmpty(file, "images", storage_.nativeAssets.serializeImageSettings(directory_, usedAssets_));
        setUnlessEmpty(file, "settings", writeSettings(document_.settings, storage_.unknownSettingsKeys));
        file.update(storage_.unknownTopLevelKeys);
        return formatJson(file, "nodes", nodesText);
    }

private:
    std::string formatNodeReference(DocumentNodeId id) const {
        const DocumentNode& node = document_.node(id);
        if (node.isInsideInstance()) {
            return std::format("{}/{}", node.transformIdentity.instanceId, node.transformIdentity.sourceId);
        }
        return std::to_string(node.isInstanceRoot ? node.transformIdentity.instanceId : node.id());
    }

    const PreservedInstanceData& getPreservedData(ObjectId instance) const {
        static const PreservedInstanceData emptyData;
        const auto it = storage_.preservedInstances.find(instance);
        return it != storage_.preservedInstances.end() ? it->second : emptyData;
    }

    Json writeNode(DocumentNodeId id) {
        const DocumentNode& node = document_.node(id);
        constexpr std::size_t typicalKeyCount = 6;
        Json json = createReservedObject(typicalKeyCount);
        json["id"] = formatNodeReference(id);
        if (const DocumentNodeId parent = document_.tree().parent(id); parent != DocumentNodeId::Top) {
            const std::map<ObjectId, std::string>& danglingParents =
                getPreservedData(document_.node(parent).transformIdentity.instanceId).danglingParents;
            json["parent"] = document_.node(parent).isInstanceRoot && danglingParents.contains(node.id())
                                 ? danglingParents.at(node.id())
                                 : formatNodeReference(parent);
        }
        if (node.isInstanceRoot) {
            writeInstance(json, id);
        } else {
            writeContents(json, id);
        }
        return json;
    }

    void writeInstance(Json& json, DocumentNodeId root) {
        const ObjectId id = document_.node(root).transformIdentity.instanceId;
        const Instance& instance = *document_.instances().at(id);
        const PreservedInstanceData& preservedData = getPreservedData(id);
        json["prefab"] = !storage_.preservedInstances.contains(id)
                             ? instance.sourcePrefab->path.lexically_proximate(directory_).generic_string()
                             : rebasePath(preservedData.prefabPath, storage_.nativeAssets.directory(), directory_);
        if (!instance.sourcePrefab) {
            json.update(preservedData.unparsedJson);
            return;
        }
        const RemovedObjects removedObjects = collectRemovedObjects(document_, instance);
        const std::set<ObjectRef> removedNodes{std::from_range, removedObjects.nodes};
        const Document& prefab = *instance.sourcePrefab;
        Json overrides = Json::object();
        prefab.tree().visitSubtree(getPrefabRoot(prefab), [&](DocumentNodeId sourceNode) {
            const DocumentNodeId instanceNode =
                document_.findObject(instance.mapSourceId(prefab.node(sourceNode).id())).node;
            Json entry = Json::object();
            if (removedNodes.contains({sourceNode, kTransformSlot})) {
                entry["removed"] = true;
            } else if (instanceNode != DocumentNodeId::None) {
                writeContents(instanceNode == root ? json : entry, instanceNode);
            }
            if (!entry.empty()) {
                // Append without a lookup: each key is unique, and a linear search per key would be quadratic.
                overrides.get_ref<Json::object_t&>().emplace_back(
                    std::to_string(prefab.node(sourceNode).id()), std::move(entry));
            }
        });
        overrides.update(preservedData.unusedNodeOverrides);
        setUnlessEmpty(json, "overrides", std::move(overrides));
    }

    /// Writes the properties and components of the node `id`. For a node of an instance, writes only overrides and
    /// additions.
    void writeContents(Json& json, DocumentNodeId id) {
        const DocumentNode& node = document_.node(id);
        writeProperties(json, {id, kGameObjectSlot});
        Json rectJson = Json::object();
        writeProperties(rectJson, {id, kTransformSlot});
        if (node.rect.isPlainTransform && !node.transformIdentity.isInherited()) {
            rectJson["plain"] = true;
        }
        addUnknownKeys(rectJson, {id, kTransformSlot});
        setUnlessEmpty(json, "rectTransform", std::move(rectJson));
        if (node.transformIdentity.isInherited()) {
            setUnlessEmpty(json, "componentOverrides", writeComponentOverrides(id));
        }
        for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
            if (const DocumentComponent& component = node.getComponent(slot); !component.identity.isInherited()) {
                const std::string name = component.getName();
                constexpr std::size_t typicalKeyCount = 4;
                Json entry = createReservedObject(typicalKeyCount);
                entry["component"] = name;
                if (component.identity.id != computeDefaultComponentId(node.id(), name)) {
                    entry["componentId"] = std::to_string(component.identity.id);
                }
                writeProperties(entry, {id, slot});
                addUnknownKeys(entry, {id, slot});
                json["components"].push_back(std::move(entry));
            }
        }
        addUnknownKeys(json, {id, kGameObjectSlot});
    }

    Json writeComponentOverrides(DocumentNodeId id) {
        const SourceObject sourceObject = findSourceObject(document_, {id, kTransformSlot});
        Json entries = Json::array();
        for (Slot slot = 0; slot < sourceObject.getNode().getEndSlot(); ++slot) {
            Json changes = Json::object();
            if (const ObjectRef instanceComponent = document_.findObject(
                    sourceObject.instance->mapSourceId(sourceObject.getNode().getIdentity(slot).id))) {
                writeProperties(changes, instanceComponent);
                addUnknownKeys(changes, instanceComponent);
            } else {
                changes["removed"] = true;
            }
            if (!changes.empty()) {
                entries.emplace_back(createOverrideEntry(sourceObject.getNode(), slot)).update(changes);
            }
        }
        const std::map<ObjectId, Json>& unusedOverrides =
            getPreservedData(document_.node(id).transformIdentity.instanceId).unusedComponentOverrides;
        if (const auto it = unusedOverrides.find(sourceObject.getNode().id()); it != unusedOverrides.end()) {
            entries.insert(entries.end(), it->second.begin(), it->second.end());
        }
        return entries;
    }

    void addUnknownKeys(Json& json, ObjectRef object) const {
        const SerializedIdentity& identity = document_.getIdentity(object);
        if (!identity.storedObject && identity.changes.empty()) {
            return;
        }
        const SourceObject sourceObject = findSourceObject(document_, object);
        if (!sourceObject) {
            json.update(StoredJson::collectKeys(identity));
            return;
        }
        SerializedIdentity overrides;
        std::ranges::copy_if(identity.changes, std::back_inserter(overrides.changes), [&](const RawField& change) {
            const RawField* inheritedChange =
                sourceObject.getNode().getIdentity(sourceObject.object.slot).findChange(change.path);
            return inheritedChange == nullptr || *inheritedChange != change;
        });
        json.update(StoredJson::collectKeys(overrides));
    }

    PartMask computeOverriddenParts(const PropertyRef& target) const {
        const Document::Baseline& baseline = document_.baseline();
        const SerializedIdentity& identity = document_.getIdentity({target.node, target.componentIndex});
        const auto instance = baseline.instances.find(identity.instanceId);
        const auto& explicitOverrides = getPreservedData(identity.instanceId).explicitOverrides;
        const auto it = explicitOverrides.find({identity.sourceId, target.property});
        PartMask preservedParts = it != explicitOverrides.end() ? it->second : 0;
        const Value value = document_.getValue(target);
        const auto baselineNode = baseline.nodes.find(target.node);
        if (isDefaultOverride(document_, target)) {
            preservedParts = instance == baseline.instances.end() && target.property->kind != ValueKind::Rotation &&
                                     target.property != &getMemberProperty<&RectTransform::localPosition>()
                                 ? kAllParts
                                 : preservedParts;
        } else if (toNodeIndex(target.node) >= baseline.nodeCount || instance == baseline.instances.end() ||
                   instance->second != document_.instances().at(identity.instanceId)) {
            preservedParts = 0;
        } else if (baselineNode != baseline.nodes.end()) {
            const std::optional<Slot> slot =
                target.componentIndex >= 0 ? baselineNode->second.findSlot(identity.id) : target.getObject().slot;
            preservedParts &= slot ? ~findDifferingParts(*target.property, value,
                                                         target.property->read(*baselineNode->second.getValues(*slot)))
                                   : 0;
        }
        return preservedParts | findDifferingParts(*target.property, value, *findInheritedValue(document_, target));
    }

    void writeProperties(Json& json, ObjectRef object) {
        const DocumentNode& node = document_.node(object.node);
        const Object* values = node.getValues(object.slot);
        if (values == nullptr) {
            return;
        }
        const SerializedIdentity& identity = node.getIdentity(object.slot);
        const Object& defaults = defaults_.getDefault(*node.getType(object.slot));
        for (const Property* property : node.getProperties(object.slot)) {
            const Value value = property->read(*values);
            const PartMask parts =
                identity.isInherited() ? computeOverriddenParts(PropertyRef::fromObject(object, *property))
                                       : (value != property->read(defaults) ? kAllParts : 0);
            if (std::holds_alternative<NodeId>(value)) {
                const DocumentNodeId referencedNode = getReferencedNode(value);
                // Preserve a serialized reference to a node that its instance currently lacks.
                const RawField* danglingReference = identity.findChange(property->name);
                if (referencedNode == DocumentNodeId::None && danglingReference != nullptr &&
                    storage_.preservedInstances.contains(std::stoll(danglingReference->text)) &&
                    document_.instances().contains(std::stoll(danglingReference->text))) {
                    json[property->name] = danglingReference->text;
                } else if (parts != 0) {
                    json[property->name] = referencedNode != DocumentNodeId::None ? formatNodeReference(referencedNode)
                                                                                  : std::string{kNoneValue};
                }
            } else if (parts != 0) {
                json[property->name] = writeValue(*property, value, parts, [this](const AssetPtr& asset) {
                    return registerAssetPath(asset);
                });
            }
        }
    }

    std::string registerAssetPath(const AssetPtr& asset) {
        const auto [path, isNew] = assetPaths_.try_emplace(asset.get());
        if (isNew) {
            usedAssets_.push_back(asset);
            path->second = rebasePath(asset->name, storage_.nativeAssets.getAssetDirectory(), directory_);
        }
        return path->second;
    }

    const Document& document_;
    const NativeStorage& storage_;
    std::filesystem::path directory_;
    DefaultObjectCache defaults_;
    std::vector<AssetPtr> usedAssets_;
    std::unordered_map<const Asset*, std::string> assetPaths_;
};

} // namespace

TextRope NativeStorage::serializeToRope(const Document& document, const std::filesystem::path& destination) const {
    return TextRope{convertLineEndings(Writer{document, *this, getDocumentDirectory(destination)}.write(), hasCrLf)};
}

} // namespace easel::native
