#pragma once

#include "runtime/graphics/graphic.h"

// Effects that the renderer's fragment shader applies. `DrawCall::effects` has their parameters.

namespace easel {

/// Changes the tone of a Graphic's pixels, and then blends a color into them.
class ColorFilter final : public MaterialModifier {
public:
    MaterialEffects::Tone tone = MaterialEffects::Tone::Grayscale;
    float toneAmount = 1;
    MaterialEffects::Blend blend = MaterialEffects::Blend::None;
    float blendAmount = 1;
    /// If true, the vertex color is blended in place of `color`, and does not multiply the texture.
    bool useGraphicColor = false;
    Vec4 color{1};

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    Material modifiedMaterial(Material material) const override;
};

/// Makes the Mask on its node multiply the alpha of descendants by the alpha of its Graphic.
class SoftMask final : public MaterialModifier {
public:
    /// The alphas of the mask at which descendants are transparent and at which they are opaque.
    float minAlpha = 0;
    float maxAlpha = 1;
    float opacity = 1;
    /// The result is raised to this power.
    float exponent = 1;
    /// If false, only the alpha of the Graphic's texture is used.
    bool useVertexAlpha = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
    Material modifiedMaterial(Material material) const override;
    void onEnable() override;
    void onDisable() override { markSubtreeDirty(); }

private:
    void markSubtreeDirty();
};

/// Returns the number of soft masks that apply to `node`, which is at most `MaterialEffects::kMaxSoftMaskDepth`.
std::uint8_t countSoftMasks(const Scene& scene, NodeId node);

/// Returns the parameters of the ColorFilter and the SoftMask on `material.effectNode`.
MaterialEffects collectMaterialEffects(const Scene& scene, const Material& material);

} // namespace easel
