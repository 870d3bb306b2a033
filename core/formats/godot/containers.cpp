#include "formats/godot/containers.h"

#include <glm/common.hpp>

#include "base/translation.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"

namespace easel::godot {
namespace {

/// Godot containers use integer pixels, so a difference of this many pixels is tolerated at screen sizes other than the
/// export size.
constexpr float kRoundingTolerance = 1;
/// A container rounds its size down. This epsilon keeps a length just below an integer from losing a pixel.
constexpr float kEpsilon = 0.01F;

enum SizeFlag : std::uint8_t { ShrinkBegin = 0, FillOnly = 1, FillAndExpand = 3, ShrinkCenter = 4, ShrinkEnd = 8 };

struct ContainerMember {
    NodeId node = NodeId::None;
    Vec2 minSize{0};
    std::array<SizeFlag, 2> sizeFlags{FillOnly, FillOnly};
    float stretchRatio = 0;

    Properties toProperties() const {
        Properties result{{{"layout_mode", ""}, "2"},
                          {{"custom_minimum_size", "rect_min_size"}, formatVectorValue(minSize)},
                          {"size_flags_horizontal", std::to_string(sizeFlags[AxisX])},
                          {"size_flags_vertical", std::to_string(sizeFlags[AxisY])}};
        if (stretchRatio > 0) {
            result.emplace_back("size_flags_stretch_ratio", formatFloatValue(stretchRatio));
        }
        return result;
    }
};

/// Models the layout that Godot's BoxContainer computes for a horizontal or vertical layout group.
class BoxContainerModel {
public:
    BoxContainerModel(const ExportLayout& layout, const LinearLayoutGroup& group)
        : layout_(layout), group_(group), mainAxis_(group.mainAxis()) {
        for (const NodeId node : group.members()) {
            members_.push_back(createMember(node));
        }
    }

    /// Returns whether the container reproduces Easel's rectangles on `screen` within `tolerance`. A container that is
    /// too small for its members keeps their minimum sizes.
    bool matchesLayout(const ExportLayout::ScreenLayout& screen, float tolerance) const {
        const Vec2 leadingPadding{group_.padding[0], group_.padding[2]};
        const Vec2 availableSize = glm::floor(
            screen[group_.node()].size - Vec2{group_.getTotalPadding(AxisX), group_.getTotalPadding(AxisY)} + kEpsilon);
        const Axis crossAxis = getOtherAxis(mainAxis_);
        const float spacing = std::round(group_.spacing);
        float remainingLength = availableSize[mainAxis_] + spacing;
        float totalStretchRatio = 0;
        float crossLength = availableSize[crossAxis];
        for (const ContainerMember& member : members_) {
            remainingLength -= spacing + (member.stretchRatio > 0 ? 0 : member.minSize[mainAxis_]);
            totalStretchRatio += member.stretchRatio;
            crossLength = std::max(crossLength, member.minSize[crossAxis]);
        }
        float mainOffset =
            totalStretchRatio > 0
                ? 0
                : std::floor(std::max(0.0F, remainingLength) * getAnchorFraction(group_.childAlignment, mainAxis_));
        return std::ranges::all_of(members_, [&](const ContainerMember& member) {
            Vec2 size = member.minSize;
            Vec2 topLeft{mainOffset};
            size[mainAxis_] = std::max(
                size[mainAxis_],
                member.stretchRatio > 0 ? std::floor(remainingLength * member.stretchRatio / totalStretchRatio) : 0);
            size[crossAxis] = member.sizeFlags[crossAxis] == FillOnly ? crossLength : size[crossAxis];
            topLeft[crossAxis] =
                std::floor((crossLength - size[crossAxis]) * getAnchorFraction(group_.childAlignment, crossAxis));
            mainOffset += size[mainAxis_] + spacing;
            const ExportLayout::NodeLayout& nodeLayout = screen[member.node];
            const Vec2 error =
                glm::max(glm::abs(leadingPadding + topLeft - nodeLayout.topLeft), glm::abs(size - nodeLayout.size));
            return std::max(error.x, error.y) <= tolerance;
        });
    }

    Container toContainer() const {
        const auto padding = Vec4{group_.padding};
        Container result{mainAxis_ == AxisX ? "_Row" : "_Column",
                         mainAxis_ == AxisX ? "HBoxContainer" : "VBoxContainer",
                         {{0, 1}, {padding[0], kEpsilon - padding[1]}},
                         {{0, 1}, {padding[2], kEpsilon - padding[3]}},
                         {{makeThemeOverrideName("constants", "separation"), formatIntValue(group_.spacing)},
                          {"alignment", formatIntValue(2 * getAnchorFraction(group_.childAlignment, mainAxis_))}}};
        for (const ContainerMember& member : members_) {
            result.memberProperties[member.node] = member.toProperties();
        }
        return result;
    }

private:
    ContainerMember createMember(NodeId node) const {
        const ExportLayout::NodeLayout& nodeLayout = layout_.getNodeLayout(node);
        ContainerMember member{node, glm::max(glm::round(nodeLayout.size), 0.0F)};
        for (const Axis axis : kAxes) {
            const bool forceExpand = axis == AxisX ? group_.childForceExpandWidth : group_.childForceExpandHeight;
            const float flexibleSize =
                group_.setsSize(axis) ? std::max(nodeLayout.request[axis].flexible, forceExpand ? 1.0F : 0.0F) : 0;
            if (flexibleSize > 0 && !layout_.scene().layout().isSelfSized(node, axis)) {
                member.minSize[axis] = std::ceil(nodeLayout.request[axis].min);
                member.sizeFlags[axis] = axis == mainAxis_ ? FillAndExpand : FillOnly;
                member.stretchRatio = axis == mainAxis_ ? flexibleSize : member.stretchRatio;
            } else if (axis != mainAxis_) {
                member.sizeFlags[axis] =
                    static_cast<SizeFlag>(float{ShrinkEnd} * getAnchorFraction(group_.childAlignment, axis));
            }
        }
        return member;
    }

