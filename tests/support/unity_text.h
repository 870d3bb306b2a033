#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace easel::test {

// Helpers that generate small Unity files in the Unity 2021 format. A node's GameObject has the file id `id + 1`, and
// its scripts have the following ids.

inline constexpr const char* kUnityHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
inline constexpr const char* kImageGuid = "fe87c0e1cc204ed48ad3b37840f39efc";
inline constexpr const char* kTextGuid = "5f7201a12d95ffc409449d95f23cf332";

struct UnityScript {
    std::string guid;
    /// YAML lines, each indented by two spaces and terminated by a newline.
    std::string fields;
};

struct UnityNode {
    std::int64_t id;
    std::string name;
    std::int64_t parentId = 0;
    std::vector<std::int64_t> children;
    std::vector<UnityScript> scripts;
    int rootOrder = 0;
};

std::string formatUnityNode(const UnityNode& node);

/// Returns the YAML of an instance of the prefab `guid`, followed by the stripped block `strippedId` for the prefab's
/// root transform `sourceRootId`.
std::string formatUnityInstance(std::int64_t id, const std::string& guid, std::int64_t parent,
                                std::int64_t sourceRootId, std::int64_t strippedId,
                                const std::string& modifications = " []\n");

/// Returns the YAML of one entry in an instance's `m_Modifications` list.
std::string formatUnityOverride(std::int64_t target, const std::string& guid, const std::string& path,
                                const std::string& value, std::int64_t objectReferenceId);

/// Writes the file `Assets/<name>` and its .meta file, and returns the path of the asset.
std::filesystem::path writeAsset(const TemporaryDirectory& project, const std::string& name, const std::string& guid,
                                 const std::string& bytes, const std::string& importer = {});

} // namespace easel::test
