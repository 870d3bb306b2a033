// Reads the components of each invalidated node once, and queues the required layout passes.
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/prefetch.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

LayoutControl getLiveLayoutControl(const Scene& scene, NodeId node) {
    LayoutControl maxControl = LayoutControl::None;
    for (const auto& component : scene.components(node)) {
        if (component->isLive()) {
            maxControl = std::max(maxControl, component->layoutControl());
        }
    }
    return maxControl;
}

/// Returns true if `node` has at least one LayoutElement, enabled or not, and all of them have `ignoreLayout` set.
bool ignoresLayout(const Scene& scene, NodeId node) {
    bool isIgnored = false;
    for (const auto& component : scene.components(node)) {
        if (component->type().isA(LayoutElement::staticType())) {
            if (!static_cast<const LayoutElement&>(*component).ignoreLayout) {
                return false;
            }
            isIgnored = true;
        }
    }
    return isIgnored;
}

bool heightDependsOnWidth(Scene& scene, NodeId node) {
    return std::ranges::any_of(scene.components(node), [](const auto& component) {
        const LayoutProvider* provider = component->isLive() ? component->asLayoutProvider() : nullptr;
        return provider != nullptr && provider->heightDependsOnWidth();
    });
}

} // namespace

void LayoutRebuilder::initNode(NodeId node) {
    extents_[AxisX].insertOrAssign(node, {});
    extents_[AxisY].insertOrAssign(node, {});
    configs_.insertOrAssign(node, {});
    invalidate(node);
}

void LayoutRebuilder::reserve(std::size_t nodeCount) {
    extents_[AxisX].reserve(nodeCount);
    extents_[AxisY].reserve(nodeCount);
    configs_.reserve(nodeCount);
}

void LayoutRebuilder::markLayoutForRebuild(NodeId node) {
    invalidate(node);
    // Easel invalidates individual nodes rather than layout roots, so the root is computed only for an observer.
    if (scene_.hasObserver()) {
        reportLayoutRoot(node);
    }
}

void LayoutRebuilder::reportResize(NodeId node) {
    // A resized group triggers a rebuild only if its parent has no group. An AspectRatioFitter applies immediately and
    // triggers none.
    const bool groupTriggersRebuild =
        scene_.findLive<LayoutGroup>(node) != nullptr
            ? scene_.find<LayoutGroup>(scene_.tree().parent(node)) == nullptr
            : getLiveLayoutControl(scene_, node) == LayoutControl::Children;
    if (groupTriggersRebuild || scene_.findLive<ContentSizeFitter>(node) != nullptr) {
        reportLayoutRoot(node);
    }
}

std::size_t LayoutRebuilder::countUguiLayoutNodes(NodeId root) const {
    if (!scene_.isActive(root)) {
        return 0;
    }
    const bool visitsChildren = std::ranges::any_of(scene_.components(root), [](const auto& component) {
        return component->isLive() &&
               (component->asLayoutProvider() != nullptr || component->layoutControl() != LayoutControl::None);
    });
    std::size_t nodeCount = 1;
    for (const NodeId child : scene_.tree().children(root)) {
        nodeCount += visitsChildren ? countUguiLayoutNodes(child) : 0;
    }
    return nodeCount;
}

void LayoutRebuilder::reportLayoutRoot(NodeId markedNode) {
    const Hierarchy& tree = scene_.tree();
    NodeId root = markedNode;
    while (root != NodeId::Top && getLiveLayoutControl(scene_, tree.parent(root)) == LayoutControl::Children) {
        root = tree.parent(root);
    }
    if (getLiveLayoutControl(scene_, root) != LayoutControl::None) {
        scene_.updateRegistry().queueLayoutRoot(root, markedNode);
    }
}

void LayoutRebuilder::onLayoutSizeChanged(NodeId node, Axis axis) {
    // A small edit is dominated by memory latency, so the data of `node` and its parent is prefetched together.
    const std::array nodeAndParent{node, node != NodeId::Top ? scene_.tree().parent(node) : node};
    for (const NodeId prefetchedNode : nodeAndParent) {
        prefetchBytes(&extents_[axis][prefetchedNode], sizeof(Extent));
        __builtin_prefetch(&configs_[prefetchedNode]);
        __builtin_prefetch(&scene_.transforms().rect(prefetchedNode));
        __builtin_prefetch(scene_.components(prefetchedNode).data());
    }
    for (const NodeId prefetchedNode : nodeAndParent) {
        prefetchLayoutProviders(scene_, prefetchedNode);
    }
    if (const LayoutGroup* group = configs_[nodeAndParent.back()].group) {
        prefetchBytes(group, sizeof(LayoutGroup) + kCacheLineSize / 4);
        __builtin_prefetch(group->members().data());
    }
    markStale(node, toPartMask(axis));
    if (scene_.hasObserver()) {
        reportLayoutRoot(node);
    }
}

