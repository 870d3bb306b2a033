#include "formats/export/report.h"
#include "base/translation.h"
#include "document/emulation.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

bool hasEventCalls(const DocumentComponent& component) {
    const auto isEventCall = [](const RawField& field) {
        return field.target != 0 && !getEventCallsPrefix(field.path).empty();
    };
    const SerializedIdentity& identity = component.identity;
    // A call to an object in another file appears only in the stored fields. They are too slow to parse for every
    // Graphic, so only controls are checked.
    const bool isControl = identity.storedObject && (component.isA("Selectable") || component.isA("ScrollRect"));
    return std::ranges::any_of(
        isControl ? identity.storedObject->getFields(identity.changes, nullptr) : identity.changes, isEventCall);
}

} // namespace

std::string_view getKindName(ExportNote::Kind kind) {
    constexpr std::array names{"approximated", "baked", "left out", "external"};
    return names[static_cast<std::size_t>(kind)];
}

void ExportReport::addNote(const Document& document, DocumentNodeId node, ExportNote::Kind kind, std::string message) {
    if (!reportedMessages_.emplace(node, message).second) {
        return;
    }
    const bool isDocumentNote = node == DocumentNodeId::None || node == DocumentNodeId::Top;
    notes_.push_back({kind, isDocumentNote ? 0 : document.node(node).id(),
                      isDocumentNote ? "" : document.getNodePath(node), std::move(message)});
}

void reportScriptsAndEventCalls(const Document& document, ExportReport& report) {
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node == DocumentNodeId::Top || !document.containsUi(node)) {
            return;
        }
        for (const DocumentComponent& component : document.node(node).components) {
            if (!component.unknownScriptName && hasEventCalls(component)) {
                report.addNote(document, node, ExportNote::Kind::Omitted,
                               Core::tr("The script calls in the events of the %1 component",
                                        Core::translateTerm(component.getName())));
            }
            // CanvasRenderer is not reported: every Graphic has one, and it has no relevant settings.
            if (!component.unknownScriptName || *component.unknownScriptName == "CanvasRenderer") {
                continue;
            }
            if (NodeEmulation emulation; component.behavior) {
                const DocumentNode& owner = document.node(node);
                component.behavior->emulate(
                    owner, static_cast<std::size_t>(&component - owner.components.data()), emulation);
                if (!emulation.entries.empty()) {
                    report.addNote(
                        document, node, ExportNote::Kind::Approximated,
                        Core::tr("The script %1 is exported as the %2 component.", *component.unknownScriptName,
                                 Core::translateTerm(emulation.entries.front().component->type().name())));
                    continue;
                }
            }
            report.addNote(
                document, node, ExportNote::Kind::Omitted,
                component.values
                    ? Core::tr("The script %1 is not exported; the %2 that it extends is.",
                               *component.unknownScriptName, Core::translateTerm(component.values->type().name()))
                    : Core::tr("The script %1 is not exported.", *component.unknownScriptName));
        }
    });
}

void reportNullFonts(const Document& document, ExportReport& report) {
    if (!document.settings.emulatesUnityBugs) {
        return;
    }
    reportShapingDifferences(document, report);
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        for (const DocumentComponent& component : document.node(node).components) {
            if (const auto* text = dynamic_cast<const Text*>(component.values.get()); text != nullptr && !text->font) {
                report.addNote(
                    document, node, ExportNote::Kind::Approximated,
                    Core::tr("The Text has no font, so Unity draws nothing. The export uses the built-in font."));
            }
        }
    });
}

void reportShapingDifferences(const Document& document, ExportReport& report) {
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        for (const DocumentComponent& component : document.node(node).components) {
            const auto* text = dynamic_cast<const TextGraphic*>(component.values.get());
            const Property* direction = text != nullptr ? text->type().find("isRightToLeft") : nullptr;
            if (text == nullptr || (direction != nullptr && std::get<bool>(direction->read(*text))) ||
                std::ranges::none_of(text->content(), [](unsigned char byte) { return byte >= 0x80; })) {
                continue;
            }
            const std::u32string characters = toUtf32(text->content());
            if (!computeBidiLevels(characters).empty() || requiresShapingEngine(characters, false)) {
                report.addNote(
                    document, node, ExportNote::Kind::Approximated,
                    Core::tr(
                        "The text changes: Unity neither joins nor reorders its letters, and the other formats do."));
            } else if (direction == nullptr && characters.contains(' ') && std::ranges::any_of(characters, isCjk)) {
                report.addNote(document, node, ExportNote::Kind::Approximated,
                               Core::tr("The text may wrap differently: Unity's Text prefers spaces to breaks between "
                                        "CJK characters."));
            }
        }
    });
}

void reportNodesWithoutUi(const Document& document, ExportReport& report) {
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node == DocumentNodeId::Top || document.containsUi(node)) {
            return;
        }
        if (const DocumentNodeId parent = document.tree().parent(node);
            parent == DocumentNodeId::Top || document.containsUi(parent)) {
            report.addNote(document, node, ExportNote::Kind::Omitted, Core::tr("The node contains no UI."));
        }
    });
}

} // namespace easel
