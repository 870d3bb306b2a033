#include "analysis/lint/lint.h"

#include <format>

#include "analysis/lint/document_rules.h"
#include "analysis/lint/lint_context.h"
#include "base/translation.h"
#include "document/edit/structure.h"
#include "document/scene_binding.h"
#include "runtime/graphics/graphic.h"

namespace easel {
namespace {

std::string formatConfigurationLabel(const ScreenParameters& screen, const LintLocale* locale) {
    const std::string size = std::format("{:g}x{:g}", screen.size.x, screen.size.y);
    const std::string screenLabel = screen.insets != Vec4{0} ? Core::tr("%1 with insets", size) : size;
    return locale != nullptr ? Core::tr("%1 in %2", screenLabel, locale->name) : screenLabel;
}

/// Returns true if the id of `node` or of one of its ancestors satisfies `predicate`.
template <class Predicate>
bool matchesSelfOrAncestor(const Document& document, DocumentNodeId node, const Predicate& predicate) {
    while (node != DocumentNodeId::Top && !predicate(document.node(node).id())) {
        node = document.tree().parent(node);
    }
    return node != DocumentNodeId::Top;
}

bool isSuppressed(const Document& document, const LintSettings& settings, const Diagnostic& diagnostic) {
    return std::ranges::any_of(settings.suppressions, [&](const LintSettings::Suppression& suppression) {
        const auto matchesId = [&](ObjectId id) { return id == suppression.id; };
        return (suppression.id == 0 || matchesSelfOrAncestor(document, diagnostic.node, matchesId)) &&
               suppression.rule.value_or(diagnostic.rule) == diagnostic.rule;
    });
}

/// Such a fix would create an override that corrects one instance and leaves the defect in the prefab.
bool modifiesPrefabInstance(const Document& document, const Fix& fix) {
    const auto isInherited = [&](DocumentNodeId node) {
        return node != DocumentNodeId::None && document.node(node).transformIdentity.isInherited();
    };
    return std::ranges::any_of(fix.values, [&](const auto& entry) { return isInherited(entry.first.node); }) ||
           std::ranges::any_of(fix.newComponents, [&](const auto& entry) { return isInherited(entry.first); });
}

bool canApplyFix(const Document& document, const Fix& fix) {
    return std::ranges::all_of(fix.values,
                               [](const auto& entry) { return entry.first.node != DocumentNodeId::None; }) &&
           std::ranges::all_of(fix.newComponents, [&](const auto& entry) {
               return validateAdd(document, entry.first, entry.second->type()).has_value();
           });
}

/// Merges the diagnostics of all screens and locales.
class DiagnosticCollector {
public:
    void add(Diagnostic diagnostic, const std::string& label, bool isAuthoredText) {
        const auto [entry, isNew] = entries_.try_emplace({diagnostic.rule, diagnostic.node, 0}, Entry{diagnostic});
        Diagnostic& storedDiagnostic = entry->second.diagnostic;
        entry->second.authoredScreenCount += isAuthoredText ? 1 : 0;
        // A fix must be safe on every screen.
        const bool isFixValid =
            !isAuthoredText ||
            (storedDiagnostic.fix && diagnostic.fix && storedDiagnostic.fix->values == diagnostic.fix->values);
        if (diagnostic.severity > storedDiagnostic.severity) {
            diagnostic.configurations = {label};
            diagnostic.fix = storedDiagnostic.fix;
            entry->second.authoredScreenCount = isAuthoredText ? 1 : 0;
            storedDiagnostic = std::move(diagnostic);
        } else if (diagnostic.severity == storedDiagnostic.severity) {
            storedDiagnostic.configurations.push_back(label);
        } else {
            entry->second.authoredScreenCount -= isAuthoredText ? 1 : 0;
        }
        if (!isFixValid) {
            storedDiagnostic.fix.reset();
        }
    }

