#include "runtime/text/text_mesh_pro.h"

#include <bit>

#include "runtime/scene/scene.h"

namespace easel {

TextStyle TextMeshProUGUI::createBaseStyle() const {
    const auto hasStyleBit = [this](StyleBit bit) { return (static_cast<unsigned>(fontStyle) & bit) != 0; };
    TextStyle style;
    style.bold = hasStyleBit(Bold);
    style.italic = hasStyleBit(Italic);
    style.underline = hasStyleBit(Underline);
    style.strikethrough = hasStyleBit(Strikethrough);
    style.weight = std::clamp(fontWeight, 100, 900);
    style.tintsSprite = tintAllSprites;
    if (hasStyleBit(UpperCase)) {
        style.letterCase = LetterCase::Upper;
    } else if (hasStyleBit(LowerCase)) {
        style.letterCase = LetterCase::Lower;
    } else if (hasStyleBit(SmallCaps)) {
        style.letterCase = LetterCase::SmallCaps;
    }
    return style;
}

TextAppearance TextMeshProUGUI::createAppearance() const {
    TextAppearance appearance;
    switch (horizontalAlignment) {
    case Horizontal::Center:
    case Horizontal::Geometry: appearance.horizontalAlignment = 0.5F; break;
    case Horizontal::Right: appearance.horizontalAlignment = 1; break;
    case Horizontal::Justified: appearance.justification = Justification::AllButLastLine; break;
    case Horizontal::Flush: appearance.justification = Justification::AllLines; break;
    default: break;
    }
    // `Vertical` has one bit per `VerticalAnchor` value, in the same order, starting at bit 8.
    const int anchor = std::countr_zero(static_cast<unsigned>(verticalAlignment) >> 8U);
    appearance.verticalAnchor =
        anchor <= static_cast<int>(VerticalAnchor::Capline) ? static_cast<VerticalAnchor>(anchor) : VerticalAnchor::Top;
    appearance.color = color;
    if (enableVertexGradient) {
        appearance.gradient = {gradientBottomLeft, gradientTopLeft, gradientTopRight, gradientBottomRight};
        const TextResources* resources = scene().textResources();
        if (const CornerColors* preset =
                resourceKeys && resources != nullptr ? resources->findGradient(resourceKeys->gradient) : nullptr) {
            appearance.gradient = *preset;
        }
    }
    return appearance;
}

const Font* TextMeshProUGUI::selectFont() const {
    const TextResources* resources = fontAsset && !fontAsset->missing ? nullptr : scene().textResources();
    const Font* defaultFont =
        resources != nullptr ? resources->findFont(resources->getSettings().defaultFontKey) : nullptr;
    return defaultFont != nullptr ? defaultFont : fontAsset.get();
}

const MaterialAsset* TextMeshProUGUI::selectMaterial(const Font* font) const {
    const bool isUsable =
        sharedMaterial && !sharedMaterial->missing &&
        (font == nullptr || sharedMaterial->fontName.empty() || sharedMaterial->fontName == font->name);
    return isUsable || font == nullptr || !font->material ? sharedMaterial.get() : font->material.get();
}

TextGraphic::Settings TextMeshProUGUI::getComponentSettings() const {
    Settings settings;
    settings.typeface = {
        .dialect = TextDialect::TextMeshPro,
        .font = selectFont(),
        .characterSpacing = characterSpacing,
        .wordSpacing = wordSpacing,
        .lineSpacing = lineSpacing,
        .paragraphSpacing = paragraphSpacing,
        .kerning = enableKerning,
        .keepsLastNewline = false,
        .emulatesUnity = scene().settings().emulatesUnityBugs,
        .isRightToLeft = isRightToLeft,
        .context = {scene().textResources(), resourceKeys.get()}};
    settings.typeface.material = selectMaterial(settings.typeface.font);
    settings.style = createBaseStyle();
    settings.fontSize = enableAutoSizing ? fontSizeMax : fontSize;
    if (enableAutoSizing) {
        settings.fitRange = {fontSizeMin, fontSizeMax, 0.05F, 1 - clampUnordered(charWidthMaxAdj, 0, 50) / 100,
                             std::min(0.0F, lineSpacingMax)};
    }
    settings.richText = isRichText;
    settings.expandsEscapes = parseCtrlCharacters;
    settings.wraps = textWrappingMode == Wrapping::Normal || textWrappingMode == Wrapping::PreserveWhitespace;
    if (overflowMode == OverflowMode::Ellipsis) {
        settings.overflow = Overflow::Ellipsis;
    } else if (overflowMode == OverflowMode::Truncate || overflowMode == OverflowMode::Page ||
               overflowMode == OverflowMode::Linked) {
        settings.overflow = Overflow::Truncate;
    }
    settings.margins = {margin.x, margin.w, margin.z, margin.y};
    settings.appearance = createAppearance();
    settings.appearance.material = settings.typeface.material;
    return settings;
}

const Asset* TextMeshProUGUI::getMaterialAsset() const {
    // Without `sharedMaterial`, the font asset's material is used, which always differs from the default Image
    // material.
    static const MaterialAsset defaultMaterial;
    if (sharedMaterial) {
        return sharedMaterial.get();
    }
    return fontAsset ? static_cast<const Asset*>(fontAsset.get()) : &defaultMaterial;
}

const ObjectType& TextMeshProUGUI::staticType() {
    using Self = TextMeshProUGUI;
    constexpr Dirty reflowFlags = Dirty::Layout | Dirty::Vertices;
    constexpr ValueKind colorKind = ValueKind::Color;
    static const ObjectType type = describe<Self, TextGraphic>(
        "TextMeshProUGUI",
        {
            declare<&Self::text>("text", reflowFlags)
                .withDisplayGroup(DisplayGroup::Primary)
                .withSerializedPath("m_text"),
            declare<&Self::fontAsset>("fontAsset", reflowFlags | Dirty::Material).withSerializedPath("m_fontAsset"),
            declare<&Self::sharedMaterial>("sharedMaterial", Dirty::Vertices | Dirty::Material)
                .withSerializedPath("m_sharedMaterial"),
            declare<&Self::fontStyle>("fontStyle", reflowFlags)
                .withSerializedPath("m_fontStyle")
                .withNamedValues(ValueKind::Flags, {{"Bold", Bold},
                                                    {"Italic", Italic},
                                                    {"Underline", Underline},
                                                    {"Strikethrough", Strikethrough},
                                                    {"LowerCase", LowerCase},
                                                    {"UpperCase", UpperCase},
                                                    {"SmallCaps", SmallCaps}}),
            declare<&Self::fontSize>("fontSize", reflowFlags).withRange(0).withSerializedPath("m_fontSize"),
            declare<&Self::enableAutoSizing>("enableAutoSizing", reflowFlags).withSerializedPath("m_enableAutoSizing"),
            declare<&Self::fontSizeMin>("fontSizeMin", reflowFlags)
                .applicableWhen<&Self::enableAutoSizing, true>()
                .withRange(0)
                .withSerializedPath("m_fontSizeMin"),
            declare<&Self::fontSizeMax>("fontSizeMax", reflowFlags)
                .applicableWhen<&Self::enableAutoSizing, true>()
                .withRange(0)
                .withSerializedPath("m_fontSizeMax"),
            declare<&Self::charWidthMaxAdj>("charWidthMaxAdj", reflowFlags)
                .applicableWhen<&Self::enableAutoSizing, true>()
                .withRange(0, 50)
                .withSerializedPath("m_charWidthMaxAdj"),
            declare<&Self::lineSpacingMax>("lineSpacingMax", reflowFlags)
                .applicableWhen<&Self::enableAutoSizing, true>()
                .withSerializedPath("m_lineSpacingMax"),
            declare<&Self::color>("color", Dirty::Vertices).withKind(colorKind).withSerializedPath("m_fontColor"),
            declare<&Self::enableVertexGradient>("enableVertexGradient", Dirty::Vertices)
                .withSerializedPath("m_enableVertexGradient"),
            declare<&Self::gradientTopLeft>("gradientTopLeft", Dirty::Vertices)
                .applicableWhen<&Self::enableVertexGradient, true>()
                .withKind(colorKind)
                .withSerializedPath("m_fontColorGradient.topLeft"),
            declare<&Self::gradientTopRight>("gradientTopRight", Dirty::Vertices)
                .applicableWhen<&Self::enableVertexGradient, true>()
                .withKind(colorKind)
                .withSerializedPath("m_fontColorGradient.topRight"),
            declare<&Self::gradientBottomLeft>("gradientBottomLeft", Dirty::Vertices)
                .applicableWhen<&Self::enableVertexGradient, true>()
                .withKind(colorKind)
                .withSerializedPath("m_fontColorGradient.bottomLeft"),
            declare<&Self::gradientBottomRight>("gradientBottomRight", Dirty::Vertices)
                .applicableWhen<&Self::enableVertexGradient, true>()
                .withKind(colorKind)
                .withSerializedPath("m_fontColorGradient.bottomRight"),
            declare<&Self::characterSpacing>("characterSpacing", reflowFlags).withSerializedPath("m_characterSpacing"),
            declare<&Self::wordSpacing>("wordSpacing", reflowFlags).withSerializedPath("m_wordSpacing"),
            declare<&Self::lineSpacing>("lineSpacing", reflowFlags).withSerializedPath("m_lineSpacing"),
            declare<&Self::paragraphSpacing>("paragraphSpacing", reflowFlags).withSerializedPath("m_paragraphSpacing"),
            declare<&Self::horizontalAlignment>("horizontalAlignment", Dirty::Vertices)
                .withEditorHint(EditorHint::AlignmentButtons)
                .withNamedValues(
                    ValueKind::Choice,
                    {{"Left", 1}, {"Center", 2}, {"Right", 4}, {"Justified", 8}, {"Flush", 16}, {"Geometry", 32}}),
            declare<&Self::verticalAlignment>("verticalAlignment", Dirty::Vertices)
                .withEditorHint(EditorHint::AlignmentButtons)
                .withNamedValues(ValueKind::Choice, {{"Top", 256},
                                                     {"Middle", 512},
                                                     {"Bottom", 1024},
                                                     {"Baseline", 2048},
                                                     {"Midline", 4096},
                                                     {"Capline", 8192}}),
            declare<&Self::textWrappingMode>("textWrappingMode", reflowFlags)
                .withChoices({"NoWrap", "Normal", "PreserveWhitespace", "PreserveWhitespaceNoWrap"}),
            declare<&Self::overflowMode>("overflowMode", reflowFlags)
                .withSerializedPath("m_overflowMode")
                .withChoices({"Overflow", "Ellipsis", "Masking", "Truncate", "ScrollRect", "Page", "Linked"}),
            declare<&Self::margin>("margin", reflowFlags).withSerializedPath("m_margin"),
            declare<&Self::isRichText>("isRichText", reflowFlags).withSerializedPath("m_isRichText"),
            declare<&Self::parseCtrlCharacters>("parseCtrlCharacters", reflowFlags)
                .withSerializedPath("m_parseCtrlCharacters"),
            declare<&Self::fontWeight>("fontWeight", reflowFlags)
                .withRange(100, 900)
                .withSerializedPath("m_fontWeight")
                .withDisplayGroup(DisplayGroup::Advanced),
            declare<&Self::isRightToLeft>("isRightToLeft", reflowFlags)
                .withSerializedPath("m_isRightToLeft")
                .withDisplayGroup(DisplayGroup::Advanced),
            declare<&Self::tintAllSprites>("tintAllSprites", reflowFlags)
                .withSerializedPath("m_tintAllSprites")
                .withDisplayGroup(DisplayGroup::Advanced),
        },
        {.iconName = "fonts"});
    return type;
}

} // namespace easel
