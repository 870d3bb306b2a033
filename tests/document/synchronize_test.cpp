// Tests that a document which is synchronized with a newly parsed one is indistinguishable from that one.

#include "document/synchronize.h"
#include "formats/export_document.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class SynchronizeTest : public QObject {
    Q_OBJECT

    static void applyEdits(Document& document, unsigned seed, const std::filesystem::path& prefab) {
        document.seedIdGenerator(seed);
        RandomEditGenerator generator{document, seed};
        for (int editCount = 0; editCount < 25; ++editCount) {
            try {
                generator.generateAnyEdit({&prefab, 1}).apply(document);
            } catch (const EditError&) { // NOLINT(bugprone-empty-catch): a random edit may be invalid.
            }
        }
    }

    static std::map<ObjectId, DocumentNodeId> collectHandles(const Document& document) {
        std::map<ObjectId, DocumentNodeId> handles;
        document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
            handles[document.node(node).id()] = node;
        });
        return handles;
    }

private Q_SLOTS:
    void movingFirstSiblingToEndReinsertsOnlyThatNode() {
        struct InsertionCounter : DocumentListener {
            int count = 0;
            void onInserted(DocumentNodeId /*node*/) override { ++count; }
            void onMoved(DocumentNodeId /*node*/) override { ++count; }
        } counter;
        const TemporaryDirectory directory;
        const DocumentFile file{
            directory.write("a.easel", createEaselText({"Root", "", {}, {{"A"}, {"B"}, {"C"}, {"D"}}}))};
        const DocumentFile otherFile{file.path()};
        reparentByPath(otherFile, "Root/A", "Root");
        file.document().addListener(counter);
        synchronizeDocument(file.document(), std::move(*file.parseDocument(otherFile.serialize())));
        QCOMPARE(file.document().tree().siblingIndex(findNode(file.document(), "Root/A")), 3U);
        QCOMPARE(counter.count, 1);
    }

    void synchronizedDocumentEqualsParsedDocument_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<unsigned>("seed");
        for (const char* extension : {".easel", ".prefab"}) {
            for (unsigned seed = 0; seed < 12; ++seed) {
                QTest::addRow("%s %u", extension, seed) << extension << seed;
            }
        }
    }

    void synchronizedDocumentEqualsParsedDocument() {
        QFETCH(QString, extension);
        QFETCH(unsigned, seed);
        const TemporaryDirectory project;
        const auto createFile = [&](const std::string& name, unsigned fileSeed, int nodeCount) {
            const std::filesystem::path path = project / ("Assets/" + name + extension.toStdString());
            const DocumentFile source{
                project.write("Assets/source.easel", generateRandomEaselText(fileSeed, nodeCount))};
            exportDocument(source.document(), path);
            return path;
        };
        const std::filesystem::path prefab = createFile("part", seed + 100, 4);
        const DocumentFile file{createFile("page", seed, 25)};
        const DocumentFile otherFile{file.path()};
        Document& document = file.document();
        SceneBinding binding{document, {1280, 720}};
        applyEdits(document, seed, prefab);
        applyEdits(otherFile.document(), seed + 1000, prefab);
        binding.scene().update();
        const std::string targetText = otherFile.serialize();
        QVERIFY(file.serialize() != targetText);
        const std::map<ObjectId, DocumentNodeId> previousHandles = collectHandles(document);

        synchronizeDocument(document, std::move(*file.parseDocument(targetText)));

        const std::shared_ptr<Document> expected = file.parseDocument(targetText);
        SceneBinding expectedBinding{*expected, {1280, 720}};
        QCOMPARE(diffLines(describeDocument(*expected), describeDocument(document)), std::string{});
        QCOMPARE(diffLines(describeScene(expectedBinding), describeScene(binding)), std::string{});
        QCOMPARE(diffLines(targetText, file.serialize()), std::string{});
        for (const auto& [id, handle] : collectHandles(document)) {
            QVERIFY(!previousHandles.contains(id) || previousHandles.at(id) == handle);
        }

        // Later edits must be saved against the new text.
        applyEdits(document, seed + 2000, prefab);
        QCOMPARE(diffLines(describeDocument(document), describeDocument(*file.parseDocument(file.serialize()))),
                 std::string{});
    }
};

EASEL_REGISTER_TEST(SynchronizeTest)
#include "support/easel_text.h"
#include "synchronize_test.moc"
