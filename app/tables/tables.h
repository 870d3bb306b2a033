#pragma once

#include <string>

namespace easel::tables {

/// Returns the English names that the editor derives from identifiers, one per line.
std::string formatTermList();
/// Returns the Markdown tables at the end of docs/components.md.
std::string formatReferenceTables();

} // namespace easel::tables
