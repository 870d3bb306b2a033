#pragma once

#include "runtime/scene/drivers.h"
#include "runtime/scene/settings.h"

namespace easel {

/// Anchors its node to the screen area that is not covered by notches and system bars.
class SafeArea final : public Driver {
public:
    using ReferenceOrientation = Orientation;
    enum Edge : std::uint8_t { Top = 1, Right = 2, Bottom = 4, Left = 8 };
    enum Centering : std::uint8_t { CenterHorizontally = 1, CenterVertically = 2 };

    /// The device orientation in which `edges` and `alignment` are specified.
    ReferenceOrientation referenceOrientation = ReferenceOrientation::Portrait;
    int edges = Top | Right | Bottom | Left;
    int alignment = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    void updateDriven() override;

private:
    /// Returns the number of 90-degree counterclockwise rotations, 0 to 3, from `referenceOrientation` to the current
    /// orientation.
    int computeRotationSteps() const;
};

/// Like SafeArea, but drives only the anchors, so the node's offsets still apply. An axis that is off spans the parent.
class SafeAreaAnchors final : public Driver {
public:
    bool horizontal = true;
    bool vertical = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    void updateDriven() override;
};

} // namespace easel
