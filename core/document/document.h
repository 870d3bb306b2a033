#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "base/errors.h"
#include "document/ids.h"
#include "document/integrity_problem.h"
#include "document/reference_index.h"
#include "document/storage/document_storage.h"
#include "runtime/base/hierarchy.h"
#include "runtime/scene/settings.h"

namespace easel {

/// Identifies one object of a node in a `Document`: its GameObject, its transform or a component.
struct ObjectRef {
    DocumentNodeId node = DocumentNodeId::None;
    Slot slot = kTransformSlot;

    explicit operator bool() const { return node != DocumentNodeId::None; }
    auto operator<=>(const ObjectRef&) const = default;
};

/// Identifies one property of one object in a `Document`.
struct PropertyRef {
    static constexpr int kNoComponent = -1;

    DocumentNodeId node = DocumentNodeId::None;
    /// An index into the components of `node`, or `kNoComponent` for a GameObject or RectTransform property.
    int componentIndex = kNoComponent;
    const Property* property = nullptr;

    static PropertyRef fromObject(ObjectRef object, const Property& property) {
        return {object.node, std::max(object.slot, kNoComponent), &property};
    }
    ObjectRef getObject() const;

    auto operator<=>(const PropertyRef&) const = default;
};

/// An instance of a prefab inside another document.
struct Instance {
    /// Null if the prefab could not be loaded.
    std::shared_ptr<const Document> sourcePrefab;
    /// Maps the id of each object in `sourcePrefab` to its id in the containing document. Includes the objects that the
    /// instance removes.
    std::unordered_map<ObjectId, ObjectId> idsBySourceId;
    /// The error message that explains why `sourcePrefab` is null. Empty if the source is a model rather than a prefab,
    /// since a model contains no UI.
    std::string loadError;

    /// Returns the id in the containing document for `sourceId`, or 0 if `sourcePrefab` has no such object.
    ObjectId mapSourceId(ObjectId sourceId) const;
};
using Instances = std::map<ObjectId, std::shared_ptr<const Instance>>;

/// Receives the changes of a `Document`. Each `index` is the index of the node or component after the change.
class DocumentListener {
public:
    virtual ~DocumentListener() = default;

    virtual void onValueChanged(const PropertyRef& /*target*/) {}
    virtual void onMoving(DocumentNodeId /*node*/, DocumentNodeId /*parent*/, std::size_t /*index*/) {}
    virtual void onMoved(DocumentNodeId /*node*/) {}
    /// `node` is the root of a subtree that is new or that undo restores.
    virtual void onInserting(DocumentNodeId /*node*/, DocumentNodeId /*parent*/, std::size_t /*index*/) {}
    virtual void onInserted(DocumentNodeId /*node*/) {}
    virtual void onRemoving(DocumentNodeId /*node*/) {}
    virtual void onRemoved(DocumentNodeId /*node*/) {}
    /// A reordered component is reported as a removal followed by an addition.
    virtual void onComponentAdded(DocumentNodeId /*node*/, std::size_t /*index*/) {}
    virtual void onComponentRemoving(DocumentNodeId /*node*/, std::size_t /*index*/) {}
    /// Called when an id, a raw field or the prefab link of the node changes.
    virtual void onIdentityChanged(DocumentNodeId /*node*/) {}
    /// Called when the document has adopted the storage of a newly parsed copy.
    virtual void onStorageChanged() {}
};

/// The authored data of a file, with prefab instances expanded and their overrides applied. It stores no computed
/// values, and only a `Command` modifies it. A removed node keeps its handle for undo, so enumerate nodes by traversing
/// `tree()`.
class Document {
public:
    static constexpr std::size_t kMaxNodes = 2'000'000;
    /// The typical memory of a node with its components and index entries, for estimates.
    static constexpr std::size_t kBytesPerNode = 1200;

    /// The state at load time of everything that has been modified since. Saving writes only the differences from it.
    struct Baseline {
        /// The node count at load time. Handles with this index or higher belong to new nodes.
        std::size_t nodeCount = 1;
        std::map<DocumentNodeId, DocumentNode> nodes;
        std::map<DocumentNodeId, std::vector<DocumentNodeId>> children;
        Instances instances;
    };

