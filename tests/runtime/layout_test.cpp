#include "runtime/canvas/canvas_scaler.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/linear_group.h"
#include "runtime/layout/safe_area.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

NodeId addCell(Scene& scene, NodeId parent, Vec2 preferredSize, float minWidth = -1, float flexibleWidth = -1) {
    const NodeId node = scene.createNode(parent);
    addConfiguredComponent<LayoutElement>(scene, node, [&](LayoutElement& element) {
        element.preferredWidth = preferredSize.x;
        element.preferredHeight = preferredSize.y;
        element.minWidth = minWidth;
        element.flexibleWidth = flexibleWidth;
    });
    return node;
}

template <class Group>
Group& addNonExpandingGroup(Scene& scene, NodeId node) {
    return addConfiguredComponent<Group>(scene, node, [](Group& group) {
        group.childForceExpandWidth = group.childForceExpandHeight = false;
    });
}

void addHeightFitter(Scene& scene, NodeId node) {
    addConfiguredComponent<ContentSizeFitter>(scene, node, [](auto& fitter) {
        fitter.verticalFit = FitMode::PreferredSize;
    });
}

PropertyHandle getSizeDeltaHandle(NodeId node) {
    return {node, nullptr, &getMemberProperty<&RectTransform::sizeDelta>()};
}

} // namespace

