#pragma once

#include <set>

#include "document/document_node.h"

namespace easel {

/// Maps a node to the nodes that may reference its objects. Entries are never removed, so a query can return false
/// positives but no false negatives.
class ReferenceIndex {
public:
    /// Must be called whenever `referrer` may have gained a reference.
    void addReferences(DocumentNodeId referrer, const DocumentNode& node);
    /// Adds `target` and the nodes that may reference it to `referrers`.
    void collectReferrers(DocumentNodeId target, const DocumentNode& node, std::set<DocumentNodeId>& referrers) const;

private:
    /// Pairs of (target, referrer), for Node properties and for raw fields respectively.
    std::set<std::pair<DocumentNodeId, DocumentNodeId>> propertyReferences_;
    std::set<std::pair<ObjectId, DocumentNodeId>> rawFieldReferences_;
};

} // namespace easel
