#include "formats/unity/emulation/mapping_expression.h"

#include <set>

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"

namespace easel::unity {
namespace {

using Expression = nlohmann::ordered_json;

/// Converts a `UnityEngine.Gradient`, which has separate color and alpha keys, to pairs of a position and a color.
Expression readGradientStops(const RawFieldMap& fields, const std::string& path) {
    constexpr float maxKeyTime = 65535;
    constexpr float maxKeyCount = 8;
    std::array<std::map<float, Vec4>, 2> keys;
    std::set<float> positions;
    for (std::size_t channel = 0; channel < keys.size(); ++channel) {
        const float keyCount = clampUnordered(
            fields.getFloat(path + (channel == 0 ? ".m_NumColorKeys" : ".m_NumAlphaKeys")), 1, maxKeyCount);
        for (int index = 0; index < static_cast<int>(keyCount); ++index) {
            const float position =
                fields.getFloat(std::format("{}.{}time{}", path, channel == 0 ? 'c' : 'a', index)) / maxKeyTime;
            keys[channel][position] = fields.findColor(std::format("{}.key{}", path, index)).value_or(Vec4{1});
            positions.insert(position);
        }
    }
    const auto sampleKeys = [](const std::map<float, Vec4>& channelKeys, float position) {
        const auto next = channelKeys.upper_bound(position);
        if (next == channelKeys.begin() || next == channelKeys.end()) {
            return (next == channelKeys.end() ? std::prev(next) : next)->second;
        }
        const auto& [start, color] = *std::prev(next);
        return glm::mix(color, next->second, (position - start) / (next->first - start));
    };
    Expression stops = Expression::array();
    for (const float position : positions) {
        const Vec4 color = sampleKeys(keys[0], position);
        stops.push_back({position, {color.r, color.g, color.b, sampleKeys(keys[1], position).a}});
    }
    return stops;
}

/// Returns null if there is no field at `path`. A reference is 1 if it has a target.
Expression readFieldValue(const RawFieldMap& fields, const std::string& path) {
    if (const RawField* field = fields.find(path); field != nullptr && field->kind == RawField::Kind::Reference) {
        return field->target != 0 ? 1 : 0;
    }
    if (const std::optional<double> number = fields.findNumber(path)) {
        return *number;
    }
    if (const std::optional<Vec4> color = fields.findColor(path)) {
        return {color->r, color->g, color->b, color->a};
    }
    if (fields.contains(path + ".m_NumColorKeys")) {
        return readGradientStops(fields, path);
    }
    Expression parts = fields.contains(path + ".Array") ? Expression::array() : Expression{};
    for (std::string item; fields.contains(item = std::format("{}.Array.data[{}]", path, parts.size()));) {
        parts.push_back(readFieldValue(fields, item));
    }
    for (const char* key : {".x", ".y", ".z", ".w", ".m_Left", ".m_Right", ".m_Top", ".m_Bottom"}) {
        if (const std::optional<double> number = fields.findNumber(path + key)) {
            parts.push_back(*number);
        }
    }
    return parts;
}

Expression evaluateExpression(const Expression& expression, const RawFieldMap& fields);

Expression evaluateOperator(const std::string& name, const Expression& operands, const RawFieldMap& fields) {
    if (name == "has") {
        return fields.contains(operands.get<std::string>()) ? 1 : 0;
    }
    if (!operands.is_array() || operands.empty() ||
        (name != "select" && name != "add" && name != "multiply" && name != "divide")) {
        throw std::invalid_argument(Core::tr("`%1` is not an operator with a list of operands", name));
    }
    const Expression values = evaluateExpression(operands, fields);
    if (!values.front().is_number()) {
        return {};
    }
    double result = values.front().get<double>();
    if (name == "select") {
        return result >= 0 && result + 1 < static_cast<double>(values.size())
                   ? values[static_cast<std::size_t>(result) + 1]
                   : Expression{};
    }
    for (std::size_t index = 1; index < values.size(); ++index) {
        if (!values[index].is_number()) {
            return {};
        }
        const auto operand = values[index].get<double>();
        result = name == "add" ? result + operand : (name == "multiply" ? result * operand : result / operand);
    }
    return result;
}

Expression evaluateExpression(const Expression& expression, const RawFieldMap& fields) {
    Expression result;
    if (expression.is_object() && !expression.empty()) {
        result = evaluateOperator(expression.begin().key(), expression.front(), fields);
    } else if (expression.is_array()) {
        result = Expression::array();
        for (const Expression& element : expression) {
            result.push_back(evaluateExpression(element, fields));
        }
    } else if (expression.is_string() && expression.get<std::string>().starts_with('$')) {
        for (const std::string& path : splitString(expression.get<std::string>().substr(1), '|')) {
            if (result.is_null()) {
                result = path.starts_with('=') ? Expression(parseNumber(path.substr(1)).value_or(0))
                                               : readFieldValue(fields, path);
            }
        }
    } else {
        result = expression.is_boolean() ? Expression(expression.get<bool>() ? 1 : 0) : expression;
    }
    return result;
}

/// Overwrites the parts of `value` for which `source` has a number.
void convertToValue(const Expression& source, const Property& property, Value& value) {
    const auto setPart = [&](int partIndex, const Expression& number) {
        if (number.is_number() && std::abs(number.get<double>()) < 1e9) {
            setValuePart(value, partIndex, std::clamp(number.get<double>(), property.minimum, property.maximum));
        }
    };
    if (source.is_string()) {
        const Choice* choice = property.findChoice(source.get<std::string>());
        if (choice == nullptr) {
            throw std::invalid_argument(Core::tr(
                "`%1` is not a choice of %2. A field starts with `$`", source.get<std::string>(), property.name));
        }
        value = choice->value;
    } else if (auto* list = std::get_if<ValueList>(&value); list != nullptr && source.is_array()) {
        list->elements.assign(source.size(), {property.getChild(0).createZeroValue()});
        for (std::size_t index = 0; index < source.size(); ++index) {
            convertToValue(source[index], property.getChild(index), list->elements[index].value);
        }
    } else if (auto* members = std::get_if<ValueStruct>(&value); members != nullptr && source.is_array()) {
        for (std::size_t index = 0; index < std::min(source.size(), members->members.size()); ++index) {
            convertToValue(source[index], property.getChild(index), members->members[index].value);
        }
    } else if (source.is_array()) {
        for (std::size_t index = 0; index < std::min(source.size(), getPartNames(property.kind).size()); ++index) {
            setPart(static_cast<int>(index), source[index]);
        }
    } else if (property.kind == ValueKind::Choice) {
        const bool isChoice = source.is_number() && std::abs(source.get<double>()) < 1e9 &&
                              !property.getChoiceName(source.get<int>()).empty();
        value = isChoice ? source.get<int>() : value;
    } else if (property.kind <= ValueKind::Float) {
        setPart(0, source);
    }
}

} // namespace

bool evaluateCondition(const Expression& expression, const RawFieldMap& fields) {
    const Expression result = evaluateExpression(expression, fields);
    return result.is_number() && result.get<double>() != 0;
}

void assignExpression(const Expression& expression, const RawFieldMap& fields, const Property& property,
                      Object& object) {
    Value value = property.read(object);
    convertToValue(evaluateExpression(expression, fields), property, value);
    property.write(object, value);
}

} // namespace easel::unity
