// Tests that `easel set` and `easel lint --fix` do not silently corrupt files, and that corrupt input is reported.

#include <QProcess>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_io.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class EditSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lintFixPreservesSizeOfInactiveChild() {
        const CliFixture fixture{"safety/lint-fix-inactive-member"};
        EASEL_VERIFY_CONTAINS(fixture.runChecked("lint row.easel --fix"), "fixed second-pass");
        fixture.runChecked("set row.easel Canvas/Row/Badge Node.active=true");
        EASEL_VERIFY_CONTAINS(fixture.runChecked("inspect row.easel"), "Badge  id:3  48 x 48");
    }

    void lintFixIsValidatedAgainstDependentFiles_data() {
        QTest::addColumn<QString>("directory");
        QTest::addColumn<QString>("prefab");
        QTest::addColumn<QString>("argument");
        QTest::newRow("an added Button") << "lint-fix-other-file" << "card.easel" << "card.easel";
        QTest::newRow("an override") << "lint-fix-variant-override" << "button.easel" << ".";
    }

    void lintFixIsValidatedAgainstDependentFiles() {
        QFETCH(QString, directory);
        QFETCH(QString, prefab);
        QFETCH(QString, argument);
        const CliFixture fixture{"safety/" + directory.toStdString()};
        fixture.run("lint --fix " + argument);
        EASEL_VERIFY_CONTAINS(fixture.runChecked("pick screen.easel --at=960,540"), "/Icon  id:");
        std::filesystem::remove(fixture / "screen.easel");
        EASEL_VERIFY_CONTAINS(fixture.run("lint --fix " + prefab).standardOutput, "fixed needless-raycast-target");
    }

    void ineffectiveLocalPositionIsRejected() {
        const CliFixture fixture{"safety/set-localposition"};
        for (const QString file : {"Assets/Box.prefab", "box.easel"}) {
            EASEL_VERIFY_CONTAINS(
                fixture.run("set " + file + " Canvas/Box RectTransform.localPosition.x=200").standardError,
                "anchoredPosition");
            fixture.runChecked("set " + file + " Canvas/Box RectTransform.localPosition.z=5");
            QCOMPARE(fixture.runChecked("get " + file + " Canvas/Box RectTransform.localPosition"), "[0,0,5]\n");
        }
    }

    void optionsAreSplitAtAnyLineEnding() {
        const CliFixture fixture{"safety/set-options-crlf"};
        QCOMPARE(runEasel({"set", "d.easel", "Canvas/D", "Dropdown.options=Low\r\nHigh\r\n"}, fixture / "").exitCode,
                 0);
        QCOMPARE(fixture.runChecked("get d.easel Canvas/D Dropdown.options"), "[\"Low\",\"High\"]\n");
    }

    void scriptFieldRejectsValueOfWrongType() {
        const CliFixture fixture{"safety/set-script-field-unchecked"};
        const std::string originalText = fixture.read("Assets/Menu.prefab");
        const QString command = R"(set Assets/Menu.prefab Canvas "Unknown Script 01234567.%1")";
        for (const char* assignment : {"speed=1,5", "on=maybe", "ids=1,2", "tint.r=abc"}) {
            QVERIFY2(fixture.run(command.arg(assignment)).exitCode == 2, assignment);
        }
        QCOMPARE(fixture.read("Assets/Menu.prefab"), originalText);
        fixture.runChecked(command.arg("speed=2.5"));
        QCOMPARE(diffLines(originalText, fixture.read("Assets/Menu.prefab")), "-  speed: 1.5\n+  speed: 2.5\n");
        runEasel({"set", "Assets/Menu.prefab", "Canvas", "Unknown Script 01234567.lives=\"many\""}, fixture / "");
        EASEL_VERIFY_CONTAINS(fixture.read("Assets/Menu.prefab"), "  lives: many\n");
    }

    void everyCommandReportsTruncatedAssets() {
        const CliFixture fixture{"safety/truncated-assets-pass"};
        const std::string font = readFile("/usr/share/fonts/truetype/liberation2/LiberationSans-Regular.ttf");
        fixture.write("f.ttf", font.substr(0, font.size() / 2));
        for (const char* command : {"lint d.easel", "inspect d.easel", "batches d.easel", "render d.easel -o d.png",
                                    "export d.easel -o d.html", "export d.easel -o d.tscn",
                                    "export d.easel -o d.prefab", "export d.easel -o d.easelpack"}) {
            const CommandResult result = fixture.run(command);
            EASEL_VERIFY_CONTAINS(result.standardOutput + result.standardError, "i.png: the file is truncated");
            EASEL_VERIFY_CONTAINS(result.standardOutput + result.standardError, "f.ttf: the file is truncated");
        }
    }

    void meshOverVertexLimitIsReported() {
        const CliFixture fixture{"safety/outline-stack"};
        const CommandResult result = fixture.run("inspect outline9.easel");
        QCOMPARE(result.exitCode, 0);
        EASEL_VERIFY_CONTAINS(result.standardError, "'Canvas/K' exceed the limit of 65,000 vertices");
        EASEL_VERIFY_CONTAINS(fixture.run("lint outline9.easel").standardOutput, "[too-many-vertices]");
    }

    void savePreservesFileGroup() {
        const CliFixture fixture{"safety/set-localposition"};
        constexpr gid_t kGroupId = 4321;
        if (::chown((fixture / "box.easel").c_str(), static_cast<uid_t>(-1), kGroupId) != 0) {
            QSKIP("Changing the group requires root.");
        }
        fixture.runChecked("set box.easel Canvas/Box Node.name=Crate");
        struct stat status{};
        QCOMPARE(::stat((fixture / "box.easel").c_str(), &status), 0);
        QCOMPARE(status.st_gid, kGroupId);
    }

    /// NFS grants an exclusive lock only on a descriptor that is open for writing.
    void saveLocksWritableDescriptorAndSyncsDirectory() {
        const CliFixture fixture{"safety/set-localposition"};
        QProcess process;
        process.setWorkingDirectory((fixture / "").c_str());
        process.start("strace", {"-y", "-e", "trace=openat,flock,fsync,/rename", getProgramPath(), "set", "box.easel",
                                 "Canvas/Box", "Node.name=Crate"});
        QVERIFY(process.waitForFinished());
        const std::string trace = process.readAllStandardError().toStdString();
        const std::size_t lockOffset = trace.find("flock(");
        const std::size_t openOffset = trace.rfind("openat(", lockOffset);
        EASEL_VERIFY_CONTAINS(trace.substr(openOffset, lockOffset - openOffset), "O_RDWR");
        const std::string afterRename = trace.substr(trace.find("\nrename"));
        EASEL_VERIFY_CONTAINS(afterRename.substr(std::min(afterRename.find("fsync("), afterRename.size())), "/root>)");
    }
};

EASEL_REGISTER_TEST(EditSafetyTest)
#include "edit_safety_test.moc"
