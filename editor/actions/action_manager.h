#pragma once

#include <QAction>
#include <QCoreApplication>

#include "actions/action_id.h"
#include "session/document_tab.h"

class QMenu;

namespace easel::editor {

/// The services of the window that actions and dialogs use.
class ActionContext {
public:
    virtual ~ActionContext() = default;
    /// Null if no document is open, and while the current document is being replaced.
    virtual DocumentTab* currentTab() const = 0;
    /// Commits the pending text of the focused inspector or hierarchy field.
    virtual void commitTextInput() = 0;
    /// Displays `message` in a non-modal toast.
    virtual void showMessage(const QString& message) = 0;
};

/// Returns true if an action is enabled for the given tab, which is null if no document is open.
using EnabledPredicate = std::function<bool(DocumentTab*)>;

namespace enabled_when {
inline bool always(DocumentTab* /*workspace*/) { return true; }
inline bool hasDocument(DocumentTab* tab) { return tab != nullptr; }
/// Returns true if a document is open and not in play mode.
inline bool isEditing(DocumentTab* tab) { return tab != nullptr && !tab->previewManager().isPlaying(); }
inline bool hasSelection(DocumentTab* tab) { return isEditing(tab) && !tab->selection().empty(); }
} // namespace enabled_when

/// The main window's actions, indexed by name. Keeps their enabled and checked states up to date.
class ActionManager {
    Q_DECLARE_TR_FUNCTIONS(ActionManager)

public:
    struct ActionDescriptor {
        QString name;
        QString text;
        /// Key sequences, separated by `|`.
        QString shortcuts = {};
        QString iconName = {};
        EnabledPredicate isEnabled = enabled_when::hasSelection;
    };

    explicit ActionManager(ActionContext& context) : context_(context) {}

    /// Adds an action to `menu`. Pending text input is committed before `handler` runs. An `EditError` or `FileError`
    /// from `handler` is reported to the user.
    QAction* addAction(QMenu& menu, const ActionDescriptor& descriptor, std::function<void()> handler);
    /// Like `addAction`, for a coroutine that operates on the current tab.
    QAction* addTaskAction(QMenu& menu, const ActionDescriptor& descriptor,
                           std::function<Task<>(DocumentTab&)> handler) {
        return addAction(menu, descriptor, [this, handler = std::move(handler)] {
            currentTab().awaitReportingErrors(handler(currentTab()));
        });
    }
    QAction* addCheckableAction(QMenu& menu, const ActionDescriptor& descriptor, std::function<bool()> isChecked,
                                const std::function<void(bool)>& setChecked);
    /// Returns `nullptr` if no action has `name`.
    QAction* findAction(const QString& name) const;
    /// Requires that the action has been added.
    QAction& getAction(ActionId id) const;
    void updateActionStates();

    /// The current tab. Requires an open document.
    DocumentTab& currentTab() const;

private:
    struct Entry {
        QAction* action;
        EnabledPredicate isEnabled;
        std::function<bool()> isChecked;
    };

    ActionContext& context_;
    std::vector<Entry> entries_;
};

} // namespace easel::editor
