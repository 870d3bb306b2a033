#include "document/edit/structure.h"

#include <charconv>
#include <format>
#include <ranges>

#include "document/assets/asset_values.h"
#include "document/inheritance.h"
#include "document/references.h"

namespace easel {
namespace {

/// Splits `Card (2)` into `Card` and 2. Returns `name` and 0 if it has no such suffix.
std::pair<std::string_view, unsigned> splitCopySuffix(std::string_view name) {
    const std::size_t suffixOffset = name.rfind(" (");
    unsigned copyNumber = 0;
    if (suffixOffset == std::string_view::npos || !name.ends_with(')') ||
        std::from_chars(name.begin() + suffixOffset + 2, name.end() - 1, copyNumber).ptr != name.end() - 1 ||
        copyNumber == 0) {
        return {name, 0};
    }
    return {name.substr(0, suffixOffset), copyNumber};
}

/// Generates unique names for copies among the children of one parent.
class CopyNameGenerator {
public:
    CopyNameGenerator(const Document& document, DocumentNodeId parent) {
        for (const DocumentNodeId child : document.tree().children(parent)) {
            if (const auto [baseName, copyNumber] = splitCopySuffix(document.node(child).gameObject.name);
                copyNumber > 0) {
                maxCopyNumbers_[baseName] = std::max(maxCopyNumbers_[baseName], copyNumber);
            }
        }
    }

    std::string generateName(std::string_view originalName) {
        const std::string_view baseName = splitCopySuffix(originalName).first;
        return std::format("{} ({})", baseName, ++maxCopyNumbers_[baseName]);
    }

private:
    std::unordered_map<std::string_view, unsigned> maxCopyNumbers_;
};

/// Clears the references to `objects` from all other objects of `document`. In `objects`, a transform represents its
/// entire node.
Command clearInboundReferences(const Document& document, const std::set<ObjectRef>& objects) {
    Command command;
    std::map<ObjectRef, SerializedIdentity> identities;
    for (const auto& [owner, property, field] : findInboundReferences(document, objects)) {
        if (property != nullptr) {
            command.setValue(PropertyRef::fromObject(owner, *property), NodeId::None);
        } else {
            identities.try_emplace(owner, document.getIdentity(owner))
                .first->second.setChange(RawField::createReference(field.path, 0));
        }
    }
    for (auto& [owner, identity] : identities) {
        command.setIdentity(owner, std::move(identity));
    }
    return command;
}

} // namespace

Insertion duplicateNodes(Document& document, std::span<const DocumentNodeId> nodes) {
    const std::vector<DocumentNodeId> originals = findTopmostNodes(document, nodes);
    Fragment copies = Fragment::copyNodes(document, originals);
    std::vector<Fragment::InsertionPoint> insertionPoints;
    std::map<DocumentNodeId, std::pair<CopyNameGenerator, std::size_t>> stateByParent;
    for (const DocumentNodeId original : originals) {
        const DocumentNodeId parent = document.tree().parent(original);
        if (!stateByParent.contains(parent)) {
            stateByParent.emplace(parent, std::pair{CopyNameGenerator{document, parent}, 0});
        }
        auto& [nameGenerator, addedCount] = stateByParent.at(parent);
        copies.node(copies.tree().children(DocumentNodeId::Top)[insertionPoints.size()]).gameObject.name =
            nameGenerator.generateName(document.node(original).gameObject.name);
        insertionPoints.push_back(
            {parent, std::max(document.tree().siblingIndex(original) + 1, document.findFirstInsertionIndex(parent)) +
                         addedCount++});
    }
    return copies.insertInto(document, insertionPoints);
}

Command removeNodes(const Document& document, std::span<const DocumentNodeId> nodes) {
    return removeObjects(document, nodes, {});
}

Command removeObjects(const Document& document, std::span<const DocumentNodeId> nodes,
                      const std::set<ObjectRef>& components) {
    const std::vector<DocumentNodeId> roots = findTopmostNodes(document, nodes);
    std::set<ObjectRef> objects = components;
    Command removal;
    // Remove in reverse order, so that the indices of the remaining components stay valid.
    for (const ObjectRef& component : std::views::reverse(components)) {
        removal.eraseComponent(component.node, static_cast<std::size_t>(component.slot));
    }
    for (const DocumentNodeId root : std::views::reverse(roots)) {
        removal.detachNode(root);
        document.tree().visitSubtree(root, [&](DocumentNodeId node) {
            objects.insert({node, kTransformSlot});
            if (document.node(node).isInstanceRoot) {
                removal.setInstance(document.node(node).transformIdentity.instanceId, nullptr);
            }
        });
    }
    Command command = clearInboundReferences(document, objects);
    command.append(std::move(removal));
    return command;
}

Value importValue(AssetProvider& targetAssets, const Property& property, Value value,
                  const AssetProvider& originAssets) {
    visitAssets(property.kind, value,
                [&](ValueKind kind, AssetPtr& asset) { asset = targetAssets.importAsset(kind, asset, originAssets); });
    return value;
}

} // namespace easel
