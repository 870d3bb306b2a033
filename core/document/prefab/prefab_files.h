#pragma once

#include "document/command.h"

namespace easel {

// Edits that write a prefab file. Each writes the file immediately, or throws `EditError` or `FileError` and writes
// nothing.

/// An undoable write of a prefab file.
struct PrefabWrite {
    std::filesystem::path path;
    /// `std::nullopt` for a new file, which undo does not delete.
    std::optional<std::string> oldText;
    std::string newText;

    /// Both throw `FileError` if the write fails or another program has modified the file in the meantime.
    void undo() const;
    void redo() const;
};

struct PrefabEdit {
    PrefabWrite fileWrite;
    /// Updates the edited instance to match the written prefab. Other instances of the prefab are updated when the
    /// document is reloaded.
    Command command;
};

/// Applies all overrides of the instance at `root` to its source prefab, except for its name, its placement and
/// references to objects outside the instance.
PrefabEdit applyAllOverrides(Document& document, DocumentNodeId root);
PrefabEdit applyOverride(Document& document, const PropertyRef& target);

/// Saves the subtree of `node` as a new prefab at `path`, and converts the subtree to an instance of it. If `node` is
/// an instance root, the new prefab is a variant.
PrefabEdit createPrefab(Document& document, DocumentNodeId node, const std::filesystem::path& path);

/// Saves at `path` a prefab that contains only an instance of `basePrefabPath`, in the serialization format of
/// `document`.
void createVariant(Document& document, const std::filesystem::path& basePrefabPath, const std::filesystem::path& path);

} // namespace easel
