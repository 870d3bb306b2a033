// Layout of nodes with a ContentSizeFitter or an AspectRatioFitter, and the RectTransform values that layout drives.
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

Vec2 computeAspectSize(Vec2 parentSize, float ratio, bool envelope) {
    const bool matchHeight = (parentSize.y * ratio < parentSize.x) != envelope;
    return matchHeight ? Vec2{parentSize.y * ratio, parentSize.y} : Vec2{parentSize.x, parentSize.x / ratio};
}

float clampToRequest(float size, const SizeRequest& request) {
    return std::max(request.min, std::min(size, request.max));
}

} // namespace

float LayoutRebuilder::computeIntrinsicSize(NodeId node, Axis axis) const {
    const Extent& extent = extents_[axis][node];
    if ((extent.flags & kKeepsAspect) != 0) {
        const float ratio = configs_[node].aspectRatio;
        return axis == AxisY ? extents_[AxisX][node].size / ratio : getReferenceHeight(node) * ratio;
    }
    if ((extent.flags & kFitsClamped) != 0) {
        return clampToRequest(scene_.rectTransform(node).sizeDelta[axis], extent.request);
    }
    return (extent.flags & kFitsMin) != 0 ? extent.request.min : extent.request.preferred;
}

float LayoutRebuilder::getFittedCellWidth(NodeId node) const {
    const Extent& extent = extents_[AxisX][node];
    return (extent.flags & kFitsClamped) != 0 ? clampToRequest(extent.size, extent.request) : extent.intrinsicSize;
}

void LayoutRebuilder::markLayoutWidthChanged(NodeId node) {
    queueArrange(node, AxisX);
    queueMeasure(node, AxisY);
}

float LayoutRebuilder::computeFittedSize(NodeId node, Axis axis, float assignedSize) {
    if (isFittedGridCell(node, axis)) {
        return assignedSize;
    }
    Extent& extent = extents_[axis][node];
    if ((extent.flags & kFitsToParent) == 0) {
        return (extent.flags & (kFitsClamped | kKeepsAspect)) == kFitsClamped
                   ? clampToRequest(assignedSize, extent.request)
                   : extent.intrinsicSize;
    }
    const NodeId parent = scene_.tree().parent(node);
    const NodeConfig& setup = configs_[node];
    const Vec2 aspectSize =
        computeAspectSize({size(parent).x, getReferenceHeight(node)}, setup.aspectRatio, setup.envelopesParent);
    extent.position = extents_[axis][parent].size * (extent.pivot - extents_[axis][parent].pivot);
    if (const Axis otherAxis = getOtherAxis(axis); aspectSize[otherAxis] != extents_[otherAxis][node].size) {
        queuePlacement(node, otherAxis);
    }
    return aspectSize[axis];
}

float LayoutRebuilder::getActualReferenceHeight(NodeId node) const {
    return extents_[AxisY][hasAnyFlag(node, AxisX, kFitsToParent) ? scene_.tree().parent(node) : node].size;
}

float LayoutRebuilder::getReferenceHeight(NodeId node) const {
    const auto it = cycleHeights_.find(node);
    return it != cycleHeights_.end() ? it->second : getActualReferenceHeight(node);
}

void LayoutRebuilder::updateCycleState(NodeId node) {
    const bool widthDependsOnHeight = hasAnyFlag(node, AxisX, kKeepsAspect);
    const bool affectsParentLayout =
        hasAnyFlag(node, AxisX, kFitsToParent) && findDependentParent(node) != NodeId::None;
    const bool isCyclic =
        (widthDependsOnHeight || affectsParentLayout) && hasAnyFlag(node, AxisY, kSizeControlled | kContentFitMask);
    if (isCyclic) {
        cycleHeights_.try_emplace(node, 0.0F);
        cycleRootsStale_ = true;
    } else if (!cycleHeights_.empty() && cycleHeights_.erase(node) != 0) {
        cycleRootsStale_ = true;
        queueMeasure(node, AxisX);
        queuePlacement(node, AxisX);
        queuePlacement(node, AxisY);
    }
}

void LayoutRebuilder::updateCycleRoots() {
    if (!std::exchange(cycleRootsStale_, false)) {
        return;
    }
    const auto setRootFlags = [this](std::uint32_t value) {
        for (const auto& [root, nodes] : cyclesByRoot_) {
            setFlags(root, AxisX, kCycleRoot, value);
            setFlags(root, AxisY, kCycleRoot, value);
        }
    };
    setRootFlags(0);
    const auto previousCyclesByRoot = std::exchange(cyclesByRoot_, {});
    for (const auto& [node, height] : cycleHeights_) {
        NodeId root = node;
        while (findDependentParent(root) != NodeId::None) {
            root = findDependentParent(root);
        }
        cyclesByRoot_[root].push_back(node);
    }
    setRootFlags(kCycleRoot);
    for (auto& [root, nodes] : cyclesByRoot_) {
        std::ranges::sort(nodes);
        if (const auto previousEntry = previousCyclesByRoot.find(root);
            previousEntry == previousCyclesByRoot.end() || previousEntry->second != nodes) {
            dirtyCycleRoots_.push_back(root);
        }
    }
}

