#include "document/edit/widgets.h"

#include <cmath>

#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/button.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/input/input_field.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/linear_group.h"
#include "runtime/text/text.h"

namespace easel {
namespace {

Vec4 colorFromHex(unsigned hex) { return Vec4{(hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFF} / 255.0F; }

const Vec4 kWhite{1};
const Vec4 kAccentColor = colorFromHex(0x4c8dff);
const Vec4 kSurfaceColor = colorFromHex(0x262b40);
const Vec4 kScrollBackgroundColor = colorFromHex(0x171a29);
const Vec4 kTrackColor = colorFromHex(0x596282);
const Vec4 kDarkTextColor = colorFromHex(0x1f2436);

template <class T>
std::shared_ptr<const T> getBuiltinAsset(ValueKind kind, const std::string& name) {
    return std::static_pointer_cast<const T>(findBuiltinAsset(kind, "builtin:" + name));
}

/// Builds widget templates. Length parameters are specified at a scale of 1.
class WidgetBuilder {
public:
    WidgetBuilder(Fragment& fragment, float scale) : fragment_(fragment), scale_(scale) {}

    DocumentNodeId build(DocumentNodeId parent, Widget widget) {
        switch (widget) {
        case Widget::Canvas: return createCanvas(parent);
        case Widget::Panel:
            return addRoundedBackground(createSizedNode(parent, Core::tr("Panel"), {760, 560}), kSurfaceColor, 24);
        case Widget::Image: return createImage(parent);
        case Widget::Text:
            return addLabel(fragment_.addNode(parent, Core::tr("Text"), makeFixedRect(Vec2{0.5F}, {}, {400, 60})),
                            Core::tr("New Text"), kWhite, Anchor::MiddleCenter, 40);
        case Widget::Button: return createButton(parent);
        case Widget::Toggle: return createToggle(parent);
        case Widget::Slider: return createSlider(parent);
        case Widget::Scrollbar:
            return addScrollbar(createSizedNode(parent, Core::tr("Scrollbar"), {400, 20}),
                                TrackControl::Direction::LeftToRight);
        case Widget::ScrollView: return createScrollView(parent);
        case Widget::Dropdown: return createDropdown(parent);
        case Widget::InputField: return createInputField(parent);
        case Widget::Row:
            return addLinearGroup<HorizontalLayoutGroup>(
                fragment_.addNode(parent, Core::tr("Row"), makeFixedRect(Vec2{0.5F}, {}, {680, 120})),
                Anchor::MiddleCenter, 0);
        case Widget::Column:
            return addLinearGroup<VerticalLayoutGroup>(
                fragment_.addNode(parent, Core::tr("Column"), makeFixedRect(Vec2{0.5F}, {}, {560, 480})),
                Anchor::UpperCenter, 0);
        case Widget::Grid: return createGrid(parent);
        default: return fragment_.addNode(parent, Core::tr("Node"), makeFixedRect(Vec2{0.5F}, {}, {200, 200}));
        }
    }

private:
    float scaleLength(float units) const { return std::round(units * scale_); }
    Vec2 scaleLength(Vec2 units) const { return {scaleLength(units.x), scaleLength(units.y)}; }

    RectTransform makeAnchoredRect(Vec2 anchorMin, Vec2 anchorMax, Vec2 position, Vec2 size,
                                   Vec2 pivot = Vec2{0.5F}) const {
        RectTransform rect;
        rect.anchorMin = anchorMin;
        rect.anchorMax = anchorMax;
        rect.anchoredPosition = scaleLength(position);
        rect.sizeDelta = scaleLength(size);
        rect.pivot = pivot;
        return rect;
    }
    RectTransform makeFixedRect(Vec2 anchor, Vec2 position, Vec2 size) const {
        return makeAnchoredRect(anchor, anchor, position, size);
    }
    RectTransform makeStretchedRect(float left = 0, float right = 0, float verticalInset = 0) const {
        return makeAnchoredRect(Vec2{0}, Vec2{1}, {(left - right) / 2, 0}, {-left - right, -2 * verticalInset});
    }
    RectTransform makeTopStretchedRect(float height) const {
        return makeAnchoredRect({0, 1}, {1, 1}, {}, {0, height}, {0.5F, 1});
    }

    /// Creates a node with a LayoutElement, so that it keeps `size` in a layout group that controls child sizes.
    DocumentNodeId createSizedNode(DocumentNodeId parent, std::string name, Vec2 size, Vec2 flexibleSize = Vec2{-1}) {
        const DocumentNodeId node = fragment_.addNode(parent, std::move(name), makeFixedRect(Vec2{0.5F}, {}, size));
        auto& element = fragment_.addComponent<LayoutElement>(node);
        element.preferredWidth = scaleLength(size.x);
        element.preferredHeight = scaleLength(size.y);
        element.flexibleWidth = flexibleSize.x;
        element.flexibleHeight = flexibleSize.y;
        return node;
    }

    DocumentNodeId addRoundedBackground(DocumentNodeId node, Vec4 color, float radius) {
        // The corner radius of the built-in sprite at a `pixelsPerUnitMultiplier` of 1.
        constexpr float spriteRadius = 3.75F;
        auto& image = fragment_.addComponent<Image>(node);
        image.sprite = getBuiltinAsset<Sprite>(ValueKind::Sprite, "Background");
        image.imageType = ImageType::Sliced;
        image.pixelsPerUnitMultiplier = std::round(100 * spriteRadius / (radius * scale_)) / 100;
        image.color = color;
        return node;
    }

    DocumentNodeId addIcon(DocumentNodeId node, const std::string& spriteName, Vec4 color = kWhite) {
        auto& image = fragment_.addComponent<Image>(node);
        image.sprite = getBuiltinAsset<Sprite>(ValueKind::Sprite, spriteName);
        image.color = color;
        return node;
    }

    DocumentNodeId addLabel(DocumentNodeId node, std::string labelText, Vec4 color,
                            Anchor alignment = Anchor::MiddleLeft, float fontSize = 30,
                            Text::Style style = Text::Style::Normal) {
        auto& text = fragment_.addComponent<Text>(node);
        text.text = std::move(labelText);
        text.font = getBuiltinAsset<Font>(ValueKind::Font, "Font");
        text.fontSize = static_cast<int>(scaleLength(fontSize));
        text.fontStyle = style;
        text.color = color;
        text.alignment = alignment;
        text.verticalOverflow = Text::VerticalOverflow::Overflow;
        return node;
    }

    template <class Control>
    Control& addControl(DocumentNodeId node, DocumentNodeId targetGraphic) {
        auto& component = fragment_.addComponent<Control>(node);
        component.targetGraphic = toStoredReference(targetGraphic);
        component.highlightedColor = component.selectedColor = Vec4{Vec3{0.9F}, 1};
        return component;
    }

    template <class Group>
    DocumentNodeId addLinearGroup(DocumentNodeId node, Anchor alignment, float padding, float spacing = 20) {
        auto& group = fragment_.addComponent<Group>(node);
        group.spacing = scaleLength(spacing);
        group.padding = RectOffset{static_cast<int>(scaleLength(padding))};
        group.childAlignment = alignment;
        group.childForceExpandWidth = std::is_same_v<Group, VerticalLayoutGroup>;
        group.childForceExpandHeight = false;
        return node;
    }

    DocumentNodeId createCanvas(DocumentNodeId parent) {
        const DocumentNodeId node = fragment_.addNode(parent, Core::tr("Canvas"), makeStretchedRect());
        fragment_.addComponent<Canvas>(node);
        auto& scaler = fragment_.addComponent<CanvasScaler>(node);
        scaler.uiScaleMode = CanvasScaler::ScaleMode::ScaleWithScreenSize;
        // The reference resolution is square, so that the shorter side is 1080 units in both orientations.
        scaler.referenceResolution = {1080, 1080};
        scaler.screenMatchMode = CanvasScaler::MatchMode::Expand;
        fragment_.addComponent<GraphicRaycaster>(node);
        return node;
    }

    DocumentNodeId createImage(DocumentNodeId parent) {
        const DocumentNodeId node = createSizedNode(parent, Core::tr("Image"), {200, 200});
        fragment_.addComponent<Image>(node);
        return node;
    }

    DocumentNodeId createButton(DocumentNodeId parent) {
        const DocumentNodeId node =
            addRoundedBackground(createSizedNode(parent, Core::tr("Button"), {300, 80}), kAccentColor, 16);
        addControl<Button>(node, node);
        addLabel(fragment_.addNode(node, Core::tr("Label"), makeStretchedRect(12, 12)), Core::tr("Button"), kWhite,
                 Anchor::MiddleCenter, 32, Text::Style::Bold);
        return node;
    }

    DocumentNodeId createToggle(DocumentNodeId parent) {
        const DocumentNodeId node = createSizedNode(parent, Core::tr("Toggle"), {320, 52});
        const DocumentNodeId box = addRoundedBackground(
            fragment_.addNode(node, Core::tr("Box"), makeFixedRect({0, 0.5F}, {24, 0}, {48, 48})), kWhite, 12);
        const DocumentNodeId checkmark = addIcon(
            fragment_.addNode(box, Core::tr("Checkmark"), makeFixedRect(Vec2{0.5F}, {}, {42, 42})), "Checkmark");
        addLabel(fragment_.addNode(node, Core::tr("Label"), makeStretchedRect(66)), Core::tr("Toggle"), kWhite);
        auto& component = addControl<Toggle>(node, box);
        component.graphic = toStoredReference(checkmark);
        component.isOn = true;
        return node;
    }

    DocumentNodeId createSlider(DocumentNodeId parent) {
        const DocumentNodeId node = createSizedNode(parent, Core::tr("Slider"), {400, 44});
        const RectTransform track = makeAnchoredRect({0, 0.5F}, {1, 0.5F}, {}, {0, 14});
        addRoundedBackground(fragment_.addNode(node, Core::tr("Track"), track), kTrackColor, 6);
        const DocumentNodeId fillArea =
            fragment_.addNode(node, Core::tr("Fill Area"), makeAnchoredRect({0, 0.5F}, {1, 0.5F}, {-11, 0}, {-44, 14}));
        const DocumentNodeId fill = addRoundedBackground(
            fragment_.addNode(fillArea, Core::tr("Fill"), makeStretchedRect(-11, -11)), kAccentColor, 6);
        const DocumentNodeId handleArea =
            fragment_.addNode(node, Core::tr("Handle Area"), makeAnchoredRect({0, 0.5F}, {1, 0.5F}, {}, {-44, 44}));
        const DocumentNodeId handle = addIcon(
            fragment_.addNode(handleArea, Core::tr("Handle"), makeAnchoredRect(Vec2{0}, {0, 1}, {}, {44, 0})), "Knob");
        auto& component = addControl<Slider>(node, handle);
        component.fillRect = toStoredReference(fill);
        component.handleRect = toStoredReference(handle);
        component.value = 0.6F;
        return node;
    }

    DocumentNodeId addScrollbar(DocumentNodeId node, TrackControl::Direction direction) {
        addRoundedBackground(node, kSurfaceColor, 6);
        const DocumentNodeId area = fragment_.addNode(node, Core::tr("Sliding Area"), makeStretchedRect(6, 6, 6));
        const DocumentNodeId handle = addRoundedBackground(
            fragment_.addNode(area, Core::tr("Handle"), makeStretchedRect(-6, -6, -6)), colorFromHex(0x8e98bd), 6);
        auto& component = addControl<Scrollbar>(node, handle);
        component.handleRect = toStoredReference(handle);
        component.direction = direction;
        component.size = 0.3F;
        return node;
    }

    /// Returns the content node.
    DocumentNodeId addScrollRect(DocumentNodeId node, float inset, float contentHeight) {
        const DocumentNodeId viewport =
            fragment_.addNode(node, Core::tr("Viewport"), makeStretchedRect(inset, inset, inset));
        fragment_.addComponent<RectMask2D>(viewport);
        const DocumentNodeId content =
            fragment_.addNode(viewport, Core::tr("Content"), makeTopStretchedRect(contentHeight));
        const DocumentNodeId scrollbarNode = fragment_.addNode(
            node, Core::tr("Scrollbar"), makeAnchoredRect({1, 0}, {1, 1}, {-6, 0}, {12, -24}, {1, 0.5F}));
        auto& scrollRect = fragment_.addComponent<ScrollRect>(node);
        scrollRect.viewport = toStoredReference(viewport);
        scrollRect.content = toStoredReference(content);
        scrollRect.horizontal = false;
        scrollRect.scrollSensitivity = scaleLength(60);
        scrollRect.verticalScrollbar =
            toStoredReference(addScrollbar(scrollbarNode, TrackControl::Direction::BottomToTop));
        scrollRect.verticalScrollbarVisibility = ScrollRect::Visibility::AutoHide;
        return content;
    }

    DocumentNodeId createScrollView(DocumentNodeId parent) {
        const DocumentNodeId node = addRoundedBackground(
            createSizedNode(parent, Core::tr("Scroll View"), {640, 440}, Vec2{1}), kScrollBackgroundColor, 16);
        const DocumentNodeId content =
            addLinearGroup<VerticalLayoutGroup>(addScrollRect(node, 4, 0), Anchor::UpperCenter, 24, 16);
        fragment_.addComponent<ContentSizeFitter>(content).verticalFit = FitMode::PreferredSize;
        return node;
    }

    DocumentNodeId createDropdown(DocumentNodeId parent) {
        const DocumentNodeId node =
            addRoundedBackground(createSizedNode(parent, Core::tr("Dropdown"), {400, 68}), kWhite, 14);
        const DocumentNodeId caption = addLabel(fragment_.addNode(node, Core::tr("Label"), makeStretchedRect(22, 60)),
                                                Core::tr("Option A"), kDarkTextColor);
        addIcon(fragment_.addNode(node, Core::tr("Arrow"), makeFixedRect({1, 0.5F}, {-34, 0}, {36, 36})),
                "DropdownArrow");
        const DocumentNodeId listTemplate = addRoundedBackground(
            fragment_.addNode(node, Core::tr("Template"),
                              makeAnchoredRect({0, 0}, {1, 0}, {0, -6}, {0, 320}, {0.5F, 1})),
            kWhite, 14);
        fragment_.node(listTemplate).gameObject.active = false;
        const DocumentNodeId item = fragment_.addNode(addScrollRect(listTemplate, 0, 76), Core::tr("Item"),
                                                      makeAnchoredRect({0, 0.5F}, {1, 0.5F}, {}, {-16, 60}));
        fragment_.addComponent<Image>(item).color = colorFromHex(0xededed);
        const DocumentNodeId checkmark = addIcon(
            fragment_.addNode(item, Core::tr("Checkmark"), makeFixedRect({0, 0.5F}, {26, 0}, {32, 32})), "Checkmark");
        const DocumentNodeId itemLabel = addLabel(fragment_.addNode(item, Core::tr("Label"), makeStretchedRect(52, 12)),
                                                  Core::tr("Option A"), kDarkTextColor);
        addControl<Toggle>(item, item).graphic = toStoredReference(checkmark);

        auto& component = addControl<Dropdown>(node, node);
        component.listTemplate = toStoredReference(listTemplate);
        component.captionText = toStoredReference(caption);
        component.itemText = toStoredReference(itemLabel);
        component.options = {
            {Core::tr("Option A"), nullptr}, {Core::tr("Option B"), nullptr}, {Core::tr("Option C"), nullptr}};
        return node;
    }

    DocumentNodeId createInputField(DocumentNodeId parent) {
        const DocumentNodeId node =
            addRoundedBackground(createSizedNode(parent, Core::tr("Input Field"), {400, 68}), kWhite, 14);
        const DocumentNodeId placeholder =
            addLabel(fragment_.addNode(node, Core::tr("Placeholder"), makeStretchedRect(22, 22, 8)),
                     Core::tr("Enter text…"), colorFromHex(0x747c94));
        const DocumentNodeId text =
            addLabel(fragment_.addNode(node, Core::tr("Text"), makeStretchedRect(22, 22, 8)), "", kDarkTextColor);
        static_cast<Text&>(*fragment_.node(text).components.back().values).richText = false;
        auto& component = addControl<InputField>(node, node);
        component.textComponent = toStoredReference(text);
        component.placeholder = toStoredReference(placeholder);
        component.caretWidth = 2;
        return node;
    }

    DocumentNodeId createGrid(DocumentNodeId parent) {
        const DocumentNodeId node =
            fragment_.addNode(parent, Core::tr("Grid"), makeFixedRect(Vec2{0.5F}, {}, {640, 420}));
        auto& group = fragment_.addComponent<GridLayoutGroup>(node);
        group.cellSize = scaleLength(Vec2{200});
        group.spacing = scaleLength(Vec2{20});
        group.childAlignment = Anchor::UpperCenter;
        return node;
    }

    Fragment& fragment_;
    float scale_;
};

} // namespace

DocumentNodeId addWidget(Fragment& fragment, DocumentNodeId parent, Widget widget, float scale) {
    const DocumentNodeId root = WidgetBuilder{fragment, scale}.build(parent, widget);
    // Move the LayoutElement last, so that the inspector lists the widget's main component first.
    std::ranges::stable_partition(fragment.node(root).components, [](const DocumentComponent& component) {
        return !component.isA("LayoutElement");
    });
    return root;
}

} // namespace easel
