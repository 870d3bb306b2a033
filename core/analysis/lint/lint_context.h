#pragma once

#include "analysis/lint/lint_settings.h"
#include "analysis/text_format.h"

namespace easel {

/// The state of one lint pass over a document, on one screen and in one locale. Rules read from it and add diagnostics
/// to it. Node ids refer to the scene.
class LintContext {
public:
    /// If `locale` is set, `authoredContext` is the context of the same screen with the authored texts.
    LintContext(SceneBinding& binding, const LintSettings& settings, const LintLocale* locale = nullptr,
                const LintContext* authoredContext = nullptr);

    SceneBinding& binding() const { return binding_; }
    Scene& scene() const { return binding_.scene(); }
    const LintSettings& settings() const { return settings_; }
    /// Returns `nullptr` if the texts are not translated.
    const LintLocale* locale() const { return locale_; }
    /// Returns the active nodes in hierarchy order.
    std::span<const NodeId> activeNodes() const { return activeNodes_; }

    std::string formatName(NodeId node) const { return quoteNodeName(scene(), node); }
    /// Returns true if `node` is active, on the current display, and not under a disabled Canvas or a CanvasGroup with
    /// alpha 0.
    bool isVisible(NodeId node) const;
    /// Returns true if `node` has a script that Easel cannot run, so its behavior is unknown.
    bool hasScript(NodeId node) const;
    Box toScreenBounds(NodeId node, const Box& localBounds) const {
        return scene().localToScreen(node).mapBounds(localBounds);
    }
    /// Returns true if the screen position of `node` is meaningful: it is under a screen-space root canvas, or its root
    /// node stretches over the implicit canvas.
    bool hasScreenPosition(NodeId node) const;
    /// Returns a reference to no node if `component` is only part of the preview. A fix that has one is not offered.
    PropertyRef createPropertyRef(const Component& component, const Property& property) const;

    /// A second diagnostic for the same rule and node is discarded, unless its severity is higher and it replaces the
    /// first.
    void addDiagnostic(Rule rule, Severity severity, NodeId node, std::string message, std::string hint,
                       std::optional<Fix> fix = {}, std::span<const NodeId> relatedNodes = {});
    bool wasReportedAsAuthored(Rule rule, NodeId node) const;
    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    SceneBinding& binding_;
    const LintSettings& settings_;
    const LintLocale* locale_;
    const LintContext* authoredContext_;
    std::vector<NodeId> activeNodes_;
    std::vector<Diagnostic> diagnostics_;
    std::map<std::pair<Rule, NodeId>, std::size_t> diagnosticIndices_;
};

/// Applies an edit to the scene, not the document, and reverts it on destruction. Only the layout is updated.
class ScopedSceneEdit {
public:
    ScopedSceneEdit(SceneBinding& binding, const Fix& edit);
    ~ScopedSceneEdit();
    ScopedSceneEdit(const ScopedSceneEdit&) = delete;
    ScopedSceneEdit& operator=(const ScopedSceneEdit&) = delete;

private:
    Scene& scene_;
    std::vector<std::pair<PropertyHandle, Value>> previousValues_;
    std::vector<Component*> addedComponents_;
};

/// Returns true if applying `fix` to the subtree at `root` changes the position and size of no active node.
bool preservesLayout(SceneBinding& binding, const Fix& fix, NodeId root);

/// Returns true if an ancestor raycast target contains `graphic` and routes presses to the same handlers.
bool hasCoveringTarget(const LintContext& lintContext, const Graphic& graphic);
/// Returns the nodes whose `raycastTarget` can be disabled without redirecting any press to another handler.
std::set<NodeId> findRemovableTargets(const LintContext& lintContext);

bool isText(const Graphic& graphic);
/// Returns the screen-space bounds of each target's raycast area.
std::vector<Box> computeScreenRaycastAreas(const LintContext& lintContext, std::span<const Graphic* const> targets);
Fix createDisableRaycastFix(const LintContext& lintContext, const Graphic& graphic);

/// Differences smaller than this many units are treated as rounding error.
inline constexpr float kEpsilon = 0.05F;

// The lint rules. Each preserves the scene's layout; `checkSecondPasses` leaves its meshes dirty.

void checkSecondPasses(LintContext& lintContext);
void checkLayoutConvergence(LintContext& lintContext);
void checkCompetingDrivers(LintContext& lintContext);
void checkBlockedControls(LintContext& lintContext);
void checkTargetSizes(LintContext& lintContext);
void checkRedundantTargets(LintContext& lintContext);
/// Checks the rules `text-overflow` and `missing-glyph`.
void checkTexts(LintContext& lintContext);
void checkVertexCounts(LintContext& lintContext);
/// Checks the rules `off-screen` and `outside-safe-area`.
void checkScreenEdges(LintContext& lintContext);
void checkMasks(LintContext& lintContext);
void checkBatches(LintContext& lintContext);

} // namespace easel
