// Benchmarks the `list` and `tree` scenes against Yoga.
#include <format>
#include <random>

#include "benchmark.h"
#include "yoga_comparison_scene.h"

namespace easel::bench {
namespace {

class MeshCounter final : public SceneObserver {
public:
    void onEvent(const Event& event) override { count += event.kind == EventKind::UpdateGeometry ? 1 : 0; }
    int count = 0;
};

BenchmarkResult compareResize(const std::string& name, YogaComparisonScene& comparison,
                              void (Scene::*updateFunction)()) {
    Stopwatch easelStopwatch;
    Stopwatch yogaStopwatch;
    comparison.scene.update();
    for (int roundIndex = 0; roundIndex < kRoundCount; ++roundIndex) {
        for (int step = roundIndex * kSamplesPerRound; step < (roundIndex + 1) * kSamplesPerRound; ++step) {
            easelStopwatch.measure([&] {
                comparison.setWidth(computeStepWidth(step));
                (comparison.scene.*updateFunction)();
            });
        }
        for (int step = roundIndex * kSamplesPerRound; step < (roundIndex + 1) * kSamplesPerRound; ++step) {
            yogaStopwatch.measure([&] {
                comparison.setYogaWidth(computeStepWidth(step));
                comparison.layOutYoga();
            });
        }
        comparison.verifySameRectangles();
    }
    return {name, easelStopwatch.getMedian(), yogaStopwatch.getMedian(), "Yoga"};
}

BenchmarkResult compareFrame(const std::string& name, YogaComparisonScene& comparison) {
    BenchmarkResult result = compareResize(name, comparison, &Scene::update);
    MeshCounter meshCounter;
    comparison.scene.setObserver(&meshCounter);
    comparison.setWidth(comparison.scene.screenSize().x);
    comparison.scene.update();
    comparison.scene.setObserver(nullptr);
    comparison.setYogaWidth(comparison.scene.screenSize().x);
    comparison.layOutYoga();
    result.note = std::format("Yoga's layout; {} meshes built", meshCounter.count);
    return result;
}

BenchmarkResult compareEdit(const std::string& name, YogaComparisonScene& comparison) {
    Stopwatch easelStopwatch;
    Stopwatch yogaStopwatch;
    std::mt19937 random{1};
    std::uniform_real_distribution<float> widthDistribution{40, 200};
    const auto pickRandomLeaf = [&](std::mt19937& generator) {
        return comparison.leaves[generator() % comparison.leaves.size()];
    };
    for (int roundIndex = 0; roundIndex < kRoundCount * 3; ++roundIndex) {
        std::mt19937 replayRandom = random;
        easelStopwatch.measure(
            [&] {
                LayoutElement& element = *pickRandomLeaf(random).element;
                element.set<&LayoutElement::preferredWidth>(widthDistribution(random));
                comparison.scene.updateLayout();
            },
            kBatchSize);
        yogaStopwatch.measure(
            [&] {
                YGNode* yogaNode = pickRandomLeaf(replayRandom).yogaNode;
                YGNodeStyleSetWidth(yogaNode, widthDistribution(replayRandom));
                comparison.layOutYoga();
            },
            kBatchSize);
    }
    comparison.verifySameRectangles();
    return {name, easelStopwatch.getMedian(), yogaStopwatch.getMedian(), "Yoga"};
}

BenchmarkResult compareMemory(const std::string& name, std::unique_ptr<YogaComparisonScene> (*createScene)(int),
                              int size) {
    const std::size_t initialBytes = getHeapBytes();
    const std::unique_ptr<YogaComparisonScene> comparison = createScene(size);
    comparison->setYogaWidth(comparison->scene.screenSize().x);
    comparison->layOutYoga();
    comparison->scene.update();
    const auto nodeCount = static_cast<double>(comparison->nodePairs.size());
    comparison->leaves = std::vector<YogaComparisonScene::Leaf>{};
    const std::size_t combinedBytes =
        getHeapBytes() - initialBytes - comparison->nodePairs.capacity() * sizeof(YogaComparisonScene::NodePair);
    comparison->freeYogaNodes();
    const std::size_t easelBytes =
        getHeapBytes() - initialBytes - comparison->nodePairs.capacity() * sizeof(YogaComparisonScene::NodePair);
    return {name, static_cast<double>(easelBytes) / nodeCount,
            static_cast<double>(combinedBytes - easelBytes) / nodeCount, "Yoga; bytes a node, not milliseconds"};
}

} // namespace

void compareWithYoga(BenchmarkResults& results) {
    const std::unique_ptr<YogaComparisonScene> list = YogaComparisonScene::createList(kListRowCount);
    const std::unique_ptr<YogaComparisonScene> tree = YogaComparisonScene::createTree(kTreeDepth);
    results.insert(results.end(),
                   {compareResize("list.relayout", *list, &Scene::updateLayout),
                    compareResize("tree.relayout", *tree, &Scene::updateLayout), compareFrame("list.frame", *list),
                    compareFrame("tree.frame", *tree), compareEdit("list.edit", *list)});
}

void measureMemory(BenchmarkResults& results) {
    results.push_back(compareMemory("list.memory", &YogaComparisonScene::createList, kListRowCount));
    results.push_back(compareMemory("tree.memory", &YogaComparisonScene::createTree, kTreeDepth));
}

void measureEditScaling(BenchmarkResults& results) {
    for (const int rowCount : {kListRowCount / 10, kListRowCount * 10}) {
        const std::unique_ptr<YogaComparisonScene> list = YogaComparisonScene::createList(rowCount);
        list->setYogaWidth(list->scene.screenSize().x);
        list->layOutYoga();
        list->scene.update();
        results.push_back(compareEdit(std::format("edit.{}.rows", rowCount), *list));
    }
}

} // namespace easel::bench