void LayoutRebuilder::onPositionChanged(NodeId node) {
    if (!hasAnyFlag(node, AxisX, kMember)) {
        queueArrange(node, AxisX, kPlaceQueued);
        queueArrange(node, AxisY, kPlaceQueued);
    }
}

void LayoutRebuilder::onChildrenChanged(NodeId node) {
    for (const Axis axis : kAxes) {
        setFlags(node, axis, kHasChildren, scene_.tree().children(node).empty() ? 0 : kHasChildren);
    }
    if (const LayoutGroup* group = configs_[node].group; group != nullptr || scene_.hasObserver()) {
        markLayoutForRebuild(node);
    }
}

void LayoutRebuilder::setWatched(NodeId node, bool watched) {
    for (const Axis axis : kAxes) {
        setFlags(node, axis, kWatched, watched ? kWatched : 0);
    }
}

void LayoutRebuilder::setFlags(NodeId node, Axis axis, std::uint32_t mask, std::uint32_t value) {
    std::uint32_t& flags = extents_[axis][node].flags;
    flags = (flags & ~mask) | value;
}

void LayoutRebuilder::refreshStaleNodes() {
    for (const NodeId& node : staleNodes_) {
        prefetchUpcomingLayoutProviders(scene_, {&node, std::to_address(staleNodes_.end())});
        if ((configs_[node].staleFlags & kStaleConfig) != 0) {
            refreshConfig(node);
        }
    }
    for (const NodeId node : staleMemberLists_) {
        rebuildMemberList(node);
    }
    for (const NodeId node : staleNodes_) {
        queuePasses(node);
    }
    updateCycleRoots();
    for (const auto* nodeList : {&staleNodes_, &staleMemberLists_}) {
        for (const NodeId node : *nodeList) {
            notifyAncestors(node);
        }
    }
    for (const NodeId node : staleNodes_) {
        configs_[node].staleFlags = 0;
    }
    staleNodes_.clear();
    staleMemberLists_.clear();
}

void LayoutRebuilder::queuePasses(NodeId node) {
    if (const std::uint8_t staleFlags = configs_[node].staleFlags; (staleFlags & kStaleConfig) == 0) {
        for (const Axis axis : kAxes) {
            if ((staleFlags & toPartMask(axis)) != 0) {
                queueMeasure(node, axis);
            }
        }
        return;
    }
    if (node != NodeId::Top && configs_[scene_.tree().parent(node)].group == nullptr) {
        setFlags(node, AxisX, kMembershipMask, 0);
        setFlags(node, AxisY, kMembershipMask, 0);
    }
    updateCycleState(node);
    const NodeId parent = findDependentParent(node);
    for (const Axis axis : kAxes) {
        queueMeasure(node, axis);
        queuePlacement(node, axis);
        if (parent != NodeId::None) {
            queueMeasure(parent, axis);
        }
    }
}

void LayoutRebuilder::refreshConfig(NodeId node) {
    NodeConfig& config = configs_[node];
    const RectTransform& rect = scene_.rectTransform(node);
    const LayoutGroup* previousGroup = std::exchange(config.group, scene_.findLive<LayoutGroup>(node));
    if (config.group != nullptr || previousGroup != nullptr) {
        markMembersStale(node);
    }
    for (const Axis axis : kAxes) {
        if (std::exchange(extents_[axis][node].pivot, rect.pivot[axis]) != rect.pivot[axis]) {
            queueArrange(node, axis);
        }
    }
    const bool isParticipating = scene_.isActive(node) && !rect.isPlainTransform &&
                                 scene_.contexts()[node].root != node && !ignoresLayout(scene_, node);
    if (std::exchange(config.participatesInLayout, isParticipating) != isParticipating && node != NodeId::Top &&
        configs_[scene_.tree().parent(node)].group != nullptr) {
        markMembersStale(scene_.tree().parent(node));
    }
    refreshFitters(node);
}

