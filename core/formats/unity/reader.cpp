#include "formats/unity/reader.h"

#include <format>

#include "base/file_io.h"
#include "base/translation.h"
#include "document/inheritance.h"
#include "document/prefab/prefab_library.h"
#include "formats/unity/integrity_checker.h"
#include "formats/unity/records.h"
#include "formats/unity/unity_storage.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

/// Returns `std::nullopt` if `guid` is not in the project, or is a model, which contains no UI.
std::optional<fs::path> findPrefabPath(const std::string& guid, AssetStore& assets) {
    const std::optional<fs::path> path = guid.empty() ? std::nullopt : assets.locateDependency(guid);
    return path && getLowercaseExtension(*path) == ".prefab" ? path : std::nullopt;
}

/// Links the records of one file into a Document.
class Linker {
public:
    Linker(const std::shared_ptr<const UnityFile>& file, const std::shared_ptr<AssetStore>& assets,
           PrefabLibrary& library)
        : file_(*file), assets_(*assets), library_(library),
          builder_(std::make_shared<UnityStorage>(
              file, assets, SerializationFormat::detectFromFile(*file, assets->project().version()))),
          fields_(*file, *assets, builder_), records_(readRecords(file, *assets, fields_)) {}

    std::unique_ptr<Document> linkDocument() {
        builder_.reserve(records_.transforms.size(), file_.blocks().size());
        IntegrityChecker checker{file_, records_};
        checker.checkStructure();
        try {
            for (const Block& block : file_.blocks()) {
                if (!records_.instances.empty()) {
                    builder_.reserveId(block.id);
                }
            }
            addLocalNodes();
            for (const InstanceRecord& instance : records_.instances) {
                if (!records_.inlinedInstances.contains(instance.id)) {
                    addInstance(instance);
                }
            }
            addComponentsToInstances();
            attachChildren();
            std::unique_ptr<Document> document = builder_.finish();
            checker.checkReferences(*document, assets_.project().getRelativeName(file_.path()), assets_.warnings());
            document->integrityProblems = checker.takeProblems();
            return document;
        } catch (const StructureError& error) {
            const Block* block = file_.find(error.objectId);
            throw FileError(file_.path(), block != nullptr ? computeLineNumber(file_.text(), block->headerOffset) : 0,
                            error.what(), Core::tr("Fix the error in Unity, or restore the file from version control"));
        }
    }

private:
    /// A node to attach to its parent. No `m_Children` list is guaranteed to contain it.
    struct PendingAttachment {
        ObjectId id;
        ObjectId parent;
        std::int64_t siblingIndex;
    };

    void requireBlock(ObjectId referencingBlock, std::string_view field, ObjectId id) const {
        if (id != 0 && file_.find(id) == nullptr) {
            const std::size_t referenceOffset =
                file_.text().find(std::format("{{fileID: {}}}", id), file_.find(referencingBlock)->begin);
            file_.throwParseError(std::min(referenceOffset, file_.find(referencingBlock)->end - 1),
                                  Core::tr("%1 references the object %2, but the file ends on line %3 without it",
                                           field, id, computeLineNumber(file_.text(), file_.text().size() - 1)));
        }
    }

    /// Returns `nullptr` if `records` has no record with `id`.
    template <class Record>
    Record* findRecord(ObjectId id, std::vector<Record>& records) const {
        const Block* block = file_.find(id);
        const std::size_t recordIndex =
            block != nullptr ? records_.recordIndices[static_cast<std::size_t>(block - file_.blocks().data())] : 0;
        return recordIndex < records.size() && records[recordIndex].id == id ? &records[recordIndex] : nullptr;
    }

    void addLocalNodes() {
        for (const GameObjectRecord& record : records_.gameObjects) {
            for (const ObjectId component : record.components) {
                requireBlock(record.id, "m_Component", component);
            }
        }
        for (const TransformRecord& transform : records_.transforms) {
            requireBlock(transform.id, "m_GameObject", transform.gameObject);
            requireBlock(transform.id, "m_Father", transform.parent);
            // A transform can be added to a GameObject of an instance, in which case there is no GameObjectRecord.
            GameObjectRecord* record = findRecord(transform.gameObject, records_.gameObjects);
            GameObjectRecord owner =
                record != nullptr && !builder_.hasObject(record->id) ? std::move(*record) : GameObjectRecord{};
            builder_.addNode({.gameObjectIdentity = {.id = owner.id, .storedObject = std::move(owner.stored)},
                              .transformIdentity = {.id = transform.id, .storedObject = transform.stored},
                              .gameObject = std::move(owner.properties),
                              .rect = transform.rect});
            for (const ObjectId component : owner.components) {
                attachComponent(transform.id, component);
            }
            pendingAttachments_.push_back({transform.id, transform.parent, transform.rootOrder});
        }
    }

    void attachComponent(ObjectId node, ObjectId id) {
        if (ComponentRecord* record = findRecord(id, records_.components);
            record != nullptr && !builder_.hasObject(id)) {
            builder_.addComponent(node, std::move(record->component));
        }
    }

