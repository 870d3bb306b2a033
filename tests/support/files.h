#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <QTemporaryDir>

namespace easel::test {

/// Resolves `relativePath` against the repository root.
std::filesystem::path getSourcePath(const std::string& relativePath);

/// Resolves `relativePath` against the corpus of real Unity projects, which is outside the repository and may be
/// absent.
std::filesystem::path getCorpusPath(const std::string& relativePath = {});
bool hasCorpus();
/// Returns the paths of the prefabs and scenes in the corpus.
std::vector<std::filesystem::path> listCorpusFiles();
/// Returns the root directory of the corpus project that contains `file`.
std::filesystem::path getCorpusProjectRoot(const std::filesystem::path& file);

/// A temporary directory that is deleted on destruction.
class TemporaryDirectory {
public:
    std::filesystem::path operator/(const std::string& name) const {
        return std::filesystem::path{directory_.path().toStdString()} / name;
    }

    std::filesystem::path write(const std::string& name, const std::string& bytes) const;
    /// Copies `sourceDirectory` to the subdirectory `name`, makes the files writable, and returns the path of the copy.
    std::filesystem::path copy(const std::filesystem::path& sourceDirectory, const std::string& name) const;

private:
    QTemporaryDir directory_;
};

/// Returns the removed lines as `-line` and the added lines as `+line`, each terminated by a newline. Throws
/// std::runtime_error if `diff` fails.
std::string diffLines(const std::string& oldText, const std::string& newText);

std::string replaceAll(std::string text, const std::string& pattern, const std::string& replacement);

} // namespace easel::test
