// ScrollRect motion: dragging, wheel scrolling, inertia and elastic return.
#include <cmath>

#include "runtime/input/scroll_rect.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

/// The content stops when its speed falls below this many units per second.
constexpr float kMinSpeed = 1;
/// The rate, per second, at which `velocity` converges to the pointer's velocity.
constexpr float kVelocityResponse = 10;
constexpr float kRubberStiffness = 0.55F;

/// Returns the content's displacement for a drag of `overshoot` past the limit. It approaches `viewSize`
/// asymptotically.
float computeRubberBandOffset(float overshoot, float viewSize) {
    return viewSize > 0
               ? std::copysign(viewSize * (1 - 1 / (std::abs(overshoot) * kRubberStiffness / viewSize + 1)), overshoot)
               : 0;
}

/// Advances a critically damped spring by `seconds` in closed form, so the trajectory does not depend on the frame
/// rate.
void advanceSpring(float& displacement, float& velocity, float smoothSeconds, float seconds) {
    const float angularFrequency = 2 / std::max(1e-4F, smoothSeconds);
    const float linearTerm = (velocity + angularFrequency * displacement) * seconds;
    const float decay = std::exp(-angularFrequency * seconds);
    displacement = (displacement + linearTerm) * decay;
    velocity = (velocity - angularFrequency * linearTerm) * decay;
}

} // namespace

bool ScrollRect::handles(InputKind kind) const {
    using K = InputKind;
    return content != NodeId::None && isAnyOf(kind, {K::PrepareDrag, K::BeginDrag, K::Drag, K::EndDrag, K::Scroll});
}

Vec2 ScrollRect::getContentPosition() const { return scene().rectTransform(content).anchoredPosition; }

Vec2 ScrollRect::computePositionCorrection(Vec2 targetPosition) const {
    const Vec2 shift = targetPosition - getAuthoredPosition();
    const Box box = computeAdjustedBounds();
    return movementType == Movement::Unrestricted ? Vec2{0} : computeCorrection({box.low + shift, box.high + shift});
}

void ScrollRect::setContentPosition(Vec2 targetPosition) {
    for (const Axis axis : kAxes) {
        targetPosition[axis] = isScrollable(axis) ? targetPosition[axis] : getContentPosition()[axis];
    }
    if (targetPosition != getContentPosition()) {
        scene().set<&RectTransform::anchoredPosition>(content, targetPosition);
        scene().updateLayout();
        onValueChanged(normalizedPosition());
    }
}

Vec2 ScrollRect::normalizedPosition() const {
    const Box box = computeAdjustedBounds();
    const Vec2 shift = content != NodeId::None ? getContentPosition() - getAuthoredPosition() : Vec2{0};
    return {computeScrollFraction({box.low + shift, box.high + shift}, AxisX),
            computeScrollFraction({box.low + shift, box.high + shift}, AxisY)};
}

void ScrollRect::setNormalizedPosition(Axis axis, float fraction) {
    if (content == NodeId::None) {
        return;
    }
    scene().updateLayout();
    const Box box = computeAdjustedBounds();
    const Box viewRect = scene().rect(getViewNode());
    Vec2 targetPosition = getContentPosition();
    targetPosition[axis] = getAuthoredPosition()[axis] + viewRect.low[axis] -
                           fraction * (box.size() - viewRect.size())[axis] - box.low[axis];
    velocity[axis] = 0;
    setContentPosition(targetPosition);
}

void ScrollRect::onInput(const InputEvent& event) {
    const Vec2 pointerPosition =
        scene().localToScreen(getViewNode()).unprojectPoint(event.position).value_or(pointerStartPosition_);
    switch (event.kind) {
    case InputKind::PrepareDrag: velocity = Vec2{0}; break;
    case InputKind::BeginDrag:
        dragging_ = true;
        pointerStartPosition_ = pointerPosition;
        contentStartPosition_ = lastPosition_ = getContentPosition();
        break;
    case InputKind::Drag: dragContent(contentStartPosition_ + pointerPosition - pointerStartPosition_); break;
    case InputKind::EndDrag: dragging_ = false; break;
    default: scrollByWheel(event.delta);
    }
    scene().startTicking(*this);
}

void ScrollRect::dragContent(Vec2 targetPosition) {
    const Vec2 correction = computePositionCorrection(targetPosition);
    targetPosition += correction;
    for (const Axis axis : kAxes) {
        targetPosition[axis] -=
            movementType == Movement::Elastic
                ? computeRubberBandOffset(correction[axis], scene().rect(getViewNode()).size()[axis])
                : 0;
    }
    setContentPosition(targetPosition);
}

void ScrollRect::scrollByWheel(Vec2 wheelDelta) {
    // Scrolling the wheel up moves the content down. If only one axis scrolls, the larger wheel component is applied to
    // it.
    Vec2 offset{wheelDelta.x, -wheelDelta.y};
    if (horizontal != vertical) {
        offset = Vec2{std::abs(offset.x) > std::abs(offset.y) ? offset.x : offset.y};
    }
    const Vec2 targetPosition = getContentPosition() + offset * scrollSensitivity;
    setContentPosition(movementType == Movement::Clamped ? targetPosition + computePositionCorrection(targetPosition)
                                                         : targetPosition);
}

bool ScrollRect::tick(float seconds) {
    if (content == NodeId::None) {
        return false;
    }
    if (dragging_) {
        const Vec2 dragVelocity = (getContentPosition() - std::exchange(lastPosition_, getContentPosition())) / seconds;
        velocity = inertia ? velocity + (dragVelocity - velocity) * clamp01(seconds * kVelocityResponse) : Vec2{0};
        return true;
    }
    Vec2 targetPosition = getContentPosition();
    const Vec2 correction = computePositionCorrection(targetPosition);
    for (const Axis axis : kAxes) {
        float displacement = -correction[axis];
        if (movementType == Movement::Elastic && displacement != 0) {
            advanceSpring(displacement, velocity[axis], elasticity, seconds);
            const bool hasConverged = std::abs(displacement) < kTolerance && std::abs(velocity[axis]) < kMinSpeed;
            velocity[axis] = hasConverged ? 0 : velocity[axis];
            targetPosition[axis] += correction[axis] + (hasConverged ? 0 : displacement);
        } else {
            velocity[axis] *= inertia && isScrollable(axis) ? std::pow(clamp01(decelerationRate), seconds) : 0;
            velocity[axis] = std::abs(velocity[axis]) < kMinSpeed ? 0 : velocity[axis];
            targetPosition[axis] += velocity[axis] * seconds;
        }
    }
    if (const Vec2 overshoot = computePositionCorrection(targetPosition); movementType == Movement::Clamped) {
        targetPosition += overshoot;
        velocity = {overshoot.x != 0 ? 0 : velocity.x, overshoot.y != 0 ? 0 : velocity.y};
    }
    setContentPosition(targetPosition);
    return velocity != Vec2{0};
}

} // namespace easel
