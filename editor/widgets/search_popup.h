#pragma once

#include <functional>

#include <QIcon>

#include "widgets/popup.h"

class QLineEdit;
class QTreeWidget;

namespace easel::editor {

/// Creates a line edit with a search icon and a clear button.
QLineEdit* createSearchField(const QString& placeholder);

/// A popup list that is filtered by a search field. Up and Down change the current entry, and Return activates it.
class SearchPopup final : public Popup {
    Q_OBJECT

public:
    struct Entry {
        QIcon icon;
        QString name;
        /// Secondary text that is displayed dimmed and right-aligned.
        QString detail;
        std::function<void()> onSelected;
        /// Additional search terms that match this entry.
        QString keywords = {};
        /// The untranslated `name`, which is also searched.
        QString englishName = {};
    };

    SearchPopup(QWidget& owner, const QString& placeholder, std::vector<Entry> entries, QSize size = {300, 340});

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateMatches();
    void activateCurrentEntry();

    std::vector<Entry> entries_;
    QLineEdit* searchField_;
    QTreeWidget* list_;
};

} // namespace easel::editor
