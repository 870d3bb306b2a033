#include "runtime/scene/paths.h"

#include <stdexcept>

namespace easel {

NodeId findPath(const Scene& scene, std::string_view path, NodeId startNode) {
    if (startNode == NodeId::None) {
        return startNode;
    }
    // A node name may contain a slash, so names are matched as prefixes instead of splitting `path`.
    for (const NodeId child : scene.tree().children(startNode)) {
        const std::string& name = scene.node(child).name;
        if (path == name) {
            return child;
        }
        if (path.starts_with(name) && path[name.size()] == '/') {
            if (const NodeId match = findPath(scene, path.substr(name.size() + 1), child); match != NodeId::None) {
                return match;
            }
        }
    }
    return NodeId::None;
}

const Component& componentAt(const Scene& scene, const ObjectType& type, std::string_view path, NodeId startNode) {
    const Component* component = scene.find(findPath(scene, path, startNode), type);
    if (component == nullptr) {
        throw std::out_of_range("there is no " + std::string{type.name()} + " at '" + std::string{path} + "'");
    }
    return *component;
}

} // namespace easel
