#pragma once

#include "runtime/layout/layout_group.h"

namespace easel {

class GridLayoutGroup final : public LayoutGroup {
public:
    enum class Corner : std::uint8_t { UpperLeft, UpperRight, LowerLeft, LowerRight };
    enum class Constraint : std::uint8_t { Flexible, FixedColumnCount, FixedRowCount };

    Vec2 cellSize{100};
    Vec2 spacing{0};
    Corner startCorner = Corner::UpperLeft;
    Axis startAxis = AxisX;
    Constraint constraint = Constraint::Flexible;
    int constraintCount = 2;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    bool readsRequests(Axis /*axis*/) const override { return false; }
    bool setsSize(Axis /*axis*/) const override { return true; }
    bool resetsMemberWidths() const override { return true; }
    bool dependsOnMemberSizes() const override { return false; }
    bool heightDependsOnWidth() const override { return true; }

protected:
    SizeRequest measure(LayoutRebuilder& layout, Axis axis) const override;
    void arrange(LayoutRebuilder& layout, Axis axis, std::span<const NodeId> members) const override;

private:
    int getFixedCount() const { return std::max(1, constraintCount); }
    float computeSpanLength(Axis axis, int cellCount) const;
    int countFittingCells(Axis axis, float size) const;
    /// Returns the number of columns and rows available in a rectangle of `size`, given `constraint`.
    std::array<int, 2> computeCapacity(Vec2 size) const;
};

} // namespace easel
