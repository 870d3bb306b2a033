#include "runtime/canvas/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>

#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

constexpr float kMinExtent = 1e-5F;

float toClampedRadians(float degrees) { return glm::radians(clampUnordered(degrees, 0.01F, 179)); }

} // namespace

Affine localToWorld(const Scene& scene, NodeId node) {
    Affine toWorld;
    for (; node != NodeId::Top; node = scene.tree().parent(node)) {
        Affine toParent = scene.transforms().localToParent(node);
        if (const RectTransform& rect = scene.rectTransform(node);
            scene.tree().parent(node) == NodeId::Top && !rect.isPlainTransform) {
            toParent.origin = {rect.anchoredPosition, toParent.origin.z};
        }
        toWorld = toParent * toWorld;
    }
    return toWorld;
}

Box Camera::getViewport() const {
    const Vec2 low{viewportRect.x, viewportRect.y};
    const Box visibleRect = Box{low, low + Vec2{viewportRect.z, viewportRect.w}}.intersected({Vec2{0}, Vec2{1}});
    return visibleRect.hasArea() ? Box{visibleRect.low * scene().screenSize(), visibleRect.high * scene().screenSize()}
                                 : Box{};
}

float Camera::computeViewHeight(float distance) const {
    return std::max(kMinExtent, 2 * (orthographic ? std::abs(orthographicSize)
                                                  : distance * std::tan(toClampedRadians(fieldOfView) / 2)));
}

ScreenMap Camera::computeProjection() const {
    const Box pixelRect = getViewport();
    const float aspect = pixelRect.hasArea() ? pixelRect.size().x / pixelRect.size().y : 1;
    const float halfHeight = computeViewHeight(1) / 2;
    const float nearDistance = orthographic ? nearClipPlane : std::max(kMinExtent, nearClipPlane);
    const float farDistance = std::max(farClipPlane, nearDistance + 0.01F);
    const glm::mat4 toClip =
        orthographic ? glm::orthoLH_NO(-halfHeight * aspect, halfHeight * aspect, -halfHeight, halfHeight, nearDistance,
                                       farDistance)
                     : glm::perspectiveLH_NO(toClampedRadians(fieldOfView), aspect, nearDistance, farDistance);
    return ScreenMap{
        toMatrix(Affine::compose({pixelRect.center(), 0}, kNoRotation, {pixelRect.size() / 2.0F, 1})) * toClip};
}

Affine Camera::worldToCamera() const {
    Affine toWorld = localToWorld(scene(), node());
    for (Vec3* axis : {&toWorld.x, &toWorld.y, &toWorld.z}) {
        *axis = *axis == Vec3{0} ? *axis : glm::normalize(*axis);
    }
    return toWorld.inverse().value_or(Affine{});
}

const ObjectType& Camera::staticType() {
    using C = Camera;
    static const ObjectType type = describe<C>(
        "Camera",
        {
            declare<&C::orthographic>("orthographic", Dirty::Control).withSerializedPath("orthographic"),
            declare<&C::orthographicSize>("orthographicSize", Dirty::Control)
                .withSerializedPath("orthographic size")
                .applicableWhen<&C::orthographic, true>(),
            declare<&C::fieldOfView>("fieldOfView", Dirty::Control)
                .withRange(0.01, 179)
                .withSerializedPath("field of view")
                .applicableWhen<&C::orthographic, false>(),
            declare<&C::nearClipPlane>("nearClipPlane", Dirty::Control).withSerializedPath("near clip plane"),
            declare<&C::farClipPlane>("farClipPlane", Dirty::Control).withSerializedPath("far clip plane"),
            declare<&C::viewportRect>("viewportRect", Dirty::Control)
                .withKind(ValueKind::Rect)
                .withSerializedPath("m_NormalizedViewPortRect"),
            declare<&C::depth>("depth", Dirty::Control),
            declare<&C::targetDisplay>("targetDisplay", Dirty::Control).withRange(0, 7),
        },
        {.isExclusive = true, .requiresRectTransform = false, .iconName = "camera-video"});
    return type;
}

} // namespace easel
