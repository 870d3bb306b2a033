#include "runtime/text/glyph_atlas.h"

#include <stb/stb_rect_pack.h>

namespace easel {
namespace {

constexpr int kInitialAtlasSize = 1024;
constexpr int kMaxAtlasSize = 4096;
constexpr int kSolidBlockSize = 4;
/// Transparent padding around each glyph, so that texture filtering does not sample adjacent glyphs.
constexpr int kGlyphPadding = 1;

} // namespace

struct GlyphAtlas::Packer {
    stbrp_context context{};
    std::vector<stbrp_node> nodes;
};

std::size_t GlyphAtlas::KeyHash::operator()(const Key& key) const {
    const float sizeAndDilation = key.rasterParameters.pixelSize + 1024 * key.rasterParameters.dilation;
    return std::hash<const void*>{}(key.source) ^ (std::size_t{key.rasterParameters.glyph} * 0x9E3779B1U) ^
           std::hash<float>{}(sizeAndDilation);
}

GlyphAtlas::GlyphAtlas(Texture::Format format)
    : pixels_(std::make_shared<Texture::Pixels>()), texture_(std::make_shared<Texture>()),
      packer_(std::make_unique<Packer>()) {
    texture_->name = "Glyph atlas";
    texture_->format = format;
    texture_->pixels = [pixels = pixels_] { return *pixels; };
    resetTexture(kInitialAtlasSize);
}

GlyphAtlas::~GlyphAtlas() = default;

void GlyphAtlas::resetTexture(int sideLength) {
    const auto length = static_cast<std::size_t>(sideLength);
    texture_->width = texture_->height = sideLength;
    pixels_->assign(length * length * (texture_->format == Texture::Format::Alpha ? 1 : 4), 0);
    packer_->nodes.resize(length);
    stbrp_init_target(&packer_->context, sideLength, sideLength, packer_->nodes.data(), sideLength);
    entries_.clear();
    ++generation_;
    ++texture_->revision;

    // The packer places the first rectangle in the top-left corner.
    allocateRect(kSolidBlockSize + kGlyphPadding, kSolidBlockSize + kGlyphPadding);
    writeBitmap({0, 0, kSolidBlockSize, kSolidBlockSize,
                 std::vector<std::uint8_t>(std::size_t{kSolidBlockSize} * kSolidBlockSize, 255)},
                {0, 0});
}

void GlyphAtlas::writeBitmap(const GlyphBitmap& bitmap, glm::ivec2 corner) {
    for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
        const std::ptrdiff_t offset = (corner.y + row) * texture_->width + corner.x;
        if (texture_->format == Texture::Format::Alpha) {
            std::copy_n(bitmap.coverage.begin() + row * bitmap.width, bitmap.width, pixels_->begin() + offset);
            continue;
        }
        for (std::ptrdiff_t column = 0; column < bitmap.width; ++column) {
            const auto index = static_cast<std::size_t>(row * bitmap.width + column);
            const auto pixel = pixels_->begin() + 4 * (offset + column);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                pixel[static_cast<std::ptrdiff_t>(channel)] =
                    bitmap.colors.empty() ? 255 : bitmap.colors[3 * index + channel];
            }
            pixel[3] = bitmap.coverage[index];
        }
    }
}

void GlyphAtlas::clear() {
    invalidated_ = true;
    resetTexture(texture_->width);
}

void GlyphAtlas::growAndInvalidate() {
    if (texture_->width == kMaxAtlasSize && (invalidated_ || rebuildingAll_)) {
        maxGlyphSize_ = std::max(16.0F, maxGlyphSize_ / 2);
    }
    invalidated_ = true;
    resetTexture(std::min(kMaxAtlasSize, texture_->width * 2));
}

bool GlyphAtlas::consumeInvalidation() {
    rebuildingAll_ = std::exchange(invalidated_, false);
    return rebuildingAll_;
}

std::optional<glm::ivec2> GlyphAtlas::allocateRect(int width, int height) {
    stbrp_rect rect{.id = 0, .w = width, .h = height, .x = 0, .y = 0, .was_packed = 0};
    if (stbrp_pack_rects(&packer_->context, &rect, 1) == 0) {
        return std::nullopt;
    }
    return glm::ivec2{rect.x, rect.y};
}

Vec2 GlyphAtlas::getSolidUv() const {
    const float solidCenter = 0.5F * kSolidBlockSize / static_cast<float>(texture_->width);
    return {solidCenter, 1 - solidCenter};
}

GlyphAtlas::Entry GlyphAtlas::getOrAddGlyph(GlyphSource& source, const GlyphRasterParameters& rasterParameters) {
    const Key key{&source, rasterParameters};
    if (const auto it = entries_.find(key); it != entries_.end()) {
        return it->second;
    }
    const GlyphBitmap bitmap = source.rasterize(rasterParameters);
    const glm::ivec2 size{bitmap.width + 2 * kGlyphPadding, bitmap.height + 2 * kGlyphPadding};
    if (bitmap.coverage.empty() || std::max(size.x, size.y) >= kInitialAtlasSize) {
        return entries_[key];
    }
    std::optional<glm::ivec2> corner = allocateRect(size.x, size.y);
    while (!corner) {
        growAndInvalidate();
        corner = allocateRect(size.x, size.y);
    }
    writeBitmap(bitmap, *corner + kGlyphPadding);
    ++texture_->revision;

    const Vec2 minCorner{bitmap.left - kGlyphPadding, bitmap.top + kGlyphPadding - size.y};
    const Vec2 texelOrigin{corner->x, texture_->height - corner->y - size.y};
    return entries_[key] = {{minCorner, minCorner + Vec2{size}},
                            {texelOrigin / texture_->size(), (texelOrigin + Vec2{size}) / texture_->size()}};
}

} // namespace easel
