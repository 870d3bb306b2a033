#pragma once

#include "runtime/graphics/graphic.h"

namespace easel {

/// Draws an offset copy of the mesh behind the original.
class Shadow : public MeshModifier {
public:
    Vec4 effectColor{0, 0, 0, 0.5F};
    Vec2 effectDistance{1, -1};
    bool useGraphicAlpha = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    void modifyMesh(VertexHelper& mesh) const override;
    std::size_t getVertexMultiplier() const override { return 2; }

protected:
    /// Inserts one copy of `mesh` before the original for each entry of `signs`, in order. Each copy is offset by
    /// `effectDistance * sign`.
    void prependOffsetCopies(Mesh& mesh, std::initializer_list<Vec2> signs) const;
};

/// Draws four offset copies of the mesh behind the original.
class Outline final : public Shadow {
public:
    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    void modifyMesh(VertexHelper& mesh) const override;
    std::size_t getVertexMultiplier() const override { return 5; }
};

} // namespace easel
