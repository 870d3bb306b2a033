#include "runtime/canvas/canvas.h"

#include "runtime/canvas/camera.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/canvas/compositor.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"

namespace easel {

bool Canvas::isRoot() const { return scene().contexts()[node()].root == node(); }

const Camera* Canvas::findActiveCamera() const {
    const bool fitsToScreen = renderMode == RenderMode::WorldSpace && scene().settings().fitWorldCanvasesToScreen;
    if (renderMode == RenderMode::ScreenSpaceOverlay || fitsToScreen) {
        return nullptr;
    }
    const auto* ownCamera = scene().findLive<Camera>(camera);
    return ownCamera != nullptr || fillsScreen() ? ownCamera : scene().findLive<Camera>(scene().settings().mainCamera);
}

int Canvas::getDisplayIndex() const {
    // The implicit canvas, and a world-space canvas that is fitted to the screen, always appear on the current display.
    if (node() == NodeId::Top || (findActiveCamera() == nullptr && !fillsScreen())) {
        return scene().settings().display;
    }
    return findActiveCamera() != nullptr ? findActiveCamera()->targetDisplay : targetDisplay;
}

SortingKey Canvas::computeSortingKey() const {
    const Canvas& root = scene().contexts().getRootCanvas(node());
    const Camera* viewCamera = root.findActiveCamera();
    SortingKey key{.overlay = viewCamera == nullptr && root.fillsScreen(), .order = sortingOrder};

    // An overlay root canvas ignores `sortingLayerID` and uses layer id 0.
    const std::vector<int>& layers = scene().settings().sortingLayers;
    const auto layer = std::ranges::find(layers, key.overlay && &root == this ? 0 : sortingLayerID);
    key.layer = static_cast<int>((layer != layers.end() ? layer : std::ranges::find(layers, 0)) - layers.begin());
    if (viewCamera != nullptr) {
        key.cameraDepth = viewCamera->depth;
        key.negatedDistance =
            root.fillsScreen() ? -root.planeDistance
                               : -(viewCamera->worldToCamera() * localToWorld(scene(), root.node())).origin.z;
    }
    return key;
}

void Canvas::updateDriven() {
    if (!isRoot()) {
        return;
    }
    // The camera and a world-space canvas move with their ancestors, so all ancestors of both are watched.
    for (const NodeId startNode : {node(), camera, fillsScreen() ? NodeId::None : scene().settings().mainCamera}) {
        for (NodeId currentNode = startNode; currentNode != NodeId::None;
             currentNode = scene().tree().parent(currentNode)) {
            watchNode(currentNode);
        }
    }
    const Camera* viewCamera = findActiveCamera();
    const auto* scaler = scene().findLive<CanvasScaler>(node());
    const CanvasScale scale =
        scaler != nullptr ? scaler->computeScale(scene().screenSize(), renderMode) : CanvasScale{};
    const View previousView = view_;
    view_.scaleFactor = scale.factor;
    view_.referencePixelsPerUnit = scale.referencePixelsPerUnit;
    if (view_ != previousView) {
        scene().tree().visitSubtree(node(), [this](NodeId currentNode) {
            scene().notifyComponents(currentNode, &UIBehaviour::onCanvasScaleChanged);
        });
    }

    view_.viewport = viewCamera != nullptr ? viewCamera->getViewport() : Box::infinite();
    view_.display = getDisplayIndex();
    if (fillsScreen()) {
        fillViewport(viewCamera);
    } else {
        placeInWorld(viewCamera);
    }
    if (view_ != previousView) {
        scene().notifyScreenTransformChanged(node());
    }
    scene().compositor().markPlacementDirty();
}

void Canvas::fillViewport(const Camera* viewCamera) {
    using R = RectTransform;
    const Box pixelRect = viewCamera != nullptr ? view_.viewport : Box{Vec2{0}, scene().screenSize()};
    const Vec2 size = pixelRect.size() / view_.scaleFactor;
    driveNode<&R::anchorMin>(node(), Vec2{0});
    driveNode<&R::anchorMax>(node(), Vec2{0});
    driveNode<&R::pivot>(node(), Vec2{0.5F});
    driveNode<&R::anchoredPosition>(node(), pixelRect.center());
    driveNode<&R::sizeDelta>(node(), size);
    driveNode<&R::localScale>(node(), Vec3{view_.scaleFactor});
    driveNode<&R::localRotation>(node(), kNoRotation);

    view_.orthographicToScreen = Affine::fromUniformScale(view_.scaleFactor, pixelRect.center());
    view_.toScreen = ScreenMap{view_.orthographicToScreen};
    if (viewCamera == nullptr || !pixelRect.hasArea()) {
        return;
    }
    const Affine toCamera = Affine::compose(
        {0, 0, planeDistance}, kNoRotation, Vec3{viewCamera->computeViewHeight(planeDistance) / size.y});
    glm::mat4 matrix = (viewCamera->computeProjection() * toCamera).matrix();
    if (matrix[3].w > 0) {
        // The canvas plane must map exactly as for an overlay, so x and y are copied from the overlay matrix. Only z
        // and w come from the projection.
        matrix /= matrix[3].w;
        for (const int column : {0, 1, 3}) {
            matrix[column] = {Vec2{view_.toScreen.matrix()[column]}, matrix[column].z, matrix[column].w};
        }
    }
    view_.toScreen = ScreenMap{matrix};
}

void Canvas::placeInWorld(const Camera* viewCamera) {
    scene().layout().rebuildDirtyLayout();
    const Vec2 screenSize = scene().screenSize();
    const Box rect = scene().rect(node());
    const Vec2 fitScale = rect.hasArea() ? screenSize / rect.size() : Vec2{1};
    const float scale = std::min(fitScale.x, fitScale.y);
    view_.orthographicToScreen = Affine::fromUniformScale(scale, screenSize * 0.5F - rect.center() * scale);
    view_.toScreen =
        viewCamera != nullptr
            ? viewCamera->computeProjection() * (viewCamera->worldToCamera() * localToWorld(scene(), node()))
            : ScreenMap{view_.orthographicToScreen};
}

const ObjectType& Canvas::staticType() {
    using C = Canvas;
    using enum RenderMode;
    static const ObjectType type = describe<C>(
        "Canvas",
        {
            declare<&C::renderMode>("renderMode", Dirty::Control | Dirty::Measure | Dirty::Context)
                .withChoices({"ScreenSpaceOverlay", "ScreenSpaceCamera", "WorldSpace"}),
            declare<&C::camera>("camera", Dirty::Control)
                .withTargetType("Camera")
                .applicableWhen<&C::renderMode, ScreenSpaceCamera, WorldSpace>(),
            declare<&C::planeDistance>("planeDistance", Dirty::Control)
                .applicableWhen<&C::renderMode, ScreenSpaceCamera>(),
            declare<&C::targetDisplay>("targetDisplay", Dirty::Control)
                .withRange(0, 7)
                .applicableWhen<&C::renderMode, ScreenSpaceOverlay>(),
            declare<&C::pixelPerfect>("pixelPerfect", Dirty::Context),
            declare<&C::overridePixelPerfect>("overridePixelPerfect", Dirty::Context),
            declare<&C::overrideSorting>("overrideSorting", Dirty::Context | Dirty::Batches),
            declare<&C::sortingLayerID>("sortingLayerID", Dirty::Batches),
            declare<&C::sortingOrder>("sortingOrder", Dirty::Batches).withRange(-32768, 32767),
        },
        {.isExclusive = true, .iconName = "display"});
    return type;
}

} // namespace easel
