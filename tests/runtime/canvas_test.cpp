#include "runtime/canvas/camera.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
using NodeVector = std::vector<NodeId>;

namespace {

/// An 800 x 600 screen and a camera with a 90-degree field of view, which is therefore 300 pixels from a screen-space
/// canvas.
struct CameraFixture {
    Canvas& addCanvas(RenderMode mode) {
        const NodeId node = scene.createNode(NodeId::Top);
        auto& canvas = addConfiguredComponent<Canvas>(scene, node, [&](Canvas& component) {
            component.renderMode = mode;
            component.camera = cameraNode;
        });
        scene.add<GraphicRaycaster>(node);
        return canvas;
    }

    static RectTransform createPlainTransform(Vec3 position) {
        RectTransform rect;
        rect.isPlainTransform = true;
        rect.localPosition = position;
        return rect;
    }

    Scene scene{{800, 600}};
    NodeId cameraNode = scene.createNode(NodeId::Top, {}, createPlainTransform({0, 0, -300}));
    Camera& camera =
        addConfiguredComponent<Camera>(scene, cameraNode, [](Camera& component) { component.fieldOfView = 90; });
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cameraCanvasProjectsDepthInPerspective() {
        CameraFixture fixture;
        const NodeId card =
            addImage(fixture.scene, fixture.addCanvas(RenderMode::ScreenSpaceCamera).node(), {500, 300}, {100, 100});
        QCOMPARE(computeScreenBox(fixture.scene, card), Vec4(500, 300, 100, 100));
        fixture.scene.set<&RectTransform::localPosition>(card, {0, 0, 300});
        QCOMPARE(computeScreenBox(fixture.scene, card), Vec4(450, 300, 50, 50));
        QCOMPARE(raycastNodes(fixture.scene, {460, 310}), NodeVector{card});
        QCOMPARE(raycastNodes(fixture.scene, {550, 310}), NodeVector{});

        fixture.camera.set<&Camera::orthographic>(true);
        QCOMPARE(computeScreenBox(fixture.scene, card), Vec4(500, 300, 100, 100));
    }

    void raycastIgnoresNodesBeyondFarPlane() {
        CameraFixture fixture;
        const NodeId card =
            addImage(fixture.scene, fixture.addCanvas(RenderMode::ScreenSpaceCamera).node(), {350, 250}, {100, 100});
        fixture.camera.set<&Camera::farClipPlane>(150);
        // The canvas plane is 100 world units from the camera, and a depth of 300 pixels adds another 100 units.
        fixture.scene.set<&RectTransform::localPosition>(card, {0, 0, 140});
        QCOMPARE(raycastNodes(fixture.scene, {400, 300}), NodeVector{card});
        fixture.scene.set<&RectTransform::localPosition>(card, {0, 0, 160});
        QCOMPARE(raycastNodes(fixture.scene, {400, 300}), NodeVector{});
    }

    void cameraCanvasBoundsAndRaycastsAreLimitedToViewport() {
        CameraFixture fixture;
        fixture.camera.set<&Camera::viewportRect>({0.5F, 0, 0.5F, 0.5F});
        const NodeId root = fixture.addCanvas(RenderMode::ScreenSpaceCamera).node();
        const NodeId wideImage = addImage(fixture.scene, root, {-100, 0}, {200, 100});
        QCOMPARE(computeScreenBox(fixture.scene, root), Vec4(400, 0, 400, 300));
        QCOMPARE(raycastNodes(fixture.scene, {410, 10}), NodeVector{wideImage});
        QCOMPARE(raycastNodes(fixture.scene, {390, 10}), NodeVector{});
    }