    /// Adds diagnostics that are identical on all `screenCount` screens. A node can have several for the same rule.
    void addScreenIndependent(std::vector<Diagnostic> diagnostics, std::size_t screenCount) {
        for (Diagnostic& diagnostic : diagnostics) {
            const std::tuple key{diagnostic.rule, diagnostic.node, entries_.size()};
            entries_.try_emplace(key, Entry{std::move(diagnostic), screenCount});
        }
    }

    std::vector<Diagnostic>
    takeDiagnostics(const Document& document, const LintSettings& settings, std::size_t screenCount) {
        std::vector<Diagnostic> diagnostics;
        for (auto& [key, entry] : entries_) {
            Diagnostic& diagnostic = entry.diagnostic;
            const auto level = settings.severityOverrides.find(diagnostic.rule);
            if ((level != settings.severityOverrides.end() && !level->second) ||
                isSuppressed(document, settings, diagnostic)) {
                continue;
            }
            diagnostic.severity = level != settings.severityOverrides.end() ? *level->second : diagnostic.severity;
            if (entry.authoredScreenCount == screenCount) {
                diagnostic.configurations.clear();
            } else if (diagnostic.rule != Rule::BlockedControl) {
                // The fix was not verified on the other screens.
                diagnostic.fix.reset();
            }
            if (diagnostic.fix && modifiesPrefabInstance(document, *diagnostic.fix)) {
                diagnostic.fix.reset();
                diagnostic.hint = Core::tr("%1, in its source prefab", diagnostic.hint);
            } else if (diagnostic.fix &&
                       (!canApplyFix(document, *diagnostic.fix) ||
                        settings.unsafeFixes.contains({diagnostic.rule, document.node(diagnostic.node).id()}))) {
                diagnostic.fix.reset();
            }
            diagnostics.push_back(std::move(diagnostic));
        }
        std::ranges::stable_sort(diagnostics, [&](const Diagnostic& a, const Diagnostic& b) {
            return a.severity != b.severity ? a.severity > b.severity
                                            : a.node != b.node && document.tree().precedes(a.node, b.node);
        });
        return diagnostics;
    }

private:
    struct Entry {
        Diagnostic diagnostic;
        std::size_t authoredScreenCount = 0;
    };

    std::map<std::tuple<Rule, DocumentNodeId, std::size_t>, Entry> entries_;
};

void checkAppearance(LintContext& lintContext) {
    checkTexts(lintContext);
    checkScreenEdges(lintContext);
    checkBlockedControls(lintContext);
}

std::vector<ScreenParameters> getEffectiveScreens(const LintSettings& settings) {
    return settings.screens.empty() ? std::vector<ScreenParameters>(1) : settings.screens;
}

void removeFixesUnsafeWhenActive(Document& document, std::span<const ScreenParameters> screens,
                                 std::vector<Diagnostic>& diagnostics) {
    std::optional<FixVerifier> verifier;
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.fix && !verifier) {
            verifier.emplace(document, screens, FixVerifier::States::AllActive);
        }
        if (diagnostic.fix &&
            !verifier->isSafe(
                diagnostic.rule, *diagnostic.fix,
                diagnostic.relatedNodes.empty() ? DocumentNodeId::None : diagnostic.relatedNodes.front())) {
            diagnostic.fix.reset();
        }
    }
}

/// Each layout fix was verified in isolation. This class selects several for one iteration: those whose groups are
/// neither ancestors nor descendants of the earlier ones, and that still preserve the layout.
class LayoutFixBatch {
public:
    LayoutFixBatch(Document& document, const LintSettings& settings) : document_(document), settings_(settings) {}

    /// If this returns true, the caller must apply `fix` before the next call.
    bool tryAddFix(const Fix& fix, DocumentNodeId group) {
        if (!groups_.empty() && !(isIndependent(group) && preservesLayoutInAllStates(fix, group))) {
            return false;
        }
        groups_.insert(group);
        for (DocumentNodeId ancestor = group; ancestor != DocumentNodeId::None;
             ancestor = document_.tree().parent(ancestor)) {
            groupAncestors_.insert(ancestor);
        }
        return true;
    }

private:
    bool isIndependent(DocumentNodeId group) const {
        DocumentNodeId ancestor = group;
        while (ancestor != DocumentNodeId::None && !groups_.contains(ancestor)) {
            ancestor = document_.tree().parent(ancestor);
        }
        return ancestor == DocumentNodeId::None && !groupAncestors_.contains(group);
    }

