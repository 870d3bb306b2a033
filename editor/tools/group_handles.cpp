// Viewport handles for a layout group's padding, spacing and member order.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "document/edit/placement.h"
#include "i18n/terms.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"
#include "runtime/scene/transforms.h"
#include "tools/handle.h"

namespace easel::editor {
namespace {

constexpr std::size_t kMaxSpacingHandles = 24;
/// The minimum distance, in view points, between a padding handle and the edge, which is a resize handle.
constexpr float kMinHandleInset = 10;

Vec2 getUnitVector(Axis axis) { return {axis == AxisX, axis == AxisY}; }

/// Returns the axis along which `firstBox` and `secondBox` have the larger gap.
Axis findSeparatingAxis(const Box& firstBox, const Box& secondBox) {
    const Vec2 separation =
        glm::abs(secondBox.center() - firstBox.center()) - (firstBox.size() + secondBox.size()) / 2.0F;
    return separation.x >= separation.y ? AxisX : AxisY;
}

/// Returns the unit direction from the first member of `group` to the second.
Vec2 computeFlowDirection(const Scene& scene, const LayoutGroup& group) {
    if (group.members().size() < 2) {
        return {1, 0};
    }
    const Box firstBox = computeBoundsInParent(scene, group.members()[0]);
    const Box secondBox = computeBoundsInParent(scene, group.members()[1]);
    const Axis axis = findSeparatingAxis(firstBox, secondBox);
    return getUnitVector(axis) * (secondBox.center()[axis] >= firstBox.center()[axis] ? 1.0F : -1.0F);
}

class GroupHandleBuilder {
public:
    GroupHandleBuilder(const ToolContext& context, const LayoutGroup& group, Handles& handles)
        : context_(context), group_(group), handles_(handles), node_(context.tab.activeNode()),
          groupRect_(context.computeNodeRect(node_)) {}

    /// `side` is an index into `RectOffset`: left, right, top, bottom.
    void addPaddingHandle(int side) {
        const Axis axis = side < 2 ? AxisX : AxisY;
        const bool isMinSide = side == 0 || side == 3;
        const Vec2 inwardDirection = getUnitVector(axis) * (isMinSide ? 1.0F : -1.0F);
        const auto width = static_cast<float>(group_.padding[side]);
        Box region = groupRect_.rect;
        (isMinSide ? region.high : region.low)[axis] =
            (isMinSide ? region.low : region.high)[axis] + inwardDirection[axis] * width;
        const Vec2 center =
            region.center() +
            inwardDirection *
                std::max(0.0F, kMinHandleInset / context_.computeViewScale(groupRect_.toScreen) - width / 2);
        addHandle(QString{"padding %1"}.arg(side), center, region, inwardDirection, "padding",
                  ToolTranslations::tr("Drag the padding.  Alt: the opposite side too.  Shift: all sides."),
                  [side](Value& value, float delta, const PointerState& pointer) {
                      auto& padding = std::get<RectOffset>(value);
                      const int newPadding =
                          std::max(std::min(0, padding[side]), padding[side] + static_cast<int>(delta));
                      for (int otherSide = 0; otherSide < 4; ++otherSide) {
                          if (otherSide == side || pointer.isShiftPressed() ||
                              (pointer.isAltPressed() && otherSide == (side ^ 1))) {
                              padding[otherSide] = newPadding;
                          }
                      }
                      return static_cast<float>(newPadding);
                  });
    }

