
#include <format>

#include "base/strings.h"
#include "base/translation.h"
#include "formats/godot/scene_graphics.h"
#include "runtime/input/input_field.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_system.h"

namespace easel::godot {
namespace {

/// Returns the style that applies to the largest number of characters.
const SizedStyle& findDominantStyle(const TextLayout& text) {
    std::vector<int> characterCounts(text.shapedText.styles.size());
    for (const std::uint32_t styleIndex : text.styledText.styleIndices) {
        ++characterCounts[styleIndex];
    }
    return text.shapedText
        .styles[static_cast<std::size_t>(std::ranges::max_element(characterCounts) - characterCounts.begin())];
}

struct TextOutline {
    float width = 0;
    Vec4 color{0};
};

TextOutline computeTextOutline(const ExportLayout& layout, NodeId node, const TextLayout& text) {
    if (const auto* outline = layout.findEnabled<Outline>(node)) {
        return {std::max(std::abs(outline->effectDistance.x), std::abs(outline->effectDistance.y)),
                outline->effectColor};
    }
    const MaterialAsset* material = text.appearance.material;
    return material != nullptr
               ? TextOutline{material->outlineWidth * text.getBaseStyle().emSize, material->outlineColor}
               : TextOutline{};
}

/// Returns the direction in which a Control that is too small for its text grows: end for `alignment` 0, begin for 1,
/// and both otherwise.
std::string formatGrowDirection(float alignment) {
    if (alignment == 0) {
        return "1";
    }
    return alignment == 1 ? "0" : "2";
}

} // namespace

GraphicControl SceneGraphics::addText(Control& control, TextGraphic& graphic, const InputField* field) {
    const NodeId node = graphic.node();
    const TextLayout text = layOutText(layout_, graphic);
    Control& textControl =
        file_.addControl(control, field != nullptr ? "_Field" : "_Label").stretchToParent(text.margins);
    textControl.setProperty("grow_horizontal", formatGrowDirection(text.appearance.horizontalAlignment))
        .setProperty("grow_vertical", formatGrowDirection(text.getVerticalAlignment()));
    setFont(textControl, node, text);
    if (field != nullptr) {
        configureLineEdit(textControl, *field, text);
    } else {
        configureLabel(textControl, node, text);
    }
    return {&textControl};
}

void SceneGraphics::setFont(Control& control, NodeId node, const TextLayout& text) {
    const SizedStyle& style = findDominantStyle(text);
    const Font* font = text.shapedText.typeface.font;
    const bool isBuiltIn = font == nullptr || !font->data;
    FontFace& primaryFace = layout_.scene().textSystem().getFace(font, style.style.bold, style.style.italic);
    const auto addFontFile = [this](FontFace& face, const std::string& name) {
        return addAssetReference(&face, {"FontFile", "DynamicFontData"}, name, [&] { return loadFontBytes(face); });
    };
    const std::string fontReference = addFontFile(
        primaryFace,
        isBuiltIn ? std::format("Sans{}{}", primaryFace.isBold() ? "Bold" : "", primaryFace.isItalic() ? "Italic" : "")
                  : font->name);
    std::vector<std::string> fallbacks;
    for (const Glyph& glyph : text.shapedText.glyphs) {
        if (glyph.face != nullptr && primaryFace.getGlyphIndex(text.styledText.characters[glyph.characterIndex]) == 0) {
            if (const std::string fallbackReference = addFontFile(*glyph.face, "Fallback");
                fallbackReference != fontReference && !std::ranges::contains(fallbacks, fallbackReference)) {
                fallbacks.push_back(fallbackReference);
            }
        }
    }

    const std::string fontSize = formatIntValue(std::max(1.0F, style.emSize));
    const TextOutline outline = computeTextOutline(layout_, node, text);
    Properties properties{
        {{"base_font", "font_data"}, fontReference}, {{"", "size"}, fontSize}, {{"", "use_filter"}, "true"}};
    for (std::size_t index = 0; index < fallbacks.size(); ++index) {
        properties.emplace_back(VersionedName{"", std::format("fallback/{}", index)}, fallbacks[index]);
    }
    if (!fallbacks.empty()) {
        properties.emplace_back(
            VersionedName{"fallbacks", ""}, std::format("Array[Font]([{}])", joinStrings(fallbacks, ", ")));
    }
    if (outline.width > 0) {
        properties.emplace_back(VersionedName{"", "outline_size"}, formatIntValue(std::ceil(outline.width)));
        properties.emplace_back(VersionedName{"", "outline_color"}, formatColorValue(outline.color));
        control.setProperty({"theme_override_colors/font_outline_color", ""}, formatColorValue(outline.color))
            .setProperty({"theme_override_constants/outline_size", ""}, formatIntValue(4 * outline.width));
    }
    control.setProperty(makeThemeOverrideName("colors", "font_color"), formatColorValue(text.computeColor(style.style)))
        .setProperty(makeThemeOverrideName("fonts", "font"),
                     file_.addSubResource({"FontVariation", "DynamicFont"}, properties))
        .setProperty({"theme_override_font_sizes/font_size", ""}, fontSize)
        .setProperty(makeThemeOverrideName("constants", "line_spacing"),
                     formatIntValue(text.computeLineHeight() - std::ceil(primaryFace.getAscent() * style.emSize) -
                                    std::ceil(primaryFace.getDescent() * style.emSize)));

    const TextStyle& textStyle = style.style;
    const Typeface& typeface = text.shapedText.typeface;
    if (std::ranges::adjacent_find(text.styledText.styleIndices, std::not_equal_to{}) !=
        text.styledText.styleIndices.end()) {
        layout_.reportApproximated(node, Core::tr("The rich text is exported with a single style."));
    }
    if ((textStyle.bold && !primaryFace.isBold()) || (textStyle.italic && !primaryFace.isItalic()) ||
        textStyle.underline || textStyle.strikethrough || typeface.characterSpacing != 0 || typeface.wordSpacing != 0 ||
        typeface.paragraphSpacing != 0) {
        layout_.reportApproximated(
            node,
            Core::tr(
                "The font is rendered without synthetic bold, italic, underline, strikethrough or extra spacing."));
    }
}

void SceneGraphics::configureLabel(Control& control, NodeId node, const TextLayout& text) {
    control.type = "Label";
    control
        .setProperty("text", formatStringValue(
                                 toUtf8(std::u32string_view{text.styledText.characters}.substr(0, text.visibleEnd)) +
                                 (text.showsEllipsis ? "…" : "")))
        .setProperty({"horizontal_alignment", "align"}, text.appearance.justification != Justification::None
                                                            ? "3"
                                                            : formatIntValue(2 * text.appearance.horizontalAlignment))
        .setProperty({"vertical_alignment", "valign"}, formatIntValue(2 * text.getVerticalAlignment()));
    // Autowrap is enabled only when needed, because Godot's glyph widths differ slightly and could wrap text that fits
    // exactly.
    if (text.wraps && (text.hasVariableLineBreaks || !std::ranges::all_of(text.lines, &Line::endsParagraph))) {
        control.setProperty({"autowrap_mode", ""}, "3").setProperty({"", "autowrap"}, "true");
    }

    std::optional<std::pair<Vec2, Vec4>> shadow;
    if (const MaterialAsset* material = text.appearance.material;
        material != nullptr && material->underlayColor.a > 0) {
        shadow = {material->underlayOffset * Vec2{1, -1} * text.getBaseStyle().emSize, material->underlayColor};
    }
    for (const Shadow* effect : collectShadowEffects(layout_, node)) {
        shadow = effect->type().isA("Outline") ? shadow
                                               : std::pair{computeShadowOffsets(*effect).front(), effect->effectColor};
    }
    if (shadow) {
        control
            .setProperty({"theme_override_colors/font_shadow_color", "custom_colors/font_color_shadow"},
                         formatColorValue(shadow->second))
            .setProperty(makeThemeOverrideName("constants", "shadow_offset_x"), formatIntValue(shadow->first.x))
            .setProperty(makeThemeOverrideName("constants", "shadow_offset_y"), formatIntValue(shadow->first.y));
    }
}

void SceneGraphics::configureLineEdit(Control& control, const InputField& field, const TextLayout& text) {
    control.type = "LineEdit";
    if (!layout_.receivesPointerEvents(field.node())) {
        control.ignorePointer();
    }
    const std::string emptyStyleBox = file_.addSubResource("StyleBoxEmpty");
    for (const char* state : {"normal", "focus", "read_only"}) {
        control.setProperty(makeThemeOverrideName("styles", state), emptyStyleBox);
    }
    control.setProperty({"", "custom_colors/cursor_color"}, formatColorValue(text.appearance.color))
        .setProperty({"theme_override_colors/caret_color", ""}, formatColorValue(text.appearance.color))
        .setProperty("text", formatStringValue(field.text))
        .setProperty({"alignment", "align"}, formatIntValue(2 * text.appearance.horizontalAlignment))
        .setProperty({"theme_override_constants/minimum_character_width", "custom_constants/minimum_spaces"}, "0")
        // Godot would discard initial text that already exceeds the limit.
        .setProperty("max_length",
                     std::to_string(field.characterLimit > 0
                                        ? std::max(field.characterLimit, static_cast<int>(toUtf32(field.text).size()))
                                        : 0))
        .setProperty("editable", field.readOnly || !field.isInteractable() ? "false" : "true")
        .setProperty("secret", isPasswordField(field) ? "true" : "false");
    if (auto* placeholderGraphic =
            field.placeholder != NodeId::None ? layout_.scene().find<TextGraphic>(field.placeholder) : nullptr) {
        control.setProperty("placeholder_text",
                            formatStringValue(toUtf8(layOutText(layout_, *placeholderGraphic).styledText.characters)));
    }
    layout_.reportApproximated(field.node(), Core::tr("The input field is exported as a single-line LineEdit without "
                                                      "validation. Its placeholder uses the text's style."));
}

} // namespace easel::godot
