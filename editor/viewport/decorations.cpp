#include "viewport/decorations.h"

#include "runtime/layout/layout_group.h"
#include "tools/handle.h"

namespace easel::editor {
namespace {

/// Limits the number of selection outlines, because more would be unreadable and slow to draw.
constexpr std::size_t kMaxOutlineCount = 400;

QRectF toViewRect(const Camera& camera, const Box& box) {
    return QRectF{camera.toWidget(box.low), camera.toWidget(box.high)}.normalized();
}

void fillBetweenRects(OverlayPainter& painter, const QRectF& outerRect, const QRectF& innerRect, QColor color) {
    painter.fillShape(QRectF{outerRect.topLeft(), QPointF{outerRect.right(), innerRect.top()}}, color);
    painter.fillShape(QRectF{QPointF{outerRect.left(), innerRect.bottom()}, outerRect.bottomRight()}, color);
    painter.fillShape(QRectF{QPointF{outerRect.left(), innerRect.top()}, innerRect.bottomLeft()}, color);
    painter.fillShape(QRectF{innerRect.topRight(), QPointF{outerRect.right(), innerRect.bottom()}}, color);
}

/// Returns the bounding box of `transformedRect` in the coordinate space `space`.
Box computeBoundsInSpace(const ScreenMap& space, const TransformedRect& transformedRect) {
    Box box = Box::empty();
    for (const Vec2 corner : transformedRect.toScreen.mapCorners(transformedRect.rect)) {
        box.encapsulate(space.unprojectPoint(corner).value_or(Vec2{0}));
    }
    return box;
}

/// Paints placeholder cells if the active node is a layout group with no members.
void paintEmptyGroup(const ToolContext& context, OverlayPainter& painter) {
    const auto* group = context.getScene().findLive<LayoutGroup>(context.toSceneNode(context.tab.activeNode()));
    if (group == nullptr || !group->members().empty()) {
        return;
    }
    const TransformedRect transformedRect = context.computeNodeRect(context.tab.activeNode());
    const Vec2 cellCounts{
        group->type().isA("VerticalLayoutGroup") ? 1 : 3,
        group->type().isA("HorizontalLayoutGroup") ? 1 : (group->type().isA("GridLayoutGroup") ? 2 : 3)};
    const Vec4 gap{3 / context.computeViewScale(transformedRect.toScreen)};
    const Box contentRect = transformedRect.rect.inset(gap);
    for (int cellIndex = 0; cellIndex < static_cast<int>(cellCounts.x * cellCounts.y); ++cellIndex) {
        const int row = cellIndex / static_cast<int>(cellCounts.x);
        const Vec2 cell{cellIndex % static_cast<int>(cellCounts.x), row};
        if (const Box cellRect = Box{contentRect.normalizedToPoint(cell / cellCounts),
                                     contentRect.normalizedToPoint((cell + 1.0F) / cellCounts)}
                                     .inset(gap);
            cellRect.hasArea()) {
            painter.fillShape(context.toViewQuad({transformedRect.toScreen, cellRect}),
                              applyAlpha(colors::kAccent, 46));
        }
    }
}

void paintSafeArea(const ToolContext& context, OverlayPainter& painter, const Box& screenBox, Vec4 insets) {
    const Quad safeAreaQuad = context.toViewQuad({ScreenMap{}, screenBox.inset(insets)});
    fillBetweenRects(painter, toViewRect(context.camera(), screenBox),
                     toViewRect(context.camera(), screenBox.inset(insets)), applyAlpha(Qt::black, 80));
    for (std::size_t side = 0; side < safeAreaQuad.size(); ++side) {
        painter.drawDashedLine(
            safeAreaQuad[side], safeAreaQuad[(side + 1) % safeAreaQuad.size()], QColor{255, 214, 90, 210});
    }
}

/// Paints a hint if the document is empty or contains only an empty canvas.
void paintEmptyDocumentHint(const ToolContext& context, OverlayPainter& painter) {
    const DocumentHierarchy& tree = context.tab.tree();
    const std::span<const DocumentNodeId> roots = tree.children(DocumentNodeId::Top);
    if (roots.empty() ||
        (roots.size() == 1 && context.tab.containsUiNode(roots.front()) && tree.children(roots.front()).empty() &&
         context.getScene().graphic(context.toSceneNode(roots.front())) == nullptr)) {
        painter.drawBadge(context.camera().toWidget(context.getScene().screenSize() / 2.0F),
                          ToolTranslations::tr("Start with Create, or drop an image here"), Qt::transparent);
    }
}

} // namespace

void paintScreens(const ToolContext& context, OverlayPainter& painter) {
    PreviewManager& previewManager = context.tab.previewManager();
    for (std::size_t index = 0; index < previewManager.screenCount(); ++index) {
        const Device& device = previewManager.device(index);
        const Box box = previewManager.computeScreenBounds(index);
        const QRectF screenRect = toViewRect(context.camera(), box);
        const bool isPlaying = previewManager.isPlaying() && index == previewManager.activeIndex();
        const bool isHighlighted =
            isPlaying || (previewManager.screenCount() > 1 && index == previewManager.activeIndex());
        if (previewManager.screenCount() == 1) {
            fillBetweenRects(painter, screenRect | QRectF{{}, context.viewportSize}, screenRect,
                             applyAlpha(getTheme().viewportBackground, isPlaying ? 255 : 130));
        }
        if (context.options.showSafeArea && device.insets != Vec4{0}) {
            paintSafeArea(context, painter, box, device.insets);
        }
        const QColor highlightColor =
            isPlaying ? colors::kAxisY.darker(isLightTheme() ? 140 : 100) : getTheme().prefabText;
        const QRectF borderRect = screenRect.adjusted(-0.5, -0.5, 0.5, 0.5);
        painter.drawOutline(
            Quad{borderRect.topLeft(), borderRect.topRight(), borderRect.bottomRight(), borderRect.bottomLeft()},
            isHighlighted ? highlightColor : getTheme().border);
        QString label = screenRect.width() < 230 ? device.formatSize() : device.formatLabel();
        if (index == previewManager.activeIndex() && !previewManager.language().isEmpty()) {
            label = ToolTranslations::tr("%1  ·  %2").arg(label, previewManager.language());
        }
        painter.drawText(screenRect.topLeft() - QPointF{0, 19},
                         isPlaying ? ToolTranslations::tr("Playing  ·  %1").arg(label) : label,
                         isHighlighted ? highlightColor : getTheme().dimText);
    }
    paintEmptyDocumentHint(context, painter);
}

void paintOutlines(const ToolContext& context, OverlayPainter& painter) {
    DocumentTab& tab = context.tab;
    if (context.hoveredNode != DocumentNodeId::None && !tab.isSelected(context.hoveredNode)) {
        painter.drawOutline(context.toViewQuad(context.computeNodeRect(context.hoveredNode)), colors::kAccent, 2);
    }
    if (tab.activeNode() == DocumentNodeId::None) {
        return;
    }
    if (tab.tree().parent(tab.activeNode()) != DocumentNodeId::Top) {
        painter.drawOutline(context.toViewQuad(context.computeParentRect(tab.activeNode())), applyAlpha(Qt::white, 80));
    }
    const auto outlinedNodes = std::span{tab.selection()}.last(std::min(tab.selection().size(), kMaxOutlineCount));
    for (std::size_t index = 0; index < tab.previewManager().screenCount(); ++index) {
        const SceneBinding& preview = tab.previewManager().getDisplayedPreview(index);
        const Vec2 offset = tab.previewManager().computeScreenBounds(index).low;
        for (const DocumentNodeId node : outlinedNodes) {
            const NodeId sceneNode = preview.toScene(node);
            Quad quad;
            std::ranges::transform(preview.scene().getScreenCorners(sceneNode), quad.begin(), [&](Vec2 corner) {
                return context.camera().toWidget(corner + offset);
            });
            painter.drawOutline(quad, applyAlpha(Qt::black, 60), 3);
            painter.drawOutline(quad, colors::kAccent);
        }
    }
    painter.drawOutline(context.toViewQuad(context.computeSelectionRect()), colors::kAccent);
    paintEmptyGroup(context, painter);
}

void paintSizeBadge(const ToolContext& context, OverlayPainter& painter) {
    if (context.tab.activeNode() == DocumentNodeId::None) {
        return;
    }
    const TransformedRect transformedRect = context.computeSelectionRect();
    const Box bounds = transformedRect.toScreen.mapBounds(transformedRect.rect);
    const Vec2 size =
        context.tab.selection().size() == 1
            ? transformedRect.rect.size()
            : computeBoundsInSpace(context.computeParentRect(context.tab.activeNode()).toScreen, transformedRect)
                  .size();
    painter.drawBadge(context.camera().toWidget(bounds.normalizedToPoint({0.5F, 0})) + QPointF{0, 17},
                      ToolTranslations::tr("%1 × %2").arg(formatLabelNumber(size.x), formatLabelNumber(size.y)),
                      colors::kAccent.darker(112));
}

std::vector<Distance> computeDistances(const ToolContext& context) {
    std::vector<Distance> distances;
    const DocumentNodeId node = context.tab.activeNode();
    if (node == DocumentNodeId::None) {
        return distances;
    }
    const TransformedRect parentRect = context.computeParentRect(node);
    const bool measuresToHoveredNode =
        context.hoveredNode != DocumentNodeId::None && !context.tab.isSelected(context.hoveredNode);
    const Box selectionBox = computeBoundsInSpace(parentRect.toScreen, context.computeSelectionRect());
    const Box targetBox =
        measuresToHoveredNode ? computeBoundsInSpace(parentRect.toScreen, context.computeNodeRect(context.hoveredNode))
                              : parentRect.rect;
    const Box intersection = selectionBox.intersected(targetBox);
    for (const Axis axis : kAxes) {
        const Axis crossAxis = getOtherAxis(axis);
        const auto addDistance = [&](float from, float to) {
            Distance distance{intersection.size()[crossAxis] > 0 ? intersection.center() : selectionBox.center(),
                              {},
                              std::abs(to - from)};
            distance.to = distance.from;
            distance.from[axis] = from;
            distance.to[axis] = to;
            if (distance.length > 0.05F) {
                distances.push_back(distance);
            }
        };
        if (intersection.size()[axis] <= 0) {
            addDistance(intersection.high[axis], intersection.low[axis]);
        } else if (intersection.hasArea()) {
            addDistance(selectionBox.low[axis], targetBox.low[axis]);
            addDistance(selectionBox.high[axis], targetBox.high[axis]);
        }
    }
    return distances;
}

void paintDistances(const ToolContext& context, OverlayPainter& painter) {
    for (const Distance& distance : computeDistances(context)) {
        const ScreenMap space = context.computeParentRect(context.tab.activeNode()).toScreen;
        const QLineF line{context.toView(space, distance.from), context.toView(space, distance.to)};
        const QPointF normal = normalizeVector({-line.dy(), line.dx()});
        painter.drawLine(line.p1(), line.p2(), colors::kDistance);
        for (const QPointF end : {line.p1(), line.p2()}) {
            painter.drawLine(end - normal * 4, end + normal * 4, colors::kDistance);
        }
        // Offset the label of a short line so that it does not cover the line.
        painter.drawBadge(line.center() + normal * (line.length() < 44 ? 18 : 0), formatLabelNumber(distance.length),
                          colors::kDistance);
    }
}

} // namespace easel::editor
