// The primitive edits that a `Command` consists of. Each updates the baseline and notifies the listeners.

#include <cassert>

#include "document/document.h"

namespace easel {

DocumentNode& Document::markModified(DocumentNodeId node) {
    nodeRevisions_[node] = ++revision_;
    if (toNodeIndex(node) < baseline_.nodeCount) {
        baseline_.nodes.try_emplace(node, nodes_[node]);
    }
    return nodes_[node];
}

void Document::markChildrenModified(DocumentNodeId parent) {
    structureRevision_ = ++revision_;
    if (toNodeIndex(parent) < baseline_.nodeCount) {
        baseline_.children.try_emplace(parent, tree_.children(parent).begin(), tree_.children(parent).end());
    }
}

void Document::setValue(const PropertyRef& target, Value value) {
    refreshValueAssets(target.property->kind, value);
    if (getValue(target) != value) {
        target.property->write(*markModified(target.node).getValues(target.getObject().slot), value);
        if (target.property->kind == ValueKind::Node) {
            referenceIndex_.addReferences(target.node, nodes_[target.node]);
        }
        notifyListeners(&DocumentListener::onValueChanged, target);
    }
}

void Document::moveNode(DocumentNodeId node, DocumentNodeId parent, std::size_t index) {
    const bool isDetached = tree_.isDetached(node);
    if (parent == DocumentNodeId::None) {
        markChildrenModified(tree_.parent(node));
        notifyListeners(&DocumentListener::onRemoving, node);
        tree_.visitSubtree(node, [this](DocumentNodeId descendant) {
            markModified(descendant);
            updateIndexes(descendant, false);
        });
        tree_.detach(node);
        notifyListeners(&DocumentListener::onRemoved, node);
        return;
    }
    const bool hasSameParent = !isDetached && tree_.parent(node) == parent;
    index = std::min(index, tree_.children(parent).size() - (hasSameParent ? 1 : 0));
    if (hasSameParent && index == tree_.siblingIndex(node)) {
        return;
    }
    markChildrenModified(parent);
    if (isDetached) {
        notifyListeners(&DocumentListener::onInserting, node, parent, index);
        tree_.move(node, parent, index);
        tree_.visitSubtree(node, [this](DocumentNodeId descendant) { updateIndexes(descendant, true); });
        notifyListeners(&DocumentListener::onInserted, node);
    } else {
        markChildrenModified(tree_.parent(node));
        notifyListeners(&DocumentListener::onMoving, node, parent, index);
        tree_.move(node, parent, index);
        notifyListeners(&DocumentListener::onMoved, node);
    }
}

void Document::insertComponent(DocumentNodeId node, std::size_t index, DocumentComponent component) {
    assert(index <= nodes_[node].components.size());
    refreshComponentAssets(component);
    std::vector<DocumentComponent>& components = markModified(node).components;
    components.insert(components.begin() + static_cast<std::ptrdiff_t>(index), std::move(component));
    updateIndexes(node, true);
    notifyListeners(&DocumentListener::onComponentAdded, node, index);
}

DocumentComponent Document::extractComponent(DocumentNodeId node, std::size_t index) {
    assert(index < nodes_[node].components.size());
    notifyListeners(&DocumentListener::onComponentRemoving, node, index);
    updateIndexes(node, false);
    std::vector<DocumentComponent>& components = markModified(node).components;
    DocumentComponent component = std::move(components[index]);
    components.erase(components.begin() + static_cast<std::ptrdiff_t>(index));
    updateIndexes(node, true);
    return component;
}

void Document::swapIdentity(ObjectRef object, SerializedIdentity& identity) {
    updateIndexes(object.node, false);
    std::swap(markModified(object.node).getIdentity(object.slot), identity);
    updateIndexes(object.node, true);
    if (object.slot == kTransformSlot) {
        // In the file, parents and children reference each other by transform id.
        markChildrenModified(object.node);
        markChildrenModified(tree_.parent(object.node));
    }
    notifyListeners(&DocumentListener::onIdentityChanged, object.node);
}

void Document::swapInstanceInfo(DocumentNodeId node, std::string& prefabName, bool& isInstanceRoot) {
    std::swap(markModified(node).prefabName, prefabName);
    std::swap(nodes_[node].isInstanceRoot, isInstanceRoot);
    notifyListeners(&DocumentListener::onIdentityChanged, node);
}

void Document::swapInstance(ObjectId id, std::shared_ptr<const Instance>& instance) {
    structureRevision_ = ++revision_;
    std::swap(instances_[id], instance);
    if (!instances_[id]) {
        instances_.erase(id);
    }
}

} // namespace easel
