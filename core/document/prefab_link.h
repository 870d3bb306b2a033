#pragma once

#include "document/document.h"

namespace easel {

/// The prefab instance that owns an object after unpacking every instance whose root is an ancestor of `top`.
struct PrefabLink {
    /// 0 if the object belongs to no instance after unpacking.
    ObjectId instanceId = 0;
    ObjectId sourceId = 0;
    std::shared_ptr<const Document> prefab;
    bool isRoot = false;
};

/// If `unpackTop` is true, the instance whose root is `top` is also unpacked. Throws `EditError` if `object` cannot be
/// serialized outside its instance.
PrefabLink resolvePrefabLink(const Document& document, DocumentNodeId top, ObjectRef object, bool unpackTop = false);

/// Returns the prefab at `path`, reusing the copy that `document` has already loaded. Throws `EditError` if `document`
/// cannot contain an instance of it.
std::shared_ptr<const Document> loadSourcePrefab(Document& document, const std::filesystem::path& path);

/// Throws `EditError` with the reason if the format of `document` lacks `capability`.
void requireCapability(const Document& document, Capability capability);

} // namespace easel
