#include <QAbstractButton>
#include <QApplication>
#include <QImage>
#include <QMessageBox>
#include <QProcess>
#include <QSignalSpy>

#include "base/file_io.h"
#include "base/user_directories.h"
#include "document/prefab/instances.h"
#include "files/file_prompts.h"
#include "files/notification_bar.h"
#include "runtime/graphics/texture.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/test_registry.h"
#include "tasks/progress_dialog.h"

using namespace easel;
using namespace easel::editor;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

constexpr Vec2 kScreenSize{800, 600};

std::string formatDocumentJson(const std::string& nodeFields) {
    return "{\"format\": \"easel\", \"version\": 1, \"nodes\": [{\"id\": \"1\", " + nodeFields + "}]}";
}
std::string formatNamedDocument(const std::string& name) { return formatDocumentJson("\"name\": \"" + name + "\""); }

std::string getRootName(const DocumentSession& session) {
    return session.document().node(session.document().findObject(1).node).gameObject.name;
}

void renameRoot(DocumentSession& session, const std::string& name) {
    session.applyEdit("Rename",
                      Command{}.setValue(makePropertyRef<&Node::name>(session.document().findObject(1).node), name));
}

void clickButton(const QWidget& parent, const QString& label) {
    const QList<QAbstractButton*> buttons = parent.findChildren<QAbstractButton*>();
    const auto button = std::ranges::find(buttons, label, &QAbstractButton::text);
    QVERIFY(button != buttons.end() && (*button)->isVisible());
    QTest::mouseClick(*button, Qt::LeftButton);
}

/// Runs crash recovery and clicks the button `label` in each dialog. Returns the recovered documents.
std::vector<std::unique_ptr<DocumentSession>> handleRecoveryDialog(const QString& label) {
    QTimer dialogTimer;
    QObject::connect(&dialogTimer, &QTimer::timeout, [&] {
        if (const QWidget* dialog = QApplication::activeModalWidget()) {
            clickButton(*dialog, label);
        }
    });
    dialogTimer.start(20);
    return promptForRecovery(nullptr, kScreenSize).takeResult();
}

bool isAutosaved(const std::string& text) {
    std::error_code ignoredError;
    return std::ranges::any_of(
        fs::directory_iterator{getStateDirectory() / "recovery", ignoredError}, [&](const fs::directory_entry& entry) {
            return entry.path().extension() == ".recovery" && readFile(entry.path()).contains(text);
        });
}

