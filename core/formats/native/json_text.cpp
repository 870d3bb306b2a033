#include "formats/native/json_text.h"

#include <span>

#include "base/file_io.h"
#include "base/json_format.h"
#include "base/translation.h"
#include "document/property_path.h"

namespace easel::native {
namespace {

constexpr std::size_t kMaxNestingDepth = 64;
/// The number of containers around a node: the document and its `nodes` array.
constexpr std::size_t kNodeNestingDepth = 2;

/// An iterator that publishes its position, which the parser does not pass to a SAX handler.
struct PositionTrackingIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char& operator*() const { return *position; }
    PositionTrackingIterator& operator++() {
        *lastReadPosition = position++;
        return *this;
    }
    bool operator==(const PositionTrackingIterator& other) const { return position == other.position; }

    const char* position;
    const char** lastReadPosition;
};

/// A SAX handler that builds a JSON value and enforces the limits on depth and node count. The depth must be limited
/// during parsing, because an object copies its values recursively when it reallocates.
class JsonParser final : public nlohmann::json_sax<Json> {
public:
    JsonParser(std::filesystem::path path, std::string_view text) : path_(std::move(path)), text_(text) {}

    /// Throws `FileError`.
    Json parse() {
        Json::sax_parse(PositionTrackingIterator{std::to_address(text_.begin()), &lastReadPosition_},
                        PositionTrackingIterator{std::to_address(text_.end()), &lastReadPosition_}, this);
        return std::move(root_);
    }

    /// Returns the offset of the `id` key of each entry of `nodes`, by index. An entry without that key has offset 0 or
    /// is past the end.
    std::span<const std::size_t> nodeIdOffsets() const { return nodeIdOffsets_; }

    bool null() override { return addPrimitive(nullptr); }
    bool boolean(bool value) override { return addPrimitive(value); }
    bool number_integer(std::int64_t value) override { return addPrimitive(value); }
    bool number_unsigned(std::uint64_t value) override { return addPrimitive(value); }
    bool number_float(double value, const std::string& /*text*/) override { return addPrimitive(value); }
    bool string(std::string& value) override { return addPrimitive(value); }
    bool binary(Json::binary_t& value) override { return addPrimitive(value); }
    bool start_array(std::size_t /*size*/) override { return openContainer(Json::value_t::array); }
    bool end_array() override { return closeContainer(); }
    bool end_object() override { return closeContainer(); }

    bool start_object(std::size_t /*size*/) override {
        if (containers_.size() == kNodeNestingDepth && ++nodeCount_ > Document::kMaxNodes) {
            throw FileError(path_, computeLineNumber(text_, getOffset()),
                            Core::tr("the document has more nodes than the limit of 2,000,000"),
                            Core::tr("Split it into smaller screens"));
        }
        return openContainer(Json::value_t::object);
    }

    bool key(std::string& name) override {
        if (containers_.size() == 1) {
            isInNodes_ = name == "nodes";
        } else if (isInNodes_ && containers_.size() == kNodeNestingDepth + 1 && name == "id") {
            nodeIdOffsets_.resize(containers_[1]->size());
            nodeIdOffsets_.back() = getOffset();
        }
        nextMember_ = &containers_.back()->get_ref<Json::object_t&>()[name];
        return true;
    }

    bool parse_error(std::size_t byteCount, const std::string& /*token*/, const Json::exception& error) override {
        const std::string hint = Core::tr("The file may be truncated or contain a syntax error. Fix that line, or "
                                          "restore the file from version control");
        if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr) {
            throw FileError(path_, 0, Core::tr("a number is too large"), hint);
        }
        const std::string_view message = error.what();
        const std::string_view cause = message.substr(message.find(": ") + 2);
        throw FileError(path_, computeLineNumber(text_, std::min(byteCount, text_.size()) - 1),
                        Core::tr("this is not valid JSON: %1", cause.substr(0, cause.find("; last read"))), hint);
    }

private:
    std::size_t getOffset() const { return static_cast<std::size_t>(lastReadPosition_ - text_.data()); }

