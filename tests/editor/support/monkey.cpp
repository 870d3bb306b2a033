#include "editor/support/monkey.h"

#include <QApplication>
#include <QDrag>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QThread>

#include "base/file_io.h"

namespace easel::test {
namespace {

constexpr std::array kKeys{
    Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab,  Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space,
    Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left, Qt::Key_Right,  Qt::Key_Home,      Qt::Key_End,
    Qt::Key_F2,     Qt::Key_Z,      Qt::Key_Y,    Qt::Key_D,      Qt::Key_G,         Qt::Key_T};
constexpr std::array kTexts{"0",       "-1",  "12.5",      "1e9",   "-1e9", "1/0", "+=7",  "L(0,90)",
                            "#ff8800", "red", "<b>a</b><", "a: [b", "",     "im",  "text", "333x777"};

bool isUsable(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && !widget->visibleRegion().isEmpty() &&
           (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
            widget->inherits("QAbstractSlider") || widget->inherits("easel::editor::ScrubLabel"));
}

} // namespace

MonkeyTester::MonkeyTester(EditorDriver& driver, const TemporaryDirectory& homeDirectory,
                           std::vector<std::filesystem::path> documents, std::vector<std::filesystem::path> assets,
                           unsigned seed)
    : driver_(driver), homeDirectory_(homeDirectory), documents_(std::move(documents)), assets_(std::move(assets)),
      randomEngine_(seed) {
    // A dialog, menu or text drag with a nested event loop blocks `performRandomAction`, so this timer dismisses it.
    QObject::connect(&dialogTimer_, &QTimer::timeout, [this, &driver] {
        QDrag::cancel();
        QWidget* popup = QApplication::activePopupWidget();
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            respondToDialog(*dialog);
        } else if (popup != nullptr && driver.window().thread()->loopLevel() > 0) {
            popup->close();
        }
    });
    dialogTimer_.start(30);
}

Qt::KeyboardModifiers MonkeyTester::pickRandomModifiers() {
    return pickRandomIndex(3) > 0
               ? Qt::KeyboardModifiers{}
               : pickRandomItem(std::array<Qt::KeyboardModifiers, 4>{kShift, kCtrl, kAlt, kCtrl | kShift});
}

QPoint MonkeyTester::pickRandomPoint(const QWidget& widget) {
    const QRect visibleRect =
        widget.visibleRegion().boundingRect() | QRect{widget.visibleRegion().boundingRect().topLeft(), QSize{1, 1}};
    return driver_.mapToWindow(
        widget,
        visibleRect.topLeft() + QPoint{pickRandomIndex(visibleRect.width()), pickRandomIndex(visibleRect.height())});
}

DocumentNodeId MonkeyTester::pickRandomNode() {
    std::vector<DocumentNodeId> nodes;
    driver_.tab().tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (driver_.tab().containsUiNode(node)) {
            nodes.push_back(node);
        }
    });
    return nodes.empty() ? DocumentNodeId::None : pickRandomItem(nodes);
}

void MonkeyTester::respondToDialog(QWidget& dialog) {
    if (auto* fileDialog = qobject_cast<QFileDialog*>(&dialog); fileDialog != nullptr && pickRandomIndex(4) > 0) {
        const bool isSaveDialog = fileDialog->acceptMode() == QFileDialog::AcceptSave;
        const std::filesystem::path path =
            isSaveDialog ? pickRandomItem(documents_).parent_path() / ("made" + std::to_string(pickRandomIndex(1000)))
                         : pickRandomItem(pickRandomIndex(2) == 0 ? documents_ : assets_);
        fileDialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path.string()));
        fileDialog->setOption(QFileDialog::DontConfirmOverwrite);
        // The call is queued because `accept` can open another dialog, and the timer does not fire reentrantly.
        QMetaObject::invokeMethod(fileDialog, "accept", Qt::QueuedConnection);
    } else if (const auto* messageBox = qobject_cast<QMessageBox*>(&dialog)) {
        pickRandomItem(messageBox->buttons())->click();
    } else if (dialog.objectName() != "waitDialog") {
        QTest::keyClick(&dialog, pickRandomIndex(2) == 0 ? Qt::Key_Up : Qt::Key_Tab);
        QTest::keyClick(&dialog, fileDialog == nullptr && pickRandomIndex(2) == 0 ? Qt::Key_Return : Qt::Key_Escape);
    }
}

