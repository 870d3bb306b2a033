#pragma once

#include <compare>

namespace easel {

/// The back-to-front sort key of a canvas, for both drawing and raycasts. Equal keys are ordered by the hierarchy.
struct SortingKey {
    bool overlay = true;
    float cameraDepth = 0;
    int layer = 0;
    int order = 0;
    /// The negated distance from the camera, so that nearer canvases sort later.
    float negatedDistance = 0;

    auto operator<=>(const SortingKey&) const = default;
};

} // namespace easel
