#include <QApplication>
#include <QMenu>
#include <QSignalSpy>

#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"
#include "viewport/decorations.h"

using namespace easel;
using namespace easel::test;

namespace {

void dragHandle(EditorDriver& driver, const QString& name, QPoint offset, Qt::KeyboardModifiers modifiers = {}) {
    driver.drag(driver.getHandlePoint(name), driver.getHandlePoint(name) + offset, modifiers);
}

/// Returns true if a vertical line of `color` passes within one pixel of `point`, in game screen coordinates.
bool hasVerticalLine(const EditorDriver& driver, Vec2 point, QColor color) {
    return std::ranges::any_of(std::array{-1.0F, 0.0F, 1.0F}, [&](float offsetX) {
        return driver.waitForPixelColor(point + Vec2{offsetX, 0}) == color;
    });
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeatedClicksCycleThroughOverlappingNodes() {
        SampleEditorDriver driver;
        const QPoint labelPoint = driver.getNodePoint("Page/Button/Label", {0.1F, 0.5F});
        driver.hover(labelPoint);
        QCOMPARE(driver.viewport().hoveredNode(), driver.getNodeId("Page/Button"));
        for (const char* expected : {"Page/Button", "Page/Button/Label", "Page/Button"}) {
            driver.click(labelPoint);
            QCOMPARE(driver.getSelectedPaths(), expected);
        }
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getSelectedPaths(), "Page/Button/Label");
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getSelectedPaths(), "Page/Button");
        driver.click(driver.getNodePoint("Page", {0.1F, 0.9F}));
        QCOMPARE(driver.getSelectedPaths(), "");
        driver.click(labelPoint, kCtrl);
        QCOMPARE(driver.getSelectedPaths(), "Page/Button/Label");
    }

    void ctrlRightClickListsNodesUnderPointer() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button/Label"), kCtrl, Qt::RightButton);
        QCOMPARE(driver.window().findChild<QMenu*>("underPointer")->actions().size(), 2);
        driver.clickMenuItem("Label");
        QCOMPARE(driver.getSelectedPaths(), "Page/Button/Label");
    }

    void pickingSkipsLockedHiddenAndNonRaycastNodes() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Tile"));
        driver.pressKey(Qt::Key_L, kCtrl);
        driver.click(driver.getNodePoint("Page/Row/Right"));
        driver.pressKey(Qt::Key_H);
        QVERIFY(driver.waitForPixelColor({1100, 370}) != QColor{Qt::blue});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Row/Left")), QRectF(760, 350, 200, 80));
        driver.click(driver.getNodePoint("Page/Row/Left"));
        QCOMPARE(driver.getSelectedPaths(), "Page/Row/Left");
        driver.runCommand("pick raycast targets");
        for (const char* path : {"Page/Tile", "Page/Row/Right", "Page/Row/Left"}) {
            driver.click(driver.getNodePoint(path));
            QCOMPARE(driver.getSelectedPaths(), "");
        }
        QCOMPARE(driver.getUndoIndex(), 0);
    }

    void marqueeAndShiftSelectionMovesAndResizesTogether() {
        SampleEditorDriver driver;
        driver.drag(driver.getViewportPoint({630, 780}), driver.getViewportPoint({1100, 480}));
        QCOMPARE(driver.getSelectedPaths(), "Page/Button,Page/Tile");
        driver.click(driver.getNodePoint("Page/Tile"), kShift);
        QCOMPARE(driver.getSelectedPaths(), "Page/Button");
        driver.click(driver.getNodePoint("Page/Tile"), kShift);
        driver.drag(driver.getNodePoint("Page/Tile"), driver.getNodePoint("Page/Tile") + QPoint{20, -8});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Tile")), QRectF(670, 508, 80, 80));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(880, 648, 200, 100));
        QCOMPARE(driver.getUndoIndex(), 1);
        // The selection's bounding box is 410 pixels wide, so this drag scales it by 1.1.
        dragHandle(driver, "resize 1 0", {41, 0});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Tile")), QRectF(670, 508, 88, 80));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(901, 648, 220, 100));
    }

    void dragIsOneUndoStepAndEscapeCancels() {
        SampleEditorDriver driver;
        const auto getDragPoint = [&] { return driver.getNodePoint("Page/Button", {0.2F, 0.5F}); };
        driver.drag(getDragPoint(), getDragPoint() + QPoint{40, 12});
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(40, 138));
        driver.beginDrag(getDragPoint(), getDragPoint() + QPoint{80, 12}, kShift);
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(120, 138));
        QTest::keyRelease(driver.window().windowHandle(), Qt::Key_Shift);
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(120, 126));
        driver.pressKey(Qt::Key_Escape);
        driver.releaseMouse(getDragPoint());
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(40, 138));
        QCOMPARE(driver.tab().undoStack().count(), 1);
        driver.pressKey(Qt::Key_Right);
        driver.pressKey(Qt::Key_Down, kShift);
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(41, 128));
    }

    void handleDragResizesNode_data() {
        QTest::addColumn<QString>("handle");
        QTest::addColumn<int>("modifiers");
        QTest::addColumn<QRectF>("expected");
        QTest::newRow("edge") << "resize 1 0" << 0 << QRectF{860, 640, 240, 100};
        QTest::newRow("corner") << "resize -1 1" << 0 << QRectF{900, 640, 160, 112};
        QTest::newRow("fixed aspect ratio") << "resize 1 1" << int{kShift} << QRectF{860, 640, 240, 120};
        QTest::newRow("about the pivot") << "resize 1 0" << int{kAlt} << QRectF{820, 640, 280, 100};
    }

    void handleDragResizesNode() {
        QFETCH(QString, handle);
        QFETCH(int, modifiers);
        QFETCH(QRectF, expected);
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button"));
        dragHandle(driver, handle, {40, -12}, Qt::KeyboardModifiers{modifiers});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), expected);
    }

    void rotatedAndScaledNodeResizesAlongLocalAxes() {
        SampleEditorDriver driver{
            replaceAll(kSampleDocument, "[200, 100]",
                       R"([100, 50], "localRotation": [0, 0, 0.70710678, 0.70710678], "localScale": [2, 2, 1])")};
        driver.click(driver.getRowPoint("Page/Button"));
        // After the 90° rotation, the node's right edge faces up.
        dragHandle(driver, "resize 1 0", {0, -40});
        QCOMPARE(driver.getRectTransform("Page/Button").sizeDelta, Vec2(120, 50));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(910, 590, 100, 240));
        driver.runCommand("blueprint");
        dragHandle(driver, "resize 1 0", {12, 0});
        QCOMPARE(driver.getRectTransform("Page/Button").sizeDelta, Vec2(132, 50));
    }

    void worldSpaceCanvasIsEditedInFrontView() {
        SampleEditorDriver driver{replaceAll(
            kSampleDocument, R"({"sizeDelta": [700, 600]})",
            R"({"sizeDelta": [700, 540], "localRotation": [0, 0.6, 0, 0.8], "localScale": [0.01, 0.01, 0.01]},
                                   "components": [{"component": "Canvas", "renderMode": "WorldSpace"}])")};
        // The canvas is scaled by 2 to fit the screen, so at 50% zoom one widget pixel is one canvas unit.
        driver.viewport().zoomTo(0.5F);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(760, 740, 400, 200));
        const QPoint dragPoint = driver.getNodePoint("Page/Button", {0.2F, 0.5F});
        driver.drag(dragPoint, dragPoint + QPoint{40, 12});
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(40, 138));
    }

    void scaledCanvasIsPickableNearEdge() {
        SampleEditorDriver driver{replaceAll(
            kSampleDocument, R"({"sizeDelta": [700, 600]})",
            R"({}, "components": [{"component": "Canvas"}, {"component": "CanvasScaler", "scaleFactor": 3}])")};
        driver.viewport().fitScreens();
        driver.click(driver.getNodePoint("Page/Tile"));
        QCOMPARE(driver.getSelectedPaths(), "Page/Tile");
    }

    void thinNodeMovesWhenDragged() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, "[200, 100]", "[400, 6]")};
        driver.click(driver.getRowPoint("Page/Button"));
        const QPoint from = driver.getNodePoint("Page/Button", {0.15F, 0.5F}) + QPoint{0, 2};
        driver.drag(from, from + QPoint{0, 40});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(760, 647, 400, 6));
    }

    void edgesSnapAndShowGuidesUnlessCtrlIsPressed() {
        SampleEditorDriver driver;
        const QPoint from = driver.getNodePoint("Page/Tile", {0.2F, 0.2F});
        // Tile is anchored to Page's left edge, so this alignment is resolution-independent (blue guide).
        driver.beginDrag(from, from + QPoint{-36, 20});
        QCOMPARE(driver.getScreenBounds("Page/Tile").low.x, 610.0F);
        QVERIFY(hasVerticalLine(driver, {610, 700}, editor::colors::kAccent));
        driver.pressKey(Qt::Key_Escape);
        driver.releaseMouse(from);
        // Button is anchored to the center, so this alignment is valid only at the current size (orange guide).
        driver.beginDrag(from, from + QPoint{213, 20});
        QCOMPARE(driver.getScreenBounds("Page/Tile").low.x, 860.0F);
        QVERIFY(hasVerticalLine(driver, {860, 600}, editor::colors::kOrange));
        QTest::keyPress(driver.window().windowHandle(), Qt::Key_Control);
        QCOMPARE(driver.getScreenBounds("Page/Tile").low.x, 863.0F);
        QVERIFY(!hasVerticalLine(driver, {860, 600}, editor::colors::kOrange));
        QTest::keyRelease(driver.window().windowHandle(), Qt::Key_Control);
        driver.releaseMouse(from);
    }

    void resizeSnapsToRulerGuidesAndGrid() {
        SampleEditorDriver driver;
        driver.drag(driver.getHandlePoint("left ruler"), driver.getViewportPoint({800, 600}));
        driver.click(driver.getNodePoint("Page/Tile"));
        dragHandle(driver, "resize 1 0", {66, 0});
        QCOMPARE(driver.getScreenBounds("Page/Tile").high.x, 800.0F);
        driver.drag(driver.getHandlePoint("guide 0"), driver.getHandlePoint("left ruler"));
        QVERIFY(driver.tab().guides.empty());
        driver.runCommand("show grid");
        dragHandle(driver, "resize 1 0", {29, 0});
        QCOMPARE(driver.getScreenBounds("Page/Tile").high.x, 52 * 16.0F);
    }

    void anchorHandleDragMovesAnchors_data() {
        QTest::addColumn<QString>("handle");
        QTest::addColumn<int>("modifiers");
        QTest::addColumn<QPointF>("anchors");
        QTest::addColumn<QRectF>("box");
        const QRectF originalRect{860, 640, 200, 100};
        QTest::newRow("single anchor") << "anchor 1 1" << 0 << QPointF{0.5, 0.7} << originalRect;
        QTest::newRow("with its corner") << "anchor 1 1" << int{kShift} << QPointF{0.5, 0.7}
                                         << QRectF{860, 640, 340, 100};
        QTest::newRow("joined by Ctrl") << "anchor 1 1" << int{kCtrl} << QPointF{0.7, 0.7} << originalRect;
        QTest::newRow("center handle") << "anchors" << 0 << QPointF{0.7, 0.7} << originalRect;
    }

    void anchorHandleDragMovesAnchors() {
        QFETCH(QString, handle);
        QFETCH(int, modifiers);
        QFETCH(QPointF, anchors);
        QFETCH(QRectF, box);
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button"));
        // The x offset is 0.2 of Page's width. Snapping cancels the 3-pixel y offset.
        dragHandle(driver, handle, {140, -3}, Qt::KeyboardModifiers{modifiers});
        QCOMPARE(driver.getRectTransform("Page/Button").anchorMin, Vec2(anchors.x(), 0.5));
        QCOMPARE(driver.getRectTransform("Page/Button").anchorMax, Vec2(anchors.y(), 0.5));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), box);
        QCOMPARE(driver.getUndoIndex(), 1);
    }

    void pivotDragSnapsAndPreservesRect() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button"));
        dragHandle(driver, "pivot", {-97, -25});
        QCOMPARE(driver.getRectTransform("Page/Button").pivot, Vec2(0, 0.75F));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 200, 100));
    }

    void moveRotateAndScaleToolsUpdateTransform() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button"));
        driver.pressKey(Qt::Key_E);
        // 92°, which Shift makes 90.
        driver.drag(driver.getHandlePoint("rotate"), driver.getNodePoint("Page/Button") + QPoint{-2, -56}, kShift);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(910, 590, 100, 200));
        driver.pressKey(Qt::Key_W);
        dragHandle(driver, "move x", {30, -20});
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(0, 170));
        driver.pressKey(Qt::Key_X);
        dragHandle(driver, "move x", {30, -20});
        QCOMPARE(driver.getRectTransform("Page/Button").anchoredPosition, Vec2(30, 170));
        driver.pressKey(Qt::Key_R);
        dragHandle(driver, "scale x", {0, -36});
        QCOMPARE(driver.getRectTransform("Page/Button").localScale, Vec3(1.5F, 1, 1));
        driver.pressKey(Qt::Key_Y);
        dragHandle(driver, "scale", {72, 0});
        QCOMPARE(driver.getRectTransform("Page/Button").localScale, Vec3(3, 2, 1));
        QCOMPARE(driver.getUndoIndex(), 5);
    }

    void cornerDragInCenterModeRotatesAboutCenter() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, "[80, 0],", R"([40, -40], "pivot": [0, 0],)")};
        driver.click(driver.getNodePoint("Page/Tile"));
        driver.pressKey(Qt::Key_Z);
        driver.drag(driver.getHandlePoint("rotate 2"), driver.getHandlePoint("rotate 1"));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Tile")), QRectF(650, 500, 80, 80));
        QCOMPARE(driver.getRectTransform("Page/Tile").anchoredPosition, Vec2(120, -40));
    }

    void layoutGroupHandlesEditPaddingSpacingAndOrder() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Row"));
        dragHandle(driver, "padding 0", {20, 0}, kAlt);
        dragHandle(driver, "spacing 0", {40, 0});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Row/Left")), QRectF(780, 350, 160, 80));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Row/Right")), QRectF(980, 350, 160, 80));

        driver.pressKey(Qt::Key_D, kShift);
        driver.drag(driver.getNodePoint("Page/Row/Left"), driver.getNodePoint("Page/Row/Right", {0.9F, 0.5F}));
        QCOMPARE(driver.getChildNames("Page/Row"), "Right,Left");
        driver.pressKey(Qt::Key_Up);
        QCOMPARE(driver.getToastText(), "The position of Left is driven by Horizontal Layout Group on Row");
        QCOMPARE(driver.getUndoIndex(), 3);
    }

    void resizeLayoutChildSetsPreferredSize() {
        SampleEditorDriver driver{replaceAll(
            replaceAll(kSampleDocument, R"("HorizontalLayoutGroup")",
                       R"("HorizontalLayoutGroup", "childForceExpandWidth": false)"),
            R"({"component": "Image", "raycastTarget": false})",
            R"({"component": "Image"}, {"component": "LayoutElement", "preferredWidth": 100})")};
        driver.click(driver.getNodePoint("Page/Row/Left"));
        dragHandle(driver, "resize 1 0", {32, 0});
        QCOMPARE(driver.getPropertyValue<float>("Page/Row/Left", "LayoutElement.preferredWidth"), 132.0F);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Row/Left")), QRectF(760, 350, 132, 80));
    }

    void resizeGridChildSetsCellSize() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, "HorizontalLayoutGroup", "GridLayoutGroup")};
        driver.click(driver.getNodePoint("Page/Row/Left"));
        dragHandle(driver, "resize 1 -1", {40, -20});
        QCOMPARE(toRect(driver.getScreenBounds("Page/Row/Right")), QRectF(900, 350, 140, 80));
    }

    void altShowsDistances() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Tile"));
        const auto getDistanceLengths = [&] {
            QList<float> distanceLengths;
            std::ranges::transform(editor::computeDistances(driver.viewport().createToolContext()),
                                   std::back_inserter(distanceLengths), &editor::Distance::length);
            return distanceLengths;
        };
        QCOMPARE(getDistanceLengths(), (QList<float>{40, 580, 260, 260}));
        driver.hover(driver.getNodePoint("Page/Button"));
        QCOMPARE(getDistanceLengths(), (QList<float>{130, 60}));
        QVERIFY(!hasVerticalLine(driver, {690, 590}, editor::colors::kDistance));
        QTest::keyPress(driver.window().windowHandle(), Qt::Key_Alt);
        QVERIFY(hasVerticalLine(driver, {690, 590}, editor::colors::kDistance));
        QTest::keyRelease(driver.window().windowHandle(), Qt::Key_Alt);
    }

    void nodesAlignAndDistribute() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Tile"));
        driver.pressKey(Qt::Key_W, kAlt);
        QCOMPARE(driver.getScreenBounds("Page/Tile").high.y, 840.0F);
        driver.pressKey(Qt::Key_A, kCtrl);
        driver.pressKey(Qt::Key_D, kAlt);
        QCOMPARE(driver.getScreenBounds("Page/Tile").high.x, 1160.0F);
        QCOMPARE(driver.getScreenBounds("Page/Button").high.x, 1160.0F);
        // The range 350..840 minus the nodes' total height of 260 leaves two gaps of 115.
        driver.pressKey(Qt::Key_V, kAlt | kShift);
        QCOMPARE(driver.getScreenBounds("Page/Button").low.y, 545.0F);
    }

    void doubleClickEditsTextInline() {
        SampleEditorDriver driver;
        driver.doubleClick(driver.getNodePoint("Page/Button/Label"));
        driver.typeText("Start game");
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getPropertyValue<std::string>("Page/Button/Label", "Text.text"), "Start game");
        QCOMPARE(driver.viewport().options().tool->getDescription().name, "rectTool");
        driver.pressKey(Qt::Key_Return);
        driver.typeText("Oops");
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getPropertyValue<std::string>("Page/Button/Label", "Text.text"), "Start game");
        QCOMPARE(driver.tab().undoStack().count(), 1);
    }

    void panZoomAndFrameDoNotModifyDocument() {
        SampleEditorDriver driver;
        const QPoint originalPoint = driver.getNodePoint("Page/Button");
        driver.drag(originalPoint, originalPoint + QPoint{32, 16}, {}, Qt::MiddleButton);
        QTest::keyPress(driver.window().windowHandle(), Qt::Key_Space);
        driver.drag(originalPoint, originalPoint + QPoint{8, 4});
        QTest::keyRelease(driver.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(driver.getNodePoint("Page/Button"), originalPoint + QPoint(40, 20));
        driver.pressKey(Qt::Key_Equal, kCtrl);
        QCOMPARE(driver.viewport().camera().zoom(), 1.25F);
        driver.click(driver.getNodePoint("Page/Tile"));
        driver.pressKey(Qt::Key_F);
        QCOMPARE(driver.viewport().camera().zoom(), 4.0F);
        QVERIFY((driver.getNodePoint("Page/Tile") -
                 driver.mapToWindow(driver.viewport(), driver.viewport().rect().center()))
                    .manhattanLength() < 24);
        QVERIFY(!driver.window().isWindowModified());
    }

    void onePixelLineStaysVisibleWhenZoomedOut() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, "[80, 80]", "[1, 300]")};
        for (const float zoom : {0.3F, 0.33F, 0.36F, 0.4F}) {
            driver.viewport().zoomTo(zoom);
            const auto getMaxGreen = [&] {
                return std::max(
                    {driver.waitForPixelColor({687, 540}).green(), driver.waitForPixelColor({690, 540}).green(),
                     driver.waitForPixelColor({693, 540}).green()});
            };
            QTRY_VERIFY(getMaxGreen() > editor::getTheme().screenBackground.green() + 20 && getMaxGreen() < 200);
        }
    }

    void idleWindowDoesNotRepaint() {
        SampleEditorDriver driver;
        driver.hover(driver.getNodePoint("Page/Button"));
        QTRY_VERIFY(driver.viewport().hoveredNode() != DocumentNodeId::None);
        QSignalSpy paintSpy{&driver.viewport(), &editor::Viewport::painted};
        const auto flushPendingPaints = [] { QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest); };
        // The viewport is idle once it has not painted for longer than the intervals of its redraw timers.
        const auto isIdle = [&] {
            paintSpy.clear();
            paintSpy.wait(400);
            flushPendingPaints();
            return paintSpy.empty();
        };
        QVERIFY(QTest::qWaitFor(isIdle, 30'000));

        const auto getPointerPosition = [&] { return driver.viewport().createToolContext().pointer->position; };
        const QPointF previousPosition = getPointerPosition();
        driver.hover(driver.getNodePoint("Page/Button") + QPoint{3, 0});
        QTRY_VERIFY(getPointerPosition() != previousPosition);
        flushPendingPaints();
        QCOMPARE(paintSpy.size(), 0);
        driver.hover(driver.getNodePoint("Page/Row/Left"));
        flushPendingPaints();
        QCOMPARE(paintSpy.size(), 1);
    }
};

EASEL_REGISTER_EDITOR_TEST(ViewportTest)

#include "viewport_test.moc"
