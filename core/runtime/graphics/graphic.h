#pragma once

#include "runtime/base/signal.h"
#include "runtime/canvas/canvas_element.h"
#include "runtime/graphics/material.h"
#include "runtime/graphics/material_asset.h"
#include "runtime/graphics/vertex_helper.h"
#include "runtime/scene/component.h"

namespace easel {

/// The render data that a Graphic submits to its canvas.
struct CanvasRenderer {
    /// True if at least one vertex has a nonzero alpha.
    bool hasOpacity = false;
    bool culled = false;
    Box bounds;
    /// Multiplies the vertex colors at draw time, so changing it does not rebuild the mesh.
    Vec4 tint{1};
    Material material;
    /// The texture that Unity would bind instead of `texture`: the sprite's atlas or the font's texture.
    const Asset* batchTexture = nullptr;
    /// Null selects a solid white texture.
    std::shared_ptr<const Texture> texture;
    /// Vertex positions are in the node's local space.
    QuadMesh mesh;
};

/// Modifies the mesh of the Graphic on the same node. Modifiers are applied in component order.
class MeshModifier : public Component {
public:
    static const ObjectType& staticType();
    virtual void modifyMesh(VertexHelper& mesh) const = 0;
    /// The factor by which `modifyMesh` multiplies the vertex count.
    virtual std::size_t getVertexMultiplier() const { return 1; }

    void onEnable() override { markDirty(type().dirtyFlags() | Dirty::Vertices); }
    void onDisable() override { markDirty(type().dirtyFlags() | Dirty::Vertices); }
};

/// Modifies the material of the Graphic on the same node.
class MaterialModifier : public Component {
public:
    static const ObjectType& staticType();
    virtual Material modifiedMaterial(Material material) const = 0;

    void onEnable() override { markDirty(type().dirtyFlags() | Dirty::Material); }
    void onDisable() override { markDirty(type().dirtyFlags() | Dirty::Material); }
};

/// Base class of all components that draw.
class Graphic : public Component, public CanvasElement {
public:
    enum class DirtyKind : std::uint8_t { Layout, Vertices, Material };
    /// uGUI's vertex limit for one mesh. A MeshModifier that would exceed it is not applied.
    static constexpr std::size_t kMaxVertexCount = 65'000;

    Vec4 color{1};
    Vec4 raycastPadding{0};
    std::shared_ptr<const MaterialAsset> material;
    /// The tint requested by a control. It is not serialized.
    Vec4 controlTint{1};
    bool raycastTarget = true;

    static const ObjectType& staticType();
    static const Property& getControlTintProperty();

    /// Returns the Canvas node, or `NodeId::None` if this Graphic is not live or has no live Canvas ancestor.
    NodeId canvas() const { return canvas_; }
    const CanvasRenderer& canvasRenderer() const { return renderer_; }
    virtual bool isMaskable() const { return false; }

    void setAllDirty();
    void setLayoutDirty();
    void setVerticesDirty();
    void setMaterialDirty();
    bool hasDirtyVertices() const { return verticesDirty_; }
    bool hasDirtyMaterial() const { return materialDirty_; }
    /// Returns true if a MeshModifier would have exceeded `kMaxVertexCount` in the last mesh build.
    bool exceedsVertexLimit() const { return exceedsVertexLimit_; }

    ConnectionId registerDirtyCallback(DirtyKind kind, std::function<void()> callback);
    void unregisterDirtyCallback(ConnectionId id) { dirtySignal_.disconnect(id); }

    /// Both functions interpolate the CanvasRenderer's tint as the scene's clock advances. A new fade replaces a
    /// running one.
    void crossFadeColor(Vec4 target, float seconds, bool useAlpha = true);
    void crossFadeAlpha(float alpha, float seconds);

    /// On a pixel-perfect canvas, both functions snap local-space coordinates to the nearest screen pixel.
    Vec2 pixelAdjustPoint(Vec2 point) const;
    Box getPixelAdjustedRect() const;

    /// Builds the up-to-date mesh into `mesh`, even if the Graphic is culled and its rebuild is pending.
    void buildMesh(Mesh& mesh);
    /// Returns true if every CanvasRaycastFilter on the node and its ancestors accepts `screenPoint` (in screen
    /// pixels).
    bool raycast(Vec2 screenPoint) const;
    void setCulled(bool culled);

    void rebuild(CanvasUpdate stage) override;
    void onEnable() override;
    void onDisable() override;
    void onRectTransformDimensionsChange() override;
    void onBeforeTransformParentChanged() override;
    void onTransformParentChanged() override;
    void onCanvasHierarchyChanged() override;
    void onDidApplyAnimationProperties() override;
    virtual void onCullingChanged();
    /// Called when the local-to-screen transform changes, which affects pixel-perfect canvases and text.
    virtual void onScreenMappingChanged();
    bool tick(float seconds) override;

protected:
    /// The default implementation adds one quad that covers the rectangle, filled with `color`.
    virtual void onPopulateMesh(VertexHelper& mesh);
    virtual std::shared_ptr<const Texture> mainTexture() { return nullptr; }
    /// Makes the current rebuild call `mainTexture` again. Call it from `onPopulateMesh` if the texture has changed.
    void requestMaterialUpdate() { materialDirty_ = true; }
    virtual const Asset* getBatchTexture() const;
    virtual const Asset* getMaterialAsset() const { return material.get(); }
    void onPropertyWritten(const Property& property) override;
    void markDirty(Dirty flags) override;

private:
    friend class GraphicRegistry;

    struct Fade {
        Vec4 startTint;
        Vec4 endTint;
        float duration;
        float elapsed = 0;
    };

    void cacheCanvas();
    void markVerticesDirty();
    void populateMesh(QuadMesh& mesh);
    void updateGeometry();
    void updateMaterial();
    void queueRebuild();
    void setTint(Vec4 tint);

    bool verticesDirty_ = false;
    bool materialDirty_ = false;
    /// False after a mesh build that found no MeshModifier. A modifier added later resets it through
    /// `setVerticesDirty`.
    bool mayHaveModifiers_ = true;
    bool exceedsVertexLimit_ = false;
    NodeId canvas_ = NodeId::None;
    NodeId registeredCanvas_ = NodeId::None;
    std::uint32_t registryIndex_ = 0;
    Signal<DirtyKind> dirtySignal_;
    CanvasRenderer renderer_;
    std::shared_ptr<Fade> fade_;
};

/// A Graphic that Mask and RectMask2D can hide.
class MaskableGraphic : public Graphic {
public:
    bool maskable = true;

    static const ObjectType& staticType();
    bool isMaskable() const override { return maskable; }
};

} // namespace easel
