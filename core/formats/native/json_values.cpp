#include "formats/native/json_values.h"

#include <charconv>
#include <format>
#include <ranges>

#include "base/strings.h"
#include "base/translation.h"
#include "runtime/text/rich_text.h"

namespace easel::native {
namespace {

double readNumber(const Property& property, const Json& json) {
    const bool isInteger =
        property.kind == ValueKind::Int || property.kind == ValueKind::Flags || property.kind == ValueKind::Padding;
    const double maxValue = isInteger ? std::numeric_limits<int>::max() : std::numeric_limits<float>::max();
    if (!json.is_number() || std::abs(json.get<double>()) > maxValue ||
        (isInteger && json.get<double>() != std::trunc(json.get<double>()))) {
        throwUnexpectedValue(property.name, isInteger ? Core::tr("an integer") : Core::tr("a number"), json);
    }
    return json.get<double>();
}

int readChoice(const Property& property, const Json& json) {
    if (json.is_number_integer() && json == json.get<int>()) {
        return property.fromFileNumber(json.get<int>());
    }
    const Choice* choice = json.is_string() ? property.findChoice(json.get<std::string>()) : nullptr;
    if (choice == nullptr) {
        std::vector<std::string_view> names(property.choices.size());
        std::ranges::transform(property.choices, names.begin(), &Choice::name);
        throwUnexpectedValue(property.name, Core::tr("one of %1", joinStrings(names, ", ")), json);
    }
    return choice->value;
}

Value readVector(const Property& property, Value value, const Json& json, bool allowsNullParts) {
    if (const std::optional<Vec4> color =
            property.kind == ValueKind::Color && json.is_string() ? parseColor(json.get<std::string>())
                                                                  : std::nullopt) {
        return *color;
    }
    const std::span<const std::string_view> parts = getPartNames(property.kind);
    if (!json.is_array() || json.size() != parts.size()) {
        throwUnexpectedValue(property.name, std::format("[{}]", joinStrings(parts, ", ")), json);
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!(allowsNullParts && json[part].is_null())) {
            setValuePart(value, static_cast<int>(part), readNumber(property, json[part]));
        }
    }
    return value;
}

ValueList readList(const Property& property, const Json& json, NativeAssets& assets) {
    if (!json.is_array()) {
        throwUnexpectedValue(property.name, Core::tr("a list"), json);
    }
    const Property& element = property.children.front();
    ValueList list;
    for (const Json& entry : json) {
        list.elements.push_back({readValue(element, element.createZeroValue(), entry, assets, false)});
    }
    return list;
}

/// A member that is absent from `json` has its zero value.
ValueStruct readStruct(const Property& property, const Json& json, NativeAssets& assets) {
    ValueStruct structValue;
    std::size_t matchCount = 0;
    for (const Property& member : property.children) {
        Value& value = structValue.members.emplace_back(member.createZeroValue()).value;
        if (const auto entry = json.find(member.name); entry != json.end()) {
            value = readValue(member, std::move(value), *entry, assets, false);
            ++matchCount;
        }
    }
    if (!json.is_object() || matchCount != json.size()) {
        throwUnexpectedValue(property.name,
                             Core::tr("an object with the keys %1",
                                      joinStrings(property.children | std::views::transform(&Property::name), ", ")),
                             json);
    }
    return structValue;
}

OptionList readOptions(const Property& property, const Json& json, NativeAssets& assets) {
    const auto hasStringKey = [](const Json& entry, const char* key) {
        return entry.contains(key) && entry[key].is_string();
    };
    OptionList options;
    for (const Json& entry : json.is_array() ? json : Json::array({nullptr})) {
        if (!hasStringKey(entry, "text") || entry.size() != (hasStringKey(entry, "sprite") ? 2U : 1U)) {
            throwUnexpectedValue(
                property.name, Core::tr(R"(a list of {"text": ..., "sprite": ...}, where the sprite is optional)"),
                json);
        }
        options.push_back(
            {entry["text"], entry.size() == 2 ? assets.resolve(ValueKind::Sprite, entry["sprite"]) : nullptr});
    }
    return options;
}

} // namespace

void throwUnexpectedValue(std::string_view key, std::string_view expectedDescription, const Json& actualValue) {
    const std::string actualText =
        actualValue.is_null() ? Core::tr("nothing") : actualValue.dump(-1, ' ', true).substr(0, 60);
    throw std::invalid_argument(Core::tr("`%1` should be %2, not %3", key, expectedDescription, actualText));
}

