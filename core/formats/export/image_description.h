#pragma once

#include "formats/export/export_layout.h"
#include "runtime/graphics/effects.h"
#include "runtime/graphics/image.h"

namespace easel {

/// An engine-independent description of what an Image or a RawImage draws.
struct ImageDescription {
    /// The texture, or null for a solid rectangle.
    std::shared_ptr<const Texture> texture;
    /// The source rectangle in pixels, from the texture's top left. For a RawImage it may extend outside the texture.
    Box region;
    /// The border widths in pixels (left, top, right, bottom). They are zero unless the image is sliced or tiled.
    Vec4 border{0};
    float pixelsPerUnit = 1;
    ImageType type = ImageType::Simple;
    bool fillCenter = true;
    bool preserveAspect = false;
    FillParameters fill{};

    bool coversEntireTexture() const { return region == Box{Vec2{0}, texture->size()}; }
    bool isInsideTexture() const {
        return region.hasArea() && region.intersected({Vec2{0}, texture->size()}) == region;
    }
    Vec2 computeBorderSize() const { return {border.x + border.z, border.y + border.w}; }
};

/// Returns `nullopt` if `node` has no enabled Image or RawImage.
std::optional<ImageDescription> describeImage(const ExportLayout& layout, NodeId node);

/// Returns the enabled Shadow and Outline components of `node`.
std::vector<const Shadow*> collectShadowEffects(const ExportLayout& layout, NodeId node);
/// Returns the offsets of the mesh copies that a Shadow or an Outline draws, with y pointing down.
std::vector<Vec2> computeShadowOffsets(const Shadow& effect);

} // namespace easel
