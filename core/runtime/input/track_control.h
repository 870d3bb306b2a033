#pragma once

#include "runtime/input/selectable.h"

namespace easel {

/// The base of controls whose handle moves along a track: Slider and Scrollbar.
class TrackControl : public Selectable {
public:
    enum class Direction : std::uint8_t { LeftToRight, RightToLeft, BottomToTop, TopToBottom };

    NodeId handleRect = NodeId::None;
    Direction direction = Direction::LeftToRight;
    Signal<float> onValueChanged;

    static const ObjectType& staticType();

    bool handles(InputKind kind) const override { return kind == InputKind::Drag || Selectable::handles(kind); }
    bool ignoresDragThreshold() const override { return true; }
    void onInput(const InputEvent& event) override;

protected:
    /// Drives the anchors of `partNode` to span the track from `startFraction` to `endFraction`.
    void driveAnchorRange(NodeId partNode, float startFraction, float endFraction);

    // All fractions are measured from the start of the track, as defined by `direction`.

    /// Returns the node that moves. Its parent is the track.
    virtual NodeId getMovingNode() const { return handleRect; }
    /// Returns the position of the handle's anchor as a fraction of the track.
    virtual float getHandleFraction() const = 0;
    virtual void dragToFraction(float fraction) = 0;
    /// Handles a press on the track outside the handle, at `fraction`. Returns true if the press may start a drag.
    virtual bool onTrackPressed(float fraction) = 0;
    /// Changes the value by one keyboard step. `sign` is 1 or -1.
    virtual void stepValue(float sign) = 0;

private:
    Axis getAxis() const {
        return direction == Direction::LeftToRight || direction == Direction::RightToLeft ? AxisX : AxisY;
    }
    bool isReversed() const { return direction == Direction::RightToLeft || direction == Direction::TopToBottom; }
    std::optional<float> computeTrackFraction(Vec2 screenPoint) const;

    /// The offset from the handle's anchor to the press position, as a track fraction; `std::nullopt` if dragging has
    /// no effect.
    std::optional<float> grabOffset_;
};

} // namespace easel
