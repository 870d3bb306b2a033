#include "formats/pack/atlas.h"

#include <bit>

#include <glm/common.hpp>
#include <stb/stb_rect_pack.h>

namespace easel::pack {
namespace {

constexpr int kMaxPageSize = 2048;
constexpr int kMinPageSize = 64;
/// A larger sprite would use much of a page to save one draw call.
constexpr float kMaxSpriteSize = 512;
/// Cells are aligned to this many pixels, so that the first three mipmap levels average the same pixels as in the
/// source texture.
constexpr int kGridSize = 8;
constexpr std::size_t kChannelCount = 4;

/// A sprite's padded rectangle in its source texture, with the origin at the top left.
struct AtlasCell {
    const Sprite* sprite;
    glm::ivec2 sourceOrigin;
    glm::ivec2 size;
    glm::ivec2 pagePosition{0};
};

AtlasCell createCell(const Sprite& sprite) {
    // Padding grows with size, because a larger sprite is more often minified, and its texels then cover more pixels.
    const auto longestSide = static_cast<unsigned>(std::max(sprite.rect.size().x, sprite.rect.size().y));
    const float padding = static_cast<float>(std::max<unsigned>(kGridSize, std::bit_ceil(longestSide) / 16));
    const auto height = static_cast<float>(sprite.texture->height);
    const Vec2 gridMin =
        glm::floor((Vec2{sprite.rect.low.x, height - sprite.rect.high.y} - padding) / float{kGridSize});
    const Vec2 gridMax = glm::ceil((Vec2{sprite.rect.high.x, height - sprite.rect.low.y} + padding) / float{kGridSize});
    return {&sprite, glm::ivec2{gridMin} * kGridSize, glm::ivec2{gridMax - gridMin} * kGridSize};
}

bool fitsInAtlas(const Sprite& sprite) {
    const Box textureBounds{Vec2{0}, sprite.texture->size()};
    return !sprite.missing && sprite.rect.hasArea() && textureBounds.contains(sprite.rect.center()) &&
           std::max(sprite.rect.size().x, sprite.rect.size().y) <= kMaxSpriteSize;
}

/// Removes the cells that fit in a page of `pageSize` from `cells`, and returns them with `pagePosition` set. If
/// `requireAll` is true and any cell does not fit, removes none.
std::vector<AtlasCell> packPage(std::vector<AtlasCell>& cells, glm::ivec2 pageSize, bool requireAll) {
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(pageSize.x / kGridSize));
    stbrp_context context;
    stbrp_init_target(&context, pageSize.x / kGridSize, pageSize.y / kGridSize, nodes.data(),
                      static_cast<int>(nodes.size()));
    std::vector<AtlasCell> packedCells;
    std::vector<AtlasCell> remainingCells;
    for (AtlasCell cell : cells) {
        // Rectangles are packed one at a time, because stb's sort is not stable.
        stbrp_rect rect{.w = cell.size.x / kGridSize, .h = cell.size.y / kGridSize};
        const bool isPacked = stbrp_pack_rects(&context, &rect, 1) != 0;
        if (!isPacked && requireAll) {
            return {};
        }
        cell.pagePosition = isPacked ? glm::ivec2{rect.x, rect.y} * kGridSize : cell.pagePosition;
        (isPacked ? packedCells : remainingCells).push_back(cell);
    }
    cells = std::move(remainingCells);
    return packedCells;
}

/// Pixels outside the source texture are repeated or clamped as the GPU would sample them, so filtering is unchanged.
void copyCell(const AtlasCell& cell, const Texture::Pixels& sourcePixels, Texture::Pixels& pagePixels, int pageWidth) {
    const Texture& texture = *cell.sprite->texture;
    const auto wrapOrClampIndex = [&](int index, int count) {
        return static_cast<std::size_t>(
            texture.repeats ? (index % count + count) % count : std::clamp(index, 0, count - 1));
    };
    for (int y = 0; y < cell.size.y; ++y) {
        const std::size_t sourceRowOffset =
            wrapOrClampIndex(cell.sourceOrigin.y + y, texture.height) * static_cast<std::size_t>(texture.width);
        const std::size_t targetRowOffset =
            static_cast<std::size_t>(cell.pagePosition.y + y) * static_cast<std::size_t>(pageWidth);
        for (int x = 0; x < cell.size.x; ++x) {
            std::copy_n(
                &sourcePixels[(sourceRowOffset + wrapOrClampIndex(cell.sourceOrigin.x + x, texture.width)) *
                              kChannelCount],
                kChannelCount,
                &pagePixels[(targetRowOffset + static_cast<std::size_t>(cell.pagePosition.x + x)) * kChannelCount]);
        }
    }
}

std::shared_ptr<const Texture>
createPageTexture(const std::vector<AtlasCell>& cells, glm::ivec2 size, std::string name) {
    auto page = std::make_shared<Texture>();
    page->name = std::move(name);
    page->width = size.x;
    page->height = size.y;
    page->smooth = cells.front().sprite->texture->smooth;
    page->pixels = [cells, size] {
        std::map<const Texture*, std::vector<AtlasCell>> cellsByTexture;
        for (const AtlasCell& cell : cells) {
            cellsByTexture[cell.sprite->texture.get()].push_back(cell);
        }
        Texture::Pixels pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * kChannelCount);
        for (const auto& [texture, textureCells] : cellsByTexture) {
            const Texture::Pixels sourcePixels = texture->pixels();
            std::ranges::for_each(textureCells, [&](const AtlasCell& cell) {
                copyCell(cell, sourcePixels, pixels, size.x);
            });
        }
        return pixels;
    };
    return page;
}

} // namespace

std::map<const Sprite*, AtlasPlacement> packIntoAtlases(const std::vector<const Sprite*>& sprites) {
    std::map<const Sprite*, AtlasPlacement> placements;
    int pageCount = 0;
    for (const bool smooth : {true, false}) {
        std::vector<AtlasCell> cells;
        for (const Sprite* sprite : sprites) {
            if (fitsInAtlas(*sprite) && sprite->texture->smooth == smooth) {
                cells.push_back(createCell(*sprite));
            }
        }
        std::ranges::stable_sort(cells, std::greater{}, [](const AtlasCell& cell) { return cell.size.y; });
        while (!cells.empty()) {
            glm::ivec2 size{kMinPageSize};
            std::vector<AtlasCell> packedCells;
            while ((packedCells = packPage(cells, size, size.y < kMaxPageSize)).empty()) {
                size[size.x > size.y ? 1 : 0] *= 2;
            }
            const std::shared_ptr<const Texture> page =
                createPageTexture(packedCells, size, "atlas " + std::to_string(++pageCount));
            for (const AtlasCell& cell : packedCells) {
                const glm::ivec2 offset = cell.pagePosition - cell.sourceOrigin;
                placements[cell.sprite] = {page, Vec2{offset.x, size.y - cell.sprite->texture->height - offset.y}};
            }
        }
    }
    return placements;
}

} // namespace easel::pack
