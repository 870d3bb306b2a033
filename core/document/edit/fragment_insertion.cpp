#include <ranges>

#include "base/translation.h"
#include "document/assets/asset_values.h"
#include "document/compatibility.h"
#include "document/edit/fragment.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "document/prefab_link.h"

namespace easel {

class Fragment::Inserter {
public:
    Inserter(const Fragment& fragment, Document& document)
        : fragment_(fragment), document_(document),
          isSameFormat_(fragment.originStorage_ && document.storage->hasSameFormat(*fragment.originStorage_)),
          isSameFile_(isSameFormat_ && fragment.originPath_ == document.path),
          preservesIds_(isSameFile_ && fragment.isMove_ && areIdsUnused()) {}

    Insertion run(std::span<const InsertionPoint> insertionPoints) {
        const DocumentHierarchy& tree = fragment_.tree_;
        if (document_.tree().size() + tree.size() - 2 > Document::kMaxNodes) {
            throw EditError(Core::tr("the document would have more nodes than the limit of 2,000,000"));
        }
        for (const auto& [id, prefab] : fragment_.prefabs_) {
            if (isSameFormat_) {
                addInstance(id, *prefab);
            }
        }
        std::vector<DocumentNode> copies(tree.size());
        for (std::size_t index = 1; index < tree.size(); ++index) {
            copies[index] = copyNode(makeDocumentNodeId(index));
        }
        for (const auto [root, destination] : std::views::zip(tree.children(DocumentNodeId::Top), insertionPoints)) {
            inheritParentFields(copies[toNodeIndex(root)], document_.node(destination.parent));
        }
        detachedNodes_.assign(1, DocumentNodeId::None);
        for (std::size_t index = 1; index < tree.size(); ++index) {
            addDetachedNode(makeDocumentNodeId(index), std::move(copies[index]));
        }
        for (const DocumentNodeId root : tree.children(DocumentNodeId::Top)) {
            const InsertionPoint& insertionPoint = insertionPoints[result_.nodes.size()];
            result_.nodes.push_back(detachedNodes_[toNodeIndex(root)]);
            result_.command.moveNode(result_.nodes.back(), insertionPoint.parent, insertionPoint.index);
        }
        // Set references after the moves, when all possible targets are in the document.
        for (const auto& [reference, target] : references_) {
            setReference(reference, detachedNodes_[toNodeIndex(target)]);
        }
        for (const auto& [reference, target] : fragment_.outboundReferences_) {
            if (isSameFile_) {
                setReference(reference, document_.findObject(target).node);
            }
        }
        if (preservesIds_) {
            restoreInboundReferences();
        }

        return std::move(result_);
    }

private:
    /// Returns false if the nodes are in the document again, after an earlier paste or an undo of the cut.
    bool areIdsUnused() const {
        for (std::size_t index = 1; index < fragment_.tree_.size(); ++index) {
            const DocumentNode& node = fragment_.nodes_[makeDocumentNodeId(index)];
            for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
                if (document_.findObject(node.getIdentity(slot).id)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Restores each inbound reference that is still null.
    void restoreInboundReferences() {
        std::unordered_map<ObjectId, DocumentNodeId> nodes;
        for (std::size_t index = 1; index < fragment_.tree_.size(); ++index) {
            nodes[fragment_.nodes_[makeDocumentNodeId(index)].id()] = detachedNodes_[index];
        }
        std::map<ObjectRef, SerializedIdentity> identities;
        for (const auto& [ownerId, property, field] : fragment_.inboundReferences_) {
            const ObjectRef owner = document_.findObject(ownerId);
            if (!owner || !newIdsByOldId_.contains(field.target)) {
                continue;
            }
            if (property != nullptr) {
                const PropertyRef target = PropertyRef::fromObject(owner, *property);
                const ObjectType* type = document_.node(owner.node).getType(owner.slot);
                if (type != nullptr && type->hasProperty(*property) &&
                    document_.getValue(target) == Value{NodeId::None}) {
                    result_.command.setValue(target, toStoredReference(nodes.at(field.target)));
                }
            } else if (const RawField* currentField = document_.getIdentity(owner).findChange(field.path);
                       currentField == nullptr || currentField->target == 0) {
                identities.try_emplace(owner, document_.getIdentity(owner))
                    .first->second.setChange(RawField::createReference(field.path, newIdsByOldId_.at(field.target)));
            }
        }
        for (auto& [owner, identity] : identities) {
            result_.command.setIdentity(owner, std::move(identity));
        }
    }

    void inheritParentFields(DocumentNode& node, const DocumentNode& parent) const {
        if (!node.gameObjectIdentity.storedObject && !node.gameObjectIdentity.isInherited() && !preservesIds_) {
            document_.storage->rules().inheritParentFields(node.gameObjectIdentity, parent.gameObjectIdentity);
        }
    }

    /// Returns the instance for a move, which keeps its id and the ids of its objects. Returns `nullptr` if the ids
    /// cannot be preserved.
    std::shared_ptr<const Instance>
    createMovedInstance(ObjectId id, const std::shared_ptr<const Document>& prefab) const {
        const auto originalInstance = fragment_.instances_.find(id);
        if (!preservesIds_ || originalInstance == fragment_.instances_.end() || document_.instances().contains(id)) {
            return nullptr;
        }
        // After a reload, the source prefab of `originalInstance` has stale assets.
        return fragment_.originStorage_ == document_.storage
                   ? originalInstance->second
                   : std::make_shared<Instance>(Instance{prefab, originalInstance->second->idsBySourceId});
    }
    void addInstance(ObjectId id, const Document& copiedPrefab) {
        const std::shared_ptr<const Document> prefab = loadSourcePrefab(document_, copiedPrefab.path);
        if (prefab->transitiveHash != copiedPrefab.transitiveHash) {
            throw EditError(Core::tr(
                "'%1' has changed since this was copied. Copy it again", copiedPrefab.path.filename().string()));
        }
        const std::shared_ptr<const Instance> movedInstance = createMovedInstance(id, prefab);
        auto& [newInstanceId, instance] = instances_[id] = {id, movedInstance};
        if (!movedInstance) {
            std::tie(newInstanceId, instance) = allocateInstance(document_, prefab);
        }
        result_.command.setInstance(newInstanceId, instance);
    }

    void setReference(const PropertyRef& reference, DocumentNodeId target) {
        result_.command.setValue(
            {detachedNodes_[toNodeIndex(reference.node)], reference.componentIndex, reference.property},
            toStoredReference(target));
    }

    /// Removes the format-specific data of `node`, keeping only the components and values that Easel interprets.
    void stripFormatData(DocumentNode& node) {
        std::erase_if(node.components, [this](DocumentComponent& component) {
            if (component.unknownScriptName && component.unknownScriptName != "CanvasRenderer") {
                result_.omittedScripts.insert(*std::exchange(component.unknownScriptName, std::nullopt));
                component.behavior = nullptr;
            }
            return !component.values;
        });
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            node.getIdentity(slot) = {};
        }
        node.isInstanceRoot = node.isPlaceholder = false;
        addRequiredComponents(document_.storage->rules(), node.components);
    }

    void adaptToDocument(DocumentNode& node) {
        // An instance inherits its values from its prefab, which was loaded in the same project.
        if (node.transformIdentity.isInherited()) {
            return;
        }
        const std::vector<std::string> reasons = removeUnsupportedComponents(document_.storage->rules(), node);
        // A widget template has no origin. The user did not choose its values, so its changes are not reported.
        if (fragment_.originStorage_) {
            result_.incompatibilities.insert_range(reasons);
        }
        for (const DocumentComponent& component : node.components) {
            if (component.values && !isSameFormat_ && document_.settings.emulatesUnityBugs) {
                assignDefaultFont(*component.values);
            }
        }
    }

    DocumentNode copyNode(DocumentNodeId fragmentNode) {
        DocumentNode node = fragment_.nodes_[fragmentNode];
        if (!isSameFormat_) {
            stripFormatData(node);
        }
        if (!isSameFile_) {
            adaptToDocument(node);
        }
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            assignNewId(node, slot);
            // Even within one document, an object copied out of its instance stops using the prefab's import settings.
            if (fragment_.originStorage_ &&
                (fragment_.originStorage_ != document_.storage || !node.getIdentity(slot).isInherited())) {
                importAssets(node, slot);
            }
        }
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            references_.push_back({{fragmentNode, slot, &property}, target});
            property.write(*node.getValues(slot), NodeId::None);
        });
        if (node.isInstanceRoot) {
            node.prefabName = document_.getPrefabName(
                instances_.at(fragment_.nodes_[fragmentNode].transformIdentity.instanceId).second->sourcePrefab->path);
        } else if (!node.transformIdentity.isInherited()) {
            node.prefabName.clear();
        }
        return node;
    }

