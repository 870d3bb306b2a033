// Converts layout groups to CSS flex and grid containers.
#include <algorithm>
#include <format>

#include <glm/common.hpp>

#include "base/translation.h"
#include "formats/html/page_layout.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"

namespace easel::html {
namespace {

using ElementLayoutMap = std::map<NodeId, ElementLayout>;

float getLeadingPadding(const LayoutGroup& group, Axis axis) {
    return static_cast<float>(group.padding[axis == AxisX ? 0 : 2]);
}

class FlexGroup {
public:
    FlexGroup(ExportLayout& layout, LinearLayoutGroup& group)
        : layout_(layout), group_(group), mainAxis_(group.mainAxis()) {}

    bool isExpressible() const {
        const Vec2 size = layout_.getNodeLayout(group_.node()).size;
        float totalPreferredSize = group_.getTotalPadding(mainAxis_) - group_.spacing;
        for (const NodeId member : group_.members()) {
            const auto isSupportedOnAxis = [&](Axis axis) {
                return getMemberScale(member, axis) > 0 &&
                       computeSizeRequest(layout_.getNodeLayout(member), axis).min >= 0;
            };
            if (!std::ranges::all_of(kAxes, isSupportedOnAxis) || hasUnsupportedFitter(member)) {
                return false;
            }
            totalPreferredSize += computeSizeRequest(layout_.getNodeLayout(member), mainAxis_).preferred *
                                      getMemberScale(member, mainAxis_) +
                                  group_.spacing;
        }
        const bool isLimitedByMaxSize = group_.offer(mainAxis_).max < totalPreferredSize - ExportLayout::kTolerance;
        return size.x >= 0 && size.y >= 0 && !isLimitedByMaxSize;
    }

    ElementLayoutMap layOutMembers(Style& container) {
        container.set("display", "flex")
            .set("justify-content",
                 std::format("safe {}", getAlignmentKeyword(getAnchorFraction(group_.childAlignment, mainAxis_))));
        if (mainAxis_ == AxisY) {
            container.set("flex-direction", "column");
        }
        if (group_.spacing > 0) {
            container.set("gap", formatPixels(group_.spacing));
        }
        // Flex factors that sum to less than 1 leave space undistributed, so they are normalized by the smallest
        // factor.
        Vec2 minFactors{1};
        for (const NodeId member : group_.members()) {
            const Vec2 factors = computeFlexFactors(member);
            minFactors = glm::min(minFactors, Vec2{factors.x > 0 ? factors.x : 1, factors.y > 0 ? factors.y : 1});
        }
        ElementLayoutMap memberLayouts;
        const std::span<const NodeId> members = group_.members();
        for (std::size_t index = 0; index < members.size(); ++index) {
            ElementLayout& elementLayout = memberLayouts[members[index]];
            elementLayout.cellStyle = createFlexItemStyle(
                members[index], group_.reverseArrangement ? members.size() - 1 - index : index, minFactors);
            placeOnMainAxis(members[index], elementLayout.boxStyle);
            placeOnCrossAxis(members[index], elementLayout.boxStyle);
        }
        if (!std::ranges::all_of(layout_.screenLayouts(), [this](const ExportLayout::ScreenLayout& screen) {
                return matchesScreen(screen);
            })) {
            layout_.reportBaked(
                group_.node(),
                Core::tr("the size requests of the members. The layout group itself remains responsive"));
        }
        return memberLayouts;
    }

private:
    float getMemberScale(NodeId member, Axis axis) const {
        const bool usesChildScale = axis == AxisX ? group_.childScaleWidth : group_.childScaleHeight;
        return usesChildScale ? layout_.scene().rectTransform(member).localScale[axis] : 1;
    }

    SizeRequest computeSizeRequest(const ExportLayout::NodeLayout& nodeLayout, Axis axis) const {
        SizeRequest request =
            group_.setsSize(axis) ? nodeLayout.request[axis]
                                  : SizeRequest{nodeLayout.uncontrolledSize[axis], nodeLayout.uncontrolledSize[axis]};
        const bool forceExpand = axis == AxisX ? group_.childForceExpandWidth : group_.childForceExpandHeight;
        request.flexible = std::max(request.flexible, forceExpand ? 1.0F : 0.0F);
        return request;
    }

