// Converts images and image masks to CSS.
#include <format>

#include <glm/common.hpp>

#include "base/strings.h"
#include "base/translation.h"
#include "formats/html/page_graphics.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/effects.h"
#include "runtime/graphics/masks.h"

namespace easel::html {
namespace {

using ImageUsage = PageAssets::ImageUsage;

bool hasSlices(const ImageDescription& image) { return image.border != Vec4{0}; }

/// `prefix` is the CSS property prefix: `border-image` or `-webkit-mask-box-image`.
void addSliceStyle(const ImageDescription& image, const std::string& prefix, Style& style) {
    // If two opposite borders do not fit, they shrink proportionally on that axis only.
    const auto formatBorderWidth = [&](int side) {
        const float borderPixels = image.border[side];
        return borderPixels <= 0 ? "0"
                                 : std::format("min({},{})", formatPixels(borderPixels / image.pixelsPerUnit),
                                               formatPercent(borderPixels / image.computeBorderSize()[side % 2]));
    };
    const Vec4 border = image.border;
    style
        .set(prefix + "-slice",
             std::format("{} {} {} {}{}", formatDecimal(border.y), formatDecimal(border.z), formatDecimal(border.w),
                         formatDecimal(border.x), image.fillCenter ? " fill" : ""))
        .set(prefix + "-width", std::format("{} {} {} {}", formatBorderWidth(1), formatBorderWidth(2),
                                            formatBorderWidth(3), formatBorderWidth(0)));
    if (image.type == ImageType::Tiled) {
        style.set(prefix + "-repeat", "repeat");
    }
}

/// `prefix` is `background` or `mask`.
void addSizingStyle(const ImageDescription& image, Vec2 pivot, const std::string& prefix, Style& style) {
    if (image.type == ImageType::Tiled) {
        const Vec2 tileSize = image.fillCenter ? image.region.size() / image.pixelsPerUnit : Vec2{0};
        style.set(prefix + "-size", formatPixels(tileSize.x) + " " + formatPixels(tileSize.y))
            .set(prefix + "-position", "0 100%")
            .set(prefix + "-repeat", "repeat");
    } else if (image.preserveAspect) {
        style.set(prefix + "-size", "contain")
            .set(prefix + "-position", formatPercent(pivot.x) + " " + formatPercent(pivot.y));
    } else if (image.region.hasArea() && !image.isInsideTexture()) {
        const Vec2 size = image.texture->size() / image.region.size();
        const Vec2 sizeDifference = image.texture->size() - image.region.size();
        const auto formatPosition = [&](Axis axis) {
            return formatPercent(sizeDifference[axis] != 0 ? image.region.low[axis] / sizeDifference[axis] : 0);
        };
        style.set(prefix + "-size", formatPercent(size.x) + " " + formatPercent(size.y))
            .set(prefix + "-position", formatPosition(AxisX) + " " + formatPosition(AxisY))
            .set(prefix + "-repeat", "repeat");
    }
}

/// Returns a CSS `polygon()` for the filled area of `image`, in percentages of the element.
std::string formatFillPolygon(const ImageDescription& image, Vec2 size, Vec2 pivot) {
    Vec2 contentFraction{1};
    if (image.preserveAspect && size.x > 0 && size.y > 0) {
        const Vec2 axisScales = size / image.region.size();
        contentFraction = std::min(axisScales.x, axisScales.y) / axisScales;
    }
    QuadMesh filledMesh;
    VertexHelper vertexHelper{filledMesh};
    addFilled(vertexHelper, {Vec2{0}, Vec2{1}}, {}, image.fill, {});
    const Mesh& mesh = vertexHelper.vertices();
    // The path goes from the origin to each quad and back along the same line, which adds no area.
    std::string points = "0 0";
    for (std::size_t quad = 0; quad < mesh.size(); quad += 4) {
        for (const std::size_t corner : {0U, 1U, 2U, 3U, 0U}) {
            const Vec2 vertexPosition = mesh[quad + corner].position;
            const Vec2 point =
                (1.0F - contentFraction) * pivot + contentFraction * Vec2{vertexPosition.x, 1 - vertexPosition.y};
            points += "," + formatPercent(point.x) + " " + formatPercent(point.y);
        }
        points += ",0 0";
    }
    return "polygon(" + points + ")";
}

} // namespace

Style createColorStyle(const ExportLayout& layout, PageAssets& assets, NodeId node, Vec4 tint) {
    const std::optional<ImageDescription> image = describeImage(layout, node);
    const Vec4 color = image ? glm::clamp(layout.scene().graphic(node)->color, 0.0F, 1.0F) * tint : tint;
    Style style;
    std::vector<std::string> filters;
    if (image && !image->texture) {
        style.set("background-color", formatCssColor({Vec3{color}, 1}));
    } else if (Color32::fromFloats({Vec3{color}, 1}) != Color32{}) {
        filters.push_back(assets.registerTintFilter(Vec3{color}));
    }
    for (const Shadow* effect : image ? collectShadowEffects(layout, node) : std::vector<const Shadow*>{}) {
        for (const Vec2 offset : computeShadowOffsets(*effect)) {
            filters.push_back(std::format("drop-shadow({} {} {})", formatPixels(offset.x), formatPixels(offset.y),
                                          formatCssColor(effect->effectColor)));
        }
    }
    if (!filters.empty()) {
        style.set("filter", joinStrings(filters, " "));
    }
    if (const float alpha = color.a * layout.scene().contexts()[node].alpha; alpha < 1) {
        style.set("opacity", formatDecimal(alpha));
    }
    return style;
}

std::string formatImageElement(ExportLayout& layout, PageAssets& assets, NodeId node, const ImageDescription& image,
                               Vec4 tint) {
    Style style = createColorStyle(layout, assets, node, tint);
    if (layout.findEnabled<Shadow>(node) != nullptr) {
        layout.reportApproximated(node, Core::tr("The Shadow or Outline is exported as a CSS drop shadow."));
    }
    std::string classes = "g";
    if (image.texture) {
        classes +=
            " " + assets.registerImageClass(image, hasSlices(image) ? ImageUsage::Slices : ImageUsage::Background);
        if (hasSlices(image)) {
            addSliceStyle(image, "border-image", style);
        } else {
            addSizingStyle(image, layout.getPivot(node), "background", style);
        }
        if (image.type == ImageType::Filled && image.fill.amount < 1) {
            style.set("clip-path", formatFillPolygon(image, layout.getNodeLayout(node).size, layout.getPivot(node)));
        }
        if (!image.texture->smooth) {
            style.set("image-rendering", "pixelated");
        }
        if (image.type == ImageType::Tiled && hasSlices(image)) {
            layout.reportApproximated(node, Core::tr("Tiling starts at the center, not the bottom left."));
        } else if (!image.isInsideTexture()) {
            layout.reportApproximated(
                node, Core::tr("The UV Rect extends outside the texture, which is repeated and never mirrored."));
        }
    }
    return std::format(R"(<div class="{}"{}></div>)", classes, style.formatAttribute());
}

std::string addMask(ExportLayout& layout, PageAssets& assets, NodeId node, Style& style) {
    const std::optional<ImageDescription> image =
        layout.findEnabled<Mask>(node) != nullptr ? describeImage(layout, node) : std::nullopt;
    const auto* rectMask = layout.findEnabled<RectMask2D>(node);
    if (image && image->type == ImageType::Filled) {
        style.set("clip-path", formatFillPolygon(*image, layout.getNodeLayout(node).size, layout.getPivot(node)));
    } else if (rectMask != nullptr && rectMask->padding != Vec4{0}) {
        const Vec4 padding = rectMask->padding;
        style.set("clip-path", std::format("inset({} {} {} {})", formatPixels(padding.w), formatPixels(padding.z),
                                           formatPixels(padding.y), formatPixels(padding.x)));
    } else if (rectMask != nullptr || image) {
        style.set("overflow", "clip");
    }
    if (layout.findEnabled<Mask>(node) != nullptr && !image && layout.findEnabled<Graphic>(node) != nullptr) {
        layout.addNote(node, ExportNote::Kind::Omitted,
                       Core::tr("A Mask that uses text as its graphic is not exported."));
    }
    if (!image || !image->texture) {
        return {};
    }
    if (hasSlices(*image)) {
        addSliceStyle(*image, "-webkit-mask-box-image", style);
        return assets.registerImageClass(*image, ImageUsage::MaskSlices);
    }
    addSizingStyle(*image, layout.getPivot(node), "mask", style);
    return "m " + assets.registerImageClass(*image, ImageUsage::Mask);
}

} // namespace easel::html
