// Keyboard navigation: finds the control that an arrow key selects.
#include <glm/geometric.hpp>

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/input/selectable.h"
#include "runtime/scene/scene.h"

namespace easel {

NodeId Selectable::findNeighbor(Vec2 direction) const {
    const bool isHorizontal = direction.x != 0;
    if (navigation == Navigation::Explicit) {
        const NodeId explicitTarget = isHorizontal ? (direction.x < 0 ? selectOnLeft : selectOnRight)
                                                   : (direction.y < 0 ? selectOnDown : selectOnUp);
        return scene().findLive<Selectable>(explicitTarget) != nullptr ? explicitTarget : NodeId::None;
    }
    const bool usesAutomaticSearch = navigation == Navigation::Automatic ||
                                     navigation == (isHorizontal ? Navigation::Horizontal : Navigation::Vertical);
    return usesAutomaticSearch ? findNearestInDirection(direction) : NodeId::None;
}

NodeId Selectable::findNearestInDirection(Vec2 direction) const {
    const Vec2 origin =
        scene().localToScreen(node()).mapPoint(scene().rect(node()).normalizedToPoint((direction + 1.0F) / 2.0F));
    NodeId bestNode = NodeId::None;
    NodeId wrapAroundNode = NodeId::None;
    float bestScore = 0;
    float wrapAroundScore = 0;
    scene().tree().visitSubtree(NodeId::Top, [&](NodeId candidateNode) {
        const auto* candidate = scene().findLive<Selectable>(candidateNode);
        if (candidate == nullptr || candidateNode == node() || !candidate->isInteractable() ||
            candidate->navigation == Navigation::None || !scene().contexts()[candidateNode].isDrawn) {
            return;
        }
        const Vec2 offset =
            scene().localToScreen(candidateNode).mapPoint(scene().rect(candidateNode).center()) - origin;
        const float projectedDistance = glm::dot(offset, direction);
        const float distanceSquared = glm::dot(offset, offset);
        // The score increases with both proximity and alignment with `direction`.
        if (projectedDistance > 0 && projectedDistance / distanceSquared > bestScore) {
            bestScore = projectedDistance / distanceSquared;
            bestNode = candidateNode;
        } else if (-projectedDistance * distanceSquared > wrapAroundScore) {
            wrapAroundScore = -projectedDistance * distanceSquared;
            wrapAroundNode = candidateNode;
        }
    });
    return bestNode == NodeId::None && wrapAround && navigation != Navigation::Automatic ? wrapAroundNode : bestNode;
}

} // namespace easel
