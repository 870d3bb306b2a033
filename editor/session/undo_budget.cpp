#include "session/undo_budget.h"

#include <QCoreApplication>

namespace easel::editor {
namespace {

/// Every command of a session's stack is a `BudgetedUndoCommand`.
BudgetedUndoCommand& getBudgetedCommand(QUndoStack& stack, int index) {
    return dynamic_cast<BudgetedUndoCommand&>(getMutableCommand(stack, index));
}

/// Returns the index of the latest command that, together with all later commands, exceeds `budgetBytes`, or -1 if
/// there is none.
int findLastExpiringIndex(QUndoStack& stack, const Document& currentDocument, std::size_t budgetBytes) {
    std::set<const Document*> documents{&currentDocument};
    std::size_t totalBytes = 0;
    for (int index = stack.count() - 1; index >= 0 && !stack.command(index)->isObsolete(); --index) {
        const BudgetedUndoCommand& command = getBudgetedCommand(stack, index);
        totalBytes += command.estimateMemoryUsage();
        for (const Document* document : command.getDocuments()) {
            totalBytes +=
                documents.insert(document).second && documents.size() > 2 ? document->estimateMemoryUsage() : 0;
        }
        if (totalBytes > budgetBytes && index < stack.index() - 1) {
            return index;
        }
    }
    return -1;
}

} // namespace

bool enforceUndoBudget(QUndoStack& stack, const Document& currentDocument, std::size_t budgetBytes) {
    const int lastIndex = findLastExpiringIndex(stack, currentDocument, budgetBytes);
    for (int index = lastIndex; index >= 0 && !stack.command(index)->isObsolete(); --index) {
        BudgetedUndoCommand& command = getBudgetedCommand(stack, index);
        command.releaseMemory();
        command.setObsolete(true);
        command.setText(QCoreApplication::translate("History", "%1 (too old to undo)").arg(command.text()));
    }
    // Undo can no longer reach the clean index.
    if (stack.cleanIndex() >= 0 && stack.cleanIndex() <= lastIndex) {
        stack.resetClean();
    }
    return lastIndex >= 0;
}

bool canUndo(const QUndoStack& stack) { return stack.canUndo() && !stack.command(stack.index() - 1)->isObsolete(); }

} // namespace easel::editor