void MonkeyTester::restoreMainWindow() {
    while (QWidget* dialog = QApplication::activeModalWidget()) {
        respondToDialog(*dialog);
        QApplication::processEvents();
    }
    for (QDialog* dialog : driver_.window().findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            if (auto* destinationField = dialog->findChild<QLineEdit*>("exportDestination")) {
                destinationField->setText(
                    QString::fromStdString((homeDirectory_ / "export").string()) +
                    QString::number(pickRandomIndex(1000)) +
                    pickRandomItem(std::array{".html", ".tscn", ".easelpack", ".prefab", ".easel"}));
                dialog->findChild<QPushButton*>("exportNow")->click();
            }
            dialog->close();
        }
    }
    if (!driver_.window().isActiveWindow() || !driver_.window().isVisible()) {
        driver_.window().show();
        driver_.window().activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&driver_.window(), 500);
    }
}

QString MonkeyTester::performRandomAction() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return exercisePopup(*popup);
    }
    restoreMainWindow();
    const int percentile = pickRandomIndex(100);
    if (driver_.window().currentTab() == nullptr || percentile == 0) {
        const QString path = QString::fromStdString(pickRandomItem(documents_).string());
        driver_.window().openFile(path);
        return "open " + path;
    }
    constexpr std::array<std::pair<int, QString (MonkeyTester::*)()>, 6> cumulativeWeights{
        {{24, &MonkeyTester::exerciseViewport},
         {36, &MonkeyTester::exerciseHierarchy},
         {62, &MonkeyTester::exerciseControl},
         {86, &MonkeyTester::runRandomCommand},
         {97, &MonkeyTester::pressRandomKey},
         {100, &MonkeyTester::modifyRandomFile}}};
    return (this->*std::ranges::find_if(cumulativeWeights, [&](const auto& entry) {
                       return percentile < entry.first;
                   })->second)();
}

QString MonkeyTester::exercisePopup(QWidget& popup) {
    const QString name = popup.metaObject()->className();
    const auto* menu = qobject_cast<QMenu*>(&popup);
    switch (pickRandomIndex(5)) {
    case 0: driver_.pressKey(Qt::Key_Escape); return "leave " + name;
    case 1: return menu == nullptr ? typeRandomText() : pressRandomKey();
    case 2: driver_.drag(pickRandomPoint(popup), pickRandomPoint(popup)); return "drag in " + name;
    default:
        for (int step = pickRandomIndex(8); step >= 0; --step) {
            driver_.pressKey(Qt::Key_Down);
        }
        driver_.pressKey(Qt::Key_Return);
        return "choose in " + name;
    }
}

QString MonkeyTester::exerciseViewport() {
    const QPoint randomPoint = pickRandomPoint(driver_.viewport());
    const DocumentNodeId node = pickRandomNode();
    const editor::Handles handles = editor::collectHandles(driver_.viewport().createToolContext());
    QPoint from =
        node != DocumentNodeId::None && pickRandomIndex(2) == 0 ? driver_.getViewportPoint(node) : randomPoint;
    from = !handles.empty() && pickRandomIndex(2) == 0 ? driver_.getHandlePoint(pickRandomItem(handles).name) : from;
    from = QRect{driver_.mapToWindow(driver_.viewport(), {}), driver_.viewport().size()}.contains(from)
               ? from
               : randomPoint;
    const QPoint to = from + QPoint{pickRandomIndex(161) - 80, pickRandomIndex(161) - 80};
    switch (pickRandomIndex(10)) {
    case 0: driver_.doubleClick(from); return "double click, and " + typeRandomText();
    case 1: driver_.click(from, pickRandomModifiers(), Qt::RightButton); return "right click";
    case 2:
        driver_.dropUrls({QUrl::fromLocalFile(QString::fromStdString(
                             pickRandomItem(pickRandomIndex(3) > 0 ? assets_ : documents_).string()))},
                         from);
        return "drop";
    case 3: return "drag, and " + performInterruptedDrag(from, to);
    case 4:
    case 5: driver_.click(from, pickRandomModifiers()); return "click";
    default:
        driver_.drag(from, to, pickRandomModifiers(), pickRandomIndex(12) == 0 ? Qt::MiddleButton : Qt::LeftButton);
        return "drag";
    }
}

