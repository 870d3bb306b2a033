#pragma once

#include "runtime/scene/scene.h"

namespace easel {

/// Returns the first descendant of `startNode` at the slash-separated name `path`, such as `Canvas/Panel/Title`, or
/// `NodeId::None` if there is no match.
NodeId findPath(const Scene& scene, std::string_view path, NodeId startNode = NodeId::Top);

/// Returns the component of `type` on the node at `path`. Throws `std::out_of_range`, with `path` in the message, if
/// the node or the component is missing.
const Component& componentAt(const Scene& scene, const ObjectType& type, std::string_view path, NodeId startNode);

template <class T>
const T& componentAt(const Scene& scene, std::string_view path, NodeId startNode = NodeId::Top) {
    return static_cast<const T&>(componentAt(scene, T::staticType(), path, startNode));
}

template <class T>
T& componentAt(Scene& scene, std::string_view path, NodeId startNode = NodeId::Top) {
    return *scene.find<T>(componentAt(scene, T::staticType(), path, startNode).node());
}

} // namespace easel
