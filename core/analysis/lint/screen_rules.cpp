// Lint rules for the edges of the screen and of its safe area.
#include "analysis/lint/lint_context.h"
#include "base/translation.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/selectable.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

/// The largest distance, in pixels, by which a box extends outside another, and the edge where it does.
struct EdgeOverflow {
    float distance = 0;
    std::string (*getEdgeName)() = nullptr;
};

EdgeOverflow computeEdgeOverflow(const Box& box, const Box& limit) {
    return std::ranges::max(
        {EdgeOverflow{limit.low.x - box.low.x, [] { return Core::tr("left"); }},
         EdgeOverflow{box.high.x - limit.high.x, [] { return Core::tr("right"); }},
         EdgeOverflow{limit.low.y - box.low.y, [] { return Core::tr("bottom"); }},
         EdgeOverflow{box.high.y - limit.high.y, [] { return Core::tr("top"); }}},
        {}, &EdgeOverflow::distance);
}

class ScreenEdgeChecker {
public:
    explicit ScreenEdgeChecker(LintContext& lintContext)
        : lintContext_(lintContext), scene_(lintContext.scene()), screenBounds_{Vec2{0}, scene_.screenSize()},
          safeArea_(screenBounds_.inset(scene_.settings().safeAreaInsets)) {}

    void checkSubtree(NodeId node) {
        if (!lintContext_.isVisible(node)) {
            return;
        }
        const bool wasReported = node != NodeId::Top && lintContext_.hasScreenPosition(node) && checkNode(node);
        // The content of a scroll view is expected to extend off screen.
        if (!wasReported && scene_.findLive<ScrollRect>(node) == nullptr) {
            for (const NodeId child : scene_.tree().children(node)) {
                checkSubtree(child);
            }
        }
    }

private:
    /// Returns `box` intersected with the screen bounds of the masks on the ancestors of `node`.
    Box clipToMasks(NodeId node, Box box) const {
        for (NodeId ancestor = node; ancestor != scene_.contexts()[node].sortingCanvas;) {
            ancestor = scene_.tree().parent(ancestor);
            if (const CanvasContext& context = scene_.contexts()[ancestor];
                context.writesStencil || context.childClipper == ancestor) {
                box = box.intersected(lintContext_.toScreenBounds(ancestor, scene_.rect(ancestor)));
            }
        }
        return box;
    }

    /// A portrait canvas that overflows the default landscape screen is only a note, because that screen was not
    /// requested.
    Severity getOffScreenSeverity(NodeId node) const {
        const auto* scaler = scene_.findLive<CanvasScaler>(scene_.contexts()[node].root);
        const bool isPortrait =
            scaler != nullptr && scaler->uiScaleMode == CanvasScaler::ScaleMode::ScaleWithScreenSize &&
            scaler->referenceResolution.y > scaler->referenceResolution.x;
        return isPortrait && lintContext_.settings().screens.empty() ? Severity::Note : Severity::Warning;
    }

    bool checkNode(NodeId node) {
        const bool isControl = scene_.findLive<Selectable>(node) != nullptr;
        const Graphic* graphic = scene_.graphic(node);
        const bool hasVisibleMesh = graphic != nullptr && graphic->canvasRenderer().hasOpacity;
        if (!isControl && !hasVisibleMesh) {
            return false;
        }
        const Box box = clipToMasks(
            node, lintContext_.toScreenBounds(node, isControl ? scene_.rect(node) : graphic->canvasRenderer().bounds));
        // Images often extend off screen intentionally, and a control that covers the safe area is a backdrop.
        const bool coversSafeArea = box.size().x >= safeArea_.size().x && box.size().y >= safeArea_.size().y;
        const bool mustBeVisible =
            (isControl || scene_.findLive<TextGraphic>(node) != nullptr) && !(isControl && coversSafeArea);
        if (!box.hasArea()) {
            return false;
        }
        if (!box.overlaps(screenBounds_)) {
            reportFullyOffScreen(node, mustBeVisible);
            return true;
        }
        return mustBeVisible && (checkPartiallyOffScreen(node, box) || checkSafeArea(node, box));
    }

    void reportFullyOffScreen(NodeId node, bool mustBeVisible) {
        const NodeId originalNode = node;
        for (NodeId ancestor = scene_.tree().parent(node);
             ancestor != NodeId::Top && !lintContext_.toScreenBounds(ancestor, scene_.rect(ancestor))
                                             .inset(Vec4{-1})
                                             .overlaps(screenBounds_.inset(Vec4{2}));
             ancestor = scene_.tree().parent(node)) {
            node = ancestor;
        }
        // A panel that is entirely off screen is usually animated into view later.
        lintContext_.addDiagnostic(
            Rule::OffScreen, mustBeVisible && node == originalNode ? getOffScreenSeverity(node) : Severity::Note, node,
            Core::tr(
                "%1 is entirely beyond the %2 edge of the screen", lintContext_.formatName(node),
                computeEdgeOverflow(lintContext_.toScreenBounds(node, scene_.rect(node)), screenBounds_).getEdgeName()),
            Core::tr("Anchor it to the edge that it belongs to, or deactivate it until it is needed"));
    }

    bool checkPartiallyOffScreen(NodeId node, const Box& box) {
        constexpr float minOffScreenFraction = 0.1F;
        const Vec2 visibleFraction = box.intersected(screenBounds_).size() / box.size();
        if (visibleFraction.x * visibleFraction.y > 1 - minOffScreenFraction) {
            return false;
        }
        const EdgeOverflow overflow = computeEdgeOverflow(box, screenBounds_);
        lintContext_.addDiagnostic(
            Rule::OffScreen, getOffScreenSeverity(node), node,
            Core::tr("%1 extends %2 pixels past the %3 edge of the screen", lintContext_.formatName(node),
                     formatShortNumber(overflow.distance), overflow.getEdgeName()),
            Core::tr("Anchor it to that edge, or set the CanvasScaler's Screen Match Mode to Expand"));
        return true;
    }

    bool checkSafeArea(NodeId node, const Box& box) {
        const EdgeOverflow overflow = computeEdgeOverflow(box.intersected(screenBounds_), safeArea_);
        if (overflow.distance <= 1) {
            return false;
        }
        lintContext_.addDiagnostic(
            Rule::OutsideSafeArea, Severity::Warning, node,
            Core::tr("%1 extends %2 pixels outside the safe area on the %3", lintContext_.formatName(node),
                     formatShortNumber(overflow.distance), overflow.getEdgeName()),
            Core::tr("Parent it to a node with a SafeArea component, or move it inward"));
        return true;
    }

    LintContext& lintContext_;
    const Scene& scene_;
    Box screenBounds_;
    Box safeArea_;
};

} // namespace

void checkScreenEdges(LintContext& lintContext) { ScreenEdgeChecker{lintContext}.checkSubtree(NodeId::Top); }

} // namespace easel
