#include "formats/unity/integrity_checker.h"

#include <format>
#include <ranges>

#include "base/strings.h"
#include "base/translation.h"
#include "document/inheritance.h"

namespace easel::unity {
namespace {

std::string getMergeHint() {
    return Core::tr("A merge typically causes this. Delete the wrong line, or restore the file from version control");
}

std::string getReassignmentHint() {
    return Core::tr("Assign the reference again, or restore the object in the prefab");
}

/// Returns false if `document` contains a model or a missing prefab, whose objects are unknown.
bool isFullyLoaded(const Document& document) {
    const auto hasAllSources = [](const Document* prefab) {
        return std::ranges::all_of(prefab->instances() | std::views::values, [](const auto& instance) {
            return instance->sourcePrefab != nullptr;
        });
    };
    return hasAllSources(&document) && std::ranges::all_of(document.collectPrefabs(), hasAllSources);
}

} // namespace

int IntegrityChecker::getLineNumber(std::size_t offset) {
    const std::string& text = file_.text();
    if (newlineOffsets_.empty()) {
        for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
            newlineOffsets_.push_back(end);
        }
    }
    return 1 + static_cast<int>(std::ranges::lower_bound(newlineOffsets_, offset) - newlineOffsets_.begin());
}

int IntegrityChecker::findReferenceLine(ObjectId block, ObjectId target, int occurrence) {
    const Block& range = *file_.find(block);
    const std::string_view text = std::string_view{file_.text()}.substr(0, range.end);
    const std::string referenceText = std::format("fileID: {}", target);
    for (std::size_t offset = text.find(referenceText, range.begin); offset != std::string_view::npos;
         offset = text.find(referenceText, offset + 1)) {
        const std::string_view remainingText = text.substr(offset + referenceText.size());
        if ((remainingText.starts_with('}') || remainingText.starts_with(',')) && occurrence-- == 0) {
            return getLineNumber(offset);
        }
    }
    return getLineNumber(range.headerOffset);
}

void IntegrityChecker::checkStructure() {
    for (const auto& [block, duplicate] : records_.duplicateKeys) {
        const int line = getLineNumber(duplicate.secondOffset);
        problems_.push_back({block, line,
                             Core::tr("the field %1 is defined twice, on lines %2 and %3", duplicate.key,
                                      getLineNumber(duplicate.firstOffset), line),
                             getMergeHint()});
    }
    checkChildLists();
    checkComponentLists();
    checkInstanceLists();
}

void IntegrityChecker::checkInstanceLists() {
    for (const auto& [instance, blocks] : records_.strippedRecords) {
        if (file_.find(instance) == nullptr) {
            detachedBlocks_.insert_range(blocks | std::views::transform(&StrippedRecord::id));
        }
    }
    for (const InstanceRecord& instance : records_.instances) {
        for (const ObjectId addedId : instance.addedObjects) {
            if (addedId != 0 && file_.find(addedId) == nullptr) {
                problems_.push_back({0, findReferenceLine(instance.id, addedId),
                                     Core::tr("%1 references the object %2, which is not in the file",
                                              std::string{"addedObject"}, addedId),
                                     getMergeHint()});
            }
        }
        std::map<std::pair<ObjectId, std::string_view>, const Override*> overrides;
        for (const Override& override : instance.overrides) {
            const Override& firstOverride =
                *overrides.try_emplace({override.target, override.path}, &override).first->second;
            if (override.target != 0 && (firstOverride.value != override.value ||
                                         firstOverride.reference.fileId != override.reference.fileId)) {
                problems_.push_back(
                    {0, findReferenceLine(instance.id, override.target),
                     Core::tr("an instance overrides %1 twice, with different values", override.path), getMergeHint()});
            }
        }
    }
}

void IntegrityChecker::checkChildLists() {

    IdMap<HierarchyLink> links;
    links.reserve(records_.transforms.size());
    for (const TransformRecord& transform : records_.transforms) {
        links[transform.id] = {transform.parent, transform.id};
    }
    for (const InstanceRecord& instance : records_.instances) {
        for (const StrippedRecord& block : getStrippedBlocks(instance.id)) {
            links[block.id] = {instance.parent, instance.id};
        }
    }
    for (const TransformRecord& parent : records_.transforms) {
        for (const ObjectId child : parent.children) {
            const auto linkEntry = links.find(child);
            if (linkEntry == links.end()) {
                continue;
            }
            if (const ObjectId previousParent = std::exchange(linkEntry.value().listingParent, parent.id);
                previousParent != 0) {
                linkEntry.value().isListedTwice = true;
                const int line = findReferenceLine(parent.id, child, previousParent == parent.id ? 1 : 0);
                problems_.push_back({child, line,
                                     Core::tr("it is listed in m_Children twice, on lines %1 and %2",
                                              findReferenceLine(previousParent, child), line),
                                     getMergeHint()});
            }
        }
    }
    for (const TransformRecord& child : records_.transforms) {
        checkParentLink(child.id, links.at(child.id));
    }
    for (const InstanceRecord& instance : records_.instances) {
        if (records_.inlinedInstances.contains(instance.id)) {
            continue;
        }
        // Among an instance's stripped blocks, only the root's block is listed in `m_Children`.
        HierarchyLink link{instance.parent, instance.id};
        ObjectId root = 0;
        for (const StrippedRecord& block : getStrippedBlocks(instance.id)) {
            if (links.at(block.id).listingParent != 0) {
                link = links.at(root = block.id);
            }
        }
        checkParentLink(root, link);
    }
}

