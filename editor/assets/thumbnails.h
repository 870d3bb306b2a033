#pragma once

#include <filesystem>

#include <QImage>

#include "runtime/graphics/texture.h"

class QOffscreenSurface;

namespace easel::editor {

// These functions may be called from any thread.

/// The thumbnail width and height in pixels, sufficient for a device pixel ratio of 2.
inline constexpr int kThumbnailSize = 112;

/// Returns the region of the texture that `sprite` covers.
QImage extractSpriteImage(const Sprite& sprite);
/// Renders a thumbnail of a sprite, texture or font. Returns a null image for other asset types.
QImage renderThumbnail(const Asset& asset);
/// Returns a null image if the file at `path` cannot be read or rendered.
QImage renderPrefabThumbnail(const std::filesystem::path& path, QOffscreenSurface& surface);

} // namespace easel::editor
