#pragma once

#include <map>
#include <unordered_set>

#include <tsl/robin_set.h>

#include "base/text_rope.h"
#include "formats/unity/serialization_format.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {

/// Parses the fields of `block` into a mutable node, whose key is the block's type name.
MutableYamlNode parseMutableFields(const UnityFile& file, const Block& block);

/// A set of modified, added and removed blocks of a Unity file. All other text is preserved byte for byte.
class UnityFilePatch {
public:
    UnityFilePatch(const UnityFile& file, const SerializationFormat& format) : file_(file), format_(format) {}

    bool containsBlock(ObjectId id) const {
        return modifiedBlocks_.contains(id) || serializedIds_.contains(id) ||
               (file_.find(id) != nullptr && !removedBlocks_.contains(id));
    }
    ClassId getClassId(ObjectId id) const {
        return (modifiedBlocks_.contains(id) ? modifiedBlocks_.at(id).header : *file_.find(id)).classId;
    }
    /// Returns the mutable fields of the block `id`. Throws FileError if the block does not exist or is already
    /// serialized.
    MutableYamlNode& editBlock(ObjectId id);
    /// Inserts a block after the block `predecessorId`, or in Unity's sort order if that is 0. A block that replaces an
    /// unedited block with the same id takes its position.
    MutableYamlNode& addBlock(const Block& header, MutableYamlNode fields, ObjectId predecessorId = 0);
    void removeBlock(ObjectId id);
    /// Converts an added block to text, which needs about a twentieth of the memory. Afterwards only `containsBlock`
    /// accepts `id`. If `isFullyGenerated` is true, the block contains no text from a file and its syntax is not
    /// validated. Throws FileError.
    void serializeBlock(ObjectId id, bool isFullyGenerated);
    /// Puts the blocks in the order of `ids`, moving only those that precede their predecessor.
    void reorderBlocks(std::span<const ObjectId> ids);

    /// Returns the patched text. References to removed blocks become null, and the components of a removed GameObject
    /// are removed. The patch cannot be used afterwards, and the result must not outlive the file.
    TextRope finalize();

private:
    /// Sort key of an inserted block: (index of the original block that it precedes, id of the new block that it is
    /// grouped after, insertion sequence number).
    using BlockOrderKey = std::tuple<std::size_t, ObjectId, std::size_t>;
    struct ModifiedBlock {
        Block header;
        MutableYamlNode fields;
        /// `std::nullopt` for a block that keeps its original position.
        std::optional<BlockOrderKey> orderKey;
        /// The end offset of the original text that `fields` replaces.
        std::size_t end = 0;
    };
    /// One difference from the original file: a `modifiedBlock`, the range [`begin`, `end`) of `serializedText_`, or a
    /// removal if neither is set.
    struct BlockChange {
        BlockOrderKey orderKey;
        const ModifiedBlock* modifiedBlock = nullptr;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    BlockOrderKey getOrderKey(ObjectId id) const;
    BlockOrderKey allocateKeyAfter(ObjectId id);
    BlockOrderKey allocateSortedKey(const Block& header);
    std::string formatBlockBody(const ModifiedBlock& modifiedBlock, bool validateSyntax) const;
    /// Returns the block's text, including its header line and its final line ending.
    std::string formatInsertedBlock(const ModifiedBlock& modifiedBlock, bool validateSyntax) const;
    std::vector<BlockChange> collectChanges() const;
    TextRope buildText();
    void clearDanglingReferences(const Block& block, const std::unordered_set<ObjectId>& removedIds);

    const UnityFile& file_;
    const SerializationFormat& format_;
    std::map<ObjectId, ModifiedBlock> modifiedBlocks_;
    /// Serialized blocks share one buffer, `serializedText_`, to avoid heap fragmentation.
    std::vector<BlockChange> serializedBlocks_;
    std::string serializedText_;
    tsl::robin_set<ObjectId, IdHash> serializedIds_;
    /// The ids of the original blocks that were removed or moved.
    std::unordered_set<ObjectId> removedBlocks_;
    std::map<ClassId, std::vector<std::size_t>> indicesByClass_;
    std::size_t insertionCount_ = 0;
};

} // namespace easel::unity