/// The expected values are derived from uGUI's documented layout rules.
class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anchorsFollowParentSize() {
        Scene scene{{800, 600}};
        RectTransform rect;
        rect.anchorMin = {0.25F, 0};
        rect.anchorMax = {1, 0};
        rect.pivot = {0.5F, 0};
        rect.sizeDelta = {-40, 50};
        rect.anchoredPosition = {0, 10};
        const NodeId bar = scene.createNode(NodeId::Top, {}, rect);
        QCOMPARE(computeScreenBox(scene, bar), Vec4(220, 10, 560, 50));
        scene.setScreenSize({400, 300});
        QCOMPARE(computeScreenBox(scene, bar), Vec4(120, 10, 260, 50));
    }

    void scalerInterpolatesWidthAndHeightMatch() {
        Scene scene{{3200, 600}};
        const NodeId root = scene.createNode(NodeId::Top);
        scene.add<Canvas>(root);
        addConfiguredComponent<CanvasScaler>(scene, root, [](CanvasScaler& scaler) {
            scaler.uiScaleMode = CanvasScaler::ScaleMode::ScaleWithScreenSize;
            scaler.matchWidthOrHeight = 0.5F;
        });
        const NodeId box = addBox(scene, root, {10, 10}, {100, 50});
        QCOMPARE(computeScreenBox(scene, box), Vec4(20, 20, 200, 100));
        QCOMPARE(scene.rect(root).size(), Vec2(1600, 300));
    }

    void rowDistributesSurplusAndShrinksTowardMinSizes() {
        Scene scene;
        const NodeId row = addBox(scene, NodeId::Top, {0, 0}, {400, 40});
        addNonExpandingGroup<HorizontalLayoutGroup>(scene, row);
        const NodeId firstCell = addCell(scene, row, {100, 40}, 60, 1);
        const NodeId secondCell = addCell(scene, row, {50, 20}, 30, 1);
        QCOMPARE(computeScreenBox(scene, firstCell), Vec4(0, 0, 225, 40));
        QCOMPARE(computeScreenBox(scene, secondCell), Vec4(225, 20, 175, 20));

        scene.set<&RectTransform::sizeDelta>(row, {120, 40});
        QCOMPARE(computeScreenBox(scene, firstCell).z, 80.0F);
        QCOMPARE(computeScreenBox(scene, secondCell).z, 40.0F);
    }

    void gridHeightDependsOnWidth() {
        Scene scene;
        const NodeId grid = addBox(scene, NodeId::Top, {0, 0}, {320, 10});
        addConfiguredComponent<GridLayoutGroup>(scene, grid, [](auto& group) { group.spacing = {10, 10}; });
        addHeightFitter(scene, grid);
        for (int i = 0; i < 5; ++i) {
            scene.createNode(grid);
        }
        QCOMPARE(computeScreenBox(scene, grid).w, 210.0F);
        scene.set<&RectTransform::sizeDelta>(grid, {319, 10});
        QCOMPARE(computeScreenBox(scene, grid).w, 320.0F);
    }

    void nestedFittersConvergeInOneUpdate() {
        Scene scene;
        const NodeId outerGroup = addBox(scene, NodeId::Top, {0, 0}, {100, 0});
        addNonExpandingGroup<VerticalLayoutGroup>(scene, outerGroup).set<&LinearLayoutGroup::childControlHeight>(false);
        addHeightFitter(scene, outerGroup);
        const NodeId innerGroup = addBox(scene, outerGroup, {0, 0}, {100, 0});
        addNonExpandingGroup<VerticalLayoutGroup>(scene, innerGroup);
        addHeightFitter(scene, innerGroup);
        addCell(scene, innerGroup, {10, 40});
        addCell(scene, innerGroup, {10, 40});
        addBox(scene, outerGroup, {0, 0}, {100, 30});
        QCOMPARE(computeScreenBox(scene, outerGroup).w, 110.0F);
    }

    void aspectFitterUsesGroupDrivenHeight() {
        Scene scene;
        const NodeId row = addBox(scene, NodeId::Top, {0, 0}, {400, 60});
        addConfiguredComponent<HorizontalLayoutGroup>(scene, row, [](auto& group) {
            group.childControlWidth = group.childForceExpandWidth = false;
        });
        const NodeId icon = scene.createNode(row);
        addConfiguredComponent<AspectRatioFitter>(scene, icon, [](AspectRatioFitter& fitter) {
            fitter.aspectMode = AspectMode::HeightControlsWidth;
            fitter.aspectRatio = 2;
        });
        const NodeId label = scene.createNode(row);
        QCOMPARE(computeScreenBox(scene, icon), Vec4(0, 0, 120, 60));
        QCOMPARE(computeScreenBox(scene, label).x, 120.0F);
        QVERIFY(scene.updateRegistry().unsettled().empty());
    }

    void nonConvergingLayoutIsReported() {
        // The dependency is cyclic: the square's height equals the row's height, which is twice the square's width.
        Scene scene;
        const NodeId row = addBox(scene, NodeId::Top, {0, 0}, {400, 60});
        addConfiguredComponent<HorizontalLayoutGroup>(scene, row, [](auto& group) { group.childControlWidth = false; });
        addConfiguredComponent<ContentSizeFitter>(scene, row, [](auto& fitter) {
            fitter.horizontalFit = FitMode::PreferredSize;
        });
        addConfiguredComponent<AspectRatioFitter>(scene, row, [](AspectRatioFitter& fitter) {
            fitter.aspectMode = AspectMode::WidthControlsHeight;
            fitter.aspectRatio = 0.5F;
        });
        const NodeId square = scene.createNode(row);
        addConfiguredComponent<AspectRatioFitter>(scene, square, [](auto& fitter) {
            fitter.aspectMode = AspectMode::HeightControlsWidth;
        });
        scene.update();
        QVERIFY(std::ranges::equal(scene.updateRegistry().unsettled(), std::array{square}));
        QVERIFY(!scene.needsUpdate());
    }

    void maxWidthClampsPreferredButNotFlexibleWidth() {
        Scene scene;
        const NodeId row = addBox(scene, NodeId::Top, {0, 0}, {400, 40});
        addNonExpandingGroup<HorizontalLayoutGroup>(scene, row);
        const NodeId cell = addCell(scene, row, {300, 40});
        auto& element = *scene.find<LayoutElement>(cell);
        element.set<&LayoutElement::maxWidth>(120);
        addConfiguredComponent<LayoutElement>(scene, cell, [](auto& secondElement) { secondElement.maxWidth = 150; });
        QCOMPARE(computeScreenBox(scene, cell).z, 120.0F);
        element.set<&LayoutElement::flexibleWidth>(1);
        QCOMPARE(computeScreenBox(scene, cell).z, 400.0F);

        addConfiguredComponent<ContentSizeFitter>(scene, row, [](auto& fitter) {
            fitter.horizontalFit = FitMode::Clamped;
        });
        QCOMPARE(computeScreenBox(scene, row).z, 120.0F);
        scene.set<&RectTransform::sizeDelta>(row, {90, 40});
        QCOMPARE(computeScreenBox(scene, row).z, 90.0F);
    }

    void flexibleGridMinHeightIsOneRowOnlyWithMaxSizeSetting() {
        Scene scene;
        const NodeId grid = addBox(scene, NodeId::Top, {0, 0}, {100, 10});
        scene.add<GridLayoutGroup>(grid);
        addConfiguredComponent<ContentSizeFitter>(scene, grid, [](auto& fitter) {
            fitter.verticalFit = FitMode::MinSize;
        });
        scene.createNode(grid);
        scene.createNode(grid);
        QCOMPARE(computeScreenBox(scene, grid).w, 200.0F);
        scene.setSettings({.layoutGroupsReportMaxSize = true});
        QCOMPARE(computeScreenBox(scene, grid).w, 100.0F);
    }

    void safeAreaEdgesRotateWithDevice() {
        Scene scene{{1000, 2000}};
        scene.setSettings({.safeAreaInsets = {0, 40, 0, 100}});
        const NodeId node = scene.createNode(NodeId::Top);
        auto& safeArea = scene.add<SafeArea>(node);
        QCOMPARE(computeScreenBox(scene, node), Vec4(0, 40, 1000, 1860));
        safeArea.set<&SafeArea::alignment>(SafeArea::CenterVertically);
        QCOMPARE(computeScreenBox(scene, node), Vec4(0, 100, 1000, 1800));

        // In landscape orientation the notch is on the left.
        safeArea.set<&SafeArea::alignment>(0);
        safeArea.set<&SafeArea::edges>(SafeArea::Top);
        scene.setScreenSize({2000, 1000});
        scene.setSettings({.safeAreaInsets = {100, 20, 40, 0}});
        QCOMPARE(computeScreenBox(scene, node), Vec4(100, 0, 1900, 1000));
    }

    void drivenValuesDoNotModifyAuthoredValues() {
        Scene scene;
        const NodeId column = addBox(scene, NodeId::Top, {0, 0}, {300, 200});
        auto& group = addConfiguredComponent<VerticalLayoutGroup>(scene, column, [](auto& component) {
            component.childControlHeight = false;
        });
        const NodeId child = addBox(scene, column, {5, 5}, {20, 30});
        scene.update();

        const std::optional<DrivenValue> drivenValue = scene.getDrivenValue(getSizeDeltaHandle(child));
        QVERIFY(drivenValue);
        QVERIFY(drivenValue->driver == &group);
        QVERIFY(drivenValue->parts == toPartMask(AxisX));
        QCOMPARE(std::get<Vec2>(drivenValue->value), Vec2(300, 30));
        QCOMPARE(scene.rectTransform(child).sizeDelta, Vec2(20, 30));

        group.set<&Component::enabled>(false);
        QCOMPARE(computeScreenBox(scene, child), Vec4(5, 5, 20, 30));
        QVERIFY(!scene.getDrivenValue(getSizeDeltaHandle(child)));
    }

    void sliderDrivesFillRectUntilUnassigned() {
        Scene scene;
        const NodeId track = addBox(scene, NodeId::Top, {0, 0}, {200, 20});
        const NodeId fill = addBox(scene, track, {0, 0}, {0, 0});
        auto& slider = addConfiguredComponent<Slider>(scene, track, [&](Slider& component) {
            component.fillRect = fill;
            component.maxValue = 4;
            component.wholeNumbers = true;
            component.value = 2.5F;
        });
        QCOMPARE(computeScreenBox(scene, fill), Vec4(0, 0, 100, 20));
        slider.set<&Slider::fillRect>(NodeId::None);
        QCOMPARE(computeScreenBox(scene, fill), Vec4(0, 0, 0, 0));
    }

    void scrollRectShrinksViewportOnlyWhileScrollbarIsVisible() {
        Scene scene;
        const NodeId view = addBox(scene, NodeId::Top, {0, 0}, {200, 100});
        const NodeId viewport = scene.createNode(view);
        const NodeId content = addBox(scene, viewport, {0, 0}, {50, 400});
        const NodeId bar = addBox(scene, view, {180, 0}, {20, 100});
        const auto& scrollbar = scene.add<Scrollbar>(bar);
        addConfiguredComponent<ScrollRect>(scene, view, [&](ScrollRect& rect) {
            rect.viewport = viewport;
            rect.content = content;
            rect.verticalScrollbar = bar;
            rect.verticalScrollbarVisibility = ScrollRect::Visibility::AutoHideAndExpandViewport;
            rect.verticalScrollbarSpacing = 3;
        });
        QCOMPARE(computeScreenBox(scene, viewport).z, 177.0F);
        QCOMPARE(scrollbar.size, 0.25F);
        QVERIFY(scene.isActive(bar));

        scene.set<&RectTransform::sizeDelta>(content, {50, 80});
        QCOMPARE(computeScreenBox(scene, viewport).z, 200.0F);
        QVERIFY(!scene.isActive(bar));
    }

    void editRebuildsOnlyResizedMeshes() {
        Scene scene;
        const NodeId list = addBox(scene, NodeId::Top, {0, 0}, {400, 1000});
        addConfiguredComponent<VerticalLayoutGroup>(scene, list, [](auto& group) {
            group.childForceExpandHeight = false;
        });
        std::vector<NodeId> cells;
        for (int i = 0; i < 20; ++i) {
            const NodeId row = scene.createNode(list);
            addNonExpandingGroup<HorizontalLayoutGroup>(scene, row);
            for (int j = 0; j < 3; ++j) {
                cells.push_back(addCell(scene, row, {50, 20}));
                scene.add<Image>(cells.back());
            }
        }
        scene.update();

        EventLog log{scene};
        scene.find<LayoutElement>(cells[30])->set<&LayoutElement::preferredWidth>(70);
        QCOMPARE(computeScreenBox(scene, cells[31]).x, 70.0F);
        QCOMPARE(log.getEventNodes(EventKind::QueueLayoutRoot), std::vector{list});
        QCOMPARE(log.getEventNodes(EventKind::UpdateGeometry), std::vector{cells[30]});
    }

    void fitterDisabledWhilePausedStopsDriving() {
        Scene scene;
        const NodeId node = addCell(scene, NodeId::Top, {30, 20});
        addConfiguredComponent<ContentSizeFitter>(scene, node, [](auto& fitter) {
            fitter.horizontalFit = FitMode::PreferredSize;
        });
        scene.update();
        const PropertyHandle size{node, nullptr, &getMemberProperty<&RectTransform::sizeDelta>()};
        QVERIFY(scene.getDrivenValue(size).has_value());
        scene.updateRegistry().setPaused(true);
        scene.find<ContentSizeFitter>(node)->set<&Component::enabled>(false);
        QVERIFY(!scene.getDrivenValue(size).has_value());
    }

    void maxDepthTreeLaysOutAndDeeperNodeIsRejected() {
        Scene scene{{800, 600}};
        NodeId node = addBox(scene, NodeId::Top, {0, 0}, {4000, 10});
        for (int depth = 1; depth < Hierarchy::kMaxDepth; ++depth) {
            addConfiguredComponent<HorizontalLayoutGroup>(scene, node, [](auto& group) {
                group.padding = {1, 1, 0, 0};
            });
            node = scene.createNode(node);
        }
        scene.add<Image>(node);
        QCOMPARE(computeScreenBox(scene, node), Vec4(999, 0, 2002, 10));
        QVERIFY_THROWS_EXCEPTION(std::length_error, scene.createNode(node));
    }
};

EASEL_REGISTER_TEST(LayoutTest)
#include "layout_test.moc"
