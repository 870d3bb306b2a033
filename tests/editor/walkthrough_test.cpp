#include <QRegularExpression>

#include "base/file_io.h"
#include "editor/support/editor_driver.h"
#include "support/files.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

/// End-to-end tests that edit files of real Unity projects through the UI and check the saved result.
class WalkthroughTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
    }

    void dragReparentUndoRedoAndSave() {
        const TemporaryDirectory tempDirectory;
        const std::filesystem::path file = tempDirectory.copy(getCorpusPath("UnityScreenNavigator"), "game") /
                                           "Assets/Demo/Core/UI/Prefabs/Home/prefab_home_page.prefab";
        const std::string originalText = readFile(file);
        EditorDriver driver{file};
        QVERIFY(driver.window().windowTitle().contains("prefab_home_page.prefab"));

        const DocumentNodeId missionButton = driver.getNodeId("id:6257634164239492383");
        const Box missionBounds = driver.getScreenBounds(missionButton);
        QCOMPARE(driver.waitForPixelColor(missionBounds.normalizedToPoint({0.05F, 0.5F})), QColor{Qt::white});
        driver.click(driver.getViewportPoint(missionButton));
        QCOMPARE(driver.tab().activeNode(), missionButton);

        // At 50% zoom, 20 widget pixels are 40 screen pixels. Positions are rounded to integer units of the rotated
        // parent.
        driver.viewport().zoomTo(0.5F);
        driver.runCommand("snapping");
        const QPoint dragPoint = driver.getViewportPoint(missionButton, {0.2F, 0.5F});
        driver.drag(dragPoint, dragPoint + QPoint{-20, 150});
        QVERIFY(Box({-41, -301}, {-39, -299}).contains(driver.getScreenBounds(missionButton).low - missionBounds.low));
        QCOMPARE(driver.waitForPixelColor(driver.getScreenBounds(missionButton).normalizedToPoint({0.1F, 0.2F})),
                 QColor{Qt::white});

        const DocumentNodeId backButton = driver.getNodeId("id:8381993188508415054");
        const DocumentNodeId originalParent = driver.tab().document().tree().parent(backButton);
        const DocumentNodeId newParent = driver.tab().document().tree().parent(missionButton);
        const Box backBounds = driver.getScreenBounds(backButton);
        SceneBinding& preview = driver.tab().getPreview();
        const EventLog log{preview.scene()};
        driver.drag(driver.getHierarchyPoint(backButton), driver.getHierarchyPoint(newParent));
        QCOMPARE(driver.tab().document().tree().parent(backButton), newParent);
        QCOMPARE(roundToHundredths(driver.getScreenBounds(backButton).low), roundToHundredths(backBounds.low));
        QCOMPARE(roundToHundredths(driver.getScreenBounds(backButton).high), roundToHundredths(backBounds.high));
        QCOMPARE(log.getEventNodes(EventKind::OnTransformParentChanged), std::vector{preview.toScene(backButton)});
        QCOMPARE(log.getEventNodes(EventKind::CacheCanvas), std::vector{preview.toScene(backButton)});

        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.tab().document().tree().parent(backButton), originalParent);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getScreenBounds(missionButton), missionBounds);
        QVERIFY(!driver.window().isWindowModified());
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(file) == originalText);

        driver.pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(driver.window().isWindowModified());
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!driver.window().isWindowModified());
        // The new parent is rotated, so preserving the rectangle also changes the rotation and z position. The bounds
        // checks above verify those values.
        const QRegularExpression computedFieldPattern{"(m_LocalRotation|m_LocalPosition|m_AnchoredPosition): .*"};
        const QStringList changes =
            QString::fromStdString(diffLines(originalText, readFile(file)))
                .replace(computedFieldPattern, "\\1")
                .split('\n', Qt::SkipEmptyParts);
        const QStringList expectedChanges{
            "-  m_RootOrder: 1",
            "+  m_RootOrder: 0",
            "+  - {fileID: 8381993188508415054}",
            "-  m_RootOrder: 2",
            "+  m_RootOrder: 1",
            "-  - {fileID: 8381993188508415054}",
            "-  m_LocalRotation",
            "-  m_LocalPosition",
            "+  m_LocalRotation",
            "+  m_LocalPosition",
            "-  m_Father: {fileID: 3594555202186652146}",
            "-  m_RootOrder: 0",
            "+  m_Father: {fileID: 5949490368904441566}",
            "+  m_RootOrder: 5",
            "-  m_AnchoredPosition",
            "+  m_AnchoredPosition",
            "-      value: -505",
            "+      value: -546",
            "-      value: -72",
            "+      value: -372"};
        QCOMPARE(changes, expectedChanges);
    }

    void loginScreenEditsAndDroppedImageAreSaved() {
        const TemporaryDirectory tempDirectory;
        const std::filesystem::path file = tempDirectory.copy(getCorpusPath("xsolla-store"), "game") /
                                           "Assets/Xsolla.NewDemo/Resources/Screen/UserAuthScreen.prefab";
        QImage image{64, 64, QImage::Format_RGB32};
        image.fill(Qt::cyan);
        image.save((tempDirectory / "badge.png").c_str());
        EditorDriver driver{file};
        const std::string contentPath = "UserAuthScreen/AuthWidget/Content/";
        driver.doubleClick(driver.getNodePoint(contentPath + "Header/Title"));
        driver.typeText("Welcome back");
        driver.pressKey(Qt::Key_Return);
        driver.dropUrls({QUrl::fromLocalFile((tempDirectory / "badge.png").c_str())},
                        driver.getViewportPoint({900, 900}));
        QVERIFY(std::filesystem::exists(file.parent_path() / "badge.png.meta"));
        driver.runCommand("Slider");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        driver.pressKey(Qt::Key_W, Qt::ControlModifier);

        QVERIFY(driver.window().openFile(file.c_str()).takeResult());
        QCOMPARE(driver.getPropertyValue<std::string>(contentPath + "Header/Title", "TextMeshProUGUI.text"),
                 "Welcome back");
        QCOMPARE(driver.getPropertyValue<float>("UserAuthScreen/Slider", "Slider.value"), 0.6F);
        QCOMPARE(driver.waitForPixelColor({900, 900}), QColor{Qt::cyan});
        // The button is a nested prefab instance.
        driver.click(driver.getNodePoint(contentPath + "SignInWidget/LoginButton", {0.1F, 0.5F}));
        QCOMPARE(driver.tab().activeNode(), driver.getNodeId(contentPath + "SignInWidget/LoginButton"));
        driver.pressKey(Qt::Key_P);
        QCOMPARE(driver.tab().file().path().filename().string(), std::string{"BlueButton.prefab"});
    }

    void spacingEditUpdatesMenuLayout() {
        const TemporaryDirectory tempDirectory;
        const std::filesystem::path file =
            tempDirectory.copy(getCorpusPath("mechahamster"), "game") / "Assets/Hamster/Prefabs/Menus/MainMenu.prefab";
        const std::string originalText = readFile(file);
        EditorDriver driver{file};
        const DocumentNodeId firstButton = driver.getNodeId("id:224884339265297600");
        const DocumentNodeId secondButton = driver.getNodeId("id:224066763092289562");
        const auto measureGap = [&] {
            return std::round(driver.getScreenBounds(firstButton).low.y - driver.getScreenBounds(secondButton).high.y);
        };
        // The 500 x 300 canvas is scaled by 3.6 to fit the screen.
        QCOMPARE(measureGap(), 5 * 3.6F);

        driver.click(driver.getHierarchyPoint(driver.tab().document().tree().parent(firstButton)));
        driver.replaceFieldText("VerticalLayoutGroup.spacing", "15");
        QCOMPARE(measureGap(), 54.0F);
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(diffLines(originalText, readFile(file)), std::string{"-  m_Spacing: 5\n+  m_Spacing: 15\n"});
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(measureGap(), 18.0F);
    }
};

EASEL_REGISTER_EDITOR_TEST(WalkthroughTest)

#include "walkthrough_test.moc"
