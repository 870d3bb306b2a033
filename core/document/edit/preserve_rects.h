#pragma once

#include "document/command.h"
#include "document/scene_binding.h"

namespace easel {

/// Applies `command` to `document`. If a node stops being driven as a result, its last driven values are appended to
/// `command` so that its rectangle does not move on the screen. Throws `EditError` on failure.
void applyPreservingRects(Command& command, Document& document, SceneBinding& binding);

} // namespace easel
