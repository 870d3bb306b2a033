// Tests of the picture that the command line shows for a game's screens, and of the options that control it.

#include <QImage>
#include <QJsonArray>

#include "support/checks.h"
#include "support/command_line.h"
#include "support/easel_text.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr QRgb kProbeBackground = 0x444444;
constexpr QRgb kProbeWhite = 0xffffff;
constexpr QRgb kProbeRed = 0xdc2828;
constexpr QRgb kProbeBlue = 0x0000a0;

/// The expected color of one pixel. The origin is the top left corner.
struct PixelProbe {
    int x;
    int y;
    QRgb color;
};

struct RenderedPicture {
    QImage image;
    std::string standardError;
};

/// Renders at 400 x 300 on `kProbeBackground`. The image is null if the command fails.
RenderedPicture renderPicture(const CliFixture& fixture, const QString& arguments) {
    const CommandResult result = fixture.run("render " + arguments + " -o out.png --size 400x300 --background #444");
    return {result.exitCode == 0 ? QImage{QString{(fixture / "out.png").c_str()}} : QImage{}, result.standardError};
}

/// Returns one line for each probe that differs from `picture` by more than 2 in a channel.
std::string listProbeMismatches(const RenderedPicture& picture, const std::vector<PixelProbe>& probes) {
    if (picture.image.isNull()) {
        return "render failed: " + picture.standardError;
    }
    std::string mismatches;
    for (const auto& [x, y, expected] : probes) {
        const QRgb actual = picture.image.pixel(x, y);
        if (std::max({std::abs(qRed(actual) - qRed(expected)), std::abs(qGreen(actual) - qGreen(expected)),
                      std::abs(qBlue(actual) - qBlue(expected))}) > 2) {
            mismatches += std::format("({}, {}) is {:06x}, expected {:06x}\n", x, y, actual & RGB_MASK, expected);
        }
    }
    return mismatches;
}

/// Returns a name for each horizontally separate shape in `region`, from left to right. The name depends on the
/// fraction of its bounding box that the shape covers: 1 for a square, pi / 4 for a disc, 1 / 2 for a triangle.
QStringList classifyShapes(const QImage& image, const QRect& region) {
    QStringList shapes;
    QRect bounds;
    int pixelCount = 0;
    for (int x = region.left(); x <= region.right(); ++x) {
        const int previousCount = pixelCount;
        for (int y = region.top(); y <= region.bottom(); ++y) {
            if (qRed(image.pixel(x, y)) > 160) {
                bounds |= QRect{x, y, 1, 1};
                ++pixelCount;
            }
        }
        if (pixelCount > 0 && pixelCount == previousCount) {
            const std::array names{
                "other", "other", "other", "other", "other", "triangle", "other", "other", "disc", "other", "square"};
            shapes += names.at(static_cast<std::size_t>(qRound(10.0 * pixelCount / bounds.width() / bounds.height())));
            bounds = {};
            pixelCount = 0;
        }
    }
    return shapes;
}

QString quoteCasePath(const std::string& relativePath) {
    return QString{R"("%1")"}.arg(getSourcePath("../shared/cases/" + relativePath).c_str());
}

bool hasSharedCases() { return std::filesystem::exists(getSourcePath("../shared/cases/README.md")); }

/// Returns the bounds of each quad of the node `path` in the local space of that node, in mesh order.
std::vector<Box> inspectQuads(const QString& file, const QString& path) {
    const QJsonArray nodes = CliFixture{}.run("inspect --mesh --json " + file).parseJson()["nodes"].toArray();
    std::vector<Box> quads;
    for (const QJsonValue node : nodes) {
        const QJsonArray vertices = node["path"].toString() == path ? node["mesh"]["vertices"].toArray() : QJsonArray{};
        for (qsizetype index = 0; index + 3 < vertices.size(); index += 4) {
            quads.push_back({Vec2{vertices[index][0].toDouble(), vertices[index][1].toDouble()},
                             Vec2{vertices[index + 2][0].toDouble(), vertices[index + 2][1].toDouble()}});
        }
    }
    return quads;
}

/// Returns the number of quads in each line, joined by commas. A line starts at a quad left of its predecessor.
QString formatLineLengths(const std::vector<Box>& quads) {
    QStringList lengths;
    int length = 0;
    for (std::size_t index = 0; index < quads.size(); ++index) {
        ++length;
        if (index + 1 == quads.size() || quads[index + 1].low.x < quads[index].low.x) {
            lengths += QString::number(std::exchange(length, 0));
        }
    }
    return lengths.join(',');
}

