#include "analysis/lint/document_rules.h"

#include <format>

#include "base/strings.h"
#include "base/translation.h"
#include "document/assets/asset_values.h"
#include "document/compatibility.h"
#include "document/inheritance.h"
#include "runtime/text/text.h"

namespace easel {
namespace {

/// The missing assets of one node.
struct MissingAssets {
    std::vector<std::string> names;
    /// The load error of the first asset in `names`.
    std::string loadError;

    void add(std::string name, const std::string& error) {
        loadError = names.empty() ? error : loadError;
        names.push_back(std::move(name));
    }
    auto operator<=>(const MissingAssets&) const = default;
};

std::string quoteName(const Document& document, DocumentNodeId node) {
    return "'" + document.node(node).gameObject.name + "'";
}

/// Returns the load error of the placeholder `node`, which may be nested in other prefabs. The result is empty if the
/// placeholder represents a model.
std::string getPrefabLoadError(const Document& document, DocumentNodeId node) {
    if (const SourceObject sourceObject = findSourceObject(document, {node, kTransformSlot})) {
        return getPrefabLoadError(*sourceObject.instance->sourcePrefab, sourceObject.object.node);
    }
    const auto instance = document.instances().find(document.node(node).transformIdentity.instanceId);
    return instance != document.instances().end() ? instance->second->loadError : "";
}

void addMissingAssets(const Component& component, MissingAssets& missingAssets) {
    for (const Property* property : component.type().properties()) {
        const bool isApplicable = property->isApplicable == nullptr || property->isApplicable(component);
        // A font asset contains its material, so a missing font implies a missing material.
        if (!isApplicable || !canContainAssets(property->kind) ||
            (property->kind == ValueKind::Material && !missingAssets.names.empty())) {
            continue;
        }
        Value value = property->read(component);
        visitAssets(property->kind, value, [&](ValueKind, const AssetPtr& asset) {
            if (asset->missing) {
                missingAssets.add(std::format("{} ({}.{})", asset->name, component.type().name(), property->name),
                                  asset->loadError);
            }
        });
    }
}

std::string describeMissingAssets(const std::string& node, std::size_t otherCount, const MissingAssets& missingAssets) {
    const std::string names = joinStrings(missingAssets.names, ", ");
    std::string message;
    switch (otherCount) {
    case 0: message = Core::tr("%1 cannot find %2", node, names); break;
    case 1: message = Core::tr("%1 and 1 other node cannot find %2", node, names); break;
    default: message = Core::tr("%1 and %2 other nodes cannot find %3", node, otherCount, names);
    }
    const std::string_view cause =
        std::string_view{missingAssets.loadError}.substr(0, missingAssets.loadError.find_last_not_of('.') + 1);
    return cause.empty() ? message : std::format("{}: {}", message, cause);
}

bool hasNullFont(const DocumentComponent& component) {
    return component.isA("Text") && !static_cast<const Text&>(*component.values).font;
}

/// Returns false if an edit has replaced `reference` since the file was loaded.
bool isStillDangling(const Document& document, ObjectRef owner, const RawField& reference) {
    for (const Property* property : document.node(owner.node).getProperties(owner.slot)) {
        if (property->serializedPath == reference.path &&
            document.getValue(PropertyRef::fromObject(owner, *property)) != Value{NodeId::None}) {
            return false;
        }
    }
    const RawField* currentField = document.getIdentity(owner).findChange(reference.path);
    return currentField != nullptr && currentField->target == reference.target;
}

} // namespace

std::vector<Diagnostic> findMissingAssets(const Document& document) {
    std::vector<Diagnostic> diagnostics;
    std::map<MissingAssets, std::vector<DocumentNodeId>> nodesByMissingAssets;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        MissingAssets missingAssets;
        if (const std::string error = node.isPlaceholder ? getPrefabLoadError(document, id) : ""; !error.empty()) {
            missingAssets.add(Core::tr("%1 (a prefab)", node.prefabName), error);
        }
        for (const DocumentComponent& component : node.components) {
            if (component.values) {
                addMissingAssets(*component.values, missingAssets);
            }
        }
        if (!missingAssets.names.empty()) {
            nodesByMissingAssets[missingAssets].push_back(id);
        }
        if (document.settings.emulatesUnityBugs && std::ranges::any_of(node.components, hasNullFont)) {
            diagnostics.push_back(
                {Rule::MissingAsset,
                 Severity::Warning,
                 id,
                 {},
                 Core::tr("The Text of %1 has no font, so it draws nothing", quoteName(document, id)),
                 Core::tr("Assign a font, such as builtin:Font")});
        }
    });
    for (const auto& [missingAssets, nodes] : nodesByMissingAssets) {
        diagnostics.push_back(
            {Rule::MissingAsset,
             Severity::Warning,
             nodes.front(),
             {nodes.begin() + 1, nodes.end()},
             describeMissingAssets(quoteName(document, nodes.front()), nodes.size() - 1, missingAssets),
             Core::tr("Restore or repair the file and its .meta, or assign another")});
    }
    return diagnostics;
}

std::vector<Diagnostic> findBrokenReferences(const Document& document) {
    std::vector<Diagnostic> diagnostics;
    const auto addDiagnostic = [&](DocumentNodeId node, const std::string& message, std::string hint, int line) {
        diagnostics.push_back(
            {.rule = Rule::BrokenReference,
             .severity = Severity::Warning,
             .node = node,
             .message = quoteName(document, node) + ": " + message,
             .hint = std::move(hint),
             .line = line});
    };
    const std::span<const DocumentNodeId> roots = document.tree().children(DocumentNodeId::Top);
    for (const IntegrityProblem& problem : document.integrityProblems) {
        const ObjectRef object = document.findObject(problem.objectId);
        const bool wasDeleted = !object && std::ranges::any_of(document.baseline().nodes, [&](const auto& entry) {
            return problem.objectId != 0 && entry.second.findSlot(problem.objectId).has_value();
        });
        if (roots.empty() || wasDeleted ||
            (object && problem.reference.target != 0 && !isStillDangling(document, object, problem.reference))) {
            continue;
        }
        addDiagnostic(object ? object.node : roots.front(), problem.message, problem.hint, problem.line);
    }
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            if (const ValidationResult validationResult = validateReference(
                    document.storage->rules(), node.getComponent(slot), property, document.node(target));
                !validationResult) {
                addDiagnostic(id, validationResult.error(), Core::tr("Assign the reference again"), 0);
            }
        });
    });
    return diagnostics;
}

} // namespace easel
