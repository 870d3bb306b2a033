#include "json_output.h"

namespace easel::cli {

Json toJsonPair(Vec2 pair) { return Json::array({toShortestJsonNumber(pair.x), toShortestJsonNumber(pair.y)}); }

Json toJsonId(const Document& document, DocumentNodeId node) {
    return node == DocumentNodeId::None || node == DocumentNodeId::Top
               ? Json{}
               : Json(std::to_string(document.node(node).id()));
}

Json toJsonId(const SceneBinding& binding, NodeId sceneNode) {
    return toJsonId(binding.document(),
                    sceneNode == NodeId::Top ? DocumentNodeId::None : binding.toDocument(sceneNode));
}

Json toJsonApproximations(const Document& document, std::span<const NodeApproximation> approximations) {
    return toJsonArray(approximations, [&](const NodeApproximation& entry) {
        return Json{{"id", toJsonId(document, entry.node)},
                    {"path", document.getNodePath(entry.node)},
                    {"name", entry.approximation.name},
                    {"message", entry.approximation.message}};
    });
}

std::string formatJsonLine(const Json& value) {
    std::string text;
    appendCompactJson(value, text);
    text += '\n';
    return text;
}

} // namespace easel::cli
