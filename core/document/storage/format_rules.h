#pragma once

#include <optional>
#include <string>

#include "base/errors.h"
#include "document/document_node.h"

namespace easel {

/// Features that only some files support.
enum class Capability : std::uint8_t { MultipleRoots, Instances, RemovedChildren, NewPrefabs };

/// Describes a value that the program that loads the file cannot represent.
struct UnsupportedValue {
    std::string reason;
    /// The closest supported value.
    Value replacement;
};

/// What a file, and the program that loads it, supports and requires. This base class supports everything.
class FormatRules {
public:
    virtual ~FormatRules() = default;

    virtual ValidationResult validateCapability(Capability /*capability*/) const { return {}; }
    virtual ValidationResult validateComponentType(const ObjectType& /*type*/) const { return {}; }
    virtual std::optional<UnsupportedValue>
    findUnsupportedValue(const Property& /*property*/, const Value& /*value*/) const {
        return std::nullopt;
    }
    /// Returns the component type that the Node `property` of `owner` accepts, or an empty string for a RectTransform.
    virtual std::string_view getReferenceType(const DocumentComponent& /*owner*/, const Property& property) const {
        return property.targetTypeName;
    }
    /// Returns the name of the uninterpreted component that a component of `type` requires on the same node, or an
    /// empty string if there is none.
    virtual std::string_view getRequiredComponent(const ObjectType& /*type*/) const { return {}; }
    /// Copies to `object`, a GameObject created in Easel, the fields that it inherits from its `parent`.
    virtual void inheritParentFields(SerializedIdentity& /*object*/, const SerializedIdentity& /*parent*/) const {}
};

} // namespace easel
