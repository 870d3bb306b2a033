
#include <format>

#include "document/prefab/instances.h"
#include "formats/document_file.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

/// Tests incremental updates against a full rebuild: after any sequence of edits, the scene must equal one loaded from
/// the saved document.
class FreshLoadTest : public QObject {
    Q_OBJECT

    /// Writes two random prefabs, of which the second contains an instance of the first, and returns their paths.
    static std::vector<std::filesystem::path> writePrefabs(const TemporaryDirectory& tempDirectory, unsigned seed) {
        std::vector<std::filesystem::path> prefabs;
        for (const char* name : {"parts/inner.easel", "outer.easel"}) {
            DocumentFile file{tempDirectory.write(name, generateRandomEaselText(++seed, 4))};
            RandomEditGenerator generator{file.document(), seed};
            if (!prefabs.empty()) {
                instantiatePrefab(file.document(), prefabs.front(), generator.pickRandomNode())
                    .command.apply(file.document());
            }
            for (int step = 0; step < 12; ++step) {
                generator.randomizeProperties(generator.pickRandomNode()).apply(file.document());
            }
            file.save();
            prefabs.push_back(file.path());
        }
        return prefabs;
    }

    static void editAndCompare(unsigned seed, int& comparisonCount) {
        const TemporaryDirectory tempDirectory;
        const std::vector<std::filesystem::path> prefabs = writePrefabs(tempDirectory, seed);
        DocumentFile file{
            tempDirectory.write("random.easel", generateRandomEaselText(seed, 6 + static_cast<int>(seed % 25)))};
        Document& document = file.document();
        RandomEditGenerator generator{document, seed};
        for (std::size_t index = 1; index < document.tree().size(); ++index) {
            generator.randomizeProperties(makeDocumentNodeId(index)).apply(document);
        }
        SceneBinding editedBinding{document, {400, 300}};
        std::vector<Command> history;
        std::mt19937 random{seed};
        std::shared_ptr<Document> snapshot;

        for (int step = 0; step < 20; ++step) {
            // Applies several edits per frame, and runs several frames per comparison.
            for (unsigned remainingEdits = 1 + random() % 8; remainingEdits > 0; --remainingEdits) {
                Command command;
                if (random() % 8 == 0 && !history.empty()) {
                    history.back().revert(document);
                    history.pop_back();
                } else if (random() % 20 == 0) {
                    editedBinding.scene().setScreenSize({300 + random() % 300, 200 + random() % 300});
                } else if (captureErrorMessage<EditError>([&] {
                               (command =
                                    seed % 3 == 0 ? generator.generateSimpleEdit() : generator.generateAnyEdit(prefabs))
                                   .apply(document);
                           }).empty()) {
                    history.push_back(std::move(command));
                }
                if (random() % 2 == 0) {
                    editedBinding.scene().update();
                }
            }
            const std::string actual = describeDocument(document) + describeScene(editedBinding);
            QVERIFY(!editedBinding.scene().needsUpdate());
            snapshot = document.createSnapshot(step % 7 == 6 ? nullptr : std::move(snapshot));
            QCOMPARE(snapshot->storage->serialize(*snapshot, file.path()), file.serialize());
            DocumentFile reloadedFile{tempDirectory.write("saved.easel", file.serialize())};
            SceneBinding freshBinding{reloadedFile.document(), editedBinding.scene().screenSize()};
            const std::string expected = describeDocument(reloadedFile.document()) + describeScene(freshBinding);
            if (actual != expected) {
                QFAIL(
                    std::format("seed {} step {}\n{}", seed, step, diffLines(expected, actual).substr(0, 600)).c_str());
            }
            ++comparisonCount;
        }
    }

private Q_SLOTS:
    void editedSceneEqualsFreshLoad() {
        const int firstSeed = qEnvironmentVariableIntValue("EASEL_FIRST_SEED");
        const int seedCount =
            qEnvironmentVariableIsSet("EASEL_SEEDS") ? qEnvironmentVariableIntValue("EASEL_SEEDS") : 60;
        int comparisonCount = 0;
        for (int seed = firstSeed; seed < firstSeed + seedCount; ++seed) {
            editAndCompare(static_cast<unsigned>(seed), comparisonCount);
        }
        QCOMPARE(comparisonCount, 20 * seedCount);
    }
};

EASEL_REGISTER_TEST(FreshLoadTest)
#include "fresh_load_test.moc"
