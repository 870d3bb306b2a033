#pragma once

#include "runtime/graphics/texture.h"
#include "runtime/graphics/vertex.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/scene/scene.h"

namespace easel::test {

/// Adds a node of `size` whose bottom left corner is at `corner`, relative to the bottom left corner of `parent`.
NodeId addBox(Scene& scene, NodeId parent, Vec2 corner, Vec2 size);

/// Like `addBox`, but also adds an Image to the node.
NodeId addImage(Scene& scene, NodeId parent, Vec2 corner, Vec2 size, Color32 color = {},
                std::shared_ptr<const Sprite> sprite = nullptr);

/// Updates `scene` and returns the nodes hit at `point`, topmost first.
std::vector<NodeId> raycastNodes(Scene& scene, Vec2 point, RaycastMode mode = RaycastMode::Game);

/// Updates `scene` and returns the screen bounds of `node` as (left, bottom, width, height), rounded to two decimal
/// places.
Vec4 computeScreenBox(Scene& scene, NodeId node);

/// Returns a sprite filled with `color`, with a border of `border` pixels on every side.
std::shared_ptr<Sprite>
createSolidSprite(int width, int height, float border = 0, std::array<std::uint8_t, 4> color = {255, 255, 255, 255});

/// Constructs a `T`, passes it to `configure`, and then adds it to `node`.
template <class T, class Configure>
T& addConfiguredComponent(Scene& scene, NodeId node, const Configure& configure) {
    T component;
    configure(component);
    return scene.add(node, std::move(component));
}

/// Records the events of a scene for the lifetime of this object.
class EventLog final : public SceneObserver {
public:
    explicit EventLog(Scene& scene) : scene_(scene) { scene.setObserver(this); }
    ~EventLog() override { scene_.setObserver(nullptr); }

    void onEvent(const Event& event) override { events.push_back(event); }
    /// Returns the node of each event of `kind`, in event order.
    std::vector<NodeId> getEventNodes(EventKind kind) const;
    /// Returns the events for `node` whose kind is in `kinds`.
    std::vector<Event> filterEvents(NodeId node, std::initializer_list<EventKind> kinds) const;

    std::vector<Event> events;

private:
    Scene& scene_;
};

} // namespace easel::test
