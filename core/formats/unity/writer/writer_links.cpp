#include "formats/unity/records.h"
#include "formats/unity/writer/writer.h"

namespace easel::unity {
namespace {

std::vector<ObjectId> collectLocalComponentIds(const DocumentNode& node) {
    std::vector<ObjectId> ids;
    for (const DocumentComponent& component : node.components) {
        if (!component.identity.isInherited()) {
            ids.push_back(component.identity.id);
        }
    }
    return ids;
}

/// A component entry has the key `component`, or its class id in old files.
ObjectId getComponentEntryId(const MutableYamlNode& entry) {
    return entry.isReference() || entry.children().empty() ? entry.getFileId() : entry.children().front().getFileId();
}

void writeReferenceList(MutableYamlNode& list, const std::vector<ObjectId>& ids) {
    if (list.isList() && std::ranges::equal(list.children(), ids, {}, &MutableYamlNode::getFileId)) {
        return;
    }
    std::vector<MutableYamlNode> items(ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        items[index].setReference(ids[index]);
    }
    list.setItems(std::move(items));
}

} // namespace

bool Writer::hasUnchangedIdentity(DocumentNodeId node) const {
    const DocumentNode* baselineNode = findBaselineNode(node);
    const SerializedIdentity& currentIdentity = document_.node(node).transformIdentity;
    return baselineNode != nullptr && baselineNode->id() == currentIdentity.id &&
           baselineNode->transformIdentity.instanceId == currentIdentity.instanceId &&
           baselineNode->transformIdentity.sourceId == currentIdentity.sourceId &&
           (!currentIdentity.isInherited() ||
            baseline_.instances.at(currentIdentity.instanceId) == document_.instances().at(currentIdentity.instanceId));
}

void Writer::writeComponentList(DocumentNodeId id) {
    const DocumentNode& node = document_.node(id);
    const DocumentNode* baselineNode = hasUnchangedIdentity(id) ? findBaselineNode(id) : nullptr;
    const std::vector<ObjectId> localComponents = collectLocalComponentIds(node);
    if (baselineNode != nullptr && collectLocalComponentIds(*baselineNode) == localComponents) {
        return;
    }
    for (const ObjectId component : baselineNode == nullptr ? localComponents : std::vector<ObjectId>{}) {
        patch_.editBlock(component)["m_GameObject"].setReference(registerReference(node.gameObjectIdentity.id));
    }
    if (!node.gameObjectIdentity.isInherited()) {
        writeLocalComponentList(node, baselineNode);
        return;
    }
    std::vector<PrefabInstancePatch::Addition> additions;
    additions.reserve(localComponents.size());
    for (const ObjectId component : localComponents) {
        additions.push_back({component});
    }
    instancePatches_[node.gameObjectIdentity.instanceId].setAdditions(
        PrefabInstancePatch::AdditionKind::Components, node.gameObjectIdentity.sourceId, std::move(additions));
    // Before Unity 2022.2 there is no `m_AddedComponents` list, so the block order determines the component order.
    if (format_.unityVersion < SerializationFormat::V2022) {
        patch_.reorderBlocks(localComponents);
    }
}

void Writer::writeLocalComponentList(const DocumentNode& node, const DocumentNode* baselineNode) {
    MutableYamlNode& list = patch_.editBlock(node.gameObjectIdentity.id)["m_Component"];
    std::vector<MutableYamlNode> items;
    std::map<ObjectId, MutableYamlNode> existingEntries;
    for (MutableYamlNode& entry : list.takeItems()) {
        // The transform's entry and any dangling entries are preserved.
        if (const ObjectId id = getComponentEntryId(entry);
            baselineNode != nullptr && baselineNode->findSlot(id) >= 0) {
            existingEntries[id] = std::move(entry);
        } else {
            items.push_back(std::move(entry));
        }
    }
    for (Slot slot = baselineNode != nullptr ? 0 : kTransformSlot; slot < node.getEndSlot(); ++slot) {
        const ObjectId id = node.getIdentity(slot).id;
        if (existingEntries.contains(id)) {
            items.push_back(std::move(existingEntries[id]));
        } else {
            const std::string key = format_.unityVersion == SerializationFormat::V5
                                        ? std::to_string(static_cast<int>(patch_.getClassId(id)))
                                        : "component";
            items.emplace_back()[key].setReference(id);
        }
    }
    list.setItems(std::move(items));
}

void Writer::writeChildren(DocumentNodeId parent) {
    const std::span<const DocumentNodeId> children = tree_.children(parent);
    const std::span<const DocumentNodeId> baselineChildren =
        hasUnchangedIdentity(parent) ? std::span{baseline_.children.at(parent)} : std::span<const DocumentNodeId>{};
    const auto isChildUnchanged = [&](std::size_t index) {
        return index < baselineChildren.size() && baselineChildren[index] == children[index] &&
               hasUnchangedIdentity(children[index]);
    };
    bool hasChanged = baselineChildren.size() != children.size() || !hasUnchangedIdentity(parent);
    for (std::size_t index = 0; index < children.size(); ++index) {
        hasChanged = hasChanged || !isChildUnchanged(index);
    }
    if (!hasChanged) {
        return;
    }
    const SerializedIdentity& transform = document_.node(parent).transformIdentity;
    std::vector<ObjectId> ids;
    for (std::size_t index = 0; index < children.size(); ++index) {
        const SerializedIdentity& child = document_.node(children[index]).transformIdentity;
        if ((!isChildUnchanged(index) || transform.isInherited()) && !isNewLocalNode(children[index])) {
            writeParentAndOrder(children[index]);
        }
        if (!transform.isInherited()) {
            ids.push_back(parent != DocumentNodeId::Top ? getChildListId(children[index])
                                                        : (child.isInherited() ? child.instanceId : child.id));
        }
    }
    std::erase(ids, 0);
    if (transform.isInherited()) {
        writeAddedChildren(parent);
    } else if (parent != DocumentNodeId::Top) {
        writeReferenceList(patch_.editBlock(transform.id)["m_Children"], ids);
    } else if (const auto roots = std::ranges::find(file_.blocks(), ClassId::SceneRoots, &Block::classId);
               roots != file_.blocks().end()) {
        writeReferenceList(patch_.editBlock(roots->id)["m_Roots"], ids);
    }
}

ObjectId Writer::readBaselineParentId(DocumentNodeId id) const {
    const DocumentNode& node = *findBaselineNode(id);
    YamlTree tree;
    const Yaml fields =
        file_.parseBlock(*file_.find(node.isInstanceRoot ? node.transformIdentity.instanceId : node.id()), tree);
    return readFileId(node.isInstanceRoot ? fields["m_Modification"]["m_TransformParent"] : fields["m_Father"]);
}

void Writer::writeParentAndOrder(DocumentNodeId id) {
    const DocumentNode& node = document_.node(id);
    // A placeholder may represent a model, whose children are attached to bones that only the file records.
    const bool keepsParent = document_.node(tree_.parent(id)).isPlaceholder && !isNew(id);
    if (node.isInsideInstance() || (keepsParent && hasUnchangedIdentity(id))) {
        return;
    }
    const ObjectId parent =
        keepsParent ? readBaselineParentId(id) : registerReference(document_.node(tree_.parent(id)).id());
    const std::string rootOrder = std::to_string(tree_.siblingIndex(id));
    MutableYamlNode& fields = patch_.editBlock(node.isInstanceRoot ? node.transformIdentity.instanceId : node.id());
    MutableYamlNode& parentField = fields[node.isInstanceRoot ? "m_Modification.m_TransformParent" : "m_Father"];
    // An instance may still list the node under an object that its source prefab no longer contains.
    if (const Block* previousParent =
            parentField.getLocalId() != parent ? file_.find(parentField.getLocalId()) : nullptr;
        previousParent != nullptr && previousParent->stripped) {
        YamlTree tree;
        instancePatches_[readOwningInstanceId(file_.parseBlock(*previousParent, tree))].removeAddition(node.id());
    }
    parentField.setReference(parent);
    if (node.isInstanceRoot && node.transformIdentity.sourceId != 0) {
        instancePatches_[node.transformIdentity.instanceId].setOverride(
            node.transformIdentity.sourceId, {"m_RootOrder", rootOrder, RawField::Kind::Literal},
            format_.hasRootOrder ? PrefabInstancePatch::WriteCondition::Always
                                 : PrefabInstancePatch::WriteCondition::IfPresent);
    } else if (MutableYamlNode* field = fields.find("m_RootOrder");
               field != nullptr && !field->text().starts_with('-')) {
        field->setText(rootOrder);
    }
}

ObjectId Writer::getChildListId(DocumentNodeId child) {
    const DocumentNode& node = document_.node(child);
    return node.isPlaceholder && node.id() == node.transformIdentity.instanceId ? 0 : registerReference(node.id());
}

void Writer::writeAddedChildren(DocumentNodeId parent) {
    const std::size_t firstAppendedIndex = document_.findFirstInsertionIndex(parent);
    std::vector<PrefabInstancePatch::Addition> additions;
    for (const DocumentNodeId child : tree_.children(parent)) {
        const std::size_t index = tree_.siblingIndex(child);
        if (const ObjectId id = document_.node(child).isInsideInstance() ? 0 : getChildListId(child); id != 0) {
            additions.push_back({id, index < firstAppendedIndex ? static_cast<std::int64_t>(index) : -1});
        }
    }
    if (const DocumentNode& node = document_.node(parent); !node.isPlaceholder) {
        instancePatches_[node.transformIdentity.instanceId].setAdditions(
            PrefabInstancePatch::AdditionKind::Children, node.transformIdentity.sourceId, std::move(additions));
    }
}

} // namespace easel::unity
