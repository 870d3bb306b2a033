#include "document/assets/builtin_assets.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "document/assets/asset_files.h"
#include "runtime/graphics/vertex.h"

namespace easel {
namespace {

/// Sprites are generated at this multiple of Unity's resolution, with `pixelsPerUnit` scaled to match, so that they
/// stay sharp when zoomed.
constexpr int kResolutionScale = 4;

/// Returns the signed distance from a point to a shape's edge. Coordinates are in Unity's pixels from the sprite's
/// center, with y up.
using DistanceFunction = float (*)(Vec2);

struct ShapeStyle {
    float fillBrightness;
    float outlineBrightness;
    float outlineWidth;
    float alpha = 1;
};

float computeRoundedSquareDistance(Vec2 point) {
    constexpr float halfSize = 15;
    constexpr float radius = 7.5F;
    const Vec2 cornerOffset = glm::abs(point) - (halfSize - radius);
    return glm::length(glm::max(cornerOffset, 0.0F)) + std::min(std::max(cornerOffset.x, cornerOffset.y), 0.0F) -
           radius;
}

float computeSegmentDistance(Vec2 point, Vec2 start, Vec2 end) {
    const Vec2 direction = end - start;
    return glm::distance(
        point, start + direction * clamp01(glm::dot(point - start, direction) / glm::dot(direction, direction)));
}

float computeCheckmarkDistance(Vec2 point) {
    return std::min(computeSegmentDistance(point, {-10.5F, 0}, {-3.5F, -8.5F}),
                    computeSegmentDistance(point, {-3.5F, -8.5F}, {10.5F, 8.5F})) -
           3;
}
float computeKnobDistance(Vec2 point) { return glm::length(point) - 19; }
float computeArrowDistance(Vec2 point) {
    return std::max(point.y - 8, 0.8F * std::abs(point.x) - 0.6F * (point.y + 8));
}

AssetPtr createBuiltinSprite(std::string_view name, int nominalSize, float border, DistanceFunction computeDistance,
                             ShapeStyle style) {
    auto texture = std::make_shared<Texture>();
    texture->name = "builtin:" + std::string{name};
    texture->width = texture->height = nominalSize * kResolutionScale;
    texture->pixels = [size = texture->width, computeDistance, style] {
        Texture::Pixels pixels;
        for (int y = size - 1; y >= 0; --y) {
            for (int x = 0; x < size; ++x) {
                const float distance =
                    computeDistance((Vec2{x, y} + 0.5F - 0.5F * static_cast<float>(size)) / float{kResolutionScale});
                const float fillCoverage = clamp01(0.5F - (distance + style.outlineWidth) * kResolutionScale);
                const Color32 color =
                    Color32::fromFloats({Vec3{glm::mix(style.outlineBrightness, style.fillBrightness, fillCoverage)},
                                         style.alpha * clamp01(0.5F - distance * kResolutionScale)});
                pixels.insert(pixels.end(), {color.r, color.g, color.b, color.a});
            }
        }
        return pixels;
    };
    const std::shared_ptr<Sprite> sprite = createFullTextureSprite(texture);
    sprite->border = Vec4{border * kResolutionScale};
    sprite->pixelsPerUnit = 200 * kResolutionScale;
    return sprite;
}

/// The fileID of each sprite's texture precedes that of the sprite.
std::vector<BuiltinAsset> addSpriteTextures(std::initializer_list<BuiltinAsset> sourceAssets) {
    std::vector<BuiltinAsset> assets{sourceAssets};
    for (const auto& [fileId, kind, asset] : sourceAssets) {
        if (kind == ValueKind::Sprite) {
            assets.push_back({fileId - 1, ValueKind::Texture, static_cast<const Sprite&>(*asset).texture});
        }
    }
    return assets;
}

AssetPtr createBuiltinFont() {
    auto fallbackFont = std::make_shared<Font>();
    fallbackFont->name = "builtin:Font";
    return fallbackFont;
}

} // namespace

// Checkmark, Knob and DropdownArrow are 40 x 40 pixels, as measured in screenshots of real games.
std::span<const BuiltinAsset> getBuiltinAssets() {
    constexpr ValueKind sprite = ValueKind::Sprite;
    static const std::vector<BuiltinAsset> assets = addSpriteTextures({
        {10905, sprite, createBuiltinSprite("UISprite", 32, 10, computeRoundedSquareDistance, {1, 0.68F, 1.5F})},
        {10907, sprite, createBuiltinSprite("Background", 32, 10, computeRoundedSquareDistance, {0.84F, 0.74F, 1.5F})},
        {10911, sprite,
         createBuiltinSprite("InputFieldBackground", 32, 10, computeRoundedSquareDistance, {1, 0.55F, 1.5F})},
        {10917, sprite, createBuiltinSprite("UIMask", 32, 10, computeRoundedSquareDistance, {1, 1, 0, 0.04F})},
        {10901, sprite, createBuiltinSprite("Checkmark", 40, 0, computeCheckmarkDistance, {0.2F, 0.2F, 0})},
        {10913, sprite, createBuiltinSprite("Knob", 40, 0, computeKnobDistance, {1, 0.68F, 1.5F})},
        {10915, sprite, createBuiltinSprite("DropdownArrow", 40, 0, computeArrowDistance, {0.2F, 0.2F, 0})},
        {10102, ValueKind::Font, createBuiltinFont()},
    });
    return assets;
}

AssetPtr findBuiltinAsset(ValueKind kind, std::string_view name) {
    for (const BuiltinAsset& entry : getBuiltinAssets()) {
        if (entry.kind == kind && entry.asset->name == name) {
            return entry.asset;
        }
    }
    return nullptr;
}

} // namespace easel
