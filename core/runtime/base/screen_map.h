#pragma once

#include <glm/mat4x4.hpp>

#include "runtime/base/affine.h"

namespace easel {

/// A transform from a node's local space to screen pixels, which may include a perspective projection.
class ScreenMap {
public:
    ScreenMap() = default;
    /// Creates an orthographic map that applies `transform` and discards z, as an overlay canvas does.
    explicit ScreenMap(const Affine& transform);
    /// After division by w, the output of `matrix` has x and y in screen pixels, and z from -1 at the near plane to 1
    /// at the far plane.
    explicit ScreenMap(const glm::mat4& matrix) : matrix_(matrix) {}

    const glm::mat4& matrix() const { return matrix_; }

    Vec2 mapPoint(Vec2 localPoint) const {
        const Vec4 projectedPoint = projectPoint(localPoint);
        return Vec2{projectedPoint} / projectedPoint.w;
    }
    std::array<Vec2, 4> mapCorners(const Box& box) const;
    Box mapBounds(const Box& box) const;

    /// Returns the intersection of the ray through `screenPoint` with the node's plane, or `std::nullopt` if there is
    /// none in front of the camera.
    std::optional<Vec2> unprojectPoint(Vec2 screenPoint) const;
    /// Returns true if `localPoint` is between the camera's near and far planes.
    bool isInDepthRange(Vec2 localPoint) const;
    /// Returns the number of screen pixels per local unit at the local origin, as the maximum over the x and y axes.
    float computeMagnification() const;

    ScreenMap operator*(const Affine& inner) const;
    bool operator==(const ScreenMap&) const = default;

private:
    Vec4 projectPoint(Vec2 localPoint) const {
        return matrix_[0] * localPoint.x + matrix_[1] * localPoint.y + matrix_[3];
    }

    glm::mat4 matrix_{1};
};

glm::mat4 toMatrix(const Affine& transform);

} // namespace easel
