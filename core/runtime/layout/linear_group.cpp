#include "runtime/layout/linear_group.h"

#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"

namespace easel {

/// Accesses the group's members on one axis, applying the group's control, scale and force-expand flags.
class LinearLayoutGroup::MemberView {
public:
    MemberView(const LinearLayoutGroup& group, const LayoutRebuilder& layout, Axis axis)
        : scene_(group.scene()), extents_(layout.extents(axis)), axis_(axis),
          controlsSize_(axis == AxisX ? group.childControlWidth : group.childControlHeight),
          usesScale_(axis == AxisX ? group.childScaleWidth : group.childScaleHeight),
          minFlexible_((axis == AxisX ? group.childForceExpandWidth : group.childForceExpandHeight) ? 1 : 0) {}

    const LayoutRebuilder::Extent& getExtent(NodeId node) const { return extents_[toNodeIndex(node)]; }

    SizeRequest getRequest(NodeId member) const {
        const LayoutRebuilder::Extent& extent = getExtent(member);
        if (!controlsSize_) {
            return {extent.intrinsicSize, extent.intrinsicSize, minFlexible_, extent.intrinsicSize};
        }
        return {extent.request.min, extent.request.preferred, std::max(extent.request.flexible, minFlexible_),
                extent.request.max};
    }

    float getScale(NodeId member) const { return usesScale_ ? scene_.rectTransform(member).localScale[axis_] : 1; }

    void placeInCell(LayoutRebuilder& layout, const Track& track, NodeId member, float offset, float cellSize,
                     float scale) const {
        const LayoutRebuilder::Extent& extent = getExtent(member);
        float size = cellSize;
        if (!controlsSize_) {
            size = extent.intrinsicSize;
            offset += (cellSize - size) * track.alignment;
        }
        layout.setPlacement(member, axis_, size, track.computePivotPosition(offset, size * scale, extent.pivot));
    }

private:
    const Scene& scene_;
    const LayoutRebuilder::Extent* extents_;
    Axis axis_;
    bool controlsSize_;
    bool usesScale_;
    float minFlexible_;
};

SizeRequest LinearLayoutGroup::measure(LayoutRebuilder& layout, Axis axis) const {
    const MemberView memberView{*this, layout, axis};
    const float axisPadding = getTotalPadding(axis);
    SizeRequest totalRequest{
        axisPadding, axisPadding, 0, axis == mainAxis_ && !members().empty() ? axisPadding - spacing : kNoMaximum};
    for (const NodeId member : members()) {
        const SizeRequest request = memberView.getRequest(member);
        const float scale = memberView.getScale(member);
        const float scaledMax = request.max == kNoMaximum ? kNoMaximum : request.max * scale;
        if (axis == mainAxis_) {
            totalRequest.min += request.min * scale + spacing;
            totalRequest.preferred += request.preferred * scale + spacing;
            totalRequest.flexible += request.flexible * scale;
            totalRequest.max += scaledMax + spacing;
        } else {
            totalRequest.min = std::max(totalRequest.min, request.min * scale + axisPadding);
            totalRequest.preferred = std::max(totalRequest.preferred, request.preferred * scale + axisPadding);
            totalRequest.flexible = std::max(totalRequest.flexible, request.flexible * scale);
            totalRequest.max = std::min(totalRequest.max, scaledMax + axisPadding);
        }
    }
    if (axis == mainAxis_ && !members().empty()) {
        totalRequest.min -= spacing;
        totalRequest.preferred -= spacing;
    }
    // Before Unity added maximum sizes, the sizes of uncontrolled members did not limit the size of their group.
    totalRequest.max =
        readsRequests(axis) || scene().settings().layoutGroupsReportMaxSize ? totalRequest.max : kNoMaximum;
    totalRequest.preferred = std::max(totalRequest.min, std::min(totalRequest.preferred, totalRequest.max));
    return totalRequest;
}

inline LinearLayoutGroup::Track LinearLayoutGroup::getTrack(const LayoutRebuilder& layout, Axis axis) const {
    const LayoutRebuilder::Extent& extent = layout.extents(axis)[toNodeIndex(node())];
    Track result = createTrack(axis, extent.size, extent.pivot);
    if (axis == AxisX) {
        result.size = layout.getLayoutWidth(node());
    }
    return result;
}

void LinearLayoutGroup::arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const {
    const MemberView memberView{*this, layout, axis};
    const Track track = getTrack(layout, axis);

    if (axis != mainAxis_) {
        for (const NodeId member : members) {
            const float scale = memberView.getScale(member);
            const float cellSize = computeCrossCellSize(track, memberView.getRequest(member));
            memberView.placeInCell(layout, track, member, track.computeStartOffset(cellSize * scale), cellSize, scale);
        }
        return;
    }

    const SpaceDistribution distribution = distributeSpace(track);
    const float gap = spacing;
    const bool isReversed = reverseArrangement;
    float cursor = distribution.startOffset;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const NodeId member = members[isReversed ? members.size() - 1 - i : i];
        const float scale = memberView.getScale(member);
        const float cellSize = distribution.computeCellSize(memberView.getRequest(member));
        memberView.placeInCell(layout, track, member, cursor, cellSize, scale);
        cursor += cellSize * scale + gap;
    }
}