    /// Returns whether a fitter sets the size of `member` on `axis`, independently of the group.
    bool isSizedByFitter(NodeId member, Axis axis) const { return layout_.scene().layout().isSelfSized(member, axis); }
    bool hasUnsupportedFitter(NodeId member) const {
        const auto* aspectFitter = layout_.scene().findLive<AspectRatioFitter>(member);
        const auto* sizeFitter = layout_.scene().findLive<ContentSizeFitter>(member);
        return (aspectFitter != nullptr && aspectFitter->aspectMode >= AspectMode::FitInParent) ||
               (sizeFitter != nullptr &&
                (sizeFitter->horizontalFit == FitMode::Clamped || sizeFitter->verticalFit == FitMode::Clamped));
    }

    /// Returns whether the members' size requests and fitted sizes on `screen` equal those at the export size.
    bool matchesScreen(const ExportLayout::ScreenLayout& screen) const {
        const auto hasSameRequest = [&](NodeId member, Axis axis) {
            const SizeRequest exportRequest = computeSizeRequest(layout_.getNodeLayout(member), axis);
            const SizeRequest screenRequest = computeSizeRequest(screen[member], axis);
            const bool usesPreferredSize = axis == mainAxis_ || exportRequest.flexible <= 0;
            return isNear(exportRequest.min, screenRequest.min) &&
                   (!usesPreferredSize || isNear(exportRequest.preferred, screenRequest.preferred)) &&
                   isNear(exportRequest.flexible, screenRequest.flexible) && screen[group_.node()].size[axis] >= 0 &&
                   (!isSizedByFitter(member, axis) ||
                    isNear(layout_.getNodeLayout(member).size[axis], screen[member].size[axis]));
        };
        return std::ranges::all_of(group_.members(), [&](NodeId member) {
            return hasSameRequest(member, AxisX) && hasSameRequest(member, AxisY);
        });
    }

    /// Returns `flex-grow` (x) and `flex-shrink` (y). CSS shrinks in proportion to the flex basis, and uGUI in
    /// proportion to the preferred size minus the minimum size.
    Vec2 computeFlexFactors(NodeId member) const {
        const SizeRequest request = computeSizeRequest(layout_.getNodeLayout(member), mainAxis_);
        return {request.flexible * getMemberScale(member, mainAxis_),
                request.preferred > 0 ? 1 - request.min / request.preferred : 0};
    }

    /// Item margins implement the group's padding, because CSS padding cannot be negative or larger than the box.
    Style createFlexItemStyle(NodeId member, std::size_t orderIndex, Vec2 minFactors) const {
        const SizeRequest request = computeSizeRequest(layout_.getNodeLayout(member), mainAxis_);
        const float scale = getMemberScale(member, mainAxis_);
        const Vec2 factors = computeFlexFactors(member) / minFactors;
        Style cell;
        cell.set("flex", std::format("{} {} {}", formatDecimal(factors.x), formatDecimal(factors.y),
                                     formatPixels(request.preferred * scale)));
        if (factors.y > 0 && request.min > 0) {
            cell.set(mainAxis_ == AxisX ? "min-width" : "min-height", formatPixels(request.min * scale));
        }
        const float leadingPadding = getLeadingPadding(group_, mainAxis_);
        if (const float leadingMargin = orderIndex == 0 ? leadingPadding : std::min(0.0F, group_.spacing);
            leadingMargin != 0) {
            cell.set(mainAxis_ == AxisX ? "margin-left" : "margin-top", formatPixels(leadingMargin));
        }
        if (const float trailingMargin = group_.getTotalPadding(mainAxis_) - leadingPadding;
            trailingMargin != 0 && orderIndex + 1 == group_.members().size()) {
            cell.set(mainAxis_ == AxisX ? "margin-right" : "margin-bottom", formatPixels(trailingMargin));
        }
        if (group_.reverseArrangement) {
            cell.set("order", std::to_string(orderIndex));
        }
        return cell;
    }

