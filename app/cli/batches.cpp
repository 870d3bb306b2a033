
#include <cmath>
#include <format>

#include "analysis/batch_report.h"
#include "analysis/overdraw.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {
namespace {

std::string formatBatchesJson(const SceneBinding& binding, const BatchReport& report, const Overdraw& overdraw) {
    const Scene& scene = binding.scene();
    Json overdrawJson{{"average", std::nearbyint(overdraw.average * 1e4) / 1e4},
                      {"peak", overdraw.peak},
                      {"peakAt", toJsonPair(overdraw.peakPosition)}};
    JsonArrayWriter writer{{{"drawCalls", report.batches.size()},
                            {"range", Json::array({report.minBatchCount, report.maxBatchCount})},
                            {"overdraw", std::move(overdrawJson)},
                            {"batches", Json::array()}}};
    for (std::size_t index = 0; index < report.batches.size(); ++index) {
        const BatchReport::Entry& batch = report.batches[index];
        writer.appendItem(
            {{"canvas", toJsonId(binding, batch.canvas)},
             {"texture", getBatchTextureName(scene, batch)},
             {"stencil", getBatchStencilName(scene, batch)},
             {"reason", getBreakReasonName(batch.reason)},
             {"forcedBy", toJsonId(binding, batch.breakingNode)},
             {"remedy", suggestBatchFix(scene, report, index)},
             {"members",
              toJsonArray(batch.items, [&](const DrawItem& item) { return toJsonId(binding, item.node); })}});
    }
    return std::move(writer).finish();
}

std::string formatBatchText(const SceneBinding& binding, const BatchReport& report, std::size_t index) {
    const BatchReport::Entry& batch = report.batches[index];
    std::string lines =
        std::format("{}. {}", index + 1, escapeControlCharacters(formatBatchLabel(binding.scene(), batch)));
    if (batch.breakingNode != NodeId::None) {
        lines += std::format(": {}, forced by {}\n   {}.", getBreakReasonName(batch.reason),
                             escapeControlCharacters(getSceneNodePath(binding, batch.breakingNode)),
                             escapeControlCharacters(suggestBatchFix(binding.scene(), report, index)));
    }
    for (const DrawItem& member : batch.items) {
        lines += "\n     " + escapeControlCharacters(getSceneNodePath(binding, member.node));
    }
    return lines + "\n";
}

} // namespace

std::string runBatches(const Arguments& arguments) {
    InputFile file{arguments};
    const SceneBinding& binding = file.getPreview();
    const BatchReport report = createBatchReport(binding.scene());
    const Overdraw overdraw = measureOverdraw(binding.scene().drawList(), glm::ivec2{binding.scene().screenSize()});
    if (arguments.json) {
        return formatBatchesJson(binding, report, overdraw);
    }
    std::string lines;
    for (std::size_t index = 0; index < report.batches.size(); ++index) {
        lines += formatBatchText(binding, report, index);
    }
    const std::string rangeText =
        report.minBatchCount == report.maxBatchCount
            ? ""
            : std::format(" ({} to {}, by the ids that Unity gives materials and textures)", report.minBatchCount,
                          report.maxBatchCount);
    return std::format("{}Overdraw: {:.2f} on average, {} at the peak ({}, {})\nPredicted draw calls in Unity: {}{}\n",
                       lines, overdraw.average, overdraw.peak, overdraw.peakPosition.x, overdraw.peakPosition.y,
                       report.batches.size(), rangeText);
}

} // namespace easel::cli
