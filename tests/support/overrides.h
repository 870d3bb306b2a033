#pragma once

#include "document/inheritance.h"
#include "document/prefab/instances.h"

namespace easel::test {

/// Returns true if the instance at `root` differs from its prefab in anything except the root's name and placement.
inline bool hasOverrides(const Document& document, DocumentNodeId root) {
    const RemovedObjects removedObjects = collectRemovedObjects(document, requireInstance(document, root));
    bool hasDifference = !removedObjects.nodes.empty() || !removedObjects.components.empty();
    document.tree().visitSubtree(root, [&](DocumentNodeId node) {
        for (Slot slot = kGameObjectSlot; slot < document.node(node).getEndSlot(); ++slot) {
            hasDifference =
                hasDifference ||
                document.getIdentity({node, slot}).instanceId != document.node(root).transformIdentity.instanceId ||
                !revertOverrides(document, {node, slot}).empty();
        }
    });
    return hasDifference;
}

} // namespace easel::test
