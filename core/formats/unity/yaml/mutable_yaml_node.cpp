#include "formats/unity/yaml/mutable_yaml_node.h"

#include <charconv>
#include <ranges>
#include <set>

#include "base/errors.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"

namespace easel::unity {
namespace {

constexpr std::string_view kItemPrefix = "Array.data[";
constexpr std::string_view kSizeSuffix = ".Array.size";
constexpr std::size_t kMaxListSize = 100'000;

template <class Number>
std::optional<Number> parseExactInteger(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() ? std::optional{number} : std::nullopt;
}

struct PathSegment {
    std::string_view key;
    std::optional<std::size_t> index;
};

PathSegment consumePathSegment(std::string_view& path) {
    const bool isItem = path.starts_with(kItemPrefix);
    const std::size_t end = std::min(path.find('.', isItem ? kItemPrefix.size() : 0), path.size());
    const std::string_view key = path.substr(0, end);
    path.remove_prefix(std::min(end + 1, path.size()));
    if (!isItem) {
        return {key, std::nullopt};
    }
    return {key, parseExactInteger<std::size_t>(key.substr(kItemPrefix.size(), key.size() - kItemPrefix.size() - 1))
                     .value_or(kMaxListSize)};
}

/// Returns `path` without its list indices. The result is the same for a given field in every item.
std::string removeIndices(std::string_view path) {
    std::string result;
    for (bool inBrackets = false; const char character : path) {
        inBrackets = character == '[' || (inBrackets && character != ']');
        if (!inBrackets) {
            result += character;
        }
    }
    return result;
}

/// An override serializes a null reference and an empty string identically, and an item of a previously empty list has
/// no existing value that indicates its type. Such a field is treated as a reference unless it is known to be a string.
class NullReferenceDetector {
public:
    explicit NullReferenceDetector(std::span<const RawField> fields) {
        for (const RawField& field : fields) {
            if (field.kind != RawField::Kind::Reference && !field.text.empty() && field.path.contains(kItemPrefix)) {
                scalarPaths_.insert(removeIndices(field.path));
            }
        }
    }

