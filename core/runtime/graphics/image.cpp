#include "runtime/graphics/image.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

constexpr float kMinPixelsPerUnitMultiplier = 0.01F;

} // namespace

float Image::computePixelsPerUnit() const {
    const float ratio = sprite->pixelsPerUnit / scene().contexts().getRootCanvas(node()).view().referencePixelsPerUnit;
    return std::isnormal(ratio) && ratio > 0 ? ratio : 1;
}

SizeOffer Image::offer(Axis axis) {
    // Unity treats a missing sprite as a null sprite.
    if (!sprite || sprite->missing) {
        return {0, 0};
    }
    return {0, (usesBorders() ? sprite->getBorderSize() : sprite->rect.size())[axis] / computePixelsPerUnit()};
}

void Image::onCanvasScaleChanged() {
    if (sprite) {
        markDirty(usesBorders() ? Dirty::Layout | Dirty::Vertices : Dirty::Measure);
    }
}

Box Image::computeDrawBounds(const Box& rect) const {
    const Vec2 size = rect.size();
    if (!preserveAspect || !sprite->rect.hasArea()) {
        return rect;
    }
    const float aspectRatio = sprite->rect.size().x / sprite->rect.size().y;
    const Vec2 fittedSize =
        aspectRatio * size.y > size.x ? Vec2{size.x, size.x / aspectRatio} : Vec2{size.y * aspectRatio, size.y};
    const Vec2 minCorner = rect.low + (size - fittedSize) * scene().rectTransform(node()).pivot;
    return {minCorner, minCorner + fittedSize};
}

void Image::onPopulateMesh(VertexHelper& mesh) {
    if (!sprite) {
        MaskableGraphic::onPopulateMesh(mesh);
    } else {
        addSprite(mesh, imageType);
    }
}

const Asset* Image::getBatchTexture() const {
    if (!sprite) {
        return nullptr;
    }
    return sprite->atlas ? sprite->atlas.get() : sprite->texture.get();
}

bool Image::isRaycastLocationValid(Vec2 screenPoint, const Graphic& /*target*/) const {
    const std::optional<Vec2> localPoint = scene().localToScreen(node()).unprojectPoint(screenPoint);
    if (!sprite || sprite->missing || !localPoint || !scene().rect(node()).contains(*localPoint)) {
        return true;
    }
    if (!hitTestPixels_ || hitTestPixels_->first != sprite->texture) {
        hitTestPixels_ =
            std::make_shared<decltype(hitTestPixels_)::element_type>(sprite->texture, sprite->texture->pixels());
    }
    // The mesh maps local positions to texture coordinates. The fill amount does not affect hit testing.
    QuadMesh mesh;
    VertexHelper helper{mesh};
    addSprite(helper, imageType == ImageType::Filled ? ImageType::Simple : imageType);
    const Mesh& vertices = helper.vertices();
    for (std::size_t i = 0; i < vertices.size(); i += 4) {
        if (const Box quad{vertices[i].position, vertices[i + 2].position};
            quad.hasArea() && quad.contains(*localPoint)) {
            const Vec2 uv =
                Box{vertices[i].uv, vertices[i + 2].uv}.normalizedToPoint((*localPoint - quad.low) / quad.size());
            return sprite->texture->sampleAlpha(hitTestPixels_->second, uv) >= alphaHitTestMinimumThreshold;
        }
    }
    return false;
}

void Image::addSprite(VertexHelper& mesh, ImageType meshType) const {
    const Box rect = getPixelAdjustedRect();
    const Color32 vertexColor = Color32::fromFloats(color);
    if (sprite->missing) {
        mesh.addQuad(rect, {Vec2{0}, rect.size() / sprite->texture->size()}, vertexColor);
        return;
    }
    const SliceParameters slicing{
        *sprite, computePixelsPerUnit() * std::max(kMinPixelsPerUnitMultiplier, pixelsPerUnitMultiplier), fillCenter};
    switch (meshType) {
    case ImageType::Sliced: addSliced(mesh, rect, slicing, vertexColor); break;
    case ImageType::Tiled: addTiled(mesh, rect, slicing, vertexColor); break;
    case ImageType::Filled:
        addFilled(mesh, computeDrawBounds(rect), sprite->getOuterUv(),
                  {fillMethod, fillOrigin, fillAmount, fillClockwise}, vertexColor);
        break;
    default: mesh.addQuad(computeDrawBounds(rect), sprite->getOuterUv(), vertexColor);
    }
}

Dirty Image::getDirtyFlags(const Property& property, const Value& previous) const {
    if (property.kind != ValueKind::Sprite) {
        return property.dirtyFlags;
    }
    const auto* previousSprite = static_cast<const Sprite*>(std::get<AssetPtr>(previous).get());
    const bool hasBothSprites = previousSprite != nullptr && sprite;
    const bool isSameSize = hasBothSprites && previousSprite->rect.size() == sprite->rect.size();
    const bool isSameTexture =
        hasBothSprites && previousSprite->texture == sprite->texture && previousSprite->atlas == sprite->atlas;
    return Dirty::Vertices | (isSameSize ? Dirty::Measure : Dirty::Layout) |
           (isSameTexture ? Dirty::None : Dirty::Material);
}

const ObjectType& Image::staticType() {
    static const ObjectType type = describe<Image, MaskableGraphic>(
        "Image",
        {
            declare<&Image::sprite>("sprite", Dirty::Layout | Dirty::Vertices | Dirty::Material)
                .withDisplayGroup(DisplayGroup::Primary),
            declare<&Image::imageType>("type", Dirty::Vertices | Dirty::Measure)
                .withChoices({"Simple", "Sliced", "Tiled", "Filled"}),
            declare<&Image::preserveAspect>("preserveAspect", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Simple, ImageType::Filled>(),
            declare<&Image::fillCenter>("fillCenter", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Sliced, ImageType::Tiled>(),
            declare<&Image::pixelsPerUnitMultiplier>("pixelsPerUnitMultiplier", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Sliced, ImageType::Tiled>()
                .withRange(kMinPixelsPerUnitMultiplier),
            declare<&Image::fillMethod>("fillMethod", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Filled>()
                .withChoices({"Horizontal", "Vertical", "Radial90", "Radial180", "Radial360"}),
            declare<&Image::fillOrigin>("fillOrigin", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Filled>()
                .withRange(0, 3),
            declare<&Image::fillAmount>("fillAmount", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Filled>()
                .withRange(0, 1),
            declare<&Image::fillClockwise>("fillClockwise", Dirty::Vertices)
                .applicableWhen<&Image::imageType, ImageType::Filled>(),
        },
        {.iconName = "image"});
    return type;
}

} // namespace easel
