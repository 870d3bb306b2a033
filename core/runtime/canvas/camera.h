#pragma once

#include "runtime/base/screen_map.h"
#include "runtime/scene/component.h"

namespace easel {

/// The camera for screen-space camera canvases and world-space canvases. It looks along its node's +z axis.
class Camera final : public Component {
public:
    bool orthographic = false;
    /// Half the height of the orthographic view volume.
    float orthographicSize = 5;
    /// The vertical field of view, in degrees.
    float fieldOfView = 60;
    float nearClipPlane = 0.3F;
    float farClipPlane = 1000;
    /// The viewport's x, y, width and height, as fractions of the screen size.
    Vec4 viewportRect{0, 0, 1, 1};
    /// Cameras are rendered in order of increasing `depth`.
    float depth = 0;
    int targetDisplay = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Returns the viewport in screen pixels.
    Box getViewport() const;
    /// Returns the transform from camera space to screen pixels.
    ScreenMap computeProjection() const;
    /// Returns the height of the view volume at `distance` from the camera.
    float computeViewHeight(float distance) const;
    /// Returns the transform from world space to camera space. As in Unity, the camera's scale is ignored.
    Affine worldToCamera() const;
};

/// Returns the transform from the space of `node` to world space. Children of `NodeId::Top` are located at their
/// `anchoredPosition` in world space, regardless of their anchors.
Affine localToWorld(const Scene& scene, NodeId node);

} // namespace easel
