#include "editor/support/editor_driver.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTemporaryDir>

#include "tasks/progress_dialog.h"
#include "theme/theme.h"

namespace easel::test {

namespace {

/// Reactivates `window`. Under CPU load any task can open a progress dialog, and there is no window manager to restore
/// focus afterward.
void restoreFocus(QWidget& window) {
    if (QApplication::activeWindow() == nullptr && QApplication::activeModalWidget() == nullptr) {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window, 1000);
    }
}

} // namespace

EditorDriver::EditorDriver(const std::filesystem::path& file) {
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_) ||
        (!file.empty() && !window_.openFile(QString::fromStdString(file.string())).takeResult())) {
        qFatal("the editor did not open %s", file.c_str());
    }
    restoreFocus(window_);
    QApplication::processEvents();
}

DocumentNodeId EditorDriver::getNodeId(std::string_view path) const { return findNode(tab().document(), path); }

QString EditorDriver::getSelectedPaths() const {
    QStringList paths;
    for (const DocumentNodeId selectedNode : tab().selection()) {
        paths += editor::toQString(tab().document().getNodePath(selectedNode));
    }
    return paths.join(",");
}

QString EditorDriver::getChildNames(std::string_view path) const {
    QStringList names;
    for (const DocumentNodeId child : tab().tree().children(getNodeId(path))) {
        names += tab().getNodeName(child);
    }
    return names.join(",");
}

QPoint EditorDriver::getHandlePoint(const QString& name) const {
    const editor::Handles handles = editor::collectHandles(viewport().createToolContext());
    const auto it = std::ranges::find(handles, name, &editor::Handle::name);
    if (it == handles.end()) {
        qFatal("the viewport shows no handle named %s", qPrintable(name));
    }
    return mapToWindow(viewport(), it->position.toPoint());
}

Box EditorDriver::getScreenBounds(DocumentNodeId node) const {
    const SceneBinding& preview = tab().getPreview();
    return preview.scene().localToScreen(preview.toScene(node)).mapBounds(preview.scene().rect(preview.toScene(node)));
}

QPoint EditorDriver::getViewportPoint(Vec2 screenPoint) const {
    // A newly opened tab may have a pending layout request that moves the viewport.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return viewport().mapTo(&window_, viewport().camera().toWidget(screenPoint).toPoint());
}

QPoint EditorDriver::getHierarchyPoint(DocumentNodeId node, double fraction) const {
    auto& tree = *window_.findChild<editor::HierarchyView*>();
    tree.scrollTo(tree.toModelIndex(node));
    const QRect rowRect = tree.visualRect(tree.toModelIndex(node));
    return tree.viewport()->mapTo(
        &window_, QPoint{rowRect.left() + 40, rowRect.top() + static_cast<int>(fraction * (rowRect.height() - 1))});
}

QPoint EditorDriver::getControlPoint(const QString& objectName) const {
    // Each pass of the event loop updates one nesting level of layouts.
    for (int level = 0; level < 4; ++level) {
        QApplication::processEvents();
    }
    auto* widget = window_.findChild<QWidget*>(objectName);
    if (widget == nullptr) {
        qFatal("the window has no control named %s", qPrintable(objectName));
    }
    if (auto* inspector = window_.findChild<QScrollArea*>("inspector"); inspector->isAncestorOf(widget)) {
        const QPoint center = widget->mapTo(inspector->widget(), widget->rect().center());
        inspector->ensureVisible(0, center.y(), 0, 60);
    }
    return mapToWindow(*widget, {std::min(8, widget->width() / 2), widget->height() / 2});
}

void EditorDriver::hover(QPoint position) {
    restoreFocus(window_);
    QTest::mouseMove(window_.windowHandle(), position);
}

void EditorDriver::doubleClick(QPoint position) {
    hover(position);
    QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, position);
    QApplication::processEvents();
}

void EditorDriver::click(QPoint position, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(position);
    QTest::mouseClick(window_.windowHandle(), button, modifiers, position);
    QApplication::processEvents();
}

void EditorDriver::beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    constexpr int stepCount = 4;
    hover(from);
    QTest::mousePress(window_.windowHandle(), button, modifiers, from);
    for (int step = 1; step <= stepCount; ++step) {
        QTest::mouseEvent(QTest::MouseMove, window_.windowHandle(), Qt::NoButton, modifiers,
                          from + (to - from) * step / stepCount);
    }
}

void EditorDriver::releaseMouse(QPoint position, Qt::MouseButton button) {
    QTest::mouseRelease(window_.windowHandle(), button, {}, position);
    QApplication::processEvents();
}

void EditorDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    beginDrag(from, to, modifiers, button);
    releaseMouse(to, button);
}

void EditorDriver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    restoreFocus(window_);
    QTest::keyClick(window_.windowHandle(), key, modifiers);
}

void EditorDriver::replaceFieldText(const QString& objectName, const QString& text) {
    click(getControlPoint(objectName));
    pressKey(Qt::Key_A, Qt::ControlModifier);
    typeText(text);
}

void EditorDriver::submitFieldText(const QString& objectName, const QString& text) {
    replaceFieldText(objectName, text);
    pressKey(Qt::Key_Return);
}

void EditorDriver::typeText(const QString& text) {
    restoreFocus(window_);
    for (const QChar character : text) {
        QTest::keyClick(window_.windowHandle(), character.toLatin1());
    }
}

void EditorDriver::runCommand(const QString& query) {
    pressKey(Qt::Key_K, Qt::ControlModifier);
    typeText(query);
    pressKey(Qt::Key_Return);
    QApplication::processEvents();
}

void EditorDriver::clickMenuItem(const QString& itemText) {
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        qFatal("no menu is open");
    }
    for (QAction* action : menu->actions()) {
        if (action->iconText() == itemText && action->isEnabled()) {
            // `QMenu` ignores a mouse release unless the pointer has moved several times.
            for (int step = 0; step < 8; ++step) {
                hover(mapToWindow(*menu, menu->actionGeometry(action).center() + QPoint{step, 0}));
            }
            click(mapToWindow(*menu, menu->actionGeometry(action).center()));
            return;
        }
    }
    qFatal("the menu has no enabled item named %s", qPrintable(itemText));
}

void EditorDriver::dropUrls(const QList<QUrl>& urls, QPoint position) {
    QMimeData mimeData;
    mimeData.setUrls(urls);
    QDragEnterEvent enterEvent{position, Qt::CopyAction, &mimeData, Qt::LeftButton, {}};
    QApplication::sendEvent(window_.windowHandle(), &enterEvent);
    QDropEvent dropEvent{position, Qt::CopyAction, &mimeData, Qt::LeftButton, {}};
    QApplication::sendEvent(window_.windowHandle(), &dropEvent);
}

namespace {

/// Calls `handler` for each modal dialog that `action` opens, and then reactivates the main window.
void handleDialogs(const std::function<void()>& action, const std::function<void(QDialog&)>& handler) {
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            handler(*dialog);
        }
    });
    timer.start(10);
    action();
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->inherits("QMainWindow")) {
            window->activateWindow();
            std::ignore = QTest::qWaitForWindowActive(window);
        }
    }
}

} // namespace

void EditorDriver::acceptFileDialog(const std::filesystem::path& path, const std::function<void()>& action) {
    handleDialogs(action, [&](QDialog& dialog) {
        if (dialog.inherits("QFileDialog")) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path.string()));
            dialog.accept();
        }
    });
}

std::string EditorDriver::handleConfirmationDialog(bool accept, const std::function<void()>& action) {
    QString text;
    handleDialogs(action, [&](QDialog& dialog) {
        if (dialog.objectName() == "confirmationDialog") {
            const auto* details = dialog.findChild<QPlainTextEdit*>();
            text += dialog.findChild<QLabel*>()->text() + '\n' + (details != nullptr ? details->toPlainText() : "");
            dialog.done(accept ? QDialog::Accepted : QDialog::Rejected);
        }
    });
    return text.toStdString();
}

QColor EditorDriver::waitForPixelColor(Vec2 screenPoint) const {
    QColor color;
    std::ignore = QTest::qWaitFor(
        [&] {
            color = getPixelColor(screenPoint);
            return !viewport().isLoading();
        },
        60'000);
    return color;
}

QColor EditorDriver::getPixelColor(Vec2 screenPoint) const {
    return viewport().grabFramebuffer().pixelColor(
        (viewport().camera().toWidget(screenPoint) * viewport().devicePixelRatioF()).toPoint());
}

void disableProgressDialogs() { editor::setProgressDialogDelay(std::chrono::hours{1}); }

int runEditorTest(QObject& test, int argc, char** argv) {
    editor::requestOpenGl();
    const QTemporaryDir homeDirectory;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, homeDirectory.path().toUtf8());
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application{argc, argv};
    QApplication::setOrganizationName("Easel");
    editor::applyTheme();
    disableProgressDialogs();
    return QTest::qExec(&test, argc, argv);
}

} // namespace easel::test
