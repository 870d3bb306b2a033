#include "support/files.h"

#include <format>
#include <fstream>
#include <stdexcept>

#include <QProcess>

namespace easel::test {
namespace {

/// Redirects the cache and recovery files of a test and of its child processes to a temporary directory, so that the
/// user's directories are not modified.
[[maybe_unused]] const bool kIsHomeRedirected = [] {
    static const QTemporaryDir homeDirectory;
    return qputenv("XDG_STATE_HOME", homeDirectory.filePath("state").toUtf8()) &&
           qputenv("XDG_CACHE_HOME", homeDirectory.filePath("cache").toUtf8());
}();

} // namespace

namespace fs = std::filesystem;

fs::path getSourcePath(const std::string& relativePath) {
    return (fs::path{EASEL_SOURCE_DIR} / relativePath).lexically_normal();
}
fs::path getCorpusPath(const std::string& relativePath) { return getSourcePath("../shared/corpus/" + relativePath); }
bool hasCorpus() { return fs::exists(getCorpusPath("index.tsv")); }

std::vector<fs::path> listCorpusFiles() {
    std::ifstream indexFile{getCorpusPath("index.tsv")};
    std::vector<fs::path> files;
    std::string row;
    for (std::getline(indexFile, row); std::getline(indexFile, row);) {
        files.push_back(getCorpusPath(row.substr(0, row.find('\t'))));
    }
    return files;
}

fs::path getCorpusProjectRoot(const fs::path& file) {
    return getCorpusPath() / *file.lexically_relative(getCorpusPath()).begin();
}

fs::path TemporaryDirectory::write(const std::string& name, const std::string& bytes) const {
    fs::path path = *this / name;
    fs::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

fs::path TemporaryDirectory::copy(const fs::path& sourceDirectory, const std::string& name) const {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{sourceDirectory}) {
        if (entry.is_regular_file()) {
            const fs::path target = *this / name / entry.path().lexically_relative(sourceDirectory);
            fs::create_directories(target.parent_path());
            fs::copy_file(entry.path(), target);
            fs::permissions(target, fs::perms::owner_write, fs::perm_options::add);
        }
    }
    return *this / name;
}

std::string diffLines(const std::string& oldText, const std::string& newText) {
    if (oldText == newText) {
        return {};
    }
    const TemporaryDirectory tempDirectory;
    QProcess process;
    process.start("diff", {"--text", "--old-line-format=-%L", "--new-line-format=+%L",
                           "--unchanged-line-format=", tempDirectory.write("before", oldText).c_str(),
                           tempDirectory.write("after", newText).c_str()});
    // `diff` exits with 1 if the files differ, and with 2 on an error.
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 1) {
        throw std::runtime_error(
            std::format("diff failed with exit code {} ({}): {}", process.exitCode(),
                        process.errorString().toStdString(), process.readAllStandardError().toStdString()));
    }
    return process.readAllStandardOutput().toStdString();
}

std::string replaceAll(std::string text, const std::string& pattern, const std::string& replacement) {
    for (std::size_t offset = text.find(pattern); offset != std::string::npos;
         offset = text.find(pattern, offset + replacement.size())) {
        text.replace(offset, pattern.size(), replacement);
    }
    return text;
}

} // namespace easel::test
