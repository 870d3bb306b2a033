#include "analysis/lint/lint.h"

#include <QStringEncoder>

#include "base/file_io.h"
#include "runtime/text/segmentation.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

const std::string kStretchRect = "'anchorMin': [0, 0], 'anchorMax': [1, 1], 'sizeDelta': [0, 0]";
const std::string kVerticalGroup = "VerticalLayoutGroup 'childControlHeight': false, 'childForceExpandHeight': false";
const std::string kHeightFitter = "ContentSizeFitter 'verticalFit': 'PreferredSize'";

EaselNode createButton(Vec2 corner, Vec2 size, std::vector<EaselNode> children = {}) {
    return {"Button", formatRectJson(corner, size), {"Image", "Button"}, std::move(children)};
}

EaselNode createLabel(const std::string& text, Vec2 size, const std::string& extraProperties = {}) {
    return {"Label",
            formatRectJson({500, 500}, size),
            {"Text 'fontSize': 20, 'raycastTarget': false, 'text': '" + text + "'" + extraProperties}};
}

/// Returns a list with two children. A contains two rows of height 40 and has a stored height of 0; B has a height of
/// 30.
EaselNode createNestedFitters() {
    const EaselNode row{"Row", "'sizeDelta': [100, 40]"};
    return {
        "List",
        "",
        {kVerticalGroup, kHeightFitter},
        {{"A", "'sizeDelta': [100, 0]", {kVerticalGroup, kHeightFitter}, {row, row}}, {"B", "'sizeDelta': [100, 30]"}}};
}

struct LintFixture {
    explicit LintFixture(std::vector<EaselNode> children)
        : file(tempDirectory.write("ui/screen.easel", createEaselText(createCanvasNode(std::move(children))))) {}

    std::vector<Diagnostic> collectDiagnostics(Rule rule) const {
        std::vector<Diagnostic> diagnostics = lintDocument(file.document(), settings);
        std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) { return diagnostic.rule != rule; });
        return diagnostics;
    }

    /// Returns the severity and node name of each diagnostic of `rule`, as in `warning Title; `.
    std::string formatSummary(Rule rule) const {
        std::string text;
        for (const Diagnostic& diagnostic : collectDiagnostics(rule)) {
            text += std::string{getSeverityName(diagnostic.severity)} + " " +
                    file.document().node(diagnostic.node).gameObject.name + "; ";
        }
        return text;
    }

    std::string getFirstMessage(Rule rule) const { return collectDiagnostics(rule).at(0).message; }

    Vec4 computeNodeBox(std::string_view path) const {
        SceneBinding binding{file.document(), {1920, 1080}};
        return computeScreenBox(binding.scene(), binding.toScene(findNode(file.document(), path)));
    }

    TemporaryDirectory tempDirectory;
    DocumentFile file;
    LintSettings settings;
};

} // namespace

class LintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void uncontrolledNestedFitterReportsSecondPass() {
        const LintFixture fixture{{createNestedFitters()}};
        QCOMPARE(fixture.formatSummary(Rule::SecondPass), "warning A; ");
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::SecondPass),
                              "'List' is 30 after one pass and 110 after convergence");

        const std::string originalText = serializeFile(fixture.file);
        const Vec4 originalBox = fixture.computeNodeBox("Canvas/List/B");
        Command fixCommand =
            createFixCommand(fixture.file.document(), fixture.collectDiagnostics(Rule::SecondPass).at(0).fix.value());
        fixCommand.apply(fixture.file.document());
        // After the fix the list has no nested fitter and reads no stored height, so its layout converges in one pass.
        QCOMPARE(getPropertyValue(fixture.file, "Canvas/List", "VerticalLayoutGroup.childControlHeight"), Value{true});
        QCOMPARE(getPropertyValue(fixture.file, "Canvas/List/A", "ContentSizeFitter.verticalFit"), Value{0});
        QCOMPARE(fixture.computeNodeBox("Canvas/List").w, 110.0F);
        QCOMPARE(fixture.computeNodeBox("Canvas/List/B"), originalBox);
        QVERIFY(lintDocument(fixture.file.document(), {}).empty());
        fixCommand.revert(fixture.file.document());
        QCOMPARE(serializeFile(fixture.file), originalText);
    }

    void fixAllRepairsEveryNestedFitterInLongList() {
        EaselNode page{"Page", "", {kVerticalGroup}, std::vector<EaselNode>(300, createNestedFitters())};
        page.children.back().name = "Last";
        const LintFixture fixture{{page}};
        const Vec4 originalBox = fixture.computeNodeBox("Canvas/Page/Last/B");
        applyAllFixes(fixture.file.document(), {});
        QCOMPARE(fixture.formatSummary(Rule::SecondPass), "");
        QCOMPARE(fixture.computeNodeBox("Canvas/Page/Last/B"), originalBox);
    }

    void correctStoredSizeNeedsNoSecondPass() {
        EaselNode list = createNestedFitters();
        list.children[0].rect = "'sizeDelta': [100, 80]";
        QCOMPARE(LintFixture{{list}}.formatSummary(Rule::SecondPass), "");
    }

    void fixThatChangesLayoutIsOmitted() {
        // The children are distributed over a height of 400. Enabling `childControlHeight` would change their
        // rectangles.
        EaselNode list = createNestedFitters();
        list.rect = "'sizeDelta': [100, 400]";
        list.components = {"VerticalLayoutGroup 'childControlHeight': false"};
        QVERIFY(!LintFixture{{list}}.collectDiagnostics(Rule::SecondPass).at(0).fix);
    }

    void cyclicSizeDependencyReportsNonConvergence() {
        // The width of Loop is twice its height, and its height is that of a square child with the same width as Loop.
        const EaselNode square{"Square", "", {"AspectRatioFitter 'aspectMode': 'WidthControlsHeight'"}};
        EaselNode loop{
            "Loop",
            "",
            {kVerticalGroup, kHeightFitter, "AspectRatioFitter 'aspectMode': 'HeightControlsWidth', 'aspectRatio': 2"},
            {square}};
        QCOMPARE(LintFixture{{loop}}.formatSummary(Rule::NeverSettles), "error Loop; ");
        loop.components.pop_back();
        QCOMPARE(LintFixture{{loop}}.formatSummary(Rule::NeverSettles), "");
    }

    void aspectFitterConflictsWithGroupUnlessLayoutIgnored() {
        EaselNode row{"Row",
                      "",
                      {"HorizontalLayoutGroup 'childControlHeight': false"},
                      {{"Icon", "", {"AspectRatioFitter 'aspectMode': 'HeightControlsWidth'"}}}};
        QCOMPARE(LintFixture{{row}}.formatSummary(Rule::CompetingDrivers), "warning Icon; ");
        row.children[0].components = {"AspectRatioFitter 'aspectMode': 'WidthControlsHeight'"};
        QCOMPARE(LintFixture{{row}}.formatSummary(Rule::CompetingDrivers), "note Icon; ");
        row.children[0].components.emplace_back("LayoutElement 'ignoreLayout': true");
        QCOMPARE(LintFixture{{row}}.formatSummary(Rule::CompetingDrivers), "");
    }

    void contentFitterWarnsOnlyIfSizeDiffersFromCell() {
        EaselNode grid{
            "Grid", "", {"GridLayoutGroup"}, {{"Card", "", {kHeightFitter, "LayoutElement 'preferredHeight': 130"}}}};
        QCOMPARE(LintFixture{{grid}}.formatSummary(Rule::CompetingDrivers), "warning Card; ");
        grid.components = {"VerticalLayoutGroup"};
        QCOMPARE(LintFixture{{grid}}.formatSummary(Rule::CompetingDrivers), "warning Card; ");
        grid.components.push_back(kHeightFitter);
        QCOMPARE(LintFixture{{grid}}.formatSummary(Rule::CompetingDrivers), "note Card; ");
    }

    void siblingTextBlocksButtonButChildLabelDoesNot() {
        const EaselNode title{"Title", "'sizeDelta': [400, 200]", {"Text 'text': 'Hello'"}};
        const LintFixture fixture{{createButton({880, 520}, {160, 40}), title}};
        QCOMPARE(fixture.formatSummary(Rule::BlockedControl), "warning Title; ");
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::BlockedControl),
                              "'Title' invisibly overlaps 'Button', and blocks 100%");
        QCOMPARE(applyAllFixes(fixture.file.document(), {}).diagnostics.size(), 1U);
        QCOMPARE(getPropertyValue(fixture.file, "Canvas/Title", "Text.raycastTarget"), Value{false});

        QCOMPARE(LintFixture{{createButton({880, 520}, {160, 40}, {title})}}.formatSummary(Rule::BlockedControl), "");
        QCOMPARE((LintFixture{{title, createButton({880, 520}, {160, 40})}}.formatSummary(Rule::BlockedControl)), "");
        QCOMPARE((LintFixture{{createButton({880, 520}, {160, 40}), {"Dialog", kStretchRect, {"Image"}}}}.formatSummary(
                     Rule::BlockedControl)),
                 "note Dialog; ");
    }

    void nestedCanvasWithoutRaycasterBlocksControl() {
        const LintFixture fixture{{{"Popup", kStretchRect, {"Canvas"}, {createButton({100, 100}, {160, 40})}}}};
        QCOMPARE(fixture.formatSummary(Rule::BlockedControl), "warning Popup; ");
        applyAllFixes(fixture.file.document(), {});
        SceneBinding binding{fixture.file.document(), {1920, 1080}};
        QCOMPARE(raycastNodes(binding.scene(), {120, 120}).size(), 1U);
    }

    void smallTargetRuleUsesPaddingAndDpi() {
        EaselNode smallButton = createButton({100, 100}, {20, 20});
        QCOMPARE(LintFixture{{smallButton}}.formatSummary(Rule::SmallTarget), "warning Button; ");
        smallButton.components[0] = "Image 'raycastPadding': [-2, -2, -2, -2]";
        LintFixture paddedFixture{{smallButton}};
        QCOMPARE(paddedFixture.formatSummary(Rule::SmallTarget), "");
        paddedFixture.settings.screens = {{.dpi = 320}};
        EASEL_VERIFY_CONTAINS(paddedFixture.getFirstMessage(Rule::SmallTarget),
                              "24 x 24 pixels, below the minimum of 48");
    }

    void tightLabelOverflowsInPseudoLocale() {
        // The text is about 112 pixels wide in Liberation Sans at font size 20.
        LintFixture fixture{{createLabel("Start journey", {120, 26})}};
        QCOMPARE(fixture.formatSummary(Rule::TextOverflow), "");
        fixture.settings.addPseudoLocale(0.4F);
        QCOMPARE(fixture.formatSummary(Rule::TextOverflow), "warning Label; ");
        const std::string pseudoText = pseudoLocalize("Start journey");
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::TextOverflow),
                              "is truncated at \"" + pseudoText.substr(pseudoText.find(' ') + 1) + "\"");
        QCOMPARE(fixture.collectDiagnostics(Rule::TextOverflow).at(0).configurations,
                 std::vector<std::string>{"1920x1080 in pseudo +40%"});
        QCOMPARE(getPropertyValue(fixture.file, "Canvas/Label", "Text.text"), Value{std::string{"Start journey"}});
    }

    void pseudoLocalizeExpandsTextAndPreservesMarkup() {
        QCOMPARE(toUtf32(pseudoLocalize("Twenty letters long!")).size(), 28U);
        QCOMPARE(pseudoLocalize("<color=red>a</color> {name}\\n", 0), "[<color=red>å</color> {name}\\n]");
        QCOMPARE(pseudoLocalize("1,250"), "1,250");
    }

    void stringTableParsesSpreadsheetFormats_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString lfText =
            "Key,Id,English(en),German(de)\nplay,1,Play,\"Los, \"\"grün\"\"\nweiter\"\nquit,2,Quit,\n";
        const QString crlfText = QString{lfText}.replace("\n", "\r\n");
        const QString tabSeparatedText = QString{crlfText}.replace(",", "\t").replace("Los\t", "Los,");
        QTest::newRow("plain") << lfText.toUtf8();
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + crlfText.toUtf8();
        QTest::newRow("semicolons") << ("sep=;\r\n" + QString{tabSeparatedText}.replace("\t", ";")).toUtf8();
        QTest::newRow("tabs in UTF-16") << QByteArray{
            QStringEncoder{QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom}(tabSeparatedText)};
        QTest::newRow("title row and key column last")
            << QByteArray{"Menu texts,,\nEnglish(en), German(de), Key\n"
                          "Play, \"Los, \"\"grün\"\"\nweiter\", play\nQuit,, quit\n"};
        QTest::newRow("no final newline") << lfText.trimmed().toUtf8();
    }

    void stringTableParsesSpreadsheetFormats() {
        QFETCH(QByteArray, bytes);
        const TemporaryDirectory tempDirectory;
        const StringTable table{tempDirectory.write("strings.csv", bytes.toStdString())};
        QCOMPARE(table.localeColumns().size(), 2U);
        QCOMPARE(table.getHeading(table.localeColumns().front()), "English(en)");
        const LocalizeFunction translateToGerman = table.createTranslator(table.findColumn("DE"));
        QCOMPARE(translateToGerman("play"), "Los, \"grün\"\nweiter");
        QCOMPARE(translateToGerman("Play"), translateToGerman("play"));
        QCOMPARE(translateToGerman("quit"), "Quit");
        QCOMPARE(translateToGerman("Other"), "Other");
    }

    void stringTableWithLegacyEncodingIsRejected() {
        const TemporaryDirectory tempDirectory;
        const std::filesystem::path gbkPath =
            tempDirectory.write("strings.csv", "Key,en,zh\nplay,Play,\xBF\xAA\xCA\xBC\n");
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>([&] { std::ignore = StringTable{gbkPath}; }), "CSV UTF-8");
    }

    void tableLocalesAreCheckedForOverflowAndMissingGlyphs() {
        LintFixture fixture{{createLabel("Play", {60, 26})}};
        fixture.settings.addLocales(StringTable{
            fixture.tempDirectory.write("strings.csv", "Key,en,de,fr\nplay,Play,Spiel starten,\U0010FFFD\n")});
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::TextOverflow), "is truncated at \"starten\"");
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::MissingGlyph), "U+10FFFD");
        QCOMPARE(fixture.collectDiagnostics(Rule::MissingGlyph).at(0).configurations,
                 std::vector<std::string>{"1920x1080 in fr"});
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>([&] {
                                  StringTable{fixture.tempDirectory.write("bad.csv", "Key,en\na,\"open\n")};
                              }),
                              "bad.csv:2");
        const std::string workbook{"PK\3\4\0\0,\1\n", 9};
        EASEL_VERIFY_CONTAINS(
            captureErrorMessage<FileError>([&] { StringTable{fixture.tempDirectory.write("book.xlsx", workbook)}; }),
            "not valid UTF-8 text");
    }

    void missingAssetIsReportedOnce() {
        const EaselNode icon{"Icon", "", {"Image 'sprite': 'gone.png'"}};
        EASEL_VERIFY_CONTAINS((LintFixture{{icon, icon}}.getFirstMessage(Rule::MissingAsset)),
                              "'Icon' and 1 other node cannot find gone.png");
    }

    void offScreenButtonIsReportedOnlyForNarrowScreen() {
        LintFixture fixture{{createButton({1200, 100}, {160, 40})}};
        fixture.settings.screens = {{{1920, 1080}}, {{1280, 720}}};
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::OffScreen), "80 pixels past the right edge");
        QCOMPARE(fixture.collectDiagnostics(Rule::OffScreen).at(0).configurations,
                 std::vector<std::string>{"1280x720"});
        QCOMPARE((LintFixture{{{"View", "", {"RectMask2D"}, {createButton({5000, 0}, {160, 40})}}}}.formatSummary(
                     Rule::OffScreen)),
                 "");
    }

    void safeAreaRuleReportsButtonButNotBackground() {
        LintFixture fixture{{{"Background", kStretchRect, {"Image"}},
                             createButton({0, 0}, {40, 40}),
                             {"Safe", "", {"SafeArea"}, {createButton({0, 500}, {40, 40})}}}};
        fixture.settings.screens = {{{2436, 1125}, {132, 0, 132, 0}}};
        QCOMPARE(fixture.formatSummary(Rule::OutsideSafeArea), "warning Button; ");
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::OutsideSafeArea),
                              "132 pixels outside the safe area on the left");
    }

    void overrideSortingCanvasReportsMaskEscaped() {
        EaselNode mask{"Mask", "", {"Image", "Mask"}, {{"Popup", "", {"Canvas 'overrideSorting': true", "Image"}}}};
        QCOMPARE(LintFixture{{mask}}.formatSummary(Rule::MaskEscaped), "warning Popup; ");
        mask.children[0].components[0] = "Canvas";
        QCOMPARE(LintFixture{{mask}}.formatSummary(Rule::MaskEscaped), "");
    }

    void nonzeroDepthReportsAvoidableBatchBreak() {
        const EaselNode image{"Image", formatRectJson({0, 0}, {50, 50}), {"Image"}};
        EaselNode offsetLabel = createLabel("A", {50, 50});
        offsetLabel.rect += ", 'localPosition': [0, 0, 5]";
        const LintFixture fixture{{image, offsetLabel, image}};
        EASEL_VERIFY_CONTAINS(fixture.getFirstMessage(Rule::AvoidableBatchBreak), "3 draw calls instead of 2");
        applyAllFixes(fixture.file.document(), {});
        QCOMPARE(fixture.formatSummary(Rule::AvoidableBatchBreak), "");
    }

    void raycastTargetIsRedundantOnlyIfHitsAreUnchanged() {
        const EaselNode containedText{"Inside", kStretchRect, {"Text 'text': 'OK'"}};
        const EaselNode wideText{"Wider", "'sizeDelta': [300, 40]", {"Text 'text': 'OK'"}};
        const EaselNode blockingImage{"Shield", formatRectJson({100, 100}, {50, 40}), {"Image"}};
        QCOMPARE(
            (LintFixture{{createButton({100, 100}, {160, 40}, {containedText, wideText}), blockingImage}}.formatSummary(
                Rule::NeedlessRaycastTarget)),
            "note Inside; ");
    }

    void raycastTargetIsRequiredIfParentIsRotatedOrFiltered() {
        // A square with sides of 130 fits in the bounding box of a square with sides of 100 rotated by 45 degrees, but
        // not in that square itself.
        const EaselNode square{
            "Square", "'sizeDelta': [130, 130], 'localRotation': [0, 0, -0.382683, 0.92388]", {"Image"}};
        const EaselNode rotatedParent{
            "Diamond", "'localRotation': [0, 0, 0.382683, 0.92388]", {"Image", "Button"}, {square}};
        QCOMPARE(LintFixture{{rotatedParent}}.formatSummary(Rule::NeedlessRaycastTarget), "");
        const EaselNode hittableChild{"Heard", kStretchRect, {"Image", "CanvasGroup 'ignoreParentGroups': true"}};
        const EaselNode filteredParent{
            "Deaf", "", {"Image", "Button", "CanvasGroup 'blocksRaycasts': false"}, {hittableChild}};
        QCOMPARE(LintFixture{{filteredParent}}.formatSummary(Rule::NeedlessRaycastTarget), "");
    }

    void canvasWithHigherSortingOrderBlocksButton() {
        const EaselNode overlay{"Overlay",
                                formatRectJson({100, 100}, {160, 40}),
                                {"Canvas 'overrideSorting': true, 'sortingOrder': 1", "GraphicRaycaster", "Text"}};
        QCOMPARE((LintFixture{{overlay, createButton({100, 100}, {160, 40})}}.formatSummary(Rule::BlockedControl)),
                 "warning Overlay; ");
    }

    void raycastTargetRequiredOnOneScreenHasNoFix() {
        LintFixture fixture{
            {{"Bar", kStretchRect, {"Image", "Button"}, {{"Wide", "'sizeDelta': [1500, 40]", {"Image"}}}}}};
        QVERIFY(fixture.collectDiagnostics(Rule::NeedlessRaycastTarget).at(0).fix);
        fixture.settings.screens = {{{1920, 1080}}, {{1280, 720}}};
        QVERIFY(!fixture.collectDiagnostics(Rule::NeedlessRaycastTarget).at(0).fix);
    }

    void rulesCanBeSuppressedPerProjectAndPerNode() {
        LintFixture fixture{{createButton({100, 100}, {10, 10}),
                             {"Panel", kStretchRect, {}, {createButton({300, 100}, {10, 10})}},
                             createButton({-500, 0}, {99, 99})}};
        const std::filesystem::path settingsPath = fixture.tempDirectory / "easel-lint.json";
        const auto reloadSettings = [&] {
            StringTableCache tables;
            fixture.settings =
                readLintSettings(findLintSettings(fixture.file.path()).value(), fixture.file.path(), tables);
        };
        suppressRuleOnNode(settingsPath, Rule::SmallTarget, fixture.tempDirectory / "ui/other.easel", 2,
                           "Canvas/Button");
        suppressRuleOnNode(settingsPath, Rule::SmallTarget, fixture.file.path(), 3, "Canvas/Panel");
        reloadSettings();
        QCOMPARE(fixture.collectDiagnostics(Rule::SmallTarget).size(), 1U);
        QCOMPARE(fixture.formatSummary(Rule::OffScreen), "warning Button; ");
        suppressRule(settingsPath, Rule::OffScreen);
        reloadSettings();
        QCOMPARE(fixture.formatSummary(Rule::OffScreen), "");

        fixture.tempDirectory.write(
            "easel-lint.json", "\xEF\xBB\xBF{\r\n\"rules\": {\"small-target\": \"error\"}}\r\n");
        reloadSettings();
        QCOMPARE(fixture.formatSummary(Rule::SmallTarget), "error Button; error Button; ");
        fixture.tempDirectory.write("easel-lint.json", "{\"rules\": {\"small-targets\": \"off\"}}");
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>(reloadSettings),
                              "`small-targets` is invalid. Specify one of second-pass");
    }

    void fixesPreserveLayoutOnCorpus() {
        if (!hasCorpus()) {
            QSKIP("the corpus is absent");
        }
        std::size_t fixCount = 0;
        for (const std::filesystem::path& path : listCorpusFiles()) {
            const DocumentFile file{path};
            SceneBinding binding{file.document(), {1920, 1080}};
            const auto collectScreenBoxes = [&] {
                std::vector<Vec4> screenBoxes;
                binding.scene().tree().visitSubtree(NodeId::Top, [&](NodeId node) {
                    screenBoxes.push_back(computeScreenBox(binding.scene(), node));
                });
                return screenBoxes;
            };
            const std::vector<Vec4> originalBoxes = collectScreenBoxes();
            const std::shared_ptr<Document> snapshot = file.document().createSnapshot();
            AppliedFixes fixResult = applyAllFixes(*snapshot, {});
            fixResult.command.apply(file.document());
            QCOMPARE(file.serialize(), snapshot->storage->serialize(*snapshot, path));
            fixCount += fixResult.diagnostics.size();
            const auto isClose = [](Vec4 a, Vec4 b) {
                return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z) + std::abs(a.w - b.w) < 0.5F;
            };
            QVERIFY2(std::ranges::equal(originalBoxes, collectScreenBoxes(), isClose), path.c_str());
        }
        QVERIFY(fixCount > 100);
    }
};

EASEL_REGISTER_TEST(LintTest)
#include "lint_test.moc"
