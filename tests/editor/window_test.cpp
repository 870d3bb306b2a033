#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>

#include "base/file_io.h"
#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// Clicks `button` in the next modal message box.
void handleNextMessageBox(QMessageBox::StandardButton button) {
    QTimer::singleShot(0, [button] {
        qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click();
    });
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectionIsPreservedAfterExternalChange() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.pressKey(Qt::Key_H);
        driver.runCommand("side by side");
        driver.directory().write("screen.easel", replaceAll(kSampleDocument, "[80, 80]", "[90, 80]"));
        QTRY_COMPARE(driver.getLineEdit("RectTransform.width").text(), "90");
        QCOMPARE(driver.getSelectedPaths(), "Page/Tile");
        QVERIFY(driver.tab().isHidden(driver.getNodeId("Page/Tile")));
    }

    void randomCommandsAndDragsUndoToOriginal() {
        const QStringList commandNames =
            QString{"createPanel createText createButton createSlider createDropdown createScrollView createInputField "
                    "createRow createGrid createCanvas "
                    "cut copy paste pasteAsChild duplicate delete group ungroup wrapInRow wrapInGrid alignLeft "
                    "distributeX bringToFront "
                    "active hide lock selectSiblings editText moveTool rotateTool scaleTool rectTool rectTool "
                    "useSelectionCenter play sideBySide undo undo redo"}
                .split(' ');
        const int firstSeed = qEnvironmentVariableIntValue("EASEL_FIRST_SEED");
        for (int seed = firstSeed; seed < firstSeed + std::max(1, qEnvironmentVariableIntValue("EASEL_SEEDS"));
             ++seed) {
            SampleEditorDriver driver;
            driver.window().resize(1000, 600);
            const std::string originalText = driver.tab().file().serialize();
            QRandomGenerator random{static_cast<quint32>(seed)};
            const auto pickRandomPoint = [&] {
                return driver.mapToWindow(driver.viewport(), {random.bounded(driver.viewport().width()),
                                                              random.bounded(driver.viewport().height())});
            };
            for (int step = 0; step < 40; ++step) {
                driver.window()
                    .actionManager()
                    .findAction(commandNames[random.bounded(commandNames.size())])
                    ->trigger();
                const editor::Handles handles = editor::collectHandles(driver.viewport().createToolContext());
                const QPoint from =
                    handles.empty() || step % 2 == 0
                        ? pickRandomPoint()
                        : driver.getHandlePoint(handles[random.bounded(static_cast<quint32>(handles.size()))].name);
                if (!driver.viewport().rect().contains(driver.viewport().mapFrom(&driver.window(), from))) {
                    continue;
                }
                step % 4 == 0 ? driver.click(from) : driver.drag(from, pickRandomPoint());
            }
            QVERIFY(driver.getUndoIndex() > 0);
            driver.tab().undoStack().setIndex(0);
            QVERIFY2(driver.tab().file().serialize() == originalText, qPrintable(QString::number(seed)));
        }
    }

    void closePromptsToSaveAndPersistsWindowState() {
        auto driver = std::make_unique<SampleEditorDriver>();
        driver->click(driver->getNodePoint("Page/Button"));
        driver->pressKey(Qt::Key_Up);
        driver->pressKey(Qt::Key_Up);
        driver->runCommand("window: history");
        const auto* history = driver->window().findChild<QListView*>("history");
        QTRY_VERIFY(history->isVisible());
        driver->click(
            driver->mapToWindow(*history->viewport(), history->visualRect(history->model()->index(1, 0)).center()));
        driver->runCommand("light theme");
        handleNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!driver->window().close());
        handleNextMessageBox(QMessageBox::Save);
        QVERIFY(driver->window().close());
        EASEL_VERIFY_CONTAINS(readFile(driver->directory() / "screen.easel"), "[0, 151]");

        EditorDriver secondDriver;
        QVERIFY(secondDriver.window().findChild<QDockWidget*>("historyPanel")->isVisible());
        QVERIFY(secondDriver.window().palette().window().color().lightness() > 200);
        secondDriver.runCommand("recent screen.easel");
        QCOMPARE(secondDriver.getRectTransform("Page/Button").anchoredPosition, Vec2(0, 151));
        editor::setLightTheme(false);
        QSettings{}.clear();
    }

    void failedSaveShowsErrorAndKeepsChanges() {
        SampleEditorDriver driver;
        const std::string originalText = readFile(driver.directory() / "screen.easel");
        driver.click(driver.getNodePoint("Page/Button"));
        driver.pressKey(Qt::Key_Up);
        std::filesystem::permissions(driver.directory() / "screen.easel", std::filesystem::perms::owner_read);
        driver.pressKey(Qt::Key_S, kCtrl);
        const auto* messageBox = driver.window().findChild<QMessageBox*>();
        const QString message = messageBox != nullptr ? messageBox->text() + messageBox->informativeText() : QString{};
        QVERIFY2(message.contains("read-only"), qPrintable(message));
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(readFile(driver.directory() / "screen.easel"), originalText);
    }

    void variantIsCreatedInstantiatedAndReverted() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Tile"));
        EditorDriver::acceptFileDialog(driver.directory() / "tile.easel", [&] { driver.runCommand("make prefab"); });
        EditorDriver::acceptFileDialog(driver.directory() / "gold.easel", [&] { driver.runCommand("make variant"); });
        QVERIFY(driver.window().windowTitle().startsWith("gold.easel"));
        QCOMPARE(driver.tab().document().node(driver.getNodeId("gold")).prefabName, std::string{"tile.easel"});
        driver.pressKey(Qt::Key_W, kCtrl);

        driver.click(driver.getRowPoint("Page"));
        EditorDriver::acceptFileDialog(driver.directory() / "gold.easel", [&] { driver.runCommand("place prefab"); });
        QCOMPARE(driver.getSelectedPaths(), "Page/gold");
        driver.submitFieldText("Image.color", "#0000ff");
        EditorDriver::handleConfirmationDialog(true, [&] { driver.runCommand("revert overrides"); });
        QCOMPARE(driver.getPropertyValue<Vec4>("Page/gold", "Image.color"), Vec4(0, 1, 0, 1));
    }

    void invalidFileShowsErrorAndKeepsCurrentDocument() {
        SampleEditorDriver driver;
        QVERIFY(!driver.window().openFile(driver.directory().write("bad.prefab", "nonsense").c_str()).takeResult());
        QVERIFY(driver.window().findChild<QMessageBox*>()->text().contains("bad.prefab:1:"));
        QVERIFY(driver.window().windowTitle().contains("screen.easel"));
    }

    void controlsHaveAccessibleNamesAndUniqueShortcuts() {
        SampleEditorDriver driver;
        for (const char* path : {"Page/Button", "Page/Button/Label", "Page/Row"}) {
            driver.click(driver.getRowPoint(path));
            for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr) {
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             qPrintable(widget->metaObject()->className() + (" " + widget->objectName())));
                }
            }
        }
        QSet<QKeySequence> usedShortcuts;
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            QList<QKeySequence> shortcuts = action->shortcuts();
            if (action->menu() != nullptr && action->associatedObjects().contains(driver.window().menuWidget())) {
                shortcuts += QKeySequence::mnemonic(action->text());
            }
            for (const QKeySequence& shortcut : shortcuts) {
                QVERIFY2(shortcut.isEmpty() || !usedShortcuts.contains(shortcut), qPrintable(shortcut.toString()));
                usedShortcuts += shortcut;
            }
        }
    }
};

EASEL_REGISTER_EDITOR_TEST(WindowTest)

#include "window_test.moc"
