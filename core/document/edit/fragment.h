#pragma once

#include "document/command.h"

namespace easel {

/// New nodes and the command that inserts them. The nodes are not in the document until `command` is applied.
struct Insertion {
    Command command;
    /// The roots of the inserted subtrees, in order.
    std::vector<DocumentNodeId> nodes;
    /// The names of the scripts that were omitted because the document's format cannot store them.
    std::set<std::string> omittedScripts;
    /// The reason for each component or value that was dropped because the document's Unity version does not support
    /// it.
    std::set<std::string> incompatibilities;
};

/// Subtrees that belong to no document, such as a widget template or the clipboard content. Node properties reference
/// nodes of the fragment.
class Fragment {
public:
    Fragment() { nodes_.append(); }

    /// Copies the subtrees of the topmost of `nodes`. A complete instance remains an instance; a part of an instance is
    /// unpacked. Throws `EditError` on failure.
    static Fragment copyNodes(const Document& document, std::span<const DocumentNodeId> nodes);
    /// Like `copyNodes`, for `nodes` that are about to be removed. If the fragment is inserted into the same file while
    /// their ids are unused, the nodes keep their ids and the references that the removal cleared are restored.
    static Fragment copyForMove(const Document& document, std::span<const DocumentNodeId> nodes);
    static Fragment createInstance(const std::shared_ptr<const Document>& prefab);

    /// `parent` is `NodeId::Top` for a root. Assets must be built-in or belong to the destination document.
    DocumentNodeId addNode(DocumentNodeId parent, std::string name, const RectTransform& rect = {});
    template <std::derived_from<Component> T>
    T& addComponent(DocumentNodeId node, T component = {}) {
        nodes_[node].components.push_back({.values = {std::make_unique<T>(std::move(component))}});
        return static_cast<T&>(*nodes_[node].components.back().values);
    }

    const DocumentHierarchy& tree() const { return tree_; }
    const DocumentNode& node(DocumentNodeId node) const { return nodes_[node]; }
    DocumentNode& node(DocumentNodeId node) { return nodes_[node]; }

    /// Inserts a copy with new ids at `index` among the children of `parent`. References within the fragment are
    /// remapped to the copy; outbound references are kept only if `document` is the file that was copied from. Throws
    /// `EditError` on failure.
    Insertion insertInto(Document& document, DocumentNodeId parent, std::size_t index = Hierarchy::kLastIndex) const;

    struct InsertionPoint {
        DocumentNodeId parent;
        std::size_t index;
    };
    /// Inserts each root at its entry in `insertionPoints`. Each index applies after the preceding roots have been
    /// inserted.
    Insertion insertInto(Document& document, std::span<const InsertionPoint> insertionPoints) const;

private:
    class Inserter;

    /// A reference from outside the fragment to one of its objects.
    struct InboundReference {
        ObjectId owner;
        /// Null for a raw field.
        const Property* property;
        /// `field.target` is the id of the referenced object or, for a property, of the referenced node.
        RawField field;
    };

    DocumentHierarchy tree_;
    DocumentNodeArray<DocumentNode> nodes_;
    /// The source prefab of each instance in the fragment, keyed by instance id.
    std::map<ObjectId, std::shared_ptr<const Document>> prefabs_;
    /// The properties that referenced a node outside the fragment, each with the id of that node.
    std::vector<std::pair<PropertyRef, ObjectId>> outboundReferences_;
    /// The targets of raw fields that exist in the file but not in the document, such as parts of a model.
    std::set<ObjectId> unloadedTargetIds_;
    bool isMove_ = false;
    std::vector<InboundReference> inboundReferences_;
    /// Set only for a move: the instances that the fragment contains completely, and the ids of all objects inherited
    /// from an instance.
    Instances instances_;
    std::set<ObjectId> inheritedIds_;
    std::shared_ptr<DocumentStorage> originStorage_;
    std::filesystem::path originPath_;
};

/// Returns the elements of `nodes` that have no ancestor in `nodes`, in hierarchy order.
std::vector<DocumentNodeId> findTopmostNodes(const Document& document, std::span<const DocumentNodeId> nodes);

} // namespace easel
