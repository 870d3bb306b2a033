#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace easel::unity {

class YamlError : public std::runtime_error {
public:
    YamlError(std::size_t errorOffset, const std::string& cause) : std::runtime_error(cause), offset(errorOffset) {}

    std::size_t offset;
};

/// A key that occurs twice in one mapping, with the byte offset of each occurrence.
struct DuplicateKey {
    std::string key;
    std::size_t firstOffset = 0;
    std::size_t secondOffset = 0;
};

class YamlTree;

/// A handle to a node of a YamlTree. A failed lookup returns a null handle, which behaves like an empty node.
class Yaml {
public:
    class Iterator;

    Yaml() = default;
    Yaml(const YamlTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}

    explicit operator bool() const { return tree_ != nullptr; }
    bool isScalar() const;
    bool isSequence() const;
    /// Returns true if the node is in flow style, that is, in brackets or braces.
    bool isFlow() const;

    Yaml operator[](std::string_view key) const;
    /// Returns the child `key` if it exists, and the child `legacyKey` otherwise. This supports renamed fields.
    Yaml findEither(std::string_view key, std::string_view legacyKey) const;
    /// Returns the descendant at `path`, a sequence of keys separated by dots.
    Yaml at(std::string_view path) const;
    Yaml getFirstChild() const;
    Iterator begin() const;
    static Iterator end();

    std::string_view key() const;
    /// Returns a scalar's text without type conversion, so `no` and `007` are unchanged.
    std::string_view text() const;
    std::int64_t toInteger(std::int64_t defaultValue = 0) const;
    float toFloat(float defaultValue = 0) const;

    /// The byte offsets in the file of the value's start and end, including quotes, and of the start of its key.
    std::size_t beginOffset() const;
    std::size_t endOffset() const;
    std::size_t keyOffset() const;
    /// Returns the duplicate keys of the entire tree that contains this node.
    std::span<const DuplicateKey> getDuplicateKeys() const;

private:
    const YamlTree* tree_ = nullptr;
    std::uint32_t index_ = 0;
};

class Yaml::Iterator {
public:
    explicit Iterator(Yaml node) : node_(node) {}

    Yaml operator*() const { return node_; }
    Iterator& operator++();
    bool operator==(const Iterator& other) const {
        return node_.tree_ == other.node_.tree_ && node_.index_ == other.node_.index_;
    }

private:
    Yaml node_;
};

/// One YAML document, parsed by libyaml, with the file offsets of every value. Each `parse` call reuses the memory.
class YamlTree {
public:
    /// `text` starts at `offset` in its file. Throws YamlError. Nodes from an earlier parse become invalid.
    Yaml parse(std::string_view text, std::size_t offset = 0);

private:
    friend class Yaml;
    class Builder;

    enum class Kind : std::uint8_t { Scalar, Mapping, Sequence };
    struct TextRange {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };
    struct Entry {
        Kind kind = Kind::Scalar;
        bool isFlowStyle = false;
        TextRange key;
        TextRange text;
        std::uint32_t keyOffset = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// 0 means none, which is unambiguous because the root, at index 0, is never a child.
        std::uint32_t firstChild = 0;
        std::uint32_t nextSibling = 0;
    };

    std::string_view getStringView(TextRange text) const {
        return std::string_view{characters_}.substr(text.start, text.length);
    }

    std::vector<Entry> entries_;
    std::string characters_;
    std::vector<DuplicateKey> duplicateKeys_;
};

} // namespace easel::unity
