#pragma once

#include "document/document.h"

namespace easel {

// Adapts components to the file format and the Unity version of a document.

/// Resets the values of `component` that `rules` does not support. Returns the reason for each change.
std::vector<std::string> replaceUnsupportedValues(const FormatRules& rules, Component& component);

/// Removes the components of `node` that `rules` does not support, and resets unsupported values in the
/// remaining components. Returns the reason for each change.
std::vector<std::string> removeUnsupportedComponents(const FormatRules& rules, DocumentNode& node);

/// Assigns the built-in font if `component` is a Text with a null font. Outside Unity files, a null font means the
/// built-in font.
void assignDefaultFont(Component& component);

/// Checks that the Node `property` of `owner` may reference `target`. Fails only if `target` has a component of the
/// wrong subtype.
ValidationResult validateReference(const FormatRules& rules, const DocumentComponent& owner, const Property& property,
                                   const DocumentNode& target);

} // namespace easel
