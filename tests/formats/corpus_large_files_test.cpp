#include "formats/unity/project/project.h"
#include "support/corpus_checks.h"
#include "support/files.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

/// Applies random edits to the corpus files of at least `kLargeCorpusFileSize` bytes.
class CorpusLargeFilesTest : public QObject {
    Q_OBJECT

    unity::ProjectCache projectCache_;

private Q_SLOTS:
    void initTestCase() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
    }

    void randomEditsRoundTripThroughSaveAndUndo_data() {
        addCorpusRows([](const fs::path& path) { return fs::file_size(path) >= kLargeCorpusFileSize; });
    }
    void randomEditsRoundTripThroughSaveAndUndo() {
        QFETCH(QString, path);
        verifyRandomEditsRoundTrip(path.toStdString(), projectCache_);
    }
};

EASEL_REGISTER_TEST(CorpusLargeFilesTest)
#include "corpus_large_files_test.moc"