void LayoutRebuilder::solveCycles() {
    // Cycle roots are solved in order of increasing depth: an outer root can resize the roots nested in it, but not the
    // reverse.
    std::vector<NodeId> roots;
    while (!dirtyCycleRoots_.empty()) {
        const auto getDepth = [this](NodeId node) { return scene_.tree().depth(node); };
        const int minDepth = getDepth(std::ranges::min(dirtyCycleRoots_, {}, getDepth));
        const auto isAtMinDepth = [&](NodeId node) { return getDepth(node) == minDepth; };
        roots.clear();
        std::ranges::copy_if(dirtyCycleRoots_, std::back_inserter(roots), isAtMinDepth);
        std::ranges::sort(roots);
        roots.erase(std::ranges::unique(roots).begin(), roots.end());
        for (const NodeId root : roots) {
            solveCyclesUnderRoot(root);
        }
        std::erase_if(dirtyCycleRoots_, isAtMinDepth);
    }
}

void LayoutRebuilder::solveCyclesUnderRoot(NodeId root) {
    const std::vector<NodeId>& nodes = cyclesByRoot_[root];
    for (int iteration = 0; iteration <= kMaxIterations; ++iteration) {
        bool changed = iteration == 0;
        for (const NodeId node : nodes) {
            const float height =
                iteration == 0 ? scene_.rectTransform(node).sizeDelta.y : getActualReferenceHeight(node);
            if (iteration == kMaxIterations && cycleHeights_[node] != height) {
                unconvergedNodes_.push_back(node);
            } else if (std::exchange(cycleHeights_[node], height) != height) {
                changed = true;
                queueMeasure(node, AxisX);
                queuePlacement(node, AxisX);
                queuePlacement(node, AxisY);
            }
        }
        if (!changed) {
            return;
        }
        runPasses();
    }
}

std::optional<DrivenValue> LayoutRebuilder::getDrivenValue(NodeId node, const Property& property) const {
    if (node == NodeId::Top || !RectTransform::staticType().hasProperty(property)) {
        return std::nullopt;
    }
    const bool fitsToParent = hasAnyFlag(node, AxisX, kFitsToParent);
    const LayoutGroup* group = fitsToParent ? nullptr : findControllingGroup(node);
    const Component* positionDriver =
        fitsToParent ? static_cast<Component*>(scene_.findLive<AspectRatioFitter>(node)) : group;

    RectTransform computedTransform = scene_.rectTransform(node);
    if (positionDriver != nullptr) {
        computedTransform.anchorMin = fitsToParent ? Vec2{0, 0} : Vec2{0, 1};
        computedTransform.anchorMax = fitsToParent ? Vec2{1, 1} : Vec2{0, 1};
    }
    computedTransform.setSizeAndPosition(rect(scene_.tree().parent(node)), size(node), position(node));

    DrivenValue result{positionDriver, 0, property.read(computedTransform)};
    if (&property == &getMemberProperty<&RectTransform::sizeDelta>()) {
        for (const Axis axis : kAxes) {
            if (hasAnyFlag(node, axis, kKeepsAspect)) {
                result.driver = scene_.findLive<AspectRatioFitter>(node);
            } else if (hasAnyFlag(node, axis, kFitsMin | kFitsPreferred) && !fitsToParent &&
                       !isFittedGridCell(node, axis)) {
                result.driver = scene_.findLive<ContentSizeFitter>(node);
            } else if (!fitsToParent && (group == nullptr || !group->setsSize(axis))) {
                continue;
            }
            result.parts |= toPartMask(axis);
        }
    } else if (positionDriver != nullptr && (&property == &getMemberProperty<&RectTransform::anchoredPosition>() ||
                                             &property == &getMemberProperty<&RectTransform::anchorMin>() ||
                                             &property == &getMemberProperty<&RectTransform::anchorMax>())) {
        result.parts = kAllParts;
    }
    // While updates are paused, a fitter may have been removed although its flags are still set, so `result.driver` may
    // be null.
    return result.parts != 0 && result.driver != nullptr ? std::optional{result} : std::nullopt;
}

} // namespace easel
