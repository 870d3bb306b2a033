#include <format>

#include <QRegularExpression>

#include "base/file_io.h"
#include "base/strings.h"
#include "document/edit/structure.h"
#include "formats/export/exporter.h"
#include "formats/export/png.h"
#include "formats/export_document.h"
#include "formats/unity/project/project.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/texture.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/random_edits.h"
#include "support/test_registry.h"
#include "support/unity_integrity.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

std::string createSolidPng(std::uint8_t channelValue) {
    const std::vector<std::uint8_t> pixels(std::size_t{16} * 16 * 4, channelValue);
    return encodePng(16, 16, std::as_bytes(std::span{pixels}));
}

fs::path writeScreen(const TemporaryDirectory& tempDirectory, int border = 3) {
    tempDirectory.write("work/panel.png", createSolidPng(200));
    tempDirectory.write("work/icons.png", createSolidPng(100));
    tempDirectory.write("work/face.ttf", readFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));
    fs::create_directories(tempDirectory / "game/Assets/UI");
    const std::string text =
        "{'format': 'easel', 'version': 1, 'images': {'panel.png': {'border': [" + std::to_string(border) +
        ", 4, 5, 6], 'pixelsPerUnit': 50}, "
        "'icons.png': {'smooth': false, 'sprites': {'a: b': {'rect': [1, 2, 7, 8], 'border': [1, 1, 1, 1]}}}}, "
        "'nodes': ["
        "{'id': '5', 'name': 'Panel', 'components': [{'component': 'Image', 'sprite': 'panel.png'}, {'component': "
        "'Sparkle'}]},"
        "{'id': '6', 'parent': '5', 'name': 'Icon', 'components': [{'component': 'Image', 'sprite': 'icons.png#a: "
        "b'}]},"
        "{'id': '7', 'parent': '5', 'name': 'no', 'components': [{'component': 'Text', 'font': 'face.ttf', 'text': '- "
        "x: #1'}]}]}";
    return tempDirectory.write("work/screen.easel", replaceAll(text, "'", "\""));
}

std::string exportFile(const fs::path& inputPath, const fs::path& outputPath) {
    std::string notes;
    const ExportResult result = exportDocument(DocumentFile{inputPath}.document(), outputPath);
    for (const ExportNote& note : result.report.notes()) {
        notes += std::format("{} {}: {}\n", getKindName(note.kind), note.path, note.message);
    }
    return notes;
}

const Sprite& getSprite(const DocumentFile& file, std::string_view node) {
    return static_cast<const Sprite&>(*std::get<AssetPtr>(getPropertyValue(file, node, "Image.sprite")));
}

std::string readDirectoryContents(const fs::path& directory) {
    std::set<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{directory}) {
        files.insert(entry.path().lexically_relative(directory).string() +
                     (entry.is_regular_file() ? readFile(entry.path()) : ""));
    }
    return joinStrings(files, "\n");
}

