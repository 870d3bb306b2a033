#pragma once

#include "runtime/graphics/graphic.h"
#include "runtime/graphics/raycast_filter.h"

namespace easel {

/// Uses the stencil buffer to restrict descendants to the non-transparent pixels of the node's Graphic.
class Mask final : public MaterialModifier, public CanvasRaycastFilter {
public:
    bool showMaskGraphic = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    Material modifiedMaterial(Material material) const override;
    const CanvasRaycastFilter* asRaycastFilter() const override { return this; }
    bool isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const override;
    bool judgesTargetsAlike() const override { return true; }
};

/// Clips descendants to the node's rectangle, and culls those that are entirely outside it.
class RectMask2D final : public Component, public CanvasRaycastFilter {
public:
    Vec4 padding{0};
    Vec2 softness{0};

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Returns the clip rectangle in the root canvas's space, intersected with those of ancestor masks.
    const Box& clipBox() const { return clipBox_; }

    const CanvasRaycastFilter* asRaycastFilter() const override { return this; }
    bool isRaycastLocationValid(Vec2 screenPoint, const Graphic& target) const override;
    bool judgesTargetsAlike() const override { return true; }

protected:
    void markDirty(Dirty flags) override;

private:
    friend class ClipperRegistry;

    Box clipBox_;
    bool cullsAll_ = false;
};

} // namespace easel
