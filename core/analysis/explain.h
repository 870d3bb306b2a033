#pragma once

#include "runtime/scene/scene.h"

namespace easel {

/// Explains a node's size and position on one axis, with the values that layout used.
struct LayoutExplanation {
    float size = 0;
    /// For example, `225 = preferred 100 (LayoutElement) + 1/2 of the 250 surplus in Row`.
    std::string sizeFormula;
    /// Descriptions of the sources of the terms in the formulas.
    std::vector<std::string> inputs;
    std::string positionFormula;
    /// The node whose components or rectangle determine the size.
    NodeId controllingNode = NodeId::None;
};

/// The layout of `scene` must be up to date.
LayoutExplanation explainLayout(Scene& scene, NodeId node, Axis axis);

} // namespace easel
