#pragma once

#include "document/document.h"
#include "formats/unity/project/asset_store.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {

/// Maps a field path to a scalar or a reference, which is the granularity at which Unity saves and overrides values.
using FieldMap = std::map<std::string, RawField>;

/// Returns true if `lhs` and `rhs` have the same value. `nullptr` represents an absent field.
bool areFieldsEqual(const RawField* lhs, const RawField* rhs);
const RawField* findSerializedField(const FieldMap& fieldMap, const std::string& path);

/// Serializes the objects of a document to field maps.
class FieldSerializer {
public:
    FieldSerializer(const Document& document, const AssetStore& assets) : document_(document), assets_(assets) {}

    /// Serializes the current value of one property. `legacyFieldFlags` selects the TextMeshPro fields that store it.
    FieldMap serializeProperty(const PropertyRef& target, std::uint8_t legacyFieldFlags) const;
    /// Serializes the current state of `object`.
    FieldMap serializeCurrent(ObjectRef object, std::uint8_t legacyFieldFlags) const;
    /// Serializes an object as it was loaded. `currentObject` is the same object in the edited document.
    FieldMap serializeBaseline(const DocumentNode& node, Slot slot, ObjectRef currentObject) const;
    /// Serializes the inherited `object` as it would be without overrides.
    FieldMap serializeInherited(ObjectRef object) const;
    const ProjectVersion& getProjectVersion() const { return assets_.project().version(); }

private:
    void addPropertyValue(FieldMap& fieldMap, const Property& property, const Object& object,
                          std::uint8_t legacyFieldFlags) const;
    FieldMap serializeStored(const DocumentNode& node, Slot slot) const;
    RawField serializeReference(const PropertyRef& target) const;

    const Document& document_;
    const AssetStore& assets_;
};

/// Writes `object` to the `fields` of its own block. If `baselineFields` is not null, writes only the values that
/// differ from it; otherwise writes every value that differs from the block. Returns the target ids of the local
/// references written.
std::vector<ObjectId> writeFields(MutableYamlNode& fields, const FieldSerializer& serializer, const Document& document,
                                  ObjectRef object, const FieldMap* baselineFields);

} // namespace easel::unity
