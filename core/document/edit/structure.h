#pragma once

#include "document/edit/fragment.h"

namespace easel {

// Commands that change the structure of a document without leaving dangling references. On failure, the function or its
// `Command` throws `EditError` with the reason.

/// Inserts each copy after its original, with a name in Unity's style: `Card (1)`.
Insertion duplicateNodes(Document& document, std::span<const DocumentNodeId> nodes);

Command removeNodes(const Document& document, std::span<const DocumentNodeId> nodes);

/// Creates a component of `type` with the values that Add Component assigns in `document`.
std::unique_ptr<Component> createComponent(const Document& document, const ObjectType& type);
ValidationResult validateAdd(const Document& document, DocumentNodeId node, const ObjectType& type);
/// Appends a component of `type` to `node`, after any components that it requires. `values` is a component of `type`
/// that belongs to no scene, or `nullptr` for Unity's initial values.
Command addComponent(Document& document, DocumentNodeId node, const ObjectType& type,
                     const Component* values = nullptr);
Command removeComponent(const Document& document, DocumentNodeId node, std::size_t index);
/// `toIndex` is the index of the component after the move.
Command moveComponent(const Document& document, DocumentNodeId node, std::size_t fromIndex, std::size_t toIndex);

/// Sets the field at `path` in `DocumentComponent::getRawFields`. The field must not be a reference.
Command setRawField(const Document& document, DocumentNodeId node, std::size_t componentIndex, const std::string& path,
                    std::string text);

// Helpers for building other structural commands.

/// Removes the subtrees of `nodes` and `components` without checking component dependencies, and clears all references
/// to them.
Command removeObjects(const Document& document, std::span<const DocumentNodeId> nodes,
                      const std::set<ObjectRef>& components);
/// Inserts before each of `components` the component that `rules` requires for it, unless already present. The
/// inserted components have no ids.
void addRequiredComponents(const FormatRules& rules, std::vector<DocumentComponent>& components);
/// Returns `value` with its assets imported from `originAssets` into `targetAssets`.
Value importValue(AssetProvider& targetAssets, const Property& property, Value value,
                  const AssetProvider& originAssets);

} // namespace easel
