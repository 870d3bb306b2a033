#include "document/edit/grouping.h"

#include <cmath>

#include <glm/common.hpp>

#include "base/translation.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

constexpr float kDefaultSpacing = 16;

struct GroupMember {
    DocumentNodeId node;
    /// The bounds in the parent's coordinate space.
    Box bounds;
};

/// Returns the mean gap between `members` on `axis`, or `kDefaultSpacing` if they overlap or there is only one.
float computeSpacing(std::span<const GroupMember> members, const Box& totalBounds, Axis axis) {
    float freeSpace = totalBounds.size()[axis];
    for (const GroupMember& member : members) {
        freeSpace -= member.bounds.size()[axis];
    }
    return members.size() > 1 && freeSpace >= 0 ? std::round(freeSpace / static_cast<float>(members.size() - 1))
                                                : kDefaultSpacing;
}

template <class Group>
void addLinearLayoutGroup(Fragment& fragment, DocumentNodeId node, float spacing) {
    auto& group = fragment.addComponent<Group>(node);
    group.spacing = spacing;
    group.childAlignment = Anchor::MiddleCenter;
    group.childControlWidth = group.childControlHeight = false;
    group.childForceExpandWidth = group.childForceExpandHeight = false;
}

void addGridLayoutGroup(Fragment& fragment, DocumentNodeId node, std::span<const GroupMember> members) {
    auto& grid = fragment.addComponent<GridLayoutGroup>(node);
    grid.cellSize = Vec2{0};
    for (const GroupMember& member : members) {
        grid.cellSize = glm::max(grid.cellSize, glm::round(member.bounds.size()));
    }
    grid.spacing = Vec2{kDefaultSpacing};
    grid.constraint = GridLayoutGroup::Constraint::FixedColumnCount;
    grid.constraintCount = static_cast<int>(std::ceil(std::sqrt(members.size())));
}

void sortByScreenOrder(std::vector<GroupMember>& members, Grouping grouping) {
    if (grouping == Grouping::Column || grouping == Grouping::Grid) {
        std::ranges::stable_sort(members, std::greater{}, [](const GroupMember& member) {
            return member.bounds.center().y;
        });
    }
    for (auto rowBegin = members.begin();
         rowBegin != members.end() && (grouping == Grouping::Row || grouping == Grouping::Grid);) {
        const auto rowEnd = std::find_if(rowBegin + 1, members.end(), [&](const GroupMember& member) {
            return grouping == Grouping::Grid && member.bounds.center().y < rowBegin->bounds.low.y;
        });
        std::ranges::stable_sort(rowBegin, rowEnd, {}, [](const GroupMember& member) {
            return member.bounds.center().x;
        });
        rowBegin = rowEnd;
    }
}

} // namespace

Insertion groupNodes(Document& document, const SceneBinding& binding, std::span<const DocumentNodeId> siblings,
                     Grouping grouping) {
    const Scene& scene = binding.scene();
    const DocumentNodeId parent = document.tree().parent(siblings.front());
    std::vector<GroupMember> members;
    Box totalBounds = Box::empty();
    for (const DocumentNodeId node : siblings) {
        const NodeId sceneNode = binding.toScene(node);
        members.push_back({node, scene.transforms().localToParent(sceneNode).mapBounds(scene.rect(sceneNode))});
        totalBounds.encapsulate(members.back().bounds);
    }
    const bool isInLayoutGroup = scene.layout().findControllingGroup(binding.toScene(siblings.front())) != nullptr;
    // The group uses the anchors of its first member, unless that member is stretched.
    RectTransform groupRect;
    if (const RectTransform& firstRect = document.node(siblings.front()).rect;
        !isInLayoutGroup && firstRect.anchorMin == firstRect.anchorMax) {
        groupRect.anchorMin = groupRect.anchorMax = firstRect.anchorMin;
    }
    groupRect.setSizeAndPosition(scene.rect(binding.toScene(parent)), totalBounds.size(), totalBounds.center());

    const std::array names{Core::tr("Group"), Core::tr("Row"), Core::tr("Column"), Core::tr("Grid")};
    Fragment fragment;
    const DocumentNodeId root =
        fragment.addNode(DocumentNodeId::Top, names[static_cast<std::size_t>(grouping)], groupRect);
    if (grouping == Grouping::Row) {
        addLinearLayoutGroup<HorizontalLayoutGroup>(fragment, root, computeSpacing(members, totalBounds, AxisX));
    } else if (grouping == Grouping::Column) {
        addLinearLayoutGroup<VerticalLayoutGroup>(fragment, root, computeSpacing(members, totalBounds, AxisY));
    } else if (grouping == Grouping::Grid) {
        addGridLayoutGroup(fragment, root, members);
    } else if (isInLayoutGroup) {
        auto& element = fragment.addComponent<LayoutElement>(root);
        element.preferredWidth = totalBounds.size().x;
        element.preferredHeight = totalBounds.size().y;
    }
    if (grouping != Grouping::Plain && !isInLayoutGroup) {
        auto& fitter = fragment.addComponent<ContentSizeFitter>(root);
        fitter.horizontalFit = fitter.verticalFit = FitMode::PreferredSize;
    }

    Insertion insertion = fragment.insertInto(
        document, parent,
        std::max(document.tree().siblingIndex(siblings.front()), document.findFirstInsertionIndex(parent)));
    sortByScreenOrder(members, grouping);
    for (const GroupMember& member : members) {
        const NodeId sceneNode = binding.toScene(member.node);
        RectTransform rect = document.node(member.node).rect;
        if (grouping != Grouping::Plain) {
            rect.anchorMin = rect.anchorMax = Vec2{0.5F};
        }
        rect.setSizeAndPosition({-totalBounds.size() / 2.0F, totalBounds.size() / 2.0F}, scene.rect(sceneNode).size(),
                                scene.localPosition(sceneNode) - totalBounds.center());
        using R = RectTransform;
        insertion.command.moveNode(member.node, insertion.nodes.front())
            .setValue(makePropertyRef<&R::anchorMin>(member.node), rect.anchorMin)
            .setValue(makePropertyRef<&R::anchorMax>(member.node), rect.anchorMax)
            .setValue(makePropertyRef<&R::sizeDelta>(member.node), rect.sizeDelta)
            .setValue(makePropertyRef<&R::anchoredPosition>(member.node), rect.anchoredPosition);
    }
    return insertion;
}

} // namespace easel
