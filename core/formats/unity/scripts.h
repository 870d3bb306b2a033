#pragma once

#include "formats/unity/unity_file.h"

namespace easel::unity {

/// A script that is included in Unity's UI packages.
struct KnownScript {
    std::string_view name;
    std::string_view guid;
    /// The script's fileID in versions where the package is a DLL.
    ObjectId dllFileId;
    /// A field near the end of the script's block that every Unity version writes. It is used to detect truncated
    /// files.
    std::string_view trailingField;
};

/// Returns `nullptr` if the script is not in Unity's UI packages.
const KnownScript* findScript(const Reference& script);
const KnownScript* findScript(std::string_view name);

} // namespace easel::unity
