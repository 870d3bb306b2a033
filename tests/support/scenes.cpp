#include "support/scenes.h"

#include "document/assets/asset_files.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"

namespace easel::test {

NodeId addBox(Scene& scene, NodeId parent, Vec2 corner, Vec2 size) {
    RectTransform rect;
    rect.anchorMin = rect.anchorMax = Vec2{0};
    rect.anchoredPosition = corner + size / 2.0F;
    rect.sizeDelta = size;
    return scene.createNode(parent, {}, rect);
}

NodeId addImage(Scene& scene, NodeId parent, Vec2 corner, Vec2 size, Color32 color,
                std::shared_ptr<const Sprite> sprite) {
    const NodeId node = addBox(scene, parent, corner, size);
    addConfiguredComponent<Image>(scene, node, [&](Image& image) {
        image.color = color.toFloats();
        image.sprite = std::move(sprite);
    });
    return node;
}

std::vector<NodeId> raycastNodes(Scene& scene, Vec2 point, RaycastMode mode) {
    scene.update();
    std::vector<RaycastResult> results;
    raycastAll(scene, point, results, mode);
    std::vector<NodeId> nodes(results.size());
    std::ranges::transform(results, nodes.begin(), &RaycastResult::node);
    return nodes;
}

Vec4 computeScreenBox(Scene& scene, NodeId node) {
    scene.update();
    const Box box = scene.localToScreen(node).mapBounds(scene.rect(node));
    return roundToHundredths(Vec4{box.low, box.size()});
}

std::shared_ptr<Sprite> createSolidSprite(int width, int height, float border, std::array<std::uint8_t, 4> color) {
    auto texture = std::make_shared<Texture>();
    texture->width = width;
    texture->height = height;
    texture->pixels = [=] {
        Texture::Pixels pixels;
        for (int i = 0; i < width * height; ++i) {
            pixels.append_range(color);
        }
        return pixels;
    };
    std::shared_ptr<Sprite> sprite = createFullTextureSprite(texture);
    sprite->border = Vec4{border};
    return sprite;
}

std::vector<NodeId> EventLog::getEventNodes(EventKind kind) const {
    std::vector<NodeId> eventNodes;
    for (const Event& event : events) {
        if (event.kind == kind) {
            eventNodes.push_back(event.node);
        }
    }
    return eventNodes;
}

std::vector<Event> EventLog::filterEvents(NodeId node, std::initializer_list<EventKind> kinds) const {
    std::vector<Event> matchingEvents;
    std::ranges::copy_if(events, std::back_inserter(matchingEvents), [&](const Event& event) {
        return event.node == node && std::ranges::contains(kinds, event.kind);
    });
    return matchingEvents;
}

} // namespace easel::test
