#include "formats/unity/writer/writer.h"

#include <ranges>

#include "base/translation.h"
#include "document/inheritance.h"
#include "formats/project_paths.h"
#include "formats/unity/records.h"
#include "formats/unity/stored_block.h"
#include "runtime/input/input_field.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::unity {
namespace {

constexpr ObjectId kPrefabFileId = 100100000;

/// Copies the GameObject and transform fields that do not depend on the object's position in a file.
void copyPortableFields(const MutableYamlNode& sourceFields, MutableYamlNode& targetFields) {
    for (const char* key : {"m_Layer", "m_TagString", "m_Icon", "m_NavMeshLayer", "m_StaticEditorFlags",
                            "m_ConstrainProportionsScale", "m_LocalEulerAnglesHint"}) {
        if (const MutableYamlNode* field = sourceFields.find(key);
            field != nullptr && targetFields.find(key) != nullptr) {
            targetFields[key] = *field;
        }
    }
}

/// Returns the last block of `text`, including the preceding line feed, or an empty string if there is no block.
std::string extractLastBlock(const TextRope& text) {
    std::string block;
    for (const std::string_view part : std::views::reverse(text.parts())) {
        if (const std::size_t start = part.rfind("\n---"); start != std::string_view::npos) {
            return block.insert(0, part.substr(start));
        }
        if (block.insert(0, part).starts_with("---")) {
            return '\n' + block;
        }
    }
    return {};
}

} // namespace

Writer::Writer(const Document& document, const UnityFile& file, const SerializationFormat& format,
               const AssetStore& assets)
    : document_(document), baseline_(document.baseline()), tree_(document.tree()), file_(file), format_(format),
      serializer_(document, assets), patch_(file, format) {}

TextRope Writer::write() {
    removeDeletedObjects();
    for (const auto& [id, instance] : document_.instances()) {
        if (!baseline_.instances.contains(id)) {
            addInstance(id, *instance);
        }
    }
    const std::vector<DocumentNodeId> nodes = collectChangedNodes();
    for (const DocumentNodeId node : nodes) {
        writeNode(node);
    }
    for (const auto& [parent, children] : baseline_.children) {
        if (document_.hasNode(parent)) {
            writeChildren(parent);
        }
    }
    for (const DocumentNodeId node : nodes) {
        if (isNew(node) && !isNewLocalNode(node)) {
            writeChildren(node);
        }
    }
    for (const ObjectId id : restructuredInstances_) {
        if (const auto instance = document_.instances().find(id);
            instance != document_.instances().end() && instance->second->sourcePrefab) {
            writeRemovals(id, *instance->second);
        }
    }
    for (const auto& [id, instance] : instancePatches_) {
        if (document_.instances().contains(id)) {
            instance.applyToBlock(patch_.editBlock(id), format_);
        }
    }
    for (const ObjectId id : referencedIds_) {
        if (const ObjectRef object = patch_.containsBlock(id) ? ObjectRef{} : document_.findObject(id)) {
            addStrippedBlock(object);
        }
    }
    TextRope text = patch_.finalize();
    validateLastBlock(text);
    return text;
}

void Writer::validateLastBlock(const TextRope& text) const {
    // Deleting the last objects can produce a file that the reader rejects as truncated.
    if (const std::string lastBlock = extractLastBlock(text); lastBlock.empty() || !file_.text().ends_with(lastBlock)) {
        try {
            checkNotTruncated({file_.path(), "%YAML 1.1" + lastBlock});
        } catch (const FileError&) {
            throw FileError(
                file_.path(), 0,
                Core::tr(
                    "the saved file would not open again, because it would be empty or end in an incomplete object"),
                Core::tr("Undo the last deletion"));
        }
    }
}

const DocumentNode* Writer::findBaselineNode(DocumentNodeId node) const {
    const auto baselineEntry = baseline_.nodes.find(node);
    return baselineEntry != baseline_.nodes.end()
               ? &baselineEntry->second
               : (isNew(node) ? nullptr : &document_.node(node));
}

bool Writer::isStillPresent(const SerializedIdentity& baselineIdentity) const {
    const ObjectRef currentObject = document_.findObject(baselineIdentity.id);
    return currentObject && document_.getIdentity(currentObject).instanceId == baselineIdentity.instanceId &&
           document_.getIdentity(currentObject).sourceId == baselineIdentity.sourceId;
}

