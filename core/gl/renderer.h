#pragma once

#include <chrono>
#include <optional>

#include "runtime/canvas/draw_list.h"

namespace easel::gl {

/// The mapping from the scene's screen to the framebuffer.
struct View {
    /// The size of the framebuffer in pixels.
    Vec2 size{0};
    /// The number of framebuffer pixels per screen pixel, and the position of the screen's bottom left corner.
    float scale = 1;
    Vec2 origin{0};
};

/// Renders draw lists with OpenGL 3.3. The context must be current when the renderer is constructed, used or destroyed.
class Renderer {
public:
    /// Throws std::runtime_error if the context cannot run the shaders.
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Blends `drawList` onto the bound framebuffer, which must have eight stencil bits and premultiplied alpha. Blocks
    /// until all textures are decoded, or until `deadline` if it is set. Textures that are not ready are drawn in
    /// translucent gray. Returns their count; if it is not 0, call `draw` again later.
    std::size_t draw(const DrawList& drawList, const View& view,
                     std::optional<std::chrono::steady_clock::time_point> deadline = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace easel::gl
