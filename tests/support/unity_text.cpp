#include "support/unity_text.h"

#include <format>

namespace easel::test {

std::string formatUnityNode(const UnityNode& node) {
    std::string components = std::format("  - component: {{fileID: {}}}\n", node.id);
    std::string scripts;
    std::int64_t nextId = node.id + 2;
    for (const UnityScript& script : node.scripts) {
        components += std::format("  - component: {{fileID: {}}}\n", nextId);
        scripts += std::format(
            "--- !u!114 &{}\nMonoBehaviour:\n  m_ObjectHideFlags: 0\n  m_GameObject: {{fileID: {}}}\n  m_Enabled: 1\n"
            "  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n  m_Name: \n{}",
            nextId++, node.id + 1, script.guid, script.fields);
    }
    std::string children = node.children.empty() ? " []" : "";
    for (const std::int64_t child : node.children) {
        children += std::format("\n  - {{fileID: {}}}", child);
    }
    return std::format(R"(--- !u!1 &{0}
GameObject:
  m_ObjectHideFlags: 0
  m_Component:
{1}  m_Name: {2}
  m_IsActive: 1
{3}--- !u!224 &{4}
RectTransform:
  m_ObjectHideFlags: 0
  m_GameObject: {{fileID: {0}}}
  m_LocalRotation: {{x: -0, y: -0, z: -0, w: 1}}
  m_LocalScale: {{x: 1, y: 1, z: 1}}
  m_Children:{5}
  m_Father: {{fileID: {6}}}
  m_RootOrder: {7}
  m_AnchorMin: {{x: .5, y: .5}}
  m_AnchorMax: {{x: .5, y: .5}}
  m_AnchoredPosition: {{x: 0, y: 0}}
  m_SizeDelta: {{x: 286.600006, y: 40}}
  m_Pivot: {{x: .5, y: .5}}
)",
                       node.id + 1, components, node.name, scripts, node.id, children, node.parentId, node.rootOrder);
}

std::string formatUnityInstance(std::int64_t id, const std::string& guid, std::int64_t parent,
                                std::int64_t sourceRootId, std::int64_t strippedId, const std::string& modifications) {
    return std::format(R"(--- !u!1001 &{0}
PrefabInstance:
  m_ObjectHideFlags: 0
  m_Modification:
    m_TransformParent: {{fileID: {1}}}
    m_Modifications:{2}    m_RemovedComponents: []
    m_AddedGameObjects: []
  m_SourcePrefab: {{fileID: 100100000, guid: {3}, type: 3}}
--- !u!224 &{4} stripped
RectTransform:
  m_CorrespondingSourceObject: {{fileID: {5}, guid: {3}, type: 3}}
  m_PrefabInstance: {{fileID: {0}}}
)",
                       id, parent, modifications, guid, strippedId, sourceRootId);
}

std::string formatUnityOverride(std::int64_t target, const std::string& guid, const std::string& path,
                                const std::string& value, std::int64_t objectReferenceId) {
    return std::format("    - target: {{fileID: {}, guid: {}, type: 3}}\n      propertyPath: {}\n      value: {}\n"
                       "      objectReference: {{fileID: {}}}\n",
                       target, guid, path, value, objectReferenceId);
}

std::filesystem::path writeAsset(const TemporaryDirectory& project, const std::string& name, const std::string& guid,
                                 const std::string& bytes, const std::string& importer) {
    project.write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + guid + "\n" + importer);
    return project.write("Assets/" + name, bytes);
}

} // namespace easel::test