std::vector<DocumentNodeId> Writer::collectChangedNodes() const {
    std::set<DocumentNodeId> nodes;
    for (const auto& [node, baselineNode] : baseline_.nodes) {
        nodes.insert(node);
    }
    for (std::size_t index = baseline_.nodeCount; index < tree_.size(); ++index) {
        nodes.insert(makeDocumentNodeId(index));
    }
    // Overrides are relative to the source prefab, so a new source can change every object of the instance.
    for (const auto& [id, instance] : document_.instances()) {
        if (baseline_.instances.contains(id) && baseline_.instances.at(id) != instance) {
            for (const auto& [sourceId, localId] : instance->idsBySourceId) {
                nodes.insert(document_.findObject(localId).node);
            }
        }
    }
    std::vector<DocumentNodeId> existingNodes;
    std::ranges::copy_if(nodes, std::back_inserter(existingNodes), [this](DocumentNodeId node) {
        return document_.hasNode(node) && !document_.node(node).isPlaceholder;
    });
    return existingNodes;
}

void Writer::removeDeletedObjects() {
    for (const auto& [id, node] : baseline_.nodes) {
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            const SerializedIdentity& baselineIdentity = node.getIdentity(slot);
            if (baselineIdentity.id == 0 || (document_.hasNode(id) && slot < document_.node(id).getEndSlot() &&
                                             document_.getIdentity({id, slot}) == baselineIdentity)) {
                continue;
            }
            if (isStillPresent(baselineIdentity)) {
                if (baselineIdentity.isInherited()) {
                    movedBaselineNodes_[baselineIdentity.id] = &node;
                }
                continue;
            }
            patch_.removeBlock(baselineIdentity.id);
            if (baselineIdentity.isInherited()) {
                instancePatches_[baselineIdentity.instanceId].clearOverrides(baselineIdentity.sourceId);
                restructuredInstances_.insert(baselineIdentity.instanceId);
            }
        }
    }
    std::set<ObjectId> removedInstances;
    for (const auto& [id, instance] : baseline_.instances) {
        if (!document_.instances().contains(id)) {
            removedInstances.insert(id);
            patch_.removeBlock(id);
        } else if (document_.instances().at(id) != instance) {
            restructuredInstances_.insert(id);
        }
    }
    // Stripped blocks are found by scanning the file, because some reference objects that the source prefab no longer
    // contains.
    YamlTree tree;
    for (const Block& block : removedInstances.empty() ? std::span<const Block>{} : file_.blocks()) {
        if (block.stripped && removedInstances.contains(readOwningInstanceId(file_.parseBlock(block, tree)))) {
            patch_.removeBlock(block.id);
        }
    }
}

void Writer::addInstance(ObjectId id, const Instance& instance) {
    const std::string guid = readAssetGuid(instance.sourcePrefab->path);
    if (guid.empty()) {
        throw FileError(instance.sourcePrefab->path, 0,
                        Core::tr("the prefab has no .meta, so its instance cannot be saved"),
                        Core::tr("Restore the .meta"));
    }
    MutableYamlNode fields = createBlockTemplate("PrefabInstance", nullptr, format_).fields;
    const bool hasNewFieldNames = format_.unityVersion >= SerializationFormat::V2018Dot2;
    fields[hasNewFieldNames ? "m_SourcePrefab" : "m_ParentPrefab"].setReference(
        kPrefabFileId, guid, format_.supportsNestedPrefabs() ? kImportedAsset : kSerializedAsset);
    if (!format_.supportsNestedPrefabs()) {
        fields[hasNewFieldNames ? "m_IsPrefabAsset" : "m_IsPrefabParent"].setText("0");
    }
    patch_.addBlock({ClassId::PrefabInstance, id}, std::move(fields));
    restructuredInstances_.insert(id);
}

void Writer::writeRemovals(ObjectId id, const Instance& instance) {
    const RemovedObjects removedObjects = collectRemovedObjects(document_, instance);
    std::vector<ObjectId> gameObjects;
    std::vector<ObjectId> components;
    gameObjects.reserve(removedObjects.nodes.size());
    components.reserve(removedObjects.components.size());
    for (const ObjectRef& node : removedObjects.nodes) {
        gameObjects.push_back(instance.sourcePrefab->node(node.node).gameObjectIdentity.id);
    }
    for (const ObjectRef& component : removedObjects.components) {
        components.push_back(instance.sourcePrefab->getIdentity(component).id);
    }
    std::set<ObjectId> knownIds;
    for (const Instance* instanceVersion :
         {&instance, baseline_.instances.contains(id) ? baseline_.instances.at(id).get() : &instance}) {
        for (const auto& [sourceId, localId] : instanceVersion->idsBySourceId) {
            knownIds.insert(sourceId);
        }
    }
    instancePatches_[id].setRemovals(std::move(gameObjects), std::move(components), std::move(knownIds));
}

