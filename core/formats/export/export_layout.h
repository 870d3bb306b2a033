#pragma once

#include <map>

#include "document/scene_binding.h"
#include "formats/export/exporter.h"
#include "runtime/layout/size_request.h"
#include "runtime/text/text_graphic.h"

namespace easel {

class Canvas;
class ScrollRect;

/// The two edges of a node along one axis of its parent, measured from the parent's left or top. Each edge is at
/// `anchors` times the parent's length, plus `offsets`.
struct AnchoredEdges {
    Vec2 anchors{0};
    Vec2 offsets{0};
    /// True if these anchors and offsets reproduce Easel's layout at every sampled screen size.
    bool matchesAllScreens = true;
};

/// The layout of a document at the export size and at smaller, larger, wider and taller screen sizes. Exporters for
/// other layout engines validate their rules against these samples. Every `NodeId` refers to `scene()`.
class ExportLayout {
public:
    /// The maximum difference, in canvas units, between two lengths that are considered equal.
    static constexpr float kTolerance = 0.03F;

    struct NodeLayout {
        /// The top left corner relative to the parent's, with y pointing down, before scale and rotation.
        Vec2 topLeft{0};
        Vec2 size{0};
        std::array<SizeRequest, 2> request;
        /// The size of the node when its layout group does not control it.
        Vec2 uncontrolledSize{0};
        bool active = true;
    };
    using ScreenLayout = NodeArray<NodeLayout>;

    ExportLayout(Document& document, const ExportOptions& options, ExportReport& report);

    const Document& document() const { return binding_.document(); }
    Scene& scene() { return binding_.scene(); }
    const Scene& scene() const { return binding_.scene(); }
    ObjectId getObjectId(NodeId node) const { return document().node(binding_.toDocument(node)).id(); }

    /// Returns the layout at each sampled screen size. The first is for the export size.
    std::span<const ScreenLayout> screenLayouts() const { return screenLayouts_; }
    const NodeLayout& getNodeLayout(NodeId node) const { return screenLayouts_.front()[node]; }
    /// Returns the minimum (x) and maximum (y) length of `node` along `axis` over the sampled screen sizes.
    Vec2 computeLengthRange(NodeId node, Axis axis) const;
    /// Returns the pivot of `node` as a fraction of its size, measured from the top left.
    Vec2 getPivot(NodeId node) const;
    /// Returns whether `node` has no rotation or scale in its parent's plane.
    bool isUntransformed(NodeId node) const;
    bool hasConstantSize(NodeId node) const;
    bool hasNonNegativeSize(NodeId node) const {
        return std::min(computeLengthRange(node, AxisX).x, computeLengthRange(node, AxisY).x) >= 0;
    }
    /// Returns the node's own anchors if they match at all sampled screen sizes. Otherwise returns fitted anchors, if
    /// any match.
    AnchoredEdges computeAnchoredEdges(NodeId node, Axis axis) const;
    bool isExpressibleByAnchors(NodeId node) const {
        return computeAnchoredEdges(node, AxisX).matchesAllScreens &&
               computeAnchoredEdges(node, AxisY).matchesAllScreens;
    }

    /// Returns the root canvases and the top-level nodes on the implicit canvas, back to front.
    std::span<const NodeId> roots() const { return roots_; }
    bool isRootCanvas(NodeId node) const;
    bool isVisibleRoot(NodeId root) const;
    /// Returns whether the size of `root` is the screen size. A world-space canvas qualifies if its anchors stretch it.
    bool coversScreen(const Canvas& root) const;
    /// Returns whether `node` has a disabled Canvas, which prevents its subtree from being drawn.
    bool hasDisabledCanvas(NodeId node) const;
    /// Returns the children of `node`, excluding root canvases and nodes that controls created at runtime.
    std::vector<NodeId> collectChildren(NodeId node) const;

    /// Returns the first component of type `T` on `node` if it is enabled, even if `node` is inactive; otherwise
    /// `nullptr`.
    template <class T>
    const T* findEnabled(NodeId node) const {
        const T* component = node != NodeId::None ? scene().find<T>(node) : nullptr;
        return component != nullptr && (component->enabled || componentsExportedAsEnabled_.contains(component))
                   ? component
                   : nullptr;
    }
    /// Like `findEnabled`, for a text, whose layout is computed on demand.
    TextGraphic* findEnabledText(NodeId node) {
        return findEnabled<TextGraphic>(node) != nullptr ? scene().find<TextGraphic>(node) : nullptr;
    }
    /// Makes `findEnabled` return `component` even if it is disabled. The scene is not modified.
    void exportAsEnabled(const Component& component) { componentsExportedAsEnabled_.insert(&component); }
    /// Returns the sprite that replaces the Graphic of `node` and its effects, or `nullptr` if it has none.
    const Sprite* findBakedSprite(NodeId node) const {
        return bakedSprites_.contains(node) ? bakedSprites_.at(node).get() : nullptr;
    }
    /// Returns the enabled Graphic of `node`, or `nullptr` if a Mask hides it or it is a text without a font.
    const Graphic* findVisibleGraphic(NodeId node) const;
    /// Returns the active flag of `node` in the document. The scene's flag is also set by `activateForLayout`.
    bool isActiveSelf(NodeId node) const {
        return scene().node(node).active && !nodesActivatedForLayout_.contains(node);
    }
    /// Returns whether the canvas of `node` has a raycaster and no CanvasGroup disables raycasts for `node`.
    bool receivesPointerEvents(NodeId node) const { return !nodesIgnoringPointer_.contains(node); }
    /// Returns whether a pointer raycast can hit the Graphic of `node`.
    bool isRaycastTarget(NodeId node) const;

    void addNote(NodeId node, ExportNote::Kind kind, std::string message);
    void reportApproximated(NodeId node, std::string message);
    /// Reports that the value that `description` identifies is valid only at the export size.
    void reportBaked(NodeId node, std::string_view description);
    /// For a node that is exported with `computeAnchoredEdges`, reports the node or its layout group as baked unless
    /// the anchors match at all sampled screen sizes.
    void reportIfBaked(NodeId node);
    /// Returns whether a clipping view that scrolls from its top left can replace `scrollRect`. Reports any lost
    /// behavior.
    bool canScroll(const ScrollRect& scrollRect);

private:
    /// Activates the inactive nodes whose subtree has a layout group or fitter. Returns whether the subtree of `node`
    /// has one.
    bool activateForLayout(NodeId node);
    ScreenLayout captureScreenLayout();
    void collectRoots(NodeId node);
    void bakeEffects();
    void reportLimitations(NodeId node, bool isMasked, bool blocksRaycasts);
    void reportGraphicLimitations(NodeId node, bool isMasked);

    SceneBinding binding_;
    ExportReport& report_;
    std::vector<ScreenLayout> screenLayouts_;
    std::vector<NodeId> roots_;
    std::map<NodeId, std::shared_ptr<const Sprite>> bakedSprites_;
    std::set<NodeId> nodesActivatedForLayout_;
    std::set<NodeId> nodesIgnoringPointer_;
    std::set<const Component*> componentsExportedAsEnabled_;
};

inline bool isNear(float lhs, float rhs, float tolerance = ExportLayout::kTolerance) {
    return std::abs(lhs - rhs) <= tolerance;
}

/// Formats `number` with at most six decimals, without an exponent or trailing zeros. A non-finite value becomes 0.
std::string formatDecimal(float number);

} // namespace easel
