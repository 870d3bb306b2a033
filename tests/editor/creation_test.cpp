#include <QApplication>

#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class CreationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void createWidgetAddsCanvasAndIsUndoable() {
        SampleEditorDriver driver{R"({"format": "easel", "version": 1, "nodes": []})"};
        const QColor backgroundColor = driver.waitForPixelColor({960, 540});
        for (const char* name : {"Panel", "Image", "Text", "Button", "Toggle", "Slider", "Scrollbar", "Scroll View",
                                 "Dropdown", "Input Field", "Row", "Column", "Grid"}) {
            driver.runCommand(name);
            QCOMPARE(driver.getSelectedPaths(), QString{"Canvas/"} + name);
            QCOMPARE(driver.getScreenBounds(driver.tab().activeNode()).center(), Vec2(960, 540));
            driver.pressKey(Qt::Key_Z, kCtrl);
            QVERIFY(driver.tab().tree().children(DocumentNodeId::Top).empty());
        }
        QCOMPARE(driver.waitForPixelColor({960, 540}), backgroundColor);
    }

    void newNodeFitsParentAndTextContrastsWithBackground() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.runCommand("Panel");
        QCOMPARE(driver.getRectTransform("Page/Panel").sizeDelta, Vec2(700, 560));
        driver.submitFieldText("Image.color", "white");
        driver.runCommand("Text");
        QVERIFY(driver.getPropertyValue<Vec4>("Page/Panel/Text", "Text.color").g < 0.3F);
    }

    void newSettingsDialogRoundTripsThroughSave() {
        const TemporaryDirectory tempDirectory;
        EditorDriver driver;
        driver.pressKey(Qt::Key_N, kCtrl);
        const auto createWithText = [&](const QString& widget, const QString& text) {
            driver.runCommand(widget);
            driver.runCommand("edit text");
            driver.typeText(text);
            driver.pressKey(Qt::Key_Return);
        };
        driver.pressKey(Qt::Key_C, kAlt);
        driver.clickMenuItem("Panel");
        driver.submitFieldText("Node.name", "Settings");
        driver.runCommand("Column");
        driver.click(driver.getControlPoint("RectTransform.presets"));
        driver.click(driver.mapToWindow(*QApplication::activePopupWidget(), {86 + 48 * 4, 100 + 48 * 4}), kAlt);
        driver.pressKey(Qt::Key_Return);
        driver.drag(driver.getHandlePoint("padding 0"), driver.getHandlePoint("padding 0") + QPoint{16, 0}, kShift);
        driver.submitFieldText("VerticalLayoutGroup.padding.left", "40");
        driver.submitFieldText("VerticalLayoutGroup.padding.right", "20*2");
        createWithText("Text", "Settings");
        createWithText("Toggle", "Music");
        driver.runCommand("Slider");
        driver.runCommand("Dropdown");
        driver.runCommand("Row");
        createWithText("Button", "Cancel");
        createWithText("Button", "Save");
        const std::string columnPath = "Canvas/Settings/Column";
        QCOMPARE(driver.getChildNames(columnPath), "Text,Toggle,Slider,Dropdown,Row");
        // The panel is 760 pixels wide and centered on the screen. Two 300-pixel buttons with a spacing of 20 are
        // centered in it.
        QCOMPARE(driver.getScreenBounds(columnPath + "/Slider").size(), Vec2(680, 44));
        QCOMPARE(driver.getScreenBounds(columnPath + "/Row/Button").low.x, 650.0F);
        QCOMPARE(driver.getScreenBounds(columnPath + "/Row/Button (1)").high.x, 1270.0F);

        const auto captureViewport = [&] {
            driver.pressKey(Qt::Key_D, kShift);
            driver.hover(driver.getControlPoint("createButton"));
            driver.viewport().fitScreens();
            driver.viewport().zoomTo(1);
            return driver.viewport().grabFramebuffer();
        };
        const QImage imageBeforeSave = captureViewport();
        const std::string text = driver.tab().file().serialize();
        EditorDriver::acceptFileDialog(tempDirectory / "settings.easel", [&] { driver.pressKey(Qt::Key_S, kCtrl); });
        driver.pressKey(Qt::Key_W, kCtrl);
        QVERIFY(driver.window().currentTab() == nullptr);
        EditorDriver::acceptFileDialog(tempDirectory / "settings.easel", [&] { driver.pressKey(Qt::Key_O, kCtrl); });
        QVERIFY(driver.tab().file().serialize() == text);
        QCOMPARE(driver.getPropertyValue<std::string>(columnPath + "/Row/Button (1)/Label", "Text.text"), "Save");
        QVERIFY(captureViewport() == imageBeforeSave);
    }
};

EASEL_REGISTER_EDITOR_TEST(CreationTest)

#include "creation_test.moc"
