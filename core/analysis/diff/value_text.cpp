#include "analysis/diff/value_text.h"

#include <format>

#include "analysis/text_format.h"
#include "base/strings.h"
#include "document/property_path.h"
#include "runtime/graphics/vertex.h"

namespace easel {
namespace {

std::string formatChoiceValue(const Property& property, int value) {
    std::vector<std::string_view> names;
    int matchedBits = 0;
    for (const Choice& choice : property.choices) {
        if (property.kind == ValueKind::Flags ? (value & choice.value) != 0 : value == choice.value) {
            names.push_back(choice.name);
            matchedBits |= choice.value;
        }
    }
    return names.empty() || matchedBits != value ? std::to_string(value) : joinStrings(names, ", ");
}

std::string formatAssetName(const AssetPtr& asset) { return asset ? asset->name : "none"; }

std::string formatParts(const Property& property, const Value& value) {
    std::vector<std::string> parts;
    for (int part = 0; part < std::ssize(getPartNames(property.kind)); ++part) {
        parts.push_back(formatFloat(static_cast<float>(getValuePart(value, part))));
    }
    return joinStrings(parts, ", ");
}

} // namespace

std::string formatDisplayValue(const Document& document, const Property& property, const Value& value) {
    std::vector<std::string> parts;
    switch (property.kind) {
    case ValueKind::Bool: return std::get<bool>(value) ? "true" : "false";
    case ValueKind::Int:
    case ValueKind::Choice:
    case ValueKind::Flags: return formatChoiceValue(property, std::get<int>(value));
    case ValueKind::Float: return formatFloat(std::get<float>(value));
    case ValueKind::String: return "\"" + std::get<std::string>(value) + "\"";
    case ValueKind::Node:
        return getReferencedNode(value) == DocumentNodeId::None
                   ? "none"
                   : document.getNodePath(getReferencedNode(value));
    case ValueKind::Color: {
        const Color32 color = Color32::fromFloats(std::get<Vec4>(value));
        return std::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
    }
    case ValueKind::Rotation: {
        const Vec3 degrees = eulerFromRotation(std::get<Vec4>(value));
        return std::format("{}°, {}°, {}°", formatShortNumber(degrees.x), formatShortNumber(degrees.y),
                           formatShortNumber(degrees.z));
    }
    case ValueKind::List:
    case ValueKind::Struct:
        for (const NestedValue& nestedValue : getNestedValues(value)) {
            const Property& child = property.getChild(parts.size());
            const std::string text = formatDisplayValue(document, child, nestedValue.value);
            parts.push_back(property.kind == ValueKind::List ? text : std::format("{}: {}", child.name, text));
        }
        return std::format("[{}]", joinStrings(parts, ", "));
    case ValueKind::Options:
        for (const Option& option : std::get<OptionList>(value)) {
            parts.push_back(
                "\"" + option.text + "\"" + (option.sprite ? " (" + formatAssetName(option.sprite) + ")" : ""));
        }
        return std::format("[{}]", joinStrings(parts, ", "));
    default: break;
    }
    if (isAsset(property.kind)) {
        return formatAssetName(std::get<AssetPtr>(value));
    }
    return formatParts(property, value);
}

std::pair<std::string, std::string>
formatChange(const Property& property, const Document& oldDocument, const Value& oldValue, const Document& newDocument,
             const Value& newValue) {
    std::pair texts{formatDisplayValue(oldDocument, property, oldValue),
                    formatDisplayValue(newDocument, property, newValue)};
    if (texts.first == texts.second && !getPartNames(property.kind).empty()) {
        return {formatParts(property, oldValue), formatParts(property, newValue)};
    }
    return texts;
}

} // namespace easel
