#pragma once

#include "runtime/layout/layout_group.h"

namespace easel {

/// Arranges its members at their preferred sizes in rows that wrap, or in columns if `startAxis` is vertical.
class FlowLayoutGroup final : public LayoutGroup {
public:
    Vec2 spacing{0};
    Axis startAxis = AxisX;
    /// Along a line, these share its remaining length equally. Across it, they stretch each member to its thickness.
    bool childForceExpandWidth = false;
    bool childForceExpandHeight = false;
    /// If true, and members do not expand along a line, its remaining length is added to the gaps.
    bool expandSpacing = false;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    bool readsRequests(Axis /*axis*/) const override { return true; }
    bool setsSize(Axis /*axis*/) const override { return true; }
    bool heightDependsOnWidth() const override { return true; }

protected:
    SizeRequest measure(LayoutRebuilder& layout, Axis axis) const override;
    void arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const override;

private:
    struct FlowLine {
        std::span<const NodeId> members;
        /// The extents along and across the line, including the gaps between its members.
        float length = 0;
        float thickness = 0;
    };

    Axis getMainAxis() const { return startAxis == AxisY ? AxisY : AxisX; }
    bool expandsMembers(Axis axis) const { return axis == AxisX ? childForceExpandWidth : childForceExpandHeight; }
    /// Returns true if the alignment on the cross axis is the far edge, where lines then start.
    bool isReversed() const { return getAnchorFraction(childAlignment, getOtherAxis(getMainAxis())) == 1; }
    float getInnerSize(const LayoutRebuilder& layout, Axis axis) const;
    /// Returns the preferred size of `member`, limited to the group's inner size on the main axis.
    float getMemberSize(const LayoutRebuilder& layout, NodeId member, Axis axis) const;
    std::vector<FlowLine> wrapMembers(const LayoutRebuilder& layout) const;
    float computeTotalThickness(std::span<const FlowLine> lines) const;
    void arrangeAlongLines(LayoutRebuilder& layout, std::span<const FlowLine> lines) const;
    /// If `setsSizes` is false, only the positions are written.
    void arrangeAcrossLines(LayoutRebuilder& layout, std::span<const FlowLine> lines, bool setsSizes) const;
};

} // namespace easel
