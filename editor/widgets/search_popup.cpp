#include "widgets/search_popup.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "theme/icons.h"
#include "widgets/search_matcher.h"

namespace easel::editor {

QLineEdit* createSearchField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(getIcon("search", &Theme::dimText), QLineEdit::LeadingPosition)->setText(placeholder);
    QAction* clearAction = field->addAction(getIcon("x"), QLineEdit::TrailingPosition);
    clearAction->setText(SearchPopup::tr("Clear"));
    clearAction->setVisible(false);
    QObject::connect(clearAction, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clearAction,
                     [clearAction](const QString& text) { clearAction->setVisible(!text.isEmpty()); });
    return field;
}

SearchPopup::SearchPopup(QWidget& owner, const QString& placeholder, std::vector<Entry> entries, QSize size)
    : Popup(owner), entries_(std::move(entries)), searchField_(createSearchField(placeholder)), list_(new QTreeWidget) {
    setFixedSize(size);
    list_->setAccessibleName(tr("Matches"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({14, 14});
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->header()->setMaximumSectionSize(size.width());
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(searchField_);
    layout->addWidget(list_);
    connect(searchField_, &QLineEdit::textChanged, this, &SearchPopup::updateMatches);
    connect(searchField_, &QLineEdit::returnPressed, this, &SearchPopup::activateCurrentEntry);
    connect(list_, &QTreeWidget::itemClicked, this, &SearchPopup::activateCurrentEntry);
    updateMatches();
    searchField_->setFocus();
}

void SearchPopup::updateMatches() {
    constexpr std::size_t maxRows = 300;
    const QString query = searchField_->text().trimmed();
    const SearchMatcher matcher{query};
    // Entries are ranked by exact name match, then prefix match, then all words in the name, then all words in any
    // field.
    std::vector<std::pair<int, std::size_t>> rankedMatches;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const std::array names{entry.name, entry.keywords, entry.englishName};
        const auto matchesAnyName = [&](const auto& predicate) { return std::ranges::any_of(names, predicate); };
        const std::array matchResults{
            matchesAnyName([&](const QString& name) {
                return !name.isEmpty() && name.compare(query, Qt::CaseInsensitive) == 0;
            }),
            matchesAnyName([&](const QString& name) { return name.startsWith(query, Qt::CaseInsensitive); }),
            matcher.matches(entry.name),
            matcher.matches(QStringList{entry.name, entry.detail, entry.keywords, entry.englishName}.join(' '))};
        if (matchResults.back()) {
            rankedMatches.emplace_back(std::ranges::find(matchResults, true) - matchResults.begin(), index);
        }
    }
    std::ranges::sort(rankedMatches);
    rankedMatches.resize(std::min(rankedMatches.size(), maxRows));
    list_->clear();
    QPixmap blankIcon{list_->iconSize()};
    blankIcon.fill(Qt::transparent);
    for (const auto& [rank, index] : rankedMatches) {
        const Entry& entry = entries_[index];
        auto* item = new QTreeWidgetItem{
            list_, {entry.name, fontMetrics().elidedText(entry.detail, Qt::ElideLeft, width() * 2 / 5)}};
        item->setIcon(0, entry.icon.isNull() ? QIcon{blankIcon} : entry.icon);
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setForeground(1, getTheme().dimText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (rankedMatches.empty()) {
        (new QTreeWidgetItem{list_, {tr("Nothing matches")}})->setDisabled(true);
    } else {
        list_->setCurrentItem(list_->topLevelItem(0));
    }
}

void SearchPopup::activateCurrentEntry() {
    if (const QTreeWidgetItem* item = list_->currentItem(); item != nullptr && !item->isDisabled()) {
        // The callback is copied because it can destroy the owner, and this popup with it.
        const std::function<void()> callback = entries_[item->data(0, Qt::UserRole).toULongLong()].onSelected;
        close();
        setParent(nullptr);
        callback();
    }
}

void SearchPopup::keyPressEvent(QKeyEvent* event) {
    const int step = (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
    if (step != 0) {
        const int count = list_->topLevelItemCount();
        list_->setCurrentItem(list_->topLevelItem((list_->currentIndex().row() + step + count) % count));
    } else {
        Popup::keyPressEvent(event);
    }
}

} // namespace easel::editor
