#include "formats/unity/unity_file.h"

#include <array>
#include <charconv>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include "base/file_io.h"
#include "base/translation.h"

namespace easel::unity {
namespace {

/// A batch of blocks that are parsed in parallel. It is small enough for their trees to stay in the CPU cache.
class BlockBatch {
public:
    static constexpr std::size_t kSize = 256;

    void parseBlocks(const UnityFile& file, std::size_t firstIndex) {
        const std::size_t count = std::min(kSize, file.blocks().size() - std::min(firstIndex, file.blocks().size()));
        trees_.resize(count);
        fields_.assign(count, {});
        const auto parseBlockAtIndex = [&](std::size_t index) {
            try {
                fields_[index] = file.parseBlock(file.blocks()[firstIndex + index], trees_[index]);
            } catch (const FileError&) {
                // `visitBlocks` parses the block again and throws, so that the first error in the file is reported.
                return;
            }
        };
        tbb::parallel_for(std::size_t{0}, count, parseBlockAtIndex);
    }

    void visitBlocks(const UnityFile& file, std::size_t firstIndex,
                     const std::function<void(const Block&, Yaml)>& visitor) {
        for (std::size_t index = 0; index < fields_.size(); ++index) {
            const Block& block = file.blocks()[firstIndex + index];
            visitor(block, fields_[index] ? fields_[index] : file.parseBlock(block, trees_[index]));
        }
    }

private:
    std::vector<YamlTree> trees_;
    std::vector<Yaml> fields_;
};

} // namespace

Reference Reference::fromYaml(Yaml node) {
    return {readFileId(node), std::string{node["guid"].text()}, static_cast<int>(node["type"].toInteger())};
}

UnityFile::UnityFile(std::filesystem::path path, std::string text) : path_(std::move(path)), text_(std::move(text)) {
    checkSignature();
    for (std::size_t offset = text_.find("\n---"); offset != std::string::npos;
         offset = text_.find("\n---", offset + 1)) {
        if (!blocks_.empty()) {
            blocks_.back().end = offset + 1;
        }
        const Block& block = blocks_.emplace_back(readHeader(offset + 1));
        if (const auto [existingEntry, isNew] = indexById_.try_emplace(block.id, blocks_.size() - 1); !isNew) {
            throwParseError(block.headerOffset,
                            Core::tr("the id %1 was already used on line %2", block.id,
                                     computeLineNumber(text_, blocks_[existingEntry->second].headerOffset)));
        }
    }
    if (blocks_.empty()) {
        throwParseError(text_.size(), Core::tr("the file ends before its first object"));
    }
}

UnityFile UnityFile::createEmpty(std::filesystem::path path, bool useCrLf) {
    const std::string newline = useCrLf ? "\r\n" : "\n";
    UnityFile file;
    file.path_ = std::move(path);
    file.text_ = "%YAML 1.1" + newline + "%TAG !u! tag:unity3d.com,2011:" + newline;
    return file;
}

void UnityFile::checkSignature() const {
    requirePlainText(path_, text_);
    if (text_.starts_with("%YAML") || text_.starts_with("\xEF\xBB\xBF%YAML")) {
        return;
    }
    if (text_.empty()) {
        throw FileError(path_, 1, Core::tr("the file is empty"), Core::tr("Restore it from version control"));
    }
    if (text_.front() == '\0') {
        throw FileError(path_, 1,
                        Core::tr("this is not a text prefab or scene; it appears to use Unity's binary serialization"),
                        Core::tr("In Unity, set Project Settings > Editor > Asset Serialization to Force Text"));
    }
    throw FileError(path_, 1, Core::tr("this is not a Unity prefab or scene, which starts with %YAML"),
                    Core::tr("Check that it is the right file"));
}

Block UnityFile::readHeader(std::size_t offset) const {
    const std::size_t lineEnd = std::min(text_.find('\n', offset), text_.size());
    std::string_view remainingText = std::string_view{text_}.substr(offset, lineEnd - offset);
    const auto consumeNumber = [&remainingText](std::string_view prefix, std::int64_t& number) {
        if (!remainingText.starts_with(prefix)) {
            return false;
        }
        const auto [end, error] = std::from_chars(remainingText.begin() + prefix.size(), remainingText.end(), number);
        remainingText = {end, remainingText.end()};
        return error == std::errc{};
    };
    Block block{.headerOffset = offset, .begin = std::min(lineEnd + 1, text_.size()), .end = text_.size()};
    std::int64_t classId = 0;
    if (!consumeNumber("--- !u!", classId) || !consumeNumber(" &", block.id)) {
        throwParseError(offset, Core::tr("this line should have the format `--- !u!CLASS &ID`"));
    }
    block.classId = static_cast<ClassId>(classId);
    block.stripped = remainingText.starts_with(" stripped");
    return block;
}

const Block* UnityFile::find(ObjectId id) const {
    const auto it = indexById_.find(id);
    return it != indexById_.end() ? &blocks_[it->second] : nullptr;
}

Yaml UnityFile::parseBlock(const Block& block, YamlTree& tree) const {
    try {
        const Yaml fields =
            tree.parse(std::string_view{text_}.substr(block.begin, block.end - block.begin), block.begin)
                .getFirstChild();
        if (!fields || fields.isScalar()) {
            throwParseError(block.end - 1, Core::tr("an object has no fields"));
        }
        return fields;
    } catch (const YamlError& error) {
        throwParseError(std::min(error.offset, block.end - 1), Core::tr("this is not valid YAML: %1", error.what()));
    }
}

void UnityFile::parseAllBlocks(const std::function<void(const Block&, Yaml)>& visitor) const {
    // Isolation prevents a wait here from running the task of another file, if the caller reads many files in parallel.
    tbb::this_task_arena::isolate([&] {
        std::array<BlockBatch, 2> batches;
        BlockBatch* currentBatch = &batches.front();
        BlockBatch* nextBatch = &batches.back();
        currentBatch->parseBlocks(*this, 0);
        for (std::size_t firstIndex = 0; firstIndex < blocks_.size(); firstIndex += BlockBatch::kSize) {
            tbb::task_group taskGroup;
            taskGroup.run([&] { nextBatch->parseBlocks(*this, firstIndex + BlockBatch::kSize); });
            taskGroup.run_and_wait([&] { currentBatch->visitBlocks(*this, firstIndex, visitor); });
            std::swap(currentBatch, nextBatch);
        }
    });
}

void UnityFile::throwParseError(std::size_t offset, const std::string& cause) const {
    throw FileError(
        path_, computeLineNumber(text_, std::min(offset, text_.size() - 1)), cause,
        Core::tr("The file may be truncated or corrupt: restore it from version control, or fix that line"));
}

} // namespace easel::unity