    void placeOnMainAxis(NodeId member, Style& box) const {
        const float scale = getMemberScale(member, mainAxis_);
        const float pivot = layout_.getPivot(member)[mainAxis_];
        const float uncontrolledLength = layout_.getNodeLayout(member).uncontrolledSize[mainAxis_];
        // Each `Vec2` below is a length: x is a fraction of the cell and y is in pixels.
        const Vec2 cell{1 / scale, 0};
        const Vec2 assignedLength = group_.setsSize(mainAxis_) ? cell : Vec2{0, uncontrolledLength};
        const Vec2 size = isSizedByFitter(member, mainAxis_)
                              ? Vec2{0, std::max(0.0F, layout_.getNodeLayout(member).size[mainAxis_])}
                              : assignedLength;
        const Vec2 start = (cell - assignedLength) * getAnchorFraction(group_.childAlignment, mainAxis_) +
                           (assignedLength * scale - size) * pivot;
        box.set(getStartProperty(mainAxis_), formatLength(start.x, start.y))
            .set(getSizeProperty(mainAxis_), formatLength(size.x, size.y));
    }

    void placeOnCrossAxis(NodeId member, Style& box) const {
        const Axis axis = getOtherAxis(mainAxis_);
        const SizeRequest request = computeSizeRequest(layout_.getNodeLayout(member), axis);
        const float scale = getMemberScale(member, axis);
        const float pivot = layout_.getPivot(member)[axis];
        const float alignment = getAnchorFraction(group_.childAlignment, axis);
        const float padding = group_.getTotalPadding(axis);

        std::string cell = formatPixels(request.min);
        if (request.flexible > 0 || request.preferred > request.min) {
            cell = std::format("clamp({},{},{})", cell, formatLength(1, -padding),
                               request.flexible > 0 ? "100%" : formatPixels(request.preferred));
        }
        // Each `Vec2` below is a length: x is a multiple of the cell and y is in pixels.
        const Vec2 assignedLength =
            group_.setsSize(axis) ? Vec2{1, 0} : Vec2{0, layout_.getNodeLayout(member).uncontrolledSize[axis]};
        const Vec2 size = isSizedByFitter(member, axis)
                              ? Vec2{0, std::max(0.0F, layout_.getNodeLayout(member).size[axis])}
                              : assignedLength;
        const Vec2 start = Vec2{-scale * alignment, getLeadingPadding(group_, axis) - padding * alignment} +
                           (Vec2{1, 0} - assignedLength) * alignment + (assignedLength * scale - size) * pivot;
        const std::string baseOffset = formatLength(alignment, start.y);
        box.set(getStartProperty(axis),
                start.x == 0 ? baseOffset : std::format("calc({} + {} * {})", baseOffset, formatDecimal(start.x), cell))
            .set(getSizeProperty(axis), size.x == 0 ? formatPixels(size.y) : cell);
    }

