#pragma once

#include "base/errors.h"
#include "runtime/graphics/texture.h"
#include "runtime/text/font.h"

namespace easel {

/// Reads the size of a PNG, JPEG, TGA, PSD or TIFF file, whose format is detected from its content. Pixels are decoded
/// on first draw; if that fails, a placeholder pattern is used and a message is added to `warnings`. Throws `FileError`
/// if the file is unreadable or truncated.
std::shared_ptr<Texture> loadTexture(const std::filesystem::path& path, std::shared_ptr<Warnings> warnings);

/// Throws `FileError` if the file is missing, truncated or not a supported font.
FontData loadFontData(const std::filesystem::path& path);

std::shared_ptr<Sprite> createFullTextureSprite(std::shared_ptr<const Texture> texture);

/// Creates a placeholder for an asset that cannot be loaded: a hatch pattern for an image, or the built-in font for a
/// font.
std::shared_ptr<Asset> createMissingAsset(ValueKind kind, std::string name, std::string loadError);

} // namespace easel
