#pragma once

#include <set>

#include "project/prefab_usage_index.h"
#include "session/camera.h"
#include "session/document_session.h"
#include "session/preview_manager.h"

namespace easel::editor {

/// One editor tab: a `DocumentSession` and the editor state that is not saved in the file. `NodeId` values are document
/// nodes.
class DocumentTab final : public QObject {
    Q_OBJECT

public:
    using GestureId = DocumentSession::GestureId;
    static constexpr GestureId kNoGesture = DocumentSession::kNoGesture;

    /// A guide line that the user dragged from a ruler. `position` is in screen pixels along `axis`.
    struct Guide {
        Axis axis;
        float position;
    };

    DocumentTab(std::unique_ptr<DocumentSession> session, const Device& device);

    DocumentSession& session() const { return *session_; }
    DocumentFile& file() const { return session_->file(); }
    /// Returns the document's name for the tab and the window title.
    QString getTitle() const;
    /// Returns an empty string for an untitled document.
    QString getPath() const;
    Document& document() const { return session_->document(); }
    const DocumentHierarchy& tree() const { return document().tree(); }
    /// Returns the updated preview of the active screen.
    SceneBinding& getPreview() const { return session_->getPreview(); }
    PreviewManager& previewManager() { return previewManager_; }

    QUndoStack& undoStack() const { return session_->undoStack(); }
    QString getNodeName(DocumentNodeId node) const { return session_->getNodeName(node); }
    /// Returns the node's name if `nodes` has one element, or else the node count as text.
    QString getNodeName(std::span<const DocumentNodeId> nodes) const;
    QString describeDriver(const Component& driver) const { return session_->describeDriver(driver); }

    GestureId createGestureId() const { return session_->createGestureId(); }
    void cancelGesture(GestureId gestureId) const { session_->cancelGesture(gestureId); }
    bool applyEdit(const QString& description, Command command, GestureId gestureId = kNoGesture) const {
        return session_->applyEdit(description, std::move(command), gestureId);
    }
    /// Runs `action`. If it throws `EditError` or `FileError`, emits `errorOccurred` and returns false.
    bool runReportingErrors(const std::function<void()>& action);
    /// Like `runReportingErrors`, for a coroutine. The result may be discarded.
    Task<> awaitReportingErrors(Task<> task);
    void reportError(const QString& message) { Q_EMIT errorOccurred(message); }
    void showStatus(const QString& message) { Q_EMIT statusMessage(message); }

    /// Returns true if `node` is currently in the document and its subtree contains UI.
    bool containsUiNode(DocumentNodeId node) const;
    /// Returns the topmost valid parent for a node: `NodeId::Top`, or the single root of a prefab.
    DocumentNodeId getTopmostParent() const;

    /// The selected nodes, in selection order.
    const std::vector<DocumentNodeId>& selection() const { return selection_; }
    /// The most recently selected node, or `NodeId::None` if the selection is empty.
    DocumentNodeId activeNode() const { return selection_.empty() ? DocumentNodeId::None : selection_.back(); }
    bool isSelected(DocumentNodeId node) const { return selectedNodes_.contains(node); }
    /// Returns the selected nodes that have no selected ancestor, in hierarchy order.
    std::vector<DocumentNodeId> getSelectedRoots() const;
    /// Returns the selected roots that viewport tools may modify, which excludes locked and hidden nodes.
    std::vector<DocumentNodeId> getPickableRoots() const;
    /// Returns the selected roots that have the same parent as the active node.
    std::vector<DocumentNodeId> getSelectedSiblings() const;
    void setSelection(std::vector<DocumentNodeId> nodes);
    void setSelection(DocumentNodeId node) { setSelection(std::vector{node}); }
    void toggleSelection(DocumentNodeId node);

    // Hiding and locking apply to a node's subtree. They affect neither layout nor the file.
    bool isHidden(DocumentNodeId node) const { return hiddenNodes_.contains(node); }
    bool isLocked(DocumentNodeId node) const { return lockedNodes_.contains(node); }
    bool hasHiddenNodes() const { return !hiddenNodes_.empty(); }
    /// Returns true if `node` or an ancestor is hidden.
    bool isInHiddenSubtree(DocumentNodeId node) const;
    /// Returns false if `node` or an ancestor is locked or hidden.
    bool isPickable(DocumentNodeId node) const;
    void setHidden(DocumentNodeId node, bool hidden);
    void setLocked(DocumentNodeId node, bool locked);

    Camera camera;
    /// If true, the camera is fitted to the screens automatically. Cleared when the user pans or zooms.
    bool isAutoFitEnabled = true;
    std::vector<Guide> guides;
    /// The nodes that are expanded in the hierarchy view. `std::nullopt` until the view first displays this tab.
    std::optional<std::set<DocumentNodeId>> expandedNodes;
    /// True for a sample that is installed with the application. Saving a sample prompts for a new path.
    bool isSample = false;
    /// Shared with background tasks, which may outlive the tab.
    std::shared_ptr<PrefabUsageIndex> usageIndex = std::make_shared<PrefabUsageIndex>();

Q_SIGNALS:
    /// Emitted after each edit, undo, redo or screen change.
    void changed(easel::editor::ChangeEvent event);
    void selectionChanged();
    /// Emitted when a node's hidden or locked flag changes.
    void nodeFlagsChanged();
    /// Reports a failure, usually the reason why an edit was rejected.
    void errorOccurred(const QString& message);
    /// Reports a side effect of an operation that succeeded.
    void statusMessage(const QString& message);
    /// The document and its previews are replaced between these two signals, which invalidates all `NodeId` values.
    void aboutToReload();
    void reloaded();

private:
    void storeObjectIds();
    void remapNodeIds();

    std::unique_ptr<DocumentSession> session_;
    std::vector<DocumentNodeId> selection_;
    std::set<DocumentNodeId> selectedNodes_;
    std::set<DocumentNodeId> hiddenNodes_;
    std::set<DocumentNodeId> lockedNodes_;
    PreviewManager previewManager_;

    /// During a reload, maps each selected, hidden, locked or expanded node to its `ObjectId`.
    std::map<DocumentNodeId, ObjectId> objectIds_;
};

} // namespace easel::editor
