
#include <format>

#include "analysis/raycast_probe.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {
namespace {

Json createPickJson(const SceneBinding& binding, Vec2 point, std::span<const RaycastCandidate> candidates,
                    bool includeMisses) {
    Json json{{"at", toJsonPair(point)}, {"hits", Json::array()}};
    for (const RaycastCandidate& candidate : candidates) {
        if (candidate.rejection == RaycastRejection::None) {
            json["hits"].push_back(toJsonId(binding, candidate.node));
        }
    }
    if (includeMisses) {
        json["candidates"] = toJsonArray(candidates, [&](const RaycastCandidate& candidate) {
            return Json{{"id", toJsonId(binding, candidate.node)},
                        {"path", getSceneNodePath(binding, candidate.node)},
                        {"verdict", getRejectionName(candidate.rejection)},
                        {"reason", candidate.reason},
                        {"culprit", toJsonId(binding, candidate.blockingNode)}};
        });
    }
    return json;
}

std::string formatPickText(const SceneBinding& binding, Vec2 point, std::span<const RaycastCandidate> candidates,
                           bool includeMisses) {
    std::string lines = std::format("{:g}, {:g}{}\n", point.x, point.y, candidates.empty() ? ": nothing" : "");
    for (const RaycastCandidate& candidate : candidates) {
        const bool isHit = candidate.rejection == RaycastRejection::None;
        const std::string_view resultLabel = isHit ? "hit   " : "miss  ";
        lines += std::format(
            "  {}{}  id:{}{}\n", includeMisses ? resultLabel : "",
            escapeControlCharacters(getSceneNodePath(binding, candidate.node)),
            binding.toDocument(candidate.node) != DocumentNodeId::None
                ? binding.document().node(binding.toDocument(candidate.node)).id()
                : 0,
            isHit ? "" : ": " + escapeControlCharacters(candidate.reason));
    }
    return lines;
}

std::vector<RaycastCandidate> collectRaycastHits(const Scene& scene, Vec2 point) {
    std::vector<RaycastResult> results;
    raycastAll(scene, point, results);
    std::vector<RaycastCandidate> hits(results.size());
    std::ranges::transform(results, hits.begin(), [](const RaycastResult& result) {
        return RaycastCandidate{result.node};
    });
    return hits;
}

} // namespace

std::string runPick(const Arguments& arguments) {
    InputFile file{arguments};
    const SceneBinding& binding = file.getPreview();
    Json picks = Json::array();
    std::string lines;
    for (const std::string& text : arguments.points) {
        const std::optional<Vec2> point = parsePair(text, ",");
        if (!point) {
            throw std::invalid_argument(
                "--at " + text + " is not a point. Specify pixels from the bottom left, such as --at=960,540");
        }
        const std::vector<RaycastCandidate> candidates =
            (arguments.explainMisses ? probeRaycast : collectRaycastHits)(binding.scene(), *point);
        if (arguments.json) {
            picks.push_back(createPickJson(binding, *point, candidates, arguments.explainMisses));
        } else {
            lines += formatPickText(binding, *point, candidates, arguments.explainMisses);
        }
    }
    return arguments.json ? formatJsonLine({{"picks", std::move(picks)}}) : lines;
}

} // namespace easel::cli
