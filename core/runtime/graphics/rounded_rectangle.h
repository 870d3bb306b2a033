#pragma once

#include "runtime/graphics/graphic.h"

namespace easel {

/// Clips a Graphic to its rectangle with rounded corners, and adds a border. It changes only the mesh, so it needs no
/// shader and does not break batches.
class RoundedRectangle final : public MeshModifier {
public:
    /// If two adjacent radii exceed their side, all four are reduced by the same factor.
    float topLeftRadius = 16;
    float topRightRadius = 16;
    float bottomRightRadius = 16;
    float bottomLeftRadius = 16;
    float borderWidth = 0;
    /// If false, only the border is drawn, in the Graphic's color.
    bool fillCenter = true;
    Vec4 borderColor{0, 0, 0, 1};
    /// The width of the faded edge, which is at least one screen pixel.
    float softness = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    void modifyMesh(VertexHelper& mesh) const override;
    void onCanvasScaleChanged() override { markDirty(Dirty::Vertices); }

    /// Returns the radii that fit in a rectangle of `size`, clockwise from the top left.
    Vec4 computeRadii(Vec2 size) const;
};

} // namespace easel
