#include <QUrl>
#include <hb.h>
#include <unistd.h>

#include "base/file_io.h"
#include "document/assets/asset_files.h"
#include "document/scene_binding.h"
#include "gl/offscreen.h"
#include "support/checks.h"
#include "support/export_fixture.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class HtmlTest : public QObject {
    Q_OBJECT

    ExportFixture fixture_;

    std::string runChromium(const std::filesystem::path& page, const QStringList& extraArguments) const {
        QStringList arguments =
            QString{"--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                    "--disable-component-update --disable-sync --allow-file-access-from-files"}
                .split(' ');
        arguments << ("--user-data-dir=" + (fixture_.directory() / "profile").string()).c_str() << extraArguments
                  << QUrl::fromLocalFile(page.c_str()).toString();
        // Chromium does not start as root without `--no-sandbox`.
        if (geteuid() == 0) {
            arguments.prepend("--no-sandbox");
        }
        return runProgram(qEnvironmentVariable("EASEL_CHROMIUM", "chromium"), arguments, fixture_.directory());
    }

private slots:
    void initTestCase() {
        fixture_.directory().write("jobs.js", "const jobs = " + fixture_.exportTestCases(".html"));
        const std::string output = runChromium(
            fixture_.directory().write("measure.html", readFile(getSourcePath("tests/formats/scripts/measure.html"))),
            {"--dump-dom"});
        const std::size_t start = output.find("<body>RESULT ");
        QVERIFY2(start != std::string::npos, output.c_str());
        fixture_.setResult(QByteArray::fromBase64(QByteArray::fromStdString(output.substr(start)).split(' ')[1]));
    }

    void rectanglesMatchAtExportSize() { fixture_.checkRectangles(false); }
    void unbakedRectanglesMatchAtAlternateSize() { fixture_.checkRectangles(true); }

    void onlyLayoutsUnsupportedByCssAreBaked() {
        std::string bakedPaths;
        for (const ExportNote& note : fixture_.getAllWidgetsReport().notes()) {
            bakedPaths += note.kind == ExportNote::Kind::Baked ? note.path + ";" : "";
        }
        QCOMPARE(bakedPaths, std::string{"Canvas/Wrapped;"});
    }

    void controlsRespondToInput() {
        fixture_.checkControls();
        QCOMPARE(fixture_.result()["played"]["underCaption"].toString(), "BUTTON");
        // The scrollbar's handle is at the bottom of its track.
        QCOMPARE(qRound(fixture_.result()["played"]["rectangles"]["12"][3].toDouble()), 340);
    }

    void clicksPassThroughNonTargetsAndTextIsSelectable() {
        QCOMPARE(fixture_.result()["layers"]["clicked"].toString(), "Buy");
        QCOMPARE(fixture_.result()["layers"]["underTitle"].toString(), "P");
    }

    void initiallyHiddenContentIsExported() {
        const QJsonValue layersResult = fixture_.result()["layers"];
        QCOMPARE(layersResult["hints"][0].toString().trimmed(), "");
        QCOMPARE(layersResult["hints"][1].toString().trimmed(), "Name");
        QVERIFY(layersResult["wasHidden"].toBool());
        QCOMPARE(layersResult["step"].toInt(), 30 + 10);

        const QByteArray page = QByteArray::fromStdString(readFile(fixture_.directory() / "layers.html"));
        const QByteArray font = page.mid(page.indexOf(";base64,", page.indexOf("@font-face")) + 8);
        const QByteArray bytes = QByteArray::fromBase64(font.left(font.indexOf(')')));
        hb_blob_t* blob =
            hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, {}, {});
        hb_face_t* face = hb_face_create(blob, 0);
        hb_set_t* characters = hb_set_create();
        hb_face_collect_unicodes(face, characters);
        const auto cleanupGuard = qScopeGuard([&] {
            hb_set_destroy(characters);
            hb_face_destroy(face);
            hb_blob_destroy(blob);
        });
        QVERIFY(hb_set_has(characters, U'Ж') && !hb_set_has(characters, U'Я'));
    }

    void namesAndTextAreEscaped() {
        const QJsonValue parsedValues = fixture_.result()["read"];
        QCOMPARE(parsedValues["name"].toString().toStdString(), ExportFixture::kInjectionString);
        QCOMPARE(parsedValues["text"].toString().toStdString(), ExportFixture::kInjectionString);
        QCOMPARE(parsedValues["foreign"].toInt(-1), 0);
    }

    void slicesTintsFillsAndMasksMatchEaselRendering() {
        const TemporaryDirectory& directory = fixture_.directory();
        runChromium(
            directory.write(
                "framed.html",
                "<body style='margin:0'><iframe src=showroom.html width=800 height=600 style='border:0'></iframe>"),
            {"--window-size=1000,900", ("--screenshot=" + (directory / "shot.png").string()).c_str()});
        const auto screenshot = loadTexture(directory / "shot.png", std::make_shared<Warnings>());
        const Texture::Pixels pixels = screenshot->pixels();
        const DocumentFile file{directory / "showroom.easel"};
        SceneBinding binding{file.document(), {800, 600}};
        Scene& scene = binding.scene();
        scene.update();
        const gl::RgbaImage expectedImage =
            gl::OffscreenRenderer{}.render(scene.drawList(), 800, 600, Vec4{0x20, 0x21, 0x24, 255} / 255.0F);

        // Antialiasing differs between the renderers, so a small fraction of each tile's pixels may differ.
        for (const NodeId tile : scene.tree().children(scene.tree().children(NodeId::Top).front())) {
            const Box box = scene.localToScreen(tile)
                                .mapBounds(scene.rect(tile))
                                .inset(Vec4{-8})
                                .intersected({Vec2{0}, Vec2{800, 600}});
            float mismatchCount = 0;
            for (int y = static_cast<int>(box.low.y); y < static_cast<int>(box.high.y); ++y) {
                for (int x = static_cast<int>(box.low.x); x < static_cast<int>(box.high.x); ++x) {
                    const std::uint8_t* actualPixel =
                        &pixels[4 * static_cast<std::size_t>((599 - y) * screenshot->width + x)];
                    const Color32 expectedPixel = expectedImage.getPixel(x, y);
                    mismatchCount +=
                        std::max({std::abs(actualPixel[0] - expectedPixel.r),
                                  std::abs(actualPixel[1] - expectedPixel.g),
                                  std::abs(actualPixel[2] - expectedPixel.b)}) > 24
                            ? 1
                            : 0;
                }
            }
            const float mismatchRatio = mismatchCount / (box.size().x * box.size().y);
            QVERIFY2(mismatchRatio < 0.03F,
                     (scene.node(tile).name + " differs in " + std::to_string(mismatchRatio)).c_str());
        }
    }
};

EASEL_REGISTER_TEST(HtmlTest)
#include "html_test.moc"
