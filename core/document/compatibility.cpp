#include "document/compatibility.h"

#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "runtime/text/text.h"

namespace easel {

std::vector<std::string> replaceUnsupportedValues(const FormatRules& rules, Component& component) {
    std::vector<std::string> reasons;
    for (const Property* property : component.type().properties()) {
        if (property->kind >= ValueKind::String) {
            continue;
        }
        if (std::optional<UnsupportedValue> unsupportedValue =
                rules.findUnsupportedValue(*property, property->read(component))) {
            property->write(component, unsupportedValue->replacement);
            reasons.push_back(std::move(unsupportedValue->reason));
        }
    }
    return reasons;
}

std::vector<std::string> removeUnsupportedComponents(const FormatRules& rules, DocumentNode& node) {
    std::vector<std::string> reasons;
    std::erase_if(node.components, [&](const DocumentComponent& component) {
        const ValidationResult validation =
            component.values ? rules.validateComponentType(component.values->type()) : ValidationResult{};
        if (!validation) {
            reasons.push_back(validation.error());
        }
        return !validation;
    });
    for (const DocumentComponent& component : node.components) {
        if (component.values) {
            reasons.append_range(replaceUnsupportedValues(rules, *component.values));
        }
    }
    return reasons;
}

void assignDefaultFont(Component& component) {
    if (auto* text = dynamic_cast<Text*>(&component); text != nullptr && !text->font) {
        getMemberProperty<&Text::font>().write(*text, findBuiltinAsset(ValueKind::Font, "builtin:Font"));
    }
}

ValidationResult validateReference(const FormatRules& rules, const DocumentComponent& owner, const Property& property,
                                   const DocumentNode& target) {
    const std::string_view requiredType = rules.getReferenceType(owner, property);
    const auto findComponent = [&](std::string_view type) {
        return std::ranges::find_if(target.components, [&](const DocumentComponent& component) {
            return component.isA(type);
        });
    };
    const auto candidate = findComponent(property.targetTypeName);
    if (candidate == target.components.end() || findComponent(requiredType) != target.components.end()) {
        return {};
    }
    return std::unexpected{Core::tr("%1.%2 accepts only a %3, and '%4' has a %5", owner.getName(), property.name,
                                    requiredType, target.gameObject.name, candidate->getName())};
}

} // namespace easel
