#pragma once

#include "document/storage/format_rules.h"
#include "formats/unity/project/project_version.h"
#include "formats/unity/serialization_format.h"

namespace easel::unity {

/// What a project's Unity `version` loads, and what a file in the serialization `format` can store.
class UnityRules final : public FormatRules {
public:
    UnityRules(ProjectVersion version, SerializationFormat format)
        : version_(std::move(version)), format_(std::move(format)) {}

    ValidationResult validateCapability(Capability capability) const override;
    ValidationResult validateComponentType(const ObjectType& type) const override;
    std::optional<UnsupportedValue> findUnsupportedValue(const Property& property, const Value& value) const override {
        return version_.findUnsupportedValue(property, value);
    }
    std::string_view getReferenceType(const DocumentComponent& owner, const Property& property) const override;
    std::string_view getRequiredComponent(const ObjectType& type) const override {
        return type.isA("Graphic") ? "CanvasRenderer" : "";
    }
    void inheritParentFields(SerializedIdentity& object, const SerializedIdentity& parent) const override;

private:
    ProjectVersion version_;
    SerializationFormat format_;
};

} // namespace easel::unity
