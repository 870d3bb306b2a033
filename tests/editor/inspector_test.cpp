#include <QApplication>

#include "assets/asset_library.h"
#include "base/file_io.h"
#include "editor/support/sample_editor_driver.h"
#include "inspector/formula.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formulaEvaluatesToExpectedValue_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("expected");
        const double invalid = qQNaN();
        for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, double>>{
                 {"2+3*4", 14},     {"(2+3)*4", 20},   {"10-4-3", 3},
                 {"-2^2", -4},      {"2^3^2", 512},    {"7%4", 3},
                 {"1,5*2", 3},      {"1e2/8", 12.5},   {"sqrt(16)+floor(2.7)", 6},
                 {"cos(pi)", -1},   {"+=5", 15},       {"-=2+1", 7},
                 {"*=1+1", 20},     {"L(0,100)", 25},  {"R(3,3)", 3},
                 {"", invalid},     {"1+", invalid},   {"(1", invalid},
                 {"1/0", invalid},  {"1 2", invalid},  {"1^", invalid},
                 {"wide", invalid}, {"L(1)", invalid}, {"1e999", invalid}}) {
            QTest::newRow(text) << text << expected;
        }
    }

    void formulaEvaluatesToExpectedValue() {
        QFETCH(QString, text);
        QFETCH(double, expected);
        QCOMPARE(editor::evaluateFormula(text, {.currentValue = 10, .index = 1, .count = 5}).value_or(qQNaN()),
                 expected);
    }

    void numberFieldEvaluatesScrubsAndRejectsInvalidInput() {
        SampleEditorDriver driver;
        const auto getSpacing = [&] {
            return driver.getPropertyValue<float>("Page/Row", "HorizontalLayoutGroup.spacing");
        };
        driver.click(driver.getRowPoint("Page/Row"));
        driver.submitFieldText("HorizontalLayoutGroup.spacing", "100-20*4");
        QCOMPARE(getSpacing(), 20.0F);
        driver.submitFieldText("HorizontalLayoutGroup.spacing", "7 apples");
        QCOMPARE(driver.getLineEdit("HorizontalLayoutGroup.spacing").text(), "20");
        QVERIFY(driver.getToastText().contains("7 apples"));
        const QPoint labelPoint = driver.getControlPoint("HorizontalLayoutGroup.spacing.label");
        driver.drag(labelPoint, labelPoint + QPoint{24, 0});
        QCOMPARE(getSpacing(), 32.0F);
        driver.beginDrag(labelPoint, labelPoint + QPoint{24, 0}, kShift);
        QCOMPARE(getSpacing(), 152.0F);
        driver.pressKey(Qt::Key_Escape);
        driver.releaseMouse(labelPoint);
        QCOMPARE(getSpacing(), 32.0F);
        QCOMPARE(driver.getUndoIndex(), 2);
    }

    void multiSelectionShowsMixedValuesAndAcceptsRamp() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.click(driver.getRowPoint("Page/Tile"), kCtrl);
        QCOMPARE(driver.getLineEdit("RectTransform.width").text(), "");
        QCOMPARE(driver.getLineEdit("RectTransform.pivot.x").text(), "0.5");
        QCOMPARE(driver.getLineEdit("Image.color").text(), "");
        QVERIFY(!driver.window().findChild<QWidget*>("Button.interactable")->isVisible());
        driver.submitFieldText("RectTransform.width", "+=10");
        driver.submitFieldText("RectTransform.height", "L(20,60)");
        QCOMPARE(driver.getRectTransform("Page/Button").sizeDelta, Vec2(210, 20));
        QCOMPARE(driver.getRectTransform("Page/Tile").sizeDelta, Vec2(90, 60));
        QCOMPARE(driver.getUndoIndex(), 2);
    }

    void cachedFieldsRebindToNewSelection() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.replaceFieldText("RectTransform.width", "2*45");
        driver.click(driver.getRowPoint("Page/Button"));
        QCOMPARE(driver.getLineEdit("RectTransform.width").text(), "200");
        driver.submitFieldText("RectTransform.width", "150");
        driver.submitFieldText("Image.color", "#123456");
        QCOMPARE(driver.getRectTransform("Page/Tile").sizeDelta, Vec2(90, 80));
        QCOMPARE(driver.getRectTransform("Page/Button").sizeDelta, Vec2(150, 100));
        QCOMPARE(driver.getPropertyValue<Vec4>("Page/Tile", "Image.color"), Vec4(0, 1, 0, 1));
        QCOMPARE(driver.getUndoIndex(), 3);
    }

    void tabOrderMatchesSectionOrder() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.click(driver.getRowPoint("Page/Row"));
        driver.click(driver.getControlPoint("Node.name"));
        QStringList componentNames;
        while (QApplication::focusWidget()->objectName() != "addComponent" && componentNames.size() < 100) {
            componentNames += QApplication::focusWidget()->objectName().section('.', 0, 0);
            driver.pressKey(Qt::Key_Tab);
        }
        componentNames.removeAll("");
        componentNames.erase(std::ranges::unique(componentNames).begin(), componentNames.end());
        QCOMPARE(componentNames.join(","), "Node,RectTransform,HorizontalLayoutGroup");
    }

    void anchorPresetSetsAnchorsAndUpdatesLabels() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.click(driver.getControlPoint("RectTransform.presets"));
        const QPointer<QWidget> grid = QApplication::activePopupWidget();
        const auto getCellPoint = [&](int column, int row) {
            return driver.mapToWindow(*grid, {86 + 48 * column, 100 + 48 * row});
        };
        driver.click(getCellPoint(4, 0));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 200, 100));
        QCOMPARE(driver.getLineEdit("RectTransform.x").accessibleName(), "Left");
        QCOMPARE(driver.getLineEdit("RectTransform.x").text(), "250");
        QCOMPARE(driver.getLineEdit("RectTransform.y").accessibleName(), "Pos Y");
        driver.click(getCellPoint(3, 1), kShift);
        QCOMPARE(driver.getRectTransform("Page/Button").pivot, Vec2(1, 1));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 200, 100));
        driver.click(getCellPoint(1, 3), kAlt);
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(610, 240, 200, 100));
        driver.click(getCellPoint(4, 4), kAlt);
        driver.pressKey(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        driver.submitFieldText("RectTransform.width", "30");
        driver.submitFieldText("RectTransform.y", "10");
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(610, 240, 670, 590));
    }

    void anchorAndPivotEditsPreserveRectUnlessRawMode() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.submitFieldText("RectTransform.pivot.x", "0");
        driver.submitFieldText("RectTransform.anchorMin.x", "0.25");
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 640, 200, 100));
        driver.click(driver.getControlPoint("RectTransform.raw"));
        driver.submitFieldText("RectTransform.pivot.y", "0");
        driver.click(driver.getControlPoint("RectTransform.raw"));
        QCOMPARE(toRect(driver.getScreenBounds("Page/Button")), QRectF(860, 690, 200, 100));
    }

    void drivenFieldIsDisabledAndLinksToDriver() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Row/Right"));
        QVERIFY(!driver.getLineEdit("RectTransform.width").isEnabled());
        QCOMPARE(driver.getLineEdit("RectTransform.width").text(), "200");
        QCOMPARE(driver.getLineEdit("RectTransform.x").text(), "300");
        QVERIFY(driver.getLineEdit("RectTransform.pivot.x").isEnabled());
        driver.click(driver.getControlPoint("RectTransform.drivers") + QPoint{90, 0});
        QCOMPARE(driver.getSelectedPaths(), "Page/Row");
        driver.submitFieldText("HorizontalLayoutGroup.spacing", "12");
        driver.submitFieldText("HorizontalLayoutGroup.padding.top", "5");
        QCOMPARE(driver.window().findChild<QLabel*>("sizes.1")->text(), "12 × 5");
        QCOMPARE(driver.window().findChild<QLabel*>("sizes.2")->text(), "2 × 1");
    }

    void colorEditorAcceptsHexAlphaAndPickerInput() {
        SampleEditorDriver driver;
        const auto getColor = [&] { return driver.getPropertyValue<Vec4>("Page/Tile", "Image.color"); };
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.submitFieldText("Image.color", "00f");
        QCOMPARE(driver.waitForPixelColor({665, 515}), QColor{Qt::blue});
        driver.submitFieldText("Image.color.a", "25");
        driver.submitFieldText("Image.color", "red");
        QCOMPARE(getColor(), Vec4(1, 0, 0, 0.25F));
        driver.submitFieldText("Image.color", "#ffff0033");
        QCOMPARE(getColor(), Vec4(1, 1, 0, 0.2F));

        driver.click(driver.getControlPoint("Image.color.picker"));
        const QPoint gradientPoint = driver.mapToWindow(*QApplication::activePopupWidget(), {60, 60});
        driver.drag(gradientPoint, gradientPoint + QPoint{0, 130});
        QCOMPARE(getColor(), Vec4(0, 0, 0, 0.2F));
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(getColor(), Vec4(1, 1, 0, 0.2F));
        QCOMPARE(driver.getUndoIndex(), 4);
    }

    void pickersSetAlignmentsSpritesAndReferences() {
        SampleEditorDriver driver;
        driver.click(driver.getNodePoint("Page/Button/Label"), kCtrl);
        driver.click(driver.getControlPoint("Text.alignment") + QPoint{60, 0});
        driver.pressKey(Qt::Key_Down);
        QCOMPARE(driver.getPropertyValue<int>("Page/Button/Label", "Text.alignment"), 8);

        driver.click(driver.getRowPoint("Page/Button"));
        QTRY_VERIFY(!AssetLibrary::getInstance(driver.tab()).isScanning());
        driver.click(driver.getControlPoint("Image.sprite"));
        driver.typeText("uisprite");
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getPropertyValue<AssetPtr>("Page/Button", "Image.sprite")->name, "builtin:UISprite");
        QCOMPARE(driver.getPropertyValue<int>("Page/Button", "Image.type"), 1);

        driver.click(driver.getControlPoint("Button.targetGraphic"));
        driver.typeText("tile");
        driver.pressKey(Qt::Key_Return);
        driver.click(driver.getControlPoint("Button.targetGraphic.select"));
        QCOMPARE(driver.getSelectedPaths(), "Page/Tile");
    }

    void typingPreservesSpecialLineBreaks() {
        SampleEditorDriver driver{replaceAll(kSampleDocument, R"("Go")", R"("a\r\nb\rc\u2028d\u00a0e")")};
        driver.click(driver.getNodePoint("Page/Button/Label"), kCtrl);
        driver.click(driver.getControlPoint("Text.text"));
        driver.pressKey(Qt::Key_End, kCtrl);
        driver.typeText("!");
        QCOMPARE(driver.getPropertyValue<std::string>("Page/Button/Label", "Text.text"), "a\r\nb\rc\u2028d\u00a0e!");
    }

    void componentsAreAddedCopiedMovedResetAndRemoved() {
        SampleEditorDriver driver;
        const auto runComponentCommand = [&](const QString& component, const QString& item) {
            driver.click(driver.getControlPoint(component + ".menu"));
            driver.clickMenuItem(item);
        };
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.click(driver.getControlPoint("addComponent"));
        driver.typeText("shad");
        driver.pressKey(Qt::Key_Return);
        driver.submitFieldText("Shadow.effectDistance.x", "9");
        runComponentCommand("Shadow", "Copy");
        runComponentCommand("Shadow", "Move Up");
        QCOMPARE(driver.tab().document().node(driver.getNodeId("Page/Tile")).components.front().getName(), "Shadow");
        runComponentCommand("Shadow", "Reset");
        QCOMPARE(driver.getLineEdit("Shadow.effectDistance.x").text(), "1");
        runComponentCommand("Shadow", "Paste Values");
        QCOMPARE(driver.getLineEdit("Shadow.effectDistance.x").text(), "9");
        runComponentCommand("Shadow", "Remove");
        QCOMPARE(driver.tab().document().node(driver.getNodeId("Page/Tile")).components.size(), 1U);
        driver.click(driver.getRowPoint("Page/Button"));
        runComponentCommand("Image", "Paste as New Component");
        QCOMPARE(driver.getPropertyValue<Vec2>("Page/Button", "Shadow.effectDistance"), Vec2(9, -1));
    }

    void saveIncludesPendingInputAndScriptFields() {
        SampleEditorDriver driver;
        driver.click(driver.getRowPoint("Page/Button"));
        driver.click(driver.getControlPoint("Wobble.menu") - QPoint{100, 0});
        driver.submitFieldText("Wobble.speed", "8");
        driver.replaceFieldText("Node.name", "Fire");
        driver.click(driver.getRowPoint("Page/Row"));
        driver.replaceFieldText("Node.name", "Shelf");
        driver.pressKey(Qt::Key_S, kCtrl);
        for (const char* expected : {R"("name": "Fire")", R"("name": "Shelf")", R"("speed": 8)"}) {
            EASEL_VERIFY_CONTAINS(readFile(driver.directory() / "screen.easel"), expected);
        }
    }

    void prefabSupportsOverrideRevertApplyOpenAndUnpack() {
        SampleEditorDriver driver;
        const auto isBold = [&] { return driver.window().findChild<QLabel*>("Image.color.label")->font().bold(); };
        driver.click(driver.getRowPoint("Page/Tile"));
        EditorDriver::acceptFileDialog(driver.directory() / "tile.easel", [&] { driver.runCommand("make prefab"); });
        QCOMPARE(driver.getSelectedPaths(), "Page/Tile");
        QVERIFY(!isBold());
        driver.submitFieldText("Image.color", "#0000ff");
        QVERIFY(isBold());
        driver.click(driver.getControlPoint("Image.color.label"), {}, Qt::RightButton);
        driver.clickMenuItem("Revert Color");
        QCOMPARE(driver.getLineEdit("Image.color").text(), "#00FF00");

        driver.submitFieldText("Image.color", "#0000ff");
        EditorDriver::handleConfirmationDialog(true, [&] {
            driver.click(driver.getControlPoint("instance.applyInstance"));
        });
        QTRY_VERIFY(!isBold());
        driver.click(driver.getRowPoint("Page/Tile"));
        driver.pressKey(Qt::Key_P);
        QVERIFY(driver.window().windowTitle().startsWith("tile.easel"));
        QCOMPARE(driver.getPropertyValue<Vec4>("tile", "Image.color"), Vec4(0, 0, 1, 1));
        driver.pressKey(Qt::Key_W, kCtrl);
        driver.runCommand("unpack");
        QVERIFY(driver.tab().document().node(driver.getNodeId("Page/Tile")).prefabName.empty());
    }
};

EASEL_REGISTER_EDITOR_TEST(InspectorTest)

#include "inspector_test.moc"
