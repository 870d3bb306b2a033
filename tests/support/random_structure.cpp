#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/input/button.h"
#include "runtime/text/text.h"
#include "support/random_edits.h"

namespace easel::test {
namespace {

Fragment createLabeledButton() {
    Fragment fragment;
    const DocumentNodeId button = fragment.addNode(DocumentNodeId::Top, "Button: #1");
    fragment.addComponent<Image>(button);
    fragment.addComponent<Button>(button).targetGraphic = toStoredReference(button);
    fragment.addComponent<Text>(fragment.addNode(button, "yes")).text = "007";
    return fragment;
}

} // namespace

Command RandomEditGenerator::generateNodeEdit(DocumentNodeId node, std::span<const std::filesystem::path> prefabs) {
    const std::array<DocumentNodeId, 2> nodePair{node, pickRandomNode()};
    const std::span<const DocumentNodeId> selectedNodes = std::span{nodePair}.first(generateInt(3) == 0 ? 2 : 1);
    const auto index = static_cast<std::size_t>(generateInt(4));
    const bool canAddNodes = document_.tree().size() < 3 * document_.baseline().nodeCount + 60;
    switch (generateInt(6)) {
    case 0:
        return createLabeledButton()
            .insertInto(document_, generateInt(8) == 0 ? DocumentNodeId::Top : node, index)
            .command;
    case 1: return canAddNodes ? duplicateNodes(document_, selectedNodes).command : Command{};
    case 2:
        return canAddNodes ? Fragment::copyNodes(document_, selectedNodes)
                                 .insertInto(document_, pickRandomNode(), index)
                                 .command
                           : Command{};
    case 3:
        return prefabs.empty() || !canAddNodes
                   ? Command{}
                   : instantiatePrefab(document_, prefabs[random_() % prefabs.size()], node, index).command;
    default: return document_.tree().depth(node) > 1 ? removeNodes(document_, selectedNodes) : Command{};
    }
}

Command RandomEditGenerator::generateComponentEdit(DocumentNodeId node) {
    const std::vector<DocumentComponent>& components = document_.node(node).components;
    const int kind = components.empty() ? 0 : generateInt(5);
    if (kind < 2) {
        return addComponent(document_, node, *getComponentTypes()[random_() % getComponentTypes().size()]);
    }
    const std::size_t index = random_() % components.size();
    if (kind == 2) {
        return removeComponent(document_, node, index);
    }
    const std::vector<RawField> fields = components[index].getRawFields();
    if (kind == 3 || fields.empty() || !components[index].unknownScriptName) {
        return moveComponent(document_, node, index, random_() % components.size());
    }
    const Value text = generateValue(makePropertyRef<&Node::name>(node));
    return setRawField(document_, node, index, fields[random_() % fields.size()].path, std::get<std::string>(text));
}

Command RandomEditGenerator::generateInstanceEdit(DocumentNodeId root) {
    const int kind = generateInt(4);
    if (kind < 2) {
        return kind == 0 ? unpackInstance(document_, root) : revertInstance(document_, root);
    }
    const DocumentNodeId node = pickRandomNode();
    const std::vector<PropertyRef> targets = collectProperties(node);
    const PropertyRef target = targets[random_() % targets.size()];
    return kind == 2 ? revertOverride(document_, target) : revertOverrides(document_, target.getObject());
}

Command RandomEditGenerator::generateAnyEdit(std::span<const std::filesystem::path> prefabs) {
    const DocumentNodeId node = pickRandomNode();
    const int kind = node == DocumentNodeId::None ? 0 : generateInt(12);
    if (kind < 5) {
        return generateSimpleEdit();
    }
    if (kind < 11) {
        return kind < 8 ? generateNodeEdit(node, prefabs) : generateComponentEdit(node);
    }
    const DocumentNodeId root = pickRandomNode(true);
    return root != DocumentNodeId::None ? generateInstanceEdit(root) : Command{};
}

} // namespace easel::test
