// Frees the memory and releases the handles of destroyed nodes.
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/input/event_system.h"
#include "runtime/scene/scene.h"

namespace easel {

void Scene::destroyNode(NodeId node) {
    removeNode(node);
    destroyedRoots_.push_back(node);
}

void Scene::freeDestroyedNodes() {
    if (updateRegistry_->isPaused()) {
        return;
    }
    std::vector<NodeId> roots = std::exchange(destroyedRoots_, {});
    std::erase_if(roots, [this](NodeId root) { return !tree_.isDetached(root); });
    std::vector<NodeId> nodes;
    std::vector<bool> destroyedMask(tree_.size());
    for (const NodeId root : roots) {
        if (!destroyedMask[toNodeIndex(root)]) {
            tree_.visitSubtree(root, [&](NodeId node) {
                destroyedMask[toNodeIndex(node)] = true;
                nodes.push_back(node);
            });
        }
    }
    const std::function isDestroyed = [&](NodeId node) {
        return toNodeIndex(node) < destroyedMask.size() && destroyedMask[toNodeIndex(node)];
    };

    // The loops use indices because `forgetNodes` may add nodes and components.
    for (std::size_t node = 0; node < tree_.size(); ++node) {
        for (std::size_t index = 0; index < components(makeNodeId(node)).size(); ++index) {
            components(makeNodeId(node))[index]->forgetNodes(isDestroyed);
        }
    }
    for (const NodeId node : nodes) {
        while (!components(node).empty()) {
            removeComponent(*components(node).back());
        }
    }
    // The update drains every queue, so that no queue references a destroyed node or its components.
    update();
    if (needsUpdate()) {
        destroyedRoots_.append_range(roots);
        return;
    }
    drivers_->forgetNodes(isDestroyed);
    if (events_) {
        events_->forgetNodes(isDestroyed);
    }
    const auto isOnDestroyedNode = [&](const auto& component) { return isDestroyed(component->node()); };
    std::erase_if(tickingComponents_, isOnDestroyedNode);
    std::erase_if(removedComponents_, isOnDestroyedNode);
    std::erase_if(destroyedRoots_, isDestroyed);
    std::ranges::sort(nodes);
    tree_.release(nodes);
}

} // namespace easel
