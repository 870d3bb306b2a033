#include "project/preview/backdrop.h"

#include "document/raw_field_map.h"
#include "formats/unity/project/asset_store.h"
#include "runtime/canvas/camera.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/image_mesh.h"

namespace easel {
namespace {

/// Reads a 32-bit field, which Unity writes as signed in some places and as unsigned in others.
std::uint32_t readBits(const RawFieldMap& fields, std::string_view path, double defaultValue = 0) {
    return static_cast<std::uint32_t>(
        static_cast<std::int64_t>(std::clamp(fields.findNumber(path).value_or(defaultValue), -4e9, 5e9)));
}

} // namespace

Backdrop::Backdrop(const Document& document) {
    if (document.storage && document.storage->assets().isProjectBased()) {
        collectNode(document, DocumentNodeId::Top, DocumentNodeId::Top, {});
    }
}

void Backdrop::collectNode(const Document& document, DocumentNodeId node, DocumentNodeId anchor, Affine toAnchor) {
    const DocumentNode& values = document.node(node);
    // The activity of a node that is in the scene is checked when it is drawn, because a preview can override it.
    if (document.containsUi(node)) {
        anchor = node;
    } else if (values.gameObject.active) {
        toAnchor =
            toAnchor * Affine::compose(values.rect.localPosition, values.rect.localRotation, values.rect.localScale);
    } else {
        return;
    }
    for (const DocumentComponent& component : values.components) {
        if (component.unknownScriptName == "SpriteRenderer") {
            addSprite(document, values, component, anchor, toAnchor);
        } else if (component.values && &component.values->type() == &Camera::staticType()) {
            addCamera(values, component, node);
        }
    }
    for (const DocumentNodeId child : document.tree().children(node)) {
        collectNode(document, child, anchor, toAnchor);
    }
}

std::uint32_t Backdrop::appendVertices(std::span<const Vertex> vertices) {
    const auto firstQuad = static_cast<std::uint32_t>(geometry_->vertices.size() / 4);
    for (const Vertex& vertex : vertices) {
        geometry_->vertices.push_back({{vertex.position, 0}, vertex.uv, vertex.color});
    }
    return firstQuad;
}

void Backdrop::addCamera(const DocumentNode& node, const DocumentComponent& camera, DocumentNodeId id) {
    constexpr std::uint32_t solidColorFlag = 2;
    const RawFieldMap fields{camera.identity};
    if (const RawField* target = fields.find("m_TargetTexture"); target != nullptr && target->target != 0) {
        return;
    }
    // An overlay camera of the Universal Render Pipeline never clears the color.
    const bool isOverlay = std::ranges::any_of(node.components, [](const DocumentComponent& component) {
        return component.unknownScriptName && RawFieldMap{component.identity}.getFloat("m_CameraType") == 1;
    });
    CameraView& view = cameras_.emplace_back(id, readBits(fields, "m_CullingMask.m_Bits", -1));
    if (const std::optional<Vec4> color = fields.findColor("m_BackGroundColor");
        color && !isOverlay && readBits(fields, "m_ClearFlags") <= solidColorFlag) {
        QuadMesh mesh;
        mesh.addRectangle({Vec2{0}, Vec2{kMaxScreenDimension}}, {}, Color32::fromFloats({Vec3{*color}, 1}));
        view.clearQuad = appendVertices(mesh.getMutableVertices());
    }
}

void Backdrop::addSprite(const Document& document, const DocumentNode& node, const DocumentComponent& renderer,
                         DocumentNodeId anchor, const Affine& toAnchor) {
    const RawFieldMap fields{renderer.identity};
    const RawField* reference = fields.find("m_Sprite");
    auto* assets = dynamic_cast<unity::AssetStore*>(&document.storage->assets());
    if (reference == nullptr || assets == nullptr || fields.getFloat("m_Enabled", 1) == 0) {
        return;
    }
    const auto sprite = std::static_pointer_cast<const Sprite>(
        assets->resolveReference(ValueKind::Sprite, {reference->target, reference->fileGuid, reference->fileType}));
    if (!sprite || sprite->missing || !(sprite->pixelsPerUnit > 0)) {
        return;
    }
    const std::uint32_t drawMode = readBits(fields, "m_DrawMode");
    const Vec2 size = drawMode == 0 ? sprite->rect.size() / sprite->pixelsPerUnit
                                    : Vec2{fields.getFloat("m_Size.x"), fields.getFloat("m_Size.y")};
    const Box rect{-sprite->pivot * size, (1.0F - sprite->pivot) * size};
    const Color32 color = Color32::fromFloats(fields.findColor("m_Color").value_or(Vec4{1}));
    QuadMesh mesh;
    VertexHelper helper{mesh};
    if (drawMode == 0) {
        helper.addQuad(rect, sprite->getOuterUv(), color);
    } else if (rect.hasArea()) {
        (drawMode == 1 ? addSliced : addTiled)(helper, rect, {*sprite, sprite->pixelsPerUnit, true}, color);
    }
    const Vec3 flip{fields.getFloat("m_FlipX") != 0 ? -1 : 1, fields.getFloat("m_FlipY") != 0 ? -1 : 1, 1};
    sprites_.push_back(
        {anchor, toAnchor * Affine::compose({}, kNoRotation, flip), sprite->texture, appendVertices(helper.vertices()),
         static_cast<std::uint32_t>(mesh.size() / 4),
         1U << (readBits(RawFieldMap{node.gameObjectIdentity}, "m_Layer") % 32),
         static_cast<int>(readBits(fields, "m_SortingLayerID")), static_cast<int>(readBits(fields, "m_SortingOrder"))});
}

void Backdrop::appendSpriteCalls(const SceneBinding& binding, const CameraView& view,
                                 std::vector<DrawCall>& calls) const {
    const Scene& scene = binding.scene();
    const Camera& camera = *scene.findLive<Camera>(binding.toScene(view.node));
    const ScreenMap projection = camera.computeProjection();
    const Affine worldToCamera = camera.worldToCamera();
    const std::vector<int>& layers = scene.settings().sortingLayers;
    for (const WorldSprite& sprite : sprites_) {
        const NodeId anchor = binding.toScene(sprite.anchor);
        if ((view.cullingMask & sprite.layerBit) == 0 || !scene.isActive(anchor)) {
            continue;
        }
        // A screen-space canvas is placed by its camera, so its saved transform is not its position in the world.
        const Canvas& root = scene.contexts().getRootCanvas(anchor);
        const bool isOnCameraCanvas = root.renderMode == RenderMode::ScreenSpaceCamera && root.camera == camera.node();
        const Affine toCamera = worldToCamera * localToWorld(scene, anchor) * sprite.toAnchor;
        const auto layer =
            std::ranges::find(layers, std::ranges::contains(layers, sprite.sortingLayerId) ? sprite.sortingLayerId : 0);
        calls.push_back(
            {.geometry = geometry_.get(),
             .firstQuad = sprite.firstQuad,
             .quadCount = sprite.quadCount,
             .texture = sprite.texture.get(),
             .rootToScreen = isOnCameraCanvas ? scene.localToScreen(anchor) * sprite.toAnchor : projection * toCamera,
             .viewport = camera.getViewport(),
             .sortingKey = {false, camera.depth, static_cast<int>(layer - layers.begin()), sprite.sortingOrder,
                            isOnCameraCanvas ? -root.planeDistance : -toCamera.origin.z}});
    }
}

void Backdrop::insertDrawCalls(const SceneBinding& binding, DrawList& drawList) const {
    const Scene& scene = binding.scene();
    std::vector<DrawCall> calls;
    for (const CameraView& view : cameras_) {
        const auto* camera = scene.findLive<Camera>(binding.toScene(view.node));
        if (camera == nullptr || camera->targetDisplay != scene.settings().display) {
            continue;
        }
        if (view.clearQuad) {
            calls.push_back({.geometry = geometry_.get(),
                             .firstQuad = *view.clearQuad,
                             .quadCount = 1,
                             .rootToScreen = ScreenMap{Affine{}},
                             .viewport = camera->getViewport(),
                             .sortingKey = {false, camera->depth, std::numeric_limits<int>::min()}});
        }
        appendSpriteCalls(binding, view, calls);
    }
    if (calls.empty()) {
        return;
    }
    for (DrawCall& call : drawList.calls) {
        // A world-space canvas that faces the viewer has no camera, and is drawn over all of them.
        call.sortingKey.cameraDepth =
            call.viewport == Box::infinite() ? Box::kMaxCoordinate : call.sortingKey.cameraDepth;
    }
    calls.append_range(drawList.calls);
    std::ranges::stable_sort(calls, {}, &DrawCall::sortingKey);
    drawList.calls = std::move(calls);
}

} // namespace easel
