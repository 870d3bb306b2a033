
#include <format>

#include "analysis/text_format.h"
#include "analysis/trace/chrome_trace.h"
#include "analysis/trace/frame_recorder.h"
#include "base/file_io.h"
#include "document/command.h"
#include "document/property_path.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {
namespace {

/// Omits nodes without a document id, such as the implicit canvas.
Json createIdArray(const SceneBinding& binding, std::span<const NodeId> nodes) {
    Json ids = Json::array();
    for (const NodeId node : nodes) {
        if (Json id = toJsonId(binding, node); !id.is_null()) {
            ids.push_back(std::move(id));
        }
    }
    return ids;
}

void addGraphicRebuilds(Json& json, const SceneBinding& binding, const DirtyNodeLists& lists) {
    json["meshesRebuilt"] = createIdArray(binding, lists[RebuildFlag::Vertices]);
    json["materialsUpdated"] = createIdArray(binding, lists[RebuildFlag::Material]);
    json["canvasesRebatched"] = createIdArray(binding, lists[RebuildFlag::Rebatch]);
}

std::string formatFrameJson(const SceneBinding& binding, const TracedFrame& frame) {
    Json json{{"layoutRoots", createIdArray(binding, frame.rebuiltNodes[RebuildFlag::Layout])},
              {"nodesWalked", frame.visitedNodeCount}};
    addGraphicRebuilds(json, binding, frame.rebuiltNodes);
    json["recomputed"]["nodes"] = createIdArray(binding, frame.recomputedNodes[RebuildFlag::Layout]);
    addGraphicRebuilds(json["recomputed"], binding, frame.recomputedNodes);
    json["droppedEvents"] = frame.droppedEventCount;
    json["events"] = Json::array();
    JsonArrayWriter writer{json};
    for (const TracedEvent& event : frame.events) {
        writer.appendItem(
            {{"event", getEventKindName(event.kind)},
             {"id", toJsonId(binding, event.node)},
             {"path", getSceneNodePath(binding, event.node)},
             {"other", toJsonId(binding, event.relatedNode)},
             {"detail", formatEventDetail(binding.scene(), event)},
             {"phase", event.phase ? Json(getPhaseName(*event.phase)) : Json{}},
             {"cause", event.causeIndex == TracedEvent::kNoCause ? Json{} : Json(event.causeIndex)}});
    }
    return std::move(writer).finish();
}

std::string formatFrameText(const SceneBinding& binding, const TracedFrame& frame) {
    const std::vector<std::vector<std::size_t>> effects = frame.groupEventsByCause();
    std::string lines;
    const std::function<void(std::size_t, int)> appendEffects = [&](std::size_t causeIndex, int depth) {
        for (const std::size_t index : effects[causeIndex]) {
            const TracedEvent& event = frame.events[index];
            const std::string detail = formatEventDetail(binding.scene(), event);
            lines += std::format(
                "{:10}{:{}}{}{}  {}\n", event.phase ? getPhaseName(*event.phase) : "", "", 2 * depth,
                getEventKindName(event.kind), detail.empty() ? "" : " (" + escapeControlCharacters(detail) + ")",
                escapeControlCharacters(getNodeName(binding.scene(), event.node)));
            appendEffects(index, depth + 1);
        }
    };
    appendEffects(frame.events.size(), 0);
    if (frame.droppedEventCount > 0) {
        lines += std::format("and {} more\n", frame.droppedEventCount);
    }
    const auto formatGraphicRebuilds = [](const DirtyNodeLists& lists) {
        return std::format("{}, {}, {}", formatCount(lists[RebuildFlag::Vertices].size(), "mesh"),
                           formatCount(lists[RebuildFlag::Material].size(), "material"),
                           formatCount(lists[RebuildFlag::Rebatch].size(), "canvas"));
    };
    return std::format("{}\nuGUI would rebuild: {} under {}, {}\nEasel recomputed:   {}, {}\n", lines,
                       formatCount(frame.visitedNodeCount, "node"),
                       formatCount(frame.rebuiltNodes[RebuildFlag::Layout].size(), "layout root"),
                       formatGraphicRebuilds(frame.rebuiltNodes),
                       formatCount(frame.recomputedNodes[RebuildFlag::Layout].size(), "node"),
                       formatGraphicRebuilds(frame.recomputedNodes));
}

} // namespace

std::string runTrace(const Arguments& arguments) {
    if (!arguments.outputPath.empty()) {
        requireExtension(arguments.outputPath, ".json");
    }
    InputFile file{arguments};
    Document& document = file.document();
    SceneBinding& binding = file.getPreview();
    const DocumentNodeId node = findNode(document, arguments.node);
    const FrameRecorder recorder{binding.scene()};
    for (const std::string_view assignment : arguments.assignments) {
        if (constexpr std::string_view key = "parent="; assignment.starts_with(key)) {
            Command{}.moveNode(node, findNode(document, assignment.substr(key.size()))).apply(document);
        } else {
            applyAssignment(document, node, assignment);
        }
    }
    binding.scene().update();
    if (!arguments.outputPath.empty()) {
        writeFileAtomically(arguments.outputPath, toChromeTrace(binding.scene(), recorder.frames()));
    }
    // An edit that marks nothing dirty does not start a frame.
    const TracedFrame& frame = recorder.frames().empty() ? recorder.currentFrame() : recorder.frames().back();
    return (arguments.json ? formatFrameJson : formatFrameText)(binding, frame);
}

} // namespace easel::cli
