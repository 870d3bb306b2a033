#include "analysis/lint/fix_verifier.h"

#include "analysis/raycast_probe.h"
#include "document/edit/structure.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/graphic.h"
#include "runtime/input/selectable.h"

namespace easel {
namespace {

DocumentNodeId findInstanceNode(const NodesBySourceId& instance, ObjectId id) {
    const auto it = instance.find(id);
    return it != instance.end() ? it->second : DocumentNodeId::None;
}

/// Returns the part of `fix` that affects `instance`. It omits the objects that the instance removes and the values
/// that it overrides.
Fix mapToInstance(const Document& document, const PortableFix& fix, const NodesBySourceId& instance) {
    Fix mappedFix;
    for (const auto& [id, componentType, property, previousValue, value] : fix.assignments) {
        const DocumentNodeId node = findInstanceNode(instance, id);
        if (node == DocumentNodeId::None) {
            continue;
        }
        PropertyRef target{node, PropertyRef::kNoComponent, property};
        if (componentType != nullptr) {
            const std::vector<DocumentComponent>& components = document.node(node).components;
            const auto it = std::ranges::find_if(components, [&](const DocumentComponent& component) {
                return component.isA(componentType->name());
            });
            if (it == components.end()) {
                continue;
            }
            target.componentIndex = static_cast<int>(it - components.begin());
        }
        if (componentType == nullptr || document.getValue(target) == previousValue) {
            mappedFix.values.emplace_back(target, value);
        }
    }
    for (const auto& [id, component] : fix.newComponents) {
        if (const DocumentNodeId node = findInstanceNode(instance, id); node != DocumentNodeId::None) {
            mappedFix.newComponents.emplace_back(node, component);
        }
    }
    return mappedFix;
}

bool isOnOverlayCanvas(const Scene& scene, NodeId node) {
    return scene.contexts().getRootCanvas(node).renderMode == RenderMode::ScreenSpaceOverlay;
}

} // namespace

PortableFix createPortableFix(const Document& document, const Diagnostic& diagnostic) {
    PortableFix portableFix{
        .key = {diagnostic.rule, document.node(diagnostic.node).id()},
        .relatedNode = diagnostic.relatedNodes.empty() ? 0 : document.node(diagnostic.relatedNodes.front()).id()};
    for (const auto& [target, value] : diagnostic.fix->values) {
        const DocumentNode& node = document.node(target.node);
        portableFix.assignments.push_back(
            {node.id(), target.componentIndex >= 0 ? node.getType(target.componentIndex) : nullptr, target.property,
             document.getValue(target), value});
    }
    for (const auto& [node, component] : diagnostic.fix->newComponents) {
        portableFix.newComponents.emplace_back(document.node(node).id(), component);
    }
    return portableFix;
}

FixVerifier::Context::Context(Document& document, const ScreenParameters& screen, bool activatesAll)
    : binding(document, screen.size) {
    binding.setScreen(screen);
    if (activatesAll) {
        activation.emplace(binding);
    }
    binding.scene().update();
}

FixVerifier::FixVerifier(Document& document, std::span<const ScreenParameters> screens, States states)
    : document_(document) {
    bool hasInactiveNodes = false;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        hasInactiveNodes = hasInactiveNodes || (!document.node(node).gameObject.active && document.containsUi(node));
    });
    for (const ScreenParameters& screen : screens) {
        if (states == States::SavedAndAllActive) {
            contexts_.emplace_back(document, screen, /*activatesAll=*/false);
        }
        if (hasInactiveNodes) {
            contexts_.emplace_back(document, screen, /*activatesAll=*/true);
        }
    }
}

bool FixVerifier::canDisableRaycastTarget(Context& context, Rule rule, NodeId node, NodeId relatedNode) const {
    Scene& scene = context.binding.scene();
    const Graphic* graphic = scene.graphic(node);
    if (graphic == nullptr || !scene.isActive(node)) {
        return true;
    }
    scene.update();
    const LintContext& lintContext =
        context.lintContext ? *context.lintContext : context.lintContext.emplace(context.binding, settings_);
    if (!graphic->isLive()) {
        // A script can enable the Graphic at run time.
        return hasCoveringTarget(lintContext, *graphic);
    }
    if (rule == Rule::NeedlessRaycastTarget) {
        if (!context.removableTargets) {
            context.removableTargets = findRemovableTargets(lintContext);
        }
        return context.removableTargets->contains(node);
    }
    // The Graphic blocks the control `relatedNode`, so the fix is expected to redirect its presses. No other control
    // may depend on it.
    const NodeId receiver = findPressReceiver(scene, node);
    const bool isOutsideOtherControls =
        relatedNode == NodeId::None || receiver == findPressReceiver(scene, scene.tree().parent(relatedNode));
    return !lintContext.hasScript(node) && isOutsideOtherControls &&
           (scene.findLive<Selectable>(receiver) == nullptr || hasCoveringTarget(lintContext, *graphic));
}

bool FixVerifier::isSafe(Rule rule, const Fix& fix, DocumentNodeId relatedNode) {
    return std::ranges::all_of(contexts_, [&](Context& context) {
        SceneBinding& binding = context.binding;
        const NodeId relatedSceneNode = binding.toScene(relatedNode);
        if (rule == Rule::SecondPass) {
            binding.scene().updateLayout();
            return relatedSceneNode == NodeId::None || preservesLayout(binding, fix, relatedSceneNode);
        }
        return std::ranges::all_of(fix.values, [&](const auto& assignment) {
            const NodeId node = binding.toScene(assignment.first.node);
            return rule == Rule::AvoidableBatchBreak ? isOnOverlayCanvas(binding.scene(), node)
                                                     : canDisableRaycastTarget(context, rule, node, relatedSceneNode);
        });
    });
}

bool FixVerifier::isSafeInInstance(const PortableFix& fix, const NodesBySourceId& instance, bool isCumulative) {
    const Fix mappedFix = mapToInstance(document_, fix, instance);
    if (!isSafe(fix.key.rule, mappedFix, findInstanceNode(instance, fix.relatedNode))) {
        return false;
    }
    if (isCumulative && fix.key.rule == Rule::SecondPass) {
        createFixCommand(document_, mappedFix).apply(document_);
    }
    return true;
}

} // namespace easel
