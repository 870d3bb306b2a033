#include "formats/html/page_controls.h"

#include <format>
#include <ranges>

#include "base/markup.h"
#include "base/translation.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/input_field.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/text/text_graphic.h"

namespace easel::html {

std::string formatElementId(const ExportLayout& layout, NodeId node) {
    return node == NodeId::None ? "" : std::format("n{}", layout.getObjectId(node));
}

PageControls::PageControls(ExportLayout& layout, PageAssets& assets) : layout_(layout), assets_(assets) {
    layout.scene().tree().visitSubtree(NodeId::Top, [this](NodeId node) { collectRoles(node); });
}

PageControls::OccupancyGrid PageControls::computeOccupiedCells(NodeId node) const {
    const Scene& scene = layout_.scene();
    const Box box = scene.localToScreen(node).mapBounds(scene.rect(node));
    const auto getCellIndex = [&](Vec2 point, Axis axis) {
        return static_cast<std::size_t>(std::fmin(std::fmax(64 * point[axis] / scene.screenSize()[axis], 0), 63));
    };
    constexpr std::uint64_t allBits = ~std::uint64_t{0};
    OccupancyGrid cells{};
    for (std::size_t row = getCellIndex(box.low, AxisY); row <= getCellIndex(box.high, AxisY); ++row) {
        cells[row] = (allBits << getCellIndex(box.low, AxisX)) & (allBits >> (63 - getCellIndex(box.high, AxisX)));
    }
    return cells;
}

bool PageControls::mayOverlapControl(NodeId node) const {
    return std::ranges::any_of(
        std::views::zip_transform(std::bit_and{}, computeOccupiedCells(node), controlCells_), std::identity{});
}

void PageControls::collectRoles(NodeId node) {
    if (layout_.findEnabled<Selectable>(node) != nullptr && layout_.receivesPointerEvents(node)) {
        std::ranges::transform(controlCells_, computeOccupiedCells(node), controlCells_.begin(), std::bit_or{});
    }
    if (const auto* field = layout_.findEnabled<InputField>(node)) {
        if (field->placeholder != NodeId::None && field->textComponent != NodeId::None) {
            // The InputField disables its placeholder while it has text. On the page, the CSS rule below hides it
            // instead.
            if (const auto* placeholderGraphic = layout_.scene().find<Graphic>(field->placeholder)) {
                layout_.exportAsEnabled(*placeholderGraphic);
            }
            assets_.addRule(std::format("#{}:not(:has(:placeholder-shown)) #{}>.g{{display:none}}",
                                        formatElementId(layout_, node), formatElementId(layout_, field->placeholder)));
        }
        if (field->contentType > InputField::Content::Autocorrected) {
            layout_.reportApproximated(node, Core::tr("The input is not validated."));
        }
    }
    roles_.addControls(layout_, node);
}

std::string PageControls::formatControlElement(NodeId node) {
    const auto* control = layout_.findEnabled<Selectable>(node);
    if (control == nullptr || layout_.findEnabled<InputField>(node) != nullptr) {
        return {};
    }
    if (layout_.findEnabled<Scrollbar>(node) != nullptr) {
        layout_.reportApproximated(node, Core::tr("The scrollbar cannot be dragged."));
        return {};
    }
    addTintRules(*control);
    const std::string attributes =
        std::format(R"( class="k" aria-label="{}"{})", escapeHtml(layout_.scene().node(node).name),
                    control->isInteractable() ? "" : " disabled");
    if (const auto* toggle = layout_.findEnabled<Toggle>(node)) {
        return formatToggle(*toggle, attributes);
    }
    if (const auto* slider = layout_.findEnabled<Slider>(node)) {
        return formatSlider(*slider, attributes);
    }
    if (const auto* dropdown = layout_.findEnabled<Dropdown>(node)) {
        return formatDropdown(*dropdown, attributes);
    }
    return std::format(R"(<button type="button"{}></button>)", attributes);
}

std::string PageControls::formatScrollContainerTag(const ScrollRect& scrollRect) {
    const auto getHandleId = [this](NodeId node) {
        const auto* scrollbar = layout_.findEnabled<Scrollbar>(node);
        needsScript_ = needsScript_ || scrollbar != nullptr;
        return scrollbar != nullptr ? formatElementId(layout_, scrollbar->handleRect) : "";
    };
    return std::format(R"(<div class="s" style="overflow:{} {}" data-across="{}" data-down="{}">)",
                       scrollRect.horizontal ? "auto" : "hidden", scrollRect.vertical ? "auto" : "hidden",
                       getHandleId(scrollRect.horizontalScrollbar), getHandleId(scrollRect.verticalScrollbar));
}

void PageControls::addTintRules(const Selectable& control) {
    using Transition = Selectable::Transition;
    if (control.transition != Transition::ColorTint ||
        layout_.findEnabled<Graphic>(control.getTransitionTarget()) == nullptr || !control.isInteractable()) {
        return;
    }
    const std::string controlId = formatElementId(layout_, control.node());
    const std::string targetSelector =
        control.getTransitionTarget() == control.node()
            ? ""
            : " #" + formatElementId(layout_, control.getTransitionTarget());
    for (const auto& [state, tint] : {std::pair{"hover", control.highlightedColor}, {"active", control.pressedColor}}) {
        // Each declaration must override the element's inline style and reset the declarations of the normal state.
        const std::string declarations =
            "filter:none;opacity:1;" +
            createColorStyle(layout_, assets_, control.getTransitionTarget(), tint * control.colorMultiplier).text() +
            ";";
        std::string importantDeclarations;
        for (const char character : declarations) {
            importantDeclarations +=
                character == ';' && !importantDeclarations.ends_with(';') ? "!important;" : std::string{character};
        }
        assets_.addRule(std::format("#{}:{}{}>.g{{{}}}", controlId, state, targetSelector, importantDeclarations));
    }
}

std::string PageControls::formatToggle(const Toggle& control, const std::string& attributes) {
    if (control.graphic != NodeId::None) {
        assets_.addRule(
            std::format("body:has(#{}>input:not(:checked)) #{}>.g{{visibility:hidden}}",
                        formatElementId(layout_, control.node()), formatElementId(layout_, control.graphic)));
    }
    const std::string type =
        control.group != NodeId::None ? std::format(R"("radio" name="{}")", formatElementId(layout_, control.group))
                                      : R"("checkbox")";
    return std::format("<input type={}{}{}>", type, attributes, control.isOn ? " checked" : "");
}

std::string PageControls::formatSlider(const Slider& control, const std::string& attributes) {
    constexpr std::array directions{"right", "left", "up", "down"};
    needsScript_ = true;
    const auto* fillImage = layout_.findEnabled<Image>(control.fillRect);
    const bool stretchesFill = fillImage == nullptr || fillImage->imageType != ImageType::Filled;
    if (!stretchesFill) {
        layout_.reportApproximated(control.node(), Core::tr("The slider's Filled image does not follow the handle."));
    }
    return std::format(
        R"(<input type="range" min="{}" max="{}" step="{}" value="{}" data-toward="{}" data-fill="{}" data-handle="{}"{}>)",
        formatDecimal(control.minValue), formatDecimal(control.maxValue), control.wholeNumbers ? "1" : "any",
        formatDecimal(control.value), directions[static_cast<std::size_t>(control.direction) % directions.size()],
        stretchesFill ? formatElementId(layout_, control.fillRect) : "", formatElementId(layout_, control.handleRect),
        attributes);
}

std::string PageControls::formatDropdown(const Dropdown& control, const std::string& attributes) {
    needsScript_ = true;
    layout_.reportApproximated(control.node(), Core::tr("The dropdown opens the browser's native list."));
    std::string options;
    std::string characters;
    for (int index = 0; const Option& option : control.options) {
        characters += option.text;
        options +=
            std::format("<option{}>{}</option>", index++ == control.value ? " selected" : "", escapeHtml(option.text));
    }
    if (auto* caption = layout_.findEnabledText(control.captionText)) {
        addToFontSubset(layout_, assets_, *caption, characters);
    }
    return std::format(R"(<select data-caption="{}"{}>{}</select>)", formatElementId(layout_, control.captionText),
                       attributes, options);
}

} // namespace easel::html
