#include "runtime/text/text.h"

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

/// Unity's default font import size, which is used when `fontSize` is 0.
constexpr int kDefaultImportFontSize = 16;

/// Returns a range with one step for each whole pixel size.
TextFitRange createPixelFitRange(int minSize, int maxSize, float pixelsPerUnit) {
    // The offset keeps a size from being rounded down to the previous pixel when it is scaled again.
    const float offset = pixelsPerUnit == 1 ? 0 : 0.01F;
    const auto roundSize = [&](int size) {
        return (std::max(1.0F, std::floor(static_cast<float>(size) * pixelsPerUnit)) + offset) / pixelsPerUnit;
    };
    return {roundSize(minSize), roundSize(maxSize), 1 / pixelsPerUnit};
}

} // namespace

TextGraphic::Settings Text::getComponentSettings() const {
    Settings settings;
    settings.typeface = {
        .dialect = TextDialect::Legacy,
        .font = font.get(),
        .pixelsPerUnit = scene().contexts().getRootCanvas(node()).view().scaleFactor,
        .lineSpacingFactor = lineSpacing,
        .emulatesUnity = scene().settings().emulatesUnityBugs,
        .context = {scene().textResources()}};
    if (font && font->bitmapSize > 0) {
        settings.fontSize = font->isBitmapScalable && fontSize > 0 ? static_cast<float>(fontSize) : font->bitmapSize;
    } else {
        settings.style.bold = fontStyle == Style::Bold || fontStyle == Style::BoldAndItalic;
        settings.style.italic = fontStyle == Style::Italic || fontStyle == Style::BoldAndItalic;
        settings.fontSize = static_cast<float>(fontSize > 0 ? fontSize : kDefaultImportFontSize);
        settings.fitRange =
            bestFit ? std::optional{createPixelFitRange(minSize, maxSize, settings.typeface.pixelsPerUnit)}
                    : std::nullopt;
    }
    settings.appearance.alignsByGeometry = alignByGeometry;
    settings.richText = richText;
    settings.wraps = horizontalOverflow == HorizontalOverflow::Wrap;
    settings.overflow = verticalOverflow == VerticalOverflow::Truncate ? Overflow::Truncate : Overflow::Show;
    settings.appearance.horizontalAlignment = getAnchorFraction(alignment, AxisX);
    settings.appearance.verticalAnchor = static_cast<VerticalAnchor>(std::min(2, static_cast<int>(alignment) / 3));
    settings.appearance.color = color;
    return settings;
}

bool Text::hasFont() const { return font || !scene().settings().emulatesUnityBugs; }

const ObjectType& Text::staticType() {
    constexpr Dirty reflowFlags = Dirty::Layout | Dirty::Vertices;
    static const ObjectType type = describe<Text, TextGraphic>(
        "Text",
        {
            declare<&Text::text>("text", reflowFlags).withDisplayGroup(DisplayGroup::Primary),
            declare<&Text::font>("font", reflowFlags | Dirty::Material).withSerializedPath("m_FontData.m_Font"),
            declare<&Text::fontStyle>("fontStyle", reflowFlags)
                .withChoices({"Normal", "Bold", "Italic", "BoldAndItalic"})
                .withSerializedPath("m_FontData.m_FontStyle"),
            declare<&Text::fontSize>("fontSize", reflowFlags)
                .withRange(0, 300)
                .withSerializedPath("m_FontData.m_FontSize"),
            declare<&Text::lineSpacing>("lineSpacing", reflowFlags).withSerializedPath("m_FontData.m_LineSpacing"),
            declare<&Text::richText>("richText", reflowFlags).withSerializedPath("m_FontData.m_RichText"),
            withAnchorNames(declare<&Text::alignment>("alignment", reflowFlags))
                .withSerializedPath("m_FontData.m_Alignment"),
            declare<&Text::alignByGeometry>("alignByGeometry", Dirty::Vertices)
                .withSerializedPath("m_FontData.m_AlignByGeometry"),
            declare<&Text::horizontalOverflow>("horizontalOverflow", reflowFlags)
                .withChoices({"Wrap", "Overflow"})
                .withSerializedPath("m_FontData.m_HorizontalOverflow"),
            declare<&Text::verticalOverflow>("verticalOverflow", reflowFlags)
                .withChoices({"Truncate", "Overflow"})
                .withSerializedPath("m_FontData.m_VerticalOverflow"),
            declare<&Text::bestFit>("bestFit", reflowFlags).withSerializedPath("m_FontData.m_BestFit"),
            declare<&Text::minSize>("minSize", reflowFlags)
                .applicableWhen<&Text::bestFit, true>()
                .withRange(0, 300)
                .withSerializedPath("m_FontData.m_MinSize"),
            declare<&Text::maxSize>("maxSize", reflowFlags)
                .applicableWhen<&Text::bestFit, true>()
                .withRange(0, 300)
                .withSerializedPath("m_FontData.m_MaxSize"),
        },
        {.iconName = "fonts"});
    return type;
}

} // namespace easel