inline LinearLayoutGroup::SpaceDistribution LinearLayoutGroup::distributeSpace(const Track& track) const {
    const SizeRequest totalRequest = getTotalRequest(mainAxis_);
    SpaceDistribution distribution{.surplus = track.size - totalRequest.preferred};
    if (totalRequest.min != totalRequest.preferred) {
        distribution.minToPreferredFactor =
            distribution.surplus >= 0
                ? 1
                : clamp01((track.size - totalRequest.min) / (totalRequest.preferred - totalRequest.min));
    }
    distribution.sizePerFlexibleUnit =
        distribution.surplus > 0 && totalRequest.flexible > 0 ? distribution.surplus / totalRequest.flexible : 0;
    distribution.startOffset =
        distribution.surplus > 0 && totalRequest.flexible == 0
            ? track.computeStartOffset(totalRequest.preferred - track.padding)
            : track.leadingPadding;
    return distribution;
}

LinearLayoutGroup::CellBreakdown LinearLayoutGroup::computeCellBreakdown(NodeId member, Axis axis) const {
    const MemberView memberView{*this, scene().layout(), axis};
    const Track track = getTrack(scene().layout(), axis);
    CellBreakdown result{.request = memberView.getRequest(member), .innerSize = track.size - track.padding};
    if (axis != mainAxis_) {
        result.cellSize = computeCrossCellSize(track, result.request);
        result.offset = track.computeStartOffset(result.cellSize * memberView.getScale(member));
        return result;
    }
    result.distribution = distributeSpace(track);
    result.totalRequest = getTotalRequest(axis);
    result.cellSize = result.distribution.computeCellSize(result.request);
    result.offset = result.distribution.startOffset;
    const std::span<const NodeId> allMembers = members();
    for (; result.precedingCellCount < allMembers.size(); ++result.precedingCellCount) {
        const NodeId precedingMember = allMembers[reverseArrangement ? allMembers.size() - 1 - result.precedingCellCount
                                                                     : result.precedingCellCount];
        if (precedingMember == member) {
            break;
        }
        result.offset += result.distribution.computeCellSize(memberView.getRequest(precedingMember)) *
                             memberView.getScale(precedingMember) +
                         spacing;
    }
    return result;
}

const ObjectType& LinearLayoutGroup::staticType() {
    using G = LinearLayoutGroup;
    static const ObjectType type{
        "LinearLayoutGroup",
        &LayoutGroup::staticType(),
        nullptr,
        {
            declare<&G::spacing>("spacing", Dirty::Layout),
            declare<&G::reverseArrangement>("reverseArrangement", Dirty::Layout),
            declare<&G::childControlWidth>("childControlWidth", Dirty::Layout),
            declare<&G::childControlHeight>("childControlHeight", Dirty::Layout),
            declare<&G::childScaleWidth>("childScaleWidth", Dirty::Layout),
            declare<&G::childScaleHeight>("childScaleHeight", Dirty::Layout),
            declare<&G::childForceExpandWidth>("childForceExpandWidth", Dirty::Layout),
            declare<&G::childForceExpandHeight>("childForceExpandHeight", Dirty::Layout),
        },
        {.initialize = [](Component& component) {
            auto& group = static_cast<G&>(component);
            group.childControlWidth = group.childControlHeight = false;
        }}};
    return type;
}

const ObjectType& HorizontalLayoutGroup::staticType() {
    static const ObjectType type = describe<HorizontalLayoutGroup, LinearLayoutGroup>(
        "HorizontalLayoutGroup", {}, {.iconName = "layout-three-columns"});
    return type;
}

const ObjectType& VerticalLayoutGroup::staticType() {
    static const ObjectType type =
        describe<VerticalLayoutGroup, LinearLayoutGroup>("VerticalLayoutGroup", {}, {.iconName = "view-stacked"});
    return type;
}

} // namespace easel
