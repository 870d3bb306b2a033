#pragma once

#include <string>
#include <vector>

#include "runtime/base/geometry.h"

namespace easel::test {

/// Describes a node of a small `.easel` file. The JSON fragments use single quotes in place of double quotes.
struct EaselNode {
    std::string name;
    /// The JSON members of the node's `rectTransform` object.
    std::string rect;
    /// Each element is a component type name followed by optional JSON members, as in `Image 'color': '#ff0000'`.
    std::vector<std::string> components;
    std::vector<EaselNode> children;
};

/// Returns the contents of a `.easel` file. Node ids are assigned in depth-first order, from `firstId` in steps of
/// `idStep`.
std::string createEaselText(const EaselNode& root, int firstId = 1, int idStep = 1);

/// Returns a root node with a Canvas, a GraphicRaycaster and `children`.
EaselNode createCanvasNode(std::vector<EaselNode> children);

/// Returns the `rectTransform` JSON members for a rectangle of `size` whose bottom left corner is at `corner`.
std::string formatRectJson(Vec2 corner, Vec2 size);

} // namespace easel::test
