#include "runtime/canvas/clipper_registry.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/masks.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"

namespace easel {

void ClipperRegistry::cull() {
    levelWalk_.drain(queue_, scene_.tree(), LevelWalk::Order::ShallowestFirst, [this](NodeId node) {
        // The traversal from an ancestor may already have processed this node.
        if (queued_[node] != 0) {
            clipSubtree(node, scene_.transforms().localToRoot(node),
                        scene_.findLive<RectMask2D>(scene_.contexts()[node].clipper), false);
        }
    });
}

void ClipperRegistry::clipSubtree(NodeId node, const Affine& toRoot, const RectMask2D* clipper, bool boxChanged) {
    const bool wasQueued = std::exchange(queued_[node], 0) != 0;
    if (!scene_.isActive(node)) {
        return;
    }
    const CanvasContext context = scene_.contexts()[node];
    const bool isMask = context.childClipper == node;
    if (context.clipper == NodeId::None) {
        clipper = nullptr;
    }
    boxChanged = boxChanged || (isMask && wasQueued);
    if (boxChanged && (isMask || context.canvas == node)) {
        if (const auto* canvas = scene_.find<Canvas>(context.canvas);
            canvas != nullptr && canvas->batches().dependsOnClipBoxes) {
            scene_.compositor().markDirty(context.canvas);
        }
    }
    const RectMask2D* childClipper = clipper;
    if (isMask) {
        auto* mask = scene_.findLive<RectMask2D>(node);
        if (boxChanged) {
            updateClipBox(*mask, toRoot, clipper);
        }
        childClipper = mask;
    }
    const bool visitsChildren = childClipper != nullptr && !scene_.tree().children(node).empty();
    if (visitsChildren) {
        scene_.subtreeIndex().updateIfStale(node);
    }
    cullGraphic(node, toRoot, clipper);
    if (!visitsChildren) {
        return;
    }
    // Culling uses axis-aligned bounds in root space, which are larger than a rotated rectangle.
    const Box paddedClipBox = addRoundingMargin(childClipper->clipBox_, toRoot);
    const auto mayBeVisible = [&](const SubtreeSummary& summary) {
        return summary.hasVisibleContent || (!childClipper->cullsAll_ && summary.bounds != Box::empty() &&
                                             toRoot.mapBounds(summary.bounds).overlaps(paddedClipBox));
    };
    scene_.subtreeIndex().visitChildren(node, mayBeVisible, [&](NodeId child) {
        const bool isRoot = scene_.contexts()[child].root == child;
        clipSubtree(child, isRoot ? Affine{} : scene_.transforms().appendLocalTransform(toRoot, child), childClipper,
                    boxChanged);
    });
}

void ClipperRegistry::updateClipBox(RectMask2D& mask, const Affine& toRoot, const RectMask2D* outerMask) const {
    const Box rect = scene_.rect(mask.node());
    // The box spans the first and third corners without normalization, so a mirrored mask has an inverted box and culls
    // everything.
    const Box maskBox{toRoot.mapPoint(rect.low), toRoot.mapPoint(rect.high)};
    Box normalizedBox = Box::empty();
    normalizedBox.encapsulate(maskBox.low);
    normalizedBox.encapsulate(maskBox.high);

    mask.clipBox_ = maskBox.inset(mask.padding);
    if (outerMask != nullptr) {
        mask.clipBox_ = mask.clipBox_.intersected(outerMask->clipBox_);
    }
    mask.cullsAll_ = !mask.clipBox_.hasArea() || !mask.clipBox_.overlaps(normalizedBox);
    scene_.compositor().markPlacementDirty();
}

void ClipperRegistry::cullGraphic(NodeId node, const Affine& toRoot, const RectMask2D* clipper) const {
    Graphic* graphic = scene_.graphic(node);
    if (graphic == nullptr || !graphic->isLive()) {
        return;
    }
    const bool isClipped = clipper != nullptr && graphic->isMaskable();
    graphic->setCulled(isClipped && (clipper->cullsAll_ ||
                                     !clipper->clipBox_.overlaps(toRoot.mapBounds(scene_.transforms().rect(node)))));
}

} // namespace easel
