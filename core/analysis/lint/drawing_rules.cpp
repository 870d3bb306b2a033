// Lint rules for masks and batches.
#include "analysis/batch_report.h"
#include "analysis/lint/lint_context.h"
#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/scroll_rect.h"

namespace easel {
namespace {

/// Returns the nearest effective mask among the ancestors of `node`, stopping at a canvas that overrides sorting.
const Component* findAncestorMask(const Scene& scene, NodeId node) {
    for (const NodeId sortingCanvas = scene.contexts()[scene.tree().parent(node)].sortingCanvas;
         node != sortingCanvas;) {
        node = scene.tree().parent(node);
        if (scene.contexts()[node].writesStencil) {
            return scene.findLive<Mask>(node);
        }
        if (const auto* clipper = scene.findLive<RectMask2D>(node)) {
            return clipper;
        }
    }
    return nullptr;
}

/// Returns false if `mask` is a RectMask2D that encloses all content of `canvas` and is not a scroll viewport, since it
/// would clip nothing.
bool wouldClipContent(const LintContext& lintContext, const Component& mask, NodeId canvas) {
    const Scene& scene = lintContext.scene();
    const Box maskBounds = lintContext.toScreenBounds(mask.node(), scene.rect(mask.node())).inset(Vec4{-1});
    bool clipsContent = mask.type().isA(Mask::staticType()) || scene.findLive<ScrollRect>(mask.node()) != nullptr ||
                        scene.findLive<ScrollRect>(scene.tree().parent(mask.node())) != nullptr;
    scene.tree().visitSubtree(canvas, [&](NodeId node) {
        if (const Graphic* graphic = scene.graphic(node); graphic != nullptr && graphic->canvasRenderer().hasOpacity) {
            const Box meshBounds = lintContext.toScreenBounds(node, graphic->canvasRenderer().bounds);
            clipsContent =
                clipsContent || !maskBounds.contains(meshBounds.low) || !maskBounds.contains(meshBounds.high);
        }
    });
    return clipsContent;
}

std::size_t countBatches(Scene& scene) {
    scene.update();
    std::size_t batchCount = 0;
    scene.compositor().forEachBatch([&](const Canvas&, const Batch&) { ++batchCount; });
    return batchCount;
}

std::string formatZOffsetMessage(const std::string& node, std::size_t otherCount, std::size_t currentBatchCount,
                                 std::size_t fixedBatchCount) {
    switch (otherCount) {
    case 0:
        return Core::tr("the z position of %1 prevents batching: %2 draw calls instead of %3", node, currentBatchCount,
                        fixedBatchCount);
    case 1:
        return Core::tr("the z position of %1 and of 1 other node prevents batching: %2 draw calls instead of %3", node,
                        currentBatchCount, fixedBatchCount);
    default:
        return Core::tr("the z position of %1 and of %2 other nodes prevents batching: %3 draw calls instead of %4",
                        node, otherCount, currentBatchCount, fixedBatchCount);
    }
}

/// Resets all nonzero z positions together, because resetting only one may not save a draw call.
void checkZOffsets(LintContext& lintContext) {
    Scene& scene = lintContext.scene();
    Fix fix{Core::tr("Set z to 0")};
    std::vector<NodeId> offsetNodes;
    bool isOverlay = true;
    for (const NodeId node : lintContext.activeNodes()) {
        const Vec3 position = scene.rectTransform(node).localPosition;
        const CanvasContext& context = scene.contexts()[node];
        if (position.z != 0 && context.root != node && !scene.rectTransform(node).isPlainTransform &&
            !context.isWorldSpace) {
            fix.values.emplace_back(
                makePropertyRef<&RectTransform::localPosition>(lintContext.binding().toDocument(node)),
                Vec3{position.x, position.y, 0});
            offsetNodes.push_back(node);
            isOverlay = isOverlay && context.root != NodeId::Top &&
                        scene.contexts().getRootCanvas(node).renderMode == RenderMode::ScreenSpaceOverlay;
        }
    }
    if (offsetNodes.empty()) {
        return;
    }
    const std::size_t fixedBatchCount = [&] {
        const ScopedSceneEdit scopedEdit{lintContext.binding(), fix};
        return countBatches(scene);
    }();
    if (const std::size_t currentBatchCount = countBatches(scene); fixedBatchCount < currentBatchCount) {
        const std::span<const NodeId> otherNodes = std::span{offsetNodes}.subspan(1);
        // On a canvas rendered by a camera, z may be an intentional perspective effect.
        lintContext.addDiagnostic(
            Rule::AvoidableBatchBreak, isOverlay ? Severity::Warning : Severity::Note, offsetNodes.front(),
            formatZOffsetMessage(lintContext.formatName(offsetNodes.front()), otherNodes.size(), currentBatchCount,
                                 fixedBatchCount),
            Core::tr("Set z to 0; on an overlay canvas this has no visible effect"),
            isOverlay ? std::optional{fix} : std::nullopt, otherNodes);
    }
}

/// Reports draw calls that are caused by a single overlapping element and contain none of its descendants.
void checkOverlaps(LintContext& lintContext) {
    const Scene& scene = lintContext.scene();
    const BatchReport report = createBatchReport(scene, BatchRange::Skip);
    for (std::size_t index = 0; index < report.batches.size(); ++index) {
        const BatchReport::Entry& batch = report.batches[index];
        const auto isRaisedByBreakingNode = [&](const DrawItem& item) {
            return item.depthCauseNode == batch.breakingNode && !scene.tree().contains(batch.breakingNode, item.node);
        };
        if (batch.compatibleBatchIndex && batch.reason != BreakReason::NotCoplanarWithCanvas &&
            !batch.items.front().clearsStencil && std::ranges::all_of(batch.items, isRaisedByBreakingNode)) {
            lintContext.addDiagnostic(
                Rule::AvoidableBatchBreak, Severity::Note, batch.breakingNode,
                Core::tr("%1 separates draw call %2 from draw call %3, which has the same material and texture",
                         lintContext.formatName(batch.breakingNode), index + 1, *batch.compatibleBatchIndex + 1),
                suggestBatchFix(scene, report, index), {}, std::array{batch.items.front().node});
        }
    }
}

} // namespace

void checkMasks(LintContext& lintContext) {
    const Scene& scene = lintContext.scene();
    for (const NodeId node : lintContext.activeNodes()) {
        const CanvasContext& context = scene.contexts()[node];
        if (const Component* mask =
                context.sortingCanvas == node && context.root != node ? findAncestorMask(scene, node) : nullptr) {
            lintContext.addDiagnostic(
                Rule::MaskEscaped, wouldClipContent(lintContext, *mask, node) ? Severity::Warning : Severity::Note,
                node,
                Core::tr("the Canvas on %1 overrides sorting, so %2 does not clip it", lintContext.formatName(node),
                         describeComponent(*mask)),
                Core::tr("Disable Override Sorting, or add a mask to this Canvas"), {}, std::array{mask->node()});
        }
        if (scene.findLive<Mask>(node) != nullptr && !context.writesStencil && !scene.tree().children(node).empty()) {
            const bool exceedsStencilDepth = context.stencilDepth >= Material::kStencilBits;
            lintContext.addDiagnostic(
                Rule::MaskEscaped, Severity::Warning, node,
                exceedsStencilDepth
                    ? Core::tr("the Mask on %1 has no effect, because eight ancestor Masks use all the stencil bits",
                               lintContext.formatName(node))
                    : Core::tr("the Mask on %1 has no effect, because it has no enabled Graphic",
                               lintContext.formatName(node)),
                exceedsStencilDepth
                    ? Core::tr("Replace one of them with a RectMask2D")
                    : Core::tr("Enable an Image on it and disable Show Mask Graphic, or use a RectMask2D"));
        }
    }
}

void checkBatches(LintContext& lintContext) {
    checkZOffsets(lintContext);
    checkOverlaps(lintContext);
}

} // namespace easel
