#pragma once

#include "formats/export/export_layout.h"

namespace easel::html {

/// The declarations of one CSS rule or `style` attribute. Values are not escaped, so they must never contain user text.
class Style {
public:
    Style& set(std::string_view property, std::string_view value) {
        text_.append(text_.empty() ? "" : ";").append(property).append(":").append(value);
        return *this;
    }
    const std::string& text() const { return text_; }
    /// Returns the `style` attribute with a leading space, or an empty string if there are no declarations.
    std::string formatAttribute() const { return text_.empty() ? "" : " style=\"" + text_ + "\""; }

private:
    std::string text_;
};

std::string formatPixels(float length);
std::string formatPercent(float fraction);
/// Formats `fraction` of the containing block plus `length` pixels.
std::string formatLength(float fraction, float length);
std::string formatCssColor(Vec4 color);
/// Returns `start` if `fraction` is 0, `end` if it is 1, and `center` otherwise.
std::string_view getAlignmentKeyword(float fraction);

constexpr std::string_view getStartProperty(Axis axis) { return axis == AxisX ? "left" : "top"; }
constexpr std::string_view getSizeProperty(Axis axis) { return axis == AxisX ? "width" : "height"; }

} // namespace easel::html
