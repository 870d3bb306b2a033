// Scenes that would expose quadratic complexity. Each is built and updated, moved and updated again, then raycast once.

#include <format>

#include "benchmark.h"
#include "runtime/canvas/canvas.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/layout/linear_group.h"
#include "runtime/text/segmentation.h"
#include "shop_scene.h"

namespace easel::bench {
namespace {

using SceneBuilder = void (*)(Scene& scene, NodeId root, int count);

NodeId addImage(Scene& scene, NodeId parent, std::shared_ptr<const Sprite> sprite = nullptr) {
    Image image;
    image.sprite = std::move(sprite);
    return scene.add(scene.createNode(parent), image).node();
}

void buildSiblings(Scene& scene, NodeId root, int count) {
    scene.add<VerticalLayoutGroup>(root);
    const auto sprite = makeSprite();
    for (int i = 0; i < count; ++i) {
        addImage(scene, root, sprite);
    }
}

/// Builds a chain of nested Images. Each node also has one of each of `Components`.
template <class... Components>
void buildChain(Scene& scene, NodeId node, int count) {
    // The root is the first level.
    for (int i = 1; i < count; ++i) {
        node = addImage(scene, node);
        (scene.add<Components>(node), ...);
    }
}

void buildOverlappingImages(Scene& scene, NodeId root, int count) {
    const std::array sprites{makeSprite(), makeSprite()};
    for (int i = 0; i < count; ++i) {
        addImage(scene, root, sprites[static_cast<std::size_t>(i % 2)]);
    }
}

template <class MaskType>
void buildMasks(Scene& scene, NodeId root, int count) {
    for (int i = 0; i < count; ++i) {
        const NodeId mask = addImage(scene, root);
        scene.set<&RectTransform::anchoredPosition>(mask, {static_cast<float>(i), 0});
        scene.add<MaskType>(mask);
        addImage(scene, mask);
    }
}

void addText(Scene& scene, NodeId node, std::string content) {
    Text text;
    text.text = std::move(content);
    text.verticalOverflow = Text::VerticalOverflow::Overflow;
    scene.add(node, std::move(text));
}

void buildLongText(Scene& scene, NodeId root, int count) {
    std::string content;
    for (int i = 0; std::ssize(content) < count; ++i) {
        content += ShopScene::formatTitle(i) + ". ";
    }
    addText(scene, root, std::move(content));
}

void buildChineseText(Scene& scene, NodeId root, int count) {
    std::u32string characters;
    for (int i = 0; i < count; ++i) {
        characters += static_cast<char32_t>(0x4E00 + i);
    }
    addText(scene, root, toUtf8(characters));
}

struct ShapeTimings {
    double updateMs;
    double pickMs;
};

ShapeTimings measureTimings(SceneBuilder build, int count) {
    Stopwatch updateStopwatch;
    Stopwatch pickStopwatch;
    std::vector<RaycastResult> hits;
    for (int run = 0; run < 5; ++run) {
        Scene scene;
        updateStopwatch.measure([&] {
            const NodeId root = scene.createNode(NodeId::Top);
            build(scene, root, count);
            scene.update();
            scene.set<&RectTransform::anchoredPosition>(root, {5, 5});
            scene.set<&RectTransform::sizeDelta>(root, {900, 900});
            scene.update();
        });
        pickStopwatch.measure([&] { raycastAll(scene, scene.screenSize() / 2.0F, hits); });
    }
    return {updateStopwatch.getMedian(), pickStopwatch.getMedian()};
}

BenchmarkResult measureShape(const std::string& name, SceneBuilder build, int count) {
    const ShapeTimings tenthSizeTimings = measureTimings(build, count / 10);
    const ShapeTimings fullSizeTimings = measureTimings(build, count);
    return {std::format("{}.{}", name, count), fullSizeTimings.updateMs, 0,
            std::format("{:.1f} times a tenth as many; a pick takes {:.3f}, {:.1f} times",
                        fullSizeTimings.updateMs / tenthSizeTimings.updateMs, fullSizeTimings.pickMs,
                        fullSizeTimings.pickMs / tenthSizeTimings.pickMs)};
}

} // namespace

void measureWorstCaseScenes(BenchmarkResults& results) {
    results.insert(
        results.end(),
        {measureShape("siblings", buildSiblings, 100000), measureShape("levels", buildChain<VerticalLayoutGroup>, 1000),
         measureShape("overlaps", buildOverlappingImages, 10000),
         measureShape("nested.canvases", buildChain<Canvas, GraphicRaycaster>, 1000),
         measureShape("masks", buildMasks<Mask>, 1000), measureShape("rect.masks", buildMasks<RectMask2D>, 1000),
         measureShape("nested.rect.masks", buildChain<RectMask2D>, 1000),
         measureShape("characters", buildLongText, 100000), measureShape("chinese.glyphs", buildChineseText, 5000)});
}

} // namespace easel::bench
