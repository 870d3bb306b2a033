// Lint rules for controls that are blocked or too small to press.
#include "analysis/box_tree.h"
#include "analysis/lint/lint_context.h"
#include "analysis/raycast_probe.h"
#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/graphic.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"

namespace easel {
namespace {

using TargetList = std::vector<const Graphic*>;

/// Returns the visible, interactable controls, each with the raycast targets whose presses it receives.
std::map<NodeId, TargetList> collectControls(const LintContext& lintContext) {
    const Scene& scene = lintContext.scene();
    std::map<NodeId, TargetList> controls;
    for (const NodeId node : lintContext.activeNodes()) {
        if (const auto* control = scene.findLive<Selectable>(node);
            control != nullptr && control->isInteractable() && lintContext.isVisible(node)) {
            controls.try_emplace(node);
        }
        const Graphic* graphic = scene.graphic(node);
        if (graphic != nullptr && graphic->isLive() && graphic->raycastTarget) {
            if (const auto control = controls.find(findPressReceiver(scene, node)); control != controls.end()) {
                control->second.push_back(graphic);
            }
        }
    }
    return controls;
}

/// Returns true if `graphic` is not text and visibly covers the content behind it.
bool isVisibleOccluder(const Graphic& graphic) {
    const CanvasRenderer& renderer = graphic.canvasRenderer();
    return !isText(graphic) && renderer.hasOpacity && renderer.material.writesColor &&
           renderer.tint.a * graphic.scene().contexts()[graphic.node()].alpha > 0;
}

/// The results of raycasts sampled on a grid over a control.
struct PressSamples {
    int sampleCount = 0;
    /// Both maps are keyed by the node that receives the press instead of the control.
    std::map<NodeId, int> invisibleBlockerHits;
    std::map<NodeId, int> visibleBlockerHits;
};

/// A spatial index of a scene's raycast targets in back-to-front order. A full raycast returns every hit, which is slow
/// for many overlapping controls when only the topmost hit is needed.
class RaycastTargetIndex {
public:
    explicit RaycastTargetIndex(const LintContext& lintContext)
        : targets_(collectTargetsInDrawOrder(lintContext.scene())),
          tree_(computeScreenRaycastAreas(lintContext, targets_)) {}

    /// Returns the topmost target that `point` hits and that satisfies `predicate`, or `nullptr` if there is none.
    template <class Predicate>
    const Graphic* findTopmostHit(Vec2 point, const Predicate& predicate) const {
        const auto hitIndex =
            tree_.findTopmost({point - kEpsilon, point + kEpsilon}, targets_.size(), [&](std::size_t index) {
                return predicate(*targets_[index]) &&
                       testRaycast(*targets_[index], point).rejection == RaycastRejection::None;
            });
        return hitIndex ? targets_[*hitIndex] : nullptr;
    }

private:
    static TargetList collectTargetsInDrawOrder(const Scene& scene) {
        TargetList targets = collectRaycastTargets(scene);
        std::ranges::stable_sort(targets, {}, [&](const Graphic* target) {
            return scene.find<Canvas>(scene.contexts()[target->node()].sortingCanvas)->computeSortingKey();
        });
        return targets;
    }

