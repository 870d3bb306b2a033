#pragma once

#include "runtime/graphics/vertex_helper.h"

namespace easel {

class Sprite;

struct SliceParameters {
    const Sprite& sprite;
    /// Sprite pixels per canvas unit.
    float pixelsPerUnit;
    bool fillCenter;
};

void addSliced(VertexHelper& mesh, const Box& rect, const SliceParameters& slicing, Color32 color);
void addTiled(VertexHelper& mesh, const Box& rect, const SliceParameters& slicing, Color32 color);

enum class FillMethod : std::uint8_t { Horizontal, Vertical, Radial90, Radial180, Radial360 };

struct FillParameters {
    FillMethod method;
    int origin;
    float amount;
    bool clockwise;
};

void addFilled(VertexHelper& mesh, const Box& box, const Box& uv, FillParameters fill, Color32 color);

} // namespace easel