void LayoutRebuilder::refreshFitters(NodeId node) {
    std::array<std::uint32_t, 2> flags{heightDependsOnWidth(scene_, node) ? kAffectsOtherAxis : 0, 0};
    const bool fillsScreen =
        scene_.contexts()[node].root == node && scene_.contexts().getRootCanvas(node).fillsScreen();
    const auto* contentFitter = fillsScreen ? nullptr : scene_.findLive<ContentSizeFitter>(node);
    const auto* aspectFitter = fillsScreen ? nullptr : scene_.findLive<AspectRatioFitter>(node);

    if (contentFitter != nullptr) {
        for (const Axis axis : kAxes) {
            const FitMode mode = contentFitter->getFitMode(axis);
            constexpr std::array<std::uint32_t, 4> fitModeFlags{0, kFitsMin, kFitsPreferred, kFitsClamped};
            flags[axis] |= fitModeFlags[static_cast<std::size_t>(mode) % fitModeFlags.size()];
        }
    }
    const AspectMode mode = aspectFitter != nullptr ? aspectFitter->aspectMode : AspectMode::None;
    if (mode == AspectMode::WidthControlsHeight || mode == AspectMode::HeightControlsWidth) {
        const Axis sourceAxis = mode == AspectMode::WidthControlsHeight ? AxisX : AxisY;
        flags[sourceAxis] |= kAffectsOtherAxis;
        flags[getOtherAxis(sourceAxis)] |= kKeepsAspect;
    } else if (mode == AspectMode::FitInParent || mode == AspectMode::EnvelopeParent) {
        flags[AxisX] |= kFitsToParent;
        flags[AxisY] |= kFitsToParent;
    }
    if (aspectFitter != nullptr) {
        configs_[node].aspectRatio = aspectFitter->getClampedRatio();
        configs_[node].envelopesParent = mode == AspectMode::EnvelopeParent;
    }
    for (const Axis axis : kAxes) {
        setFlags(node, axis, kSelfSizedMask | kAffectsOtherAxis, flags[axis]);
        if (!hasAnyFlag(node, axis, kKeepsAspect | kContentFitMask)) {
            extents_[axis][node].intrinsicSize = scene_.rectTransform(node).sizeDelta[axis];
        }
    }
}

void LayoutRebuilder::markMembersStale(NodeId node) {
    if (!std::exchange(configs_[node].membersStale, true)) {
        staleMemberLists_.push_back(node);
    }
}

void LayoutRebuilder::rebuildMemberList(NodeId node) {
    NodeConfig& config = configs_[node];
    LayoutGroup* group = config.group;
    config.membersStale = false;
    config.hasAnchoredChildren = false;
    cycleRootsStale_ = cycleRootsStale_ || !cycleHeights_.empty();

    std::array<std::uint32_t, 2> memberFlags{};
    if (group != nullptr) {
        group->members_.clear();
        group->members_.reserve(scene_.tree().children(node).size());
        for (const Axis axis : kAxes) {
            memberFlags[axis] = kMember | (group->readsRequests(axis) ? kSizeControlled : 0);
        }
        memberFlags[AxisX] |= group->resetsMemberWidths() ? kWidthReset : 0;
    }
    for (const NodeId child : scene_.tree().children(node)) {
        const bool isMember = group != nullptr && configs_[child].participatesInLayout;
        if (isMember) {
            group->members_.push_back(child);
        } else {
            config.hasAnchoredChildren = true;
        }
        for (const Axis axis : kAxes) {
            const std::uint32_t targetFlags = isMember ? memberFlags[axis] : 0;
            if ((extents_[axis][child].flags & kMembershipMask) != targetFlags) {
                setFlags(child, axis, kMembershipMask, targetFlags);
                queueMeasure(child, axis);
                if (axis == AxisX && hasAnyFlag(child, AxisX, kContentFitMask)) {
                    markLayoutWidthChanged(child);
                }
            }
        }
        updateCycleState(child);
    }
    for (const Axis axis : kAxes) {
        queueMeasure(node, axis);
        queueArrange(node, axis);
    }
}

NodeId LayoutRebuilder::findDependentParent(NodeId node) const {
    const LayoutGroup* group = findControllingGroup(node);
    return group != nullptr && group->dependsOnMemberSizes() ? group->node() : NodeId::None;
}

void LayoutRebuilder::notifyAncestors(NodeId node) {
    // The loop stops at a stale ancestor, because this function is also called for that ancestor.
    for (bool isStartNode = true; node != NodeId::None && (isStartNode || configs_[node].staleFlags == 0);
         isStartNode = false) {
        scene_.drivers().notifyWatchers(node, NodeChange::Modified);
        if (hasAnyFlag(node, AxisX, kCycleRoot)) {
            dirtyCycleRoots_.push_back(node);
        }
        node = findDependentParent(node);
    }
}

} // namespace easel