    void worldCanvasProjectionFollowsCameraTransform() {
        CameraFixture fixture;
        const NodeId worldCanvas = fixture.addCanvas(RenderMode::WorldSpace).node();
        fixture.scene.add<Image>(worldCanvas);
        QCOMPARE(computeScreenBox(fixture.scene, worldCanvas), Vec4(350, 250, 100, 100));
        fixture.scene.set<&RectTransform::localPosition>(fixture.cameraNode, {50, 0, -150});
        QCOMPARE(computeScreenBox(fixture.scene, worldCanvas), Vec4(200, 200, 200, 200));
        QCOMPARE(raycastNodes(fixture.scene, {210, 210}), NodeVector{worldCanvas});

        // The canvas is not visible while the camera faces away from it. From behind, it is visible but receives no
        // clicks.
        fixture.scene.set<&RectTransform::localPosition>(fixture.cameraNode, {0, 0, 300});
        QCOMPARE(raycastNodes(fixture.scene, {400, 300}, RaycastMode::Editing), NodeVector{});
        fixture.scene.set<&RectTransform::localRotation>(fixture.cameraNode, rotationFromEuler({0, 180, 0}));
        QCOMPARE(raycastNodes(fixture.scene, {400, 300}, RaycastMode::Editing), NodeVector{worldCanvas});
        QCOMPARE(raycastNodes(fixture.scene, {400, 300}), NodeVector{});

        fixture.scene.setSettings({.fitWorldCanvasesToScreen = true});
        QCOMPARE(computeScreenBox(fixture.scene, worldCanvas), Vec4(100, 0, 600, 600));
    }

    void canvasesAreFilteredByTargetDisplay() {
        CameraFixture fixture;
        Canvas& overlay = fixture.addCanvas(RenderMode::ScreenSpaceOverlay);
        const NodeId secondDisplayImage = addImage(fixture.scene, overlay.node(), {0, 0}, {50, 50});
        const NodeId thirdDisplayImage =
            addImage(fixture.scene, fixture.addCanvas(RenderMode::ScreenSpaceCamera).node(), {0, 0}, {50, 50});
        overlay.set<&Canvas::targetDisplay>(1);
        fixture.camera.set<&Camera::targetDisplay>(2);
        QCOMPARE(raycastNodes(fixture.scene, {10, 10}), NodeVector{});
        QVERIFY(fixture.scene.drawList().calls.empty());
        fixture.scene.setSettings({.display = 1});
        QCOMPARE(raycastNodes(fixture.scene, {10, 10}), NodeVector{secondDisplayImage});
        fixture.scene.setSettings({.display = 2});
        QCOMPARE(raycastNodes(fixture.scene, {10, 10}), NodeVector{thirdDisplayImage});
        QCOMPARE(fixture.scene.drawList().calls.size(), 1U);
    }

    void canvasesSortByOverlayThenLayerThenOrder() {
        CameraFixture fixture;
        fixture.scene.setSettings({.sortingLayers = {0, 77}});
        const auto addSortedCanvas = [&](RenderMode mode, int layer, int order, std::uint8_t redChannel) {
            Canvas& canvas = fixture.addCanvas(mode);
            canvas.set<&Canvas::sortingLayerID>(layer);
            canvas.set<&Canvas::sortingOrder>(order);
            return addImage(fixture.scene, canvas.node(), {0, 0}, {50, 50}, {redChannel, 0, 0, 255});
        };
        const NodeVector frontToBack{addSortedCanvas(RenderMode::ScreenSpaceOverlay, 0, -5, 3),
                                     addSortedCanvas(RenderMode::ScreenSpaceCamera, 77, 0, 2),
                                     addSortedCanvas(RenderMode::ScreenSpaceCamera, 0, 9, 1),
                                     addSortedCanvas(RenderMode::ScreenSpaceCamera, 0, 8, 0)};
        QCOMPARE(raycastNodes(fixture.scene, {10, 10}), frontToBack);
        for (std::size_t index = 0; index < frontToBack.size(); ++index) {
            QCOMPARE(std::size_t{fixture.scene.drawList().calls.at(index).geometry->vertices.front().color.r}, index);
        }
    }

    void sortingCanvasWithEqualOrderKeepsHierarchyOrder() {
        CameraFixture fixture;
        const NodeId root = fixture.addCanvas(RenderMode::ScreenSpaceOverlay).node();
        auto& backgroundCanvas = addConfiguredComponent<Canvas>(
            fixture.scene, addImage(fixture.scene, root, {0, 0}, {50, 50}, {1, 0, 0, 255}),
            [](auto& canvas) { canvas.overrideSorting = true; });
        addImage(fixture.scene, root, {0, 0}, {50, 50}, {2, 0, 0, 255});
        const auto getTopmostRedChannel = [&] {
            fixture.scene.update();
            return int{fixture.scene.drawList().calls.back().geometry->vertices.front().color.r};
        };
        QCOMPARE(getTopmostRedChannel(), 2);
        backgroundCanvas.set<&Canvas::sortingOrder>(1);
        QCOMPARE(getTopmostRedChannel(), 1);
    }