float computeInkWidth(const std::vector<Box>& quads) {
    return quads.empty() ? 0 : quads.back().high.x - quads.front().low.x;
}

/// Returns the `path` of each entry of the array `key` in the JSON that `inspect` prints, joined by commas.
QString inspectPaths(const CliFixture& fixture, const QString& arguments, const QString& key) {
    const QJsonArray entries = fixture.run("inspect --json " + arguments).parseJson()[key].toArray();
    QStringList paths;
    for (const QJsonValue entry : entries) {
        paths += entry["path"].toString();
    }
    return paths.join(',');
}

/// A Unity project with these prefabs, none of which has a canvas. Every node is 286.6 x 40.
/// - Row: a red Image.
/// - Hidden: an inactive red Image.
/// - Screen: a root with the inactive red Image `Dialog`, the empty Text `Title` and the empty column `List`.
class PreviewProjectFixture : public CliFixture {
public:
    PreviewProjectFixture() {
        const UnityScript image{kImageGuid, "  m_Color: {r: 0.8627451, g: 0.15686275, b: 0.15686275, a: 1}\n"};
        const UnityScript text{kTextGuid,
                               "  m_FontData:\n    m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000, "
                               "type: 0}\n    m_FontSize: 20\n    m_VerticalOverflow: 0\n  m_Text: \n"};
        const UnityScript column{"59f8146938fff824cb5fd77236b75775",
                                 "  m_ChildAlignment: 1\n  m_Spacing: 10\n  m_ChildForceExpandHeight: 0\n"
                                 "  m_ChildControlWidth: 0\n  m_ChildControlHeight: 0\n"};
        const auto deactivate = [](const std::string& yaml) {
            return replaceAll(yaml, "m_IsActive: 1", "m_IsActive: 0");
        };
        writePrefab("Row", '1', formatUnityNode({10, "Row", 0, {}, {image}}));
        writePrefab("Hidden", '2', deactivate(formatUnityNode({10, "Hidden", 0, {}, {image}})));
        writePrefab(
            "Screen", '3',
            formatUnityNode({10, "Screen", 0, {20, 30, 40}, {}}) +
                deactivate(formatUnityNode({20, "Dialog", 10, {}, {image}})) +
                formatUnityNode({30, "Title", 10, {}, {text}, 1}) + formatUnityNode({40, "List", 10, {}, {column}, 2}));
        write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.45f1\n");
        write("easel-project.json", R"({"states": {"Assets/Screen.prefab": {
            "open": {"values": {"Screen/Dialog": {"Node.active": true}}},
            "long": {"values": {"Screen/Title": {"Text.text": "one\ntwo\nthree\nfour"}}},
            "filled": {"lists": [{"node": "Screen/List", "prefab": "Assets/Row.prefab", "count": 3,
                                  "rows": [{}, {"Row": {"Image.color": "#0000a0"}}]}]}}}})");
    }

    /// The GUID of the asset consists of `guidDigit`.
    void writeAssetFile(const std::string& name, char guidDigit, const std::string& bytes) const {
        write("Assets/" + name, bytes);
        write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + std::string(32, guidDigit) + "\n");
    }

    void writePrefab(const std::string& name, char guidDigit, const std::string& yaml) const {
        writeAssetFile(name + ".prefab", guidDigit, kUnityHeader + yaml);
    }

    /// Writes a prefab with a canvas whose scaler matches the screen's width to `referenceWidth`.
    void writeHostPrefab(const std::string& name, char guidDigit, int referenceWidth) const {
        const UnityScript scaler{
            "0cd44c1031e13a943bb63640046fad76",
            std::format("  m_UiScaleMode: 1\n  m_ReferenceResolution: {{x: {}, y: 600}}\n", referenceWidth)};
        writePrefab(name, guidDigit,
                    replaceAll(formatUnityNode({10, name, 0, {}, {scaler}}), "  m_Component:\n",
                               "  m_Component:\n  - component: {fileID: 19}\n") +
                        "--- !u!223 &19\nCanvas:\n  m_GameObject: {fileID: 11}\n  m_Enabled: 1\n  m_RenderMode: 0\n");
    }
};