Json extractValue(Json& object, std::string_view key) {
    const auto it = object.find(key);
    if (it == object.end()) {
        return nullptr;
    }
    Json value = std::move(*it);
    object.erase(it);
    return value;
}

Json extractContainer(Json& object, std::string_view key, Json defaultValue) {
    Json value = extractValue(object, key);
    if (!value.is_null() && value.type() != defaultValue.type()) {
        throwUnexpectedValue(key, defaultValue.is_array() ? Core::tr("a list") : Core::tr("an object"), value);
    }
    return value.is_null() ? std::move(defaultValue) : std::move(value);
}

ObjectId readId(std::string_view key, const Json& json) {
    const std::string text = json.is_string() ? json.get<std::string>() : json.dump();
    ObjectId id = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), id).ptr != text.data() + text.size() || id == 0) {
        throwUnexpectedValue(key, Core::tr("a nonzero integer in quotes"), json);
    }
    return id;
}

Value readValue(const Property& property, Value value, const Json& json, NativeAssets& assets, bool allowsNullParts) {
    if (property.kind == ValueKind::String || isAsset(property.kind)) {
        if (!json.is_string()) {
            throwUnexpectedValue(property.name, Core::tr("a string"), json);
        }
        const auto& text = json.get_ref<const std::string&>();
        return isAsset(property.kind) ? Value{text == kNoneValue ? nullptr : assets.resolve(property.kind, text)}
                                      : text;
    }
    if (property.kind == ValueKind::Bool) {
        if (!json.is_boolean()) {
            throwUnexpectedValue(property.name, Core::tr("true or false"), json);
        }
        return json.get<bool>();
    }
    if (property.kind == ValueKind::Options) {
        return readOptions(property, json, assets);
    }
    if (isCompound(property.kind)) {
        return property.kind == ValueKind::List ? Value{readList(property, json, assets)}
                                                : readStruct(property, json, assets);
    }
    if (property.kind == ValueKind::Choice) {
        return readChoice(property, json);
    }
    if (!getPartNames(property.kind).empty()) {
        return readVector(property, std::move(value), json, allowsNullParts);
    }
    setValuePart(value, 0, readNumber(property, json));
    return value;
}

Json writeValue(const Property& property, const Value& value, PartMask parts,
                const std::function<std::string(const AssetPtr&)>& getAssetPath) {
    if (const auto* asset = std::get_if<AssetPtr>(&value)) {
        return *asset ? getAssetPath(*asset) : std::string{kNoneValue};
    }
    Json array = Json::array();
    switch (property.kind) {
    case ValueKind::Bool: return std::get<bool>(value);
    case ValueKind::Int:
    case ValueKind::Flags: return std::get<int>(value);
    case ValueKind::Choice: {
        // A newer Unity version may have enum values that Easel has no name for. They are written as numbers.
        const std::string_view name = property.getChoiceName(std::get<int>(value));
        return name.empty() ? Json(property.toFileNumber(std::get<int>(value))) : Json(name);
    }
    case ValueKind::Float: return toShortestJsonNumber(std::get<float>(value));
    case ValueKind::String: return std::get<std::string>(value);
    case ValueKind::List:
        for (const NestedValue& element : getNestedValues(value)) {
            array.push_back(writeValue(property.children.front(), element.value, kAllParts, getAssetPath));
        }
        return array;
    case ValueKind::Struct: {
        Json object = Json::object();
        for (const auto& [child, member] : std::views::zip(property.children, getNestedValues(value))) {
            object[std::string{child.name}] = writeValue(child, member.value, kAllParts, getAssetPath);
        }
        return object;
    }
    case ValueKind::Options:
        for (const Option& option : std::get<OptionList>(value)) {
            Json& entry = array.emplace_back(Json{{"text", option.text}});
            if (option.sprite) {
                entry["sprite"] = getAssetPath(option.sprite);
            }
        }
        return array;
    default: break;
    }
    for (int part = 0; part < static_cast<int>(getPartNames(property.kind).size()); ++part) {
        const double number = getValuePart(value, part);
        const Json partJson = property.kind == ValueKind::Padding ? Json(static_cast<int>(number))
                                                                  : toShortestJsonNumber(static_cast<float>(number));
        array.push_back((parts & toPartMask(part)) != 0 ? partJson : Json{});
    }
    return array;
}

} // namespace easel::native
