#include "runtime/input/scrollbar.h"

#include <cmath>

#include "runtime/input/scroll_rect.h"
#include "runtime/scene/scene.h"

namespace easel {

float Scrollbar::snapToStep(float rawValue) const {
    const float intervalCount = static_cast<float>(numberOfSteps) - 1;
    return numberOfSteps > 1 ? std::nearbyint(rawValue * intervalCount) / intervalCount : rawValue;
}

void Scrollbar::updateDriven() {
    TrackControl::updateDriven();
    driveAnchorRange(handleRect, getHandleFraction(), getHandleFraction() + clamp01(size));
}

void Scrollbar::setValue(float newValue) {
    newValue = snapToStep(clamp01(newValue));
    if (newValue == value) {
        return;
    }
    const std::optional<DrivenValue> drivenValue =
        scene().getDrivenValue({node(), this, &getMemberProperty<&Scrollbar::value>()});
    if (auto* scrollRect = drivenValue ? scene().findLive<ScrollRect>(drivenValue->driver->node()) : nullptr) {
        scrollRect->setNormalizedPosition(scrollRect->horizontalScrollbar == node() ? AxisX : AxisY, newValue);
    } else {
        set<&Scrollbar::value>(newValue);
    }
    onValueChanged(newValue);
}

void Scrollbar::dragToFraction(float fraction) {
    if (size < 1) {
        setValue(fraction / (1 - clamp01(size)));
    }
}

bool Scrollbar::onTrackPressed(float fraction) {
    const float pageSize = std::max(size, numberOfSteps > 1 ? 1 / static_cast<float>(numberOfSteps - 1) : 0);
    setValue(value + (fraction < getHandleFraction() ? -pageSize : pageSize));
    return false;
}

void Scrollbar::stepValue(float sign) {
    setValue(value + sign / static_cast<float>(numberOfSteps > 1 ? numberOfSteps - 1 : 10));
}

const ObjectType& Scrollbar::staticType() {
    static const ObjectType type = describe<Scrollbar, TrackControl>(
        "Scrollbar",
        {
            declare<&Scrollbar::value>("value", Dirty::Control).withRange(0, 1),
            declare<&Scrollbar::size>("size", Dirty::Control).withRange(0, 1),
            declare<&Scrollbar::numberOfSteps>("numberOfSteps", Dirty::Control).withRange(0, 11),
        },
        {.iconName = "arrow-down-up"});
    return type;
}

} // namespace easel
