#pragma once

#include "runtime/input/track_control.h"

namespace easel {

class Scrollbar final : public TrackControl {
public:
    float value = 0;
    /// The length of the handle as a fraction of the track.
    float size = 0.2F;
    int numberOfSteps = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Sets the value as a drag does: snaps `newValue` to a step, scrolls the owning ScrollRect, and emits
    /// `onValueChanged`.
    void setValue(float newValue);

protected:
    void updateDriven() override;
    float getHandleFraction() const override { return clamp01(snapToStep(value)) * (1 - clamp01(size)); }
    void dragToFraction(float fraction) override;
    bool onTrackPressed(float fraction) override;
    void stepValue(float sign) override;

private:
    float snapToStep(float rawValue) const;
};

} // namespace easel
