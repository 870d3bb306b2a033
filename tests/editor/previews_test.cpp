#include "editor/support/sample_editor_driver.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/input_field.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/text/text.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class PreviewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playModeControlsWorkWithoutModifyingDocument() {
        EditorDriver driver;
        driver.click(driver.getControlPoint("welcome.new"));
        for (const char* name : {"Column", "Dropdown", "Toggle", "Slider", "Input Field"}) {
            driver.runCommand(name);
        }
        const std::string originalText = driver.tab().file().serialize();
        driver.pressKey(Qt::Key_P, kCtrl);
        SceneBinding& playPreview = driver.tab().previewManager().getActivePreview();
        const auto getSceneNode = [&](const char* name) {
            return playPreview.toScene(driver.getNodeId(std::string{"Canvas/Column/"} + name));
        };
        driver.click(driver.getNodePoint("Canvas/Column/Toggle/Box"));
        QVERIFY(!playPreview.scene().find<Toggle>(getSceneNode("Toggle"))->isOn);
        driver.drag(driver.getNodePoint("Canvas/Column/Slider/Handle Area/Handle"),
                    driver.getNodePoint("Canvas/Column/Slider", {1.1F, 0.5F}));
        QCOMPARE(playPreview.scene().find<Slider>(getSceneNode("Slider"))->value, 1.0F);
        driver.click(driver.getNodePoint("Canvas/Column/Input Field"));
        driver.typeText("qwerty h");
        driver.pressKey(Qt::Key_Backspace);
        QCOMPARE(playPreview.scene().find<InputField>(getSceneNode("Input Field"))->text, "qwerty ");
        driver.click(driver.getNodePoint("Canvas/Column/Dropdown"));
        const auto& dropdown = *playPreview.scene().find<Dropdown>(getSceneNode("Dropdown"));
        playPreview.scene().update();
        driver.click(driver.getViewportPoint(playPreview.scene().localToScreen(dropdown.items()[2]).mapPoint(Vec2{0})));
        QCOMPARE(dropdown.value, 2);
        driver.pressKey(Qt::Key_P, kCtrl);
        QVERIFY(!driver.tab().previewManager().isPlaying());
        QVERIFY(driver.tab().file().serialize() == originalText);
    }

    void previewScreensRotateApplySafeAreaAndReflectEdits() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, R"({"sizeDelta": [700, 600]})",
                                             R"({"sizeDelta": [0, 0]}, "components": [{"component": "SafeArea"}])")};
        driver.runCommand("custom size");
        driver.typeText("800x600");
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(toRect(driver.getScreenBounds("Page")), QRectF(0, 0, 800, 600));
        driver.runCommand("screen: phone with notch");
        driver.runCommand("rotate screen");
        QCOMPARE(toRect(driver.getScreenBounds("Page")), QRectF(141, 63, 2532 - 2 * 141, 1170 - 63));
        QVERIFY(!driver.window().isWindowModified());

        driver.runCommand("side by side");
        editor::PreviewManager& previewManager = driver.tab().previewManager();
        driver.click(driver.getRowPoint("Page/Button"));
        driver.submitFieldText("Image.color", "#ff00ff");
        driver.submitFieldText("RectTransform.width", "600");
        const auto getTabletPoint = [&] { return previewManager.computeScreenBounds(3).center() + Vec2{-200, 150}; };
        QCOMPARE(driver.waitForPixelColor(getTabletPoint()), QColor{Qt::magenta});
        const QPoint originalPoint = driver.getViewportPoint(getTabletPoint());
        driver.click(originalPoint);
        QCOMPARE(previewManager.device().size, QSize(2048, 1536));
        QCOMPARE(driver.getViewportPoint(getTabletPoint()), originalPoint);
        QCOMPARE(driver.getSelectedPaths(), "Page/Button");
    }

    void localizationPreviewDoesNotModifyDocument() {
        SampleEditorDriver driver;
        const auto getDisplayedText = [&] {
            return driver.tab()
                .getPreview()
                .scene()
                .find<Text>(driver.tab().getPreview().toScene(driver.getNodeId("id:3")))
                ->text;
        };
        driver.runCommand("pseudo-localized");
        QVERIFY(getDisplayedText().starts_with('['));
        QVERIFY(getDisplayedText().size() > 4);
        driver.dropUrls({toFileUrl(driver.directory().write(
                            "strings.csv", "\xEF\xBB\xBFKey;English;German\r\ngo;Go;\"Los; jetzt\"\r\n"))},
                        driver.getNodePoint("Page"));
        QCOMPARE(getDisplayedText(), "Los; jetzt");
        QVERIFY(!driver.window().isWindowModified());
        driver.runCommand("source text");
        QCOMPARE(getDisplayedText(), "Go");
    }
};

EASEL_REGISTER_EDITOR_TEST(PreviewsTest)

#include "previews_test.moc"
