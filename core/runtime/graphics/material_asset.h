#pragma once

#include "runtime/scene/value.h"

namespace easel {

struct CustomShader;

/// A Unity material: a custom shader, or the glyph styling of TextMeshPro's shader, whose lengths are in ems.
class MaterialAsset final : public Asset {
public:
    /// Null for the default shader.
    std::shared_ptr<const CustomShader> shader;
    /// The name of the shader that `limitation` describes.
    std::string shaderName;
    /// The name of the font asset whose atlas the material samples, or empty if it is unknown.
    std::string fontName;

    Vec4 faceColor{1};
    float dilation = 0;
    /// The dilation of each side of a stroke per unit of the font's bold weight.
    float dilationPerWeight = 0.026F;
    Vec4 outlineColor{0, 0, 0, 1};
    /// The outline extends this far on each side of the glyph's edge.
    float outlineWidth = 0;
    /// An alpha of 0 disables the underlay.
    Vec4 underlayColor{0};
    Vec2 underlayOffset{0};
    float underlayDilation = 0;
    float underlaySoftness = 0;
};

} // namespace easel
