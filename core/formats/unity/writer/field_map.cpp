#include "formats/unity/writer/field_map.h"

#include <format>

#include "base/strings.h"
#include "document/inheritance.h"
#include "document/property_path.h"
#include "formats/unity/fields.h"
#include "formats/unity/stored_block.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::unity {
namespace {

using TmpText = TextMeshProUGUI;

void insertField(FieldMap& fieldMap, RawField rawField) {
    std::string path = rawField.path;
    fieldMap.insert_or_assign(std::move(path), std::move(rawField));
}

RawField createLiteralField(std::string path, std::string text) {
    return {std::move(path), std::move(text), RawField::Kind::Literal};
}

std::string formatValuePart(const Value& value, int partIndex) {
    const bool isInteger = std::holds_alternative<bool>(value) || std::holds_alternative<int>(value) ||
                           std::holds_alternative<RectOffset>(value);
    return isInteger ? std::to_string(static_cast<int>(getValuePart(value, partIndex)))
                     : formatFloat(static_cast<float>(getValuePart(value, partIndex)) + 0.0F);
}

/// Returns the legacy field that stores `property`, or `std::nullopt` if `legacyFieldFlags` selects none for it.
std::optional<RawField>
serializeLegacyField(const Property& property, const Object& object, std::uint8_t legacyFieldFlags) {
    const auto getTextComponent = [&]() -> const TmpText& { return static_cast<const TmpText&>(object); };
    if ((legacyFieldFlags & kCombinedAlignment) != 0 &&
        (&property == &getMemberProperty<&TmpText::horizontalAlignment>() ||
         &property == &getMemberProperty<&TmpText::verticalAlignment>())) {
        return createLiteralField(std::string{kCombinedAlignmentField},
                                  std::to_string(static_cast<int>(getTextComponent().horizontalAlignment) +
                                                 static_cast<int>(getTextComponent().verticalAlignment)));
    }
    if ((legacyFieldFlags & kWordWrappingFlag) != 0 && &property == &getMemberProperty<&TmpText::textWrappingMode>() &&
        getTextComponent().textWrappingMode <= TmpText::Wrapping::Normal) {
        return createLiteralField(std::string{kWordWrappingField},
                                  getTextComponent().textWrappingMode == TmpText::Wrapping::Normal ? "1" : "0");
    }
    return std::nullopt;
}

std::uint8_t detectLegacyFieldFlags(const MutableYamlNode& fields, const ProjectVersion& version) {
    const MutableYamlNode* alignment = fields.find(kCombinedAlignmentField);
    const bool hasWordWrappingFlag =
        version.usesWordWrappingFlag() ||
        (fields.find(kWordWrappingField) != nullptr && fields.find(kTextWrappingModeField) == nullptr);
    return (alignment != nullptr && alignment->text() != "65535" ? kCombinedAlignment : 0) |
           (hasWordWrappingFlag ? kWordWrappingFlag : 0);
}

void addRawChanges(FieldMap& fieldMap, const SerializedIdentity& identity, const ObjectType* knownType) {
    for (const RawField& change : identity.changes) {
        if (!isKnownPropertyPath(change.path, knownType)) {
            insertField(fieldMap, change);
        }
    }
}

/// Returns the value that `property` has after loading a block that does not contain its field.
Value getImplicitValue(const DocumentNode& node, Slot slot, const Property& property) {
    const ObjectType& type = *node.getType(slot);
    if (const std::string fallbackField = findHighlightedField(property.serializedPath); !fallbackField.empty()) {
        return (*std::ranges::find(type.properties(), fallbackField, &Property::serializedPath))
            ->read(*node.getValues(slot));
    }
    return slot >= 0 ? property.read(*createWithImplicitValues(type))
                     : property.read(DefaultObjectCache{}.getDefault(type));
}

/// Returns true if the field of `target`, which is absent from `fields`, must be added.
bool requiresField(const Document& document, const PropertyRef& target, const MutableYamlNode& fields) {
    // The block was written by a later TextMeshPro than the project's, which would ignore `m_TextWrappingMode`.
    const bool hasOnlyNewField = target.property == &getMemberProperty<&TmpText::textWrappingMode>() &&
                                 fields.find(kTextWrappingModeField) != nullptr;
    return hasOnlyNewField ||
           document.getValue(target) !=
               getImplicitValue(document.node(target.node), target.getObject().slot, *target.property);
}

/// If the block has both wrapping fields, sets them to match `textComponent`.
void synchronizeWrappingFields(MutableYamlNode& fields, const TmpText& textComponent) {
    MutableYamlNode* flagField = fields.find(kWordWrappingField);
    if (MutableYamlNode* modeField = fields.find(kTextWrappingModeField);
        modeField != nullptr && flagField != nullptr) {
        const bool isWrappingEnabled = textComponent.textWrappingMode == TmpText::Wrapping::Normal ||
                                       textComponent.textWrappingMode == TmpText::Wrapping::PreserveWhitespace;
        flagField->setText(isWrappingEnabled ? "1" : "0");
        modeField->setText(std::to_string(static_cast<int>(textComponent.textWrappingMode)));
    }
}

/// An auto-sized text has a separate `m_fontSizeBase`, which must be preserved unless the font size changes.
void omitUnchangedBaseSize(FieldMap& fieldMap, const MutableYamlNode& sizeField) {
    if (static_cast<float>(parseNumber(sizeField.text()).value_or(-1)) ==
        static_cast<float>(*parseNumber(fieldMap.at(sizeField.key()).text))) {
        fieldMap.erase(std::string{kBaseFontSizeField});
    }
}

/// Initializes the blank `field` with the keys and the style that Unity uses for a value of `kind`.
void initializeBlankField(MutableYamlNode& field, ValueKind kind) {
    if (kind == ValueKind::Rect) {
        field["serializedVersion"].setText("2");
    } else if (kind != ValueKind::Padding && !getPartNames(kind).empty()) {
        field.resetToFlowMapping();
    }
    for (int partIndex = 0; partIndex < static_cast<int>(getPartNames(kind).size()); ++partIndex) {
        field.findOrCreate(getPartKey(kind, partIndex));
    }
}

} // namespace

