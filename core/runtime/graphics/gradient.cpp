#include "runtime/graphics/gradient.h"

#include "runtime/graphics/mesh_clipping.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

constexpr float kMinGradientScale = 0.001F;

float getStopPosition(const NestedValue& stop) { return std::get<float>(getNestedValues(stop.value)[0].value); }
Vec4 getStopColor(const NestedValue& stop) { return std::get<Vec4>(getNestedValues(stop.value)[1].value); }

} // namespace

Vec2 Gradient::computeDirection(const Box& box) const {
    const Vec2 direction{std::sin(glm::radians(angle)), std::cos(glm::radians(angle))};
    return ignoreAspectRatio ? direction : glm::normalize(direction * box.size());
}

void Gradient::subdivideMesh(Mesh& mesh, const Box& box) const {
    const auto splitAt = [&](Vec2 direction, float distance) {
        // A split at most triples the vertex count.
        if (3 * mesh.size() <= Graphic::kMaxVertexCount) {
            splitMesh(mesh, direction / box.size(), distance + glm::dot(direction / box.size(), box.center()));
        }
    };
    if (shape != Shape::Linear) {
        const int cellCount = shape == Shape::Radial ? 24 : 8;
        for (int index = 1; index < cellCount; ++index) {
            const float distance = static_cast<float>(index) / static_cast<float>(cellCount) - 0.5F;
            splitAt({1, 0}, distance);
            splitAt({0, 1}, distance);
        }
        return;
    }
    const auto splitAtPosition = [&](float position) {
        splitAt(computeDirection(box), (position - 0.5F - offset.y) * scale);
    };
    for (const NestedValue& stop : stops.elements) {
        splitAtPosition(getStopPosition(stop));
    }
    if (stops.elements.empty() && clamp) {
        splitAtPosition(0);
        splitAtPosition(1);
    }
}

Vec4 Gradient::sampleRamp(float position) const {
    if (stops.elements.empty()) {
        return glm::mix(startColor, endColor, position);
    }
    const auto nextStop =
        std::ranges::find_if(stops.elements, [&](const NestedValue& stop) { return getStopPosition(stop) > position; });
    if (nextStop == stops.elements.begin() || nextStop == stops.elements.end()) {
        return getStopColor(nextStop == stops.elements.end() ? stops.elements.back() : *nextStop);
    }
    const NestedValue& stop = *std::prev(nextStop);
    return glm::mix(getStopColor(stop), getStopColor(*nextStop),
                    (position - getStopPosition(stop)) / (getStopPosition(*nextStop) - getStopPosition(stop)));
}

void Gradient::colorVertices(std::span<Vertex> vertices, const Box& box) const {
    if (!box.hasArea()) {
        return;
    }
    const Vec2 direction = computeDirection(box);
    for (Vertex& vertex : vertices) {
        const Vec2 point = (vertex.position - box.center()) / box.size() / std::max(scale, kMinGradientScale);
        Vec2 position = shape == Shape::Radial
                            ? Vec2{2 * glm::length(point)}
                            : 0.5F + Vec2{point.x * direction.y - point.y * direction.x, glm::dot(point, direction)};
        position = clamp ? glm::clamp(position + offset, 0.0F, 1.0F) : position + offset;
        const Vec4 color = shape == Shape::Corners ? glm::mix(glm::mix(bottomLeft, bottomRight, position.x),
                                                              glm::mix(topLeft, topRight, position.x), position.y)
                                                   : sampleRamp(position.y);
        const Vec4 original = vertex.color.toFloats();
        vertex.color = Color32::fromFloats(blend == Blend::Multiply ? original * color
                                           : blend == Blend::Add    ? Vec4{Vec3{original + color}, original.a}
                                                                    : color);
    }
}

void Gradient::modifyMesh(VertexHelper& mesh) const {
    Mesh& vertices = mesh.vertices();
    if (bounds == Bounds::Quad) {
        for (std::size_t index = 0; index < vertices.size(); index += 4) {
            const std::span<Vertex> quad = std::span{vertices}.subspan(index, 4);
            colorVertices(quad, computeVertexBounds(quad));
        }
        return;
    }
    const Box box = bounds == Bounds::Vertices ? computeVertexBounds(vertices) : scene().rect(node());
    if (subdivide && box.hasArea()) {
        subdivideMesh(vertices, box);
    }
    colorVertices(vertices, box);
}

const ObjectType& Gradient::staticType() {
    using G = Gradient;
    using enum Shape;
    constexpr Dirty flags = Dirty::Vertices;
    constexpr ValueKind color = ValueKind::Color;
    static const ObjectType type = describe<G, MeshModifier>(
        "Gradient",
        {
            declare<&G::shape>("shape", flags).withChoices({"Linear", "Radial", "Corners"}),
            declare<&G::startColor>("startColor", flags).withKind(color).applicableWhen<&G::shape, Linear, Radial>(),
            declare<&G::endColor>("endColor", flags).withKind(color).applicableWhen<&G::shape, Linear, Radial>(),
            declare<&G::stops>("stops", flags)
                .withElement(
                    declareField("stop", ValueKind::Struct)
                        .withMembers({declareField("position", ValueKind::Float), declareField("color", color)}))
                .applicableWhen<&G::shape, Linear, Radial>(),
            declare<&G::topLeft>("topLeft", flags).withKind(color).applicableWhen<&G::shape, Corners>(),
            declare<&G::topRight>("topRight", flags).withKind(color).applicableWhen<&G::shape, Corners>(),
            declare<&G::bottomLeft>("bottomLeft", flags).withKind(color).applicableWhen<&G::shape, Corners>(),
            declare<&G::bottomRight>("bottomRight", flags).withKind(color).applicableWhen<&G::shape, Corners>(),
            declare<&G::angle>("angle", flags).applicableWhen<&G::shape, Linear, Corners>(),
            declare<&G::ignoreAspectRatio>("ignoreAspectRatio", flags).applicableWhen<&G::shape, Linear, Corners>(),
            declare<&G::offset>("offset", flags),
            declare<&G::scale>("scale", flags).withRange(kMinGradientScale),
            declare<&G::bounds>("bounds", flags).withChoices({"Rectangle", "Mesh", "Quad"}),
            declare<&G::blend>("blend", flags).withChoices({"Multiply", "Replace", "Add"}),
            declare<&G::clamp>("clamp", flags).withDisplayGroup(DisplayGroup::Advanced),
            declare<&G::subdivide>("subdivide", flags).withDisplayGroup(DisplayGroup::Advanced),
        },
        {.iconName = "palette"});
    return type;
}

} // namespace easel
