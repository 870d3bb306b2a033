#pragma once

#include "formats/export/report.h"

namespace easel {

// Flattens the prefab instances of a document, for the export formats that use Easel's own object model.

/// Returns the nodes that contain UI. Parents precede their children, and siblings are contiguous.
std::vector<DocumentNodeId> collectUiNodes(const Document& document);

struct FlattenCallbacks {
    /// Assigns ids to the GameObject and components of `nodeCopy`, and sets any other data that the target format
    /// requires. `nodeCopy` contains only the data that Easel interprets, and its transform has the id of `sourceNode`.
    std::function<void(DocumentNodeId sourceNode, DocumentNode& nodeCopy)> prepareNode;
    /// Returns the counterpart of `asset` in the target document, or null.
    std::function<AssetPtr(DocumentNodeId sourceNode, const Property& property, ValueKind kind, const AssetPtr& asset)>
        importAsset;
};

/// Copies every node that contains UI into the empty `targetDocument`, and adds a note for each instance that is
/// flattened. `root` is `NodeId::None`, or a detached node that becomes the parent of the top-level copies.
void flattenInstances(const Document& sourceDocument, Document& targetDocument, DocumentNodeId root,
                      const FlattenCallbacks& callbacks, ExportReport& report);

} // namespace easel
