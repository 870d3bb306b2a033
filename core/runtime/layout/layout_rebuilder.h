#pragma once

#include <optional>

#include "runtime/base/level_walk.h"
#include "runtime/layout/size_request.h"
#include "runtime/scene/drivers.h"

namespace easel {

class LayoutGroup;

/// Computes every node's rectangle from authored values only, so the result does not depend on the order of edits.
///
/// It runs uGUI's four passes (measure x, arrange x, measure y, arrange y) on dirty nodes only. Measuring stops at the
/// first ancestor whose size request is unchanged, and arranging skips the children of a node whose size is unchanged.
class LayoutRebuilder {
public:
    /// The maximum number of layout iterations for values that depend on the layout result.
    static constexpr int kMaxIterations = 16;

    /// The layout state of one node on one axis.
    struct Extent {
        SizeRequest request;
        /// The node's size when no group controls it: its `sizeDelta`, or the size computed by a fitter.
        float intrinsicSize = 0;
        float size = 0;
        /// The position of the pivot in the parent's space.
        float position = 0;
        float pivot = 0;
        std::uint32_t flags = 0;
    };

    explicit LayoutRebuilder(Scene& scene) : scene_(scene) {}

    void initNode(NodeId node);
    void reserve(std::size_t nodeCount);

    /// Invalidates `node`. If the scene has an observer, also queues the layout root that uGUI would rebuild.
    void markLayoutForRebuild(NodeId node);
    /// Queues, for reporting only, the layout root that uGUI would rebuild because `node` was resized. The layout is
    /// already up to date.
    void reportResize(NodeId node);
    /// Returns the number of nodes that uGUI's layout passes would visit when rebuilding `root`.
    std::size_t countUguiLayoutNodes(NodeId root) const;
    /// Records that a layout input of `node` has changed.
    void invalidate(NodeId node) { markStale(node, kStaleConfig); }
    /// Like `markLayoutForRebuild`, for the case where only the layout sizes of `node` on `axis` have changed.
    void onLayoutSizeChanged(NodeId node, Axis axis);
    void onPositionChanged(NodeId node);
    /// Records that children of `node` were added, removed, reordered, activated or deactivated.
    void onChildrenChanged(NodeId node);

    bool isIdle() const { return staleNodes_.empty() && !hasPendingPasses(); }
    void rebuildDirtyLayout();
    /// Returns and clears the list of nodes that had not converged after `kMaxIterations` iterations.
    std::vector<NodeId> takeUnconvergedNodes() { return std::exchange(unconvergedNodes_, {}); }

    /// If `watched` is true, drivers are notified when `node` is resized or its contents are invalidated.
    void setWatched(NodeId node, bool watched);
    bool isWatched(NodeId node) const { return (extents_[AxisX][node].flags & kWatched) != 0; }

    Vec2 size(NodeId node) const { return {extents_[AxisX][node].size, extents_[AxisY][node].size}; }
    Vec2 position(NodeId node) const { return {extents_[AxisX][node].position, extents_[AxisY][node].position}; }
    Box rect(NodeId node) const {
        const Vec2 low = -Vec2{extents_[AxisX][node].pivot, extents_[AxisY][node].pivot} * size(node);
        return {low, low + size(node)};
    }
    /// Returns the size request of `node` on `axis`, computing it if layout did not need it. Layout must be up to date.
    SizeRequest getSizeRequest(NodeId node, Axis axis);
    /// Returns the group that positions `node`, or `nullptr` if `node` is positioned by its anchors.
    const LayoutGroup* findControllingGroup(NodeId node) const;
    /// Returns true if a layout group on the parent would treat `node` as a member.
    bool participatesInLayout(NodeId node) const { return configs_[node].participatesInLayout; }
    bool isSelfSized(NodeId node, Axis axis) const {
        return hasAnyFlag(node, axis, kSelfSizedMask & ~kFitsClamped) && !isFittedGridCell(node, axis);
    }
    /// The width at which the node's members are arranged and its height is measured. It differs from the final width
    /// only for a grid cell with a horizontal fitter: the grid's vertical pass resets the width that the fitter set.
    float getLayoutWidth(NodeId node) const {
        return isFittedGridCell(node, AxisX) ? getFittedCellWidth(node) : extents_[AxisX][node].size;
    }
    /// Returns the value that groups and fitters compute for the RectTransform `property`, or `std::nullopt` if none
    /// drives it.
    std::optional<DrivenValue> getDrivenValue(NodeId node, const Property& property) const;

