#include <QLoggingCategory>

#include "editor/support/monkey.h"
#include "formats/export/exporter.h"
#include "formats/export_document.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

/// Tests that random input does not crash the editor, and that the serialized document reloads with equal content.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void verifySaveRoundTrip(editor::DocumentTab& tab) {
        std::shared_ptr<Document> reopenedDocument;
        const std::string errorMessage = captureErrorMessage<FileError>([&] {
            reopenedDocument = tab.file().parseDocument(tab.file().serialize());
        });
        if (!reopenedDocument) {
            // Two tabs can instantiate each other's prefab. The resulting cycle prevents the second from being saved.
            EASEL_VERIFY_CONTAINS(errorMessage, "contains itself");
            return;
        }
        // The comparison is skipped if a source prefab may have just changed, or if the asset root directories differ.
        if (tab.document().instances().empty() && reopenedDocument->storage->assets().getAssetDirectory() ==
                                                      tab.document().storage->assets().getAssetDirectory()) {
            QCOMPARE(diffLines(describeDocument(tab.document()), describeDocument(*reopenedDocument)), std::string{});
        }
    }

private Q_SLOTS:
    void randomActionsPreserveSaveRoundTrip() {
        const int actionCount =
            qEnvironmentVariableIsSet("EASEL_ACTIONS") ? qEnvironmentVariableIntValue("EASEL_ACTIONS") : 300;
        const TemporaryDirectory homeDirectory;
        qputenv("HOME", (homeDirectory / "").c_str());
        const fs::path samplesDirectory = homeDirectory.copy(getSourcePath("resources/samples"), "samples");
        std::vector<fs::path> documents;
        std::vector<fs::path> assets;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{samplesDirectory}) {
            if (entry.is_regular_file() &&
                (entry.path().extension() == ".easel" || entry.path().extension() == ".png")) {
                (entry.path().extension() == ".easel" ? documents : assets).push_back(entry.path());
            }
        }
        std::ranges::sort(documents);
        std::ranges::sort(assets);
        fs::create_directories(homeDirectory / "Game/Assets");
        for (const char* name : {"settings", "hud"}) {
            documents.push_back(homeDirectory / ("Game/Assets/" + std::string{name} + ".prefab"));
            exportDocument(DocumentFile{samplesDirectory / (std::string{name} + ".easel")}.document(),
                           documents.back());
        }

        EditorDriver driver;
        MonkeyTester monkey{driver, homeDirectory, documents, assets,
                            static_cast<unsigned>(qEnvironmentVariableIntValue("EASEL_FIRST_SEED"))};
        const QLoggingCategory log{"monkey", QtInfoMsg};
        int editedCount = 0;
        for (int step = 0; step < actionCount && !QTest::currentTestFailed(); ++step) {
            const QString actionDescription = monkey.performRandomAction();
            qCDebug(log) << step << actionDescription;
            if (step % 10 == 9 && driver.window().currentTab() != nullptr) {
                editedCount += driver.getUndoIndex() > 0 ? 1 : 0;
                verifySaveRoundTrip(driver.tab());
            }
        }
        QVERIFY(editedCount > 0);
    }
};

EASEL_REGISTER_EDITOR_TEST(MonkeyTest)

#include "monkey_test.moc"
