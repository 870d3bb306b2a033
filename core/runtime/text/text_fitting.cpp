#include "runtime/text/text_fitting.h"

namespace easel {
namespace {

/// Moves the `member` of `fit`, which fits, as close to `neutralValue` as still fits.
void relaxAdjustment(TextFit& fit, float TextFit::* member, float neutralValue,
                     const std::function<bool(const TextFit&)>& fits) {
    constexpr int iterationCount = 12;
    TextFit candidate = fit;
    candidate.*member = neutralValue;
    if (candidate == fit || fits(candidate)) {
        fit = candidate;
        return;
    }
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        candidate.*member = (fit.*member + neutralValue) / 2;
        (fits(candidate) ? fit.*member : neutralValue) = candidate.*member;
    }
}

} // namespace

TextFit findBestFit(const TextFitRange& range, const std::function<bool(const TextFit&)>& fits) {
    // TextMeshPro tightens and narrows to the limits before it shrinks, so the size is searched at those limits.
    TextFit fit{range.maxFontSize, range.minWidthScale, range.minLineGapOffset};
    if (range.minFontSize < range.maxFontSize && !fits(fit)) {
        const auto getStepFontSize = [&](int step) {
            return range.minFontSize + static_cast<float>(step) * range.fontSizeStep;
        };
        int fittingStep = 0;
        int overflowingStep =
            static_cast<int>(std::min(1e6F, std::ceil((range.maxFontSize - range.minFontSize) / range.fontSizeStep)));
        while (overflowingStep - fittingStep > 1) {
            const int middleStep = (fittingStep + overflowingStep) / 2;
            fit.fontSize = getStepFontSize(middleStep);
            (fits(fit) ? fittingStep : overflowingStep) = middleStep;
        }
        fit.fontSize = getStepFontSize(fittingStep);
    }
    if (fit != TextFit{fit.fontSize} && fits(fit)) {
        relaxAdjustment(fit, &TextFit::widthScale, 1, fits);
        relaxAdjustment(fit, &TextFit::lineGapOffset, 0, fits);
    }
    return fit;
}

} // namespace easel
