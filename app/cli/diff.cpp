
#include <format>

#include "analysis/diff/diff_page.h"
#include "analysis/text_format.h"
#include "base/file_io.h"
#include "formats/native/native_format.h"
#include "formats/project_paths.h"
#include "formats/unity/project/project.h"
#include "input_file.h"
#include "json_output.h"
#include "png.h"

namespace easel::cli {
namespace {

namespace fs = std::filesystem;

bool isInProject(const fs::path& file) {
    const fs::path root = findProjectRoot(file);
    return std::ranges::any_of(std::array{"Assets", "package.json", ".git"}, [&](const char* marker) {
        return fs::exists(root / marker);
    });
}

/// Returns true if more of the files that `document` references exist relative to `directory` than relative to its own
/// directory.
bool hasMoreDependenciesIn(const Document& document, const fs::path& directory) {
    const fs::path ownDirectory = document.storage->assets().getAssetDirectory();
    int ownCount = 0;
    int relocatedDependencyCount = 0;
    for (const fs::path& dependency : document.storage->assets().getDependencies()) {
        const fs::path otherPath = (directory / dependency.lexically_relative(ownDirectory)).lexically_normal();
        std::error_code ignoredError;
        ownCount += fs::exists(dependency, ignoredError) ? 1 : 0;
        relocatedDependencyCount += fs::exists(otherPath, ignoredError) ? 1 : 0;
    }
    return relocatedDependencyCount > ownCount;
}

/// One of the two compared files. Version control systems pass temporary copies outside the project, and /dev/null for
/// an added or deleted file.
class FileVersion {
public:
    FileVersion(const fs::path& path, const fs::path& otherPath, const Arguments& arguments) {
        if (path == "/dev/null") {
            document_ = std::make_unique<Document>();
        } else if (getLowercaseExtension(path) == ".easel") {
            openNative(path, otherPath, arguments.logicalPath);
        } else {
            std::optional<fs::path> project = arguments.project;
            if (!project && !arguments.logicalPath.empty()) {
                project = findProjectRoot(arguments.logicalPath);
            } else if (!project && !isInProject(path) && isInProject(otherPath)) {
                project = findProjectRoot(otherPath);
            }
            file_.emplace(path, project);
        }
        binding_ = createBinding(document(), arguments);
    }

    Document& document() const { return document_ ? *document_ : file_->document(); }
    SceneBinding& binding() const { return *binding_; }

private:
    /// Resolves the assets of `path` next to `logicalPath` if it is not empty. Otherwise, resolves them next to
    /// `otherPath` if more of them exist there than next to `path`.
    void openNative(const fs::path& path, const fs::path& otherPath, const fs::path& logicalPath) {
        file_.emplace(path);
        const fs::path directory = (logicalPath.empty() ? otherPath : logicalPath).parent_path();
        if (!logicalPath.empty() || hasMoreDependenciesIn(document(), resolveRealPath(directory / "."))) {
            document_ = native::readDocument(directory / path.filename(), readFile(path));
        }
    }

    std::optional<DocumentFile> file_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<SceneBinding> binding_;
};

void writeDiffPage(const Arguments& arguments, const FileVersion& oldVersion, const FileVersion& newVersion,
                   std::span<const Difference> differences) {
    const glm::ivec2 size{newVersion.binding().scene().screenSize()};
    gl::OffscreenRenderer renderer;
    const gl::RgbaImage oldImage = renderer.render(oldVersion.binding().scene().drawList(), size.x, size.y);
    const gl::RgbaImage newImage = renderer.render(newVersion.binding().scene().drawList(), size.x, size.y);
    const auto getTitle = [&](const std::string& file) {
        return arguments.logicalPath.empty() ? file : arguments.logicalPath;
    };
    writeFileAtomically(
        arguments.outputPath,
        createDiffPage({getTitle(arguments.file), oldVersion.binding(), encodePng(oldImage)},
                       {getTitle(arguments.secondFile), newVersion.binding(), encodePng(newImage)},
                       encodePng({size.x, size.y, highlightChanges(oldImage.pixels, newImage.pixels)}), differences));
}

std::string formatDiffJson(const Document& oldDocument, const Document& newDocument,
                           std::span<const Difference> differences) {
    JsonArrayWriter writer{Json{{"changes", Json::array()}}};
    for (const Difference& difference : differences) {
        writer.appendItem(
            {{"kind", getDifferenceKindName(difference.kind)},
             {"id", toJsonId(newDocument, difference.newNode)},
             {"oldId", toJsonId(oldDocument, difference.oldNode)},
             {"path", difference.path},
             {"property", difference.subject},
             {"before", difference.oldValue},
             {"after", difference.newValue}});
    }
    return std::move(writer).finish();
}

std::string formatDiffText(std::span<const Difference> differences) {
    std::string text;
    for (const Difference& difference : differences) {
        text += std::format("{}  {}\n", escapeControlCharacters(difference.path),
                            escapeControlCharacters(describeDifference(difference)));
    }
    return text + formatCount(differences.size(), "change") + "\n";
}

} // namespace

CommandResult runDiff(const Arguments& arguments) {
    if (!arguments.outputPath.empty()) {
        requireExtension(arguments.outputPath, ".html");
    }
    const FileVersion oldVersion{arguments.file, arguments.secondFile, arguments};
    const FileVersion newVersion{arguments.secondFile, arguments.file, arguments};
    const std::vector<Difference> differences = computeDiff(oldVersion.binding(), newVersion.binding());
    if (!arguments.outputPath.empty()) {
        writeDiffPage(arguments, oldVersion, newVersion, differences);
    }
    for (std::string& warning : oldVersion.document().warnings->getMessages()) {
        newVersion.document().warnings->add(std::move(warning));
    }
    printWarnings(newVersion.document());
    return {arguments.json ? formatDiffJson(oldVersion.document(), newVersion.document(), differences)
                           : formatDiffText(differences),
            differences.empty() ? 0 : kExitFindings};
}

} // namespace easel::cli