bool areFieldsEqual(const RawField* lhs, const RawField* rhs) {
    if (lhs == nullptr || rhs == nullptr) {
        return lhs == rhs;
    }
    const auto getScalarText = [](const RawField& rawField) {
        return rawField.kind == RawField::Kind::Reference ? "" : rawField.text;
    };
    return getScalarText(*lhs) == getScalarText(*rhs) && lhs->target == rhs->target && lhs->fileGuid == rhs->fileGuid;
}

const RawField* findSerializedField(const FieldMap& fieldMap, const std::string& path) {
    const auto it = fieldMap.find(path);
    return it != fieldMap.end() ? &it->second : nullptr;
}

void FieldSerializer::addPropertyValue(FieldMap& fieldMap, const Property& property, const Object& object,
                                       std::uint8_t legacyFieldFlags) const {
    const auto addAsset = [&](std::string path, const AssetPtr& asset) {
        Reference assetReference = assets_.getReference(asset);
        insertField(fieldMap, RawField::createReference(std::move(path), assetReference.fileId,
                                                        std::move(assetReference.guid), assetReference.type));
    };
    const Value value = property.read(object);
    if (std::optional<RawField> legacyField = serializeLegacyField(property, object, legacyFieldFlags)) {
        insertField(fieldMap, std::move(*legacyField));
    } else if (const auto* asset = std::get_if<AssetPtr>(&value)) {
        addAsset(property.serializedPath, *asset);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        insertField(fieldMap, {property.serializedPath, *text});
    } else if (const auto* options = std::get_if<OptionList>(&value)) {
        insertField(fieldMap,
                    createLiteralField(property.serializedPath + ".Array.size", std::to_string(options->size())));
        for (std::size_t index = 0; index < options->size(); ++index) {
            insertField(fieldMap, {std::format("{}.Array.data[{}].m_Text", property.serializedPath, index),
                                   (*options)[index].text});
            addAsset(std::format("{}.Array.data[{}].m_Image", property.serializedPath, index),
                     (*options)[index].sprite);
        }
    } else if (getPartNames(property.kind).empty()) {
        insertField(fieldMap, createLiteralField(property.serializedPath, formatValuePart(value, 0)));
        if (&property == &getMemberProperty<&TmpText::fontSize>()) {
            insertField(fieldMap, createLiteralField(std::string{kBaseFontSizeField}, formatValuePart(value, 0)));
        }
    }
    for (int partIndex = 0; partIndex < static_cast<int>(getPartNames(property.kind).size()); ++partIndex) {
        insertField(fieldMap,
                    createLiteralField((property.serializedPath + '.').append(getPartKey(property.kind, partIndex)),
                                       formatValuePart(value, partIndex)));
    }
}

RawField FieldSerializer::serializeReference(const PropertyRef& target) const {
    ObjectId id = getReferenceTargetId(document_, target);
    const ObjectRef referencedObject = document_.findObject(id);
    if (const std::string_view type = target.property->targetTypeName;
        referencedObject && referencedObject.slot < 0 && !type.empty()) {
        const std::vector<DocumentComponent>& components = document_.node(referencedObject.node).components;
        const auto firstMatch =
            std::ranges::find_if(components, [&](const DocumentComponent& component) { return component.isA(type); });
        id = firstMatch != components.end() ? firstMatch->identity.id : 0;
    }
    return RawField::createReference(target.property->serializedPath, id);
}

FieldMap FieldSerializer::serializeProperty(const PropertyRef& target, std::uint8_t legacyFieldFlags) const {
    FieldMap fieldMap;
    if (target.property->kind == ValueKind::Node) {
        insertField(fieldMap, serializeReference(target));
    } else {
        addPropertyValue(fieldMap, *target.property, document_.getObject(target), legacyFieldFlags);
    }
    return fieldMap;
}

