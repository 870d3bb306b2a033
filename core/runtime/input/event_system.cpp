#include "runtime/input/event_system.h"

#include <ranges>

#include <glm/geometric.hpp>

#include "runtime/scene/scene.h"

namespace easel {

EventHandler* EventSystem::findHandler(NodeId node, InputKind kind) const {
    if (node == NodeId::None) {
        return nullptr;
    }
    for (const auto& component : scene_.components(node)) {
        if (EventHandler* handler = component->isLive() ? component->asEventHandler() : nullptr;
            handler != nullptr && handler->handles(kind)) {
            return handler;
        }
    }
    return nullptr;
}

NodeId EventSystem::findNearestHandlerNode(NodeId node, InputKind kind) const {
    while (node != NodeId::None && findHandler(node, kind) == nullptr) {
        node = scene_.tree().parent(node);
    }
    return node;
}

void EventSystem::sendEvent(NodeId node, InputKind kind, InputEvent event) const {
    event.kind = kind;
    // The loop uses an index because a handler may add nodes and components.
    for (std::size_t index = 0; node != NodeId::None && index < scene_.components(node).size(); ++index) {
        Component& component = *scene_.components(node)[index];
        if (EventHandler* handler = component.isLive() ? component.asEventHandler() : nullptr;
            handler != nullptr && handler->handles(kind)) {
            handler->onInput(event);
        }
    }
}

void EventSystem::updatePointerPosition(Vec2 position) {
    scene_.update();
    pointerState_.position = position;
    raycastAll(scene_, position, hits_);
    setHoveredNode(hits_.empty() ? NodeId::None : hits_.front().node);
}

void EventSystem::setHoveredNode(NodeId hitNode) {
    pointerState_.hitNode = hitNode;
    std::vector<NodeId> path;
    for (NodeId node = hitNode; node != NodeId::None; node = scene_.tree().parent(node)) {
        path.push_back(node);
    }
    const std::vector<NodeId> previousPath = std::exchange(hoveredPath_, path);
    const auto [exitedBoundary, enteredBoundary] =
        std::mismatch(previousPath.rbegin(), previousPath.rend(), path.rbegin(), path.rend());
    for (const NodeId node : std::ranges::subrange{previousPath.begin(), exitedBoundary.base()}) {
        sendEvent(node, InputKind::Exit);
    }
    for (const NodeId node : std::ranges::subrange{path.begin(), enteredBoundary.base()}) {
        sendEvent(node, InputKind::Enter);
    }
}

void EventSystem::pointerMove(Vec2 position) {
    const bool moved = position != pointerState_.position;
    updatePointerPosition(position);
    if (moved) {
        continueDrag();
    }
}

void EventSystem::continueDrag() {
    const EventHandler* handler = findHandler(dragTarget_, InputKind::Drag);
    if (handler == nullptr) {
        return;
    }
    if (!dragging_) {
        if (!handler->ignoresDragThreshold() &&
            glm::distance(pointerState_.position, pointerState_.pressPosition) < dragThreshold) {
            return;
        }
        dragging_ = true;
        sendEvent(dragTarget_, InputKind::BeginDrag);
        // A drag that another node handles cancels the click, for example when a list is scrolled by dragging one of
        // its buttons.
        if (pressTarget_ != dragTarget_) {
            sendEvent(std::exchange(pressTarget_, NodeId::None), InputKind::Release);
            clickTarget_ = NodeId::None;
        }
    }
    sendEvent(dragTarget_, InputKind::Drag);
}

void EventSystem::pointerDown(Vec2 position, bool shift) {
    updatePointerPosition(position);
    pointerState_.pressPosition = position;
    pointerState_.shift = shift;
    if (findNearestHandlerNode(pointerState_.hitNode, InputKind::Select) != selectedNode_) {
        select(NodeId::None);
    }
    clickTarget_ = findNearestHandlerNode(pointerState_.hitNode, InputKind::Click);
    pressTarget_ = findNearestHandlerNode(pointerState_.hitNode, InputKind::Press);
    pressTarget_ = pressTarget_ != NodeId::None ? pressTarget_ : clickTarget_;
    dragTarget_ = findNearestHandlerNode(pointerState_.hitNode, InputKind::Drag);
    dragging_ = false;
    sendEvent(pressTarget_, InputKind::Press);
    sendEvent(dragTarget_, InputKind::PrepareDrag);
}

void EventSystem::pointerUp(Vec2 position) {
    pointerMove(position);
    sendEvent(std::exchange(pressTarget_, NodeId::None), InputKind::Release);
    if (const NodeId clickedNode = std::exchange(clickTarget_, NodeId::None);
        clickedNode == findNearestHandlerNode(pointerState_.hitNode, InputKind::Click)) {
        sendEvent(clickedNode, InputKind::Click);
    }
    if (const NodeId draggedNode = std::exchange(dragTarget_, NodeId::None); std::exchange(dragging_, false)) {
        sendEvent(draggedNode, InputKind::EndDrag);
    }
}

void EventSystem::pointerLeave() { setHoveredNode(NodeId::None); }

void EventSystem::scroll(Vec2 wheelDelta) {
    scene_.update();
    InputEvent event = pointerState_;
    event.delta = wheelDelta;
    sendEvent(findNearestHandlerNode(pointerState_.hitNode, InputKind::Scroll), InputKind::Scroll, event);
}

void EventSystem::key(Key key, bool shift) {
    static constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    scene_.update();
    InputEvent event{.key = key, .shift = shift};
    if (findHandler(selectedNode_, InputKind::Key) != nullptr) {
        sendEvent(selectedNode_, InputKind::Key, event);
    } else if (key == Key::Enter) {
        sendEvent(selectedNode_, InputKind::Submit, event);
    } else if (key == Key::Escape) {
        sendEvent(findNearestHandlerNode(selectedNode_, InputKind::Cancel), InputKind::Cancel, event);
    } else if (const auto directionIndex = static_cast<std::size_t>(key); directionIndex < directions.size()) {
        event.delta = directions[directionIndex];
        sendEvent(selectedNode_, InputKind::Move, event);
    }
}

void EventSystem::text(std::string_view utf8) {
    scene_.update();
    sendEvent(selectedNode_, InputKind::Text, {.text = utf8});
}

void EventSystem::forgetNodes(const std::function<bool(NodeId)>& isDestroyed) {
    for (NodeId* node : {&pointerState_.hitNode, &pressTarget_, &clickTarget_, &dragTarget_, &selectedNode_}) {
        *node = isDestroyed(*node) ? NodeId::None : *node;
    }
    std::erase_if(hoveredPath_, isDestroyed);
}

void EventSystem::select(NodeId node) {
    if (node == selectedNode_) {
        return;
    }
    sendEvent(std::exchange(selectedNode_, node), InputKind::Deselect);
    // The `Deselect` handler may have selected another node.
    if (selectedNode_ == node) {
        sendEvent(node, InputKind::Select);
    }
}

} // namespace easel
