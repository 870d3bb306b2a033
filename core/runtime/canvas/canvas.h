#pragma once

#include "runtime/canvas/batcher.h"
#include "runtime/canvas/sorting_key.h"
#include "runtime/scene/drivers.h"

namespace easel {

class Camera;

enum class RenderMode : std::uint8_t { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace };

/// Draws the Graphics in its subtree, excluding those of nested canvases. A root canvas also maps its subtree to the
/// screen.
class Canvas final : public Driver {
public:
    /// The mapping of a root canvas to the screen.
    struct View {
        /// The number of pixels per canvas unit. Text is measured at this scale.
        float scaleFactor = 1;
        float referencePixelsPerUnit = 100;
        /// `orthographicToScreen` maps the canvas as if it were parallel to the screen; `toScreen` is the actual
        /// projection.
        Affine orthographicToScreen;
        ScreenMap toScreen;
        /// The camera's viewport in screen pixels. Infinite if there is no camera.
        Box viewport = Box::infinite();
        int display = 0;

        bool operator==(const View&) const = default;
    };

    RenderMode renderMode = RenderMode::ScreenSpaceOverlay;
    NodeId camera = NodeId::None;
    float planeDistance = 100;
    int targetDisplay = 0;
    bool pixelPerfect = false;
    bool overridePixelPerfect = false;
    bool overrideSorting = false;
    int sortingLayerID = 0;
    int sortingOrder = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    bool isRoot() const;
    /// Returns true if the screen determines the size of this canvas when it is a root. A world-space canvas keeps its
    /// authored size.
    bool fillsScreen() const { return renderMode != RenderMode::WorldSpace; }
    /// Valid only for a root canvas.
    const View& view() const { return view_; }
    int getDisplayIndex() const;
    /// Valid only for a root canvas or a canvas with `overrideSorting`.
    SortingKey computeSortingKey() const;
    const CanvasBatches& batches() const { return batches_; }

    void onCanvasHierarchyChanged() override { markDirty(Dirty::Control | Dirty::Measure); }
    void onTransformParentChanged() override { markDirty(Dirty::Control); }

protected:
    void updateDriven() override;
    bool drivesWhileDisabled() const override { return true; }

private:
    friend class Compositor;

    /// Returns the camera that renders this canvas, or `nullptr` if the canvas is drawn directly to the screen.
    const Camera* findActiveCamera() const;
    void fillViewport(const Camera* viewCamera);
    void placeInWorld(const Camera* viewCamera);

    View view_;
    CanvasBatches batches_;
};

} // namespace easel
