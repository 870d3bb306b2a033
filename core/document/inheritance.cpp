#include "document/inheritance.h"

#include <cassert>

namespace easel {
namespace {

bool isSameAsset(const AssetPtr& lhs, const AssetPtr& rhs) {
    return lhs == rhs || (lhs && rhs && lhs->name == rhs->name);
}

} // namespace

DocumentNodeId getPrefabRoot(const Document& prefab) {
    assert(!prefab.tree().children(DocumentNodeId::Top).empty());
    return prefab.tree().children(DocumentNodeId::Top).front();
}

std::shared_ptr<Instance> createInstanceWithIds(std::shared_ptr<const Document> sourcePrefab,
                                                const std::function<ObjectId(ObjectId, bool)>& assignId) {
    auto instance = std::make_shared<Instance>();
    const DocumentNodeId root = getPrefabRoot(*sourcePrefab);
    sourcePrefab->tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = sourcePrefab->node(id);
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            if (const ObjectId sourceId = node.getIdentity(slot).id; sourceId != 0) {
                instance->idsBySourceId[sourceId] = assignId(sourceId, id == root && slot == kTransformSlot);
            }
        }
    });
    instance->sourcePrefab = std::move(sourcePrefab);
    return instance;
}

std::pair<ObjectId, std::shared_ptr<Instance>>
allocateInstance(Document& document, const std::shared_ptr<const Document>& sourcePrefab) {
    while (true) {
        const ObjectId instanceId = document.allocateId("PrefabInstance");
        bool areAllIdsAvailable = true;
        auto instance = createInstanceWithIds(sourcePrefab, [&](ObjectId sourceId, bool isRoot) {
            const ObjectId id = document.storage->ids().computeInheritedId(instanceId, sourceId, isRoot);
            areAllIdsAvailable =
                areAllIdsAvailable && id != 0 && ((isRoot && id == instanceId) || document.isIdAvailable(id));
            return id;
        });
        if (areAllIdsAvailable) {
            for (const auto& [sourceId, id] : instance->idsBySourceId) {
                document.reserveId(id);
            }
            return {instanceId, std::move(instance)};
        }
    }
}

SerializedIdentity
createInheritedIdentity(const SerializedIdentity& sourceIdentity, ObjectId instanceId, const Instance& instance) {
    SerializedIdentity copy = sourceIdentity;
    copy.id = instance.mapSourceId(sourceIdentity.id);
    copy.instanceId = instanceId;
    copy.sourceId = sourceIdentity.id;
    copy.remapReferences([&](ObjectId target) { return instance.mapSourceId(target); });
    return copy;
}

DocumentNode createInheritedNode(const DocumentNode& sourceNode, ObjectId instanceId, const Instance& instance) {
    DocumentNode copy = sourceNode;
    copy.isInstanceRoot = false;
    for (Slot slot = kGameObjectSlot; slot < copy.getEndSlot(); ++slot) {
        copy.getIdentity(slot) = createInheritedIdentity(sourceNode.getIdentity(slot), instanceId, instance);
    }
    sourceNode.visitReferences([&](Slot slot, const Property& property, DocumentNodeId) {
        property.write(*copy.getValues(slot), NodeId::None);
    });
    return copy;
}

ObjectId getReferenceTargetId(const Document& document, const PropertyRef& reference) {
    const auto node = getReferencedNode(document.getValue(reference));
    if (node == DocumentNodeId::None) {
        return 0;
    }
    const RawField* storedField =
        document.getIdentity(reference.getObject()).findChange(reference.property->serializedPath);
    const bool isStoredTargetValid =
        storedField != nullptr && storedField->isLocalReference() && document.node(node).findSlot(storedField->target);
    return isStoredTargetValid ? storedField->target : document.node(node).id();
}

