// Tests that editor commands preserve references, list what they will break or change, and have bounded memory use.

#include <QRegularExpression>

#include "assets/asset_library.h"
#include "base/file_io.h"
#include "document/edit/structure.h"
#include "editor/support/sample_editor_driver.h"
#include "runtime/component_registry.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/random_edits.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr const char* kNestedButtonPath = "Screen/Panel/Button";

/// screen.easel has an instance of panel.easel, which has an instance of button.easel.
void writeNestedPrefabs(const CliFixture& fixture) {
    const std::string header = R"({"format": "easel", "version": 1, "nodes": [)";
    fixture.write("button.easel", header + R"({"id": 1, "name": "Button", "components": [{"component": "Image"}]}]})");
    fixture.write("panel.easel", header + R"({"id": 1, "name": "Panel"}]})");
    fixture.write("screen.easel", header + R"({"id": 1, "name": "Screen"}]})");
    for (const auto& [host, root, prefab] :
         {std::tuple{"panel.easel", "Panel", "button.easel"}, {"screen.easel", "Screen", "panel.easel"}}) {
        EditorDriver driver{fixture / host};
        driver.dropUrls({toFileUrl(fixture / prefab)}, driver.getRowPoint(root));
        driver.pressKey(Qt::Key_S, kCtrl);
    }
}

} // namespace

class DataSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutAndPasteKeepsIdsAndReferences() {
        const CliFixture fixture{"safety/cut-paste-loses-references"};
        const QString originalText = QString::fromStdString(fixture.read("Assets/Menu.prefab"));
        const QString reference =
            QRegularExpression{"playButton: \\{fileID: [1-9]\\d+\\}"}.match(originalText).captured();
        QVERIFY(!reference.isEmpty());
        EditorDriver driver{fixture / "Assets/Menu.prefab"};
        driver.click(driver.getRowPoint("Canvas/Play"));
        driver.pressKey(Qt::Key_X, kCtrl);
        driver.click(driver.getRowPoint("Canvas/Panel"));
        driver.pressKey(Qt::Key_V, kCtrl | kShift);
        driver.pressKey(Qt::Key_S, kCtrl);
        QCOMPARE(driver.getNodeId("id:1761537126674979378"), driver.getNodeId("Canvas/Panel/Play"));
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/Menu.prefab"), reference.toStdString());

