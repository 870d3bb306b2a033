#pragma once

#include <vector>

#include "runtime/base/geometry.h"
#include "runtime/base/node_id.h"

namespace easel {

/// The device orientation. The value is the number of 90-degree counterclockwise rotations from portrait.
enum class Orientation : std::uint8_t { Portrait, LandscapeLeft, PortraitUpsideDown, LandscapeRight };

/// The project and device settings that affect a scene.
struct SceneSettings {
    /// If true, colors are blended in linear space instead of in sRGB space.
    bool linearColorSpace = false;
    /// The ids of the sorting layers, back to front. An unlisted id is sorted like id 0.
    std::vector<int> sortingLayers{0};
    /// Enables the behavior of Unity 6000.6 and later: grids, and groups that do not control child sizes, also report a
    /// maximum size, and a flexible grid may shrink to a single row.
    bool layoutGroupsReportMaxSize = false;

    /// The screen density in dots per inch, or 0 if it is unknown.
    float dpi = 0;
    /// The margins occupied by notches and system bars, in screen pixels: left, bottom, right, top.
    Vec4 safeAreaInsets{0};
    /// `landscapeOrientation` applies if the screen's width exceeds its height; otherwise `portraitOrientation`
    /// applies.
    Orientation landscapeOrientation = Orientation::LandscapeLeft;
    Orientation portraitOrientation = Orientation::Portrait;
    /// The zero-based index of the display that the draw list targets.
    int display = 0;
    /// If true, world-space canvases are drawn parallel to the screen and scaled to fit it, even if they have a camera.
    bool fitWorldCanvasesToScreen = false;
    /// The node of the Camera that renders the world-space canvases that have no camera of their own.
    NodeId mainCamera = NodeId::None;
    /// True for a Unity file. As in Unity, a Text with a null font, and a Graphic whose effects exceed the vertex
    /// limit, then draw nothing, and text is neither shaped nor reordered, and breaks by Unity's rules.
    bool emulatesUnityBugs = false;

    bool operator==(const SceneSettings&) const = default;
};

} // namespace easel
