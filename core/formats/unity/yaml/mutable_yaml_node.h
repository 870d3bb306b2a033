#pragma once

#include <optional>

#include "document/serialized_identity.h"
#include "formats/unity/yaml/yaml.h"

namespace easel::unity {

/// A mutable YAML node. Unmodified text is written byte for byte as it was read, and modified values are formatted as
/// Unity formats them. A path is a sequence of keys separated by dots, with `Array.data[2]` for a list item. Adding or
/// removing a child invalidates references to the node's children.
class MutableYamlNode {
public:
    MutableYamlNode() = default;
    explicit MutableYamlNode(std::string key) : key_(std::move(key)) {}
    /// Copies `node`, which was parsed from `text`, with its original text from the offset `cursor`. Advances `cursor`
    /// to the end of the node.
    MutableYamlNode(Yaml node, std::string_view text, std::size_t& cursor, bool isItem = false);

    const std::string& key() const { return key_; }
    /// Returns the value of a scalar node.
    const std::string& text() const { return text_; }
    bool isScalar() const { return kind_ == Kind::Scalar; }
    /// Returns true if the node has a key but no value yet.
    bool isBlank() const { return kind_ == Kind::Absent; }
    bool isList() const { return kind_ == Kind::List; }
    bool isReference() const { return find("fileID") != nullptr; }
    /// Returns the fileID of a reference node, or 0 if it references another file.
    ObjectId getLocalId() const;
    ObjectId getFileId() const;
    /// Converts a scalar or reference node to a RawField with `path`.
    RawField toField(std::string path) const;
    std::span<const MutableYamlNode> children() const { return children_; }
    std::span<MutableYamlNode> children() { return children_; }

    /// Returns `nullptr` if there is no node at `path`.
    const MutableYamlNode* find(std::string_view path) const;
    MutableYamlNode* find(std::string_view path) {
        return const_cast<MutableYamlNode*>(std::as_const(*this).find(path));
    }
    /// Returns the node at `path`, adding any missing keys. Returns `nullptr` if `path` indexes past the end of a list
    /// or descends into a scalar.
    MutableYamlNode* findOrCreate(std::string_view path);
    /// Like `findOrCreate`, for a `path` that is expected to be valid. Throws EditError instead of returning `nullptr`.
    MutableYamlNode& operator[](std::string_view path);

    // Each setter preserves the original text if the value is unchanged.

    void setText(std::string_view text);
    void setReference(ObjectId fileId, const std::string& guid = {}, int type = 0);
    void setField(const RawField& field);
    /// Makes the node a list of `items`. Items returned by `takeItems` keep their original formatting.
    void setItems(std::vector<MutableYamlNode> items);
    std::vector<MutableYamlNode> takeItems();

    /// Makes a newly added node an empty mapping in braces.
    void resetToFlowMapping() { resetValue(Kind::Mapping, true); }
    /// `insertChild` and `eraseChild` operate on a mapping.
    void insertChild(std::size_t index, MutableYamlNode child);
    void eraseChild(std::string_view key);

    /// Merges `fields` into the node as Unity applies an instance's overrides, including list sizes. Returns the fields
    /// that cannot be merged: items of a list that Unity packed into one scalar, and `managedReferences` paths.
    std::vector<RawField> mergeFields(std::span<const RawField> fields);

    /// Serializes the node as the only key of a document. If `wrapsReferences` is true, long references are split
    /// across lines, as some Unity versions do.
    std::string serialize(bool wrapsReferences) const;

private:
    enum class Kind : std::uint8_t { Absent, Scalar, Mapping, List };
    class Printer;

    void resetValue(Kind kind, bool isFlowStyle);
    void clearOriginalFormatting();
    bool resizeList(std::string_view lengthText);

    std::string key_;
    std::string text_;
    Kind kind_ = Kind::Absent;
    bool isFlowStyle_ = false;
    /// Original source text. `prefixText_` ends with the colon or dash, `openingText_` is the scalar or the opening
    /// bracket, and `closingText_` is the closing bracket.
    std::optional<std::string> prefixText_;
    std::optional<std::string> openingText_;
    std::optional<std::string> closingText_;
    /// The original column of the children's keys or dashes.
    std::optional<std::size_t> indent_;
    std::vector<MutableYamlNode> children_;
};

/// Calls `visitor(path, leafNode)` for each scalar and reference in the subtree of `node`.
template <class NodeType, class Visitor>
void visitLeafNodes(NodeType& node, const std::string& path, const Visitor& visitor) {
    if (node.isScalar() || node.isReference()) {
        visitor(path, node);
        return;
    }
    std::size_t index = 0;
    for (NodeType& child : node.children()) {
        const std::string pathSegment = node.isList() ? "Array.data[" + std::to_string(index++) + "]" : child.key();
        visitLeafNodes(child, path.empty() ? pathSegment : std::string{path}.append(".").append(pathSegment), visitor);
    }
}

} // namespace easel::unity
