#include <ranges>

#include <QRegularExpression>

#include "base/file_io.h"
#include "document/edit/fragment.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/overrides.h"
#include "support/random_edits.h"
#include "support/test_registry.h"
#include "support/unity_integrity.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

unsigned computeSeed(const std::string& text) {
    return static_cast<unsigned>(text.size()) + static_cast<unsigned>(qEnvironmentVariableIntValue("EASEL_FIRST_SEED"));
}

std::vector<Command> applyRandomEdits(RandomEditGenerator& generator, Document& document, int stepCount,
                                      std::span<const fs::path> prefabs, SceneBinding* binding = nullptr) {
    std::vector<Command> history;
    for (int step = 0; step < stepCount; ++step) {
        captureErrorMessage<EditError>([&] {
            Command command = generator.generateAnyEdit(prefabs);
            command.apply(document);
            history.push_back(std::move(command));
        });
        if (binding != nullptr) {
            binding->scene().update();
        }
    }
    return history;
}

/// Returns the prefabs smaller than 40,000 bytes in the same project as `file`.
std::vector<fs::path> findSmallProjectPrefabs(const fs::path& file) {
    static const std::vector<fs::path> allFiles = listCorpusFiles();
    std::vector<fs::path> prefabs;
    std::ranges::copy_if(allFiles, std::back_inserter(prefabs), [&](const fs::path& path) {
        return path.extension() == ".prefab" && getCorpusProjectRoot(path) == getCorpusProjectRoot(file) &&
               fs::file_size(path) < 40'000;
    });
    return prefabs;
}

std::string formatTruncatedDiff(const std::string& expected, const std::string& actual) {
    return diffLines(expected, actual).substr(0, 600);
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT

    /// Returns the path of `file` in a writable copy of its project. The copy contains only prefabs, scenes and .meta
    /// files.
    fs::path getWritableCopy(const fs::path& file) {
        const fs::path project = getCorpusProjectRoot(file);
        if (!fs::exists(copyDirectory_ / project.filename())) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator{project}) {
                if (const fs::path extension = entry.path().extension();
                    extension == ".prefab" || extension == ".unity" || extension == ".meta") {
                    copyDirectory_.write(entry.path().lexically_relative(getCorpusPath()), readFile(entry.path()));
                }
            }
        }
        return copyDirectory_ / file.lexically_relative(getCorpusPath());
    }

    static void addCorpusRows(int stride = 1) {
        QTest::addColumn<QString>("path");
        for (const fs::path& path : listCorpusFiles() | std::views::stride(stride)) {
            QTest::newRow(path.lexically_relative(getCorpusPath()).c_str()) << QString::fromStdString(path.string());
        }
    }

    TemporaryDirectory copyDirectory_;