    void assignNewId(DocumentNode& node, Slot slot) {
        SerializedIdentity& identity = node.getIdentity(slot);
        ObjectId& id = newIdsByOldId_[identity.id];
        if (identity.isInherited()) {
            const auto& [instanceId, instance] = instances_.at(identity.instanceId);
            identity.instanceId = instanceId;
            id = instance->mapSourceId(identity.sourceId);
        } else if (preservesIds_ && !fragment_.inheritedIds_.contains(identity.id)) {
            id = identity.id;
        } else if (slot >= 0) {
            id = document_.allocateId(node.getComponent(slot).getName(), node.id());
        } else {
            id = slot == kGameObjectSlot ? document_.allocateId("GameObject")
                                         : document_.allocateId("Transform", node.gameObjectIdentity.id);
        }
        identity.id = id;
    }

    void importAssets(DocumentNode& node, Slot slot) const {
        for (const Property* property : node.getProperties(slot)) {
            if (canContainAssets(property->kind)) {
                const Value value = property->read(*node.getValues(slot));
                property->write(*node.getValues(slot), importValue(document_.storage->assets(), *property, value,
                                                                   fragment_.originStorage_->assets()));
            }
        }
    }

    void addDetachedNode(DocumentNodeId fragmentNode, DocumentNode node) {
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            node.getIdentity(slot).remapReferences([this](ObjectId target) {
                if (const auto mappedId = newIdsByOldId_.find(target); mappedId != newIdsByOldId_.end()) {
                    return mappedId->second;
                }
                return isSameFile_ && (document_.findObject(target) || fragment_.unloadedTargetIds_.contains(target))
                           ? target
                           : 0;
            });
        }
        const DocumentNodeId parent = detachedNodes_[toNodeIndex(fragment_.tree_.parent(fragmentNode))];
        if (parent != DocumentNodeId::None) {
            inheritParentFields(node, document_.node(parent));
        }
        detachedNodes_.push_back(document_.createDetachedNode(parent, std::move(node)));
    }

    const Fragment& fragment_;
    Document& document_;
    bool isSameFormat_;
    bool isSameFile_;
    bool preservesIds_;
    std::map<ObjectId, std::pair<ObjectId, std::shared_ptr<const Instance>>> instances_;
    std::unordered_map<ObjectId, ObjectId> newIdsByOldId_;
    /// The document node for each fragment node, indexed by fragment handle.
    std::vector<DocumentNodeId> detachedNodes_;
    std::vector<std::pair<PropertyRef, DocumentNodeId>> references_;
    Insertion result_;
};

Insertion Fragment::insertInto(Document& document, std::span<const InsertionPoint> insertionPoints) const {
    return Inserter{*this, document}.run(insertionPoints);
}

Insertion Fragment::insertInto(Document& document, DocumentNodeId parent, std::size_t index) const {
    if (!document.hasNode(parent)) {
        throw EditError(Core::tr("that node has been deleted"));
    }
    index = std::clamp(index, document.findFirstInsertionIndex(parent), document.tree().children(parent).size());
    std::vector<InsertionPoint> insertionPoints;
    while (insertionPoints.size() < tree_.children(DocumentNodeId::Top).size()) {
        insertionPoints.push_back({parent, index++});
    }
    return insertInto(document, insertionPoints);
}

} // namespace easel
