#include "runtime/base/affine.h"

#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace easel {
namespace {

glm::quat toUnitQuaternion(Vec4 rotation) { return glm::normalize(glm::quat{rotation.w, Vec3{rotation}}); }

Vec4 toVec4(glm::quat quaternion) { return {quaternion.x, quaternion.y, quaternion.z, quaternion.w}; }

} // namespace

Affine Affine::compose(Vec3 position, Vec4 rotation, Vec3 scale) {
    if (Vec3{rotation} == Vec3{0}) {
        return {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}, position};
    }
    const glm::mat3 rotationMatrix = glm::mat3_cast(toUnitQuaternion(rotation));
    return {rotationMatrix[0] * scale.x, rotationMatrix[1] * scale.y, rotationMatrix[2] * scale.z, position};
}

std::optional<Affine> Affine::inverse() const {
    // Planar UI is often saved with a z scale of 0. That does not affect the xy plane, so a unit z axis is substituted.
    const glm::mat3 linear{x, y, z == Vec3{0} ? Vec3{0, 0, 1} : z};
    if (glm::determinant(linear) == 0) {
        return std::nullopt;
    }
    const glm::mat3 inverseLinear = glm::inverse(linear);
    return Affine{inverseLinear[0], inverseLinear[1], inverseLinear[2], -(inverseLinear * origin)};
}

Vec4 rotationFromEuler(Vec3 degrees) {
    const Vec3 angles = glm::radians(degrees);
    return toVec4(glm::angleAxis(angles.y, Vec3{0, 1, 0}) * glm::angleAxis(angles.x, Vec3{1, 0, 0}) *
                  glm::angleAxis(angles.z, Vec3{0, 0, 1}));
}

Vec3 eulerFromRotation(Vec4 rotation) {
    const glm::mat3 matrix = glm::mat3_cast(toUnitQuaternion(rotation));
    const float sine = clampUnordered(-matrix[2].y, -1, 1);
    const bool gimbalLocked = std::abs(sine) > 0.99999F;
    const Vec3 angles =
        gimbalLocked
            ? Vec3{std::asin(sine), std::atan2(-matrix[0].z, matrix[0].x), 0}
            : Vec3{std::asin(sine), std::atan2(matrix[2].x, matrix[2].z), std::atan2(matrix[0].y, matrix[1].y)};
    return glm::degrees(angles);
}

Vec4 combineRotations(Vec4 outer, Vec4 inner) { return toVec4(toUnitQuaternion(outer) * toUnitQuaternion(inner)); }

} // namespace easel
