#pragma once

#include "formats/export/control_roles.h"
#include "formats/godot/scene_file.h"

namespace easel {
class Selectable;
class Slider;
} // namespace easel

namespace easel::godot {

/// Converts Easel's controls to native Godot controls. Those draw nothing; their descendant nodes provide the visuals.
class SceneControls {
public:
    SceneControls(ExportLayout& layout, SceneFile& file);

    ControlRole getRole(NodeId node) const { return roles_.getRole(node); }
    /// Converts `control` to a button or a slider if `node` is one. Returns whether it was converted.
    bool configureControl(Control& control, NodeId node);
    /// Adds a ScrollContainer to `viewport`, and returns the Control in it that becomes the content's parent. May
    /// modify `edges`, the content's anchors.
    Control& addScrollContainer(Control& viewport, const ScrollRect& scrollRect, std::array<AnchoredEdges, 2>& edges);
    /// Connects the signals of the controls to the nodes that they drive. Call it after every node has a Control.
    void connectSignals(const std::map<NodeId, Control*>& controls, const std::map<NodeId, GraphicControl>& graphics);

private:
    void connectTintSignals(const Control& control, const Selectable& selectable, const GraphicControl& target);
    void configureSlider(Control& control, const Slider& slider);
    /// Returns a reference to a Theme with which sliders and scrollbars draw nothing and have no minimum size.
    std::string createEmptyTheme();

    ExportLayout& layout_;
    SceneFile& file_;
    ControlRoles roles_;
    std::vector<const Slider*> sliders_;
    std::vector<const Selectable*> colorTintSelectables_;
};

} // namespace easel::godot
