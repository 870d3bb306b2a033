#include "session/document_tab.h"

#include <unordered_map>

#include "base/file_io.h"

namespace easel::editor {

DocumentTab::DocumentTab(std::unique_ptr<DocumentSession> session, const Device& device)
    : session_(std::move(session)), previewManager_(*session_, device) {
    connect(session_.get(), &DocumentSession::changed, this, [this](ChangeEvent event) {
        // The edit may have removed selected nodes.
        if (event.hasAny(ChangeType::Structure) &&
            !std::ranges::all_of(selection_, [this](DocumentNodeId node) { return containsUiNode(node); })) {
            setSelection(selection_);
        }
        Q_EMIT changed(event);
    });
    connect(session_.get(), &DocumentSession::errorOccurred, this, &DocumentTab::errorOccurred);
    connect(session_.get(), &DocumentSession::aboutToReload, this, &DocumentTab::storeObjectIds);
    connect(session_.get(), &DocumentSession::reloaded, this, &DocumentTab::remapNodeIds);
    connect(&previewManager_, &PreviewManager::changed, this, [this] { Q_EMIT changed({ChangeType::Previews}); });
}

QString DocumentTab::getNodeName(std::span<const DocumentNodeId> nodes) const {
    return nodes.size() == 1 ? getNodeName(nodes.front()) : tr("%1 Nodes").arg(nodes.size());
}

bool DocumentTab::runReportingErrors(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        Q_EMIT errorOccurred(QString::fromUtf8(error.what()));
        return false;
    }
}

bool DocumentTab::containsUiNode(DocumentNodeId node) const {
    return node != DocumentNodeId::Top && node != DocumentNodeId::None && document().hasNode(node) &&
           document().containsUi(node);
}

Task<> DocumentTab::awaitReportingErrors(Task<> task) {
    try {
        co_await task;
    } catch (const std::runtime_error& error) {
        reportError(QString::fromUtf8(error.what()));
    }
}

QString DocumentTab::getPath() const { return session_->isUntitled() ? QString{} : toQString(file().path().string()); }

QString DocumentTab::getTitle() const {
    return session_->isUntitled() ? tr("Untitled") : toQString(file().path().filename().string());
}

DocumentNodeId DocumentTab::getTopmostParent() const {
    const bool hasSingleRoot = !document().storage->rules().validateCapability(Capability::MultipleRoots).has_value();
    return hasSingleRoot && !tree().children(DocumentNodeId::Top).empty()
               ? tree().children(DocumentNodeId::Top).front()
               : DocumentNodeId::Top;
}

std::vector<DocumentNodeId> DocumentTab::getSelectedRoots() const {
    std::vector<DocumentNodeId> roots;
    for (const DocumentNodeId node : selection_) {
        DocumentNodeId ancestor = tree().parent(node);
        while (ancestor != DocumentNodeId::Top && !isSelected(ancestor)) {
            ancestor = tree().parent(ancestor);
        }
        if (ancestor == DocumentNodeId::Top) {
            roots.push_back(node);
        }
    }
    std::ranges::sort(roots, [this](DocumentNodeId lhs, DocumentNodeId rhs) { return tree().precedes(lhs, rhs); });
    return roots;
}

std::vector<DocumentNodeId> DocumentTab::getPickableRoots() const {
    std::vector<DocumentNodeId> roots = getSelectedRoots();
    std::erase_if(roots, [this](DocumentNodeId node) { return !isPickable(node); });
    return roots;
}

std::vector<DocumentNodeId> DocumentTab::getSelectedSiblings() const {
    std::vector<DocumentNodeId> roots = getSelectedRoots();
    std::erase_if(roots, [this](DocumentNodeId node) { return tree().parent(node) != tree().parent(activeNode()); });
    return roots;
}

void DocumentTab::setSelection(std::vector<DocumentNodeId> nodes) {
    std::set<DocumentNodeId> uniqueNodes;
    std::erase_if(nodes,
                  [&](DocumentNodeId node) { return !containsUiNode(node) || !uniqueNodes.insert(node).second; });
    if (nodes != selection_) {
        selection_ = std::move(nodes);
        selectedNodes_ = std::move(uniqueNodes);
        Q_EMIT selectionChanged();
    }
}

void DocumentTab::toggleSelection(DocumentNodeId node) {
    std::vector<DocumentNodeId> nodes = selection_;
    if (std::erase(nodes, node) == 0) {
        nodes.push_back(node);
    }
    setSelection(std::move(nodes));
}

bool DocumentTab::isInHiddenSubtree(DocumentNodeId node) const {
    while (node != DocumentNodeId::Top && node != DocumentNodeId::None && !isHidden(node)) {
        node = tree().parent(node);
    }
    return isHidden(node);
}

bool DocumentTab::isPickable(DocumentNodeId node) const {
    return node == DocumentNodeId::Top || (!isHidden(node) && !isLocked(node) && isPickable(tree().parent(node)));
}

void DocumentTab::setHidden(DocumentNodeId node, bool hidden) {
    if (hidden ? hiddenNodes_.insert(node).second : hiddenNodes_.erase(node) > 0) {

        Q_EMIT nodeFlagsChanged();
    }
}

void DocumentTab::setLocked(DocumentNodeId node, bool locked) {
    if (locked ? lockedNodes_.insert(node).second : lockedNodes_.erase(node) > 0) {
        Q_EMIT nodeFlagsChanged();
    }
}

void DocumentTab::storeObjectIds() {
    Q_EMIT aboutToReload();
    previewManager_.releasePreviews();
    for (const std::set<DocumentNodeId>& nodes :
         {selectedNodes_, hiddenNodes_, lockedNodes_, expandedNodes.value_or(std::set<DocumentNodeId>{})}) {
        for (const DocumentNodeId node : nodes) {
            objectIds_[node] = document().node(node).id();
        }
    }
}

void DocumentTab::remapNodeIds() {
    std::unordered_map<ObjectId, DocumentNodeId> nodesById;
    tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        nodesById[document().node(node).id()] = node;
    });
    const auto remapNodes = [&]<class Nodes>(Nodes& nodes) {
        Nodes remappedNodes;
        for (const DocumentNodeId node : nodes) {
            if (const auto match = nodesById.find(objectIds_[node]);
                match != nodesById.end() && containsUiNode(match->second)) {
                remappedNodes.insert(remappedNodes.end(), match->second);
            }
        }
        nodes = std::move(remappedNodes);
    };
    remapNodes(selection_);
    remapNodes(selectedNodes_);
    remapNodes(hiddenNodes_);
    remapNodes(lockedNodes_);
    if (expandedNodes) {
        remapNodes(*expandedNodes);
    }
    objectIds_.clear();
    previewManager_.rebuildPreviews();
    Q_EMIT reloaded();
}

} // namespace easel::editor
