#include "formats/unity/records.h"

#include "base/translation.h"
#include "formats/unity/emulation/script_classifier.h"
#include "formats/unity/scripts.h"
#include "formats/unity/stored_block.h"
#include "runtime/component_registry.h"

namespace easel::unity {
namespace {

std::vector<ObjectId> readIdList(Yaml list) {
    std::vector<ObjectId> ids;
    for (const Yaml entry : list) {
        // A component entry has the key `component`, or its class id in old files.
        ids.push_back(readFileId(entry["fileID"] ? entry : entry.getFirstChild()));
    }
    return ids;
}

class RecordReader {
public:
    RecordReader(std::shared_ptr<const UnityFile> file, AssetStore& assets, FieldReader& fieldReader)
        : file_(std::move(file)), assets_(assets), fieldReader_(fieldReader) {}

    Records read() {
        file_->parseAllBlocks([this](const Block& block, Yaml fields) {
            if (&block == &file_->blocks().back()) {
                checkNotTruncated(*file_);
            }
            records_.recordIndices.push_back(
                block.classId == ClassId::GameObject ? records_.gameObjects.size() : records_.components.size());
            readBlock(block, fields);
            for (const DuplicateKey& duplicate : fields.getDuplicateKeys()) {
                // Unity 5 writes each entry of a map under the key `data`.
                if (duplicate.key != "data") {
                    records_.duplicateKeys.emplace_back(block.id, duplicate);
                }
            }
        });
        return std::move(records_);
    }

private:
    std::shared_ptr<const StoredObject> createStoredBlock(const Block& block) const {
        return std::make_shared<StoredBlock>(file_, block);
    }

    void readBlock(const Block& block, Yaml fields) {
        if (block.stripped) {
            records_.strippedRecords[readOwningInstanceId(fields)].push_back(
                {block.id, readFileId(fields.findEither("m_CorrespondingSourceObject", "m_PrefabParentObject"))});
            return;
        }
        switch (block.classId) {
        case ClassId::GameObject: {
            GameObjectRecord& record =
                records_.gameObjects.emplace_back(GameObjectRecord{block.id, createStoredBlock(block)});
            fieldReader_.readObject(fields, Node::staticType(), record.properties);
            record.components = readIdList(fields["m_Component"]);
            break;
        }
        case ClassId::Transform:
        case ClassId::RectTransform: readTransform(block, fields); break;
        case ClassId::PrefabInstance: readInstance(block, fields); break;
        case ClassId::SceneRoots: records_.sceneRoots = readIdList(fields["m_Roots"]); break;
        default:
            if (const ObjectId owner = readFileId(fields["m_GameObject"]); owner != 0) {
                records_.components.push_back({block.id, owner, readComponent(block, fields)});
            }
        }
    }

    void readTransform(const Block& block, Yaml fields) {
        TransformRecord& record = records_.transforms.emplace_back();
        record.id = block.id;
        record.stored = createStoredBlock(block);
        record.gameObject = readFileId(fields["m_GameObject"]);
        record.parent = readFileId(fields["m_Father"]);
        record.children = readIdList(fields["m_Children"]);
        record.rootOrder = fields["m_RootOrder"].toInteger(-1);
        record.rect.isPlainTransform = block.classId == ClassId::Transform;
        fieldReader_.readObject(fields, RectTransform::staticType(), record.rect);
        records_.inlinedInstances.insert(readOwningInstanceId(fields));
    }

    void readInstance(const Block& block, Yaml fields) {
        const Yaml modification = fields["m_Modification"];
        InstanceRecord record{block.id, Reference::fromYaml(fields.findEither("m_SourcePrefab", "m_ParentPrefab")).guid,
                              readFileId(modification["m_TransformParent"])};
        // In a legacy prefab, a block of this class with no source describes the prefab itself.
        if (record.sourceGuid.empty()) {
            if (fields.findEither("m_IsPrefabAsset", "m_IsPrefabParent") || !fields["m_SourcePrefab"]) {
                return;
            }
            record.sourceGuid.assign(32, '0');
        }
        for (const Yaml entry : modification["m_Modifications"]) {
            record.overrides.push_back(
                {readFileId(entry["target"]), std::string{entry["propertyPath"].text()},
                 std::string{entry["value"].text()}, Reference::fromYaml(entry["objectReference"])});
        }
        // A list's size override is applied after its item overrides, because it may truncate the list.
        std::ranges::stable_partition(record.overrides, [](const Override& override) {
            return !override.path.ends_with(".Array.size");
        });
        for (const char* listKey : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const ObjectId id : readIdList(modification[listKey])) {
                record.removedIds.insert(id);
            }
        }
        record.removedIds.erase(0);
        for (const Yaml entry : modification["m_AddedGameObjects"]) {
            records_.addedChildren.emplace_back(readFileId(entry["addedObject"]), entry["insertIndex"].toInteger(-1));
            record.addedObjects.push_back(records_.addedChildren.back().first);
        }
        for (const Yaml entry : modification["m_AddedComponents"]) {
            record.addedComponents.push_back(readFileId(entry["addedObject"]));
        }
        record.addedObjects.append_range(record.addedComponents);
        records_.instances.push_back(std::move(record));
    }

