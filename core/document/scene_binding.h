#pragma once

#include <set>
#include <unordered_map>

#include "document/document.h"
#include "runtime/scene/scene.h"

namespace easel {

/// The maximum width and height of a screen, in pixels.
inline constexpr int kMaxScreenDimension = 16384;

/// The parameters of a device that affect layout.
struct ScreenParameters {
    Vec2 size{1920, 1080};
    /// The safe area insets in pixels: left, bottom, right, top.
    Vec4 insets{0};
    /// Dots per inch, or 0 if unknown.
    float dpi = 0;

    bool operator==(const ScreenParameters&) const = default;
};

/// A `Scene` that is kept in sync with a `Document`. Each edit is applied incrementally, through the same calls that a
/// game would make. Initially it displays world-space canvases facing the viewer, on the lowest display that any canvas
/// targets.
class SceneBinding final : private DocumentListener {
public:
    SceneBinding(Document& document, Vec2 screenSize);
    ~SceneBinding() override;
    SceneBinding(const SceneBinding&) = delete;
    SceneBinding& operator=(const SceneBinding&) = delete;

    const Document& document() const { return *document_; }
    /// Makes the scene follow `document`, of which the bound document must be a current snapshot.
    void rebind(Document& document);
    Scene& scene() { return scene_; }
    const Scene& scene() const { return scene_; }
    void setScreen(const ScreenParameters& screen);

    /// Returns `NodeId::None` if `documentNode` contains no UI.
    NodeId toScene(DocumentNodeId documentNode) const {
        return toNodeIndex(documentNode) < sceneNodes_.size() ? sceneNodes_[documentNode] : NodeId::None;
    }
    /// Returns `NodeId::None` for a node that a control created at run time, such as the open list of a Dropdown.
    DocumentNodeId toDocument(NodeId sceneNode) const {
        return toNodeIndex(sceneNode) < documentNodes_.size() ? documentNodes_[sceneNode] : DocumentNodeId::None;
    }
    PropertyHandle getPropertyHandle(const PropertyRef& target);
    /// Returns the value that layout or a control drives `target` to, or `std::nullopt` if it is not driven.
    std::optional<DrivenValue> findDrivenValue(const PropertyRef& target) const;

    /// Sets `target` in the scene only. The override ends when the document's value is edited, or at `clearOverrides`.
    void setOverride(const PropertyRef& target, const Value& value);
    /// Makes `clearOverrides` destroy `root`, which the caller added to the scene.
    void adoptPreviewNode(NodeId root) { previewNodes_.push_back(root); }
    void clearOverrides();
    /// Returns true if `component` reproduces a script, and so has no counterpart in the document.
    bool isEmulated(const Component& component) const;

private:
    void onIdentityChanged(DocumentNodeId node) override { updateEmulation(node, document_->node(node)); }
    void onStorageChanged() override;
    void onValueChanged(const PropertyRef& target) override;
    void onMoved(DocumentNodeId node) override;
    void onInserted(DocumentNodeId node) override;
    void onRemoving(DocumentNodeId node) override;
    void onComponentAdded(DocumentNodeId node, std::size_t index) override;
    void onComponentRemoving(DocumentNodeId node, std::size_t index) override;
    void createSubtree(DocumentNodeId root);
    void addSceneComponent(DocumentNodeId node, std::size_t index);
    void removeEmulation(NodeId sceneNode);
    /// Replaces the emulated components of `node`. `state` has the components that the scene has.
    void updateEmulation(DocumentNodeId node, const DocumentNode& state);
    /// Returns the index in the scene node `sceneNode` of the component at `index` in `state`.
    std::size_t findSceneIndex(NodeId sceneNode, const DocumentNode& state, std::size_t index) const;

    Document* document_;
    Scene scene_;
    DocumentNodeArray<NodeId> sceneNodes_;
    NodeArray<DocumentNodeId> documentNodes_;
    std::unordered_map<NodeId, std::vector<Component*>> emulatedComponents_;
    std::set<std::pair<DocumentNodeId, const Property*>> overriddenProperties_;
    std::vector<NodeId> previewNodes_;
};

/// Returns the warning that the mesh effects of the node `name` exceed `Graphic::kMaxVertexCount`.
std::string describeVertexLimit(std::string_view name);

/// Activates every inactive node in the scene of `binding` for the lifetime of this object. The document is not
/// modified. The constructor and the destructor both update the scene.
class ScopedActivation {
public:
    explicit ScopedActivation(SceneBinding& binding);
    ~ScopedActivation();
    ScopedActivation(const ScopedActivation&) = delete;
    ScopedActivation& operator=(const ScopedActivation&) = delete;

private:
    void setActive(bool active);

    Scene& scene_;
    std::vector<NodeId> nodes_;
};

} // namespace easel
