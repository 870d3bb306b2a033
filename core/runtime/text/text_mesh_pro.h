#pragma once

#include "runtime/text/text_graphic.h"

namespace easel {

/// TextMeshPro's text component, which is measured with the FontTable of its font asset.
class TextMeshProUGUI final : public TextGraphic {
public:
    enum StyleBit : std::uint8_t {
        Bold = 1,
        Italic = 2,
        Underline = 4,
        LowerCase = 8,
        UpperCase = 16,
        SmallCaps = 32,
        Strikethrough = 64
    };
    enum class Horizontal : std::uint8_t { Left = 1, Center = 2, Right = 4, Justified = 8, Flush = 16, Geometry = 32 };
    enum class Vertical : std::uint16_t {
        Top = 256,
        Middle = 512,
        Bottom = 1024,
        Baseline = 2048,
        Midline = 4096,
        Capline = 8192
    };
    enum class Wrapping : std::uint8_t { NoWrap, Normal, PreserveWhitespace, PreserveWhitespaceNoWrap };
    enum class OverflowMode : std::uint8_t { Overflow, Ellipsis, Masking, Truncate, ScrollRect, Page, Linked };

    std::string text;
    std::shared_ptr<const Font> fontAsset;
    std::shared_ptr<const MaterialAsset> sharedMaterial;
    int fontStyle = 0;
    float fontSize = 36;
    bool enableAutoSizing = false;
    float fontSizeMin = 18;
    float fontSizeMax = 72;
    bool enableVertexGradient = false;
    Vec4 gradientTopLeft{1};
    Vec4 gradientTopRight{1};
    Vec4 gradientBottomLeft{1};
    Vec4 gradientBottomRight{1};
    float characterSpacing = 0;
    float wordSpacing = 0;
    float lineSpacing = 0;
    float paragraphSpacing = 0;
    Horizontal horizontalAlignment = Horizontal::Left;
    Vertical verticalAlignment = Vertical::Top;
    Wrapping textWrappingMode = Wrapping::Normal;
    OverflowMode overflowMode = OverflowMode::Overflow;
    /// The components are (left, top, right, bottom), unlike the order of other edge vectors.
    Vec4 margin{0};
    bool isRichText = true;
    bool parseCtrlCharacters = true;
    int fontWeight = TextStyle::kRegularWeight;
    bool isRightToLeft = false;
    bool tintAllSprites = false;
    /// The limits of auto sizing: the percentage by which glyphs may be narrowed, and the negative offset of the line
    /// spacing in font units.
    float charWidthMaxAdj = 0;
    float lineSpacingMax = 0;
    /// Read from Unity files. It is null for a component that has none of these assets.
    std::shared_ptr<const TextResourceKeys> resourceKeys;
    /// Read from files but not declared as a property, because newer files store it in a list of font features.
    bool enableKerning = true;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    const std::string& content() const override { return text; }
    Settings getComponentSettings() const override;

protected:
    const Asset* getMaterialAsset() const override;

private:
    TextStyle createBaseStyle() const;
    TextAppearance createAppearance() const;
    /// Returns the default font of the project if `fontAsset` is null or missing.
    const Font* selectFont() const;
    /// Returns the material of `font` if `sharedMaterial` is null, missing or for another font.
    const MaterialAsset* selectMaterial(const Font* font) const;
};

} // namespace easel
