#pragma once

#include "formats/unity/serialization_format.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {

// Templates for new blocks, with the fields that a Unity version writes, in its order. The field of a property is
// blank, and the writer sets its value.

struct BlockTemplate {
    ClassId classId;
    MutableYamlNode fields;
};

/// `name` is GameObject, Transform, RectTransform, CanvasRenderer, PrefabInstance or a supported component type.
BlockTemplate createBlockTemplate(std::string_view name, const ObjectType* knownType,
                                  const SerializationFormat& format);

/// Sets the prefab link fields that, in `format`, mark a block as not belonging to a prefab instance.
void setPrefabLinks(MutableYamlNode& fields, const SerializationFormat& format);

/// Creates the stripped block for an object of `instance`. `sourceFields` is the block that defines the object.
MutableYamlNode createStrippedBlock(const MutableYamlNode& sourceFields, const Reference& source, ObjectId instance,
                                    const SerializationFormat& format);

} // namespace easel::unity
