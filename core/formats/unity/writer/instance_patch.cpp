#include "formats/unity/writer/instance_patch.h"

namespace easel::unity {
namespace {

ObjectId findReferencedId(const MutableYamlNode& entry, std::string_view key) {
    const MutableYamlNode* reference = entry.find(key);
    return reference != nullptr ? reference->getFileId() : 0;
}

void setOverrideValue(MutableYamlNode& entry, const RawField& field) {
    const bool isReference = field.kind == RawField::Kind::Reference;
    entry["value"].setField(isReference ? RawField{} : field);
    entry["objectReference"].setReference(field.target, field.fileGuid, field.fileType);
}

/// Inserts `addedEntries` into `existingEntries` in Unity's order: sorted by target, with the entries of a target
/// adjacent.
std::vector<MutableYamlNode>
mergeEntriesByTarget(std::vector<MutableYamlNode> existingEntries,
                     std::map<ObjectId, std::vector<MutableYamlNode>> addedEntries, std::string_view targetKey) {
    std::map<ObjectId, std::size_t> lastIndexByTarget;
    for (std::size_t index = 0; index < existingEntries.size(); ++index) {
        lastIndexByTarget[findReferencedId(existingEntries[index], targetKey)] = index;
    }
    std::multimap<std::size_t, ObjectId> insertionPoints;
    for (const auto& [target, entries] : addedEntries) {
        const auto nextTarget = lastIndexByTarget.upper_bound(target);
        insertionPoints.emplace(
            nextTarget == lastIndexByTarget.begin() ? 0 : std::prev(nextTarget)->second + 1, target);
    }
    std::vector<MutableYamlNode> mergedEntries;
    auto insertionPoint = insertionPoints.begin();
    for (std::size_t index = 0; index <= existingEntries.size(); ++index) {
        for (; insertionPoint != insertionPoints.end() && insertionPoint->first == index; ++insertionPoint) {
            std::ranges::move(addedEntries[insertionPoint->second], std::back_inserter(mergedEntries));
        }
        if (index < existingEntries.size()) {
            mergedEntries.push_back(std::move(existingEntries[index]));
        }
    }
    return mergedEntries;
}

} // namespace

RawField getSourcePrefabReference(const MutableYamlNode& instance) {
    const MutableYamlNode* source = instance.find("m_SourcePrefab");
    return (source != nullptr ? source : instance.find("m_ParentPrefab"))->toField({});
}

void PrefabInstancePatch::setOverride(ObjectId target, RawField field, WriteCondition condition) {
    OverrideChange& change = overrides_[target][field.path];
    change = {std::move(field), condition};
}

void PrefabInstancePatch::setAdditions(AdditionKind kind, ObjectId target, std::vector<Addition> additions) {
    additions_[kind][target] = std::move(additions);
}

void PrefabInstancePatch::setRemovals(std::vector<ObjectId> gameObjects, std::vector<ObjectId> components,
                                      std::set<ObjectId> knownIds) {
    removals_ = {std::move(gameObjects), std::move(components), std::move(knownIds)};
}

void PrefabInstancePatch::applyToBlock(MutableYamlNode& fields, const SerializationFormat& format) const {
    const RawField source = getSourcePrefabReference(fields);
    MutableYamlNode& modification = fields["m_Modification"];
    if (!overrides_.empty() || !clearedTargets_.empty()) {
        writeOverrides(modification["m_Modifications"], source);
    }
    if (removals_) {
        writeRemovals(modification, "m_RemovedComponents", removals_->components, source);
        writeRemovals(modification, "m_RemovedGameObjects", removals_->gameObjects, source);
    }
    for (const auto& [kind, key] :
         {std::pair{AdditionKind::Children, "m_AddedGameObjects"}, {AdditionKind::Components, "m_AddedComponents"}}) {
        const auto additions = additions_.find(kind);
        const bool hasAdditions =
            additions != additions_.end() &&
            std::ranges::any_of(additions->second, [](const auto& entry) { return !entry.second.empty(); });
        if (modification.find(key) != nullptr || (hasAdditions && format.unityVersion >= SerializationFormat::V2022)) {
            writeAdditions(modification[key],
                           additions != additions_.end() ? additions->second : decltype(additions->second){}, source);
        }
    }
}

void PrefabInstancePatch::writeOverrides(MutableYamlNode& list, const RawField& source) const {
    std::set<const OverrideChange*> matchedChanges;
    std::vector<MutableYamlNode> retainedEntries;
    for (MutableYamlNode& entry : list.takeItems()) {
        const ObjectId target = findReferencedId(entry, "target");
        const MutableYamlNode* pathField = entry.find("propertyPath");
        const std::string path = pathField != nullptr ? pathField->text() : "";
        const auto changes = overrides_.find(target);
        const OverrideChange* change =
            changes != overrides_.end() && changes->second.contains(path) ? &changes->second.at(path) : nullptr;
        matchedChanges.insert(change);
        if (change != nullptr ? change->field.has_value()
                              : !clearedTargets_.contains(target) || path == "m_RootOrder") {
            if (change != nullptr && change->condition != WriteCondition::IfAbsent) {
                setOverrideValue(entry, *change->field);
            }
            retainedEntries.push_back(std::move(entry));
        }
    }
    std::map<ObjectId, std::vector<MutableYamlNode>> addedEntries;
    for (const auto& [target, changes] : overrides_) {
        for (const auto& [path, change] : changes) {
            if (change.field && !matchedChanges.contains(&change) && change.condition != WriteCondition::IfPresent) {
                MutableYamlNode& entry = addedEntries[target].emplace_back();
                entry["target"].setReference(target, source.fileGuid, source.fileType);
                entry["propertyPath"].setText(path);
                setOverrideValue(entry, *change.field);
            }
        }
    }
    for (auto& [target, entries] : addedEntries) {
        std::ranges::stable_partition(entries, [](const MutableYamlNode& entry) {
            return entry.find("propertyPath")->text().ends_with(".Array.size");
        });
    }
    list.setItems(mergeEntriesByTarget(std::move(retainedEntries), std::move(addedEntries), "target"));
}

void PrefabInstancePatch::writeAdditions(
    MutableYamlNode& list, const std::map<ObjectId, std::vector<Addition>>& additions, const RawField& source) const {
    constexpr std::string_view targetKey = "targetCorrespondingSourceObject";
    std::vector<MutableYamlNode> existingEntries = list.takeItems();
    std::vector<MutableYamlNode> items;
    std::set<ObjectId> writtenTargets;
    const auto writeTargetAdditions = [&](ObjectId target) {
        for (const Addition& addition :
             writtenTargets.insert(target).second ? additions.at(target) : std::vector<Addition>{}) {
            MutableYamlNode& entry = items.emplace_back();
            entry[targetKey].setReference(target, source.fileGuid, source.fileType);
            entry["insertIndex"].setText(std::to_string(addition.insertIndex));
            entry["addedObject"].setReference(addition.id);
        }
    };
    for (MutableYamlNode& entry : existingEntries) {
        if (const ObjectId target = findReferencedId(entry, targetKey); additions.contains(target)) {
            writeTargetAdditions(target);
        } else if (!removedAdditions_.contains(findReferencedId(entry, "addedObject"))) {
            items.push_back(std::move(entry));
        }
    }
    for (const auto& [target, targetAdditions] : additions) {
        writeTargetAdditions(target);
    }
    list.setItems(std::move(items));
}

void PrefabInstancePatch::writeRemovals(MutableYamlNode& modification, std::string_view key,
                                        const std::vector<ObjectId>& ids, const RawField& source) const {
    if (ids.empty() && modification.find(key) == nullptr) {
        return;
    }
    std::vector<MutableYamlNode> items = modification[key].takeItems();
    std::set<ObjectId> pendingIds{std::from_range, ids};
    std::erase_if(items, [&](const MutableYamlNode& item) {
        return pendingIds.erase(item.getFileId()) == 0 && removals_->knownIds.contains(item.getFileId());
    });
    for (const ObjectId id : ids) {
        if (pendingIds.contains(id)) {
            items.emplace_back().setReference(id, source.fileGuid, source.fileType);
        }
    }
    modification[key].setItems(std::move(items));
}

} // namespace easel::unity
