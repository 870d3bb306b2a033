#pragma once

#include "formats/unity/unity_file.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {

/// A StoredObject that is backed by a block of a Unity file.
class StoredBlock final : public StoredObject {
public:
    StoredBlock(std::shared_ptr<const UnityFile> file, const Block& block) : file_(std::move(file)), block_(block) {}

    ClassId classId() const { return block_.classId; }
    bool referencesBlock(const Block* block) const { return block == &block_; }
    /// Returns the block's fields with `changes` merged in. Changes that cannot be merged are stored in
    /// `unmergedChanges`.
    MutableYamlNode createMutableFields(std::span<const RawField> changes = {},
                                        std::vector<RawField>* unmergedChanges = nullptr) const;

    std::vector<RawField> getFields(std::span<const RawField> changes, const ObjectType* knownType) const override;
    std::string_view getText() const override {
        return std::string_view{file_->text()}.substr(block_.begin, block_.end - block_.begin);
    }
    ValidationResult validateMerge(std::span<const RawField> changes) const override;
    ValidationResult validateFieldType(const RawField& field, std::string_view text) const override;

private:
    std::shared_ptr<const UnityFile> file_;
    const Block& block_;
};

/// Returns `nullptr` for an object that was created in Easel.
inline const StoredBlock* getStoredBlock(const SerializedIdentity& identity) {
    return static_cast<const StoredBlock*>(identity.storedObject.get());
}

/// Merges `changes` into a block's `fields`, and returns the changes that cannot be merged.
std::vector<RawField> mergeChanges(MutableYamlNode& fields, std::span<const RawField> changes);

/// Returns true if `key` links a block to its prefab in any serialization format.
bool isPrefabLinkKey(std::string_view key);

/// Returns a component's references to objects in the same file, with paths in the syntax of overrides.
std::vector<RawField> collectLocalReferences(Yaml fields);

/// Returns true if `path` is the field of a property of `knownType`, or is nested in such a field.
bool isKnownPropertyPath(std::string_view path, const ObjectType* knownType);

} // namespace easel::unity
