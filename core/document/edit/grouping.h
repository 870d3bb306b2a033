#pragma once

#include "document/edit/fragment.h"
#include "document/scene_binding.h"

namespace easel {

enum class Grouping : std::uint8_t { Plain, Row, Column, Grid };

/// Reparents `siblings` to a new node that is sized to their bounds. With `Grouping::Plain` they keep their positions;
/// otherwise they keep their sizes and their visual order. Throws `EditError` on failure.
Insertion groupNodes(Document& document, const SceneBinding& binding, std::span<const DocumentNodeId> siblings,
                     Grouping grouping);

} // namespace easel
