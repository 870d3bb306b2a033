#pragma once

#include "formats/godot/scene_file.h"

namespace easel::godot {

/// A built-in Godot container that replaces a layout group. It is added as a child of the group's Control.
struct Container {
    std::string name;
    const char* type = nullptr;
    AnchoredEdges horizontalEdges;
    AnchoredEdges verticalEdges;
    Properties properties;
    /// The minimum size and size flags of each child that is added to the container, including inactive children.
    std::map<NodeId, Properties> memberProperties;
};

/// Returns `nullopt` if `node` has no layout group, or if no container reproduces the group's rectangles. The second
/// case is reported as baked.
std::optional<Container> createContainer(ExportLayout& layout, NodeId node);

} // namespace easel::godot