    std::string findScriptName(Yaml fields, const Reference& script) {
        const std::optional<std::filesystem::path> path = assets_.project().findAssetPath(script.guid);
        if (path && path->extension() == ".cs") {
            return path->stem().string();
        }
        // Unity 6 writes `Assembly::Namespace.Class` to this field.
        const std::string_view classIdentifier = fields["m_EditorClassIdentifier"].text();
        if (const std::string_view name = classIdentifier.substr(classIdentifier.find_last_of(".:") + 1);
            !name.empty()) {
            return std::string{name};
        }
        return path ? "Script in " + path->filename().string() : "Unknown Script " + script.guid.substr(0, 8);
    }

    DocumentComponent readComponent(const Block& block, Yaml fields) {
        std::string name{fields.key()};
        const ObjectType* type = findComponentType(name);
        std::shared_ptr<const ScriptBehavior> behavior;
        if (block.classId == ClassId::MonoBehaviour) {
            const Reference script = Reference::fromYaml(fields["m_Script"]);
            const KnownScript* knownScript = findScript(script);
            name = knownScript != nullptr ? std::string{knownScript->name} : findScriptName(fields, script);
            type = knownScript != nullptr ? findComponentType(name) : nullptr;
            if (knownScript == nullptr) {
                ScriptClassifier::Classification classification = classifier_.classify(script, name, fields);
                type = classification.baseType;
                behavior = std::move(classification.behavior);
                name += type != nullptr && type->name() == name ? " (Script)" : "";
            }
        }

        if (const ValidationResult validationResult =
                type != nullptr ? assets_.project().version().validateComponentType(*type) : ValidationResult{};
            !validationResult) {
            assets_.warnings().add(
                Core::tr("%1: %2, so it has no effect.", assets_.project().getRelativeName(file_->path()),
                         validationResult.error()));
            type = nullptr;
        }
        DocumentComponent component{.identity = {.id = block.id,
                                                 .storedObject = createStoredBlock(block),
                                                 .changes = collectLocalReferences(fields)},
                                    .behavior = std::move(behavior)};
        if (type != nullptr) {
            component.values = createWithImplicitValues(*type);
            fieldReader_.readComponent(fields, component);
        }
        if (type == nullptr || type->name() != name) {
            component.unknownScriptName = std::move(name);
        }
        return component;
    }

    std::shared_ptr<const UnityFile> file_;
    AssetStore& assets_;
    FieldReader& fieldReader_;
    ScriptClassifier classifier_{assets_};
    Records records_;
};

} // namespace

ObjectId readOwningInstanceId(Yaml fields) {
    return readFileId(fields.findEither("m_PrefabInstance", "m_PrefabInternal"));
}

void checkNotTruncated(const UnityFile& file) {
    const Block& block = file.blocks().back();
    YamlTree tree;
    const Yaml fields = file.parseBlock(block, tree);
    const auto requireField = [&](std::string_view field, std::string_view legacyField = {}) {
        if (!field.empty() && !fields.findEither(field, legacyField.empty() ? field : legacyField)) {
            file.throwParseError(block.end,
                                 Core::tr("the file ends in the middle of a %1, before its %2", fields.key(), field));
        }
    };
    if (block.stripped) {
        requireField("m_PrefabInstance", "m_PrefabInternal");
    } else if (block.classId == ClassId::PrefabInstance) {
        requireField("m_SourcePrefab", "m_ParentPrefab");
    } else if (!fields["m_ObjectHideFlags"] && file.text().ends_with('\n')) {
        return; // Unity did not write this block, so its required fields are unknown.
    } else if (block.classId == ClassId::GameObject) {
        requireField("m_IsActive");
    } else if (block.classId == ClassId::Transform || block.classId == ClassId::RectTransform) {
        requireField(block.classId == ClassId::Transform ? "m_Father" : "m_Pivot");
    } else if (block.classId == ClassId::Canvas || block.classId == ClassId::CanvasGroup) {
        requireField(block.classId == ClassId::Canvas ? "m_SortingOrder" : "m_IgnoreParentGroups");
    } else if (block.classId == ClassId::MonoBehaviour) {
        requireField("m_Script");
        const KnownScript* script = findScript(Reference::fromYaml(fields["m_Script"]));
        requireField(script != nullptr ? script->trailingField : "");
    }
}

Records readRecords(const std::shared_ptr<const UnityFile>& file, AssetStore& assets, FieldReader& fieldReader) {
    return RecordReader{file, assets, fieldReader}.read();
}

} // namespace easel::unity
