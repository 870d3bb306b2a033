#include "base/markup.h"

#include <format>

#include "runtime/text/segmentation.h"

namespace easel {

std::string escapeHtml(std::string_view text) {
    std::string result;
    for (const char character : toUtf8(toUtf32(text))) {
        const bool needsEscaping = std::string_view{"<>&\"'"}.contains(character);
        result += needsEscaping ? std::format("&#{};", static_cast<int>(character)) : std::string{character};
    }
    return result;
}

std::string encodeBase64(std::string_view bytes) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t offset = 0; offset < bytes.size(); offset += 3) {
        const std::size_t byteCount = std::min<std::size_t>(3, bytes.size() - offset);
        std::uint32_t bits = 0;
        for (std::size_t byteIndex = 0; byteIndex < 3; ++byteIndex) {
            bits = (bits << 8U) | (byteIndex < byteCount ? static_cast<std::uint8_t>(bytes[offset + byteIndex]) : 0U);
        }
        for (std::size_t digitIndex = 0; digitIndex < 4; ++digitIndex) {
            text += digitIndex <= byteCount ? alphabet[(bits >> (18 - 6 * digitIndex)) & 63U] : '=';
        }
    }
    return text;
}

} // namespace easel