    // Interface for layout groups

    const Extent* extents(Axis axis) const { return extents_[axis].data(); }

    /// Sets the `size` and the pivot `position` of the member `node` on `axis`. A fitter on `node` may override `size`.
    void setPlacement(NodeId node, Axis axis, float size, float position) {
        Extent& extent = extents_[axis][node];
        extent.position = position;
        if ((extent.flags & kSelfSizedMask) != 0) [[unlikely]] {
            size = computeFittedSize(node, axis, size);
        }
        if (size == extent.size) {
            return;
        }
        extent.size = size;
        if ((extent.flags & kResizeHandlingMask) != 0) [[unlikely]] {
            handleResize(node, axis);
        }
        if ((extent.flags & kHasChildren) != 0) {
            if ((extent.flags & kArrangeQueued) == 0) {
                levelWalk_.enqueueInNextLevel(node);
            }
            extent.flags |= kArrangeQueued | kArrangeAll;
        }
    }

    /// A group calls these from its horizontal pass if the result of its vertical pass depends on it.
    void requestMeasure(NodeId node, Axis axis) { queueMeasure(node, axis); }
    void requestArrange(NodeId node, Axis axis) { queueArrange(node, axis); }
    /// Sets only the pivot `position` of the member `node`. Use it for the axis that is not currently being arranged.
    void setPosition(NodeId node, Axis axis, float position) {
        Extent& extent = extents_[axis][node];
        if ((extent.flags & kFitsToParent) == 0) {
            extent.position = position;
        }
    }

private:
    // Flags for pending work.
    static constexpr std::uint32_t kMeasureQueued = 1U << 0U;
    static constexpr std::uint32_t kArrangeQueued = 1U << 1U;
    static constexpr std::uint32_t kArrangeAll = 1U << 2U;
    static constexpr std::uint32_t kPlaceQueued = 1U << 3U;
    // Persistent state flags.
    static constexpr std::uint32_t kHasChildren = 1U << 8U;
    static constexpr std::uint32_t kMember = 1U << 9U;
    static constexpr std::uint32_t kSizeControlled = 1U << 10U;
    static constexpr std::uint32_t kFitsMin = 1U << 11U;
    static constexpr std::uint32_t kFitsPreferred = 1U << 12U;
    /// An AspectRatioFitter derives the node's size on this axis from its size on the other axis.
    static constexpr std::uint32_t kKeepsAspect = 1U << 13U;
    /// An AspectRatioFitter makes the node fit inside or envelop its parent.
    static constexpr std::uint32_t kFitsToParent = 1U << 14U;
    /// Resizing the node on this axis requires measuring the other axis again.
    static constexpr std::uint32_t kAffectsOtherAxis = 1U << 15U;
    static constexpr std::uint32_t kWatched = 1U << 16U;
    /// The node is the root of a layout with a cyclic dependency between widths and heights.
    static constexpr std::uint32_t kCycleRoot = 1U << 17U;

    static constexpr std::uint32_t kFitsClamped = 1U << 18U;

    /// Set on the x axis only: the node's group sets its width again after the horizontal pass.
    static constexpr std::uint32_t kWidthReset = 1U << 19U;
    static constexpr std::uint32_t kMembershipMask = kMember | kSizeControlled | kWidthReset;
    static constexpr std::uint32_t kContentFitMask = kFitsMin | kFitsPreferred | kFitsClamped;
    static constexpr std::uint32_t kSelfSizedMask = kContentFitMask | kKeepsAspect | kFitsToParent;
    static constexpr std::uint32_t kResizeHandlingMask = kAffectsOtherAxis | kWatched | kCycleRoot;

    /// A bit of `NodeConfig::staleFlags`: the entire NodeConfig is stale. Bits 0 and 1 mark only the layout sizes on x
    /// and y as stale.
    static constexpr std::uint8_t kStaleConfig = 1U << 2U;

