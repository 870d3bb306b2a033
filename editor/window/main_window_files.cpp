#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QTabBar>

#include "actions/creation.h"
#include "assets/asset_library.h"
#include "export/export_dialog.h"
#include "files/file_prompts.h"
#include "widgets/plain_text.h"
#include "window/main_window.h"
#include "window/recent_files.h"

namespace easel::editor {
namespace {

constexpr int kStatusMessageTimeoutMs = 3000;

int showQuestion(QWidget* parent, const QString& question, const QString& detail,
                 QMessageBox::StandardButtons buttons) {
    QMessageBox messageBox{QMessageBox::Warning, QApplication::applicationName(), question, buttons, parent};
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.setInformativeText(detail);
    return messageBox.exec();
}

/// Returns an empty string if the user cancels.
QString promptForSavePath(QWidget* parent, const QString& initialPath, const QString& suffix) {
    QFileDialog dialog{parent, MainWindow::tr("Save As"), initialPath, "*." + suffix};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString{};
}

/// Returns the directory of the most recent file, or the home directory if there is none.
QString getDefaultDirectory() {
    const QStringList recentPaths = loadRecentFiles();
    return recentPaths.isEmpty() ? QDir::homePath() : QFileInfo{recentPaths.constFirst()}.absolutePath();
}

} // namespace

void MainWindow::populateFileMenu(QMenu& menu) {
    actionManager_.addAction(menu, {action_ids::kNew, tr("&New"), "Ctrl+N", "file-earmark-plus", enabled_when::always},
                             [this] { createDocument(); });
    actionManager_.addAction(menu, {action_ids::kOpen, tr("&Open…"), "Ctrl+O", "folder2-open", enabled_when::always},
                             [this] { showOpenDialog(); });
    QMenu* recentMenu = menu.addMenu(tr("Open &Recent"));
    recentMenu->setObjectName("recent");
    const auto populateRecentMenu = [this, recentMenu] {
        recentMenu->clear();
        for (const QString& path : loadRecentFiles()) {
            recentMenu->addAction(escapeMenuText(fontMetrics().elidedText(path, Qt::ElideLeft, 380)), this,
                                  [this, path] { openFile(path); });
        }
        recentMenu->setEnabled(!recentMenu->isEmpty());
    };
    connect(&menu, &QMenu::aboutToShow, this, populateRecentMenu);
    populateRecentMenu();
    QMenu& sampleMenu = *menu.addMenu(tr("Open Sam&ple"));
    for (const auto& sample : getSampleFiles()) {
        actionManager_.addAction(sampleMenu, {"sample " + sample.first, sample.first, {}, {}, enabled_when::always},
                                 [this, sample] { openFile(sample.second); });
    }
    menu.addSeparator();
    actionManager_.addAction(
        menu, {action_ids::kSave, tr("&Save"), "Ctrl+S", "save", enabled_when::hasDocument}, [this] { save(); });
    actionManager_.addAction(menu, {"saveAs", tr("Save &As…"), "Ctrl+Shift+S", {}, enabled_when::hasDocument}, [this] {
        saveAs();
    });
    auto* exportDialog = new ExportDialog{*this, this};
    exportDialog->addActions(actionManager_, menu);
    connect(this, &MainWindow::currentTabChanged, exportDialog, &ExportDialog::resetReport);
    menu.addSeparator();
    actionManager_.addAction(menu, {"close", tr("&Close Tab"), "Ctrl+W", {}, enabled_when::hasDocument}, [this] {
        closeTab(tabBar_->currentIndex());
    });
    actionManager_.addAction(menu, {"quit", tr("&Quit"), "Ctrl+Q", {}, enabled_when::always}, [this] { close(); });
}

void MainWindow::createDocument() {
    addTab(DocumentSession::createUntitled(device_.getPixelSize()));
    createWidget(*currentTab_, Widget::Canvas, {});
    currentTab_->undoStack().clear();
    updateWindowState();
}

Task<bool> MainWindow::openFile(QString path, ProjectPath project) {
    try {
        if (activateTabByPath(path)) {
            co_return true;
        }
        std::optional<PreparedDocument> document = co_await openWithProgress(
            std::filesystem::absolute(path.toStdString()), std::move(project), device_.getPixelSize());
        if (document) {
            addTab(std::make_unique<DocumentSession>(std::move(*document)));
        }
        co_return document.has_value();
    } catch (const std::exception& error) {
        showError(tr("%1 could not be opened.").arg(QFileInfo{path}.fileName()), QString::fromUtf8(error.what()));
        co_return false;
    }
}

Task<> MainWindow::openFiles(QStringList paths, ProjectPath project) {
    for (const QString& path : paths) {
        co_await openFile(path, project);
    }
}

Task<> MainWindow::recoverUnsavedDocuments() {
    std::vector<std::unique_ptr<DocumentSession>> sessions = co_await promptForRecovery(this, device_.getPixelSize());
    for (std::unique_ptr<DocumentSession>& session : sessions) {
        addTab(std::move(session));
    }
}

void MainWindow::showOpenDialog() {
    QStringList patterns;
    for (const FileFormat* format : findFileFormats(&FileFormat::isEditable)) {
        patterns += "*" + toQString(format->extension);
    }
    openFiles(QFileDialog::getOpenFileNames(
        this, tr("Open"), getDefaultDirectory(), tr("UI files (%1)").arg(patterns.join(' '))));
}

Task<bool> MainWindow::awaitSave(Task<> saveTask) {
    const QString name = currentTab_->getTitle();
    bool hasConflict = false;
    try {
        co_await saveTask;
    } catch (const FileChangedError&) {
        hasConflict = true;
    } catch (const std::exception& error) {
        showError(tr("%1 was not saved.").arg(name), QString::fromUtf8(error.what()));
        co_return false;
    }
    if (hasConflict) {
        if (showQuestion(this, tr("Another program has changed %1.").arg(name), tr("Replace its changes with yours?"),
                         QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
            co_return false;
        }
        co_return co_await awaitSave(currentTab_->session().saveAs(currentTab_->file().path()));
    }
    currentTab_->isSample = false;
    addRecentFile(currentTab_->getPath());
    updateWindowState();
    statusBar()->showMessage(tr("Saved %1").arg(currentTab_->getTitle()), kStatusMessageTimeoutMs);
    co_return true;
}

Task<bool> MainWindow::save() {
    return currentTab_->isSample || currentTab_->session().isUntitled()
               ? saveAs()
               : awaitSave(currentTab_->session().save());
}

Task<bool> MainWindow::saveAs() {
    const bool needsNewPath = currentTab_->isSample || currentTab_->session().isUntitled();
    const QFileInfo file{currentTab_->session().isUntitled()
                             ? currentTab_->getTitle() + toQString(currentTab_->file().format().extension)
                             : currentTab_->getPath()};
    const QString destination = promptForSavePath(
        this, needsNewPath ? QDir{getDefaultDirectory()}.filePath(file.fileName()) : file.filePath(), file.suffix());
    if (destination.isEmpty()) {
        co_return false;
    }
    const bool isSaved = co_await awaitSave(currentTab_->session().saveAs(destination.toStdString()));
    if (isSaved) {
        AssetLibrary::getInstance(*currentTab_).rescan();
    }
    co_return isSaved;
}

Task<bool> MainWindow::confirmClose(int index) {
    commitTextInput();
    if (documentTabs_[static_cast<std::size_t>(index)]->undoStack().isClean()) {
        co_return true;
    }
    tabBar_->setCurrentIndex(index);
    const int answer = showQuestion(
        this, tr("Save the changes to %1?").arg(currentTab_->getTitle()), tr("Unsaved changes will be lost."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        co_return co_await save();
    }
    co_return answer == QMessageBox::Discard;
}

} // namespace easel::editor