/// Returns a document whose 200 x 200 node, at the center of the screen, has `components` and `children`.
std::string createEffectDocument(std::vector<std::string> components, std::vector<EaselNode> children = {}) {
    return createEaselText(
        createCanvasNode({{"Effect", "'sizeDelta': [200, 200]", std::move(components), std::move(children)}}));
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        if (QByteArrayView{QTest::currentTestFunction()}.startsWith("sharedCase") && !hasSharedCases()) {
            QSKIP("../shared/cases is absent");
        }
    }

    void sharedCaseHasExpectedPixels_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<std::vector<PixelProbe>>("probes");
        QTest::addColumn<QString>("note");
        const auto addCase = [](const char* name, const std::vector<PixelProbe>& probes, const QString& note = {},
                                const char* extension = "prefab") {
            QTest::newRow(name) << quoteCasePath(std::format("picture/{}/Assets/Case.{}", name, extension)) << probes
                                << note;
        };
        // The disc has a radius of at most 100, and the content is 360 x 120.
        addCase("mask-subclass", {{200, 150, kProbeRed},
                                  {40, 150, kProbeBackground},
                                  {104, 95, kProbeBackground},
                                  {200, 70, kProbeBackground}});
        // The panel is 240 x 200: three bars of 40 with padding and spacing of 20. The outline is 6 wide.
        addCase("layout-fitter-outline-subclass",
                {{200, 90, kProbeRed},
                 {200, 120, kProbeWhite},
                 {200, 150, kProbeRed},
                 {200, 210, kProbeRed},
                 {200, 247, kProbeWhite},
                 {200, 253, 0x00c800},
                 {77, 150, 0x00c800},
                 {200, 259, kProbeBackground}});
        // The alpha of the black overlay increases from 0 at y = 50 to 200 / 255 at y = 250.
        addCase("gradient-effect", {{200, 50, kProbeRed}, {200, 150, 0x851818}, {200, 249, 0x300909}},
                "approximated: Canvas/Shade");
        // The shader outputs blue with an alpha of 0.2.
        addCase("custom-shader", {{200, 150, 0xb02053}, {40, 150, kProbeBackground}});
        addCase("image-subclass-own-mesh", {{90, 150, kProbeBackground}}, "approximated: Canvas/Wedge");
        addCase("hidden-until-animated", {{52, 52, kProbeRed}, {347, 247, kProbeRed}}, "'Dialog' is saved at alpha 0");
        addCase("inactive-root", {{52, 52, kProbeRed}, {347, 247, kProbeRed}}, "'Dialog' is saved inactive");
        addCase("root-off-screen", {{102, 122, kProbeRed}, {297, 177, kProbeRed}}, "'Button' is saved off the screen");
        addCase("row-of-zero-width", {{5, 295, kProbeRed}}, "'Row' is saved without an area");
        // The host's scale is 400 / 1200, so the dialog is 300 x 200 and its face is 280 x 180.
        addCase("prefab-under-a-scaler",
                {{47, 150, kProbeBackground}, {55, 150, kProbeWhite}, {63, 150, kProbeRed}, {200, 245, kProbeWhite}});
        // The camera shows one unit per pixel, and the canvases are centered at x = -100 and x = 100.
        addCase("world-canvases",
                {{48, 150, kProbeBlue},
                 {51, 101, kProbeRed},
                 {148, 198, kProbeRed},
                 {200, 150, kProbeBlue},
                 {251, 101, kProbeWhite},
                 {348, 198, kProbeWhite},
                 {300, 202, kProbeBlue}},
                {}, "unity");
        // The sprite is 256 x 256 on the screen, and the button is 120 x 40.
        addCase("sprite-backdrop",
                {{200, 150, kProbeRed}, {200, 60, kProbeWhite}, {80, 30, kProbeBlue}, {5, 5, kProbeBlue}}, {}, "unity");
        addCase("builtin-background", {{200, 150, 0xd6d6d6}});
        addCase("builtin-texture", {{200, 150, kProbeWhite}, {105, 55, kProbeBackground}});
        addCase("alpha-from-grey", {{200, 150, kProbeWhite}, {105, 55, kProbeBackground}});
        addCase("settings-with-empty-key", {{200, 150, 0xbcbcbc}, {60, 60, 0x000000}});
        // Without the alignment, the dots would be on the baseline, below the center.
        addCase("align-by-geometry", {{200, 150, kProbeWhite}, {200, 167, kProbeRed}});
    }

    void sharedCaseHasExpectedPixels() {
        QFETCH(QString, file);
        QFETCH(std::vector<PixelProbe>, probes);
        QFETCH(QString, note);
        const RenderedPicture picture = renderPicture(CliFixture{}, file);
        QCOMPARE(listProbeMismatches(picture, probes), "");
        QVERIFY2(note.isEmpty() ? picture.standardError.empty()
                                : picture.standardError.starts_with("note: " + note.toStdString()),
                 picture.standardError.c_str());
    }

    void sharedCaseHasExpectedGlyphShapes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QRect>("region");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Text fallback") << "font-fallbacks" << QRect{0, 0, 400, 150} << "square triangle";
        QTest::newRow("TextMeshPro fallback") << "font-fallbacks" << QRect{0, 150, 400, 150} << "square triangle";
        QTest::newRow("default font") << "tmp-default-font" << QRect{0, 0, 400, 300} << "square square";
        QTest::newRow("sprite tag") << "tmp-sprite-tag" << QRect{0, 0, 400, 300} << "other disc other";
    }

    void sharedCaseHasExpectedGlyphShapes() {
        QFETCH(QString, name);
        QFETCH(QRect, region);
        QFETCH(QString, expected);
        const RenderedPicture picture =
            renderPicture(CliFixture{}, quoteCasePath("picture/" + name.toStdString() + "/Assets/Case.prefab"));
        QCOMPARE(picture.standardError, "");
        QCOMPARE(classifyShapes(picture.image, region).join(' '), expected);
    }

    void sharedCaseShowsWorldCanvasesFaceOn() {
        // Each canvas is fitted to the screen, so the later, white one covers the center.
        const QString file = quoteCasePath("picture/world-canvases/Assets/Case.unity");
        QCOMPARE(listProbeMismatches(renderPicture(CliFixture{}, file + " --face-on"), {{200, 150, kProbeWhite}}), "");
    }

    void sharedCaseHasExpectedLineLengths_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("expected");
        // "Collect your daily reward" has 22 visible characters.
        QTest::newRow("narrowed") << "Fit" << "Squeeze" << "22";
        QTest::newRow("narrowed before truncation") << "Fit" << "SqueezeTruncate" << "22";
        QTest::newRow("reduced line spacing") << "Fit" << "LineSqueeze" << "3,3";
        QTest::newRow("break at the space") << "Wrap" << "Space" << "2,12,6";
        QTest::newRow("truncated third line") << "TwoLines" << "L" << "2,12";
    }

    void sharedCaseHasExpectedLineLengths() {
        QFETCH(QString, file);
        QFETCH(QString, node);
        QFETCH(QString, expected);
        const QString path = quoteCasePath("text/Assets/" + file.toStdString() + ".prefab");
        QCOMPARE(formatLineLengths(inspectQuads(path, "Canvas/" + node)), expected);
    }

    void sharedCaseAutoSizeNarrowsOrShrinksText() {
        // A line that is 327.56 wide at size 30 fits in 250 at size 22.85, or at size 30 if narrowed by 0.237.
        const QString file = quoteCasePath("text/Assets/Fit.prefab");
        const std::vector<Box> natural = inspectQuads(file, "Canvas/Natural");
        const std::vector<Box> narrowed = inspectQuads(file, "Canvas/Squeeze");
        QCOMPARE(qRound(100 * computeInkWidth(inspectQuads(file, "Canvas/Auto")) / computeInkWidth(natural)), 76);
        QCOMPARE(qRound(1000 * computeInkWidth(narrowed) / computeInkWidth(natural)), 763);
        QCOMPARE(narrowed.at(0).size().y, natural.at(0).size().y);
    }

    void sharedCaseBestFitShrinksOnlyWrappedText() {
        const auto measureLabel = [](const std::string& name) {
            return computeInkWidth(inspectQuads(quoteCasePath("text/Assets/" + name + ".prefab"), "Canvas/L"));
        };
        QCOMPARE(qRound(measureLabel("BestFitOverflow") / 5) * 5, 170);
        const float wrappedWidth = measureLabel("BestFitWrap");
        QCOMPARE_GT(wrappedWidth, 0.0F);
        QCOMPARE_LE(wrappedWidth, 120.0F);
    }

    void sharedCaseDrawsCharactersInStoredOrder() {
        // A space separates three characters from two, so the wider gap between quads shows which word is on the left.
        const auto countLeftWordLetters = [](const std::string& name, const QString& node) {
            std::vector<Box> quads = inspectQuads(quoteCasePath("text/Assets/" + name + ".prefab"), "Canvas/" + node);
            std::ranges::sort(quads, {}, [](const Box& quad) { return quad.low.x; });
            return quads.at(2).low.x - quads.at(1).high.x > quads.at(3).low.x - quads.at(2).high.x ? 2 : 3;
        };
        QCOMPARE(countLeftWordLetters("Rtl", "HebrewFlagOff"), 3);
        QCOMPARE(countLeftWordLetters("Rtl", "HebrewFlagOn"), 2);
        QCOMPARE(countLeftWordLetters("LegacyPreReversed", "L"), 2);
    }

    void sharedCaseHasExpectedLintFinding_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("expected");
        QTest::newRow("overflow") << "text/Assets/BestFitOverflow" << "requires 170 x";
        QTest::newRow("six lost characters") << "text/Assets/TwoLines" << R"(truncated at "务请领取奖励")";
        QTest::newRow("static atlas") << "unity-rules/u2021/Assets/tmp_static_atlas" << R"(lacks "éЖ")";
    }

    void sharedCaseHasExpectedLintFinding() {
        QFETCH(QString, file);
        QFETCH(QString, expected);
        EASEL_VERIFY_CONTAINS(
            CliFixture{}.run("lint --notes " + quoteCasePath(file.toStdString() + ".prefab")).standardOutput,
            expected.toStdString());
    }

    void sharedCaseStaticAtlasLacksPolishLetters() {
        EASEL_VERIFY_CONTAINS(
            CliFixture{}.run("lint --notes " + quoteCasePath("text/Assets/StaticPolish.prefab")).standardOutput,
            "[missing-glyph]");
    }

    void sharedCaseNullFontUsesDefaultOfSettings() {
        const auto measureText = [](const std::string& name) {
            return computeInkWidth(inspectQuads(quoteCasePath("unity-rules/u2021/Assets/" + name + ".prefab"), "Root"));
        };
        QCOMPARE_GT(measureText("tmp_named_font"), 0.0F);
        QCOMPARE(measureText("tmp_default_font"), measureText("tmp_named_font"));
    }

    void sharedCaseLoadsTiffImageAndBitmapFont() {
        const CliFixture fixture;
        const std::string directory = "unity-rules/u2021/Assets/";
        // Every sample of the grayscale image is 192.
        QCOMPARE(listProbeMismatches(renderPicture(fixture, quoteCasePath(directory + "a_tif.prefab")),
                                     {{200, 150, 0xc0c0c0}}),
                 "");
        const CommandResult result = fixture.run("inspect " + quoteCasePath(directory + "bitmap_font.prefab"));
        QCOMPARE(result.standardError, "");
        // The font has no material, so there is no texture to draw from.
        EASEL_VERIFY_CONTAINS(result.standardOutput, "Approximated: Root: The texture of the bitmap font");
    }

    void emptyPictureIsRevealedUnlessAsSaved() {
        const PreviewProjectFixture fixture;
        const RenderedPicture revealed = renderPicture(fixture, "Assets/Hidden.prefab");
        QCOMPARE(listProbeMismatches(revealed, {{200, 150, kProbeRed}}), "");
        EASEL_VERIFY_CONTAINS(revealed.standardError, "'Hidden' is saved inactive");
        const RenderedPicture saved = renderPicture(fixture, "Assets/Hidden.prefab --as-saved");
        QCOMPARE(listProbeMismatches(saved, {{200, 150, kProbeBackground}}), "");
        EASEL_VERIFY_CONTAINS(saved.standardError, "No UI is drawn");
    }

    void opaqueScreenCoverIsHidden() {
        const CliFixture fixture;
        const EaselNode content{"Content", "'sizeDelta': [50, 50]", {"Image 'color': '#dc2828'"}, {}};
        const EaselNode fade{"Fade", "'sizeDelta': [4000, 4000]", {"Image 'color': '#0000a0'"}, {}};
        fixture.write("covered.easel", createEffectDocument({}, {content, fade}));
        const RenderedPicture picture = renderPicture(fixture, "covered.easel");
        QCOMPARE(listProbeMismatches(picture, {{200, 150, kProbeRed}, {10, 10, kProbeBackground}}), "");
        EASEL_VERIFY_CONTAINS(picture.standardError, "'Fade' covers the content");
        QCOMPARE(listProbeMismatches(renderPicture(fixture, "covered.easel --as-saved"), {{200, 150, kProbeBlue}}), "");
        fixture.write("backed.easel", createEffectDocument({}, {fade, content}));
        QCOMPARE(
            listProbeMismatches(renderPicture(fixture, "backed.easel"), {{200, 150, kProbeRed}, {10, 10, kProbeBlue}}),
            "");
    }

    void fadedPartsOfOneScreenAreRevealedTogether() {
        const CliFixture fixture;
        const auto createPart = [](const std::string& name, int x) {
            return EaselNode{name,
                             std::format("'sizeDelta': [50, 50], 'anchoredPosition': [{}, 0]", x),
                             {"Image", "CanvasGroup 'alpha': 0"},
                             {}};
        };
        fixture.write(
            "screen.easel",
            createEffectDocument({}, {createPart("Left", -100), {"Frame", "", {}, {createPart("Right", 100)}}}));
        QCOMPARE(listProbeMismatches(renderPicture(fixture, "screen.easel"),
                                     {{100, 150, kProbeWhite}, {300, 150, kProbeWhite}}),
                 "");
    }

    void startPageIsRevealedAndOtherPagesAreNamed() {
        const CliFixture fixture;
        const EaselNode icon{"Icon", "", {"Image"}, {}};
        const std::string pageRect = "'sizeDelta': [400, 300]";
        const EaselNode options{"Options", pageRect, {"Image", "CanvasGroup 'alpha': 0"}, {icon, icon, icon, icon}};
        const EaselNode mainMenu{"Main Menu", pageRect, {"Image 'color': '#dc2828'", "CanvasGroup 'alpha': 0"}, {}};
        fixture.write("screen.easel", createEffectDocument({}, {options, mainMenu}));
        const RenderedPicture picture = renderPicture(fixture, "screen.easel");
        QCOMPARE(listProbeMismatches(picture, {{200, 150, kProbeRed}}), "");
        EASEL_VERIFY_CONTAINS(
            picture.standardError,
            "5 of 6 Graphics are saved hidden. --reveal shows a page, such as Canvas/Effect/Options.");
        EASEL_VERIFY_CONTAINS(picture.standardError, "The picture has one color");
    }

    void revealShowsHiddenContentOfNode() {
        const CliFixture fixture;
        const EaselNode badge{
            "Badge", "'sizeDelta': [50, 50]", {"Image 'color': '#dc2828'", "CanvasGroup 'alpha': 0"}, {}};
        fixture.write("screen.easel", createEffectDocument({"Image"}, {{"Popup", "", {}, {badge}}}));
        QCOMPARE(listProbeMismatches(renderPicture(fixture, "screen.easel --reveal Canvas/Effect/Popup"),
                                     {{200, 150, kProbeRed}}),
                 "");
    }

    void revealShowsNodeWithItsAncestors() {
        const CliFixture fixture;
        const EaselNode badge{"Badge", "'sizeDelta': [50, 50]", {"Image 'color': '#dc2828'"}, {}};
        fixture.write("screen.easel",
                      createEffectDocument({"Image"}, {{"Popup", "", {"CanvasGroup 'alpha': 0"}, {badge}}}));
        QCOMPARE(listProbeMismatches(renderPicture(fixture, "screen.easel"), {{200, 150, kProbeWhite}}), "");
        const RenderedPicture picture = renderPicture(fixture, "screen.easel --reveal Canvas/Effect/Popup/Badge");
        QCOMPARE(listProbeMismatches(picture, {{200, 150, kProbeRed}}), "");
        EASEL_VERIFY_CONTAINS(picture.standardError, "'Popup' is saved at alpha 0");
        QCOMPARE(fixture.run("inspect screen.easel --reveal Absent").exitCode, 2);
    }

    void hostSelectsScaleFactor() {
        const PreviewProjectFixture fixture;
        fixture.writeHostPrefab("Wide", '4', 1600);
        fixture.writeHostPrefab("Narrow", '5', 800);
        const QString command = "inspect Assets/Row.prefab --json --size 400x300 ";
        const auto inspectScale = [&](const QString& option) {
            return fixture.run(command + option).parseJson()["scaleFactor"].toDouble();
        };
        QCOMPARE(inspectScale("--host Assets/Wide.prefab"), 0.25);
        QCOMPARE(inspectScale("--host Assets/Narrow.prefab"), 0.5);
        QCOMPARE(inspectScale("--as-saved"), 1.0);
        EASEL_VERIFY_CONTAINS(fixture.run(command + "--host Assets/Hidden.prefab").standardError,
                              "no screen-space canvas");
    }

    void stateAppliesToRenderWithoutModifyingPrefab() {
        const PreviewProjectFixture fixture;
        const std::string originalText = fixture.read("Assets/Screen.prefab");
        const RenderedPicture opened = renderPicture(fixture, "Assets/Screen.prefab --state open");
        QCOMPARE(listProbeMismatches(opened, {{200, 150, kProbeRed}}), "");
        QCOMPARE(opened.standardError, "");
        // The rows start at y = 130 and are 50 apart. The two sample rows repeat.
        QCOMPARE(
            listProbeMismatches(
                renderPicture(fixture, "Assets/Screen.prefab --state filled"),
                {{200, 150, kProbeRed}, {200, 200, kProbeBlue}, {200, 250, kProbeRed}, {200, 290, kProbeBackground}}),
            "");
        QCOMPARE(fixture.read("Assets/Screen.prefab"), originalText);
    }

    void stateAppliesToInspect() {
        const PreviewProjectFixture fixture;
        const auto isDialogActive = [&](const QString& option) {
            const QJsonObject json = fixture.run("inspect --json Assets/Screen.prefab " + option).parseJson();
            return json["nodes"][1]["active"].toBool();
        };
        QVERIFY(!isDialogActive(""));
        QVERIFY(isDialogActive("--state open"));
    }

    void stateTextIsCheckedByLint() {
        const PreviewProjectFixture fixture;
        EASEL_VERIFY_NOT_CONTAINS(fixture.run("lint Assets/Screen.prefab").standardOutput, "[text-overflow]");
        EASEL_VERIFY_CONTAINS(fixture.run("lint Assets/Screen.prefab --state long").standardOutput, "[text-overflow]");
    }

    void unknownStateIsRejected_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("render") << "render -o out.png";
        QTest::newRow("inspect") << "inspect";
        QTest::newRow("lint") << "lint";
    }

    void unknownStateIsRejected() {
        QFETCH(QString, command);
        const CommandResult result = PreviewProjectFixture{}.run(command + " Assets/Screen.prefab --state absent");
        QCOMPARE(result.exitCode, 2);
        EASEL_VERIFY_CONTAINS(result.standardError, "no preview state 'absent'");
    }

    void malformedProjectFileIsReportedWithLineNumber() {
        const PreviewProjectFixture fixture;
        fixture.write("easel-project.json", "{\n\"states\": {,}\n}\n");
        const CommandResult result = fixture.run("inspect Assets/Screen.prefab --state open");
        QCOMPARE(result.exitCode, 2);
        EASEL_VERIFY_CONTAINS(result.standardError, "easel-project.json:2: this is not valid JSON");
    }

    void inspectListsApproximations() {
        const PreviewProjectFixture fixture;
        fixture.writeAssetFile(
            "Wedge.cs", '4',
            "using UnityEngine.UI;\nclass Wedge : Image {\n"
            "    protected override void OnPopulateMesh(VertexHelper mesh) { AddWedge(mesh); }\n}\n");
        fixture.writePrefab("Shapes", '5',
                            formatUnityNode({10, "Shapes", 0, {20}, {{kImageGuid, ""}}}) +
                                formatUnityNode({20, "Slice", 10, {}, {{std::string(32, '4'), ""}}}));
        QCOMPARE(inspectPaths(fixture, "Assets/Shapes.prefab", "approximations"), "Shapes/Slice");
        EASEL_VERIFY_CONTAINS(fixture.runChecked("inspect Assets/Shapes.prefab"),
                              "Approximated: Shapes/Slice: The script Wedge");
    }

    void inspectListsPages() {
        const CliFixture fixture;
        const EaselNode icon{"Icon", "", {"Image"}, {}};
        fixture.write(
            "screen.easel",
            createEaselText(createCanvasNode({{"Toolbar", "", {"Image"}, {icon, icon}},
                                              {"Shop", "", {"Image", "CanvasGroup 'alpha': 0"}, {icon, icon}}})));
        QCOMPARE(inspectPaths(fixture, "screen.easel", "pages"), "Canvas/Shop");
    }

    void setKeepsFieldsOfMappedScript() {
        const PreviewProjectFixture fixture;
        fixture.writeAssetFile("Rounder.cs", '4', "class Rounder : UnityEngine.MonoBehaviour {}\n");
        fixture.write("easel-project.json", R"({"scripts": [{"class": "Rounder", "components": [
            {"type": "RoundedRectangle", "values": {"topLeftRadius": "$radius"}}]}]})");
        fixture.writePrefab(
            "Card", '5',
            formatUnityNode(
                {10, "Card", 0, {}, {{kImageGuid, ""}, {std::string(32, '4'), "  radius: 20\n  label: kept\n"}}}));
        const std::string originalText = fixture.read("Assets/Card.prefab");
        fixture.runChecked("set Assets/Card.prefab Card Node.name=Tile");
        QCOMPARE(diffLines(originalText, fixture.read("Assets/Card.prefab")), "-  m_Name: Card\n+  m_Name: Tile\n");
        // The top left corner of the rectangle is at (56.7, 130).
        QCOMPARE(listProbeMismatches(renderPicture(fixture, "Assets/Card.prefab"),
                                     {{58, 131, kProbeBackground}, {200, 131, kProbeWhite}}),
                 "");
    }

    void effectSurvivesExport_data() {
        QTest::addColumn<std::string>("document");
        QTest::addColumn<std::vector<PixelProbe>>("probes");
        const auto addEffect = [](const char* name, const std::string& document,
                                  const std::vector<PixelProbe>& probes) { QTest::newRow(name) << document << probes; };
        const EaselNode tile{"Tile",
                             "'sizeDelta': [80, 80]",
                             {"Image", "LayoutElement 'preferredWidth': 80, 'preferredHeight': 80"},
                             {}};
        const EaselNode cover{"Cover", "'sizeDelta': [400, 300]", {"Image 'color': '#dc2828'"}, {}};
        addEffect("Gradient", createEffectDocument({"Image", "Gradient"}),
                  {{200, 50, kProbeWhite}, {200, 150, 0x7f7f7f}, {200, 249, 0x000000}});
        addEffect("RoundedRectangle", createEffectDocument({"Image", "RoundedRectangle 'topLeftRadius': 60"}),
                  {{110, 60, kProbeBackground}, {290, 60, kProbeWhite}});
        addEffect("Circle", createEffectDocument({"Circle"}), {{110, 60, kProbeBackground}, {110, 150, kProbeWhite}});
        addEffect("Polyline", createEffectDocument({"Polyline 'thickness': 20"}),
                  {{200, 135, kProbeBackground}, {200, 143, kProbeWhite}});
        addEffect("ColorFilter", createEffectDocument({"Image 'color': '#ffff00'", "ColorFilter 'tone': 'Negative'"}),
                  {{200, 150, 0x0000ff}});
        // The mask's alpha of 0.5 blends the red child equally with the background.
        addEffect(
            "SoftMask",
            createEffectDocument({"Image 'color': '#ffffff80'", "Mask 'showMaskGraphic': false", "SoftMask"}, {cover}),
            {{50, 150, kProbeBackground}, {200, 150, 0x903636}});
        addEffect("FlowLayoutGroup", createEffectDocument({"FlowLayoutGroup"}, {tile, tile, tile}),
                  {{220, 90, kProbeWhite}, {140, 170, kProbeWhite}, {220, 170, kProbeBackground}});
    }

    void effectSurvivesExport() {
        QFETCH(std::string, document);
        QFETCH(std::vector<PixelProbe>, probes);
        const CliFixture fixture;
        fixture.write("effect.easel", document);
        const RenderedPicture picture = renderPicture(fixture, "effect.easel");
        QCOMPARE(listProbeMismatches(picture, probes), "");
        for (const std::string extension : {"easelpack", "prefab", "html", "tscn"}) {
            fixture.runChecked(QString::fromStdString("export effect.easel -o effect." + extension));
            QVERIFY(!fixture.read("effect." + extension).empty());
        }
        QCOMPARE(renderPicture(fixture, "effect.easelpack").image, picture.image);
    }
};

EASEL_REGISTER_TEST(PreviewTest)
#include "preview_test.moc"
