#pragma once

#include <filesystem>
#include <functional>

#include "base/errors.h"
#include "document/document_node.h"
#include "document/ids.h"
#include "formats/unity/yaml/yaml.h"

namespace easel::unity {

/// Unity's ids for the classes that Easel reads.
enum class ClassId : std::int64_t {
    Object = 0,
    GameObject = 1,
    Transform = 4,
    Camera = 20,
    Material = 21,
    MonoBehaviour = 114,
    Font = 128,
    CanvasRenderer = 222,
    Canvas = 223,
    RectTransform = 224,
    CanvasGroup = 225,
    PrefabInstance = 1001,
    SceneRoots = 1660057539
};

/// Values of `Reference::type`: an asset that Unity serialized, and an asset that it imported.
inline constexpr int kSerializedAsset = 2;
inline constexpr int kImportedAsset = 3;

/// A reference: `{fileID: n}` within a file, or `{fileID: n, guid: g, type: t}` across files.
struct Reference {
    ObjectId fileId = 0;
    std::string guid;
    int type = 0;

    static Reference fromYaml(Yaml node);
};

inline ObjectId readFileId(Yaml reference) { return reference["fileID"].toInteger(); }

/// One YAML document of a Unity file, which starts with `--- !u!`.
struct Block {
    ClassId classId{};
    ObjectId id = 0;
    bool stripped = false;
    /// The byte offsets of the header line, the start of the body and the end of the body (exclusive).
    std::size_t headerOffset = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The immutable text of a Unity YAML file, split into its documents.
class UnityFile {
public:
    /// Throws FileError if `text` is not a Unity YAML file.
    UnityFile(std::filesystem::path path, std::string text);

    /// Creates a file that has a YAML header and no objects.
    static UnityFile createEmpty(std::filesystem::path path, bool useCrLf);

    const std::filesystem::path& path() const { return path_; }
    const std::string& text() const { return text_; }
    const std::vector<Block>& blocks() const { return blocks_; }
    /// Returns `nullptr` if no block has `id`.
    const Block* find(ObjectId id) const;

    /// Returns the fields of `block`; their `key()` is the block's type name. Throws FileError.
    Yaml parseBlock(const Block& block, YamlTree& tree) const;

    /// Calls `visitor` for each block in order, on the calling thread, while worker threads parse the following blocks.
    void parseAllBlocks(const std::function<void(const Block&, Yaml)>& visitor) const;

    /// Throws a FileError that reports `cause` at the line that contains `offset`.
    [[noreturn]] void throwParseError(std::size_t offset, const std::string& cause) const;

private:
    UnityFile() = default;

    void checkSignature() const;
    Block readHeader(std::size_t offset) const;

    std::filesystem::path path_;
    std::string text_;
    std::vector<Block> blocks_;
    IdMap<std::size_t> indexById_;
};

} // namespace easel::unity
