#include "formats/unity/yaml/yaml.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cmath>
#include <format>
#include <functional>
#include <numeric>
#include <optional>

#include <yaml.h>

#include "base/translation.h"

namespace easel::unity {
namespace {

constexpr std::size_t kMaxNestingDepth = 256;

/// Returns the code unit of a `\uXXXX` escape at the start of `text`, if it is a UTF-16 surrogate.
std::optional<unsigned> parseSurrogateEscape(std::string_view text) {
    constexpr std::size_t escapeLength = 6;
    unsigned value = 0;
    const bool isEscape =
        text.size() >= escapeLength && text.starts_with("\\u") &&
        std::from_chars(text.begin() + 2, text.begin() + escapeLength, value, 16).ptr == text.begin() + escapeLength;
    return isEscape && value >= 0xD800 && value <= 0xDFFF ? std::optional{value} : std::nullopt;
}

/// The input text, rewritten for libyaml. libyaml counts characters instead of bytes, and rejects two constructs that
/// Unity writes: escaped UTF-16 surrogate pairs and empty keys. `emptyKeys` contains the sorted file offsets of the
/// colons that have no key.
class ParserInput {
public:
    ParserInput(std::string_view text, std::size_t offset, bool joinSurrogates,
                std::span<const std::size_t> emptyKeys = {})
        : text_(text), offset_(offset) {
        if (!joinSurrogates && emptyKeys.empty() &&
            (std::reduce(text.begin(), text.end(), 0, std::bit_or{}) & 0x80) == 0) {
            return;
        }
        for (std::size_t position = 0; position < text.size();) {
            if (std::ranges::binary_search(emptyKeys, offset + position)) {
                rewrittenText_ += "''";
                offsets_.insert(offsets_.end(), 2, position);
            }
            const std::optional<unsigned> highSurrogate =
                joinSurrogates ? parseSurrogateEscape(text.substr(position)) : std::nullopt;
            const std::optional<unsigned> lowSurrogate =
                highSurrogate ? parseSurrogateEscape(text.substr(position + 6)) : std::nullopt;
            if (highSurrogate) {
                const bool isValidPair = lowSurrogate && *highSurrogate < 0xDC00 && *lowSurrogate >= 0xDC00;
                rewrittenText_ += std::format(
                    "\\U{:08X}",
                    isValidPair ? 0x10000 + ((*highSurrogate - 0xD800) << 10U) + (*lowSurrogate - 0xDC00) : 0xFFFD);
                offsets_.insert(offsets_.end(), 10, position);
                position += isValidPair ? 12 : 6;
                continue;
            }
            // An escaped backslash is copied as a unit, so that it cannot start an escape sequence.
            for (std::size_t end = position + (text.substr(position).starts_with("\\\\") ? 2 : 1); position < end;
                 ++position) {
                if ((static_cast<unsigned char>(text[position]) & 0xC0U) != 0x80U) {
                    offsets_.push_back(position);
                }
                rewrittenText_ += text[position];
            }
        }
        offsets_.push_back(text.size());
        text_ = rewrittenText_;
    }

    std::string_view text() const { return text_; }
    std::uint32_t toFileOffset(const yaml_mark_t& mark) const {
        return static_cast<std::uint32_t>(
            offset_ + (offsets_.empty() ? mark.index : offsets_[std::min(mark.index, offsets_.size() - 1)]));
    }
    std::size_t convertByteOffset(std::size_t byteOffset) const { return offset_ + byteOffset; }

private:
    std::string_view text_;
    std::size_t offset_;
    std::string rewrittenText_;
    std::vector<std::size_t> offsets_;
};

void initializeParser(yaml_parser_t& parser, const ParserInput& input) {
    yaml_parser_initialize(&parser);
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(
        &parser, reinterpret_cast<const unsigned char*>(input.text().data()), input.text().size());
}

/// Returns the file offsets of the colons that have no key. libyaml's scanner accepts them, although its parser does
/// not.
std::vector<std::size_t> findEmptyKeys(const ParserInput& input) {
    yaml_parser_t scanner{};
    initializeParser(scanner, input);
    std::vector<std::size_t> offsets;
    // For each open collection, true if a key has been read and its value has not.
    std::vector<bool> hasKey{false};
    yaml_token_t token{};
    while (hasKey.size() <= kMaxNestingDepth && yaml_parser_scan(&scanner, &token) != 0 &&
           token.type != YAML_NO_TOKEN) {
        switch (token.type) {
        case YAML_BLOCK_MAPPING_START_TOKEN:
        case YAML_BLOCK_SEQUENCE_START_TOKEN:
        case YAML_FLOW_MAPPING_START_TOKEN:
        case YAML_FLOW_SEQUENCE_START_TOKEN: hasKey.push_back(false); break;
        case YAML_BLOCK_END_TOKEN:
        case YAML_FLOW_MAPPING_END_TOKEN:
        case YAML_FLOW_SEQUENCE_END_TOKEN: hasKey.resize(std::max(1UZ, hasKey.size() - 1)); break;
        case YAML_KEY_TOKEN: hasKey.back() = true; break;
        case YAML_VALUE_TOKEN:
            if (!hasKey.back()) {
                offsets.push_back(input.toFileOffset(token.start_mark));
            }
            hasKey.back() = false;
            break;
        default: break;
        }
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&scanner);
    return offsets;
}

} // namespace

class YamlTree::Builder {
public:
    Builder(YamlTree& tree, const ParserInput& input) : tree_(tree), input_(input) {
        tree.entries_.clear();
        tree.characters_.clear();
        tree.duplicateKeys_.clear();
        initializeParser(parser_, input);
    }
    ~Builder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;

