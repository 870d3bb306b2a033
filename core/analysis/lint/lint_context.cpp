#include "analysis/lint/lint_context.h"

#include <ranges>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "analysis/raycast_probe.h"
#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/text/text_graphic.h"

namespace easel {

LintContext::LintContext(SceneBinding& binding, const LintSettings& settings, const LintLocale* locale,
                         const LintContext* authoredContext)
    : binding_(binding), settings_(settings), locale_(locale), authoredContext_(authoredContext) {
    scene().tree().visitSubtree(NodeId::Top, [this](NodeId node) {
        if (node != NodeId::Top && scene().isActive(node) && binding_.toDocument(node) != DocumentNodeId::None) {
            activeNodes_.push_back(node);
        }
    });
}

bool LintContext::isVisible(NodeId node) const {
    const CanvasContext& context = scene().contexts()[node];
    return scene().isActive(node) && context.isDrawn && context.alpha > 0 &&
           scene().contexts().getRootCanvas(node).view().display == scene().settings().display;
}

bool LintContext::hasScript(NodeId node) const {
    const DocumentNodeId documentNode = binding_.toDocument(node);
    return documentNode != DocumentNodeId::None &&
           std::ranges::any_of(
               binding_.document().node(documentNode).components, [](const DocumentComponent& component) {
                   return component.unknownScriptName && component.getName() != "CanvasRenderer";
               });
}

bool LintContext::hasScreenPosition(NodeId node) const {
    if (scene().contexts()[node].root != NodeId::Top) {
        return !scene().contexts()[node].isWorldSpace;
    }
    while (scene().tree().parent(node) != NodeId::Top) {
        node = scene().tree().parent(node);
    }
    const RectTransform& root = scene().rectTransform(node);
    return root.anchorMin == Vec2{0} && root.anchorMax == Vec2{1};
}

PropertyRef LintContext::createPropertyRef(const Component& component, const Property& property) const {
    const DocumentNodeId node = binding_.toDocument(component.node());
    if (node == DocumentNodeId::None || binding_.isEmulated(component)) {
        return {};
    }
    const std::vector<DocumentComponent>& components = binding_.document().node(node).components;
    PropertyRef target{node, 0, &property};
    while (!components.at(static_cast<std::size_t>(target.componentIndex)).values ||
           binding_.getPropertyHandle(target).component != &component) {
        ++target.componentIndex;
    }
    return target;
}

void LintContext::addDiagnostic(Rule rule, Severity severity, NodeId node, std::string message, std::string hint,
                                std::optional<Fix> fix, std::span<const NodeId> relatedNodes) {
    if (node == NodeId::Top || binding_.toDocument(node) == DocumentNodeId::None) {
        return;
    }
    Diagnostic diagnostic{rule,          severity, binding_.toDocument(node), {}, std::move(message), std::move(hint),
                          std::move(fix)};
    diagnostic.message[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(diagnostic.message[0])));
    for (const NodeId relatedNode : relatedNodes) {
        if (relatedNode != NodeId::Top && binding_.toDocument(relatedNode) != DocumentNodeId::None) {
            diagnostic.relatedNodes.push_back(binding_.toDocument(relatedNode));
        }
    }
    if (const auto [it, isNew] = diagnosticIndices_.try_emplace({rule, node}, diagnostics_.size()); isNew) {
        diagnostics_.push_back(std::move(diagnostic));
    } else if (severity > diagnostics_[it->second].severity) {
        diagnostics_[it->second] = std::move(diagnostic);
    }
}

bool LintContext::wasReportedAsAuthored(Rule rule, NodeId node) const {
    return authoredContext_ != nullptr && authoredContext_->diagnosticIndices_.contains({rule, node});
}

bool preservesLayout(SceneBinding& binding, const Fix& fix, NodeId root) {
    const Scene& scene = binding.scene();
    // The fix affects other nodes only through ancestor layout groups, and the descendants of a group member move only
    // if the member does.
    std::vector<NodeId> affectedNodes;
    scene.tree().visitSubtree(root, [&](NodeId node) {
        if (scene.isActive(node)) {
            affectedNodes.push_back(node);
        }
    });
    for (const LayoutGroup* group = scene.layout().findControllingGroup(root); group != nullptr;
         group = scene.layout().findControllingGroup(group->node())) {
        affectedNodes.push_back(group->node());
        affectedNodes.append_range(group->members());
    }
    const auto getPlacement = [&](NodeId node) { return Vec4{scene.localPosition(node), scene.rect(node).size()}; };
    std::vector<Vec4> originalPlacements(affectedNodes.size());
    std::ranges::transform(affectedNodes, originalPlacements.begin(), getPlacement);
    const ScopedSceneEdit scopedEdit{binding, fix};
    return std::ranges::equal(affectedNodes, originalPlacements, [&](NodeId node, Vec4 originalPlacement) {
        return glm::all(glm::lessThan(glm::abs(getPlacement(node) - originalPlacement), Vec4{kEpsilon}));
    });
}

bool isText(const Graphic& graphic) { return graphic.type().isA(TextGraphic::staticType()); }

std::vector<Box> computeScreenRaycastAreas(const LintContext& lintContext, std::span<const Graphic* const> targets) {
    std::vector<Box> areas(targets.size());
    std::ranges::transform(targets, areas.begin(), [&](const Graphic* target) {
        return lintContext.toScreenBounds(target->node(), computeRaycastArea(*target));
    });
    return areas;
}

Fix createDisableRaycastFix(const LintContext& lintContext, const Graphic& graphic) {
    return {Core::tr("Disable Raycast Target"),
            {{lintContext.createPropertyRef(graphic, getMemberProperty<&Graphic::raycastTarget>()), false}}};
}

ScopedSceneEdit::ScopedSceneEdit(SceneBinding& binding, const Fix& edit) : scene_(binding.scene()) {
    for (const auto& [target, value] : edit.values) {
        if (target.node == DocumentNodeId::None) {
            continue;
        }
        const PropertyHandle propertyHandle = binding.getPropertyHandle(target);
        previousValues_.emplace_back(propertyHandle, scene_.getAuthoredValue(propertyHandle));
        scene_.set(propertyHandle, value);
    }
    for (const auto& [node, component] : edit.newComponents) {
        addedComponents_.push_back(
            &scene_.addComponent(binding.toScene(node), component->type().create(component.get())));
    }
    scene_.updateLayout();
}

ScopedSceneEdit::~ScopedSceneEdit() {
    for (Component* component : addedComponents_) {
        scene_.removeComponent(*component);
    }
    for (const auto& [propertyHandle, value] : std::views::reverse(previousValues_)) {
        scene_.set(propertyHandle, value);
    }
    scene_.updateLayout();
}

} // namespace easel
