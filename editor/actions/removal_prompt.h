#pragma once

#include <QString>

#include "document/document.h"
#include "tasks/task.h"

namespace easel::editor {

class DocumentTab;

/// If scripts, events or other files depend on `objects`, lists what removing them will break and asks the user.
/// Returns whether to proceed. In `objects`, a transform represents its whole node.
Task<bool> confirmRemoval(DocumentTab& tab, QString name, std::set<ObjectRef> objects);

/// Returns the descriptions that `confirmRemoval` lists, without prompting.
Task<std::vector<std::string>> describeBreakage(DocumentTab& tab, std::set<ObjectRef> objects);

/// Returns the subset of `describeBreakage` that concerns other files.
Task<std::vector<std::string>> describeBreakageInOtherFiles(DocumentTab& tab, std::set<ObjectRef> objects);

} // namespace easel::editor
