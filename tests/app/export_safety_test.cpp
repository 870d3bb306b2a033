// Tests that an export overwrites only unmodified files from a previous export, and that it reports external assets.

#include <ranges>

#include <QProcess>

#include "support/checks.h"
#include "support/command_line.h"
#include "support/test_registry.h"

using namespace easel::test;

class ExportSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imageGuidIsStableWhenNodesAreReordered() {
        const CliFixture fixture{"safety/export-same-name-swap"};
        const auto exportVersion = [&](const std::string& name) {
            fixture.write("src/ui.easel", fixture.read(name));
            fixture.runChecked("export src/ui.easel -o proj/Assets/Shop.prefab");
            return std::array{fixture.read("proj/Assets/Shop_assets/icon.png"),
                              fixture.read("proj/Assets/Shop_assets/icon.png.meta"),
                              fixture.read("proj/Assets/Shop_assets/icon_2.png")};
        };
        const auto firstExport = exportVersion("src/v1.easel");
        QVERIFY(firstExport[0] != firstExport[2]);
        QVERIFY(exportVersion("src/v2.easel") == firstExport);
    }

    void separateExportsUseSeparateAssetFiles_data() {
        QTest::addColumn<QString>("secondName");
        QTest::newRow("the same sanitized name") << "Main_Menu.prefab";
        QTest::newRow("another format") << "Main_Menu.tscn";
    }

    void separateExportsUseSeparateAssetFiles() {
        QFETCH(QString, secondName);
        const CliFixture fixture{"safety/export-shared-asset-folder"};
        fixture.runChecked(R"(export src/red.easel -o "proj/Assets/Main Menu.prefab")");
        fixture.runChecked(QString{R"(export src/blue.easel -o "proj/Assets/%1")"}.arg(secondName));
        QVERIFY(fixture.read("proj/Assets/Main_Menu_assets/bg.png") == fixture.read("src/a/bg.png"));
    }

    void renamedExportKeepsImages() {
        const CliFixture fixture{"safety/export-ledger-lost"};
        fixture.write("Assets/.keep", "");
        fixture.runChecked("export v1/ui.easel -o Assets/UI.prefab");
        std::filesystem::rename(fixture / "Assets/UI.prefab", fixture / "Assets/Old.prefab");
        std::filesystem::rename(fixture / "Assets/UI.prefab.meta", fixture / "Assets/Old.prefab.meta");
        fixture.runChecked("export v2/ui.easel -o Assets/UI.prefab");
        fixture.runChecked("export v3/ui.easel -o Assets/UI.prefab");
        QVERIFY(fixture.read("Assets/UI_assets/bg.png") == fixture.read("v1/bg.png"));
        QVERIFY(fixture.read("Assets/UI_assets/bg_2.png") == fixture.read("v3/bg.png"));
    }

    void assetSharedByLegacyExportsIsNotOverwritten() {
        const CliFixture fixture{"release-0.2"};
        const CliFixture sourceFixture{"safety/export-ledger-lost"};
        fixture.write("Assets/UI.tscn", R"([ext_resource path="UI_assets/bg.png"])");
        fixture.runChecked(QString{R"(export "%1" -o Assets/UI.prefab)"}.arg((sourceFixture / "v2/ui.easel").c_str()));
        QVERIFY(fixture.read("Assets/UI_assets/bg.png") == sourceFixture.read("v1/bg.png"));
    }

    void manifestIsValidAfterParallelExports() {
        const CliFixture fixture{"safety/export-ledger-lost"};
        fixture.write("Assets/.keep", "");
        std::array<QProcess, 6> processes;
        for (auto&& [index, process] : std::views::enumerate(processes)) {
            process.setWorkingDirectory((fixture / "").c_str());
            process.start(getProgramPath(), {"export", "v1/ui.easel", "-o", QString{"Assets/%1.prefab"}.arg(index)});
        }
        for (QProcess& process : processes) {
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 0);
        }
        for (std::size_t index = 0; index < processes.size(); ++index) {
            QCOMPARE(fixture.run(QString{"export v2/ui.easel -o Assets/%1.prefab"}.arg(index)).standardError, "");
        }
    }

    void manifestIsValidAfterKillAtEachRename() {
        for (int renameIndex = 1; renameIndex <= 3; ++renameIndex) {
            const CliFixture fixture{"safety/export-ledger-lost"};
            fixture.write("Assets/.keep", "");
            fixture.runChecked("export v1/ui.easel -o Assets/UI.prefab");
            const std::string meta = fixture.read("Assets/UI_assets/bg.png.meta");
            QProcess process;
            process.setWorkingDirectory((fixture / "").c_str());
            process.start("strace", {"-f", "-e", "trace=/rename", "-e",
                                     QString{"inject=/rename:signal=KILL:when=%1"}.arg(renameIndex), getProgramPath(),
                                     "export", "v2/ui.easel", "-o", "Assets/UI.prefab"});
            QVERIFY(process.waitForFinished());
            EASEL_VERIFY_CONTAINS(process.readAllStandardError().toStdString(), "killed by SIGKILL");
            QCOMPARE(fixture.run("export v3/ui.easel -o Assets/UI.prefab").standardError, "");
            QVERIFY(fixture.read("Assets/UI_assets/bg.png") == fixture.read("v3/bg.png"));
            QCOMPARE(fixture.read("Assets/UI_assets/bg.png.meta"), meta);
        }
    }

    /// The files in release-0.2/Assets were exported from v1/ui.easel by Easel 0.2.
    void legacyManifestIsReadable() {
        const CliFixture fixture{"release-0.2"};
        const CliFixture sourceFixture{"safety/export-ledger-lost"};
        const std::string meta = fixture.read("Assets/UI_assets/bg.png.meta");
        fixture.runChecked(QString{R"(export "%1" -o Assets/UI.prefab)"}.arg((sourceFixture / "v2/ui.easel").c_str()));
        QVERIFY(fixture.read("Assets/UI_assets/bg.png") == sourceFixture.read("v2/bg.png"));
        QCOMPARE(fixture.read("Assets/UI_assets/bg.png.meta"), meta);
    }

    void exportOverwritesOnlyUnmodifiedOutput_data() {
        QTest::addColumn<QString>("output");
        for (const char* name : {"out.easel", "out.prefab", "out.html", "out.tscn", "out.easelpack"}) {
            QTest::newRow(name) << name;
        }
    }

    void exportOverwritesOnlyUnmodifiedOutput() {
        QFETCH(QString, output);
        const CliFixture fixture{"safety/export-replaces-unrelated"};
        const QString command = "export Assets/Btn.prefab -o " + output;
        const std::string name = output.toStdString();
        fixture.write(name, "unrelated");
        QCOMPARE(fixture.run(command).exitCode, 2);
        QCOMPARE(fixture.read(name), "unrelated");

        fixture.runChecked(command + " --force");
        fixture.runChecked("set Assets/Btn.prefab Btn RectTransform.sizeDelta=7,7");
        fixture.runChecked(command);
        const std::string editedContents = fixture.read(name) + "\n";
        fixture.write(name, editedContents);
        EASEL_VERIFY_CONTAINS(fixture.run(command).standardError, "--force");
        QVERIFY(fixture.read(name) == editedContents);
    }

    void assetMissingFromDestinationIsReported() {
        const CliFixture fixture{"safety/export-prefab-to-other-project"};
        fixture.write("B/Assets/.keep", "");
        EASEL_VERIFY_CONTAINS(fixture.runChecked("export A/Assets/M.prefab -o B/Assets/M.prefab"), "Assets/s.png");
        QCOMPARE(fixture.runChecked("export A/Assets/M.prefab -o A/Assets/Copy.prefab"), "");
    }

    void externalImageIsReportedAndStrippedOfMetadata() {
        const CliFixture fixture{"safety/outside-files"};
        EASEL_VERIFY_CONTAINS(fixture.read("outside/mockup.png"), "PRIVATE");
        for (const QString extension : {"tscn", "html", "prefab"}) {
            EASEL_VERIFY_CONTAINS(fixture.runChecked("export proj/ui.easel -o proj/out." + extension),
                                  "../outside/mockup.png, which is outside the project");
        }
        EASEL_VERIFY_NOT_CONTAINS(fixture.read("proj/out_assets/mockup.png"), "PRIVATE");
    }

    void copiedImageHasNoGammaChunk() {
        const CliFixture fixture{"safety/export-ledger-lost"};
        const std::string originalPng = fixture.read("v1/bg.png");
        constexpr std::size_t kHeaderSize = 33;
        const std::string gammaChunk{"\0\0\0\4gAMA\0\0\xB1\x8F\x0B\xFC\x61\x05", 16};
        fixture.write("v1/bg.png", originalPng.substr(0, kHeaderSize) + gammaChunk + originalPng.substr(kHeaderSize));
        fixture.runChecked("export v1/ui.easel -o out.tscn");
        QVERIFY(fixture.read("out_assets/bg.png") == originalPng);
    }

    void inactiveLayoutChildIsReported() {
        EASEL_VERIFY_CONTAINS(CliFixture{"safety/export-inactive-member"}.runChecked("export tabs.easel -o out.html"),
                              "Canvas/Column/Hidden: The node is an inactive member");
    }
};

EASEL_REGISTER_TEST(ExportSafetyTest)
#include "export_safety_test.moc"
