#pragma once

#include <cmath>
#include <optional>

#include "runtime/base/geometry.h"

namespace easel {

/// A 3D affine transform. The UI is planar, but rotations about x and y foreshorten it, so z is discarded only by the
/// final projection.
struct Affine {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{0};

    /// Returns the transform that applies `scale`, then the quaternion `rotation` (x, y, z, w), then the translation
    /// `position`.
    static Affine compose(Vec3 position, Vec4 rotation, Vec3 scale);
    static Affine fromUniformScale(float scale, Vec2 offset) {
        return {{scale, 0, 0}, {0, scale, 0}, {0, 0, scale}, {offset, 0}};
    }

    Vec3 mapDirection(Vec3 vector) const { return x * vector.x + y * vector.y + z * vector.z; }
    Vec2 mapPoint(Vec2 point) const {
        return {x.x * point.x + y.x * point.y + origin.x, x.y * point.x + y.y * point.y + origin.y};
    }
    Box mapBounds(const Box& box) const;

    std::optional<Affine> inverse() const;

    /// Returns true if this transform maps the xy plane onto itself, within a tolerance.
    bool isCoplanar() const;

    Affine operator*(const Affine& inner) const {
        return {mapDirection(inner.x), mapDirection(inner.y), mapDirection(inner.z),
                mapDirection(inner.origin) + origin};
    }
    bool operator==(const Affine&) const = default;
};

inline Box Affine::mapBounds(const Box& box) const {
    // The x term and the y term of `mapPoint` are independent, so each is minimized and maximized separately.
    const Vec2 left = Vec2{x} * box.low.x;
    const Vec2 right = Vec2{x} * box.high.x;
    const Vec2 bottom = Vec2{y} * box.low.y;
    const Vec2 top = Vec2{y} * box.high.y;
    const auto componentMin = [](Vec2 a, Vec2 b) { return Vec2{std::min(a.x, b.x), std::min(a.y, b.y)}; };
    const auto componentMax = [](Vec2 a, Vec2 b) { return Vec2{std::max(a.x, b.x), std::max(a.y, b.y)}; };
    const Box result{componentMin(left, right) + componentMin(bottom, top) + Vec2{origin},
                     componentMax(left, right) + componentMax(bottom, top) + Vec2{origin}};
    const bool isValid = result.low.x <= result.high.x && result.low.y <= result.high.y;
    return isValid ? result : Box::empty();
}

inline bool Affine::isCoplanar() const {
    constexpr float tolerance = 1e-4F;
    return std::abs(x.z) < tolerance && std::abs(y.z) < tolerance && std::abs(origin.z) < 10 * tolerance;
}

inline constexpr Vec4 kNoRotation{0, 0, 0, 1};

/// Converts Unity's Euler angles, in degrees, to a quaternion. The rotation order is z, x, y.
Vec4 rotationFromEuler(Vec3 degrees);
Vec3 eulerFromRotation(Vec4 rotation);

/// Returns the quaternion that applies `inner` first and then `outer`.
Vec4 combineRotations(Vec4 outer, Vec4 inner);

} // namespace easel
