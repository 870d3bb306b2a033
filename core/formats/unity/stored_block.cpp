#include "formats/unity/stored_block.h"

#include <bit>
#include <charconv>
#include <format>

#include "base/translation.h"
#include "document/property_path.h"
#include "formats/unity/fields.h"
#include "formats/unity/writer/file_patch.h"

namespace easel::unity {
namespace {

/// The only packed list whose items are known to be 32 bits wide.
constexpr std::string_view kFontFeaturesField = "m_ActiveFontFeatures";
constexpr std::size_t kDigitsPerItem = 8;

bool isMetadataKey(std::string_view key) {
    static constexpr std::array<std::string_view, 6> keys{
        "m_GameObject", "m_EditorHideFlags", "m_Script", "m_Name", "m_EditorClassIdentifier", "serializedVersion"};
    return isPrefabLinkKey(key) || std::ranges::contains(keys, key);
}

std::uint32_t parseUnsigned(std::string_view text, int base) {
    std::uint32_t number = 0;
    std::from_chars(text.begin(), text.end(), number, base);
    return number;
}

/// Unity writes the least significant byte first.
std::uint32_t swapBytes(std::uint32_t number) {
    return std::rotl(number & 0xFF00FF00U, 8) | std::rotr(number & 0x00FF00FFU, 8);
}

void unpackList(MutableYamlNode& list) {
    std::vector<MutableYamlNode> items(list.text().size() / kDigitsPerItem);
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index].setText(
            std::to_string(swapBytes(parseUnsigned(list.text().substr(index * kDigitsPerItem, kDigitsPerItem), 16))));
    }
    list.setItems(std::move(items));
}

void packList(MutableYamlNode& list) {
    std::string digits;
    for (const MutableYamlNode& item : list.children()) {
        digits += std::format("{:08x}", swapBytes(parseUnsigned(item.text(), 10)));
    }
    list.setText(digits);
}

/// Unity writes a list of integers as one string of hexadecimal digits.
bool isPackedList(std::string_view text) {
    return text.size() % kDigitsPerItem == 0 &&
           text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

/// Returns true if `text` is a number in Unity's format, which has no plus sign, whitespace or leading zero.
bool isNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const bool hasLeadingZero = text.size() > 1 && text[0] == '0' && text[1] != '.';
    return text == "Infinity" ||
           (parseNumber(text) && !hasLeadingZero && text.find_first_of(" \t") == std::string_view::npos &&
            !text.starts_with('+') && !text.starts_with('-'));
}

void collectReferences(Yaml node, std::string& path, std::vector<RawField>& references) {
    if (const Yaml id = node.getFirstChild(); id.key() == "fileID") {
        if (id.toInteger() != 0 && !node["guid"]) {
            references.push_back(RawField::createReference(path, id.toInteger()));
        }
        return;
    }
    const std::size_t prefixLength = path.size();
    std::size_t index = 0;
    for (const Yaml child : node) {
        if (!child.isScalar() && !(prefixLength == 0 && isMetadataKey(child.key()))) {
            path.append(prefixLength == 0 ? "" : ".");
            path.append(node.isSequence() ? std::format("Array.data[{}]", index) : child.key());
            collectReferences(child, path, references);
            path.resize(prefixLength);
        }
        ++index;
    }
}

} // namespace

bool isPrefabLinkKey(std::string_view key) {
    static constexpr std::array<std::string_view, 6> keys{
        "m_ObjectHideFlags", "m_CorrespondingSourceObject", "m_PrefabInstance",
        "m_PrefabAsset",     "m_PrefabParentObject",        "m_PrefabInternal"};
    return std::ranges::contains(keys, key);
}

