#pragma once

#include "runtime/base/signal.h"
#include "runtime/input/input_event.h"
#include "runtime/scene/drivers.h"

namespace easel {

/// A scrollable view of larger content. Even without input, it resizes the viewport for its scrollbars, keeps the
/// content in bounds and updates the scrollbars.
class ScrollRect final : public Driver, public EventHandler {
public:
    enum class Movement : std::uint8_t { Unrestricted, Elastic, Clamped };
    enum class Visibility : std::uint8_t { Permanent, AutoHide, AutoHideAndExpandViewport };

    NodeId content = NodeId::None;
    NodeId viewport = NodeId::None;
    bool horizontal = true;
    bool vertical = true;
    Movement movementType = Movement::Elastic;
    /// The approximate duration of the elastic return, in seconds.
    float elasticity = 0.1F;
    bool inertia = true;
    /// The fraction of the velocity that remains after one second.
    float decelerationRate = 0.135F;
    /// The scroll distance per wheel notch, in local units.
    float scrollSensitivity = 1;
    NodeId horizontalScrollbar = NodeId::None;
    NodeId verticalScrollbar = NodeId::None;
    Visibility horizontalScrollbarVisibility = Visibility::Permanent;
    Visibility verticalScrollbarVisibility = Visibility::Permanent;
    float horizontalScrollbarSpacing = 0;
    float verticalScrollbarSpacing = 0;

    /// The velocity of the content, in units per second.
    Vec2 velocity{0};
    Signal<Vec2> onValueChanged;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    LayoutControl layoutControl() const override { return LayoutControl::Children; }

    /// Returns the scroll position, from 0 at the left or bottom of the content to 1 at its right or top.
    Vec2 normalizedPosition() const;
    void setNormalizedPosition(Axis axis, float fraction);

    EventHandler* asEventHandler() override { return this; }
    bool handles(InputKind kind) const override;
    void onInput(const InputEvent& event) override;
    bool tick(float seconds) override;
    void onDisable() override;

protected:
    void updateDriven() override;
    void onWatchedNodeChanged(NodeChange change) override {
        viewportStale_ = viewportStale_ || change == NodeChange::Modified;
    }

private:
    static constexpr float kTolerance = 0.01F;

    NodeId getViewNode() const { return viewport != NodeId::None ? viewport : node(); }
    /// Returns the node of the scrollbar for `axis`, or `NodeId::None` if it is unassigned or has no Scrollbar.
    NodeId findScrollbarNode(Axis axis) const;
    Visibility getScrollbarVisibility(Axis axis) const;
    bool isScrollable(Axis axis) const { return axis == AxisX ? horizontal : vertical; }
    bool expandsViewport(Axis axis) const;
    float computeScrollbarInset(Axis axis) const;
    /// Returns the bounds of the content at its authored position, in the view's space.
    Box computeContentBounds() const;
    bool isOverflowing(Axis axis) const;

    void fitViewport();
    void driveViewport();
    void stretchScrollbar(Axis axis);
    Vec2 getAuthoredPosition() const;
    /// Returns the content bounds, enlarged to at least the size of the view.
    Box computeAdjustedBounds() const;
    /// Returns the smallest translation along the scrollable axes that makes `box` cover the view.
    Vec2 computeCorrection(const Box& box) const;
    float computeScrollFraction(const Box& box, Axis axis) const;
    Box constrainContent();
    void updateScrollbar(Axis axis, const Box& box);

    // scroll_motion.cpp
    Vec2 getContentPosition() const;
    Vec2 computePositionCorrection(Vec2 targetPosition) const;
    void setContentPosition(Vec2 targetPosition);
    void dragContent(Vec2 targetPosition);
    void scrollByWheel(Vec2 wheelDelta);

    bool dragging_ = false;
    Vec2 pointerStartPosition_{0};
    Vec2 contentStartPosition_{0};
    Vec2 lastPosition_{0};
    /// For each axis, true if the viewport is shrunk to reserve space for that axis's scrollbar.
    std::array<bool, 2> reservesSpace_{};
    bool viewportStale_ = true;
};

} // namespace easel
