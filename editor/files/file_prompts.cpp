#include "files/file_prompts.h"

#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

#include "tasks/progress_dialog.h"

namespace easel::editor {
namespace {

QString formatOpeningText(const std::filesystem::path& path) {
    return QObject::tr("Opening %1…").arg(toQString(path.filename().string()));
}

bool confirmRecovery(QWidget* window, RecoveryFile& file) {
    const std::filesystem::path path = file.readDocumentPath();
    QMessageBox messageBox{
        QMessageBox::NoIcon, QObject::tr("Unsaved Work"),
        QObject::tr("Easel exited with unsaved changes to %1.").arg(toQString(path.filename().string())) + "\n\n" +
            QObject::tr("They were autosaved on %1. Recovering them does not change the file in %2 until you save.")
                .arg(QLocale{}.toString(file.getModificationTime(), QLocale::ShortFormat),
                     toQString(path.parent_path().string())),
        QMessageBox::NoButton, window};
    messageBox.setTextFormat(Qt::PlainText);
    QPushButton* recoverButton = messageBox.addButton(QObject::tr("Recover"), QMessageBox::AcceptRole);
    const QPushButton* discardButton = messageBox.addButton(QObject::tr("Discard Them"), QMessageBox::DestructiveRole);
    messageBox.setEscapeButton(messageBox.addButton(QObject::tr("Ask Next Time"), QMessageBox::RejectRole));
    messageBox.setDefaultButton(recoverButton);
    messageBox.exec();
    if (messageBox.clickedButton() == discardButton) {
        file.discard();
    }
    return messageBox.clickedButton() == recoverButton;
}

} // namespace

Task<std::optional<PreparedDocument>>
openWithProgress(std::filesystem::path path, std::optional<std::filesystem::path> project, Vec2 screenSize) {
    std::atomic<std::size_t> assetCount = 0;
    std::atomic<bool> isCanceled = false;
    const auto getStatusText = [&] {
        return assetCount > 0 ? QObject::tr("Indexing the project: %L1 assets so far").arg(assetCount.load())
                              : QString{};
    };
    const auto onScan = [&](std::size_t scannedCount) {
        assetCount = scannedCount;
        return !isCanceled;
    };
    try {
        const ProgressOptions options{formatOpeningText(path), getStatusText, &isCanceled};
        PreparedDocument document = co_await runWithProgress(options, [&] {
            return PreparedDocument{DocumentFile{path, project, onScan}, screenSize};
        });
        co_return isCanceled ? std::nullopt : std::optional{std::move(document)};
    } catch (const CanceledError&) {
        co_return std::nullopt;
    }
}

Task<std::vector<std::unique_ptr<DocumentSession>>> promptForRecovery(QWidget* window, Vec2 screenSize) {
    std::vector<std::unique_ptr<DocumentSession>> recoveredSessions;
    for (std::unique_ptr<RecoveryFile>& file : RecoveryFile::findOrphanedFiles()) {
        try {
            if (confirmRecovery(window, *file)) {
                PreparedDocument document =
                    co_await runWithProgress({formatOpeningText(file->readDocumentPath())}, [&] {
                        return PreparedDocument{file->read(), screenSize};
                    });
                recoveredSessions.push_back(std::make_unique<DocumentSession>(std::move(document), std::move(file)));
            }
        } catch (const FileError& error) {
            QMessageBox messageBox{QMessageBox::NoIcon, QObject::tr("Unsaved Work"), QString::fromUtf8(error.what()),
                                   QMessageBox::Ok, window};
            messageBox.setTextFormat(Qt::PlainText);
            messageBox.exec();
        }
    }
    co_return recoveredSessions;
}

} // namespace easel::editor
