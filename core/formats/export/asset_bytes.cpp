#include "formats/export/asset_bytes.h"

#include <unordered_set>

#include <hb.h>
#include <stb/stb_image.h>
#include <unicode/uchar.h>

#include "base/file_io.h"
#include "document/assets/asset_values.h"
#include "document/assets/file_structure.h"
#include "formats/export/flatten_instances.h"
#include "formats/export/png.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_system.h"

namespace easel {
namespace {

bool matchesTextureSize(const std::string& bytes, const Texture& texture) {
    int width = 0;
    int height = 0;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                          &height, nullptr);
    return width == texture.width && height == texture.height;
}

AssetBytes toFontAssetBytes(std::string bytes) {
    const char* extension = bytes.starts_with("OTTO") ? ".otf" : ".ttf";
    return {std::move(bytes), extension};
}

} // namespace

std::optional<std::filesystem::path> findAssetFile(const Document& document, const Asset& asset) {
    std::filesystem::path path = document.storage->assets().getAssetDirectory() / asset.name;
    std::error_code ignoredError;
    return !asset.missing && std::filesystem::is_regular_file(path, ignoredError)
               ? std::optional{std::move(path)}
               : std::nullopt;
}

std::vector<AssetUse> collectFileAssets(const Document& document) {
    std::vector<AssetUse> uses;
    std::unordered_set<const Asset*> visitedAssets;
    for (const DocumentNodeId node : collectUiNodes(document)) {
        const auto addAsset = [&](ValueKind kind, const AssetPtr& asset) {
            const Asset* fileAsset =
                kind == ValueKind::Sprite ? static_cast<const Sprite&>(*asset).texture.get() : asset.get();
            if (kind != ValueKind::Material && visitedAssets.insert(fileAsset).second) {
                uses.push_back({node, fileAsset});
            }
        };
        for (Slot slot = 0; slot < document.node(node).getEndSlot(); ++slot) {
            for (const Property* property : document.node(node).getProperties(slot)) {
                if (canContainAssets(property->kind)) {
                    Value value = document.getValue({node, slot, property});
                    visitAssets(property->kind, value, addAsset);
                }
            }
        }
    }
    return uses;
}

AssetBytes loadImageBytes(const Document& document, const Texture& texture,
                          std::initializer_list<std::string_view> allowedExtensions) {
    const std::optional<std::filesystem::path> path =
        texture.alphaSource == Texture::AlphaSource::Input ? findAssetFile(document, texture) : std::nullopt;
    if (std::optional<std::string> bytes = path ? stripImageMetadata(readFile(*path)) : std::nullopt) {
        const std::string_view extension = bytes->starts_with("\x89PNG") ? ".png" : ".jpg";
        if (std::ranges::contains(allowedExtensions, extension) && matchesTextureSize(*bytes, texture)) {
            return {std::move(*bytes), std::string{extension}};
        }
    }
    Texture::Pixels pixels = texture.pixels();
    if (texture.format == Texture::Format::Alpha) {
        const Texture::Pixels alphas = std::exchange(pixels, Texture::Pixels(4 * pixels.size(), 255));
        for (std::size_t index = 0; index < alphas.size(); ++index) {
            pixels[4 * index + 3] = alphas[index];
        }
    }
    return {encodePng(texture.width, texture.height, std::as_bytes(std::span{pixels})), ".png"};
}

AssetBytes loadFontBytes(const Font* font, bool bold, bool italic) {
    if (font != nullptr && font->data) {
        return toFontAssetBytes(*font->data);
    }
    TextSystem textSystem;
    return loadFontBytes(textSystem.getFace(nullptr, bold, italic));
}

AssetBytes loadFontBytes(FontFace& face) { return loadFontBytes(*hb_font_get_face(face.getHarfBuzzFont())); }

AssetBytes loadFontBytes(hb_face_t& face) {
    const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob{hb_face_reference_blob(&face), &hb_blob_destroy};
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return toFontAssetBytes({data, size});
}

std::string toLowerAscii(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char character) { return std::tolower(character); });
    return text;
}

std::string UniqueNameAllocator::allocateName(const std::string& stem, std::string_view extension) {
    std::string name = stem + std::string{extension};
    const auto [entry, isNew] = lastSuffixByName_.try_emplace(toLowerAscii(name), 1);
    int& suffix = entry->second;
    for (bool isAvailable = isNew; !isAvailable;
         isAvailable = lastSuffixByName_.try_emplace(toLowerAscii(name), 1).second) {
        name = stem + "_" + std::to_string(++suffix) + std::string{extension};
    }
    return name;
}

std::string computeFileStem(std::string_view assetName) {
    constexpr std::size_t maxLength = 60;
    std::u32string stem = toUtf32(std::filesystem::path{assetName}.stem().string().substr(0, maxLength));
    std::ranges::replace_if(
        stem, [](char32_t character) { return u_isalnum(static_cast<UChar32>(character)) == 0 && character != '-'; },
        U'_');
    return stem.empty() ? "asset" : toUtf8(stem);
}

std::string computeDirectoryStem(const std::filesystem::path& destination) {
    const std::string stem = destination.stem().string();
    return std::ranges::any_of(stem, [](unsigned char character) { return character > 127; })
               ? stem
               : computeFileStem(destination.filename().string());
}

} // namespace easel
