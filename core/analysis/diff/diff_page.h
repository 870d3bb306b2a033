#pragma once

#include "analysis/diff/diff.h"
#include "runtime/graphics/vertex.h"

namespace easel {

/// One of the two document versions that a diff page compares.
struct DiffSide {
    std::string title;
    const SceneBinding& binding;
    std::string png;
};

/// Returns `newPixels` in dim grayscale, with the pixels that differ from `oldPixels` highlighted. Both must have the
/// same size.
std::vector<Color32> highlightChanges(std::span<const Color32> oldPixels, std::span<const Color32> newPixels);

/// Returns a self-contained HTML page without scripts.
std::string createDiffPage(const DiffSide& oldSide, const DiffSide& newSide, std::string_view highlightedPng,
                           std::span<const Difference> differences);

} // namespace easel
