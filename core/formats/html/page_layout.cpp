#include "formats/html/page_layout.h"

#include <format>

#include "base/translation.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/transforms.h"

namespace easel::html {
namespace {

/// Returns the scale factor of `scaler` as a CSS expression of the window size, which the style sheet stores in `--w`
/// and `--h`.
std::string formatScaleExpression(const CanvasScaler& scaler) {
    const std::string widthRatio = "var(--w) / " + formatDecimal(scaler.referenceResolution.x);
    const std::string heightRatio = "var(--h) / " + formatDecimal(scaler.referenceResolution.y);
    switch (scaler.screenMatchMode) {
    case CanvasScaler::MatchMode::Expand: return std::format("min({},{})", widthRatio, heightRatio);
    case CanvasScaler::MatchMode::Shrink: return std::format("max({},{})", widthRatio, heightRatio);
    default:
        return std::format("calc(pow({},{}) * pow({},{}))", widthRatio, formatDecimal(1 - scaler.matchWidthOrHeight),
                           heightRatio, formatDecimal(scaler.matchWidthOrHeight));
    }
}

/// Returns the length that the anchors of `rect` define on `axis`, as a CSS expression in container query units.
std::string formatAnchoredLength(const RectTransform& rect, Axis axis) {
    return std::format("({}cq{} + {})", formatDecimal(100 * (rect.anchorMax - rect.anchorMin)[axis]),
                       axis == AxisX ? 'w' : 'h', formatPixels(rect.sizeDelta[axis]));
}

ElementLayout placeByAspectRatio(const RectTransform& rect, const AspectRatioFitter& fitter) {
    const std::string ratio = formatDecimal(fitter.getClampedRatio());
    const bool fillsParent = fitter.aspectMode >= AspectMode::FitInParent;
    std::string width = formatAnchoredLength(rect, AxisX);
    if (fillsParent) {
        width =
            std::format("{}(100cqw,100cqh * {})", fitter.aspectMode == AspectMode::FitInParent ? "min" : "max", ratio);
    } else if (fitter.aspectMode == AspectMode::HeightControlsWidth) {
        width = formatAnchoredLength(rect, AxisY) + " * " + ratio;
    }
    ElementLayout elementLayout{Style{}.set("position", "absolute").set("inset", "0").set("container-type", "size")};
    for (const Axis axis : kAxes) {
        const auto toCssFraction = [axis](float fraction) { return axis == AxisX ? fraction : 1 - fraction; };
        const std::string length = axis == AxisX ? width : std::format("{} / {}", width, ratio);
        const std::string pivot =
            fillsParent
                ? formatPercent(toCssFraction(rect.pivot[axis]))
                : formatLength(toCssFraction(rect.getAnchorPoint(axis)), (rect.anchoredPosition * Vec2{1, -1})[axis]);
        elementLayout.boxStyle
            .set(getStartProperty(axis),
                 std::format("calc({} - {} * {})", pivot, length, formatDecimal(toCssFraction(rect.pivot[axis]))))
            .set(getSizeProperty(axis), "calc(" + length + ")");
    }
    return elementLayout;
}

} // namespace

Style createRootCanvasStyle(ExportLayout& layout, NodeId root) {
    const Canvas& canvas = *layout.scene().find<Canvas>(root);
    const Vec2 size = layout.getNodeLayout(root).size;
    Style style;
    if (!canvas.fillsScreen()) {
        layout.reportApproximated(
            root, Core::tr("The world-space canvas is displayed facing the camera and scaled to fit the window."));
        if (layout.coversScreen(canvas)) {
            return style.set("inset", "0");
        }
        if (!layout.hasConstantSize(root)) {
            layout.reportBaked(root, Core::tr("the canvas size"));
        }
        for (const Axis axis : kAxes) {
            style.set(getStartProperty(axis), formatLength(0.5F, -size[axis] / 2))
                .set(getSizeProperty(axis), formatPixels(size[axis]));
        }
        return size.x > 0 && size.y > 0
                   ? style.set("zoom", std::format("min(var(--w) / {},var(--h) / {})", formatDecimal(size.x),
                                                   formatDecimal(size.y)))
                   : style;
    }
    const Vec2 screenSize = layout.scene().screenSize();
    const Box viewport = canvas.view().viewport.intersected({Vec2{0}, screenSize});
    style.set(
        "inset",
        viewport.size() == screenSize
            ? "0"
            : std::format("{} {} {} {}", formatPercent(1 - viewport.high.y / screenSize.y),
                          formatPercent(1 - viewport.high.x / screenSize.x),
                          formatPercent(viewport.low.y / screenSize.y), formatPercent(viewport.low.x / screenSize.x)));
    const auto* scaler = layout.findEnabled<CanvasScaler>(root);
    if (scaler != nullptr && scaler->uiScaleMode == CanvasScaler::ScaleMode::ConstantPhysicalSize) {
        layout.reportApproximated(
            root, Core::tr("The scale is computed from Fallback Screen DPI, not from the display's DPI."));
    }
    const bool scalesWithScreen =
        scaler != nullptr && scaler->uiScaleMode == CanvasScaler::ScaleMode::ScaleWithScreenSize &&
        scaler->referenceResolution.x > 0 && scaler->referenceResolution.y > 0;
    // Unlike `transform`, `zoom` aligns text and borders to device pixels.
    return style.set("zoom",
                     scalesWithScreen ? formatScaleExpression(*scaler) : formatDecimal(canvas.view().scaleFactor));
}

ElementLayout placeByAnchors(ExportLayout& layout, NodeId node) {
    const Scene& scene = layout.scene();
    const auto* fitter = scene.findLive<AspectRatioFitter>(node);
    if (fitter != nullptr && fitter->aspectMode != AspectMode::None &&
        scene.findLive<ContentSizeFitter>(node) == nullptr && scene.layout().findControllingGroup(node) == nullptr &&
        layout.hasNonNegativeSize(node) && layout.hasNonNegativeSize(scene.tree().parent(node))) {
        return placeByAspectRatio(scene.rectTransform(node), *fitter);
    }
    Style style;
    for (const Axis axis : kAxes) {
        const AnchoredEdges edges = layout.computeAnchoredEdges(node, axis);
        style.set(getStartProperty(axis), formatLength(edges.anchors.x, edges.offsets.x))
            .set(getSizeProperty(axis),
                 edges.anchors.x == edges.anchors.y
                     ? formatPixels(std::max(0.0F, edges.offsets.y - edges.offsets.x))
                     : formatLength(edges.anchors.y - edges.anchors.x, edges.offsets.y - edges.offsets.x));
    }
    layout.reportIfBaked(node);
    return {.boxStyle = style};
}

void addTransform(const ExportLayout& layout, NodeId node, Style& style) {
    if (layout.isUntransformed(node)) {
        return;
    }
    const Affine localToParent = layout.scene().transforms().localToParent(node);
    const Vec2 pivot = layout.getPivot(node);
    const auto formatOrigin = [&](Axis axis) {
        const float length = layout.getNodeLayout(node).size[axis];
        return length < 0 ? formatPixels(length * pivot[axis]) : formatPercent(pivot[axis]);
    };
    style
        .set("transform",
             std::format("matrix({},{},{},{},0,0)", formatDecimal(localToParent.x.x), formatDecimal(-localToParent.x.y),
                         formatDecimal(-localToParent.y.x), formatDecimal(localToParent.y.y)))
        .set("transform-origin", formatOrigin(AxisX) + " " + formatOrigin(AxisY));
}

} // namespace easel::html
