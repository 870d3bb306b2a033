#pragma once

#include "document/document.h"

namespace easel {

/// Returns one line for each difference between the instance at `root` and its source prefab, excluding its name and
/// placement. These are the changes that Apply All and Revert All affect. Throws EditError unless `root` is an instance
/// root.
std::vector<std::string> describeOverrides(const Document& document, DocumentNodeId root);

/// Returns the nodes and components that the document adds to the instance at `root`. A transform represents its entire
/// node.
std::set<ObjectRef> collectAddedObjects(const Document& document, DocumentNodeId root);

} // namespace easel
