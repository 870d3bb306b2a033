// Tab management for `MainWindow`. Opening and saving are in main_window_files.cpp, and the panels and menus are built
// in main_window_layout.cpp.
#include "window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "assets/asset_library.h"
#include "assets/assets_panel.h"
#include "base/file_io.h"
#include "files/notification_bar.h"
#include "hierarchy/hierarchy_panel.h"
#include "hierarchy/hierarchy_view.h"
#include "inspector/inspector.h"
#include "theme/icons.h"
#include "viewport/viewport.h"
#include "widgets/plain_text.h"
#include "window/device_combo_box.h"
#include "window/menus/preview_language_menu.h"
#include "window/recent_files.h"
#include "window/toast.h"

namespace easel::editor {

MainWindow::~MainWindow() { setCurrentTab(nullptr); }

HierarchyView& MainWindow::hierarchyView() const { return hierarchyPanel_->view(); }

void MainWindow::setDevice(const Device& device) {
    device_ = device;
    if (currentTab_ != nullptr) {
        currentTab_->previewManager().setDevice(device);
    }
    updateWindowState();
}

void MainWindow::addTab(std::unique_ptr<DocumentSession> session) {
    DocumentTab* newTab = documentTabs_.emplace_back(std::make_unique<DocumentTab>(std::move(session), device_)).get();
    const QString path = newTab->getPath();
    newTab->isSample = std::ranges::any_of(getSampleFiles(), [&](const auto& sample) {
        return QFileInfo{sample.second} == QFileInfo{path};
    });
    if (!path.isEmpty() && !newTab->isSample) {
        addRecentFile(path);
    }
    undoGroup_.addStack(&newTab->undoStack());
    connect(&newTab->undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateWindowState);
    connect(newTab, &DocumentTab::errorOccurred, this, &MainWindow::showMessage);
    connect(newTab, &DocumentTab::statusMessage, this, &MainWindow::showMessage);
    connect(newTab, &DocumentTab::changed, this, [this](ChangeEvent event) {
        if (event.hasAny(ChangeType::Storage)) {
            warningList_->clear();
            updateWarnings();
        }
        // A step of a drag changes only properties, which affects no title and no action.
        if (event.types != ChangeType::Properties) {
            updateWindowState();
        }
    });
    connect(newTab, &DocumentTab::selectionChanged, this, &MainWindow::updateWindowState);
    connect(newTab, &DocumentTab::nodeFlagsChanged, this, &MainWindow::updateWindowState);
    connect(&newTab->session(), &DocumentSession::aboutToSyncWithDisk, this, [this, newTab] {
        if (newTab == currentTab_) {
            commitTextInput();
        }
    });
    connect(newTab, &DocumentTab::aboutToReload, this, [this, newTab] {
        if (newTab == currentTab_) {
            setCurrentTab(nullptr);
        }
    });
    connect(newTab, &DocumentTab::reloaded, this, [this, newTab] {
        if (newTab == documentTabs_[static_cast<std::size_t>(tabBar_->currentIndex())].get()) {
            setCurrentTab(newTab);
        }
    });
    tabBar_->setCurrentIndex(tabBar_->addTab({}));
    viewport_->setFocus();
}

bool MainWindow::activateTabByPath(const QString& path) {
    const auto it = std::ranges::find_if(documentTabs_, [&](const auto& tab) {
        return !tab->session().isUntitled() &&
               resolveRealPath(tab->file().path()) == resolveRealPath(path.toStdString());
    });
    if (it != documentTabs_.end()) {
        tabBar_->setCurrentIndex(static_cast<int>(it - documentTabs_.begin()));
    }
    return it != documentTabs_.end();
}

Task<> MainWindow::closeTab(int index) {
    if (!co_await confirmClose(index)) {
        co_return;
    }
    setCurrentTab(nullptr);
    const auto it = documentTabs_.begin() + index;
    (*it)->disconnect(this);
    (*it)->undoStack().disconnect(this);
    documentTabs_.erase(it);
    {
        const QSignalBlocker signalBlocker{tabBar_};
        tabBar_->removeTab(index);
    }
    activateTab(tabBar_->currentIndex());
}

void MainWindow::activateTab(int index) {
    commitTextInput();
    if (currentTab_ != nullptr) {
        currentTab_->previewManager().setPlaying(false);
    }
    DocumentTab* tab = index >= 0 ? documentTabs_[static_cast<std::size_t>(index)].get() : nullptr;
    pages_->setCurrentIndex(tab != nullptr ? 1 : 0);
    undoGroup_.setActiveStack(tab != nullptr ? &tab->undoStack() : nullptr);
    notificationBar_->setSession(tab != nullptr ? &tab->session() : nullptr);
    setCurrentTab(tab);
}

void MainWindow::setCurrentTab(DocumentTab* tab) {
    for (DocumentTab* nextTab : {static_cast<DocumentTab*>(nullptr), tab}) {
        if (nextTab == currentTab_) {
            continue;
        }
        inspector_->setTab(nextTab);
        hierarchyPanel_->setTab(nextTab);
        assetsPanel_->setTab(nextTab);
        viewport_->setTab(nextTab);
        currentTab_ = nextTab;
        Q_EMIT currentTabChanged(nextTab);
    }
    warningList_->clear();
    updateWarnings();
    updateWindowState();
}

void MainWindow::updateWindowState() {
    for (int index = 0; index < std::min(tabBar_->count(), static_cast<int>(documentTabs_.size())); ++index) {
        const DocumentTab& tab = *documentTabs_[static_cast<std::size_t>(index)];
        const QString text = escapeMenuText(tab.getTitle()) + (tab.undoStack().isClean() ? "" : "  •");
        if (tabBar_->tabText(index) != text) {
            tabBar_->setTabText(index, text);
            tabBar_->setTabToolTip(index, escapeTooltip(tab.getPath()));
        }
    }
    setWindowTitle(currentTab_ != nullptr ? tr("%1[*] – Easel").arg(currentTab_->getTitle().replace("[*]", "[*][*]"))
                                          : tr("Easel[*]"));
    setWindowModified(currentTab_ != nullptr && !currentTab_->undoStack().isClean());
    deviceComboBox_->setEnabled(currentTab_ != nullptr);
    deviceComboBox_->setDevice(currentTab_ != nullptr ? currentTab_->previewManager().device() : device_);
    actionManager_.updateActionStates();
}

void MainWindow::updateWarnings() {
    const std::vector<std::string> messages =
        currentTab_ != nullptr ? currentTab_->document().warnings->getMessages() : std::vector<std::string>{};
    for (auto index = static_cast<std::size_t>(warningList_->count()); index < messages.size(); ++index) {
        warningList_->addItem(
            new QListWidgetItem{getIcon("exclamation-triangle-fill", &Theme::warning), toQString(messages[index])});
    }
    warningsButton_->setText(messages.size() == 1 ? tr("1 warning") : tr("%1 warnings").arg(messages.size()));
    warningsButton_->setVisible(!messages.empty());
}

void MainWindow::showMessage(const QString& message) { toast_->showMessage(message); }

void MainWindow::showError(const QString& summary, const QString& detail) {
    qWarning().noquote() << detail;
    // Use `open` instead of `exec`, because this can be called before the event loop starts.
    auto* messageBox = new QMessageBox{
        QMessageBox::Warning, QApplication::applicationName(), summary + "\n\n" + detail, QMessageBox::Ok, this};
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->open();
}

void MainWindow::commitTextInput() {
    if (QWidget* focusedWidget = focusWidget();
        focusedWidget != nullptr && focusedWidget->inherits("QLineEdit") &&
        (inspector_->isAncestorOf(focusedWidget) || hierarchyView().isAncestorOf(focusedWidget))) {
        viewport_->setFocus();
    }
}

Task<bool> MainWindow::confirmCloseAll() {
    isCloseDeferred_ = false;
    for (int index = 0; index < tabBar_->count(); ++index) {
        if (!co_await confirmClose(index)) {
            co_return false;
        }
    }
    if (isCloseDeferred_) {
        isCloseConfirmed_ = true;
        close();
    }
    co_return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::exchange(isCloseConfirmed_, false)) {
        Task<bool> confirmation = confirmCloseAll();
        isCloseDeferred_ = !confirmation.isFinished();
        if (isCloseDeferred_ || !confirmation.takeResult()) {
            event->ignore();
            return;
        }
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

QList<QUrl> MainWindow::openDroppedDocuments(const QList<QUrl>& urls) {
    QList<QUrl> remainingUrls;
    QStringList documentPaths;
    for (const QUrl& url : urls) {
        const QString path = url.toLocalFile();
        const std::string extension = getLowercaseExtension(path.toStdString());
        // A prefab of the current project is instantiated instead.
        if (const FileFormat* format = findFileFormat(path.toStdString());
            format != nullptr && format->isEditable &&
            (!format->isPrefab() || currentTab_ == nullptr ||
             !AssetLibrary::getInstance(*currentTab_).containsUrl(url))) {
            documentPaths += path;
        } else if (currentTab_ != nullptr && (extension == ".csv" || extension == ".tsv")) {
            currentTab_->runReportingErrors([&] { previewLanguageMenu_->loadStringTable(path); });
        } else {
            remainingUrls += url;
        }
    }
    openFiles(documentPaths);
    return remainingUrls;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList prefabPaths;
    for (const QUrl& url : openDroppedDocuments(event->mimeData()->urls())) {
        if (detectAssetKind(url.toLocalFile()) == AssetKind::Prefab) {
            prefabPaths += url.toLocalFile();
        } else {
            showMessage(tr("Drop images and fonts on the viewport or the hierarchy of an open document"));
        }
    }
    openFiles(prefabPaths);
}

} // namespace easel::editor
