#pragma once

#include "runtime/graphics/raycast_filter.h"
#include "runtime/scene/component.h"

namespace easel {

/// Sets the alpha of a subtree, and whether the subtree is interactable and blocks raycasts.
class CanvasGroup final : public Component, public CanvasRaycastFilter {
public:
    float alpha = 1;
    bool interactable = true;
    bool blocksRaycasts = true;
    bool ignoreParentGroups = false;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    const CanvasRaycastFilter* asRaycastFilter() const override { return this; }
    bool isRaycastLocationValid(Vec2 /*screenPoint*/, const Graphic& /*target*/) const override {
        return blocksRaycasts;
    }
    bool judgesTargetsAlike() const override { return true; }
};

} // namespace easel
