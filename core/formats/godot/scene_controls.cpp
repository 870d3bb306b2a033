#include "formats/godot/scene_controls.h"

#include "base/translation.h"
#include "runtime/graphics/image.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/input_field.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"

namespace easel::godot {
namespace {

constexpr std::string_view kSliderScript =
#include "slider.gd.inc"
    ;

} // namespace

SceneControls::SceneControls(ExportLayout& layout, SceneFile& file) : layout_(layout), file_(file) {
    layout.scene().tree().visitSubtree(NodeId::Top, [this](NodeId node) { roles_.addControls(layout_, node); });
}

bool SceneControls::configureControl(Control& control, NodeId node) {
    const auto* selectable = layout_.findEnabled<Selectable>(node);
    if (selectable == nullptr || layout_.findEnabled<InputField>(node) != nullptr) {
        return false;
    }
    if (layout_.findEnabled<Scrollbar>(node) != nullptr) {
        layout_.reportApproximated(node, Core::tr("The scrollbar is exported as a static image."));
        return false;
    }
    if (selectable->transition == Selectable::Transition::ColorTint && selectable->isInteractable()) {
        colorTintSelectables_.push_back(selectable);
    }
    if (const auto* slider = layout_.findEnabled<Slider>(node)) {
        configureSlider(control, *slider);
        return true;
    }
    // Unlike a Button, a TextureButton has no minimum size and no default appearance.
    control.type = "TextureButton";
    if (!selectable->isInteractable()) {
        control.setProperty("disabled", "true");
    }
    if (const auto* toggle = layout_.findEnabled<Toggle>(node)) {
        control.setProperty("toggle_mode", "true")
            .setProperty({"button_pressed", "pressed"}, toggle->isOn ? "true" : "false");
        if (toggle->group != NodeId::None) {
            control.setProperty({"button_group", "group"},
                                file_.addSubResource("ButtonGroup", {}, std::to_string(toNodeIndex(toggle->group))));
        }
    }
    if (layout_.findEnabled<Dropdown>(node) != nullptr) {
        layout_.addNote(node, ExportNote::Kind::Omitted,
                        Core::tr("The dropdown is exported as a button, without its options."));
    }
    return true;
}

void SceneControls::configureSlider(Control& control, const Slider& slider) {
    using Direction = TrackControl::Direction;
    const bool isHorizontal = slider.direction == Direction::LeftToRight || slider.direction == Direction::RightToLeft;
    control.type = isHorizontal ? "HSlider" : "VSlider";
    control.setProperty("theme", createEmptyTheme())
        .setProperty("min_value", formatFloatValue(slider.minValue))
        .setProperty("max_value", formatFloatValue(slider.maxValue))
        .setProperty("step", slider.wholeNumbers ? "1.0" : "0.0")
        .setProperty("value", formatFloatValue(slider.value))
        .setProperty("editable", slider.isInteractable() ? "true" : "false")
        .setProperty("scrollable", "false");
    if (slider.direction == Direction::RightToLeft || slider.direction == Direction::TopToBottom) {
        layout_.reportApproximated(
            slider.node(),
            Core::tr("Godot sliders do not support this direction, so the fill and handle do not move."));
    } else {
        sliders_.push_back(&slider);
    }
}

std::string SceneControls::createEmptyTheme() {
    Properties themeItems;
    const auto addThemeItems =
        [&](const std::string& category, std::initializer_list<const char*> names, const std::string& value) {
            for (const char* prefix : {"H", "V"}) {
                for (const char* name : names) {
                    themeItems.emplace_back((prefix + category + name).c_str(), value);
                }
            }
        };
    const std::string emptyStyleBox = file_.addSubResource("StyleBoxEmpty");
    const std::string emptyIcon = file_.addSubResource("ImageTexture");
    addThemeItems("Slider/styles/", {"slider", "grabber_area", "grabber_area_highlight"}, emptyStyleBox);
    addThemeItems("Slider/icons/", {"grabber", "grabber_highlight", "grabber_disabled"}, emptyIcon);
    if (!file_.isGodot4()) {
        addThemeItems("ScrollBar/styles/",
                      {"scroll", "scroll_focus", "grabber", "grabber_highlight", "grabber_pressed"}, emptyStyleBox);
        addThemeItems("ScrollBar/icons/", {"increment", "increment_highlight", "decrement", "decrement_highlight"},
                      emptyIcon);
    }
    return file_.addSubResource("Theme", themeItems);
}

Control& SceneControls::addScrollContainer(Control& viewport, const ScrollRect& scrollRect,
                                           std::array<AnchoredEdges, 2>& edges) {
    Control& container = file_.addControl(viewport, "_Scroll", "ScrollContainer").stretchToParent();
    if (!file_.isGodot4()) {
        container.setProperty("theme", createEmptyTheme());
    }
    if (!layout_.receivesPointerEvents(scrollRect.node())) {
        container.ignorePointer();
    }
    const ExportLayout::NodeLayout& contentLayout = layout_.getNodeLayout(scrollRect.content);
    const Vec2 viewportSize = layout_.getNodeLayout(layout_.scene().tree().parent(scrollRect.content)).size;
    Vec2 extent{0};
    for (const Axis axis : kAxes) {
        const bool canScrollAxis = axis == AxisX ? scrollRect.horizontal : scrollRect.vertical;
        const std::string axisName = axis == AxisX ? "horizontal" : "vertical";
        container.setProperty({axisName + "_scroll_mode", ""}, canScrollAxis ? "3" : "0")
            .setProperty({"", "scroll_" + axisName + "_enabled"}, canScrollAxis ? "true" : "false");
        const Vec2 contentEdges = contentLayout.topLeft[axis] + Vec2{0, contentLayout.size[axis]};
        // Nonzero anchors would be relative to the entire scrollable extent, not to the viewport.
        if (canScrollAxis && contentEdges.y > viewportSize[axis] + ExportLayout::kTolerance &&
            edges[axis].anchors != Vec2{0}) {
            edges[axis] = {Vec2{0}, contentEdges};
            layout_.reportBaked(scrollRect.content, Core::tr("the content's position along the scroll axis"));
        }
        extent[axis] = canScrollAxis && edges[axis].anchors == Vec2{0} ? std::max(0.0F, contentEdges.y) : 0;
    }
    return file_.addControl(container, "_Extent")
        .setProperty({"layout_mode", ""}, "2")
        .setProperty({"custom_minimum_size", "rect_min_size"}, formatVectorValue(extent))
        .setProperty("size_flags_horizontal", "3")
        .setProperty("size_flags_vertical", "3")
        .ignorePointer();
}

void SceneControls::connectTintSignals(const Control& control, const Selectable& selectable,
                                       const GraphicControl& target) {
    const auto connectTint = [&](std::string_view signal, Vec4 tint) {
        file_.addConnection(control, signal, *target.control, "set_self_modulate",
                            formatColorValue(target.color * tint * selectable.colorMultiplier));
    };
    connectTint("mouse_entered", selectable.highlightedColor);
    connectTint("mouse_exited", selectable.normalColor);
    if (control.type.godot4 == "TextureButton") {
        connectTint("button_down", selectable.pressedColor);
        connectTint("button_up", selectable.normalColor);
    }
}

void SceneControls::connectSignals(const std::map<NodeId, Control*>& controls,
                                   const std::map<NodeId, GraphicControl>& graphics) {
    for (const Selectable* selectable : colorTintSelectables_) {
        if (const auto target = graphics.find(selectable->getTransitionTarget()); target != graphics.end()) {
            connectTintSignals(*controls.at(selectable->node()), *selectable, target->second);
        }
    }
    for (const auto& [node, role] : roles_.rolesByNode()) {
        if (role.toggle != nullptr && controls.contains(node) && controls.contains(role.toggle->node())) {
            file_.addConnection(*controls.at(role.toggle->node()), "toggled", *controls.at(node), "set_visible");
        }
    }
    for (const Slider* slider : sliders_) {
        Control& control = *controls.at(slider->node());
        const auto* image = layout_.findEnabled<Image>(slider->fillRect);
        const bool isFilled = image != nullptr && image->imageType == ImageType::Filled;
        if (isFilled) {
            layout_.reportApproximated(
                slider->node(), Core::tr("The slider's Filled image does not follow the handle."));
        }
        for (const auto& [key, node] :
             {std::pair{"fill", isFilled ? NodeId::None : slider->fillRect}, {"handle", slider->handleRect}}) {
            if (controls.contains(node)) {
                const std::filesystem::path path =
                    std::filesystem::path{controls.at(node)->path}.lexically_relative(control.path);
                control.metadata[key] = "NodePath(" + formatStringValue(path.generic_string()) + ")";
            }
        }
        control.setProperty("script",
                            file_.addSubResource("GDScript", {{"script/source", formatStringValue(kSliderScript)}}));
        file_.addConnection(control, "value_changed", control, "move_parts");
    }
}

} // namespace easel::godot
