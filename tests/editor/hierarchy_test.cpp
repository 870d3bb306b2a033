#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTabBar>

#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class HierarchyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void multiRowDragPreservesRectsWithoutModelReset() {
        SampleEditorDriver driver;
        const QAbstractItemModelTester tester{driver.window().hierarchyView().model()};
        const QSignalSpy resetSpy{driver.window().hierarchyView().model(), &QAbstractItemModel::modelReset};
        driver.click(driver.getRowPoint("Page/Row"));
        driver.click(driver.getRowPoint("Page/Tile"), kCtrl);
        driver.drag(driver.getRowPoint("Page/Tile"), driver.getRowPoint("Page/Button"));
        QCOMPARE(driver.getChildNames("Page/Button"), "Label,Row,Tile");
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button/Tile")), QRectF(650, 500, 80, 80));
        driver.pressKey(Qt::Key_Z, kCtrl);
        driver.drag(driver.getRowPoint("Page/Row/Left"), driver.getRowPoint("Page/Row/Right", 1));
        QCOMPARE(driver.waitForPixelColor({800, 390}), QColor{Qt::blue});
        driver.drag(driver.getRowPoint("Page/Row"), driver.getRowPoint("Page/Row/Left"));
        QCOMPARE(driver.getToastText(), "'Row' cannot be moved into itself");

        driver.pressKey(Qt::Key_D, kCtrl);
        QCOMPARE(driver.getSelectedPaths(), "Page/Row (1)");
        driver.pressKey(Qt::Key_BracketLeft, kCtrl);
        QCOMPARE(driver.getChildNames("Page"), "Button,Row (1),Row,Tile");
        driver.pressKey(Qt::Key_Delete);
        QCOMPARE(driver.getSelectedPaths(), "");
        QVERIFY(!driver.window().hierarchyView().selectionModel()->hasSelection());
        driver.pressKey(Qt::Key_Z, kCtrl);
        QCOMPARE(driver.getChildNames("Page/Row (1)"), "Right,Left");
        QCOMPARE(resetSpy.size(), 0);
    }

    void searchMatchesNamesAndComponentsIgnoringCaseAndOrder() {
        SampleEditorDriver driver{QString{kSampleDocument}.replace("Tile", "Écran 商店 Tile").toStdString()};
        const auto searchNodes = [&](const QString& query) {
            driver.getLineEdit("hierarchySearch").setText(query);
            const QAbstractItemModel& model =
                *driver.window().findChild<QAbstractItemView*>("hierarchyMatches")->model();
            QStringList names;
            for (int row = 0; row < model.rowCount(); ++row) {
                names += model.index(row, 0).data().toString();
            }
            return names.join(",");
        };
        QCOMPARE(searchNodes("TILE 商 éCRAN"), "Écran 商店 Tile");
        QCOMPARE(searchNodes("tile 市"), "");
        QCOMPARE(searchNodes("wobble"), "Button");
        QCOMPARE(searchNodes("Horizontal Layout Group"), "Row");
        QCOMPARE(searchNodes("l"), "Label,Left,Écran 商店 Tile");
        driver.tab().setSelection(driver.getNodeId("Page/Row"));
        driver.window().actionManager().findAction("delete")->trigger();
        QCOMPARE(searchNodes("l"), "Label,Écran 商店 Tile");
        driver.window().actionManager().findAction("undo")->trigger();
        QCOMPARE(searchNodes("l"), "Label,Left,Écran 商店 Tile");
        driver.tab().applyEdit("Rename", Command{}.setValue(makePropertyRef<&Node::name>(driver.getNodeId("Page/Row")),
                                                            std::string{"Line"}));
        QCOMPARE(searchNodes("l"), "Label,Line,Left,Écran 商店 Tile");
    }

    void hierarchySupportsSearchRenameAndToggles() {
        SampleEditorDriver driver;
        driver.pressKey(Qt::Key_F, kCtrl);
        driver.typeText("igh");
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getSelectedPaths(), "Page/Row/Right");
        driver.pressKey(Qt::Key_F2);
        driver.typeText("<b>Blue");
        driver.pressKey(Qt::Key_Return);
        QTRY_COMPARE(driver.getSelectedPaths(), "Page/Row/<b>Blue");

        using ToggleKind = editor::HierarchyView::RowToggle;
        const editor::HierarchyView& tree = driver.window().hierarchyView();
        const DocumentNodeId tile = driver.getNodeId("Page/Tile");
        for (const ToggleKind toggle : {ToggleKind::Hidden, ToggleKind::Locked, ToggleKind::Active}) {
            driver.click(
                driver.mapToWindow(*tree.viewport(), tree.computeToggleRect(tree.toModelIndex(tile), toggle).center()));
        }
        QVERIFY(driver.tab().isHidden(tile));
        QVERIFY(driver.tab().isLocked(tile));
        QVERIFY(!driver.getPropertyValue<bool>("Page/Tile", "Node.active"));
        QCOMPARE(driver.getUndoIndex(), 2);
    }

    void groupPreservesRectsAndWrapPreservesOrder() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.click(driver.getRowPoint("Page/Tile"), kCtrl);
        driver.pressKey(Qt::Key_G, kCtrl);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Group")), QRectF(650, 500, 410, 240));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Group/Tile")), QRectF(650, 500, 80, 80));
        driver.pressKey(Qt::Key_G, kCtrl | kShift);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 200, 100));
        driver.runCommand("wrap in a row");
        QCOMPARE(driver.getChildNames("id:1"), "Row,Row");
        QCOMPARE(toRect(driver.getScreenBounds("id:7")), QRectF(650, 580, 80, 80));
        QCOMPARE(toRect(driver.getScreenBounds("id:2")), QRectF(860, 570, 200, 100));
        driver.pressKey(Qt::Key_Z, kCtrl);
        driver.click(driver.getRowPoint("Page/Button"));
        driver.click(driver.getRowPoint("Page/Tile"), kCtrl);
        driver.runCommand("wrap in a column");
        QCOMPARE(toRect(driver.getScreenBounds("Page/Column/Tile")), QRectF(815, 500, 80, 80));
        QCOMPARE(driver.getUndoIndex(), 3);
    }

    void nodesAreCutAndPastedBetweenTabs() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.pressKey(Qt::Key_X, kCtrl);
        driver.pressKey(Qt::Key_N, kCtrl);
        driver.pressKey(Qt::Key_V, kCtrl);
        driver.pressKey(Qt::Key_V, kCtrl | kShift);
        QCOMPARE(driver.getChildNames("Canvas/Button"), "Label,Button");
        QCOMPARE(driver.waitForPixelColor({880, 660}), QColor{Qt::red});
        driver.pressKey(Qt::Key_Tab, kCtrl);
        QCOMPARE(driver.getChildNames("Page"), "Row,Tile");
        QCOMPARE(driver.window().findChild<QTabBar*>("tabs")->tabText(0), "screen.easel  •");
    }
};

EASEL_REGISTER_EDITOR_TEST(HierarchyTest)

#include "hierarchy_test.moc"
