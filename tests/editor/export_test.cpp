#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

#include "base/file_io.h"
#include "editor/support/editor_driver.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class ExportTest : public QObject {
    Q_OBJECT

    static std::filesystem::path writePageDocument(const TemporaryDirectory& directory) {
        return directory.write(
            "page.easel", createEaselText(createCanvasNode({{"Plain", "", {"Image"}}, {"Scripted", "", {"Wobble"}}})));
    }

    static QDialog& getExportDialog(EditorDriver& driver) {
        return *driver.window().findChild<QDialog*>("exportDialog");
    }

    static void exportToFile(EditorDriver& driver, const QString& name) {
        QLineEdit& field = driver.getLineEdit("exportDestination");
        field.selectAll();
        QTest::keyClicks(&field, name);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    static QString getExportStatus(EditorDriver& driver) {
        return getExportDialog(driver).findChild<QLabel*>("exportStatus")->text();
    }

private Q_SLOTS:
    void noteClickSelectsNodeAndShortcutRepeatsExport() {
        const TemporaryDirectory directory;
        const std::filesystem::path pagePath = writePageDocument(directory);
        {
            EditorDriver driver{pagePath};
            driver.pressKey(Qt::Key_E, kCtrl);
            QVERIFY(QTest::qWaitForWindowExposed(&getExportDialog(driver)));
            QTest::keyClick(getExportDialog(driver).findChild<QComboBox*>("exportGodot"), Qt::Key_Down);
            exportToFile(driver, "out.tscn");
            EASEL_VERIFY_CONTAINS(readFile(directory / "out.tscn"), "format=2");

            auto& notesTree = *getExportDialog(driver).findChild<QTreeWidget*>("exportNotes");
            QCOMPARE(notesTree.topLevelItemCount(), 1);
            QTest::mouseClick(notesTree.viewport(), Qt::LeftButton, {},
                              notesTree.visualItemRect(notesTree.topLevelItem(0)).center());
            QCOMPARE(driver.getSelectedPaths(), "Canvas/Scripted");
        }
        std::filesystem::remove(directory / "out.tscn");
        EditorDriver secondDriver{pagePath};
        secondDriver.pressKey(Qt::Key_E, kCtrl);
        QVERIFY(!getExportDialog(secondDriver).isVisible());
        EASEL_VERIFY_CONTAINS(readFile(directory / "out.tscn"), "format=2");
        QVERIFY(secondDriver.tab().undoStack().isClean());
    }

    void untitledDocumentGetsDefaultExportName() {
        EditorDriver driver;
        driver.pressKey(Qt::Key_N, kCtrl);
        driver.pressKey(Qt::Key_E, kCtrl | kShift);
        QCOMPARE(QFileInfo{driver.getLineEdit("exportDestination").text()}.fileName(), "Untitled.html");
    }

    void overwriteRequiresConfirmation() {
        const TemporaryDirectory directory;
        directory.write("mine.html", "mine");
        EditorDriver driver{writePageDocument(directory)};
        driver.pressKey(Qt::Key_E, kCtrl | kShift);
        QVERIFY(EditorDriver::handleConfirmationDialog(false, [&] {
                    exportToFile(driver, "mine.html");
                }).contains("mine.html"));
        QCOMPARE(readFile(directory / "mine.html"), std::string{"mine"});
        EditorDriver::handleConfirmationDialog(true, [&] { exportToFile(driver, "mine.html"); });
        QVERIFY(readFile(directory / "mine.html").contains("<html"));

        exportToFile(driver, "page.easel");
        QVERIFY(getExportStatus(driver).contains("own file"));
        exportToFile(driver, "nowhere/page.html");
        QVERIFY(getExportStatus(driver).contains("directory does not exist"));
    }
};

EASEL_REGISTER_EDITOR_TEST(ExportTest)

#include "export_test.moc"
