#include <QDockWidget>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

#include "actions/creation.h"
#include "assets/assets_panel.h"
#include "files/notification_bar.h"
#include "hierarchy/hierarchy_panel.h"
#include "hierarchy/hierarchy_view.h"
#include "inspector/inspector.h"
#include "theme/icons.h"
#include "tools/tool.h"
#include "viewport/viewport.h"
#include "widgets/elided_label.h"
#include "window/debugger_setup.h"
#include "window/device_combo_box.h"
#include "window/drag_guard.h"
#include "window/main_window.h"
#include "window/menus/menus.h"
#include "window/menus/preview_language_menu.h"
#include "window/toast.h"
#include "window/welcome_page.h"

namespace easel::editor {
namespace {

QAction* addStretchSpacer(QToolBar& toolBar) {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return toolBar.addWidget(spacer);
}

using namespace action_ids;

void addActionsById(QWidget& widget, const ActionManager& actionManager, std::initializer_list<ActionId> ids) {
    for (const ActionId id : ids) {
        QAction* action = id.name == kSeparator.name ? new QAction{&widget} : &actionManager.getAction(id);
        action->setSeparator(id.name == kSeparator.name);
        widget.addAction(action);
    }
}

QToolButton* createMenuButton(QMenu& menu, const QIcon& buttonIcon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(buttonIcon);
    button->setText(name);
    button->setToolTip(name);
    button->setMenu(&menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* createPanelTitleBar(QDockWidget& panel, QWidget* titleWidget) {
    auto* titleBar = new QWidget;
    auto* closeButton = new QToolButton;
    closeButton->setIcon(getIcon("x", &Theme::dimText));
    closeButton->setIconSize({12, 12});
    closeButton->setFocusPolicy(Qt::NoFocus);
    closeButton->setAccessibleName(MainWindow::tr("Close %1").arg(panel.windowTitle()));
    closeButton->setToolTip(closeButton->accessibleName());
    QObject::connect(closeButton, &QToolButton::clicked, &panel, &QWidget::close);
    auto* rowLayout = new QHBoxLayout{titleBar};
    rowLayout->setContentsMargins(4, 0, 6, 0);
    rowLayout->addWidget(titleWidget);
    rowLayout->addStretch(1);
    rowLayout->addWidget(closeButton);
    return titleBar;
}

} // namespace

MainWindow::MainWindow() : createMenu_(new QMenu{tr("&Create"), this}), windowMenu_(new QMenu{tr("Wi&ndow"), this}) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    resize(QSize{1500, 900}.boundedTo(screen()->availableSize()));
    buildCentralWidget();
    buildPanels();
    buildMenus();
    buildToolBar();
    buildStatusBar();
    connectPanels();
    installDebugger(*this);
    new DragGuard{this};

    restoreLayout();
    setCurrentTab(nullptr);
}

void MainWindow::buildCentralWidget() {
    tabBar_ = new QTabBar;
    tabBar_->setObjectName("tabs");
    tabBar_->setAccessibleName(tr("Documents"));
    tabBar_->setTabsClosable(true);
    tabBar_->setMovable(true);
    tabBar_->setExpanding(false);
    tabBar_->setElideMode(Qt::ElideMiddle);
    tabBar_->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    connect(tabBar_, &QTabBar::currentChanged, this, &MainWindow::activateTab);
    connect(tabBar_, &QTabBar::tabCloseRequested, this, &MainWindow::closeTab);
    connect(tabBar_, &QTabBar::tabMoved, this, [this](int fromIndex, int toIndex) {
        std::unique_ptr<DocumentTab> movedTab = std::move(documentTabs_[static_cast<std::size_t>(fromIndex)]);
        documentTabs_.erase(documentTabs_.begin() + fromIndex);
        documentTabs_.insert(documentTabs_.begin() + toIndex, std::move(movedTab));
    });

    viewport_ = new Viewport;
    auto* editorPage = new QWidget;
    auto* columnLayout = new QVBoxLayout{editorPage};
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(0);
    columnLayout->addWidget(tabBar_);
    notificationBar_ = new NotificationBar;
    columnLayout->addWidget(notificationBar_);
    columnLayout->addWidget(viewport_, 1);

    auto* welcomePage = new WelcomePage;
    connect(welcomePage, &WelcomePage::commandRequested, this,
            [this](ActionId id) { actionManager_.getAction(id).trigger(); });
    connect(welcomePage, &WelcomePage::fileRequested, this, [this](const QString& path) { openFile(path); });
    pages_ = new QStackedWidget;
    pages_->addWidget(welcomePage);
    pages_->addWidget(editorPage);
    pages_->setMinimumSize(260, 160);
    setCentralWidget(pages_);
    toast_ = new Toast{*pages_};
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                                  QDockWidget* tabbedWith) {
    auto* titleLabel = new QLabel{title};
    titleLabel->setProperty("role", "title");
    QDockWidget* panel = addPanelWithTitleWidget(name, title, titleLabel, content, area);
    panel->titleBarWidget()->setContentsMargins(8, 4, 0, 2);
    if (tabbedWith != nullptr) {
        tabifyDockWidget(tabbedWith, panel);
    }
    return panel;
}

QDockWidget* MainWindow::addPanelWithTitleWidget(const QString& name, const QString& title, QWidget* titleWidget,
                                                 QWidget* content, Qt::DockWidgetArea area) {
    auto* panel = new QDockWidget{title, this};
    panel->setObjectName(name);
    panel->setTitleBarWidget(createPanelTitleBar(*panel, titleWidget));
    panel->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    panel->setWidget(content);
    addDockWidget(area, panel);
    windowMenu_->insertAction(endOfPanelsSeparator_, panel->toggleViewAction());
    connect(panel->toggleViewAction(), &QAction::triggered, panel, &QWidget::raise);
    return panel;
}

void MainWindow::revealPanel(QWidget& content) {
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        if (panel->isAncestorOf(&content)) {
            panel->show();
            panel->raise();
        }
    }
}

void MainWindow::buildPanels() {
    hierarchyPanel_ = new HierarchyPanel{*createMenu_};
    inspector_ = new Inspector;
    assetsPanel_ = new AssetsPanel;
    auto* historyView = new QUndoView{&undoGroup_};
    historyView->setObjectName("history");
    historyView->setAccessibleName(tr("History"));
    historyView->setEmptyLabel(tr("As opened"));
    historyView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    warningList_ = new QListWidget;
    warningList_->setAccessibleName(tr("Warnings"));
    warningList_->setWordWrap(true);
    warningList_->setIconSize({12, 12});

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    endOfPanelsSeparator_ = windowMenu_->addSeparator();
    QDockWidget* hierarchyDock = addPanel("hierarchyPanel", tr("Hierarchy"), hierarchyPanel_, Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock = addPanel("inspectorPanel", tr("Inspector"), inspector_, Qt::RightDockWidgetArea);
    QDockWidget* assetsDock = addPanel("assetsPanel", tr("Assets"), assetsPanel_, Qt::LeftDockWidgetArea);
    addPanel("historyPanel", tr("History"), historyView, Qt::LeftDockWidgetArea, assetsDock)->hide();
    warningsDock_ = addPanel("warningsPanel", tr("Warnings"), warningList_, Qt::BottomDockWidgetArea);
    const bool isNarrow = width() < 1200;
    resizeDocks({hierarchyDock, inspectorDock}, {isNarrow ? 180 : 242, isNarrow ? 330 : 350}, Qt::Horizontal);
    resizeDocks({hierarchyDock, assetsDock, warningsDock_}, {height() * 3 / 5, height() * 3 / 10, 130}, Qt::Vertical);
    warningsDock_->hide();
}

QMenu& MainWindow::addMenu(const QString& title) {
    auto* menu = new QMenu{title, this};
    menuBar()->insertMenu(windowMenu_->menuAction(), menu);
    return *menu;
}

void MainWindow::buildMenus() {
    menuBar()->addMenu(windowMenu_);
    populateFileMenu(addMenu(tr("&File")));
    populateEditMenu(*this, addMenu(tr("&Edit")));
    menuBar()->insertMenu(windowMenu_->menuAction(), createMenu_);
    populateCreateMenu(*this, *createMenu_);
    // Alt+A, D, W, S, H and V are alignment shortcuts, so the menu mnemonics use other letters.
    populateArrangeMenu(*this, addMenu(tr("A&rrange")));
    populatePrefabMenu(*this, addMenu(tr("Prefa&b")));
    populateViewMenu(*this, addMenu(tr("V&iew")));
    previewLanguageMenu_ = new PreviewLanguageMenu{*this};
    populatePreviewMenu(*this, addMenu(tr("&Preview")));
    populateHelpMenu(*this, *menuBar()->addMenu(tr("He&lp")));

    const auto addFocusAction = [this](const QString& name, const QString& text, const QString& shortcut,
                                       QWidget* widget) {
        actionManager_.addAction(*windowMenu_, {name, text, shortcut, {}, enabled_when::hasDocument}, [this, widget] {
            revealPanel(*widget);
            widget->setFocus(Qt::ShortcutFocusReason);
        });
    };
    addFocusAction("focusViewport", tr("Go to the Viewport"), "Alt+1", viewport_);
    addFocusAction("focusHierarchy", tr("Go to the Hierarchy"), "Alt+2", hierarchyPanel_);
    addFocusAction("focusInspector", tr("Go to the Inspector"), "Alt+3", inspector_);
    addFocusAction("focusAssets", tr("Go to the Assets"), "Alt+4", assetsPanel_);
    windowMenu_->addSeparator();
    const auto hasMultipleTabs = [this](DocumentTab* /*workspace*/) { return documentTabs_.size() > 1; };
    const auto cycleTabs = [this](int offset) {
        tabBar_->setCurrentIndex((tabBar_->currentIndex() + offset + tabBar_->count()) % tabBar_->count());
    };
    actionManager_.addAction(*windowMenu_, {"nextTab", tr("&Next Tab"), "Ctrl+Tab|Ctrl+PgDown", {}, hasMultipleTabs},
                             [cycleTabs] { cycleTabs(1); });
    actionManager_.addAction(
        *windowMenu_, {"previousTab", tr("&Previous Tab"), "Ctrl+Shift+Tab|Ctrl+PgUp", {}, hasMultipleTabs},
        [cycleTabs] { cycleTabs(-1); });
    windowMenu_->addSeparator();
    actionManager_.addAction(*windowMenu_, {"resetLayout", tr("&Reset Layout"), {}, {}, enabled_when::always}, [this] {
        restoreState(defaultLayout_);
    });
}

void MainWindow::buildToolBar() {
    toolBar_ = addToolBar(tr("Tools"));
    toolBar_->setObjectName("tools");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({16, 16});
    addActionsById(*toolBar_, actionManager_, {kSave, kUndo, kRedo, kSeparator});
    QToolButton* createButton = createMenuButton(*createMenu_, getIcon("plus-lg"), tr("Create"));
    createButton->setObjectName("createButton");
    createButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar_->addWidget(createButton);
    toolBar_->addSeparator();
    for (const Tool* tool : getTools()) {
        toolBar_->addAction(actionManager_.findAction(tool->getDescription().name));
    }

    addStretchSpacer(*toolBar_);
    deviceComboBox_ = new DeviceComboBox;
    connect(deviceComboBox_, &DeviceComboBox::deviceSelected, this, [this](const Device& device) {
        setDevice(device);
        viewport_->setFocus();
    });
    toolBar_->addWidget(deviceComboBox_);
    addActionsById(*toolBar_, actionManager_, {kRotateScreen, kSideBySide});
    toolBar_->addWidget(createMenuButton(*previewLanguageMenu_, getIcon("translate"), tr("Language")));
    addActionsById(*toolBar_, actionManager_, {kSeparator, kPlay});
    toolBarInsertionPoint_ = addStretchSpacer(*toolBar_);

    addActionsById(*toolBar_, actionManager_, {kSnapping, kGrid, kSeparator});
    auto* zoomMenu = new QMenu{this};
    addActionsById(*zoomMenu, actionManager_, {kZoomIn, kZoomOut, kSeparator, kFit, kFrameSelection, kActualSize});
    QToolButton* zoomButton = createMenuButton(*zoomMenu, {}, tr("Zoom"));
    zoomButton->setAccessibleName(tr("Zoom"));
    zoomButton->setFixedWidth(56);
    connect(viewport_, &Viewport::zoomChanged, zoomButton, [this, zoomButton](float scale) {
        zoomButton->setText(tr("%1%").arg(qRound(100 * scale * devicePixelRatioF())));
    });
    toolBar_->addWidget(zoomButton);
    addActionsById(*toolBar_, actionManager_, {kFit, kPalette});

    auto* alignToolBar = new QToolBar{tr("Align")};
    alignToolBar->setObjectName("alignBar");
    alignToolBar->setIconSize({14, 14});
    addActionsById(*alignToolBar, actionManager_,
                   {kAlignLeft, kAlignCenter, kAlignRight, kAlignTop, kAlignMiddle, kAlignBottom, kSeparator,
                    kDistributeX, kDistributeY});
    inspector_->addHeader(alignToolBar);
}

void MainWindow::addToolAction(QAction* action) { toolBar_->insertAction(toolBarInsertionPoint_, action); }

void MainWindow::buildStatusBar() {
    auto* hintLabel = new ElidedLabel;
    hintLabel->setObjectName("statusHint");
    statusBar()->addWidget(hintLabel, 1);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(25);
    connect(viewport_, &Viewport::hintChanged, hintLabel, &QLabel::setText);
    warningsButton_ = new QToolButton;
    statusBar()->addPermanentWidget(warningsButton_);
    connect(warningsButton_, &QToolButton::clicked, warningsDock_->toggleViewAction(), &QAction::trigger);
}

void MainWindow::connectPanels() {
    connect(viewport_, &Viewport::painted, this, &MainWindow::updateWarnings, Qt::QueuedConnection);
    connect(
        viewport_, &Viewport::initializationFailed, this,
        [this](const QString& reason) { showError(tr("The viewport renderer could not be initialized."), reason); },
        Qt::QueuedConnection);
    connect(viewport_, &Viewport::contextMenuRequested, this, &MainWindow::showNodeMenu);
    connect(&hierarchyView(), &HierarchyView::contextMenuRequested, this, &MainWindow::showNodeMenu);
    connect(&hierarchyView(), &HierarchyView::frameSelectionRequested, viewport_, &Viewport::frameSelection);
    connect(inspector_, &Inspector::commandRequested, this,
            [this](ActionId id) { actionManager_.getAction(id).trigger(); });

    connect(viewport_, &Viewport::assetsDropped, this,
            [this](const QMimeData* mimeData, Vec2 point, DocumentNodeId dropTarget) {
                DocumentTab& tab = *currentTab_;
                InsertionPoint insertionPoint = computeInsertionPoint(tab, findDropContainer(tab, dropTarget));
                insertionPoint.screenPosition = point;
                addAssets(tab, openDroppedDocuments(mimeData->urls()), insertionPoint, dropTarget);
            });
    connect(&hierarchyView(), &HierarchyView::assetsDropped, this,
            [this](const QMimeData* mimeData, DocumentNodeId parent, std::size_t index) {
                addAssets(*currentTab_, mimeData->urls(), {parent, index}, parent);
            });
    connect(assetsPanel_, &AssetsPanel::addRequested, this, [this](const QUrl& asset) {
        addAssets(*currentTab_, {asset}, computeInsertionPoint(*currentTab_, currentTab_->activeNode()),
                  currentTab_->activeNode());
    });
    connect(assetsPanel_, &AssetsPanel::openRequested, this, [this](const QString& path) { openFile(path); });
}

void MainWindow::showNodeMenu(QPoint globalPosition) {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addMenu(createMenu_);
    addActionsById(*menu, actionManager_,
                   {kSeparator, kCut,       kCopy,         kPaste,          kPasteAsChild, kDuplicate,
                    kDelete,    kSeparator, kRename,       kFrameSelection, kSeparator,    kGroup,
                    kUngroup,   kWrapInRow, kWrapInColumn, kWrapInGrid,     kSeparator,    kActive,
                    kHide,      kLock,      kSeparator,    kMakePrefab});
    if (actionManager_.getAction(action_ids::kOpenSource).isEnabled()) {
        addActionsById(*menu, actionManager_, {kOpenSource, kApplyInstance, kRevertInstance, kUnpack});
    }
    menu->popup(globalPosition);
}

void MainWindow::restoreLayout() {
    defaultLayout_ = saveState();
    const QSettings settings;
    // The dock layout must be restored while the window is not maximized. Otherwise Qt 6.4 keeps a copy of it for later
    // resize events, and that copy points to separator widgets that the first resize deletes.
    restoreState(settings.value("layout").toByteArray());
    restoreGeometry(settings.value("geometry").toByteArray());
    if (!isMaximized() && !isFullScreen()) {
        resize(size().boundedTo(screen()->availableSize()));
    }
}

} // namespace easel::editor
