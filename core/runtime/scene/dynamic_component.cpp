#include "runtime/scene/dynamic_component.h"

#include <stdexcept>

namespace easel {

DynamicComponentType::DynamicComponentType(std::string_view name, std::vector<Field> fields, TypeTraits traits) {
    std::vector<Property> properties;
    std::vector<Value> defaultValues;
    for (auto& [property, defaultValue] : fields) {
        internStrings(property);
        property.fieldIndex = properties.size();
        property.reader = [](const Object& object, const Property& field) {
            return static_cast<const DynamicComponent&>(object).values_[field.fieldIndex];
        };
        property.writer = [](Object& object, const Property& field, const Value& value) {
            static_cast<DynamicComponent&>(object).values_[field.fieldIndex] = value;
        };
        if (!property.acceptsValue(defaultValues.emplace_back(defaultValue.value_or(property.createZeroValue())))) {
            throw std::invalid_argument("the default value of " + std::string{property.name} + " has another kind");
        }
        properties.push_back(std::move(property));
    }
    internString(name);
    internString(traits.requiredTypeName);
    internString(traits.iconName);
    const auto factory = [this, defaultValues](const Component* prototype) {
        return std::make_unique<DynamicComponent>(
            prototype != nullptr ? static_cast<const DynamicComponent&>(*prototype)
                                 : DynamicComponent{*type_, defaultValues});
    };
    type_.emplace(name, &Component::staticType(), factory, std::move(properties), traits, /*handlesResize=*/false);
}

void DynamicComponentType::internStrings(Property& property) {
    internString(property.name);
    internString(property.targetTypeName);
    for (Choice& choice : property.choices) {
        internString(choice.name);
    }
    for (Property& child : property.children) {
        internStrings(child);
    }
}

} // namespace easel
