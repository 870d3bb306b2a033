#include "document/document.h"

namespace easel {

std::shared_ptr<Document> Document::createSnapshot(std::shared_ptr<Document> reusableSnapshot) const {
    if (reusableSnapshot && reusableSnapshot->snapshotOrigin_.lock() == storage &&
        reusableSnapshot->snapshotRevision_ == reusableSnapshot->revision_) {
        reusableSnapshot->syncSnapshot(*this);
    } else {
        reusableSnapshot = std::make_shared<Document>(*this);
        reusableSnapshot->listeners_.clear();
    }
    reusableSnapshot->storage = storage->clone();
    reusableSnapshot->snapshotOrigin_ = storage;
    reusableSnapshot->revision_ = reusableSnapshot->snapshotRevision_ = revision_;
    return reusableSnapshot;
}

bool Document::isCurrentSnapshotOf(const Document& sourceDocument) const {
    return snapshotOrigin_.lock() == sourceDocument.storage && snapshotRevision_ == sourceDocument.revision_ &&
           snapshotRevision_ == revision_;
}

void Document::syncSnapshot(const Document& sourceDocument) {
    const std::size_t previousNodeCount = nodes_.size();
    std::vector<DocumentNodeId> changedNodes;
    for (std::size_t index = 1; index < sourceDocument.nodes_.size(); ++index) {
        if (sourceDocument.nodeRevisions_[makeDocumentNodeId(index)] > snapshotRevision_) {
            changedNodes.push_back(makeDocumentNodeId(index));
        }
    }
    if (sourceDocument.structureRevision_ > snapshotRevision_) {
        tree_ = sourceDocument.tree_;
        containsUi_ = sourceDocument.containsUi_;
        instances_ = sourceDocument.instances_;
        baseline_.children = sourceDocument.baseline_.children;
    }
    for (const DocumentNodeId node : changedNodes) {
        if (toNodeIndex(node) < previousNodeCount) {
            updateIndexes(node, false);
        } else {
            nodes_.append();
            nodeRevisions_.append();
        }
        nodes_[node] = sourceDocument.nodes_[node];
        if (const auto baselineEntry = sourceDocument.baseline_.nodes.find(node);
            baselineEntry != sourceDocument.baseline_.nodes.end()) {
            baseline_.nodes.insert_or_assign(node, baselineEntry->second);
        }
    }
    // Index the nodes only after all are copied, since an id may have moved from one node to another.
    for (const DocumentNodeId node : changedNodes) {
        updateIndexes(node, hasNode(node));
    }
    if (allocatedIds_.size() != sourceDocument.allocatedIds_.size()) {
        allocatedIds_ = sourceDocument.allocatedIds_;
    }
    idGeneratorState_ = sourceDocument.idGeneratorState_;
    path = sourceDocument.path;
    settings = sourceDocument.settings;
}

} // namespace easel
