#pragma once

#include "analysis/lint/diagnostic.h"

namespace easel {

// Lint rules that do not depend on the screen. They also check inactive nodes.

/// Returns one `missing-asset` diagnostic for each missing asset or prefab, on the first node that uses it.
std::vector<Diagnostic> findMissingAssets(const Document& document);

/// Returns the `broken-reference` diagnostics. A node can have several.
std::vector<Diagnostic> findBrokenReferences(const Document& document);

} // namespace easel
