#pragma once

#include <deque>

#include "analysis/trace/frame.h"

namespace easel {

/// Serializes `frames` in the Trace Event Format of Perfetto and chrome://tracing, with a slice for each phase and an
/// instant event for each TracedEvent.
std::string toChromeTrace(const Scene& scene, const std::deque<TracedFrame>& frames);

} // namespace easel
