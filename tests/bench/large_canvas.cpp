// Times typical editor operations on one node of a very large canvas, each followed by `update`.

#include <format>

#include "benchmark.h"
#include "runtime/canvas/draw_list.h"
#include "shop_scene.h"

namespace easel::bench {
namespace {

constexpr int kStepCount = 40;

/// Rows of adjacent cards, each made of four Images and positioned by anchors. Nothing is culled.
class LargeCanvas {
public:
    LargeCanvas(int nodeCount, int textureCount) {
        constexpr int cardsPerRow = 100;
        constexpr int nodesPerCard = 4;
        std::vector<std::shared_ptr<const Sprite>> sprites(static_cast<std::size_t>(textureCount));
        std::ranges::generate(sprites, [] { return makeSprite(); });
        const auto addImage = [&](NodeId parent, Vec2 position, Vec2 size, int spriteIndex) {
            Image image;
            image.sprite = sprites[static_cast<std::size_t>(spriteIndex % textureCount)];
            return scene.add(scene.createNode(parent, {}, {.anchoredPosition = position, .sizeDelta = size}), image)
                .node();
        };
        for (int row = 0; row < nodeCount / (cardsPerRow * nodesPerCard); ++row) {
            rows.push_back(scene.createNode(NodeId::Top, {}, {.anchoredPosition = {0, -120 * row}}));
            for (int column = 0; column < cardsPerRow; ++column) {
                const NodeId card = addImage(rows.back(), {120 * column, 0}, Vec2{100}, 0);
                for (int childIndex = 1; childIndex < nodesPerCard; ++childIndex) {
                    addImage(card, {0, 30 * childIndex - 60}, {80, 24}, childIndex + column);
                }
            }
        }
        scene.update();
    }

    Scene scene;
    std::vector<NodeId> rows;
};

template <class Change>
BenchmarkResult measureSteps(const std::string& name, Scene& scene, const Change& change) {
    Stopwatch stopwatch;
    for (int step = 0; step < kStepCount; ++step) {
        stopwatch.measure([&] {
            change(step);
            scene.update();
        });
    }
    return {name, stopwatch.getMedian(), 0, std::format("{} draw calls", scene.drawList().calls.size())};
}

} // namespace

void measureLargeCanvas(BenchmarkResults& results) {
    constexpr int nodeCount = 100000;
    for (const int textureCount : {1, 8}) {
        LargeCanvas canvas{nodeCount, textureCount};
        Scene& scene = canvas.scene;
        const std::size_t middleRowIndex = canvas.rows.size() / 2;
        const NodeId card = scene.tree().children(canvas.rows[middleRowIndex]).front();
        const auto formatName = [&](const char* operation) {
            return std::format("{}.{}.textures", operation, textureCount);
        };
        results.push_back(measureSteps(formatName("nudge"), scene, [&](int step) {
            scene.set<&RectTransform::anchoredPosition>(card, {step % 10 + 1, 0});
        }));
        results.push_back(measureSteps(formatName("resize"), scene, [&](int step) {
            scene.set<&RectTransform::sizeDelta>(card, Vec2{static_cast<float>(101 + step % 10)});
        }));
        // Each step of this drag moves the card over different cards.
        results.push_back(measureSteps(formatName("drag"), scene, [&](int step) {
            scene.set<&RectTransform::anchoredPosition>(card, {130 * (step + 1), 45});
        }));
        results.push_back(measureSteps(formatName("reparent"), scene, [&](int step) {
            scene.setParent(card, canvas.rows[middleRowIndex + static_cast<std::size_t>(step) + 1]);
        }));
    }
}

} // namespace easel::bench
