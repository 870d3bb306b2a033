// Tests that a changed image or prefab updates an open document in place.

#include <QBuffer>
#include <QSignalSpy>

#include "base/file_io.h"
#include "document/prefab/instances.h"
#include "editor/support/sample_editor_driver.h"
#include "formats/export_document.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::editor;
using namespace easel::test;

namespace {

std::string encodeSolidPng(QColor color, int size) {
    QImage image{size, size, QImage::Format_ARGB32};
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// Writes `Page` in the format of the global `extension`. Its child `Icon` and the root of its prefab instance `Card`
/// display the same red image.
class LiveProject : public TemporaryDirectory {
public:
    LiveProject() {
        QFETCH_GLOBAL(QString, extension);
        write("source/icon.png", encodeSolidPng(Qt::red, 4));
        const auto convert = [&](const std::string& name, const std::string& nodes) {
            const std::filesystem::path path = *this / ("Assets/" + name + extension.toStdString());
            std::filesystem::create_directories(path.parent_path());
            const DocumentFile source{
                write("source/" + name + ".easel", R"({"format": "easel", "version": 1, "nodes": [)" + nodes + "]}")};
            std::filesystem::copy_file(
                *this / "source/icon.png", *this / "Assets/icon.png", std::filesystem::copy_options::skip_existing);
            exportDocument(source.document(), path);
            return path;
        };
        cardPath = convert(
            "Card",
            R"({"id": 1, "name": "Card", "rectTransform": {"anchoredPosition": [200, 0]}, "components": [{"component": "Image"}]})");
        pagePath = convert(
            "Page",
            R"({"id": 1, "name": "Page"}, {"id": 2, "parent": 1, "name": "Icon", "components": [{"component": "Image"}]})");
        if (extension == ".prefab") {
            write("Assets/icon.png.meta",
                  "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\nTextureImporter:\n  textureType: 8\n  "
                  "spriteMode: 1\n");
        }
        const std::string spriteName = (*this / "Assets/icon.png").string();
        DocumentFile card{cardPath};
        setPropertyFromText(card, "Card", "Image.sprite", spriteName);
        card.save();
        DocumentFile page{pagePath};
        setPropertyFromText(page, "Page/Icon", "Image.sprite", spriteName);
        instantiatePrefab(page.document(), cardPath, findNode(page.document(), "Page")).command.apply(page.document());
        page.save();
    }

    std::filesystem::path cardPath;
    std::filesystem::path pagePath;
};

constexpr Vec2 kIconCenter{960, 540};
constexpr Vec2 kCardCenter{1160, 540};

} // namespace

class LiveReloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("extension");
        QTest::newRow("Unity") << ".prefab";
        QTest::newRow("Easel") << ".easel";
    }

    void savingImageKeepsSelectionAndPlayMode() {
        const LiveProject project;
        EditorDriver driver{project.pagePath};
        const DocumentNodeId icon = driver.getNodeId("Page/Icon");
        driver.tab().setSelection(icon);
        driver.pressKey(Qt::Key_P, kCtrl);
        QCOMPARE(driver.waitForPixelColor(kIconCenter), QColor{Qt::red});
        const Scene* playModeScene = &driver.tab().previewManager().getActivePreview().scene();
        const std::shared_ptr<DocumentStorage> storage = driver.tab().document().storage;

        for (const auto& [color, size] : {std::pair{Qt::blue, 8}, {Qt::green, 2}}) {
            writeFileAtomically(project / "Assets/icon.png", encodeSolidPng(color, size));
            QTRY_COMPARE(driver.waitForPixelColor(kIconCenter), QColor{color});
            QCOMPARE(driver.waitForPixelColor(kCardCenter), QColor{color});
        }
        QVERIFY(driver.tab().previewManager().isPlaying());
        QCOMPARE(&driver.tab().previewManager().getActivePreview().scene(), playModeScene);
        QVERIFY(driver.tab().selection() == std::vector{icon});
        // Parsing the document again would have replaced its storage.
        QVERIFY(driver.tab().document().storage == storage);
        QVERIFY(driver.tab().undoStack().isClean());
        QCOMPARE(driver.tab().file().serialize(), readFile(project.pagePath));
    }

    void textureDecodedAfterFileIsReplacedDoesNotPreventReload() {
        const LiveProject project;
        const DocumentFile file{project.pagePath};
        const AssetPtr sprite = std::get<AssetPtr>(getPropertyValue(file, "Page/Icon", "Image.sprite"));
        writeFileAtomically(project / "Assets/icon.png", encodeSolidPng(Qt::blue, 8));
        const Texture::Pixels pixels = static_cast<const Sprite&>(*sprite).texture->pixels();
        QCOMPARE(pixels.size(), 4U * 4 * 4);
        QCOMPARE(QColor(pixels[0], pixels[1], pixels[2], pixels[3]), QColor{Qt::blue});
        QVERIFY(file.document().reloadImages({project / "Assets/icon.png"}));
    }

    void undoAfterImageReloadRestoresCurrentImage() {
        const LiveProject project;
        EditorDriver driver{project.pagePath};
        const PropertyRef sprite =
            findProperty(driver.tab().document(), driver.getNodeId("Page/Icon"), "Image.sprite").target;
        driver.tab().applyEdit("Clear", Command{}.setValue(sprite, AssetPtr{}));
        writeFileAtomically(project / "Assets/icon.png", encodeSolidPng(Qt::blue, 8));
        QTRY_COMPARE(driver.waitForPixelColor(kCardCenter), QColor{Qt::blue});

        driver.tab().undoStack().undo();
        QCOMPARE(driver.waitForPixelColor(kIconCenter), QColor{Qt::blue});
        QCOMPARE(static_cast<const Sprite&>(*std::get<AssetPtr>(driver.tab().document().getValue(sprite))).rect.size(),
                 Vec2(8, 8));
        QCOMPARE(driver.tab().file().serialize(), readFile(project.pagePath));
    }

    void imageReloadResumesPausedUpdates() {
        const LiveProject project;
        EditorDriver driver{project.pagePath};
        driver.pressKey(Qt::Key_F7);
        QVERIFY(driver.tab().previewManager().getActivePreview().scene().updateRegistry().isPaused());
        writeFileAtomically(project / "Assets/icon.png", encodeSolidPng(Qt::blue, 8));
        QTRY_COMPARE(driver.waitForPixelColor(kIconCenter), QColor{Qt::blue});
    }

    void saveAsOfCleanDocumentWatchesNewFile() {
        const LiveProject project;
        EditorDriver driver{project.pagePath};
        const std::filesystem::path copyPath = project / ("Assets/Copy" + project.pagePath.extension().string());
        driver.tab().session().saveAs(copyPath).takeResult();
        writeFileAtomically(copyPath, replaceAll(readFile(copyPath), "Icon", "Logo"));
        QTRY_COMPARE(driver.getChildNames("Page"), "Logo,Card");
    }

    void savingPrefabKeepsHandlesPlayModeAndHistory() {
        const LiveProject project;
        EditorDriver driver{project.pagePath};
        const DocumentNodeId card = driver.getNodeId("Page/Card");
        driver.tab().setSelection(card);
        driver.tab().applyEdit("Rename", Command{}.setValue(makePropertyRef<&Node::name>(driver.getNodeId("Page/Icon")),
                                                            std::string{"Logo"}));
        driver.pressKey(Qt::Key_P, kCtrl);
        const QSignalSpy tabChangeSpy{&driver.window(), &MainWindow::currentTabChanged};

        DocumentFile cardFile{project.cardPath};
        Fragment badge;
        badge.addComponent<Image>(badge.addNode(DocumentNodeId::Top, "Badge")).color = {0, 0, 1, 1};
        badge.insertInto(cardFile.document(), findNode(cardFile.document(), "Card")).command.apply(cardFile.document());
        cardFile.save();
        QTRY_COMPARE(driver.waitForPixelColor(kCardCenter), QColor{Qt::blue});
        QCOMPARE(driver.getChildNames("Page"), "Logo,Card");

        driver.tab().undoStack().undo();
        QCOMPARE(driver.getChildNames("Page"), "Icon,Card");
        QCOMPARE(driver.getChildNames("Page/Card"), "Badge");
        QCOMPARE(driver.tab().file().serialize(), readFile(project.pagePath));
        QVERIFY(driver.tab().previewManager().isPlaying());
        QVERIFY(driver.tab().selection() == std::vector{card});
        QCOMPARE(tabChangeSpy.size(), 0);
    }
};

EASEL_REGISTER_EDITOR_TEST(LiveReloadTest)
#include "live_reload_test.moc"
