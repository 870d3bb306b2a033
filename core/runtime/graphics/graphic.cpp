#include "runtime/graphics/graphic.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/canvas/clipper_registry.h"
#include "runtime/canvas/compositor.h"
#include "runtime/canvas/graphic_registry.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/graphics/raycast_filter.h"
#include "runtime/graphics/texture.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"

namespace easel {

void Graphic::onEnable() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnEnable, node());
    cacheCanvas();
    scene().graphicRegistry().registerGraphic(canvas_, *this);
    setAllDirty();
    markDirty(Dirty::Transform);
}

void Graphic::onDisable() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnDisable, node());
    scene().graphicRegistry().unregisterGraphic(*this);
    scene().updateRegistry().unregister(*this);
    scene().compositor().markDirty(std::exchange(canvas_, NodeId::None));
    renderer_ = {.tint = fade_ ? std::exchange(fade_, nullptr)->endTint : renderer_.tint};
    verticesDirty_ = materialDirty_ = false;
    scene().markDirty(node(), Dirty::Layout | Dirty::Transform);
}

void Graphic::onRectTransformDimensionsChange() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnRectTransformDimensionsChange, node());
    markVerticesDirty();
    if (!scene().updateRegistry().isRebuildingLayout()) {
        setLayoutDirty();
    }
}

void Graphic::onBeforeTransformParentChanged() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnBeforeTransformParentChanged, node());
    scene().graphicRegistry().unregisterGraphic(*this);
    scene().markDirty(node(), Dirty::Layout);
}

void Graphic::onTransformParentChanged() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnTransformParentChanged, node());
    cacheCanvas();
    scene().graphicRegistry().registerGraphic(canvas_, *this);
    setAllDirty();
}

void Graphic::onCanvasHierarchyChanged() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnCanvasHierarchyChanged, node());
    cacheCanvas();
    scene().graphicRegistry().registerGraphic(canvas_, *this);
}

void Graphic::onDidApplyAnimationProperties() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnDidApplyAnimationProperties, node());
    setAllDirty();
    markDirty(Dirty::Transform | Dirty::Batches);
}

void Graphic::onCullingChanged() {
    const EventScope eventScope = scene().reportEvent(EventKind::OnCullingChanged, node());
    if (verticesDirty_ || materialDirty_) {
        queueRebuild();
    }
}

void Graphic::cacheCanvas() {
    const NodeId canvasNode = scene().contexts()[node()].canvas;
    scene().reportEvent(EventKind::CacheCanvas, node(), canvasNode);
    canvas_ = canvasNode;
}

void Graphic::setCulled(bool culled) {
    if (std::exchange(renderer_.culled, culled) != culled) {
        scene().subtreeIndex().markStale(node());
        scene().compositor().markDirty(canvas_, node());
        onCullingChanged();
    }
}

void Graphic::markDirty(Dirty flags) {
    if (hasAny(flags, Dirty::Layout)) {
        setLayoutDirty();
    }
    if (hasAny(flags, Dirty::Transform) && scene().contexts()[node()].childClipper != NodeId::None) {
        scene().clipperRegistry().markClipDirty(node());
    }
    Component::markDirty(flags);
}

void Graphic::setAllDirty() {
    if (isLive()) {
        const EventScope eventScope = scene().reportEvent(EventKind::SetAllDirty, node());
        setLayoutDirty();
        setVerticesDirty();
        setMaterialDirty();
    }
}

void Graphic::setLayoutDirty() {
    if (isLive()) {
        const EventScope eventScope = scene().reportEvent(EventKind::SetLayoutDirty, node());
        scene().markDirty(node(), Dirty::Layout);
        dirtySignal_(DirtyKind::Layout);
    }
}

void Graphic::setVerticesDirty() {
    mayHaveModifiers_ = true;
    markVerticesDirty();
}

void Graphic::markVerticesDirty() {
    if (isLive()) {
        const EventScope eventScope = scene().reportEvent(EventKind::SetVerticesDirty, node());
        verticesDirty_ = true;
        queueRebuild();
        dirtySignal_(DirtyKind::Vertices);
    }
}

void Graphic::setMaterialDirty() {
    if (isLive()) {
        const EventScope eventScope = scene().reportEvent(EventKind::SetMaterialDirty, node());
        materialDirty_ = true;
        queueRebuild();
        dirtySignal_(DirtyKind::Material);
    }
}

void Graphic::queueRebuild() {
    if (!renderer_.culled) {
        scene().updateRegistry().registerForGraphicRebuild(*this);
    }
}

ConnectionId Graphic::registerDirtyCallback(DirtyKind kind, std::function<void()> callback) {
    return dirtySignal_.connect([kind, handler = std::move(callback)](DirtyKind dirtyKind) {
        if (dirtyKind == kind) {
            handler();
        }
    });
}

void Graphic::onScreenMappingChanged() {
    if (scene().contexts()[node()].pixelPerfect) {
        setVerticesDirty();
    }
}

Vec2 Graphic::pixelAdjustPoint(Vec2 point) const {
    if (!scene().contexts()[node()].pixelPerfect) {
        return point;
    }
    const ScreenMap screenTransform = scene().localToScreen(node());
    const Vec2 screenPoint = screenTransform.mapPoint(point);
    return screenTransform.unprojectPoint({std::floor(screenPoint.x + 0.5F), std::floor(screenPoint.y + 0.5F)})
        .value_or(point);
}

