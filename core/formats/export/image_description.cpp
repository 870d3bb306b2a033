#include "formats/export/image_description.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/raw_image.h"

namespace easel {
namespace {

Box toTopLeftOrigin(const Box& box, const Texture& texture) {
    return {{box.low.x, texture.size().y - box.high.y}, {box.high.x, texture.size().y - box.low.y}};
}

ImageDescription describeSpriteImage(const Image& image, const Sprite& sprite) {
    ImageDescription description{.texture = sprite.texture, .region = toTopLeftOrigin(sprite.rect, *sprite.texture)};
    if (sprite.missing) {
        description.type = ImageType::Tiled;
        return description;
    }
    description.type =
        image.imageType == ImageType::Sliced && !sprite.hasBorder() ? ImageType::Simple : image.imageType;
    if (image.imageType == ImageType::Sliced || image.imageType == ImageType::Tiled) {
        const float referencePixelsPerUnit =
            image.scene().contexts().getRootCanvas(image.node()).view().referencePixelsPerUnit;
        const float pixelsPerUnit = sprite.pixelsPerUnit / referencePixelsPerUnit * image.pixelsPerUnitMultiplier;
        description.pixelsPerUnit = std::isnormal(pixelsPerUnit) && pixelsPerUnit > 0 ? pixelsPerUnit : 1;
        description.border = {sprite.border.x, sprite.border.w, sprite.border.z, sprite.border.y};
        description.fillCenter = image.fillCenter || description.type == ImageType::Simple;
    } else {
        description.preserveAspect = image.preserveAspect && sprite.rect.hasArea();
        description.fill = {image.fillMethod, image.fillOrigin, image.fillAmount, image.fillClockwise};
    }
    return description;
}

} // namespace

std::optional<ImageDescription> describeImage(const ExportLayout& layout, NodeId node) {
    if (const Sprite* sprite = layout.findBakedSprite(node);
        sprite != nullptr && layout.findEnabled<Graphic>(node) != nullptr) {
        return ImageDescription{
            .texture = sprite->texture,
            .region = sprite->rect,
            .border = sprite->border,
            .pixelsPerUnit =
                sprite->pixelsPerUnit / layout.scene().contexts().getRootCanvas(node).view().referencePixelsPerUnit,
            .type = sprite->hasBorder() ? ImageType::Sliced : ImageType::Simple};
    }
    if (const auto* image = layout.findEnabled<Image>(node)) {
        return image->sprite ? describeSpriteImage(*image, *image->sprite) : ImageDescription{};
    }
    const auto* rawImage = layout.findEnabled<RawImage>(node);
    if (rawImage == nullptr || !rawImage->texture) {
        return rawImage != nullptr ? std::optional{ImageDescription{}} : std::nullopt;
    }
    const Vec2 origin = Vec2{rawImage->uvRect} * rawImage->texture->size();
    const Vec2 size = Vec2{rawImage->uvRect.z, rawImage->uvRect.w} * rawImage->texture->size();
    return ImageDescription{
        .texture = rawImage->texture, .region = toTopLeftOrigin({origin, origin + size}, *rawImage->texture)};
}

std::vector<const Shadow*> collectShadowEffects(const ExportLayout& layout, NodeId node) {
    std::vector<const Shadow*> effects;
    for (const auto& component : layout.scene().components(node)) {
        if (const auto* effect = dynamic_cast<const Shadow*>(component); effect != nullptr && effect->enabled) {
            effects.push_back(effect);
        }
    }
    return effects;
}

std::vector<Vec2> computeShadowOffsets(const Shadow& effect) {
    const Vec2 offset{effect.effectDistance.x, -effect.effectDistance.y};
    if (!effect.type().isA("Outline")) {
        return {offset};
    }
    return {offset, offset * Vec2{1, -1}, offset * Vec2{-1, 1}, -offset};
}

} // namespace easel
