#include "document/edit/placement.h"

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

/// Rounds `number` to three decimals, so that floating-point error from matrix arithmetic is not written to files.
float roundToPrecision(float number) { return std::round(static_cast<double>(number) * 1e3) / 1e3 + 0.0; }

/// Returns `value` with each part in `parts` replaced by that of `targetValue`, if they differ by more than rounding
/// error.
Value mergeParts(const Property& property, Value value, const Value& targetValue, PartMask parts) {
    using R = RectTransform;
    const bool isLength =
        &property == &getMemberProperty<&R::anchoredPosition>() || &property == &getMemberProperty<&R::sizeDelta>() ||
        &property == &getMemberProperty<&R::localPosition>();
    for (int part = 0; part < static_cast<int>(getPartNames(property.kind).size()); ++part) {
        const auto number = static_cast<float>(getValuePart(targetValue, part));
        if ((parts & toPartMask(part)) != 0 &&
            std::abs(number - getValuePart(value, part)) > (isLength ? 9e-4 : 1e-6)) {
            const bool isFraction = !isLength && property.kind != ValueKind::Rotation;
            setValuePart(value, part,
                         isLength ? roundToPrecision(number) : (isFraction ? std::round(number * 1e6) / 1e6 : number));
        }
    }
    return value;
}

void setIfChanged(Command& command, const Document& document, const PropertyRef& target, Value value) {
    if (value != document.getValue(target)) {
        command.setValue(target, std::move(value));
    }
}

void setParts(Command& command, const Document& document, const PropertyRef& target, const Value& targetValue,
              PartMask parts) {
    setIfChanged(command, document, target,
                 mergeParts(*target.property, document.getValue(target), targetValue, parts));
}

PartMask getUndrivenParts(const SceneBinding& binding, const PropertyRef& target) {
    const std::optional<DrivenValue> drivenValue = binding.findDrivenValue(target);
    return drivenValue ? static_cast<PartMask>(kAllParts & ~drivenValue->parts) : kAllParts;
}

/// Adds `offset` to the property `Member` of `initialRect`. A part whose offset rounds to zero keeps its exact initial
/// value.
template <auto Member>
void offsetProperty(Command& command, const SceneBinding& binding, DocumentNodeId node,
                    const RectTransform& initialRect, Vec2 offset) {
    const PropertyRef target = makePropertyRef<Member>(node);
    Vec2 value = initialRect.*Member;
    for (const Axis axis : kAxes) {
        if ((getUndrivenParts(binding, target) & toPartMask(axis)) != 0 && roundToPrecision(offset[axis]) != 0) {
            value[axis] = roundToPrecision(value[axis] + offset[axis]);
        }
    }
    command.setValue(target, value);
}

/// Sets the rotation and scale of `rect` from `matrix`, discarding skew. The signs of the scale are preserved where
/// possible.
void decomposeLinearPart(RectTransform& rect, const Affine& matrix) {
    Vec3 scale{std::copysign(glm::length(matrix.x), rect.localScale.x),
               std::copysign(glm::length(matrix.y), rect.localScale.y), rect.localScale.z};
    const Vec3 normal = glm::cross(matrix.x, matrix.y);
    if (!std::isnormal(glm::length(normal))) {
        return;
    }
    const float forwardZ = Affine::compose(Vec3{0}, rect.localRotation, Vec3{1}).z.z;
    if (normal.z * scale.x * scale.y * forwardZ < 0) {
        scale.x = -scale.x;
    }
    const Vec3 xAxis = matrix.x / scale.x;
    const Vec3 zAxis = glm::normalize(glm::cross(xAxis, matrix.y / scale.y));
    const glm::quat quaternion = glm::quat_cast(glm::mat3{xAxis, glm::cross(zAxis, xAxis), zAxis});
    const Vec4 rotation{quaternion.x, quaternion.y, quaternion.z, quaternion.w};
    rect.localRotation = glm::dot(rotation, rect.localRotation) < 0 ? -rotation : rotation;
    rect.localScale = scale;
}

} // namespace

Command moveNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect, Vec2 offset) {
    Command command;
    offsetProperty<&RectTransform::anchoredPosition>(command, binding, node, initialRect, offset);
    return command;
}

Command resizeNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect, Vec2 minOffset,
                   Vec2 maxOffset) {
    const PartMask resizableParts = getUndrivenParts(binding, makePropertyRef<&RectTransform::sizeDelta>(node));
    for (const Axis axis : kAxes) {
        if ((resizableParts & toPartMask(axis)) == 0) {
            minOffset[axis] = maxOffset[axis] = 0;
        }
    }
    const Vec2 sizeIncrease = maxOffset - minOffset;
    const Affine toParent = Affine::compose(Vec3{0}, initialRect.localRotation, initialRect.localScale);
    Command command =
        moveNode(binding, node, initialRect, toParent.mapPoint(minOffset + sizeIncrease * initialRect.pivot));
    offsetProperty<&RectTransform::sizeDelta>(command, binding, node, initialRect, sizeIncrease);
    return command;
}

