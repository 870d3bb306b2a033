#include "formats/format_registry.h"

#include <deque>
#include <mutex>

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/godot/godot_export.h"
#include "formats/html/html_export.h"
#include "formats/native/native_format.h"
#include "formats/pack/pack_format.h"
#include "formats/unity/export/missing_dependencies.h"
#include "formats/unity/export/prefab_export.h"
#include "formats/unity/project/project.h"
#include "formats/unity/reader.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Document> readUnityFile(const fs::path& path, std::string text, const ReadOptions& options) {
    const auto project = options.projectCache != nullptr
                             ? options.projectCache->getOrCreateProject(*options.projectRoot, path)
                             : std::make_shared<unity::Project>(*options.projectRoot, path);
    return unity::readDocument(path, std::move(text), project, options.progress);
}

std::deque<FileFormat> createBuiltinFormats() {
    return {
        {.extension = ".tscn",
         .getTitle = [] { return Core::tr("Godot scene"); },
         .generateExport = godot::exportScene,
         .writesAssets = true},
        {.extension = ".html", .getTitle = [] { return Core::tr("Web page"); }, .generateExport = html::exportPage},
        {.extension = ".easelpack",
         .getTitle = [] { return Core::tr("Easel runtime pack"); },
         .read = [](const fs::path& path, std::string bytes,
                    const ReadOptions&) { return pack::readDocument(path, std::move(bytes)); },
         .generateExport = pack::exportPack},
        {.extension = ".prefab",
         .getTitle = [] { return Core::tr("Unity prefab"); },
         .read = readUnityFile,
         .generateExport = unity::exportPrefab,
         .checkCopy = unity::reportMissingDependencies,
         .prefabExtension = ".prefab",
         .isEditable = true,
         .isProjectBased = true,
         .writesAssets = true},
        {.extension = ".unity",
         .getTitle = [] { return Core::tr("Unity scene"); },
         .read = readUnityFile,
         .checkCopy = unity::reportMissingDependencies,
         .prefabExtension = ".prefab",
         .isEditable = true,
         .isProjectBased = true},
        {.extension = ".easel",
         .getTitle = [] { return Core::tr("Easel document"); },
         .read = [](const fs::path& path, std::string text,
                    const ReadOptions&) { return native::readDocument(path, std::move(text)); },
         .generateExport = native::exportDocument,
         .prefabExtension = ".easel",
         .isEditable = true,
         .writesAssets = true},
    };
}

struct FormatRegistry {
    std::mutex mutex;
    std::deque<FileFormat> formats = createBuiltinFormats();
};

FormatRegistry& getFormatRegistry() {
    static FormatRegistry registry;
    return registry;
}

} // namespace

void registerFileFormat(FileFormat format) {
    FormatRegistry& registry = getFormatRegistry();
    const std::scoped_lock lock{registry.mutex};
    if (std::ranges::contains(registry.formats, format.extension, &FileFormat::extension)) {
        throw std::invalid_argument("another file format has the extension " + format.extension);
    }
    registry.formats.push_back(std::move(format));
}

std::vector<const FileFormat*> findFileFormats(const std::function<bool(const FileFormat&)>& predicate) {
    FormatRegistry& registry = getFormatRegistry();
    const std::scoped_lock lock{registry.mutex};
    std::vector<const FileFormat*> formats;
    for (const FileFormat& format : registry.formats) {
        if (predicate(format)) {
            formats.push_back(&format);
        }
    }
    return formats;
}

const FileFormat* findFileFormat(const fs::path& path) {
    const std::string extension = getLowercaseExtension(path);
    FormatRegistry& registry = getFormatRegistry();
    const std::scoped_lock lock{registry.mutex};
    const auto format = std::ranges::find(registry.formats, extension, &FileFormat::extension);
    return format != registry.formats.end() ? &*format : nullptr;
}

std::vector<const FileFormat*> getExportFormats() {
    return findFileFormats([](const FileFormat& format) { return format.generateExport != nullptr; });
}

} // namespace easel
