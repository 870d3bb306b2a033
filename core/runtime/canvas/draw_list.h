#pragma once

#include <memory>
#include <vector>

#include "runtime/base/screen_map.h"
#include "runtime/canvas/sorting_key.h"
#include "runtime/graphics/material.h"
#include "runtime/graphics/vertex.h"

namespace easel {

class Texture;

struct CanvasVertex {
    Vec3 position;
    Vec2 uv;
    Color32 color;
};

/// The vertices of one canvas, in canvas space. Every four vertices form a quad with the triangles (0, 1, 2) and (2, 3,
/// 0).
struct Geometry : std::enable_shared_from_this<Geometry> {
    std::vector<CanvasVertex> vertices;
    /// Incremented whenever `vertices` changes, so that a renderer knows when to upload them.
    std::uint64_t revision = 0;

    /// A range of vertices that was rewritten in place.
    struct Patch {
        std::uint32_t first;
        std::uint32_t count;
    };
    /// If not empty, these ranges are the only differences from the previous revision, so a renderer that has that
    /// revision needs to upload only them.
    std::vector<Patch> patches;
};

struct DrawCall {
    const Geometry* geometry = nullptr;
    std::uint32_t firstQuad = 0;
    std::uint32_t quadCount = 0;
    /// The texture to sample, or null for solid white.
    const Texture* texture = nullptr;
    Material material;
    Affine toRoot;
    ScreenMap rootToScreen;
    /// The clip box in root canvas space. Fragments outside it are discarded, and alpha fades in over half of
    /// `softness`.
    Box clip = Box::infinite();
    Vec2 softness{0};
    /// The viewport in screen pixels. Fragments outside it are discarded.
    Box viewport = Box::infinite();
    /// The key of the canvas, by which a host can sort its own draw calls among these.
    SortingKey sortingKey;
    MaterialEffects effects;
};

/// The draw calls of a frame, to be drawn back to front with alpha blending. Valid until the scene is next modified.
struct DrawList {
    std::vector<DrawCall> calls;
    /// If true, the renderer must blend in linear space. Colors are stored as sRGB in both cases.
    bool linearColorSpace = false;
    Vec2 screenSize{1};
};

} // namespace easel
