#include "document/document.h"

#include <cassert>
#include <random>

#include "base/translation.h"

namespace easel {

ObjectRef PropertyRef::getObject() const {
    const bool isGameObjectProperty = componentIndex == kNoComponent && Node::staticType().hasProperty(*property);
    return {node, isGameObjectProperty ? kGameObjectSlot : componentIndex};
}

ObjectId Instance::mapSourceId(ObjectId sourceId) const {
    const auto it = idsBySourceId.find(sourceId);
    return it != idsBySourceId.end() ? it->second : 0;
}

Document::Document() {
    nodes_.append();
    containsUi_.append(1);
    nodeRevisions_.append();
}

ObjectRef Document::findObject(ObjectId id) const {
    const auto it = nodesByObjectId_.find(id);
    return it != nodesByObjectId_.end() ? ObjectRef{it->second, *nodes_[it->second].findSlot(id)} : ObjectRef{};
}

bool Document::isUnloadedObject(ObjectId id) const { return !findObject(id) && storage->ids().usesId(id); }

std::vector<DocumentNodeId> Document::collectPossibleReferrers(std::span<const DocumentNodeId> nodes) const {
    std::set<DocumentNodeId> referrers;
    for (const DocumentNodeId node : nodes) {
        referenceIndex_.collectReferrers(node, nodes_[node], referrers);
    }
    std::vector<DocumentNodeId> attachedReferrers;
    std::ranges::copy_if(referrers, std::back_inserter(attachedReferrers), [this](DocumentNodeId node) {
        return hasNode(node);
    });
    return attachedReferrers;
}

void Document::updateIndexes(DocumentNodeId node, bool isAttached) {
    nodeRevisions_[node] = ++revision_;
    for (Slot slot = kGameObjectSlot; slot < nodes_[node].getEndSlot(); ++slot) {
        const ObjectId id = nodes_[node].getIdentity(slot).id;
        if (isAttached && id != 0) {
            nodesByObjectId_[id] = node;
        } else if (const auto it = nodesByObjectId_.find(id); it != nodesByObjectId_.end() && it->second == node) {
            nodesByObjectId_.erase(id);
        }
    }
    if (isAttached) {
        referenceIndex_.addReferences(node, nodes_[node]);
    }
}

std::string Document::getNodePath(DocumentNodeId node) const {
    std::vector<const std::string*> names;
    for (; node != DocumentNodeId::Top; node = tree_.parent(node)) {
        names.push_back(&nodes_[node].gameObject.name);
    }
    std::string joinedPath;
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        joinedPath.append(name == names.rbegin() ? "" : "/").append(**name);
    }
    return joinedPath;
}

const Object& Document::getObject(const PropertyRef& target) const {
    return *nodes_[target.node].getValues(target.getObject().slot);
}

Value Document::getValue(const PropertyRef& target) const { return target.property->read(getObject(target)); }

std::string Document::getPrefabName(const std::filesystem::path& file) const {
    return file.lexically_proximate(std::filesystem::weakly_canonical(storage->assets().getAssetDirectory()))
        .generic_string();
}

std::set<const Document*> Document::collectPrefabs() const {
    std::set<const Document*> visitedPrefabs;
    for (std::vector<const Document*> pending{this}; !pending.empty();) {
        const Document* document = pending.back();
        pending.pop_back();
        for (const auto& [id, instance] : document->instances_) {
            if (instance->sourcePrefab && visitedPrefabs.insert(instance->sourcePrefab.get()).second) {
                pending.push_back(instance->sourcePrefab.get());
            }
        }
    }
    return visitedPrefabs;
}

std::size_t Document::estimateMemoryUsage() const {
    std::set<const Document*> documents = collectPrefabs();
    documents.insert(this);
    std::size_t byteCount = 0;
    for (const Document* document : documents) {
        byteCount += document->fileSize + (document->tree_.size() + document->baseline_.nodes.size()) * kBytesPerNode;
    }
    return byteCount;
}

bool Document::containsFile(const std::filesystem::path& file) const {
    return path == file ||
           std::ranges::any_of(collectPrefabs(), [&](const Document* prefab) { return prefab->path == file; });
}

