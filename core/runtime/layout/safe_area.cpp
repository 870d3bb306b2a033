#include "runtime/layout/safe_area.h"

#include "runtime/scene/scene.h"

namespace easel {

int SafeArea::computeRotationSteps() const {
    const Vec2 screenSize = scene().screenSize();
    const Orientation currentOrientation =
        screenSize.x > screenSize.y ? scene().settings().landscapeOrientation : scene().settings().portraitOrientation;
    return (static_cast<int>(currentOrientation) - static_cast<int>(referenceOrientation) % 4 + 4) % 4;
}

void SafeArea::updateDriven() {
    watchNode(NodeId::Top);
    // Insets are ordered counterclockwise, like the device rotation: after one 90-degree step the device's top edge is
    // on the left.
    constexpr std::array<unsigned, 4> edgeBySide{Left, Bottom, Right, Top};
    const int rotationSteps = computeRotationSteps();
    Vec4 insets = scene().settings().safeAreaInsets;
    for (int side = 0; side < 4; ++side) {
        if ((static_cast<unsigned>(edges) & edgeBySide[static_cast<std::size_t>(side + 4 - rotationSteps) % 4]) == 0) {
            insets[side] = 0;
        }
    }
    for (const Axis axis : kAxes) {
        if ((static_cast<unsigned>(alignment) &
             ((axis + rotationSteps) % 2 == 0 ? CenterHorizontally : CenterVertically)) != 0) {
            insets[axis] = insets[axis + 2] = std::max(insets[axis], insets[axis + 2]);
        }
    }
    const Vec2 screenSize = glm::max(scene().screenSize(), 1.0F);
    const Box safeRect = Box{Vec2{0}, screenSize}.inset(insets);
    driveNode<&RectTransform::anchorMin>(node(), safeRect.low / screenSize);
    driveNode<&RectTransform::anchorMax>(node(), safeRect.high / screenSize);
    driveNode<&RectTransform::anchoredPosition>(node(), Vec2{0});
    driveNode<&RectTransform::sizeDelta>(node(), Vec2{0});
}

void SafeAreaAnchors::updateDriven() {
    watchNode(NodeId::Top);
    const Vec2 factor = Vec2{horizontal, vertical} / glm::max(scene().screenSize(), 1.0F);
    const Vec4 insets = scene().settings().safeAreaInsets;
    driveNode<&RectTransform::anchorMin>(node(), Vec2{insets.x, insets.y} * factor);
    driveNode<&RectTransform::anchorMax>(node(), 1.0F - Vec2{insets.z, insets.w} * factor);
}

const ObjectType& SafeAreaAnchors::staticType() {
    static const ObjectType type = describe<SafeAreaAnchors>(
        "SafeAreaAnchors",
        {declare<&SafeAreaAnchors::horizontal>("horizontal", Dirty::Control),
         declare<&SafeAreaAnchors::vertical>("vertical", Dirty::Control)},
        {.isExclusive = true, .iconName = "phone"});
    return type;
}

const ObjectType& SafeArea::staticType() {
    static const ObjectType type = describe<SafeArea>(
        "SafeArea",
        {
            declare<&SafeArea::referenceOrientation>("referenceOrientation", Dirty::Control)
                .withChoices({"Portrait", "LandscapeLeft", "PortraitUpsideDown", "LandscapeRight"})
                .withFileNumbers({1, 3, 2, 4}),
            declare<&SafeArea::edges>("edges", Dirty::Control)
                .withNamedValues(ValueKind::Flags,
                                 {{"Top", Top}, {"Right", Right}, {"Bottom", Bottom}, {"Left", Left}}),
            declare<&SafeArea::alignment>("alignment", Dirty::Control)
                .withNamedValues(ValueKind::Flags,
                                 {{"CenterHorizontally", CenterHorizontally}, {"CenterVertically", CenterVertically}}),
        },
        {.isExclusive = true, .iconName = "phone"});
    return type;
}

} // namespace easel
