#include "runtime/graphics/material_effects.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/compositor.h"
#include "runtime/scene/scene.h"

namespace easel {

Material ColorFilter::modifiedMaterial(Material material) const {
    material.effectNode = node();
    return material;
}

const ObjectType& ColorFilter::staticType() {
    using F = ColorFilter;
    constexpr Dirty flags = Dirty::Material;
    static const ObjectType type = describe<F, MaterialModifier>(
        "ColorFilter",
        {
            declare<&F::tone>("tone", flags).withChoices({"None", "Grayscale", "Sepia", "Negative"}),
            declare<&F::toneAmount>("toneAmount", flags).withRange(0, 1),
            declare<&F::blend>("blend", flags).withChoices({"None", "Multiply", "Add", "Subtract", "Replace"}),
            declare<&F::blendAmount>("blendAmount", flags).withRange(0, 1),
            declare<&F::useGraphicColor>("useGraphicColor", flags),
            declare<&F::color>("color", flags).withKind(ValueKind::Color).applicableWhen<&F::useGraphicColor, false>(),
        },
        {.isExclusive = true, .iconName = "droplet-half"});
    return type;
}

Material SoftMask::modifiedMaterial(Material material) const {
    material.effectNode = node();
    return material;
}

void SoftMask::onEnable() {
    scene().compositor().enableSoftMasks();
    markSubtreeDirty();
}

void SoftMask::markSubtreeDirty() {
    scene().tree().visitSubtree(node(), [this](NodeId descendant) {
        if (Graphic* graphic = scene().graphic(descendant)) {
            graphic->setMaterialDirty();
        }
    });
}

const ObjectType& SoftMask::staticType() {
    using M = SoftMask;
    constexpr Dirty flags = Dirty::Material;
    static const ObjectType type = describe<M, MaterialModifier>(
        "SoftMask",
        {
            declare<&M::minAlpha>("minAlpha", flags).withRange(0, 1),
            declare<&M::maxAlpha>("maxAlpha", flags).withRange(0, 1),
            declare<&M::opacity>("opacity", flags).withRange(0, 1),
            declare<&M::exponent>("exponent", flags).withRange(0.1, 10),
            declare<&M::useVertexAlpha>("useVertexAlpha", flags),
        },
        {.isExclusive = true, .requiredTypeName = "Mask", .iconName = "mask"});
    return type;
}

std::uint8_t countSoftMasks(const Scene& scene, NodeId node) {
    std::uint8_t count = 0;
    while (scene.contexts()[node].stencilDepth > 0 && count < MaterialEffects::kMaxSoftMaskDepth) {
        node = scene.tree().parent(node);
        count += scene.contexts()[node].writesStencil && scene.findLive<SoftMask>(node) != nullptr ? 1 : 0;
    }
    return count;
}

MaterialEffects collectMaterialEffects(const Scene& scene, const Material& material) {
    MaterialEffects effects;
    if (const auto* filter = scene.findLive<ColorFilter>(material.effectNode)) {
        effects.tone = filter->tone;
        effects.blend = filter->blend;
        effects.blendsVertexColor = filter->useGraphicColor;
        effects.toneAmount = filter->toneAmount;
        effects.blendAmount = filter->blendAmount;
        effects.blendColor = filter->color;
    }
    if (const auto* mask = scene.findLive<SoftMask>(material.effectNode);
        mask != nullptr && material.stencil == Stencil::Write &&
        material.softMaskDepth < MaterialEffects::kMaxSoftMaskDepth) {
        effects.writesSoftMask = true;
        effects.softMaskUsesVertexAlpha = mask->useVertexAlpha;
        effects.softMaskRamp = {mask->minAlpha, mask->maxAlpha, mask->opacity, mask->exponent};
    }
    return effects;
}

} // namespace easel
