#pragma once

#include "formats/unity/fields.h"

namespace easel::unity {

// The data that the first pass extracts from each block, for linking after all blocks have been read.

struct GameObjectRecord {
    ObjectId id = 0;
    std::shared_ptr<const StoredObject> stored;
    Node properties;
    std::vector<ObjectId> components;
};

struct TransformRecord {
    ObjectId id = 0;
    std::shared_ptr<const StoredObject> stored;
    ObjectId gameObject = 0;
    ObjectId parent = 0;
    std::vector<ObjectId> children;
    std::int64_t rootOrder = -1;
    RectTransform rect;
};

struct ComponentRecord {
    ObjectId id = 0;
    ObjectId gameObject = 0;
    DocumentComponent component;
};

/// A `stripped` block, which gives an object of a prefab instance an id in this file.
struct StrippedRecord {
    ObjectId id = 0;
    ObjectId source = 0;
};

struct InstanceRecord {
    ObjectId id = 0;
    std::string sourceGuid;
    ObjectId parent = 0;
    std::vector<Override> overrides;
    std::unordered_set<ObjectId> removedIds;
    /// The ids are in the order of `m_AddedComponents`.
    std::vector<ObjectId> addedComponents;
    /// The ids of the added children and of `addedComponents`.
    std::vector<ObjectId> addedObjects;
};

struct Records {
    std::vector<GameObjectRecord> gameObjects;
    std::vector<TransformRecord> transforms;
    std::vector<ComponentRecord> components;
    /// Indexed by block. For a GameObject or a component, contains its index in `gameObjects` or `components`.
    std::vector<std::size_t> recordIndices;
    std::vector<InstanceRecord> instances;
    /// Keyed by instance id.
    std::unordered_map<ObjectId, std::vector<StrippedRecord>> strippedRecords;
    /// Instances whose objects are also fully serialized in the file, as in the oldest scene format.
    std::unordered_set<ObjectId> inlinedInstances;
    /// The id and `insertIndex` of each child added to an instance, in the order of `m_AddedGameObjects`.
    std::vector<std::pair<ObjectId, std::int64_t>> addedChildren;
    std::vector<ObjectId> sceneRoots;
    /// Each duplicate key is paired with the id of its block.
    std::vector<std::pair<ObjectId, DuplicateKey>> duplicateKeys;
};

/// Returns the id of the prefab instance that owns the block with `fields`, or 0 if there is none.
ObjectId readOwningInstanceId(Yaml fields);

/// Throws FileError if the last block of `file` is incomplete. A file truncated at the end of a line is still valid
/// YAML, so parsing does not detect this.
void checkNotTruncated(const UnityFile& file);

/// Parses every block. Throws FileError if a block is invalid or the last block is incomplete.
Records readRecords(const std::shared_ptr<const UnityFile>& file, AssetStore& assets, FieldReader& fieldReader);

} // namespace easel::unity