void Writer::writeNode(DocumentNodeId id) {
    const DocumentNode& node = document_.node(id);
    for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
        writeObject({id, slot});
    }
    writeComponentList(id);
    if (isNewLocalNode(id)) {
        writeParentAndOrder(id);
        writeChildren(id);
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            patch_.serializeBlock(node.getIdentity(slot).id, !node.getIdentity(slot).storedObject);
        }
    }
}

void Writer::writeObject(ObjectRef object) {
    const SerializedIdentity& identity = document_.getIdentity(object);
    const auto movedEntry = isNew(object.node) ? movedBaselineNodes_.find(identity.id) : movedBaselineNodes_.end();
    const DocumentNode* node =
        movedEntry != movedBaselineNodes_.end() ? movedEntry->second : findBaselineNode(object.node);
    const std::optional<Slot> slot =
        node == nullptr ? std::nullopt : (object.slot < 0 ? object.slot : node->findSlot(identity.id));
    const bool existsInBaseline =
        slot && node->getIdentity(*slot).id == identity.id &&
        node->getIdentity(*slot).instanceId == identity.instanceId &&
        node->getIdentity(*slot).sourceId == identity.sourceId;
    if (!existsInBaseline) {
        if (identity.isInherited()) {
            restructuredInstances_.insert(identity.instanceId);
            writeOverrides(object, nullptr);
        } else {
            addBlock(object);
        }
        return;
    }
    const FieldMap baselineFields = serializer_.serializeBaseline(*node, *slot, object);
    if (identity.isInherited()) {
        const bool hasNewSource =
            baseline_.instances.at(identity.instanceId) != document_.instances().at(identity.instanceId);
        writeOverrides(object, hasNewSource ? nullptr : &baselineFields);
    } else if (serializer_.serializeCurrent(object, identity.legacyFieldFlags) != baselineFields) {
        std::ranges::for_each(
            writeFields(patch_.editBlock(identity.id), serializer_, document_, object, &baselineFields),
            std::bind_front(&Writer::registerReference, this));
    }
}

const BlockTemplate& Writer::getBlockTemplate(const DocumentNode& node, Slot slot) {
    const std::string name = node.getTypeName(slot);
    const auto cachedTemplate = blockTemplates_.find(name);
    return cachedTemplate != blockTemplates_.end()
               ? cachedTemplate->second
               : blockTemplates_.emplace(name, createBlockTemplate(name, node.getType(slot), format_)).first->second;
}

void Writer::addBlock(ObjectRef object) {
    const DocumentNode& node = document_.node(object.node);
    const SerializedIdentity& identity = node.getIdentity(object.slot);
    const StoredBlock* storedBlock = getStoredBlock(identity);
    BlockTemplate block{};
    // An object that was cut and pasted reuses its original block, in which only the links are rewritten.
    const bool hasOriginalBlock = storedBlock != nullptr && storedBlock->referencesBlock(file_.find(identity.id));
    if (hasOriginalBlock) {
        block = {storedBlock->classId(), storedBlock->createMutableFields()};
        if (object.slot == kGameObjectSlot) {
            block.fields["m_Component"].setItems({});
        }
    } else if (storedBlock != nullptr && object.slot >= 0) {
        block = {storedBlock->classId(), storedBlock->createMutableFields()};
        setPrefabLinks(block.fields, format_);
    } else {
        block = getBlockTemplate(node, object.slot);
        if (storedBlock != nullptr) {
            copyPortableFields(storedBlock->createMutableFields(), block.fields);
        }
    }
    std::ranges::for_each(writeFields(block.fields, serializer_, document_, object, nullptr),
                          std::bind_front(&Writer::registerReference, this));
    if (storedBlock == nullptr && node.getType(object.slot) == &TextMeshProUGUI::staticType()) {

        if (!static_cast<const TextMeshProUGUI*>(node.getValues(object.slot))->enableKerning) {
            block.fields["m_enableKerning"].setText("0");
            if (MutableYamlNode* features = block.fields.find("m_ActiveFontFeatures")) {
                features->setText("");
            }
        }
    }
    // TMP_InputField requires a viewport, within which it scrolls the text.
    if (storedBlock == nullptr && node.getType(object.slot) == &TmpInputField::staticType()) {
        const DocumentNodeId text =
            getReferencedNode(static_cast<const TmpInputField*>(node.getValues(object.slot))->textComponent);
        block.fields["m_TextViewport"].setReference(
            document_.hasNode(text) ? registerReference(document_.node(tree_.parent(text)).id()) : 0);
    }
    // In a legacy prefab, the root and its children are visible in Unity's Project window.
    if (object.slot == kGameObjectSlot && tree_.depth(object.node) <= 2) {
        block.fields["m_ObjectHideFlags"].setText("0");
    }
    ObjectId predecessorId = 0;
    if (object.slot != kGameObjectSlot) {
        block.fields["m_GameObject"].setReference(registerReference(node.gameObjectIdentity.id));
        const SerializedIdentity& previousIdentity = node.getIdentity(object.slot - 1);
        const bool isSorted = format_.isScene || !format_.supportsNestedPrefabs();
        predecessorId =
            isSorted ? 0 : (previousIdentity.isInherited() ? previousIdentity.instanceId : previousIdentity.id);
    }
    patch_.addBlock({block.classId, identity.id}, std::move(block.fields), predecessorId);
}

