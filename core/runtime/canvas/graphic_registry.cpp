#include "runtime/canvas/graphic_registry.h"

#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {

void GraphicRegistry::registerGraphic(NodeId canvas, Graphic& graphic) {
    if (graphic.registeredCanvas_ == canvas) {
        return;
    }
    unregisterGraphic(graphic);
    if (canvas == NodeId::None) {
        return;
    }
    std::vector<Graphic*>& canvasGraphics = graphics_[canvas];
    graphic.registeredCanvas_ = canvas;
    graphic.registryIndex_ = static_cast<std::uint32_t>(canvasGraphics.size());
    canvasGraphics.push_back(&graphic);
    graphic.scene().reportEvent(EventKind::RegisterGraphic, graphic.node(), canvas);
}

void GraphicRegistry::unregisterGraphic(Graphic& graphic) {
    const NodeId canvas = std::exchange(graphic.registeredCanvas_, NodeId::None);
    if (canvas == NodeId::None) {
        return;
    }
    std::vector<Graphic*>& canvasGraphics = graphics_[canvas];
    canvasGraphics.back()->registryIndex_ = graphic.registryIndex_;
    canvasGraphics[graphic.registryIndex_] = canvasGraphics.back();
    canvasGraphics.pop_back();
    graphic.scene().reportEvent(EventKind::UnregisterGraphic, graphic.node(), canvas);
}

std::span<Graphic* const> GraphicRegistry::getCanvasGraphics(NodeId canvas) const {
    const auto it = graphics_.find(canvas);
    return it == graphics_.end() ? std::span<Graphic* const>{} : it->second;
}

} // namespace easel
