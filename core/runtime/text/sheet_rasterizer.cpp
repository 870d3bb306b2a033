#include "runtime/text/sheet_rasterizer.h"

#include "runtime/graphics/vertex.h"

namespace easel {
namespace {

constexpr float kMaxSheetGlyphPixels = 1000;

/// Samples one entry of a sheet. Results have premultiplied alpha.
struct SheetSampler {
    const Texture& texture;
    const Texture::Pixels& pixels;
    const GlyphSheet::Entry& entry;
    /// The texels that belong to the glyph.
    Box region;

    Vec4 readTexel(Vec2 texel) const {
        if (!region.contains(texel + 0.5F)) {
            return Vec4{0};
        }
        const std::size_t index =
            static_cast<std::size_t>(texture.height - 1 - static_cast<int>(texel.y)) *
                static_cast<std::size_t>(texture.width) +
            static_cast<std::size_t>(texel.x);
        if (texture.format == Texture::Format::Alpha) {
            return Vec4{static_cast<float>(pixels[index]) / 255};
        }
        const Vec4 color =
            Color32{pixels[4 * index], pixels[4 * index + 1], pixels[4 * index + 2], pixels[4 * index + 3]}.toFloats();
        return {Vec3{color} * color.a, color.a};
    }

    /// `point` is in ems from the pen position.
    Vec4 samplePoint(Vec2 point) const {
        const Vec2 fraction = (point - entry.quad.low) / entry.quad.size();
        const Vec2 position =
            entry.texels.normalizedToPoint(entry.isTransposed ? Vec2{fraction.y, fraction.x} : fraction);
        if (!texture.smooth) {
            return readTexel(glm::floor(position));
        }
        const Vec2 texel = glm::floor(position - 0.5F);
        const Vec2 weight = position - 0.5F - texel;
        return glm::mix(glm::mix(readTexel(texel), readTexel(texel + Vec2{1, 0}), weight.x),
                        glm::mix(readTexel(texel + Vec2{0, 1}), readTexel(texel + Vec2{1, 1}), weight.x), weight.y);
    }

    /// Averages `count` x `count` samples of `box`.
    Vec4 sampleBox(const Box& box, int count) const {
        Vec4 sum{0};
        for (int index = 0; index < count * count; ++index) {
            const glm::ivec2 cell{index % count, index / count};
            sum += samplePoint(box.normalizedToPoint((Vec2{cell} + 0.5F) / static_cast<float>(count)));
        }
        return sum / static_cast<float>(count * count);
    }
};

} // namespace

GlyphBitmap SheetRasterizer::rasterize(const GlyphRasterParameters& rasterParameters) {
    const auto it = sheet_->entries.find(rasterParameters.glyph);
    if (it == sheet_->entries.end() || it->second.textureIndex >= pixels_.size() || !it->second.quad.hasArea()) {
        return {};
    }
    const GlyphSheet::Entry& entry = it->second;
    const float pixelSize = rasterParameters.pixelSize;
    const float texelsPerPixel = glm::length(entry.texels.size()) / glm::length(entry.quad.size()) / pixelSize;
    const float range = sheet_->distanceRange;
    const float margin = range > 0 ? std::max(0.0F, rasterParameters.dilation) + rasterParameters.blur / 2 + 1 : 0;
    const Box bounds{glm::floor(entry.quad.low * pixelSize - margin), glm::ceil(entry.quad.high * pixelSize + margin)};
    if (!std::isnormal(texelsPerPixel) || !bounds.hasArea() ||
        !glm::all(glm::lessThan(glm::abs(Vec4{bounds.low, bounds.high}), Vec4{kMaxSheetGlyphPixels}))) {
        return {};
    }
    const Texture& texture = *sheet_->textures[entry.textureIndex];
    Texture::Pixels& pixels = pixels_[entry.textureIndex];
    if (pixels.empty()) {
        pixels = texture.pixels();
    }
    const Box region{glm::min(entry.texels.low, entry.texels.high), glm::max(entry.texels.low, entry.texels.high)};
    const SheetSampler sampler{
        texture, pixels, entry, region.inset(Vec4{-std::max(0.0F, range - 1)}).intersected({Vec2{0}, texture.size()})};
    const int sampleCount = range > 0 ? 1 : static_cast<int>(clampUnordered(std::ceil(texelsPerPixel), 1, 4));

    GlyphBitmap bitmap{static_cast<int>(bounds.low.x), static_cast<int>(bounds.high.y),
                       static_cast<int>(bounds.size().x), static_cast<int>(bounds.size().y)};
    for (int index = 0; index < bitmap.width * bitmap.height; ++index) {
        const Vec2 corner{glm::ivec2{bitmap.left + index % bitmap.width, bitmap.top - 1 - index / bitmap.width}};
        Vec4 color = sampler.sampleBox({corner / pixelSize, (corner + 1.0F) / pixelSize}, sampleCount);
        if (range > 0 && color.a > 0) {
            const float distance = (color.a - 0.5F) * 2 * range / texelsPerPixel + rasterParameters.dilation;
            color.a = 0.5F + distance / std::max(1.0F, rasterParameters.blur);
        }
        const Color32 pixel = Color32::fromFloats({Vec3{color} / std::max(color.a, 1e-6F), color.a});
        bitmap.coverage.push_back(pixel.a);
        if (sheet_->hasColor) {
            bitmap.colors.insert(bitmap.colors.end(), {pixel.r, pixel.g, pixel.b});
        }
    }
    return bitmap;
}

} // namespace easel
