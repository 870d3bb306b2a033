#include "formats/unity/export/prefab_export.h"

#include <format>

#include <tsl/robin_set.h>

#include "base/translation.h"
#include "document/compatibility.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "formats/export/dependency_report.h"
#include "formats/export/flatten_instances.h"
#include "formats/project_paths.h"
#include "formats/unity/export/asset_exporter.h"
#include "formats/unity/export/effect_replacer.h"
#include "formats/unity/unity_storage.h"
#include "formats/unity/writer/block_templates.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

/// Allocates GameObject and component ids from the id of their node, so that references to them remain valid after a
/// re-export.
class StableIdAllocator {
public:
    explicit StableIdAllocator(const Document& document) {
        document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
            usedIds_.insert(document.node(node).id());
        });
    }

    ObjectId allocateId(ObjectId node, std::string_view name) {
        ObjectId id = mixName(node, name);
        while (!usedIds_.insert(id).second) {
            id = mixIds(static_cast<std::uint64_t>(id), 0);
        }
        return id;
    }

private:
    tsl::robin_set<ObjectId, IdHash> usedIds_;
};

/// Adds a parent for all roots. If `isPlainTransform` is true, its child canvases remain root canvases. Otherwise it
/// has a stretched RectTransform, which replaces the screen as the roots' parent rectangle.
DocumentNodeId addCommonRoot(Document& prefab, StableIdAllocator& idAllocator, const std::string& name,
                             bool isPlainTransform) {
    DocumentNode root{
        .gameObjectIdentity = {idAllocator.allocateId(0, "GameObject")},
        .transformIdentity = {idAllocator.allocateId(0, "Transform")},
        .gameObject = {.name = name},
        .rect = {
            .anchorMin = Vec2{0}, .anchorMax = Vec2{1}, .sizeDelta = Vec2{0}, .isPlainTransform = isPlainTransform}};
    return prefab.createDetachedNode(DocumentNodeId::None, std::move(root));
}

/// Clears the references whose target has a type that Unity would reject.
void clearInvalidReferences(const Document& document, Document& prefab, ExportReport& report) {
    Command command;
    prefab.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId id) {
        const DocumentNode& node = prefab.node(id);
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            if (const ValidationResult validationResult =
                    validateReference(prefab.storage->rules(), node.getComponent(slot), property, prefab.node(target));
                !validationResult) {
                command.setValue({id, slot, &property}, NodeId::None);
                report.addNote(document, document.findObject(node.id()).node, ExportNote::Kind::Omitted,
                               validationResult.error());
            }
        });
    });
    command.apply(prefab);
}

/// Before Unity 2018.3 a prefab starts with a block that references its root GameObject.
std::shared_ptr<UnityStorage> createLegacySource(const fs::path& destination, const std::shared_ptr<AssetStore>& store,
                                                 SerializationFormat format, ObjectId root) {
    format.prefabBlockId = 100100000;
    const bool hasNewFieldNames = format.unityVersion >= SerializationFormat::V2018Dot2;
    MutableYamlNode fields = createBlockTemplate("PrefabInstance", nullptr, format).fields;
    fields["m_ObjectHideFlags"].setText("1");
    fields[hasNewFieldNames ? "m_SourcePrefab" : "m_ParentPrefab"].setReference(0);
    fields["m_RootGameObject"].setReference(root);
    fields[hasNewFieldNames ? "m_IsPrefabAsset" : "m_IsPrefabParent"].setText("1");
    const std::string text = std::format("{}--- !u!1001 &{}\n{}\n", UnityFile::createEmpty(destination, false).text(),
                                         format.prefabBlockId, fields.serialize(false));
    return std::make_shared<UnityStorage>(std::make_shared<UnityFile>(destination, text), store, std::move(format));
}

void reportSettingsMismatch(const Document& document, const Project& destination, ExportResult& result) {
    Warnings ignoredWarnings;
    const SceneSettings projectSettings = readProjectSettings(destination, ignoredWarnings);
    if (projectSettings.linearColorSpace != document.settings.linearColorSpace ||
        projectSettings.layoutGroupsReportMaxSize != document.settings.layoutGroupsReportMaxSize) {
        result.report.addNote(
            document, DocumentNodeId::None, ExportNote::Kind::Approximated,
            Core::tr(
                "The project's color space, or the layout rules of its Unity version, differ from the document's"));
    }
}

} // namespace

ExportResult exportPrefab(Document& document, const fs::path& destination, const ExportOptions& options) {
    ExportResult result;
    const fs::path root = findProjectRoot(destination);
    const auto store =
        std::make_shared<AssetStore>(std::make_shared<Project>(root, destination), std::make_shared<Warnings>());
    AssetExporter assetExporter{document, destination, *store, result};
    reportNodesWithoutUi(document, result.report);
    reportScriptsAndEventCalls(document, result.report);
    reportSettingsMismatch(document, store->project(), result);
    reportExternalFiles(document, result.report);
    const SerializationFormat format = SerializationFormat::createForProject(store->project().version());

    Document prefab;
    prefab.storage = std::make_shared<UnityStorage>(
        std::make_shared<UnityFile>(UnityFile::createEmpty(destination, false)), store, format);
    StableIdAllocator idAllocator{document};
    DocumentNodeId parent = DocumentNodeId::None;
    if (std::ranges::count_if(document.tree().children(DocumentNodeId::Top), [&](DocumentNodeId node) {
            return document.containsUi(node);
        }) != 1) {
        const bool hasRootWithoutCanvas =
            std::ranges::any_of(document.tree().children(DocumentNodeId::Top), [&](DocumentNodeId node) {
                return !document.node(node).rect.isPlainTransform &&
                       std::ranges::none_of(document.node(node).components, [](const auto& component) {
                           return component.isA("Canvas");
                       });
            });
        parent = addCommonRoot(prefab, idAllocator, destination.stem().string(), !hasRootWithoutCanvas);
        result.report.addNote(document, DocumentNodeId::None, ExportNote::Kind::Approximated,
                              Core::tr("A prefab has one root, so the roots are put under a new one"));
    }
    if (!document.settings.emulatesUnityBugs) {
        reportShapingDifferences(document, result.report);
    }
    EffectReplacer effectReplacer{document, options.screenSize, assetExporter, result.report};
    const auto prepareNode = [&](DocumentNodeId sourceNode, DocumentNode& node) {
        effectReplacer.replaceEffects(sourceNode, node);
        for (std::string& reason : removeUnsupportedComponents(prefab.storage->rules(), node)) {
            result.report.addNote(document, sourceNode, ExportNote::Kind::Omitted, std::move(reason));
        }
        for (const DocumentComponent& component : node.components) {
            if (!document.settings.emulatesUnityBugs) {
                assignDefaultFont(*component.values);
            }
        }
        addRequiredComponents(prefab.storage->rules(), node.components);
        node.gameObjectIdentity.id = idAllocator.allocateId(node.id(), "GameObject");
        for (DocumentComponent& component : node.components) {
            component.identity.id = idAllocator.allocateId(node.id(), component.getName());
        }
    };
    flattenInstances(document, prefab, parent,
                     {prepareNode, std::bind_front(&AssetExporter::exportAsset, &assetExporter)}, result.report);
    clearInvalidReferences(document, prefab, result.report);
    if (!format.supportsNestedPrefabs()) {
        prefab.storage =
            createLegacySource(destination, store, format, prefab.node(getPrefabRoot(prefab)).gameObjectIdentity.id);
    }
    assetExporter.addMetaFiles();
    result.files.push_back({destination, prefab.storage->serialize(prefab, destination)});
    return result;
}

} // namespace easel::unity