    TargetList targets_;
    BoxTree tree_;
};

PressSamples samplePresses(const RaycastTargetIndex& targetIndex, const Graphic& target, NodeId control) {
    constexpr int gridSize = 5;
    const Scene& scene = target.scene();
    const ScreenMap screenTransform = scene.localToScreen(target.node());
    const auto belongsToControl = [&](const Graphic& hit) { return scene.tree().contains(control, hit.node()); };
    PressSamples samples;
    for (int sample = 0; sample < gridSize * gridSize; ++sample) {
        const int row = sample / gridSize;
        const Vec2 point = screenTransform.mapPoint(
            computeRaycastArea(target).normalizedToPoint((Vec2{sample % gridSize, row} + 0.5F) / float{gridSize}));
        if (testRaycast(target, point).rejection != RaycastRejection::None) {
            continue;
        }
        ++samples.sampleCount;
        const Graphic* topmostHit = targetIndex.findTopmostHit(point, [](const Graphic&) { return true; });
        if (topmostHit == nullptr || belongsToControl(*topmostHit)) {
            continue;
        }
        const Graphic* visibleHit = targetIndex.findTopmostHit(point, [&](const Graphic& hit) {
            return isVisibleOccluder(hit) || belongsToControl(hit);
        });
        if (visibleHit != nullptr && !belongsToControl(*visibleHit)) {
            ++samples.visibleBlockerHits[visibleHit->node()];
        } else {
            ++samples.invisibleBlockerHits[topmostHit->node()];
        }
    }
    return samples;
}

void reportInvisibleBlocker(LintContext& lintContext, NodeId blocker, NodeId control, int percent) {
    const Scene& scene = lintContext.scene();
    const Graphic& graphic = *scene.graphic(blocker);
    // A label is rarely intended to receive presses, but a transparent Image often is.
    const bool isLabel = isText(graphic) && !lintContext.hasScript(blocker) && lintContext.isVisible(blocker);
    const bool isIntentional =
        !isLabel && (lintContext.hasScript(blocker) || findPressReceiver(scene, blocker) == blocker ||
                     !lintContext.isVisible(blocker));
    const bool isFixSafe =
        isLabel && findPressReceiver(scene, blocker) == findPressReceiver(scene, scene.tree().parent(control));
    const std::string type = Core::translateTerm(graphic.type().name());
    lintContext.addDiagnostic(
        Rule::BlockedControl, isIntentional ? Severity::Note : Severity::Warning, blocker,
        isText(graphic) ? Core::tr("the %1 rectangle of %2 invisibly overlaps %3, and blocks %4% of its presses", type,
                                   lintContext.formatName(blocker), lintContext.formatName(control), percent)
                        : Core::tr("the transparent %1 of %2 overlaps %3, and blocks %4% of its presses", type,
                                   lintContext.formatName(blocker), lintContext.formatName(control), percent),
        Core::tr("Disable Raycast Target on %1, or reduce its size", lintContext.formatName(blocker)),
        isFixSafe ? std::optional{createDisableRaycastFix(lintContext, graphic)} : std::nullopt, std::array{control});
}

/// Reports a diagnostic and returns false if no raycast can hit `target` at any pointer position.
bool checkReachability(LintContext& lintContext, NodeId control, const Graphic& target) {
    const Scene& scene = lintContext.scene();
    const NodeId canvas = scene.contexts()[target.node()].canvas;
    const RaycastRejection rejection =
        testRaycast(target, lintContext.toScreenBounds(target.node(), computeRaycastArea(target)).center()).rejection;
    if (rejection == RaycastRejection::NoRaycaster) {
        // Scripts can enable a raycaster. A game may also add one to a root canvas at run time, or use custom input
        // handling.
        const bool isIntentional =
            scene.find<GraphicRaycaster>(canvas) != nullptr || scene.contexts()[canvas].root == canvas;
        Fix fix{Core::tr("Add a Graphic Raycaster"),
                {},
                {{lintContext.binding().toDocument(canvas), std::make_shared<GraphicRaycaster>()}}};
        lintContext.addDiagnostic(
            Rule::BlockedControl, isIntentional ? Severity::Note : Severity::Warning, canvas,
            Core::tr("the Canvas on %1 has no enabled GraphicRaycaster, so %2 cannot be pressed",
                     lintContext.formatName(canvas), lintContext.formatName(control)),
            scene.contexts()[canvas].root == canvas
                ? Core::tr("Add a GraphicRaycaster, unless the game adds one at run time")
                : Core::tr("Add a GraphicRaycaster: a parent canvas's raycaster does not test nested canvases"),
            isIntentional ? std::nullopt : std::optional{std::move(fix)}, std::array{control});
    } else if (rejection == RaycastRejection::Reversed) {
        lintContext.addDiagnostic(
            Rule::BlockedControl, Severity::Warning, control,
            Core::tr("%1 is back-facing, so it cannot be pressed", lintContext.formatName(control)),
            Core::tr("Mirror it with a negative scale instead of a 180° rotation"));
    }
    return rejection != RaycastRejection::NoRaycaster && rejection != RaycastRejection::Reversed;
}

void checkPresses(LintContext& lintContext, const RaycastTargetIndex& targetIndex, NodeId control,
                  const TargetList& targets) {
    const Graphic& largestTarget = *std::ranges::max(targets, {}, [&](const Graphic* target) {
        const Vec2 size = lintContext.toScreenBounds(target->node(), computeRaycastArea(*target)).size();
        return size.x * size.y;
    });
    if (!checkReachability(lintContext, control, largestTarget)) {
        return;
    }
    constexpr int minBlockedPercent = 40;
    const PressSamples samples = samplePresses(targetIndex, largestTarget, control);
    for (const auto& [blocker, hitCount] : samples.invisibleBlockerHits) {
        if (100 * hitCount >= minBlockedPercent * samples.sampleCount) {
            reportInvisibleBlocker(lintContext, blocker, control, 100 * hitCount / samples.sampleCount);
        }
    }
    for (const auto& [blocker, hitCount] : samples.visibleBlockerHits) {
        if (hitCount == samples.sampleCount) {
            lintContext.addDiagnostic(
                Rule::BlockedControl, Severity::Note, blocker,
                Core::tr("%1 covers %2, and blocks all its presses", lintContext.formatName(blocker),
                         lintContext.formatName(control)),
                Core::tr("If it is only decorative, disable its Raycast Target"), {}, std::array{control});
        }
    }
}

void checkTargetSize(LintContext& lintContext, NodeId control, const TargetList& targets) {
    constexpr float baseDpi = 160;
    const Scene& scene = lintContext.scene();
    Box area = Box::empty();
    for (const Graphic* target : targets) {
        area.encapsulate(lintContext.toScreenBounds(target->node(), computeRaycastArea(*target)));
    }
    const float minSize = lintContext.settings().minTargetSize * std::max(1.0F, scene.settings().dpi / baseDpi);
    const Vec2 size = area.size() + kEpsilon;
    const bool isSliderOrScrollbar =
        scene.findLive<Scrollbar>(control) != nullptr || scene.findLive<Slider>(control) != nullptr;
    if (!area.hasArea() || std::min(size.x, size.y) >= minSize || isSliderOrScrollbar ||
        scene.contexts()[control].isWorldSpace) {
        return;
    }
    // A prefab without a canvas will be scaled by a canvas whose scale factor is unknown here.
    const bool isDefinitelyTooSmall =
        scene.contexts()[control].root != NodeId::Top && std::max(size.x, size.y) < minSize;
    lintContext.addDiagnostic(
        Rule::SmallTarget, isDefinitelyTooSmall ? Severity::Warning : Severity::Note, control,
        Core::tr("the hit area of %1 is %2 pixels, below the minimum of %3 per side", lintContext.formatName(control),
                 formatShortSize(area.size()), formatShortNumber(minSize)),
        Core::tr("Enlarge it, or set a negative Raycast Padding on its Graphic"));
}

} // namespace

void checkBlockedControls(LintContext& lintContext) {
    const RaycastTargetIndex targetIndex{lintContext};
    for (const auto& [control, targets] : collectControls(lintContext)) {
        if (!targets.empty()) {
            checkPresses(lintContext, targetIndex, control, targets);
        } else {
            // A Slider without a raycast target is a common way to implement a progress bar.
            const bool isProgressBar = lintContext.scene().findLive<Slider>(control) != nullptr;
            lintContext.addDiagnostic(
                Rule::BlockedControl,
                isProgressBar || lintContext.hasScript(control) ? Severity::Note : Severity::Warning, control,
                Core::tr("%1 has no raycast target, so it cannot be pressed", lintContext.formatName(control)),
                Core::tr("Enable Raycast Target on its Graphic or a child's, or disable Interactable"));
        }
    }
}

void checkTargetSizes(LintContext& lintContext) {
    for (const auto& [control, targets] : collectControls(lintContext)) {
        checkTargetSize(lintContext, control, targets);
    }
}

} // namespace easel
