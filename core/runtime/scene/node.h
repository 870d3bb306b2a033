#pragma once

#include "runtime/base/affine.h"
#include "runtime/scene/property.h"

namespace easel {

/// The properties that Unity stores on the GameObject.
struct Node : Object {
    std::string name;
    bool active = true;

    static const ObjectType& staticType();
};

/// The authored placement of a node. Layout never modifies it; `Scene::rect` returns the computed rectangle.
struct RectTransform : Object {
    Vec2 anchorMin{0.5F};
    Vec2 anchorMax{0.5F};
    Vec2 anchoredPosition{0};
    Vec2 sizeDelta{100};
    Vec2 pivot{0.5F};
    Vec4 localRotation = kNoRotation;
    Vec3 localScale{1};
    /// Only z is used, unless `isPlainTransform` is true.
    Vec3 localPosition{0};
    /// True for a plain Transform: a point without a rectangle, which layout groups skip.
    bool isPlainTransform = false;

    static const ObjectType& staticType();

    float computeSize(float parentSize, Axis axis) const {
        return parentSize * (anchorMax[axis] - anchorMin[axis]) + sizeDelta[axis];
    }

    /// Returns the origin of `anchoredPosition` on `axis`, as a fraction of the parent's size.
    float getAnchorPoint(Axis axis) const {
        return anchorMin[axis] + (anchorMax[axis] - anchorMin[axis]) * pivot[axis];
    }

    /// Sets `sizeDelta` and `anchoredPosition` so that the node has `size` and its pivot is at `position` in
    /// `parentRect`. The anchors and the pivot are unchanged.
    void setSizeAndPosition(const Box& parentRect, Vec2 size, Vec2 position);
};

} // namespace easel
