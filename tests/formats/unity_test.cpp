#include <QRegularExpression>

#include "base/file_io.h"
#include "runtime/graphics/material_asset.h"
#include "runtime/graphics/texture.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

const std::string kButtonGuid(32, 'b');
const std::string kArtGuid(32, 'a');

UnityScript createTextScript(const std::string& text) {
    return {kTextGuid, "  m_FontData:\n    m_FontSize: 14\n  m_Text: " + text + "\n"};
}
UnityScript createImageScript(const std::string& sprite) {
    return {kImageGuid, "  m_Sprite: " + sprite + "\n  m_FillOrigin: 0\n"};
}

std::string createPagePrefabText(const std::vector<UnityScript>& scripts = {createTextScript("Hello")}) {
    return kUnityHeader + formatUnityNode({10, "Page", 0, {20, 30}}) + formatUnityNode({20, "Title", 10, {}, scripts}) +
           formatUnityNode({30, "Panel", 10, {}, {}, 1});
}

/// Writes a page with an instance (file id 1000) of a button prefab whose transforms have the file ids 100 and 200.
std::filesystem::path
writePageWithButton(const TemporaryDirectory& project, const std::string& modifications = " []\n") {
    writeAsset(project, "Button.prefab", kButtonGuid,
               kUnityHeader + formatUnityNode({100, "Button", 0, {200}}) +
                   formatUnityNode({200, "Label", 100, {}, {createTextScript("OK")}}));
    return project.write("Assets/Page.prefab",
                         kUnityHeader + formatUnityNode({10, "Page", 0, {1000 ^ 100, 30}}) +
                             formatUnityNode({30, "Panel", 10, {}, {}, 1}) +
                             formatUnityInstance(1000, kButtonGuid, 10, 100, 1000 ^ 100, modifications));
}

std::string formatButtonOverride(int target, const std::string& path, const std::string& value) {
    return "    - target: {fileID: " + std::to_string(target) + ", guid: " + kButtonGuid +
           ", type: 3}\n      propertyPath: " + path + "\n      value: " + value +
           "\n      objectReference: {fileID: 0}\n";
}

} // namespace

class UnityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editPreservesFormattingOfOtherValues() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("Page.prefab", createPagePrefabText())};
        setPropertyFromText(file, "Page/Title", "RectTransform.sizeDelta.y", "0.00000025");
        QCOMPARE(
            diffLines(createPagePrefabText(), serializeFile(file)),
            std::string{"-  m_SizeDelta: {x: 286.600006, y: 40}\n+  m_SizeDelta: {x: 286.600006, y: 0.00000025}\n"});
    }

    void editAddsMissingField() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("Page.prefab", createPagePrefabText())};
        setPropertyFromText(file, "Page/Title", "Text.raycastPadding.z", "4");
        setPropertyFromText(file, "Page/Title", "Text.bestFit", "true");
        QCOMPARE(serializeFile(file),
                 replaceAll(createPagePrefabText(), "  m_Text: Hello\n",
                            "    m_BestFit: 1\n  m_Text: Hello\n  m_RaycastPadding: {x: 0, y: 0, z: 4, w: 0}\n"));
    }

    void arbitraryTextRoundTrips_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"",  "no", "007", "a: b # c", "it's", "\"q\"", "'",   "two\nlines\n", " edge ",      "😀 é 日本", "- x",
              "-", "*a", "&a",  "!t",       "{a}",  "a:",    "\\n", "\t\x01",       "--- !u!1 &1", "%YAML",     "~"}) {
            QTest::newRow(QByteArray{text}.toPercentEncoding().prepend('x')) << QString{text};
        }
    }

    void arbitraryTextRoundTrips() {
        QFETCH(QString, text);
        const TemporaryDirectory project;
        DocumentFile directFile{
            project.write("Own.prefab", createPagePrefabText({createTextScript("'old\n\n    text\n\n'")}))};
        DocumentFile instanceFile{writePageWithButton(project)};
        for (const auto& [file, node] : {std::pair{&directFile, "Page/Title"}, {&instanceFile, "Page/Button/Label"}}) {
            setPropertyFromText(*file, node, "Text.text", text.toStdString());
            file->save();
            QCOMPARE(std::get<std::string>(getPropertyValue(DocumentFile{file->path()}, node, "Text.text")),
                     text.toStdString());
            QVERIFY(std::ranges::all_of(readFile(file->path()), [](unsigned char byte) { return byte < 0x80; }));
        }
    }

    void encodingAndWhitespaceVariantsLoadIdentically_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto addRow = [](const char* rowName, const char* name, const std::string& bytes) {
            QTest::newRow(rowName) << name << QByteArray::fromStdString(bytes);
        };
        const std::string baseText = createPagePrefabText({createTextScript(R"("\u65E5\U0001F600")")});
        addRow("escaped", "a.prefab", baseText);
        addRow("utf-16 pairs", "a.prefab", createPagePrefabText({createTextScript(R"("\u65E5\uD83D\uDE00")")}));
        addRow("raw utf-8", "a.prefab", createPagePrefabText({createTextScript("日😀")}));
        addRow("crlf", "a.prefab", replaceAll(baseText, "\n", "\r\n"));
        addRow("byte-order mark", "a.prefab", "\xEF\xBB\xBF" + baseText);
        addRow("no final newline", "a.prefab", baseText.substr(0, baseText.size() - 1));
        addRow("trimmed lines", "a.prefab", replaceAll(baseText, " \n", "\n"));
        addRow("odd path", "目录 one/A B.PREFAB", baseText);
    }

    void encodingAndWhitespaceVariantsLoadIdentically() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const TemporaryDirectory project;
        const std::string originalText = replaceAll(bytes.toStdString(), "m_Name: Panel", "m_Name: é");
        const DocumentFile file{project.write(name.toStdString(), originalText)};
        QCOMPARE(std::get<std::string>(getPropertyValue(file, "Page/Title", "Text.text")), std::string{"日😀"});
        setPropertyFromText(file, "Page/é", "Node.active", "false");
        const std::size_t flagOffset = originalText.rfind("m_IsActive: 1");
        QCOMPARE(serializeFile(file), std::string{originalText}.replace(flagOffset, 13, "m_IsActive: 0"));
    }

    void reparentPatchesChildListsAndRootOrder() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("Page.prefab", createPagePrefabText())};
        reparentByPath(file, "Page/Title", "Page/Panel");
        QCOMPARE(serializeFile(file), kUnityHeader + formatUnityNode({10, "Page", 0, {30}}) +
                                          formatUnityNode({20, "Title", 30, {}, {createTextScript("Hello")}}) +
                                          formatUnityNode({30, "Panel", 10, {20}}));
    }

    void overridesApplyAndOrphanedOverridesArePreserved() {
        const TemporaryDirectory project;
        const std::string orphanedOverride = formatButtonOverride(999, "m_Gone", "1");
        const std::filesystem::path path = writePageWithButton(
            project, "\n" + formatButtonOverride(202, "m_FontData.m_FontSize", "30") + orphanedOverride);
        const std::string originalText = readFile(path);
        const DocumentFile file{path};
        QCOMPARE(file.document().node(findNode(file.document(), "Page/Button/Label")).id(), 1000 ^ 200);
        QCOMPARE(std::get<int>(getPropertyValue(file, "Page/Button/Label", "Text.fontSize")), 30);

        setPropertyFromText(file, "Page/Button/Label", "Text.fontSize", "31");
        setPropertyFromText(file, "Page/Button/Label", "Text.color.g", "0.5");
        QCOMPARE(serializeFile(file), replaceAll(replaceAll(originalText, "value: 30", "value: 31"), orphanedOverride,
                                                 formatButtonOverride(202, "m_Color.g", "0.5") + orphanedOverride));
    }

    void childAddedToInstanceCreatesStrippedParentBlock() {
        const TemporaryDirectory project;
        DocumentFile file{writePageWithButton(project)};
        reparentByPath(file, "Page/Panel", "Page/Button/Label");
        file.save();
        const std::string savedText = readFile(file.path());
        EASEL_VERIFY_CONTAINS(
            savedText, "--- !u!224 &800 stripped\nRectTransform:\n  m_CorrespondingSourceObject: {fileID: 200, guid: " +
                           kButtonGuid);
        EASEL_VERIFY_CONTAINS(savedText, "      insertIndex: -1\n      addedObject: {fileID: 30}\n");
        const DocumentFile reloadedFile{file.path()};
        QCOMPARE(reloadedFile.document().node(findNode(reloadedFile.document(), "Page/Button/Label/Panel")).id(), 30);
    }

    void editsUnsupportedByUnityAreRejected() {
        const TemporaryDirectory project;
        const DocumentFile file{writePageWithButton(project)};
        EASEL_VERIFY_CONTAINS(
            captureErrorMessage<EditError>([&] { reparentByPath(file, "Page/Button/Label", "Page"); }),
            "part of a prefab instance");
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] { reparentByPath(file, "Page", "Page/Panel"); }),
                              "into itself");
        QCOMPARE(serializeFile(file), readFile(file.path()));
    }

    void missingPrefabProducesPlaceholderAndWarning() {
        const TemporaryDirectory project;
        const std::filesystem::path path = writePageWithButton(project);
        std::filesystem::remove(project / "Assets/Button.prefab.meta");
        const DocumentFile file{path};
        EASEL_VERIFY_CONTAINS(file.document().warnings->getMessages().at(0), kButtonGuid);
        reparentByPath(file, "Page/Panel", "Page", 0);
        EASEL_VERIFY_CONTAINS(serializeFile(file), "  m_Children:\n  - {fileID: 30}\n  - {fileID: 908}\n");
    }

    void spritesLoadFromMetaFile() {
        const TemporaryDirectory project;
        writeAsset(project, "icons.png", kArtGuid, readFile(getSourcePath("resources/samples/art/icons.png")),
                   "TextureImporter:\n  fileIDToRecycleName:\n    21300004: gem\n  spriteMode: 2\n  "
                   "spritePixelsToUnits: 50\n  spriteSheet:\n    sprites:\n"
                   "    - name: gem\n      rect: {x: 64, y: 0, width: 32, height: 16}\n      border: {x: 1, y: 2, z: "
                   "3, w: 4}\n"
                   "    - name: star\n      rect: {x: 0, y: 0, width: 8, height: 8}\n      internalID: -7\n");
        const DocumentFile file{project.write(
            "Assets/Page.prefab",
            createPagePrefabText({createImageScript("{fileID: 21300004, guid: " + kArtGuid + ", type: 3}")}))};
        const auto sprite = std::static_pointer_cast<const Sprite>(
            std::get<AssetPtr>(getPropertyValue(file, "Page/Title", "Image.sprite")));
        QCOMPARE(sprite->name, std::string{"Assets/icons.png#gem"});
        QCOMPARE(sprite->getOuterUv(), (Box{{0.25F, 0}, {0.375F, 0.25F}}));
        QCOMPARE(sprite->border, Vec4(1, 2, 3, 4));
        QCOMPARE(sprite->pixelsPerUnit, 50.0F);

        setPropertyFromText(file, "Page/Title", "Image.sprite", "Assets/icons.png#star");
        EASEL_VERIFY_CONTAINS(serializeFile(file), "m_Sprite: {fileID: -7, guid: " + kArtGuid + ", type: 3}");
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] {
                                  setPropertyFromText(file, "Page/Title", "Image.sprite", "Assets/icons.png");
                              }),
                              "Assets/icons.png#gem");
    }

    void spritesResolveAtlasOfContainingDirectory() {
        const TemporaryDirectory project;
        const std::string directoryGuid(32, 'f');
        project.write("Assets/Icons.meta", "guid: " + directoryGuid + "\n");
        writeAsset(project, "Icons/a.png", kArtGuid, readFile(getSourcePath("resources/samples/art/panel.png")));
        writeAsset(project, "Loose.png", kButtonGuid, readFile(getSourcePath("resources/samples/art/panel.png")));
        writeAsset(project, "Hud.spriteatlas", std::string(32, 'c'),
                   kUnityHeader + ("--- !u!687078895 &1\nSpriteAtlas:\n  m_EditorData:\n    packables:\n    - {fileID: "
                                   "102900000, guid: " +
                                   directoryGuid + ", type: 3}\n"));
        const DocumentFile file{project.write(
            "Assets/Page.prefab",
            createPagePrefabText({createImageScript("{fileID: 21300000, guid: " + kArtGuid + ", type: 3}")}))};
        const auto getAtlas = [&] {
            return std::static_pointer_cast<const Sprite>(
                       std::get<AssetPtr>(getPropertyValue(file, "Page/Title", "Image.sprite")))
                ->atlas;
        };
        QCOMPARE(getAtlas()->name, std::string{"Assets/Hud.spriteatlas"});
        setPropertyFromText(file, "Page/Title", "Image.sprite", "Assets/Loose.png");
        QVERIFY(!getAtlas());
    }

    void projectSettingsApplyToDocument() {
        const TemporaryDirectory project;
        project.write("ProjectSettings/ProjectSettings.asset",
                      kUnityHeader + std::string{"--- !u!129 &1\nPlayerSettings:\n  m_ActiveColorSpace: 1\n"});
        project.write(
            "ProjectSettings/TagManager.asset",
            kUnityHeader +
                std::string{
                    "--- !u!78 &1\nTagManager:\n  m_SortingLayers:\n  - uniqueID: 4294967295\n  - uniqueID: 0\n"});
        project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.6.1f1\n");
        const DocumentFile file{project.write("Assets/Page.prefab", createPagePrefabText())};
        QVERIFY(file.document().settings.linearColorSpace);
        QVERIFY(file.document().settings.layoutGroupsReportMaxSize);
        QCOMPARE(file.document().settings.sortingLayers, (std::vector{-1, 0}));
    }

    void dropdownOptionsArePatchedPerItem() {
        const TemporaryDirectory project;
        const auto formatOption = [](const std::string& text) {
            return "    - m_Text: " + text + "\n      m_Image: {fileID: 0}\n";
        };
        const auto createDropdownText = [](const std::string& items) {
            return createPagePrefabText(
                {{"0d0b652f32a2cc243917e4028fa0f046", "  m_Options:\n    m_Options:" + items + "  m_Value: 0\n"}});
        };
        const std::string colorField = "      m_Color: {r: 1, g: 0, b: 0, a: 1}\n";
        const DocumentFile file{project.write(
            "Page.prefab", createDropdownText("\n" + formatOption("A") + colorField + formatOption("B")))};
        setPropertyFromText(file, "Page/Title", "Dropdown.options", "X\nB\nC");
        QCOMPARE(serializeFile(file),
                 createDropdownText("\n" + formatOption("X") + colorField + formatOption("B") + formatOption("C")));
        setPropertyFromText(file, "Page/Title", "Dropdown.options", "A");
        QCOMPARE(serializeFile(file), createDropdownText("\n" + formatOption("A") + colorField));
        setPropertyFromText(file, "Page/Title", "Dropdown.options", "");
        QCOMPARE(serializeFile(file), createDropdownText(" []\n"));
    }

    void unreadableAssetProducesPlaceholderAndWarning() {
        const TemporaryDirectory project;
        writeAsset(project, "art.png", kArtGuid, "version https://git-lfs.github.com/spec/v1\n");
        const DocumentFile file{project.write(
            "Assets/Page.prefab",
            createPagePrefabText({createImageScript("{fileID: 21300000, guid: " + kArtGuid + ", type: 3}")}))};
        QVERIFY(std::get<AssetPtr>(getPropertyValue(file, "Page/Title", "Image.sprite"))->missing);
        EASEL_VERIFY_CONTAINS(file.document().warnings->getMessages().at(0), "git lfs pull");
    }

    void unknownScriptExposesNameAndFields() {
        const TemporaryDirectory project;
        writeAsset(project, "Wobble.cs", kArtGuid, "");
        const DocumentFile file{project.write(
            "Assets/Page.prefab", createPagePrefabText({{kArtGuid, "  speed: 007\n  stops:\n  - at: 1\n"}}))};
        const DocumentComponent& script =
            file.document().node(findNode(file.document(), "Page/Title")).components.at(0);
        QCOMPARE(script.getName(), std::string{"Wobble"});
        QCOMPARE(script.getRawFields().at(1).text, std::string{"007"});
        QCOMPARE(script.getRawFields().at(2).path, std::string{"stops.Array.data[0].at"});
    }

    void legacyTextMeshProFieldsAreReadAndWrittenInPlace() {
        const TemporaryDirectory project;
        const std::string originalText = createPagePrefabText(
            {{"f4688fdb7df04437aeb418b961361dc5", "  m_textAlignment: 514\n  m_enableWordWrapping: 0\n"}});
        const DocumentFile file{project.write("Page.prefab", originalText)};
        QCOMPARE(std::get<int>(getPropertyValue(file, "Page/Title", "TextMeshProUGUI.verticalAlignment")), 512);
        setPropertyFromText(file, "Page/Title", "TextMeshProUGUI.horizontalAlignment", "Right");
        setPropertyFromText(file, "Page/Title", "TextMeshProUGUI.textWrappingMode", "Normal");
        QCOMPARE(serializeFile(file), replaceAll(replaceAll(originalText, "514", "516"), "Wrapping: 0", "Wrapping: 1"));
    }

    void invalidFilesAreRejectedWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* rowName, const std::string& bytes, const char* expectedMessage) {
            QTest::newRow(rowName) << QByteArray::fromStdString(bytes) << expectedMessage;
        };
        addRow("prose", "hello\n", ":1: this is not a Unity prefab");
        addRow("empty", "", ":1: the file is empty");
        addRow("binary", std::string{"\0\0\0\x11", 4}, "Force Text");
        addRow("lfs", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
        addRow("conflict", replaceAll(createPagePrefabText(), "  m_Name: Page\n", "<<<<<<< HEAD\n"),
               ":8: the file contains an unresolved merge");
        addRow("syntax", replaceAll(createPagePrefabText(), "m_Name: Page", "m_Name: a: b"),
               ":8: this is not valid YAML");
        addRow("not a number", replaceAll(createPagePrefabText(), "m_IsActive: 1", "m_IsActive: maybe"),
               ":9: m_IsActive should be a number");
        addRow("duplicate id", createPagePrefabText() + formatUnityNode({30, "Again"}), "already used on line");
        addRow("cycle", kUnityHeader + formatUnityNode({10, "A", 20, {20}}) + formatUnityNode({20, "B", 10, {10}}),
               ":10: the parents of 'A' form a cycle");
        addRow("contains itself", createPagePrefabText() + formatUnityInstance(1000, kButtonGuid, 30, 10, 994),
               "contains itself");
    }

    void invalidFilesAreRejectedWithLineAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expectedMessage);
        const TemporaryDirectory project;
        EASEL_VERIFY_CONTAINS(captureLoadError(writeAsset(project, "Bad.prefab", kButtonGuid, bytes.toStdString())),
                              expectedMessage.toStdString());
    }

    void mobileShaderOutlineRequiresKeyword() {
        for (const std::string keywords : {"", "OUTLINE_ON"}) {
            const TemporaryDirectory project;
            writeAsset(project, "Ink.mat", kArtGuid,
                       kUnityHeader + std::string{"--- !u!21 &2100000\nMaterial:\n  m_ShaderKeywords: "} + keywords +
                           "\n  m_Shader: {fileID: 4800000, guid: fe393ace9b354375a9cb14cdbbc28be4, type: 3}\n"
                           "  m_SavedProperties:\n    m_Floats:\n    - _OutlineWidth: 0.25\n");
            const DocumentFile file{writeAsset(
                project, "Page.prefab", kButtonGuid, createPagePrefabText({createImageScript("{fileID: 0}")}))};
            const AssetPtr material =
                file.document().storage->assets().findAsset(ValueKind::Material, "Assets/Ink.mat");
            QCOMPARE(std::static_pointer_cast<const MaterialAsset>(material)->outlineWidth > 0, !keywords.empty());
        }
    }

    void fontOfWrongAssetTypeIsRejected() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
        const std::vector<std::filesystem::path> files = listCorpusFiles();
        const DocumentFile file{
            *std::ranges::find(files, "prefab_unit_shop_page.prefab", &std::filesystem::path::filename)};
        QVERIFY_THROWS_EXCEPTION(
            EditError,
            setPropertyFromText(file, "prefab_unit_shop_page/BackButton/Text (TMP)", "TextMeshProUGUI.fontAsset",
                                "Assets/TextMesh Pro/Fonts/LiberationSans.ttf"));
    }

    void truncatedFileIsRejectedWithLineNumber() {
        const TemporaryDirectory project;
        const std::string completeText = createPagePrefabText();
        const QRegularExpression locationPattern{R"(Cut\.prefab:\d+: )"};
        for (std::size_t length = 0; length + 1 < completeText.size(); ++length) {
            const std::string errorMessage =
                captureLoadError(project.write("Cut.prefab", completeText.substr(0, length)));
            QVERIFY2(locationPattern.match(QString::fromStdString(errorMessage)).hasMatch(),
                     (completeText.substr(0, length) + "\nerror message: " + errorMessage).c_str());
        }
    }
};

EASEL_REGISTER_TEST(UnityTest)
#include "unity_test.moc"
