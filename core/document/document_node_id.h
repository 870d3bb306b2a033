#pragma once

#include "runtime/base/hierarchy.h"
#include "runtime/scene/value.h"

namespace easel {

/// A stable handle to a node of a `Document` or a `Fragment`. `SceneBinding` converts it to and from a scene's
/// `NodeId`.
enum class DocumentNodeId : std::uint32_t { // NOLINT(readability-enum-initial-value)
    /// The parent of all root nodes.
    Top = 0,
    None = 0xFFFFFFFF
};

using DocumentHierarchy = BasicHierarchy<DocumentNodeId>;

template <class T>
using DocumentNodeArray = NodeArray<T, DocumentNodeId>;

constexpr std::size_t toNodeIndex(DocumentNodeId node) { return static_cast<std::size_t>(node); }
constexpr DocumentNodeId makeDocumentNodeId(std::size_t index) { return static_cast<DocumentNodeId>(index); }

// A document stores the runtime's component classes, whose Node properties have the type `NodeId`. There they contain
// document handles, and these two functions are the only conversions.

constexpr NodeId toStoredReference(DocumentNodeId node) { return static_cast<NodeId>(node); }

/// Returns `DocumentNodeId::None` if `value` is a null reference or is not a node reference.
inline DocumentNodeId getReferencedNode(const Value& value) {
    const auto* node = std::get_if<NodeId>(&value);
    return node != nullptr ? static_cast<DocumentNodeId>(*node) : DocumentNodeId::None;
}

} // namespace easel
