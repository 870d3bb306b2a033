#pragma once

#include "document/document.h"

namespace easel {

/// One undo step. Both the editor's undo stack and the command line modify documents through it.
class [[nodiscard]] Command {
public:
    Command& setValue(const PropertyRef& target, Value value);
    /// `index` is the sibling index of `node` after the move.
    Command& moveNode(DocumentNodeId node, DocumentNodeId parent, std::size_t index = Hierarchy::kLastIndex);
    /// Changes the border of `sprite` wherever the document uses it. Applying and reverting the command both write the
    /// import settings.
    Command& setSpriteBorder(const Sprite& sprite, Vec4 border);
    Command& append(Command other);

    // Primitive edits, which do not update references. structure.h and instances.h compose them into complete commands.

    Command& detachNode(DocumentNodeId node) { return moveNode(node, DocumentNodeId::None); }
    Command& insertComponent(DocumentNodeId node, std::size_t index, DocumentComponent component);
    Command& eraseComponent(DocumentNodeId node, std::size_t index);
    Command& setIdentity(ObjectRef object, SerializedIdentity identity);
    Command& setInstanceInfo(DocumentNodeId node, std::string prefabName, bool isInstanceRoot);
    /// A null `instance` removes the instance `id`.
    Command& setInstance(ObjectId id, std::shared_ptr<const Instance> instance);

    /// Applies all edits atomically. On failure, throws `EditError` and leaves `document` unchanged.
    void apply(Document& document);
    /// Applies all edits without validation, for a command that reproduces a document which is known to be valid.
    void applyUnchecked(Document& document);
    /// If import settings cannot be written back, adds a warning to `document` and reverts the other edits.
    void revert(Document& document);

    /// Merges `nextCommand`, which was applied immediately after this command, so that both form one undo step.
    void mergeWith(const Command& nextCommand);
    /// Returns true if applying this command left `document` unchanged. Call it only after `apply`.
    bool isNoOp(const Document& document) const;
    bool empty() const { return edits_.empty(); }
    /// Returns the estimate in bytes.
    std::size_t estimateMemoryUsage() const;
    /// Returns the nodes on which this command adds or removes a component, or changes a flag, enum or node reference
    /// that may affect which properties are driven.
    std::vector<DocumentNodeId> collectNodesWithDriverChanges() const;

private:
    // Each edit stores the state that the document does not currently have, so `apply` and `revert` perform the same
    // swap.
    struct SetValue {
        PropertyRef target;
        Value value;
    };
    struct MoveNode {
        DocumentNodeId node;
        DocumentNodeId parent;
        std::size_t index;
    };
    struct ToggleComponent {
        DocumentNodeId node;
        std::size_t index;
        std::optional<DocumentComponent> storedComponent;
    };
    struct SetIdentity {
        ObjectRef object;
        SerializedIdentity identity;
    };
    struct SetInstanceInfo {
        DocumentNodeId node;
        std::string prefabName;
        bool isInstanceRoot;
    };
    struct SetInstance {
        ObjectId id;
        std::shared_ptr<const Instance> instance;
    };
    /// Unlike the others, this edit stores both states, because writing the settings can fail.
    struct SetSpriteBorder {
        std::string spriteName;
        Vec4 previousBorder;
        Vec4 border;
    };
    using Edit =
        std::variant<SetValue, MoveNode, ToggleComponent, SetIdentity, SetInstanceInfo, SetInstance, SetSpriteBorder>;

    static void validateEdit(const Document& document, const Edit& edit);
    static void swapState(Document& document, Edit& edit, bool isRevert);

    std::vector<Edit> edits_;
};

} // namespace easel
