#include "formats/export/effect_baker.h"

#include <format>

#include "document/assets/asset_files.h"
#include "gl/offscreen.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/rounded_rectangle.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

constexpr float kBakedPixelsPerUnit = 2;
constexpr float kMaxBakedPixels = 2048;

/// Returns the width of the slices that contain the corners and the border, or 0 if stretching would change the node.
float computeSliceWidth(const Scene& scene, NodeId node) {
    const auto* image = scene.find<Image>(node);
    const auto* shape = scene.find<RoundedRectangle>(node);
    const bool hasGradient = std::ranges::any_of(scene.components(node), [](const Component* component) {
        return component->enabled && component->type().name() == "Gradient";
    });
    if (image == nullptr || image->sprite || shape == nullptr || hasGradient) {
        return 0;
    }
    const Vec2 size = scene.rect(node).size();
    const Vec4 radii = shape->computeRadii(size);
    return std::min(std::max({radii.x, radii.y, radii.z, radii.w, shape->borderWidth}) + shape->softness + 1,
                    std::min(size.x, size.y) / 2 - 1);
}

} // namespace

EffectBaker::EffectBaker() = default;
EffectBaker::~EffectBaker() = default;

bool EffectBaker::isBakeable(const Component& component) {
    return std::ranges::contains(
        std::array{"Circle", "ColorFilter", "Gradient", "Polyline", "PreviewOpacity", "RoundedRectangle"},
        component.type().name());
}

std::shared_ptr<const Sprite> EffectBaker::bakeNode(const Scene& scene, NodeId node) {
    const Graphic* graphic = scene.graphic(node);
    const auto isBaked = [](const Component* component) { return component->enabled && isBakeable(*component); };
    if (graphic == nullptr || std::ranges::none_of(scene.components(node), isBaked) ||
        scene.find<TextGraphic>(node) != nullptr || !scene.rect(node).hasArea()) {
        return nullptr;
    }
    const Vec2 size = scene.rect(node).size();
    CanvasScaler scaler;
    scaler.scaleFactor = std::min(kBakedPixelsPerUnit, kMaxBakedPixels / std::max(size.x, size.y));
    scaler.referencePixelsPerUnit = scene.contexts().getRootCanvas(node).view().referencePixelsPerUnit;
    const glm::ivec2 pixelSize = glm::max(glm::round(size * scaler.scaleFactor), 1.0F);
    Scene bakedScene{Vec2{pixelSize}};
    bakedScene.add(NodeId::Top, scaler);
    const NodeId bakedNode = bakedScene.createNode(
        NodeId::Top, {},
        {.anchorMin = Vec2{0}, .anchorMax = Vec2{1}, .sizeDelta = Vec2{0}, .pivot = scene.rectTransform(node).pivot});
    for (const Component* component : scene.components(node)) {
        if (component == graphic || isBaked(component)) {
            std::unique_ptr<Component> copy = component->type().create();
            for (const Property* property : copy->type().properties()) {
                property->write(*copy, property->read(*component));
            }
            copy->enabled = true;
            bakedScene.addComponent(bakedNode, std::move(copy));
        }
    }
    bakedScene.update();
    renderer_ = renderer_ ? std::move(renderer_) : std::make_unique<gl::OffscreenRenderer>();
    const gl::RgbaImage image = renderer_->render(bakedScene.drawList(), pixelSize.x, pixelSize.y);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(image.pixels.data());

    const auto [entry, isNew] = sprites_.try_emplace({pixelSize.x, {bytes, bytes + 4 * image.pixels.size()}});
    if (isNew) {
        auto texture = std::make_shared<Texture>();
        texture->name = std::format("baked-effect-{}", sprites_.size());
        texture->width = pixelSize.x;
        texture->height = pixelSize.y;
        texture->pixels = [pixels = entry->first.second] { return pixels; };
        const std::shared_ptr<Sprite> sprite = createFullTextureSprite(texture);
        sprite->pixelsPerUnit = scaler.referencePixelsPerUnit * scaler.scaleFactor;
        sprite->border = Vec4{std::max(0.0F, std::floor(computeSliceWidth(scene, node) * scaler.scaleFactor))};
        entry->second = sprite;
    }
    return entry->second;
}

} // namespace easel
