#pragma once

#include "runtime/input/event_system.h"
#include "support/scenes.h"

namespace easel::test {

/// A scene with a root canvas, and helpers that simulate user input.
struct InputFixture {
    InputFixture();

    /// Adds a node with a `Control` and an Image, which is the control's target graphic.
    template <class Control>
    Control& addControl(Vec2 corner, Vec2 size = {100, 20}, NodeId parent = NodeId::None) {
        const NodeId node = addImage(scene, parent != NodeId::None ? parent : root, corner, size);
        return addConfiguredComponent<Control>(scene, node, [&](Control& control) { control.targetGraphic = node; });
    }

    /// Adds a child that is stretched over `parent`, with its size reduced by `inset`.
    NodeId addStretchedChild(NodeId parent, Vec2 inset = Vec2{0});
    Vec2 computeScreenCenter(NodeId node);
    void click(Vec2 point);
    void click(NodeId node) { click(computeScreenCenter(node)); }
    void drag(Vec2 from, Vec2 to);
    /// Advances the scene by `seconds`, one frame at a time at 60 frames per second.
    void advanceTime(float seconds);

    Scene scene{{800, 600}};
    NodeId root = scene.createNode(NodeId::Top);
    EventSystem& events = scene.events();
};

} // namespace easel::test
