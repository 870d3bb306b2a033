
#include <format>

#include "base/strings.h"
#include "formats/native/json_values.h"
#include "runtime/component_registry.h"
#include "runtime/scene/scene.h"
#include "tables.h"

namespace easel::tables {
namespace {

std::string formatChoices(const Property& property) {
    std::vector<std::string> names(property.choices.size());
    std::ranges::transform(property.choices, names.begin(), [](const Choice& choice) {
        return std::format("`{}` {}", choice.name, choice.value);
    });
    return joinStrings(names, ", ");
}

std::string formatRange(const Property& property) {
    constexpr double unboundedThreshold = 1e9;
    if (property.maximum < unboundedThreshold) {
        return std::format(", {:g} to {:g}", property.minimum, property.maximum);
    }
    return property.minimum > -unboundedThreshold ? std::format(", from {:g}", property.minimum) : "";
}

std::string formatAllowedValues(const Property& property) {
    switch (property.kind) {
    case ValueKind::Bool: return "Flag";
    case ValueKind::Int: return "Integer" + formatRange(property);
    case ValueKind::Float: return "Number" + formatRange(property);
    case ValueKind::Choice: return formatChoices(property);
    case ValueKind::Flags: return "Any of " + formatChoices(property);
    case ValueKind::Color: return "Color";
    case ValueKind::Rotation: return "Quaternion";
    case ValueKind::String: return "Text";
    case ValueKind::Options: return "Options";
    case ValueKind::Sprite: return "Sprite";
    case ValueKind::Texture: return "Texture";
    case ValueKind::Font: return "Font";
    case ValueKind::Material: return "Material";
    case ValueKind::Node:
        return property.targetTypeName.empty() ? "Node" : std::format("Node with {}", property.targetTypeName);
    default: return std::format("{}{}", joinStrings(getPartNames(property.kind), " "), formatRange(property));
    }
}

std::string formatDefaultValue(const Property& property, const Object& defaults) {
    if (property.kind == ValueKind::Node || isAsset(property.kind)) {
        return "none";
    }
    return "`" + native::writeValue(property, property.read(defaults), kAllParts, nullptr).dump() + "`";
}

std::string formatTypeSection(const ObjectType& type, const Object& defaults) {
    std::string text =
        std::format("\n### {}\n\n| Property | Values | Default | Unity's field |\n|---|---|---|---|\n", type.name());
    for (const Property* property : type.properties()) {
        if (property != &getMemberProperty<&Component::enabled>()) {
            text += std::format("| `{}` | {} | {} | {} |\n", property->name, formatAllowedValues(*property),
                                formatDefaultValue(*property, defaults),
                                property->serializedPath.empty() ? "" : "`" + property->serializedPath + "`");
        }
    }
    return text;
}

} // namespace

std::string formatReferenceTables() {
    std::string text =
        formatTypeSection(Node::staticType(), Node{}) + formatTypeSection(RectTransform::staticType(), RectTransform{});
    for (const ObjectType* type : getComponentTypes()) {
        text += formatTypeSection(*type, *type->create());
    }
    return text;
}

} // namespace easel::tables
