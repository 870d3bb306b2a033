#include "document/edit/fragment.h"

#include <ranges>

#include "document/inheritance.h"
#include "document/prefab_link.h"
#include "document/references.h"

namespace easel {
namespace {

auto collectUnloadedTargets(const Document& document, const SerializedIdentity& identity) {
    return identity.changes | std::views::filter(&RawField::isLocalReference) |
           std::views::transform(&RawField::target) |
           std::views::filter([&document](ObjectId target) { return document.isUnloadedObject(target); });
}

} // namespace

std::vector<DocumentNodeId> findTopmostNodes(const Document& document, std::span<const DocumentNodeId> nodes) {
    const DocumentHierarchy& tree = document.tree();
    std::vector<DocumentNodeId> sortedNodes{std::from_range, nodes};
    std::erase_if(sortedNodes,
                  [&](DocumentNodeId node) { return node == DocumentNodeId::Top || !document.hasNode(node); });
    std::ranges::sort(sortedNodes, [&](DocumentNodeId lhs, DocumentNodeId rhs) { return tree.precedes(lhs, rhs); });
    std::vector<DocumentNodeId> roots;
    for (const DocumentNodeId node : sortedNodes) {
        if (roots.empty() || !tree.contains(roots.back(), node)) {
            roots.push_back(node);
        }
    }
    return roots;
}

DocumentNodeId Fragment::addNode(DocumentNodeId parent, std::string name, const RectTransform& rect) {
    const DocumentNodeId node = tree_.add(parent);
    nodes_.append({.rect = rect}).gameObject.name = std::move(name);
    return node;
}

Fragment Fragment::copyNodes(const Document& document, std::span<const DocumentNodeId> nodes) {
    Fragment fragment;
    fragment.originStorage_ = document.storage;
    fragment.originPath_ = document.path;
    std::unordered_map<DocumentNodeId, DocumentNodeId> copies;
    for (const DocumentNodeId root : findTopmostNodes(document, nodes)) {
        document.tree().visitSubtree(root, [&](DocumentNodeId sourceNode) {
            copies[sourceNode] = fragment.tree_.add(
                sourceNode == root ? DocumentNodeId::Top : copies[document.tree().parent(sourceNode)]);
            DocumentNode& copy = fragment.nodes_.append(document.node(sourceNode));
            for (Slot slot = kGameObjectSlot; slot < copy.getEndSlot(); ++slot) {
                const PrefabLink prefabLink = resolvePrefabLink(document, root, {sourceNode, slot});
                copy.getIdentity(slot).instanceId = prefabLink.instanceId;
                copy.getIdentity(slot).sourceId = prefabLink.sourceId;
                copy.isInstanceRoot = slot == kTransformSlot ? prefabLink.isRoot : copy.isInstanceRoot;
                if (slot == kTransformSlot && prefabLink.isRoot) {
                    fragment.prefabs_[prefabLink.instanceId] = prefabLink.prefab;
                }
                fragment.unloadedTargetIds_.insert_range(collectUnloadedTargets(document, copy.getIdentity(slot)));
            }
        });
    }
    for (const auto& entry : copies) {
        const DocumentNodeId copy = entry.second;
        document.node(entry.first).visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            const auto copiedTarget = copies.find(target);
            property.write(
                *fragment.nodes_[copy].getValues(slot),
                toStoredReference(copiedTarget != copies.end() ? copiedTarget->second : DocumentNodeId::None));
            if (copiedTarget == copies.end()) {
                fragment.outboundReferences_.push_back({{copy, slot, &property}, document.node(target).id()});
            }
        });
    }
    return fragment;
}

Fragment Fragment::copyForMove(const Document& document, std::span<const DocumentNodeId> nodes) {
    Fragment fragment = copyNodes(document, nodes);
    fragment.isMove_ = true;
    const std::set<ObjectRef> objects = collectObjects(document, findTopmostNodes(document, nodes));
    for (const ObjectRef& object : objects) {
        const DocumentNode& node = document.node(object.node);
        if (node.isInstanceRoot) {
            fragment.instances_.insert(*document.instances().find(node.transformIdentity.instanceId));
        }
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            if (node.getIdentity(slot).isInherited()) {
                fragment.inheritedIds_.insert(node.getIdentity(slot).id);
            }
        }
    }
    for (const ObjectReference& reference : findInboundReferences(document, objects)) {
        fragment.inboundReferences_.push_back(
            {document.getIdentity(reference.owner).id, reference.property, reference.field});
    }
    return fragment;
}

Fragment Fragment::createInstance(const std::shared_ptr<const Document>& prefab) {
    constexpr ObjectId instanceId = -1;
    Fragment fragment;
    fragment.originStorage_ = prefab->storage;
    fragment.prefabs_[instanceId] = prefab;
    // In a newly loaded document, parents have lower handles than their children, so the copies get the same handles.
    for (std::size_t index = 1; index < prefab->tree().size(); ++index) {
        fragment.tree_.add(prefab->tree().parent(makeDocumentNodeId(index)));
        DocumentNode& copy = fragment.nodes_.append(prefab->node(makeDocumentNodeId(index)));
        copy.isInstanceRoot = index == 1;
        for (Slot slot = kGameObjectSlot; slot < copy.getEndSlot(); ++slot) {
            copy.getIdentity(slot).instanceId = instanceId;
            copy.getIdentity(slot).sourceId = copy.getIdentity(slot).id;
        }
    }
    return fragment;
}

} // namespace easel
