#pragma once

#include "project/preview/host_canvas.h"
#include "project/preview/preview_state.h"

namespace easel {

/// What a preview adds to the saved values of a document.
struct PreviewOptions {
    /// If true, `host`, `revealedNodes` and the main camera are not used.
    bool isAsSaved = false;
    /// If true, world-space canvases face the viewer even if there is a main camera.
    bool showsWorldCanvasesFaceOn = false;
    /// If false, a revealed node that is off the screen stays there.
    bool movesRevealedNodes = true;
    std::optional<HostCanvas> host;
    std::optional<PreviewState> state;
    std::vector<ObjectId> revealedNodes;
};

/// Returns the candidate of `hosts` that has the file `hostName`, or else the one that `easel-project.json` selects, or
/// else the first. Throws `EditError` if no candidate has `hostName`.
std::optional<HostCanvas>
selectHostCanvas(const Document& document, std::span<const HostCanvas> hosts, const std::string& hostName = {});

/// Replaces the overrides of `binding` with those of `options`, and returns one sentence for each revealed value.
/// Throws `EditError` or `FileError` if the state does not fit the document.
std::vector<std::string> applyPreviewOptions(SceneBinding& binding, const PreviewOptions& options);

} // namespace easel
