// Times commands on a large document with a `SceneBinding` attached. The next scene update is not included.
#include <format>
#include <map>

#include "benchmark.h"
#include "big_document.h"
#include "document/edit/preserve_rects.h"
#include "document/edit/structure.h"

namespace easel::bench {
namespace {

using StopwatchMap = std::map<std::string, Stopwatch>;

StopwatchMap timeCommands(int nodeCount, int fanOut) {
    const WorkingDirectory directory;
    const DocumentFile file = createLargeDocument(directory, nodeCount, fanOut);
    Document& document = file.document();
    SceneBinding binding{document, {1920, 1080}};
    std::shared_ptr<Document> snapshot = document.createSnapshot();
    std::vector<DocumentNodeId> scatteredNodes(1000);
    std::ranges::generate(scatteredNodes, [&, id = nodeCount / 2]() mutable {
        return document.findObject(id += 5).node;
    });
    StopwatchMap stopwatches;
    const auto timeCommand = [&](const std::string& name, const auto& createCommand) {
        Command command;
        binding.scene().update();
        stopwatches[name].measure([&] {
            command = createCommand();
            applyPreservingRects(command, document, binding);
        });
        binding.scene().update();
        stopwatches[name + ".undo"].measure([&] { command.revert(document); });
    };
    for (int roundIndex = 0; roundIndex < kRoundCount; ++roundIndex) {
        // Use leaf nodes from the middle of the id range.
        const DocumentNodeId node = document.findObject(nodeCount / 2 + 10 * roundIndex).node;
        const DocumentNodeId otherNode = document.findObject(nodeCount / 2 + 10 * roundIndex + 1).node;
        timeCommand("set",
                    [&] { return Command{}.setValue(makePropertyRef<&RectTransform::sizeDelta>(node), Vec2{9}); });
        timeCommand("reparent", [&] { return Command{}.moveNode(node, otherNode); });
        timeCommand("remove", [&] { return removeNodes(document, {&node, 1}); });
        timeCommand("remove1000", [&] { return removeNodes(document, scatteredNodes); });
        stopwatches["snapshot"].measure([&] { snapshot = document.createSnapshot(std::move(snapshot)); });
    }
    return stopwatches;
}

} // namespace

void measureCommands(BenchmarkResults& results) {
    for (const auto& [shape, fanOut] : {std::pair{"nested", 5}, {"flat", 100'000}}) {
        StopwatchMap smallStopwatches = timeCommands(10'000, fanOut);
        for (auto& [name, largeStopwatch] : timeCommands(100'000, fanOut)) {
            results.push_back({std::format("{}.{}", shape, name), largeStopwatch.getMedian(), 0,
                               std::format("on 100,000 nodes; {:.1f} times that on 10,000",
                                           largeStopwatch.getMedian() / smallStopwatches[name].getMedian())});
        }
    }
}

} // namespace easel::bench
