#pragma once

#include "runtime/canvas/canvas.h"

namespace easel {

struct CanvasScale {
    float factor = 1;
    float referencePixelsPerUnit = 100;
};

/// Computes the scale factor of the root canvas on its node.
class CanvasScaler final : public Component {
public:
    enum class ScaleMode : std::uint8_t { ConstantPixelSize, ScaleWithScreenSize, ConstantPhysicalSize };
    enum class MatchMode : std::uint8_t { MatchWidthOrHeight, Expand, Shrink };
    enum class Unit : std::uint8_t { Centimeters, Millimeters, Inches, Points, Picas };

    ScaleMode uiScaleMode = ScaleMode::ConstantPixelSize;
    float scaleFactor = 1;
    Vec2 referenceResolution{800, 600};
    MatchMode screenMatchMode = MatchMode::MatchWidthOrHeight;
    float matchWidthOrHeight = 0;
    Unit physicalUnit = Unit::Points;
    float fallbackScreenDPI = 96;
    float defaultSpriteDPI = 96;
    float dynamicPixelsPerUnit = 1;
    float referencePixelsPerUnit = 100;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    CanvasScale computeScale(Vec2 screenSize, RenderMode mode) const;

private:
    float computeScreenScaleFactor(Vec2 screenSize) const;
    float getUnitsPerInch() const;
};

} // namespace easel
