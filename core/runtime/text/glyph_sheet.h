#pragma once

#include <unordered_map>

#include "runtime/graphics/texture.h"

namespace easel {

/// Pre-rendered glyphs: the atlas of a font asset, a bitmap font or a sheet of inline sprites.
struct GlyphSheet {
    struct Entry {
        std::size_t textureIndex = 0;
        /// In texels from the texture's bottom left. It is inverted on an axis on which the glyph is mirrored.
        Box texels;
        /// In ems from the pen position.
        Box quad;
        bool isTransposed = false;
    };

    std::vector<std::shared_ptr<const Texture>> textures;
    std::unordered_map<std::uint32_t, Entry> entries;
    /// For a distance field: the distance in texels from the outline to an alpha of 0 or 1. Otherwise 0.
    float distanceRange = 0;
    bool hasColor = false;
};

} // namespace easel
