#pragma once

#include "runtime/graphics/graphic.h"
#include "runtime/graphics/image_mesh.h"
#include "runtime/graphics/raycast_filter.h"
#include "runtime/graphics/texture.h"
#include "runtime/layout/size_request.h"

namespace easel {

enum class ImageType : std::uint8_t { Simple, Sliced, Tiled, Filled };

/// Draws a sprite, or a solid rectangle if `sprite` is null.
class Image final : public MaskableGraphic, public LayoutProvider, public CanvasRaycastFilter {
public:
    ImageType imageType = ImageType::Simple;
    bool preserveAspect = false;
    bool fillCenter = true;
    FillMethod fillMethod = FillMethod::Radial360;
    bool fillClockwise = true;
    int fillOrigin = 0;
    float fillAmount = 1;
    float pixelsPerUnitMultiplier = 1;
    std::shared_ptr<const Sprite> sprite;
    /// Sprite pixels with an alpha below this threshold are ignored by raycasts. As in Unity, it can be set only from
    /// code.
    float alphaHitTestMinimumThreshold = 0;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    LayoutProvider* asLayoutProvider() override { return this; }
    SizeOffer offer(Axis axis) override;
    void onCanvasScaleChanged() override;
    const CanvasRaycastFilter* asRaycastFilter() const override {
        return alphaHitTestMinimumThreshold > 0 ? this : nullptr;
    }
    bool isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const override;
    bool judgesTargetsAlike() const override { return true; }

protected:
    void onPopulateMesh(VertexHelper& mesh) override;
    const Asset* getBatchTexture() const override;
    std::shared_ptr<const Texture> mainTexture() override { return sprite ? sprite->texture : nullptr; }
    Dirty getDirtyFlags(const Property& property, const Value& previous) const override;

private:
    bool usesBorders() const { return imageType == ImageType::Sliced || imageType == ImageType::Tiled; }
    /// Returns the number of sprite pixels per canvas unit.
    float computePixelsPerUnit() const;
    Box computeDrawBounds(const Box& rect) const;
    void addSprite(VertexHelper& mesh, ImageType meshType) const;

    /// Caches the texture of the last alpha hit test and its decoded pixels.
    mutable std::shared_ptr<const std::pair<std::shared_ptr<const Texture>, Texture::Pixels>> hitTestPixels_;
};

} // namespace easel
