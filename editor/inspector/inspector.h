#pragma once

#include <QScrollArea>

#include "actions/action_id.h"
#include "session/document_tab.h"

class QVBoxLayout;

namespace easel::editor {

class SelectionPage;

/// Displays the properties of the selected nodes, generated from the property table. A multi-selection displays only
/// the components that all nodes have.
class Inspector final : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(QWidget* parent = nullptr);

    /// `tab` is `nullptr` if no document is open.
    void setTab(DocumentTab* tab);
    /// Headers and footers are placed above and below all sections. They persist across selections and are hidden while
    /// the selection is empty.
    void addHeader(QWidget* header);
    void addFooter(QWidget* footer);
    /// Opens the popup that lists the component types that can be added.
    void openComponentPicker();

Q_SIGNALS:
    /// Emitted when a prefab instance button is clicked. `name` is the name of the action to trigger.
    void commandRequested(easel::editor::ActionId id);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void refresh();

    DocumentTab* tab_ = nullptr;
    QVBoxLayout* mainLayout_;
    QWidget* headerContainer_;
    QWidget* emptyState_;
    QWidget* footerContainer_;
    SelectionPage* page_ = nullptr;
};

} // namespace easel::editor
