#include "runtime/input/slider.h"

#include "runtime/graphics/image.h"
#include "runtime/scene/scene.h"

namespace easel {

float Slider::constrainValue(float rawValue) const {
    const float clampedValue = clampUnordered(rawValue, minValue, maxValue);
    return wholeNumbers ? std::nearbyint(clampedValue) : clampedValue;
}

float Slider::normalizedValue() const {
    return minValue == maxValue ? 0 : clamp01((constrainValue(value) - minValue) / (maxValue - minValue));
}

void Slider::setValue(float newValue) {
    if (constrainValue(newValue) != value) {
        set<&Slider::value>(constrainValue(newValue));
        onValueChanged(value);
    }
}

bool Slider::onTrackPressed(float fraction) {
    dragToFraction(fraction);
    return true;
}

void Slider::stepValue(float sign) {
    setValue(constrainValue(value) + sign * (wholeNumbers ? 1 : (maxValue - minValue) / 10));
}

void Slider::updateDriven() {
    TrackControl::updateDriven();
    const float fraction = normalizedValue();
    auto* fillImage = scene().find<Image>(fillRect);
    const bool usesFillAmount = fillImage != nullptr && fillImage->imageType == ImageType::Filled;
    if (usesFillAmount) {
        driveComponent<&Image::fillAmount>(*fillImage, fraction);
    }
    driveAnchorRange(fillRect, 0, usesFillAmount ? 1 : fraction);
    driveAnchorRange(handleRect, fraction, fraction);
}

const ObjectType& Slider::staticType() {
    static const ObjectType type = describe<Slider, TrackControl>(
        "Slider",
        {
            declare<&Slider::fillRect>("fillRect", Dirty::Control),
            declare<&Slider::minValue>("minValue", Dirty::Control),
            declare<&Slider::maxValue>("maxValue", Dirty::Control),
            declare<&Slider::wholeNumbers>("wholeNumbers", Dirty::Control),
            declare<&Slider::value>("value", Dirty::Control),
        },
        {.iconName = "sliders"});
    return type;
}

} // namespace easel
