#pragma once

#include <QTreeWidget>

#include "debugger/debug_session.h"

class QHBoxLayout;
class QLabel;

namespace easel::editor {

/// Base class of the debugger's tabs: a toolbar and a summary label above a body. It refreshes only while visible.
class DebuggerPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebuggerPanel(DebugSession& debugSession);

    /// Appends a button for `action` to the toolbar. If `label` is empty, the button displays only its icon.
    void addButton(QAction* action, const QString& label = {});

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    DebugSession& debugSession() const { return debugSession_; }
    QHBoxLayout& toolbarLayout() const { return *toolbarLayout_; }
    QHBoxLayout& bodyLayout() const { return *bodyLayout_; }
    QLabel& summaryLabel() const { return *summaryLabel_; }

private:
    DebugSession& debugSession_;
    QHBoxLayout* toolbarLayout_;
    QHBoxLayout* bodyLayout_;
    QLabel* summaryLabel_;
};

/// The item data role that stores a row's `NodeId` or `DocumentNodeId`.
inline constexpr int kNodeRole = Qt::UserRole;

/// Applies the debugger's list style to `view`, and calls `onRowSelected` with the `kNodeRole` data of each row that
/// the user selects.
void setUpRows(QTreeView& view, const QString& objectName, const std::function<void(const QVariant&)>& onRowSelected);

/// Like `setUpRows`, for rows that store an `Id`. Ignores rows without a node.
template <class Id>
void setUpList(QTreeView& view, const QString& objectName, const std::function<void(Id)>& onNodeSelected) {
    setUpRows(view, objectName, [onNodeSelected](const QVariant& data) {
        if (data.metaType() == QMetaType::fromType<Id>() && data.value<Id>() != Id::None) {
            onNodeSelected(data.value<Id>());
        }
    });
}

/// Creates a row in which each cell has its full text as a tooltip.
QTreeWidgetItem* createRowItem(const QStringList& cells, const QVariant& node = {});

} // namespace easel::editor
