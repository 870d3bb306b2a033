#include "runtime/graphics/image_mesh.h"
#include "runtime/graphics/texture.h"

namespace easel {
namespace {

/// Unity's vertex limit for one mesh, expressed in quads.
constexpr float kMaxTiles = 65000.0F / 4;

/// The positions and texture coordinates of the four boundaries that divide an axis into three slices.
struct AxisSlices {
    std::array<float, 4> position;
    std::array<float, 4> uv;

    float getCenterLength() const { return position[2] - position[1]; }
};

AxisSlices computeAxisSlices(const Box& rect, const SliceParameters& slicing, Axis axis) {
    const Sprite& sprite = slicing.sprite;
    Vec2 borders = Vec2{sprite.border[axis], sprite.border[axis + 2]} / slicing.pixelsPerUnit;
    if (const float borderSum = borders.x + borders.y; borderSum > rect.size()[axis]) {
        borders *= rect.size()[axis] / borderSum;
    }
    const Box outerUv = sprite.getOuterUv();
    const Box innerUv = sprite.getInnerUv();
    return {{rect.low[axis], rect.low[axis] + borders.x, rect.high[axis] - borders.y, rect.high[axis]},
            {outerUv.low[axis], innerUv.low[axis], innerUv.high[axis], outerUv.high[axis]}};
}

/// Calls `visit(sliceIndex, span, uvSpan)` for each segment of an axis. If `tileSize` is positive, the center slice
/// repeats at that interval.
template <class Visitor>
void forEachSegment(const AxisSlices& slices, float tileSize, const Visitor& visit) {
    for (std::size_t sliceIndex = 0; sliceIndex < 3; ++sliceIndex) {
        const Vec2 span{slices.position[sliceIndex], slices.position[sliceIndex + 1]};
        const Vec2 uv{slices.uv[sliceIndex], slices.uv[sliceIndex + 1]};
        if (!(span.y > span.x)) {
            continue;
        }
        if (sliceIndex != 1 || !(tileSize > 0)) {
            visit(sliceIndex, span, uv);
            continue;
        }
        const int tileCount = static_cast<int>(std::min(kMaxTiles, std::ceil((span.y - span.x) / tileSize)));
        for (int i = 0; i < tileCount; ++i) {
            const float start = span.x + static_cast<float>(i) * tileSize;
            const float end = std::min(span.x + static_cast<float>(i + 1) * tileSize, span.y);
            visit(sliceIndex, Vec2{start, end}, Vec2{uv.x, uv.x + (uv.y - uv.x) * (end - start) / tileSize});
        }
    }
}

void addSliceQuads(VertexHelper& mesh, const std::array<AxisSlices, 2>& slices, Vec2 tileSize, bool fillCenter,
                   Color32 color) {
    forEachSegment(slices[AxisX], tileSize.x, [&](std::size_t column, Vec2 x, Vec2 u) {
        forEachSegment(slices[AxisY], tileSize.y, [&](std::size_t row, Vec2 y, Vec2 v) {
            if (fillCenter || column != 1 || row != 1) {
                mesh.addQuad({{x[0], y[0]}, {x[1], y[1]}}, {{u[0], v[0]}, {u[1], v[1]}}, color);
            }
        });
    });
}

} // namespace

void addSliced(VertexHelper& mesh, const Box& rect, const SliceParameters& slicing, Color32 color) {
    if (slicing.sprite.hasBorder()) {
        addSliceQuads(mesh, {computeAxisSlices(rect, slicing, AxisX), computeAxisSlices(rect, slicing, AxisY)}, Vec2{0},
                      slicing.fillCenter, color);
    } else {
        mesh.addQuad(rect, slicing.sprite.getOuterUv(), color);
    }
}

void addTiled(VertexHelper& mesh, const Box& rect, const SliceParameters& slicing, Color32 color) {
    const Sprite& sprite = slicing.sprite;
    const std::array slices{computeAxisSlices(rect, slicing, AxisX), computeAxisSlices(rect, slicing, AxisY)};
    const Vec2 centerSize{slices[AxisX].getCenterLength(), slices[AxisY].getCenterLength()};
    Vec2 tileSize = (sprite.rect.size() - sprite.getBorderSize()) / slicing.pixelsPerUnit;
    for (const Axis axis : kAxes) {
        tileSize[axis] = tileSize[axis] > 0 ? tileSize[axis] : centerSize[axis];
    }

    if (!sprite.hasBorder() && sprite.texture->repeats) {
        if (slicing.fillCenter && rect.hasArea()) {
            const Box uv = sprite.getInnerUv();
            mesh.addQuad(rect, {uv.low * centerSize / tileSize, uv.high * centerSize / tileSize}, color);
        }
        return;
    }
    const float borderSliceCount = sprite.hasBorder() ? 2 : 0;
    const auto countQuads = [&] {
        const Vec2 tileCounts{std::ceil(centerSize.x / tileSize.x), std::ceil(centerSize.y / tileSize.y)};
        return (tileCounts.x + borderSliceCount) * (tileCounts.y + borderSliceCount) -
               (slicing.fillCenter ? 0 : tileCounts.x * tileCounts.y);
    };
    while (countQuads() > kMaxTiles && std::isfinite(tileSize.x + tileSize.y)) {
        tileSize *= 1.05F;
    }
    addSliceQuads(mesh, slices, tileSize, slicing.fillCenter, color);
}

} // namespace easel
