#include "document/edit/anchoring.h"

namespace easel {

RectTransform withAnchors(RectTransform rect, Vec2 parentSize, Vec2 anchorMin, Vec2 anchorMax) {
    const Vec2 minOffset = (anchorMin - rect.anchorMin) * parentSize;
    const Vec2 sizeIncrease = (anchorMax - rect.anchorMax) * parentSize - minOffset;
    rect.anchorMin = anchorMin;
    rect.anchorMax = anchorMax;
    rect.sizeDelta -= sizeIncrease;
    rect.anchoredPosition -= minOffset + sizeIncrease * rect.pivot;
    return rect;
}

RectTransform withPivot(RectTransform rect, Vec2 parentSize, Vec2 size, Vec2 pivot) {
    const Vec2 pivotDelta = pivot - rect.pivot;
    const Affine toParent = Affine::compose(Vec3{0}, rect.localRotation, rect.localScale);
    rect.anchoredPosition +=
        toParent.mapPoint(pivotDelta * size) - pivotDelta * (rect.anchorMax - rect.anchorMin) * parentSize;
    rect.pivot = pivot;
    return rect;
}

Vec2 getPresetAnchors(AnchorPreset preset) {
    switch (preset) {
    case AnchorPreset::Low: return {0, 0};
    case AnchorPreset::High: return {1, 1};
    case AnchorPreset::Stretch: return {0, 1};
    default: return {0.5F, 0.5F};
    }
}

AnchorPresets findAnchorPresets(const RectTransform& rect) {
    using enum AnchorPreset;
    AnchorPresets presets{Custom, Custom};
    for (const Axis axis : kAxes) {
        for (const AnchorPreset preset : {Low, Center, High, Stretch}) {
            if (getPresetAnchors(preset) == Vec2{rect.anchorMin[axis], rect.anchorMax[axis]}) {
                presets[axis] = preset;
            }
        }
    }
    return presets;
}

Command applyAnchorPresets(const SceneBinding& binding, DocumentNodeId node, AnchorPresets presets, bool setPivot,
                           bool setPosition) {
    const RectTransform& initialRect = binding.document().node(node).rect;
    const Vec2 parentSize = getParentSize(binding, node);
    const Vec2 size = binding.scene().rect(binding.toScene(node)).size();
    RectTransform rect = initialRect;
    for (const Axis axis : kAxes) {
        if (presets[axis] != AnchorPreset::Custom) {
            rect.anchorMin[axis] = getPresetAnchors(presets[axis]).x;
            rect.anchorMax[axis] = getPresetAnchors(presets[axis]).y;
            rect.pivot[axis] = setPivot ? (rect.anchorMin[axis] + rect.anchorMax[axis]) / 2 : rect.pivot[axis];
        }
    }
    rect =
        withPivot(withAnchors(initialRect, parentSize, rect.anchorMin, rect.anchorMax), parentSize, size, rect.pivot);
    for (const Axis axis : kAxes) {
        if (setPosition && presets[axis] == AnchorPreset::Stretch) {
            rect = withInsets(rect, axis, Vec2{0});
        } else if (setPosition && presets[axis] != AnchorPreset::Custom) {
            rect.anchoredPosition[axis] = (rect.pivot[axis] - rect.anchorMin[axis]) * size[axis];
        }
    }
    return placeNode(binding, node, initialRect, rect);
}

Vec2 computeInsets(const RectTransform& rect, Axis axis) {
    const float minInset = rect.anchoredPosition[axis] - rect.sizeDelta[axis] * rect.pivot[axis];
    return {minInset, -minInset - rect.sizeDelta[axis]};
}

RectTransform withInsets(RectTransform rect, Axis axis, Vec2 insets) {
    rect.sizeDelta[axis] = -insets.x - insets.y;
    rect.anchoredPosition[axis] = insets.x + rect.sizeDelta[axis] * rect.pivot[axis];
    return rect;
}

Vec2 getParentSize(const SceneBinding& binding, DocumentNodeId node) {
    const Scene& scene = binding.scene();
    return scene.rect(scene.tree().parent(binding.toScene(node))).size();
}

} // namespace easel
