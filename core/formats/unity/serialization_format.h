#pragma once

#include "formats/unity/project/project_version.h"
#include "formats/unity/unity_file.h"

namespace easel::unity {

/// The serialization format of the Unity version that last saved a file, as detected from the file's text.
struct SerializationFormat {
    /// Each format is named after the first Unity version that writes it.
    enum UnityVersion : std::uint8_t { V5, V5Dot5, V2018Dot2, V2018Dot3, V2019, V2020, V2021, V2022, V6000 };

    UnityVersion unityVersion = V2022;
    bool isScene = false;
    bool hasShortIds = false;
    bool hasRootOrder = false;
    bool wrapsReferences = false;
    /// New TextMeshPro blocks have `m_enableWordWrapping` instead of `m_TextWrappingMode`.
    bool usesWordWrappingFlag = true;
    /// The GUID of the UI package's DLL. Empty in versions where the package is not a DLL.
    std::string uiDllGuid;
    /// The id of the block that describes the prefab itself, before Unity 2018.3; otherwise 0.
    ObjectId prefabBlockId = 0;

    /// The detected version is capped at the project's `version`, or at 2018.3 if the project is older.
    static SerializationFormat detectFromFile(const UnityFile& file, const ProjectVersion& version);
    /// Returns the format of a new prefab in a project of `version`, or that of Unity 6 if the version is unknown.
    static SerializationFormat createForProject(const ProjectVersion& version);

    bool supportsNestedPrefabs() const { return unityVersion >= V2018Dot3; }
};

} // namespace easel::unity