/// Maps each block type in the Unity file `text` to the keys of each such block, with their indentation. Keys inside
/// lists are excluded.
std::multimap<std::string, std::vector<std::string>> collectKeysByBlockType(const std::string& text) {
    std::multimap<std::string, std::vector<std::string>> keysByType;
    for (const QString& block : QString::fromStdString(text).remove('\r').split("\n--- ").mid(1)) {
        const QStringList lines = block.split('\n');
        std::vector<std::string> keys;
        qsizetype listIndent = 99;
        for (const QString& line : lines.mid(2)) {
            const qsizetype indent = line.size() - line.trimmed().size() - (line.endsWith(' ') ? 1 : 0);
            listIndent = line.trimmed().startsWith("- ") ? std::min(indent, listIndent)
                                                         : (indent > listIndent ? listIndent : 99);
            if (listIndent == 99 && line.contains(':') && !line.trimmed().startsWith("type: ") &&
                line.section(':', 0, 0).trimmed().count(' ') == 0) {
                keys.push_back(line.section(':', 0, 0).toStdString());
            }
        }
        if (!lines[0].endsWith("stripped")) {
            keysByType.emplace(
                (lines[1] + block.section("m_Script: ", 1, 1).section("guid: ", 1, 1).left(32)).toStdString(),
                std::move(keys));
        }
    }
    return keysByType;
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void prefabExportIncludesImagesFontsAndMetaFiles() {
        const TemporaryDirectory tempDirectory;
        const std::string notes =
            exportFile(writeScreen(tempDirectory), tempDirectory / "game/Assets/UI/Screen.prefab");
        QVERIFY2(notes.starts_with("left out Panel: "), notes.c_str());
        QVERIFY2(notes.contains("Sparkle"), notes.c_str());
        QVERIFY2(std::ranges::count(notes, '\n') == 1, notes.c_str());
        fs::remove_all(tempDirectory / "work");

        const DocumentFile prefab{tempDirectory / "game/Assets/UI/Screen.prefab"};
        QVERIFY(prefab.document().warnings->getMessages().empty());
        QVERIFY(findIntegrityErrors(prefab.serialize()).empty());
        QCOMPARE(getSprite(prefab, "id:5").border, Vec4(3, 4, 5, 6));
        QCOMPARE(getSprite(prefab, "id:5").pixelsPerUnit, 50.0F);
        QCOMPARE(getSprite(prefab, "id:6").name, std::string{"Assets/UI/Screen_assets/icons.png#a: b"});
        QCOMPARE(getSprite(prefab, "id:6").rect.high, Vec2(8, 10));
        QVERIFY(!getSprite(prefab, "id:6").texture->smooth);
        QCOMPARE(std::get<AssetPtr>(getPropertyValue(prefab, "Panel/no", "Text.font"))->name,
                 std::string{"Assets/UI/Screen_assets/face.ttf"});
        QCOMPARE(std::get<std::string>(getPropertyValue(prefab, "id:7", "Text.text")), std::string{"- x: #1"});
    }

    void repeatedExportProducesSameBytesAndGuids() {
        const TemporaryDirectory firstDirectory;
        const TemporaryDirectory secondDirectory;
        exportFile(writeScreen(firstDirectory), firstDirectory / "game/Assets/UI/Screen.prefab");
        exportFile(writeScreen(secondDirectory), secondDirectory / "game/Assets/UI/Screen.prefab");
        QVERIFY(readDirectoryContents(firstDirectory / "game") == readDirectoryContents(secondDirectory / "game"));

        const std::string prefab = readFile(firstDirectory / "game/Assets/UI/Screen.prefab");
        exportFile(writeScreen(firstDirectory, 9), firstDirectory / "game/Assets/UI/Screen.prefab");
        QCOMPARE(readFile(firstDirectory / "game/Assets/UI/Screen.prefab"), prefab);
        QCOMPARE(getSprite(DocumentFile{firstDirectory / "game/Assets/UI/Screen.prefab"}, "id:5").border.x, 9.0F);
    }

    void existingProjectAssetIsReferencedNotCopied() {
        const TemporaryDirectory tempDirectory;
        const fs::path screenPath = writeScreen(tempDirectory);
        tempDirectory.write("game/Assets/Art/panel.png", createSolidPng(200));
        tempDirectory.write(
            "game/Assets/Art/panel.png.meta",
            "guid: " + std::string(32, 'a') +
                "\nTextureImporter:\n  spriteMode: 1\n  spritePixelsToUnits: 50\n  spriteBorder: {x: 3, y: "
                "4, z: 5, w: 6}\n");
        exportFile(screenPath, tempDirectory / "game/Assets/UI/Screen.prefab");
        EASEL_VERIFY_CONTAINS(readFile(tempDirectory / "game/Assets/UI/Screen.prefab"),
                              "m_Sprite: {fileID: 21300000, guid: " + std::string(32, 'a'));
        QVERIFY(!fs::exists(tempDirectory / "game/Assets/UI/Screen_assets/panel.png"));

        // A round trip through `.easel` references the same asset files.
        exportFile(tempDirectory / "game/Assets/UI/Screen.prefab", tempDirectory / "back.easel");
        exportFile(tempDirectory / "back.easel", tempDirectory / "game/Assets/Again.prefab");
        QCOMPARE(readFile(tempDirectory / "game/Assets/Again.prefab"),
                 readFile(tempDirectory / "game/Assets/UI/Screen.prefab"));
        QVERIFY(!fs::exists(tempDirectory / "game/Assets/Again_assets"));
    }

    void exportDoesNotOverwriteUnmanagedFiles() {
        const TemporaryDirectory tempDirectory;
        const fs::path screenPath = writeScreen(tempDirectory);
        const fs::path unmanagedPrefab =
            tempDirectory.write("game/Assets/UI/Theirs.prefab", kUnityHeader + formatUnityNode({10, "Theirs"}));
        const std::string originalContents = readDirectoryContents(tempDirectory / "game");
        QVERIFY_THROWS_EXCEPTION(FileError, exportFile(screenPath, unmanagedPrefab));
        QVERIFY(readDirectoryContents(tempDirectory / "game") == originalContents);

        const fs::path image = tempDirectory.write("game/Assets/UI/Screen_assets/panel.png", createSolidPng(1));
        const fs::path meta = tempDirectory.write("game/Assets/UI/Screen.prefab.meta", "guid: " + std::string(32, 'b'));
        exportFile(screenPath, tempDirectory / "game/Assets/UI/Screen.prefab");
        QVERIFY(readFile(image) == createSolidPng(1));
        QCOMPARE(readFile(meta), "guid: " + std::string(32, 'b'));
        QCOMPARE(getSprite(DocumentFile{tempDirectory / "game/Assets/UI/Screen.prefab"}, "id:5").name,
                 std::string{"Assets/UI/Screen_assets/panel_2.png"});

        const fs::path importedMetaPath = tempDirectory / "game/Assets/UI/Screen_assets/panel_2.png.meta";
        const std::string modifiedMeta = readFile(importedMetaPath) + "  flipbookRows: 1\n";
        writeFileAtomically(importedMetaPath, modifiedMeta);
        EASEL_VERIFY_CONTAINS(exportFile(writeScreen(tempDirectory, 9), tempDirectory / "game/Assets/UI/Screen.prefab"),
                              "panel_2.png.meta has been changed");
        QCOMPARE(readFile(importedMetaPath), modifiedMeta);
    }

    void prefabRoundTripPreservesAllValues() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const TemporaryDirectory tempDirectory;
            DocumentFile file{tempDirectory.write("a.easel", generateRandomEaselText(seed, 30))};
            RandomEditGenerator generator{file.document(), seed};
            file.document().tree().visitSubtree(makeDocumentNodeId(1), [&](DocumentNodeId node) {
                generator.randomizeProperties(node).apply(file.document());
            });
            file.save();
            exportFile(file.path(), tempDirectory / "b.prefab");
            QVERIFY(findIntegrityErrors(readFile(tempDirectory / "b.prefab")).empty());
            exportFile(tempDirectory / "b.prefab", tempDirectory / "c.easel");
            // In a .easel file an absent font means the built-in font, which a prefab must reference explicitly.
            const auto omitBuiltinFont = [](const std::string& text) {
                return QString::fromStdString(text)
                    .remove(QRegularExpression{R"(,\s*"font": "builtin:Font")"})
                    .toStdString();
            };
            QCOMPARE(diffLines(omitBuiltinFont(file.serialize()), omitBuiltinFont(readFile(tempDirectory / "c.easel"))),
                     std::string{});
        }
    }

    void multipleRootsAreWrappedWithoutLayoutChange() {
        const TemporaryDirectory tempDirectory;
        const std::string text =
            "{'format': 'easel', 'version': 1, 'nodes': [{'id': '1', 'components': [{'component': 'Canvas'}]}, "
            "{'id': '2', 'components': [{'component': 'Canvas'}, {'component': 'CanvasScaler', 'scaleFactor': 2}]}]}";
        EASEL_VERIFY_CONTAINS(
            exportFile(tempDirectory.write("a.easel", replaceAll(text, "'", "\"")), tempDirectory / "b.prefab"),
            "one root");
        const DocumentFile prefab{tempDirectory / "b.prefab"};
        SceneBinding binding{prefab.document(), {800, 600}};
        binding.scene().update();
        QCOMPARE(prefab.document().tree().children(DocumentNodeId::Top).size(), 1U);
        QCOMPARE(binding.scene().rect(binding.toScene(prefab.document().findObject(2).node)).size(), Vec2(400, 300));
    }

    /// Unity is not available to the tests, so files that it wrote provide the expected keys.
    void exportedBlockKeysMatchUnity6Files() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
        std::multimap<std::string, std::vector<std::string>> referenceKeys;
        for (const fs::path& path : listCorpusFiles()) {
            const std::string text = readFile(path);
            if (getCorpusProjectRoot(path).filename() == "AnyRPG" && !text.contains("\n  m_RootOrder:")) {
                referenceKeys.merge(collectKeysByBlockType(text));
            }
        }
        const TemporaryDirectory tempDirectory;
        std::string nodes = "{\"id\": \"1\"}";
        for (int id = 1; const ObjectType* type : getComponentTypes()) {
            nodes += std::format(",{{\"id\": \"{}\", \"parent\": \"1\", \"components\": [{{\"component\": \"{}\"}}]}}",
                                 ++id, type->name());
        }
        exportFile(
            tempDirectory.write("all.easel", "{\"format\": \"easel\", \"version\": 1, \"nodes\": [" + nodes + "]}"),
            tempDirectory / "all.prefab");
        std::set<std::string> comparedTypes;
        std::string mismatches;
        for (const auto& block : collectKeysByBlockType(readFile(tempDirectory / "all.prefab"))) {
            const auto [first, last] = referenceKeys.equal_range(block.first);
            if (first != last && comparedTypes.insert(block.first).second &&
                std::none_of(first, last, [&](const auto& reference) { return reference.second == block.second; })) {
                mismatches += block.first + "\n" +
                              diffLines(std::format("{}\n", joinStrings(first->second, "\n")),
                                        std::format("{}\n", joinStrings(block.second, "\n")));
            }
        }
        QCOMPARE(mismatches, std::string{});
        QVERIFY(comparedTypes.size() >= 23);
    }
};

EASEL_REGISTER_TEST(ConversionTest)
#include "conversion_test.moc"
