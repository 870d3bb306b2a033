#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "runtime/base/node_id.h"

namespace easel {

class Graphic;

/// Maps the node of each Canvas to its Graphics. A Graphic is registered with at most one canvas.
class GraphicRegistry {
public:
    void registerGraphic(NodeId canvas, Graphic& graphic);
    void unregisterGraphic(Graphic& graphic);
    /// Returns the Graphics registered with `canvas`, in unspecified order.
    std::span<Graphic* const> getCanvasGraphics(NodeId canvas) const;

private:
    std::unordered_map<NodeId, std::vector<Graphic*>> graphics_;
};

} // namespace easel
