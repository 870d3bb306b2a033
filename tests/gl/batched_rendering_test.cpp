#include "formats/document_file.h"
#include "gl/offscreen.h"
#include "runtime/canvas/compositor.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

/// Tests that reordering meshes into batches does not change any pixel.
class BatchedRenderingTest : public QObject {
    Q_OBJECT

    /// Renders `document` with and without batch reordering, and returns true if the images are identical.
    bool compareRenderings(Document& document, glm::ivec2 size) {
        SceneBinding binding{document, size};
        Scene& scene = binding.scene();
        scene.compositor().setParallelThreshold(0);
        scene.update();
        const gl::RgbaImage batchedImage = renderer_.render(scene.drawList(), size.x, size.y);
        batchedCallCount_ += scene.drawList().calls.size();
        nonEmptyImageCount_ +=
            std::ranges::any_of(batchedImage.pixels, [](Color32 pixel) { return pixel.a != 0; }) ? 1 : 0;

        scene.compositor().setParallelThreshold(std::numeric_limits<std::size_t>::max());
        scene.compositor().setReordering(false);
        scene.update();
        referenceCallCount_ += scene.drawList().calls.size();
        return renderer_.render(scene.drawList(), size.x, size.y).pixels == batchedImage.pixels;
    }

    gl::OffscreenRenderer renderer_;
    std::size_t batchedCallCount_ = 0;
    std::size_t referenceCallCount_ = 0;
    int nonEmptyImageCount_ = 0;

private Q_SLOTS:
    void init() {
        batchedCallCount_ = referenceCallCount_ = 0;
        nonEmptyImageCount_ = 0;
    }

    void randomScenesMatchHierarchyOrderRendering() {
        const TemporaryDirectory tempDirectory;
        for (unsigned seed = 0; seed < 120; ++seed) {
            const DocumentFile file{tempDirectory.write("random.easel", generateRandomEaselText(seed, 60))};
            RandomEditGenerator generator{file.document(), seed};
            for (std::size_t index = 2; index < file.document().tree().size(); ++index) {
                generator.randomizeProperties(makeDocumentNodeId(index)).apply(file.document());
            }
            QVERIFY2(compareRenderings(file.document(), {600, 500}), qPrintable(QString{"seed %1"}.arg(seed)));
        }
        QCOMPARE_GT(nonEmptyImageCount_, 100);
    }

    void randomOverlapsMatchHierarchyOrderRendering() {
        const TemporaryDirectory tempDirectory;
        for (unsigned seed = 0; seed < 30; ++seed) {
            const DocumentFile file{tempDirectory.write("overlaps.easel", generateOverlappingGraphicsText(seed, 40))};
            QVERIFY2(compareRenderings(file.document(), {600, 500}), qPrintable(QString{"seed %1"}.arg(seed)));
        }
        QCOMPARE(nonEmptyImageCount_, 30);
        QCOMPARE_LT(batchedCallCount_ * 3, referenceCallCount_ * 2);
    }

    void corpusFilesMatchHierarchyOrderRendering() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
        for (const std::filesystem::path& path : listCorpusFiles()) {
            QVERIFY2(compareRenderings(DocumentFile{path, getCorpusProjectRoot(path)}.document(), {960, 540}),
                     path.c_str());
        }
        // The remaining files render an empty image, because their content is inactive, transparent or off screen.
        QCOMPARE_GT(nonEmptyImageCount_, 160);
        QCOMPARE_LT(batchedCallCount_, referenceCallCount_);
    }
};

EASEL_REGISTER_TEST(BatchedRenderingTest)
#include "batched_rendering_test.moc"
