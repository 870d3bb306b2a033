#pragma once

#include <QMainWindow>
#include <QUndoGroup>

#include "actions/action_manager.h"

class QLabel;
class QListWidget;
class QMimeData;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace easel::editor {

class AssetsPanel;
class DeviceComboBox;
class HierarchyPanel;
class HierarchyView;
class Inspector;
class NotificationBar;
class PreviewLanguageMenu;
class Toast;
class Viewport;

/// The editor window. It has a tab for each open document and one set of panels that display the current tab.
class MainWindow final : public QMainWindow, public ActionContext {
    Q_OBJECT

public:
    using ProjectPath = std::optional<std::filesystem::path>;

    MainWindow();
    ~MainWindow() override;

    /// Opens `path` in a new tab, or activates its existing tab. Shows a progress dialog if loading is slow and an
    /// error dialog if it fails.
    Task<bool> openFile(QString path, ProjectPath project = {});
    /// Opens `paths` one after another.
    Task<> openFiles(QStringList paths, ProjectPath project = {});
    /// Prompts the user to recover the unsaved documents left by a crash.
    Task<> recoverUnsavedDocuments();
    void createDocument();
    /// Sets the preview device of the current document and of documents opened later.
    void setDevice(const Device& device);

    DocumentTab* currentTab() const override { return currentTab_; }
    DeviceComboBox& deviceComboBox() const { return *deviceComboBox_; }
    PreviewLanguageMenu& previewLanguageMenu() const { return *previewLanguageMenu_; }
    Viewport& viewport() const { return *viewport_; }
    HierarchyPanel& hierarchyPanel() const { return *hierarchyPanel_; }
    HierarchyView& hierarchyView() const;
    Inspector& inspector() const { return *inspector_; }
    ActionManager& actionManager() { return actionManager_; }

    /// Adds a dock widget that is listed in the Window menu. Its dock position is saved under `name`.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                          QDockWidget* tabbedWith = nullptr);
    /// Like `addPanel`, with `titleWidget` in the title bar instead of a label.
    QDockWidget* addPanelWithTitleWidget(const QString& name, const QString& title, QWidget* titleWidget,
                                         QWidget* content, Qt::DockWidgetArea area);
    /// Adds a top-level menu. Its actions also appear in the command palette and the shortcut sheet.
    QMenu& addMenu(const QString& title);
    void addToolAction(QAction* action);
    /// Shows and raises the dock widget that contains `content`.
    void revealPanel(QWidget& content);

    void showMessage(const QString& message) override;
    void commitTextInput() override;

Q_SIGNALS:
    void currentTabChanged(easel::editor::DocumentTab* tab);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // main_window.cpp
    void addTab(std::unique_ptr<DocumentSession> session);
    bool activateTabByPath(const QString& path);
    Task<> closeTab(int index);
    /// Returns true if every tab may be closed. If it had to suspend, it also closes the window.
    Task<bool> confirmCloseAll();
    void activateTab(int index);
    void setCurrentTab(DocumentTab* tab);
    void updateWindowState();
    void updateWarnings();
    void showError(const QString& summary, const QString& detail);
    /// Opens the documents and string tables in `urls`, and returns the remaining URLs.
    QList<QUrl> openDroppedDocuments(const QList<QUrl>& urls);

    // main_window_files.cpp
    void populateFileMenu(QMenu& menu);
    void showOpenDialog();
    Task<bool> save();
    Task<bool> saveAs();
    /// Awaits `saveTask` and reports success or failure to the user. Returns true on success.
    Task<bool> awaitSave(Task<> saveTask);
    /// Returns true if tab `index` may be closed: it has no unsaved changes, or the user saves or discards them.
    Task<bool> confirmClose(int index);

    // main_window_layout.cpp
    void buildCentralWidget();
    void buildPanels();
    void buildMenus();
    void buildToolBar();
    void buildStatusBar();
    void connectPanels();
    void showNodeMenu(QPoint globalPosition);
    void restoreLayout();

    /// In the same order as the tabs of `tabBar_`.
    std::vector<std::unique_ptr<DocumentTab>> documentTabs_;
    DocumentTab* currentTab_ = nullptr;
    Device device_ = getDevicePresets().front();
    ActionManager actionManager_{*this};
    QUndoGroup undoGroup_;
    QByteArray defaultLayout_;

    QTabBar* tabBar_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    Viewport* viewport_ = nullptr;
    NotificationBar* notificationBar_ = nullptr;
    Toast* toast_ = nullptr;
    HierarchyPanel* hierarchyPanel_ = nullptr;
    Inspector* inspector_ = nullptr;
    AssetsPanel* assetsPanel_ = nullptr;
    QListWidget* warningList_ = nullptr;
    QToolButton* warningsButton_ = nullptr;
    DeviceComboBox* deviceComboBox_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    QAction* toolBarInsertionPoint_ = nullptr;
    QMenu* createMenu_ = nullptr;
    QMenu* windowMenu_ = nullptr;
    QAction* endOfPanelsSeparator_ = nullptr;
    QDockWidget* warningsDock_ = nullptr;
    PreviewLanguageMenu* previewLanguageMenu_ = nullptr;
    /// Set when a slow save has ignored the close event, and when that save has finished.
    bool isCloseDeferred_ = false;
    bool isCloseConfirmed_ = false;
};

} // namespace easel::editor