    void canvasUnderImplicitCanvasIsNestedUnlessSavedAsRoot() {
        Scene scene{{800, 600}};
        const NodeId canvasNode = addBox(scene, addBox(scene, NodeId::Top, {100, 100}, {200, 200}), {10, 10}, {50, 50});
        auto& canvas = addConfiguredComponent<Canvas>(scene, canvasNode, [](Canvas& component) {
            component.renderMode = RenderMode::WorldSpace;
        });
        QCOMPARE(computeScreenBox(scene, canvasNode), Vec4(110, 110, 50, 50));
        canvas.set<&Canvas::renderMode>(RenderMode::ScreenSpaceOverlay);
        scene.set<&RectTransform::localScale>(canvasNode, Vec3{0});
        QCOMPARE(computeScreenBox(scene, canvasNode), Vec4(0, 0, 800, 600));
        scene.set<&RectTransform::localScale>(canvasNode, Vec3{1});
        QCOMPARE(computeScreenBox(scene, canvasNode), Vec4(110, 110, 50, 50));
    }

    void disabledCanvasHidesSubtree() {
        CameraFixture fixture;
        const NodeId panel =
            addImage(fixture.scene, fixture.addCanvas(RenderMode::ScreenSpaceOverlay).node(), {0, 0}, {50, 50});
        auto& nestedCanvas = fixture.scene.add<Canvas>(panel);
        nestedCanvas.set<&Component::enabled>(false);
        QCOMPARE(raycastNodes(fixture.scene, {10, 10}), NodeVector{});
        QVERIFY(fixture.scene.drawList().calls.empty());
        nestedCanvas.set<&Component::enabled>(true);
        fixture.scene.update();
        QCOMPARE(fixture.scene.drawList().calls.size(), 1U);
    }

    void pixelPerfectCanvasSnapsMovedMeshes() {
        CameraFixture fixture;
        Canvas& canvas = fixture.addCanvas(RenderMode::ScreenSpaceOverlay);
        const NodeId node = addImage(fixture.scene, canvas.node(), {10.25F, 10}, {20.5F, 20});
        const auto computeMeshRightEdge = [&] {
            fixture.scene.update();
            return fixture.scene.localToScreen(node)
                .mapPoint(fixture.scene.graphic(node)->canvasRenderer().mesh.copyVertices()[2].position)
                .x;
        };
        QCOMPARE(computeMeshRightEdge(), 30.75F);
        canvas.set<&Canvas::pixelPerfect>(true);
        QCOMPARE(computeMeshRightEdge(), 31.0F);
        fixture.scene.set<&RectTransform::anchoredPosition>(node, {20, 20});
        QCOMPARE(computeMeshRightEdge(), 30.0F);
        QCOMPARE(fixture.scene.graphic(node)->pixelAdjustPoint({0.4F, 0.6F}), Vec2(0, 1));
    }

    void disabledCanvasStillControlsPixelSnapping() {
        CameraFixture fixture;
        Canvas& canvas = fixture.addCanvas(RenderMode::ScreenSpaceOverlay);
        const NodeId node = addImage(fixture.scene, canvas.node(), {10, 10}, {20, 20});
        canvas.set<&Component::enabled>(false);
        fixture.scene.update();
        canvas.set<&Canvas::pixelPerfect>(true);
        fixture.scene.update();
        QCOMPARE(fixture.scene.graphic(node)->pixelAdjustPoint({0.4F, 0.6F}), Vec2(0, 1));
    }

    void physicalSizeScalesWithDpi() {
        CameraFixture fixture;
        const NodeId root = fixture.addCanvas(RenderMode::ScreenSpaceOverlay).node();
        addConfiguredComponent<CanvasScaler>(fixture.scene, root, [](auto& scaler) {
            scaler.uiScaleMode = CanvasScaler::ScaleMode::ConstantPhysicalSize;
        });
        const NodeId oneInchBox = addBox(fixture.scene, root, {0, 0}, {72, 72});
        QCOMPARE(computeScreenBox(fixture.scene, oneInchBox).z, 96.0F);
        fixture.scene.setSettings({.dpi = 300});
        QCOMPARE(computeScreenBox(fixture.scene, oneInchBox).z, 300.0F);
    }
};

EASEL_REGISTER_TEST(CanvasTest)
#include "canvas_test.moc"