    void run() {
        while (event_.type != YAML_STREAM_END_EVENT) {
            yaml_event_delete(&event_);
            if (yaml_parser_parse(&parser_, &event_) == 0) {
                throwParserError();
            }
            switch (event_.type) {
            case YAML_SCALAR_EVENT: handleScalar(); break;
            case YAML_MAPPING_START_EVENT:
                beginCollection(Kind::Mapping, event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
                break;
            case YAML_SEQUENCE_START_EVENT:
                beginCollection(Kind::Sequence, event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
                break;
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT: endCollection(); break;
            case YAML_ALIAS_EVENT:
                throw YamlError(input_.toFileOffset(event_.start_mark), Core::tr("a value starts with an unquoted *"));
            default: break;
            }
        }
    }

private:
    struct OpenCollection {
        std::uint32_t entry;
        std::uint32_t lastChild = 0;
        /// One bit is set for the hash of each key read so far, which avoids string comparisons for most keys.
        std::bitset<512> keyHashes;
    };

    void checkForDuplicateKey() {
        // Limits the cost in a mapping with very many keys.
        constexpr int kMaxComparisons = 256;
        const std::string_view key = tree_.getStringView(key_);
        OpenCollection& mapping = openCollections_.back();
        const std::size_t bit = std::hash<std::string_view>{}(key) % mapping.keyHashes.size();
        std::uint32_t sibling = mapping.keyHashes[bit] ? tree_.entries_[mapping.entry].firstChild : 0;
        mapping.keyHashes.set(bit);
        for (int count = 0; sibling != 0 && count < kMaxComparisons; ++count) {
            const Entry& entry = tree_.entries_[sibling];
            if (tree_.getStringView(entry.key) == key) {
                tree_.duplicateKeys_.push_back({std::string{key}, entry.keyOffset, keyOffset_});
                return;
            }
            sibling = entry.nextSibling;
        }
    }

    [[noreturn]] void throwParserError() const {
        const std::string problem = parser_.problem != nullptr ? parser_.problem : "out of memory";
        if (parser_.error == YAML_READER_ERROR) {
            throw YamlError(input_.convertByteOffset(parser_.problem_offset), problem);
        }
        // libyaml detects a missing colon only on the next line, so the context mark is the accurate position.
        const bool useContextMark = problem.starts_with("could not find");
        throw YamlError(input_.toFileOffset(useContextMark ? parser_.context_mark : parser_.problem_mark),
                        parser_.context != nullptr ? problem + " " + parser_.context : problem);
    }

    bool expectsKey() const {
        return !openCollections_.empty() && tree_.entries_[openCollections_.back().entry].kind == Kind::Mapping &&
               !hasKey_;
    }

    std::uint32_t addEntry(Kind kind, bool isFlowStyle, TextRange text) {
        const auto index = static_cast<std::uint32_t>(tree_.entries_.size());
        const std::uint32_t begin = input_.toFileOffset(event_.start_mark);
        tree_.entries_.push_back({kind, isFlowStyle, hasKey_ ? key_ : TextRange{}, text, hasKey_ ? keyOffset_ : begin,
                                  begin, input_.toFileOffset(event_.end_mark)});
        hasKey_ = false;
        if (!openCollections_.empty()) {
            OpenCollection& parent = openCollections_.back();
            (parent.lastChild == 0 ? tree_.entries_[parent.entry].firstChild
                                   : tree_.entries_[parent.lastChild].nextSibling) = index;
            parent.lastChild = index;
        }
        return index;
    }

    void handleScalar() {
        const TextRange text{static_cast<std::uint32_t>(tree_.characters_.size()),
                             static_cast<std::uint32_t>(event_.data.scalar.length)};
        tree_.characters_.append(reinterpret_cast<const char*>(event_.data.scalar.value), text.length);
        if (expectsKey()) {
            key_ = text;
            keyOffset_ = input_.toFileOffset(event_.start_mark);
            hasKey_ = true;
            checkForDuplicateKey();
        } else {
            addEntry(Kind::Scalar, false, text);
        }
    }

    void beginCollection(Kind kind, bool isFlowStyle) {
        if (openCollections_.size() == kMaxNestingDepth) {
            throw YamlError(input_.toFileOffset(event_.start_mark),
                            Core::tr("values are nested deeper than 256 levels"));
        }
        // Legacy materials use a mapping as a key. That mapping and its value are each stored as a child with no key.
        const bool isKey = expectsKey();
        openCollections_.push_back({addEntry(kind, isFlowStyle, {})});
        collectionIsKey_.push_back(isKey);
    }

    void endCollection() {
        Entry& entry = tree_.entries_[openCollections_.back().entry];
        const std::uint32_t lastChild = openCollections_.back().lastChild;
        // libyaml ends a block collection at the start of the next token, so the end of the last child is used instead.
        entry.end =
            entry.isFlowStyle || lastChild == 0 ? input_.toFileOffset(event_.end_mark) : tree_.entries_[lastChild].end;
        hasKey_ = collectionIsKey_.back();
        key_ = {};
        openCollections_.pop_back();
        collectionIsKey_.pop_back();
    }

    YamlTree& tree_;
    const ParserInput& input_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::vector<OpenCollection> openCollections_;
    std::vector<bool> collectionIsKey_;
    TextRange key_;
    std::uint32_t keyOffset_ = 0;
    bool hasKey_ = false;
};

Yaml YamlTree::parse(std::string_view text, std::size_t offset) {
    try {
        Builder{*this, ParserInput{text, offset, false}}.run();
    } catch (const YamlError&) {
        const std::vector<std::size_t> emptyKeys = findEmptyKeys(ParserInput{text, offset, true});
        try {
            Builder{*this, ParserInput{text, offset, false, emptyKeys}}.run();
        } catch (const YamlError& error) {
            if (!std::string_view{error.what()}.starts_with("found invalid Unicode character escape")) {
                throw;
            }
            Builder{*this, ParserInput{text, offset, true, emptyKeys}}.run();
        }
    }
    return entries_.empty() ? Yaml{} : Yaml{this, 0};
}

bool Yaml::isScalar() const { return *this && tree_->entries_[index_].kind == YamlTree::Kind::Scalar; }
bool Yaml::isSequence() const { return *this && tree_->entries_[index_].kind == YamlTree::Kind::Sequence; }
bool Yaml::isFlow() const { return *this && tree_->entries_[index_].isFlowStyle; }

Yaml Yaml::getFirstChild() const {
    const std::uint32_t child = *this ? tree_->entries_[index_].firstChild : 0;
    return child != 0 ? Yaml{tree_, child} : Yaml{};
}

Yaml::Iterator Yaml::begin() const { return Iterator{getFirstChild()}; }
Yaml::Iterator Yaml::end() { return Iterator{{}}; }

Yaml::Iterator& Yaml::Iterator::operator++() {
    const std::uint32_t nextSibling = node_.tree_->entries_[node_.index_].nextSibling;
    node_ = nextSibling != 0 ? Yaml{node_.tree_, nextSibling} : Yaml{};
    return *this;
}

Yaml Yaml::operator[](std::string_view key) const {
    for (std::uint32_t child = getFirstChild().index_; child != 0; child = tree_->entries_[child].nextSibling) {
        if (const YamlTree::TextRange childKey = tree_->entries_[child].key;
            childKey.length == key.size() && tree_->getStringView(childKey) == key) {
            return {tree_, child};
        }
    }
    return {};
}

Yaml Yaml::findEither(std::string_view key, std::string_view legacyKey) const {
    const Yaml child = (*this)[key];
    return child ? child : (*this)[legacyKey];
}

Yaml Yaml::at(std::string_view path) const {
    const std::size_t dotPosition = path.find('.');
    return dotPosition == std::string_view::npos
               ? (*this)[path]
               : (*this)[path.substr(0, dotPosition)].at(path.substr(dotPosition + 1));
}

std::string_view Yaml::key() const { return *this ? tree_->getStringView(tree_->entries_[index_].key) : ""; }
std::string_view Yaml::text() const { return *this ? tree_->getStringView(tree_->entries_[index_].text) : ""; }
std::size_t Yaml::beginOffset() const { return tree_->entries_[index_].begin; }
std::size_t Yaml::endOffset() const { return tree_->entries_[index_].end; }
std::size_t Yaml::keyOffset() const { return tree_->entries_[index_].keyOffset; }

std::span<const DuplicateKey> Yaml::getDuplicateKeys() const { return tree_->duplicateKeys_; }

std::int64_t Yaml::toInteger(std::int64_t defaultValue) const {
    std::from_chars(text().begin(), text().end(), defaultValue);
    return defaultValue;
}

float Yaml::toFloat(float defaultValue) const {
    float value = defaultValue;
    std::from_chars(text().begin(), text().end(), value);
    return std::isfinite(value) ? value : defaultValue;
}

} // namespace easel::unity
