#include "hierarchy/hierarchy_panel.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "hierarchy/hierarchy_view.h"
#include "hierarchy/match_model.h"
#include "theme/icons.h"
#include "widgets/empty_state.h"
#include "widgets/search_popup.h"

namespace easel::editor {

HierarchyPanel::HierarchyPanel(QMenu& createMenu)
    : searchField_(createSearchField(tr("Search"))), view_(new HierarchyView), matchModel_(new MatchModel{this}),
      matchView_(new QListView),
      noNodesPage_(
          createEmptyState("plus-lg", tr("No nodes yet"), tr("Add a panel, a text or a button with the + above."))),
      noMatchesPage_(createEmptyState(
          "search", tr("Nothing matches"), tr("Search by a node's name, or by a component such as Button."))),
      pages_(new QStackedWidget) {
    setMinimumWidth(180);
    searchField_->setObjectName("hierarchySearch");
    matchView_->setObjectName("hierarchyMatches");
    matchView_->setAccessibleName(tr("Matching nodes"));
    matchView_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    matchView_->setModel(matchModel_);
    matchView_->setUniformItemSizes(true);
    matchView_->setIconSize({13, 13});
    matchView_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* createButton = new QToolButton;
    createButton->setIcon(getIcon("plus-lg"));
    createButton->setIconSize({14, 14});
    createButton->setAccessibleName(tr("Create"));
    createButton->setToolTip(tr("Create"));
    createButton->setPopupMode(QToolButton::InstantPopup);
    createButton->setMenu(&createMenu);

    auto* toolbarLayout = new QHBoxLayout;
    toolbarLayout->setContentsMargins(8, 2, 6, 6);
    toolbarLayout->setSpacing(4);
    toolbarLayout->addWidget(searchField_, 1);
    toolbarLayout->addWidget(createButton);
    for (QWidget* page : std::initializer_list<QWidget*>{view_, matchView_, noNodesPage_, noMatchesPage_}) {
        pages_->addWidget(page);
    }
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(toolbarLayout);
    layout->addWidget(pages_);
    setFocusProxy(view_);

    connect(searchField_, &QLineEdit::textChanged, this, &HierarchyPanel::findMatches);
    connect(matchView_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        std::vector<DocumentNodeId> nodes;
        std::ranges::transform(matchView_->selectionModel()->selectedIndexes(), std::back_inserter(nodes),
                               [this](const QModelIndex& index) { return matchModel_->getNode(index); });
        tab_->setSelection(std::move(nodes));
    });
}

void HierarchyPanel::setTab(DocumentTab* tab) {
    if (tab_ != nullptr) {
        tab_->disconnect(this);
    }
    tab_ = tab;
    view_->setTab(tab);
    setEnabled(tab != nullptr);
    if (tab != nullptr) {
        connect(tab, &DocumentTab::changed, this, [this] {
            matchModel_->refreshIfStale();
            updateCurrentPage();
        });
    }
    findMatches();
}

void HierarchyPanel::findMatches() {
    matchModel_->setQuery(tab_, searchField_->text().trimmed());
    updateCurrentPage();
}

void HierarchyPanel::updateCurrentPage() {
    if (tab_ != nullptr && tab_->tree().children(DocumentNodeId::Top).empty()) {
        pages_->setCurrentWidget(noNodesPage_);
    } else if (tab_ == nullptr || searchField_->text().trimmed().isEmpty()) {
        pages_->setCurrentWidget(view_);
    } else {
        pages_->setCurrentWidget(matchModel_->rowCount() > 0 ? matchView_ : noMatchesPage_);
    }
}

void HierarchyPanel::beginSearch() {
    searchField_->setFocus();
    searchField_->selectAll();
}

void HierarchyPanel::beginRename() {
    searchField_->clear();
    view_->beginRename();
}

void HierarchyPanel::keyPressEvent(QKeyEvent* event) {
    const bool entersList =
        event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        searchField_->clear();
        view_->setFocus();
        view_->scrollTo(view_->currentIndex());
    } else if (entersList && searchField_->hasFocus() && matchModel_->rowCount() > 0) {
        matchView_->setCurrentIndex(matchModel_->index(0));
        matchView_->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace easel::editor
