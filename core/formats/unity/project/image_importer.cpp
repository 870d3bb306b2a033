#include "base/file_io.h"
#include "base/line_endings.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/assets/asset_files.h"
#include "document/property_path.h"
#include "formats/project_paths.h"
#include "formats/unity/project/importers.h"
#include "formats/unity/project/meta_file.h"
#include "formats/unity/yaml/mutable_yaml_node.h"

namespace easel::unity {
namespace {

constexpr std::int64_t kSpriteSheetMode = 2;
constexpr std::int64_t kSpriteTextureType = 8;

bool isImportedAsSprite(Yaml importer) {
    // Up to Unity 5.4 this value is the Advanced texture type, which has sprites if `spriteMode` is not 0.
    constexpr std::int64_t kAdvancedTextureType = 5;
    const std::int64_t type = importer["textureType"].toInteger(kSpriteTextureType);
    const bool isAdvanced = type == kAdvancedTextureType && !importer["textureShape"];
    return (type == kSpriteTextureType || isAdvanced) && importer["spriteMode"].toInteger(1) != 0;
}

void applyAlphaSource(Yaml importer, Texture& texture) {
    using enum Texture::AlphaSource;
    const std::int64_t alphaUsage =
        importer["alphaUsage"].toInteger(importer["grayScaleToAlpha"].toInteger() != 0 ? 2 : 1);
    if (alphaUsage != static_cast<int>(None) && alphaUsage != static_cast<int>(Grayscale)) {
        return;
    }
    texture.alphaSource = static_cast<Texture::AlphaSource>(alphaUsage);
    texture.pixels = [decodePixels = std::move(texture.pixels), isOpaque = texture.alphaSource == None] {
        Texture::Pixels pixels = decodePixels();
        for (std::size_t offset = 0; offset < pixels.size(); offset += 4) {
            const int mean = (pixels[offset] + pixels[offset + 1] + pixels[offset + 2]) / 3;
            pixels[offset + 3] = static_cast<std::uint8_t>(isOpaque ? 255 : mean);
        }
        return pixels;
    };
}

Vec4 readEdges(Yaml node) {
    return {node["x"].toFloat(), node["y"].toFloat(), node["z"].toFloat(), node["w"].toFloat()};
}

/// `alignment` is Center, then the eight edges and corners in reading order, and then Custom.
Vec2 readPivot(Yaml alignment, Yaml customPivot) {
    constexpr std::array<std::size_t, 9> cells{4, 0, 1, 2, 3, 5, 6, 7, 8};
    const auto index = static_cast<std::size_t>(alignment.toInteger());
    return index < cells.size() ? Vec2{0, 1} + Vec2{glm::ivec2{cells[index] % 3, cells[index] / 3}} * Vec2{0.5F, -0.5F}
                                : Vec2{customPivot["x"].toFloat(0.5F), customPivot["y"].toFloat(0.5F)};
}

/// Returns the ids that the sprite sheet's name tables assign to each name, oldest table first. Different Unity
/// versions use different tables.
std::multimap<std::string_view, ObjectId> collectSpriteIdsByName(Yaml importer) {
    std::multimap<std::string_view, ObjectId> ids;
    for (const Yaml entry : importer["fileIDToRecycleName"]) {
        ids.emplace(entry.text(), std::strtoll(std::string{entry.key()}.c_str(), nullptr, 10));
    }
    for (const Yaml entry : importer["internalIDToNameTable"]) {
        ids.emplace(entry["second"].text(), entry["first"].getFirstChild().toInteger());
    }
    for (const Yaml entry : importer.at("spriteSheet.nameFileIdTable")) {
        ids.emplace(entry.key(), entry.toInteger());
    }
    return ids;
}

void sliceSpriteSheet(Yaml importer, const Sprite& fullImageSprite, ImportedImage& image) {
    const std::multimap<std::string_view, ObjectId> ids = collectSpriteIdsByName(importer);
    ObjectId positionalId = kSingleSpriteId;
    for (const Yaml entry : importer.at("spriteSheet.sprites")) {
        auto sprite = std::make_shared<Sprite>(fullImageSprite);
        const Yaml rect = entry["rect"];
        const Vec2 minCorner{rect["x"].toFloat(), rect["y"].toFloat()};
        sprite->name += "#" + std::string{entry["name"].text()};
        sprite->rect = {minCorner, minCorner + Vec2{rect["width"].toFloat(), rect["height"].toFloat()}};
        sprite->border = readEdges(entry["border"]);
        sprite->pivot = readPivot(entry["alignment"], entry["pivot"]);

        // Each id has a separate Sprite, so that a reference is saved with the id that it was loaded with.
        ObjectId currentId = std::exchange(positionalId, positionalId + 2);
        const auto [first, last] = ids.equal_range(entry["name"].text());
        for (auto idEntry = first; idEntry != last; ++idEntry) {
            currentId = idEntry->second;
            image.sprites.try_emplace(currentId, std::make_shared<Sprite>(*sprite));
        }
        if (const ObjectId internalId = entry["internalID"].toInteger(); internalId != 0 && internalId != -1) {
            currentId = internalId;
            image.sprites[internalId] = sprite;
        }
        image.sprites.try_emplace(currentId, sprite);
        image.currentIds[sprite->name] = currentId;
    }
}

Yaml parseMeta(const std::filesystem::path& path, const std::string& text, YamlTree& tree) {
    rejectLfsPointerOrConflict(path, text);
    try {
        const std::size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        return tree.parse(std::string_view{text}.substr(start), start)["TextureImporter"];
    } catch (const YamlError& error) {
        throw FileError(path, computeLineNumber(text, error.offset),
                        Core::tr("this is not valid YAML: %1", error.what()),
                        Core::tr("Restore it from version control"));
    }
}

} // namespace

void writeSpriteImportType(const std::filesystem::path& imagePath) {
    const std::filesystem::path path = getMetaPath(imagePath);
    std::string text = readFile(path);
    YamlTree tree;
    const Yaml importer = parseMeta(path, text, tree);
    if (!importer.getFirstChild()) {
        throw FileError(path, 0, Core::tr("it has no texture import settings"),
                        Core::tr("Import the image as a sprite in Unity"));
    }
    std::size_t endOffset = importer.keyOffset();
    MutableYamlNode fields{importer, text, endOffset};
    fields["textureType"].setText(std::to_string(kSpriteTextureType));
    if (importer["spriteMode"].toInteger() == 0) {
        fields["spriteMode"].setText("1");
    }
    // Unity changes these two settings with the type: a sprite is not resized to a power of two, and its alpha is
    // transparency.
    for (const auto& [key, value] : {std::pair{"nPOTScale", "0"}, {"alphaIsTransparency", "1"}}) {
        if (MutableYamlNode* field = fields.find(key)) {
            field->setText(value);
        }
    }
    const std::string replacement = convertLineEndings(fields.serialize(false), text.contains("\r\n"));
    writeFileAtomically(path, text.replace(importer.keyOffset(), endOffset - importer.keyOffset(), replacement));
}

void writeSpriteBorder(const std::filesystem::path& imagePath, const std::string& entryName, Vec4 border) {
    const std::filesystem::path path = getMetaPath(imagePath);
    std::string text = readFile(path);
    YamlTree tree;
    const Yaml importer = parseMeta(path, text, tree);
    Yaml field = entryName.empty() ? importer["spriteBorder"] : Yaml{};
    for (const Yaml sheetEntry : importer.at("spriteSheet.sprites")) {
        field = !entryName.empty() && sheetEntry["name"].text() == entryName ? sheetEntry["border"] : field;
    }
    if (!field.isFlow()) {
        throw FileError(path, 0, Core::tr("it has no border to change"),
                        Core::tr("Import the image as a sprite in Unity"));
    }
    std::size_t endOffset = field.keyOffset();
    MutableYamlNode borderNode{field, text, endOffset};
    for (int partIndex = 0; partIndex < 4; ++partIndex) {
        borderNode[getPartNames(ValueKind::Edges)[static_cast<std::size_t>(partIndex)]].setText(
            formatFloat(border[partIndex]));
    }
    writeFileAtomically(path,
                        text.replace(field.keyOffset(), endOffset - field.keyOffset(), borderNode.serialize(false)));
}

ImportedImage importImage(const std::filesystem::path& path, const std::string& name,
                          std::shared_ptr<Warnings> warnings) {
    const std::shared_ptr<Texture> texture = loadTexture(path, std::move(warnings));
    texture->name = name;

    const std::filesystem::path metaPath = getMetaPath(path);
    YamlTree tree;
    const Yaml importer = parseMeta(metaPath, readFile(metaPath), tree);
    const Yaml settings = importer["textureSettings"];
    // -1 selects Unity's default wrap mode, Repeat.
    texture->repeats = settings.findEither("wrapU", "wrapMode").toInteger(1) <= 0;
    texture->smooth = settings["filterMode"].toInteger(1) != 0;

    applyAlphaSource(importer, *texture);

    ImportedImage image{.texture = texture, .isSprite = isImportedAsSprite(importer)};
    if (!image.isSprite) {
        return image;
    }
    const std::shared_ptr<Sprite> fullImageSprite = createFullTextureSprite(texture);
    fullImageSprite->pixelsPerUnit = importer["spritePixelsToUnits"].toFloat(100);
    fullImageSprite->border = readEdges(importer["spriteBorder"]);
    fullImageSprite->pivot = readPivot(importer["alignment"], importer["spritePivot"]);
    if (importer["spriteMode"].toInteger() == kSpriteSheetMode) {
        sliceSpriteSheet(importer, *fullImageSprite, image);
    } else {
        image.sprites[kSingleSpriteId] = fullImageSprite;
        image.currentIds[name] = kSingleSpriteId;
    }
    return image;
}

} // namespace easel::unity