    /// Layout inputs cached from a node's components. They are reloaded after the node is invalidated.
    struct NodeConfig {
        LayoutGroup* group = nullptr;
        float aspectRatio = 1;
        std::uint8_t staleFlags = 0;
        bool membersStale = false;
        bool participatesInLayout = false;
        bool hasAnchoredChildren : 1 = false;
        bool envelopesParent : 1 = false;
    };

    // layout_setup.cpp
    void markStale(NodeId node, std::uint8_t staleFlags) {
        if (configs_[node].staleFlags == 0) {
            staleNodes_.push_back(node);
        }
        configs_[node].staleFlags |= staleFlags;
    }
    void reportLayoutRoot(NodeId markedNode);
    void refreshStaleNodes();
    void queuePasses(NodeId node);
    void refreshConfig(NodeId node);
    void refreshFitters(NodeId node);
    void markMembersStale(NodeId node);
    void rebuildMemberList(NodeId node);
    void updateCycleState(NodeId node);
    void notifyAncestors(NodeId node);
    /// Returns the parent of `node` if its layout group depends on the sizes of `node`; otherwise returns
    /// `NodeId::None`.
    NodeId findDependentParent(NodeId node) const;
    bool hasAnyFlag(NodeId node, Axis axis, std::uint32_t flags) const {
        return (extents_[axis][node].flags & flags) != 0;
    }
    void setFlags(NodeId node, Axis axis, std::uint32_t mask, std::uint32_t value);
    bool isFittedGridCell(NodeId node, Axis axis) const {
        return hasAnyFlag(node, axis, kWidthReset) && hasAnyFlag(node, axis, kContentFitMask) &&
               !hasAnyFlag(node, axis, kKeepsAspect | kFitsToParent);
    }

    // layout_rebuilder.cpp
    bool hasPendingPasses() const {
        return !(measureQueues_[AxisX].empty() && measureQueues_[AxisY].empty() && arrangeQueues_[AxisX].empty() &&
                 arrangeQueues_[AxisY].empty());
    }
    void runPasses();
    void prefetchGroups(std::span<const NodeId> pendingNodes) const;
    void queueMeasure(NodeId node, Axis axis);
    void queueArrange(NodeId node, Axis axis, std::uint32_t flags = kArrangeAll);
    void queuePlacement(NodeId node, Axis axis);
    void measureNode(NodeId node, Axis axis);
    SizeRequest combineLayoutSizes(NodeId node, Axis axis) const;
    void arrangeNode(NodeId node, Axis axis);
    void placeSingleNode(NodeId node, Axis axis);
    void placeByAnchors(NodeId node, Axis axis, const Extent& parentExtent);
    void handleResize(NodeId node, Axis axis);

    // layout_fitting.cpp
    float computeIntrinsicSize(NodeId node, Axis axis) const;
    float computeFittedSize(NodeId node, Axis axis, float assignedSize);
    float getFittedCellWidth(NodeId node) const;
    /// Queues the work that depends on `getLayoutWidth`.
    void markLayoutWidthChanged(NodeId node);
    float getReferenceHeight(NodeId node) const;
    float getActualReferenceHeight(NodeId node) const;
    void updateCycleRoots();
    void solveCycles();
    void solveCyclesUnderRoot(NodeId root);

    Scene& scene_;
    std::array<NodeArray<Extent>, 2> extents_;
    NodeArray<NodeConfig> configs_;
    std::vector<NodeId> staleNodes_;
    std::vector<NodeId> staleMemberLists_;
    std::array<std::vector<NodeId>, 2> measureQueues_;
    std::array<std::vector<NodeId>, 2> arrangeQueues_;
    LevelWalk levelWalk_;
    /// Maps each node whose width depends on a height that may itself depend on widths to the height currently assumed.
    /// Such a layout can have several fixed points, so it is always solved from the same initial value.
    std::unordered_map<NodeId, float> cycleHeights_;
    std::unordered_map<NodeId, std::vector<NodeId>> cyclesByRoot_;
    std::vector<NodeId> dirtyCycleRoots_;
    bool cycleRootsStale_ = false;
    std::vector<NodeId> unconvergedNodes_;
};

} // namespace easel
