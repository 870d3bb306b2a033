// Lint rules for texts and meshes.
#include <format>

#include "analysis/lint/lint_context.h"

#include "base/translation.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_mesh_pro.h"
#include "runtime/text/text_system.h"

namespace easel {
namespace {

void checkTextOverflow(LintContext& lintContext, TextGraphic& text) {
    const NodeId node = text.node();
    const TextGraphic::FitResult fitResult = text.measureFit();
    const std::string requiredSizeText = formatShortSize(fitResult.requiredSize);
    const std::string availableSizeText = formatShortSize(fitResult.availableSize);
    const std::string hint =
        Core::tr("Enlarge its rectangle, let layout control its size, or enable Best Fit or Auto Size");
    // In a prefab without a canvas, a zero-area rectangle is expected to be sized by a layout group in another file.
    const bool hasArea = fitResult.availableSize.x > 0 && fitResult.availableSize.y > 0;
    if (!hasArea && lintContext.scene().contexts()[node].root == NodeId::Top) {
        return;
    }
    if (!fitResult.truncatedText.empty()) {
        lintContext.addDiagnostic(
            Rule::TextOverflow, fitResult.showsEllipsis || !hasArea ? Severity::Note : Severity::Warning, node,
            Core::tr("%1 is truncated at %2: it requires %3, but only %4 is available", lintContext.formatName(node),
                     formatExcerpt(fitResult.truncatedText), requiredSizeText, availableSizeText),
            hint);
        return;
    }
    // The line height exceeds the glyph height, so overflow is reported only if the mesh extends outside the rectangle.
    constexpr float tolerance = 4;
    const Box allowedBounds = lintContext.scene().rect(node).inset(Vec4{-tolerance});
    const Box& meshBounds = text.canvasRenderer().bounds;
    const bool overflows = std::ranges::any_of(kAxes, [&](Axis axis) {
        return fitResult.requiredSize[axis] > fitResult.availableSize[axis] + tolerance &&
               (meshBounds.low[axis] < allowedBounds.low[axis] || meshBounds.high[axis] > allowedBounds.high[axis]);
    });
    if (overflows && hasArea) {
        // Overflow of the authored text is visible to the author and may be intentional; overflow only in a translation
        // is not.
        const bool isLocaleSpecific =
            lintContext.locale() != nullptr && !lintContext.wasReportedAsAuthored(Rule::TextOverflow, node);
        lintContext.addDiagnostic(Rule::TextOverflow, isLocaleSpecific ? Severity::Warning : Severity::Note, node,
                                  Core::tr("%1 overflows its rectangle: it requires %2, but only %3 is available",
                                           lintContext.formatName(node), requiredSizeText, availableSizeText),
                                  hint);
    }
}

void checkShaping(LintContext& lintContext, TextGraphic& text) {
    // A script may convert the text at run time.
    if (lintContext.scene().settings().emulatesUnityBugs && !lintContext.hasScript(text.node()) &&
        requiresShapingEngine(text.getStyledText().characters, text.getComponentSettings().typeface.isRightToLeft)) {
        lintContext.addDiagnostic(
            Rule::UnshapedText, Severity::Warning, text.node(),
            Core::tr("the letters of %1 must be joined or reordered, which Unity does not do",
                     lintContext.formatName(text.node())),
            Core::tr("Store the text in presentation forms and visual order, or use a package that shapes it"));
    }
}

void checkMissingGlyphs(LintContext& lintContext, TextGraphic& text) {
    const std::u32string missingCharacters = text.findMissingCharacters();
    if (missingCharacters.empty()) {
        return;
    }
    // Text falls back to the device's fonts. TextMeshPro uses only the fallbacks of its font asset.
    const bool isTextMeshPro = text.type().isA(TextMeshProUGUI::staticType());
    const bool usesSystemFallback = !isTextMeshPro && std::ranges::all_of(missingCharacters, [&](char32_t character) {
        return lintContext.scene().textSystem().findFallbackFace(character) != nullptr;
    });
    const std::string name = lintContext.formatName(text.node());
    const std::string firstCodePoint = std::format("U+{:04X}", static_cast<std::uint32_t>(missingCharacters.front()));
    const std::string characterList =
        missingCharacters.size() > 1
            ? Core::tr("%1 (%2 and others)", formatExcerpt(toUtf8(missingCharacters)), firstCodePoint)
            : Core::tr("%1 (%2)", formatExcerpt(toUtf8(missingCharacters)), firstCodePoint);
    lintContext.addDiagnostic(
        Rule::MissingGlyph, usesSystemFallback ? Severity::Note : Severity::Warning, text.node(),
        usesSystemFallback
            ? Core::tr("the font of %1 lacks %2, so it depends on the fonts of each device", name, characterList)
            : Core::tr("the font of %1 lacks %2", name, characterList),
        isTextMeshPro ? Core::tr("Use a font asset that contains these characters, or add a fallback that does")
                      : Core::tr("Use a font that contains these characters"));
}

} // namespace

void checkTexts(LintContext& lintContext) {
    for (const NodeId node : lintContext.activeNodes()) {
        auto* text = lintContext.scene().findLive<TextGraphic>(node);
        if (text == nullptr || text != lintContext.scene().graphic(node) || !text->hasFont()) {
            continue;
        }
        if (text->inputMode == TextGraphic::InputMode::None) {
            checkTextOverflow(lintContext, *text);
        }
        if (lintContext.locale() == nullptr || !lintContext.locale()->isPseudo) {
            checkMissingGlyphs(lintContext, *text);
            checkShaping(lintContext, *text);
        }
    }
}

void checkVertexCounts(LintContext& lintContext) {
    for (const NodeId node : lintContext.activeNodes()) {
        if (const Graphic* graphic = lintContext.scene().graphic(node);
            graphic != nullptr && graphic->isLive() && graphic->exceedsVertexLimit()) {
            lintContext.addDiagnostic(
                Rule::TooManyVertices, Severity::Warning, node,
                describeVertexLimit(lintContext.scene().node(node).name),
                Core::tr("Remove an Outline or a Shadow: each Outline multiplies the vertex count by 5"));
        }
    }
}

} // namespace easel
