#include "actions/action_manager.h"

#include <cassert>

#include <QMenu>

#include "i18n/terms.h"
#include "theme/icons.h"

namespace easel::editor {

QAction* ActionManager::addAction(QMenu& menu, const ActionDescriptor& descriptor, std::function<void()> handler) {
    QAction* action = menu.addAction(descriptor.text);
    action->setObjectName(descriptor.name);
    action->setIconText(removeMnemonic(descriptor.text));
    if (!descriptor.iconName.isEmpty()) {
        action->setIcon(getIcon(descriptor.iconName));
    }
    QList<QKeySequence> keySequences;
    for (const QString& key : descriptor.shortcuts.split('|', Qt::SkipEmptyParts)) {
        keySequences += QKeySequence{key};
    }
    action->setShortcuts(keySequences);
    if (!keySequences.isEmpty()) {
        action->setToolTip(
            tr("%1  (%2)").arg(action->iconText(), keySequences.constFirst().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, action, [this, handler = std::move(handler)] {
        context_.commitTextInput();
        try {
            handler();
        } catch (const std::runtime_error& error) {
            context_.showMessage(QString::fromUtf8(error.what()));
        }
        updateActionStates();
    });
    entries_.push_back({action, descriptor.isEnabled, {}});
    return action;
}

QAction* ActionManager::addCheckableAction(QMenu& menu, const ActionDescriptor& descriptor,
                                           std::function<bool()> isChecked,
                                           const std::function<void(bool)>& setChecked) {
    QAction* action = addAction(menu, descriptor, [isChecked, setChecked] { setChecked(!isChecked()); });
    action->setCheckable(true);
    // An icon would replace the check mark.
    action->setIconVisibleInMenu(false);
    entries_.back().isChecked = std::move(isChecked);
    return action;
}

QAction& ActionManager::getAction(ActionId id) const {
    QAction* action = findAction(id);
    assert(action != nullptr);
    return *action;
}

QAction* ActionManager::findAction(const QString& name) const {
    const auto it = std::ranges::find(entries_, name, [](const Entry& entry) { return entry.action->objectName(); });
    return it != entries_.end() ? it->action : nullptr;
}

void ActionManager::updateActionStates() {
    for (const Entry& entry : entries_) {
        const bool isEnabled = entry.isEnabled(context_.currentTab());
        entry.action->setEnabled(isEnabled);
        if (entry.isChecked) {
            entry.action->setChecked(isEnabled && entry.isChecked());
        }
    }
}

DocumentTab& ActionManager::currentTab() const {
    assert(context_.currentTab() != nullptr);
    return *context_.currentTab();
}

} // namespace easel::editor
