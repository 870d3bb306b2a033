#pragma once

#include <bit>
#include <cmath>

#include "runtime/base/geometry.h"

namespace easel {

/// An 8-bit RGBA color. Alpha is not premultiplied.
struct Color32 {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static Color32 fromFloats(Vec4 color) {
        // Adding 2^23 rounds to the nearest integer and stores it in the low mantissa bits, without a math library
        // call.
        const auto toByte = [](float channel) {
            return static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(clamp01(channel) * 255 + 0x1p23F));
        };
        return {toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a)};
    }
    Vec4 toFloats() const { return Vec4{r, g, b, a} / 255.0F; }

    Color32 operator*(Vec4 tint) const { return fromFloats(toFloats() * tint); }
    bool operator==(const Color32&) const = default;
};

struct Vertex {
    Vec2 position{0};
    /// Texture coordinates; v increases upward.
    Vec2 uv{0};
    Color32 color;

    bool operator==(const Vertex&) const = default;
};

} // namespace easel
