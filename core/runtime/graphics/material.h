#pragma once

#include <compare>
#include <cstdint>

#include "runtime/base/geometry.h"
#include "runtime/base/node_id.h"

namespace easel {

/// The stencil operation of a draw call; d is its `stencilDepth`. Fully transparent pixels do not write to the stencil
/// buffer.
enum class Stencil : std::uint8_t {
    Ignore,
    Test,  ///< Draws where the low d stencil bits are set.
    Write, ///< Draws as `Test` does, and sets bit d.
    Undo   ///< Clears bit d.
};

class Asset;

struct Material {
    static constexpr int kStencilBits = 8;

    Stencil stencil = Stencil::Ignore;
    std::uint8_t stencilDepth = 0;
    bool writesColor = true;
    /// The number of soft masks by whose coverage the alpha is multiplied.
    std::uint8_t softMaskDepth = 0;
    /// The node whose ColorFilter or SoftMask applies, or `NodeId::None`.
    NodeId effectNode = NodeId::None;
    /// The source material asset, or null for the default material. A game's renderer can use it to select a shader.
    /// Meshes with different assets are not batched together.
    const Asset* asset = nullptr;

    Material withStencil(Stencil operation, std::uint8_t depth, bool enableColorWrite = true) const {
        return {operation, depth, enableColorWrite, softMaskDepth, effectNode, asset};
    }

    /// Returns the material for the second draw call of a Mask's Graphic, which clears the Mask's stencil bit.
    Material withStencilUndo() const { return withStencil(Stencil::Undo, stencilDepth, false); }

    auto operator<=>(const Material&) const = default;
};

/// The parameters of the ColorFilter and the SoftMask of a draw call.
struct MaterialEffects {
    enum class Tone : std::uint8_t { None, Grayscale, Sepia, Negative };
    enum class Blend : std::uint8_t { None, Multiply, Add, Subtract, Replace };
    static constexpr std::uint8_t kMaxSoftMaskDepth = 4;

    Tone tone = Tone::None;
    Blend blend = Blend::None;
    bool blendsVertexColor = false;
    /// True if the draw call also defines the coverage of the soft mask at `Material::softMaskDepth`.
    bool writesSoftMask = false;
    bool softMaskUsesVertexAlpha = false;
    float toneAmount = 0;
    float blendAmount = 0;
    Vec4 blendColor{1};
    /// The `minAlpha`, `maxAlpha`, `opacity` and `exponent` of the SoftMask.
    Vec4 softMaskRamp{0, 1, 1, 1};
};

} // namespace easel
