#pragma once

#include "runtime/layout/layout_group.h"

namespace easel {

/// The base of the layout groups that arrange their members in a single row or column.
class LinearLayoutGroup : public LayoutGroup {
public:
    float spacing = 0;
    bool reverseArrangement = false;
    bool childControlWidth = true;
    bool childControlHeight = true;
    bool childScaleWidth = false;
    bool childScaleHeight = false;
    bool childForceExpandWidth = true;
    bool childForceExpandHeight = true;

    /// The distribution of the available space along the main axis.
    struct SpaceDistribution {
        /// The space that remains after every member gets its preferred size. Negative if the space is insufficient.
        float surplus = 0;
        /// The interpolation factor between each member's minimum size (0) and preferred size (1).
        float minToPreferredFactor = 0;
        /// The additional size that a member gets per unit of flexible size.
        float sizePerFlexibleUnit = 0;
        /// The offset of the first cell.
        float startOffset = 0;

        float computeCellSize(const SizeRequest& request) const {
            return request.min + (request.preferred - request.min) * minToPreferredFactor +
                   request.flexible * sizePerFlexibleUnit;
        }
    };

    /// The intermediate values from which a member's cell was computed.
    struct CellBreakdown {
        /// The member's size request after the group's control and force-expand flags are applied.
        SizeRequest request;
        float cellSize = 0;
        /// The offset of the cell from the group's left or top edge.
        float offset = 0;
        /// The group's size minus its padding.
        float innerSize = 0;
        /// This field and the following fields are set only for the main axis.
        SpaceDistribution distribution;
        SizeRequest totalRequest;
        std::size_t precedingCellCount = 0;
    };

    static const ObjectType& staticType();

    Axis mainAxis() const { return mainAxis_; }
    /// Returns how the cell of `member` on `axis` was computed. Layout must be up to date.
    CellBreakdown computeCellBreakdown(NodeId member, Axis axis) const;

    bool readsRequests(Axis axis) const override { return axis == AxisX ? childControlWidth : childControlHeight; }
    bool setsSize(Axis axis) const override { return readsRequests(axis); }
    bool placesIndependently(Axis axis) const override { return axis != mainAxis_; }

protected:
    explicit LinearLayoutGroup(Axis mainAxis) : mainAxis_(mainAxis) {}

    SizeRequest measure(LayoutRebuilder& layout, Axis axis) const override;
    void arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const override;

private:
    class MemberView;

    Track getTrack(const LayoutRebuilder& layout, Axis axis) const;

    SpaceDistribution distributeSpace(const Track& track) const;
    static float computeCrossCellSize(const Track& track, const SizeRequest& request) {
        return clampUnordered(track.size - track.padding, request.min,
                              request.flexible > 0 ? track.size : request.preferred);
    }

    Axis mainAxis_;
};

class HorizontalLayoutGroup final : public LinearLayoutGroup {
public:
    HorizontalLayoutGroup() : LinearLayoutGroup(AxisX) {}

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
};

class VerticalLayoutGroup final : public LinearLayoutGroup {
public:
    VerticalLayoutGroup() : LinearLayoutGroup(AxisY) {}

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
};

} // namespace easel
