#pragma once

#include "document/scene_binding.h"

namespace easel {

struct Difference {
    enum class Kind : std::uint8_t { Added, Removed, Moved, Reordered, ComponentAdded, ComponentRemoved, Changed };

    Kind kind{};
    /// The node in the old and the new document; `NodeId::None` if it does not exist in that document.
    DocumentNodeId oldNode = DocumentNodeId::None;
    DocumentNodeId newNode = DocumentNodeId::None;
    /// The node's path in the new document, or in the old one if the node was removed.
    std::string path;
    /// A component name, or a property name in the syntax of `easel set`; empty for the node itself.
    std::string subject;
    std::string oldValue;
    std::string newValue;
};

std::string_view getDifferenceKindName(Difference::Kind kind);
/// Returns a description without the path, such as `Image.color: #ffffffff → #ff8800ff`.
std::string describeDifference(const Difference& difference);

/// Returns the authored changes between two documents in the new document's order, followed by removals. It ignores
/// ids, and values that layout or a control computes or would compute once the node is active. An added or removed
/// subtree is one difference. Both bindings must be up to date, and remain so.
std::vector<Difference> computeDiff(SceneBinding& oldBinding, SceneBinding& newBinding);

} // namespace easel
