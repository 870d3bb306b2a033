#include "formats/unity/export/missing_dependencies.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "document/compatibility.h"
#include "formats/export/flatten_instances.h"
#include "formats/project_paths.h"
#include "formats/unity/project/project.h"
#include "formats/unity/unity_rules.h"

namespace easel::unity {

void reportMissingDependencies(const Document& document, const ExportedFile& exportedFile, ExportReport& report) {
    const std::filesystem::path projectRoot = findProjectRoot(exportedFile.path);
    if (resolveRealPath(projectRoot) == resolveRealPath(document.storage->assets().getAssetDirectory())) {
        return;
    }
    Project sourceProject{document.storage->assets().getAssetDirectory(), document.path};
    const auto destinationProject = std::make_shared<Project>(projectRoot, exportedFile.path);
    constexpr std::string_view kGuidLabel = "guid: ";
    constexpr std::size_t kGuidLength = 32;
    for (std::size_t offset = exportedFile.bytes.find(kGuidLabel); offset != std::string::npos;
         offset = exportedFile.bytes.find(kGuidLabel, offset + 1)) {
        const std::string guid = exportedFile.bytes.substr(offset + kGuidLabel.size(), kGuidLength);
        // Assets under `Library/` belong to packages, which Unity downloads automatically.
        if (const std::optional<std::filesystem::path> path = sourceProject.findAssetPath(guid);
            path && !sourceProject.getRelativeName(*path).starts_with("Library/") &&
            !destinationProject->findAssetPath(guid)) {
            report.addNote(document, DocumentNodeId::None, ExportNote::Kind::Omitted,
                           Core::tr("%1 is not in the destination project. Copy it there with its .meta file.",
                                    sourceProject.getRelativeName(*path)));
        }
    }
    if (destinationProject->version().usesWordWrappingFlag() && exportedFile.bytes.contains("m_TextWrappingMode")) {
        report.addNote(
            document, DocumentNodeId::None, ExportNote::Kind::Approximated,
            Core::tr("The destination's TextMeshPro ignores m_TextWrappingMode, so texts may wrap differently there."));
    }
    const UnityRules targetRules{destinationProject->version(), {}};
    for (const DocumentNodeId node : collectUiNodes(document)) {
        DocumentNode nodeCopy = document.node(node);
        for (std::string& reason : removeUnsupportedComponents(targetRules, nodeCopy)) {
            report.addNote(document, node, ExportNote::Kind::Approximated, std::move(reason));
        }
    }
}

} // namespace easel::unity
