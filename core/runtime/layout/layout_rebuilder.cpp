// The four layout passes: measure and arrange, on each axis.
#include "runtime/layout/layout_rebuilder.h"

#include "runtime/graphics/prefetch.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/size_selector.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {} // namespace

void LayoutRebuilder::rebuildDirtyLayout() {
    if (isIdle()) {
        return;
    }
    refreshStaleNodes();
    runPasses();
    solveCycles();
}

void LayoutRebuilder::runPasses() {
    // Each nesting level at which a width depends on a height needs one more iteration. Only NaN sizes exceed
    // `kMaxDepth` iterations.
    for (int iteration = 0; iteration <= Hierarchy::kMaxDepth && hasPendingPasses(); ++iteration) {
        for (const Axis axis : kAxes) {
            levelWalk_.drain(measureQueues_[axis], scene_.tree(), LevelWalk::Order::DeepestFirst, [&](NodeId node) {
                prefetchUpcomingLayoutProviders(scene_, levelWalk_.pendingNodes());
                measureNode(node, axis);
            });
            levelWalk_.drain(arrangeQueues_[axis], scene_.tree(), LevelWalk::Order::ShallowestFirst, [&](NodeId node) {
                prefetchGroups(levelWalk_.pendingNodes());
                arrangeNode(node, axis);
            });
        }
    }
}

[[gnu::always_inline]] inline void LayoutRebuilder::prefetchGroups(std::span<const NodeId> pendingNodes) const {
    if (pendingNodes.size() <= kPrefetchDistance) {
        return;
    }
    if (const LayoutGroup* group = configs_[pendingNodes[kPrefetchDistance]].group) {
        prefetchBytes(group, sizeof(LayoutGroup) + kCacheLineSize / 4);
    }
    if (const LayoutGroup* group = configs_[pendingNodes[kPrefetchDistance / 2]].group) {
        __builtin_prefetch(group->members().data());
    }
}

void LayoutRebuilder::queueMeasure(NodeId node, Axis axis) {
    if (!hasAnyFlag(node, axis, kMeasureQueued)) {
        extents_[axis][node].flags |= kMeasureQueued;
        measureQueues_[axis].push_back(node);
    }
}

void LayoutRebuilder::queueArrange(NodeId node, Axis axis, std::uint32_t flags) {
    if (!hasAnyFlag(node, axis, kArrangeQueued)) {
        arrangeQueues_[axis].push_back(node);
    }
    extents_[axis][node].flags |= kArrangeQueued | flags;
}

void LayoutRebuilder::queuePlacement(NodeId node, Axis axis) {
    if (node != NodeId::Top && hasAnyFlag(scene_.tree().parent(node), axis, kArrangeAll)) {
        return;
    }
    const LayoutGroup* group = findControllingGroup(node);
    if (group != nullptr && !group->placesIndependently(axis)) {
        queueArrange(group->node(), axis);
    } else {
        queueArrange(node, axis, kPlaceQueued);
    }
}

const LayoutGroup* LayoutRebuilder::findControllingGroup(NodeId node) const {
    return hasAnyFlag(node, AxisX, kMember) ? configs_[scene_.tree().parent(node)].group : nullptr;
}

void LayoutRebuilder::measureNode(NodeId node, Axis axis) {
    scene_.reportEvent(EventKind::Measure, node);
    Extent& extent = extents_[axis][node];
    extent.flags &= ~kMeasureQueued;
    // The request is computed only if a group or a fitter uses it, because measuring a text requires line breaking.
    const bool needsRequest = (extent.flags & (kSizeControlled | kContentFitMask)) != 0;
    LayoutGroup* group = configs_[node].group;
    if (group != nullptr && (needsRequest || !group->placesIndependently(axis))) {
        group->totalRequests_[axis] = group->measure(*this, axis);
    }
    const SizeRequest previousRequest =
        std::exchange(extent.request, needsRequest ? combineLayoutSizes(node, axis) : SizeRequest{});
    // Without a fitter, `intrinsicSize` equals `sizeDelta` and was already set by `refreshFitters`.
    const float previousIntrinsicSize = extent.intrinsicSize;
    if ((extent.flags & (kKeepsAspect | kContentFitMask)) != 0) {
        extent.intrinsicSize = computeIntrinsicSize(node, axis);
    }
    if (extent.request == previousRequest && extent.intrinsicSize == previousIntrinsicSize) {
        return;
    }
    queuePlacement(node, axis);
    if (isFittedGridCell(node, axis)) {
        markLayoutWidthChanged(node);
    }
    if (const NodeId parent = findDependentParent(node);
        parent != NodeId::None && !hasAnyFlag(parent, axis, kMeasureQueued)) {
        extents_[axis][parent].flags |= kMeasureQueued;
        levelWalk_.enqueueInNextLevel(parent);
    }
}