bool isKnownPropertyPath(std::string_view path, const ObjectType* knownType) {
    if (path == kBaseFontSizeField) {
        return knownType != nullptr && knownType->isA("TextMeshProUGUI");
    }
    return knownType != nullptr && std::ranges::any_of(knownType->properties(), [&](const Property* property) {
               const std::string_view pathSuffix = path.substr(std::min(path.size(), property->serializedPath.size()));
               // Easel reads only the `m_Text` and `m_Image` fields of a dropdown option.
               const bool isUnreadOptionField = property->kind == ValueKind::Options && pathSuffix.contains("].") &&
                                                !pathSuffix.ends_with(".m_Text") && !pathSuffix.ends_with(".m_Image");
               return path.starts_with(property->serializedPath) &&
                      (pathSuffix.empty() || pathSuffix.starts_with('.')) && !isUnreadOptionField;
           });
}

std::vector<RawField> collectLocalReferences(Yaml fields) {
    std::vector<RawField> references;
    std::string path;
    collectReferences(fields, path, references);
    return references;
}

std::vector<RawField> mergeChanges(MutableYamlNode& fields, std::span<const RawField> changes) {
    const bool modifiesFontFeatures = std::ranges::any_of(changes, [](const RawField& change) {
        return change.path.starts_with(kFontFeaturesField) && change.path != kFontFeaturesField;
    });
    if (modifiesFontFeatures) {
        if (fields.find(kFontFeaturesField) == nullptr) {
            // A block from before this field existed has its default: a single zero.
            fields[kFontFeaturesField].setText(std::string(kDigitsPerItem, '0'));
        }
        unpackList(fields[kFontFeaturesField]);
    }
    std::vector<RawField> unmergedChanges = fields.mergeFields(changes);
    if (modifiesFontFeatures) {
        packList(fields[kFontFeaturesField]);
    }
    return unmergedChanges;
}

MutableYamlNode
StoredBlock::createMutableFields(std::span<const RawField> changes, std::vector<RawField>* unmergedChanges) const {
    MutableYamlNode fields = parseMutableFields(*file_, block_);
    std::vector<RawField> failedChanges = mergeChanges(fields, changes);
    if (unmergedChanges != nullptr) {
        *unmergedChanges = std::move(failedChanges);
    }
    return fields;
}

std::vector<RawField> StoredBlock::getFields(std::span<const RawField> changes, const ObjectType* knownType) const {

    std::vector<RawField> unmergedChanges;
    const MutableYamlNode mergedFields = createMutableFields(changes, &unmergedChanges);
    std::vector<RawField> result;
    for (const MutableYamlNode& field : mergedFields.children()) {
        if (!isMetadataKey(field.key())) {
            visitLeafNodes(field, field.key(), [&](const std::string& path, const MutableYamlNode& leafNode) {
                if (leafNode.key() != "serializedVersion" && !isKnownPropertyPath(path, knownType)) {
                    result.push_back(leafNode.toField(path));
                }
            });
        }
    }
    result.append_range(unmergedChanges);
    return result;
}

ValidationResult StoredBlock::validateFieldType(const RawField& field, std::string_view text) const {
    const bool wasNumber = isNumber(field.text);
    const bool wasPackedList = !field.text.empty() && isPackedList(field.text);
    if ((!wasNumber && !wasPackedList) || (wasNumber && isNumber(text)) || (wasPackedList && isPackedList(text))) {
        return {};
    }
    return std::unexpected{
        wasNumber ? Core::tr("%1 is a number, and '%2' is not. Use a point for decimals, and 1 or 0 for a boolean. If "
                             "the field is a string, put the text in double quotes",
                             field.path, text)
                  : Core::tr("%1 is a packed list, and '%2' is not. Specify 8 hexadecimal digits for each item, least "
                             "significant byte first",
                             field.path, text)};
}

ValidationResult StoredBlock::validateMerge(std::span<const RawField> changes) const {
    std::vector<RawField> unmergedChanges;
    if (!changes.empty()) {
        createMutableFields(changes, &unmergedChanges);
    }
    return validateCondition(unmergedChanges.empty(), [&] {
        return Core::tr("the serialized layout of %1 is known only to Unity", unmergedChanges.front().path);
    });
}

} // namespace easel::unity
