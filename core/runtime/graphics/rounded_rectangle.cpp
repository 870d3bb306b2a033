#include "runtime/graphics/rounded_rectangle.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/mesh_clipping.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

/// A contour at `depth` inside the outline.
struct CoverageRing {
    float depth;
    float alpha;
};

struct RoundedOutline {
    Box box;
    Vec4 radii;
    /// The number of line segments in each corner.
    int segmentCount;

    /// Returns the vertices of `ring`, clockwise.
    Mesh createContour(CoverageRing ring) const {
        const float depth = std::min({ring.depth, box.size().x / 2, box.size().y / 2});
        const std::array<Vec2, 4> cornerSigns{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
        Mesh contour;
        for (int corner = 0; corner < 4; ++corner) {
            const float radius = std::max(0.0F, radii[corner] - depth);
            const Vec2 center =
                box.center() + cornerSigns[static_cast<std::size_t>(corner)] * (box.size() / 2.0F - depth - radius);
            for (int index = 0; index <= segmentCount; ++index) {
                const float angle =
                    glm::radians(90.0F) *
                    (static_cast<float>(corner) + static_cast<float>(index) / static_cast<float>(segmentCount));
                contour.push_back({center + radius * Vec2{-std::cos(angle), std::sin(angle)},
                                   {},
                                   Color32::fromFloats({1, 1, 1, ring.alpha})});
            }
        }
        return contour;
    }

    /// Connects consecutive `rings`, and fills the last one unless it is transparent.
    Mesh createCoverage(std::initializer_list<CoverageRing> rings) const {
        Mesh coverage;
        Mesh outer;
        for (const CoverageRing& ring : rings) {
            Mesh inner = createContour(ring);
            for (std::size_t index = 0; index < outer.size(); ++index) {
                const std::size_t nextIndex = (index + 1) % outer.size();
                coverage.insert(coverage.end(), {outer[index], outer[nextIndex], inner[nextIndex], inner[index]});
            }
            outer = std::move(inner);
        }
        for (std::size_t index = 0; outer.front().color.a > 0 && index + 1 < outer.size() / 2; ++index) {
            coverage.insert(coverage.end(), {outer[index], outer[index + 1], outer[outer.size() - 2 - index],
                                             outer[outer.size() - 1 - index]});
        }
        return coverage;
    }
};

} // namespace

Vec4 RoundedRectangle::computeRadii(Vec2 size) const {
    const Vec4 radii = glm::clamp(Vec4{topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius}, 0.0F, 1e9F);
    float factor = 1;
    for (int side = 0; side < 4; ++side) {
        if (const float sum = radii[side] + radii[(side + 1) % 4]; sum > 0) {
            factor = std::min(factor, size[side % 2] / sum);
        }
    }
    return radii * factor;
}

void RoundedRectangle::modifyMesh(VertexHelper& mesh) const {
    const Box rect = scene().rect(node());
    Mesh source = std::exchange(mesh.vertices(), {});
    if (!rect.hasArea()) {
        return;
    }
    const float pixelsPerUnit = std::max(0.01F, scene().contexts().getRootCanvas(node()).view().scaleFactor);
    const float edgeWidth = std::max(softness, 1 / pixelsPerUnit);
    const Vec4 radii = computeRadii(rect.size());
    const float maxPixelRadius = std::max({radii.x, radii.y, radii.z, radii.w}) * pixelsPerUnit;
    // The faded edge is centered on the rectangle's edge, so the mesh grows by half of its width.
    const RoundedOutline outline{rect.inset(Vec4{-edgeWidth / 2}), radii + edgeWidth / 2,
                                 static_cast<int>(clampUnordered(1.5F * std::sqrt(maxPixelRadius), 2, 24))};
    for (Vertex& vertex : source) {
        vertex.position = outline.box.normalizedToPoint((vertex.position - rect.low) / rect.size());
    }
    if (fillCenter || borderWidth <= 0) {
        // Under a border, the fill ends inside it, so that it does not show through the border's faded edge.
        const float inset = std::min(edgeWidth, std::max(0.0F, borderWidth) / 2);
        mesh.vertices() = multiplyByCoverage(source, outline.createCoverage({{inset, 0}, {inset + edgeWidth, 1}}));
    }
    if (borderWidth > 0) {
        if (fillCenter) {
            for (Vertex& vertex : source) {
                vertex.color = Color32::fromFloats(borderColor);
            }
        }
        const float totalWidth = borderWidth + edgeWidth;
        const float rampWidth = std::min(edgeWidth, totalWidth / 2);
        const float alpha = rampWidth / edgeWidth;
        mesh.vertices().append_range(multiplyByCoverage(
            source,
            outline.createCoverage({{0, 0}, {rampWidth, alpha}, {totalWidth - rampWidth, alpha}, {totalWidth, 0}})));
    }
}

const ObjectType& RoundedRectangle::staticType() {
    using R = RoundedRectangle;
    constexpr Dirty flags = Dirty::Vertices;
    static const ObjectType type = describe<R, MeshModifier>(
        "RoundedRectangle",
        {
            declare<&R::topLeftRadius>("topLeftRadius", flags).withRange(0),
            declare<&R::topRightRadius>("topRightRadius", flags).withRange(0),
            declare<&R::bottomRightRadius>("bottomRightRadius", flags).withRange(0),
            declare<&R::bottomLeftRadius>("bottomLeftRadius", flags).withRange(0),
            declare<&R::borderWidth>("borderWidth", flags).withRange(0),
            declare<&R::fillCenter>("fillCenter", flags),
            declare<&R::borderColor>("borderColor", flags)
                .withKind(ValueKind::Color)
                .applicableWhen<&R::fillCenter, true>(),
            declare<&R::softness>("softness", flags).withRange(0),
        },
        {.isExclusive = true, .iconName = "app"});
    return type;
}

} // namespace easel
