#pragma once

#include <QWidget>

#include "actions/action_id.h"
#include "session/document_tab.h"

class QBoxLayout;
class QToolButton;

namespace easel::editor {

class ElidedLabel;

/// Buttons to open, revert and apply the prefab instance that contains the selected node. It is hidden unless exactly
/// one node is selected and that node belongs to an instance.
class InstanceBar final : public QWidget {
    Q_OBJECT

public:
    explicit InstanceBar(DocumentTab& tab);

    void refresh();

Q_SIGNALS:
    /// `name` is the name of the action to trigger.
    void commandRequested(easel::editor::ActionId id);

private:
    QToolButton* addButton(QBoxLayout& rowLayout, ActionId id, const QString& text);

    DocumentTab& tab_;
    QToolButton* openButton_ = nullptr;
    /// Displays the name of the prefab that Revert All and Apply All affect.
    ElidedLabel* targetLabel_ = nullptr;
    QToolButton* revertButton_ = nullptr;
    QToolButton* applyButton_ = nullptr;
};

} // namespace easel::editor
