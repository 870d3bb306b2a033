#include "runtime/scene/scene.h"

namespace easel {

NodeId Scene::duplicate(NodeId original, NodeId parent) {
    // The source nodes are collected first because `parent` may be inside the subtree of `original`.
    std::vector<NodeId> sourceNodes;
    tree_.visitSubtree(original, [&](NodeId sourceNode) { sourceNodes.push_back(sourceNode); });
    const std::vector<NodeId> handles = tree_.peekNextHandles(sourceNodes.size());
    std::unordered_map<NodeId, NodeId> sourceToCopy;
    for (std::size_t index = 0; index < sourceNodes.size(); ++index) {
        sourceToCopy[sourceNodes[index]] = handles[index];
    }

    const auto copyAuthoredValues = [&](const ObjectType& type, NodeId ownerNode, Component* component,
                                        Object& destination) {
        for (const Property* property : type.properties()) {
            Value value = getAuthoredValue({ownerNode, component, property});
            if (const auto* target = std::get_if<NodeId>(&value); target != nullptr && sourceToCopy.contains(*target)) {
                value = sourceToCopy[*target];
            }
            property->write(destination, value);
        }
    };
    for (const NodeId sourceNode : sourceNodes) {
        Node nodeSettings;
        RectTransform rect = rectTransforms_[sourceNode];
        copyAuthoredValues(Node::staticType(), sourceNode, nullptr, nodeSettings);
        copyAuthoredValues(RectTransform::staticType(), sourceNode, nullptr, rect);
        const NodeId copiedNode = createNode(
            sourceNode == original ? parent : sourceToCopy[tree_.parent(sourceNode)], std::move(nodeSettings), rect);
        for (const auto& component : components(sourceNode)) {
            std::unique_ptr<Component> copiedComponent = component->type().create();
            copyAuthoredValues(component->type(), sourceNode, component.get(), *copiedComponent);
            addComponent(copiedNode, std::move(copiedComponent));
        }
    }
    return sourceToCopy[original];
}

} // namespace easel
