#include <semaphore>

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>

#include "base/file_io.h"
#include "debugger/render_debug_view.h"
#include "editor/support/sample_editor_driver.h"
#include "runtime/graphics/image.h"
#include "support/scenes.h"
#include "support/test_registry.h"
#include "tasks/progress_dialog.h"
#include "tasks/snapshot_pool.h"

using namespace easel;
using namespace easel::editor;
using namespace easel::test;

namespace {

/// Runs a background task that blocks until `callback` returns. `callback` runs while the progress dialog is open.
void runDuringProgressDialog(const ProgressOptions& options, const std::function<void(QDialog&)>& callback) {
    std::binary_semaphore semaphore{0};
    const Task<> task = runWithProgress(options, [&] { semaphore.acquire(); });
    // The call returns while the worker is blocked, so it has not entered a nested event loop.
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog != nullptr && QTest::qWaitForWindowExposed(dialog)) {
        callback(*dialog);
    } else {
        QTest::qFail("there is no progress dialog", __FILE__, __LINE__);
    }
    semaphore.release();
    QTRY_VERIFY(task.isFinished());
}

} // namespace

class BackgroundTaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { disableProgressDialogs(); }

    void suspendedOpenEditAndCloseSaveTheFile() {
        const TemporaryDirectory directory;
        EditorDriver driver;
        setProgressDialogDelay({});
        const QStringList paths{
            directory.write("a.easel", kSampleDocument).c_str(), directory.write("b.easel", kSampleDocument).c_str()};
        const Task<> openTask = driver.window().openFiles(paths);
        QTRY_VERIFY(openTask.isFinished());
        QCOMPARE(driver.tab().getTitle(), "b.easel");
        driver.tab().applyEdit("Rename", Command{}.setValue(makePropertyRef<&Node::name>(driver.getNodeId("Page/Tile")),
                                                            std::string{"Slab"}));

        QTimer::singleShot(0, &driver.window(), [] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Save)->click();
        });
        driver.window().close();
        QTRY_VERIFY(!driver.window().isVisible());
        EASEL_VERIFY_CONTAINS(readFile(directory / "b.easel"), "Slab");
    }

    void previewBuiltOnWorkerFollowsEditsMadeDuringAndAfterBuild() {
        SampleEditorDriver driver;
        const DocumentNodeId tile = driver.getNodeId("Page/Tile");
        const auto renameTile = [&](const std::string& name) {
            driver.tab().applyEdit("Rename", Command{}.setValue(makePropertyRef<&Node::name>(tile), name));
        };
        const auto getDisplayedName = [&] {
            const SceneBinding& preview = driver.tab().previewManager().getActivePreview();
            return preview.scene().node(preview.toScene(tile)).name;
        };
        setProgressDialogDelay({});
        const Task<> task = driver.tab().previewManager().setPlaying(true);
        renameTile("During");
        QTRY_VERIFY(task.isFinished());
        QVERIFY(driver.tab().previewManager().isPlaying());
        QCOMPARE(getDisplayedName(), "During");
        renameTile("After");
        QCOMPARE(getDisplayedName(), "After");
    }

    void workerExceptionReachesAwaitingCoroutine() {
        SampleEditorDriver driver;
        setProgressDialogDelay({});
        std::binary_semaphore semaphore{0};
        const Task<> task = driver.tab().awaitReportingErrors(runWithProgress({"Failing"}, [&] {
            semaphore.acquire();
            throw EditError("worker failed");
        }));
        const bool wasSuspended = !task.isFinished();
        semaphore.release();
        QTRY_VERIFY(task.isFinished());
        QVERIFY(wasSuspended);
        EASEL_VERIFY_CONTAINS(driver.getToastText().toStdString(), "orker failed");
    }

    void progressDialogBlocksDocumentChanges() {
        SampleEditorDriver driver;
        setProgressDialogDelay({});
        driver.tab().setSelection(driver.getNodeId("Page/Tile"));
        runDuringProgressDialog({"Saving <b>"}, [&](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLabel*>()->text(), "Saving <b>");
            QTest::keyClick(&dialog, Qt::Key_Escape);
            dialog.close();
            QVERIFY(dialog.isVisible());
            driver.drag(driver.getNodePoint("Page/Tile", {0.2F, 0.2F}), driver.getNodePoint("Page/Row"));
            driver.directory().write("screen.easel", QString{kSampleDocument}.replace("Tile", "Slab").toStdString());
            QTest::qWait(500);
            QCOMPARE(driver.getUndoIndex(), 0);
            QCOMPARE(driver.getChildNames("Page"), "Button,Row,Tile");
        });
        QTRY_COMPARE(driver.getChildNames("Page"), "Button,Row,Slab");
    }

    void escapeSetsCancellationFlag() {
        std::atomic<bool> canceled = false;
        setProgressDialogDelay({});
        runDuringProgressDialog({"Opening", {}, &canceled}, [](QDialog& dialog) {
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        QVERIFY(canceled);
    }

    void textureDecodingDoesNotBlockEditing() {
        std::promise<void> decodePromise;
        auto texture = std::make_shared<Texture>(*createSolidSprite(1, 1)->texture);
        texture->pixels = [decodeFuture = decodePromise.get_future().share()] {
            decodeFuture.wait();
            return Texture::Pixels{255, 255, 255, 255};
        };
        const std::shared_ptr<Sprite> sprite = createSolidSprite(1, 1);
        sprite->texture = texture;

        SampleEditorDriver driver;
        const auto releaseGuard = qScopeGuard([&] { std::exchange(decodePromise, {}); });
        driver.tab().applyEdit(
            "Sprite", Command{}.setValue({driver.getNodeId("Page/Tile"), 0, &getMemberProperty<&Image::sprite>()},
                                         AssetPtr{sprite}));
        QVERIFY(driver.getPixelColor({670, 520}).green() < 128);
        driver.drag(driver.getNodePoint("Page/Button", {0.1F, 0.2F}),
                    driver.getNodePoint("Page/Button", {0.1F, 0.2F}) + QPoint{0, -60}, kCtrl);
        QCOMPARE(driver.getPixelColor({880, 780}), QColor{Qt::red});

        decodePromise.set_value();
        QCOMPARE(driver.waitForPixelColor({670, 520}), QColor{Qt::green});
    }

    void overdrawTextureIsUnaffectedByLaterEdits() {
        SampleEditorDriver driver;
        auto& view = *driver.window().findChild<RenderDebugView*>();
        view.setMode(RenderDebugView::Mode::Overdraw);
        const auto createHeatMap = [&] {
            DrawList list = driver.tab().getPreview().scene().drawList();
            view.filterDrawList(list);
            return list.calls.front().texture->shared_from_this();
        };
        const std::shared_ptr<const Texture> firstHeatMap = createHeatMap();
        const Texture::Pixels originalPixels = firstHeatMap->pixels();
        driver.tab().applyEdit(
            "Deactivate", Command{}.setValue(makePropertyRef<&Node::active>(driver.getNodeId("Page/Tile")), false));
        QVERIFY(createHeatMap()->pixels() != originalPixels);
        QVERIFY(firstHeatMap->pixels() == originalPixels);
    }

    void snapshotIsReusedOnlyAfterRelease() {
        const TemporaryDirectory directory;
        const DocumentFile file{directory.write("a.easel", kSampleDocument)};
        const PropertyRef nameProperty = makePropertyRef<&Node::name>(findNode(file.document(), "Page/Tile"));
        SnapshotPool snapshotPool;
        std::shared_ptr<Document> firstSnapshot = snapshotPool.takeSnapshot(file.document());
        const Document* const firstAddress = firstSnapshot.get();
        Command{}.setValue(nameProperty, std::string{"Slab"}).apply(file.document());
        const std::shared_ptr<Document> secondSnapshot = snapshotPool.takeSnapshot(file.document());
        QCOMPARE(firstSnapshot->getValue(nameProperty), Value{std::string{"Tile"}});

        firstSnapshot.reset();
        const std::shared_ptr<Document> thirdSnapshot = snapshotPool.takeSnapshot(file.document());
        QCOMPARE(thirdSnapshot.get(), firstAddress);
        QCOMPARE(thirdSnapshot->getValue(nameProperty), Value{std::string{"Slab"}});
    }

    void recoveryWriteAfterDiscardLeavesNoFile() {
        const TemporaryDirectory directory;
        {
            RecoveryFile recoveryFile;
            recoveryFile.discard();
            recoveryFile.write(DocumentFile{directory.write("a.easel", kSampleDocument)});
        }
        QVERIFY(RecoveryFile::findOrphanedFiles().empty());
    }
};

EASEL_REGISTER_EDITOR_TEST(BackgroundTaskTest)

#include "background_task_test.moc"
#include "support/checks.h"
