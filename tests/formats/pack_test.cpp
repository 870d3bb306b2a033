
#include <format>

#include "base/file_io.h"
#include "base/strings.h"
#include "formats/export/exporter.h"
#include "formats/export/png.h"
#include "formats/export_document.h"
#include "gl/offscreen.h"
#include "pack/format.h"
#include "pack/pack.h"
#include "runtime/graphics/image.h"
#include "runtime/scene/paths.h"
#include "runtime/text/text.h"
#include "runtime/text/text_system.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/random_edits.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

std::string exportPack(const DocumentFile& file) {
    const TemporaryDirectory tempDirectory;
    exportDocument(file.document(), tempDirectory / "out.easelpack");
    return readFile(tempDirectory / "out.easelpack");
}

std::string exportShopPack() { return exportPack(DocumentFile{getSourcePath("examples/shop/shop.easel")}); }

std::string recomputeChecksum(std::string bytes) {
    bytes.resize(bytes.size() - pack::kChecksumBytes);
    return bytes + pack::computeChecksum(bytes);
}

std::string capturePackError(std::string bytes) {
    return captureErrorMessage<pack::Error>([&] { const pack::Pack loadedPack{std::move(bytes)}; });
}

/// Returns a PNG of random noise, so that an offset of even one pixel changes the rendered image.
std::string createNoisePng(int width, int height, unsigned seed) {
    std::mt19937 random{seed};
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4);
    std::ranges::generate(pixels, [&] { return static_cast<std::uint8_t>(random()); });
    return encodePng(width, height, std::as_bytes(std::span{pixels}));
}

struct ImageDifference {
    /// The mean over all pixels of the largest channel difference, from 0 to 255.
    double mean = 0;
    int max = 0;
    double outlierPixelFraction = 0;
};

} // namespace

class PackTest : public QObject {
    Q_OBJECT

    ImageDifference compareWithPackRendering(const DocumentFile& file, Vec2 screenSize) {
        const auto renderPixels = [&](Document& document) {
            SceneBinding binding{document, screenSize};
            binding.scene().update();
            return renderer_
                .render(binding.scene().drawList(), static_cast<int>(screenSize.x), static_cast<int>(screenSize.y),
                        {0.3F, 0.3F, 0.3F, 1})
                .pixels;
        };
        const std::vector<Color32> expected = renderPixels(file.document());
        const std::vector<Color32> actual =
            renderPixels(DocumentFile::fromText("a.easelpack", exportPack(file), std::nullopt).document());
        ImageDifference difference;
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const auto [expectedPixel, actualPixel] = std::pair{expected[index], actual[index]};
            const int channelDifference =
                std::max({std::abs(expectedPixel.r - actualPixel.r), std::abs(expectedPixel.g - actualPixel.g),
                          std::abs(expectedPixel.b - actualPixel.b)});
            difference.mean += channelDifference / static_cast<double>(expected.size());
            difference.outlierPixelFraction += channelDifference > 32 ? 1 / static_cast<double>(expected.size()) : 0;
            difference.max = std::max(difference.max, channelDifference);
        }
        return difference;
    }

    gl::OffscreenRenderer renderer_;

