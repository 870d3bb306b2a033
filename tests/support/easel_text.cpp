#include "support/easel_text.h"

#include <format>
#include <functional>

#include "base/strings.h"

namespace easel::test {

std::string createEaselText(const EaselNode& root, int firstId, int idStep) {
    std::vector<std::string> nodes;
    const std::function<void(const EaselNode&, const std::string&)> appendNode = [&](const EaselNode& node,
                                                                                     const std::string& parentMember) {
        const int id = firstId + idStep * static_cast<int>(nodes.size());
        std::vector<std::string> components;
        for (const std::string& component : node.components) {
            const std::size_t spaceIndex = std::min(component.find(' '), component.size());
            components.push_back(std::format("{{'component': '{}'{}{}}}", component.substr(0, spaceIndex),
                                             spaceIndex < component.size() ? "," : "", component.substr(spaceIndex)));
        }
        nodes.push_back(std::format("{{'id': '{}', {}'name': '{}', 'rectTransform': {{{}}}, 'components': [{}]}}", id,
                                    parentMember, node.name, node.rect, joinStrings(components, ", ")));
        for (const EaselNode& child : node.children) {
            appendNode(child, std::format("'parent': '{}', ", id));
        }
    };
    appendNode(root, "");
    std::string text =
        std::format("{{'format': 'easel', 'version': 1, 'nodes': [\n{}\n]}}\n", joinStrings(nodes, ",\n"));
    std::ranges::replace(text, '\'', '"');
    return text;
}

EaselNode createCanvasNode(std::vector<EaselNode> children) {
    return {"Canvas", "", {"Canvas", "GraphicRaycaster"}, std::move(children)};
}

std::string formatRectJson(Vec2 corner, Vec2 size) {
    return std::format("'anchorMin': [0, 0], 'anchorMax': [0, 0], 'anchoredPosition': [{}, {}], 'sizeDelta': [{}, {}]",
                       corner.x + size.x / 2, corner.y + size.y / 2, size.x, size.y);
}

} // namespace easel::test
