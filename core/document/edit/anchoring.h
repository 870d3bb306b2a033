#pragma once

#include "document/edit/placement.h"

namespace easel {

// These functions change the anchors or the pivot of `rect` without moving it. `parentSize` is the size of the parent's
// rectangle.

RectTransform withAnchors(RectTransform rect, Vec2 parentSize, Vec2 anchorMin, Vec2 anchorMax);
/// `size` is the computed size of `rect`, which a fitter may drive.
RectTransform withPivot(RectTransform rect, Vec2 parentSize, Vec2 size, Vec2 pivot);

/// A column or a row of Unity's anchor preset grid. `Low` is left or bottom, and `High` is right or top.
enum class AnchorPreset : std::uint8_t { Custom, Low, Center, High, Stretch };
using AnchorPresets = std::array<AnchorPreset, 2>;

AnchorPresets findAnchorPresets(const RectTransform& rect);
/// Returns the minimum and maximum anchor of `preset` on one axis.
Vec2 getPresetAnchors(AnchorPreset preset);

/// An axis whose entry in `presets` is `Custom` is not changed.
Command applyAnchorPresets(const SceneBinding& binding, DocumentNodeId node, AnchorPresets presets, bool setPivot,
                           bool setPosition);

/// Returns the distances from the anchors to the edges of a stretched `rect` on `axis`: left and right, or bottom and
/// top.
Vec2 computeInsets(const RectTransform& rect, Axis axis);
RectTransform withInsets(RectTransform rect, Axis axis, Vec2 insets);

/// Returns the size of the rectangle that the anchors of `node` are relative to.
Vec2 getParentSize(const SceneBinding& binding, DocumentNodeId node);

} // namespace easel
