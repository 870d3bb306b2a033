#include "runtime/graphics/raw_image.h"

namespace easel {

void RawImage::onPopulateMesh(VertexHelper& mesh) {
    const Vec2 uvMin{uvRect.x, uvRect.y};
    mesh.addQuad(getPixelAdjustedRect(), {uvMin, uvMin + Vec2{uvRect.z, uvRect.w}}, Color32::fromFloats(color));
}

const ObjectType& RawImage::staticType() {
    static const ObjectType type = describe<RawImage, MaskableGraphic>(
        "RawImage",
        {
            declare<&RawImage::texture>("texture", Dirty::Vertices | Dirty::Material),
            declare<&RawImage::uvRect>("uvRect", Dirty::Vertices)
                .withKind(ValueKind::Rect)
                .withSerializedPath("m_UVRect"),
        },
        {.iconName = "image"});
    return type;
}

} // namespace easel
