#include "project/preview/host_canvas.h"

#include <sstream>

#include "base/disk_cache.h"
#include "base/file_io.h"
#include "base/strings.h"
#include "formats/project_paths.h"
#include "formats/unity/fields.h"
#include "formats/unity/project/asset_store.h"

namespace easel {
namespace {

constexpr std::uintmax_t kMaxHostFileBytes = 64U << 20U;

bool hasUiOutsideCanvas(const Document& document, DocumentNodeId parent) {
    return std::ranges::any_of(document.tree().children(parent), [&](DocumentNodeId node) {
        const auto isCanvas = [](const DocumentComponent& component) { return component.isA("Canvas"); };
        return document.containsUi(node) && std::ranges::none_of(document.node(node).components, isCanvas) &&
               (!document.node(node).rect.isPlainTransform || hasUiOutsideCanvas(document, node));
    });
}

/// Calls `visitor(property, partIndex, key)` for each number of a CanvasScaler. `key` is empty for a scalar.
template <class Visitor>
void visitScalerNumbers(const Visitor& visitor) {
    for (const Property* property : CanvasScaler::staticType().properties()) {
        const int partCount = static_cast<int>(getPartNames(property->kind).size());
        for (int partIndex = 0; partIndex < std::max(1, partCount); ++partIndex) {
            visitor(*property, partIndex, partCount > 0 ? unity::getPartKey(property->kind, partIndex) : "");
        }
    }
}

/// The first line lists the GUIDs that may be prefabs. Each further line has the numbers of a screen-space canvas's
/// scaler.
std::string summarizeHostFile(const std::filesystem::path& path, std::string text) {
    constexpr std::string_view guidPrefix = "guid: ";
    constexpr std::size_t guidLength = 32;
    std::set<std::string_view> guids;
    const unity::UnityFile file{path, std::move(text)};
    const std::string_view source = file.text();
    for (std::size_t offset = 0; (offset = source.find(guidPrefix, offset)) != std::string_view::npos;
         offset += guidPrefix.size()) {
        const std::string_view prefix = source.substr(0, offset);
        if (!prefix.ends_with(" 11500000, ") && !prefix.ends_with(" 21300000, ") && !prefix.ends_with(" 2100000, ")) {
            guids.insert(source.substr(offset + guidPrefix.size(), guidLength));
        }
    }
    std::map<ObjectId, std::string> scalers;
    std::set<ObjectId> screenCanvases;
    unity::YamlTree tree;
    for (const unity::Block& block :
         source.contains("m_UiScaleMode:") ? std::span{file.blocks()} : std::span<const unity::Block>{}) {
        const bool isCanvas = block.classId == unity::ClassId::Canvas;
        if (!isCanvas && !source.substr(block.begin, block.end - block.begin).contains("\n  m_UiScaleMode:")) {
            continue;
        }
        const unity::Yaml fields = file.parseBlock(block, tree);
        const ObjectId owner = unity::readFileId(fields["m_GameObject"]);
        if (isCanvas && fields["m_RenderMode"].toInteger() != 2) {
            screenCanvases.insert(owner);
        } else if (!isCanvas && fields["m_Enabled"].toInteger(1) != 0) {
            visitScalerNumbers([&](const Property& property, int partIndex, std::string_view key) {
                const unity::Yaml field = fields[property.serializedPath];
                const auto defaultValue = static_cast<float>(getValuePart(property.read(CanvasScaler{}), partIndex));
                scalers[owner] += formatFloat((key.empty() ? field : field[key]).toFloat(defaultValue)) + ' ';
            });
        }
    }
    std::string summary = ' ' + joinStrings(guids, " ");
    for (const auto& [owner, numbers] : scalers) {
        summary += screenCanvases.contains(owner) ? '\n' + numbers : "";
    }
    return summary;
}

CanvasScaler parseScaler(const std::string& numbers) {
    CanvasScaler scaler;
    std::istringstream stream{numbers};
    visitScalerNumbers([&](const Property& property, int partIndex, std::string_view /*key*/) {
        if (double number = 0; stream >> number && std::abs(number) < 1e9) {
            Value value = property.read(scaler);
            setValuePart(value, partIndex, number);
            property.write(scaler, value);
        }
    });
    return scaler;
}

using HostSummaries = std::map<std::filesystem::path::string_type, std::string_view>;

/// Returns the files with a scaler that use `prefab` through the fewest intermediate prefabs.
std::set<std::filesystem::path::string_type>
findNearestHosts(const std::filesystem::path& prefab, const HostSummaries& summaries) {
    constexpr std::size_t maxVisitedFiles = 200;
    std::set<std::filesystem::path::string_type> hosts;
    std::set<std::string> visitedGuids{""};
    for (std::vector level{prefab}; hosts.empty() && !level.empty();) {
        for (const std::filesystem::path& usedFile : std::exchange(level, {})) {
            const std::string guid = readAssetGuid(usedFile);
            if (visitedGuids.size() > maxVisitedFiles || !visitedGuids.insert(guid).second) {
                continue;
            }
            for (const auto& [file, summary] : summaries) {
                if (summary.contains(guid) && summary.contains('\n')) {
                    hosts.insert(file);
                } else if (summary.contains(guid)) {
                    level.emplace_back(file);
                }
            }
        }
    }
    return hosts;
}

} // namespace

std::vector<HostCanvas> findHostCanvases(const Document& document) {
    const auto* assets =
        document.storage ? dynamic_cast<const unity::AssetStore*>(&document.storage->assets()) : nullptr;
    if (assets == nullptr || getLowercaseExtension(document.path) != ".prefab" ||
        !hasUiOutsideCanvas(document, DocumentNodeId::Top)) {
        return {};
    }
    unity::Project& project = assets->project();
    FileSummaryCache cache{"hosts 1 " + project.root().string(), kMaxHostFileBytes, summarizeHostFile};
    HostSummaries summaries;
    for (const std::filesystem::path& file : project.findFilesBySuffix({".prefab", ".unity"})) {
        summaries[file.native()] = cache.getSummary(file);
    }
    cache.save();
    const std::set users = findNearestHosts(document.path, summaries);

    std::map<std::string, HostCanvas> hostsByScaler;
    for (const auto& [file, summary] : summaries) {
        const bool isUser = users.contains(file);
        const std::string name = summary.contains('\n') ? project.getRelativeName(file) : "";
        // The canvases of packages and of their examples are not the project's own.
        if (!isUser && (name.empty() || name.starts_with("Library/") || name.contains("TextMesh Pro/"))) {
            continue;
        }
        for (const std::string& numbers :
             std::set{std::from_range, splitString(summary.substr(summary.find('\n')), '\n')}) {
            HostCanvas& host = hostsByScaler.try_emplace(numbers, parseScaler(numbers)).first->second;
            host.fileNames.insert(isUser ? host.fileNames.begin() : host.fileNames.end(), name);
            host.userCount += isUser ? 1 : 0;
        }
    }
    std::vector<HostCanvas> hosts{std::from_range, hostsByScaler | std::views::values | std::views::as_rvalue};
    std::ranges::stable_sort(hosts, std::greater{}, [](const HostCanvas& host) {
        return std::pair{host.userCount, host.fileNames.size()};
    });
    return hosts;
}

} // namespace easel
