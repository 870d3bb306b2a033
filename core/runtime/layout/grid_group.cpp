#include "runtime/layout/grid_group.h"

#include <cmath>

#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

constexpr int kUnlimited = 1 << 30;

int ceilDivide(int count, int divisor) { return count / divisor + (count % divisor != 0 ? 1 : 0); }

/// Returns how many trailing members must each be placed on a separate line so that none of the `lineCount` lines is
/// empty.
int computeTailCount(int count, int lineCount, int cellsPerLine) {
    const int emptyLineCount = lineCount - ceilDivide(count, cellsPerLine);
    if (count <= lineCount || emptyLineCount <= 0) {
        return 0;
    }
    return emptyLineCount + emptyLineCount / (cellsPerLine - 1) + (count % cellsPerLine == 1 ? 1 : 0);
}

} // namespace

float GridLayoutGroup::computeSpanLength(Axis axis, int cellCount) const {
    return static_cast<float>(cellCount) * (cellSize[axis] + spacing[axis]) - spacing[axis];
}

int GridLayoutGroup::countFittingCells(Axis axis, float size) const {
    const float pitch = cellSize[axis] + spacing[axis];
    if (pitch <= 0) {
        return kUnlimited;
    }
    const float fittingCount = std::floor((size - getTotalPadding(axis) + spacing[axis] + 0.001F) / pitch);
    return fittingCount >= 1 ? static_cast<int>(std::min(fittingCount, static_cast<float>(kUnlimited))) : 1;
}

std::array<int, 2> GridLayoutGroup::computeCapacity(Vec2 size) const {
    const int unconstrainedCount = std::max(1, ceilDivide(static_cast<int>(members().size()), getFixedCount()));
    switch (constraint) {
    case Constraint::FixedColumnCount: return {getFixedCount(), unconstrainedCount};
    case Constraint::FixedRowCount: return {unconstrainedCount, getFixedCount()};
    default: return {countFittingCells(AxisX, size.x), countFittingCells(AxisY, size.y)};
    }
}

SizeRequest GridLayoutGroup::measure(LayoutRebuilder& layout, Axis axis) const {
    const int count = static_cast<int>(members().size());
    const auto computePaddedLength = [&](int cellCount) {
        return getTotalPadding(axis) + computeSpanLength(axis, cellCount);
    };
    const bool reportsMaxSize = scene().settings().layoutGroupsReportMaxSize;
    int cellCount = 0;
    if (constraint == Constraint::FixedColumnCount || constraint == Constraint::FixedRowCount) {
        const Axis fixedAxis = constraint == Constraint::FixedColumnCount ? AxisX : AxisY;
        cellCount = axis == fixedAxis ? getFixedCount() : ceilDivide(count, getFixedCount());
    } else if (axis == AxisX) {
        return {computePaddedLength(1), computePaddedLength(static_cast<int>(std::ceil(std::sqrt(count)))), -1};
    } else {
        cellCount = ceilDivide(count, countFittingCells(AxisX, layout.getLayoutWidth(node())));
        return {computePaddedLength(reportsMaxSize ? 1 : cellCount), computePaddedLength(cellCount), -1};
    }
    return {computePaddedLength(cellCount), computePaddedLength(cellCount), -1,
            reportsMaxSize ? computePaddedLength(cellCount) : kNoMaximum};
}

void GridLayoutGroup::arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const {
    const std::array extents{layout.extents(AxisX), layout.extents(AxisY)};
    if (axis == AxisX) {
        // The column count can depend on the height, so positions are assigned in the vertical pass.
        for (const NodeId member : members) {
            layout.setPlacement(member, AxisX, cellSize.x, extents[AxisX][toNodeIndex(member)].position);
        }
        return;
    }

    const int count = static_cast<int>(members.size());
    const Axis mainAxis = startAxis == AxisX ? AxisX : AxisY;
    const std::array<int, 2> cellCapacity = computeCapacity(layout.size(node()));
    const int cellsPerLine = cellCapacity[mainAxis];
    const bool linesAreFixed =
        constraint == (mainAxis == AxisX ? Constraint::FixedRowCount : Constraint::FixedColumnCount);
    const int tailCount = linesAreFixed ? computeTailCount(count, getFixedCount(), cellsPerLine) : 0;

    std::array<int, 2> usedCellCounts{};
    usedCellCounts[mainAxis] = std::min(cellsPerLine, count);
    usedCellCounts[getOtherAxis(mainAxis)] =
        std::min(cellCapacity[getOtherAxis(mainAxis)], linesAreFixed ? count : ceilDivide(count, cellsPerLine));
    const std::array isMirrored{startCorner == Corner::UpperRight || startCorner == Corner::LowerRight,
                                startCorner == Corner::LowerLeft || startCorner == Corner::LowerRight};
    const auto createAxisTrack = [&](Axis gridAxis) {
        return createTrack(gridAxis, extents[gridAxis][toNodeIndex(node())].size,
                           extents[gridAxis][toNodeIndex(node())].pivot);
    };
    const std::array tracks{createAxisTrack(AxisX), createAxisTrack(AxisY)};
    const Vec2 start{tracks[AxisX].computeStartOffset(computeSpanLength(AxisX, usedCellCounts[AxisX])),
                     tracks[AxisY].computeStartOffset(computeSpanLength(AxisY, usedCellCounts[AxisY]))};

    for (int i = 0; i < count; ++i) {
        const NodeId member = members[static_cast<std::size_t>(i)];
        const bool isInTail = i >= count - tailCount;
        std::array<int, 2> cell{};
        cell[mainAxis] = isInTail ? 0 : i % cellsPerLine;
        cell[getOtherAxis(mainAxis)] = isInTail ? getFixedCount() - (count - i) : i / cellsPerLine;
        const auto computeCellPivot = [&](Axis gridAxis) {
            const int index = isMirrored[gridAxis] ? usedCellCounts[gridAxis] - 1 - cell[gridAxis] : cell[gridAxis];
            const float offset = start[gridAxis] + static_cast<float>(index) * (cellSize[gridAxis] + spacing[gridAxis]);
            return tracks[gridAxis].computePivotPosition(
                offset, cellSize[gridAxis], extents[gridAxis][toNodeIndex(member)].pivot);
        };
        layout.setPosition(member, AxisX, computeCellPivot(AxisX));
        layout.setPlacement(member, AxisY, cellSize.y, computeCellPivot(AxisY));
    }
}

const ObjectType& GridLayoutGroup::staticType() {
    using G = GridLayoutGroup;
    static const ObjectType type = describe<G, LayoutGroup>(
        "GridLayoutGroup",
        {
            declare<&G::cellSize>("cellSize", Dirty::Layout),
            declare<&G::spacing>("spacing", Dirty::Layout),
            declare<&G::startCorner>("startCorner", Dirty::Layout)
                .withChoices({"UpperLeft", "UpperRight", "LowerLeft", "LowerRight"}),
            declare<&G::startAxis>("startAxis", Dirty::Layout).withChoices({"Horizontal", "Vertical"}),
            declare<&G::constraint>("constraint", Dirty::Layout)
                .withChoices({"Flexible", "FixedColumnCount", "FixedRowCount"}),
            declare<&G::constraintCount>("constraintCount", Dirty::Layout)
                .applicableWhen<&G::constraint, Constraint::FixedColumnCount, Constraint::FixedRowCount>()
                .withRange(1),
        },
        {.iconName = "grid"});
    return type;
}

} // namespace easel
