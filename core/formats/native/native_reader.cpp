#include "formats/native/native_reader.h"

#include <format>

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/native/json_text.h"
#include "formats/native/json_values.h"
#include "formats/native/native_format.h"
#include "runtime/component_registry.h"

namespace easel::native {
namespace {

namespace fs = std::filesystem;

std::string describeBrokenReference(bool isParent, bool isInInstance, ObjectId target) {
    if (isParent) {
        return isInInstance ? Core::tr("the parent is in the instance %1, which is not in the file", target)
                            : Core::tr("the parent is node %1, which is not in the file", target);
    }
    return isInInstance ? Core::tr("a reference targets a node in the instance %1, which is not in the file", target)
                        : Core::tr("a reference targets node %1, which is not in the file", target);
}

[[noreturn]] void throwNodeError(const fs::path& path, std::string_view text, ObjectId node, const std::string& cause) {
    throw FileError(path, findNodeLine(text, std::to_string(node)),
                    node != 0 ? Core::tr("in node %1, %2", node, cause) : cause,
                    Core::tr("Correct it in a text editor"));
}

void validateFormat(const fs::path& path, Json& file) {
    if (!file.is_object() || extractValue(file, "format") != "easel") {
        throw FileError(path, 1, Core::tr(R"(this is not an Easel document, which must contain "format": "easel")"),
                        Core::tr("Check that it is the right file"));
    }
    const Json version = extractValue(file, "version");
    if (!version.is_number() || version < 1) {
        throw FileError(path, 1, Core::tr("the document has no format version"), Core::tr(R"(Add "version": 1)"));
    }
    if (version > kFormatVersion) {
        throw FileError(
            path, 1,
            Core::tr("the document has format version %1, but this version of Easel supports at most version %2",
                     version.dump(), kFormatVersion),
            Core::tr("Update Easel"));
    }
}

bool extractFlag(Json& json, const char* key) {
    const Json flag = extractValue(json, key);
    if (!flag.is_null() && !flag.is_boolean()) {
        throwUnexpectedValue(key, Core::tr("true or false"), flag);
    }
    return flag == true;
}

SceneSettings extractSettings(Json& json) {
    SceneSettings settings{.linearColorSpace = extractFlag(json, "linearColorSpace"),
                           .layoutGroupsReportMaxSize = extractFlag(json, "groupsOfferMaximums")};
    const Json layers = extractContainer(json, "sortingLayers", settings.sortingLayers);
    if (!std::all_of(layers.begin(), layers.end(), [](const Json& id) { return id.is_number_integer(); })) {
        throwUnexpectedValue("sortingLayers", Core::tr("a list of integers"), layers);
    }
    layers.get_to(settings.sortingLayers);
    return settings;
}

PrefabLibrary::PrefabScanResult
scanDocument(const fs::path& path, std::string bytes, const std::shared_ptr<SharedAssetContext>& sharedContext) {
    const auto text = std::make_shared<const std::string>(std::move(bytes));
    Json file = parseJson(path, *text);
    validateFormat(path, file);
    std::shared_ptr<NativeStorage> storage;
    SceneSettings settings;
    const auto nodes = std::make_shared<Json>();
    try {
        storage = std::make_shared<NativeStorage>(
            NativeAssets{getDocumentDirectory(path), extractContainer(file, "images", Json::object()), sharedContext});
        storage->unknownSettingsKeys = extractContainer(file, "settings", Json::object());
        settings = extractSettings(storage->unknownSettingsKeys);
        *nodes = extractContainer(file, "nodes", Json::array());
    } catch (const std::invalid_argument& error) {
        throwNodeError(path, *text, 0, error.what());
    }
    storage->unknownTopLevelKeys = std::move(file);
    storage->hasCrLf = text->find("\r\n") < text->find('\n');

    PrefabLibrary::PrefabScanResult scanResult;
    std::vector<std::string> instanceIds;
    for (Json& node : *nodes) {
        if (node.contains("prefab") && node["prefab"].is_string()) {
            scanResult.sourcePaths.push_back(
                *sharedContext->dependencies
                     .insert(resolveWrittenPath(storage->nativeAssets.directory(), node["prefab"]))
                     .first);
            instanceIds.push_back(StoredJson::toField({}, node["id"]).text);
        } else {
            ++scanResult.localNodeCount;
        }
    }
    scanResult.getInstanceLine = [text, instanceIds](std::size_t useIndex) {
        return findNodeLine(*text, instanceIds[useIndex]);
    };
    scanResult.createDocument = [path, text, storage, nodes, settings](PrefabLibrary& library) {
        std::unique_ptr<Document> document = Reader{path, *text, storage, library}.read(*nodes);
        document->settings = settings;
        return document;
    };
    return scanResult;
}

} // namespace

std::unique_ptr<Document> Reader::read(Json& nodes) {
    builder_.reserve(nodes.size(), 2 * nodes.size());
    try {
        for (Json& node : nodes) {
            readNode(node);
            node = nullptr;
        }
        for (const PendingReference& reference : pendingReferences_) {
            resolveReference(reference);
        }
        std::unique_ptr<Document> document = builder_.finish();
        document->integrityProblems = std::move(problems_);
        return document;
    } catch (const std::invalid_argument& error) {
        throwNodeError(path_, text_, currentNodeId_, error.what());
    } catch (const StructureError& error) {
        throwNodeError(path_, text_, error.objectId, error.what());
    }
}

void Reader::readNode(Json& json) {
    currentNodeId_ = 0;
    if (!json.is_object()) {
        throwUnexpectedValue("nodes", Core::tr("a list of objects"), json);
    }
    currentNodeId_ = readId("id", extractValue(json, "id"));
    addPendingReference("parent", extractValue(json, "parent"), currentNodeId_, nullptr);
    if (const Json prefab = extractValue(json, "prefab"); !prefab.is_null()) {
        readInstance(json, prefab);
        return;
    }
    Json rectJson = extractContainer(json, "rectTransform", Json::object());
    builder_.addNode(
        {.transformIdentity = {currentNodeId_}, .rect = {.isPlainTransform = extractFlag(rectJson, "plain")}});
    readProperties(json, currentNodeId_, kGameObjectSlot);
    readProperties(rectJson, currentNodeId_, kTransformSlot);
    readComponents(currentNodeId_, json);
    warnAboutUnknownKeys(Core::tr("a node"), json);
    warnAboutUnknownKeys(Core::tr("a RectTransform"), rectJson);
    DocumentNode& node = *builder_.findObject(currentNodeId_).node;
    node.gameObjectIdentity.storedObject = StoredJson::create(std::move(json));
    node.transformIdentity.storedObject = StoredJson::create(std::move(rectJson));
}

void Reader::addWarning(const std::string& message) const {
    storage_.nativeAssets.sharedContext()->warnings->add(path_.filename().string() + ": " + message);
}

void Reader::addProblem(std::string message, std::string hint) {
    problems_.push_back({currentNodeId_, 0, std::move(message), std::move(hint)});
}

void Reader::warnAboutUnknownKeys(std::string_view owner, const Json& unknownKeys) const {
    for (auto entry = unknownKeys.begin(); entry != unknownKeys.end(); ++entry) {
        addWarning(Core::tr("`%1` is not a property of %2; it is preserved and has no effect.", entry.key(), owner));
    }
}

void Reader::readComponents(ObjectId node, Json& json) {
    std::map<std::string, unsigned> componentCounts;
    for (Json& entry : extractContainer(json, "components", Json::array())) {
        const Json name = entry.is_object() ? extractValue(entry, "component") : Json{};
        if (!name.is_string()) {
            throwUnexpectedValue("component", Core::tr("the name of a component"), name);
        }
        const auto& typeName = name.get_ref<const std::string&>();
        const ObjectType* type = findComponentType(typeName);
        DocumentComponent component{.values = type != nullptr ? type->create() : nullptr};
        const Json explicitId = extractValue(entry, "componentId");
        ObjectId id = explicitId.is_null() ? 0 : readId("componentId", explicitId);
        while (id == 0 || (explicitId.is_null() && builder_.hasObject(id))) {
            id = computeDefaultComponentId(node, typeName, componentCounts[typeName]++);
        }
        component.identity.id = id;
        if (type == nullptr) {
            addWarning(Core::tr("The component type %1 is unknown; it is preserved and has no effect.", name.dump()));
            component.unknownScriptName = typeName;
        }
        builder_.addComponent(node, std::move(component));
        const DocumentBuilder::FoundObject addedComponent = builder_.findObject(id);
        readProperties(entry, id, addedComponent.slot);
        if (type != nullptr) {
            warnAboutUnknownKeys(typeName, entry);
        }
        addedComponent.node->getIdentity(addedComponent.slot).storedObject = StoredJson::create(std::move(entry));
    }
}

void Reader::readProperties(Json& json, ObjectId id, Slot slot, PreservedInstanceData* preservedData,
                            ObjectId sourceId) {
    DocumentNode& node = *builder_.findObject(id).node;
    for (const Property* property : node.getProperties(slot)) {
        const Json field = extractValue(json, property->name);
        if (field.is_null()) {
            continue;
        }
        Object& object = *node.getValues(slot);
        if (property->kind == ValueKind::Node) {
            addPendingReference(property->name, field == kNoneValue ? Json{} : field, id, property);
        } else {
            property->write(object, readValue(*property, property->read(object), field, storage_.nativeAssets,
                                              preservedData != nullptr));
        }
        if (preservedData != nullptr) {
            PartMask& parts = preservedData->explicitOverrides[{sourceId, property}] = kAllParts;
            for (std::size_t part = 0; field.is_array() && part < getPartNames(property->kind).size(); ++part) {
                parts &= field[part].is_null() ? ~toPartMask(static_cast<int>(part)) : kAllParts;
            }
        }
    }
}

void Reader::addPendingReference(std::string_view key, const Json& json, ObjectId ownerId, const Property* property) {
    const std::string text = json.is_string() ? json.get<std::string>() : "";
    if (const std::size_t slashIndex = text.find('/'); slashIndex != std::string::npos) {
        pendingReferences_.push_back({currentNodeId_, readId(key, text.substr(0, slashIndex)),
                                      readId(key, text.substr(slashIndex + 1)), ownerId, property});
    } else {
        pendingReferences_.push_back({currentNodeId_, json.is_null() ? 0 : readId(key, json), 0, ownerId, property});
    }
}

void Reader::resolveReference(const PendingReference& reference) {
    currentNodeId_ = reference.entryId;
    const auto isNode = [this](ObjectId id) {
        return builder_.hasObject(id) && builder_.findObject(id).slot == kTransformSlot;
    };
    if (reference.targetId != 0 &&
        (!isNode(reference.targetId) || (reference.sourceId != 0 && !instances_.contains(reference.targetId)))) {
        throw std::invalid_argument(
            describeBrokenReference(reference.property == nullptr, reference.sourceId != 0, reference.targetId));
    }
    const Instance* instance = reference.sourceId != 0 ? instances_.at(reference.targetId) : nullptr;
    const ObjectId inheritedId = instance != nullptr ? instance->mapSourceId(reference.sourceId) : 0;
    const bool isDangling = reference.sourceId != 0 && !isNode(inheritedId);
    const ObjectId target = reference.sourceId != 0 && !isDangling ? inheritedId : reference.targetId;
    const std::string serializedReference =
        isDangling ? std::format("{}/{}", reference.targetId, reference.sourceId) : "";
    if (isDangling && instance != nullptr) {
        addWarning(Core::tr("node %1 references %2, which does not exist in that instance.", reference.entryId,
                            serializedReference));
        addProblem(Core::tr("%1 references the object %2, which its source prefab no longer has",
                            reference.property != nullptr ? reference.property->name : "parent", serializedReference),
                   Core::tr("Assign the reference again, or restore the object in the prefab"));
    }
    if (reference.property == nullptr) {
        builder_.attachNode(reference.ownerId, target);
        if (isDangling) {
            storage_.preservedInstances[reference.targetId].danglingParents[reference.ownerId] = serializedReference;
        }
        return;
    }
    const DocumentBuilder::FoundObject owner = builder_.findObject(reference.ownerId);
    builder_.addReference(*owner.node->getValues(owner.slot), *reference.property, isDangling ? 0 : target);
    if (isDangling) {
        owner.node->getIdentity(owner.slot)
            .setChange({std::string{reference.property->name}, serializedReference, RawField::Kind::Reference});
    }
}

std::unique_ptr<Document> readDocument(const fs::path& path, std::string text,
                                       const std::shared_ptr<SharedAssetContext>& sharedContext) {
    const auto scanFile = [&](const fs::path& filePath, std::string bytes) {
        return scanDocument(filePath, std::move(bytes), sharedContext);
    };
    return PrefabLibrary{scanFile, sharedContext->warnings}.readDocument(path, std::move(text));
}

} // namespace easel::native
