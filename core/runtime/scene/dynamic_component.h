#pragma once

#include <deque>
#include <string>
#include <vector>

#include "runtime/scene/component.h"

namespace easel {

/// A component that has data but no behavior. Its type is a `DynamicComponentType`, and its values are accessed through
/// the properties of that type.
class DynamicComponent final : public Component {
public:
    DynamicComponent(const ObjectType& type, std::vector<Value> values) : type_(&type), values_(std::move(values)) {}
    const ObjectType& type() const override { return *type_; }

private:
    friend class DynamicComponentType;

    const ObjectType* type_;
    std::vector<Value> values_;
};

/// A component type that is defined at run time, for example from the declarations of a project's scripts. It copies
/// all strings, and must outlive its components.
class DynamicComponentType {
public:
    struct Field {
        /// The result of `declareField`.
        Property property;
        /// `std::nullopt` selects `Property::createZeroValue`.
        std::optional<Value> defaultValue;
    };

    /// Throws `std::invalid_argument` if a default value does not have the kind of its field.
    DynamicComponentType(std::string_view name, std::vector<Field> fields, TypeTraits traits = {});
    DynamicComponentType(const DynamicComponentType&) = delete;
    DynamicComponentType& operator=(const DynamicComponentType&) = delete;

    const ObjectType& type() const { return *type_; }

private:
    /// Makes `text` reference a copy that this object owns.
    void internString(std::string_view& text) { text = strings_.emplace_back(text); }
    void internStrings(Property& property);

    std::deque<std::string> strings_;
    std::optional<ObjectType> type_;
};

} // namespace easel
