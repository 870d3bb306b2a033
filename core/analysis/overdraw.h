#pragma once

#include "runtime/canvas/draw_list.h"

namespace easel {

/// The number of times each screen pixel is drawn. Transparent, clipped and masked pixels and both draw calls of a Mask
/// are counted, because all of them are rasterized.
struct Overdraw {
    glm::ivec2 size{0};
    /// Rows are stored top to bottom.
    std::vector<int> counts;
    /// The mean count over the entire screen.
    double average = 0;
    int peak = 0;
    /// The first pixel in `counts` that equals `peak`, in coordinates relative to the bottom-left corner.
    glm::ivec2 peakPosition{0};
};

Overdraw measureOverdraw(const DrawList& drawList, glm::ivec2 screenSize);

/// The overdraw count at which the heat map's color saturates.
inline constexpr int kMaxHeatMapOverdraw = 8;

/// Maps `heat` to a color from dark blue (0) to yellow (1). Lightness increases monotonically, so the scale is readable
/// with color blindness.
Color32 computeHeatColor(float heat);
/// Returns the heat map's pixels, with rows from top to bottom.
std::vector<Color32> createHeatMap(const Overdraw& overdraw);

} // namespace easel
