#pragma once

#include <cmath>
#include <functional>

#include "runtime/scene/value.h"

namespace easel {

class Texture final : public Asset, public std::enable_shared_from_this<Texture> {
public:
    enum class Format : std::uint8_t { Rgba, Alpha };
    /// The alpha source of an imported image; the values match Unity's `alphaUsage`. It is already applied to the
    /// result of `pixels`.
    enum class AlphaSource : std::uint8_t { None, Input, Grayscale };
    /// Rows are stored top to bottom and tightly packed. Alpha is not premultiplied.
    using Pixels = std::vector<std::uint8_t>;

    /// The largest width and height that a loader accepts.
    static constexpr int kMaxDimension = 16384;

    int width = 0;
    int height = 0;
    Format format = Format::Rgba;
    AlphaSource alphaSource = AlphaSource::Input;
    bool repeats = false;
    /// True selects bilinear filtering, and false selects point filtering.
    bool smooth = true;
    /// Returns the pixel data. It is called only when the texture is drawn, so layout does not decode any image.
    std::function<Pixels()> pixels;
    /// Incremented when the pixels change, which happens only for a glyph atlas.
    std::uint64_t revision = 0;

    Vec2 size() const { return {width, height}; }

    /// Returns the alpha, in [0, 1], at `uv` in `pixelData`, which must be a result of `pixels()`.
    float sampleAlpha(const Pixels& pixelData, Vec2 uv) const {
        const auto toTexelIndex = [this](float coordinate, int texelCount) {
            const float wrappedCoordinate = repeats ? coordinate - std::floor(coordinate) : clamp01(coordinate);
            return static_cast<std::size_t>(
                std::min(texelCount - 1, static_cast<int>(wrappedCoordinate * static_cast<float>(texelCount))));
        };
        const std::size_t pixelIndex =
            toTexelIndex(1 - uv.y, height) * static_cast<std::size_t>(width) + toTexelIndex(uv.x, width);
        return static_cast<float>(pixelData[format == Format::Alpha ? pixelIndex : 4 * pixelIndex + 3]) / 255;
    }
};

/// A rectangular region of a texture.
class Sprite final : public Asset {
public:
    std::shared_ptr<const Texture> texture;
    /// In pixels, relative to the texture's bottom-left corner.
    Box rect;
    /// Border widths in pixels: (left, bottom, right, top).
    Vec4 border{0};
    float pixelsPerUnit = 100;
    /// The origin of a SpriteRenderer, as a fraction of `rect`. An Image does not use it.
    Vec2 pivot{0.5F};
    /// The SpriteAtlas that Unity packs this sprite into, or null. Sprites in the same atlas are batched together.
    AssetPtr atlas;

    Box getOuterUv() const { return toUv(rect); }
    Box getInnerUv() const { return toUv(rect.inset(border)); }
    bool hasBorder() const { return border != Vec4{0}; }
    /// Returns (left + right, bottom + top).
    Vec2 getBorderSize() const { return {border.x + border.z, border.y + border.w}; }

private:
    Box toUv(const Box& pixelRect) const { return {pixelRect.low / texture->size(), pixelRect.high / texture->size()}; }
};

} // namespace easel
