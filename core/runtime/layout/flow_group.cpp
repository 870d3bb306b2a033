#include "runtime/layout/flow_group.h"

#include "runtime/layout/layout_rebuilder.h"

namespace easel {

float FlowLayoutGroup::getInnerSize(const LayoutRebuilder& layout, Axis axis) const {
    return (axis == AxisX ? layout.getLayoutWidth(node()) : layout.size(node()).y) - getTotalPadding(axis);
}

float FlowLayoutGroup::getMemberSize(const LayoutRebuilder& layout, NodeId member, Axis axis) const {
    const float size = layout.extents(axis)[toNodeIndex(member)].request.preferred;
    return axis == getMainAxis() ? std::min(size, getInnerSize(layout, axis)) : size;
}

std::vector<FlowLayoutGroup::FlowLine> FlowLayoutGroup::wrapMembers(const LayoutRebuilder& layout) const {
    constexpr float tolerance = 0.001F;
    const Axis axis = getMainAxis();
    std::vector<FlowLine> lines;
    for (const NodeId& member : members()) {
        const float length = getMemberSize(layout, member, axis);
        if (lines.empty() || lines.back().length + spacing[axis] + length > getInnerSize(layout, axis) + tolerance) {
            lines.push_back({{&member, 0UZ}, -spacing[axis]});
        }
        FlowLine& line = lines.back();
        line.members = {line.members.data(), line.members.size() + 1};
        line.length += spacing[axis] + length;
        line.thickness = std::max(line.thickness, getMemberSize(layout, member, getOtherAxis(axis)));
    }
    return lines;
}

float FlowLayoutGroup::computeTotalThickness(std::span<const FlowLine> lines) const {
    float total = 0;
    for (const FlowLine& line : lines) {
        total += line.thickness + (&line != lines.data() ? spacing[getOtherAxis(getMainAxis())] : 0);
    }
    return total;
}

SizeRequest FlowLayoutGroup::measure(LayoutRebuilder& layout, Axis axis) const {
    // Heights are unknown while widths are measured, so columns cannot report their total width.
    float size = axis == AxisY && getMainAxis() == AxisX ? computeTotalThickness(wrapMembers(layout)) : 0;
    for (const NodeId member : members()) {
        size = std::max(size, layout.extents(axis)[toNodeIndex(member)].request.min);
    }
    return {size + getTotalPadding(axis), size + getTotalPadding(axis), -1};
}

void FlowLayoutGroup::arrangeAlongLines(LayoutRebuilder& layout, std::span<const FlowLine> lines) const {
    const Axis axis = getMainAxis();
    const LayoutRebuilder::Extent* extents = layout.extents(axis);
    const Track track = createTrack(axis, extents[toNodeIndex(node())].size, extents[toNodeIndex(node())].pivot);
    for (const FlowLine& line : lines) {
        const auto count = static_cast<float>(line.members.size());
        const float remainingLength = getInnerSize(layout, axis) - line.length;
        const float extraSize = expandsMembers(axis) ? remainingLength / count : 0;
        const float extraGap = expandSpacing && !expandsMembers(axis) && count > 1 ? remainingLength / (count - 1) : 0;
        float offset = track.computeStartOffset(line.length + extraSize * count + extraGap * (count - 1));
        for (std::size_t index = 0; index < line.members.size(); ++index) {
            const NodeId member = line.members[isReversed() ? line.members.size() - 1 - index : index];
            const float size = getMemberSize(layout, member, axis) + extraSize;
            layout.setPlacement(member, axis, size,
                                track.computePivotPosition(offset, size, extents[toNodeIndex(member)].pivot));
            offset += size + spacing[axis] + extraGap;
        }
    }
}

void FlowLayoutGroup::arrangeAcrossLines(LayoutRebuilder& layout, std::span<const FlowLine> lines,
                                         bool setsSizes) const {
    const Axis axis = getOtherAxis(getMainAxis());
    const LayoutRebuilder::Extent* extents = layout.extents(axis);
    const Track track = createTrack(axis, extents[toNodeIndex(node())].size, extents[toNodeIndex(node())].pivot);
    float offset = track.computeStartOffset(computeTotalThickness(lines));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const FlowLine& line = lines[isReversed() ? lines.size() - 1 - index : index];
        for (const NodeId member : line.members) {
            const float size = setsSizes && expandsMembers(axis) ? line.thickness : getMemberSize(layout, member, axis);
            const float position = track.computePivotPosition(
                offset + (line.thickness - size) * track.alignment, size, extents[toNodeIndex(member)].pivot);
            if (setsSizes) {
                layout.setPlacement(member, axis, size, position);
            } else {
                layout.setPosition(member, axis, position);
            }
        }
        offset += line.thickness + spacing[axis];
    }
}

void FlowLayoutGroup::arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const {
    if (getMainAxis() == AxisY && axis == AxisX) {
        // Columns depend on the heights, so the vertical pass assigns the horizontal positions.
        for (const NodeId member : members) {
            layout.setPlacement(member, axis, getMemberSize(layout, member, axis), layout.position(member).x);
        }
        layout.requestArrange(node(), AxisY);
        return;
    }
    const std::vector<FlowLine> lines = wrapMembers(layout);
    if (axis == getMainAxis()) {
        arrangeAlongLines(layout, lines);
    }
    if (axis == AxisX) {
        // A member's width can change the rows although the group's width is unchanged.
        layout.requestMeasure(node(), AxisY);
        layout.requestArrange(node(), AxisY);
    } else {
        arrangeAcrossLines(layout, lines, /*setsSizes=*/getMainAxis() == AxisX);
    }
}

const ObjectType& FlowLayoutGroup::staticType() {
    using G = FlowLayoutGroup;
    static const ObjectType type = describe<G, LayoutGroup>(
        "FlowLayoutGroup",
        {
            declare<&G::spacing>("spacing", Dirty::Layout),
            declare<&G::startAxis>("startAxis", Dirty::Layout).withChoices({"Horizontal", "Vertical"}),
            declare<&G::childForceExpandWidth>("childForceExpandWidth", Dirty::Layout)
                .applicableWhen<&G::startAxis, AxisX>(),
            declare<&G::childForceExpandHeight>("childForceExpandHeight", Dirty::Layout),
            declare<&G::expandSpacing>("expandSpacing", Dirty::Layout),
        },
        {.iconName = "text-paragraph"});
    return type;
}

} // namespace easel
