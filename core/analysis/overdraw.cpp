#include "analysis/overdraw.h"

#include <numeric>

#include <glm/common.hpp>

namespace easel {
namespace {

/// Returns the first pixel whose center is at or after `edge`, clamped to [`minPixel`, `maxPixel`].
int findFirstPixel(float edge, int minPixel, int maxPixel) {
    const float pixel = std::ceil(edge - 0.5F);
    return pixel > static_cast<float>(minPixel) ? static_cast<int>(std::min(pixel, static_cast<float>(maxPixel)))
                                                : minPixel;
}

/// For each scanline of the triangle, increments the count at the span's start and decrements it at the span's end. The
/// caller computes the prefix sums.
void addTriangleSpans(std::array<Vec2, 3> points, glm::ivec2 minPixel, glm::ivec2 maxPixel, Overdraw& overdraw) {
    std::ranges::sort(points, {}, [](Vec2 point) { return point.y; });
    const auto [bottom, middle, top] = points;
    for (int y = findFirstPixel(bottom.y, minPixel.y, maxPixel.y), end = findFirstPixel(top.y, minPixel.y, maxPixel.y);
         y < end; ++y) {
        const float centerY = static_cast<float>(y) + 0.5F;
        const auto intersectEdge = [&](Vec2 edgeStart, Vec2 edgeEnd) {
            return findFirstPixel(
                edgeStart.x + (edgeEnd.x - edgeStart.x) * (centerY - edgeStart.y) / (edgeEnd.y - edgeStart.y),
                minPixel.x, maxPixel.x);
        };
        const auto [left, right] =
            std::minmax({intersectEdge(bottom, top),
                         centerY < middle.y ? intersectEdge(bottom, middle) : intersectEdge(middle, top)});
        const auto row = overdraw.counts.begin() + std::ptrdiff_t{overdraw.size.y - 1 - y} * overdraw.size.x;
        if (left < right) {
            ++row[left];
            if (right < overdraw.size.x) {
                --row[right];
            }
        }
    }
}

void addDrawCall(const DrawCall& call, Overdraw& overdraw) {
    const glm::mat4 screenMatrix = (call.rootToScreen * call.toRoot).matrix();
    const Box viewport = call.viewport.intersected({Vec2{0}, Vec2{overdraw.size}});
    if (!viewport.hasArea()) {
        return;
    }
    const glm::ivec2 minPixel{viewport.low + 0.5F};
    const glm::ivec2 maxPixel{viewport.high + 0.5F};
    for (std::size_t quad = call.firstQuad; quad < call.firstQuad + call.quadCount; ++quad) {
        std::array<Vec2, 4> corners{};
        bool isInFrontOfCamera = true;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const Vec4 clipPosition = screenMatrix * Vec4{call.geometry->vertices[4 * quad + corner].position, 1};
            corners[corner] = Vec2{clipPosition} / clipPosition.w;
            isInFrontOfCamera =
                isInFrontOfCamera && clipPosition.w > 0 && std::isfinite(corners[corner].x + corners[corner].y);
        }
        if (isInFrontOfCamera) {
            addTriangleSpans({corners[0], corners[1], corners[2]}, minPixel, maxPixel, overdraw);
            addTriangleSpans({corners[2], corners[3], corners[0]}, minPixel, maxPixel, overdraw);
        }
    }
}

} // namespace

Overdraw measureOverdraw(const DrawList& drawList, glm::ivec2 screenSize) {
    const std::ptrdiff_t width = screenSize.x;
    Overdraw result{screenSize, std::vector<int>(static_cast<std::size_t>(width * screenSize.y))};
    if (result.counts.empty()) {
        return result;
    }
    for (const DrawCall& call : drawList.calls) {
        addDrawCall(call, result);
    }
    for (auto row = result.counts.begin(); row != result.counts.end(); row += width) {
        std::partial_sum(row, row + width, row);
    }
    const std::ptrdiff_t peakIndex = std::ranges::max_element(result.counts) - result.counts.begin();
    result.peak = result.counts[static_cast<std::size_t>(peakIndex)];
    result.peakPosition = {peakIndex % width, screenSize.y - 1 - peakIndex / width};
    result.average = static_cast<double>(std::reduce(result.counts.begin(), result.counts.end(), std::int64_t{0})) /
                     static_cast<double>(result.counts.size());
    return result;
}

Color32 computeHeatColor(float heat) {
    constexpr std::array colorStops{Vec3{0.04F, 0.04F, 0.14F}, Vec3{0.25F, 0.14F, 0.56F}, Vec3{0.72F, 0.22F, 0.52F},
                                    Vec3{0.98F, 0.52F, 0.24F}, Vec3{1, 0.96F, 0.55F}};
    const float gradientPosition = clamp01(heat) * (colorStops.size() - 1);
    const std::size_t lowerStopIndex = std::min(static_cast<std::size_t>(gradientPosition), colorStops.size() - 2);
    return Color32::fromFloats({glm::mix(colorStops[lowerStopIndex], colorStops[lowerStopIndex + 1],
                                         gradientPosition - static_cast<float>(lowerStopIndex)),
                                1});
}

std::vector<Color32> createHeatMap(const Overdraw& overdraw) {
    std::array<Color32, kMaxHeatMapOverdraw + 1> palette;
    for (std::size_t count = 0; count < palette.size(); ++count) {
        palette[count] = computeHeatColor(static_cast<float>(count) / kMaxHeatMapOverdraw);
    }
    std::vector<Color32> pixels(overdraw.counts.size());
    std::ranges::transform(overdraw.counts, pixels.begin(), [&](int count) {
        return palette[static_cast<std::size_t>(std::min(count, kMaxHeatMapOverdraw))];
    });
    return pixels;
}

} // namespace easel
