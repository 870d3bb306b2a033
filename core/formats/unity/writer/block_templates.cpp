#include "formats/unity/writer/block_templates.h"

#include <map>

#include "base/translation.h"
#include "formats/unity/fields.h"
#include "formats/unity/scripts.h"
#include "formats/unity/stored_block.h"

namespace easel::unity {
namespace {

constexpr ObjectId kScriptFileId = 11500000;

constexpr std::string_view kBlockTemplatesText =
#include "block_templates.yaml.inc"
    ;

/// Returns the list `name` of block_templates.yaml, or a null handle if there is none.
Yaml findFieldList(std::string_view name) {
    static YamlTree tree;
    static const Yaml root = tree.parse(kBlockTemplatesText);
    return root[name];
}

SerializationFormat::UnityVersion parseUnityVersion(std::string_view name) {
    static constexpr std::array<std::string_view, 9> names{
        "5", "5.5", "2018.2", "2018.3", "2019", "2020", "2021", "2022", "6000"};
    return static_cast<SerializationFormat::UnityVersion>(std::ranges::find(names, name) - names.begin());
}

/// Sets `field` to `value`, which is a scalar, an empty list or a mapping.
void setConstant(MutableYamlNode& field, Yaml value) {
    if (value.isScalar()) {
        field.setText(value.text());
    } else if (value.isSequence()) {
        field.setItems({});
    } else {
        // Unity writes references, vectors and colors in braces.
        if (value.getFirstChild().isScalar()) {
            field.resetToFlowMapping();
        }
        for (const Yaml child : value) {
            setConstant(field[child.key()], child);
        }
    }
}

void addTemplateFields(MutableYamlNode& fields, std::string_view listName, const ObjectType* knownType,
                       const SerializationFormat& format) {
    for (const Yaml entry : findFieldList(listName)) {
        if (const Yaml version = entry["since"]; version && format.unityVersion < parseUnityVersion(version.text())) {
            continue;
        }
        const std::string_view path = (entry.isScalar() ? entry : entry["field"]).text();
        if (const Yaml includedList = entry["include"]) {
            addTemplateFields(fields, includedList.text(), knownType, format);
        } else if (isKnownPropertyPath(path, knownType)) {
            fields.findOrCreate(path);
        } else if (const Yaml value = entry["value"]) {
            setConstant(fields[path], value);
        }
    }
}

ClassId getClassIdByName(std::string_view name) {
    static const std::map<std::string_view, ClassId> builtInClassIds{
        {"GameObject", ClassId::GameObject},
        {"Transform", ClassId::Transform},
        {"RectTransform", ClassId::RectTransform},
        {"CanvasRenderer", ClassId::CanvasRenderer},
        {"Canvas", ClassId::Canvas},
        {"CanvasGroup", ClassId::CanvasGroup},
        {"Camera", ClassId::Camera},
        {"PrefabInstance", ClassId::PrefabInstance}};
    return builtInClassIds.contains(name) ? builtInClassIds.at(name) : ClassId::MonoBehaviour;
}

void setScript(MutableYamlNode& field, std::string_view name, const SerializationFormat& format) {
    const KnownScript* script = findScript(name);
    if (script == nullptr) {
        throw EditError(Core::tr("Unity has no component %1", name));
    }
    const bool isTextMeshPro = name.starts_with("TMP_") || name.starts_with("TextMeshPro");
    if (format.uiDllGuid.empty() || isTextMeshPro || script->dllFileId == 0) {
        field.setReference(kScriptFileId, std::string{script->guid}, kImportedAsset);
    } else {
        field.setReference(script->dllFileId, format.uiDllGuid, kImportedAsset);
    }
}

/// Erases the fields whose presence is detected from the file or the project, not determined by the Unity version.
void eraseUnusedFields(MutableYamlNode& fields, const SerializationFormat& format) {
    if (!format.hasRootOrder) {
        fields.eraseChild("m_RootOrder");
    }
    fields.eraseChild(format.usesWordWrappingFlag ? kTextWrappingModeField : kWordWrappingField);
}

std::string_view getSourceLinkKey(const SerializationFormat& format) {
    return format.unityVersion >= SerializationFormat::V2018Dot2
               ? "m_CorrespondingSourceObject"
               : "m_PrefabParentObject";
}

std::string_view getInstanceLinkKey(const SerializationFormat& format) {
    return format.supportsNestedPrefabs() ? "m_PrefabInstance" : "m_PrefabInternal";
}

} // namespace

void setPrefabLinks(MutableYamlNode& fields, const SerializationFormat& format) {
    for (std::size_t index = fields.children().size(); index-- > 0;) {
        if (const std::string key = fields.children()[index].key(); isPrefabLinkKey(key)) {
            fields.eraseChild(key);
        }
    }
    MutableYamlNode linkFields;
    linkFields["m_ObjectHideFlags"].setText(format.prefabBlockId != 0 ? "1" : "0");
    linkFields[getSourceLinkKey(format)].setReference(0);
    linkFields[getInstanceLinkKey(format)].setReference(format.prefabBlockId);
    if (format.supportsNestedPrefabs()) {
        linkFields["m_PrefabAsset"].setReference(0);
    }
    for (std::size_t index = 0; index < linkFields.children().size(); ++index) {
        fields.insertChild(index, linkFields.children()[index]);
    }
}

BlockTemplate createBlockTemplate(std::string_view name, const ObjectType* knownType,
                                  const SerializationFormat& format) {
    const ClassId classId = getClassIdByName(name);
    const bool isInstance = classId == ClassId::PrefabInstance;
    const std::string_view typeName = classId == ClassId::MonoBehaviour ? "MonoBehaviour" : name;
    BlockTemplate blockTemplate{
        classId, MutableYamlNode{std::string{isInstance && !format.supportsNestedPrefabs() ? "Prefab" : typeName}}};
    if (isInstance) {
        blockTemplate.fields["m_ObjectHideFlags"].setText("0");
    } else {
        setPrefabLinks(blockTemplate.fields, format);
    }
    addTemplateFields(blockTemplate.fields, findFieldList(name) ? name : "Script", knownType, format);
    if (knownType != nullptr && !findFieldList(name)) {
        for (const Property* property : knownType->properties()) {
            blockTemplate.fields.findOrCreate(property->serializedPath);
        }
    }
    if (classId == ClassId::MonoBehaviour) {
        setScript(blockTemplate.fields["m_Script"], name, format);
    }
    eraseUnusedFields(blockTemplate.fields, format);
    return blockTemplate;
}

MutableYamlNode createStrippedBlock(const MutableYamlNode& sourceFields, const Reference& source, ObjectId instance,
                                    const SerializationFormat& format) {
    MutableYamlNode fields{sourceFields.key()};
    setPrefabLinks(fields, format);
    fields.eraseChild("m_ObjectHideFlags");
    fields[getSourceLinkKey(format)].setReference(source.fileId, source.guid, source.type);
    fields[getInstanceLinkKey(format)].setReference(instance);
    if (const MutableYamlNode* script = sourceFields.find("m_Script")) {
        if (format.supportsNestedPrefabs()) {
            addTemplateFields(fields, "StrippedScript", nullptr, format);
        }
        fields["m_Script"].setField(script->toField({}));
    }
    return fields;
}

} // namespace easel::unity
