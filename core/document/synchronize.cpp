#include "document/synchronize.h"

#include <cassert>
#include <ranges>

#include "document/command.h"
#include "document/emulation.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel {

namespace {

/// Returns the longest strictly increasing subsequence of `values`.
std::vector<std::size_t> findLongestIncreasingSubsequence(std::span<const std::size_t> values) {
    // `tails[n]` is the index of the smallest value that ends a subsequence of length n + 1.
    std::vector<std::size_t> tails;
    std::vector<std::size_t> predecessors(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto tail = std::ranges::lower_bound(tails, values[index], {}, [&](std::size_t tailIndex) {
            return values[tailIndex];
        });
        predecessors[index] = tail != tails.begin() ? *std::prev(tail) : 0;
        (tail != tails.end() ? *tail : tails.emplace_back()) = index;
    }
    std::vector<std::size_t> subsequence(tails.size());
    for (std::size_t index = tails.empty() ? 0 : tails.back(); std::size_t& value : std::views::reverse(subsequence)) {
        value = values[index];
        index = predecessors[index];
    }
    return subsequence;
}

} // namespace

class DocumentSynchronizer {
public:
    DocumentSynchronizer(Document& document, Document& target) : document_(document), target_(target) {}

    void synchronize() {
        // The assets of `target_` must be resolved by its own storage.
        document_.storage = target_.storage;
        matchNodes();
        Command command;
        Command insertions;
        target_.tree_.visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId parent) {
            planChildren(insertions, parent);
        });
        detachMisplacedChildren(command, DocumentNodeId::Top);
        command.append(std::move(insertions));
        for (std::size_t index = 1; index < target_.nodes_.size(); ++index) {
            updateNode(command, makeDocumentNodeId(index));
        }
        command.applyUnchecked(document_);
        adoptFileState();
    }

