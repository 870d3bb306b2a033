// Compares loading and laying out the `list` scene from pack bytes with building the same tree through Yoga's API.
#include "benchmark.h"
#include "document/edit/fragment.h"
#include "formats/document_file.h"
#include "formats/pack/pack_format.h"
#include "pack/pack.h"
#include "yoga_comparison_scene.h"

namespace easel::bench {
namespace {

std::string exportToPack(const Scene& scene) {
    // Nodes are copied in `NodeId` order, so each has the same `NodeId` in `fragment`.
    Fragment fragment;
    for (std::size_t index = 1; index < scene.tree().size(); ++index) {
        const DocumentNodeId node =
            fragment.addNode(makeDocumentNodeId(toNodeIndex(scene.tree().parent(makeNodeId(index)))), "Node",
                             scene.rectTransform(makeNodeId(index)));
        for (const auto& component : scene.components(makeNodeId(index))) {
            fragment.node(node).components.push_back({.values = {component->type().create(&*component)}});
        }
    }
    const std::filesystem::path directory = std::filesystem::temp_directory_path();
    const DocumentFile file = DocumentFile::createUntitled(directory);
    fragment.insertInto(file.document(), DocumentNodeId::Top).command.apply(file.document());
    return pack::exportPack(file.document(), directory / "list.easelpack", {}).files.front().bytes;
}

} // namespace

void compareLoading(BenchmarkResults& results) {
    const std::unique_ptr<YogaComparisonScene> list = YogaComparisonScene::createList(kListRowCount);
    const std::string bytes = exportToPack(list->scene);
    Stopwatch easelStopwatch;
    Stopwatch yogaStopwatch;
    for (int roundIndex = 0; roundIndex < 3 * kRoundCount; ++roundIndex) {
        Scene scene;
        NodeId root = NodeId::None;
        easelStopwatch.measure([&] {
            root = pack::Pack{bytes}.instantiate(scene).front();
            scene.updateLayout();
        });
        YGNode* yogaRoot = nullptr;
        yogaStopwatch.measure([&] {
            yogaRoot = list->createYogaList(kListRowCount);
            YGNodeCalculateLayout(yogaRoot, scene.screenSize().x, NAN, yoga::kLeftToRight);
        });
        const Vec2 size{YGNodeLayoutGetWidth(yogaRoot), YGNodeLayoutGetHeight(yogaRoot)};
        YGNodeFreeRecursive(yogaRoot);
        if (scene.tree().size() != list->scene.tree().size() || scene.rect(root).size() != size) {
            throw std::runtime_error("the list that was loaded differs from Yoga's");
        }
    }
    results.push_back(
        {"list.load", easelStopwatch.getMedian(), yogaStopwatch.getMedian(), "Yoga builds the tree and lays it out"});
}

} // namespace easel::bench
