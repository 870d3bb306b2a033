#pragma once

#include "document/document.h"

namespace easel {

/// Maps the nodes of one document to those of another. Nodes are matched by id if most ids are preserved, and otherwise
/// by name, order and content.
class NodeMatching {
public:
    NodeMatching(const Document& oldDocument, const Document& newDocument);

    /// Both functions return `NodeId::None` for a node that has no counterpart.
    DocumentNodeId toNewNode(DocumentNodeId oldNode) const {
        return oldNode == DocumentNodeId::None ? oldNode : oldToNew_[toNodeIndex(oldNode)];
    }
    DocumentNodeId toOldNode(DocumentNodeId newNode) const {
        return newNode == DocumentNodeId::None ? newNode : newToOld_[toNodeIndex(newNode)];
    }

private:
    /// Hashes of a subtree, with and without the name of its root.
    struct SubtreeHash {
        std::size_t withName = 0;
        std::size_t withoutName = 0;
    };
    using NodeList = std::vector<DocumentNodeId>;

    static SubtreeHash
    computeSubtreeHashes(const Document& document, DocumentNodeId node, std::vector<SubtreeHash>& hashes);
    void addMatch(DocumentNodeId oldNode, DocumentNodeId newNode);
    void matchByIds();
    void matchChildren(DocumentNodeId oldNode);
    void alignSiblings(std::span<const DocumentNodeId> oldNodes, std::span<const DocumentNodeId> newNodes);
    /// Matches the unmatched nodes that have equal keys, in order.
    template <class KeyFunction>
    void matchByKey(std::span<const DocumentNodeId> oldNodes, std::span<const DocumentNodeId> newNodes,
                    const KeyFunction& getKey);
    bool matchReparentedNodes();

    const Document& oldDocument_;
    const Document& newDocument_;
    NodeList oldToNew_;
    NodeList newToOld_;
    std::array<std::vector<SubtreeHash>, 2> subtreeHashes_;
};

} // namespace easel
