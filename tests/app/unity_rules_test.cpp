// Tests that Easel writes only data that the project's Unity version can load, and that it reads a project as Unity
// does.

#include <ranges>

#include <QImage>
#include <QRegularExpression>

#include "base/file_io.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/easel_text.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr const char* kBuiltinFont = "m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}";

/// Renders at 16 x 16 and returns the bottom left pixel.
QColor renderPixel(const CliFixture& fixture, const QString& arguments) {
    fixture.runChecked("render " + arguments + " --size 16x16 -o pixel.png");
    return QImage{QString{(fixture / "pixel.png").c_str()}}.pixelColor(0, 15);
}

} // namespace

class UnityRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportedSamplesUseBuiltinFont() {
        const CliFixture fixture;
        int sampleCount = 0;
        for (const auto& entry : std::filesystem::directory_iterator{getSourcePath("resources/samples")}) {
            if (entry.path().extension() == ".easel") {
                fixture.runChecked(QString{R"(export "%1" -o out.prefab)"}.arg(entry.path().c_str()));
                EASEL_VERIFY_NOT_CONTAINS(fixture.read("out.prefab"), "m_Font: {fileID: 0}");
                EASEL_VERIFY_CONTAINS(fixture.read("out.prefab"), kBuiltinFont);
                ++sampleCount;
            }
        }
        QCOMPARE(sampleCount, 4);
    }

    void nullFontDrawsNothingAndFailsLint() {
        const CliFixture fixture{"unity-rules/u2021"};
        QCOMPARE(fixture.run("batches Assets/no_font.prefab --json").parseJson()["drawCalls"].toInt(-1), 0);
        const CommandResult lintResult = fixture.run("lint Assets/no_font.prefab");
        QCOMPARE(lintResult.exitCode, 1);
        EASEL_VERIFY_CONTAINS(lintResult.standardOutput, "has no font");
        fixture.runChecked("set Assets/no_font.prefab Root Text.font=builtin:Font");
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/no_font.prefab"), kBuiltinFont);
        QCOMPARE(fixture.run("batches Assets/no_font.prefab --json").parseJson()["drawCalls"].toInt(), 1);
    }

    void defaultTextureIsRejectedAsSprite() {
        const CliFixture fixture{"unity-rules/u2021"};
        const std::string originalText = fixture.read("Assets/blank.prefab");
        const CommandResult result = fixture.run("set Assets/blank.prefab Root Image.sprite=Assets/plain_texture.png");
        QCOMPARE(result.exitCode, 2);
        EASEL_VERIFY_CONTAINS(result.standardError, "not imported as a sprite");
        QCOMPARE(fixture.read("Assets/blank.prefab"), originalText);

        const std::string meta = fixture.read("Assets/plain_texture.png.meta");
        const std::string guid = meta.substr(meta.find("guid: ") + 6, 32);
        fixture.write("Assets/blank.prefab", replaceAll(originalText, "m_Sprite: {fileID: 0}",
                                                        "m_Sprite: {fileID: 21300000, guid: " + guid + ", type: 3}"));
        EASEL_VERIFY_CONTAINS(fixture.run("lint Assets/blank.prefab").standardOutput, "not imported as a sprite");
    }

    void setWritesExpectedUnityFields_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("expected");
        QTest::newRow("current sheet id")
            << "u2021/Assets/blank" << "Image.sprite=Assets/sheet.png#coin" << "m_Sprite: {fileID: 777,";
        QTest::newRow("base font size") << "u2021/Assets/tmp_named_font" << "TextMeshProUGUI.fontSize=50"
                                        << "m_fontSizeBase: 50\n";
        QTest::newRow("wrapping flag") << "u2021/Assets/old_wrap" << "TextMeshProUGUI.textWrappingMode=NoWrap"
                                       << "m_enableWordWrapping: 0\n";
        QTest::newRow("material of another font")
            << "u2021/Assets/outlined" << R"("TextMeshProUGUI.fontAsset=Assets/Wide SDF.asset")"
            << "m_sharedMaterial: {fileID: 0}";
        const std::array orientations{"Portrait", "LandscapeLeft", "PortraitUpsideDown", "LandscapeRight"};
        for (const auto [number, name] : std::views::enumerate(orientations)) {
            QTest::newRow(name) << QString{"u6000_6/Assets/safe%1"}.arg((number + 1) % 4)
                                << QString{"SafeArea.referenceOrientation="} + name
                                << QString{"m_ReferenceOrientation: %1\n"}.arg(number);
        }
    }

    void setWritesExpectedUnityFields() {
        QFETCH(QString, file);
        QFETCH(QString, assignment);
        QFETCH(QString, expected);
        const CliFixture fixture{"unity-rules"};
        fixture.runChecked(QString{"set %1.prefab Root %2"}.arg(file, assignment));
        EASEL_VERIFY_CONTAINS(fixture.read(file.toStdString() + ".prefab"), expected.toStdString());
    }

    void setRejectsUnsupportedValues_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("softness") << "soft" << "RectMask2D.softness=2.5,0.5" << "integers";
        QTest::newRow("wrapping") << "old_wrap" << "TextMeshProUGUI.textWrappingMode=PreserveWhitespace" << "2021.3";
        QTest::newRow("maximum size") << "element" << "LayoutElement.maxWidth=10" << "2021.3";
        QTest::newRow("hidden asset") << "blank" << "Image.sprite=Assets/Kit/Samples~/only_hidden.png"
                                      << "not an asset";
    }

    void setRejectsUnsupportedValues() {
        QFETCH(QString, file);
        QFETCH(QString, assignment);
        QFETCH(QString, expectedMessage);
        const CliFixture fixture{"unity-rules/u2021"};
        const CommandResult result = fixture.run(QString{"set Assets/%1.prefab Root %2"}.arg(file, assignment));
        QCOMPARE(result.exitCode, 2);
        EASEL_VERIFY_CONTAINS(result.standardError, expectedMessage.toStdString());
    }

    void exportMatchesProjectUnityVersion() {
        const CliFixture fixture{"unity-rules"};
        fixture.runChecked("export docs/wrap.easel -o u2021/Assets/wrap.prefab");
        EASEL_VERIFY_CONTAINS(fixture.read("u2021/Assets/wrap.prefab"), "m_enableWordWrapping: 1");
        EASEL_VERIFY_NOT_CONTAINS(fixture.read("u2021/Assets/wrap.prefab"), "m_TextWrappingMode");

        const std::string report = fixture.runChecked("export docs/newer.easel -o u2021/Assets/newer.prefab");
        EASEL_VERIFY_CONTAINS(report, "left out");
        EASEL_VERIFY_NOT_CONTAINS(
            fixture.runChecked("export docs/newer.easel -o u6000_6/Assets/newer.prefab"), "left out");
        for (const char* name : {"SafeArea", "RaycastReceiver", "maxWidth"}) {
            EASEL_VERIFY_CONTAINS(report, name);
        }
        for (const char* marker : {"a6db4464", "9353b7d4", "m_MaxWidth"}) {
            EASEL_VERIFY_NOT_CONTAINS(fixture.read("u2021/Assets/newer.prefab"), marker);
            EASEL_VERIFY_CONTAINS(fixture.read("u6000_6/Assets/newer.prefab"), marker);
        }
    }

    void copyToOlderProjectReportsUnsupportedFeatures() {
        const CliFixture fixture{"unity-rules"};
        fixture.runChecked("export docs/wrap.easel -o u6000_6/Assets/wrap.prefab");
        EASEL_VERIFY_CONTAINS(fixture.runChecked("export u6000_6/Assets/wrap.prefab -o u2021/Assets/wrap.prefab"),
                              "m_TextWrappingMode");
        EASEL_VERIFY_CONTAINS(
            fixture.run("set u6000_6/Assets/safe1.prefab Root Node.name=A -o u2021/Assets/safe.prefab").standardError,
            "SafeArea requires");
    }

    void inputFieldAcceptsOnlyMatchingTextType() {
        const CliFixture fixture{"unity-rules"};
        EASEL_VERIFY_CONTAINS(fixture.runChecked("export docs/mixed.easel -o u2021/Assets/out.prefab"),
                              "accepts only a Text");
        EASEL_VERIFY_CONTAINS(fixture.read("u2021/Assets/out.prefab"), "m_TextComponent: {fileID: 0}");
    }

    void safeAreaUsesUnityEnumValues() {
        const CliFixture fixture{"unity-rules/u6000_6"};
        const QString inspectCommand = "inspect Assets/safe%1.prefab --size 2000x1000 --insets 100,10,200,20";
        EASEL_VERIFY_CONTAINS(fixture.runChecked(inspectCommand.arg(1)), "2000 x 980 at 0, 0");
        EASEL_VERIFY_CONTAINS(fixture.runChecked(inspectCommand.arg(3)), "2000 x 990 at 0, 10");
        const QString textWithoutEdges =
            QString::fromStdString(fixture.read("Assets/safe1.prefab")).remove(QRegularExpression{"  m_Edges:.*\n"});
        fixture.write("Assets/safe1.prefab", textWithoutEdges.toStdString());
        EASEL_VERIFY_CONTAINS(fixture.runChecked(inspectCommand.arg(1)), "2000 x 1000 at 0, 0");
    }

    /// Both files were written by Easel 0.2. Their orientation is LandscapeLeft, which that version stored as 3.
    void legacySafeAreaOrientationIsMigrated() {
        const CliFixture fixture{"release-0.2"};
        for (const QString file : {"safe_area.easel", "safe_area.easelpack"}) {
            EASEL_VERIFY_CONTAINS(fixture.runChecked("inspect " + file + " --size 2000x1000 --insets 100,10,200,20"),
                                  "2000 x 980 at 0, 0");
        }
    }

    void renderProducesExpectedPixel_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QColor>("expected");
        QTest::newRow("file: package") << "u2021/Assets/local_package.prefab" << QColor{0, 0, 255};
        QTest::newRow("GUID also in a hidden directory") << "u2021/Assets/hidden_twin.prefab" << QColor{0, 255, 0};
        QTest::newRow("alpha from grayscale") << "u2021/Assets/alpha_from_grey.prefab" << QColor{0, 0, 0, 0};
        QTest::newRow("no alpha") << "u2021/Assets/alpha_none.prefab" << QColor{255, 0, 0};
        QTest::newRow("empty YAML key") << "empty_key/Assets/veil.prefab --background black" << QColor{188, 188, 188};
        QTest::newRow("null target graphic") << "docs/tint.easel" << QColor{200, 200, 200, 128};
    }

    void renderProducesExpectedPixel() {
        QFETCH(QString, arguments);
        QFETCH(QColor, expected);
        const QColor actual = renderPixel(CliFixture{"unity-rules"}, arguments);
        const int difference =
            std::max({std::abs(actual.red() - expected.red()), std::abs(actual.green() - expected.green()),
                      std::abs(actual.blue() - expected.blue()), std::abs(actual.alpha() - expected.alpha())});
        QVERIFY2(difference <= 1, qPrintable(actual.name(QColor::HexArgb)));
    }

    void fileInHiddenDirectoryResolvesSiblingAssets() {
        const CliFixture fixture{"unity-rules/u2021"};
        fixture.write("Assets/Kit/Samples~/Demo.prefab", fixture.read("Assets/blank.prefab"));
        fixture.runChecked("set Assets/Kit/Samples~/Demo.prefab Root Image.sprite=Assets/Kit/Samples~/only_hidden.png");
        const CommandResult result = fixture.run("get Assets/Kit/Samples~/Demo.prefab Root Image.sprite");
        EASEL_VERIFY_CONTAINS(result.standardOutput, "only_hidden.png");
        QCOMPARE(result.standardError, "");
    }

    void godotChildDoesNotInheritPointFiltering() {
        const CliFixture fixture{"unity-rules/docs"};
        fixture.runChecked("export filter.easel -o out.tscn");
        const std::string scene = fixture.read("out.tscn");
        EASEL_VERIFY_CONTAINS(scene.substr(scene.find("name=\"Photo\"")), "texture_filter = 2");
    }

    void gridOverridesHorizontalFitterOfCell() {
        const CliFixture fixture;
        const EaselNode cell{"Cell",
                             "",
                             {"LayoutElement 'preferredWidth': 300, 'preferredHeight': 110",
                              "ContentSizeFitter 'horizontalFit': 'PreferredSize', 'verticalFit': 'PreferredSize'"}};
        fixture.write(
            "grid.easel",
            createEaselText(createCanvasNode({{"Grid", "", {"GridLayoutGroup 'cellSize': [66, 63]"}, {cell}}})));
        EASEL_VERIFY_CONTAINS(fixture.runChecked("inspect grid.easel"), "Cell  id:3  66 x 110");
        EASEL_VERIFY_CONTAINS(fixture.runChecked("explain grid.easel id:3"), "66 = the cell size");
    }
};

EASEL_REGISTER_TEST(UnityRulesTest)
#include "unity_rules_test.moc"
