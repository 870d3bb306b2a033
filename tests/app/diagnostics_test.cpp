// Tests the output of `easel lint`, `easel diff` and `easel batches` for broken references, small edits and string
// tables.

#include <QProcess>

#include "support/checks.h"
#include "support/command_line.h"
#include "support/easel_text.h"
#include "support/test_registry.h"

using namespace easel::test;

class DiagnosticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void brokenReferencesAreReported_data() {
        QTest::addColumn<QStringList>("expectedSubstrings");
        QTest::newRow("TargetGraphic") << QStringList{":222:", "'Buy'", "m_TargetGraphic", "[broken-reference]"};
        QTest::newRow("OnClick") << QStringList{":226:", "'Buy'", "m_OnClick", "[broken-reference]"};
        QTest::newRow("Orphan") << QStringList{"Card.prefab", "4242", "[broken-reference]"};
        QTest::newRow("TwoParents") << QStringList{"lines 32 and 273"};
        QTest::newRow("KeyTwice") << QStringList{"m_SizeDelta", "lines 142 and 143"};
        QTest::newRow("UsesAbsent") << QStringList{"has that GUID", "[missing-asset]"};
        QTest::newRow("UsesConflicted") << QStringList{"merge conflict", "[missing-asset]"};
    }

    void brokenReferencesAreReported() {
        QFETCH(QStringList, expectedSubstrings);
        const CommandResult result =
            CliFixture{"references"}.run(QString{"lint Assets/%1.prefab"}.arg(QTest::currentDataTag()));
        QCOMPARE(result.exitCode, 1);
        for (const QString& substring : expectedSubstrings) {
            EASEL_VERIFY_CONTAINS(result.standardOutput, substring.toStdString());
        }
    }

    void mergeCorruptionIsReported_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("NullSource") << "[missing-asset]";
        QTest::newRow("InstOtherParent") << "is another object";
        QTest::newRow("InstUnlisted") << "does not list its child";
        QTest::newRow("StrippedNoInst") << "which is not in the file";
        QTest::newRow("AddedGone") << "addedObject references";
        QTest::newRow("OwnerSwap") << "does not list that component";
        QTest::newRow("OvTwice") << "twice, with different values";
    }

    void mergeCorruptionIsReported() {
        QFETCH(QString, expected);
        EASEL_VERIFY_CONTAINS(
            CliFixture{"references"}.run(QString{"lint Assets/%1.prefab"}.arg(QTest::currentDataTag())).standardOutput,
            expected.toStdString());
    }

    void diffFindsEditsToPreservedFields() {
        const CliFixture fixture{"references"};
        const std::string originalText = fixture.read("Assets/Good.prefab");
        for (const auto& [field, oldValue, newValue] :
             {std::array<std::string, 3>{"m_Layer", "5", "6"}, {"m_PressedTrigger", "Pressed", "Down"}}) {
            const std::string keyPrefix = field + ": ";
            fixture.write("Assets/Edited.prefab", replaceAll(originalText, keyPrefix + oldValue, keyPrefix + newValue));
            EASEL_VERIFY_CONTAINS(fixture.run("diff Assets/Good.prefab Assets/Edited.prefab").standardOutput,
                                  keyPrefix + oldValue);
        }
    }

    void validReferencesPassLint() {
        EASEL_VERIFY_CONTAINS(CliFixture{"references"}.runChecked("lint Assets/Good.prefab Assets/ChipRed.prefab"),
                              "0 errors, 0 warnings");
    }

    void nodeDeletedFromPrefabIsReportedInDependentFiles() {
        const CliFixture fixture{"safety/delete-referenced"};
        fixture.runChecked("lint Assets");
        fixture.write("Assets/Dialog.prefab", fixture.read("Dialog.after-delete.txt"));
        EASEL_VERIFY_CONTAINS(fixture.run("inspect Assets/Screen.prefab").standardError, "Dialog.prefab no longer has");
        const std::string lintOutput = fixture.run("lint Assets").standardOutput;
        for (const char* substring : {".icon references", "override of m_Color.g", "'Badge': its parent"}) {
            EASEL_VERIFY_CONTAINS(lintOutput, substring);
        }
    }

    void skippedDirectoriesAreReported() {
        EASEL_VERIFY_CONTAINS(CliFixture{"safety/lint-tilde-folder"}.run("lint .").standardError, "end in ~");
    }

    void diffIgnoresDrivenValuesOfInactiveNodes() {
        QCOMPARE(CliFixture{"references"}
                     .run("diff Assets/InactiveAncestorA.prefab Assets/InactiveAncestorB.prefab")
                     .standardOutput,
                 "0 changes\n");
    }

    void diffFindsSmallEdits_data() {
        QTest::addColumn<QString>("assignment");
        QTest::newRow("position") << "RectTransform.sizeDelta.x=100.00001";
        QTest::newRow("scale") << "RectTransform.localScale.y=1.000001";
        QTest::newRow("color") << "Image.color.r=0.9999";
    }

    void diffFindsSmallEdits() {
        QFETCH(QString, assignment);
        const CliFixture fixture;
        fixture.write("before.easel", createEaselText(createCanvasNode({{"Box", "", {"Image"}}})));
        fixture.runChecked("set before.easel id:2 " + assignment + " -o after.easel");
        const std::string report = fixture.run("diff before.easel after.easel").standardOutput;
        EASEL_VERIFY_CONTAINS(report, "1 change");
        EASEL_VERIFY_CONTAINS(report, assignment.section('=', 1).toStdString());
    }

    void batchSuggestionReportsMissingSprite() {
        const CliFixture fixture;
        fixture.write(
            "ui.easel",
            createEaselText(createCanvasNode({{"A", "", {"Image"}}, {"B", "", {"Image 'sprite': 'gone.png'"}}})));
        EASEL_VERIFY_CONTAINS(fixture.runChecked("batches ui.easel"), "Restore gone.png first");
    }

    void stringTableIsDecodedWithSpecifiedEncoding_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("windows-1250") << QByteArray{"ju\xBF"} << "już";
        QTest::newRow("windows-1252") << QByteArray{"termin\xE9\x85\xA0\xBB"} << "terminé…";
        QTest::newRow("GBK") << QByteArray{"\xBF\xAA\xCA\xBC"} << "开始";
        QTest::newRow("Shift_JIS") << QByteArray{"\x8A\x4A\x8E\x6E"} << "開始";
    }

    void stringTableIsDecodedWithSpecifiedEncoding() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const std::string encoding = QTest::currentDataTag();
        const CliFixture fixture{"safety/csv-cp1250"};
        fixture.write("table.csv", "Key;en;pl\nplay;Play;aaaa aaaa " + bytes.toStdString() + "\n");
        const CommandResult defaultEncodingResult = fixture.run("lint ui.easel --strings table.csv");
        QCOMPARE(defaultEncodingResult.exitCode, 2);
        EASEL_VERIFY_CONTAINS(defaultEncodingResult.standardError, "not valid UTF-8");
        EASEL_VERIFY_CONTAINS(
            fixture.run(QString{"lint ui.easel --strings table.csv --encoding "} + encoding.c_str()).standardOutput,
            expected.toStdString());
        fixture.write("easel-lint.json",
                      replaceAll(R"({"strings": "table.csv", "stringsEncoding": "NAME"})", "NAME", encoding));
        EASEL_VERIFY_CONTAINS(fixture.run("lint ui.easel").standardOutput, expected.toStdString());
    }

    void commentColumnIsNotTreatedAsLocale() {
        EASEL_VERIFY_CONTAINS(
            CliFixture{"safety/string-table-extra-column"}.run("lint u.easel --strings s.csv").standardOutput,
            "0 warnings");
    }

    void onlyLanguageHeadingsAreLocales() {
        const CliFixture fixture{"safety/csv-cp1250"};
        fixture.write("table.csv", "Key,Id,To do,QA,English hint,EN,ID,pt-BR\nplay,a a a a,b b b b,c c c c c,d d d "
                                   "d,Play,eee eee eee,ggg ggg ggg\n");
        EASEL_VERIFY_CONTAINS(fixture.run("lint ui.easel --strings table.csv").standardOutput,
                              "(at 1920x1080 in ID, 1920x1080 in pt-BR)");
    }

    void stringTableIsReadOncePerRun() {
        const CliFixture fixture{"safety/csv-cp1250"};
        fixture.write("easel-lint.json", R"({"strings": "utf8.csv"})");
        fixture.write("second.easel", fixture.read("ui.easel"));
        QProcess process;
        process.setWorkingDirectory((fixture / "").c_str());
        process.start("strace", {"-f", "-e", "trace=openat", getProgramPath(), "lint", "."});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAllStandardError().count("utf8.csv"), 1);
    }
};

EASEL_REGISTER_TEST(DiagnosticsTest)
#include "diagnostics_test.moc"
