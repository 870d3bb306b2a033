#pragma once

#include <filesystem>
#include <functional>

#include <nlohmann/json_fwd.hpp>

// `easel-project.json`, in which a team keeps the settings of its previews.

namespace easel {

inline std::filesystem::path getProjectFilePath(const std::filesystem::path& projectRoot) {
    return projectRoot / "easel-project.json";
}

/// Returns an empty object if the file does not exist. Throws `FileError` if it is not a JSON object of known sections.
nlohmann::ordered_json readProjectFile(const std::filesystem::path& projectRoot);

/// Reads the file, calls `modify` and writes the result. Throws `FileError`.
void updateProjectFile(const std::filesystem::path& projectRoot,
                       const std::function<void(nlohmann::ordered_json&)>& modify);

} // namespace easel
