#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/image.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"
#include "support/checks.h"
#include "support/input_fixture.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// A 200 x 100 ScrollRect at the origin, with content of height 500 that is initially scrolled to the top.
struct ScrollFixture : InputFixture {
    explicit ScrollFixture(ScrollRect::Movement movement) {
        scrollRect.set<&ScrollRect::content>(content);
        scrollRect.set<&ScrollRect::horizontal>(false);
        scrollRect.set<&ScrollRect::movementType>(movement);
    }

    float computeScrollOffset() { return computeScreenBox(scene, content).y + 400; }

    NodeId view = addImage(scene, root, {0, 0}, {200, 100});
    NodeId content = addBox(scene, view, {0, -400}, {200, 500});
    ScrollRect& scrollRect = scene.add<ScrollRect>(view);
};

template <class DropdownType, class TextType>
struct DropdownFixture : InputFixture {
    explicit DropdownFixture(float y) : dropdown(addControl<DropdownType>({100, y})) {
        RectTransform templateRect;
        templateRect.anchorMin = {0, 0};
        templateRect.anchorMax = {1, 0};
        templateRect.pivot = {0.5F, 1};
        templateRect.sizeDelta = {0, 150};
        const NodeId listNode = scene.createNode(dropdown.node(), {.active = false}, templateRect);
        templateRect.anchorMin.y = templateRect.anchorMax.y = 1;
        templateRect.sizeDelta.y = 20;
        const NodeId item = addControl<Toggle>({0, 0}, {100, 20}, scene.createNode(listNode, {}, templateRect)).node();
        dropdown.template set<&Dropdown::listTemplate>(listNode);
        dropdown.template set<&Dropdown::itemText>(scene.add<TextType>(addStretchedChild(item)).node());
        dropdown.template set<&Dropdown::captionText>(caption.node());
        dropdown.template set<&Dropdown::options>({{"Low", nullptr}, {"Medium", nullptr}, {"High", nullptr}});
        dropdown.onValueChanged.connect([this](int index) { selectedIndices.push_back(index); });
        scene.update();
    }

    DropdownType& dropdown;
    TextType& caption = scene.add<TextType>(addStretchedChild(dropdown.node()));
    std::vector<int> selectedIndices;
};

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

    template <class DropdownType, class TextType>
    static void checkDropdownSelection() {
        DropdownFixture<DropdownType, TextType> fixture{300};
        const auto& coveredButton = fixture.template addControl<Button>({100, 260});
        QCOMPARE(fixture.caption.text, std::string{"Low"});
        fixture.click(fixture.dropdown.node());
        QCOMPARE(fixture.dropdown.items().size(), 3U);
        QCOMPARE(computeScreenBox(fixture.scene, fixture.dropdown.items()[2]), Vec4(100, 240, 100, 20));
        QCOMPARE(
            fixture.scene.template find<TextType>(fixture.scene.tree().children(fixture.dropdown.items()[1]).front())
                ->text,
            std::string{"Medium"});

        fixture.click(coveredButton.node());
        QCOMPARE(fixture.caption.text, std::string{"Medium"});
        QVERIFY(!fixture.dropdown.isExpanded());

        // A click outside the list and the Escape key both close it without changing the value.
        fixture.click(fixture.dropdown.node());
        fixture.click(Vec2{700, 500});
        fixture.events.key(Key::Enter);
        QVERIFY(fixture.dropdown.isExpanded());
        fixture.events.key(Key::Escape);
        QCOMPARE(fixture.selectedIndices, std::vector{1});

        for (const Key key : {Key::Enter, Key::Down, Key::Enter}) {
            fixture.events.key(key);
        }
        QCOMPARE(fixture.selectedIndices, (std::vector{1, 2}));
    }

