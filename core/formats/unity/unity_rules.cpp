#include "formats/unity/unity_rules.h"

#include "base/translation.h"
#include "formats/unity/scripts.h"
#include "formats/unity/stored_block.h"

namespace easel::unity {

ValidationResult UnityRules::validateCapability(Capability capability) const {
    if (capability == Capability::MultipleRoots) {
        return validateCondition(format_.isScene, [] { return Core::tr("a prefab has one root"); });
    }
    if (capability == Capability::RemovedChildren) {
        return validateCondition(format_.unityVersion >= SerializationFormat::V2022, [] {
            return Core::tr(
                "it is part of a prefab instance, and this file was saved by a Unity version before 2022.2, "
                "which cannot remove an instance's child. Make it inactive, or unpack the instance");
        });
    }
    return validateCondition(
        format_.supportsNestedPrefabs() || (capability == Capability::Instances && format_.isScene), [] {
            return Core::tr(
                "this file was saved before Unity 2018.3, which introduced nested prefabs. Save it once in a "
                "later Unity version");
        });
}

ValidationResult UnityRules::validateComponentType(const ObjectType& type) const {
    if (type.name() != "Canvas" && type.name() != "CanvasGroup" && type.name() != "Camera" &&
        findScript(type.name()) == nullptr) {
        return std::unexpected{Core::tr("Unity has no component %1", type.name())};
    }
    return version_.validateComponentType(type);
}

std::string_view UnityRules::getReferenceType(const DocumentComponent& owner, const Property& property) const {
    // A script's serialized fields do not distinguish whether it extends Dropdown or TMP_Dropdown.
    if (property.targetTypeName != "TextGraphic" || owner.unknownScriptName) {
        return property.targetTypeName;
    }
    return owner.values->type().name().starts_with("TMP_") ? "TextMeshProUGUI" : "Text";
}

void UnityRules::inheritParentFields(SerializedIdentity& object, const SerializedIdentity& parent) const {
    constexpr std::string_view kLayerField = "m_Layer";
    // The UI layer, which a new block has by default.
    constexpr std::string_view kDefaultLayer = "5";
    if (const RawField* layer = parent.findChange(kLayerField)) {
        object.setChange(*layer);
    } else if (const StoredBlock* block = getStoredBlock(parent)) {
        const MutableYamlNode fields = block->createMutableFields();
        if (const MutableYamlNode* storedLayer = fields.find(kLayerField);
            storedLayer != nullptr && storedLayer->text() != kDefaultLayer) {
            object.setChange(storedLayer->toField(std::string{kLayerField}));
        }
    }
}

} // namespace easel::unity
