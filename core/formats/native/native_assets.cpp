#include "formats/native/native_assets.h"

#include <ranges>

#include "base/file_io.h"
#include "base/translation.h"
#include "document/assets/asset_files.h"
#include "document/assets/builtin_assets.h"

namespace easel::native {
namespace {

namespace fs = std::filesystem;

Vec4 readVec4(const Json& settings, const char* key, Vec4 defaultValue) {
    const auto numbers =
        settings.value(key, std::vector<float>{defaultValue.x, defaultValue.y, defaultValue.z, defaultValue.w});
    if (numbers.size() != 4 || !isFinite(Vec4{numbers[0], numbers[1], numbers[2], numbers[3]})) {
        throw std::invalid_argument(Core::tr("a %1 under `images` must contain four numbers", key));
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

Json toJson(Vec4 numbers) {
    return {toShortestJsonNumber(numbers.x), toShortestJsonNumber(numbers.y), toShortestJsonNumber(numbers.z),
            toShortestJsonNumber(numbers.w)};
}

} // namespace

fs::path resolveWrittenPath(const fs::path& directory, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (directory / name).lexically_normal();
}

std::string rebasePath(const std::string& name, const fs::path& sourceDirectory, const fs::path& targetDirectory) {
    return sourceDirectory == targetDirectory || isBuiltinName(name)
               ? name
               : resolveWrittenPath(sourceDirectory, name).lexically_proximate(targetDirectory).generic_string();
}

NativeAssets::NativeAssets(fs::path directory, const Json& images, std::shared_ptr<SharedAssetContext> sharedContext)
    : directory_(std::move(directory)), sharedContext_(std::move(sharedContext)) {
    for (auto entry = images.begin(); entry != images.end(); ++entry) {
        if (!entry->is_object() ||
            !imageSettings_
                 .try_emplace(resolveWrittenPath(directory_, entry.key()),
                              ImageSettings{entry.key(), *entry, imageSettings_.size()})
                 .second) {
            throw std::invalid_argument(
                Core::tr("'%1' must appear under `images` exactly once, and its value must be an object", entry.key()));
        }
    }
}

const Json& NativeAssets::getImageSettings(const std::string& imageFile) const {
    static const Json emptySettings = Json::object();
    const auto it = imageSettings_.find(resolveWrittenPath(sharedContext_->baseDirectory, imageFile));
    return it != imageSettings_.end() ? it->second.values : emptySettings;
}

Json& NativeAssets::getOrCreateSettings(ImageSettingsMap& settingsMap, const std::string& imageFile) const {
    const ImageSettings newSettings{
        rebasePath(imageFile, sharedContext_->baseDirectory, directory_), Json::object(), settingsMap.size()};
    return settingsMap.try_emplace(resolveWrittenPath(sharedContext_->baseDirectory, imageFile), newSettings)
        .first->second.values;
}

std::string NativeAssets::getImageFile(const std::string& spriteName) const {
    std::error_code ignoredError;
    return fs::exists(resolveWrittenPath(sharedContext_->baseDirectory, spriteName), ignoredError)
               ? spriteName
               : spriteName.substr(0, spriteName.rfind('#'));
}

std::shared_ptr<const Texture> NativeAssets::getOrLoadTexture(const std::string& imageFile) {
    if (!textures_.contains(imageFile)) {
        const std::shared_ptr<Texture> loadedTexture = loadTexture(
            *sharedContext_->dependencies.insert(resolveWrittenPath(sharedContext_->baseDirectory, imageFile)).first,
            sharedContext_->warnings);
        loadedTexture->name = imageFile;
        loadedTexture->repeats = getImageSettings(imageFile).value("repeat", false);
        loadedTexture->smooth = getImageSettings(imageFile).value("smooth", true);
        textures_[imageFile] = loadedTexture;
    }
    return textures_[imageFile];
}

AssetPtr NativeAssets::loadSprite(const std::string& name) {
    const std::string imageFile = getImageFile(name);
    const Json& settings = getImageSettings(imageFile);
    const std::shared_ptr<Sprite> sprite = createFullTextureSprite(getOrLoadTexture(imageFile));
    sprite->name = name;
    sprite->pixelsPerUnit = settings.value("pixelsPerUnit", sprite->pixelsPerUnit);
    if (imageFile == name) {
        sprite->border = readVec4(settings, "border", Vec4{0});
        return sprite;
    }
    const std::string sheetEntryName = name.substr(imageFile.size() + 1);
    if (!settings.contains("sprites") || !settings["sprites"].contains(sheetEntryName)) {
        throw FileError(resolveWrittenPath(sharedContext_->baseDirectory, imageFile), 0,
                        Core::tr("the image has no sprite named '%1'", sheetEntryName),
                        Core::tr("Add the sprite under `images` in the document"));
    }
    const Vec4 rect = readVec4(settings["sprites"][sheetEntryName], "rect", {0, 0, sprite->rect.high});
    sprite->rect = {{rect.x, rect.y}, {rect.x + rect.z, rect.y + rect.w}};
    sprite->border = readVec4(settings["sprites"][sheetEntryName], "border", Vec4{0});
    return sprite;
}

AssetPtr NativeAssets::load(ValueKind kind, const std::string& name) {
    if (AssetPtr builtinAsset = findBuiltinAsset(kind, name)) {
        return builtinAsset;
    }
    if (kind == ValueKind::Material) {
        throw FileError(name, 0, Core::tr("materials can be used only in Unity files"),
                        Core::tr("For text, use an Outline or a Shadow"));
    }
    try {
        if (kind != ValueKind::Font) {
            return kind == ValueKind::Sprite ? loadSprite(name) : getOrLoadTexture(name);
        }
        auto font = std::make_shared<Font>();
        font->name = name;
        font->data = loadFontData(
            *sharedContext_->dependencies.insert(resolveWrittenPath(sharedContext_->baseDirectory, name)).first);
        return font;
    } catch (const Json::exception& error) {
        throw std::invalid_argument(Core::tr("the entry for '%1' under `images` is invalid (%2)", name, error.what()));
    } catch (const fs::filesystem_error& error) {
        throw FileError(name, 0, Core::tr("cannot be read (%1)", error.code().message()),
                        Core::tr("Check the path and its permissions"));
    }
}

AssetPtr NativeAssets::resolve(ValueKind kind, const std::string& serializedPath) {
    const std::string name = rebasePath(serializedPath, directory_, sharedContext_->baseDirectory);
    AssetPtr& asset = assets_[{kind, name}];
    try {
        usedAssetNames_.insert(name);
        asset = asset ? asset : load(kind, name);
    } catch (const FileError& error) {
        sharedContext_->warnings->add(error.what());
        asset = createMissingAsset(kind, name, error.what());
    }
    return asset;
}

AssetPtr NativeAssets::findAsset(ValueKind kind, std::string_view name) {
    const fs::path path{name};
    const std::string relativePath =
        path.is_absolute() ? path.lexically_proximate(sharedContext_->baseDirectory).generic_string()
                           : std::string{name};
    try {
        AssetPtr& asset = assets_[{kind, relativePath}];
        return asset = asset && !asset->missing ? asset : load(kind, relativePath);
    } catch (const std::exception& error) {
        throw EditError(error.what());
    }
}

void NativeAssets::recordImportSettings(ImageSettingsMap& settingsMap, const std::string& name,
                                        const Asset& asset) const {
    const auto* sprite = dynamic_cast<const Sprite*>(&asset);
    const Texture* image = sprite != nullptr ? sprite->texture.get() : dynamic_cast<const Texture*>(&asset);
    if (image == nullptr || asset.missing || isBuiltinName(name)) {
        return;
    }
    const std::string imageFile = getImageFile(name);
    Json settings = Json::object();
    if (sprite != nullptr && imageFile == name && sprite->hasBorder()) {
        settings["border"] = toJson(sprite->border);
    }
    if (sprite != nullptr && sprite->pixelsPerUnit != Sprite{}.pixelsPerUnit) {
        settings["pixelsPerUnit"] = toShortestJsonNumber(sprite->pixelsPerUnit);
    }
    if (image->repeats) {
        settings["repeat"] = true;
    }
    if (!image->smooth) {
        settings["smooth"] = false;
    }
    if (!settingsMap.contains(resolveWrittenPath(sharedContext_->baseDirectory, imageFile)) && !settings.empty()) {
        getOrCreateSettings(settingsMap, imageFile) = std::move(settings);
    }
    if (sprite != nullptr && imageFile != name) {
        Json& entry = getOrCreateSettings(settingsMap, imageFile)["sprites"][name.substr(imageFile.size() + 1)];
        entry =
            entry.is_null()
                ? Json{{"rect", toJson({sprite->rect.low, sprite->rect.size()})}, {"border", toJson(sprite->border)}}
                : entry;
    }
}

AssetPtr NativeAssets::importAsset(ValueKind kind, const AssetPtr& asset, const AssetProvider& origin) {
    // An asset of an instantiated prefab keeps that prefab's import settings.
    if (const auto* originAssets = dynamic_cast<const NativeAssets*>(&origin);
        originAssets != nullptr && originAssets != this && originAssets->sharedContext_ == sharedContext_) {
        return asset;
    }
    if (const auto it = assets_.find({kind, asset->name}); it != assets_.end() && it->second == asset) {
        return asset;
    }
    if (kind == ValueKind::Material || getLowercaseExtension(asset->name) == ".asset" ||
        asset->name.starts_with("guid:")) {
        sharedContext_->warnings->add(Core::tr("%1 can be used only in Unity files, and was omitted.", asset->name));
        return nullptr;
    }
    const std::string name =
        rebasePath(asset->name, resolveRealPath(origin.getAssetDirectory()), sharedContext_->baseDirectory);
    if (const std::size_t previousSettingsCount = imageSettings_.size();
        !usedAssetNames_.contains(name) || getImageFile(name) != name) {
        recordImportSettings(imageSettings_, name, *asset);
        // Evict cached copies, which may have been loaded for a thumbnail without these settings.
        if (imageSettings_.size() != previousSettingsCount && !usedAssetNames_.contains(getImageFile(name))) {
            textures_.erase(getImageFile(name));
            assets_.erase({ValueKind::Sprite, name});
            assets_.erase({ValueKind::Texture, name});
        }
    }
    return resolve(kind, rebasePath(name, sharedContext_->baseDirectory, directory_));
}

std::vector<std::string> NativeAssets::listSpriteNames(const fs::path& image) {
    const std::string imageFile =
        (sharedContext_->baseDirectory / image)
            .lexically_normal()
            .lexically_proximate(sharedContext_->baseDirectory)
            .generic_string();
    const Json sheetEntries = getImageSettings(imageFile).value("sprites", Json::object());
    std::vector<std::string> names;
    for (const auto& entry : sheetEntries.items()) {
        names.push_back(imageFile + "#" + entry.key());
    }
    return names.empty() ? std::vector{imageFile} : names;
}

void NativeAssets::setSpriteBorder(const std::string& name, Vec4 border) {
    if (isBuiltinName(name)) {
        throw EditError(Core::tr("the border of a built-in sprite cannot be changed"));
    }
    const std::string spriteName = findAsset(ValueKind::Sprite, name)->name;
    const std::string imageFile = getImageFile(spriteName);
    Json& settings =
        imageFile == spriteName
            ? getOrCreateSettings(imageSettings_, imageFile)
            : getOrCreateSettings(imageSettings_, imageFile)["sprites"][spriteName.substr(imageFile.size() + 1)];
    settings["border"] = toJson(border);
    if (border == Vec4{0}) {
        settings.erase("border");
    }
    evictAsset(ValueKind::Sprite, spriteName);
}

void NativeAssets::evictAsset(ValueKind kind, const std::string& name) {
    if (const auto entry = assets_.extract({kind, name})) {
        staleAssets_.insert(entry.mapped());
    }
}

bool NativeAssets::reloadImage(const fs::path& path) {
    try {
        reloadedImages_[path] = {loadTexture(path, sharedContext_->warnings)};
    } catch (const std::runtime_error&) {
        return false;
    }
    const auto isSameFile = [&](const std::string& imageFile) {
        return resolveWrittenPath(sharedContext_->baseDirectory, imageFile) == path;
    };
    for (const auto& [kind, name] : std::vector{std::from_range, assets_ | std::views::keys}) {
        if (isSameFile(getImageFile(name))) {
            evictAsset(kind, name);
        }
    }
    std::erase_if(textures_, [&](const auto& entry) { return isSameFile(entry.first); });
    return true;
}

AssetPtr NativeAssets::ReloadedImage::getCurrentVersion(const AssetPtr& asset) {
    if (const auto it = currentVersions.find(asset); it != currentVersions.end()) {
        return it->second;
    }
    AssetPtr copy;
    if (const auto* sprite = dynamic_cast<const Sprite*>(asset.get())) {
        const auto spriteCopy = std::make_shared<Sprite>(*sprite);
        spriteCopy->texture = std::static_pointer_cast<const Texture>(getCurrentVersion(sprite->texture));
        spriteCopy->rect.high = sprite->name == sprite->texture->name ? texture->size() : sprite->rect.high;
        copy = spriteCopy;
    } else {
        const auto textureCopy = std::make_shared<Texture>(static_cast<const Texture&>(*asset));
        textureCopy->width = texture->width;
        textureCopy->height = texture->height;
        textureCopy->pixels = texture->pixels;
        copy = textureCopy;
    }
    return currentVersions[asset] = currentVersions[copy] = copy;
}

AssetPtr NativeAssets::getCurrentVersion(ValueKind kind, const AssetPtr& asset) {
    if (staleAssets_.contains(asset)) {
        return resolve(kind, rebasePath(asset->name, sharedContext_->baseDirectory, directory_));
    }
    if (reloadedImages_.empty() || asset->missing || (kind != ValueKind::Sprite && kind != ValueKind::Texture)) {
        return asset;
    }
    if (const auto cachedAsset = assets_.find({kind, asset->name});
        cachedAsset != assets_.end() && cachedAsset->second == asset) {
        return asset;
    }
    const std::string& imageFile =
        kind == ValueKind::Sprite ? static_cast<const Sprite&>(*asset).texture->name : asset->name;
    const auto image = reloadedImages_.find(resolveWrittenPath(sharedContext_->baseDirectory, imageFile));
    return image != reloadedImages_.end() ? image->second.getCurrentVersion(asset) : asset;
}

Json NativeAssets::serializeImageSettings(const fs::path& directory, const std::vector<AssetPtr>& usedAssets) const {
    ImageSettingsMap settingsMap = imageSettings_;
    for (const AssetPtr& asset : usedAssets) {
        recordImportSettings(settingsMap, asset->name, *asset);
    }
    std::map<std::size_t, const ImageSettings*> orderedSettings;
    for (const auto& [path, settings] : settingsMap) {
        orderedSettings[settings.order] = &settings;
    }
    Json images = Json::object();
    for (const auto& [order, settings] : orderedSettings) {
        if (!settings->values.empty()) {
            images[rebasePath(settings->serializedPath, directory_, directory)] = settings->values;
        }
    }
    return images;
}

} // namespace easel::native
