// Compares opening and saving with their lower bounds: parsing the YAML and writing the bytes.
#include <format>

#include <yaml.h>

#include "base/file_io.h"
#include "base/platform.h"
#include "benchmark.h"
#include "big_document.h"
#include "document/command.h"
#include "formats/export/exporter.h"
#include "formats/export_document.h"

namespace easel::bench {
namespace {

namespace fs = std::filesystem;

constexpr int kFanOut = 5;

/// Replaces the `!u!` tag handles. libyaml discards Unity's `%TAG` directive after the first document, and would fail
/// on the second document's tag.
std::string replaceUnityTags(std::string text) {
    for (std::size_t offset = text.find("\n--- !u!"); offset != std::string::npos;
         offset = text.find("\n--- !u!", offset + 1)) {
        text.replace(offset, 8, "\n--- !uu");
    }
    return text;
}

/// Returns the number of YAML documents in `text`.
int parseWithLibyaml(const std::string& text) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    int documentCount = 0;
    yaml_event_t event;
    while (yaml_parser_parse(&parser, &event) != 0 && event.type != YAML_NO_EVENT) {
        documentCount += event.type == YAML_DOCUMENT_END_EVENT ? 1 : 0;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return documentCount;
}

void writeAndSync(const fs::path& path, const std::string& bytes) {
    const platform::File file = platform::openFile(path, "wb");
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !platform::syncToDisk(*file)) {
        throw std::runtime_error(path.string() + " could not be written");
    }
}

void editMiddleNode(Document& document, int roundIndex) {
    const DocumentNodeId middleNode = makeDocumentNodeId(document.tree().size() / 2);
    Command{}.setValue(makePropertyRef<&RectTransform::sizeDelta>(middleNode), Vec2{roundIndex, 7}).apply(document);
}

void compareOnPrefab(BenchmarkResults& results) {
    constexpr int nodeCount = 10'000;
    const WorkingDirectory directory;
    const fs::path path = directory / "Assets/big.prefab";
    exportDocument(createLargeDocument(directory, nodeCount, kFanOut).document(), path);
    const std::string bytes = readFile(path);
    const std::string untaggedText = replaceUnityTags(bytes);
    Stopwatch openStopwatch;
    Stopwatch parseStopwatch;
    Stopwatch saveStopwatch;
    Stopwatch writeStopwatch;
    for (int roundIndex = 0; roundIndex < kRoundCount; ++roundIndex) {
        std::optional<DocumentFile> file;
        int documentCount = 0;
        openStopwatch.measure([&] { file.emplace(path); });
        editMiddleNode(file->document(), roundIndex);
        saveStopwatch.measure([&] { file->save(); });
        parseStopwatch.measure([&] { documentCount = parseWithLibyaml(untaggedText); });
        // Like the save, this write follows other work, because writing is faster into pages that another file has just
        // freed.
        writeStopwatch.measure([&] { writeAndSync(directory / "bare.bin", bytes); });
        fs::remove(directory / "bare.bin");
        if (file->document().tree().size() != nodeCount + 1 || documentCount < 4 * (nodeCount - 1)) {
            throw std::runtime_error("the prefab was not parsed completely");
        }
    }
    results.push_back({"prefab.open", openStopwatch.getMedian(), parseStopwatch.getMedian(),
                       std::format("10,000 nodes, {} MB; libyaml parses it from memory", bytes.size() / 1'000'000)});
    results.push_back({"prefab.save", saveStopwatch.getMedian(), writeStopwatch.getMedian(),
                       "the first edit; the peer writes and syncs a new file"});
}

void measureNative(BenchmarkResults& results, int nodeCount) {
    const WorkingDirectory directory;
    DocumentFile file = createLargeDocument(directory, nodeCount, kFanOut);
    file.save();
    Stopwatch openStopwatch;
    Stopwatch serializeStopwatch;
    for (int roundIndex = 0; roundIndex < kRoundCount / 2; ++roundIndex) {
        std::optional<DocumentFile> openedFile;
        openStopwatch.measure([&] { openedFile.emplace(file.path()); });
        editMiddleNode(file.document(), roundIndex);
        serializeStopwatch.measure([&] { file.serialize(); });
    }
    results.push_back({std::format("easel.open.{}", nodeCount), openStopwatch.getMedian()});
    results.push_back({std::format("easel.text.{}", nodeCount), serializeStopwatch.getMedian(), 0,
                       "what a save or crash recovery writes"});
}

} // namespace

void measureFiles(BenchmarkResults& results) {
    compareOnPrefab(results);
    measureNative(results, 10'000);
    measureNative(results, 100'000);
}

} // namespace easel::bench