Command placeNode(const SceneBinding& binding, DocumentNodeId node, const RectTransform& initialRect,
                  const RectTransform& targetRect) {
    Command command;
    for (const Property* property : RectTransform::staticType().properties()) {
        const PropertyRef target{node, PropertyRef::kNoComponent, property};
        setIfChanged(command, binding.document(), target,
                     mergeParts(*property, property->read(initialRect), property->read(targetRect),
                                getUndrivenParts(binding, target)));
    }
    return command;
}

Command reparentNodes(const SceneBinding& binding, std::span<const DocumentNodeId> nodes, DocumentNodeId parent,
                      std::size_t index) {
    const DocumentHierarchy& tree = binding.document().tree();
    index = std::clamp(index, binding.document().findFirstInsertionIndex(parent), tree.children(parent).size());
    // Moving an earlier sibling shifts later indices down, so insert it at `index - 1`. Any other node is inserted at
    // `index`, which then increments.
    const std::size_t initialIndex = index;
    Command command;
    for (const DocumentNodeId node : nodes) {
        const bool isEarlierSibling = tree.parent(node) == parent && tree.siblingIndex(node) < initialIndex;
        command.append(reparentNode(binding, node, parent, isEarlierSibling ? index - 1 : index++));
    }
    return command;
}

Command reparentNode(const SceneBinding& binding, DocumentNodeId node, DocumentNodeId parent, std::size_t index) {
    const Document& document = binding.document();
    Command command;
    command.moveNode(node, parent, std::max(index, document.findFirstInsertionIndex(parent)));

    const Scene& scene = binding.scene();
    const NodeId sceneNode = binding.toScene(node);
    const NodeId sceneParent = binding.toScene(parent);
    if (document.tree().parent(node) == parent || sceneNode == NodeId::None || sceneParent == NodeId::None ||
        document.node(node).rect.isPlainTransform) {
        return command;
    }
    const auto* canvas = scene.find<Canvas>(sceneNode);
    // Perspective is ignored: it depends only on the node's position, which reparenting preserves.
    const auto computeFlatToScreen = [&](NodeId nodeInScene) {
        return scene.contexts().getRootCanvas(nodeInScene).view().orthographicToScreen *
               scene.transforms().localToRoot(nodeInScene);
    };
    const std::optional<Affine> screenToParent = computeFlatToScreen(sceneParent).inverse();
    if (!screenToParent || (canvas != nullptr && scene.contexts()[sceneParent].root == NodeId::Top &&
                            !scene.contexts()[sceneParent].usesImplicitCanvas)) {
        return command;
    }

    const bool wasRoot = canvas != nullptr && canvas->isRoot();
    RectTransform rect = wasRoot ? scene.rectTransform(sceneNode) : document.node(node).rect;
    const Affine toParent = *screenToParent * computeFlatToScreen(sceneNode);
    const Vec2 size = scene.rect(sceneNode).size();
    decomposeLinearPart(rect, toParent);
    rect.setSizeAndPosition(scene.rect(sceneParent), size, Vec2{toParent.origin});

    // Do not write the values that the node's fitter or its new layout group will drive.
    const auto* group =
        scene.layout().participatesInLayout(sceneNode) ? scene.findLive<LayoutGroup>(sceneParent) : nullptr;
    PartMask sizeParts = 0;
    for (const Axis axis : kAxes) {
        if (!scene.layout().isSelfSized(sceneNode, axis) && (group == nullptr || !group->setsSize(axis))) {
            sizeParts |= toPartMask(axis);
        }
    }
    using R = RectTransform;
    setParts(command, document, makePropertyRef<&R::sizeDelta>(node), group != nullptr ? size : rect.sizeDelta,
             sizeParts);
    setParts(command, document, makePropertyRef<&R::anchoredPosition>(node), rect.anchoredPosition,
             group != nullptr ? 0 : kAllParts);
    setParts(command, document, makePropertyRef<&R::localRotation>(node), rect.localRotation, kAllParts);
    setParts(command, document, makePropertyRef<&R::localScale>(node), rect.localScale, kAllParts);
    // The z position is visible if the parent is rotated out of the screen plane.
    setParts(command, document, makePropertyRef<&R::localPosition>(node), toParent.origin, toPartMask(2));
    if (wasRoot) {
        command.setValue(makePropertyRef<&R::anchorMin>(node), rect.anchorMin);
        command.setValue(makePropertyRef<&R::anchorMax>(node), rect.anchorMax);
        command.setValue(makePropertyRef<&R::pivot>(node), rect.pivot);
    }
    return command;
}

} // namespace easel
