#pragma once

#include "runtime/graphics/graphic.h"
#include "runtime/graphics/texture.h"

namespace easel {

/// Draws the `uvRect` region of a texture, stretched over the node's rectangle.
class RawImage final : public MaskableGraphic {
public:
    std::shared_ptr<const Texture> texture;
    /// The components are (x, y, width, height).
    Vec4 uvRect{0, 0, 1, 1};

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    void onPopulateMesh(VertexHelper& mesh) override;
    std::shared_ptr<const Texture> mainTexture() override { return texture; }
};

} // namespace easel