ValidationResult Document::validateMove(DocumentNodeId node, DocumentNodeId parent) const {
    const std::string name = "'" + nodes_[node].gameObject.name + "'";
    const bool isDetached = tree_.isDetached(node);
    if (!hasNode(parent) || !(isDetached || hasNode(node))) {
        return std::unexpected{Core::tr("that node has been deleted")};
    }
    if (nodes_[node].isInsideInstance() && !isDetached) {
        return std::unexpected{
            Core::tr("%1 is part of a prefab instance, so it can only be moved in that prefab", name)};
    }
    if (tree_.contains(node, parent)) {
        return std::unexpected{Core::tr("%1 cannot be moved into itself", name)};
    }
    if (!tree_.canMove(node, parent)) {
        return std::unexpected{Core::tr("nodes cannot be nested deeper than 1,000 levels")};
    }
    if (parent == DocumentNodeId::Top && (isDetached || tree_.parent(node) != parent) &&
        !tree_.children(parent).empty()) {
        if (const ValidationResult result = storage->rules().validateCapability(Capability::MultipleRoots); !result) {
            return std::unexpected{Core::tr("%1, and %2 must remain a descendant of it", result.error(), name)};
        }
    }
    if ((containsUi(node) && !containsUi(parent)) || nodes_[parent].isPlaceholder) {
        return std::unexpected{Core::tr("'%1' cannot contain UI", nodes_[parent].gameObject.name)};
    }
    return {};
}

ValidationResult Document::validateRemove(DocumentNodeId node) const {
    if (!hasNode(node) || node == DocumentNodeId::Top) {
        return std::unexpected{Core::tr("that node has been deleted")};
    }
    ValidationResult result;
    if (tree_.parent(node) == DocumentNodeId::Top) {
        result = storage->rules().validateCapability(Capability::MultipleRoots);
    } else if (nodes_[node].isInsideInstance()) {
        result = nodes_[node].isPlaceholder ? std::unexpected{Core::tr("it is a placeholder for a missing prefab")}
                                            : storage->rules().validateCapability(Capability::RemovedChildren);
    }
    return result.transform_error([&](const std::string& reason) {
        return Core::tr("'%1' cannot be deleted: %2", nodes_[node].gameObject.name, reason);
    });
}

std::size_t Document::findFirstInsertionIndex(DocumentNodeId parent) const {
    if (!nodes_[parent].transformIdentity.isInherited()) {
        return 0;
    }
    const std::span<const DocumentNodeId> children = tree_.children(parent);
    const auto lastInherited = std::find_if(children.rbegin(), children.rend(), [this](DocumentNodeId child) {
        return nodes_[child].isInsideInstance();
    });
    return static_cast<std::size_t>(children.rend() - lastInherited);
}

DocumentNodeId Document::appendNode(DocumentNodeId parent, DocumentNode node) {
    const DocumentNodeId newNode = tree_.add(parent);
    const bool isUi = !node.rect.isPlainTransform || std::ranges::any_of(node.components, [](const auto& component) {
        return component.isA("Camera");
    });
    nodes_.append(std::move(node));
    containsUi_.append(0);
    structureRevision_ = nodeRevisions_.append(++revision_);
    for (DocumentNodeId ancestor = newNode; isUi && containsUi_[ancestor] == 0; ancestor = tree_.parent(ancestor)) {
        containsUi_[ancestor] = 1;
    }
    return newNode;
}

DocumentNodeId Document::createDetachedNode(DocumentNodeId parent, DocumentNode node) {
    assert(parent == DocumentNodeId::None || !hasNode(parent));
    for (DocumentComponent& component : node.components) {
        refreshComponentAssets(component);
    }
    const DocumentNodeId newNode =
        appendNode(parent == DocumentNodeId::None ? DocumentNodeId::Top : parent, std::move(node));
    if (parent == DocumentNodeId::None) {
        tree_.detach(newNode);
    }
    return newNode;
}

bool Document::isIdAvailable(ObjectId id) const {
    return !findObject(id) && !instances_.contains(id) && !allocatedIds_.contains(id) && !storage->ids().usesId(id);
}

ObjectId Document::allocateId(std::string_view kind, ObjectId owner) {
    if (!idGeneratorState_) {
        std::random_device randomDevice;
        idGeneratorState_ = std::uniform_int_distribution<std::uint64_t>{}(randomDevice);
    }
    for (unsigned attempt = 0;; ++attempt) {
        idGeneratorState_ = mixIds(*idGeneratorState_, attempt);
        if (const ObjectId id = storage->ids().generateId(kind, owner, attempt, *idGeneratorState_);
            id == 0 || isIdAvailable(id)) {
            allocatedIds_.insert(id);
            return id;
        }
    }
}

} // namespace easel