    void addSpacingHandle(const Box& previousBox, const Box& nextBox, Axis axis) {
        const bool isAscending = nextBox.center()[axis] >= previousBox.center()[axis];
        Box region = previousBox;
        region.encapsulate(nextBox);
        region.low[axis] = (isAscending ? previousBox : nextBox).high[axis];
        region.high[axis] = (isAscending ? nextBox : previousBox).low[axis];
        // The handle is off center, because the pivot and anchors are usually at the center.
        addHandle(QString{"spacing %1"}.arg(spacingHandleCount_++),
                  region.normalizedToPoint(0.25F + 0.25F * getUnitVector(axis)), region,
                  getUnitVector(axis) * (isAscending ? 1.0F : -1.0F), "spacing",
                  ToolTranslations::tr("Drag the spacing."),
                  [axis](Value& value, float delta, const PointerState& /*pointer*/) {
                      float& spacing =
                          std::holds_alternative<Vec2>(value) ? std::get<Vec2>(value)[axis] : std::get<float>(value);
                      return spacing = std::max(std::min(0.0F, spacing), spacing + delta);
                  });
    }

private:
    /// Adds an integer delta to the property value and returns the number to display.
    using ApplyDelta = std::function<float(Value&, float, const PointerState&)>;

    void addHandle(const QString& name, Vec2 center, const Box& region, Vec2 dragDirection, std::string_view property,
                   const QString& hint, const ApplyDelta& applyDelta) {
        const QPointF position = context_.toView(groupRect_.toScreen, center);
        const QPointF viewDirection =
            normalizeVector(context_.toView(groupRect_.toScreen, center + dragDirection * 10.0F) - position);
        const QPointF halfSegment = QPointF{-viewDirection.y(), viewDirection.x()} * 7;
        const auto paint =
            [=, area = context_.toViewQuad({groupRect_.toScreen, region})](OverlayPainter& painter, bool isHovered) {
                if (region.hasArea()) {
                    painter.fillShape(area, applyAlpha(colors::kSpacing, isHovered ? 90 : 28));
                }
                painter.drawLine(position - halfSegment * 1.15, position + halfSegment * 1.15,
                                 applyAlpha(Qt::white, isHovered ? 255 : 150), 4);
                painter.drawLine(position - halfSegment, position + halfSegment, colors::kSpacing, 2);
            };
        const auto beginDrag = [=, context = context_, map = groupRect_.toScreen,
                                target = *findEnabledProperty(context_.tab.document(), node_, group_.type(), property)](
                                   const PointerState& press) {
            return DragHandler{[=, startValue = context.tab.document().getValue(target)](
                                   const PointerState& pointer, DragOverlays& overlays) {
                const Vec2 displacement = context.fromView(map, pointer.position).value_or(center) -
                                          context.fromView(map, press.position).value_or(center);
                Value value = startValue;
                const float displayValue =
                    applyDelta(value, std::round(glm::dot(displacement, dragDirection)), pointer);
                context.applyEdit(ToolTranslations::tr("Change %1").arg(getDisplayName(property)),
                                  Command{}.setValue(target, value));
                addValueLabel(overlays, pointer, formatLabelNumber(displayValue), colors::kSpacing);
            }};
        };
        handles_.push_back(
            {name, position,
             [=](QPointF point) {
                 return computeDistanceToSegment(point, position - halfSegment, position + halfSegment) <= 4.5;
             },
             paint, beginDrag, getResizeCursor(viewDirection), hint});
    }

