#include "analysis/diff/diff_page.h"

#include <format>

#include <glm/common.hpp>

#include "analysis/text_format.h"
#include "base/markup.h"

namespace easel {
namespace {

constexpr std::string_view kStyleSheet =
#include "diff.css.inc"
    ;

/// Returns SVG markup that outlines `node` in the scene of `binding`, or an empty string if the node is absent or
/// inactive there.
std::string formatNodeOutline(const SceneBinding& binding, DocumentNodeId node, std::size_t badgeNumber) {
    const Scene& scene = binding.scene();
    const NodeId sceneNode = binding.toScene(node);
    if (sceneNode == NodeId::None || !scene.isActive(sceneNode)) {
        return {};
    }
    std::string points;
    Box bounds = Box::empty();
    for (Vec2 corner : scene.getScreenCorners(sceneNode)) {
        corner.y = scene.screenSize().y - corner.y;
        points += std::format("{:.1f},{:.1f} ", corner.x, corner.y);
        bounds.encapsulate(corner);
    }
    const float radius = std::max(scene.screenSize().x, scene.screenSize().y) / 70;
    const Vec2 badgeCenter = glm::max(Vec2{radius}, glm::min(bounds.low, scene.screenSize() - radius));
    return std::format(R"(<a href="#n{0}"><polygon points="{1}"/><circle cx="{2:.1f}" cy="{3:.1f}" r="{4:.1f}"/>)"
                       R"(<text x="{2:.1f}" y="{3:.1f}" font-size="{5:.1f}">{0}</text></a>)",
                       badgeNumber, points, badgeCenter.x, badgeCenter.y, radius, radius * 1.15F);
}

std::string formatFigure(std::string_view label, std::string_view title, std::string_view png, Vec2 size,
                         std::string_view overlaySvg = {}) {
    return std::format(
        R"(<figure><figcaption><b>{0}</b> {1}</figcaption><div class="picture">)"
        R"(<img alt="{0}" src="data:image/png;base64,{2}"><svg viewBox="0 0 {3:g} {4:g}">{5}</svg></div></figure>)"
        "\n",
        label, escapeHtml(title), encodeBase64(png), size.x, size.y, overlaySvg);
}

std::string formatTableRow(const Difference& difference) {
    if (difference.kind != Difference::Kind::Changed) {
        return std::format(R"(<tr><td colspan="3" class="{}">{}</td></tr>)", getDifferenceKindName(difference.kind),
                           escapeHtml(describeDifference(difference)));
    }
    return std::format("<tr><td>{}</td><td><del>{}</del></td><td><ins>{}</ins></td></tr>",
                       escapeHtml(difference.subject), escapeHtml(difference.oldValue),
                       escapeHtml(difference.newValue));
}

} // namespace

std::vector<Color32> highlightChanges(std::span<const Color32> oldPixels, std::span<const Color32> newPixels) {
    std::vector<Color32> result(newPixels.size());
    std::ranges::transform(oldPixels, newPixels, result.begin(), [](Color32 oldPixel, Color32 newPixel) {
        const auto premultiplyAlpha = [](Color32 pixel) {
            return pixel.toFloats() * Vec4{Vec3{pixel.toFloats().a}, 1};
        };
        const Vec4 delta = glm::abs(premultiplyAlpha(oldPixel) - premultiplyAlpha(newPixel));
        const float brightness =
            (premultiplyAlpha(newPixel).r + premultiplyAlpha(newPixel).g + premultiplyAlpha(newPixel).b) / 3;
        const bool isDifferent = std::max({delta.r, delta.g, delta.b, delta.a}) > 0.006F;
        return Color32::fromFloats({isDifferent ? glm::mix(Vec3{0.85F, 0.1F, 0.55F}, Vec3{1, 0.7F, 0.9F}, brightness)
                                                : Vec3{0.1F + 0.35F * brightness},
                                    1});
    });
    return result;
}

std::string createDiffPage(const DiffSide& oldSide, const DiffSide& newSide, std::string_view highlightedPng,
                           std::span<const Difference> differences) {
    std::string overlaySvg;
    std::string rows;
    std::size_t nodeCount = 0;
    const Difference* previousDifference = nullptr;
    for (const Difference& difference : differences) {
        if (previousDifference == nullptr || previousDifference->oldNode != difference.oldNode ||
            previousDifference->newNode != difference.newNode) {
            ++nodeCount;
            overlaySvg += difference.newNode != DocumentNodeId::None
                              ? formatNodeOutline(newSide.binding, difference.newNode, nodeCount)
                              : formatNodeOutline(oldSide.binding, difference.oldNode, nodeCount);
            rows += std::format(R"(<tr id="n{0}"><th colspan="3"><span>{0}</span>{1}</th></tr>)", nodeCount,
                                escapeHtml(difference.path));
        }
        rows += formatTableRow(difference) + "\n";
        previousDifference = &difference;
    }
    const Vec2 size = newSide.binding.scene().screenSize();
    return std::format(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
        "'unsafe-inline'\">\n"
        "<title>{0}: {1}</title>\n<style>\n{2}</style></head>\n<body><h1>{1} <small>{0}</small></h1>\n"
        "<div class=\"pair\">\n{3}{4}</div>\n<div class=\"pair\">\n{5}<table>\n{6}</table></div>\n</body></html>\n",
        escapeHtml(newSide.title), formatCount(differences.size(), "change"), kStyleSheet,
        formatFigure("Before", oldSide.title, oldSide.png, size),
        formatFigure("After", newSide.title, newSide.png, size),
        formatFigure("Changes", "pixels that differ are pink", highlightedPng, size, overlaySvg), rows);
}

} // namespace easel
