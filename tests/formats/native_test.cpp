#include <QProcess>

#include "base/file_io.h"
#include "document/prefab/instances.h"
#include "formats/native/native_format.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

std::string wrapNodesInDocument(const std::string& nodes) {
    return "{\"format\": \"easel\", \"version\": 1, \"nodes\": [\n" + nodes + "]}";
}

} // namespace

class NativeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sampleLoadsWithoutWarningsAndRoundTrips() {
        const DocumentFile file{getSourcePath("resources/samples/main-menu.easel")};
        QVERIFY(file.document().warnings->getMessages().empty());
        QCOMPARE(serializeFile(file), readFile(file.path()));
    }

    void documentedSchemaMatchesPropertyTable() {
        QVERIFY2(readFile(getSourcePath("docs/easel.schema.json")) == native::generateSchema(),
                 "Run `easel schema > docs/easel.schema.json`");
    }

    void schemaAcceptsSavedFileAndRejectsInvalidValue() {
        const TemporaryDirectory tempDirectory;
        const std::vector<std::filesystem::path> prefabs{
            tempDirectory.write("part.easel", generateRandomEaselText(1, 8))};
        const DocumentFile file{tempDirectory.write("a.easel", generateRandomEaselText(2, 40))};
        RandomEditGenerator generator{file.document(), 3};
        for (int step = 0; step < 400; ++step) {
            captureErrorMessage<EditError>([&] { generator.generateAnyEdit(prefabs).apply(file.document()); });
        }
        Insertion instance = instantiatePrefab(file.document(), prefabs.front(), DocumentNodeId::Top);
        instance.command.apply(file.document());
        file.document().tree().visitSubtree(instance.nodes.front(), [&](DocumentNodeId node) {
            generator.randomizeProperties(node).apply(file.document());
        });
        const auto runSchemaValidator = [&](const std::string& text) {
            return QProcess::execute(
                "/usr/bin/python3",
                {"-W", "ignore", "-m", "jsonschema", "-F", "", "-i", tempDirectory.write("b.easel", text).c_str(),
                 getSourcePath("docs/easel.schema.json").c_str()});
        };
        EASEL_VERIFY_CONTAINS(file.serialize(), "\"overrides\"");
        QCOMPARE(runSchemaValidator(file.serialize()), 0);
        QCOMPARE(runSchemaValidator(replaceAll(
                     file.serialize(), "\"component\": \"Image\"", "\"component\": \"Image\", \"enabled\": 3")),
                 1);
    }

    void instanceWithEmptyPrefabPathIsPreserved() {
        const std::string text =
            "{\"format\": \"easel\", \"version\": 1, \"nodes\": [{\"id\": \"1\", \"prefab\": \"\"}]}";
        EASEL_VERIFY_CONTAINS(DocumentFile::fromText("a.easel", text, std::nullopt).serialize(), "\"prefab\": \"\"");
    }

    void crlfLineEndingsArePreserved() {
        const std::string text = replaceAll(readFile(getSourcePath("examples/shop/shop.easel")), "\n", "\r\n");
        QVERIFY(DocumentFile::fromText("a.easel", text, std::nullopt).serialize() == text);
    }

    void propertyEditChangesOneLine() {
        const DocumentFile file{getSourcePath("resources/samples/main-menu.easel")};
        setPropertyFromText(file, "Canvas/Menu", "VerticalLayoutGroup.spacing", "0.1");
        QCOMPARE(diffLines(readFile(file.path()), serializeFile(file)),
                 std::string{"-          \"spacing\": 18,\n+          \"spacing\": 0.1,\n"});
    }

    void saveAsRebasesAssetPaths() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.copy(getSourcePath("resources/samples"), "old") / "main-menu.easel"};
        file.saveAs(tempDirectory / "moved.easel");
        const DocumentFile movedFile{tempDirectory / "moved.easel"};
        QVERIFY(movedFile.document().warnings->getMessages().empty());
        QCOMPARE(std::get<AssetPtr>(getPropertyValue(movedFile, "Canvas/Wallet/Gems/Icon", "Image.sprite"))->name,
                 std::string{"old/art/icons.png#gem"});
    }

    void savePreservesUnknownFields() {
        const TemporaryDirectory tempDirectory;
        const DocumentFile file{tempDirectory.write(
            "a.easel",
            R"({"format": "easel", "version": 1, "team": {"a": [1]}, "nodes": [{"id": 1, "name": "A", "note": "n",
            "rectTransform": {"hint": 2}, "components": [{"component": "Image", "glow": true, "sprite": "gone.png"}, {"component": "Wobble", "speed": 3}]}]})")};
        setPropertyFromText(file, "A", "Image.color", "#ff0000");
        for (const char* expectedText : {R"("team": {)", R"("note": "n")", R"("hint": 2)", R"("glow": true)",
                                         R"("component": "Wobble")", R"("speed": 3)", R"("sprite": "gone.png")"}) {
            EASEL_VERIFY_CONTAINS(serializeFile(file), expectedText);
        }
        QCOMPARE(file.document().warnings->getMessages().size(), 5U);
    }

    void invalidFilesAreRejectedWithCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* rowName, const std::string& bytes, const char* expectedMessage) {
            QTest::newRow(rowName) << QByteArray::fromStdString(bytes) << expectedMessage;
        };
        addRow("empty", "", ":1: this is not valid JSON");
        addRow("truncated", "{\n\"format\": \"easel\",\n\"vers", ":3: this is not valid JSON");
        addRow("other json", "[1]", "not an Easel document");
        addRow("newer", R"({"format": "easel", "version": 2})", "format version 2");
        addRow("deep", std::string(100000, '['), "64 levels");
        addRow("no id", wrapNodesInDocument(R"({"name": "A"})"), "`id` should be");
        addRow("same id", wrapNodesInDocument(R"({"id": "1"}, {"id": "1"})"),
               ":2: in node 1, two objects have the id 1");
        addRow("compact node", wrapNodesInDocument("{\"id\":\"1\"},\n{\"id\":\"2\",\"parent\":\"9\"},\n{\"id\":\"3\"}"),
               ":3: in node 2,");
        addRow("oddly spaced node", wrapNodesInDocument("{\"id\": \"1\"}, {\n\"parent\": \"9\",\n\t\"id\"\n :\n\"2\"}"),
               ":4: in node 2,");
        addRow("numeric id", wrapNodesInDocument("{\"id\": 1},\n{\"id\": 2, \"parent\": 9}"), ":3: in node 2,");
        addRow("same id in nested value",
               wrapNodesInDocument("{\"id\": \"1\", \"parent\": \"9\"},\n{\"id\": \"2\", \"extra\": {\"id\": \"1\"}}"),
               ":2: in node 1,");
        addRow("deep on later line", "[\n\"[[\",\n" + std::string(64, '[') + "\n", ":3: values are nested deeper");
        addRow("orphan", wrapNodesInDocument(R"({"id": "1", "parent": "9"})"), "the parent is node 9");
        addRow("cycle", wrapNodesInDocument(R"({"id": "1", "parent": "2"}, {"id": "2", "parent": "1"})"),
               "form a cycle");
        addRow("wrong shape", wrapNodesInDocument(R"({"id": "1", "rectTransform": {"pivot": 1}})"),
               "`pivot` should be [x, y], not 1");
        addRow("wrong choice",
               wrapNodesInDocument(R"({"id": "1", "components": [{"component": "Image", "type": "Round"}]})"),
               "one of Simple, Sliced");
    }

    void invalidFilesAreRejectedWithCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expectedMessage);
        const TemporaryDirectory tempDirectory;
        EASEL_VERIFY_CONTAINS(captureLoadError(tempDirectory.write("bad.easel", bytes.toStdString())),
                              expectedMessage.toStdString());
    }
};

EASEL_REGISTER_TEST(NativeTest)
#include "native_test.moc"