SourceObject findSourceObject(const Document& document, ObjectRef object) {
    const SerializedIdentity& identity = document.getIdentity(object);
    const auto instance = document.instances().find(identity.instanceId);
    if (instance == document.instances().end() || !instance->second->sourcePrefab) {
        return {};
    }
    // The GameObject has no id in some formats, so look it up by the transform's id.
    const ObjectId id = object.slot < 0 ? document.node(object.node).transformIdentity.sourceId : identity.sourceId;
    const ObjectRef sourceRef = instance->second->sourcePrefab->findObject(id);
    return {instance->second.get(), {sourceRef.node, object.slot < 0 ? object.slot : sourceRef.slot}};
}

std::optional<Value> findInheritedValue(const Document& document, const PropertyRef& target) {
    const SourceObject sourceObject = findSourceObject(document, target.getObject());
    if (!sourceObject) {
        return std::nullopt;
    }
    const Document& prefab = *sourceObject.instance->sourcePrefab;
    const PropertyRef sourceProperty = PropertyRef::fromObject(sourceObject.object, *target.property);
    if (target.property->kind == ValueKind::Node) {
        return toStoredReference(
            document.findObject(sourceObject.instance->mapSourceId(getReferenceTargetId(prefab, sourceProperty))).node);
    }
    return prefab.getValue(sourceProperty);
}

PartMask findDifferingParts(const Property& property, const Value& lhs, const Value& rhs) {
    if (const auto* asset = std::get_if<AssetPtr>(&lhs)) {
        return isSameAsset(*asset, std::get<AssetPtr>(rhs)) ? 0 : kAllParts;
    }
    if (const auto* options = std::get_if<OptionList>(&lhs)) {
        const auto isSameOption = [](const Option& lhsOption, const Option& rhsOption) {
            return lhsOption.text == rhsOption.text && isSameAsset(lhsOption.sprite, rhsOption.sprite);
        };
        return std::ranges::equal(*options, std::get<OptionList>(rhs), isSameOption) ? 0 : kAllParts;
    }
    const int partCount = static_cast<int>(getPartNames(property.kind).size());
    PartMask parts = partCount == 0 && lhs != rhs ? kAllParts : 0;
    for (int part = 0; part < partCount; ++part) {
        parts |= getValuePart(lhs, part) != getValuePart(rhs, part) ? toPartMask(part) : 0;
    }
    return parts;
}

PartMask findOverriddenParts(const Document& document, const PropertyRef& target) {
    const std::optional<Value> sourceValue = findInheritedValue(document, target);
    return sourceValue ? findDifferingParts(*target.property, *sourceValue, document.getValue(target)) : 0;
}

bool isDefaultOverride(const Document& document, const PropertyRef& target) {
    return document.node(target.node).isInstanceRoot && target.componentIndex == PropertyRef::kNoComponent &&
           target.property != &getMemberProperty<&Node::active>() &&
           target.property != &getMemberProperty<&RectTransform::localScale>();
}

RemovedObjects collectRemovedObjects(const Document& document, const Instance& instance) {
    const Document& prefab = *instance.sourcePrefab;
    const auto isPresent = [&](const SerializedIdentity& sourceIdentity) {
        const ObjectRef object = document.findObject(instance.mapSourceId(sourceIdentity.id));
        return object && document.getIdentity(object).sourceId == sourceIdentity.id;
    };
    RemovedObjects removedObjects;
    prefab.tree().visitSubtree(getPrefabRoot(prefab), [&](DocumentNodeId id) {
        const DocumentNode& node = prefab.node(id);
        if (!isPresent(node.transformIdentity)) {
            if (isPresent(prefab.node(prefab.tree().parent(id)).transformIdentity)) {
                removedObjects.nodes.push_back({id, kTransformSlot});
            }
            return;
        }
        for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
            if (!isPresent(node.getIdentity(slot))) {
                removedObjects.components.push_back({id, slot});
            }
        }
    });
    return removedObjects;
}

} // namespace easel
