#include "runtime/input/track_control.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/raycast_filter.h"
#include "runtime/scene/scene.h"

namespace easel {

void TrackControl::driveAnchorRange(NodeId partNode, float startFraction, float endFraction) {
    watchNode(partNode);
    // A root canvas has no parent rectangle for the anchors, and drives its own.
    if (partNode == NodeId::None || scene().contexts()[partNode].root == partNode) {
        return;
    }
    Box anchors{Vec2{0}, Vec2{1}};
    anchors.low[getAxis()] = isReversed() ? 1 - endFraction : startFraction;
    anchors.high[getAxis()] = isReversed() ? 1 - startFraction : endFraction;
    driveNode<&RectTransform::anchorMin>(partNode, anchors.low);
    driveNode<&RectTransform::anchorMax>(partNode, anchors.high);
}

std::optional<float> TrackControl::computeTrackFraction(Vec2 screenPoint) const {
    const NodeId track = getMovingNode() != NodeId::None ? scene().tree().parent(getMovingNode()) : node();
    const std::optional<Vec2> localPoint = screenToLocalPoint(track, screenPoint);
    const Box rect = scene().rect(track);
    if (!localPoint || !(rect.size()[getAxis()] > 0)) {
        return std::nullopt;
    }
    const float fraction = (*localPoint - rect.low)[getAxis()] / rect.size()[getAxis()];
    return isReversed() ? 1 - fraction : fraction;
}

void TrackControl::onInput(const InputEvent& event) {
    if (event.kind == InputKind::Move && event.delta[getAxis()] != 0 && isInteractable() &&
        findNeighbor(event.delta) == NodeId::None) {
        stepValue(isReversed() ? -event.delta[getAxis()] : event.delta[getAxis()]);
        return;
    }
    Selectable::onInput(event);
    const bool isPointerEvent = event.kind == InputKind::Press || event.kind == InputKind::Drag;
    const std::optional<float> fraction =
        isPointerEvent && isInteractable() ? computeTrackFraction(event.position) : std::nullopt;
    if (!fraction) {
        return;
    }
    if (event.kind == InputKind::Drag) {
        if (grabOffset_) {
            dragToFraction(*fraction - *grabOffset_);
        }
    } else if (handleRect != NodeId::None && containsScreenPoint(scene(), handleRect, event.position)) {
        grabOffset_ = *fraction - getHandleFraction();
    } else {
        grabOffset_ = onTrackPressed(*fraction) ? std::optional{0.0F} : std::nullopt;
    }
}

const ObjectType& TrackControl::staticType() {
    static const ObjectType type{
        "TrackControl",
        &Selectable::staticType(),
        nullptr,
        {
            declare<&TrackControl::handleRect>("handleRect", Dirty::Control),
            declare<&TrackControl::direction>("direction", Dirty::Control)
                .withChoices({"LeftToRight", "RightToLeft", "BottomToTop", "TopToBottom"}),
        }};
    return type;
}

} // namespace easel
