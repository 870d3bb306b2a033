#pragma once

#include <QJsonObject>
#include <QStringList>

#include "support/files.h"

namespace easel::test {

struct CommandResult {
    /// The exit code of the process, or -1 if it crashed.
    int exitCode;
    std::string standardOutput;
    std::string standardError;

    QJsonObject parseJson() const;
};

/// Returns the value of the environment variable `EASEL` if it is set, otherwise the path of the built `easel`
/// executable.
QString getProgramPath();

/// Runs `easel` with the display environment variables unset.
CommandResult runEasel(const QStringList& arguments, const std::filesystem::path& workingDirectory = {});

/// A writable copy of a directory under tests/data. Each command runs with the copy as its working directory.
class CliFixture {
public:
    /// Copies the directory `name`. If `name` is empty, creates an empty directory.
    explicit CliFixture(const std::string& name = {});

    std::filesystem::path operator/(const std::string& name) const { return root_ / name; }
    /// `arguments` is split at spaces, except within double quotes.
    CommandResult run(const QString& arguments) const;
    /// Returns the standard output. Throws std::runtime_error unless the exit code is 0.
    std::string runChecked(const QString& arguments) const;
    std::string read(const std::string& name) const;
    void write(const std::string& name, const std::string& bytes) const;

private:
    TemporaryDirectory tempDirectory_;
    std::filesystem::path root_;
};

} // namespace easel::test