void Writer::writeOverrides(ObjectRef object, const FieldMap* baselineFields) {
    const SerializedIdentity& identity = document_.getIdentity(object);
    if (!findSourceObject(document_, object) || identity.id == 0) {
        return;
    }
    const auto getInstancePatch = [&]() -> PrefabInstancePatch& { return instancePatches_[identity.instanceId]; };
    const FieldMap currentFields = serializer_.serializeCurrent(object, identity.legacyFieldFlags);
    const FieldMap inheritedFields = serializer_.serializeInherited(object);
    // Unity always writes overrides for an instance's name and placement, even if they equal the source's values.
    FieldMap placementFields;
    for (const Property* property : document_.node(object.node).getProperties(object.slot)) {
        if (const PropertyRef target = PropertyRef::fromObject(object, *property);
            isDefaultOverride(document_, target)) {
            const bool hasField =
                !document_.node(object.node).rect.isPlainTransform || property->kind != ValueKind::Vector2;
            placementFields.merge(hasField ? serializer_.serializeProperty(target, 0) : FieldMap{});
        }
    }
    if (baselineFields == nullptr) {
        getInstancePatch().clearOverrides(identity.sourceId);
    }
    for (const auto& [path, field] : currentFields) {
        const bool differsFromSource = !areFieldsEqual(&field, findSerializedField(inheritedFields, path));
        if (baselineFields != nullptr && areFieldsEqual(&field, findSerializedField(*baselineFields, path))) {
            // The reference was null because its target was removed. The target exists again, so write an explicit null
            // override.
            if (differsFromSource && field.kind == RawField::Kind::Reference && field.target == 0 &&
                inheritedFields.contains(path)) {
                getInstancePatch().setOverride(identity.sourceId, field, PrefabInstancePatch::WriteCondition::IfAbsent);
            }
        } else if (differsFromSource || placementFields.contains(path)) {
            registerReference(field.isLocalReference() ? field.target : 0);
            getInstancePatch().setOverride(identity.sourceId, field);
        } else {
            getInstancePatch().removeOverride(identity.sourceId, path);
        }
    }
    for (const auto& [path, field] : baselineFields != nullptr ? *baselineFields : FieldMap{}) {
        if (!currentFields.contains(path)) {
            getInstancePatch().removeOverride(identity.sourceId, path);
        }
    }
}

ObjectId Writer::registerReference(ObjectId id) {
    if (!document_.instances().empty()) {
        referencedIds_.insert(id);
    }
    return id;
}

void Writer::addStrippedBlock(ObjectRef object) {
    const SerializedIdentity& identity = document_.getIdentity(object);
    const DocumentNode& node = document_.node(object.node);
    const StoredBlock* storedBlock = getStoredBlock(identity);
    const BlockTemplate sourceBlock =
        storedBlock != nullptr ? BlockTemplate{storedBlock->classId(), storedBlock->createMutableFields()}
                               : createBlockTemplate(node.getTypeName(object.slot), nullptr, format_);
    const RawField source = getSourcePrefabReference(patch_.editBlock(identity.instanceId));
    // In a prefab, stripped blocks follow their PrefabInstance block, sorted by id.
    ObjectId predecessorId = format_.isScene ? 0 : identity.instanceId;
    const Block* const end = file_.blocks().data() + file_.blocks().size();
    const Block* const instance = file_.find(predecessorId);
    for (const Block* nextBlock = instance != nullptr ? instance + 1 : end;
         nextBlock != end && nextBlock->stripped && nextBlock->id < identity.id; ++nextBlock) {
        predecessorId = patch_.containsBlock(nextBlock->id) ? nextBlock->id : predecessorId;
    }
    patch_.addBlock({sourceBlock.classId, identity.id, true},
                    createStrippedBlock(sourceBlock.fields, {identity.sourceId, source.fileGuid, source.fileType},
                                        identity.instanceId, format_),
                    predecessorId);
}

} // namespace easel::unity
