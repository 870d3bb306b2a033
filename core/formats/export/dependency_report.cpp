#include "formats/export/dependency_report.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/export/asset_bytes.h"
#include "formats/export/flatten_instances.h"
#include "formats/project_paths.h"

namespace easel {

void reportExternalFiles(const Document& document, ExportReport& report) {
    const std::filesystem::path projectRoot =
        resolveRealPath(document.storage->assets().isProjectBased() ? document.storage->assets().getAssetDirectory()
                                                                    : findProjectRoot(document.path));
    for (const auto& [node, asset] : collectFileAssets(document)) {
        if (const std::optional<std::filesystem::path> file = findAssetFile(document, *asset);
            file && !isWithinDirectory(resolveRealPath(*file), projectRoot)) {
            report.addNote(document, node, ExportNote::Kind::External,
                           Core::tr("The export uses %1, which is outside the project.", asset->name));
        }
    }
}

} // namespace easel
