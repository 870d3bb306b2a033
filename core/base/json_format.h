// JSON serialization. This header is slow to compile, so only the files that read or write JSON include it.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "base/strings.h"

namespace easel {

/// Returns `text` as a quoted and escaped JSON string. Invalid UTF-8 is replaced with U+FFFD.
inline std::string toJsonString(std::string_view text) {
    // Fast path: most strings need no escaping, and initializing the JSON serializer costs more than copying them.
    if (std::ranges::all_of(text, [](char character) {
            return character >= ' ' && character <= '~' && character != '"' && character != '\\';
        })) {
        return std::string{'"'}.append(text) + '"';
    }
    return nlohmann::ordered_json(text).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// Returns a JSON number that serializes as the shortest decimal that round-trips to `number`, or null if `number` is
/// not finite.
inline nlohmann::ordered_json toShortestJsonNumber(float number) {
    if (!std::isfinite(number)) {
        return nullptr;
    }
    if (std::abs(number) >= 1e15F) {
        return number;
    }
    if (number == std::trunc(number)) {
        return static_cast<std::int64_t>(number);
    }
    const std::string digits = formatFloat(number);
    double doubleValue = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), doubleValue);
    return doubleValue;
}

/// Appends `value` to `out` without whitespace. It differs from `dump` only for floating-point numbers, which `dump`
/// may write with an exponent, with a trailing `.0` or with more digits than necessary.
inline void appendCompactJson(const nlohmann::ordered_json& value, std::string& out) {
    if (value.is_structured()) {
        out += value.is_array() ? '[' : '{';
        std::string_view separator;
        for (auto item = value.begin(); item != value.end(); ++item) {
            out += std::exchange(separator, ",");
            if (value.is_object()) {
                out.append(toJsonString(item.key())).append(":");
            }
            appendCompactJson(*item, out);
        }
        out += value.is_array() ? ']' : '}';
    } else if (value.is_string()) {
        out += toJsonString(value.get_ref<const std::string&>());
    } else if (value.is_number_float()) {
        out += std::isfinite(value.get<double>()) ? formatFloat(value.get<double>()) : "null";
    } else if (value.is_number_unsigned()) {
        out += std::to_string(value.get<std::uint64_t>());
    } else if (value.is_number_integer()) {
        out += std::to_string(value.get<std::int64_t>());
    } else {
        out += value.dump();
    }
}

/// Serializes an object whose last member is an array, one item at a time, so that the items need not all be in memory.
class JsonArrayWriter {
public:
    /// The last member of `object` must be an empty array. `lineBreak` is written before each item and after the last.
    explicit JsonArrayWriter(const nlohmann::ordered_json& object, std::string_view lineBreak = {})
        : lineBreak_(lineBreak) {
        appendCompactJson(object, text_);
        text_.resize(text_.size() - kClosingBrackets.size());
    }

    void appendItem(const nlohmann::ordered_json& item) {
        text_.append(std::exchange(separator_, ",")).append(lineBreak_);
        appendCompactJson(item, text_);
    }

    /// Returns the text of the object, followed by a newline.
    std::string finish() && { return std::move(text_.append(lineBreak_).append(kClosingBrackets).append("\n")); }

private:
    static constexpr std::string_view kClosingBrackets = "]}";

    std::string text_;
    std::string lineBreak_;
    std::string_view separator_;
};

} // namespace easel