    const ToolContext& context_;
    const LayoutGroup& group_;
    Handles& handles_;
    DocumentNodeId node_;
    TransformedRect groupRect_;
    int spacingHandleCount_ = 0;
};

} // namespace

void addGroupHandles(const ToolContext& context, Handles& handles) {
    constexpr float minSizeForHandles = 48;
    const Scene& scene = context.getScene();
    const NodeId sceneNode = context.toSceneNode(context.tab.activeNode());
    const auto* group = scene.findLive<LayoutGroup>(sceneNode);
    if (group == nullptr || context.tab.selection().size() != 1) {
        return;
    }
    const Vec2 viewSize = scene.rect(sceneNode).size() * context.computeViewScale(scene.localToScreen(sceneNode));
    if (std::min(viewSize.x, viewSize.y) < minSizeForHandles) {
        return;
    }
    GroupHandleBuilder builder{context, *group, handles};
    const std::span<const NodeId> members = group->members();
    const Axis flowAxis = computeFlowDirection(scene, *group).x != 0 ? AxisX : AxisY;
    const bool isGrid = group->type().isA(GridLayoutGroup::staticType());
    std::size_t lineStart = 0;
    for (std::size_t index = 1; index < std::min(members.size(), kMaxSpacingHandles); ++index) {
        const Box previousBox = computeBoundsInParent(scene, members[index - 1]);
        const Box nextBox = computeBoundsInParent(scene, members[index]);
        if (isGrid && std::abs((nextBox.center() - previousBox.center())[getOtherAxis(flowAxis)]) > 0.5F) {
            builder.addSpacingHandle(computeBoundsInParent(scene, members[std::exchange(lineStart, index)]), nextBox,
                                     getOtherAxis(flowAxis));
        } else {
            builder.addSpacingHandle(previousBox, nextBox, flowAxis);
        }
    }
    for (int side = 0; side < 4; ++side) {
        builder.addPaddingHandle(side);
    }
}

DragHandler beginReorder(const ToolContext& context, const PointerState& press) {
    const DocumentNodeId parent = context.tab.tree().parent(context.tab.activeNode());
    const std::vector<DocumentNodeId> nodes = context.tab.getSelectedSiblings();
    const auto insertionIndex = std::make_shared<std::optional<std::size_t>>();

    const auto onMove = [=](const PointerState& pointer, DragOverlays& overlays) {
        const Scene& scene = context.getScene();
        const auto* group = scene.findLive<LayoutGroup>(context.toSceneNode(parent));
        const ScreenMap map = context.computeNodeRect(parent).toScreen;
        const std::optional<Vec2> point = context.fromView(map, pointer.position);
        if (!point || group == nullptr || group->members().empty()) {
            return;
        }
        const NodeId nearestMember = std::ranges::min(group->members(), {}, [&](NodeId member) {
            const Box box = computeBoundsInParent(scene, member);
            return glm::distance(*point, glm::clamp(*point, box.low, box.high));
        });
        const Box box = computeBoundsInParent(scene, nearestMember);
        const Vec2 flowDirection = computeFlowDirection(scene, *group);
        const bool insertsAfter = glm::dot(*point - box.center(), flowDirection) > 0;
        // The rows of a preview state are not in the document, and follow all of its children.
        const DocumentNodeId nearestNode = context.getPreview().toDocument(nearestMember);
        *insertionIndex = nearestNode != DocumentNodeId::None
                              ? context.tab.tree().siblingIndex(nearestNode) + (insertsAfter ? 1 : 0)
                              : context.tab.tree().children(parent).size();

        const Vec2 edge = box.center() + flowDirection * box.size() * (insertsAfter ? 0.5F : -0.5F);
        const Vec2 halfSegment = Vec2{flowDirection.y, flowDirection.x} * box.size() / 2.0F;
        Quad dragPreviewQuad = context.toViewQuad(context.computeSelectionRect());
        for (QPointF& corner : dragPreviewQuad) {
            corner += pointer.position - press.position;
        }
        overlays.emplace_back([=](OverlayPainter& painter) {
            painter.fillShape(dragPreviewQuad, applyAlpha(colors::kAccent, 60));
            painter.drawOutline(dragPreviewQuad, applyAlpha(Qt::white, 170));
            painter.drawLine(context.toView(map, edge - halfSegment), context.toView(map, edge + halfSegment),
                             Qt::white, 5);
            painter.drawLine(context.toView(map, edge - halfSegment), context.toView(map, edge + halfSegment),
                             colors::kAccent, 3);
        });
    };
    return {onMove, [=] {
                if (*insertionIndex) {
                    context.applyEdit(ToolTranslations::tr("Reorder %1").arg(context.tab.getNodeName(nodes)),
                                      reparentNodes(context.getPreview(), nodes, parent, **insertionIndex));
                }
            }};
}

} // namespace easel::editor