FieldMap FieldSerializer::serializeCurrent(ObjectRef object, std::uint8_t legacyFieldFlags) const {
    const DocumentNode& node = document_.node(object.node);
    FieldMap fieldMap;
    addRawChanges(fieldMap, node.getIdentity(object.slot), node.getType(object.slot));
    for (const Property* property : node.getProperties(object.slot)) {
        fieldMap.merge(serializeProperty(PropertyRef::fromObject(object, *property), legacyFieldFlags));
    }
    return fieldMap;
}

FieldMap FieldSerializer::serializeStored(const DocumentNode& node, Slot slot) const {
    const SerializedIdentity& identity = node.getIdentity(slot);
    FieldMap fieldMap;
    addRawChanges(fieldMap, identity, node.getType(slot));
    for (const Property* property : node.getProperties(slot)) {
        if (property->kind != ValueKind::Node) {
            addPropertyValue(fieldMap, *property, *node.getValues(slot), identity.legacyFieldFlags);
        } else {
            const RawField* storedField = identity.findChange(property->serializedPath);
            insertField(fieldMap,
                        storedField != nullptr ? *storedField : RawField::createReference(property->serializedPath, 0));
        }
    }
    return fieldMap;
}

FieldMap FieldSerializer::serializeBaseline(const DocumentNode& node, Slot slot, ObjectRef currentObject) const {
    FieldMap fieldMap = serializeStored(node, slot);
    // An unedited reference must compare equal to its current value, even if it is dangling.
    for (const Property* property : node.getProperties(slot)) {
        const PropertyRef target = PropertyRef::fromObject(currentObject, *property);
        if (property->kind == ValueKind::Node && property->read(*node.getValues(slot)) == document_.getValue(target) &&
            areFieldsEqual(node.getIdentity(slot).findChange(property->serializedPath),
                           document_.getIdentity(currentObject).findChange(property->serializedPath))) {
            insertField(fieldMap, serializeReference(target));
        }
    }
    return fieldMap;
}

FieldMap FieldSerializer::serializeInherited(ObjectRef object) const {
    const SourceObject sourceObject = findSourceObject(document_, object);
    FieldMap fieldMap = serializeStored(sourceObject.getNode(), sourceObject.object.slot);
    for (auto& [path, rawField] : fieldMap) {
        if (rawField.isLocalReference()) {
            const ObjectId localId = sourceObject.instance->mapSourceId(rawField.target);
            rawField = RawField::createReference(path, document_.findObject(localId) ? localId : 0);
        }
    }
    return fieldMap;
}

std::vector<ObjectId> writeFields(MutableYamlNode& fields, const FieldSerializer& serializer, const Document& document,
                                  ObjectRef object, const FieldMap* baselineFields) {
    std::vector<ObjectId> referencedIds;
    const auto mergeChangedFields = [&](const FieldMap& fieldMap, bool includeUnchanged) {
        std::vector<RawField> changedFields;
        for (const auto& [path, rawField] : fieldMap) {
            if (includeUnchanged || !areFieldsEqual(findSerializedField(*baselineFields, path), &rawField)) {
                changedFields.push_back(rawField);
                if (rawField.isLocalReference()) {
                    referencedIds.push_back(rawField.target);
                }
            }
        }
        // Unity writes a dropdown option's `m_Text` before its `m_Image`.
        std::ranges::stable_partition(changedFields, [](const RawField& rawField) {
            return !rawField.path.ends_with(".m_Image");
        });
        mergeChanges(fields, changedFields);
    };
    const DocumentNode& node = document.node(object.node);
    FieldMap rawChanges;
    addRawChanges(rawChanges, node.getIdentity(object.slot), node.getType(object.slot));
    mergeChangedFields(rawChanges, baselineFields == nullptr);

    const bool isTextMeshPro = node.getType(object.slot) == &TmpText::staticType();
    const std::uint8_t legacyFieldFlags =
        isTextMeshPro ? detectLegacyFieldFlags(fields, serializer.getProjectVersion()) : 0;
    for (const Property* property : node.getProperties(object.slot)) {
        const PropertyRef target = PropertyRef::fromObject(object, *property);
        const std::optional<RawField> legacyField =
            serializeLegacyField(*property, document.getObject(target), legacyFieldFlags);
        const std::string& path = legacyField ? legacyField->path : property->serializedPath;
        const MutableYamlNode* field = fields.find(path);
        if (field == nullptr && !requiresField(document, target, fields)) {
            continue;
        }
        FieldMap fieldMap = serializer.serializeProperty(target, legacyFieldFlags);
        const bool isBlank = field == nullptr || field->isBlank();
        if (isBlank) {
            initializeBlankField(fields[path], property->kind);
        } else if (property == &getMemberProperty<&TmpText::fontSize>()) {
            omitUnchangedBaseSize(fieldMap, *field);
        }
        const bool isWrapping = property == &getMemberProperty<&TmpText::textWrappingMode>();
        const std::string previousText = isWrapping ? fields[path].text() : "";
        mergeChangedFields(fieldMap, isBlank || baselineFields == nullptr);
        if (isWrapping && fields[path].text() != previousText) {
            synchronizeWrappingFields(fields, static_cast<const TmpText&>(document.getObject(target)));
        }
    }
    return referencedIds;
}

} // namespace easel::unity
