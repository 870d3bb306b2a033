// The lint rule for raycast targets that have no effect.
#include "analysis/box_tree.h"
#include "analysis/lint/lint_context.h"
#include "analysis/raycast_probe.h"
#include "base/translation.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/graphic.h"
#include "runtime/input/selectable.h"

namespace easel {
namespace {

bool couldHandleInput(const LintContext& lintContext, NodeId node) {
    return lintContext.hasScript(node) ||
           std::ranges::any_of(lintContext.scene().components(node), [](const auto& component) {
               return component->asEventHandler() != nullptr;
           });
}

/// Returns `node` or its nearest ancestor that could handle input, or `NodeId::None` if there is none.
NodeId findPossibleHandler(const LintContext& lintContext, NodeId node) {
    while (node != NodeId::None && !couldHandleInput(lintContext, node)) {
        node = lintContext.scene().tree().parent(node);
    }
    return node;
}

/// Raycasts near the corners of `graphic`, because screen bounds do not account for rotation or for a CanvasGroup that
/// disables raycasts.
bool coversCorners(const Graphic& ancestorGraphic, const Graphic& graphic) {
    const ScreenMap screenTransform = graphic.scene().localToScreen(graphic.node());
    const Box area = computeRaycastArea(graphic);
    // A raycast against a zero-area target depends on rounding, so such a target counts as covered.
    return std::min(area.size().x, area.size().y) < kEpsilon ||
           std::ranges::all_of(
               Box{area.normalizedToPoint(Vec2{0.02F}), area.normalizedToPoint(Vec2{0.98F})}.getCorners(),
               [&](Vec2 corner) {
                   const Vec2 point = screenTransform.mapPoint(corner);
                   return testRaycast(ancestorGraphic, point).rejection == RaycastRejection::None ||
                          testRaycast(graphic, point).rejection != RaycastRejection::None;
               });
}

/// Returns the ancestor raycast target that contains `area` and routes presses to the same handlers, or `nullptr` if
/// there is none.
const Graphic* findCoveringTarget(const LintContext& lintContext, const Graphic& graphic, const Box& area) {
    const Scene& scene = lintContext.scene();
    for (NodeId node = graphic.node(); !couldHandleInput(lintContext, node) && scene.contexts()[node].canvas != node;) {
        node = scene.tree().parent(node);
        const Graphic* ancestorGraphic = scene.graphic(node);
        if (ancestorGraphic != nullptr && ancestorGraphic->isLive() && ancestorGraphic->raycastTarget) {
            const Box ancestorArea =
                lintContext.toScreenBounds(node, computeRaycastArea(*ancestorGraphic)).inset(Vec4{-kEpsilon});
            if (ancestorArea.contains(area.low) && ancestorArea.contains(area.high) &&
                coversCorners(*ancestorGraphic, graphic)) {
                return ancestorGraphic;
            }
        }
    }
    return nullptr;
}

std::vector<NodeId> collectInactiveControls(const Scene& scene) {
    std::vector<NodeId> controls;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (!scene.isActive(node) && scene.find<Selectable>(node) != nullptr) {
            controls.push_back(node);
        }
    });
    return controls;
}

/// Detects raycast targets that may be intended to block presses from reaching the nodes behind them.
class InputBlockerIndex {
public:
    InputBlockerIndex(const LintContext& lintContext, std::span<const Graphic* const> targets,
                      std::span<const Box> areas)
        : tree_(lintContext.scene().tree()), targets_(targets), areas_(areas), targetTree_(areas),
          inactiveControls_(collectInactiveControls(lintContext.scene())),
          inactiveControlTree_(computeScreenRects(lintContext, inactiveControls_)), handlers_(targets.size()),
          runStarts_(targets.size()) {
        for (std::size_t index = 0; index < targets.size(); ++index) {
            handlers_[index] = findPossibleHandler(lintContext, targets[index]->node());
            runStarts_[index] = index > 0 && handlers_[index - 1] == handlers_[index] ? runStarts_[index - 1] : index;
        }
    }

    bool hasHandler(std::size_t index) const { return handlers_[index] != NodeId::None; }

