#include "debugger/debugger_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>

#include "widgets/plain_text.h"

namespace easel::editor {

DebuggerPanel::DebuggerPanel(DebugSession& debugSession)
    : debugSession_(debugSession), toolbarLayout_(new QHBoxLayout), bodyLayout_(new QHBoxLayout),
      summaryLabel_(new QLabel) {
    auto* mainLayout = new QVBoxLayout{this};
    mainLayout->setContentsMargins(0, 0, 0, 0);
    mainLayout->setSpacing(0);
    auto* headerLayout = new QHBoxLayout;
    headerLayout->setContentsMargins(6, 4, 10, 4);
    headerLayout->addLayout(toolbarLayout_);
    headerLayout->addWidget(summaryLabel_, 1);
    mainLayout->addLayout(headerLayout);
    mainLayout->addLayout(bodyLayout_, 1);
    toolbarLayout_->setSpacing(2);
    summaryLabel_->setProperty("role", "hint");
    summaryLabel_->setTextFormat(Qt::PlainText);
    summaryLabel_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    summaryLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&debugSession, &DebugSession::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void DebuggerPanel::addButton(QAction* action, const QString& label) {
    auto* button = new QToolButton;
    if (!label.isEmpty()) {
        action->setIconText(" " + label);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    toolbarLayout_->addWidget(button);
}

void DebuggerPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    debugSession_.scheduleChangedSignal();
}

void setUpRows(QTreeView& view, const QString& objectName, const std::function<void(const QVariant&)>& onRowSelected) {
    view.setObjectName(objectName);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setIndentation(14);
    view.setFrameShape(QFrame::NoFrame);
    view.header()->setSectionsMovable(false);
    const auto selectRowNode = [onRowSelected](const QModelIndex& index) {
        onRowSelected(index.siblingAtColumn(0).data(kNodeRole));
    };
    QObject::connect(&view, &QTreeView::pressed, &view, selectRowNode);
    QObject::connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, &view,
                     [selectRowNode, &view](const QItemSelection& selection) {
                         if (view.hasFocus() && !selection.isEmpty()) {
                             selectRowNode(selection.front().topLeft());
                         }
                     });
}

QTreeWidgetItem* createRowItem(const QStringList& cells, const QVariant& node) {
    auto* row = new QTreeWidgetItem{cells};
    row->setData(0, kNodeRole, node);
    for (int column = 0; column < cells.size(); ++column) {
        row->setToolTip(column, escapeTooltip(cells[column]));
    }
    return row;
}

} // namespace easel::editor
