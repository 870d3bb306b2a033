#pragma once

#include <QWidget>

#include "session/document_tab.h"

class QLineEdit;
class QListView;
class QStackedWidget;

namespace easel::editor {

class HierarchyView;
class MatchModel;

/// The hierarchy view with a search by name or component. During a search, the list of matches replaces the tree.
class HierarchyPanel final : public QWidget {
    Q_OBJECT

public:
    /// `createMenu` is opened by the button next to the search field.
    explicit HierarchyPanel(QMenu& createMenu);

    /// `tab` may be null.
    void setTab(DocumentTab* tab);
    HierarchyView& view() const { return *view_; }
    void beginSearch();
    void beginRename();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void findMatches();
    void updateCurrentPage();

    DocumentTab* tab_ = nullptr;
    QLineEdit* searchField_;
    HierarchyView* view_;
    MatchModel* matchModel_;
    QListView* matchView_;
    QWidget* noNodesPage_;
    QWidget* noMatchesPage_;
    QStackedWidget* pages_;
};

} // namespace easel::editor