        // A second paste creates a copy with new ids.
        driver.click(driver.getRowPoint("Canvas"));
        driver.pressKey(Qt::Key_V, kCtrl | kShift);
        driver.pressKey(Qt::Key_S, kCtrl);
        QCOMPARE(driver.getNodeId("id:1761537126674979378"), driver.getNodeId("Canvas/Panel/Play"));
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/Menu.prefab"), reference.toStdString());
        for (int step = 0; step < 3; ++step) {
            driver.pressKey(Qt::Key_Z, kCtrl);
        }
        driver.pressKey(Qt::Key_S, kCtrl);
        QCOMPARE(fixture.read("Assets/Menu.prefab"), originalText.toStdString());
    }

    void deleteNodeReferencedByScriptRequiresConfirmation() {
        const CliFixture fixture{"safety/cut-paste-loses-references"};
        EditorDriver driver{fixture / "Assets/Menu.prefab"};
        driver.click(driver.getRowPoint("Canvas/Play"));
        EASEL_VERIFY_CONTAINS(EditorDriver::handleConfirmationDialog(false, [&] { driver.pressKey(Qt::Key_Delete); }),
                              "playButton");
        // Only a node with children can be ungrouped.
        driver.click(driver.getRowPoint("Canvas/Panel"));
        driver.pressKey(Qt::Key_C, kCtrl);
        driver.click(driver.getRowPoint("Canvas/Play"));
        driver.pressKey(Qt::Key_V, kCtrl | kShift);
        driver.click(driver.getRowPoint("Canvas/Play"));
        EASEL_VERIFY_CONTAINS(
            EditorDriver::handleConfirmationDialog(false, [&] { driver.pressKey(Qt::Key_G, kCtrl | kShift); }),
            "playButton");
        driver.click(driver.getRowPoint("Canvas/Panel"));
        QCOMPARE(EditorDriver::handleConfirmationDialog(false, [&] { driver.pressKey(Qt::Key_Delete); }), "");
        QCOMPARE(driver.getChildNames("Canvas"), "Play");
    }

    void deleteNodeReferencedByOtherFileRequiresConfirmation() {
        const CliFixture fixture{"safety/delete-referenced"};
        EditorDriver driver{fixture / "Assets/Dialog.prefab"};
        driver.click(driver.getRowPoint("Dialog/Icon"));
        const std::string dialogText =
            EditorDriver::handleConfirmationDialog(true, [&] { driver.pressKey(Qt::Key_Delete); });
        for (const char* expectedText : {"Screen.prefab", "icon", "Badge"}) {
            EASEL_VERIFY_CONTAINS(dialogText, expectedText);
        }
        QCOMPARE(driver.getChildNames("Dialog"), "");
    }

    void applyAndRevertDialogsListTargetAndChanges() {
        const CliFixture fixture;
        writeNestedPrefabs(fixture);
        fixture.runChecked(QString{"set screen.easel %1 Image.raycastTarget=false"}.arg(kNestedButtonPath));
        const std::string originalPanelText = fixture.read("panel.easel");
        EditorDriver driver{fixture / "screen.easel"};
        driver.click(driver.getRowPoint(kNestedButtonPath));
        for (const char* button : {"instance.applyInstance", "instance.revertInstance"}) {
            const std::string dialogText =
                EditorDriver::handleConfirmationDialog(false, [&] { driver.click(driver.getControlPoint(button)); });
            EASEL_VERIFY_CONTAINS(dialogText, "panel.easel");
            EASEL_VERIFY_CONTAINS(dialogText, "raycastTarget");
        }
        QCOMPARE(driver.getUndoIndex(), 0);
        QCOMPARE(fixture.read("panel.easel"), originalPanelText);
    }

    void applyAndRevertDialogsListBrokenReferences() {
        const CliFixture fixture{"safety/added-node-referenced"};
        EditorDriver driver{fixture / "Assets/Screen.prefab"};
        driver.click(driver.getRowPoint("Canvas/Dialog"));
        EASEL_VERIFY_CONTAINS(
            EditorDriver::handleConfirmationDialog(false, [&] { driver.runCommand("apply overrides"); }),
            "Will break: Variant.prefab");
        EASEL_VERIFY_CONTAINS(
            EditorDriver::handleConfirmationDialog(false, [&] { driver.runCommand("revert overrides"); }),
            ".badge on 'Canvas'");
    }

    void nullListItemsAreWrittenAsReferences_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("unpack") << "Assets/Screen.prefab";
        QTest::newRow("apply overrides") << "Assets/Tabs.prefab";
    }

    void nullListItemsAreWrittenAsReferences() {
        QFETCH(QString, file);
        const CliFixture fixture{"safety/unpack-grown-list"};
        EditorDriver driver{fixture / "Assets/Screen.prefab"};
        driver.click(driver.getRowPoint("Canvas/Tabs"));
        EditorDriver::handleConfirmationDialog(true, [&] { driver.runCommand(QTest::currentDataTag()); });
        driver.pressKey(Qt::Key_S, kCtrl);
        EASEL_VERIFY_CONTAINS(fixture.read(file.toStdString()), "  - {fileID: 0}\n  slots:");
        EASEL_VERIFY_CONTAINS(fixture.read(file.toStdString()), "icon: {fileID: 0}\n");
    }

    void newTextUsesBuiltinFontAndParentLayer() {
        const CliFixture fixture{"unity-rules/u2021"};
        const QString blankPrefabText =
            QString::fromStdString(fixture.read("Assets/blank.prefab")).remove(QRegularExpression{"  m_Layer:.*\n"});
        fixture.write("Assets/blank.prefab",
                      replaceAll(blankPrefabText.toStdString(), "  m_Name: Root\n", "  m_Layer: 9\n  m_Name: Root\n"));
        EditorDriver driver{fixture / "Assets/blank.prefab"};
        driver.click(driver.getRowPoint("Root"));
        driver.runCommand("create text");
        driver.pressKey(Qt::Key_S, kCtrl);
        const QString savedText = QString::fromStdString(fixture.read("Assets/blank.prefab"));
        QCOMPARE(savedText.count("m_Layer: 9\n"), 2);
        EASEL_VERIFY_CONTAINS(savedText.toStdString(), "m_Font: {fileID: 10102");
    }

    void addComponentRespectsUnityVersion() {
        const CliFixture fixture{"unity-rules"};
        const ObjectType& receiverType = *findComponentType("RaycastReceiver");
        for (const auto& [project, isAvailable] : {std::pair<std::string, bool>{"u2021", false}, {"u6000_6", true}}) {
            fixture.write(project + "/Assets/Empty.prefab", kUnityHeader + formatUnityNode({10, "Root"}));
            const DocumentFile file{fixture / (project + "/Assets/Empty.prefab")};
            const DocumentNodeId root = findNode(file.document(), "Root");
            QCOMPARE(validateAdd(file.document(), root, receiverType).has_value(), isAvailable);
            addComponent(file.document(), root, *findComponentType("Text")).apply(file.document());
            EASEL_VERIFY_CONTAINS(file.serialize(), "m_Font: {fileID: 10102");
        }
    }

    void fontAssetIsListedRegardlessOfFileName() {
        const CliFixture fixture{"unity-rules/u2021"};
        std::filesystem::rename(fixture / "Assets/Wide SDF.asset", fixture / "Assets/Heading.asset");
        std::filesystem::rename(fixture / "Assets/Wide SDF.asset.meta", fixture / "Assets/Heading.asset.meta");
        fixture.write("Assets/Enemy SDF.asset",
                      kUnityHeader + std::string{"--- !u!114 &11400000\nMonoBehaviour:\n  health: 3\n"});
        const EditorDriver driver{fixture / "Assets/blank.prefab"};
        AssetLibrary::getInstance(driver.tab()).rescan();
        QTRY_VERIFY(AssetLibrary::getInstance(driver.tab()).containsUrl(toFileUrl(fixture / "Assets/Heading.asset")));
        QVERIFY(!AssetLibrary::getInstance(driver.tab()).containsUrl(toFileUrl(fixture / "Assets/Enemy SDF.asset")));
    }

    void dropDefaultTexturePromptsForSpriteImport() {
        const CliFixture fixture{"unity-rules/u2021"};
        EditorDriver driver{fixture / "Assets/blank.prefab"};
        const auto dropTexture = [&] {
            driver.dropUrls({toFileUrl(fixture / "Assets/plain_texture.png")}, driver.getNodePoint("Root"));
        };
        EASEL_VERIFY_CONTAINS(EditorDriver::handleConfirmationDialog(false, dropTexture), "plain_texture.png");
        QCOMPARE(driver.getUndoIndex(), 0);
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/plain_texture.png.meta"), "textureType: 0");
        EditorDriver::handleConfirmationDialog(true, dropTexture);
        QCOMPARE(driver.getUndoIndex(), 1);
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/plain_texture.png.meta"), "textureType: 8");
    }

    void hideNodeAffectsOnlyRendering() {
        SampleEditorDriver driver;
        const Vec2 tileCenter{690, 540};
        QCOMPARE(driver.waitForPixelColor(tileCenter), QColor{Qt::green});
        const std::string originalDescription = describeScene(driver.tab().getPreview());
        driver.tab().setHidden(driver.getNodeId("Page/Tile"), true);
        QTRY_VERIFY(driver.getPixelColor(tileCenter) != QColor{Qt::green});
        QCOMPARE(describeScene(driver.tab().getPreview()), originalDescription);
    }

    void reloadedDocumentsAreFreedBeyondUndoBudget() {
        SampleEditorDriver driver;
        driver.tab().session().setUndoBudget(1);
        std::vector<std::weak_ptr<const Document>> documents;
        for (const QString name : {"First", "Second", "Third"}) {
            documents.emplace_back(driver.tab().file().sharedDocument());
            driver.directory().write("screen.easel", replaceAll(kSampleDocument, "Tile", name.toStdString()));
            QTRY_VERIFY(driver.getChildNames("Page").contains(name));
        }
        QTRY_VERIFY(documents[0].expired());
        QTRY_VERIFY(documents[1].expired());
        driver.click(driver.getRowPoint("Page"));
        driver.pressKey(Qt::Key_Z, kCtrl);
        driver.pressKey(Qt::Key_Z, kCtrl);
        QCOMPARE(driver.getChildNames("Page"), "Button,Row,Second");
    }

    void deletedNodesAreFreed() {
        SampleEditorDriver driver;
        driver.tab().session().setUndoBudget(1);
        const std::size_t initialCapacity = driver.tab().document().tree().size();
        for (int iteration = 0; iteration < 3; ++iteration) {
            driver.click(driver.getRowPoint("Page/Row"));
            driver.pressKey(Qt::Key_D, kCtrl);
            driver.pressKey(Qt::Key_Delete);
        }
        QTRY_COMPARE(driver.tab().document().tree().size(), initialCapacity);
        QCOMPARE(driver.getChildNames("Page"), "Button,Row,Tile");
    }
};

EASEL_REGISTER_EDITOR_TEST(DataSafetyTest)

#include "data_safety_test.moc"
#include "support/random_edits.h"
#include "support/test_registry.h"
#include "support/unity_text.h"
