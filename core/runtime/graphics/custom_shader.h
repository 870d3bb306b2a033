#pragma once

#include <map>

#include "runtime/graphics/texture.h"

namespace easel {

/// A material's shader, translated to GLSL 3.30, with the material's values and render state. The numbers of the render
/// state are those of Unity's `BlendMode`, `BlendOp`, `CullMode`, `CompareFunction` and `StencilOp`.
struct CustomShader {
    struct Source {
        std::string vertex;
        std::string fragment;
    };
    /// The bits of an index into `variants`.
    static constexpr std::size_t kClipRectVariant = 1;
    static constexpr std::size_t kAlphaClipVariant = 2;

    std::array<std::shared_ptr<const Source>, 4> variants;
    /// Keyed by the name of the uniform in the original source.
    std::map<std::string, Vec4, std::less<>> values;
    /// A null texture is white.
    std::map<std::string, std::shared_ptr<const Texture>, std::less<>> textures;

    int sourceBlend = 1;
    int destinationBlend = 0;
    int blendOperation = 0;
    int cullMode = 2;
    /// The bits are A = 1, B = 2, G = 4 and R = 8.
    int colorMask = 15;
    int stencilReference = 0;
    int stencilComparison = 8;
    int stencilOperation = 0;
    int stencilReadMask = 255;
    int stencilWriteMask = 255;
    /// True if the shader has the stencil properties through which a Mask replaces the state above.
    bool isMaskable = false;
};

} // namespace easel
