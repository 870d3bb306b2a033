// Parses property values from user input.
#include <charconv>
#include <cmath>
#include <format>

#include <unicode/utf8.h>

#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"
#include "runtime/text/rich_text.h"

namespace easel {
namespace {

std::string_view trimText(std::string_view text, std::string_view trimCharacters = " \t") {
    const std::size_t first = text.find_first_not_of(trimCharacters);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(trimCharacters) - first + 1);
}

bool isValidUtf8(std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 character = 0;
    for (std::size_t offset = 0; offset < text.size() && character >= 0;) {
        U8_NEXT(bytes, offset, text.size(), character); // NOLINT: ICU's macro
    }
    return character >= 0;
}

[[noreturn]] void throwInvalidValue(const Property& property, std::string_view text, const std::string& hint) {
    throw EditError(Core::tr("'%1' is not a valid value for %2. %3", text, property.name, hint));
}

double parseNumericValue(const Property& property, std::string_view text) {
    const bool isInteger = property.kind == ValueKind::Int || property.kind == ValueKind::Padding;
    const std::optional<double> number = parseNumber(text);
    const double maxMagnitude = isInteger ? std::numeric_limits<int>::max() : std::numeric_limits<float>::max();
    if (!number || std::abs(*number) > maxMagnitude || (isInteger && *number != std::trunc(*number))) {
        throwInvalidValue(property, text,
                          isInteger ? Core::tr("Specify an integer")
                                    : Core::tr("Specify a finite number, with a period as the decimal separator"));
    }
    if (property.kind == ValueKind::Color && (*number < 0 || *number > 1)) {
        throwInvalidValue(property, text, Core::tr("Specify channels from 0 to 1, or #RRGGBB or #RRGGBBAA"));
    }
    if (property.kind == ValueKind::Rotation && std::abs(*number) > 1) {
        throwInvalidValue(property, text, Core::tr("Specify quaternion components from -1 to 1, not degrees"));
    }
    if (static_cast<float>(*number) < static_cast<float>(std::max(property.minimum, -maxMagnitude)) ||
        *number > property.maximum) {
        throwInvalidValue(property, text,
                          property.maximum > maxMagnitude
                              ? Core::tr("Specify a number of at least %1", std::format("{:g}", property.minimum))
                              : Core::tr("Specify a number from %1 to %2", std::format("{:g}", property.minimum),
                                         std::format("{:g}", property.maximum)));
    }
    return *number;
}

std::vector<std::string_view> splitList(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        items.push_back(trimText(text.substr(start, end - start)));
        start = end + 1;
    }
    return items;
}

int parseChoiceValue(const Property& property, std::string_view text) {
    const bool isFlags = property.kind == ValueKind::Flags;
    int result = 0;
    for (const std::string_view item : splitList(text, isFlags ? ",|" : "")) {
        const std::optional<double> number = parseNumber(item);
        if (const Choice* choice = property.findChoice(item)) {
            result |= choice->value;
        } else if (number && *number >= 0 && *number <= 0xFFFF && *number == std::trunc(*number) &&
                   (isFlags || !property.getChoiceName(static_cast<int>(*number)).empty())) {
            result |= static_cast<int>(*number);
        } else {
            std::vector<std::string> names;
            names.reserve(property.choices.size());
            for (const Choice& candidate : property.choices) {
                names.push_back(std::format("{} ({})", candidate.name, candidate.value));
            }
            throwInvalidValue(property, text, Core::tr("Specify one of %1", joinStrings(names, ", ")));
        }
    }
    return result;
}

bool parseBoolValue(const Property& property, std::string_view text) {
    if (text == "true" || text == "True" || text == "1") {
        return true;
    }
    if (text != "false" && text != "False" && text != "0") {
        throwInvalidValue(property, text, Core::tr("Specify true or false"));
    }
    return false;
}

Value parseVectorValue(const Property& property, Value value, std::string_view text) {
    const bool isColor = property.kind == ValueKind::Color;
    if (const std::optional<Vec4> color = isColor ? parseColor(text) : std::nullopt) {
        return *color;
    }
    const std::vector<std::string_view> items = splitList(trimText(text, "[]() "), ",");
    const std::span<const std::string_view> parts = getPartNames(property.kind);
    if (items.size() != parts.size()) {
        throwInvalidValue(property, text,
                          isColor ? Core::tr("Specify %1 from 0 to 1, or #RRGGBB or #RRGGBBAA", joinStrings(parts, ","))
                                  : Core::tr("Specify %1", joinStrings(parts, ",")));
    }
    for (std::size_t part = 0; part < items.size(); ++part) {
        setValuePart(value, static_cast<int>(part), parseNumericValue(property, items[part]));
    }
    return value;
}

