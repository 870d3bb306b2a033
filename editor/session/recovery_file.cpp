#include "session/recovery_file.h"

#include <fstream>

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "base/file_io.h"
#include "base/translation.h"
#include "base/user_directories.h"

namespace easel::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".recovery";

fs::path getRecoveryDirectory() { return getStateDirectory() / "recovery"; }

/// Parses the first line, a JSON header that identifies the document. The remaining lines are the document's text.
QJsonObject readHeader(const fs::path& path) {
    std::ifstream file{path, std::ios::binary};
    std::string line;
    std::getline(file, line);
    return QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
}

} // namespace

RecoveryFile::RecoveryFile(fs::path path)
    : path_(std::move(path)), lock_(QString::fromStdString(path_.string() + ".lock")) {
    // A lock is stale only if its process has exited, regardless of its age.
    lock_.setStaleLockTime(0);
}

RecoveryFile::RecoveryFile()
    : RecoveryFile(
          getRecoveryDirectory() / QUuid::createUuid().toString(QUuid::Id128).toStdString().append(kExtension)) {
    if (!createPrivateDirectory(getRecoveryDirectory()) || !lock_.tryLock()) {
        throw FileError(getRecoveryDirectory(), 0, Core::tr("cannot be written"),
                        Core::tr("Make it writable, or set XDG_STATE_HOME"));
    }
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::findOrphanedFiles() {
    std::vector<std::unique_ptr<RecoveryFile>> orphanedFiles;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator{getRecoveryDirectory(), error}) {
        std::unique_ptr<RecoveryFile> file{new RecoveryFile{entry.path()}};
        if (entry.path().extension() == kExtension && file->lock_.tryLock()) {
            orphanedFiles.push_back(std::move(file));
        }
    }
    std::ranges::sort(orphanedFiles, std::greater{}, &RecoveryFile::getModificationTime);
    return orphanedFiles;
}

void RecoveryFile::write(const DocumentFile& file) {
    QJsonObject header{{"path", QString::fromStdString(fs::absolute(file.path()).string())}};
    if (file.projectRoot()) {
        header["project"] = QString::fromStdString(fs::absolute(*file.projectRoot()).string());
    }
    if (file.getDiskFingerprint()) {
        header["onDisk"] = QString::number(*file.getDiskFingerprint());
    }
    const std::string text =
        QJsonDocument{header}.toJson(QJsonDocument::Compact).toStdString() + "\n" + file.serialize();
    if (const std::scoped_lock lock{mutex_}; !isDiscarded_) {
        writeFileAtomically(path_, text);
    }
}

DocumentFile RecoveryFile::read() const {
    const QJsonObject header = readHeader(path_);
    const fs::path project = header["project"].toString().toStdString();
    std::string text = readFile(path_);
    try {
        return DocumentFile::fromText(
            readDocumentPath(), std::move(text.erase(0, text.find('\n') + 1)),
            header.contains("onDisk") ? std::optional<std::size_t>{header["onDisk"].toString().toULongLong()}
                                      : std::nullopt,
            fs::is_directory(project) ? std::optional{project} : std::nullopt);
    } catch (const FileError& error) {
        throw FileError(path_, 0, Core::tr("the recovery file cannot be opened (%1)", error.what()),
                        Core::tr("The unsaved text is preserved in this file, starting at line 2"));
    }
}

void RecoveryFile::discard() {
    const std::scoped_lock lock{mutex_};
    isDiscarded_ = true;
    std::error_code ignoredError;
    fs::remove(path_, ignoredError);
}

fs::path RecoveryFile::readDocumentPath() const { return readHeader(path_)["path"].toString().toStdString(); }

QDateTime RecoveryFile::getModificationTime() const { return QFileInfo{path_}.lastModified(); }

} // namespace easel::editor
