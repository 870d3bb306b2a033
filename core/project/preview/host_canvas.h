#pragma once

#include "document/document.h"
#include "runtime/canvas/canvas_scaler.h"

namespace easel {

/// A distinct CanvasScaler of the project, under which a prefab without a canvas can be previewed.
struct HostCanvas {
    CanvasScaler scaler;
    /// The project-relative names of the files that have it. Those that use the prefab are first.
    std::vector<std::string> fileNames;
    /// How many of those files are the nearest users of the prefab.
    std::size_t userCount = 0;
};

/// Returns the candidate hosts of `document`, best first: the scalers of the files that use it, and then the others,
/// each by frequency. The result is empty unless it is a Unity prefab with UI outside any canvas. Files are scanned
/// once, and cached until they change.
std::vector<HostCanvas> findHostCanvases(const Document& document);

} // namespace easel
