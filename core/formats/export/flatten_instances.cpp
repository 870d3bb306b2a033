#include "formats/export/flatten_instances.h"

#include "base/translation.h"
#include "document/assets/asset_values.h"
#include "document/command.h"
#include "document/emulation.h"

namespace easel {
namespace {

void importComponentAssets(DocumentNodeId sourceNode, Component& component, const FlattenCallbacks& callbacks) {
    for (const Property* property : component.type().properties()) {
        if (canContainAssets(property->kind)) {
            Value value = property->read(component);
            visitAssets(property->kind, value, [&](ValueKind kind, AssetPtr& asset) {
                asset = callbacks.importAsset(sourceNode, *property, kind, asset);
            });
            property->write(component, value);
        }
    }
}

} // namespace

std::vector<DocumentNodeId> collectUiNodes(const Document& document) {
    std::vector<DocumentNodeId> nodes;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId parent) {
        std::ranges::copy_if(document.tree().children(parent), std::back_inserter(nodes), [&](DocumentNodeId node) {
            return document.containsUi(node);
        });
    });
    return nodes;
}

void flattenInstances(const Document& sourceDocument, Document& targetDocument, DocumentNodeId root,
                      const FlattenCallbacks& callbacks, ExportReport& report) {
    const std::vector<DocumentNodeId> nodes = collectUiNodes(sourceDocument);
    std::unordered_map<DocumentNodeId, DocumentNodeId> nodeMapping{
        {DocumentNodeId::Top, root}, {DocumentNodeId::None, DocumentNodeId::None}};
    for (const DocumentNodeId node : nodes) {
        nodeMapping.emplace(node, makeDocumentNodeId(targetDocument.tree().size() + nodeMapping.size() - 2));
    }
    if (std::ranges::any_of(nodes, [&](DocumentNodeId node) {
            return sourceDocument.node(node).gameObjectIdentity.storedObject != nullptr;
        })) {
        report.addNote(sourceDocument, DocumentNodeId::None, ExportNote::Kind::Omitted,
                       Core::tr("Unity fields that Easel preserves but does not interpret, such as layers, tags and "
                                "animation triggers"));
    }
    Command command;
    if (root != DocumentNodeId::None) {
        command.moveNode(root, DocumentNodeId::Top);
    }
    for (const DocumentNodeId id : nodes) {
        const DocumentNode& sourceNode = sourceDocument.node(id);
        if (sourceNode.isInstanceRoot) {
            report.addNote(sourceDocument, id, ExportNote::Kind::Approximated,
                           Core::tr("The node is no longer linked to the prefab %1", sourceNode.prefabName));
        }
        DocumentNode nodeCopy{
            .transformIdentity = {sourceNode.id()}, .gameObject = sourceNode.gameObject, .rect = sourceNode.rect};
        for (ComponentValues& values : expandComponents(sourceNode)) {
            importComponentAssets(
                id, *nodeCopy.components.emplace_back(DocumentComponent{.values = std::move(values)}).values,
                callbacks);
        }
        nodeCopy.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            property.write(
                *nodeCopy.getValues(slot),
                toStoredReference(nodeMapping.contains(target) ? nodeMapping[target] : DocumentNodeId::None));
        });
        callbacks.prepareNode(id, nodeCopy);
        const DocumentNodeId createdNode =
            targetDocument.createDetachedNode(nodeMapping[sourceDocument.tree().parent(id)], std::move(nodeCopy));
        if (targetDocument.tree().isDetached(createdNode)) {
            command.moveNode(createdNode, DocumentNodeId::Top);
        }
    }
    command.apply(targetDocument);
}

} // namespace easel
