#include "document/document_builder.h"

#include "base/translation.h"
#include "document/inheritance.h"

namespace easel {

void DocumentBuilder::registerId(ObjectId id, ObjectLocation location) {
    if (id != 0 && !locations_.try_emplace(id, location).second) {
        throw StructureError(id, Core::tr("two objects have the id %1", id));
    }
}

void DocumentBuilder::reserve(std::size_t nodeCount, std::size_t objectCount) {
    pendingNodes_.reserve(nodeCount);
    locations_.reserve(objectCount);
}

void DocumentBuilder::addNode(DocumentNode node) {
    const auto nodeIndex = static_cast<std::uint32_t>(pendingNodes_.size());
    if (nodeIndex == Document::kMaxNodes) {
        throw StructureError(node.id(), Core::tr("the document has more nodes than the limit of 2,000,000"));
    }
    for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
        registerId(node.getIdentity(slot).id, {nodeIndex, slot});
    }
    pendingNodes_.push_back({std::move(node)});
}

void DocumentBuilder::addComponent(ObjectId node, DocumentComponent component) {
    const std::uint32_t nodeIndex = locations_.at(node).nodeIndex;
    registerId(component.identity.id, {nodeIndex, pendingNodes_[nodeIndex].node.getEndSlot()});
    pendingNodes_[nodeIndex].node.components.push_back(std::move(component));
}

const Instance& DocumentBuilder::instantiate(const InstanceRequest& request) {
    const auto instance = createInstanceWithIds(request.sourcePrefab, [&](ObjectId sourceId, bool isRoot) {
        if (const auto explicitId = request.explicitIds.find(sourceId); explicitId != request.explicitIds.end()) {
            return explicitId->second;
        }
        // Use the format's id derivation. The short ids of a scene can collide, so rehash deterministically until the
        // id is unused.
        ObjectId id = storage_->ids().computeInheritedId(request.id, sourceId, isRoot);
        while (id == 0 || hasObject(id) || !reservedIds_.insert(id).second) {
            id = mixIds(static_cast<std::uint64_t>(id), static_cast<std::uint64_t>(request.id));
        }
        return id;
    });
    const std::size_t rootIndex = pendingNodes_.size();
    copySubtree(request, *instance, getPrefabRoot(*request.sourcePrefab), 0);
    pendingNodes_[rootIndex].node.isInstanceRoot = true;
    pendingNodes_[rootIndex].node.prefabName = request.prefabName;
    for (std::size_t nodeIndex = rootIndex; !request.removedSourceIds.empty() && nodeIndex < pendingNodes_.size();
         ++nodeIndex) {
        for (DocumentComponent& component : pendingNodes_[nodeIndex].node.components) {
            component.identity.remapReferences([this](ObjectId target) { return hasObject(target) ? target : 0; });
        }
    }
    return *(instances_[request.id] = instance);
}

void DocumentBuilder::copySubtree(const InstanceRequest& request, const Instance& instance, DocumentNodeId sourceNode,
                                  ObjectId parent) {
    const Document& prefab = *request.sourcePrefab;
    const DocumentNode& node = prefab.node(sourceNode);
    if (parent != 0 && (request.removedSourceIds.contains(node.gameObjectIdentity.id) ||
                        request.removedSourceIds.contains(node.id()))) {
        return;
    }
    DocumentNode copy = createInheritedNode(node, request.id, instance);
    const auto isRemoved = [&](const DocumentComponent& component) {
        return request.removedSourceIds.contains(component.identity.sourceId);
    };
    node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId) {
        if (!isRemoved(copy.getComponent(slot))) {
            addReference(*copy.getValues(slot), property,
                         instance.mapSourceId(getReferenceTargetId(prefab, {sourceNode, slot, &property})));
        }
    });
    std::erase_if(copy.components, isRemoved);
    const ObjectId id = copy.id();
    addNode(std::move(copy));
    if (parent != 0) {
        attachNode(id, parent);
    }
    for (const DocumentNodeId child : prefab.tree().children(sourceNode)) {
        copySubtree(request, instance, child, id);
    }
}

