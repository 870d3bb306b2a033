#include "runtime/canvas/canvas_contexts.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/masks.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

/// Detects a screen-space canvas that Unity saved as a root, which has a scale of zero. It would be invisible as a
/// nested canvas.
bool wasSavedAsRoot(const Scene& scene, const Canvas& canvas) {
    return canvas.fillsScreen() &&
           std::get<Vec3>(scene.getAuthoredValue(
               {canvas.node(), nullptr, &getMemberProperty<&RectTransform::localScale>()})) == Vec3{0};
}

} // namespace

CanvasContexts::CanvasContexts(Scene& scene)
    : scene_(scene), relevantTypeMask_(Canvas::staticType().typeBit() | CanvasGroup::staticType().typeBit() |
                                       Mask::staticType().typeBit() | RectMask2D::staticType().typeBit()) {}

void CanvasContexts::initNode(NodeId node) {

    // A new node has no components, so its context equals the inherited context.
    contexts_.insertOrAssign(node, computeInheritedContext(node));
    contexts_[node].usesImplicitCanvas = usesImplicitCanvas(node, contexts_[node]);
}

const Canvas& CanvasContexts::getRootCanvas(NodeId node) const { return *scene_.find<Canvas>(contexts_[node].root); }

CanvasContext CanvasContexts::computeInheritedContext(NodeId node) const {
    if (node == NodeId::Top) {
        return {};
    }
    CanvasContext context = contexts_[scene_.tree().parent(node)];
    context.clipper = context.childClipper;
    if (std::exchange(context.writesStencil, false)) {
        ++context.stencilDepth;
    }
    return context;
}

bool CanvasContexts::usesImplicitCanvas(NodeId node, const CanvasContext& context) const {
    return context.root == NodeId::Top &&
           (context.usesImplicitCanvas || (node != NodeId::Top && !scene_.rectTransform(node).isPlainTransform));
}

CanvasContext CanvasContexts::computeContext(NodeId node) const {
    CanvasContext context = computeInheritedContext(node);
    if (const auto* canvas = scene_.find<Canvas>(node)) {
        if (context.root == NodeId::Top && (!context.usesImplicitCanvas || wasSavedAsRoot(scene_, *canvas))) {
            context = {.root = node,
                       .sortingCanvas = node,
                       .alpha = context.alpha,
                       .isDrawn = context.isDrawn,
                       .interactable = context.interactable,
                       .isWorldSpace = !canvas->fillsScreen()};
        }
        if (context.root == node || canvas->overridePixelPerfect) {
            context.pixelPerfect = canvas->pixelPerfect && !context.isWorldSpace;
        }
        context.isDrawn = context.isDrawn && canvas->enabled;
        if (canvas->isLive()) {
            context.canvas = node;
            if (canvas->overrideSorting) {
                context.sortingCanvas = node;
                context.clipper = NodeId::None;
                context.stencilDepth = 0;
            }
        }
    }

    context.usesImplicitCanvas = usesImplicitCanvas(node, context);
    context.childClipper = scene_.findLive<RectMask2D>(node) != nullptr ? node : context.clipper;

    const Graphic* graphic = scene_.graphic(node);
    context.writesStencil = graphic != nullptr && graphic->isLive() && context.stencilDepth < Material::kStencilBits &&
                            scene_.findLive<Mask>(node) != nullptr;

    if (const auto* group = scene_.findLive<CanvasGroup>(node)) {
        context.alpha = clamp01(group->alpha) * (group->ignoreParentGroups ? 1 : context.alpha);
        context.interactable = group->interactable && (group->ignoreParentGroups || context.interactable);
    }
    return context;
}

void CanvasContexts::refresh(NodeId node, Cause cause) {
    const CanvasContext previousContext = std::exchange(contexts_[node], computeContext(node));
    const bool changed = previousContext != contexts_[node];
    if (changed) {
        notifyContextChanged(node, previousContext, cause);
    }
    // Activation changes the live state of components throughout the subtree, so descendants may change even if `node`
    // does not.
    if (changed || cause == Cause::Activation) {
        for (const NodeId child : scene_.tree().children(node)) {
            refresh(child, cause);
        }
    }
}

void CanvasContexts::notifyContextChanged(NodeId node, const CanvasContext& previousContext, Cause cause) {
    const CanvasContext& currentContext = contexts_[node];
    scene_.subtreeIndex().markStale(node);
    Compositor& compositor = scene_.compositor();
    compositor.markDirty(previousContext.canvas);
    compositor.markDirty(currentContext.canvas);
    if (node != NodeId::Top && (previousContext.canvas == node) != (currentContext.canvas == node)) {
        compositor.markDirty(contexts_[scene_.tree().parent(node)].canvas);
    }
    if (previousContext.root != currentContext.root) {
        scene_.markDirty(node, Dirty::Measure);
        scene_.transforms().markRotatedOrScaled(node);
        if (auto* canvas = scene_.find<Canvas>(node)) {
            scene_.drivers().enqueue(*canvas);
        }
    }
    if (previousContext.clipper != currentContext.clipper ||
        previousContext.childClipper != currentContext.childClipper) {
        scene_.clipperRegistry().markClipDirty(node);
    }
    if (previousContext.interactable != currentContext.interactable) {
        scene_.markDirty(node, Dirty::Control);
    }
    Graphic* graphic = scene_.graphic(node);
    if (graphic != nullptr && (previousContext.stencilDepth != currentContext.stencilDepth ||
                               previousContext.writesStencil != currentContext.writesStencil)) {
        graphic->setMaterialDirty();
    }
    if (graphic != nullptr && previousContext.pixelPerfect != currentContext.pixelPerfect) {
        graphic->setVerticesDirty();
    }
    // For `Cause::Activation` and `Cause::Reparenting`, the caller sends its own notifications afterwards.
    if (cause == Cause::Component) {
        if (previousContext.canvas != currentContext.canvas ||
            previousContext.sortingCanvas != currentContext.sortingCanvas) {
            scene_.notifyComponents(node, &UIBehaviour::onCanvasHierarchyChanged);
        }
        if (previousContext.root != currentContext.root) {
            scene_.notifyComponents(node, &UIBehaviour::onCanvasScaleChanged);
        }
    }
}

} // namespace easel
