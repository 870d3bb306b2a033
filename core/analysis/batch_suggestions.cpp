// Formats the labels of draw calls and the hints for merging them.

#include "analysis/batch_report.h"
#include "analysis/text_format.h"
#include "base/translation.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

const CanvasRenderer& getCanvasRenderer(const Scene& scene, NodeId node) {
    return scene.graphic(node)->canvasRenderer();
}

Stencil getStencilOperation(const Scene& scene, const BatchReport::Entry& batch) {
    const DrawItem& firstItem = batch.items.front();
    return firstItem.clearsStencil ? Stencil::Undo : getCanvasRenderer(scene, firstItem.node).material.stencil;
}

NodeId findMaskNode(const Scene& scene, NodeId node) {
    while (node != NodeId::Top && !scene.contexts()[node].writesStencil) {
        node = scene.tree().parent(node);
    }
    return node;
}

std::string suggestTextureFix(const Scene& scene, NodeId previousNode, NodeId nextNode) {
    const auto isText = [&](NodeId node) { return scene.findLive<TextGraphic>(node) != nullptr; };
    if (isText(previousNode) != isText(nextNode)) {
        return Core::tr("Text and images never share a draw call");
    }
    const Asset* previousTexture = getCanvasRenderer(scene, previousNode).batchTexture;
    const Asset* nextTexture = getCanvasRenderer(scene, nextNode).batchTexture;
    if (isText(nextNode)) {
        return Core::tr("Assign %1 the same font and material as %2", quoteNodeName(scene, nextNode),
                        quoteNodeName(scene, previousNode));
    }
    for (const Asset* texture : {previousTexture, nextTexture}) {
        if (texture != nullptr && texture->missing) {
            return Core::tr("Restore %1 first: it is missing, so its atlas is unknown", texture->name);
        }
    }
    if (previousTexture == nullptr || nextTexture == nullptr) {
        return Core::tr("Assign %1 a white sprite from the same atlas as %2",
                        quoteNodeName(scene, previousTexture == nullptr ? previousNode : nextNode),
                        (previousTexture == nullptr ? nextTexture : previousTexture)->name);
    }
    return Core::tr("Pack %1 and %2 into one sprite atlas", previousTexture->name, nextTexture->name);
}

std::string suggestMaterialFix(const Scene& scene, const DrawItem& previousItem, const DrawItem& nextItem) {
    const Material& previousMaterial = getCanvasRenderer(scene, previousItem.node).material;
    const Material& nextMaterial = getCanvasRenderer(scene, nextItem.node).material;
    if (previousMaterial.stencil != Stencil::Ignore || nextMaterial.stencil != Stencil::Ignore) {
        if (previousMaterial.stencil != nextMaterial.stencil ||
            previousMaterial.stencilDepth != nextMaterial.stencilDepth ||
            previousMaterial.writesColor != nextMaterial.writesColor ||
            previousItem.clearsStencil != nextItem.clearsStencil) {
            return Core::tr(
                "If the Mask on %1 is rectangular, replace it with a RectMask2D, which draws nothing",
                quoteNodeName(scene, findMaskNode(scene, nextMaterial.stencil != Stencil::Ignore ? nextItem.node
                                                                                                 : previousItem.node)));
        }
    }
    if (scene.findLive<TextGraphic>(previousItem.node) != nullptr ||
        scene.findLive<TextGraphic>(nextItem.node) != nullptr) {
        return suggestTextureFix(scene, previousItem.node, nextItem.node);
    }
    return Core::tr("Assign %1 the same material as %2", quoteNodeName(scene, nextItem.node),
                    quoteNodeName(scene, previousItem.node));
}

} // namespace

std::string suggestBatchFix(const Scene& scene, const BatchReport& report, std::size_t index) {
    if (index == 0) {
        return {};
    }
    const BatchReport::Entry& batch = report.batches[index];
    const DrawItem& previousItem = report.batches[index - 1].items.back();
    const DrawItem& firstItem = batch.items.front();
    const std::string breakingNodeName = quoteNodeName(scene, batch.breakingNode);
    if (batch.reason == BreakReason::CanvasInjectionIndex) {
        return Core::tr(
            "Canvases never share draw calls. Keep the Canvas on %1 only if it overrides sorting or changes often",
            breakingNodeName);
    }
    if (batch.reason == BreakReason::NotCoplanarWithCanvas) {
        return Core::tr("Make %1 coplanar with the canvas: set the z position and the x and y rotation to 0 on it and "
                        "its ancestors",
                        breakingNodeName);
    }
    if (batch.compatibleBatchIndex &&
        report.batches[*batch.compatibleBatchIndex].items.back().depth == firstItem.depth) {
        return Core::tr("%1 would join draw call %2 if it came before %3 in the hierarchy",
                        quoteNodeName(scene, firstItem.node), *batch.compatibleBatchIndex + 1, breakingNodeName);
    }
    if (batch.compatibleBatchIndex && !scene.tree().contains(batch.breakingNode, firstItem.node) &&
        !firstItem.clearsStencil) {
        return Core::tr("%1 could join draw call %2, but must be drawn after %3. Move them apart, or reorder them",
                        quoteNodeName(scene, firstItem.node), *batch.compatibleBatchIndex + 1, breakingNodeName);
    }
    if (batch.reason == BreakReason::DifferentMaterialInstance) {
        return suggestMaterialFix(scene, previousItem, firstItem);
    }
    if (batch.reason == BreakReason::DifferentRectClipping || batch.reason == BreakReason::DifferentClipRect) {
        return Core::tr(
            "Remove the RectMask2D on %1 if it clips nothing, or move both nodes under the same RectMask2D",
            quoteNodeName(scene,
                          scene.contexts()[firstItem.key.clip != 0 ? firstItem.node : previousItem.node].clipper));
    }
    return suggestTextureFix(scene, previousItem.node, firstItem.node);
}

std::string getBatchTextureName(const Scene& scene, const BatchReport::Entry& batch) {
    const Asset* texture = getCanvasRenderer(scene, batch.items.front().node).batchTexture;
    return texture != nullptr ? texture->name : "";
}

std::string_view getBatchStencilName(const Scene& scene, const BatchReport::Entry& batch) {
    constexpr std::array<std::string_view, 4> names{"none", "masked", "writes mask", "undoes mask"};
    return names[static_cast<std::size_t>(getStencilOperation(scene, batch))];
}

std::string formatBatchLabel(const Scene& scene, const BatchReport::Entry& batch) {
    const std::string texture = getBatchTextureName(scene, batch);
    std::string label = texture.empty() ? Core::tr("no texture") : texture;
    switch (getStencilOperation(scene, batch)) {
    case Stencil::Ignore: return label;
    case Stencil::Test: return Core::tr("%1 (masked)", label);
    case Stencil::Write: return Core::tr("%1 (writes mask)", label);
    default: return Core::tr("%1 (undoes mask)", label);
    }
}

} // namespace easel