    Document();

    /// Returns a copy with the same handles and no listeners, which another thread can save, export or lint while this
    /// document is edited. `reusableSnapshot` is a previous snapshot that is no longer in use. If it is an unmodified
    /// snapshot of this document, it is updated incrementally instead of making a full copy.
    std::shared_ptr<Document> createSnapshot(std::shared_ptr<Document> reusableSnapshot = {}) const;
    /// Returns true if this is a snapshot of `sourceDocument`, and neither has changed since it was created.
    bool isCurrentSnapshotOf(const Document& sourceDocument) const;

    const DocumentHierarchy& tree() const { return tree_; }
    const DocumentNode& node(DocumentNodeId node) const { return nodes_[node]; }
    /// Returns false if `node` has been removed.
    bool hasNode(DocumentNodeId node) const { return toNodeIndex(node) < tree_.size() && tree_.isAttached(node); }
    /// Returns a null `ObjectRef` if no object currently in the document has `id`.
    ObjectRef findObject(ObjectId id) const;
    /// Returns true if `id` belongs to an object that is in the file but not in the document, such as a part of a
    /// model.
    bool isUnloadedObject(ObjectId id) const;
    /// Returns a superset of the nodes that reference any object of `nodes` through a property or a raw field.
    std::vector<DocumentNodeId> collectPossibleReferrers(std::span<const DocumentNodeId> nodes) const;
    /// Returns the node names from the root to `node`, joined by `/`.
    std::string getNodePath(DocumentNodeId node) const;
    /// Returns true if `node` or a descendant has a RectTransform or a Camera. Easel does not display or edit the other
    /// nodes of a scene.
    bool containsUi(DocumentNodeId node) const { return containsUi_[node] != 0; }

    Value getValue(const PropertyRef& target) const;
    const Object& getObject(const PropertyRef& target) const;
    const SerializedIdentity& getIdentity(ObjectRef object) const {
        return nodes_[object.node].getIdentity(object.slot);
    }

    const Instances& instances() const { return instances_; }
    /// Returns the value of `DocumentNode::prefabName` for the prefab `file`: its path relative to the asset directory.
    std::string getPrefabName(const std::filesystem::path& file) const;
    /// Returns the prefabs that the document contains at any nesting depth.
    std::set<const Document*> collectPrefabs() const;
    /// Returns the estimate in bytes, including prefabs and removed nodes.
    std::size_t estimateMemoryUsage() const;
    /// Returns true if `file` is the path of this document or of a prefab in `collectPrefabs()`.
    bool containsFile(const std::filesystem::path& file) const;

    ValidationResult validateMove(DocumentNodeId node, DocumentNodeId parent) const;
    ValidationResult validateRemove(DocumentNodeId node) const;
    /// Returns the lowest sibling index at which a node may be inserted under `parent`: the index after the last child
    /// inherited from a prefab.
    std::size_t findFirstInsertionIndex(DocumentNodeId parent) const;

    /// Creates a node that stays outside the tree until a `Command` moves it in. `parent` is `NodeId::None` or another
    /// detached node.
    DocumentNodeId createDetachedNode(DocumentNodeId parent, DocumentNode node);
    /// Returns an id that has never been used in this document. See `IdAllocator::generateId`.
    ObjectId allocateId(std::string_view kind, ObjectId owner = 0);
    bool isIdAvailable(ObjectId id) const;
    void reserveId(ObjectId id) { allocatedIds_.insert(id); }
    /// Makes id allocation deterministic. By default ids are random, so that additions by different users merge without
    /// collisions.
    void seedIdGenerator(std::uint64_t seed) { idGeneratorState_ = seed; }

    /// Reloads the image files at `paths` and updates each property that references them. It is not an edit: the
    /// references, and therefore the serialized text, stay the same. Returns false if `AssetProvider::reloadImage`
    /// rejects a path.
    bool reloadImages(const std::set<std::filesystem::path>& paths);

    const Baseline& baseline() const { return baseline_; }

