#include "formats/unity/project/project_settings.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/unity/project/importers.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

/// Calls `visitor` with the fields of each object in the file at `path`. Does nothing if the file does not exist.
void forEachObjectInFile(const fs::path& path, Warnings& warnings, const std::function<void(Yaml)>& visitor) {
    if (!fs::exists(path)) {
        return;
    }
    try {
        const UnityFile file{path, readFile(path)};
        YamlTree tree;
        for (const Block& block : file.blocks()) {
            visitor(file.parseBlock(block, tree));
        }
    } catch (const FileError& error) {
        warnings.add(Core::tr("%1 Its settings are not used.", error.what()));
    }
}

} // namespace

SceneSettings readProjectSettings(const Project& project, Warnings& warnings) {
    SceneSettings settings{.emulatesUnityBugs = true};
    const fs::path settingsDirectory = project.root() / "ProjectSettings";
    forEachObjectInFile(settingsDirectory / "ProjectSettings.asset", warnings, [&](Yaml fields) {
        settings.linearColorSpace = fields["m_ActiveColorSpace"].toInteger() == 1;
    });
    forEachObjectInFile(settingsDirectory / "TagManager.asset", warnings, [&](Yaml fields) {
        settings.sortingLayers.clear();
        for (const Yaml layer : fields["m_SortingLayers"]) {
            // The id is serialized as unsigned here, but as signed in a Canvas.
            settings.sortingLayers.push_back(static_cast<int>(layer["uniqueID"].toInteger()));
        }
    });

    settings.layoutGroupsReportMaxSize = project.version().isAtLeast({6000, 6});
    return settings;
}

SpriteAtlasIndex::SpriteAtlasIndex(Project& project, Warnings& warnings) {
    for (const fs::path& path : project.findFilesBySuffix({".spriteatlas", ".spriteatlasv2"})) {
        auto atlas = std::make_shared<Asset>();
        atlas->name = project.getRelativeName(path);
        forEachObjectInFile(path, warnings, [&](Yaml fields) {
            for (const Yaml entry : fields.findEither("m_ImporterData", "m_EditorData")["packables"]) {
                const Reference packableReference = Reference::fromYaml(entry);
                if (const std::optional<fs::path> file = project.findAssetPath(packableReference.guid)) {
                    atlases_.try_emplace({*file, packableReference.fileId == kTextureId || fs::is_directory(*file)
                                                     ? 0
                                                     : packableReference.fileId},
                                         atlas);
                }
            }
        });
    }
}

AssetPtr SpriteAtlasIndex::findAtlas(const fs::path& imagePath, ObjectId spriteId) const {
    auto it = atlases_.find({imagePath, spriteId});
    for (fs::path packablePath = imagePath; it == atlases_.end() && packablePath.has_relative_path();
         packablePath = packablePath.parent_path()) {
        it = atlases_.find({packablePath, 0});
    }
    return it != atlases_.end() ? it->second : nullptr;
}

} // namespace easel::unity
