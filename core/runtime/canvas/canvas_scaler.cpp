#include "runtime/canvas/canvas_scaler.h"

#include <cmath>

#include "runtime/scene/scene.h"

namespace easel {

float CanvasScaler::computeScreenScaleFactor(Vec2 screenSize) const {
    const Vec2 ratio = screenSize / referenceResolution;
    switch (screenMatchMode) {
    case MatchMode::Expand: return std::min(ratio.x, ratio.y);
    case MatchMode::Shrink: return std::max(ratio.x, ratio.y);
    default: return std::pow(ratio.x, 1 - matchWidthOrHeight) * std::pow(ratio.y, matchWidthOrHeight);
    }
}

float CanvasScaler::getUnitsPerInch() const {
    switch (physicalUnit) {
    case Unit::Centimeters: return 2.54F;
    case Unit::Millimeters: return 25.4F;
    case Unit::Inches: return 1;
    case Unit::Picas: return 6;
    default: return 72;
    }
}

CanvasScale CanvasScaler::computeScale(Vec2 screenSize, RenderMode mode) const {
    CanvasScale scale{scaleFactor, referencePixelsPerUnit};
    if (mode == RenderMode::WorldSpace) {
        scale.factor = dynamicPixelsPerUnit;
    } else if (uiScaleMode == ScaleMode::ScaleWithScreenSize) {
        scale.factor = computeScreenScaleFactor(screenSize);
    } else if (uiScaleMode == ScaleMode::ConstantPhysicalSize) {
        const float dpi = scene().settings().dpi;
        scale.factor = (dpi > 0 ? dpi : fallbackScreenDPI) / getUnitsPerInch();
        scale.referencePixelsPerUnit *= getUnitsPerInch() / std::max(1.0F, defaultSpriteDPI);
    }
    if (!std::isnormal(scale.factor) || scale.factor < 0) {
        scale.factor = 1;
    }
    return scale;
}

const ObjectType& CanvasScaler::staticType() {
    using S = CanvasScaler;
    static const ObjectType type = describe<S>(
        "CanvasScaler",
        {
            declare<&S::uiScaleMode>("uiScaleMode", Dirty::Control)
                .withChoices({"ConstantPixelSize", "ScaleWithScreenSize", "ConstantPhysicalSize"}),
            declare<&S::scaleFactor>("scaleFactor", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ConstantPixelSize>()
                .withRange(0.01),
            declare<&S::referenceResolution>("referenceResolution", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ScaleWithScreenSize>(),
            declare<&S::screenMatchMode>("screenMatchMode", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ScaleWithScreenSize>()
                .withChoices({"MatchWidthOrHeight", "Expand", "Shrink"}),
            declare<&S::matchWidthOrHeight>("matchWidthOrHeight", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ScaleWithScreenSize>()
                .withRange(0, 1),
            declare<&S::physicalUnit>("physicalUnit", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ConstantPhysicalSize>()
                .withChoices({"Centimeters", "Millimeters", "Inches", "Points", "Picas"}),
            declare<&S::fallbackScreenDPI>("fallbackScreenDPI", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ConstantPhysicalSize>()
                .withRange(1),
            declare<&S::defaultSpriteDPI>("defaultSpriteDPI", Dirty::Control)
                .applicableWhen<&S::uiScaleMode, ScaleMode::ConstantPhysicalSize>()
                .withRange(1),
            declare<&S::dynamicPixelsPerUnit>("dynamicPixelsPerUnit", Dirty::Control).withRange(0.01),
            declare<&S::referencePixelsPerUnit>("referencePixelsPerUnit", Dirty::Control).withRange(0.01),
        },
        {.isExclusive = true, .requiredTypeName = "Canvas", .iconName = "aspect-ratio"});
    return type;
}

} // namespace easel
