#pragma once

#include <set>

#include "runtime/scene/property.h"

namespace easel {

class Canvas;
class Scene;

/// The state that a node inherits from the Canvases, masks and CanvasGroups on itself and its ancestors.
struct CanvasContext {
    /// The node of the nearest live Canvas.
    NodeId canvas = NodeId::None;
    /// The node of the outermost Canvas, or `NodeId::Top` (the implicit canvas) if there is none.
    NodeId root = NodeId::Top;
    /// The node of the nearest Canvas with `overrideSorting`, or `root` if there is none.
    NodeId sortingCanvas = NodeId::Top;
    /// The nodes of the RectMask2Ds that clip this node and its children, respectively.
    NodeId clipper = NodeId::None;
    NodeId childClipper = NodeId::None;
    /// The product of the CanvasGroups' alphas.
    float alpha = 1;
    std::uint8_t stencilDepth = 0;
    /// True if the node has an effective Mask, which writes to the stencil buffer.
    bool writesStencil = false;
    /// False if the node or an ancestor has a disabled Canvas.
    bool isDrawn = true;
    bool interactable = true;
    /// True if the node or an ancestor is a RectTransform outside any Canvas, and therefore belongs to the implicit
    /// canvas.
    bool usesImplicitCanvas = false;
    /// True if the root is a world-space canvas, for which pixel snapping is disabled.
    bool isWorldSpace = false;
    bool pixelPerfect = false;

    bool operator==(const CanvasContext&) const = default;
};

/// Caches the CanvasContext of every node, so that lookups do not have to search the ancestors.
class CanvasContexts {
public:
    enum class Cause : std::uint8_t { Component, Activation, Reparenting };

    explicit CanvasContexts(Scene& scene);

    void initNode(NodeId node);
    void reserve(std::size_t nodeCount) { contexts_.reserve(nodeCount); }

    const CanvasContext& operator[](NodeId node) const { return contexts_[node]; }
    const Canvas& getRootCanvas(NodeId node) const;

    /// Returns false if no component type in `typeMask` can affect a CanvasContext.
    bool dependsOnTypes(ObjectType::TypeMask typeMask) const { return (typeMask & relevantTypeMask_) != 0; }
    /// Recomputes the context of `node`, and recursively those of its descendants until a context is unchanged.
    void refresh(NodeId node, Cause cause);

private:
    CanvasContext computeInheritedContext(NodeId node) const;
    bool usesImplicitCanvas(NodeId node, const CanvasContext& context) const;
    CanvasContext computeContext(NodeId node) const;
    void notifyContextChanged(NodeId node, const CanvasContext& previousContext, Cause cause);

    Scene& scene_;
    ObjectType::TypeMask relevantTypeMask_;
    NodeArray<CanvasContext> contexts_;
};

} // namespace easel
