#pragma once

#include "runtime/canvas/sorting_key.h"
#include "runtime/scene/component.h"

namespace easel {

class Graphic;

struct RaycastResult {
    NodeId node = NodeId::None;
    SortingKey sortingKey;
};

enum class RaycastMode : std::uint8_t {
    /// Finds the nodes that pointer input hits at runtime.
    Game,
    /// Finds every visible Graphic under the point, regardless of `raycastTarget`.
    Editing
};

/// The reason that a raycast in `RaycastMode::Game` does not hit a Graphic.
enum class RaycastRejection : std::uint8_t {
    None,
    OffScreen,
    OtherDisplay, ///< The canvas is on another display, or the point is outside its camera's viewport.
    Disabled,
    CanvasDisabled,
    NoRaycaster,
    NotRaycastTarget,
    Culled,
    Outside, ///< The point is outside the Graphic's rectangle, adjusted by `raycastPadding`.
    Reversed,
    Filtered
};

struct RaycastTestResult {
    RaycastRejection rejection = RaycastRejection::None;
    /// The component whose CanvasRaycastFilter rejected the hit, or null.
    const Component* filter = nullptr;
};

/// The base of components that find the nodes under a pointer.
class BaseRaycaster : public Component {
public:
    static const ObjectType& staticType();

    /// Appends the hits at `screenPoint`, in pixels of `display`, to `results`, topmost first. The scene must be up to
    /// date.
    virtual void raycast(Vec2 screenPoint, int display, std::vector<RaycastResult>& results) const = 0;

    void onEnable() override;
    void onDisable() override;
};

/// Raycasts against the Graphics of the Canvas on its node, excluding those of nested canvases.
class GraphicRaycaster final : public BaseRaycaster {
public:
    bool ignoreReversedGraphics = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    void raycast(Vec2 screenPoint, int display, std::vector<RaycastResult>& results) const override;
};

/// Replaces `results` with the hits of all raycasters of `scene` at `screenPoint` on the scene's display, topmost
/// first.
void raycastAll(const Scene& scene, Vec2 screenPoint, std::vector<RaycastResult>& results,
                RaycastMode mode = RaycastMode::Game);

/// Returns whether `raycastAll` hits `graphic` at `screenPoint` and, if not, the reason. The node of `graphic` must be
/// active.
RaycastTestResult testRaycast(const Graphic& graphic, Vec2 screenPoint);

/// Sorts `results` from front to back.
void sortHits(const Scene& scene, std::vector<RaycastResult>& results);

} // namespace easel