private:
    /// Finds or creates the node of `document_` for each node of `target_`, and converts the references in `target_` to
    /// those handles.
    void matchNodes() {
        handles_.append(DocumentNodeId::Top);
        for (std::size_t index = 1; index < target_.nodes_.size(); ++index) {
            const DocumentNodeId targetNode = makeDocumentNodeId(index);
            const DocumentNode& node = target_.node(targetNode);
            const ObjectRef match = document_.findObject(node.id());
            // These flags are not properties, so a node whose flags differ is replaced.
            if (match && match.slot == kTransformSlot &&
                document_.containsUi(match.node) == target_.containsUi(targetNode) &&
                document_.node(match.node).rect.isPlainTransform == node.rect.isPlainTransform) {
                handles_.append(match.node);
                continue;
            }
            const DocumentNodeId newNode = handles_.append(document_.createDetachedNode(
                DocumentNodeId::None, {.gameObjectIdentity = node.gameObjectIdentity,
                                       .transformIdentity = node.transformIdentity,
                                       .gameObject = node.gameObject,
                                       .rect = node.rect}));
            document_.containsUi_[newNode] = target_.containsUi_[targetNode];
        }
        isInPosition_.resize(document_.tree_.size());
        for (std::size_t index = 0; index < handles_.size(); ++index) {

            DocumentNode& node = target_.nodes_[makeDocumentNodeId(index)];
            node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId referencedNode) {
                property.write(*node.getValues(slot), toStoredReference(handles_[referencedNode]));
            });
        }
    }

    /// Marks the largest set of children of `targetParent` that are already in order, and adds an insertion for each
    /// other child. A move costs time proportional to the number of siblings, so as few as possible are moved.
    void planChildren(Command& insertions, DocumentNodeId targetParent) {
        const DocumentHierarchy& tree = document_.tree_;
        const DocumentNodeId parent = handles_[targetParent];
        std::vector<std::size_t> currentIndices;
        for (const DocumentNodeId child : target_.tree_.children(targetParent)) {
            if (tree.parent(handles_[child]) == parent && !tree.isDetached(handles_[child])) {
                currentIndices.push_back(tree.siblingIndex(handles_[child]));
            }
        }
        for (const std::size_t index : findLongestIncreasingSubsequence(currentIndices)) {
            isInPosition_[toNodeIndex(tree.children(parent)[index])] = true;
        }
        for (const auto [index, child] : std::views::enumerate(target_.tree_.children(targetParent))) {
            if (!isInPosition_[toNodeIndex(handles_[child])]) {
                insertions.moveNode(handles_[child], parent, static_cast<std::size_t>(index));
            }
        }
    }

    /// Descendants are detached before their ancestors, and inserted after them, so listeners see only attached
    /// parents.
    void detachMisplacedChildren(Command& command, DocumentNodeId parent) const {
        for (const DocumentNodeId child : std::views::reverse(document_.tree_.children(parent))) {
            detachMisplacedChildren(command, child);
            if (!isInPosition_[toNodeIndex(child)]) {
                command.detachNode(child);
            }
        }
    }

    void updateNode(Command& command, DocumentNodeId targetNode) const {
        const DocumentNodeId handle = handles_[targetNode];
        const DocumentNode& currentNode = document_.node(handle);
        const DocumentNode& node = target_.node(targetNode);
        const bool hasSameComponents = std::ranges::equal(currentNode.components, node.components, isSameComponent);
        if (!hasSameComponents) {
            for (std::size_t index = currentNode.components.size(); index > 0; --index) {
                command.eraseComponent(handle, index - 1);
            }
            for (const DocumentComponent& component : node.components) {
                command.insertComponent(handle, Hierarchy::kLastIndex, component);
            }
        }
        for (Slot slot = kGameObjectSlot; slot < (hasSameComponents ? node.getEndSlot() : 0); ++slot) {
            for (const Property* property : node.getProperties(slot)) {
                if (Value value = property->read(*node.getValues(slot));
                    value != property->read(*currentNode.getValues(slot))) {
                    command.setValue(PropertyRef::fromObject({handle, slot}, *property), std::move(value));
                }
            }
        }
    }

    /// Returns true if setting the properties of `lhs` can make it equal to `rhs`.
    static bool isSameComponent(const DocumentComponent& lhs, const DocumentComponent& rhs) {
        const auto getKey = [](const DocumentComponent& component) {
            // `enableKerning` and `resourceKeys` are the only authored values that are not properties.
            const auto* text = dynamic_cast<const TextMeshProUGUI*>(component.values.get());
            return std::tuple{
                component.identity.id,
                component.values ? &component.values->type() : nullptr,
                text != nullptr && text->enableKerning,
                text != nullptr && text->resourceKeys ? *text->resourceKeys : TextResourceKeys{},
                component.behavior ? component.behavior->getSignature() : "",
                component.behavior && component.identity.storedObject ? component.identity.storedObject->getText() : "",
                component.behavior ? component.identity.changes : std::vector<RawField>{}};
        };
        return getKey(lhs) == getKey(rhs) && lhs.unknownScriptName == rhs.unknownScriptName;
    }

    /// Takes over what is not a property: the identities, the instances and the state of the file.
    void adoptFileState() {
        std::vector<DocumentNodeId> relinkedNodes;
        document_.nodesByObjectId_.clear();
        document_.referenceIndex_ = {};
        for (std::size_t index = 1; index < target_.nodes_.size(); ++index) {
            const DocumentNodeId handle = handles_[makeDocumentNodeId(index)];
            const DocumentNode previousNode =
                std::exchange(document_.nodes_[handle], std::move(target_.nodes_[makeDocumentNodeId(index)]));
            const DocumentNode& node = document_.node(handle);
            document_.updateIndexes(handle, true);
            if (node.prefabName != previousNode.prefabName || node.isPlaceholder != previousNode.isPlaceholder ||
                node.transformIdentity.instanceId != previousNode.transformIdentity.instanceId) {
                relinkedNodes.push_back(handle);
            }
        }
        document_.instances_ = std::move(target_.instances_);
        document_.baseline_ = {.nodeCount = document_.tree_.size(), .instances = document_.instances_};
        document_.fileHash = target_.fileHash;
        document_.transitiveHash = target_.transitiveHash;
        document_.fileSize = target_.fileSize;
        document_.integrityProblems = std::move(target_.integrityProblems);
        document_.warnings = std::move(target_.warnings);
        document_.notifyListeners(&DocumentListener::onStorageChanged);
        for (const DocumentNodeId node : relinkedNodes) {
            document_.notifyListeners(&DocumentListener::onIdentityChanged, node);
        }
    }

    Document& document_;
    Document& target_;
    /// Maps each node of `target_` to its node in `document_`.
    DocumentNodeArray<DocumentNodeId> handles_;
    /// For each node of `document_`: true if it keeps its parent and its order among the other such siblings.
    std::vector<bool> isInPosition_;
};

void synchronizeDocument(Document& document, Document target) {
    assert(target.baseline().nodeCount == target.tree().size() && target.settings == document.settings);
    DocumentSynchronizer{document, target}.synchronize();
}

} // namespace easel
