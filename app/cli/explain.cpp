#include "analysis/explain.h"

#include <format>

#include "analysis/text_format.h"
#include "document/property_path.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {

std::string runExplain(const Arguments& arguments) {
    InputFile file{arguments};
    SceneBinding& binding = file.getPreview();
    const NodeId node = binding.toScene(findNode(file.document(), arguments.node));
    if (node == NodeId::None) {
        throw EditError("'" + arguments.node + "' contains no UI. `easel inspect` lists the nodes that do");
    }
    const std::string path = getSceneNodePath(binding, node);
    std::string text = escapeControlCharacters(path) + "\n";
    Json json{{"id", toJsonId(binding, node)}, {"path", path}};
    for (const Axis axis : kAxes) {
        const LayoutExplanation explanation = explainLayout(binding.scene(), node, axis);
        text += std::format("  {:7}{}\n", getDimensionName(axis), escapeControlCharacters(explanation.sizeFormula));
        for (const std::string& input : explanation.inputs) {
            text += std::format("{:11}{}\n", "", escapeControlCharacters(input));
        }
        text +=
            std::format("  {:7}{}\n", axis == AxisX ? "x" : "y", escapeControlCharacters(explanation.positionFormula));
        json[getDimensionName(axis)] = {
            {"size", toShortestJsonNumber(explanation.size)},
            {"formula", explanation.sizeFormula},
            {"inputs", explanation.inputs},
            {"position", explanation.positionFormula},
            {"decidedBy", toJsonId(binding, explanation.controllingNode)}};
    }
    return arguments.json ? formatJsonLine(json) : text;
}

} // namespace easel::cli
