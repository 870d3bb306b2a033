#include "tools/snapping.h"

#include <glm/common.hpp>

#include "runtime/scene/transforms.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

bool isAxisAligned(const RectTransform& rect) { return !rect.isPlainTransform && Vec3{rect.localRotation} == Vec3{0}; }

} // namespace

float computeGridStep(const Camera& camera) {
    constexpr float minGridSpacing = 12;
    return std::max(1.0F, std::exp2(std::ceil(std::log2(minGridSpacing / camera.zoom()))));
}

Snapper::Snapper(const ToolContext& context) : context_(context) {
    const DocumentNodeId node = context.tab.activeNode();
    if (!context.options.snappingEnabled || context.tab.selection().size() != 1) {
        return;
    }
    const Scene& scene = context.getScene();
    const NodeId sceneNode = context.toSceneNode(node);
    rect_ = scene.rectTransform(sceneNode);
    isEnabled_ = isAxisAligned(rect_) || context.options.blueprintMode;
    parentRect_ = context.computeParentRect(node);
    startBounds_ = context.options.blueprintMode
                       ? Affine::fromUniformScale(1, scene.localPosition(sceneNode)).mapBounds(scene.rect(sceneNode))
                       : computeBoundsInParent(scene, sceneNode);

    const Box anchors{parentRect_.rect.normalizedToPoint(rect_.anchorMin),
                      parentRect_.rect.normalizedToPoint(rect_.anchorMax)};
    for (const Axis axis : kAxes) {
        const Vec2 span{parentRect_.rect.low[getOtherAxis(axis)], parentRect_.rect.high[getOtherAxis(axis)]};
        lines_[axis] = {{anchors.low[axis], rect_.anchorMin[axis], span, SnapLine::Any},
                        {anchors.high[axis], rect_.anchorMax[axis], span, SnapLine::Any}};
    }
    RectTransform stretchedTransform;
    stretchedTransform.anchorMin = Vec2{0};
    stretchedTransform.anchorMax = Vec2{1};
    addBoxLines(parentRect_.rect, stretchedTransform);

    const Box visibleBounds{context.camera().toScreen({0, context.viewportSize.height()}),
                            context.camera().toScreen({context.viewportSize.width(), 0})};
    for (const NodeId sibling : scene.tree().children(scene.tree().parent(sceneNode))) {
        if (sibling != sceneNode && scene.isActive(sibling) && isAxisAligned(scene.rectTransform(sibling))) {
            if (const Box box = computeBoundsInParent(scene, sibling);
                parentRect_.toScreen.mapBounds(box).overlaps(visibleBounds)) {
                addBoxLines(box, scene.rectTransform(sibling));
            }
        }
    }
    addGuideLines();
}

void Snapper::addBoxLines(const Box& box, const RectTransform& rect) {
    for (const Axis axis : kAxes) {
        for (const float fraction : {0.0F, 0.5F, 1.0F}) {
            lines_[axis].push_back({box.normalizedToPoint(Vec2{fraction})[axis],
                                    glm::mix(rect.anchorMin[axis], rect.anchorMax[axis], fraction),
                                    {box.low[getOtherAxis(axis)], box.high[getOtherAxis(axis)]},
                                    fraction == 0.5F ? SnapLine::Center : SnapLine::Edges});
        }
    }
}

void Snapper::addGuideLines() {
    for (const auto [axis, position] : context_.tab.guides) {
        Vec2 screenStart{0};
        Vec2 screenEnd = context_.getScene().screenSize();
        screenStart[axis] = screenEnd[axis] = position;
        const std::optional<Vec2> from = parentRect_.toScreen.unprojectPoint(screenStart);
        const std::optional<Vec2> to = parentRect_.toScreen.unprojectPoint(screenEnd);
        // Skip a guide that is not axis-aligned in a rotated parent's space.
        if (from && to && std::abs((*from)[axis] - (*to)[axis]) < 0.01F) {
            lines_[axis].push_back(
                {(*from)[axis], -1, {(*from)[getOtherAxis(axis)], (*to)[getOtherAxis(axis)]}, SnapLine::Any});
        }
    }
}

std::optional<float> Snapper::snapToGrid(Axis axis, float position) const {
    Vec2 point = startBounds_.center();
    point[axis] = position;
    const float step = computeGridStep(context_.camera());
    // The grid's origin is the screen's top left corner, like that of the rulers.
    const Vec2 origin{0, context_.getScene().screenSize().y};
    Vec2 screenPoint = parentRect_.toScreen.mapPoint(point);
    screenPoint[axis] = origin[axis] + std::round((screenPoint[axis] - origin[axis]) / step) * step;
    const std::optional<Vec2> snappedPoint = parentRect_.toScreen.unprojectPoint(screenPoint);
    return snappedPoint ? std::optional{(*snappedPoint)[axis] - position} : std::nullopt;
}

std::optional<float> Snapper::findSnapOffset(Axis axis, std::initializer_list<Edge> edges, const PointerState& pointer,
                                             DragOverlays& overlays) const {
    if (!isEnabled_ || pointer.isControlPressed()) {
        return std::nullopt;
    }
    const auto forEachPair = [&](const auto& visit) {
        for (const Edge& edge : edges) {
            for (const SnapLine& line : lines_[axis]) {
                if (line.target == SnapLine::Any || (line.target == SnapLine::Center) == (edge.fraction == 0.5F)) {
                    visit(edge, line);
                }
            }
        }
    };
    std::optional<float> bestOffset;
    const float maxDistance = kSnapDistance / context_.computeViewScale(parentRect_.toScreen);
    forEachPair([&](const Edge& edge, const SnapLine& line) {
        if (std::abs(line.position - edge.position) < std::abs(bestOffset.value_or(maxDistance))) {
            bestOffset = line.position - edge.position;
        }
    });
    if (!bestOffset) {
        return context_.options.showGrid ? snapToGrid(axis, edges.begin()->position) : std::nullopt;
    }
    // Lines that stay aligned at any parent size (blue) are drawn last, over coincident size-dependent lines (orange).
    for (const bool isSizeIndependent : {false, true}) {
        forEachPair([&](const Edge& edge, const SnapLine& line) {
            const float anchorFraction = glm::mix(rect_.anchorMin[axis], rect_.anchorMax[axis], edge.fraction);
            if (std::abs(line.position - edge.position - *bestOffset) > 0.01F ||
                isSizeIndependent != (std::abs(anchorFraction - line.anchorFraction) < 1e-4F)) {
                return;
            }
            overlays.emplace_back([context = context_, map = parentRect_.toScreen, axis, line,
                                   isSizeIndependent](OverlayPainter& painter) {
                const Box movedBounds =
                    computeBoundsInParent(context.getScene(), context.toSceneNode(context.tab.activeNode()));
                Vec2 from{line.position};
                Vec2 to{line.position};
                from[getOtherAxis(axis)] = std::min(line.span.x, movedBounds.low[getOtherAxis(axis)]);
                to[getOtherAxis(axis)] = std::max(line.span.y, movedBounds.high[getOtherAxis(axis)]);
                painter.drawLine(context.toView(map, from), context.toView(map, to),
                                 isSizeIndependent ? colors::kAccent : colors::kOrange);
            });
        });
    }
    return bestOffset;
}

} // namespace easel::editor