private Q_SLOTS:
    void packRoundTripPreservesAllValues() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const DocumentFile file =
                DocumentFile::fromText("a.easel", generateRandomEaselText(seed, 30), std::nullopt);
            RandomEditGenerator generator{file.document(), seed};
            file.document().tree().visitSubtree(makeDocumentNodeId(1), [&](DocumentNodeId node) {
                generator.randomizeProperties(node).apply(file.document());
            });
            const DocumentFile packedFile = DocumentFile::fromText("a.easelpack", exportPack(file), std::nullopt);
            QCOMPARE(diffLines(describeSubtree(file.document(), makeDocumentNodeId(1)),
                               describeSubtree(packedFile.document(), makeDocumentNodeId(1))),
                     std::string{});
            QVERIFY(exportPack(file) == exportPack(file));
        }
    }

    void atlasSpritesShareTextureAndRenderUnchanged() {
        const TemporaryDirectory tempDirectory;
        tempDirectory.write("a.png", createNoisePng(21, 13, 1));
        tempDirectory.write("b.png", createNoisePng(40, 40, 2));
        tempDirectory.write("c.png", createNoisePng(16, 16, 3));
        std::string nodes;
        int id = 0;
        for (const char* image : {"'a.png'", "'a.png', 'type': 'Sliced'", "'a.png', 'type': 'Tiled'",
                                  "'b.png#x', 'type': 'Filled', 'fillAmount': 0.7", "'b.png#y'", "'c.png'"}) {
            nodes += std::format("{{'id': '{0}', 'name': '{0}', 'rectTransform': {{'anchoredPosition': [{1}, 0]}}, "
                                 "'components': [{{'component': 'Image', 'sprite': {2}}}]}},",
                                 id + 1, id * 110 - 330, image);
            ++id;
        }
        tempDirectory.write("d.png", createNoisePng(16, 16, 4));
        nodes += "{'id': '9', 'name': 'repeated', 'rectTransform': {'anchoredPosition': [330, 0]}, "
                 "'components': [{'component': 'Image', 'sprite': 'd.png', 'type': 'Tiled'}]}";
        const DocumentFile file{tempDirectory.write(
            "a.easel", replaceAll("{'format': 'easel', 'version': 1, 'images': {'a.png': {'border': [3, 4, 5, 2]}, "
                                  "'c.png': {'repeat': true}, "
                                  "'d.png': {'repeat': true}, 'b.png': {'sprites': {'x': {'rect': [3, 5, 17, 9]}, 'y': "
                                  "{'rect': [20, 20, 20, 20]}}}}, "
                                  "'nodes': [" +
                                      nodes + "]}",
                                  "'", "\""))};
        QVERIFY(compareWithPackRendering(file, {800, 120}).max <= 2);

        const pack::Pack loadedPack{exportPack(file)};
        for (const char* name : {"b.png#x", "b.png#y", "c.png"}) {
            QCOMPARE(loadedPack.sprite(name)->texture, loadedPack.sprite("a.png")->texture);
        }
        QVERIFY(loadedPack.sprite("d.png")->texture->repeats);
        const Sprite& atlasSprite = *loadedPack.sprite("b.png#x");
        QCOMPARE(roundToHundredths(loadedPack.toSourceUv(atlasSprite, atlasSprite.getOuterUv().low) * 40.0F),
                 Vec2(3, 5));
    }

    void instantiatedSceneIsEditableAndOutlivesPack() {
        Scene scene{{640, 480}};
        pack::Pack{exportShopPack()}.instantiate(scene);
        const NodeId list = findPath(scene, "Canvas/Panel/List");
        const NodeId duplicatedRow = scene.duplicate(findPath(scene, "Row", list), list);
        scene.update();
        // The panel is 320 high and centered, and the list starts 80 below its top. Rows are 64 high with a spacing of
        // 12.
        QCOMPARE(scene.getScreenCorners(duplicatedRow)[1].y, 240.0F + 160 - 80 - 64 - 12);
        QVERIFY(!componentAt<Image>(scene, "Buy", duplicatedRow).sprite->texture->pixels().empty());
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, componentAt<Text>(scene, "Buy", duplicatedRow));
    }

    void builtinFontIsEmbedded() {
        const std::string bytes = exportShopPack();
        EASEL_VERIFY_CONTAINS(bytes, "Liberation Sans");
        Scene scene;
        const FontFace* systemFace = &scene.textSystem().getFace(nullptr, false, false);
        pack::Pack{bytes}.instantiate(scene);
        QVERIFY(&scene.textSystem().getFace(nullptr, false, false) != systemFace);
    }

    void unknownTypesAndPropertiesAreSkipped() {
        const pack::Pack loadedPack{recomputeChecksum(
            replaceAll(replaceAll(exportShopPack(), "LayoutElement", "LaterElement2"), "fontSize", "fontMass"))};
        QCOMPARE(joinStrings(loadedPack.skipped(), " "), std::string{"Text.fontMass LaterElement2"});
        Scene scene;
        loadedPack.instantiate(scene);
        QCOMPARE(componentAt<Text>(scene, "Canvas/Panel/Title").text, std::string{"Shop"});
        QCOMPARE(componentAt<Text>(scene, "Canvas/Panel/Title").fontSize, 14);
        QCOMPARE(scene.components(findPath(scene, "Canvas/Panel/List/Row")).size(), 2U);
    }

    void packRequiringNewerRuntimeIsRejected() {
        std::string bytes = exportShopPack();
        flatbuffers::GetMutableRoot<flatbuffers::Table>(bytes.data())
            ->SetField<std::uint32_t>(pack::schema::Pack::VT_OLDEST_READER, 2, 0);
        EASEL_VERIFY_CONTAINS(capturePackError(recomputeChecksum(bytes)), "format version 2");
    }

    void corruptOrTruncatedPackIsRejected() {
        const DocumentFile file = DocumentFile::fromText("a.easel", generateRandomEaselText(1, 3), std::nullopt);
        const std::string bytes = exportPack(file);
        for (std::size_t offset = 0; offset < bytes.size(); offset += 1 + offset / 200) {
            QVERIFY(!capturePackError(bytes.substr(0, offset)).empty());
            std::string corruptBytes = bytes;
            corruptBytes[offset] = static_cast<char>(corruptBytes[offset] ^ 0x10);
            QVERIFY(!capturePackError(corruptBytes).empty());
        }
    }

    void savingPackIsRejected() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.write("a.easelpack", exportShopPack())};
        setPropertyFromText(file, "Canvas", "Node.name", "B");
        QVERIFY_THROWS_EXCEPTION(EditError, file.save());
        QVERIFY(readFile(file.path()) == exportShopPack());
    }

    /// Minified sprites differ slightly, because the mipmaps of an atlas differ from those of the source textures.
    void corpusPacksRenderLikeSourceFiles() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
        for (const fs::path& path : listCorpusFiles()) {
            const ImageDifference difference =
                compareWithPackRendering(DocumentFile{path, getCorpusProjectRoot(path)}, {960, 540});
            QVERIFY2(difference.mean < 0.1, path.c_str());
            QVERIFY2(difference.outlierPixelFraction < 0.0002, path.c_str());
        }
    }
};

EASEL_REGISTER_TEST(PackTest)
#include "pack_test.moc"
