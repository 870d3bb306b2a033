#include "fuzz/fuzzing.h"

#include <fstream>
#include <ranges>

#include <unistd.h>

#include "formats/document_file.h"
#include "support/random_edits.h"

namespace easel::test {
namespace {

namespace fs = std::filesystem;

struct TemporaryProject {
    fs::path path = fs::temp_directory_path() / ("easel-fuzz-" + std::to_string(getpid()));

    ~TemporaryProject() {
        std::error_code ignoredError;
        fs::remove_all(path, ignoredError);
    }
};

} // namespace

fs::path writeProjectFile(const std::string& name, std::string_view bytes) {
    static const TemporaryProject project;
    fs::path path = project.path / "Assets" / name;
    fs::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

void openEditAndSave(const fs::path& path, const std::string& text) {
    std::optional<DocumentFile> file;
    try {
        file = DocumentFile::fromText(path, text, std::nullopt);
    } catch (const FileError&) {
        return;
    }
    Document& document = file->document();
    SceneBinding binding{document, {320, 200}};
    binding.scene().updateLayout();
    const std::string originalText = file->serialize();

    RandomEditGenerator edits{document, static_cast<unsigned>(text.size())};
    std::vector<Command> history;
    for (int step = 0; step < 8; ++step) {
        try {
            Command command = edits.generateAnyEdit();
            command.apply(document);
            history.push_back(std::move(command));
        } catch (const EditError&) {
            continue;
        }
    }
    std::string savedText = originalText;
    try {
        savedText = file->serialize();
    } catch (const std::runtime_error&) {
        // A file with an unusual structure may be unable to represent an edit. That save is rejected, and nothing is
        // written.
        savedText = originalText;
    }
    file->parseDocument(savedText);
    for (Command& command : std::views::reverse(history)) {
        command.revert(document);
    }
    if (file->serialize() != originalText) {
        throw std::logic_error("undoing everything did not restore the text");
    }
}

} // namespace easel::test
