#include "base/strings.h"

#include <array>

namespace easel {
namespace {

template <std::floating_point T>
std::string formatFixed(T number) {
    std::array<char, 2 * std::numeric_limits<T>::max_exponent10> buffer; // NOLINT(*-member-init)
    // Adding zero converts -0 to 0.
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), number + T{0}, std::chars_format::fixed).ptr};
}

} // namespace

std::vector<std::string> splitString(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (!part.empty()) {
            parts.emplace_back(part);
        }
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
    return parts;
}

std::string formatFloat(float number) { return formatFixed(number); }

std::string formatFloat(double number) { return formatFixed(number); }

} // namespace easel
