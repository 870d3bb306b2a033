#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/button.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/event_system.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/layout/linear_group.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr float kFrameDuration = 1.0F / 60;

void click(Scene& scene, Vec2 point) {
    scene.events().pointerDown(point);
    scene.events().pointerUp(point);
}

} // namespace

class DestructionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeatedCreateAndDestroyDoesNotLeak() {
        Scene scene{{100, 100}};
        const NodeId list = addBox(scene, NodeId::Top, {0, 0}, {100, 100});
        scene.add<VerticalLayoutGroup>(list);
        const NodeId rowTemplate = addImage(scene, NodeId::Top, {200, 0}, {10, 10});
        const NodeId icon = addImage(scene, rowTemplate, {0, 0}, {10, 10});
        addConfiguredComponent<Button>(scene, rowTemplate, [&](Button& button) { button.targetGraphic = icon; });
        scene.add<RectMask2D>(rowTemplate);
        scene.add<Canvas>(icon);
        const auto clickCount = std::make_shared<int>();

        for (int iteration = 0; iteration < 20; ++iteration) {
            const NodeId row = scene.duplicate(rowTemplate, list);
            auto& button = *scene.find<Button>(row);
            QCOMPARE(button.targetGraphic, scene.tree().children(row).front());
            QCOMPARE(computeScreenBox(scene, row), Vec4(0, 0, 100, 100));
            // The row's button destroys the row from within its click handler.
            button.onClick.connect([&scene, row, clickCount] {
                scene.destroyNode(row);
                scene.update();
                ++*clickCount;
            });
            click(scene, {50, 50});
            QCOMPARE(clickCount.use_count(), 2);
            scene.advance(kFrameDuration);
            QCOMPARE(clickCount.use_count(), 1);
            QCOMPARE(scene.events().selectedNode(), NodeId::None);
        }
        QCOMPARE(*clickCount, 20);
        QCOMPARE(scene.tree().size(), 6U);
        QVERIFY(!scene.isAnimating());
    }

    void referenceToDestroyedNodeIsCleared() {
        Scene scene;
        const NodeId track = addBox(scene, NodeId::Top, {0, 0}, {100, 20});
        const NodeId fill = addImage(scene, track, {0, 0}, {10, 10});
        auto& slider = addConfiguredComponent<Slider>(scene, track, [&](Slider& component) {
            component.fillRect = component.targetGraphic = fill;
        });
        scene.update();
        scene.destroyNode(fill);
        scene.advance(kFrameDuration);
        QCOMPARE(slider.fillRect, NodeId::None);
        QCOMPARE(slider.targetGraphic, NodeId::None);

        const NodeId reusedNode = addImage(scene, track, {1, 2}, {3, 4});
        QCOMPARE(reusedNode, fill);
        slider.setValue(0.5F);
        QCOMPARE(computeScreenBox(scene, reusedNode), Vec4(1, 2, 3, 4));
    }

    void destroyingDropdownDestroysListAndBlocker() {
        Scene scene;
        for (int iteration = 0; iteration < 3; ++iteration) {
            const NodeId node = addImage(scene, NodeId::Top, {0, 500}, {100, 20});
            const NodeId list = addBox(scene, node, {0, -100}, {100, 100});
            const NodeId item = addImage(scene, addBox(scene, list, {0, 0}, {100, 20}), {0, 0}, {100, 20});
            scene.add<Toggle>(item);
            scene.set<&Node::active>(list, false);
            auto& dropdown = addConfiguredComponent<Dropdown>(scene, node, [&](Dropdown& component) {
                component.listTemplate = list;
                component.itemImage = item;
                component.options = {{"One"}, {"Two"}};
            });
            dropdown.show();
            QCOMPARE(dropdown.items().size(), 2U);
            scene.destroyNode(node);
            scene.advance(kFrameDuration);
            scene.advance(kFrameDuration);
            QVERIFY(scene.tree().children(NodeId::Top).empty());
            // The tree has slots for `NodeId::Top`, the four nodes created above, the five nodes of the open list, and
            // the blocker.
            QCOMPARE(scene.tree().size(), 11U);
        }
    }

    void destructionIsDeferredWhilePaused() {
        Scene scene;
        const std::shared_ptr<Sprite> sprite = createSolidSprite(4, 4);
        const NodeId node = addImage(scene, NodeId::Top, {0, 0}, {10, 10}, {}, sprite);
        scene.updateRegistry().setPaused(true);
        scene.destroyNode(node);
        scene.destroyNode(node);
        scene.advance(kFrameDuration);
        QCOMPARE(sprite.use_count(), 2);
        scene.updateRegistry().setPaused(false);
        scene.advance(kFrameDuration);
        QCOMPARE(sprite.use_count(), 1);
        QCOMPARE(scene.tree().peekNextHandles(2), (std::vector{node, makeNodeId(2)}));
    }
};

EASEL_REGISTER_TEST(DestructionTest)
#include "destruction_test.moc"