/// The child process: recovers a document or else opens the file `arguments[3]`, appends `arguments[4]` to the root's
/// name, and runs until it is killed.
int runChildEditor(const QStringList& arguments) {
    qputenv("XDG_STATE_HOME", arguments[2].toUtf8());
    std::vector<std::unique_ptr<DocumentSession>> sessions = handleRecoveryDialog("Recover");
    if (sessions.empty()) {
        sessions.push_back(std::make_unique<DocumentSession>(arguments[3].toStdString(), std::nullopt, kScreenSize));
    }
    if (!arguments[4].isEmpty()) {
        renameRoot(*sessions.front(), getRootName(*sessions.front()) + arguments[4].toStdString());
    }
    std::puts("ready");
    std::fflush(stdout);
    return QApplication::exec();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    static void editAndCrash(const fs::path& path, const QString& suffix, const std::string& expected) {
        QProcess childProcess;
        childProcess.start(QCoreApplication::applicationFilePath(),
                           {"files_test", "--child", qEnvironmentVariable("XDG_STATE_HOME"), path.c_str(), suffix});
        QVERIFY(childProcess.waitForReadyRead());
        QTRY_VERIFY_WITH_TIMEOUT(isAutosaved(expected), 20000);
        QVERIFY2(RecoveryFile::findOrphanedFiles().empty(),
                 "the recovery file of a running editor must not be listed as abandoned");
        childProcess.kill();
        childProcess.waitForFinished();
    }

private Q_SLOTS:
    void unsavedChangesAreRecoveredAfterRepeatedCrashes() {
        const TemporaryDirectory projectDirectory;
        const fs::path path = projectDirectory.write("界 面/a.easel", formatNamedDocument("A"));
        editAndCrash(path, "-one", "A-one");
        editAndCrash(path, "", "A-one");
        editAndCrash(path, "-two", "A-one-two");
        QCOMPARE(readFile(path), formatNamedDocument("A"));
        QCOMPARE(std::distance(fs::directory_iterator{path.parent_path()}, {}), 1);

        QVERIFY(handleRecoveryDialog("Ask Next Time").empty());
        const auto recoveredSessions = handleRecoveryDialog("Recover");
        QCOMPARE(recoveredSessions.size(), 1U);
        QCOMPARE(getRootName(*recoveredSessions[0]), std::string{"A-one-two"});
        QVERIFY(!recoveredSessions[0]->undoStack().isClean());
        recoveredSessions[0]->file().save();
        recoveredSessions[0]->undoStack().setClean();
        EASEL_VERIFY_CONTAINS(readFile(path), "A-one-two");
        QVERIFY(!isAutosaved("A-one"));
    }

    void recoveredDocumentDoesNotOverwriteNewerFile() {
        const TemporaryDirectory projectDirectory;
        const fs::path path = projectDirectory.write("a.easel", formatNamedDocument("A"));
        editAndCrash(path, "-mine", "A-mine");
        projectDirectory.write("a.easel", formatNamedDocument("Theirs"));
        const auto recoveredSessions = handleRecoveryDialog("Recover");
        QCOMPARE(recoveredSessions.at(0)->notification().kind, DocumentSession::FileNotification::Kind::Conflict);
        QVERIFY_THROWS_EXCEPTION(FileChangedError, recoveredSessions[0]->file().save());
    }

    void discardDeletesRecoveryFile() {
        const TemporaryDirectory projectDirectory;
        editAndCrash(projectDirectory.write("a.easel", formatNamedDocument("A")), "-junk", "A-junk");
        QVERIFY(handleRecoveryDialog("Discard Them").empty());
        QVERIFY(RecoveryFile::findOrphanedFiles().empty());
    }

    void unmodifiedDocumentReloadsAfterInPlaceOrAtomicWrite() {
        const TemporaryDirectory projectDirectory;
        DocumentSession session{projectDirectory.write("a.easel", formatNamedDocument("A")), std::nullopt, kScreenSize};
        projectDirectory.write("a.easel", formatNamedDocument("In place"));
        QTRY_COMPARE(getRootName(session), std::string{"In place"});
        for (const std::string name : {"Replaced", "Replaced again"}) {
            writeFileAtomically(projectDirectory / "a.easel", formatNamedDocument(name));
            QTRY_COMPARE(getRootName(session), name);
        }
        QVERIFY(session.undoStack().isClean());

        projectDirectory.write("a.easel", "<<<<<<< HEAD\n");
        QTRY_VERIFY(session.notification().text.contains("merge conflict"));
        QCOMPARE(getRootName(session), std::string{"Replaced again"});
        fs::remove(projectDirectory / "a.easel");
        QTRY_VERIFY(!session.undoStack().isClean());
    }

    void externalChangeConflictPreservesBothVersions() {
        const TemporaryDirectory projectDirectory;
        DocumentSession session{projectDirectory.write("a.easel", formatNamedDocument("A")), std::nullopt, kScreenSize};
        QWidget window;
        NotificationBar notificationBar{&window};
        notificationBar.setSession(&session);
        window.show();
        renameRoot(session, "Mine");
        projectDirectory.write("a.easel", formatNamedDocument("Theirs"));
        QTRY_VERIFY(notificationBar.isVisible());
        QCOMPARE(getRootName(session), std::string{"Mine"});
        QVERIFY_THROWS_EXCEPTION(FileChangedError, session.file().save());

        clickButton(notificationBar, "Reload");
        QCOMPARE(getRootName(session), std::string{"Theirs"});
        QVERIFY(!notificationBar.isVisible());
        session.undoStack().undo();
        QCOMPARE(getRootName(session), std::string{"Mine"});

        projectDirectory.write("a.easel", formatNamedDocument("Theirs again"));
        QTRY_VERIFY(notificationBar.isVisible());
        clickButton(notificationBar, "Keep Mine");
        session.file().save();
        EASEL_VERIFY_CONTAINS(readFile(projectDirectory / "a.easel"), "Mine");
    }

    void changedImagesAndFontsAreReloaded() {
        const TemporaryDirectory projectDirectory;
        const auto writeImage = [&](int imageSize) {
            QVERIFY(QImage(imageSize, imageSize, QImage::Format_Mono).save((projectDirectory / "art.png").c_str()));
        };
        writeImage(4);
        DocumentSession session{
            projectDirectory.write(
                "a.easel", formatDocumentJson("\"components\": [{\"component\": \"Image\", \"sprite\": \"art.png\"}, "
                                              "{\"component\": \"Text\", \"font\": \"late/face.ttf\"}]")),
            std::nullopt, kScreenSize};
        const auto getAsset = [&](const char* property) {
            return std::get<AssetPtr>(getPropertyValue(session.file(), "id:1", property));
        };
        writeImage(9);
        QTRY_COMPARE(static_cast<const Sprite&>(*getAsset("Image.sprite")).rect.size(), Vec2(9, 9));
        QVERIFY(getAsset("Text.font")->missing);
        projectDirectory.write("late/face.ttf", readFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));
        QTRY_VERIFY(!getAsset("Text.font")->missing);
        QVERIFY(session.undoStack().isClean());
    }

    void sourcePrefabChangeReloadsAndKeepsUndoHistory() {
        const TemporaryDirectory projectDirectory;
        DocumentSession prefabSession{
            projectDirectory.write("part.easel", formatNamedDocument("Part")), std::nullopt, kScreenSize};
        DocumentSession pageSession{
            projectDirectory.write("page.easel", formatDocumentJson("\"prefab\": \"part.easel\"")), std::nullopt,
            kScreenSize};
        const auto getRootScale = [](DocumentSession& session) {
            return session.document().node(session.document().findObject(1).node).rect.localScale.x;
        };
        const auto getScaleProperty = [](DocumentSession& session) {
            return makePropertyRef<&RectTransform::localScale>(session.document().findObject(1).node);
        };
        renameRoot(pageSession, "Mine");
        prefabSession.applyEdit("Scale", Command{}.setValue(getScaleProperty(prefabSession), Vec3{2}));
        prefabSession.file().save();
        prefabSession.undoStack().setClean();
        QTRY_COMPARE(getRootScale(pageSession), 2.0F);
        QCOMPARE(getRootName(pageSession), std::string{"Mine"});
        pageSession.undoStack().undo();
        QCOMPARE(getRootName(pageSession), std::string{"Part"});
        QCOMPARE(getRootScale(pageSession), 2.0F);

        pageSession.applyEdit("Scale", Command{}.setValue(getScaleProperty(pageSession), Vec3{3}));
        QVERIFY(pageSession.applyPrefabEdit("Apply", [](Document& document) {
            return applyAllOverrides(document, document.findObject(1).node);
        }));
        QTRY_COMPARE(getRootScale(prefabSession), 3.0F);
        pageSession.undoStack().undo();
        QTRY_COMPARE(getRootScale(prefabSession), 2.0F);
        QCOMPARE(getRootScale(pageSession), 3.0F);
    }

    void saveRejectsPrefabCycle() {
        const TemporaryDirectory projectDirectory;
        DocumentSession firstSession{
            projectDirectory.write("a.easel", formatNamedDocument("A")), std::nullopt, kScreenSize};
        DocumentSession secondSession{
            projectDirectory.write("b.easel", formatNamedDocument("B")), std::nullopt, kScreenSize};
        for (const auto& [session, otherFile] : {std::pair{&firstSession, "b.easel"}, {&secondSession, "a.easel"}}) {
            QVERIFY(session->applyEdit("Place", instantiatePrefab(session->document(), projectDirectory / otherFile,
                                                                  session->document().findObject(1).node)
                                                    .command));
        }
        secondSession.save().takeResult();
        QVERIFY_THROWS_EXCEPTION(FileError, firstSession.save().takeResult());
        QTRY_VERIFY(firstSession.notification().text.contains("contains itself"));
        QVERIFY_THROWS_EXCEPTION(FileError, firstSession.save().takeResult());
        QCOMPARE(readFile(projectDirectory / "a.easel"), formatNamedDocument("A"));

        firstSession.undoStack().undo();
        renameRoot(firstSession, "Alone");
        firstSession.save().takeResult();
        EASEL_VERIFY_CONTAINS(readFile(projectDirectory / "a.easel"), "Alone");
    }

    void canceledGestureAddsNoUndoStep() {
        const TemporaryDirectory projectDirectory;
        DocumentSession session{projectDirectory.write("a.easel", formatNamedDocument("A")), std::nullopt, kScreenSize};
        const DocumentSession::GestureId gesture = session.createGestureId();
        for (const std::string name : {"B", "C"}) {
            session.applyEdit("Type", Command{}.setValue(makePropertyRef<&Node::name>(makeDocumentNodeId(1)), name),
                              gesture);
        }
        const QSignalSpy changedSpy{&session, &DocumentSession::changed};
        session.cancelGesture(gesture);
        QCOMPARE(getRootName(session), std::string{"A"});
        QVERIFY(session.undoStack().count() == 0 && session.undoStack().isClean() && !changedSpy.empty());
    }
};

static int runFilesTest(int argc, char** argv) {
    const QApplication application{argc, argv};
    if (QApplication::arguments().value(1) == "--child") {
        QApplication::setQuitOnLastWindowClosed(false);
        return runChildEditor(QApplication::arguments());
    }
    setProgressDialogDelay(std::chrono::hours{1});
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

EASEL_REGISTER_TEST_MAIN(FilesTest, runFilesTest)

#include "files_test.moc"