    bool isNullReference(const RawField& field) const {
        constexpr std::array<std::string_view, 4> kStringSuffixes{
            ".m_Text", ".m_MethodName", ".m_StringArgument", "AssemblyTypeName"};
        return field.text.empty() && field.path.contains(kItemPrefix) &&
               !scalarPaths_.contains(removeIndices(field.path)) &&
               std::ranges::none_of(kStringSuffixes, [&](std::string_view suffix) {
                   return field.path.ends_with(suffix);
               });
    }

private:
    std::set<std::string> scalarPaths_;
};

/// Sets the blank items of `list` to null references, unless any other item is not a reference.
void fillBlankItems(MutableYamlNode& list) {
    if (std::ranges::all_of(list.children(), [](const MutableYamlNode& item) {
            return item.isBlank() || item.isReference();
        })) {
        for (MutableYamlNode& item : list.children() | std::views::filter(&MutableYamlNode::isBlank)) {
            item.setReference(0);
        }
    }
}

std::size_t computeColumn(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : offset - (text.rfind('\n', offset - 1) + 1);
}

} // namespace

MutableYamlNode::MutableYamlNode(Yaml node, std::string_view text, std::size_t& cursor, bool isItem)
    : key_(node.key()), text_(node.text()), isFlowStyle_(node.isFlow()) {
    const auto consumeUpTo = [&](std::size_t end) {
        end = std::clamp(end, cursor, text.size());
        const std::size_t begin = std::exchange(cursor, end);
        return std::string{text.substr(begin, end - begin)};
    };
    // The whitespace between a colon or dash and the value is stored with the value.
    const std::size_t separatorOffset = text.find_last_of(isItem ? "-,[" : ":", node.beginOffset() - 1);
    const bool hasSeparator = separatorOffset != std::string_view::npos && separatorOffset >= cursor;
    prefixText_ = consumeUpTo(hasSeparator ? separatorOffset + 1 : cursor);
    if (node.isScalar()) {
        kind_ = Kind::Scalar;
        const bool isEmpty = node.beginOffset() == node.endOffset();
        openingText_ = consumeUpTo(isEmpty ? cursor + (text.substr(cursor).starts_with(' ') ? 1 : 0)
                                           : text.find_last_not_of("\r\n", node.endOffset() - 1) + 1);
        return;
    }
    kind_ = node.isSequence() ? Kind::List : Kind::Mapping;
    if (isFlowStyle_) {
        openingText_ = consumeUpTo(node.beginOffset() + 1);
    } else if (const Yaml firstChild = node.getFirstChild()) {
        indent_ =
            computeColumn(text, isList() ? text.rfind('-', firstChild.beginOffset() - 1) : firstChild.keyOffset());
    }
    for (const Yaml child : node) {
        children_.emplace_back(child, text, cursor, isList());
    }
    if (isFlowStyle_) {
        closingText_ = consumeUpTo(node.endOffset());
    }
}

ObjectId MutableYamlNode::getFileId() const {
    const MutableYamlNode* id = find("fileID");
    return id != nullptr ? parseExactInteger<ObjectId>(id->text_).value_or(0) : 0;
}

ObjectId MutableYamlNode::getLocalId() const { return find("guid") == nullptr ? getFileId() : 0; }

RawField MutableYamlNode::toField(std::string path) const {
    if (!isReference()) {
        return {std::move(path), text_};
    }
    const MutableYamlNode* guid = find("guid");
    const MutableYamlNode* type = find("type");
    return RawField::createReference(std::move(path), getFileId(), guid != nullptr ? guid->text_ : "",
                                     type != nullptr ? parseExactInteger<int>(type->text_).value_or(0) : 0);
}

const MutableYamlNode* MutableYamlNode::find(std::string_view path) const {
    const MutableYamlNode* node = this;
    while (!path.empty()) {
        const PathSegment segment = consumePathSegment(path);
        const std::vector<MutableYamlNode>& children = node->children_;
        const auto index =
            segment.index.value_or(std::ranges::find(children, segment.key, &MutableYamlNode::key_) - children.begin());
        if (index >= children.size() || segment.index.has_value() != node->isList()) {
            return nullptr;
        }
        node = &children[index];
    }
    return node;
}

MutableYamlNode* MutableYamlNode::findOrCreate(std::string_view path) {
    if (path.empty()) {
        return this;
    }
    const PathSegment segment = consumePathSegment(path);
    MutableYamlNode* child = find(segment.key);
    // No keys are added along a path to a list item, because only a size override can grow a list.
    if (child == nullptr && !segment.index && !path.contains(kItemPrefix) &&
        (kind_ == Kind::Absent || kind_ == Kind::Mapping)) {
        kind_ = Kind::Mapping;
        child = &children_.emplace_back(std::string{segment.key});
    }
    return child != nullptr ? child->findOrCreate(path) : nullptr;
}

MutableYamlNode& MutableYamlNode::operator[](std::string_view path) {
    MutableYamlNode* node = findOrCreate(path);
    if (node == nullptr) {
        throw EditError(Core::tr("the field %1 cannot be added to the file. Save it once in Unity", path));
    }
    return *node;
}

void MutableYamlNode::resetValue(Kind kind, bool isFlowStyle) {
    kind_ = kind;
    isFlowStyle_ = isFlowStyle;
    openingText_.reset();
    closingText_.reset();
    indent_.reset();
    text_.clear();
    children_.clear();
}

void MutableYamlNode::clearOriginalFormatting() {
    prefixText_.reset();
    openingText_.reset();
    closingText_.reset();
    std::ranges::for_each(children_, &MutableYamlNode::clearOriginalFormatting);
}

void MutableYamlNode::setText(std::string_view text) {
    if (!isScalar() || text_ != text) {
        resetValue(Kind::Scalar, false);
        text_ = text;
    }
}

void MutableYamlNode::setReference(ObjectId id, const std::string& guid, int type) {
    if (const RawField currentReference = toField({});
        isReference() && currentReference.target == id && (id == 0 || currentReference.fileGuid == guid)) {
        return;
    }
    resetValue(Kind::Mapping, true);
    (*this)["fileID"].setText(std::to_string(id));
    if (id != 0 && !guid.empty()) {
        (*this)["guid"].setText(guid);
        (*this)["type"].setText(std::to_string(type));
    }
}

void MutableYamlNode::setField(const RawField& field) {
    // An override serializes a null reference and an empty string identically.
    if (field.kind == RawField::Kind::Reference || (isReference() && field.text.empty())) {
        setReference(field.target, field.fileGuid, field.fileType);
        return;
    }
    const std::optional<double> number = field.kind == RawField::Kind::Literal ? parseNumber(text_) : std::nullopt;
    const bool isSameFloat = number && text_.find_first_of(".eE") != std::string::npos &&
                             formatFloat(static_cast<float>(*number) + 0.0F) == field.text;
    if (!isSameFloat && !(number && text_ == "-0" && field.text == "0")) {
        setText(field.text);
    }
}

std::vector<MutableYamlNode> MutableYamlNode::takeItems() {
    std::vector<MutableYamlNode> items = isList() ? std::move(children_) : std::vector<MutableYamlNode>{};
    if (isFlowStyle_) {
        std::ranges::for_each(items, &MutableYamlNode::clearOriginalFormatting);
    }
    const std::optional<std::size_t> indent = isList() ? indent_ : std::nullopt;
    resetValue(Kind::List, false);
    indent_ = indent;
    return items;
}

void MutableYamlNode::setItems(std::vector<MutableYamlNode> items) {
    takeItems();
    children_ = std::move(items);
    for (MutableYamlNode& item : children_) {
        if (item.prefixText_ && !item.prefixText_->contains('\n')) {
            item.prefixText_.reset();
        }
    }
}

void MutableYamlNode::insertChild(std::size_t index, MutableYamlNode child) {
    kind_ = Kind::Mapping;
    children_.insert(children_.begin() + static_cast<std::ptrdiff_t>(std::min(index, children_.size())),
                     std::move(child));
}

void MutableYamlNode::eraseChild(std::string_view key) {
    std::erase_if(children_, [&](const MutableYamlNode& child) { return child.key_ == key; });
}

bool MutableYamlNode::resizeList(std::string_view lengthText) {
    const std::size_t count = parseExactInteger<std::size_t>(lengthText).value_or(kMaxListSize);
    if (count >= kMaxListSize || !(isList() || kind_ == Kind::Absent)) {
        return count == 0 && isScalar() && text_.empty();
    }
    if (count != children_.size() || !isList()) {
        std::vector<MutableYamlNode> items = takeItems();
        // Unity fills a list that grows with copies of its last item.
        items.resize(count, items.empty() ? MutableYamlNode{} : items.back());
        setItems(std::move(items));
    }
    return true;
}

std::vector<RawField> MutableYamlNode::mergeFields(std::span<const RawField> fields) {
    std::vector<const RawField*> sizeFields;
    std::vector<const RawField*> valueFields;
    for (const RawField& field : fields) {
        (field.path.ends_with(kSizeSuffix) ? sizeFields : valueFields).push_back(&field);
    }
    // References are applied first, so that an item that is copied when its list grows already has this document's ids.
    for (const RawField* field : valueFields) {
        if (MutableYamlNode* leafNode =
                field->kind == RawField::Kind::Reference && !sizeFields.empty() ? find(field->path) : nullptr) {
            leafNode->setField(*field);
        }
    }
    std::vector<RawField> unmergedFields;
    std::ranges::stable_sort(sizeFields, {}, [](const RawField* field) { return field->path.size(); });
    for (const RawField* field : sizeFields) {
        MutableYamlNode* list =
            findOrCreate(std::string_view{field->path}.substr(0, field->path.size() - kSizeSuffix.size()));
        if (list != nullptr && !list->resizeList(field->text)) {
            unmergedFields.push_back(*field);
        }
    }
    const NullReferenceDetector detector{fields};
    for (const RawField* field : valueFields) {
        const MutableYamlNode* list = find(std::string_view{field->path}.substr(0, field->path.rfind(".Array.")));
        const bool isPacked = list != nullptr && list->isScalar() && !list->text_.empty() && field->path.ends_with(']');
        if (isPacked || field->path.starts_with("managedReferences[")) {
            unmergedFields.push_back(*field);
        } else if (MutableYamlNode* leafNode = findOrCreate(field->path);
                   leafNode != nullptr && (leafNode->children_.empty() || leafNode->isReference())) {
            leafNode->setField(leafNode->isBlank() && detector.isNullReference(*field)
                                   ? RawField::createReference(field->path, 0)
                                   : *field);
        }
    }
    for (const RawField* field : sizeFields) {
        if (MutableYamlNode* list =
                find(std::string_view{field->path}.substr(0, field->path.size() - kSizeSuffix.size()))) {
            fillBlankItems(*list);
        }
    }
    return unmergedFields;
}

} // namespace easel::unity
