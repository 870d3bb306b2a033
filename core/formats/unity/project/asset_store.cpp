#include "formats/unity/project/asset_store.h"

#include <ranges>

#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/assets/asset_files.h"
#include "document/assets/builtin_assets.h"
#include "formats/project_paths.h"
#include "formats/unity/project/material_importer.h"
#include "formats/unity/project/meta_file.h"
#include "formats/unity/project/project_text_resources.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kBuiltinSpritesGuid = "0000000000000000f000000000000000";
constexpr std::string_view kBuiltinFontGuid = "0000000000000000e000000000000000";

/// The point size of TextMeshPro's default font asset.
constexpr float kDefaultPointSize = 86;

Reference createBuiltinReference(const BuiltinAsset& builtinAsset) {
    return {builtinAsset.fileId,
            std::string{builtinAsset.kind == ValueKind::Font ? kBuiltinFontGuid : kBuiltinSpritesGuid}, 0};
}

/// Returns the GUIDs of the fallback fonts in the .meta file of the font file at `path`.
std::vector<std::string> readFontFallbacks(const fs::path& path) {
    try {
        const std::string text = readFile(getMetaPath(path));
        YamlTree tree;
        return readGuidList(tree.parse(text).at("TrueTypeFontImporter.fallbackFontReferences"));
    } catch (const std::runtime_error&) {
        return {};
    }
}

AssetPtr createMissingMaterial(const Reference& reference, std::shared_ptr<Asset> asset) {
    // Unity's default materials for fonts and sprites draw as its default UI material does.
    const bool isDefault =
        reference.guid.starts_with(kBuiltInGuidPrefix) && (reference.fileId == 10100 || reference.fileId == 10754);
    static_cast<MaterialAsset&>(*asset).shaderName = asset->name;
    asset->limitation =
        isDefault ? "" : Core::tr("The material %1 cannot be loaded, so the default shader is used.", asset->name);
    return asset;
}

std::string formatAssetKind(ValueKind kind) {
    switch (kind) {
    case ValueKind::Sprite: return Core::tr("sprite");
    case ValueKind::Texture: return Core::tr("texture");
    case ValueKind::Font: return Core::tr("font");
    default: return Core::tr("material");
    }
}

} // namespace

AssetStore::AssetStore(std::shared_ptr<Project> project, std::shared_ptr<Warnings> warnings)
    : project_(std::move(project)), warnings_(std::move(warnings)), textResources_(createTextResources(project_)) {
    for (const BuiltinAsset& builtinAsset : getBuiltinAssets()) {
        const Reference reference = createBuiltinReference(builtinAsset);
        assets_[{builtinAsset.kind, reference.fileId, reference.guid}] = builtinAsset.asset;
        references_[builtinAsset.asset] = reference;
    }
}

AssetPtr AssetStore::resolveReference(ValueKind kind, const Reference& reference) {
    if (reference.fileId == 0) {
        return nullptr;
    }
    AssetPtr& asset = assets_[{kind, reference.fileId, reference.guid}];
    if (asset) {
        return asset;
    }
    std::string loadError =
        reference.guid.empty()
            ? Core::tr("It references the object %1 of its own file, which is not an asset.", reference.fileId)
            : Core::tr("No .meta file of the project has that GUID.");
    try {
        asset = loadAsset(kind, reference);
    } catch (const FileError& error) {
        loadError = error.what();
        warnings_->add(error.what());
    }
    if (!asset) {
        const std::optional<fs::path> path = project_->findAssetPath(reference.guid);
        std::shared_ptr<Asset> placeholder = createMissingAsset(
            kind, path ? project_->getRelativeName(*path) : "guid:" + reference.guid, std::move(loadError));
        asset = kind == ValueKind::Material ? createMissingMaterial(reference, std::move(placeholder))
                                            : std::move(placeholder);
        // A missing font asset implies that the material inside it is missing too, so only the font is reported.
        if (!path && kind != ValueKind::Material) {
            warnings_->add(Core::tr(
                "The project has no %1 with GUID %2 (fileID %3); a placeholder is shown.", formatAssetKind(kind),
                reference.guid.empty() ? Core::tr("none") : reference.guid, reference.fileId));
        }
    }
    references_.try_emplace(asset, reference);
    return asset;
}

