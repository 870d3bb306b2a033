#pragma once

#include "formats/export/control_roles.h"
#include "formats/html/page_graphics.h"

namespace easel {
class Dropdown;
class ScrollRect;
class Selectable;
class Slider;
class Toggle;
} // namespace easel

namespace easel::html {

std::string formatElementId(const ExportLayout& layout, NodeId node);

/// Converts Easel's controls to native HTML controls, which invisibly overlay the nodes that provide the visuals.
class PageControls {
public:
    PageControls(ExportLayout& layout, PageAssets& assets);

    ControlRole getRole(NodeId node) const { return roles_.getRole(node); }
    /// Returns the HTML element for the control on `node`, or an empty string if there is none.
    std::string formatControlElement(NodeId node);
    /// Returns the start tag of the scroll container for the content of `scrollRect`.
    std::string formatScrollContainerTag(const ScrollRect& scrollRect);
    /// Returns whether `node` overlaps a control. The test is conservative, so it may also be true near one.
    bool mayOverlapControl(NodeId node) const;
    bool needsScript() const { return needsScript_; }

private:
    /// A bitmap of the screen, with 64 rows of 64 cells.
    using OccupancyGrid = std::array<std::uint64_t, 64>;

    OccupancyGrid computeOccupiedCells(NodeId node) const;
    void collectRoles(NodeId node);
    void addTintRules(const Selectable& control);
    std::string formatToggle(const Toggle& control, const std::string& attributes);
    std::string formatSlider(const Slider& control, const std::string& attributes);
    std::string formatDropdown(const Dropdown& control, const std::string& attributes);

    ExportLayout& layout_;
    PageAssets& assets_;
    ControlRoles roles_;
    OccupancyGrid controlCells_{};
    bool needsScript_ = false;
};

} // namespace easel::html
