#include "runtime/canvas/canvas.h"
#include "runtime/canvas/draw_list.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/raycast_receiver.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
using HitNodes = std::vector<NodeId>;

class RaycastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void laterAndDeeperNodesAreOnTop() {
        Scene scene;
        const NodeId backNode = addImage(scene, NodeId::Top, {0, 0}, {100, 100});
        const NodeId frontNode = addImage(scene, NodeId::Top, {40, 40}, {100, 100});
        const NodeId child = addImage(scene, backNode, {0, 0}, {60, 60});
        QCOMPARE(raycastNodes(scene, {50, 50}), (HitNodes{frontNode, child, backNode}));
        scene.setParent(frontNode, NodeId::Top, 0);
        QCOMPARE(raycastNodes(scene, {50, 50}), (HitNodes{child, backNode, frontNode}));
    }

    void raycastHitsEachOfManySiblings() {
        Scene scene;
        HitNodes tiles;
        for (int i = 0; i < 100; ++i) {
            tiles.push_back(addImage(scene, NodeId::Top, {10 * i, 0}, {10, 10}));
        }
        for (int iteration = 0; iteration < 2; ++iteration) {
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                QCOMPARE(raycastNodes(scene, {10 * i + 5, 5}), HitNodes{tiles[i]});
            }
            scene.setParent(tiles.back(), NodeId::Top, 0);
        }
        scene.set<&RectTransform::localScale>(tiles[70], {1, 40, 1});
        QCOMPARE(raycastNodes(scene, {705, 150}), HitNodes{tiles[70]});
    }

    void editingModeHitsNonTargetsAndOffScreenNodes() {
        Scene scene;
        const NodeId decoration = addImage(scene, NodeId::Top, {-50, 0}, {100, 100});
        scene.graphic(decoration)->set<&Graphic::raycastTarget>(false);
        const NodeId blocker = addImage(scene, NodeId::Top, {-50, 0}, {100, 100});
        scene.graphic(blocker)->set<&Graphic::color>(Vec4{0});
        QCOMPARE(raycastNodes(scene, {10, 10}), HitNodes{blocker});
        QCOMPARE(raycastNodes(scene, {10, 10}, RaycastMode::Editing), HitNodes{decoration});
        QCOMPARE(raycastNodes(scene, {-10, 10}), HitNodes{});
        QCOMPARE(raycastNodes(scene, {-10, 10}, RaycastMode::Editing), HitNodes{decoration});
    }

    void negativePaddingExtendsHitArea() {
        Scene scene;
        const NodeId node = addImage(scene, NodeId::Top, {100, 100}, {20, 20});
        QCOMPARE(raycastNodes(scene, {95, 110}), HitNodes{});
        scene.graphic(node)->set<&Graphic::raycastPadding>({-10, 0, 0, 0});
        QCOMPARE(raycastNodes(scene, {95, 110}), HitNodes{node});
    }

    void masksAndCanvasGroupsFilterHits() {
        Scene scene;
        const NodeId maskNode = addBox(scene, NodeId::Top, {0, 0}, {50, 50});
        const NodeId content = addImage(scene, maskNode, {0, 0}, {100, 100});
        scene.add<RectMask2D>(maskNode);
        QCOMPARE(raycastNodes(scene, {75, 10}), HitNodes{});
        QCOMPARE(raycastNodes(scene, {25, 10}), HitNodes{content});
        addConfiguredComponent<CanvasGroup>(scene, maskNode, [](auto& group) { group.blocksRaycasts = false; });
        QCOMPARE(raycastNodes(scene, {25, 10}), HitNodes{});
        addConfiguredComponent<CanvasGroup>(scene, content, [](auto& group) { group.ignoreParentGroups = true; });
        QCOMPARE(raycastNodes(scene, {25, 10}), HitNodes{content});
    }

    void nestedCanvasRequiresRaycasterAndUsesSortingOrder() {
        Scene scene;
        const NodeId root = scene.createNode(NodeId::Top);
        scene.add<Canvas>(root);
        scene.add<GraphicRaycaster>(root);
        const NodeId popup = addImage(scene, root, {0, 0}, {50, 50});
        const NodeId page = addImage(scene, root, {0, 0}, {50, 50});
        auto& canvas = scene.add<Canvas>(popup);
        QCOMPARE(raycastNodes(scene, {10, 10}), HitNodes{page});
        scene.add<GraphicRaycaster>(popup);
        QCOMPARE(raycastNodes(scene, {10, 10}), (HitNodes{page, popup}));
        canvas.set<&Canvas::overrideSorting>(true);
        canvas.set<&Canvas::sortingOrder>(1);
        QCOMPARE(raycastNodes(scene, {10, 10}), (HitNodes{popup, page}));
        canvas.set<&Component::enabled>(false);
        QCOMPARE(raycastNodes(scene, {10, 10}), HitNodes{page});
    }

    void alphaThresholdIgnoresTransparentPixels() {
        auto texture = std::make_shared<Texture>(*createSolidSprite(2, 1)->texture);
        texture->pixels = [] { return Texture::Pixels{0, 0, 0, 20, 0, 0, 0, 200}; };
        const std::shared_ptr<Sprite> sprite = createSolidSprite(2, 1);
        sprite->texture = texture;
        Scene scene;
        const NodeId node = addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {}, sprite);
        QCOMPARE(raycastNodes(scene, {25, 50}), HitNodes{node});
        scene.find<Image>(node)->alphaHitTestMinimumThreshold = 0.5F;
        QCOMPARE(raycastNodes(scene, {25, 50}), HitNodes{});
        QCOMPARE(raycastNodes(scene, {75, 50}), HitNodes{node});
    }

    void raycastReceiverIsHitButNotDrawnOrClipped() {
        Scene scene;
        const NodeId maskNode = addBox(scene, NodeId::Top, {0, 0}, {50, 50});
        scene.add<RectMask2D>(maskNode);
        const NodeId receiverNode = addBox(scene, maskNode, {100, 0}, {50, 50});
        scene.add<RaycastReceiver>(receiverNode);
        QCOMPARE(raycastNodes(scene, {120, 10}), HitNodes{receiverNode});
        QVERIFY(scene.drawList().calls.empty());
    }

    void backFacingGraphicIsNotHit() {
        Scene scene;
        const NodeId card = addImage(scene, NodeId::Top, {0, 0}, {50, 50});
        scene.set<&RectTransform::localScale>(card, {-1, 1, 1});
        QCOMPARE(raycastNodes(scene, {10, 10}), HitNodes{card});
        scene.set<&RectTransform::localRotation>(card, rotationFromEuler({0, 180, 0}));
        QCOMPARE(raycastNodes(scene, {10, 10}), HitNodes{});
    }
};

EASEL_REGISTER_TEST(RaycastTest)
#include "raycast_test.moc"
