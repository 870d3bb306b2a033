#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include "base/file_io.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/easel_text.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

const std::string kPrefab =
    kUnityHeader +
    formatUnityNode({10, "Page", 0, {20}, {{kImageGuid, "  m_Sprite: {fileID: 21300000, guid: 0123, type: 3}\n"}}}) +
    formatUnityNode({20,
                     "Title",
                     10,
                     {},
                     {{kTextGuid, "  m_RaycastTarget: 1\n  m_FontData:\n    m_Font: {fileID: 10102, guid: "
                                  "0000000000000000e000000000000000, type: 0}\n  m_Text: Hi\n"}}});

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    TemporaryDirectory tempDirectory_;
    QString file_;

private Q_SLOTS:
    void init() { file_ = tempDirectory_.write("page.prefab", kPrefab).c_str(); }

    void inspectListsNodesAndWarnsOnStandardError() {
        const CommandResult result = runEasel({"inspect", file_, "--size", "800x600", "--json"});
        QCOMPARE(result.exitCode, 0);
        const QJsonObject title = result.parseJson()["nodes"].toArray()[1].toObject();
        QCOMPARE(title["id"].toString(), "20");
        QCOMPARE(title["path"].toString(), "Page/Title");
        QCOMPARE(title["corners"].toArray()[0].toArray()[1].toDouble(), 280.0);
        EASEL_VERIFY_CONTAINS(result.standardError, "warning: The project has no sprite with GUID 0123");
    }

    void pickListsHitsTopmostFirst() {
        QCOMPARE(runEasel({"pick", "--at=960,540", "--at", "-1,5", file_, "--json"}).standardOutput,
                 std::string{R"({"picks":[{"at":[960,540],"hits":["20","10"]},{"at":[-1,5],"hits":[]}]})"
                             "\n"});
    }

    void batchesListsMembersAndBreakReason() {
        const QJsonObject report = runEasel({"batches", file_, "--json"}).parseJson();
        const QJsonObject secondBatch = report["batches"].toArray()[1].toObject();
        QCOMPARE(report["drawCalls"].toInt(), 2);
        QCOMPARE(secondBatch["members"].toArray(), QJsonArray{"20"});
        QCOMPARE(secondBatch["reason"].toString(), "DifferentA8TextureUsage");
        EASEL_VERIFY_CONTAINS(runEasel({"batches", file_}).standardOutput, "Predicted draw calls in Unity: 2\n");
    }

    void setSplitsAtFirstEqualsSignAndGetReturnsValue() {
        QCOMPARE(runEasel({"set", file_, "id:20", "Text.text=a=[b], \"c\"", "Text.color=#ff000033",
                           "Text.alignment=MiddleCenter", "Node.name="})
                     .exitCode,
                 0);
        QCOMPARE(runEasel({"get", file_, "id:20", "Text.text"}).standardOutput, std::string{"\"a=[b], \\\"c\\\"\"\n"});
        QCOMPARE(runEasel({"get", file_, "id:20", "Text.color"}).standardOutput, std::string{"[1,0,0,0.2]\n"});
        QCOMPARE(runEasel({"get", file_, "id:20", "Text.alignment"}).standardOutput, std::string{"4\n"});
        QCOMPARE(runEasel({"get", file_, "Page/", "Node.name"}).standardOutput, std::string{"\"\"\n"});
    }

    void outputOptionWritesToSeparateFile() {
        const QString copyPath = (tempDirectory_ / "copy.prefab").c_str();
        QCOMPARE(runEasel({"set", file_, "Page/Title", "Text.text=Bye", "-o", copyPath}).exitCode, 0);
        QCOMPARE(readFile(copyPath.toStdString()), replaceAll(kPrefab, "m_Text: Hi", "m_Text: Bye"));
        QCOMPARE(runEasel({"export", file_, "-o", copyPath, "--force"}).exitCode, 0);
        QCOMPARE(readFile(copyPath.toStdString()), kPrefab);
    }

    void exportSelectsFormatByExtensionAndListsFiles() {
        const QString scenePath = (tempDirectory_ / "page.tscn").c_str();
        EASEL_VERIFY_CONTAINS(runEasel({"export", file_, "-o", scenePath, "--godot", "3", "--json"}).standardOutput,
                              "page.tscn\"],\"approximated\":[");
        EASEL_VERIFY_CONTAINS(readFile(scenePath.toStdString()), "format=2");
        QCOMPARE(runEasel({"export", file_, "-o", scenePath}).exitCode, 0);
        EASEL_VERIFY_CONTAINS(readFile(scenePath.toStdString()), "format=3");
    }

    void renderWritesPngAtScreenSize() {
        const std::filesystem::path imagePath = tempDirectory_ / "out.png";
        QCOMPARE(
            runEasel({"render", file_, "--size", "320x200", "--background", "black", "-o", imagePath.c_str()}).exitCode,
            0);
        const std::string png = readFile(imagePath);
        QCOMPARE(png.substr(1, 3), std::string{"PNG"});
        QCOMPARE(qFromBigEndian<quint32>(png.data() + 16), 320U);
        QCOMPARE(qFromBigEndian<quint32>(png.data() + 20), 200U);
    }

    void pickReportsRejectionAndExplainPrintsFormula() {
        runEasel({"set", file_, "id:20", "Text.raycastTarget=false"});
        const QJsonValue pickResult =
            runEasel({"pick", file_, "--at=960,540", "--why", "--json"}).parseJson().value("picks")[0];
        QCOMPARE(pickResult["hits"].toArray(), QJsonArray{"10"});
        QCOMPARE(pickResult["candidates"][0]["verdict"].toString(), "not-raycast-target");
        EASEL_VERIFY_CONTAINS(runEasel({"explain", file_, "Page"}).standardOutput,
                              "Pivot at 960 from the screen's left = anchor 0.5 × 1920");
    }

    void traceListsRebuildsWithoutModifyingFile() {
        const QString chromeTracePath = (tempDirectory_ / "trace.json").c_str();
        const QJsonObject trace =
            runEasel({"trace", file_, "id:20", "Text.text=Bye", "--json", "--chrome", chromeTracePath}).parseJson();
        QCOMPARE(trace["layoutRoots"].toArray(), QJsonArray{});
        QCOMPARE(trace["meshesRebuilt"].toArray(), QJsonArray{"20"});
        QCOMPARE(trace["events"][0]["detail"].toString(), "Text.text");
        QVERIFY(QJsonDocument::fromJson(readFile(chromeTracePath.toStdString()).c_str())["traceEvents"].isArray());
        QCOMPARE(runEasel({"trace", file_, "id:20", "Text.text=Hi", "--json"}).parseJson().value("events").toArray(),
                 QJsonArray{});
        QCOMPARE(readFile(file_.toStdString()), kPrefab);
    }

    void lintScansDirectoriesReportsAndFixes() {
        const std::string blockedButtonText =
            createEaselText(createCanvasNode({{"Play", "", {"Image", "Button"}}, {"[Title]", "", {"Text"}}}));
        const std::string path = tempDirectory_.write("game/my ui/menu.easel", blockedButtonText).string();
        const QString directory = (tempDirectory_ / "game").c_str();
        const CommandResult lintResult =
            runEasel({"lint", directory, "--size", "800x600", "--size", "1920x1080", "--json"});
        QCOMPARE(lintResult.exitCode, 1);
        const QJsonValue diagnostic = lintResult.parseJson().value("findings")[0];
        QCOMPARE(diagnostic["rule"].toString() + " " + diagnostic["id"].toString(), "blocked-control 3");
        QCOMPARE(diagnostic["file"].toString().toStdString(), path);

        const QJsonValue result =
            runEasel({"lint", directory, "--sarif", "-"}).parseJson().value("runs")[0]["results"][0];
        const QJsonValue location = result["locations"][0]["physicalLocation"];
        QVERIFY(location["artifactLocation"]["uri"].toString().endsWith("/game/my%20ui/menu.easel"));
        QCOMPARE(location["region"]["startLine"].toInt(), 4);
        QVERIFY(result["message"]["text"].toString().contains("\\[Title\\]"));
        QCOMPARE(readFile(path), blockedButtonText);

        tempDirectory_.write("game/broken.prefab", "not YAML");
        const CommandResult fixResult = runEasel({"lint", directory, "--fix"});
        QCOMPARE(fixResult.exitCode, 2);
        EASEL_VERIFY_CONTAINS(fixResult.standardError, "broken.prefab");
        EASEL_VERIFY_CONTAINS(fixResult.standardOutput, "fixed blocked-control on Canvas/[Title]");
        QCOMPARE(runEasel({"lint", path.c_str()}).exitCode, 0);
    }

    void lintPreservesFileOrderAndOmitsDiagnosticsFixedInPrefab() {
        const TemporaryDirectory directory;
        QStringList expected;
        for (int number = 10; number < 40; ++number) {
            const std::string name = std::to_string(number) + ".easel";
            expected << directory
                            .write(name,
                                   R"({"format": "easel", "version": 1, "nodes": [{"id": 1, "prefab": "menu.easel"}]})")
                            .c_str();
        }
        expected << directory
                        .write("menu.easel", createEaselText(createCanvasNode(
                                                 {{"Play", "", {"Image", "Button"}}, {"Title", "", {"Text"}}})))
                        .c_str();
        QStringList reportedFiles;
        for (const QJsonValue diagnostic :
             runEasel({"lint", (directory / "").c_str(), "--json"}).parseJson().value("findings").toArray()) {
            if (diagnostic["rule"] == "blocked-control") {
                reportedFiles << diagnostic["file"].toString();
            }
        }
        QCOMPARE(reportedFiles, expected);
        QCOMPARE(runEasel({"lint", (directory / "").c_str(), "--fix"}).exitCode, 0);
    }

    void lintFixKeepsRaycastTargetUsedByAnotherFile() {
        const TemporaryDirectory directory;
        const std::string prefabText =
            createEaselText({"Row", "", {"Image"}, {{"Icon", "'sizeDelta': [80, 80]", {"Image"}}}});
        const std::filesystem::path path = directory.write("part.easel", prefabText);
        const std::filesystem::path pagePath =
            directory.write("page.easel", R"({"format": "easel", "version": 1, "nodes": [
            {"id": 7, "prefab": "part.easel", "overrides": {"2": {"components": [{"component": "Button"}]}}}]})");
        QCOMPARE(runEasel({"lint", (directory / "").c_str(), "--fix"}).exitCode, 0);
        QCOMPARE(readFile(path), prefabText);
        std::filesystem::remove(pagePath);
        runEasel({"lint", (directory / "").c_str(), "--fix"});
        EASEL_VERIFY_CONTAINS(readFile(path), R"("raycastTarget": false)");
    }

    void lintContinuesAfterReadOnlyFileAndInvalidSettings() {
        const TemporaryDirectory directory;
        const std::string blockedButtonText =
            createEaselText(createCanvasNode({{"Play", "", {"Image", "Button"}}, {"Title", "", {"Text"}}}));
        std::filesystem::permissions(
            directory.write("menu.easel", blockedButtonText), std::filesystem::perms::owner_read);
        directory.write("other/a.easel", blockedButtonText);
        directory.write("other/b.easel", blockedButtonText);
        directory.write("other/easel-lint.json", "\xFF\xFE{");
        const CommandResult result = runEasel({"lint", (directory / "").c_str(), "--fix"});
        QCOMPARE(result.exitCode, 2);
        EASEL_VERIFY_CONTAINS(result.standardOutput, "blocked-control");
        EASEL_VERIFY_CONTAINS(result.standardError, "read-only");
        QCOMPARE(QString::fromStdString(result.standardError).count("UTF-16"), 1);
    }

    void lintDpiOptionAppliesToConfiguredScreens() {
        const TemporaryDirectory directory;
        const QString file =
            directory.write("ui/menu.easel", createEaselText(createCanvasNode({{"Play", "", {"Image", "Button"}}})))
                .c_str();
        const std::string screensJson = R"("screens": [{"size": [200, 200], "insets": [90, 0, 0, 0]}])";
        directory.write("easel-lint.json", "{" + screensJson + "}");
        EASEL_VERIFY_CONTAINS(runEasel({"lint", file, "--dpi", "100"}).standardOutput, "outside-safe-area");
        directory.write("easel-lint.json", "{" + screensJson + R"(, "ignore": [{"file": "ui\\menu.easel"}]})");
        QCOMPARE(runEasel({"lint", file}).exitCode, 0);
        directory.write("easel-lint.json", R"({"ignore": [{"file": "*.easel"}]})");
        EASEL_VERIFY_CONTAINS(runEasel({"lint", file}).standardError, "wildcard");
    }

    void setOnDrivenPropertyPrintsWarning() {
        const QString file =
            tempDirectory_.write("row.easel", createEaselText({"Row", "", {"HorizontalLayoutGroup"}, {{"Cell"}}}))
                .c_str();
        EASEL_VERIFY_CONTAINS(runEasel({"set", file, "Row/Cell", "RectTransform.sizeDelta.x=10"}).standardError,
                              "The HorizontalLayoutGroup on 'Row' drives sizeDelta");
        QCOMPARE(runEasel({"set", file, "Row", "RectTransform.sizeDelta.x=10"}).standardError, std::string{});
    }

    void renderDoesNotOverwriteReferencedAsset() {
        const TemporaryDirectory directory;
        const std::filesystem::path samplesDirectory = directory.copy(getSourcePath("resources/samples"), "samples");
        const std::filesystem::path assetPath = samplesDirectory / "art/dusk.png";
        QCOMPARE(runEasel({"render", (samplesDirectory / "main-menu.easel").c_str(), "-o", assetPath.c_str()}).exitCode,
                 2);
        QVERIFY(readFile(assetPath) == readFile(getSourcePath("resources/samples/art/dusk.png")));
    }

    void diffComparesSettingsAndImportSettings() {
        const TemporaryDirectory directory;
        directory.copy(getSourcePath("resources/samples/art"), "art");
        const auto writeVersion = [&](const std::string& name, const std::string& extraMembers) {
            return QString::fromStdString(
                directory.write(name, R"({"format": "easel", "version": 1, )" + extraMembers + R"("nodes": [
                {"id": 1, "name": "Sky", "components": [{"component": "Image", "sprite": "art/dusk.png"}]}]})"));
        };
        const QString newPath = writeVersion(
            "b.easel",
            R"("settings": {"linearColorSpace": true}, "images": {"art/dusk.png": {"border": [1, 2, 3, 4]}},)");
        QCOMPARE(runEasel({"diff", writeVersion("a.easel", ""), newPath, "-o", (directory / "d.html").c_str(), "--size",
                           "64x64"})
                     .standardOutput,
                 "(document)  settings.linearColorSpace: false → true\n"
                 "Sky  Image.sprite.border: 0, 0, 0, 0 → 1, 2, 3, 4\n2 changes\n");
    }

    void diffResolvesAssetsForCopyOutsideProject() {
        const std::string samplePath =
            (tempDirectory_.copy(getSourcePath("resources/samples"), "samples") / "main-menu.easel").string();
        const QString oldPath = tempDirectory_.write("old/main-menu.easel", readFile(samplePath)).c_str();
        const CommandResult unchangedResult = runEasel({"diff", oldPath, samplePath.c_str()});
        QCOMPARE(unchangedResult.exitCode, 0);
        QCOMPARE(unchangedResult.standardError, std::string{});

        runEasel({"set", samplePath.c_str(), "Canvas/Title", "Text.fontSize=20"});
        const std::filesystem::path pagePath = tempDirectory_ / "diff.html";
        const CommandResult changedResult =
            runEasel({"diff", oldPath, samplePath.c_str(), "--size", "320x180", "--json", "-o", pagePath.c_str()});
        QCOMPARE(changedResult.exitCode, 1);
        QCOMPARE(changedResult.parseJson().value("changes").toArray().size(), 1);
        QCOMPARE(QString::fromStdString(readFile(pagePath)).count("data:image/png;base64,iVBOR"), 3);
        EASEL_VERIFY_CONTAINS(runEasel({"diff", "/dev/null", file_}).standardOutput, "Page  added\n1 change");

        const TemporaryDirectory project;
        const std::string guid(32, 'a');
        const std::string outerPrefabText =
            kUnityHeader + formatUnityNode({10, "Page"}) + formatUnityInstance(50, guid, 10, 10, 51);
        writeAsset(project, "part.prefab", guid, kPrefab);
        const CommandResult nestedResult =
            runEasel({"diff", tempDirectory_.write("old/page.prefab", outerPrefabText).c_str(),
                      writeAsset(project, "page.prefab", std::string(32, 'b'), outerPrefabText).c_str()});
        QCOMPARE(nestedResult.standardOutput, "0 changes\n");
    }

    void schemaPrintsDocumentedSchema() {
        const CommandResult result = runEasel({"schema"});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardError, std::string{});
        QCOMPARE(diffLines(readFile(getSourcePath("docs/easel.schema.json")), result.standardOutput), std::string{});
        QCOMPARE(result.parseJson().value("$schema").toString(), "https://json-schema.org/draft/2020-12/schema");
    }

    void invalidArgumentsExitWithCode2AndWriteNothing_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const QString& commandLine, const char* expectedMessage) {
            QTest::newRow(qPrintable(commandLine)) << commandLine.split(' ') << expectedMessage;
        };
        addRow("inspct", "neither a command nor a file");
        addRow("inspct FILE --json", "'inspct' is neither a command nor a file");
        addRow("FILE", "there is no display for the editor");
        addRow("trace FILE Page Node.name=X --chrome FILE", "ends in .json");
        addRow("diff FILE FILE -o FILE", "ends in .html");
        addRow("lint FILE --sarif FILE", "ends in .sarif");
        addRow("lint FILE --strings nowhere.csv", "nowhere.csv: cannot be read");
        addRow("lint FILE --pseudo nan", "not a finite number");
        addRow("inspect FILE --insets 0,nan,0,0", "not a finite number");
        addRow("inspect nowhere", "no such file or directory");
        addRow("inspect nowhere.prefab", "nowhere.prefab: cannot be read");
        addRow("inspect FILE --size 0x9", "not a screen size");
        addRow("pick FILE --at=5", "not a point");
        addRow("get FILE Page/Nope Node.name", "no node 'Page/Nope'");
        addRow("get FILE Page Text.text", "Available components: Node, RectTransform, Image");
        addRow("set FILE Page Node.name=X RectTransform.pivot.x=nan", "finite number");
        addRow("set FILE Page RectTransform.pivot.x=0,5", "with a period as the decimal separator");
        addRow("set FILE Page Image.fillAmount=2", "from 0 to 1");
        addRow("set FILE Page Image.type=9", "Sliced (1)");
        addRow("set FILE Page Node.name", "PROPERTY=VALUE");
        addRow("export FILE -o page.docx", "ends in .prefab");
        addRow("render FILE -o page.prefab", "ends in .png");
    }

    void invalidArgumentsExitWithCode2AndWriteNothing() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, expectedMessage);
        const CommandResult result = runEasel(arguments.replaceInStrings("FILE", file_));
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.standardOutput, std::string{});
        EASEL_VERIFY_CONTAINS(result.standardError, expectedMessage.toStdString());
        QCOMPARE(readFile(file_.toStdString()), kPrefab);
    }
};

EASEL_REGISTER_TEST(CliTest)
#include "cli_test.moc"