void DocumentBuilder::addPlaceholder(const InstanceRequest& request, ObjectId id, std::string name) {
    DocumentNode node{.gameObjectIdentity = {0, request.id},
                      .transformIdentity = {id, request.id},
                      .prefabName = request.prefabName,
                      .isInstanceRoot = true,
                      .isPlaceholder = true};
    node.gameObject.name = name.empty() ? "Missing Prefab" : std::move(name);
    node.rect.isPlainTransform = true;
    addNode(std::move(node));
    instances_[request.id] = std::make_shared<Instance>(Instance{.loadError = request.loadError});
}

DocumentBuilder::FoundObject DocumentBuilder::findObject(ObjectId id) {
    const auto location = locations_.find(id);
    return location != locations_.end()
               ? FoundObject{&pendingNodes_[location->second.nodeIndex].node, location->second.slot}
               : FoundObject{};
}

void DocumentBuilder::attachNode(ObjectId child, ObjectId parent, std::size_t index) {
    const std::uint32_t nodeIndex = locations_.at(child).nodeIndex;
    if (!std::exchange(pendingNodes_[nodeIndex].isAttached, true)) {
        std::vector<std::uint32_t>& siblings =
            parent == 0 ? roots_ : pendingNodes_[locations_.at(parent).nodeIndex].children;
        siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(std::min(index, siblings.size())), nodeIndex);
    }
}

void DocumentBuilder::addReference(Object& component, const Property& property, ObjectId target) {
    references_.push_back({&component, &property, target});
}

void DocumentBuilder::buildChildren(Document& document, DocumentNodeId parent,
                                    const std::vector<std::uint32_t>& children) {
    // Append all siblings before their descendants, so that siblings are contiguous in every per-node array.
    for (const std::uint32_t child : children) {
        PendingNode& pendingNode = pendingNodes_[child];
        if (document.tree_.depth(parent) == Hierarchy::kMaxDepth) {
            throw StructureError(pendingNode.node.id(),
                                 Core::tr("nodes are nested deeper than the limit of 1,000 levels"));
        }
        pendingNode.documentNode = document.appendNode(parent, std::move(pendingNode.node));
    }
    for (const std::uint32_t child : children) {
        buildChildren(document, pendingNodes_[child].documentNode, pendingNodes_[child].children);
    }
}

std::unique_ptr<Document> DocumentBuilder::finish() {
    auto document = std::make_unique<Document>();
    document->tree_.reserve(pendingNodes_.size() + 1);
    document->nodes_.reserve(pendingNodes_.size() + 1);
    buildChildren(*document, DocumentNodeId::Top, roots_);
    if (const auto unreachableNode = std::ranges::find(pendingNodes_, DocumentNodeId::None, &PendingNode::documentNode);
        unreachableNode != pendingNodes_.end()) {
        throw StructureError(unreachableNode->node.id(),
                             Core::tr("the parents of '%1' form a cycle", unreachableNode->node.gameObject.name));
    }
    for (const PendingReference& reference : references_) {
        const auto location = locations_.find(reference.target);
        const DocumentNodeId target =
            location != locations_.end() ? pendingNodes_[location->second.nodeIndex].documentNode
                                         : DocumentNodeId::None;
        reference.property->write(*reference.component, toStoredReference(target));
    }
    document->nodesByObjectId_.reserve(std::exchange(locations_, {}).size());
    for (std::size_t index = 1; index < document->tree_.size(); ++index) {
        document->updateIndexes(makeDocumentNodeId(index), true);
    }
    document->storage = std::move(storage_);
    document->baseline_ = {.nodeCount = document->tree_.size(), .instances = instances_};
    document->instances_ = std::move(instances_);
    return document;
}

} // namespace easel
