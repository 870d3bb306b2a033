#include "formats/html/css.h"

#include <format>

#include "runtime/graphics/vertex.h"

namespace easel::html {

std::string formatPixels(float length) { return formatDecimal(std::round(length * 1000) / 1000) + "px"; }

std::string formatPercent(float fraction) { return formatDecimal(fraction * 100) + "%"; }

std::string formatLength(float fraction, float length) {
    if (fraction == 0) {
        return formatPixels(length);
    }
    if (isNear(length, 0, 5e-4F)) {
        return formatPercent(fraction);
    }
    return std::format("calc({} {} {})", formatPercent(fraction), length < 0 ? '-' : '+',
                       formatPixels(std::abs(length)));
}

std::string formatCssColor(Vec4 color) {
    const Color32 bytes = Color32::fromFloats(color);
    return std::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b) +
           (bytes.a < 255 ? std::format("{:02x}", bytes.a) : "");
}

std::string_view getAlignmentKeyword(float fraction) {
    if (fraction == 0) {
        return "start";
    }
    return fraction == 1 ? "end" : "center";
}

} // namespace easel::html
