#pragma once

#include "document/document.h"

namespace easel {

/// The nodes of one prefab instance, keyed by their ids in the prefab's file.
using NodesBySourceId = std::unordered_map<ObjectId, DocumentNodeId>;

/// Returns the instances of every prefab that `document` contains at any nesting depth, keyed by the prefab's real
/// path.
std::map<std::filesystem::path, std::vector<NodesBySourceId>> mapPrefabInstances(const Document& document);

} // namespace easel
