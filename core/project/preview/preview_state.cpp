#include "project/preview/preview_state.h"

#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/command.h"
#include "document/emulation.h"
#include "document/prefab/instances.h"
#include "document/property_path.h"

namespace easel {
namespace {

constexpr std::size_t kMaxPreviewNodes = 200'000;

/// Copies the UI of `prefab` under `parent`, and returns the copies of its roots.
std::vector<NodeId> copyIntoScene(const Document& prefab, Scene& scene, NodeId parent) {
    std::map<DocumentNodeId, NodeId> copies{{DocumentNodeId::Top, parent}};
    std::vector<DocumentNodeId> nodes;
    std::vector<NodeId> roots;
    prefab.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node != DocumentNodeId::Top && prefab.containsUi(node)) {
            copies[node] = scene.createNode(
                copies.at(prefab.tree().parent(node)), prefab.node(node).gameObject, prefab.node(node).rect);
            nodes.push_back(node);
        }
    });
    for (const DocumentNodeId node : nodes) {
        for (const ComponentValues& values : expandComponents(prefab.node(node))) {
            for (const Property* property : values->type().referenceProperties()) {
                const auto target = copies.find(getReferencedNode(property->read(*values)));
                property->write(*values, target != copies.end() ? target->second : NodeId::None);
            }
            scene.addComponent(copies.at(node), values.copyComponent());
        }
        if (prefab.tree().parent(node) == DocumentNodeId::Top) {
            roots.push_back(copies.at(node));
        }
    }
    return roots;
}

DocumentNodeId findUiNode(const Document& document, const std::string& address) {
    const DocumentNodeId node = findNode(document, address);
    if (!document.containsUi(node)) {
        throw EditError(Core::tr("'%1' contains no UI", address));
    }
    return node;
}

void fillList(SceneBinding& binding, const PreviewState::ListFill& list) {
    const Document& document = binding.document();
    const NodeId parent = binding.toScene(findUiNode(document, list.node));
    const std::filesystem::path path = document.storage->assets().getAssetDirectory() / list.prefab;
    const std::unique_ptr<Document> prefab = document.storage->prefabs().readPrefab(path, readFile(path));
    if (prefab->tree().size() * static_cast<std::size_t>(list.count) > kMaxPreviewNodes) {
        throw EditError(Core::tr("the list would exceed the limit of 200,000 nodes"));
    }
    for (std::size_t index = 0; index < static_cast<std::size_t>(list.count); ++index) {
        Command command;
        for (const PreviewState::Assignment& assignment :
             list.rows.empty() ? std::span<const PreviewState::Assignment>{} : list.rows[index % list.rows.size()]) {
            const PropertyAddress address =
                findProperty(*prefab, findUiNode(*prefab, assignment.node), assignment.property);
            command.setValue(address.target, parseValue(*prefab, address, assignment.value));
        }
        command.apply(*prefab);
        std::ranges::for_each(copyIntoScene(*prefab, binding.scene(), parent),
                              std::bind_front(&SceneBinding::adoptPreviewNode, &binding));
        command.revert(*prefab);
    }
}

/// Returns the text from which `parseValue` produces `value`.
std::string formatValueText(const Document& document, const Property& property, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* asset = std::get_if<AssetPtr>(&value)) {
        return *asset ? (*asset)->name : "";
    }
    if (property.kind == ValueKind::Node) {
        return document.hasNode(getReferencedNode(value))
                   ? std::format("id:{}", document.node(getReferencedNode(value)).id())
                   : "";
    }
    if (const auto* isSet = std::get_if<bool>(&value)) {
        return stringify(*isSet);
    }
    std::vector<std::string> parts;
    if (const auto* options = std::get_if<OptionList>(&value)) {
        std::ranges::transform(*options, std::back_inserter(parts), &Option::text);
        return joinStrings(parts, "\n");
    }
    for (std::size_t index = 0; index < std::max(1UZ, getPartNames(property.kind).size()); ++index) {
        parts.push_back(formatFloat(static_cast<float>(getValuePart(value, static_cast<int>(index)))));
    }
    return joinStrings(parts, ",");
}

[[noreturn]] void throwUnsupportedEdit(const DocumentNode& node) {
    throw EditError(
        Core::tr("a preview state can store values and added prefab instances, but not the other edits of '%1'",
                 node.gameObject.name));
}

