#include "support/command_line.h"

#include <QJsonDocument>
#include <QProcess>

#include "base/file_io.h"

namespace easel::test {

QJsonObject CommandResult::parseJson() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(standardOutput)).object();
}

QString getProgramPath() { return qEnvironmentVariable("EASEL", EASEL_PROGRAM); }

CommandResult runEasel(const QStringList& arguments, const std::filesystem::path& workingDirectory) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(variable);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingDirectory.c_str());
    process.start(getProgramPath(), arguments);
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

CliFixture::CliFixture(const std::string& name)
    : root_(name.empty() ? tempDirectory_ / "root" : tempDirectory_.copy(getSourcePath("tests/data/" + name), "root")) {
    std::filesystem::create_directories(root_);
}

CommandResult CliFixture::run(const QString& arguments) const {
    return runEasel(QProcess::splitCommand(arguments), root_);
}

std::string CliFixture::runChecked(const QString& arguments) const {
    const CommandResult result = run(arguments);
    if (result.exitCode != 0) {
        throw std::runtime_error(
            "easel " + arguments.toStdString() + " failed: " + result.standardOutput + result.standardError);
    }
    return result.standardOutput;
}

std::string CliFixture::read(const std::string& name) const { return readFile(root_ / name); }

void CliFixture::write(const std::string& name, const std::string& bytes) const {
    tempDirectory_.write("root/" + name, bytes);
}

} // namespace easel::test