    Json& addValue(Json value) {
        if (!containers_.empty() && containers_.back()->is_array()) {
            return containers_.back()->get_ref<Json::array_t&>().emplace_back(std::move(value));
        }
        return (containers_.empty() ? root_ : *nextMember_) = std::move(value);
    }

    bool addPrimitive(Json value) {
        addValue(std::move(value));
        return true;
    }

    bool openContainer(Json::value_t type) {
        if (containers_.size() == kMaxNestingDepth) {
            throw FileError(path_, computeLineNumber(text_, getOffset()),
                            Core::tr("values are nested deeper than the limit of 64 levels"),
                            Core::tr("Reduce the nesting depth"));
        }
        containers_.push_back(&addValue(Json(type)));
        return true;
    }

    bool closeContainer() {
        containers_.pop_back();
        return true;
    }

    std::filesystem::path path_;
    std::string_view text_;
    const char* lastReadPosition_ = nullptr;
    Json root_;
    /// The open arrays and objects, outermost first.
    std::vector<Json*> containers_;
    Json* nextMember_ = nullptr;
    bool isInNodes_ = false;
    std::size_t nodeCount_ = 0;
    std::vector<std::size_t> nodeIdOffsets_;
};

void appendJson(const Json& value, std::size_t indent, std::string& out) {
    if (value.is_string()) {
        out += toJsonString(value.get_ref<const std::string&>());
        return;
    }
    if (value.is_number_integer() && !value.is_number_unsigned()) {
        out += std::to_string(value.get<std::int64_t>());
        return;
    }
    if (!value.is_structured() || value.empty()) {
        out += value.dump();
        return;
    }
    const bool isSingleLine =
        value.is_array() &&
        std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_primitive(); });
    out += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            out += isSingleLine ? ", " : ",";
        }
        if (!isSingleLine) {
            out.append("\n").append(indent + 2, ' ');
        }
        if (value.is_object()) {
            out.append(toJsonString(item.key())).append(": ");
        }
        appendJson(*item, indent + 2, out);
    }
    if (!isSingleLine) {
        out.append("\n").append(indent, ' ');
    }
    out += value.is_array() ? ']' : '}';
}

} // namespace

Json parseJson(const std::filesystem::path& path, std::string_view text) {
    requirePlainText(path, text);
    return JsonParser{path, text}.parse();
}

int findNodeLine(std::string_view text, std::string_view id) {
    JsonParser parser{{}, text};
    Json file = parser.parse();
    const Json& nodes = file["nodes"];
    const std::span<const std::size_t> offsets = parser.nodeIdOffsets();
    for (std::size_t index = std::min(offsets.size(), nodes.is_array() ? nodes.size() : 0); index-- > 0;) {
        const auto value = nodes[index].find("id");
        if (value != nodes[index].end() && (value->is_string() ? value->get<std::string>() : value->dump()) == id) {
            return computeLineNumber(text, offsets[index]);
        }
    }
    return 0;
}

std::string formatJson(const Json& value) {
    std::string out;
    appendJson(value, 0, out);
    return out + '\n';
}

void appendArrayItem(std::string& items, const Json& item) {
    items.append(items.empty() ? "\n    " : ",\n    ");
    appendJson(item, 4, items);
}

std::string formatJson(const Json& object, std::string_view key, std::string_view items) {
    constexpr std::string_view closingBrace = "\n}";
    std::string out;
    appendJson(object, 0, out);
    out.resize(out.size() - closingBrace.size());
    out.append(",\n  ").append(toJsonString(key)).append(": [");
    const std::string suffix = std::string{items.empty() ? "]" : "\n  ]"}.append(closingBrace) + '\n';
    out.reserve(out.size() + items.size() + suffix.size());
    out.append(items).append(suffix);
    return out;
}

} // namespace easel::native
