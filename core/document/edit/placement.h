#pragma once

#include "document/command.h"
#include "document/scene_binding.h"

namespace easel {

// These functions compute the RectTransform values that give a node a requested position or size. Nodes are document
// nodes, and the scene of `binding` must be up to date. Driven parts are not changed.

/// Moves `node` by `offset` in its parent's space, relative to `initialRect`.
Command moveNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect, Vec2 offset);

/// Moves the minimum and maximum edges of `node` by `minOffset` and `maxOffset` in its local space, relative to
/// `initialRect`.
Command resizeNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect, Vec2 minOffset,
                   Vec2 maxOffset);

/// Assigns the values of `targetRect` to `node`. A value that differs from `initialRect` only by rounding error keeps
/// its exact initial value.
Command placeNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect,
                  const RectTransform& targetRect);

/// Reparents `node` and preserves its screen position, as far as `parent` allows.
Command reparentNode(const SceneBinding& binding, DocumentNodeId node, DocumentNodeId parent,
                     std::size_t index = Hierarchy::kLastIndex);

/// Inserts `nodes` as consecutive children of `parent`, in order, before the child that is currently at `index`.
Command reparentNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, DocumentNodeId parent,
                      std::size_t index);

} // namespace easel
