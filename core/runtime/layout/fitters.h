#pragma once

#include "runtime/scene/component.h"

namespace easel {

enum class FitMode : std::uint8_t { Unconstrained, MinSize, PreferredSize, Clamped };

/// Resizes its node according to the node's minimum, preferred or maximum layout size.
class ContentSizeFitter final : public Component {
public:
    FitMode horizontalFit = FitMode::Unconstrained;
    FitMode verticalFit = FitMode::Unconstrained;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    LayoutControl layoutControl() const override { return LayoutControl::Self; }

    FitMode getFitMode(Axis axis) const { return axis == AxisX ? horizontalFit : verticalFit; }
};

enum class AspectMode : std::uint8_t { None, WidthControlsHeight, HeightControlsWidth, FitInParent, EnvelopeParent };

/// Keeps the width-to-height ratio of its node equal to `aspectRatio`.
class AspectRatioFitter final : public Component {
public:
    static constexpr float kMinRatio = 0.001F;
    static constexpr float kMaxRatio = 1000;

    AspectMode aspectMode = AspectMode::None;
    float aspectRatio = 1;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    LayoutControl layoutControl() const override { return LayoutControl::Self; }

    float getClampedRatio() const { return clampUnordered(aspectRatio, kMinRatio, kMaxRatio); }
};

} // namespace easel