SizeRequest LayoutRebuilder::getSizeRequest(NodeId node, Axis axis) {
    if (hasAnyFlag(node, axis, kSizeControlled | kContentFitMask)) {
        return extents_[axis][node].request;
    }
    if (LayoutGroup* group = configs_[node].group; group != nullptr && group->placesIndependently(axis)) {
        group->totalRequests_[axis] = group->measure(*this, axis);
    }
    return combineLayoutSizes(node, axis);
}

SizeRequest LayoutRebuilder::combineLayoutSizes(NodeId node, Axis axis) const {
    LayoutSizeSelector<std::greater<>> min{0};
    LayoutSizeSelector<std::greater<>> preferred{0};
    LayoutSizeSelector<std::greater<>> flexible{0};
    LayoutSizeSelector<std::less<>> max{kNoMaximum};
    for (const auto& component : scene_.components(node)) {
        if (LayoutProvider* provider = component->isLive() ? component->asLayoutProvider() : nullptr) {
            const SizeOffer layoutSizes = provider->offer(axis);
            min.addCandidate(layoutSizes.min, layoutSizes.priority);
            preferred.addCandidate(layoutSizes.preferred, layoutSizes.priority);
            flexible.addCandidate(layoutSizes.flexible, layoutSizes.priority);
            max.addCandidate(layoutSizes.max, layoutSizes.priority);
        }
    }
    return {min.value(), std::max(min.value(), std::min(preferred.value(), max.value())), flexible.value(),
            max.value()};
}

void LayoutRebuilder::arrangeNode(NodeId node, Axis axis) {
    Extent& extent = extents_[axis][node];
    if ((extent.flags & kPlaceQueued) != 0) {
        placeSingleNode(node, axis);
    }
    const bool arrangeAll = (extent.flags & kArrangeAll) != 0;
    extent.flags &= ~(kArrangeQueued | kArrangeAll | kPlaceQueued);
    if (!arrangeAll) {
        return;
    }
    scene_.reportEvent(EventKind::PlaceChildren, node);
    scene_.transforms().markChildrenMoved(node);
    const NodeConfig& config = configs_[node];
    if (config.group != nullptr) {
        config.group->arrange(*this, axis, config.group->members_);
        if (!config.hasAnchoredChildren) {
            return;
        }
    }
    for (const NodeId child : scene_.tree().children(node)) {
        if (!hasAnyFlag(child, axis, kMember)) {
            placeByAnchors(child, axis, extent);
        }
    }
}

void LayoutRebuilder::placeSingleNode(NodeId node, Axis axis) {
    scene_.reportEvent(EventKind::Place, node);
    if (const LayoutGroup* group = findControllingGroup(node)) {
        if (group->placesIndependently(axis)) {
            group->arrange(*this, axis, {&node, 1});
        }
    } else {
        placeByAnchors(node, axis, node == NodeId::Top ? Extent{} : extents_[axis][scene_.tree().parent(node)]);
    }
    scene_.transforms().markMoved(node);
}

void LayoutRebuilder::placeByAnchors(NodeId node, Axis axis, const Extent& parentExtent) {
    const RectTransform& rect = scene_.rectTransform(node);
    if (rect.isPlainTransform) {
        setPlacement(node, axis, 0, rect.localPosition[axis]);
    } else {
        setPlacement(
            node, axis, rect.computeSize(parentExtent.size, axis),
            parentExtent.size * (rect.getAnchorPoint(axis) - parentExtent.pivot) + rect.anchoredPosition[axis]);
    }
}

void LayoutRebuilder::handleResize(NodeId node, Axis axis) {
    if (hasAnyFlag(node, axis, kAffectsOtherAxis)) {
        const Axis otherAxis = getOtherAxis(axis);
        const LayoutGroup* group = configs_[node].group;
        if (group != nullptr || hasAnyFlag(node, otherAxis, kSizeControlled | kSelfSizedMask)) {
            queueMeasure(node, otherAxis);
        }
        if (group != nullptr) {
            queueArrange(node, otherAxis);
        }
    }
    if (hasAnyFlag(node, axis, kCycleRoot)) {
        dirtyCycleRoots_.push_back(node);
    }
    scene_.drivers().notifyWatchers(node, NodeChange::Modified);
}

} // namespace easel
