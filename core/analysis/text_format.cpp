#include "analysis/text_format.h"

#include <cmath>
#include <format>

#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"
#include "runtime/text/segmentation.h"

namespace easel {

std::string formatShortNumber(float number, int decimalCount) {
    const double scale = std::pow(10, decimalCount);
    return formatFloat(static_cast<float>(std::round(number * scale) / scale));
}

std::string formatShortSize(Vec2 size) { return formatShortNumber(size.x) + " x " + formatShortNumber(size.y); }

std::string formatCount(std::size_t count, std::string_view noun) {
    const std::string_view pluralSuffix =
        noun.ends_with('s') || noun.ends_with("sh") || noun.ends_with('x') ? "es" : "s";
    return std::format("{} {}{}", count, noun, count == 1 ? "" : pluralSuffix);
}

std::string getNodeName(const Scene& scene, NodeId node) {
    return node == NodeId::Top ? Core::tr("the screen") : scene.node(node).name;
}

std::string quoteNodeName(const Scene& scene, NodeId node) {
    return node == NodeId::Top ? getNodeName(scene, node) : Core::tr("'%1'", getNodeName(scene, node));
}

std::string describeComponent(const Component& component) {
    return Core::tr("the %1 on %2", Core::translateTerm(component.type().name()),
                    quoteNodeName(component.scene(), component.node()));
}

std::string getDimensionName(Axis axis) { return axis == AxisX ? Core::tr("width") : Core::tr("height"); }

std::string formatExcerpt(std::string_view text) {
    constexpr std::size_t maxLength = 48;
    std::u32string characters = toUtf32(text);
    std::ranges::replace_if(characters, [](char32_t character) { return character < ' '; }, U' ');
    return "\"" + toUtf8(characters.substr(0, maxLength)) + (characters.size() > maxLength ? "…\"" : "\"");
}

} // namespace easel
