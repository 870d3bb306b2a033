#include "document/edit/alignment.h"

namespace easel {
namespace {

Box computeNodeScreenBounds(const SceneBinding& binding, DocumentNodeId node) {
    const NodeId sceneNode = binding.toScene(node);
    return binding.scene().localToScreen(sceneNode).mapBounds(binding.scene().rect(sceneNode));
}

Command moveInScreenSpace(const SceneBinding& binding, DocumentNodeId node, Axis axis, float distance) {
    const ScreenMap parentToScreen =
        binding.scene().localToScreen(binding.toScene(binding.document().tree().parent(node)));
    const Vec2 center = computeNodeScreenBounds(binding, node).center();
    Vec2 targetCenter = center;
    targetCenter[axis] += distance;
    const std::optional<Vec2> startPosition = parentToScreen.unprojectPoint(center);
    const std::optional<Vec2> endPosition = parentToScreen.unprojectPoint(targetCenter);
    return startPosition && endPosition
               ? moveNode(binding, node, binding.document().node(node).rect, *endPosition - *startPosition)
               : Command{};
}

} // namespace

Box computeScreenBounds(const SceneBinding& binding, std::span<const DocumentNodeId> nodes) {
    Box bounds = Box::empty();
    for (const DocumentNodeId node : nodes) {
        bounds.encapsulate(computeNodeScreenBounds(binding, node));
    }
    return bounds;
}

Command alignNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, Axis axis, float fraction) {
    const Box referenceBounds =
        nodes.size() == 1 ? computeNodeScreenBounds(binding, binding.document().tree().parent(nodes.front()))
                          : computeScreenBounds(binding, nodes);
    Command command;
    for (const DocumentNodeId node : nodes) {
        const Vec2 distance = referenceBounds.normalizedToPoint(Vec2{fraction}) -
                              computeNodeScreenBounds(binding, node).normalizedToPoint(Vec2{fraction});
        command.append(moveInScreenSpace(binding, node, axis, distance[axis]));
    }
    return command;
}

Command distributeNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, Axis axis) {
    Command command;
    if (nodes.size() < 3) {
        return command;
    }
    std::vector<DocumentNodeId> sortedNodes{std::from_range, nodes};
    std::ranges::stable_sort(sortedNodes, {}, [&](DocumentNodeId node) {
        return computeNodeScreenBounds(binding, node).center()[axis];
    });
    const Box totalBounds = computeScreenBounds(binding, nodes);
    float freeSpace = totalBounds.size()[axis];
    for (const DocumentNodeId node : sortedNodes) {
        freeSpace -= computeNodeScreenBounds(binding, node).size()[axis];
    }
    float nextEdge = totalBounds.low[axis];
    for (const DocumentNodeId node : sortedNodes) {
        const Box box = computeNodeScreenBounds(binding, node);
        command.append(moveInScreenSpace(binding, node, axis, nextEdge - box.low[axis]));
        nextEdge += box.size()[axis] + freeSpace / static_cast<float>(sortedNodes.size() - 1);
    }
    return command;
}

} // namespace easel
