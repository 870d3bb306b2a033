// The commands of the Preview menu that display what a file saves hidden or leaves to the game.

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

#include "project/preview/preview_settings.h"
#include "project/preview/reveal.h"
#include "viewport/reveal_bar.h"
#include "viewport/viewport.h"
#include "widgets/confirmation_dialog.h"
#include "widgets/plain_text.h"
#include "window/main_window.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

template <class Modifier>
void modifyPreviewOptions(DocumentTab& tab, const Modifier& modify) {
    PreviewOptions options = tab.previewManager().options();
    modify(options);
    tab.previewManager().setOptions(std::move(options));
}

void revealAndSelect(MainWindow& window, DocumentTab& tab, DocumentNodeId node) {
    modifyPreviewOptions(tab, [&](PreviewOptions& options) {
        options.isAsSaved = false;
        options.revealedNodes = {tab.document().node(node).id()};
    });
    tab.setSelection(node);
    // Moving the node would falsify the positions that tools write, so the view moves instead.
    if (isNodeHidden(tab.getPreview(), node)) {
        window.viewport().frameSelection();
    }
}

void stepThroughPages(MainWindow& window, DocumentTab& tab, int step) {
    const std::vector<DocumentNodeId> pages = findPages(tab.getPreview());
    if (pages.empty()) {
        window.showMessage(MenuTranslations::tr("This file has no hidden pages or dialogs."));
        return;
    }
    const auto current = std::ranges::find_if(pages, [&](DocumentNodeId page) {
        return std::ranges::contains(tab.previewManager().options().revealedNodes, tab.document().node(page).id());
    });
    const std::ptrdiff_t index = current != pages.end() ? current - pages.begin() + step : std::min(step, 0);
    revealAndSelect(window, tab, pages[static_cast<std::size_t>((index + std::ssize(pages)) % std::ssize(pages))]);
}

/// An empty `name` selects no state.
void selectState(DocumentTab& tab, const std::string& name) {
    std::optional<PreviewState> state =
        name.empty() ? std::nullopt : std::optional{PreviewSettings{tab.document()}.readState(name)};
    tab.previewManager().stateName = name;
    modifyPreviewOptions(tab, [&](PreviewOptions& options) { options.state = std::move(state); });
}

/// Asks for the name of a state, adds `additions` to it and saves it. Returns the name, or an empty string if the user
/// cancels.
std::string extendState(MainWindow& window, DocumentTab& tab, const PreviewState& additions) {
    const std::string name =
        QInputDialog::getText(&window, MenuTranslations::tr("Preview State"),
                              MenuTranslations::tr("Name of a new state, or of the state to extend:"),
                              QLineEdit::Normal, toQString(tab.previewManager().stateName))
            .trimmed()
            .toStdString();
    if (!name.empty()) {
        const PreviewSettings settings{tab.document()};
        PreviewState state =
            std::ranges::contains(settings.listStateNames(), name) ? settings.readState(name) : PreviewState{};
        state.assignments.append_range(additions.assignments);
        state.lists.append_range(additions.lists);
        settings.writeState(name, &state);
    }
    return name;
}

void moveEditsToState(MainWindow& window, DocumentTab& tab) {
    QUndoStack& undoStack = tab.undoStack();
    const int editedIndex = undoStack.index();
    const std::shared_ptr<Document> editedDocument = tab.session().takeSnapshot();
    undoStack.setIndex(undoStack.cleanIndex());
    const std::shared_ptr<Document> savedDocument = tab.session().takeSnapshot();
    undoStack.setIndex(editedIndex);
    if (const std::string name = extendState(window, tab, createStateFromEdits(*savedDocument, *editedDocument));
        !name.empty()) {
        undoStack.setIndex(undoStack.cleanIndex());
        selectState(tab, name);
    }
}

