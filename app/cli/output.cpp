#include "output.h"

#include <cstdio>
#include <format>

#include "analysis/text_format.h"

namespace easel::cli {

std::string getSceneNodePath(const SceneBinding& binding, NodeId sceneNode) {
    const DocumentNodeId node = sceneNode == NodeId::Top ? DocumentNodeId::None : binding.toDocument(sceneNode);
    return node == DocumentNodeId::None ? getNodeName(binding.scene(), sceneNode)
                                        : binding.document().getNodePath(node);
}

void printWarnings(const Document& document) {
    for (const std::string& warning : document.warnings->getMessages()) {
        printWarning(warning);
    }
}

void printWarning(std::string_view message) {
    std::fputs(("warning: " + escapeControlCharacters(message) + "\n").c_str(), stderr);
}

void printNote(std::string_view message) {
    std::fputs(("note: " + escapeControlCharacters(message) + "\n").c_str(), stderr);
}

void printError(std::string_view message) {
    std::fputs(("error: " + escapeControlCharacters(message) + "\n").c_str(), stderr);
}

std::string escapeControlCharacters(std::string_view text) {
    std::string result;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        result += byte < ' ' || byte == 0x7F ? std::format("\\x{:02x}", byte) : std::string{character};
    }
    return result;
}

} // namespace easel::cli
