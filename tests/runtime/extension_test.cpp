#include "runtime/canvas/draw_list.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/raycast_filter.h"
#include "runtime/input/event_system.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

// A const Scene gives no mutable access.
static_assert(std::same_as<decltype(std::declval<const Scene&>().find<Graphic>(NodeId::Top)), const Graphic*>);
static_assert(std::same_as<decltype(std::declval<const Scene&>().components(NodeId::Top)[0]), const Component*>);
static_assert(std::same_as<decltype(std::declval<const Scene&>().layout()), const LayoutRebuilder&>);
static_assert(std::same_as<decltype(std::declval<const Graphic&>().scene()), const Scene&>);

namespace {

/// The minimum code that registers a type for a user-defined component.
template <class Self, class Base>
class CustomComponent : public Base {
public:
    static const ObjectType& staticType() {
        static const ObjectType type = describe<Self, Base>("Custom", Self::properties());
        return type;
    }
    static std::vector<Property> properties() { return {}; }
    const ObjectType& type() const override { return staticType(); }

private:
    friend Self;
    CustomComponent() = default;
};

class Triangle final : public CustomComponent<Triangle, MaskableGraphic> {
public:
    float apex = 0.5F;

    static std::vector<Property> properties() { return {declare<&Triangle::apex>("apex", Dirty::Vertices)}; }

protected:
    void onPopulateMesh(VertexHelper& mesh) override {
        const Box rect = getPixelAdjustedRect();
        mesh.addTriangle({rect.low}, {rect.normalizedToPoint({apex, 1})}, {rect.normalizedToPoint({1, 0})});
    }
};

class BlackColorModifier final : public CustomComponent<BlackColorModifier, MeshModifier> {
public:
    void modifyMesh(VertexHelper& mesh) const override {
        for (Vertex& vertex : mesh.vertices()) {
            vertex.color = {0, 0, 0, 255};
        }
    }
};

class GlowMaterialModifier final : public CustomComponent<GlowMaterialModifier, MaterialModifier> {
public:
    Material modifiedMaterial(Material material) const override {
        material.asset = &shader;
        return material;
    }

    MaterialAsset shader;
};

class LeftHalfRaycastFilter final
    : public CustomComponent<LeftHalfRaycastFilter, Component>,
      public CanvasRaycastFilter {
public:
    const CanvasRaycastFilter* asRaycastFilter() const override { return this; }
    bool isRaycastLocationValid(Vec2 screenPoint, const Graphic& /*target*/) const override {
        return scene().localToScreen(node()).unprojectPoint(screenPoint)->x < 0;
    }
};

/// A raycaster that simulates a game's 3D world, which is behind all UI.
class WorldRaycaster final : public CustomComponent<WorldRaycaster, BaseRaycaster>, public EventHandler {
public:
    void raycast(Vec2 /*screenPoint*/, int /*display*/, std::vector<RaycastResult>& results) const override {
        results.push_back({node(), {.overlay = false}});
    }
    EventHandler* asEventHandler() override { return this; }
    bool handles(InputKind kind) const override { return kind == InputKind::Click; }
    void onInput(const InputEvent& /*event*/) override { ++clickCount; }