    /// Only targets drawn between target `index` and `coveringTarget`, which would be hit instead, are considered.
    bool blocksOtherHandler(std::size_t index, const Graphic* coveringTarget) const {
        const Graphic& graphic = *targets_[index];
        if (!isText(graphic) && !inactiveControls_.empty()) {
            const auto firstLaterControl = std::ranges::partition_point(inactiveControls_, [&](NodeId control) {
                return tree_.precedes(control, graphic.node());
            });
            if (inactiveControlTree_.findTopmost(
                    areas_[index], static_cast<std::size_t>(firstLaterControl - inactiveControls_.begin()))) {
                return true;
            }
        }
        const auto blockedIndex =
            targetTree_.findTopmost(areas_[index], runStarts_[index], [&](std::size_t otherIndex) {
                return handlers_[otherIndex] != handlers_[index];
            });
        return blockedIndex &&
               (coveringTarget == nullptr || tree_.precedes(coveringTarget->node(), targets_[*blockedIndex]->node()));
    }

private:
    static std::vector<Box> computeScreenRects(const LintContext& lintContext, std::span<const NodeId> nodes) {
        std::vector<Box> rects(nodes.size());
        std::ranges::transform(nodes, rects.begin(), [&](NodeId node) {
            return lintContext.toScreenBounds(node, lintContext.scene().rect(node));
        });
        return rects;
    }

    const Hierarchy& tree_;
    std::span<const Graphic* const> targets_;
    std::span<const Box> areas_;
    BoxTree targetTree_;
    std::vector<NodeId> inactiveControls_;
    BoxTree inactiveControlTree_;
    std::vector<NodeId> handlers_;
    /// For each target, the first index of the run of consecutive targets that share its handler.
    std::vector<std::size_t> runStarts_;
};

} // namespace

bool hasCoveringTarget(const LintContext& lintContext, const Graphic& graphic) {
    return findCoveringTarget(lintContext, graphic,
                              lintContext.toScreenBounds(graphic.node(), computeRaycastArea(graphic))) != nullptr;
}

std::set<NodeId> findRemovableTargets(const LintContext& lintContext) {
    // Includes targets that are currently unreachable, because a script can enable their canvas or its raycaster.
    std::vector<const Graphic*> targets;
    for (const NodeId node : lintContext.activeNodes()) {
        if (const Graphic* graphic = lintContext.scene().graphic(node);
            graphic != nullptr && graphic->raycastTarget && graphic->isLive()) {
            targets.push_back(graphic);
        }
    }
    const std::vector<Box> areas = computeScreenRaycastAreas(lintContext, targets);
    const InputBlockerIndex blockerIndex{lintContext, targets, areas};
    std::set<NodeId> removableNodes;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Graphic* coveringTarget = findCoveringTarget(lintContext, *targets[index], areas[index]);
        if ((coveringTarget != nullptr || (isText(*targets[index]) && !blockerIndex.hasHandler(index))) &&
            !blockerIndex.blocksOtherHandler(index, coveringTarget)) {
            removableNodes.insert(targets[index]->node());
        }
    }
    return removableNodes;
}

void checkRedundantTargets(LintContext& lintContext) {
    const Scene& scene = lintContext.scene();
    const std::vector<const Graphic*> targets = collectRaycastTargets(scene);
    const std::vector<Box> areas = computeScreenRaycastAreas(lintContext, targets);
    const InputBlockerIndex blockerIndex{lintContext, targets, areas};
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Graphic& graphic = *targets[index];
        const DocumentNodeId documentNode = lintContext.binding().toDocument(graphic.node());
        if (documentNode == DocumentNodeId::None ||
            lintContext.binding().document().node(documentNode).transformIdentity.isInherited()) {
            continue;
        }
        const Graphic* coveringTarget = findCoveringTarget(lintContext, graphic, areas[index]);
        const bool isBackdrop =
            !isText(graphic) &&
            (!scene.tree().children(graphic.node()).empty() || areas[index].size().x >= scene.screenSize().x);
        if ((coveringTarget == nullptr && (blockerIndex.hasHandler(index) || isBackdrop)) ||
            blockerIndex.blocksOtherHandler(index, coveringTarget)) {
            continue;
        }
        // Without a covering target, an Image may be blocking presses from reaching the game, and a prefab may be
        // instantiated inside a control.
        const bool isFixSafe =
            coveringTarget != nullptr || (isText(graphic) && scene.contexts()[graphic.node()].root != NodeId::Top);
        lintContext.addDiagnostic(
            Rule::NeedlessRaycastTarget, Severity::Note, graphic.node(),
            coveringTarget != nullptr
                ? Core::tr("%1 is a raycast target, but %2 would receive the same presses",
                           lintContext.formatName(graphic.node()), lintContext.formatName(coveringTarget->node()))
                : Core::tr("%1 is a raycast target, but neither it nor any ancestor handles input",
                           lintContext.formatName(graphic.node())),
            Core::tr("Disable its Raycast Target, so that raycasts skip it"),
            isFixSafe ? std::optional{createDisableRaycastFix(lintContext, graphic)} : std::nullopt);
    }
}

} // namespace easel