AssetPtr AssetStore::resolveEmbeddedMaterial(const UnityFile& file, const Reference& reference) {
    const Block* block = file.find(reference.fileId);
    if (block == nullptr || block->classId != ClassId::Material) {
        return resolveReference(ValueKind::Material, reference);
    }
    AssetPtr& asset = assets_[{ValueKind::Material, reference.fileId, file.path().string()}];
    if (!asset) {
        asset = loadMaterial(file, reference.fileId);
        references_[asset] = reference;
    }
    return asset;
}

std::shared_ptr<const Texture> AssetStore::findTexture(const Reference& reference) {
    const AssetPtr asset = resolveReference(ValueKind::Texture, reference);
    return asset && !asset->missing ? std::static_pointer_cast<const Texture>(asset) : nullptr;
}

bool AssetStore::isLinearColorSpace() {
    if (!isLinearColorSpace_) {
        isLinearColorSpace_ = readProjectSettings(*project_, *warnings_).linearColorSpace;
    }
    return *isLinearColorSpace_;
}

std::optional<fs::path> AssetStore::locateDependency(const std::string& guid) {
    std::optional<fs::path> path = project_->findAssetPath(guid);
    if (path) {
        addDependency(*path);
    }
    return path;
}

void AssetStore::addDependency(const fs::path& asset) { dependencies_.insert({asset, getMetaPath(asset)}); }

AssetPtr AssetStore::loadAsset(ValueKind kind, const Reference& reference) {
    const std::optional<fs::path> path = locateDependency(reference.guid);
    if (!path) {
        return nullptr;
    }
    if (!fs::exists(*path)) {
        throw FileError(project_->getRelativeName(*path), 0, Core::tr("the file is missing, so a placeholder is shown"),
                        Core::tr("Restore it in the directory of its .meta file"));
    }
    switch (kind) {
    case ValueKind::Font: return loadFont(*path);
    case ValueKind::Material: return loadMaterial({*path, readFile(*path)}, reference.fileId);
    case ValueKind::Texture: return getImportedImage(*path).texture;
    default: break;
    }
    if (!getImportedImage(*path).isSprite) {
        throw createNotASpriteError(*path);
    }
    const auto& sprites = getImportedImage(*path).sprites;
    const auto sprite = sprites.find(reference.fileId);
    if (sprite == sprites.end()) {
        throw FileError(project_->getRelativeName(*path), 0,
                        Core::tr("it has no sprite with fileID %1", reference.fileId),
                        Core::tr("Choose the sprite again"));
    }
    return sprite->second;
}

FileError AssetStore::createNotASpriteError(const fs::path& path) const {
    return {project_->getRelativeName(path), 0,
            Core::tr("it is not imported as a sprite, so Unity has no sprite for it"),
            Core::tr("Set its Texture Type to Sprite (2D and UI)")};
}

ImportedImage AssetStore::importImageWithAtlas(const fs::path& path) {
    const SpriteAtlasIndex& atlases = atlases_ ? *atlases_ : atlases_.emplace(*project_, *warnings_);
    ImportedImage image = importImage(path, project_->getRelativeName(path), warnings_);
    for (const auto& [id, sprite] : image.sprites) {
        sprite->atlas = sprite->atlas ? sprite->atlas : atlases.findAtlas(path, id);
    }
    return image;
}

const ImportedImage& AssetStore::getImportedImage(const fs::path& path) {
    if (!images_.contains(path)) {
        images_.emplace(path, importImageWithAtlas(path));
    }
    return images_.at(path);
}

void AssetStore::replaceImage(const fs::path& path, ImportedImage image) {
    const ImportedImage previousImage = std::exchange(images_.at(path), std::move(image));
    staleAssets_.insert(previousImage.texture);
    staleAssets_.insert_range(previousImage.sprites | std::views::values);
    std::erase_if(assets_, [this](const auto& entry) { return staleAssets_.contains(entry.second); });
}

