#include "runtime/base/screen_map.h"

#include <glm/geometric.hpp>

namespace easel {

glm::mat4 toMatrix(const Affine& transform) {
    return {Vec4{transform.x, 0}, Vec4{transform.y, 0}, Vec4{transform.z, 0}, Vec4{transform.origin, 1}};
}

ScreenMap::ScreenMap(const Affine& transform) : matrix_(toMatrix(transform)) {
    for (int column = 0; column < 4; ++column) {
        matrix_[column].z = 0;
    }
}

std::array<Vec2, 4> ScreenMap::mapCorners(const Box& box) const {
    std::array<Vec2, 4> points = box.getCorners();
    for (Vec2& point : points) {
        point = mapPoint(point);
    }
    return points;
}

Box ScreenMap::mapBounds(const Box& box) const {
    Box result = Box::empty();
    for (const Vec2 point : mapCorners(box)) {
        result.encapsulate(point);
    }
    return result;
}

std::optional<Vec2> ScreenMap::unprojectPoint(Vec2 screenPoint) const {
    const auto getRelativeColumn = [&](int column) { return Vec2{matrix_[column]} - screenPoint * matrix_[column].w; };
    const Vec2 x = getRelativeColumn(0);
    const Vec2 y = getRelativeColumn(1);
    const Vec2 offset = -getRelativeColumn(3);
    const float determinant = x.x * y.y - y.x * x.y;
    if (determinant == 0) {
        return std::nullopt;
    }
    const Vec2 localPoint = Vec2{offset.x * y.y - offset.y * y.x, offset.y * x.x - offset.x * x.y} / determinant;
    return projectPoint(localPoint).w > 0 ? std::optional{localPoint} : std::nullopt;
}

bool ScreenMap::isInDepthRange(Vec2 localPoint) const {
    const Vec4 projectedPoint = projectPoint(localPoint);
    return std::abs(projectedPoint.z) <= projectedPoint.w;
}

float ScreenMap::computeMagnification() const {
    const auto computeAxisScale = [this](int column) {
        return glm::length(Vec2{matrix_[column]} - mapPoint(Vec2{0}) * matrix_[column].w);
    };
    return std::max(computeAxisScale(0), computeAxisScale(1)) / std::abs(matrix_[3].w);
}

ScreenMap ScreenMap::operator*(const Affine& inner) const { return ScreenMap{matrix_ * toMatrix(inner)}; }

} // namespace easel