private Q_SLOTS:
    void initTestCase() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
    }

    void cutAndPasteAtSameIndexLeavesFileUnchanged_data() { addCorpusRows(/*stride=*/4); }
    void cutAndPasteAtSameIndexLeavesFileUnchanged() {
        QFETCH(QString, path);
        const fs::path source = path.toStdString();
        const DocumentFile file{source, getCorpusProjectRoot(source)};
        Document& document = file.document();
        const std::string originalText = file.serialize();
        const std::string expected = describeDocument(document);
        RandomEditGenerator generator{document, computeSeed(originalText)};
        for (int iteration = 0; iteration < 4; ++iteration) {
            const std::array nodes{generator.pickRandomNode()};
            if (nodes[0] == NodeId::None || !document.validateRemove(nodes[0]).has_value() ||
                (document.node(nodes[0]).transformIdentity.isInherited() && !document.node(nodes[0]).isInstanceRoot)) {
                continue;
            }
            const NodeId parent = document.tree().parent(nodes[0]);
            const std::size_t index = document.tree().siblingIndex(nodes[0]);
            const Fragment fragment = Fragment::copyForMove(document, nodes);
            removeNodes(document, nodes).apply(document);
            fragment.insertInto(document, parent, index).command.apply(document);
        }
        const std::string savedText = file.serialize();
        QCOMPARE(findNewIntegrityErrors(originalText, savedText), std::string{});
        QCOMPARE(formatTruncatedDiff(expected, describeDocument(*file.parseDocument(savedText))), std::string{});
        // An instance within a variant may gain a stripped block for its root, which Unity omits if nothing references
        // it.
        const auto omitStrippedBlocks = [](const std::string& text) {
            return QString::fromStdString(text)
                .remove(QRegularExpression{R"(--- !u!224 &\d+ stripped\s+\w+:\s*\n(  .*\n)+)"})
                .toStdString();
        };
        QCOMPARE(formatTruncatedDiff(omitStrippedBlocks(originalText), omitStrippedBlocks(savedText)), std::string{});
    }

    void randomEditsRoundTripThroughSaveAndUndo_data() { addCorpusRows(); }
    void randomEditsRoundTripThroughSaveAndUndo() {
        QFETCH(QString, path);
        const fs::path source = path.toStdString();
        const std::string originalText = readFile(source);
        const DocumentFile file{source, getCorpusProjectRoot(source)};
        Document& document = file.document();
        SceneBinding editedBinding{document, {1280, 720}};
        editedBinding.scene().update();
        RandomEditGenerator generator{document, computeSeed(originalText)};
        std::vector<Command> history =
            applyRandomEdits(generator, document, 60, findSmallProjectPrefabs(source), &editedBinding);

        const std::string savedText = file.serialize();
        const std::shared_ptr<Document> reloadedDocument = file.parseDocument(savedText);
        QCOMPARE(findNewIntegrityErrors(originalText, savedText), std::string{});
        QCOMPARE(formatTruncatedDiff(describeDocument(document), describeDocument(*reloadedDocument)), std::string{});
        SceneBinding freshBinding{*reloadedDocument, {1280, 720}};
        QCOMPARE(formatTruncatedDiff(describeScene(freshBinding), describeScene(editedBinding)), std::string{});
        QCOMPARE(savedText.contains("\r\n"), originalText.contains("\r\n"));
        QVERIFY(!originalText.contains("\r\n") || !replaceAll(savedText, "\r\n", "").contains("\n"));

        const std::shared_ptr<Document> snapshot = document.createSnapshot();
        for (Command& command : std::views::reverse(history)) {
            command.revert(document);
        }
        QCOMPARE(formatTruncatedDiff(savedText, snapshot->storage->serialize(*snapshot, source)), std::string{});
        QCOMPARE(formatTruncatedDiff(originalText, file.serialize()), std::string{});
        QVERIFY(file.serialize() == originalText);
        for (Command& command : history) {
            command.apply(document);
        }
        QCOMPARE(formatTruncatedDiff(savedText, file.serialize()), std::string{});
    }

    void applyAndCreatePrefabPreserveEffectiveValues_data() { addCorpusRows(); }
    void applyAndCreatePrefabPreserveEffectiveValues() {
        QFETCH(QString, path);
        const fs::path source = getWritableCopy(path.toStdString());
        const std::string originalText = readFile(source);
        const DocumentFile file{source, copyDirectory_ / getCorpusProjectRoot(path.toStdString()).filename()};
        Document& document = file.document();
        RandomEditGenerator generator{document, computeSeed(originalText)};
        applyRandomEdits(generator, document, 25, {});
        const NodeId instance = originalText.size() % 4 != 0 ? generator.pickRandomNode(true) : NodeId::None;
        const NodeId root = instance != NodeId::None ? instance : generator.pickRandomNode();
        if (root == NodeId::None) {
            return;
        }
        const std::string expectedContents = describeSubtree(document, root);

        const fs::path newPrefab = source.string() + " made.prefab";
        PrefabEdit prefabEdit;
        const std::string errorMessage = captureErrorMessage<EditError>([&] {
            prefabEdit =
                instance != NodeId::None ? applyAllOverrides(document, root) : createPrefab(document, root, newPrefab);
        });
        if (!errorMessage.empty()) {
            QVERIFY(!fs::exists(newPrefab));
            return;
        }
        const auto restoreGuard = qScopeGuard([&] { prefabEdit.fileWrite.undo(); });
        prefabEdit.command.apply(document);
        QCOMPARE(findNewIntegrityErrors(prefabEdit.fileWrite.oldText.value_or(""), readFile(prefabEdit.fileWrite.path)),
                 std::string{});
        QCOMPARE(findNewIntegrityErrors(originalText, file.serialize()), std::string{});
        const std::shared_ptr<Document> reloadedDocument = file.parseDocument(file.serialize());
        const NodeId reloadedRoot = reloadedDocument->findObject(document.node(root).id()).node;
        QVERIFY(reloadedRoot != NodeId::None && reloadedDocument->node(reloadedRoot).isInstanceRoot);
        QCOMPARE(formatTruncatedDiff(expectedContents, describeSubtree(*reloadedDocument, reloadedRoot)),
                 std::string{});
        QVERIFY(expectedContents.contains(" outside\n") || !hasOverrides(*reloadedDocument, reloadedRoot));
        ++prefabWriteCount_;
    }

    void prefabWriteCountExceedsMinimum() const { QVERIFY(prefabWriteCount_ > 100); }

private:
    int prefabWriteCount_ = 0;
};

EASEL_REGISTER_TEST(CorpusTest)
#include "corpus_test.moc"