    int clickCount = 0;
};

/// Offsets each child by 10 units right and down from the previous one, without changing its size.
class DiagonalLayoutGroup final : public CustomComponent<DiagonalLayoutGroup, LayoutGroup> {
public:
    bool readsRequests(Axis /*axis*/) const override { return false; }
    bool setsSize(Axis /*axis*/) const override { return false; }

protected:
    SizeRequest measure(LayoutRebuilder& /*layout*/, Axis /*axis*/) const override { return {}; }
    void arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const override {
        const LayoutRebuilder::Extent* extents = layout.extents(axis);
        const Track layoutTrack =
            createTrack(axis, extents[toNodeIndex(node())].size, extents[toNodeIndex(node())].pivot);
        float offset = 0;
        for (const NodeId member : members) {
            const LayoutRebuilder::Extent& extent = extents[toNodeIndex(member)];
            layout.setPlacement(member, axis, extent.intrinsicSize,
                                layoutTrack.computePivotPosition(offset, extent.intrinsicSize, extent.pivot));
            offset += 10;
        }
    }
};

class SquareLayoutProvider final : public CustomComponent<SquareLayoutProvider, Component>, public LayoutProvider {
public:
    LayoutProvider* asLayoutProvider() override { return this; }
    bool heightDependsOnWidth() const override { return true; }
    SizeOffer offer(Axis axis) override { return {.preferred = axis == AxisY ? scene().rect(node()).size().x : -1}; }
};

} // namespace

/// Tests user-defined components that use only the public headers. `CanvasElement` and dirty callbacks are tested in
/// lifecycle_test.cpp.
class ExtensionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void customGraphicPropertyRebuildsMesh() {
        Scene scene;
        auto& triangle = scene.add<Triangle>(addBox(scene, NodeId::Top, {0, 0}, {100, 100}));
        scene.update();
        triangle.set<&Triangle::apex>(1);
        scene.update();
        QCOMPARE(triangle.canvasRenderer().mesh.copyVertices().at(1).position, Vec2(50, 50));
        QCOMPARE(scene.drawList().calls.at(0).quadCount, 1U);
    }

    void customMeshAndMaterialModifiersAffectDrawList() {
        Scene scene;
        const NodeId node = addImage(scene, NodeId::Top, {0, 0}, {10, 10});
        addImage(scene, NodeId::Top, {20, 0}, {10, 10});
        scene.update();
        scene.add<BlackColorModifier>(node);
        const auto& glow = scene.add<GlowMaterialModifier>(node);
        scene.update();
        QCOMPARE(scene.drawList().calls.size(), 2U);
        QCOMPARE(scene.drawList().calls[0].material.asset, &glow.shader);
        QCOMPARE(scene.drawList().calls[0].geometry->vertices[0].color, (Color32{0, 0, 0, 255}));
    }

    void customRaycastFilterAndRaycasterRouteClicks() {
        Scene scene;
        const NodeId panel = addBox(scene, NodeId::Top, {0, 0}, {100, 100});
        const NodeId image = addImage(scene, panel, {0, 0}, {100, 100});
        scene.add<LeftHalfRaycastFilter>(panel);
        const auto& worldRaycaster = scene.add<WorldRaycaster>(scene.createNode(NodeId::Top));
        QCOMPARE(raycastNodes(scene, {25, 50}), (std::vector{image, worldRaycaster.node()}));
        for (const Vec2 point : {Vec2{25, 50}, Vec2{75, 50}}) {
            scene.events().pointerDown(point);
            scene.events().pointerUp(point);
        }
        QCOMPARE(worldRaycaster.clickCount, 1);
    }

    void customLayoutGroupAndProviderDriveLayout() {
        Scene scene;
        const NodeId groupNode = addBox(scene, NodeId::Top, {0, 0}, {200, 200});
        scene.add<DiagonalLayoutGroup>(groupNode);
        scene.createNode(groupNode);
        const NodeId column = addBox(scene, groupNode, {0, 0}, {30, 100});
        addConfiguredComponent<VerticalLayoutGroup>(scene, column, [](auto& group) {
            group.childForceExpandHeight = false;
        });
        const NodeId square = scene.createNode(column);
        scene.add<SquareLayoutProvider>(square);
        QCOMPARE(computeScreenBox(scene, square), Vec4(10, 160, 30, 30));
        scene.set<&RectTransform::sizeDelta>(column, {50, 100});
        QCOMPARE(computeScreenBox(scene, square), Vec4(10, 140, 50, 50));
    }
};

EASEL_REGISTER_TEST(ExtensionTest)
#include "extension_test.moc"
