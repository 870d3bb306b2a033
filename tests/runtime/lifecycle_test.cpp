#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/graphic_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/layout/linear_group.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
using enum EventKind;

namespace {

/// A root canvas that contains a panel and a nested canvas, each with one Image child.
struct Fixture {
    Fixture() {
        scene.add<Canvas>(root);
        scene.add<Canvas>(nestedCanvas);
        image = &scene.add<Image>(icon);
        scene.add<Image>(addBox(scene, nestedCanvas, {0, 0}, {10, 10}));
        scene.update();
    }

    bool isRegisteredWith(NodeId canvas) const {
        return std::ranges::count(scene.graphicRegistry().getCanvasGraphics(canvas), image) == 1;
    }

    Scene scene{{800, 600}};
    NodeId root = scene.createNode(NodeId::Top);
    NodeId panel = addBox(scene, root, {0, 0}, {200, 200});
    NodeId nestedCanvas = addBox(scene, root, {400, 0}, {200, 200});
    NodeId icon = addBox(scene, panel, {10, 10}, {50, 50});
    Image* image = nullptr;
};

} // namespace

class LifecycleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idleFrameEmitsNoEvents() {
        Fixture fixture;
        const EventLog log{fixture.scene};
        fixture.image->set<&Image::color>(fixture.image->color);
        QVERIFY(!fixture.scene.needsUpdate());
        fixture.scene.update();
        QVERIFY(log.events.empty());
    }

    void enableCachesCanvasRegistersAndSetsAllDirty() {
        Fixture fixture;
        fixture.scene.set<&Node::active>(fixture.panel, false);
        QVERIFY(!fixture.isRegisteredWith(fixture.root));
        QVERIFY(fixture.image->canvasRenderer().mesh.empty());

        const EventLog log{fixture.scene};
        fixture.scene.set<&Node::active>(fixture.panel, true);
        const std::vector<Event> expected{
            {OnEnable, fixture.icon},
            {CacheCanvas, fixture.icon, fixture.root},
            {RegisterGraphic, fixture.icon, fixture.root},
            {SetAllDirty, fixture.icon}};
        QCOMPARE(log.filterEvents(fixture.icon, {OnEnable, CacheCanvas, RegisterGraphic, SetAllDirty}), expected);
        QVERIFY(fixture.isRegisteredWith(fixture.root));
        QVERIFY(fixture.image->hasDirtyVertices());
        QVERIFY(fixture.image->hasDirtyMaterial());
    }

    void disableDequeuesGraphicAndDirtiesLayout() {
        Fixture fixture;
        fixture.scene.add<VerticalLayoutGroup>(fixture.panel);
        fixture.scene.update();
        const EventLog log{fixture.scene};
        fixture.image->setVerticesDirty();
        fixture.image->set<&Component::enabled>(false);
        fixture.scene.update();
        QVERIFY(log.getEventNodes(UpdateGeometry).empty());
        QCOMPARE(log.getEventNodes(QueueLayoutRoot), std::vector{fixture.panel});
    }

    void reparentNotifiesSubtreeInOrder() {
        Fixture fixture;
        const EventLog log{fixture.scene};
        fixture.scene.setParent(fixture.panel, fixture.nestedCanvas);
        const std::vector<Event> expected{
            {OnBeforeTransformParentChanged, fixture.icon},
            {UnregisterGraphic, fixture.icon, fixture.root},
            {OnTransformParentChanged, fixture.icon},
            {CacheCanvas, fixture.icon, fixture.nestedCanvas},
            {RegisterGraphic, fixture.icon, fixture.nestedCanvas},
            {SetAllDirty, fixture.icon}};
        QCOMPARE(
            log.filterEvents(fixture.icon, {OnBeforeTransformParentChanged, UnregisterGraphic, OnTransformParentChanged,
                                            CacheCanvas, RegisterGraphic, SetAllDirty, OnCanvasHierarchyChanged}),
            expected);
        QVERIFY(fixture.isRegisteredWith(fixture.nestedCanvas));
        QVERIFY(!fixture.isRegisteredWith(fixture.root));
    }

    void reorderEmitsNoParentChangedEvent() {
        Fixture fixture;
        const EventLog log{fixture.scene};
        fixture.scene.setParent(fixture.panel, fixture.root);
        fixture.scene.update();
        QVERIFY(log.getEventNodes(OnTransformParentChanged).empty());
        QCOMPARE(log.getEventNodes(Rebatch), std::vector{fixture.root});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, fixture.scene.setParent(fixture.panel, fixture.icon));
    }

    void graphicReregistersOnlyIfCanvasChanges() {
        Fixture fixture;
        auto& canvas = fixture.scene.add<Canvas>(fixture.panel);
        QVERIFY(fixture.isRegisteredWith(fixture.panel));

        EventLog log{fixture.scene};
        canvas.set<&Canvas::overrideSorting>(true);
        QCOMPARE(log.getEventNodes(OnCanvasHierarchyChanged), std::vector{fixture.icon});
        QVERIFY(log.getEventNodes(UnregisterGraphic).empty());

        canvas.set<&Component::enabled>(false);
        QVERIFY(fixture.isRegisteredWith(fixture.root));
        QVERIFY(!fixture.isRegisteredWith(fixture.panel));
        QCOMPARE(fixture.image->canvas(), fixture.root);
    }

    void resizeDirtiesLayoutOnlyOutsideLayoutPhase() {
        Fixture fixture;
        EventLog log{fixture.scene};
        fixture.scene.set<&RectTransform::sizeDelta>(fixture.icon, {60, 60});
        QCOMPARE(log.getEventNodes(SetLayoutDirty), std::vector{fixture.icon});
        fixture.scene.add<VerticalLayoutGroup>(fixture.panel);
        log.events.clear();
        fixture.scene.update();
        QCOMPARE(log.getEventNodes(SetVerticesDirty), std::vector{fixture.icon});
        QVERIFY(log.getEventNodes(SetLayoutDirty).empty());
    }

    void propertyChangeRebuildsOnlyDirtyState() {
        Fixture fixture;
        const std::shared_ptr<Sprite> sprite = createSolidSprite(8, 8);
        fixture.image->set<&Image::sprite>(sprite);
        fixture.scene.update();
        EventLog log{fixture.scene};
        const auto countRebuilds = [&](const auto& applyChange) {
            log.events.clear();
            applyChange();
            fixture.scene.update();
            return QString{"%1 layout, %2 mesh, %3 material"}
                .arg(log.getEventNodes(SetLayoutDirty).size())
                .arg(log.getEventNodes(UpdateGeometry).size())
                .arg(log.getEventNodes(UpdateMaterial).size());
        };
        QCOMPARE(countRebuilds([&] { fixture.scene.set<&RectTransform::anchoredPosition>(fixture.icon, {1, 2}); }),
                 "0 layout, 0 mesh, 0 material");
        QCOMPARE(countRebuilds([&] { fixture.scene.set<&RectTransform::localScale>(fixture.panel, Vec3{2}); }),
                 "0 layout, 0 mesh, 0 material");
        QCOMPARE(countRebuilds([&] { fixture.image->set<&Image::color>({1, 0, 0, 1}); }),
                 "0 layout, 1 mesh, 0 material");
        QCOMPARE(countRebuilds([&] { fixture.image->set<&Image::sprite>(std::make_shared<Sprite>(*sprite)); }),
                 "0 layout, 1 mesh, 0 material");
        QCOMPARE(countRebuilds([&] { fixture.image->set<&Image::sprite>(createSolidSprite(8, 8)); }),
                 "0 layout, 1 mesh, 1 material");
        QCOMPARE(countRebuilds([&] { fixture.image->set<&Image::sprite>(createSolidSprite(9, 8)); }),
                 "1 layout, 1 mesh, 1 material");
        QCOMPARE(countRebuilds([&] { fixture.image->onDidApplyAnimationProperties(); }),
                 "1 layout, 1 mesh, 1 material");
    }

    void nestedCanvasesRebatchIndependently() {
        Fixture fixture;
        EventLog log{fixture.scene};
        fixture.image->set<&Image::color>({1, 0, 0, 1});
        fixture.scene.update();
        QCOMPARE(log.getEventNodes(Rebatch), std::vector{fixture.root});

        log.events.clear();
        fixture.scene.graphic(fixture.scene.tree().children(fixture.nestedCanvas).front())
            ->set<&Image::color>({0, 1, 0, 1});
        fixture.scene.update();
        QCOMPARE(log.getEventNodes(Rebatch), std::vector{fixture.nestedCanvas});

        log.events.clear();
        fixture.scene.set<&RectTransform::anchoredPosition>(fixture.nestedCanvas, {300, 300});
        fixture.scene.update();
        QVERIFY(log.getEventNodes(Rebatch).empty());
    }

    void culledGraphicStaysDirtyUntilVisible() {
        Fixture fixture;
        fixture.scene.add<RectMask2D>(fixture.panel);
        fixture.scene.set<&RectTransform::anchoredPosition>(fixture.icon, {225, 50});
        fixture.scene.update();
        QVERIFY(fixture.image->canvasRenderer().culled);

        const EventLog log{fixture.scene};
        fixture.image->set<&Image::color>({1, 0, 0, 1});
        fixture.scene.update();
        QVERIFY(fixture.image->hasDirtyVertices());
        QVERIFY(log.getEventNodes(UpdateGeometry).empty());

        fixture.scene.set<&RectTransform::anchoredPosition>(fixture.icon, {224, 50});
        fixture.scene.update();
        QCOMPARE(log.getEventNodes(OnCullingChanged), std::vector{fixture.icon});
        QCOMPARE(fixture.image->canvasRenderer().mesh.copyVertices().front().color, (Color32{255, 0, 0, 255}));
    }

    void dirtyCallbacksRunUntilUnregistered() {
        Fixture fixture;
        QString callLog;
        const auto layoutCallbackId =
            fixture.image->registerDirtyCallback(Graphic::DirtyKind::Layout, [&] { callLog += 'L'; });
        fixture.image->registerDirtyCallback(Graphic::DirtyKind::Vertices, [&] { callLog += 'V'; });
        fixture.image->registerDirtyCallback(Graphic::DirtyKind::Material, [&] { callLog += 'M'; });
        fixture.image->setAllDirty();
        fixture.image->unregisterDirtyCallback(layoutCallbackId);
        fixture.image->setAllDirty();
        QCOMPARE(callLog, "LVMVM");
    }

    void crossFadeFollowsSceneTimeWithoutMeshRebuild() {
        Fixture fixture;
        const auto getRenderedColor = [&] {
            fixture.scene.update();
            return fixture.scene.drawList().calls.front().geometry->vertices.front().color;
        };
        const EventLog log{fixture.scene};
        fixture.image->crossFadeColor({0, 1, 1, 1}, 2);
        QCOMPARE(getRenderedColor(), (Color32{255, 255, 255, 255}));
        fixture.scene.advance(0.5F);
        QCOMPARE(getRenderedColor(), (Color32{191, 255, 255, 255}));

        // A new fade starts from the current color and cancels the previous fade.
        fixture.image->crossFadeAlpha(0.2F, 1);
        fixture.scene.advance(5);
        QCOMPARE(getRenderedColor(), (Color32{191, 255, 255, 51}));
        QVERIFY(!fixture.scene.isAnimating());
        QVERIFY(log.getEventNodes(UpdateGeometry).empty());
    }

    void directMemberWritesApplyAfterOneNotification() {
        Fixture fixture;
        fixture.image->color = {0, 0, 1, 1};
        fixture.image->sprite = createSolidSprite(4, 4);
        fixture.image->onDidApplyAnimationProperties();
        fixture.scene.update();
        QCOMPARE(fixture.image->canvasRenderer().mesh.copyVertices().front().color, (Color32{0, 0, 255, 255}));
        QCOMPARE(fixture.image->canvasRenderer().texture, fixture.image->sprite->texture);
    }

    void elementsReceiveStagesInOrderShallowestFirst() {
        struct Element final : CanvasElement {
            Element(QString* log, char letter) : stageLog(log), name(letter) {}
            void rebuild(CanvasUpdate stage) override {
                *stageLog += QString{"%1%2 "}.arg(name).arg(static_cast<int>(stage));
            }
            QString* stageLog;
            char name;
        };
        Fixture fixture;
        QString stageLog;
        Element deepElement{&stageLog, 'd'};
        Element shallowElement{&stageLog, 's'};
        CanvasUpdateRegistry& registry = fixture.scene.updateRegistry();
        registry.registerForGraphicRebuild(deepElement);
        registry.registerForLayoutRebuild(deepElement, fixture.icon);
        registry.registerForLayoutRebuild(deepElement, fixture.icon);
        registry.registerForLayoutRebuild(shallowElement, fixture.panel);
        fixture.scene.update();
        fixture.scene.update();
        QCOMPARE(stageLog, "s0 d0 s1 d1 s2 d2 d3 d4 ");
    }
};

EASEL_REGISTER_TEST(LifecycleTest)
#include "lifecycle_test.moc"