void fillSelectedList(MainWindow& window, DocumentTab& tab) {
    const QString title = MenuTranslations::tr("Fill List");
    const QString path = QFileDialog::getOpenFileName(
        &window, title, tab.getPath(), '*' + toQString(tab.file().format().prefabExtension));
    bool isAccepted = false;
    const int count = path.isEmpty() ? 0
                                     : QInputDialog::getInt(&window, title, MenuTranslations::tr("Number of rows:"), 5,
                                                            1, PreviewState::kMaxRowCount, 1, &isAccepted);
    if (!isAccepted) {
        return;
    }
    const PreviewState::ListFill list{std::format("id:{}", tab.document().node(tab.activeNode()).id()),
                                      tab.document().getPrefabName(path.toStdString()), count};
    if (const std::string name = extendState(window, tab, {.lists = {list}}); !name.empty()) {
        selectState(tab, name);
    }
}

/// Adds a submenu whose entries `populate` creates each time that it opens.
void addDynamicMenu(MainWindow& window, QMenu& parent, const QString& name, const QString& title,
                    void (*populate)(MainWindow&, DocumentTab&, QMenu&)) {
    QMenu* menu = parent.addMenu(title);
    menu->setObjectName(name);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, menu, populate] {
        menu->clear();
        if (DocumentTab* tab = window.currentTab()) {
            tab->runReportingErrors([&] { populate(window, *tab, *menu); });
        }
        if (menu->isEmpty()) {
            menu->addAction(MenuTranslations::tr("None in This File"))->setEnabled(false);
        }
    });
    // The entries capture nodes of the current document, so they must not outlive it.
    QObject::connect(&window, &MainWindow::currentTabChanged, menu, &QMenu::clear);
}

void addChoice(QMenu& menu, DocumentTab& tab, const QString& text, bool isChecked, std::function<void()> handler) {
    QAction* action = menu.addAction(escapeMenuText(text), &tab, [&tab, handler = std::move(handler)] {
        tab.runReportingErrors(handler);
    });
    action->setCheckable(true);
    action->setChecked(isChecked);
}

void populatePagesMenu(MainWindow& window, DocumentTab& tab, QMenu& menu) {
    constexpr std::size_t maxEntryCount = 60;
    for (const DocumentNodeId page : findPages(tab.getPreview()) | std::views::take(maxEntryCount)) {
        addChoice(menu, tab, toQString(tab.document().getNodePath(page)),
                  std::ranges::contains(tab.previewManager().options().revealedNodes, tab.document().node(page).id()),
                  [&window, &tab, page] {
                      if (tab.containsUiNode(page)) {
                          revealAndSelect(window, tab, page);
                      }
                  });
    }
}

void populateHostMenu(MainWindow& /*window*/, DocumentTab& tab, QMenu& menu) {
    const std::optional<HostCanvas>& currentHost = tab.previewManager().options().host;
    for (const HostCanvas& host : tab.session().hostCanvases()) {
        const Vec2 size = host.scaler.referenceResolution;
        const QString scale = host.scaler.uiScaleMode == CanvasScaler::ScaleMode::ScaleWithScreenSize
                                  ? QString{"%1 × %2"}.arg(size.x).arg(size.y)
                                  : MenuTranslations::tr("constant size");
        addChoice(menu, tab, QString{"%1 (%2)"}.arg(toQString(host.fileNames.front()), scale),
                  currentHost && std::ranges::contains(host.fileNames, currentHost->fileNames.front()), [&tab, host] {
                      modifyPreviewOptions(tab, [&](PreviewOptions& options) { options.host = host; });
                      PreviewSettings{tab.document()}.writeHostName(host.fileNames.front());
                  });
    }
}

void populateStatesMenu(MainWindow& /*window*/, DocumentTab& tab, QMenu& menu) {
    for (const std::string& name :
         tab.session().isUntitled() ? std::vector<std::string>{} : PreviewSettings{tab.document()}.listStateNames()) {
        const bool isCurrent = name == tab.previewManager().stateName;
        addChoice(menu, tab, toQString(name), isCurrent,
                  [&tab, nextName = isCurrent ? "" : name] { selectState(tab, nextName); });
    }
}

