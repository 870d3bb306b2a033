#include "document/edit/preserve_rects.h"

namespace easel {
namespace {

/// Includes Canvas because it determines whether descendant canvases are root canvases, which fill the screen.
bool drivesChildren(const DocumentComponent& component) {
    return component.isA("LayoutGroup") || component.isA("Canvas");
}

/// Returns the nodes whose RectTransform may be driven by a component of `nodes`.
std::set<DocumentNodeId> collectDependentNodes(const Document& document, const std::vector<DocumentNodeId>& nodes) {
    std::set<DocumentNodeId> dependentNodes;
    for (const DocumentNodeId node : std::set<DocumentNodeId>{std::from_range, nodes}) {
        if (document.hasNode(node)) {
            dependentNodes.insert(node);
            if (std::ranges::any_of(document.node(node).components, drivesChildren)) {
                dependentNodes.insert(document.tree().children(node).begin(), document.tree().children(node).end());
            }
            document.node(node).visitReferences([&](Slot, const Property&, DocumentNodeId target) {
                dependentNodes.insert(target);
            });
        }
    }
    return dependentNodes;
}

} // namespace

void applyPreservingRects(Command& command, Document& document, SceneBinding& binding) {
    std::vector<std::pair<PropertyRef, DrivenValue>> drivenValues;
    for (const DocumentNodeId node : collectDependentNodes(document, command.collectNodesWithDriverChanges())) {
        binding.scene().updateLayout();
        for (const Property* property : RectTransform::staticType().properties()) {
            const PropertyRef target{node, PropertyRef::kNoComponent, property};
            if (auto value = binding.toScene(node) != NodeId::None ? binding.findDrivenValue(target) : std::nullopt) {
                drivenValues.emplace_back(target, std::move(*value));
            }
        }
    }
    std::vector<Value> authoredValues;
    std::ranges::transform(drivenValues, std::back_inserter(authoredValues), [&](const auto& entry) {
        return document.getValue(entry.first);
    });
    command.apply(document);

    Command preservingCommand;
    for (std::size_t index = 0; index < drivenValues.size(); ++index) {
        const auto& [target, previousDriven] = drivenValues[index];
        // Do not overwrite a value that `command` sets explicitly.
        if (document.hasNode(target.node) && document.getValue(target) == authoredValues[index]) {
            binding.scene().updateLayout();
            const std::optional<DrivenValue> currentDriven = binding.findDrivenValue(target);
            const auto releasedParts =
                static_cast<PartMask>(previousDriven.parts & ~(currentDriven ? currentDriven->parts : 0U));
            if (const Value preservedValue =
                    mergeValueParts(authoredValues[index], previousDriven.value, releasedParts);
                preservedValue != authoredValues[index] && isFinite(preservedValue)) {
                preservingCommand.setValue(target, preservedValue);
            }
        }
    }
    preservingCommand.apply(document);
    command.append(std::move(preservingCommand));
}

} // namespace easel