/// Parses one option per line. An option keeps its sprite from `previousOptions` if its text is unchanged or it is
/// renamed at the same index.
OptionList parseOptionsValue(const Property& property, const OptionList& previousOptions, std::string_view text) {
    if (text.starts_with("[\"") && text.ends_with("\"]")) {
        throwInvalidValue(property, text, Core::tr("Specify one option per line, without brackets or quotes"));
    }
    OptionList options;
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        options.push_back({std::string{line.substr(0, line.find_last_not_of('\r') + 1)}, nullptr});
        start = end + 1;
    }
    for (std::size_t index = 0; index < options.size(); ++index) {
        Option& option = options[index];
        const bool isUnchanged = index < previousOptions.size() && previousOptions[index].text == option.text;
        const auto matchingOption = isUnchanged ? previousOptions.begin() + static_cast<std::ptrdiff_t>(index)
                                                : std::ranges::find(previousOptions, option.text, &Option::text);
        if (matchingOption != previousOptions.end()) {
            option.sprite = matchingOption->sprite;
        } else if (index < previousOptions.size() &&
                   !std::ranges::contains(options, previousOptions[index].text, &Option::text)) {
            option.sprite = previousOptions[index].sprite;
        }
    }
    return options;
}

DocumentNodeId parseNodeValue(const Document& document, const Property& property, std::string_view text) {
    if (text.empty() || text == "null") {
        return DocumentNodeId::None;
    }
    const DocumentNodeId node = findNode(document, text);
    const bool hasRequiredComponent =
        property.targetTypeName.empty()
            ? !document.node(node).rect.isPlainTransform
            : std::ranges::any_of(document.node(node).components, [&](const DocumentComponent& component) {
                  return component.values && component.values->type().isA(property.targetTypeName);
              });
    if (!hasRequiredComponent) {
        throwInvalidValue(property, text,
                          Core::tr("Specify a node that has a %1",
                                   property.targetTypeName.empty() ? "RectTransform" : property.targetTypeName));
    }
    return node;
}

/// Unity computes a RectTransform's local x and y from its anchors, and ignores the saved ones.
void rejectLocalXy(const Document& document, const PropertyAddress& address, const Value& value,
                   std::string_view text) {
    if (address.target.property != &getMemberProperty<&RectTransform::localPosition>()) {
        return;
    }
    const Vec2 position{std::get<Vec3>(value)};
    const bool setsXy =
        address.partIndex ? *address.partIndex != 2
                          : position != Vec2{0} && position != Vec2{std::get<Vec3>(document.getValue(address.target))};
    if (setsXy && !document.node(address.target.node).rect.isPlainTransform) {
        throwInvalidValue(*address.target.property, text,
                          Core::tr("Its x and y have no effect: set RectTransform.anchoredPosition"));
    }
}

} // namespace

Value parseValue(const Document& document, const PropertyAddress& address, std::string_view text) {
    const Property& property = *address.target.property;
    Value value = document.getValue(address.target);
    if (address.partIndex || property.kind == ValueKind::Int || property.kind == ValueKind::Float) {
        setValuePart(value, address.partIndex.value_or(0), parseNumericValue(property, text));
        rejectLocalXy(document, address, value, text);
        return value;
    }
    if (isAsset(property.kind)) {
        return text.empty() || text == "null" ? nullptr : document.storage->assets().findAsset(property.kind, text);
    }
    if (!isValidUtf8(text)) {
        throw EditError(Core::tr("the value for %1 is not UTF-8 text. Check the terminal's encoding", property.name));
    }
    switch (property.kind) {
    case ValueKind::String: return std::string{text};
    case ValueKind::List:
    case ValueKind::Struct:
        throw EditError(Core::tr("%1 is a list or a struct, which cannot be set from text", property.name));
    case ValueKind::Options: return parseOptionsValue(property, std::get<OptionList>(value), text);
    case ValueKind::Bool: return parseBoolValue(property, trimText(text));
    case ValueKind::Choice:
    case ValueKind::Flags: return parseChoiceValue(property, text);
    case ValueKind::Node: return toStoredReference(parseNodeValue(document, property, text));
    default:
        value = parseVectorValue(property, std::move(value), trimText(text));
        rejectLocalXy(document, address, value, text);
        return value;
    }
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimText(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() && std::isfinite(number) ? std::optional{number} : std::nullopt;
}

} // namespace easel
