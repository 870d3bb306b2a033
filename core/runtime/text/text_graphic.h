#pragma once

#include "runtime/graphics/graphic.h"
#include "runtime/layout/size_request.h"
#include "runtime/text/text_fitting.h"
#include "runtime/text/text_mesh.h"

namespace easel {

/// Base class of Text and TextMeshProUGUI. Subclasses provide the settings; this class measures, fits and draws the
/// text.
class TextGraphic : public MaskableGraphic, public LayoutProvider {
public:
    /// Set by an InputField to disable rich text and to scroll instead of overflowing. `inputMode` and `inputScroll`
    /// are not serialized.
    enum class InputMode : std::uint8_t { None, SingleLine, MultiLine };
    InputMode inputMode = InputMode::None;
    Vec2 inputScroll{0};

    /// Describes how the text fits in its rectangle.
    struct FitResult {
        /// The text removed by truncation, without tags.
        std::string truncatedText;
        /// `requiredSize` is the size of the complete text; `availableSize` is the size of the rectangle minus the
        /// margins.
        Vec2 requiredSize{0};
        Vec2 availableSize{0};
        bool showsEllipsis = false;
    };

    enum class Overflow : std::uint8_t { Show, Truncate, Ellipsis };

    struct Settings {
        Typeface typeface;
        TextStyle style;
        /// The font size at which preferred sizes are measured.
        float fontSize = 0;
        /// If set, the text is fitted to its rectangle.
        std::optional<TextFitRange> fitRange;
        bool richText = true;
        bool expandsEscapes = false;
        bool wraps = true;
        Overflow overflow = Overflow::Show;
        /// The components are (left, bottom, right, top).
        Vec4 margins{0};
        TextAppearance appearance;
    };

    static const ObjectType& staticType();
    static const Property& getInputModeProperty();
    static const Property& getInputScrollProperty();
    const Property& getTextProperty() const { return *type().find("text"); }

    LayoutProvider* asLayoutProvider() override { return this; }
    bool heightDependsOnWidth() const override { return true; }
    SizeOffer offer(Axis axis) override;

    /// `content` returns the source text, including tags. `getComponentSettings` returns the settings from the
    /// component's properties, without InputField overrides.
    virtual const std::string& content() const = 0;
    virtual Settings getComponentSettings() const = 0;
    /// Returns false if there is no font and no fallback, in which case the text has no mesh and no preferred size.
    virtual bool hasFont() const { return true; }

    /// The preferred width is measured without wrapping; the preferred height is measured with the text wrapped to
    /// `width`.
    float computePreferredWidth();
    float computePreferredHeight(float width);
    /// Returns the effective font size, after best fit or auto sizing.
    float computeFittedFontSize() { return computeFit().fontSize; }
    TextFit computeFit();
    /// Returns the text without its tags.
    const StyledText& getStyledText();
    /// Returns the caret box before each character and after the last one, in the node's local space.
    std::vector<Box> computeCaretBoxes();
    FitResult measureFit();
    /// Returns the distinct characters for which the assigned font has no glyph. The result is empty if the font asset
    /// is missing.
    std::u32string findMissingCharacters();

    void onResourcesChanged() { markDirty(Dirty::Layout | Dirty::Vertices); }
    void onEnable() override;
    void onTransformParentChanged() override;
    void onDidApplyAnimationProperties() override;
    void onCanvasScaleChanged() override { markDirty(Dirty::Layout | Dirty::Vertices); }
    void onScreenMappingChanged() override;

protected:
    void onPopulateMesh(VertexHelper& mesh) override;
    std::shared_ptr<const Texture> mainTexture() override;
    const Asset* getBatchTexture() const override;
    void markDirty(Dirty flags) override;

private:
    Settings getEffectiveSettings() const;
    /// Fits and wraps the text in the node's rectangle, and stores that rectangle in `settings.appearance.box`.
    const ShapedText& layOutLines(Settings& settings);
    const ShapedText& getShapedText(const Settings& settings, const TextFit& fit);
    /// `width` is the width inside the margins, or `kUnlimitedWidth`.
    void wrapLines(const Settings& settings, const TextFit& fit, float width);
    bool fitsInSize(const Settings& settings, const TextFit& fit, Vec2 availableSize);
    TextFit fitText(const Settings& settings, Vec2 availableSize);
    GlyphAtlas& getAtlas();
    /// The result of truncation: the number of glyphs kept and, if the last line was shortened, the text to draw.
    struct Truncation {
        std::size_t keptGlyphCount = 0;
        std::optional<ShapedText> text;
    };
    /// Removes the lines that do not fit from `lines_`.
    Truncation truncateLines(const Settings& settings, const ShapedText& text);
    Truncation truncateLastLine(const Settings& settings, const ShapedText& text, float width);
    float computeMagnification() const;

    /// `styledText_` and `shapedText_` are stale unless `isCacheValid_` is true; their storage is retained for reuse.
    StyledText styledText_;
    ShapedText shapedText_;
    bool isCacheValid_ = false;
    bool usesColorAtlas_ = false;
    std::vector<Line> lines_;
    float meshMagnification_ = 0;
    std::uint32_t meshAtlasGeneration_ = 0;
};

} // namespace easel
