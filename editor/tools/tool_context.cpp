#include "tools/tool_context.h"

#include "analysis/text_format.h"
#include "document/edit/alignment.h"
#include "runtime/scene/transforms.h"

namespace easel::editor {

TransformedRect ToolContext::computeNodeRect(DocumentNodeId node) const {
    return {getScene().localToScreen(toSceneNode(node)), getScene().rect(toSceneNode(node))};
}

TransformedRect ToolContext::computeSelectionRect() const {
    if (tab.selection().size() != 1) {
        return {ScreenMap{}, computeScreenBounds(getPreview(), tab.selection())};
    }
    const DocumentNodeId node = tab.activeNode();
    TransformedRect transformedRect = computeNodeRect(node);
    if (options.blueprintMode && getUndrivenAxes<&RectTransform::localScale>(node) != 0) {
        transformedRect.toScreen =
            computeParentRect(node).toScreen * Affine::fromUniformScale(1, getScene().localPosition(toSceneNode(node)));
    }
    return transformedRect;
}

Quad ToolContext::toViewQuad(const TransformedRect& transformedRect) const {
    Quad quad;
    std::ranges::transform(transformedRect.rect.getCorners(), quad.begin(), [&](Vec2 corner) {
        return toView(transformedRect.toScreen, corner);
    });
    return quad;
}

PartMask ToolContext::getUndrivenAxes(const PropertyRef& target) const {
    if (getRectTransform(target.node).isPlainTransform) {
        return 0;
    }
    const std::optional<DrivenValue> drivenValue = getPreview().findDrivenValue(target);
    return (toPartMask(AxisX) | toPartMask(AxisY)) & static_cast<PartMask>(~(drivenValue ? drivenValue->parts : 0));
}

Box computeBoundsInParent(const Scene& scene, NodeId sceneNode) {
    return scene.transforms().localToParent(sceneNode).mapBounds(scene.rect(sceneNode));
}

std::optional<PropertyRef>
findEnabledProperty(const Document& document, DocumentNodeId node, const ObjectType& type, std::string_view property) {
    for (Slot slot = 0; slot < document.node(node).getEndSlot(); ++slot) {
        if (const DocumentComponent& component = document.node(node).getComponent(slot);
            component.isA(type.name()) && component.values->enabled) {
            return PropertyRef{node, slot, component.values->type().find(property)};
        }
    }
    return std::nullopt;
}

float roundForZoom(float value, float pointsPerUnit, float maxStep) {
    const double step = std::min<double>(maxStep, std::pow(10.0, std::ceil(std::log10(0.25 / pointsPerUnit))));
    return step > 0 ? static_cast<float>(std::round(value / step) * step) : value;
}

QString formatLabelNumber(float number) { return toQString(formatShortNumber(number, 1)); }

double computeDistanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF segment = to - from;
    const double squaredLength = QPointF::dotProduct(segment, segment);
    const double t =
        squaredLength > 0 ? std::clamp(QPointF::dotProduct(point - from, segment) / squaredLength, 0.0, 1.0) : 0;
    return QLineF{point, from + segment * t}.length();
}

QPointF normalizeVector(QPointF vector) {
    const double length = QLineF{{}, vector}.length();
    return length > 0 ? vector / length : QPointF{};
}

} // namespace easel::editor
