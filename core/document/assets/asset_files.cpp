#include "document/assets/asset_files.h"

#include <fstream>
#include <map>
#include <mutex>

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>

#include "base/file_io.h"
#include "base/platform.h"
#include "base/translation.h"
#include "document/assets/file_structure.h"
#include "document/assets/tiff.h"
#include "runtime/text/font_face.h"

namespace easel {
namespace {

constexpr int kChannelCount = 4;

Texture::Pixels createHatchPattern(int width, int height) {
    Texture::Pixels pixels;
    pixels.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * kChannelCount);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool isStripe = (x + y) % 16 < 8;
            pixels.insert(pixels.end(), {150, 150, 160, static_cast<std::uint8_t>(isStripe ? 110 : 80)});
        }
    }
    return pixels;
}

std::optional<Texture::Pixels> decodeWithStb(const std::filesystem::path& path, glm::ivec2 size) {
    glm::ivec2 fileSize{0};
    const platform::File file = platform::openFile(path, "rb");
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decodedPixels{
        file ? stbi_load_from_file(file.get(), &fileSize.x, &fileSize.y, nullptr, kChannelCount) : nullptr,
        &stbi_image_free};
    if (!decodedPixels) {
        return std::nullopt;
    }
    const std::size_t byteCount = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * kChannelCount;
    if (fileSize == size) {
        return Texture::Pixels{decodedPixels.get(), decodedPixels.get() + byteCount};
    }
    // The file was replaced after its header was read. The result is drawn until the texture is reloaded.
    Texture::Pixels pixels(byteCount);
    stbir_resize_uint8(decodedPixels.get(), fileSize.x, fileSize.y, 0, pixels.data(), size.x, size.y, 0, kChannelCount);
    return pixels;
}

[[noreturn]] void throwTruncationError(const std::filesystem::path& path) {
    throw FileError(path, 0, Core::tr("the file is truncated"), Core::tr("Restore it from version control"));
}

/// Reads the entire file only if its last bytes are not an end marker.
bool isImageFileTruncated(const std::filesystem::path& path, std::FILE& file) {
    std::array<char, 8> tail{};
    const bool hasTail = std::fseek(&file, -std::ssize(tail), SEEK_END) == 0 &&
                         std::fread(tail.data(), 1, tail.size(), &file) == tail.size();
    return !(hasTail && hasImageEndMarker(std::string_view{tail})) && isImageTruncated(readFile(path));
}

[[noreturn]] void throwLoadError(const std::filesystem::path& path, bool isFont) {
    std::string header(32, '\0');
    std::ifstream{path, std::ios::binary}.read(header.data(), static_cast<std::streamsize>(header.size()));
    if (isLfsPointer(header)) {
        throw FileError(path, 0,
                        isFont ? Core::tr("this is a Git LFS pointer, not the font itself")
                               : Core::tr("this is a Git LFS pointer, not the image itself"),
                        Core::tr("Run `git lfs pull`"));
    }
    if (!std::filesystem::exists(path)) {
        throw FileError(path, 0, isFont ? Core::tr("the font is missing") : Core::tr("the image is missing"),
                        Core::tr("Restore it, or choose another"));
    }
    throw FileError(path, 0,
                    isFont ? Core::tr("cannot be read as a TrueType or OpenType font")
                           : Core::tr("cannot be read as PNG, JPEG, TGA, PSD or TIFF"),
                    Core::tr("Save it again in one of these formats"));
}

} // namespace

std::shared_ptr<Texture> loadTexture(const std::filesystem::path& path, std::shared_ptr<Warnings> warnings) {
    auto texture = std::make_shared<Texture>();
    const platform::File headerFile = std::filesystem::is_regular_file(path) ? platform::openFile(path, "rb") : nullptr;
    const bool isStbFormat =
        headerFile && stbi_info_from_file(headerFile.get(), &texture->width, &texture->height, nullptr) != 0;
    if (!isStbFormat) {
        const glm::ivec2 size = (headerFile ? readTiffSize(path) : std::nullopt).value_or(glm::ivec2{0});
        texture->width = size.x;
        texture->height = size.y;
    }
    if (texture->width <= 0 || texture->height <= 0) {
        throwLoadError(path, /*isFont=*/false);
    }
    if (std::max(texture->width, texture->height) > Texture::kMaxDimension) {
        throw FileError(path, 0, Core::tr("the image's width or height exceeds the limit of 16,384 pixels"),
                        Core::tr("Scale it down"));
    }
    if (isImageFileTruncated(path, *headerFile)) {
        throwTruncationError(path);
    }
    texture->pixels = [path, isStbFormat, warnings = std::move(warnings), size = glm::ivec2{texture->size()}] {
        std::optional<Texture::Pixels> pixels = isStbFormat ? decodeWithStb(path, size) : decodeTiff(path, size);
        if (!pixels) {
            warnings->add(Core::tr("%1: the image is corrupt, or has changed since it was opened.", path.string()));
        }
        return pixels ? std::move(*pixels) : createHatchPattern(size.x, size.y);
    };
    return texture;
}

namespace {

/// Returns the previous result for `path` if it is still in use and has the same bytes. A scene keeps every `FontData`
/// that it has drawn, so each reload of a document would otherwise add a copy.
FontData readSharedFontFile(const std::filesystem::path& path) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, FontData::weak_type> loadedFiles;
    std::string bytes = readFile(path);
    const std::scoped_lock lock{mutex};
    FontData data = loadedFiles[path].lock();
    if (!data || *data != bytes) {
        loadedFiles[path] = data = std::make_shared<const std::string>(std::move(bytes));
    }
    return data;
}

} // namespace

FontData loadFontData(const std::filesystem::path& path) {
    FontData data = std::filesystem::exists(path) ? readSharedFontFile(path) : nullptr;
    if (data && isFontTruncated(*data)) {
        throwTruncationError(path);
    }
    if (!data || !isReadableFont(data)) {
        throwLoadError(path, /*isFont=*/true);
    }
    return data;
}

std::shared_ptr<Sprite> createFullTextureSprite(std::shared_ptr<const Texture> texture) {
    auto sprite = std::make_shared<Sprite>();
    sprite->name = texture->name;
    sprite->rect = {Vec2{0}, texture->size()};
    sprite->texture = std::move(texture);
    return sprite;
}

std::shared_ptr<Asset> createMissingAsset(ValueKind kind, std::string name, std::string loadError) {
    std::shared_ptr<Asset> asset;
    if (kind == ValueKind::Font) {
        asset = std::make_shared<Font>();
    } else if (kind == ValueKind::Material) {
        asset = std::make_shared<MaterialAsset>();
    } else {
        constexpr int textureSize = 16;
        auto texture = std::make_shared<Texture>();
        texture->width = texture->height = textureSize;
        texture->name = name;
        texture->repeats = texture->missing = true;
        texture->pixels = [] { return createHatchPattern(textureSize, textureSize); };
        asset = kind == ValueKind::Sprite ? std::shared_ptr<Asset>{createFullTextureSprite(texture)} : texture;
    }
    asset->name = std::move(name);
    asset->missing = true;
    asset->loadError = std::move(loadError);
    return asset;
}

} // namespace easel
