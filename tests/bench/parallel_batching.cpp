#include <format>
#include <thread>

#include "benchmark.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/image.h"
#include "runtime/scene/scene.h"

namespace easel::bench {
namespace {

/// Rebatches two dirty canvases of `meshCount` meshes each, to find the size at which parallel batching is faster.
BenchmarkResult measureRebatch(int meshCount) {
    Scene scene;
    std::vector<NodeId> canvases{scene.createNode(NodeId::Top), scene.createNode(NodeId::Top)};
    for (const NodeId canvas : canvases) {
        scene.add<Canvas>(canvas);
        for (int i = 0; i < meshCount; ++i) {
            scene.add<Image>(scene.createNode(canvas));
        }
    }
    std::array<Stopwatch, 2> stopwatches;
    for (std::size_t roundIndex = 0; roundIndex < std::size_t{2} * kRoundCount * kSamplesPerRound; ++roundIndex) {
        scene.compositor().setParallelThreshold(roundIndex % 2 == 0 ? 0 : std::numeric_limits<std::size_t>::max());
        std::ranges::for_each(canvases, [&](NodeId canvas) { scene.compositor().markDirty(canvas); });
        // Let the worker threads go idle, as they do between the frames of a game.
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
        stopwatches[roundIndex % 2].measure([&] { scene.update(); });
    }
    return {std::format("rebatch.{}", meshCount), stopwatches[0].getMedian(), 0,
            std::format("on two threads; {:.5f} on one", stopwatches[1].getMedian())};
}

} // namespace

void measureParallelBatching(BenchmarkResults& results) {
    results.insert(results.end(), {measureRebatch(250), measureRebatch(1000), measureRebatch(4000)});
}

} // namespace easel::bench
