#include "runtime/scene/value.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace easel {
namespace {

template <class T>
concept HasParts = requires(T vector) {
    typename T::length_type;
    vector.x;
};

int getPartCount(const Value& value) {
    return std::visit(
        []<class T>(const T&) {
            if constexpr (HasParts<T>) {
                return T::length();
            } else {
                return 0;
            }
        },
        value);
}

} // namespace

std::span<const std::string_view> getPartNames(ValueKind kind) {
    static constexpr std::array<std::string_view, 4> vectorNames{"x", "y", "z", "w"};
    static constexpr std::array<std::string_view, 4> colorNames{"r", "g", "b", "a"};
    static constexpr std::array<std::string_view, 4> rectNames{"x", "y", "width", "height"};
    static constexpr std::array<std::string_view, 4> paddingNames{"left", "right", "top", "bottom"};
    switch (kind) {
    case ValueKind::Vector2: return std::span{vectorNames}.first(2);
    case ValueKind::Vector3: return std::span{vectorNames}.first(3);
    case ValueKind::Edges:
    case ValueKind::Rotation: return vectorNames;
    case ValueKind::Color: return colorNames;
    case ValueKind::Rect: return rectNames;
    case ValueKind::Padding: return paddingNames;
    default: return {};
    }
}

double getValuePart(const Value& value, int partIndex) {
    return std::visit(
        [partIndex]<class T>(const T& storedValue) -> double {
            if constexpr (HasParts<T>) {
                return storedValue[partIndex];
            } else if constexpr (std::is_arithmetic_v<T>) {
                return storedValue;
            } else {
                return 0;
            }
        },
        value);
}

void setValuePart(Value& value, int partIndex, double number) {
    assert(partIndex >= 0 && partIndex < std::max(1, getPartCount(value)));
    std::visit(
        [=]<class T>(T& storedValue) {
            if constexpr (HasParts<T>) {
                storedValue[partIndex] = static_cast<typename T::value_type>(number);
            } else if constexpr (std::is_arithmetic_v<T>) {
                storedValue = static_cast<T>(number);
            }
        },
        value);
}

Value mergeValueParts(Value baseValue, const Value& overrideValue, PartMask parts) {
    const int count = getPartCount(overrideValue);
    if (count == 0) {
        return overrideValue;
    }
    for (int partIndex = 0; partIndex < count; ++partIndex) {
        if ((parts & toPartMask(partIndex)) != 0) {
            setValuePart(baseValue, partIndex, getValuePart(overrideValue, partIndex));
        }
    }
    return baseValue;
}

bool ValueList::operator==(const ValueList& other) const {
    return std::ranges::equal(elements, other.elements, {}, &NestedValue::value, &NestedValue::value);
}

bool ValueStruct::operator==(const ValueStruct& other) const {
    return std::ranges::equal(members, other.members, {}, &NestedValue::value, &NestedValue::value);
}

std::span<const NestedValue> getNestedValues(const Value& value) {
    if (const auto* list = std::get_if<ValueList>(&value)) {
        return list->elements;
    }
    const auto* structValue = std::get_if<ValueStruct>(&value);
    return structValue != nullptr ? structValue->members : std::span<const NestedValue>{};
}

bool isFinite(const Value& value) {
    for (int partIndex = 0; partIndex < std::max(1, getPartCount(value)); ++partIndex) {
        if (!std::isfinite(getValuePart(value, partIndex))) {
            return false;
        }
    }
    return std::ranges::all_of(getNestedValues(value), isFinite, &NestedValue::value);
}

} // namespace easel