Box Graphic::getPixelAdjustedRect() const {
    const Box rect = scene().layout().rect(node());
    if (!scene().contexts()[node()].pixelPerfect) {
        return rect;
    }
    return {pixelAdjustPoint(rect.low), pixelAdjustPoint(rect.high)};
}

void Graphic::rebuild(CanvasUpdate stage) {
    if (stage != CanvasUpdate::PreRender || renderer_.culled) {
        return;
    }
    if (std::exchange(verticesDirty_, false)) {
        updateGeometry();
    }
    if (std::exchange(materialDirty_, false)) {
        updateMaterial();
    }
}

void Graphic::updateGeometry() {
    const EventScope eventScope = scene().reportEvent(EventKind::UpdateGeometry, node());
    populateMesh(renderer_.mesh);
    renderer_.bounds = renderer_.mesh.computeBounds();
    renderer_.hasOpacity = renderer_.mesh.hasOpacity();
    scene().compositor().markMeshChanged(canvas_, node());
}

void Graphic::buildMesh(Mesh& mesh) {
    QuadMesh quadMesh;
    populateMesh(quadMesh);
    mesh = std::move(quadMesh.getMutableVertices());
}

void Graphic::populateMesh(QuadMesh& mesh) {
    mesh.clear();
    exceedsVertexLimit_ = false;
    const Vec2 size = scene().layout().rect(node()).size();
    if (!isLive() || size.x < 0 || size.y < 0) {
        return;
    }
    VertexHelper helper{mesh};
    onPopulateMesh(helper);
    if (!std::exchange(mayHaveModifiers_, false)) {
        return;
    }
    for (const auto& component : scene().components(node())) {
        if (component.get() != this && component->isLive() && component->type().isA(MeshModifier::staticType())) {
            const auto& modifier = static_cast<const MeshModifier&>(*component);
            mayHaveModifiers_ = true;
            if (const std::size_t multiplier = modifier.getVertexMultiplier();
                multiplier > 1 && mesh.size() * multiplier > kMaxVertexCount) {
                exceedsVertexLimit_ = true;
            } else {
                modifier.modifyMesh(helper);
            }
        }
    }
    if (exceedsVertexLimit_ && scene().settings().emulatesUnityBugs) {
        mesh.clear();
    }
}

void Graphic::onPopulateMesh(VertexHelper& mesh) {
    mesh.addQuad(getPixelAdjustedRect(), {Vec2{0}, Vec2{1}}, Color32::fromFloats(color));
}

const Asset* Graphic::getBatchTexture() const { return renderer_.texture.get(); }

void Graphic::updateMaterial() {
    const EventScope eventScope = scene().reportEvent(EventKind::UpdateMaterial, node());
    Material result{.asset = getMaterialAsset()};
    if (const std::uint8_t depth = scene().contexts()[node()].stencilDepth; depth > 0 && isMaskable()) {
        result = result.withStencil(Stencil::Test, depth);
        result.softMaskDepth = scene().compositor().hasSoftMasks() ? countSoftMasks(scene(), node()) : 0;
    }
    for (const auto& component : scene().components(node())) {
        if (component->isLive() && component->type().isA(MaterialModifier::staticType())) {
            result = static_cast<const MaterialModifier&>(*component).modifiedMaterial(result);
        }
    }
    renderer_.material = result;
    renderer_.texture = mainTexture();
    renderer_.batchTexture = getBatchTexture();
    scene().compositor().markDirty(canvas_);
}

bool Graphic::raycast(Vec2 screenPoint) const {
    return RaycastFilterCache{screenPoint}.findRejectingFilter(*this) == nullptr;
}

const ObjectType& Graphic::staticType() {
    static const ObjectType type{
        "Graphic",
        &Component::staticType(),
        nullptr,
        {
            declare<&Graphic::color>("color", Dirty::Vertices).withKind(ValueKind::Color),
            declare<&Graphic::material>("material", Dirty::Material).withDisplayGroup(DisplayGroup::Advanced),
            declare<&Graphic::raycastTarget>("raycastTarget").withDisplayGroup(DisplayGroup::Advanced),
            declare<&Graphic::raycastPadding>("raycastPadding", Dirty::Transform)
                .withDisplayGroup(DisplayGroup::Advanced),
        },
        {.isExclusive = true}};
    return type;
}

const ObjectType& MaskableGraphic::staticType() {
    static const ObjectType type{
        "MaskableGraphic",
        &Graphic::staticType(),
        nullptr,
        {declare<&MaskableGraphic::maskable>("maskable", Dirty::Material | Dirty::Transform)
             .withDisplayGroup(DisplayGroup::Advanced)}};
    return type;
}

const ObjectType& MeshModifier::staticType() {
    static const ObjectType type{"MeshModifier", &Component::staticType(), nullptr, {}};
    return type;
}

const ObjectType& MaterialModifier::staticType() {
    static const ObjectType type{"MaterialModifier", &Component::staticType(), nullptr, {}};
    return type;
}

} // namespace easel
