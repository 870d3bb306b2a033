#include "base/errors.h"
#include "formats/unity/project/importers.h"
#include "formats/unity/project/project_settings.h"
#include "fuzz/fuzzing.h"

/// Parses the input as an image's `.meta`, a font asset, a material, a sprite atlas and project settings.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace easel;
    using easel::test::writeProjectFile;
    const std::string input{data, data + size};
    const auto warnings = std::make_shared<Warnings>();
    // A 1x1 uncompressed grayscale TGA.
    static const std::filesystem::path imagePath =
        writeProjectFile("image.tga", {"\0\0\3\0\0\0\0\0\0\0\0\0\1\0\1\0\10\0\0", 19});
    try {
        if (!input.starts_with("%YAML")) {
            writeProjectFile("image.tga.meta", input);
            unity::importImage(imagePath, "image.tga", warnings);
            return 0;
        }
        const unity::UnityFile file{"font.asset", input};
        unity::YamlTree tree;
        unity::importMaterial(file.parseBlock(file.blocks().front(), tree), 86);
        const std::filesystem::path projectRoot = imagePath.parent_path().parent_path();
        writeProjectFile(
            size % 2 == 0 ? "../ProjectSettings/TagManager.asset" : "../ProjectSettings/ProjectSettings.asset", input);
        unity::Project project{projectRoot};
        unity::readProjectSettings(project, *warnings);
        writeProjectFile("all.spriteatlas", input);
        writeProjectFile("all.spriteatlas.meta", "guid: " + std::string(32, '2'));
        unity::SpriteAtlasIndex{project, *warnings}.findAtlas(imagePath, 0);
        unity::importFontAsset(file);
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}