void IntegrityChecker::checkParentLink(ObjectId child, const HierarchyLink& link) {
    const Block* parent = file_.find(link.parent);
    const bool mustBeListed = parent != nullptr && !parent->stripped;
    if (link.listingParent == (mustBeListed ? link.parent : 0) || link.isListedTwice) {
        return;
    }
    const int line = findReferenceLine(link.block, link.parent);
    problems_.push_back(
        {child, line,
         link.listingParent != 0
             ? Core::tr("m_Children lists it on line %1, but its parent on line %2 is another object",
                        findReferenceLine(link.listingParent, child), line)
             : Core::tr("the parent on line %1 does not list its child in m_Children", line),
         getMergeHint()});
}

std::span<const StrippedRecord> IntegrityChecker::getStrippedBlocks(ObjectId instance) const {
    const auto blocks = records_.strippedRecords.find(instance);
    return blocks != records_.strippedRecords.end() ? std::span{blocks->second} : std::span<const StrippedRecord>{};
}

void IntegrityChecker::checkComponentLists() {
    IdMap<ObjectId> ownersByComponent;
    ownersByComponent.reserve(file_.blocks().size());
    for (const GameObjectRecord& owner : records_.gameObjects) {
        for (const ObjectId component : owner.components) {
            if (const auto [ownerEntry, isNew] = ownersByComponent.try_emplace(component, owner.id);
                !isNew && component != 0) {
                const int line = findReferenceLine(owner.id, component, ownerEntry->second == owner.id ? 1 : 0);
                problems_.push_back({owner.id, line,
                                     Core::tr("a component is listed in m_Component twice, on lines %1 and %2",
                                              findReferenceLine(ownerEntry->second, component), line),
                                     getMergeHint()});
            }
        }
    }
    const auto isUnlisted = [&](ObjectId component, ObjectId gameObject) {
        const Block* owner = file_.find(gameObject);
        const auto ownerEntry = ownersByComponent.find(component);
        return (owner == nullptr || !owner->stripped) &&
               (ownerEntry == ownersByComponent.end() || ownerEntry->second != gameObject);
    };
    const auto addProblem = [&](ObjectId component, ObjectId gameObject, const std::string& name) {
        problems_.push_back({gameObject, findReferenceLine(component, gameObject),
                             Core::tr("the m_GameObject of a %1 does not list that component", name), getMergeHint()});
    };
    for (const ComponentRecord& component : records_.components) {
        if (isUnlisted(component.id, component.gameObject)) {
            addProblem(component.id, component.gameObject, component.component.getName());
        }
    }
    for (const TransformRecord& transform : records_.transforms) {
        if (isUnlisted(transform.id, transform.gameObject)) {
            addProblem(transform.id, transform.gameObject, "Transform");
        }
    }
}

bool IntegrityChecker::checkOverrideTargets(const InstanceRecord& record, const Instance& instance,
                                            const DocumentNode& root) {
    std::map<ObjectId, std::vector<std::string_view>> pathsByTarget;
    for (const Override& override : record.overrides) {
        if (override.target != 0 && !instance.idsBySourceId.contains(override.target) &&
            !instance.sourcePrefab->isUnloadedObject(override.target)) {
            pathsByTarget[override.target].push_back(override.path);
        }
    }
    for (const auto& [target, paths] : pathsByTarget) {
        constexpr std::size_t kMaxListedPaths = 4;
        const std::string pathList = std::format("{}{}", joinStrings(paths | std::views::take(kMaxListedPaths), ", "),
                                                 paths.size() > kMaxListedPaths ? ", …" : "");
        problems_.push_back({root.id(), findReferenceLine(record.id, target),
                             Core::tr("its override of %1 targets the object %2, which %3 no longer has", pathList,
                                      target, root.prefabName),
                             Core::tr("Set the value again on the current object, and delete the unused override")});
    }
    return !pathsByTarget.empty();
}

