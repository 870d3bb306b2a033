#pragma once

#include "document/scene_binding.h"

// Displays content that a file saves hidden, by overriding values in the scene only.

namespace easel {

/// Returns true if nothing in the subtree of `node` is drawn on the screen, although it has a Graphic. Only the first
/// few hundred descendants are examined.
bool isNodeHidden(SceneBinding& binding, DocumentNodeId node);

/// Makes `node` and its ancestors active, opaque and of nonzero size, and deactivates the panels that cover it. If
/// `movesNodes` is true, also moves it onto the screen. Returns one sentence for each change.
std::vector<std::string> revealNode(SceneBinding& binding, DocumentNodeId node, bool movesNodes);

/// If the scene draws nothing, reveals the nodes that have the most Graphics until it does. Returns the innermost of
/// them, or `DocumentNodeId::None`, and appends the changes to `notes`.
DocumentNodeId revealEmptyPicture(SceneBinding& binding, bool movesNodes, std::vector<std::string>& notes);

/// Returns the likely pages and dialogs in hierarchy order: hidden subtrees, and large panels among other large panels.
std::vector<DocumentNodeId> findPages(SceneBinding& binding);

} // namespace easel
