#include "formats/unity/writer/file_patch.h"

#include <charconv>
#include <format>

#include "base/file_io.h"
#include "base/line_endings.h"
#include "base/translation.h"

namespace easel::unity {
namespace {

constexpr ObjectId kMinObjectId = std::numeric_limits<ObjectId>::min();
constexpr ObjectId kMaxObjectId = std::numeric_limits<ObjectId>::max();

bool lineEndsInCrLf(std::string_view text, std::size_t offset) {
    const std::size_t end = text.find('\n', offset);
    return end != std::string_view::npos && end > 0 && text[end - 1] == '\r';
}

bool referencesAnyId(std::string_view text, const std::unordered_set<ObjectId>& ids) {
    constexpr std::string_view fileIdPrefix = "fileID: ";
    for (std::size_t position = text.find(fileIdPrefix); position != std::string_view::npos;
         position = text.find(fileIdPrefix, position + 1)) {
        ObjectId id = 0;
        const char* end = std::from_chars(text.begin() + position + fileIdPrefix.size(), text.end(), id).ptr;
        if (end != text.end() && *end != ',' && ids.contains(id)) {
            return true;
        }
    }
    return false;
}

} // namespace

MutableYamlNode parseMutableFields(const UnityFile& file, const Block& block) {
    YamlTree tree;
    std::size_t cursor = block.begin;
    return {file.parseBlock(block, tree), file.text(), cursor};
}

MutableYamlNode& UnityFilePatch::editBlock(ObjectId id) {
    if (!containsBlock(id) || serializedIds_.contains(id)) {
        throw FileError(file_.path(), 0, Core::tr("an edited node has no GameObject to save it in"),
                        Core::tr("Undo that edit"));
    }
    if (!modifiedBlocks_.contains(id)) {
        const Block& block = *file_.find(id);
        YamlTree tree;
        std::size_t cursor = block.begin;
        MutableYamlNode fields{file_.parseBlock(block, tree), file_.text(), cursor};
        modifiedBlocks_[id] = {block, std::move(fields), std::nullopt, cursor};
    }
    return modifiedBlocks_[id].fields;
}

void UnityFilePatch::serializeBlock(ObjectId id, bool isFullyGenerated) {
    const ModifiedBlock& modifiedBlock = modifiedBlocks_.at(id);
    const std::size_t begin = serializedText_.size();
    serializedText_.append(formatInsertedBlock(modifiedBlock, !isFullyGenerated));
    serializedBlocks_.push_back({*modifiedBlock.orderKey, nullptr, begin, serializedText_.size()});
    serializedIds_.insert(id);
    modifiedBlocks_.erase(id);
}

MutableYamlNode& UnityFilePatch::addBlock(const Block& header, MutableYamlNode fields, ObjectId predecessorId) {
    const Block* originalBlock = modifiedBlocks_.contains(header.id) ? nullptr : file_.find(header.id);
    const bool replacesBlock = originalBlock != nullptr && !removedBlocks_.contains(header.id);
    const BlockOrderKey orderKey =
        replacesBlock ? allocateKeyAfter(header.id)
                      : (predecessorId != 0 ? allocateKeyAfter(predecessorId) : allocateSortedKey(header));
    removeBlock(header.id);
    return (modifiedBlocks_[header.id] = {header, std::move(fields), orderKey}).fields;
}

void UnityFilePatch::removeBlock(ObjectId id) {
    modifiedBlocks_.erase(id);
    if (file_.find(id) != nullptr) {
        removedBlocks_.insert(id);
    }
}

UnityFilePatch::BlockOrderKey UnityFilePatch::getOrderKey(ObjectId id) const {
    const auto modifiedEntry = modifiedBlocks_.find(id);
    return modifiedEntry != modifiedBlocks_.end() && modifiedEntry->second.orderKey
               ? *modifiedEntry->second.orderKey
               : BlockOrderKey{static_cast<std::size_t>(file_.find(id) - file_.blocks().data()) + 1, kMinObjectId, 0};
}

UnityFilePatch::BlockOrderKey UnityFilePatch::allocateKeyAfter(ObjectId id) {
    const auto [insertionIndex, groupId, sequenceNumber] = getOrderKey(id);
    return {insertionIndex, groupId, ++insertionCount_};
}

UnityFilePatch::BlockOrderKey UnityFilePatch::allocateSortedKey(const Block& header) {
    const std::vector<Block>& blocks = file_.blocks();
    if (format_.isScene || !format_.supportsNestedPrefabs()) {
        const auto successor =
            std::ranges::partition_point(blocks, [&](const Block& block) { return block.id < header.id; });
        // Regardless of the new id, a legacy prefab's own block stays first and a scene's SceneRoots block stays last.
        const std::size_t minIndex = !blocks.empty() && blocks.front().id == format_.prefabBlockId ? 1 : 0;
        const std::size_t maxIndex =
            blocks.size() - (!blocks.empty() && blocks.back().classId == ClassId::SceneRoots ? 1 : 0);
        return {
            std::clamp(static_cast<std::size_t>(successor - blocks.begin()), minIndex, std::max(minIndex, maxIndex)),
            header.id, ++insertionCount_};
    }
    // A prefab stores its GameObjects sorted by id, each followed by its components, and then its instances sorted by
    // id.
    for (std::size_t index = indicesByClass_.empty() ? 0 : blocks.size(); index < blocks.size(); ++index) {
        if (!blocks[index].stripped) {
            indicesByClass_[blocks[index].classId].push_back(index);
        }
    }
    const std::vector<std::size_t>& sameClassIndices = indicesByClass_[header.classId];
    const std::vector<std::size_t>& instanceIndices = indicesByClass_[ClassId::PrefabInstance];
    const auto successor = std::ranges::partition_point(sameClassIndices, [&](std::size_t blockIndex) {
        return blocks[blockIndex].id < header.id;
    });
    const bool isInstance = header.classId == ClassId::PrefabInstance;
    const std::size_t end = isInstance || instanceIndices.empty() ? blocks.size() : instanceIndices.front();
    return {successor != sameClassIndices.end() ? *successor : end,
            isInstance ? header.id : std::max<ObjectId>(header.id, 0) - kMaxObjectId, ++insertionCount_};
}

void UnityFilePatch::reorderBlocks(std::span<const ObjectId> ids) {
    for (std::size_t index = 1; index < ids.size(); ++index) {
        if (getOrderKey(ids[index]) < getOrderKey(ids[index - 1])) {
            MutableYamlNode fields = std::move(editBlock(ids[index]));
            addBlock(Block{modifiedBlocks_[ids[index]].header}, std::move(fields), ids[index - 1]);
        }
    }
}

std::string UnityFilePatch::formatBlockBody(const ModifiedBlock& modifiedBlock, bool validateSyntax) const {
    std::string body = modifiedBlock.fields.serialize(format_.wrapsReferences);
    // Editing a block with unusual formatting may produce invalid YAML, which must not be saved.
    try {
        if (validateSyntax) {
            YamlTree{}.parse(body);
        }
    } catch (const YamlError&) {
        throw FileError(file_.path(),
                        modifiedBlock.orderKey ? 0 : computeLineNumber(file_.text(), modifiedBlock.header.headerOffset),
                        Core::tr("the object %1 is not formatted as Unity writes it, so the edit cannot be applied",
                                 modifiedBlock.header.id),
                        Core::tr("Save the file once in Unity"));
    }
    return body;
}

std::string UnityFilePatch::formatInsertedBlock(const ModifiedBlock& modifiedBlock, bool validateSyntax) const {
    const Block& block = modifiedBlock.header;
    return convertLineEndings(
        std::format("--- !u!{} &{}{}\n{}\n", static_cast<std::int64_t>(block.classId), block.id,
                    block.stripped ? " stripped" : "", formatBlockBody(modifiedBlock, validateSyntax)),
        lineEndsInCrLf(file_.text(), 0));
}

std::vector<UnityFilePatch::BlockChange> UnityFilePatch::collectChanges() const {
    std::vector<BlockChange> blockChanges = serializedBlocks_;
    for (const auto& [id, modifiedBlock] : modifiedBlocks_) {
        blockChanges.push_back({getOrderKey(id), &modifiedBlock});
    }
    for (const ObjectId id : removedBlocks_) {
        blockChanges.push_back(
            {{static_cast<std::size_t>(file_.find(id) - file_.blocks().data()) + 1, kMinObjectId, 0}});
    }
    std::ranges::sort(blockChanges, {}, &BlockChange::orderKey);
    return blockChanges;
}

TextRope UnityFilePatch::buildText() {
    const std::string_view text = file_.text();
    const std::vector<Block>& blocks = file_.blocks();
    const bool useCrLf = lineEndsInCrLf(text, 0);
    TextRope output;
    const std::string_view serializedText = output.storeText(std::move(serializedText_));
    std::size_t copiedOffset = 0;
    const auto copyUpTo = [&](std::size_t end) {
        output.append(text.substr(copiedOffset, end - copiedOffset));
        copiedOffset = end;
    };
    const auto insertBlock = [&](std::size_t insertionIndex, std::string_view block) {
        copyUpTo(insertionIndex < blocks.size() ? blocks[insertionIndex].headerOffset : text.size());
        if (!output.endsWithNewline()) {
            output.append(useCrLf ? "\r\n" : "\n");
        }
        output.append(block);
    };
    for (const auto& [orderKey, modifiedBlock, begin, end] : collectChanges()) {
        const std::size_t insertionIndex = std::get<0>(orderKey);
        if (begin < end) {
            insertBlock(insertionIndex, serializedText.substr(begin, end - begin));
        } else if (modifiedBlock == nullptr) {
            copyUpTo(blocks[insertionIndex - 1].headerOffset);
            copiedOffset = blocks[insertionIndex - 1].end;
        } else if (modifiedBlock->orderKey) {
            insertBlock(insertionIndex, output.storeText(formatInsertedBlock(*modifiedBlock, true)));
        } else {
            copyUpTo(modifiedBlock->header.begin);
            output.append(output.storeText(convertLineEndings(
                formatBlockBody(*modifiedBlock, true), lineEndsInCrLf(text, modifiedBlock->header.headerOffset))));
            copiedOffset = modifiedBlock->end;
        }
    }
    copyUpTo(text.size());
    if (!text.ends_with('\n') && output.endsWithNewline()) {
        output.removeTrailingNewline();
    }
    return output;
}

void UnityFilePatch::clearDanglingReferences(const Block& block, const std::unordered_set<ObjectId>& removedIds) {
    MutableYamlNode& fields = editBlock(block.id);
    if (const MutableYamlNode* owner = fields.find("m_GameObject");
        owner != nullptr && removedIds.contains(owner->getLocalId())) {
        removeBlock(block.id);
        return;
    }
    for (const auto& [path, key] : {std::pair{"m_Modification.m_AddedGameObjects", "addedObject"},
                                    {"m_Modification.m_AddedComponents", "addedObject"}}) {
        const auto isRemovedAddition = [&, field = key](const MutableYamlNode& item) {
            return item.find(field) != nullptr && removedIds.contains(item.find(field)->getLocalId());
        };
        if (MutableYamlNode* list = fields.find(path);
            list != nullptr && std::ranges::any_of(list->children(), isRemovedAddition)) {
            std::vector<MutableYamlNode> items = list->takeItems();
            std::erase_if(items, isRemovedAddition);
            list->setItems(std::move(items));
        }
    }
    visitLeafNodes(fields, {}, [&](const std::string&, MutableYamlNode& leafNode) {
        if (removedIds.contains(leafNode.getLocalId())) {
            leafNode.setReference(0);
        }
    });
}

TextRope UnityFilePatch::finalize() {
    std::unordered_set<ObjectId> removedIds = removedBlocks_;
    std::erase_if(removedIds, [this](ObjectId id) { return containsBlock(id); });
    TextRope text = buildText();
    if (removedIds.empty() ||
        std::ranges::none_of(text.parts(), [&](std::string_view part) { return referencesAnyId(part, removedIds); })) {
        return text;
    }
    // The remaining references to `removedIds` are in data that the document does not model, such as an unused override
    // or a scene's settings.
    const UnityFile patchedFile{file_.path(), text.toString()};
    UnityFilePatch repairPatch{patchedFile, format_};
    for (const Block& block : patchedFile.blocks()) {
        if (referencesAnyId(std::string_view{patchedFile.text()}.substr(block.begin, block.end - block.begin),
                            removedIds)) {
            repairPatch.clearDanglingReferences(block, removedIds);
        }
    }
    return TextRope{repairPatch.finalize().toString()};
}

} // namespace easel::unity
