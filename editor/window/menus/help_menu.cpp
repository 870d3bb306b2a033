// The command palette and the shortcut sheet. Both are generated from the menus.
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "i18n/terms.h"
#include "i18n/translator.h"
#include "theme/theme.h"
#include "widgets/search_matcher.h"
#include "widgets/search_popup.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

/// Calls `visit` for each action in `menu` and its submenus, with the titles of the enclosing menus.
void forEachCommand(const QWidget& menu, const QStringList& menuPath,
                    const std::function<void(QAction&, const QStringList&)>& visit) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action)) {
            forEachCommand(*submenu, menuPath + QStringList{removeMnemonic(action->text())}, visit);
        } else if (!action->isSeparator()) {
            visit(*action, menuPath);
        }
    }
}

QString formatShortcuts(const QAction& action) {
    QStringList shortcuts;
    for (const QKeySequence& key : action.shortcuts()) {
        shortcuts += key.toString(QKeySequence::NativeText);
    }
    return shortcuts.join(MenuTranslations::tr("  or  "));
}

void openCommandPalette(MainWindow& window) {
    std::vector<SearchPopup::Entry> entries;
    forEachCommand(*window.menuBar(), {}, [&](QAction& action, const QStringList& menuPath) {
        if (action.isEnabled() && action.objectName() != "palette") {
            entries.push_back(
                {action.icon(), MenuTranslations::tr("%1: %2").arg(menuPath.constLast(), removeMnemonic(action.text())),
                 action.shortcut().toString(QKeySequence::NativeText), [&action] { action.trigger(); },
                 action.iconText(), removeMnemonic(Translator::findSourceText(action.text()))});
        }
    });
    auto* palette = new SearchPopup{window, MenuTranslations::tr("Type a command"), std::move(entries), {520, 380}};
    palette->setObjectName("commandPalette");
    palette->openAt(window.mapToGlobal(QPoint{(window.width() - palette->width()) / 2, 72}));
}

std::vector<std::pair<QString, QString>> getViewportGestures() {
    return {
        {MenuTranslations::tr("Select; repeat to cycle through overlapping nodes"), MenuTranslations::tr("Click")},
        {MenuTranslations::tr("Add to the selection"), MenuTranslations::tr("Shift+Click")},
        {MenuTranslations::tr("Select inside a control"), MenuTranslations::tr("Ctrl+Click")},
        {MenuTranslations::tr("List the nodes under the pointer"), MenuTranslations::tr("Ctrl+Right click")},
        {MenuTranslations::tr("Select with a marquee"), MenuTranslations::tr("Drag on the background")},
        {MenuTranslations::tr("Select the first child; the parent"), MenuTranslations::tr("Return; Esc")},
        {MenuTranslations::tr("Edit a text"), MenuTranslations::tr("Double click")},
        {MenuTranslations::tr("Nudge by 1; by 10"), MenuTranslations::tr("Arrows; Shift+Arrows")},
        {MenuTranslations::tr("Move on one axis; keep proportions; rotate by 15°"), MenuTranslations::tr("Shift+Drag")},
        {MenuTranslations::tr("Resize about the pivot"), MenuTranslations::tr("Alt+Drag")},
        {MenuTranslations::tr("Suspend snapping"), MenuTranslations::tr("Ctrl during a drag")},
        {MenuTranslations::tr("Cancel a drag"), MenuTranslations::tr("Esc")},
        {MenuTranslations::tr("Show distances"), MenuTranslations::tr("Hold Alt")},
        {MenuTranslations::tr("Pan"), MenuTranslations::tr("Space+Drag  or  Middle drag")},
        {MenuTranslations::tr("Zoom"), MenuTranslations::tr("Wheel")},
        {MenuTranslations::tr("Add a guide"), MenuTranslations::tr("Drag from a ruler")}};
}

void filterShortcutTree(QTreeWidget& shortcutTree, const QString& query) {
    const SearchMatcher words{query};
    for (int index = 0; index < shortcutTree.topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = shortcutTree.topLevelItem(index);
        bool hasMatch = false;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            item->setHidden(!words.matches(group->text(0) + " " + item->text(0) + " " + item->text(1)));
            hasMatch = hasMatch || !item->isHidden();
        }
        group->setHidden(!hasMatch);
    }
}

void openShortcutSheet(MainWindow& window) {
    auto* dialog = new QDialog{&window};
    dialog->setObjectName("shortcutSheet");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(MenuTranslations::tr("Shortcuts"));
    dialog->resize(QSize{600, 640}.boundedTo(window.screen()->availableSize() * 0.9));
    auto* shortcutTree = new QTreeWidget;
    shortcutTree->setAccessibleName(dialog->windowTitle());
    shortcutTree->setColumnCount(2);
    shortcutTree->setHeaderHidden(true);
    shortcutTree->setRootIsDecorated(false);
    shortcutTree->setIndentation(12);
    shortcutTree->setSelectionMode(QTreeWidget::NoSelection);
    shortcutTree->header()->resizeSection(0, 350);

    std::map<QString, QTreeWidgetItem*> groups;
    const auto addRow = [&](const QString& title, const QString& description, const QString& shortcuts) {
        QTreeWidgetItem*& group = groups[title];
        if (group == nullptr) {
            group = new QTreeWidgetItem{shortcutTree, {title}};
            QFont boldFont = shortcutTree->font();
            boldFont.setWeight(QFont::DemiBold);
            group->setFont(0, boldFont);
        }
        (new QTreeWidgetItem{group, {description, shortcuts}})->setForeground(1, getTheme().prefabText);
    };
    for (const auto& [description, shortcuts] : getViewportGestures()) {
        addRow(MenuTranslations::tr("Viewport"), description, shortcuts);
    }
    forEachCommand(*window.menuBar(), {}, [&](QAction& action, const QStringList& menuPath) {
        if (!action.shortcut().isEmpty()) {
            addRow(menuPath.constFirst(), action.iconText(), formatShortcuts(action));
        }
    });
    shortcutTree->expandAll();

    QLineEdit* searchField = createSearchField(MenuTranslations::tr("Search shortcuts"));
    QObject::connect(searchField, &QLineEdit::textChanged, shortcutTree,
                     [shortcutTree](const QString& query) { filterShortcutTree(*shortcutTree, query); });
    auto* layout = new QVBoxLayout{dialog};
    layout->addWidget(searchField);
    layout->addWidget(shortcutTree);
    dialog->show();
}

} // namespace

void populateHelpMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    actionManager.addAction(menu,
                            {action_ids::kPalette, MenuTranslations::tr("&Command Palette…"), "Ctrl+K|Ctrl+Shift+P",
                             "command", enabled_when::always},
                            [&window] { openCommandPalette(window); });
    actionManager.addAction(
        menu, {"shortcuts", MenuTranslations::tr("&Shortcuts"), "F1|Ctrl+/", "keyboard", enabled_when::always},
        [&window] { openShortcutSheet(window); });
}

} // namespace easel::editor