void addStateCommands(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    addDynamicMenu(window, menu, "previewStates", MenuTranslations::tr("Preview States"), populateStatesMenu);
    actionManager.addAction(
        menu,
        {"moveEditsToState",
         MenuTranslations::tr("Move Unsaved Edits to a State…"),
         {},
         {},
         [](DocumentTab* tab) {
             return enabled_when::isEditing(tab) && !tab->session().isUntitled() &&
                    tab->undoStack().cleanIndex() >= 0 && !tab->undoStack().isClean();
         }},
        [&] { moveEditsToState(window, actionManager.currentTab()); });
    actionManager.addAction(
        menu,
        {"fillList",
         MenuTranslations::tr("Fill List in a State…"),
         {},
         {},
         [](DocumentTab* tab) { return enabled_when::hasSelection(tab) && !tab->session().isUntitled(); }},
        [&] { fillSelectedList(window, actionManager.currentTab()); });
    actionManager.addAction(
        menu,
        {"deleteState",
         MenuTranslations::tr("Delete This State…"),
         {},
         {},
         [](DocumentTab* tab) { return tab != nullptr && tab->previewManager().options().state.has_value(); }},
        [&] {
            DocumentTab& tab = actionManager.currentTab();
            const std::string name = tab.previewManager().stateName;
            if (requestConfirmation({MenuTranslations::tr("Preview State"),
                                     MenuTranslations::tr("Delete this state from easel-project.json?"),
                                     MenuTranslations::tr("Delete"),
                                     {&name, 1}})) {
                PreviewSettings{tab.document()}.writeState(name, nullptr);
                selectState(tab, {});
            }
        });
}

} // namespace

void addHiddenStateCommands(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    QAction* revealAction =
        actionManager.addAction(menu, {"reveal", MenuTranslations::tr("Reveal Selection"), "Ctrl+Alt+R", "eye"}, [&] {
            revealAndSelect(window, actionManager.currentTab(), actionManager.currentTab().activeNode());
        });
    auto* revealBar = new RevealBar{window.viewport()};
    QObject::connect(&window, &MainWindow::currentTabChanged, revealBar, &RevealBar::setTab);
    QObject::connect(revealBar, &RevealBar::revealRequested, revealAction, &QAction::trigger);

    addDynamicMenu(window, menu, "pages", MenuTranslations::tr("Pages and Dialogs"), populatePagesMenu);
    actionManager.addAction(
        menu, {"nextPage", MenuTranslations::tr("Next Page"), "Alt+PgDown", {}, enabled_when::isEditing},
        [&] { stepThroughPages(window, actionManager.currentTab(), 1); });
    actionManager.addAction(
        menu, {"previousPage", MenuTranslations::tr("Previous Page"), "Alt+PgUp", {}, enabled_when::isEditing},
        [&] { stepThroughPages(window, actionManager.currentTab(), -1); });
    menu.addSeparator();
    addStateCommands(window, menu);
    menu.addSeparator();
    addDynamicMenu(window, menu, "hostCanvases", MenuTranslations::tr("Host Canvas"), populateHostMenu);
    const auto addOptionToggle = [&](const QString& name, const QString& text, bool PreviewOptions::* member) {
        actionManager.addCheckableAction(
            menu, {name, text, {}, {}, enabled_when::hasDocument},
            [&actionManager, member] { return actionManager.currentTab().previewManager().options().*member; },
            [&actionManager, member](bool isChecked) {
                modifyPreviewOptions(actionManager.currentTab(), [&](PreviewOptions& options) {
                    options.*member = isChecked;
                });
            });
    };
    addOptionToggle("faceOn", MenuTranslations::tr("World Canvases Face On"),
                    &PreviewOptions::showsWorldCanvasesFaceOn);
    addOptionToggle("asSaved", MenuTranslations::tr("Show as Saved"), &PreviewOptions::isAsSaved);
}

} // namespace easel::editor
