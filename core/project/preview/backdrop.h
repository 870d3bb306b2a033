#pragma once

#include "document/scene_binding.h"
#include "runtime/canvas/draw_list.h"
#include "runtime/graphics/texture.h"

namespace easel {

/// What a file's cameras draw besides the UI: their clear colors and the SpriteRenderers. It is not part of the scene,
/// so it affects neither picking nor the predicted batches.
class Backdrop {
public:
    /// Reads the document's current cameras and sprites. Their nodes must stay in its scenes while this is used.
    explicit Backdrop(const Document& document);

    /// Inserts the draw calls among those of `drawList`, which is from the scene of `binding`.
    void insertDrawCalls(const SceneBinding& binding, DrawList& drawList) const;

private:
    struct CameraView {
        DocumentNodeId node;
        std::uint32_t cullingMask;
        /// The quad that clears the viewport, if the camera does that.
        std::optional<std::uint32_t> clearQuad;
    };
    struct WorldSprite {
        /// The nearest node that is in the scene, and the transform into its space.
        DocumentNodeId anchor;
        Affine toAnchor;
        std::shared_ptr<const Texture> texture;
        std::uint32_t firstQuad;
        std::uint32_t quadCount;
        std::uint32_t layerBit;
        int sortingLayerId;
        int sortingOrder;
    };

    void collectNode(const Document& document, DocumentNodeId node, DocumentNodeId anchor, Affine toAnchor);
    void addCamera(const DocumentNode& node, const DocumentComponent& camera, DocumentNodeId id);
    void addSprite(const Document& document, const DocumentNode& node, const DocumentComponent& renderer,
                   DocumentNodeId anchor, const Affine& toAnchor);
    /// Returns the index of the first added quad.
    std::uint32_t appendVertices(std::span<const Vertex> vertices);
    void appendSpriteCalls(const SceneBinding& binding, const CameraView& view, std::vector<DrawCall>& calls) const;

    std::shared_ptr<Geometry> geometry_ = std::make_shared<Geometry>();
    std::vector<CameraView> cameras_;
    std::vector<WorldSprite> sprites_;
};

} // namespace easel
