#include "runtime/graphics/masks.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/scene/scene.h"

namespace easel {

Material Mask::modifiedMaterial(Material material) const {
    const CanvasContext& context = scene().contexts()[node()];
    return context.writesStencil ? material.withStencil(Stencil::Write, context.stencilDepth, showMaskGraphic)
                                 : material;
}

bool Mask::isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const {
    return !target.isMaskable() || containsScreenPoint(scene(), node(), screenPoint);
}

const ObjectType& Mask::staticType() {
    static const ObjectType type =
        describe<Mask, MaterialModifier>("Mask", {declare<&Mask::showMaskGraphic>("showMaskGraphic", Dirty::Material)},
                                         {.isExclusive = true, .iconName = "mask"});
    return type;
}

bool RectMask2D::isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const {
    return !target.isMaskable() || containsScreenPoint(scene(), node(), screenPoint, padding);
}

void RectMask2D::markDirty(Dirty flags) {
    Component::markDirty(flags);
    scene().clipperRegistry().markClipDirty(node());
}

const ObjectType& RectMask2D::staticType() {
    static const ObjectType type = describe<RectMask2D>(
        "RectMask2D",
        {declare<&RectMask2D::padding>("padding", Dirty::Transform),
         declare<&RectMask2D::softness>("softness", Dirty::Transform).withRange(0)},
        {.isExclusive = true, .iconName = "mask"});
    return type;
}

} // namespace easel
