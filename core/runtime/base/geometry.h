#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace easel {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;

/// The enum is unscoped so that it can index vectors and per-axis arrays.
enum Axis : std::uint8_t { AxisX, AxisY };
inline constexpr std::array<Axis, 2> kAxes{AxisX, AxisY};

constexpr Axis getOtherAxis(Axis axis) { return axis == AxisX ? AxisY : AxisX; }

/// Clamps `value` as Unity does. Unlike `std::clamp`, the result is defined when `low` > `high`.
constexpr float clampUnordered(float value, float low, float high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

constexpr float clamp01(float value) { return clampUnordered(value, 0, 1); }

/// An axis-aligned rectangle with y pointing up. It is inverted if `high` is less than `low` on either axis.
struct Box {
    Vec2 low{0};
    Vec2 high{0};

    static constexpr float kMaxCoordinate = std::numeric_limits<float>::max();
    static Box empty() { return {Vec2{kMaxCoordinate}, Vec2{-kMaxCoordinate}}; }
    static Box infinite() { return {Vec2{-kMaxCoordinate}, Vec2{kMaxCoordinate}}; }

    Vec2 size() const { return high - low; }
    Vec2 center() const { return (low + high) * 0.5F; }
    Vec2 normalizedToPoint(Vec2 fraction) const { return low + size() * fraction; }
    bool hasArea() const { return high.x > low.x && high.y > low.y; }
    bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    /// Returns true if the interiors intersect. Boxes that share only an edge do not overlap.
    bool overlaps(const Box& other) const {
        return other.high.x > low.x && other.low.x < high.x && other.high.y > low.y && other.low.y < high.y;
    }

    /// Returns this box shrunk by `padding`, whose order is left, bottom, right, top.
    Box inset(Vec4 padding) const { return {low + Vec2{padding.x, padding.y}, high - Vec2{padding.z, padding.w}}; }

    Box intersected(const Box& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }

    void encapsulate(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
    void encapsulate(Vec2 point) { encapsulate(Box{point, point}); }

    /// Returns the corners in Unity's order: bottom left, top left, top right, bottom right.
    std::array<Vec2, 4> getCorners() const { return {low, Vec2{low.x, high.y}, high, Vec2{high.x, low.y}}; }

    bool operator==(const Box&) const = default;
};

} // namespace easel
