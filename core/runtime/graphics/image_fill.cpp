#include <numbers>

#include "runtime/graphics/image_mesh.h"

namespace easel {
namespace {

constexpr float kMinFillAmount = 0.001F;

/// The region of a radial fill. `center` is normalized to the box, and quadrants are counted counterclockwise from +x.
struct RadialSweep {
    Vec2 center;
    int firstQuadrant;
    int quadrantCount;
};

RadialSweep computeRadialSweep(const FillParameters& fill) {
    static constexpr std::array<Vec2, 4> corners{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    static constexpr std::array<Vec2, 4> edgeMidpoints{{{0.5F, 0}, {0, 0.5F}, {0.5F, 1}, {1, 0.5F}}};
    const auto origin = static_cast<std::size_t>(fill.origin);
    switch (fill.method) {
    case FillMethod::Radial90: return {corners[origin], -fill.origin, 1};
    case FillMethod::Radial180: return {edgeMidpoints[origin], -fill.origin, 2};
    default: return {Vec2{0.5F}, fill.origin - 1, 4};
    }
}

/// Returns the point where a ray from the origin, at an angle of `fraction` * 90 degrees, exits the unit square.
Vec2 computeRayExitPoint(float fraction) {
    const auto computeSlope = [](float angleFraction) {
        return std::tan(angleFraction * std::numbers::pi_v<float> / 2);
    };
    return fraction <= 0.5F ? Vec2{1, computeSlope(fraction)} : Vec2{computeSlope(1 - fraction), 1};
}

void addRadialFill(VertexHelper& mesh, const Box& box, const Box& uv, const FillParameters& fill, Color32 color) {
    const RadialSweep sweep = computeRadialSweep(fill);
    const auto quadrantCount = static_cast<float>(sweep.quadrantCount);
    const float sweepStart = fill.clockwise ? quadrantCount * (1 - fill.amount) : 0;
    const float sweepEnd = fill.clockwise ? quadrantCount : quadrantCount * fill.amount;

    for (int i = 0; i < sweep.quadrantCount; ++i) {
        const float startFraction = clamp01(sweepStart - static_cast<float>(i));
        const float endFraction = clamp01(sweepEnd - static_cast<float>(i));
        if (endFraction - startFraction < kMinFillAmount) {
            continue;
        }
        const auto createVertex = [&](Vec2 point) {
            for (int rotationIndex = 0; rotationIndex < (sweep.firstQuadrant + i + 4) % 4; ++rotationIndex) {
                point = {-point.y, point.x};
            }
            const Vec2 extent{point.x > 0 ? 1 - sweep.center.x : sweep.center.x,
                              point.y > 0 ? 1 - sweep.center.y : sweep.center.y};
            const Vec2 fraction = sweep.center + point * extent;
            return Vertex{box.normalizedToPoint(fraction), uv.normalizedToPoint(fraction), color};
        };
        const bool includesCorner = startFraction < 0.5F && endFraction > 0.5F;
        mesh.addQuad(createVertex(Vec2{0}), createVertex(computeRayExitPoint(endFraction)),
                     createVertex(includesCorner ? Vec2{1} : computeRayExitPoint(startFraction)),
                     createVertex(computeRayExitPoint(startFraction)));
    }
}

} // namespace

void addFilled(VertexHelper& mesh, const Box& box, const Box& uv, FillParameters fill, Color32 color) {
    const bool isLinear = fill.method == FillMethod::Horizontal || fill.method == FillMethod::Vertical;
    fill.amount = clamp01(fill.amount);
    if (fill.origin < 0 || fill.origin > (isLinear ? 1 : 3)) {
        fill.origin = 0;
    }
    if (fill.amount < kMinFillAmount) {
        return;
    }
    if (!isLinear && fill.amount < 1) {
        addRadialFill(mesh, box, uv, fill, color);
        return;
    }
    Box filledRegion{Vec2{0}, Vec2{1}};
    const Axis axis = fill.method == FillMethod::Horizontal ? AxisX : AxisY;
    if (fill.origin == 1) {
        filledRegion.low[axis] = 1 - fill.amount;
    } else {
        filledRegion.high[axis] = fill.amount;
    }
    mesh.addQuad({box.normalizedToPoint(filledRegion.low), box.normalizedToPoint(filledRegion.high)},
                 {uv.normalizedToPoint(filledRegion.low), uv.normalizedToPoint(filledRegion.high)}, color);
}

} // namespace easel
