#pragma once

#include "document/edit/fragment.h"
#include "document/inheritance.h"

namespace easel {

// Format-independent operations on prefab instances. An override is any difference from the source prefab. Each
// function that returns a `Command` throws `EditError` with the reason on failure.

/// Returns the root of the outermost instance that `node` is inherited from, or `NodeId::None` if `node` is not
/// inherited.
DocumentNodeId findInstanceRoot(const Document& document, DocumentNodeId node);
/// Returns the path of that instance's source prefab, or an empty path if `node` is not inherited or the prefab is
/// missing.
std::filesystem::path getPrefabPath(const Document& document, DocumentNodeId node);

Insertion instantiatePrefab(Document& document, const std::filesystem::path& prefabPath, DocumentNodeId parent,
                            std::size_t index = Hierarchy::kLastIndex);

Command revertOverride(const Document& document, const PropertyRef& target);
/// Reverts all overrides of `object`, including those of raw fields.
Command revertOverrides(const Document& document, ObjectRef object);
/// Reverts the instance at `root` to its source prefab, except for its name and placement. Removes added objects and
/// restores removed ones.
Command revertInstance(Document& document, DocumentNodeId root);

/// Converts the objects of the instance at `root` to local objects. Nested instances remain instances.
Command unpackInstance(Document& document, DocumentNodeId root);

/// Returns the instance at `root`. Throws `EditError` unless `root` is the root of an instance whose source prefab was
/// loaded.
const Instance& requireInstance(const Document& document, DocumentNodeId root);

/// Assigns `identities` to their objects, and updates all references to the previous ids.
Command reassignIds(const Document& document, std::map<ObjectRef, SerializedIdentity> identities);

} // namespace easel
