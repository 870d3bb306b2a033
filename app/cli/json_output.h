#pragma once

#include "analysis/approximations.h"
#include "base/json_format.h"
#include "document/scene_binding.h"

namespace easel::cli {

using Json = nlohmann::ordered_json;

template <class Range, class ToJson>
Json toJsonArray(const Range& items, const ToJson& toJson) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(toJson(item));
    }
    return array;
}

Json toJsonPair(Vec2 pair);
/// Returns the id of `node` as a string, or null if `node` is `NodeId::None` or `NodeId::Top`.
Json toJsonId(const Document& document, DocumentNodeId node);
/// Returns the document id of `sceneNode` as a string, or null if it has no document node.
Json toJsonId(const SceneBinding& binding, NodeId sceneNode);

Json toJsonApproximations(const Document& document, std::span<const NodeApproximation> approximations);

/// Serializes `value` without whitespace, followed by a newline.
std::string formatJsonLine(const Json& value);

} // namespace easel::cli
