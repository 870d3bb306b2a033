#pragma once

#include "runtime/input/track_control.h"

namespace easel {

class Slider final : public TrackControl {
public:
    NodeId fillRect = NodeId::None;
    float minValue = 0;
    float maxValue = 1;
    bool wholeNumbers = false;
    float value = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Returns `value`, clamped and rounded, as a fraction of the range from `minValue` to `maxValue`.
    float normalizedValue() const;
    /// Sets the value as a drag does: constrains `newValue` to the range, and emits `onValueChanged` if the value
    /// changes.
    void setValue(float newValue);

protected:
    void updateDriven() override;
    NodeId getMovingNode() const override { return handleRect != NodeId::None ? handleRect : fillRect; }
    float getHandleFraction() const override { return normalizedValue(); }
    void dragToFraction(float fraction) override { setValue(minValue + (maxValue - minValue) * fraction); }
    bool onTrackPressed(float fraction) override;
    void stepValue(float sign) override;

private:
    float constrainValue(float rawValue) const;
};

} // namespace easel
