#pragma once

#include <map>
#include <set>

#include "formats/unity/serialization_format.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {

/// The changes that a save makes to one PrefabInstance block, batched so that each of its lists is traversed once.
/// Targets are ids in the source prefab. Entries that the patch does not affect are preserved, including unused ones.
class PrefabInstancePatch {
public:
    enum class WriteCondition : std::uint8_t { Always, IfAbsent, IfPresent };

    void setOverride(ObjectId target, RawField field, WriteCondition condition = WriteCondition::Always);
    void removeOverride(ObjectId target, const std::string& path) { overrides_[target][path] = {}; }
    /// Removes the overrides of `target`, except `m_RootOrder` and those passed to `setOverride`.
    void clearOverrides(ObjectId target) { clearedTargets_.insert(target); }

    struct Addition {
        ObjectId id;
        /// An index of -1 appends the object.
        std::int64_t insertIndex = -1;
    };
    enum class AdditionKind : std::uint8_t { Children, Components };
    /// Sets the complete list of objects that the file adds to `target`, a transform or GameObject of the instance.
    void setAdditions(AdditionKind kind, ObjectId target, std::vector<Addition> additions);
    /// Removes the object `id` from the instance's lists of additions, after it has moved to another parent.
    void removeAddition(ObjectId id) { removedAdditions_.insert(id); }

    /// `knownIds` contains every object that the source prefab contains or previously contained.
    void setRemovals(std::vector<ObjectId> gameObjects, std::vector<ObjectId> components, std::set<ObjectId> knownIds);

    void applyToBlock(MutableYamlNode& fields, const SerializationFormat& format) const;

private:
    struct OverrideChange {
        /// `std::nullopt` removes the override.
        std::optional<RawField> field;
        WriteCondition condition = WriteCondition::Always;
    };
    struct Removals {
        std::vector<ObjectId> gameObjects;
        std::vector<ObjectId> components;
        std::set<ObjectId> knownIds;
    };

    void writeOverrides(MutableYamlNode& list, const RawField& source) const;
    void writeAdditions(MutableYamlNode& list, const std::map<ObjectId, std::vector<Addition>>& additions,
                        const RawField& source) const;
    void writeRemovals(MutableYamlNode& modification, std::string_view key, const std::vector<ObjectId>& ids,
                       const RawField& source) const;

    std::map<ObjectId, std::map<std::string, OverrideChange>> overrides_;
    std::set<ObjectId> clearedTargets_;
    std::map<AdditionKind, std::map<ObjectId, std::vector<Addition>>> additions_;
    std::set<ObjectId> removedAdditions_;
    std::optional<Removals> removals_;
};

/// Returns the reference to the source prefab of `instance`, from `m_SourcePrefab` or the legacy `m_ParentPrefab`.
RawField getSourcePrefabReference(const MutableYamlNode& instance);

} // namespace easel::unity
