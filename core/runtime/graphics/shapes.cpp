#include "runtime/graphics/shapes.h"

#include "runtime/scene/scene.h"

namespace easel {
namespace {

constexpr int kMaxCircleSegments = 1000;
/// The cosine of the turn at which the angle between two segments is 15 degrees. A sharper miter is beveled.
constexpr float kMinMiterCosine = -0.966F;

} // namespace

void Polyline::addPath(VertexHelper& mesh, std::span<const Vec2> path) const {
    const auto createVertex = [vertexColor = Color32::fromFloats(color)](Vec2 position) {
        return Vertex{position, Vec2{0}, vertexColor};
    };
    const float halfWidth = thickness / 2;
    std::optional<Vec2> previousNormal;
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        if (path[index] == path[index + 1]) {
            continue;
        }
        const Vec2 direction = glm::normalize(path[index + 1] - path[index]);
        const Vec2 normal{-direction.y, direction.x};
        const Vec2 cap = direction * (squareCaps ? halfWidth : 0);
        const Vec2 start = path[index] - (index == 0 ? cap : Vec2{0});
        const Vec2 end = path[index + 1] + (index + 2 == path.size() ? cap : Vec2{0});
        if (previousNormal) {
            // The joint fills the gap on the outer side of the turn.
            const float outerWidth = glm::dot(*previousNormal, direction) > 0 ? -halfWidth : halfWidth;
            const float cosine = glm::dot(*previousNormal, normal);
            const Vec2 tip =
                join == Join::Miter && cosine > kMinMiterCosine ? (*previousNormal + normal) / (1 + cosine) : normal;
            mesh.addQuad(createVertex(start), createVertex(start + *previousNormal * outerWidth),
                         createVertex(start + tip * outerWidth), createVertex(start + normal * outerWidth));
        }
        mesh.addQuad(createVertex(start - normal * halfWidth), createVertex(start + normal * halfWidth),
                     createVertex(end + normal * halfWidth), createVertex(end - normal * halfWidth));
        previousNormal = normal;
    }
}

void Polyline::onPopulateMesh(VertexHelper& mesh) {
    const Box rect = scene().rect(node());
    std::vector<Vec2> path;
    path.reserve(points.elements.size());
    for (const NestedValue& point : points.elements) {
        path.push_back(
            relativeSize ? rect.normalizedToPoint(std::get<Vec2>(point.value)) : std::get<Vec2>(point.value));
    }
    const std::size_t pathLength = separateSegments ? 2 : path.size();
    for (std::size_t index = 0; index + 1 < path.size(); index += pathLength) {
        addPath(mesh, std::span{path}.subspan(index, pathLength));
    }
}

const ObjectType& Polyline::staticType() {
    using P = Polyline;
    constexpr Dirty flags = Dirty::Vertices;
    static const ObjectType type = describe<P, MaskableGraphic>(
        "Polyline",
        {
            declare<&P::points>("points", flags).withElement(declareField("point", ValueKind::Vector2)),
            declare<&P::relativeSize>("relativeSize", flags),
            declare<&P::thickness>("thickness", flags).withRange(0),
            declare<&P::separateSegments>("separateSegments", flags),
            declare<&P::squareCaps>("squareCaps", flags),
            declare<&P::join>("join", flags).withChoices({"Bevel", "Miter"}),
        },
        {.iconName = "slash-lg"});
    return type;
}

void Circle::onPopulateMesh(VertexHelper& mesh) {
    const Vec2 size = scene().rect(node()).size();
    const float radius = std::max(0.0F, scene().rectTransform(node()).pivot.x * (std::min(size.x, size.y) - padding));
    const float innerRadius = fillCenter ? 0 : std::max(0.0F, radius - thickness);
    const int count = std::clamp(segmentCount, 1, kMaxCircleSegments);
    const auto computeDirection = [&](int index) {
        const float angle =
            glm::radians(startAngle + 360 * arc * static_cast<float>(index) / static_cast<float>(count));
        return Vec2{-std::cos(angle), clockwise ? std::sin(angle) : -std::sin(angle)};
    };
    for (int index = 0; index < count; ++index) {
        const bool isProgress = static_cast<float>(index) + 0.5F < progress * static_cast<float>(count);
        const Color32 vertexColor = Color32::fromFloats(isProgress ? progressColor : color);
        const Vec2 start = computeDirection(index);
        const Vec2 end = computeDirection(index + 1);
        mesh.addQuad({start * innerRadius, {}, vertexColor}, {start * radius, {}, vertexColor},
                     {end * radius, {}, vertexColor}, {end * innerRadius, {}, vertexColor});
    }
}

const ObjectType& Circle::staticType() {
    using C = Circle;
    constexpr Dirty flags = Dirty::Vertices;
    static const ObjectType type = describe<C, MaskableGraphic>(
        "Circle",
        {
            declare<&C::fillCenter>("fillCenter", flags),
            declare<&C::thickness>("thickness", flags).withRange(0).applicableWhen<&C::fillCenter, false>(),
            declare<&C::padding>("padding", flags),
            declare<&C::startAngle>("startAngle", flags),
            declare<&C::arc>("arc", flags).withRange(0, 1),
            declare<&C::clockwise>("clockwise", flags),
            declare<&C::segmentCount>("segmentCount", flags).withRange(1, kMaxCircleSegments),
            declare<&C::progress>("progress", flags).withRange(0, 1),
            declare<&C::progressColor>("progressColor", flags).withKind(ValueKind::Color),
        },
        {.iconName = "circle"});
    return type;
}

} // namespace easel
