#pragma once

#include "formats/unity/writer/block_templates.h"
#include "formats/unity/writer/field_map.h"
#include "formats/unity/writer/file_patch.h"
#include "formats/unity/writer/instance_patch.h"

namespace easel::unity {

/// Saves a document by converting its differences from its baseline into edits of the original file text.
class Writer {
public:
    Writer(const Document& document, const UnityFile& file, const SerializationFormat& format,
           const AssetStore& assets);

    /// Throws FileError or EditError.
    TextRope write();

private:
    // Defined in writer.cpp: objects and their values.

    bool isNew(DocumentNodeId node) const { return toNodeIndex(node) >= baseline_.nodeCount; }
    /// Returns true if `node` is new and not part of a prefab instance. All its blocks are then added, and need no
    /// later edit.
    bool isNewLocalNode(DocumentNodeId node) const {
        return isNew(node) && !document_.node(node).transformIdentity.isInherited();
    }
    /// Returns `node` as it was loaded, or `nullptr` if it is new.
    const DocumentNode* findBaselineNode(DocumentNodeId node) const;
    /// Returns true if the document still contains the same object under `baselineIdentity.id`.
    bool isStillPresent(const SerializedIdentity& baselineIdentity) const;
    std::vector<DocumentNodeId> collectChangedNodes() const;
    void removeDeletedObjects();
    void addInstance(ObjectId id, const Instance& instance);
    void writeRemovals(ObjectId id, const Instance& instance);
    void writeNode(DocumentNodeId node);
    void writeObject(ObjectRef object);
    const BlockTemplate& getBlockTemplate(const DocumentNode& node, Slot slot);
    void addBlock(ObjectRef object);
    void writeOverrides(ObjectRef object, const FieldMap* baselineFields);
    /// Records a reference to `id` and returns `id`. A referenced object of an instance gets a stripped block if it has
    /// none.
    ObjectId registerReference(ObjectId id);
    void addStrippedBlock(ObjectRef object);
    void validateLastBlock(const TextRope& text) const;

    // Defined in writer_links.cpp: child lists and component lists.

    /// Returns true if `node` has the same id and prefab link as in the baseline, so existing references to it remain
    /// valid.
    bool hasUnchangedIdentity(DocumentNodeId node) const;
    void writeComponentList(DocumentNodeId node);
    void writeLocalComponentList(const DocumentNode& node, const DocumentNode* baselineNode);
    void writeChildren(DocumentNodeId parent);
    ObjectId readBaselineParentId(DocumentNodeId node) const;
    void writeParentAndOrder(DocumentNodeId node);
    /// Returns the id under which the parent lists `child`, or 0 for a placeholder that has no stripped block in the
    /// file.
    ObjectId getChildListId(DocumentNodeId child);
    void writeAddedChildren(DocumentNodeId parent);

    const Document& document_;
    const Document::Baseline& baseline_;
    const DocumentHierarchy& tree_;
    const UnityFile& file_;
    const SerializationFormat& format_;
    FieldSerializer serializer_;
    UnityFilePatch patch_;
    std::map<ObjectId, PrefabInstancePatch> instancePatches_;
    /// The instances whose set of removed objects may have changed.
    std::set<ObjectId> restructuredInstances_;
    /// Maps the id of each inherited object that was cut and pasted, and is therefore on a new node, to its baseline
    /// node.
    std::map<ObjectId, const DocumentNode*> movedBaselineNodes_;
    std::set<ObjectId> referencedIds_;
    std::map<std::string, BlockTemplate> blockTemplates_;
};

} // namespace easel::unity
