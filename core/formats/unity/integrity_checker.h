#pragma once

#include "formats/unity/records.h"

namespace easel::unity {

/// Finds inconsistencies that do not prevent a file from loading. See `IntegrityProblem`.
class IntegrityChecker {
public:
    IntegrityChecker(const UnityFile& file, const Records& records) : file_(file), records_(records) {}

    /// Checks for duplicate keys and for inconsistent links between parents, children and components. Must be called
    /// before the records are moved from.
    void checkStructure();
    /// Checks the references and overrides of `document`, which was built from the records. Adds a warning for each
    /// instance that depends on objects that its prefab no longer contains.
    void checkReferences(const Document& document, const std::string& fileName, Warnings& warnings);
    std::vector<IntegrityProblem> takeProblems() { return std::move(problems_); }

private:
    struct HierarchyLink {
        ObjectId parent = 0;
        /// The block that contains the link to the parent.
        ObjectId block = 0;
        ObjectId listingParent = 0;
        bool isListedTwice = false;
    };

    void checkChildLists();
    void checkParentLink(ObjectId child, const HierarchyLink& link);
    std::span<const StrippedRecord> getStrippedBlocks(ObjectId instance) const;
    void checkComponentLists();
    void checkInstanceLists();
    void checkInstances(const Document& document, const std::string& fileName, Warnings& warnings);
    /// Returns true if a problem was found.
    bool checkOverrideTargets(const InstanceRecord& record, const Instance& instance, const DocumentNode& root);
    void checkReference(const Document& document, ObjectId block, ObjectId owner, const std::string& ownerName,
                        const RawField& reference);
    void checkAdditions();
    /// Returns the 1-based line number of the byte at `offset`.
    int getLineNumber(std::size_t offset);
    /// Returns the line of the reference to `target` in `block` that has the 0-based index `occurrence`, or the line of
    /// the block's header if there is no such reference.
    int findReferenceLine(ObjectId block, ObjectId target, int occurrence = 0);

    const UnityFile& file_;
    const Records& records_;
    /// Maps each stripped block whose source object no longer exists to the name of the source prefab.
    std::unordered_map<ObjectId, std::string> orphanedBlocks_;
    /// The stripped blocks whose instance is not in the file.
    std::unordered_set<ObjectId> detachedBlocks_;
    /// The offset of each line feed. Empty until a problem is found.
    std::vector<std::size_t> newlineOffsets_;
    std::vector<IntegrityProblem> problems_;
};

} // namespace easel::unity
