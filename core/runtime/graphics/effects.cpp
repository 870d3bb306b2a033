#include "runtime/graphics/effects.h"

namespace easel {

void Shadow::prependOffsetCopies(Mesh& mesh, std::initializer_list<Vec2> signs) const {
    const std::size_t vertexCount = mesh.size();
    mesh.resize(vertexCount * (signs.size() + 1));
    const std::span<Vertex> originalVertices = std::span{mesh}.last(vertexCount);
    std::ranges::copy(std::span{mesh}.first(vertexCount), originalVertices.begin());

    const Color32 shadowColor = Color32::fromFloats(effectColor);
    auto output = mesh.begin();
    for (const Vec2 sign : signs) {
        for (const Vertex& vertex : originalVertices) {
            *output = {vertex.position + effectDistance * sign, vertex.uv, shadowColor};
            if (useGraphicAlpha) {
                output->color.a = static_cast<std::uint8_t>(shadowColor.a * vertex.color.a / 255);
            }
            ++output;
        }
    }
}

void Shadow::modifyMesh(VertexHelper& mesh) const { prependOffsetCopies(mesh.vertices(), {{1, 1}}); }

void Outline::modifyMesh(VertexHelper& mesh) const {
    prependOffsetCopies(mesh.vertices(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
}

const ObjectType& Shadow::staticType() {
    static const ObjectType type = describe<Shadow, MeshModifier>(
        "Shadow",
        {
            declare<&Shadow::effectColor>("effectColor", Dirty::Vertices).withKind(ValueKind::Color),
            declare<&Shadow::effectDistance>("effectDistance", Dirty::Vertices),
            declare<&Shadow::useGraphicAlpha>("useGraphicAlpha", Dirty::Vertices),
        },
        {.iconName = "layers"});
    return type;
}

const ObjectType& Outline::staticType() {
    static const ObjectType type = describe<Outline, Shadow>("Outline", {}, {.iconName = "border-outer"});
    return type;
}

} // namespace easel
