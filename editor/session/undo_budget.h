#pragma once

#include <QUndoStack>

#include "document/document.h"

namespace easel::editor {

/// An undo command that retains memory and can release it.
class BudgetedUndoCommand : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    /// Returns the retained memory in bytes, excluding the documents from `getDocuments`.
    virtual std::size_t estimateMemoryUsage() const = 0;
    virtual std::vector<const Document*> getDocuments() const = 0;
    /// Releases the retained memory. The command must not be undone or redone afterward.
    virtual void releaseMemory() = 0;
};

/// Expires the oldest commands of `stack` until the remaining ones use at most `budgetBytes`. The last applied command
/// never expires. `currentDocument` and the most recent other document are not counted, so a reload can be undone at
/// any file size.
///
/// `QUndoStack` cannot remove its oldest commands, so an expired command is marked obsolete. Returns true if any
/// command expired.
bool enforceUndoBudget(QUndoStack& stack, const Document& currentDocument, std::size_t budgetBytes);

/// Returns the command at `index`. `QUndoStack` gives only const access to the commands that it owns, but requires
/// callers to mark them obsolete.
inline QUndoCommand& getMutableCommand(QUndoStack& stack, int index) {
    return const_cast<QUndoCommand&>(*stack.command(index));
}

/// Returns true if `stack` has a non-expired command to undo.
bool canUndo(const QUndoStack& stack);

} // namespace easel::editor