    bool preservesLayoutInAllStates(const Fix& fix, DocumentNodeId group) {
        if (!verifier_) {
            verifier_.emplace(document_, getEffectiveScreens(settings_), FixVerifier::States::SavedAndAllActive);
        }
        return verifier_->isSafe(Rule::SecondPass, fix, group);
    }

    Document& document_;
    const LintSettings& settings_;
    std::optional<FixVerifier> verifier_;
    std::set<DocumentNodeId> groups_;
    std::set<DocumentNodeId> groupAncestors_;
};

} // namespace

std::vector<Diagnostic> lintDocument(Document& document, const LintSettings& settings) {
    const std::vector<ScreenParameters> screens = getEffectiveScreens(settings);
    SceneBinding binding{document, screens.front().size};
    Scene& scene = binding.scene();

    DiagnosticCollector collector;
    for (const ScreenParameters& screen : screens) {
        binding.setScreen(screen);
        localizeScene(binding, nullptr);
        // This follows the reset of the texts, which would replace those of a preview state.
        if (settings.configurePreview) {
            settings.configurePreview(binding);
        }
        scene.update();

        LintContext authoredContext{binding, settings};
        checkLayoutConvergence(authoredContext);
        checkAppearance(authoredContext);
        checkTargetSizes(authoredContext);
        checkRedundantTargets(authoredContext);
        checkVertexCounts(authoredContext);
        checkMasks(authoredContext);
        checkBatches(authoredContext);
        checkCompetingDrivers(authoredContext);
        checkSecondPasses(authoredContext);
        for (const Diagnostic& diagnostic : authoredContext.diagnostics()) {
            collector.add(diagnostic, formatConfigurationLabel(screen, nullptr), true);
        }
        for (const LintLocale& locale : settings.locales) {
            localizeScene(binding, locale.translator);
            scene.update();
            LintContext localizedContext{binding, settings, &locale, &authoredContext};
            checkAppearance(localizedContext);
            for (const Diagnostic& diagnostic : localizedContext.diagnostics()) {
                collector.add(diagnostic, formatConfigurationLabel(screen, &locale), false);
            }
        }
    }
    collector.addScreenIndependent(findMissingAssets(document), screens.size());
    collector.addScreenIndependent(findBrokenReferences(document), screens.size());
    std::vector<Diagnostic> diagnostics = collector.takeDiagnostics(document, settings, screens.size());
    removeFixesUnsafeWhenActive(document, screens, diagnostics);
    return diagnostics;
}

AppliedFixes applyAllFixes(Document& document, const LintSettings& settings) {
    constexpr int maxIterations = 256;
    AppliedFixes appliedFixes;
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        const std::size_t previousFixCount = appliedFixes.diagnostics.size();
        LayoutFixBatch layoutFixBatch{document, settings};
        for (Diagnostic& diagnostic : lintDocument(document, settings)) {
            const bool changesLayout = diagnostic.rule == Rule::SecondPass;
            if (diagnostic.fix &&
                (!changesLayout || layoutFixBatch.tryAddFix(*diagnostic.fix, diagnostic.relatedNodes.front()))) {
                appliedFixes.portableFixes.push_back(createPortableFix(document, diagnostic));
                Command command = createFixCommand(document, *diagnostic.fix);
                appliedFixes.command.append(command);
                command.apply(document);
                appliedFixes.diagnostics.push_back(std::move(diagnostic));
            }
        }
        if (appliedFixes.diagnostics.size() == previousFixCount) {
            break;
        }
    }
    return appliedFixes;
}

} // namespace easel
