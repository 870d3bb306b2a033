#include "analysis/trace/chrome_trace.h"

#include <cmath>

#include "analysis/text_format.h"
#include "base/json_format.h"

namespace easel {
namespace {

/// Converts `seconds` to microseconds, rounded to the nearest nanosecond.
double toTraceMicroseconds(double seconds) { return std::round(seconds * 1e9) / 1e3; }

} // namespace

std::string toChromeTrace(const Scene& scene, const std::deque<TracedFrame>& frames) {
    using nlohmann::ordered_json;
    JsonArrayWriter writer{{{"displayTimeUnit", "ms"}, {"traceEvents", ordered_json::array()}}, "\n"};
    for (const TracedFrame& frame : frames) {
        for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
            writer.appendItem(
                {{"name", getPhaseName(static_cast<Phase>(phase))},
                 {"cat", "phase"},
                 {"ph", "X"},
                 {"pid", 1},
                 {"tid", 1},
                 {"ts", toTraceMicroseconds(frame.phases[phase].start)},
                 {"dur", toTraceMicroseconds(frame.phases[phase].duration)},
                 {"args", {{"frame", frame.number}}}});
        }
        for (std::size_t index = 0; index < frame.events.size(); ++index) {
            const TracedEvent& event = frame.events[index];
            ordered_json arguments{
                {"frame", frame.number},
                {"index", index},
                {"cause", event.causeIndex == TracedEvent::kNoCause ? ordered_json{} : ordered_json(event.causeIndex)},
                {"node", getNodeName(scene, event.node)},
                {"detail", formatEventDetail(scene, event)}};
            writer.appendItem(
                {{"name", getEventKindName(event.kind)},
                 {"cat", "event"},
                 {"ph", "i"},
                 {"s", "t"},
                 {"pid", 1},
                 {"tid", 1},
                 {"ts", toTraceMicroseconds(event.time)},
                 {"args", std::move(arguments)}});
        }
    }
    return std::move(writer).finish();
}

} // namespace easel
