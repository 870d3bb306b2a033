#include "formats/unity/project/asset_import.h"

#include <format>

#include "base/file_io.h"
#include "document/assets/asset_files.h"
#include "formats/project_paths.h"
#include "formats/unity/project/meta_file.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSpriteSettings = R"(TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
  textureSettings:
    serializedVersion: 2
    filterMode: 1
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spriteMode: 1
  spritePixelsToUnits: 100
  spriteBorder: {x: 0, y: 0, z: 0, w: 0}
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 8
  textureShape: 1
)";
constexpr std::string_view kFontSettings = "TrueTypeFontImporter:\n  serializedVersion: 4\n  includeFontData: 1\n";

/// Copies `file` into `directory` under an unused name, or reuses an identical earlier copy. Returns the path of the
/// copy.
fs::path copyToDirectory(const fs::path& file, const fs::path& directory) {
    const std::string bytes = readFile(file);
    for (int suffixNumber = 0;; ++suffixNumber) {
        fs::path copyPath =
            directory / (file.stem().string() + (suffixNumber > 0 ? std::format(" {}", suffixNumber) : "") +
                         file.extension().string());
        if (!fs::exists(copyPath) && !fs::exists(getMetaPath(copyPath))) {
            writeFileAtomically(copyPath, bytes);
            return copyPath;
        }
        if (fs::is_regular_file(copyPath) && readFile(copyPath) == bytes) {
            return copyPath;
        }
    }
}

} // namespace

fs::path importIntoProject(const fs::path& file, bool isImage, const fs::path& projectRoot, const fs::path& directory) {
    const fs::path relativePath = resolveRealPath(file).lexically_relative(resolveRealPath(projectRoot));
    const bool isInsideProject = !relativePath.empty() && *relativePath.begin() != "..";
    if (isInsideProject && fs::exists(getMetaPath(file))) {
        return file;
    }
    // Loading throws for an invalid file, before anything is written.
    if (isImage) {
        loadTexture(file, std::make_shared<Warnings>());
    } else {
        loadFontData(file);
    }
    fs::path assetPath = isInsideProject ? file : copyToDirectory(file, directory);
    if (!fs::exists(getMetaPath(assetPath))) {
        writeNewMeta(assetPath, [isImage](const std::string& guid) {
            return std::format("fileFormatVersion: 2\nguid: {}\n{}", guid, isImage ? kSpriteSettings : kFontSettings);
        });
    }
    return assetPath;
}

} // namespace easel::unity
