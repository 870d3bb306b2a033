#include "file_search.h"

#include <algorithm>
#include <set>

#include <tbb/parallel_for_each.h>

#include "base/errors.h"
#include "base/file_io.h"
#include "formats/format_registry.h"

namespace easel::cli {
namespace {

namespace fs = std::filesystem;

/// Returns true if Unity generates or ignores `directory`, so that it contains no authored files.
bool isSkippedDirectory(const fs::path& directory) {
    const std::string name = directory.filename().string();
    return name.starts_with('.') || name.ends_with('~') ||
           ((name == "Library" || name == "Temp") && fs::is_directory(directory.parent_path() / "Assets"));
}

/// A fast text filter: most prefabs of a game contain no UI and need not be parsed.
bool mayContainUi(const fs::path& file) {
    const FileFormat* format = findFileFormat(file);
    if (format == nullptr || !format->isProjectBased) {
        return format != nullptr && format->isEditable;
    }
    try {
        const std::string text = readFile(file);
        return !text.contains("%YAML") || text.contains("!u!224 ") || text.contains("m_AnchoredPosition");
    } catch (const FileError&) {
        return true;
    }
}

std::vector<fs::path> findUiFiles(const fs::path& directory) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry{directory, fs::directory_options::skip_permission_denied};
         entry != end(entry); ++entry) {
        if (entry->is_directory() && isSkippedDirectory(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && !entry->path().filename().string().starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    tbb::parallel_for_each(files, [](fs::path& file) {
        if (!mayContainUi(file)) {
            file.clear();
        }
    });
    std::erase(files, fs::path{});
    std::ranges::sort(files);
    return files;
}

} // namespace

std::vector<fs::path> collectInputFiles(std::span<const std::string> paths) {
    std::vector<fs::path> files;
    std::set<fs::path> visitedPaths;
    for (const fs::path path : paths) {
        for (fs::path& file : fs::is_directory(path) ? findUiFiles(path) : std::vector{path}) {
            if (visitedPaths.insert(resolveRealPath(file)).second) {
                files.push_back(std::move(file));
            }
        }
    }
    return files;
}

} // namespace easel::cli