bool AssetStore::reloadImage(const fs::path& path) {
    const fs::path imagePath = path.extension() == ".meta" ? fs::path{path}.replace_extension() : path;
    const auto previousImage = images_.find(imagePath);
    if (previousImage == images_.end()) {
        return false;
    }
    const std::string guid = readAssetGuid(imagePath);
    const auto hasSameGuid = [&](const AssetPtr& asset) {
        return !containsAsset(asset) || getReference(asset).guid == guid;
    };
    const auto isSameSprite = [&](const auto& previous, const auto& current) {
        return previous.first == current.first && previous.second->name == current.second->name &&
               hasSameGuid(previous.second);
    };
    try {
        ImportedImage image = importImageWithAtlas(imagePath);
        if (!hasSameGuid(previousImage->second.texture) ||
            !std::ranges::equal(previousImage->second.sprites, image.sprites, isSameSprite)) {
            return false;
        }
        replaceImage(imagePath, std::move(image));
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

AssetPtr AssetStore::getCurrentVersion(ValueKind kind, const AssetPtr& asset) {
    return staleAssets_.contains(asset) && containsAsset(asset) ? resolveReference(kind, getReference(asset)) : asset;
}

AssetPtr AssetStore::importAsset(ValueKind kind, const AssetPtr& asset, const AssetProvider& origin) {
    if (&origin == this) {
        return asset;
    }
    if (const auto* originStore = dynamic_cast<const AssetStore*>(&origin);
        originStore != nullptr && resolveRealPath(origin.getAssetDirectory()) == resolveRealPath(getAssetDirectory())) {
        return resolveReference(kind, originStore->getReference(asset));
    }
    return findBuiltinAsset(kind, asset->name) ? asset
                                               : findAsset(kind, (origin.getAssetDirectory() / asset->name).string());
}

ValidationResult AssetStore::validateAssign(const Property& property, const AssetPtr& asset) const {
    if (!containsAsset(asset)) {
        return std::unexpected{Core::tr("'%1' is not an asset of this project", asset->name)};
    }
    // Unity would discard a font file assigned to TextMeshPro, or a font asset assigned to Text.
    if (property.kind == ValueKind::Font && !asset->missing &&
        (getReference(asset).fileId == kScriptableObjectId) != (property.name == "fontAsset")) {
        return std::unexpected{
            Core::tr("'%1' cannot be the %2. TextMeshPro takes a font asset (.asset), and Text a font file",
                     asset->name, property.name)};
    }
    return {};
}

const ImportedFontAsset& AssetStore::getImportedFontAsset(const fs::path& path) {
    if (!fontAssets_.contains(path)) {
        fontAssets_.emplace(path, std::make_shared<const ImportedFontAsset>(importFontAsset(
                                      {path, readFile(path)}, std::bind_front(&AssetStore::findTexture, this))));
    }
    return *fontAssets_.at(path);
}

AssetPtr AssetStore::loadBitmapFont(const fs::path& path) {
    const UnityFile file{path, readFile(path)};
    const auto block = std::ranges::find(file.blocks(), ClassId::Font, &Block::classId);
    YamlTree tree;
    const Yaml fields = block != file.blocks().end() ? file.parseBlock(*block, tree) : Yaml{};
    Reference textureReference = Reference::fromYaml(fields["m_Texture"]);
    const Reference materialReference = Reference::fromYaml(fields["m_DefaultMaterial"]);
    if (const std::optional<fs::path> materialPath =
            materialReference.guid.empty() ? path : locateDependency(materialReference.guid)) {
        const UnityFile materialFile{*materialPath, readFile(*materialPath)};
        YamlTree materialTree;
        if (const Block* material = materialFile.find(materialReference.fileId)) {
            textureReference = Reference::fromYaml(findMaterialValue(
                materialFile.parseBlock(*material, materialTree), "m_TexEnvs", "_MainTex")["m_Texture"]);
        }
    }
    std::shared_ptr<const Texture> texture = findTexture(textureReference);
    const bool hasTexture = texture != nullptr;
    // Without a texture, Unity draws each glyph as a solid rectangle.
    if (!hasTexture) {
        texture = std::static_pointer_cast<const Texture>(createMissingAsset(ValueKind::Texture, {}, {}));
    }
    const auto font = std::make_shared<Font>(importBitmapFont(fields, texture));
    font->name = project_->getRelativeName(path);
    font->limitation = hasTexture ? "" : Core::tr("The texture of the bitmap font %1 cannot be loaded.", font->name);
    return font;
}

AssetPtr AssetStore::loadFont(const fs::path& path) {
    if (getLowercaseExtension(path) == ".fontsettings") {
        return loadBitmapFont(path);
    }
    const bool isFontAsset = getLowercaseExtension(path) == ".asset";
    auto font = std::make_shared<Font>(isFontAsset ? getImportedFontAsset(path).font : Font{});
    font->name = project_->getRelativeName(path);
    if (!isFontAsset) {
        font->data = loadFontData(path);
        font->fallbackKeys = readFontFallbacks(path);
        return font;
    }
    const ImportedFontAsset& importedAsset = getImportedFontAsset(path);
    if (const std::optional<fs::path> sourceFontPath = project_->findAssetPath(importedAsset.sourceGuid);
        sourceFontPath && getLowercaseExtension(*sourceFontPath) != ".asset") {
        font->data = std::static_pointer_cast<const Font>(
                         resolveReference(ValueKind::Font, {kFontFileId, importedAsset.sourceGuid, kImportedAsset}))
                         ->data;
    }
    // A dynamic font's atlas is a cache of its source font.
    font->sheet = font->data && !font->isStatic ? nullptr : font->sheet;
    if (!font->data && !(font->sheet && font->isStatic)) {
        font->limitation = Core::tr(
            "%1: its source font is not in the project, so Liberation Sans is drawn with its metrics.", font->name);
        warnings_->add(font->limitation);
    }
    return font;
}

AssetPtr AssetStore::loadMaterial(const UnityFile& file, ObjectId id) {
    const fs::path& path = file.path();
    const Block* block = file.find(id);
    if (block == nullptr || block->classId != ClassId::Material) {
        throw FileError(project_->getRelativeName(path), 0, Core::tr("it has no material with fileID %1", id),
                        Core::tr("Choose the material again"));
    }
    YamlTree tree;
    const Yaml material = file.parseBlock(*block, tree);

    // A material's lengths are in pixels of the atlas that it samples, which is stored in its font asset.
    std::optional<fs::path> fontAssetPath = path;
    for (const Yaml texture : material.at("m_SavedProperties.m_TexEnvs")) {
        if (const Yaml guid = texture.at("_MainTex.m_Texture.guid")) {
            fontAssetPath = project_->findAssetPath(std::string{guid.text()});
        }
    }
    const bool hasFont =
        fontAssetPath && getLowercaseExtension(*fontAssetPath) == ".asset" && fs::exists(*fontAssetPath);
    const std::shared_ptr<MaterialAsset> result =
        importMaterial(material, hasFont ? getImportedFontAsset(*fontAssetPath).pointSize : kDefaultPointSize);
    result->name = project_->getRelativeName(path);
    result->fontName = hasFont ? project_->getRelativeName(*fontAssetPath) : "";
    importMaterialShader(material, *this, *result);
    fontPathsByMaterial_[result] = fontAssetPath.value_or("");
    return result;
}

AssetPtr AssetStore::findFontMaterial(const AssetPtr& font, const AssetPtr& currentMaterial) {
    const Reference reference = containsAsset(font) && !font->missing ? getReference(font) : Reference{};
    if (reference.fileId != kScriptableObjectId) {
        return nullptr;
    }
    const fs::path path = *project_->findAssetPath(reference.guid);
    if (const auto fontPathEntry = fontPathsByMaterial_.find(currentMaterial);
        fontPathEntry != fontPathsByMaterial_.end() && fontPathEntry->second == path) {
        return currentMaterial;
    }
    return resolveReference(
        ValueKind::Material, {getImportedFontAsset(path).materialId, reference.guid, kSerializedAsset});
}

ObjectId AssetStore::findSpriteId(const fs::path& path, const std::string& spriteName) {
    if (!getImportedImage(path).isSprite) {
        // The image's Texture Type may have changed since it was cached.
        if (ImportedImage image = importImageWithAtlas(path); image.isSprite) {
            replaceImage(path, std::move(image));
        }
    }
    const ImportedImage& importedAsset = getImportedImage(path);
    if (!importedAsset.isSprite) {
        throw NotASpriteError(path, createNotASpriteError(path).what());
    }
    const auto idEntry = importedAsset.currentIds.find(spriteName);
    if (idEntry == importedAsset.currentIds.end()) {
        throw EditError(Core::tr("there is no sprite '%1'. Specify one of %2", spriteName,
                                 joinStrings(importedAsset.currentIds | std::views::keys, ", ")));
    }
    return idEntry->second;
}

Reference AssetStore::findReferenceByName(ValueKind kind, const std::string& name) {
    const std::size_t hashPosition = fs::exists(project_->root() / name) ? std::string::npos : name.rfind('#');
    const fs::path path = (project_->root() / name.substr(0, hashPosition)).lexically_normal();
    const std::string guid = readAssetGuid(path);
    if (!fs::is_regular_file(path) || !project_->containsAsset(path)) {
        throw EditError(Core::tr("'%1' is not an asset of the project in %2. Specify the project-relative path of a "
                                 "file that Unity has imported",
                                 name, project_->root().string()));
    }
    const bool isSerializedAsset = getLowercaseExtension(path) == ".asset" || getLowercaseExtension(path) == ".mat";
    Reference reference{
        0, guid,
        isSerializedAsset || getLowercaseExtension(path) == ".fontsettings" ? kSerializedAsset : kImportedAsset};
    if (kind == ValueKind::Font) {
        reference.fileId = isSerializedAsset ? kScriptableObjectId : kFontFileId;
    } else if (kind == ValueKind::Texture) {
        reference.fileId = kTextureId;
    } else if (kind == ValueKind::Material) {
        const UnityFile file{path, readFile(path)};
        const auto material = std::ranges::find(file.blocks(), ClassId::Material, &Block::classId);
        reference.fileId = material != file.blocks().end() ? material->id : kMaterialFileId;
    } else {
        reference.fileId = findSpriteId(path, project_->getRelativeName(path) +
                                                  (hashPosition != std::string::npos ? name.substr(hashPosition) : ""));
    }
    return reference;
}

AssetPtr AssetStore::findAsset(ValueKind kind, std::string_view name) {
    if (AssetPtr builtinAsset = findBuiltinAsset(kind, name)) {
        return builtinAsset;
    }
    try {
        const Reference reference = findReferenceByName(kind, std::string{name});
        // Unlike `resolveReference`, a load failure here throws instead of adding a warning.
        AssetPtr& asset = assets_[{kind, reference.fileId, reference.guid}];
        asset = asset && !asset->missing ? asset : loadAsset(kind, reference);
        references_.try_emplace(asset, reference);
        return asset;
    } catch (const FileError& error) {
        throw EditError(error.what());
    }
}

std::vector<std::string> AssetStore::listSpriteNames(const fs::path& path) {
    try {
        const ImportedImage& importedAsset = getImportedImage((project_->root() / path).lexically_normal());
        // An image that is not a sprite is listed under its own name, so that it can be used as a texture.
        return importedAsset.isSprite ? std::vector{std::from_range, importedAsset.currentIds | std::views::keys}
                                      : std::vector{importedAsset.texture->name};
    } catch (const FileError& error) {
        throw EditError(error.what());
    }
}

void AssetStore::setSpriteBorder(const std::string& name, Vec4 border) {
    if (findBuiltinAsset(ValueKind::Sprite, name)) {
        throw EditError(Core::tr("the border of a built-in sprite cannot be changed"));
    }
    const Reference reference = getReference(findAsset(ValueKind::Sprite, name));
    const fs::path path = *project_->findAssetPath(reference.guid);
    try {
        writeSpriteBorder(path, name.substr(std::min(name.size(), project_->getRelativeName(path).size() + 1)), border);
        replaceImage(path, importImageWithAtlas(path));
    } catch (const FileError& error) {
        throw EditError(error.what());
    }
}

Reference AssetStore::getReference(const AssetPtr& asset) const { return asset ? references_.at(asset) : Reference{}; }

} // namespace easel::unity