private Q_SLOTS:
    void clickRequiresPressAndReleaseOnSameButton() {
        InputFixture fixture;
        auto& button = fixture.addControl<Button>({0, 0});
        addImage(fixture.scene, button.node(), {0, 0}, {20, 20});
        int clickCount = 0;
        button.onClick.connect([&] { ++clickCount; });
        fixture.drag({10, 10}, {90, 10});
        QCOMPARE(clickCount, 1);
        fixture.drag({10, 10}, {300, 10});
        fixture.drag({300, 10}, {10, 10});
        QCOMPARE(clickCount, 1);
        addConfiguredComponent<CanvasGroup>(fixture.scene, fixture.root, [](auto& group) {
            group.interactable = false;
        });
        fixture.click(button.node());
        QCOMPARE(clickCount, 1);
        QCOMPARE(button.getState(), Selectable::State::Disabled);
    }

    void colorTintFadesBetweenStates() {
        InputFixture fixture;
        auto& button = fixture.addControl<Button>({0, 0});
        button.set<&Selectable::highlightedColor>({1, 0, 0, 1});
        button.set<&Selectable::pressedColor>({0, 1, 0, 1});
        button.set<&Selectable::selectedColor>({0, 0, 1, 1});
        const auto advanceAndGetTint = [&](float seconds) {
            fixture.advanceTime(seconds);
            return roundToHundredths(fixture.scene.graphic(button.node())->canvasRenderer().tint);
        };
        fixture.events.pointerMove({10, 10});
        QCOMPARE(advanceAndGetTint(0.05F), Vec4(1, 0.5F, 0.5F, 1));
        fixture.events.pointerDown({10, 10});
        QCOMPARE(advanceAndGetTint(1), Vec4(0, 1, 0, 1));
        fixture.events.pointerUp({10, 10});
        fixture.events.pointerLeave();
        QCOMPARE(advanceAndGetTint(1), Vec4(0, 0, 1, 1));
        fixture.click(Vec2{500, 500});
        QCOMPARE(advanceAndGetTint(1), Vec4(1));
        QVERIFY(!fixture.scene.isAnimating());
    }

    void spriteSwapRevertsOnPointerExit() {
        InputFixture fixture;
        auto& button = fixture.addControl<Button>({0, 0});
        button.set<&Selectable::transition>(Selectable::Transition::SpriteSwap);
        button.set<&Selectable::highlightedSprite>(createSolidSprite(4, 4));
        fixture.events.pointerMove({10, 10});
        fixture.advanceTime(0);
        QCOMPARE(fixture.scene.find<Image>(button.node())->sprite, button.highlightedSprite);
        fixture.events.pointerMove({500, 10});
        fixture.advanceTime(0);
        QVERIFY(!fixture.scene.find<Image>(button.node())->sprite);
    }

    void arrowKeysMoveFocus() {
        InputFixture fixture;
        auto& topButton = fixture.addControl<Button>({0, 200});
        fixture.addControl<Button>({0, 150}).set<&Selectable::interactable>(false);
        auto& bottomButton = fixture.addControl<Button>({0, 100});
        const auto& sideButton = fixture.addControl<Button>({400, 130});
        const auto pressKeyAndGetSelection = [&](Key key) {
            fixture.events.key(key);
            return fixture.events.selectedNode();
        };
        fixture.events.select(topButton.node());
        QCOMPARE(pressKeyAndGetSelection(Key::Down), bottomButton.node());
        QCOMPARE(pressKeyAndGetSelection(Key::Down), bottomButton.node());
        bottomButton.set<&Selectable::navigation>(Selectable::Navigation::Vertical);
        QCOMPARE(pressKeyAndGetSelection(Key::Right), bottomButton.node());
        topButton.set<&Selectable::navigation>(Selectable::Navigation::Explicit);
        topButton.set<&Selectable::selectOnLeft>(sideButton.node());
        QCOMPARE(pressKeyAndGetSelection(Key::Up), topButton.node());
        QCOMPARE(pressKeyAndGetSelection(Key::Left), sideButton.node());
        fixture.scene.set<&Node::active>(sideButton.node(), false);
        QCOMPARE(fixture.events.selectedNode(), NodeId::None);
    }

    void toggleGroupKeepsExactlyOneToggleOn() {
        InputFixture fixture;
        auto& group = fixture.scene.add<ToggleGroup>(fixture.root);
        auto& firstToggle = fixture.addControl<Toggle>({0, 0});
        auto& secondToggle = fixture.addControl<Toggle>({0, 50});
        const NodeId checkmark = addImage(fixture.scene, firstToggle.node(), {0, 0}, {10, 10});
        firstToggle.set<&Toggle::graphic>(checkmark);
        std::vector<bool> emittedValues;
        firstToggle.onValueChanged.connect([&](bool isOn) { emittedValues.push_back(isOn); });
        for (Toggle* toggle : {&firstToggle, &secondToggle}) {
            toggle->set<&Toggle::group>(fixture.root);
        }
        fixture.click(firstToggle.node());
        fixture.click(firstToggle.node());
        fixture.advanceTime(1);
        QCOMPARE(fixture.scene.graphic(checkmark)->canvasRenderer().tint.a, 1.0F);
        fixture.click(secondToggle.node());
        fixture.advanceTime(1);
        QCOMPARE(emittedValues, (std::vector{true, false}));
        QCOMPARE(fixture.scene.graphic(checkmark)->canvasRenderer().tint.a, 0.0F);
        group.set<&ToggleGroup::allowSwitchOff>(true);
        fixture.click(secondToggle.node());
        QVERIFY(!firstToggle.isOn);
        QVERIFY(!secondToggle.isOn);
    }

    void sliderJumpsOnTrackPressAndKeepsHandleDragOffset() {
        InputFixture fixture;
        auto& slider = fixture.addControl<Slider>({0, 0}, {200, 20});
        slider.set<&Slider::maxValue>(100);
        slider.set<&Slider::handleRect>(fixture.addStretchedChild(slider.node(), {-20, 0}));
        std::vector<float> emittedValues;
        slider.onValueChanged.connect([&](float value) { emittedValues.push_back(std::round(value)); });
        fixture.click(Vec2{100, 10});
        fixture.drag({108, 10}, {148, 10});
        fixture.events.key(Key::Left);
        fixture.drag({120, 10}, {900, 10});
        QCOMPARE(emittedValues, (std::vector<float>{50, 60, 70, 60, 100}));
    }

    void clampedScrollFollowsDragAndWheelWithinBounds() {
        ScrollFixture fixture{ScrollRect::Movement::Clamped};
        fixture.scrollRect.set<&ScrollRect::inertia>(false);
        fixture.scrollRect.set<&ScrollRect::scrollSensitivity>(25);
        int clickCount = 0;
        fixture.addControl<Button>({0, 400}, {200, 100}, fixture.content).onClick.connect([&] { ++clickCount; });
        // The drag distance is measured from the first pointer position beyond the drag threshold, which here is the
        // midpoint.
        fixture.drag({50, 10}, {90, 90});
        QCOMPARE(fixture.computeScrollOffset(), 40.0F);
        QCOMPARE(computeScreenBox(fixture.scene, fixture.content).x, 0.0F);
        QCOMPARE(clickCount, 0);
        fixture.events.scroll({0, -2});
        QCOMPARE(fixture.computeScrollOffset(), 90.0F);
        QCOMPARE(fixture.scrollRect.normalizedPosition().y, 1 - 90.0F / 400);
        fixture.events.scroll({0, 20});
        QCOMPARE(fixture.computeScrollOffset(), 0.0F);
    }

    void inertiaDistanceMatchesDecelerationRate() {
        ScrollFixture fixture{ScrollRect::Movement::Clamped};
        fixture.events.pointerDown({50, 0});
        for (int frame = 0; frame < 60; ++frame) {
            fixture.events.pointerMove({50, 10 + 2 * frame});
            fixture.advanceTime(1.0F / 60);
        }
        fixture.events.pointerUp({50, 128});
        const float releaseOffset = fixture.computeScrollOffset();
        fixture.advanceTime(5);
        // A velocity of 120 units per second that decays by a factor of 0.135 per second covers 120 / ln(1 / 0.135)
        // units.
        QVERIFY(std::abs(fixture.computeScrollOffset() - releaseOffset - 60) < 2.5F);
        QVERIFY(!fixture.scene.isAnimating());
    }

    void elasticScrollOvershootsAndReturnsToBounds() {
        ScrollFixture fixture{ScrollRect::Movement::Elastic};
        fixture.drag({50, 99}, {50, -301});
        QVERIFY(fixture.computeScrollOffset() < -30);
        QVERIFY(fixture.computeScrollOffset() > -100);
        fixture.advanceTime(0.1F);
        QVERIFY(fixture.computeScrollOffset() < -5);
        QVERIFY(fixture.computeScrollOffset() > -30);
        fixture.advanceTime(2);
        QCOMPARE(fixture.computeScrollOffset(), 0.0F);
        QVERIFY(!fixture.scene.isAnimating());
    }

    void scrollbarInputScrollsContent() {
        ScrollFixture fixture{ScrollRect::Movement::Clamped};
        auto& scrollbar = fixture.addControl<Scrollbar>({300, 0}, {20, 100});
        scrollbar.set<&Scrollbar::direction>(Scrollbar::Direction::BottomToTop);
        scrollbar.set<&Scrollbar::handleRect>(fixture.addStretchedChild(scrollbar.node()));
        fixture.scrollRect.set<&ScrollRect::verticalScrollbar>(scrollbar.node());
        // The handle is one fifth of the track's length, so its range of 80 units maps to a scroll range of 400.
        fixture.drag({310, 90}, {310, 50});
        QCOMPARE(fixture.computeScrollOffset(), 200.0F);
        QCOMPARE(computeScreenBox(fixture.scene, scrollbar.handleRect), Vec4(300, 40, 20, 20));
        fixture.click(Vec2{310, 5});
        QCOMPARE(fixture.computeScrollOffset(), 280.0F);
    }

    void dropdownOpensOnTopAndSelectsOption() {
        checkDropdownSelection<Dropdown, Text>();
        checkDropdownSelection<TmpDropdown, TextMeshProUGUI>();
    }

    void dropdownNearBottomEdgeOpensUpward() {
        DropdownFixture<Dropdown, Text> fixture{10};
        fixture.click(fixture.dropdown.node());
        QCOMPARE(computeScreenBox(fixture.scene, fixture.dropdown.items()[2]).y, 30.0F);
    }
};

EASEL_REGISTER_TEST(ControlsTest)
#include "controls_test.moc"
