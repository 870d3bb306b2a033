// Times typical game frames on the `shop` scene, with 1,000 and 10,000 cards.

#include <format>

#include "benchmark.h"
#include "shop_scene.h"

namespace easel::bench {
namespace {

constexpr int kFrameCount = 200;

/// Runs the same frames twice. The first pass is a warm-up and is not measured.
template <class Change>
BenchmarkResult measureFrames(const std::string& name, ShopScene& shop, const Change& change) {
    const auto runFrame = [&](int step) {
        change(step);
        shop.scene.update();
    };
    for (int step = 0; step < kFrameCount; ++step) {
        runFrame(step);
    }
    Stopwatch stopwatch;
    std::size_t totalAllocations = 0;
    for (int step = 0; step < kFrameCount; ++step) {
        stopwatch.measure([&] {
            const std::size_t initialAllocationCount = getAllocationCount();
            runFrame(step);
            totalAllocations += getAllocationCount() - initialAllocationCount;
        });
    }
    return {std::format("{}.{}", name, shop.cards.size()), stopwatch.getMedian(), 0,
            std::format("{:.2f} allocations a frame", static_cast<double>(totalAllocations) / kFrameCount)};
}

} // namespace

void measureShop(BenchmarkResults& results) {
    for (const int cardCount : {1000, 10000}) {
        ShopScene shop{cardCount};
        results.push_back(measureFrames("shop.idle", shop, [&](int /*step*/) { shop.scene.advance(1.0F / 60); }));
        results.push_back(measureFrames("shop.color", shop, [&](int step) {
            Image& visibleIcon = *shop.icons[static_cast<std::size_t>(step % 17)];
            visibleIcon.set<&Graphic::color>({static_cast<float>(step) / kFrameCount, 0, 1, 1});
        }));
        results.push_back(
            measureFrames("shop.tick", shop, [&](int step) { shop.label->set<&Text::text>(std::to_string(step)); }));
        results.push_back(measureFrames("shop.scroll", shop, [&](int step) {
            shop.scene.set<&RectTransform::anchoredPosition>(shop.content, {0, static_cast<float>(step * 20)});
        }));
    }
}

} // namespace easel::bench