    const ExportLayout& layout_;
    const LinearLayoutGroup& group_;
    Axis mainAxis_;
    std::vector<ContainerMember> members_;
};

std::optional<Container> createBoxContainer(ExportLayout& layout, const LinearLayoutGroup& group) {
    const BoxContainerModel model{layout, group};
    if (!model.matchesLayout(layout.screenLayouts().front(), ExportLayout::kTolerance)) {
        return std::nullopt;
    }
    if (!std::ranges::all_of(layout.screenLayouts(), [&](const ExportLayout::ScreenLayout& screen) {
            return model.matchesLayout(screen, kRoundingTolerance);
        })) {
        layout.reportBaked(group.node(), Core::tr("the sizes of the layout group's members. The BoxContainer "
                                                  "distributes space differently at other sizes"));
    }
    return model.toContainer();
}

std::optional<Container> createGridContainer(ExportLayout& layout, const GridLayoutGroup& grid) {
    const std::span<const NodeId> members = grid.members();
    const Vec2 cellSize = glm::round(grid.cellSize);
    const Vec2 cellStride = cellSize + glm::round(grid.spacing);
    const auto columnCount = static_cast<std::size_t>(std::ranges::count_if(members, [&](NodeId member) {
        return isNear(layout.getNodeLayout(member).topLeft.y, layout.getNodeLayout(members.front()).topLeft.y);
    }));
    const auto matchesLayout = [&](const ExportLayout::ScreenLayout& screen) {
        std::size_t index = 0;
        return std::ranges::all_of(members, [&](NodeId member) {
            const std::size_t row = index / columnCount;
            const Vec2 topLeft = screen[members.front()].topLeft + cellStride * Vec2{index++ % columnCount, row};
            const Vec2 error =
                glm::max(glm::abs(topLeft - screen[member].topLeft), glm::abs(cellSize - screen[member].size));
            return std::max(error.x, error.y) <= ExportLayout::kTolerance;
        });
    };
    if (columnCount == 0 || std::min(cellSize.x, cellSize.y) < 0 || !matchesLayout(layout.screenLayouts().front())) {
        return std::nullopt;
    }
    if (!std::ranges::all_of(layout.screenLayouts(), matchesLayout) ||
        !layout.isExpressibleByAnchors(members.front())) {
        layout.reportBaked(grid.node(), Core::tr("the column count and position of the GridContainer"));
    }
    // The container is anchored at the first cell, and grows from there to contain the other cells.
    Container container{
        "_Grid",
        "GridContainer",
        layout.computeAnchoredEdges(members.front(), AxisX),
        layout.computeAnchoredEdges(members.front(), AxisY),
        {{{"theme_override_constants/h_separation", "custom_constants/hseparation"}, formatIntValue(grid.spacing.x)},
         {{"theme_override_constants/v_separation", "custom_constants/vseparation"}, formatIntValue(grid.spacing.y)},
         {"columns", std::to_string(columnCount)}}};
    for (const NodeId member : members) {
        container.memberProperties[member] = ContainerMember{member, cellSize}.toProperties();
    }
    return container;
}

/// Returns whether the members of `group` can be moved into a container, which resets its children's scale and rotation
/// and makes them contiguous in the draw order.
bool canUseContainer(const ExportLayout& layout, const LayoutGroup& group) {
    const std::span<const NodeId> members = group.members();
    const Hierarchy& tree = layout.scene().tree();
    const auto siblingsInRange =
        tree.children(group.node())
            .subspan(tree.siblingIndex(members.front()),
                     tree.siblingIndex(members.back()) - tree.siblingIndex(members.front()));
    const auto isSupportedMember = [&](NodeId member) {
        return layout.isUntransformed(member) && !layout.isRootCanvas(member);
    };
    return std::ranges::all_of(members, isSupportedMember) && std::ranges::none_of(siblingsInRange, [&](NodeId child) {
               return layout.getNodeLayout(child).active &&
                      layout.scene().layout().findControllingGroup(child) == nullptr;
           });
}

} // namespace

std::optional<Container> createContainer(ExportLayout& layout, NodeId node) {
    const auto* group = layout.scene().findLive<LayoutGroup>(node);
    if (group == nullptr || group->members().empty()) {
        return std::nullopt;
    }
    std::optional<Container> container;
    if (canUseContainer(layout, *group)) {
        if (const auto* linearGroup = dynamic_cast<const LinearLayoutGroup*>(group)) {
            container = createBoxContainer(layout, *linearGroup);
        } else if (const auto* grid = dynamic_cast<const GridLayoutGroup*>(group)) {
            container = createGridContainer(layout, *grid);
        }
    }
    if (!container) {
        layout.reportBaked(
            node,
            Core::tr("the anchors of the layout group's members, because no container reproduces their rectangles"));
        return std::nullopt;
    }
    for (const NodeId child : layout.collectChildren(node)) {
        const auto* element = layout.scene().find<LayoutElement>(child);
        if (!layout.getNodeLayout(child).active && (element == nullptr || !element->ignoreLayout)) {
            container->memberProperties[child] =
                ContainerMember{child, glm::max(glm::round(layout.getNodeLayout(child).size), 0.0F)}.toProperties();
        }
    }
    return container;
}

} // namespace easel::godot
