#include "runtime/scene/subtree_index.h"

#include <cmath>

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

/// Box arithmetic may overflow for coordinates above this magnitude.
constexpr float kMaxSafeMagnitude = 1e18F;

float computeMagnitude(Vec2 point) { return std::abs(point.x) + std::abs(point.y); }
float computeMagnitude(const Box& box) { return computeMagnitude(box.low) + computeMagnitude(box.high); }

void mergeSummary(SubtreeSummary& target, const SubtreeSummary& source) {
    target.bounds.encapsulate(source.bounds);
    target.hasVisibleContent = target.hasVisibleContent || source.hasVisibleContent;
    target.needsTranslationEvents = target.needsTranslationEvents || source.needsTranslationEvents;
}

} // namespace

SubtreeIndex::SubtreeIndex(const Scene& scene) : scene_(scene), tree_(scene.tree()) {}

void SubtreeIndex::markStaleWithAncestors(NodeId node) {
    while (!std::exchange(summaries_[node].isStale, true) && node != NodeId::Top && !tree_.isDetached(node)) {
        const NodeId parent = tree_.parent(node);
        if (summaries_[parent].hasChunks) {
            chunks_[parent][tree_.siblingIndex(node) / kChunkSize].isStale = true;
        }
        node = parent;
    }
}

SubtreeSummary SubtreeIndex::summarizeSiblings(std::span<const NodeId> siblings) const {
    SubtreeSummary summary{.isStale = false};
    for (const NodeId sibling : siblings) {
        updateIfStale(sibling);
        mergeSummary(summary, summaries_[sibling]);
    }
    return summary;
}

SubtreeSummary SubtreeIndex::summarizeChildren(NodeId node) const {
    const std::span<const NodeId> children = tree_.children(node);
    if (children.size() <= kChunkSize) {
        return summarizeSiblings(children);
    }
    std::vector<SubtreeSummary>& chunks = chunks_[node];
    if (!summaries_[node].hasChunks) {
        chunks.assign((children.size() + kChunkSize - 1) / kChunkSize, {});
    }
    SubtreeSummary summary{.isStale = false, .hasChunks = true};
    for (std::size_t chunkIndex = 0; chunkIndex < chunks.size(); ++chunkIndex) {
        if (chunks[chunkIndex].isStale) {
            chunks[chunkIndex] = summarizeSiblings(getChunkNodes(node, chunkIndex));
        }
        mergeSummary(summary, chunks[chunkIndex]);
    }
    return summary;
}

void SubtreeIndex::updateSummary(NodeId node) const {
    SubtreeSummary summary = summarizeChildren(node);
    const CanvasContext& context = scene_.contexts()[node];
    const Transforms& transforms = scene_.transforms();
    if (const Graphic* graphic = scene_.graphic(node); graphic != nullptr && graphic->isLive()) {
        for (const Box& box : {transforms.rect(node), transforms.rect(node).inset(graphic->raycastPadding)}) {
            summary.bounds.encapsulate(box.low);
            summary.bounds.encapsulate(box.high);
        }
        summary.hasVisibleContent = summary.hasVisibleContent || !graphic->canvasRenderer().culled;
        summary.needsTranslationEvents =
            summary.needsTranslationEvents || context.pixelPerfect || transforms.mayBeOutsideRootPlane(node);
    }
    if (context.canvas == node || context.childClipper == node) {
        summary.hasVisibleContent = summary.needsTranslationEvents = true;
    }
    summary.bounds = context.root == node ? Box::infinite() : mapBoundsToParent(node, summary.bounds);
    summaries_[node] = summary;
}

Box SubtreeIndex::mapBoundsToParent(NodeId node, const Box& localBounds) const {
    if (localBounds == Box::empty()) {
        return localBounds;
    }
    const Affine toParent = scene_.transforms().appendLocalTransform({}, node);
    const Box bounds = toParent.mapBounds(localBounds);
    const float magnitude = computeMagnitude(bounds) + computeMagnitude(Vec2{toParent.origin});
    if (scene_.transforms().isOutsideParentPlane(node) ||
        !(computeMagnitude(localBounds) < kMaxSafeMagnitude && magnitude < kMaxSafeMagnitude)) {
        return Box::infinite();
    }
    return bounds.inset(Vec4{-1e-6F * magnitude});
}

Box addRoundingMargin(const Box& rootSpaceBox, const Affine& nodeToRoot) {
    const float magnitude = computeMagnitude(rootSpaceBox) + computeMagnitude(Vec2{nodeToRoot.origin});
    return magnitude < kMaxSafeMagnitude ? rootSpaceBox.inset(Vec4{-0.01F - 1e-4F * magnitude}) : Box::infinite();
}

Box computeLocalQueryBox(const Box& rootSpaceBox, const Affine& nodeToRoot) {
    const Vec2 x{nodeToRoot.x};
    const Vec2 y{nodeToRoot.y};
    const Vec2 origin{nodeToRoot.origin};
    const float determinant = x.x * y.y - y.x * x.y;
    const Box paddedBox = addRoundingMargin(rootSpaceBox, nodeToRoot);
    // The inverse of a nearly singular matrix would be dominated by rounding error.
    if (!(std::abs(determinant) > 0.01F * (std::abs(x.x * y.y) + std::abs(y.x * x.y))) ||
        paddedBox == Box::infinite()) {
        return Box::infinite();
    }
    const Affine inverseLinear{Vec3{y.y, -x.y, 0} / determinant, Vec3{-y.x, x.x, 0} / determinant};
    const Box queryBox = inverseLinear.mapBounds({paddedBox.low - origin, paddedBox.high - origin});
    return queryBox.hasArea() ? queryBox : Box::infinite();
}

} // namespace easel
