#pragma once

#include <map>

#include "runtime/graphics/texture.h"
#include "runtime/scene/scene.h"

namespace easel {

namespace gl {
class OffscreenRenderer;
}

/// Renders Graphics with their effects into sprites, for the formats that have no such effects.
class EffectBaker {
public:
    EffectBaker();
    ~EffectBaker();

    /// Returns true if `component` is a shape, or an effect that `bakeNode` includes.
    static bool isBakeable(const Component& component);
    /// Returns a sprite of the node's rectangle, with its color and effects. It has a border if it can be sliced
    /// without changing the shape. Returns `nullptr` if the node needs none, has no area, or has a text.
    std::shared_ptr<const Sprite> bakeNode(const Scene& scene, NodeId node);

private:
    std::unique_ptr<gl::OffscreenRenderer> renderer_;
    /// Keyed by the pixels, so that equal nodes share a sprite.
    std::map<std::pair<int, Texture::Pixels>, std::shared_ptr<const Sprite>> sprites_;
};

} // namespace easel
