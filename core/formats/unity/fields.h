#pragma once

#include <functional>

#include "document/document_builder.h"
#include "formats/unity/project/asset_store.h"

namespace easel::unity {

/// Returns the key under which Unity serializes element `partIndex` of a vector of `kind`.
std::string_view getPartKey(ValueKind kind, int partIndex);

/// Older Unity versions have no selected state, and show a selected control as highlighted. For the `field` of a
/// selected color or sprite, returns the corresponding highlighted field; otherwise returns an empty string.
std::string findHighlightedField(const std::string& field);

/// Flags for `SerializedIdentity::spelling`: the component is serialized with a field that TextMeshPro has since
/// replaced.
inline constexpr std::uint8_t kCombinedAlignment = 1U << 0U;
inline constexpr std::uint8_t kWordWrappingFlag = 1U << 1U;

inline constexpr std::string_view kCombinedAlignmentField = "m_textAlignment";
inline constexpr std::string_view kWordWrappingField = "m_enableWordWrapping";
inline constexpr std::string_view kTextWrappingModeField = "m_TextWrappingMode";
/// TextMeshPro's font size before auto sizing. Unity sets it together with `m_fontSize`.
inline constexpr std::string_view kBaseFontSizeField = "m_fontSizeBase";

/// Creates a component with the values that Unity assigns to fields that are absent from a block.
std::unique_ptr<Component> createWithImplicitValues(const ObjectType& type);

/// One entry of a prefab instance's `m_Modifications`.
struct Override {
    ObjectId target = 0;
    std::string path;
    std::string value;
    Reference reference;
};

/// Deserializes Unity fields into objects, using the property table.
class FieldReader {
public:
    FieldReader(const UnityFile& file, AssetStore& assets, DocumentBuilder& builder)
        : file_(file), assets_(assets), builder_(builder) {}

    /// The property of an absent field keeps its default. Throws FileError if a field has the wrong type for its
    /// property.
    void readObject(Yaml fields, const ObjectType& type, Object& object);
    void readComponent(Yaml fields, DocumentComponent& component);

    /// An override that matches no property is stored in the target's raw `changes`.
    void applyOverride(const Override& override, const DocumentBuilder::FoundObject& target);

private:
    double readNumberOrDefault(Yaml scalar, const Property& property, double defaultValue) const;
    void readField(Yaml field, const Property& property, Object& object);
    bool applyToOptions(std::string_view pathSuffix, const Override& override, const Property& property,
                        Object& object);
    /// Returns true if `override` targets `property`.
    bool applyToProperty(const Property& property, const Override& override, Object& object);
    void setReference(const Reference& reference, const Property& property, Object& object);

    const UnityFile& file_;
    AssetStore& assets_;
    DocumentBuilder& builder_;
};

} // namespace easel::unity
