#include "document/edit/structure.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// Counts the nodes and components that `find` does not resolve by id, and the references that
/// `collectPossibleReferrers` does not report exactly once.
int countIndexErrors(const Document& document) {
    int errorCount = 0;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        for (Slot slot = kTransformSlot; node != DocumentNodeId::Top && slot < document.node(node).getEndSlot();
             ++slot) {
            errorCount += document.findObject(document.getIdentity({node, slot}).id) == ObjectRef{node, slot} ? 0 : 1;
        }
        document.node(node).visitReferences([&](Slot, const Property&, DocumentNodeId target) {
            errorCount += std::ranges::count(document.collectPossibleReferrers({&target, 1}), node) == 1 ? 0 : 1;
        });
    });
    return errorCount;
}

void editOrUndo(Document& document, RandomEditGenerator& generator, std::vector<Command>& history, bool shouldUndo,
                const std::filesystem::path& prefab) {
    try {
        if (shouldUndo && !history.empty()) {
            history.back().revert(document);
            history.pop_back();
        } else {
            Command command = generator.generateAnyEdit({&prefab, 1});
            command.apply(document);
            history.push_back(std::move(command));
        }
    } catch (const EditError&) {
        return; // A rejected edit leaves the document unchanged.
    }
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void syncedSnapshotEqualsDocument() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const TemporaryDirectory tempDirectory;
            const std::filesystem::path prefab =
                tempDirectory.write("card.easel", createEaselText(createCanvasNode({{"A", "", {"Image", "Button"}}})));
            const DocumentFile file{tempDirectory.write("a.easel", generateRandomEaselText(seed, 20))};
            RandomEditGenerator generator{file.document(), seed};
            std::vector<Command> history;
            std::shared_ptr<Document> snapshot = file.document().createSnapshot();
            const Document* const initialSnapshot = snapshot.get();
            for (unsigned step = 1; step <= 90; ++step) {
                editOrUndo(file.document(), generator, history, step % 5 >= 3, prefab);
                if (step % 3 == 0) {
                    snapshot = file.document().createSnapshot(std::move(snapshot));
                    QCOMPARE(snapshot.get(), initialSnapshot);
                    QCOMPARE(describeDocument(*snapshot), describeDocument(file.document()));
                    QCOMPARE(snapshot->storage->serialize(*snapshot, file.path()), file.serialize());
                    QCOMPARE(countIndexErrors(file.document()) + countIndexErrors(*snapshot), 0);
                }
            }
        }
    }

    void snapshotEditsDoNotAffectDocumentOrNextSnapshot() {
        const TemporaryDirectory tempDirectory;
        const DocumentFile file{tempDirectory.write("a.easel", createEaselText(createCanvasNode({{"A"}, {"B"}})))};
        const std::string originalText = file.serialize();
        std::shared_ptr<Document> snapshot = file.document().createSnapshot();
        removeNodes(*snapshot, std::array{findNode(*snapshot, "Canvas/A")}).apply(*snapshot);
        QCOMPARE(file.serialize(), originalText);
        snapshot = file.document().createSnapshot(std::move(snapshot));
        QCOMPARE(snapshot->storage->serialize(*snapshot, file.path()), originalText);
    }
};

EASEL_REGISTER_TEST(SnapshotTest)
#include "snapshot_test.moc"
