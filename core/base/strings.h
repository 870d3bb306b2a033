// String conversions that the standard library lacks.
#pragma once

#include <charconv>
#include <format>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace easel {

/// Returns the shortest decimal text that parses to `number`, without an exponent. Negative zero becomes `0`.
std::string formatFloat(float number);
std::string formatFloat(double number);

/// Formats a string, a boolean or a number. Unlike `std::format`, it never uses an exponent.
template <class T>
std::string stringify(const T& value) {
    if constexpr (std::floating_point<T>) {
        return formatFloat(value);
    } else if constexpr (std::convertible_to<const T&, std::string_view>) {
        return std::string{std::string_view{value}};
    } else {
        return std::format("{}", value);
    }
}

/// Returns the non-empty parts of `text` between occurrences of `separator`.
std::vector<std::string> splitString(std::string_view text, char separator);

/// Concatenates the stringified `elements`, with `separator` between them.
template <class Range>
std::string joinStrings(Range&& elements, std::string_view separator) {
    std::string text;
    std::string_view prefix;
    for (const auto& element : elements) {
        text.append(std::exchange(prefix, separator)).append(stringify(element));
    }
    return text;
}

} // namespace easel
