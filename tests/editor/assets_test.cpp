#include <QDialog>
#include <QListView>
#include <QMimeData>
#include <QSpinBox>

#include "assets/asset_library.h"
#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class AssetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void assetsSupportThumbnailsDropAndBorderEditing() {
        SampleEditorDriver driver;
        QImage image{40, 20, QImage::Format_RGB32};
        image.fill(Qt::cyan);
        image.save((driver.directory() / "frame.png").c_str());
        driver.directory().write(
            "card.easel",
            R"({"format": "easel", "version": 1, "nodes": [{"id": 1, "name": "Card", "components": [{"component": "Image", "color": [1, 1, 0, 1]}]}]})");
        editor::AssetLibrary::getInstance(driver.tab()).rescan();
        const QAbstractItemModel& assetModel = *driver.window().findChild<QListView*>("assets")->model();
        const auto getThumbnailColor = [&](int row) {
            return assetModel.index(row, 0)
                .data(Qt::DecorationRole)
                .value<QIcon>()
                .pixmap(64)
                .toImage()
                .pixelColor(32, 32);
        };
        QTRY_COMPARE(assetModel.index(1, 0).data().toString(), "card");
        QTRY_COMPARE(getThumbnailColor(0), QColor{Qt::cyan});
        QTRY_COMPARE(getThumbnailColor(1), QColor{Qt::yellow});

        const auto getDragUrls = [&](int row) {
            return std::unique_ptr<QMimeData>{assetModel.mimeData({assetModel.index(row, 0)})}->urls();
        };
        driver.dropUrls(getDragUrls(1), driver.getRowPoint("Page/Row"));
        QCOMPARE(driver.tab().document().node(driver.getNodeId("Page/Row/Card")).prefabName, "card.easel");
        driver.dropUrls(getDragUrls(0), driver.getViewportPoint({1200, 600}));
        QCOMPARE(toRect(driver.getScreenBounds("Canvas/frame")), QRectF(1180, 590, 40, 20));
        QCOMPARE(driver.getUndoIndex(), 2);

        driver.click(driver.getControlPoint("Image.sprite.border"));
        const auto* dialog = driver.window().findChild<QDialog*>("borderEditor");
        auto* sliceView = dialog->findChild<QWidget*>("slices");
        // The sprite spans x = 32 to 288 in `sliceView`.
        QTest::mousePress(sliceView, Qt::LeftButton, {}, {32, 160});
        QTest::mouseMove(sliceView, {96, 160});
        QTest::mouseRelease(sliceView, Qt::LeftButton, {}, {96, 160});
        dialog->findChild<QSpinBox*>("border.3")->setValue(4);
        QTest::keyClick(sliceView, Qt::Key_Return);
        QCOMPARE(driver.getPropertyValue<int>("Canvas/frame", "Image.type"), 1);
        EASEL_VERIFY_CONTAINS(driver.tab().file().serialize(), R"("border": [10, 0, 0, 4])");
        driver.tab().undoStack().undo();
        QCOMPARE(driver.getPropertyValue<int>("Canvas/frame", "Image.type"), 0);
        QVERIFY(!driver.tab().file().serialize().contains("[10, 0, 0, 4]"));
    }

    void savedDocumentListsDirectoryAndLargeImageBecomesBackground() {
        const TemporaryDirectory tempDirectory;
        QImage image{1920, 1080, QImage::Format_RGB32};
        image.fill(Qt::cyan);
        image.save((tempDirectory / "sky.png").c_str());
        EditorDriver driver;
        driver.pressKey(Qt::Key_N, kCtrl);
        driver.runCommand("Button");
        EditorDriver::acceptFileDialog(tempDirectory / "menu.easel", [&] { driver.pressKey(Qt::Key_S, kCtrl); });
        QTRY_VERIFY(editor::AssetLibrary::getInstance(driver.tab()).containsUrl(toFileUrl(tempDirectory / "sky.png")));
        driver.dropUrls({toFileUrl(tempDirectory / "sky.png")}, driver.getViewportPoint({300, 300}));
        QCOMPARE(driver.getChildNames("Canvas"), "sky,Button");
        driver.runCommand("rotate screen");
        QCOMPARE(driver.waitForPixelColor({20, 1900}), QColor{Qt::cyan});
        EASEL_VERIFY_CONTAINS(driver.tab().file().serialize(), R"("sprite": "sky.png")");
    }
};

EASEL_REGISTER_EDITOR_TEST(AssetsTest)

#include "assets_test.moc"
