#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "document/document.h"

namespace easel {

/// Thrown if the objects of a file do not form a valid tree. The reader maps `objectId` to a line number.
class StructureError : public std::runtime_error {
public:
    StructureError(ObjectId id, const std::string& cause) : std::runtime_error(cause), objectId(id) {}

    ObjectId objectId;
};

/// The description of a prefab instance, as read from the containing file.
struct InstanceRequest {
    ObjectId id = 0;
    std::shared_ptr<const Document> sourcePrefab;
    std::string prefabName;
    /// The ids in `sourcePrefab` of the nodes, GameObjects and components that the instance removes.
    std::unordered_set<ObjectId> removedSourceIds;
    /// The ids that the containing file explicitly assigns to objects of `sourcePrefab`, keyed by source id.
    std::unordered_map<ObjectId, ObjectId> explicitIds;
    /// See `Instance::loadError`.
    std::string loadError;
};

/// Builds a `Document` from objects that reference each other by id, added in any order. The readers of all file
/// formats use it.
class DocumentBuilder {
public:
    /// An object that has been added. `node` is invalidated when the next node is added.
    struct FoundObject {
        DocumentNode* node = nullptr;
        Slot slot = kTransformSlot;
    };

    explicit DocumentBuilder(std::shared_ptr<DocumentStorage> storage) : storage_(std::move(storage)) {}

    /// Reserves capacity for `nodeCount` nodes and `objectCount` objects.
    void reserve(std::size_t nodeCount, std::size_t objectCount);
    /// Prevents `id` from being generated for an object of an instance.
    void reserveId(ObjectId id) { reservedIds_.insert(id); }

    void addNode(DocumentNode node);
    void addComponent(ObjectId node, DocumentComponent component);
    /// Copies the nodes of `request.sourcePrefab`. The caller must then attach the root with `attachNode`.
    const Instance& instantiate(const InstanceRequest& request);
    /// Adds a placeholder node with `id` for an instance whose source prefab cannot be loaded.
    void addPlaceholder(const InstanceRequest& request, ObjectId id, std::string name);
    /// Registers `alias` as a second id for the previously added object `id`.
    void addAlias(ObjectId alias, ObjectId id) { locations_.try_emplace(alias, ObjectLocation{locations_.at(id)}); }

    bool hasObject(ObjectId id) const { return locations_.contains(id); }
    FoundObject findObject(ObjectId id);

    /// Makes `child` a child of `parent`, or a root if `parent` is 0. Does nothing if `child` is already attached.
    void attachNode(ObjectId child, ObjectId parent, std::size_t index = Hierarchy::kLastIndex);
    /// Records that the Node `property` of `component` references the node that owns the object `target`. `finish`
    /// resolves it.
    void addReference(Object& component, const Property& property, ObjectId target);

    /// Throws `StructureError` if the nodes do not form a valid tree.
    std::unique_ptr<Document> finish();

private:
    struct ObjectLocation {
        std::uint32_t nodeIndex;
        Slot slot;
    };
    struct PendingNode {
        DocumentNode node;
        std::vector<std::uint32_t> children;
        bool isAttached = false;
        DocumentNodeId documentNode = DocumentNodeId::None;
    };
    struct PendingReference {
        Object* component;
        const Property* property;
        ObjectId target;
    };

    void registerId(ObjectId id, ObjectLocation location);
    void copySubtree(const InstanceRequest& request, const Instance& instance, DocumentNodeId sourceNode,
                     ObjectId parent);
    void buildChildren(Document& document, DocumentNodeId parent, const std::vector<std::uint32_t>& children);

    std::shared_ptr<DocumentStorage> storage_;
    Instances instances_;
    std::vector<PendingNode> pendingNodes_;
    std::vector<std::uint32_t> roots_;
    IdMap<ObjectLocation> locations_;
    std::unordered_set<ObjectId> reservedIds_;
    std::vector<PendingReference> references_;
};

} // namespace easel
