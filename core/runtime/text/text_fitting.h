#pragma once

#include "runtime/text/shaping.h"

namespace easel {

/// The values that best fit or auto sizing may choose.
struct TextFitRange {
    float minFontSize = 0;
    float maxFontSize = 0;
    float fontSizeStep = 1;
    float minWidthScale = 1;
    float minLineGapOffset = 0;
};

/// Returns the largest font size for which `fits` is true, with no more narrowing and tightening than it needs.
TextFit findBestFit(const TextFitRange& range, const std::function<bool(const TextFit&)>& fits);

} // namespace easel