    void addInstance(const InstanceRecord& record) {
        requireBlock(record.id, "m_TransformParent", record.parent);
        const std::optional<fs::path> path = findPrefabPath(record.sourceGuid, assets_);
        InstanceRequest request{
            record.id, path ? library_.findPrefab(*path) : nullptr,
            path ? assets_.project().getRelativeName(*path) : "guid:" + record.sourceGuid, record.removedIds};
        PendingAttachment root{0, record.parent, -1};
        if (request.sourcePrefab) {
            for (const StrippedRecord& strippedRecord : records_.strippedRecords[record.id]) {
                request.explicitIds.try_emplace(strippedRecord.source, strippedRecord.id);
            }
            const std::unordered_map<ObjectId, ObjectId>& ids = builder_.instantiate(request).idsBySourceId;
            const ObjectId sourceRoot = request.sourcePrefab->node(getPrefabRoot(*request.sourcePrefab)).id();
            root.id = ids.at(sourceRoot);
            for (const Override& override : record.overrides) {
                if (override.target == sourceRoot && override.path == "m_RootOrder") {
                    root.siblingIndex = std::strtoll(override.value.c_str(), nullptr, 10);
                } else if (const auto target = ids.find(override.target); target != ids.end()) {
                    fields_.applyOverride(override, builder_.findObject(target->second));
                }
            }
            for (const StrippedRecord& strippedRecord : records_.strippedRecords[record.id]) {
                if (const auto target = ids.find(strippedRecord.source);
                    target != ids.end() && builder_.hasObject(target->second)) {
                    builder_.addAlias(strippedRecord.id, target->second);
                }
            }
        } else {
            request.loadError = path ? library_.getLoadError(*path) : "";
            root.id = addPlaceholder(record, request);
            const auto rootOrderOverride = std::ranges::find(record.overrides, "m_RootOrder", &Override::path);
            root.siblingIndex = rootOrderOverride != record.overrides.end()
                                    ? std::strtoll(rootOrderOverride->value.c_str(), nullptr, 10)
                                    : -1;
        }
        builder_.addAlias(record.id, root.id);
        // Children of an object that the source prefab no longer contains are attached to the instance's root.
        for (const StrippedRecord& strippedRecord : records_.strippedRecords[record.id]) {
            if (!builder_.hasObject(strippedRecord.id)) {
                fallbackParents_[strippedRecord.id] = root.id;
            }
        }
        pendingAttachments_.push_back(root);
    }

    /// Adds a placeholder for a missing prefab. Only the stripped transform that the parent lists identifies its root.
    ObjectId addPlaceholder(const InstanceRecord& record, InstanceRequest& request) {
        if (!assets_.project().findAssetPath(record.sourceGuid)) {
            request.loadError = Core::tr("No .meta file of the project has that GUID.");
            assets_.warnings().add(Core::tr("%1: the project has no prefab with GUID %2; its instances are left empty.",
                                            assets_.project().getRelativeName(file_.path()), record.sourceGuid));
        }
        if (listedChildIds_.insert(0).second) {
            for (const TransformRecord& transform : records_.transforms) {
                listedChildIds_.insert(transform.children.begin(), transform.children.end());
            }
            for (const auto& [child, index] : records_.addedChildren) {
                listedChildIds_.insert(child);
            }
        }
        const std::vector<StrippedRecord>& strippedRecords = records_.strippedRecords[record.id];
        const auto root = std::ranges::find_if(strippedRecords, [this](const StrippedRecord& strippedRecord) {
            return listedChildIds_.contains(strippedRecord.id);
        });
        const auto nameOverride = std::ranges::find(record.overrides, "m_Name", &Override::path);
        const auto rootOrderOverride = std::ranges::find(record.overrides, "m_RootOrder", &Override::path);
        const ObjectId id = root != strippedRecords.end() ? root->id : record.id;
        builder_.addPlaceholder(request, id, nameOverride != record.overrides.end() ? nameOverride->value : "");
        builder_.findObject(id).node->transformIdentity.sourceId =
            rootOrderOverride != record.overrides.end() ? rootOrderOverride->target : 0;
        return id;
    }

    void addComponentsToInstances() {
        const auto attachToInstance = [this](ObjectId id) {
            const ComponentRecord* record = findRecord(id, records_.components);
            const Block* owner = record != nullptr ? file_.find(record->gameObject) : nullptr;
            if (owner != nullptr && owner->stripped && builder_.hasObject(owner->id)) {
                attachComponent(owner->id, id);
            }
        };
        for (const InstanceRecord& instance : records_.instances) {
            std::ranges::for_each(instance.addedComponents, attachToInstance);
        }
        if (!records_.strippedRecords.empty()) {
            std::ranges::for_each(records_.components, attachToInstance, &ComponentRecord::id);
        }
    }

