#include "runtime/text/text_graphic.h"

#include <unicode/uchar.h>

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_system.h"

namespace easel {
namespace {

/// TextMeshPro rounds preferred sizes up to the next hundredth.
float roundPreferredSize(float length, TextDialect dialect) {
    return dialect == TextDialect::Legacy ? length : std::floor(length * 100 + 1) / 100;
}

float findMaxLineWidth(std::span<const Line> lines, float Line::* width) {
    return std::ranges::max(lines, {}, width).*width;
}

} // namespace

void TextGraphic::markDirty(Dirty flags) {
    // The shaped text stores the material of each run.
    if (hasAny(flags, Dirty::Layout | Dirty::Material)) {
        isCacheValid_ = false;
    }
    MaskableGraphic::markDirty(flags);
}

void TextGraphic::onEnable() {
    isCacheValid_ = false;
    MaskableGraphic::onEnable();
}

void TextGraphic::onTransformParentChanged() {
    isCacheValid_ = false;
    MaskableGraphic::onTransformParentChanged();
}

void TextGraphic::onDidApplyAnimationProperties() {
    isCacheValid_ = false;
    MaskableGraphic::onDidApplyAnimationProperties();
}

void TextGraphic::onScreenMappingChanged() {
    MaskableGraphic::onScreenMappingChanged();
    if (isLive() && !hasDirtyVertices() &&
        (computeMagnification() != meshMagnification_ ||
         scene().textSystem().getAtlasGeneration() != meshAtlasGeneration_)) {
        const EventScope eventScope = scene().reportEvent(EventKind::RerasterizeText, node());
        setVerticesDirty();
    }
}

float TextGraphic::computeMagnification() const {
    // Quantize the zoom in steps of 2^(1/3) relative to the canvas scale, so small zoom changes rebuild nothing and
    // 100% zoom matches the game's pixels exactly.
    constexpr float stepsPerOctave = 3;
    const float canvasScale = scene().contexts().getRootCanvas(node()).view().scaleFactor;
    const float zoom = scene().viewScale() * scene().localToScreen(node()).computeMagnification() / canvasScale;
    if (!std::isnormal(zoom)) {
        return canvasScale;
    }
    return canvasScale * std::exp2(std::round(std::log2(zoom) * stepsPerOctave) / stepsPerOctave);
}

TextGraphic::Settings TextGraphic::getEffectiveSettings() const {
    Settings result = getComponentSettings();
    if (inputMode != InputMode::None) {
        result.richText = result.expandsEscapes = false;
        result.wraps = inputMode == InputMode::MultiLine;
        result.overflow = Overflow::Show;
        result.typeface.keepsLastNewline = true;
        result.appearance.scroll = inputScroll;
    }
    return result;
}

const ShapedText& TextGraphic::layOutLines(Settings& settings) {
    settings.appearance.box = scene().rect(node()).inset(settings.margins);
    const TextFit fit = fitText(settings, settings.appearance.box.size());
    wrapLines(settings, fit, settings.appearance.box.size().x);
    return getShapedText(settings, fit);
}

std::vector<Box> TextGraphic::computeCaretBoxes() {
    Settings currentSettings = getEffectiveSettings();
    const ShapedText& text = layOutLines(currentSettings);
    return computeCaretPositions(text, lines_, currentSettings.appearance, styledText_.characters.size());
}

const ShapedText& TextGraphic::getShapedText(const Settings& settings, const TextFit& fit) {
    const bool needsParsing = !isCacheValid_;
    if (needsParsing) {
        const std::string expandedText = settings.expandsEscapes ? expandEscapes(content()) : std::string{};
        styledText_ =
            parseText(settings.expandsEscapes ? expandedText : content(), settings.style, settings.typeface.dialect,
                      settings.richText, settings.typeface.context, std::move(styledText_));
    }
    if (needsParsing || shapedText_.fit != fit) {
        // `shapeText` throws if no font is installed. Invalidate the cache first so that the next call retries.
        isCacheValid_ = false;
        shapedText_ = shapeText(styledText_, settings.typeface, fit, scene().textSystem(), std::move(shapedText_));
        isCacheValid_ = true;
    }
    return shapedText_;
}

const StyledText& TextGraphic::getStyledText() {
    const Settings currentSettings = getEffectiveSettings();
    getShapedText(currentSettings, isCacheValid_ ? shapedText_.fit : TextFit{currentSettings.fontSize});
    return styledText_;
}

void TextGraphic::wrapLines(const Settings& settings, const TextFit& fit, float width) {
    const bool allowsOverrun =
        settings.typeface.emulatesUnity && settings.appearance.justification != Justification::None;
    breakLines(getShapedText(settings, fit),
               settings.wraps ? width * (allowsOverrun ? 1 + kJustifiedOverrun : 1) : kUnlimitedWidth, lines_,
               width != kUnlimitedWidth ? width : 0);
}

float TextGraphic::computePreferredWidth() {
    const Settings currentSettings = getEffectiveSettings();
    const bool isLegacy = currentSettings.typeface.dialect == TextDialect::Legacy;
    wrapLines(currentSettings, {currentSettings.fontSize}, kUnlimitedWidth);
    const float width = findMaxLineWidth(lines_, isLegacy ? &Line::widthWithSpaces : &Line::width);
    return content().empty()
               ? 0
               : roundPreferredSize(
                     width + std::max(0.0F, currentSettings.margins.x) + std::max(0.0F, currentSettings.margins.z),
                     currentSettings.typeface.dialect);
}

float TextGraphic::computePreferredHeight(float width) {
    const Settings currentSettings = getEffectiveSettings();
    if (currentSettings.typeface.dialect == TextDialect::TextMeshPro && content().empty() &&
        inputMode == InputMode::None) {
        return 0;
    }
    const bool hasWidth = width != 0 || currentSettings.typeface.dialect == TextDialect::Legacy;
    wrapLines(currentSettings, {currentSettings.fontSize},
              hasWidth ? width - currentSettings.margins.x - currentSettings.margins.z : kUnlimitedWidth);
    return roundPreferredSize(lines_.back().getBottom() + std::max(0.0F, currentSettings.margins.y) +
                                  std::max(0.0F, currentSettings.margins.w),
                              currentSettings.typeface.dialect);
}

SizeOffer TextGraphic::offer(Axis axis) {
    if (!hasFont()) {
        return {0, 0};
    }
    return {0,
            axis == AxisX ? computePreferredWidth() : computePreferredHeight(scene().layout().getLayoutWidth(node()))};
}

bool TextGraphic::fitsInSize(const Settings& settings, const TextFit& fit, Vec2 availableSize) {
    wrapLines(settings, fit, availableSize.x);
    const bool isLegacy = settings.typeface.dialect == TextDialect::Legacy;
    // Text has no other way to wrap CJK characters than to split their run.
    const bool splitsWord = std::ranges::any_of(lines_, [&](const Line& line) {
        return line.splitsWord &&
               (!isLegacy || (settings.typeface.emulatesUnity &&
                              !isCjk(styledText_.characters[shapedText_.glyphs[line.end].characterIndex])));
    });
    const bool ignoresWidth = isLegacy ? !settings.wraps && settings.typeface.emulatesUnity
                                       : settings.wraps && settings.appearance.justification != Justification::None;
    return !splitsWord && fitsWithinLimit(lines_.back().getBottom(), availableSize.y) &&
           (ignoresWidth || fitsWithinLimit(findMaxLineWidth(lines_, &Line::width), availableSize.x));
}

TextFit TextGraphic::fitText(const Settings& settings, Vec2 availableSize) {
    const auto fits = [&](const TextFit& fit) { return fitsInSize(settings, fit, availableSize); };
    // A reference wrapper fits in `std::function` without an allocation.
    return settings.fitRange ? findBestFit(*settings.fitRange, std::ref(fits)) : TextFit{settings.fontSize};
}

TextFit TextGraphic::computeFit() {
    const Settings currentSettings = getEffectiveSettings();
    return fitText(currentSettings, scene().rect(node()).inset(currentSettings.margins).size());
}

TextGraphic::Truncation TextGraphic::truncateLastLine(const Settings& settings, const ShapedText& text, float width) {
    Line& lastLine = lines_.back();
    const StyledText ellipsisText =
        parseText(settings.overflow == Overflow::Ellipsis ? "…" : "", settings.style, settings.typeface.dialect, false);
    ShapedText ellipsis = shapeText(ellipsisText, settings.typeface, text.fit, scene().textSystem());
    std::vector<Glyph>& ellipsisGlyphs = ellipsis.glyphs;
    for (Glyph& glyph : ellipsisGlyphs) {
        glyph.style += static_cast<std::uint32_t>(text.styles.size());
    }
    const float ellipsisWidth = ellipsisGlyphs.empty() ? 0 : ellipsisGlyphs.front().advance;

    std::size_t end = lastLine.begin;
    float penX = 0;
    lastLine.width = ellipsisWidth;
    for (std::size_t i = lastLine.begin;
         i < lastLine.visibleEnd && fitsWithinLimit(penX + text.glyphs[i].advance + ellipsisWidth, width); ++i) {
        penX += text.glyphs[i].advance + text.glyphs[i].gap;
        if (!text.glyphs[i].isSpace) {
            end = i + 1;
            lastLine.width = penX + ellipsisWidth;
        }
    }
    ShapedText truncatedText = text;
    truncatedText.glyphs.resize(end);
    truncatedText.glyphs.append_range(ellipsisGlyphs);
    truncatedText.styles.append_range(ellipsis.styles);
    lastLine.visibleEnd = lastLine.end = truncatedText.glyphs.size();
    lastLine.endsParagraph = true;
    return {end, std::move(truncatedText)};
}

TextGraphic::Truncation TextGraphic::truncateLines(const Settings& settings, const ShapedText& text) {
    if (settings.overflow == Overflow::Show) {
        return {text.glyphs.size()};
    }
    const Vec2 availableSize = settings.appearance.box.size();
    const bool truncatesWithinLine = settings.typeface.dialect == TextDialect::TextMeshPro;
    const std::size_t lineCount = lines_.size();
    auto end = std::ranges::find_if(lines_, [&](const Line& line) {
        return !fitsWithinLimit(line.getBottom(), availableSize.y);
    });
    const auto firstOverflowingLine = std::find_if(lines_.begin(), end, [&](const Line& line) {
        const bool isJustified = settings.wraps && settings.appearance.justification != Justification::None;
        return truncatesWithinLine && !isJustified && !fitsWithinLimit(line.width, availableSize.x);
    });
    const bool hasOverflowingLine = firstOverflowingLine != end;
    lines_.erase(hasOverflowingLine ? firstOverflowingLine + 1 : end, lines_.end());
    if (truncatesWithinLine && !lines_.empty() && (hasOverflowingLine || lines_.size() < lineCount)) {
        return truncateLastLine(settings, text, availableSize.x);
    }
    return {lines_.empty() ? 0 : lines_.back().end};
}

TextGraphic::FitResult TextGraphic::measureFit() {
    Settings currentSettings = getEffectiveSettings();
    const ShapedText& text = layOutLines(currentSettings);
    FitResult result{.requiredSize = {findMaxLineWidth(lines_, &Line::width), lines_.back().getBottom()},
                     .availableSize = currentSettings.appearance.box.size()};
    const Truncation truncation = truncateLines(currentSettings, text);
    const auto firstTruncatedGlyph =
        std::find_if(text.glyphs.begin() + static_cast<std::ptrdiff_t>(truncation.keptGlyphCount), text.glyphs.end(),
                     [](const Glyph& glyph) { return glyph.face != nullptr; });
    if (firstTruncatedGlyph != text.glyphs.end()) {
        result.truncatedText =
            toUtf8(std::u32string_view{styledText_.characters}.substr(firstTruncatedGlyph->characterIndex));
        result.showsEllipsis = truncation.text && currentSettings.overflow == Overflow::Ellipsis;
    }
    return result;
}

std::u32string TextGraphic::findMissingCharacters() {
    const Settings currentSettings = getEffectiveSettings();
    const Font* font = currentSettings.typeface.font;
    std::u32string missingCharacters;
    if (font != nullptr && font->missing) {
        return missingCharacters;
    }
    for (const Glyph& glyph : getShapedText(currentSettings, {currentSettings.fontSize}).glyphs) {
        const char32_t character = styledText_.characters[glyph.characterIndex];
        if (glyph.isMissing && !missingCharacters.contains(character) &&
            u_isUWhiteSpace(static_cast<UChar32>(character)) == 0) {
            missingCharacters += character;
        }
    }
    return missingCharacters;
}

void TextGraphic::onPopulateMesh(VertexHelper& mesh) {
    Settings currentSettings = getEffectiveSettings();

    currentSettings.appearance.magnification = meshMagnification_ = computeMagnification();
    meshAtlasGeneration_ = scene().textSystem().getAtlasGeneration();
    if (!hasFont()) {
        return;
    }

    const ShapedText& text = layOutLines(currentSettings);
    if (currentSettings.typeface.dialect == TextDialect::Legacy) {
        currentSettings.appearance.offset = pixelAdjustPoint(Vec2{0});
    }
    const Truncation truncation = truncateLines(currentSettings, text);
    if (std::exchange(usesColorAtlas_, text.hasColorGlyphs) != text.hasColorGlyphs) {
        requestMaterialUpdate();
    }
    addText(mesh, truncation.text ? *truncation.text : text, lines_, currentSettings.appearance, getAtlas());
}

GlyphAtlas& TextGraphic::getAtlas() {
    return usesColorAtlas_ ? scene().textSystem().getColorAtlas() : scene().textSystem().atlas();
}

std::shared_ptr<const Texture> TextGraphic::mainTexture() { return getAtlas().texture(); }

const Asset* TextGraphic::getBatchTexture() const {
    // In Unity each font has a separate texture, so the font identifies the batch texture.
    static const Font builtInFont = [] {
        Font font;
        font.name = "builtin:Font";
        return font;
    }();
    const Font* font = getComponentSettings().typeface.font;
    return font != nullptr && (font->data || font->table || font->missing) ? font : &builtInFont;
}

const ObjectType& TextGraphic::staticType() {
    static const ObjectType type{"TextGraphic", &MaskableGraphic::staticType(), nullptr, {}};
    return type;
}

const Property& TextGraphic::getInputModeProperty() {
    static const Property property = declare<&TextGraphic::inputMode>("inputMode", Dirty::Layout | Dirty::Vertices);
    return property;
}

const Property& TextGraphic::getInputScrollProperty() {
    static const Property property = declare<&TextGraphic::inputScroll>("inputScroll", Dirty::Vertices);
    return property;
}

} // namespace easel
