#pragma once

#include "runtime/graphics/graphic.h"

namespace easel {

/// Draws line segments through a list of points.
class Polyline final : public MaskableGraphic {
public:
    enum class Join : std::uint8_t { Bevel, Miter };

    /// `Vec2` values.
    ValueList points{{{Vec2{0, 0.5F}}, {Vec2{1, 0.5F}}}};
    /// If true, `points` are fractions of the rectangle. Otherwise they are in units from the pivot.
    bool relativeSize = true;
    float thickness = 2;
    /// If true, each pair of points is a separate segment.
    bool separateSegments = false;
    /// If true, each end is extended by half of `thickness`.
    bool squareCaps = false;
    Join join = Join::Bevel;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    void onPopulateMesh(VertexHelper& mesh) override;

private:
    void addPath(VertexHelper& mesh, std::span<const Vec2> path) const;
};

/// Draws a disc, a ring or an arc around the pivot.
class Circle final : public MaskableGraphic {
public:
    bool fillCenter = true;
    float thickness = 5;
    /// Subtracted from the shorter side of the rectangle.
    float padding = 0;
    /// In degrees from the left, in the direction of the arc.
    float startAngle = 0;
    /// The swept fraction of a full turn.
    float arc = 1;
    bool clockwise = true;
    int segmentCount = 100;
    /// The fraction of the arc, from its start, that has `progressColor`.
    float progress = 0;
    Vec4 progressColor{1};

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    void onPopulateMesh(VertexHelper& mesh) override;
};

} // namespace easel
