#pragma once

#include "runtime/graphics/graphic.h"

namespace easel {

/// Colors the vertices of a Graphic by their position.
class Gradient final : public MeshModifier {
public:
    enum class Shape : std::uint8_t { Linear, Radial, Corners };
    /// The box that the gradient spans: the node's rectangle, the bounds of the mesh, or those of each quad.
    enum class Bounds : std::uint8_t { Rectangle, Vertices, Quad };
    enum class Blend : std::uint8_t { Multiply, Replace, Add };

    Shape shape = Shape::Linear;
    Vec4 startColor{0, 0, 0, 1};
    Vec4 endColor{1};
    /// Structs of a `position` and a `color`, in order of position. If there are any, they replace the two colors.
    ValueList stops;
    Vec4 topLeft{1};
    Vec4 topRight{1};
    Vec4 bottomLeft{0, 0, 0, 1};
    Vec4 bottomRight{0, 0, 0, 1};
    /// The direction from the start to the end, in degrees clockwise from up.
    float angle = 0;
    /// If true, `angle` applies to the box as if it were a square.
    bool ignoreAspectRatio = false;
    /// Added to the position in the gradient: y along its direction, and x across it.
    Vec2 offset{0};
    float scale = 1;
    Bounds bounds = Bounds::Rectangle;
    Blend blend = Blend::Multiply;
    /// If false, the colors are extrapolated beyond the ends.
    bool clamp = true;
    /// If false, only the existing vertices are colored, so colors between them are interpolated.
    bool subdivide = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    void modifyMesh(VertexHelper& mesh) const override;

private:
    /// Returns the unit vector along the gradient, in coordinates that are normalized to `box`.
    Vec2 computeDirection(const Box& box) const;
    void subdivideMesh(Mesh& mesh, const Box& box) const;
    Vec4 sampleRamp(float position) const;
    void colorVertices(std::span<Vertex> vertices, const Box& box) const;
};

} // namespace easel
