#include <QApplication>
#include <QSignalSpy>

#include "base/file_io.h"
#include "document/edit/structure.h"
#include "editor/support/sample_editor_driver.h"
#include "runtime/layout/layout_element.h"
#include "runtime/text/text.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// Selects the node at `path` and adds a `Type` component to it as one undo step.
template <class Type>
void selectAndAddComponent(EditorDriver& driver, std::string_view path) {
    driver.tab().setSelection(driver.getNodeId(path));
    driver.tab().applyEdit("Add", addComponent(driver.tab().document(), driver.getNodeId(path), Type::staticType()));
}

void appendNewline(const std::filesystem::path& path) { writeFileAtomically(path, readFile(path) + "\n"); }

/// Opens a document with a prefab instance, so the document is reloaded when the prefab file changes.
class PrefabEditorDriver : private TemporaryDirectory, public EditorDriver {
public:
    PrefabEditorDriver() : EditorDriver(writeDocuments()) {}

    void changePrefab() {
        const std::shared_ptr<DocumentStorage> previousStorage = tab().document().storage;
        appendNewline(*this / "screen.easel");
        QTRY_VERIFY(tab().document().storage != previousStorage);
    }

private:
    std::filesystem::path writeDocuments() {
        write("screen.easel", kSampleDocument);
        return write("outer.easel", R"({"format": "easel", "version": 1, "nodes": [
            {"id": 1, "name": "Outer"}, {"id": 9, "parent": 1, "prefab": "screen.easel"}]})");
    }
};

} // namespace

/// Tests events that interrupt a gesture in progress.
class InterruptionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortcutsAreBlockedBetweenPressAndDrag() {
        SampleEditorDriver driver;
        driver.tab().setSelection(driver.getNodeId("Page/Button"));
        const QPoint edgePoint = driver.getHandlePoint("resize 1 0");
        const QPoint dragOffset{40, 0};
        driver.beginDrag(edgePoint, edgePoint);
        driver.pressKey(Qt::Key_Escape);
        driver.hover(edgePoint + dragOffset);
        driver.releaseMouse(edgePoint + dragOffset);
        QCOMPARE(driver.getUndoIndex(), 0);

        driver.beginDrag(edgePoint, edgePoint);
        driver.pressKey(Qt::Key_Delete);
        driver.hover(edgePoint + dragOffset);
        driver.releaseMouse(edgePoint + dragOffset);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 240, 100));
        driver.pressKey(Qt::Key_Delete);
        QCOMPARE(driver.getChildNames("Page"), "Row,Tile");
    }

    void undoIsBlockedDuringScrub() {
        SampleEditorDriver driver;
        selectAndAddComponent<LayoutElement>(driver, "Page/Tile");
        const QPoint labelPoint = driver.getControlPoint("LayoutElement.layoutPriority.label");
        driver.beginDrag(labelPoint, labelPoint);
        driver.pressKey(Qt::Key_Z, kCtrl);
        driver.hover(labelPoint + QPoint{20, 0});
        driver.releaseMouse(labelPoint + QPoint{20, 0});
        QCOMPARE(driver.getPropertyValue<int>("Page/Tile", "LayoutElement.layoutPriority"), 11);
    }

    void rightClickCancelsRowDrag() {
        SampleEditorDriver driver;
        const QPoint target = driver.getRowPoint("Page/Button");
        driver.beginDrag(driver.getRowPoint("Page/Tile"), target);
        QTest::mousePress(driver.window().windowHandle(), Qt::RightButton, {}, target);
        driver.releaseMouse(target, Qt::RightButton);
        driver.releaseMouse(target);
        if (QWidget* menu = QApplication::activePopupWidget()) {
            menu->close();
        }
        driver.click(driver.getRowPoint("Page/Row"));
        QCOMPARE(driver.getChildNames("Page"), "Button,Row,Tile");
    }

    void inlineTextEditorClosesWhenComponentIsRemoved() {
        SampleEditorDriver driver;
        selectAndAddComponent<Text>(driver, "Page");
        driver.viewport().beginTextEdit();
        const QPointer textEditor = driver.window().findChild<QWidget*>("textInPlace");
        QVERIFY(textEditor->isVisible());
        driver.window().actionManager().findAction("undo")->trigger();
        QVERIFY(textEditor.isNull() || !textEditor->isVisible());
    }

    void resizeSkipsLockedNodeInSelection() {
        SampleEditorDriver driver;
        driver.tab().setLocked(driver.getNodeId("Page/Tile"), true);
        driver.tab().setSelection({driver.getNodeId("Page/Tile"), driver.getNodeId("Page/Button")});
        driver.drag(driver.getHandlePoint("resize 1 0"), driver.getHandlePoint("resize 1 0") + QPoint{41, 0});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Tile")), QRectF(650, 500, 80, 80));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")).width(), 220.0);
    }

    void reparentWhilePausedPreservesEditedRect() {
        SampleEditorDriver driver;
        driver.pressKey(Qt::Key_F7);
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.submitFieldText("RectTransform.height", "200");
        driver.drag(driver.getRowPoint("Page/Tile"), driver.getRowPoint("Page/Button"));
        driver.window().actionManager().findAction("pauseUpdates")->trigger();
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button/Tile")), QRectF(650, 440, 80, 200));
    }

    void pendingInputIsCommittedOnReload() {
        PrefabEditorDriver driver;
        driver.tab().setSelection(driver.getNodeId("Outer"));
        driver.replaceFieldText("Node.name", "Typed");
        driver.changePrefab();
        QCOMPARE(driver.getSelectedPaths(), "Typed");
    }

    void historyJumpAcrossReloadReloadsOnce() {
        PrefabEditorDriver driver;
        for (const std::string name : {"A", "B", "C"}) {
            driver.tab().applyEdit(
                "Rename",
                Command{}.setValue(makePropertyRef<&Node::name>(driver.tab().document().findObject(1).node), name));
        }
        driver.changePrefab();
        int parseCount = 0;
        const QObject receiver;
        connect(&driver.tab(), &editor::DocumentTab::changed, &receiver,
                [&](editor::ChangeEvent event) { parseCount += event.hasAny(editor::ChangeType::Storage) ? 1 : 0; });
        driver.tab().undoStack().setIndex(0);
        QCOMPARE(driver.getChildNames("Outer"), "Page");
        driver.tab().undoStack().setIndex(2);
        QCOMPARE(driver.getChildNames("B"), "Page");
        QCOMPARE(parseCount, 2);
    }
};

EASEL_REGISTER_EDITOR_TEST(InterruptionTest)

#include "interruption_test.moc"
