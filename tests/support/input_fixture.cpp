#include "support/input_fixture.h"

#include "runtime/canvas/canvas.h"

namespace easel::test {

InputFixture::InputFixture() {
    scene.add<Canvas>(root);
    scene.add<GraphicRaycaster>(root);
}

NodeId InputFixture::addStretchedChild(NodeId parent, Vec2 inset) {
    RectTransform rect;
    rect.anchorMin = Vec2{0};
    rect.anchorMax = Vec2{1};
    rect.sizeDelta = -inset;
    return scene.createNode(parent, {}, rect);
}

Vec2 InputFixture::computeScreenCenter(NodeId node) {
    scene.update();
    return scene.localToScreen(node).mapPoint(scene.rect(node).center());
}

void InputFixture::click(Vec2 point) { drag(point, point); }

void InputFixture::drag(Vec2 from, Vec2 to) {
    events.pointerDown(from);
    events.pointerMove((from + to) / 2.0F);
    events.pointerUp(to);
    scene.update();
}

void InputFixture::advanceTime(float seconds) {
    constexpr float frameDuration = 1.0F / 60;
    for (long remainingFrames = std::lround(seconds / frameDuration); remainingFrames > 0; --remainingFrames) {
        scene.update();
        scene.advance(frameDuration);
    }
    scene.update();
}

} // namespace easel::test
