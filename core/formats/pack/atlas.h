#pragma once

#include <map>

#include "runtime/graphics/texture.h"

namespace easel::pack {

/// The location of a sprite's pixels in an atlas page.
struct AtlasPlacement {
    std::shared_ptr<const Texture> page;
    /// The offset from a pixel in the source texture to the same pixel in `page`, with the origin at the bottom left.
    Vec2 offset{0};
};

/// Packs the eligible `sprites` into shared textures. The result is deterministic for a given order of `sprites`.
std::map<const Sprite*, AtlasPlacement> packIntoAtlases(const std::vector<const Sprite*>& sprites);

} // namespace easel::pack