    void addListener(DocumentListener& listener) { listeners_.push_back(&listener); }
    void removeListener(DocumentListener& listener) { std::erase(listeners_, &listener); }

    std::shared_ptr<DocumentStorage> storage;
    /// The absolute path, with symbolic links resolved.
    std::filesystem::path path;
    /// `fileHash` is the hash of the file's text at load time. `transitiveHash` also covers the text of its prefabs.
    std::size_t fileHash = 0;
    std::size_t transitiveHash = 0;
    /// The size of the file at load time, in bytes.
    std::size_t fileSize = 0;
    /// The settings of the project that contains the file.
    SceneSettings settings;
    /// The problems of this file only, excluding its prefabs.
    std::vector<IntegrityProblem> integrityProblems;
    std::shared_ptr<Warnings> warnings = std::make_shared<Warnings>();

private:
    friend class Command;
    friend class DocumentBuilder;
    friend class DocumentSynchronizer;

    DocumentNodeId appendNode(DocumentNodeId parent, DocumentNode node);
    /// Records the original state of `node` in `baseline_` on its first modification, and returns the mutable node.
    DocumentNode& markModified(DocumentNodeId node);
    void markChildrenModified(DocumentNodeId parent);
    /// Adds the objects and references of `node` to the indexes if `isAttached` is true; otherwise removes its objects
    /// from them.
    void updateIndexes(DocumentNodeId node, bool isAttached);
    void syncSnapshot(const Document& sourceDocument);
    template <class... Arguments>
    void notifyListeners(void (DocumentListener::*callback)(Arguments...),
                         std::type_identity_t<Arguments>... arguments) const {
        for (DocumentListener* listener : listeners_) {
            (listener->*callback)(arguments...);
        }
    }

    /// Each replaces stale assets with `AssetProvider::getCurrentVersion`. `refreshComponentAssets` returns the
    /// properties that it changed.
    void refreshValueAssets(ValueKind kind, Value& value) const;
    std::vector<const Property*> refreshComponentAssets(DocumentComponent& component) const;
    void refreshAllAssets();

    void setSpriteBorder(const std::string& spriteName, Vec4 border);
    void setValue(const PropertyRef& target, Value value);
    /// Removes `node` if `parent` is `NodeId::None`.
    void moveNode(DocumentNodeId node, DocumentNodeId parent, std::size_t index);
    void insertComponent(DocumentNodeId node, std::size_t index, DocumentComponent component);
    DocumentComponent extractComponent(DocumentNodeId node, std::size_t index);
    void swapIdentity(ObjectRef object, SerializedIdentity& identity);
    void swapInstanceInfo(DocumentNodeId node, std::string& prefabName, bool& isInstanceRoot);
    void swapInstance(ObjectId id, std::shared_ptr<const Instance>& instance);

    DocumentHierarchy tree_;
    DocumentNodeArray<DocumentNode> nodes_;
    DocumentNodeArray<std::uint8_t> containsUi_;
    Instances instances_;
    Baseline baseline_;
    IdMap<DocumentNodeId> nodesByObjectId_;
    ReferenceIndex referenceIndex_;
    /// Incremented by every change. `nodeRevisions_` stores the revision of each node's last change, and
    /// `structureRevision_` that of the last change to the tree or the instances.
    std::uint64_t revision_ = 0;
    DocumentNodeArray<std::uint64_t> nodeRevisions_;
    std::uint64_t structureRevision_ = 0;
    /// Set only in a snapshot: the `storage` of the source document, and its revision when the snapshot was created.
    std::weak_ptr<DocumentStorage> snapshotOrigin_;
    std::uint64_t snapshotRevision_ = 0;
    std::unordered_set<ObjectId> allocatedIds_;
    std::optional<std::uint64_t> idGeneratorState_;
    std::vector<DocumentListener*> listeners_;
};

/// Returns a reference to the GameObject or RectTransform property `Member` of `node`.
template <auto Member>
PropertyRef makePropertyRef(DocumentNodeId node) {
    return {node, PropertyRef::kNoComponent, &getMemberProperty<Member>()};
}

} // namespace easel