QString MonkeyTester::exerciseHierarchy() {
    const DocumentNodeId node = pickRandomNode();
    if (node == DocumentNodeId::None || !driver_.window().hierarchyView().isVisible()) {
        return runRandomCommand();
    }
    const QPoint rowPoint = driver_.getHierarchyPoint(node);
    if (pickRandomIndex(3) > 0) {
        driver_.click(rowPoint, pickRandomModifiers());
        return "click a row";
    }
    const QPoint to = pickRandomPoint(*driver_.window().hierarchyView().viewport());
    if (pickRandomIndex(4) == 0) {
        return "drag a row, and " + performInterruptedDrag(rowPoint, to);
    }
    driver_.drag(rowPoint, to);
    return "drag a row";
}

QString MonkeyTester::performInterruptedDrag(QPoint from, QPoint to) {
    driver_.beginDrag(from, pickRandomIndex(2) == 0 ? from : (from + to) / 2, pickRandomModifiers());
    const QString key = pressRandomKey();
    driver_.hover(to);
    driver_.releaseMouse(to);
    return key;
}

QString MonkeyTester::exerciseControl() {
    QList<QWidget*> controls;
    for (const QWidget* container : driver_.window().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (container->inherits("QDockWidget") || container->inherits("QToolBar") ||
            container == driver_.window().centralWidget()) {
            std::ranges::copy_if(container->findChildren<QWidget*>(), std::back_inserter(controls), isUsable);
        }
    }
    const QWidget* control = pickRandomItem(controls);
    const QString name = control->metaObject()->className() + (" " + control->objectName());
    const bool acceptsText = control->inherits("QLineEdit") || control->inherits("QPlainTextEdit");
    const QPoint position = pickRandomPoint(*control);
    if (pickRandomIndex(15) == 0) {
        return "drag " + name + ", and " + performInterruptedDrag(position, position + QPoint{30, 0});
    }
    if (pickRandomIndex(5) == 0) {
        driver_.drag(position, position + QPoint{pickRandomIndex(81) - 40, 0}, pickRandomModifiers());
        return "drag " + name;
    }
    driver_.click(position, {}, pickRandomIndex(8) == 0 ? Qt::RightButton : Qt::LeftButton);
    return "click " + name + (acceptsText ? ", and " + typeRandomText() : QString{});
}

QString MonkeyTester::runRandomCommand() {
    QList<QAction*> actions = driver_.window().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || action->isSeparator() || action->menu() != nullptr ||
               !qobject_cast<QMenu*>(action->parent());
    });
    QAction* action = pickRandomIndex(6) == 0
                          ? driver_.window().actionManager().findAction(pickRandomIndex(3) > 0 ? "undo" : "redo")
                          : pickRandomItem(actions);
    if (pickRandomIndex(40) == 0) {
        action = driver_.window().actionManager().findAction("resetLayout");
    }
    const QString name = action->text();
    action->trigger();
    return "command " + name;
}

QString MonkeyTester::pressRandomKey() {
    const QKeyCombination key{pickRandomModifiers(), pickRandomItem(kKeys)};
    driver_.pressKey(key.key(), key.keyboardModifiers());
    return "press " + QKeySequence{key}.toString();
}

QString MonkeyTester::typeRandomText() {
    const QString text = pickRandomItem(kTexts);
    driver_.pressKey(Qt::Key_A, kCtrl);
    driver_.typeText(text);
    if (pickRandomIndex(3) > 0) {
        driver_.pressKey(Qt::Key_Return);
    }
    return "type " + text;
}

QString MonkeyTester::modifyRandomFile() {
    const std::filesystem::path path = pickRandomItem(pickRandomIndex(2) == 0 ? documents_ : assets_);
    writeFileAtomically(path, readFile(path) + "\n");
    QTest::qWait(pickRandomIndex(2) * 200);
    return "change " + QString::fromStdString(path.filename().string());
}

} // namespace easel::test
