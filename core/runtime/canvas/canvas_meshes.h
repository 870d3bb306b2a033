#pragma once

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/draw_list.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"

namespace easel {

/// A node's local-to-canvas transform. Most nodes are only translated, so they share their parent's `basis` by pointer.
struct CanvasTransform {
    /// The linear part; its `origin` is ignored. Null if the node has no rotation or scale relative to the canvas.
    const Affine* basis = nullptr;
    Vec3 origin{0};

    Affine toAffine() const {
        return basis != nullptr ? Affine{basis->x, basis->y, basis->z, origin} : Affine{.origin = origin};
    }
    bool isCoplanar() const { return (basis == nullptr && origin.z == 0) || toAffine().isCoplanar(); }
};

/// Read-only access to the meshes that one canvas draws, transformed to canvas space.
class CanvasMeshes {
public:
    CanvasMeshes(const Scene& scene, NodeId canvas)
        : scene_(scene), contexts_(scene.contexts()), transforms_(scene.transforms()), canvas_(canvas) {}

    bool drawsNode(NodeId node) const {
        return contexts_[node].canvas == canvas_ && contexts_[node].isDrawn && scene_.isActive(node);
    }

    Affine computeNodeToCanvas(NodeId node) const {
        return node == canvas_
                   ? Affine{}
                   : transforms_.appendLocalTransform(computeNodeToCanvas(scene_.tree().parent(node)), node);
    }

    /// For each child of `node` that may draw something, in sibling order, calls `visitNode(child, childTransform)` if
    /// it belongs to this canvas, and `visitNestedCanvas(child)` otherwise.
    template <class NodeVisitor, class CanvasVisitor>
    [[gnu::always_inline]] void
    visitChildren(NodeId node, const CanvasTransform& transform, const NodeVisitor& visitNode,
                  const CanvasVisitor& visitNestedCanvas) const {
        Affine basisStorage;
        const auto visit = [&](NodeId child) __attribute__((always_inline)) {
            const CanvasContext& context = contexts_[child];
            if (!context.isDrawn || !scene_.isActive(child)) {
                return;
            }
            if (context.canvas == canvas_) {
                visitNode(child, computeChildTransform(child, transform, basisStorage));
            } else {
                visitNestedCanvas(child);
            }
        };
        if (contexts_[node].childClipper != NodeId::None) {
            scene_.subtreeIndex().visitChildren(
                node, [](const SubtreeSummary& summary) { return summary.hasVisibleContent; }, visit);
            return;
        }
        for (const NodeId child : scene_.tree().children(node)) {
            visit(child);
        }
    }

    /// Returns the bounds of the mesh of `node` in canvas space, or a box without area if `node` draws nothing.
    [[gnu::always_inline]] Box computeBounds(NodeId node, const CanvasTransform& transform) const {
        const Graphic* graphic = scene_.graphic(node);
        if (graphic == nullptr) {
            return {};
        }
        // `isLive` is not checked, because a Graphic that is not live has an empty CanvasRenderer.
        const CanvasRenderer& renderer = graphic->canvasRenderer();
        const Box& localBounds = renderer.bounds;
        if (!renderer.hasOpacity || renderer.culled || !localBounds.hasArea() ||
            renderer.tint.a * contexts_[node].alpha <= 0) {
            return {};
        }
        if (transform.basis == nullptr && localBounds.size().x + localBounds.size().y < Box::kMaxCoordinate) {
            return {localBounds.low + Vec2{transform.origin}, localBounds.high + Vec2{transform.origin}};
        }
        return transform.toAffine().mapBounds(localBounds);
    }

    /// Writes the transformed and tinted vertices of `node` to `destination`, which must have capacity for the entire
    /// mesh.
    [[gnu::always_inline]] void
    writeVertices(NodeId node, const CanvasTransform& transform, CanvasVertex* destination) const {
        const CanvasRenderer& renderer = scene_.graphic(node)->canvasRenderer();
        // The local copy avoids reloads, because the compiler must assume that the vertex stores may alias `transform`.
        const Vec3 origin = transform.origin;
        CanvasVertex* nextVertex = destination;
        // Fields are assigned individually: a temporary vertex would be copied through the stack and cause a
        // store-forwarding stall.
        const auto appendVertex = [&](Vec3 position, Vec2 uv, Color32 color) {
            nextVertex->position = position;
            nextVertex->uv = uv;
            nextVertex->color = color;
            ++nextVertex;
        };
        if (transform.basis == nullptr) {
            renderer.mesh.forEachVertex([&](Vec2 position, Vec2 uv, Color32 color) {
                appendVertex({position.x + origin.x, position.y + origin.y, origin.z}, uv, color);
            });
        } else {
            renderer.mesh.forEachVertex(
                [&, x = transform.basis->x, y = transform.basis->y](Vec2 position, Vec2 uv, Color32 color) {
                    appendVertex(x * position.x + y * position.y + origin, uv, color);
                });
        }
        const Vec4& tint = renderer.tint;
        if (const float alpha = tint.a * contexts_[node].alpha;
            alpha != 1 || tint.r != 1 || tint.g != 1 || tint.b != 1) {
            applyTint({destination, nextVertex}, {Vec3{tint}, alpha});
        }
    }

private:
    [[gnu::always_inline]] CanvasTransform
    computeChildTransform(NodeId child, const CanvasTransform& parentTransform, Affine& basisStorage) const {
        if (transforms_.hasRotationOrScale(child)) [[unlikely]] {
            basisStorage = transforms_.appendLocalTransform(parentTransform.toAffine(), child);
            return {&basisStorage, basisStorage.origin};
        }
        const Vec3& position = transforms_.position(child);
        return {parentTransform.basis,
                (parentTransform.basis != nullptr ? parentTransform.basis->mapDirection(position) : position) +
                    parentTransform.origin};
    }

    static void applyTint(std::span<CanvasVertex> vertices, Vec4 tint) {
        for (CanvasVertex& vertex : vertices) {
            vertex.color = vertex.color * tint;
        }
    }

    const Scene& scene_;
    const CanvasContexts& contexts_;
    const Transforms& transforms_;
    NodeId canvas_;
};

} // namespace easel