    ExportLayout& layout_;
    LinearLayoutGroup& group_;
    Axis mainAxis_;
};

/// Returns the column and row of each member, and sets `origin` to the top left corner of the members' bounds.
std::vector<glm::ivec2>
computeCellCoordinates(const ExportLayout::ScreenLayout& screen, const GridLayoutGroup& grid, Vec2& origin) {
    origin = Vec2{Box::kMaxCoordinate};
    for (const NodeId member : grid.members()) {
        origin = glm::min(origin, screen[member].topLeft);
    }
    std::vector<glm::ivec2> cells;
    for (const NodeId member : grid.members()) {
        cells.emplace_back(glm::round((screen[member].topLeft - origin) / (grid.cellSize + grid.spacing)));
    }
    return cells;
}

glm::ivec2 countTracks(std::span<const glm::ivec2> cells) {
    return std::ranges::fold_left(cells, glm::ivec2{0}, [](glm::ivec2 trackCounts, glm::ivec2 cell) {
        return glm::max(trackCounts, cell + 1);
    });
}

/// Returns whether, on `screen`, every member has the cell size and the members' bounds are aligned inside the padding
/// as in a CSS grid.
bool gridMatchesScreen(const ExportLayout::ScreenLayout& screen, const GridLayoutGroup& grid) {
    Vec2 origin;
    const Vec2 contentSize =
        Vec2{countTracks(computeCellCoordinates(screen, grid, origin))} * (grid.cellSize + grid.spacing) - grid.spacing;
    return std::ranges::all_of(kAxes, [&](Axis axis) {
        const float availableLength = screen[grid.node()].size[axis] - grid.getTotalPadding(axis);
        const auto fillsCell = [&](NodeId member) { return isNear(screen[member].size[axis], grid.cellSize[axis]); };
        return availableLength >= 0 && std::ranges::all_of(grid.members(), fillsCell) &&
               isNear(origin[axis], getLeadingPadding(grid, axis) + (availableLength - contentSize[axis]) *
                                                                        getAnchorFraction(grid.childAlignment, axis));
    });
}

ElementLayoutMap placeInGrid(ExportLayout& layout, const GridLayoutGroup& grid, Style& container) {
    const bool isAutoFlow = grid.constraint == GridLayoutGroup::Constraint::Flexible;
    const RectOffset padding = grid.padding;
    if (std::min({grid.spacing.x, grid.spacing.y, grid.cellSize.x - 1, grid.cellSize.y - 1}) < 0 ||
        std::min({padding[0], padding[1], padding[2], padding[3]}) < 0 ||
        (isAutoFlow && grid.startCorner != GridLayoutGroup::Corner::UpperLeft) ||
        !gridMatchesScreen(layout.screenLayouts().front(), grid)) {
        return {};
    }
    if (!std::ranges::all_of(layout.screenLayouts(), [&](const ExportLayout::ScreenLayout& screen) {
            return gridMatchesScreen(screen, grid);
        })) {
        layout.reportBaked(grid.node(),
                           Core::tr("the alignment of cells that overflow. The grid itself remains responsive"));
    }
    container.set("display", "grid")
        .set("padding", std::format("{}px {}px {}px {}px", padding[2], padding[1], padding[3], padding[0]))
        .set("gap", formatPixels(grid.spacing.y) + " " + formatPixels(grid.spacing.x))
        .set("grid-auto-columns", formatPixels(grid.cellSize.x))
        .set("grid-auto-rows", formatPixels(grid.cellSize.y))
        .set("place-content", std::format("{} {}", getAlignmentKeyword(getAnchorFraction(grid.childAlignment, AxisY)),
                                          getAlignmentKeyword(getAnchorFraction(grid.childAlignment, AxisX))));
    if (isAutoFlow) {
        const bool isRowMajor = grid.startAxis == AxisX;
        container.set("grid-auto-flow", isRowMajor ? "row" : "column")
            .set(isRowMajor ? "grid-template-columns" : "grid-template-rows",
                 "repeat(auto-fit," + formatPixels(grid.cellSize[grid.startAxis]) + ")");
    }
    Vec2 origin;
    const std::vector<glm::ivec2> cells = computeCellCoordinates(layout.screenLayouts().front(), grid, origin);
    ElementLayoutMap memberLayouts;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        ElementLayout& elementLayout = memberLayouts[grid.members()[index]];
        elementLayout.boxStyle.set("inset", "0");
        elementLayout.cellStyle =
            isAutoFlow ? Style{}
                       : Style{}.set("grid-area", std::format("{}/{}", cells[index].y + 1, cells[index].x + 1));
    }
    return memberLayouts;
}

} // namespace

ElementLayoutMap placeMembers(ExportLayout& layout, NodeId node, Style& container) {
    auto* group = layout.scene().findLive<LayoutGroup>(node);
    if (group == nullptr || group->members().empty()) {
        return {};
    }
    if (auto* linearGroup = dynamic_cast<LinearLayoutGroup*>(group)) {
        FlexGroup flexGroup{layout, *linearGroup};
        return flexGroup.isExpressible() ? flexGroup.layOutMembers(container) : ElementLayoutMap{};
    }
    const auto* grid = dynamic_cast<const GridLayoutGroup*>(group);
    return grid != nullptr ? placeInGrid(layout, *grid, container) : ElementLayoutMap{};
}

} // namespace easel::html