/// Appends an assignment to the node `address` for each property in which `editedNode` differs from `originalNode`.
void appendDifferences(const Document& document, const DocumentNode& originalNode, const DocumentNode& editedNode,
                       const std::string& address, bool includesReferences,
                       std::vector<PreviewState::Assignment>& assignments) {
    if (!std::ranges::equal(originalNode.components, editedNode.components, {}, &DocumentComponent::getName,
                            &DocumentComponent::getName)) {
        throwUnsupportedEdit(editedNode);
    }
    std::map<std::string, int> typeCounts;
    for (Slot slot = kGameObjectSlot; slot < editedNode.getEndSlot(); ++slot) {
        if (includesReferences && originalNode.getIdentity(slot).changes != editedNode.getIdentity(slot).changes &&
            editedNode.getType(slot) == nullptr) {
            throwUnsupportedEdit(editedNode);
        }
        std::string prefix{editedNode.getType(slot) != nullptr ? editedNode.getType(slot)->name() : ""};
        const int typeIndex = typeCounts[prefix]++;
        prefix += typeIndex > 0 ? std::format("[{}].", typeIndex) : ".";
        for (const Property* property : editedNode.getProperties(slot)) {
            const Value value = property->read(*editedNode.getValues(slot));
            if (value != property->read(*originalNode.getValues(slot)) &&
                (includesReferences || property->kind != ValueKind::Node)) {
                assignments.push_back(
                    {address, prefix + std::string{property->name}, formatValueText(document, *property, value)});
            }
        }
    }
}

void appendListRow(const Document& document, DocumentNodeId root, PreviewState& state) {
    const Document& prefab = *requireInstance(document, root).sourcePrefab;
    const std::string parent = std::format("id:{}", document.node(document.tree().parent(root)).id());
    const std::string prefabName = document.node(root).prefabName;
    if (state.lists.empty() || state.lists.back().node != parent || state.lists.back().prefab != prefabName) {
        state.lists.push_back({parent, prefabName});
    }
    ++state.lists.back().count;
    std::vector<PreviewState::Assignment>& row = state.lists.back().rows.emplace_back();
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (node.transformIdentity.instanceId != document.node(root).transformIdentity.instanceId) {
            throwUnsupportedEdit(node);
        }
        const ObjectId sourceId = node.transformIdentity.sourceId;
        appendDifferences(document, prefab.node(prefab.findObject(sourceId).node), node, std::format("id:{}", sourceId),
                          /*includesReferences=*/false, row);
    });
}

} // namespace

void applyPreviewState(SceneBinding& binding, const PreviewState& state) {
    const Document& document = binding.document();
    for (const PreviewState::Assignment& assignment : state.assignments) {
        const PropertyAddress address =
            findProperty(document, findUiNode(document, assignment.node), assignment.property);
        const Value value = parseValue(document, address, assignment.value);
        binding.setOverride(
            address.target,
            address.partIndex
                ? mergeValueParts(binding.scene().getAuthoredValue(binding.getPropertyHandle(address.target)), value,
                                  toPartMask(*address.partIndex))
                : value);
    }
    std::ranges::for_each(state.lists, std::bind_front(fillList, std::ref(binding)));
}

PreviewState createStateFromEdits(const Document& savedDocument, const Document& editedDocument) {
    PreviewState state;
    savedDocument.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        const std::span<const DocumentNodeId> savedChildren = savedDocument.tree().children(node);
        const DocumentNode& savedNode = savedDocument.node(node);
        if (!editedDocument.hasNode(node) || editedDocument.node(node).id() != savedNode.id() ||
            !std::ranges::starts_with(editedDocument.tree().children(node), savedChildren)) {
            throwUnsupportedEdit(savedNode);
        }
        appendDifferences(editedDocument, savedNode, editedDocument.node(node), std::format("id:{}", savedNode.id()),
                          /*includesReferences=*/true, state.assignments);
        for (const DocumentNodeId child : editedDocument.tree().children(node).subspan(savedChildren.size())) {
            if (!editedDocument.node(child).isInstanceRoot || node == DocumentNodeId::Top) {
                throwUnsupportedEdit(editedDocument.node(child));
            }
            appendListRow(editedDocument, child, state);
        }
    });
    return state;
}

} // namespace easel
