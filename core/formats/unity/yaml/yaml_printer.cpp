#include <format>

#include <unicode/utf8.h>

#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {
namespace {

constexpr std::size_t kWrapColumn = 80;

std::string formatDoubleQuoted(std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::string result = "\"";
    for (std::size_t offset = 0; offset < text.size();) {
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(bytes, offset, text.size(), character); // NOLINT: ICU's macro
        constexpr std::string_view escapedCharacters = "\"\\\n\t\r";
        if (const std::size_t index =
                character < 0x80 ? escapedCharacters.find(static_cast<char>(character)) : escapedCharacters.npos;
            index != escapedCharacters.npos) {
            result += {'\\', "\"\\ntr"[index]};
        } else if (character >= ' ' && character < 0x7F) {
            result += static_cast<char>(character);
        } else if (character <= 0xFF) {
            result += std::format("\\x{:02X}", character);
        } else {
            result += character <= 0xFFFF ? std::format("\\u{:04X}", character) : std::format("\\U{:08X}", character);
        }
    }
    return result + '"';
}

/// Returns `text` as a plain scalar if that parses to the same string, and as a quoted scalar otherwise.
std::string formatYamlString(std::string_view text, bool isInFlowCollection) {
    const auto isWordCharacter = [](char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
               (character >= '0' && character <= '9') || character == '_';
    };
    if (std::ranges::all_of(text, isWordCharacter)) {
        return std::string{text};
    }
    if (std::ranges::any_of(text, [](unsigned char character) { return character < ' ' || character >= 0x7F; })) {
        return formatDoubleQuoted(text);
    }
    const auto containsSubstring = [&](std::string_view substring) { return text.contains(substring); };
    const bool startsWithIndicator = text.find_first_of(",[]{}#&*!|>'\"%@`?: ") == 0 || text == "-" ||
                                     text.starts_with("- ") || text.starts_with("---");
    if (!startsWithIndicator && !text.ends_with(' ') && !text.ends_with(':') && !containsSubstring(": ") &&
        !containsSubstring(" #") && !(isInFlowCollection && text.find_first_of(",[]{}:?") != std::string_view::npos)) {
        return std::string{text};
    }
    std::string quotedText = "'";
    for (const char character : text) {
        quotedText.append(character == '\'' ? 2 : 1, character);
    }
    return quotedText + "'";
}

} // namespace

class MutableYamlNode::Printer {
public:
    explicit Printer(bool wrapsReferences) : wrapsReferences_(wrapsReferences) {}

    std::string print(const MutableYamlNode& root) {
        output_ = root.prefixText_.value_or(root.key_ + ":");
        printValue(root, 0, false, false);
        return std::move(output_);
    }

private:
    /// `indent` is the column of the node's key or dash.
    void printValue(const MutableYamlNode& node, std::size_t indent, bool isItem, bool isInFlowCollection) {
        if (node.kind_ == Kind::Scalar || node.kind_ == Kind::Absent) {
            output_ += node.openingText_ ? *node.openingText_ : " " + formatYamlString(node.text_, isInFlowCollection);
        } else if (node.isFlowStyle_ || isInFlowCollection || node.children_.empty()) {
            printFlowCollection(node, indent);
        } else {
            printBlockCollection(node, node.indent_.value_or(node.isList() && !isItem ? indent : indent + 2), isItem);
        }
    }

    void printFlowCollection(const MutableYamlNode& node, std::size_t indent) {
        output_ += node.openingText_.value_or(node.isList() ? " [" : " {");
        for (const MutableYamlNode& child : node.children_) {
            if (child.prefixText_) {
                output_ += *child.prefixText_;
            } else {
                if (&child != &node.children_.front()) {
                    output_ += ',';
                    const bool needsLineBreak = wrapsReferences_ && child.key_ == "type" &&
                                                output_.size() - (output_.rfind('\n') + 1) > kWrapColumn;
                    output_ += needsLineBreak ? "\n" + std::string(indent + 2, ' ') : " ";
                }
                output_ += node.isList() ? "" : child.key_ + ":";
            }
            printValue(child, indent, false, true);
        }
        output_ += node.closingText_.value_or(node.isList() ? "]" : "}");
    }

    void printBlockCollection(const MutableYamlNode& node, std::size_t indent, bool isItem) {
        for (const MutableYamlNode& child : node.children_) {
            if (child.prefixText_) {
                output_ += *child.prefixText_;
            } else {
                output_ += isItem && &child == &node.children_.front() ? " " : "\n" + std::string(indent, ' ');
                output_ += node.isList() ? "-" : formatYamlString(child.key_, false) + ":";
            }
            printValue(child, indent, node.isList(), false);
        }
    }

    bool wrapsReferences_;
    std::string output_;
};

std::string MutableYamlNode::serialize(bool wrapsReferences) const { return Printer{wrapsReferences}.print(*this); }

} // namespace easel::unity
