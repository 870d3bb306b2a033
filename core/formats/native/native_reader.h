#pragma once

#include "document/document_builder.h"
#include "document/prefab/prefab_library.h"
#include "formats/native/native_storage.h"

namespace easel::native {

/// Builds a Document from one parsed `.easel` file. Recognized keys are removed from the JSON as they are read.
class Reader {
public:
    Reader(const std::filesystem::path& path, std::string_view text, const std::shared_ptr<NativeStorage>& storage,
           PrefabLibrary& library)
        : path_(path), text_(text), storage_(*storage), library_(library), builder_(storage) {}

    /// Reads the `nodes` array. Throws `FileError`.
    std::unique_ptr<Document> read(Json& nodes);

private:
    /// An unresolved node reference, serialized as `id` or, for a node inside an instance, as `instance/id`.
    struct PendingReference {
        /// The id of the `nodes` entry that contains the reference.
        ObjectId entryId;
        ObjectId targetId;
        ObjectId sourceId;
        /// The reference is `property` of the component `ownerId`. If `property` is null, it is the parent of the node
        /// `ownerId`.
        ObjectId ownerId;
        const Property* property;
    };

    void readNode(Json& json);
    void readComponents(ObjectId node, Json& json);
    /// If `preservedData` is not null, `json` contains overrides of the prefab object whose id is `sourceId`.
    void readProperties(Json& json, ObjectId id, Slot slot, PreservedInstanceData* preservedData = nullptr,
                        ObjectId sourceId = 0);
    void addPendingReference(std::string_view key, const Json& json, ObjectId ownerId, const Property* property);
    void resolveReference(const PendingReference& reference);
    void addWarning(const std::string& message) const;
    /// Records an IntegrityProblem on the current node.
    void addProblem(std::string message, std::string hint);
    void warnAboutUnknownKeys(std::string_view owner, const Json& unknownKeys) const;

    // native_instances.cpp
    void readInstance(Json& json, const Json& prefab);
    void readOverrides(Json& json, const Instance& instance, DocumentNodeId sourceNode,
                       PreservedInstanceData& preservedData);
    void applyObjectOverrides(Json& json, ObjectId id, Slot slot, PreservedInstanceData& preservedData,
                              ObjectId sourceId);

    const std::filesystem::path& path_;
    std::string_view text_;
    NativeStorage& storage_;
    PrefabLibrary& library_;
    DocumentBuilder builder_;
    std::vector<PendingReference> pendingReferences_;
    std::vector<IntegrityProblem> problems_;
    std::unordered_map<ObjectId, const Instance*> instances_;
    ObjectId currentNodeId_ = 0;
};

} // namespace easel::native
