#include "analysis/lint/diagnostic.h"

#include "base/strings.h"
#include "base/translation.h"
#include "document/edit/structure.h"

namespace easel {

std::span<const RuleInfo> getAllRules() {
    static constexpr std::array<RuleInfo, 16> rules{{
        {"second-pass", "A layout is wrong after uGUI's first pass"},
        {"never-settles", "A layout does not converge"},
        {"competing-drivers", "Two components set the same size or position"},
        {"blocked-control", "A control does not receive presses"},
        {"small-target", "A control is too small to press easily"},
        {"text-overflow", "A text does not fit its rectangle"},
        {"missing-glyph", "A font lacks characters of its text"},
        {"missing-asset", "A sprite, texture, font, material or prefab is missing"},
        {"off-screen", "A node extends outside the screen"},
        {"outside-safe-area", "A control or a text extends outside the safe area"},
        {"mask-escaped", "A mask does not clip its descendants"},
        {"avoidable-batch-break", "A draw call could be saved"},
        {"needless-raycast-target", "A raycast target has no effect"},
        {"broken-reference", "A reference, an override or a link between objects has no valid target"},
        {"too-many-vertices", "Shadows and outlines exceed the vertex limit of a mesh"},
        {"unshaped-text", "Unity does not join or reorder the letters of a text"},
    }};
    return rules;
}

std::string_view getRuleName(Rule rule) { return getAllRules()[static_cast<std::size_t>(rule)].name; }

std::optional<Rule> findRule(std::string_view name) {
    const auto it = std::ranges::find(getAllRules(), name, &RuleInfo::name);
    return it != getAllRules().end() ? std::optional{static_cast<Rule>(it - getAllRules().begin())} : std::nullopt;
}

std::string_view getSeverityName(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
    return names[static_cast<std::size_t>(severity)];
}

std::string formatDiagnostic(const Diagnostic& diagnostic) {
    return diagnostic.configurations.empty()
               ? diagnostic.message
               : Core::tr("%1 (at %2)", diagnostic.message, joinStrings(diagnostic.configurations, ", "));
}

Command createFixCommand(Document& document, const Fix& fix) {
    Command command;
    for (const auto& [target, value] : fix.values) {
        command.setValue(target, value);
    }
    for (const auto& [node, component] : fix.newComponents) {
        command.append(addComponent(document, node, component->type(), component.get()));
    }
    return command;
}

} // namespace easel
