#pragma once

#include "runtime/layout/size_request.h"
#include "runtime/scene/component.h"

namespace easel {

class LayoutRebuilder;

/// One of nine alignment positions in a rectangle, in row-major order from the top left.
enum class Anchor : std::uint8_t {
    UpperLeft,
    UpperCenter,
    UpperRight,
    MiddleLeft,
    MiddleCenter,
    MiddleRight,
    LowerLeft,
    LowerCenter,
    LowerRight
};

/// Returns the position of `anchor` on `axis` as 0, 0.5 or 1, measured from the left or the top edge.
constexpr float getAnchorFraction(Anchor anchor, Axis axis) {
    const int anchorIndex = static_cast<int>(anchor);
    return 0.5F * static_cast<float>(axis == AxisX ? anchorIndex % 3 : anchorIndex / 3);
}

Property&& withAnchorNames(Property&& property);

/// Sets the size and position of its node's members, which are the active children that do not ignore layout.
class LayoutGroup : public Component, public LayoutProvider {
public:
    RectOffset padding{0};
    Anchor childAlignment = Anchor::UpperLeft;

    static const ObjectType& staticType();

    LayoutProvider* asLayoutProvider() override { return this; }
    LayoutControl layoutControl() const override { return LayoutControl::Children; }
    SizeOffer offer(Axis axis) override {
        const SizeRequest& totalRequest = totalRequests_[axis];
        return {totalRequest.min, totalRequest.preferred, totalRequest.flexible, totalRequest.max};
    }

    std::span<const NodeId> members() const { return members_; }
    float getTotalPadding(Axis axis) const {
        return axis == AxisX ? static_cast<float>(padding[0]) + static_cast<float>(padding[1])
                             : static_cast<float>(padding[2]) + static_cast<float>(padding[3]);
    }

    /// Returns true if the group uses its members' minimum, preferred and flexible sizes on `axis`.
    virtual bool readsRequests(Axis axis) const = 0;
    virtual bool setsSize(Axis axis) const = 0;
    virtual bool dependsOnMemberSizes() const { return true; }
    /// Returns true if the vertical pass sets the members' widths again, overriding their horizontal fitters.
    virtual bool resetsMemberWidths() const { return false; }
    /// Returns true if each member's position on `axis` is independent of the other members, so one member can be
    /// arranged separately.
    virtual bool placesIndependently(Axis /*axis*/) const { return false; }

protected:
    /// Computes the group's total size request on `axis` from its members' extents.
    virtual SizeRequest measure(LayoutRebuilder& layout, Axis axis) const = 0;
    /// Must call `layout.setPlacement` for each of `members`.
    virtual void arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const = 0;

    /// The group's rectangle on one axis. Offsets are measured rightward from the left edge or downward from the top
    /// edge.
    struct Track {
        float size;
        float leadingPadding;
        float padding;
        float alignment;
        /// `startEdge` is the left or top edge in the group's local space. `direction` is 1 for the x axis and -1 for
        /// the y axis.
        float startEdge;
        float direction;

        /// Returns the offset at which aligned content of `length` starts.
        float computeStartOffset(float length) const { return leadingPadding + (size - padding - length) * alignment; }
        /// Returns the pivot position, in the group's local space, of a member of `length` that starts at `offset`.
        float computePivotPosition(float offset, float length, float pivot) const {
            return startEdge + direction * (offset + length * (direction > 0 ? pivot : 1 - pivot));
        }
    };

    Track createTrack(Axis axis, float size, float pivot) const {
        const bool isHorizontal = axis == AxisX;
        return {size,
                static_cast<float>(padding[isHorizontal ? 0 : 2]),
                getTotalPadding(axis),
                getAnchorFraction(childAlignment, axis),
                isHorizontal ? -pivot * size : (1 - pivot) * size,
                isHorizontal ? 1.0F : -1.0F};
    }

    const SizeRequest& getTotalRequest(Axis axis) const { return totalRequests_[axis]; }

private:
    friend class LayoutRebuilder;

    std::array<SizeRequest, 2> totalRequests_;
    std::vector<NodeId> members_;
};

} // namespace easel
