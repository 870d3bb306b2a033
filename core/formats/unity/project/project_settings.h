#pragma once

#include <map>

#include "base/errors.h"
#include "formats/unity/project/project.h"
#include "formats/unity/unity_file.h"
#include "runtime/scene/settings.h"
#include "runtime/scene/value.h"

namespace easel::unity {

/// Reads the color space, sorting layers and version from the project's `ProjectSettings` directory. An unreadable
/// setting keeps its default.
SceneSettings readProjectSettings(const Project& project, Warnings& warnings);

/// Maps the sprites of a project to the SpriteAtlas that each is packed into.
class SpriteAtlasIndex {
public:
    SpriteAtlasIndex(Project& project, Warnings& warnings);

    /// Returns `nullptr` if no atlas contains the sprite, its texture or an ancestor directory of `imagePath`.
    AssetPtr findAtlas(const std::filesystem::path& imagePath, ObjectId spriteId) const;

private:
    /// Keyed by the packed file or directory and the sprite id. An id of 0 matches all its sprites.
    std::map<std::pair<std::filesystem::path, ObjectId>, AssetPtr> atlases_;
};

} // namespace easel::unity