void IntegrityChecker::checkReference(const Document& document, ObjectId block, ObjectId owner,
                                      const std::string& ownerName, const RawField& reference) {
    if (!reference.isLocalReference() || document.findObject(reference.target)) {
        return;
    }
    const auto orphan = orphanedBlocks_.find(reference.target);
    if (orphan == orphanedBlocks_.end() && file_.find(reference.target) != nullptr &&
        !detachedBlocks_.contains(reference.target)) {
        return;
    }
    const std::string field = ownerName + "." + reference.path;
    const bool isOrphan = orphan != orphanedBlocks_.end();
    problems_.push_back(
        {owner, findReferenceLine(block, reference.target),
         isOrphan ? Core::tr("%1 references an object that %2 no longer has", field, orphan->second)
                  : Core::tr("%1 references the object %2, which is not in the file", field, reference.target),
         isOrphan ? getReassignmentHint() : Core::tr("Assign the reference again"), reference});
}

void IntegrityChecker::checkAdditions() {
    const auto checkParent = [this](ObjectId object, ObjectId block, ObjectId parent) {
        if (const auto orphan = orphanedBlocks_.find(parent); orphan != orphanedBlocks_.end()) {
            problems_.push_back(
                {object, findReferenceLine(block, parent),
                 object != 0
                     ? Core::tr("its parent is an object that %1 no longer has", orphan->second)
                     : Core::tr("a component or a prefab instance is attached to an object that %1 no longer has",
                                orphan->second),
                 getReassignmentHint()});
        }
    };
    for (const TransformRecord& transform : records_.transforms) {
        checkParent(transform.id, transform.id, transform.parent);
    }
    for (const InstanceRecord& instance : records_.instances) {
        checkParent(0, instance.id, instance.parent);
    }
    for (const ComponentRecord& component : records_.components) {
        checkParent(0, component.id, component.gameObject);
    }
}

void IntegrityChecker::checkInstances(const Document& document, const std::string& fileName, Warnings& warnings) {
    std::map<const Document*, bool> fullyLoadedCache;
    for (const InstanceRecord& record : records_.instances) {
        const auto entry = document.instances().find(record.id);
        if (entry == document.instances().end() || !entry->second->sourcePrefab) {
            continue;
        }
        const Instance& instance = *entry->second;
        const auto [cacheEntry, isNew] = fullyLoadedCache.try_emplace(instance.sourcePrefab.get());
        cacheEntry->second = isNew ? isFullyLoaded(*instance.sourcePrefab) : cacheEntry->second;
        if (!cacheEntry->second) {
            continue;
        }
        const DocumentNode& root = document.node(
            document
                .findObject(
                    instance.mapSourceId(instance.sourcePrefab->node(getPrefabRoot(*instance.sourcePrefab)).id()))
                .node);
        bool hasOrphans = checkOverrideTargets(record, instance, root);
        for (const StrippedRecord& block : getStrippedBlocks(record.id)) {
            if (!instance.idsBySourceId.contains(block.source) &&
                !instance.sourcePrefab->isUnloadedObject(block.source)) {
                orphanedBlocks_[block.id] = root.prefabName;
                hasOrphans = true;
            }
        }
        if (hasOrphans) {
            warnings.add(
                Core::tr("%1 overrides, references or adds to objects that %2 no longer has. `easel lint` lists them.",
                         fileName, root.prefabName));
        }
    }
}

void IntegrityChecker::checkReferences(const Document& document, const std::string& fileName, Warnings& warnings) {
    checkInstances(document, fileName, warnings);
    checkAdditions();
    for (const ComponentRecord& record : records_.components) {
        if (const ObjectRef object = document.findObject(record.id)) {
            for (const RawField& reference : document.getIdentity(object).changes) {
                checkReference(document, record.id, record.id,
                               document.node(object.node).getComponent(object.slot).getName(), reference);
            }
        }
    }
    for (const InstanceRecord& record : records_.instances) {
        const auto instance = document.instances().find(record.id);
        for (const Override& override :
             instance != document.instances().end() ? std::span{record.overrides} : std::span<const Override>{}) {
            const ObjectId owner = override.reference.fileId != 0 ? instance->second->mapSourceId(override.target) : 0;
            if (const ObjectRef object = document.findObject(owner); object && object.slot >= 0) {
                checkReference(
                    document, record.id, owner, document.node(object.node).getComponent(object.slot).getName(),
                    RawField::createReference(override.path, override.reference.fileId, override.reference.guid));
            }
        }
    }
}

} // namespace easel::unity