    /// Returns the id of the node that the file's `id` resolves to, or 0 if there is none.
    ObjectId resolveNodeId(ObjectId id) {
        if (const auto fallbackEntry = fallbackParents_.find(id); fallbackEntry != fallbackParents_.end()) {
            return fallbackEntry->second;
        }
        const DocumentNode* node = builder_.findObject(id).node;
        return node != nullptr ? node->id() : 0;
    }

    void attachChildren() {
        IdMap<ObjectId> parents;
        parents.reserve(pendingAttachments_.size());
        for (PendingAttachment& attachment : pendingAttachments_) {
            parents[attachment.id] = attachment.parent = resolveNodeId(attachment.parent);
        }
        // `m_Father` determines a node's parent; the child lists determine only the sibling order.
        const auto attachListedChild = [&](ObjectId childId, ObjectId parent) {
            if (const auto parentEntry = parents.find(resolveNodeId(childId));
                parentEntry != parents.end() && parentEntry->second == parent) {
                builder_.attachNode(parentEntry->first, parent);
            }
        };
        for (const TransformRecord& transform : records_.transforms) {
            for (const ObjectId child : transform.children) {
                requireBlock(transform.id, "m_Children", child);
                attachListedChild(child, transform.id);
            }
        }
        for (const ObjectId root : records_.sceneRoots) {
            attachListedChild(root, 0);
        }
        for (const auto& [child, index] : records_.addedChildren) {
            if (const auto parentEntry = parents.find(resolveNodeId(child)); parentEntry != parents.end()) {
                builder_.attachNode(parentEntry->first, parentEntry->second, static_cast<std::size_t>(index));
            }
        }
        std::ranges::stable_sort(pendingAttachments_, {}, [](const PendingAttachment& attachment) {
            return static_cast<std::size_t>(attachment.siblingIndex);
        });
        for (const PendingAttachment& attachment : pendingAttachments_) {
            builder_.attachNode(attachment.id, attachment.parent, static_cast<std::size_t>(attachment.siblingIndex));
        }
    }

    const UnityFile& file_;
    AssetStore& assets_;
    PrefabLibrary& library_;
    DocumentBuilder builder_;
    FieldReader fields_;
    Records records_;
    std::vector<PendingAttachment> pendingAttachments_;
    std::unordered_set<ObjectId> listedChildIds_;
    std::unordered_map<ObjectId, ObjectId> fallbackParents_;
};

PrefabLibrary::PrefabScanResult
scanPrefab(const fs::path& path, std::string text, const std::shared_ptr<AssetStore>& assets) {
    const auto file = std::make_shared<const UnityFile>(path, std::move(text));
    PrefabLibrary::PrefabScanResult scanResult;
    std::vector<std::size_t> offsets;
    YamlTree tree;
    for (const Block& block : file->blocks()) {
        if (block.classId == ClassId::PrefabInstance) {
            const Reference source =
                Reference::fromYaml(file->parseBlock(block, tree).findEither("m_SourcePrefab", "m_ParentPrefab"));
            if (std::optional<fs::path> prefab = findPrefabPath(source.guid, *assets)) {
                scanResult.sourcePaths.push_back(std::move(*prefab));
                offsets.push_back(block.headerOffset);
            }
        } else if (!block.stripped &&
                   (block.classId == ClassId::Transform || block.classId == ClassId::RectTransform)) {
            ++scanResult.localNodeCount;
        }
    }
    scanResult.getInstanceLine = [file, offsets](std::size_t usageIndex) {
        return computeLineNumber(file->text(), offsets[usageIndex]);
    };
    scanResult.createDocument = [file, assets](PrefabLibrary& library) {
        std::unique_ptr<Document> document = Linker{file, assets, library}.linkDocument();
        if (getLowercaseExtension(file->path()) == ".prefab" && document->tree().size() == 1) {
            file->throwParseError(file->text().size(), Core::tr("the prefab has no GameObject"));
        }
        return document;
    };
    return scanResult;
}

} // namespace

std::unique_ptr<Document> readDocument(const fs::path& path, std::string text,
                                       const std::shared_ptr<AssetStore>& assets) {
    const auto scanFunction = [&](const fs::path& prefabPath, std::string bytes) {
        return scanPrefab(prefabPath, std::move(bytes), assets);
    };
    return PrefabLibrary{scanFunction, assets->sharedWarnings()}.readDocument(path, std::move(text));
}

std::unique_ptr<Document> readDocument(const fs::path& path, std::string text, const std::shared_ptr<Project>& project,
                                       const ScanProgressCallback& progress) {
    const auto assets = std::make_shared<AssetStore>(project, std::make_shared<Warnings>());
    project->setProgressCallback(progress);
    std::unique_ptr<Document> document = readDocument(path, std::move(text), assets);
    project->setProgressCallback(nullptr);
    project->classes().saveCaches();
    document->settings = readProjectSettings(*project, *document->warnings);
    return document;
}

} // namespace easel::unity
