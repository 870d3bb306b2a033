#pragma once

#include <span>

#include "base/errors.h"
#include "runtime/scene/property.h"

namespace easel {

/// The id of an object in its file, Unity's fileID. 0 means no object.
using ObjectId = std::int64_t;

/// A field that Easel displays and preserves, but does not interpret.
struct RawField {
    /// `Literal` is a number, a boolean or a structure, in a format that distinguishes these from strings.
    enum class Kind : std::uint8_t { Text, Literal, Reference };

    std::string path;
    /// The field's value or, for a reference, its display text.
    std::string text;
    Kind kind = Kind::Text;
    /// For a reference: the id of the target and, if it is in another file, the GUID and type of that file.
    ObjectId target = 0;
    std::string fileGuid;
    int fileType = 0;

    static RawField createReference(std::string path, ObjectId target, std::string fileGuid = {}, int fileType = 0);

    bool isLocalReference() const { return target != 0 && fileGuid.empty(); }
    bool operator==(const RawField&) const = default;
};

/// If `path` is inside the call list of an event, returns its prefix up to and including that list. Otherwise returns
/// an empty string.
std::string_view getEventCallsPrefix(std::string_view path);

/// An object as serialized in the file that defines it. Copies and instances share it.
class StoredObject {
public:
    virtual ~StoredObject() = default;

    /// Returns the fields that are not properties of `knownType`, with `changes` applied.
    virtual std::vector<RawField> getFields(std::span<const RawField> changes, const ObjectType* knownType) const = 0;
    /// Returns the object's text in the file, or an empty string if the format does not retain it.
    virtual std::string_view getText() const { return {}; }
    /// Checks that the object can be serialized with `changes` applied.
    virtual ValidationResult validateMerge(std::span<const RawField> changes) const = 0;
    /// Checks that `text` has the type of `field`, as inferred from the field's current value.
    virtual ValidationResult validateFieldType(const RawField& field, std::string_view text) const = 0;
};

/// The id of an object, its prefab link, and the serialized data other than its properties.
struct SerializedIdentity {
    ObjectId id = 0;
    /// For an object inherited from a prefab instance: the id of the instance, and the object's id in the source
    /// prefab.
    ObjectId instanceId = 0;
    ObjectId sourceId = 0;
    /// Null for an object that was created in Easel.
    std::shared_ptr<const StoredObject> storedObject;
    /// The fields applied on top of `storedObject`: overrides, edits, and every local reference, using this document's
    /// ids.
    std::vector<RawField> changes;
    /// Format-specific flags that record how the object's fields are serialized.
    std::uint8_t legacyFieldFlags = 0;

    bool isInherited() const { return instanceId != 0; }
    /// Returns `nullptr` if `changes` has no field with `path`.
    const RawField* findChange(std::string_view path) const;
    void setChange(RawField field);

    /// Replaces the `target` of each local reference with `mapId(target)`.
    template <class IdMapper>
    void remapReferences(const IdMapper& mapId) {
        for (RawField& field : changes) {
            if (field.isLocalReference()) {
                field = RawField::createReference(std::move(field.path), mapId(field.target));
            }
        }
    }

    bool operator==(const SerializedIdentity&) const = default;
};

} // namespace easel
