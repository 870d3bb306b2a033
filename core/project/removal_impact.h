#pragma once

#include "document/document.h"
#include "project/prefab_usage_index.h"

namespace easel {

// These functions describe what removing `objects` from `document` would break, one line per item. In `objects`, a
// transform represents its entire node, and the descendants of a node must be listed too.

/// Describes the references from the scripts and events of `document` itself.
std::vector<std::string> describeLocalBreakage(const Document& document, const std::set<ObjectRef>& objects);

/// Describes the references, overrides and added objects in the other files of the project.
std::vector<std::string>
describeExternalBreakage(const Document& document, const std::set<ObjectRef>& objects, PrefabUsageIndex& index);

} // namespace easel
